import type { CsvPage } from 'bamf-sdk';
import { useSeat } from '../data/seat';
import { Download } from '../parts/download';

export function LedgerDownload() {
  const { client, campaign, campaignId } = useSeat();
  async function csv(): Promise<Blob> {
    const parts: string[] = [];
    for (let afterSequence: number | null = 0; afterSequence !== null;) {
      const page: CsvPage = await client.ledgerCsv({ campaignId, afterSequence });
      parts.push(page.text);
      afterSequence = page.nextAfterSequence;
    }
    return new Blob(parts, { type: 'text/csv' });
  }
  return (
    <Download name={`${campaign.name} ledger.csv`} from={csv}>
      Download the ledger
    </Download>
  );
}
