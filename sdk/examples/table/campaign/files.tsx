import { useSeat } from '../data/seat';
import { LedgerDownload } from '../ledger/download';
import { Card } from '../parts/card';
import { Download } from '../parts/download';

export function Files() {
  const { client, campaignId, campaign, gameMaster } = useSeat();
  return (
    <>
      {gameMaster && (
        <Card title="The whole campaign">
          <p>
            One file with every character, note and roll, and their whole history. Import it under Your campaigns, here
            or on another server, and invite your players back to their seats.
          </p>
          <p className="advice">
            It holds every secret, so keep it from your players. To keep tonight’s rolls checkable in the copy, close
            the session first.
          </p>
          <Download name={`${campaign.name}.json`} from={() => client.download({ id: campaignId })}>
            Export the campaign
          </Download>
        </Card>
      )}
      <Card title="The ledger">
        <p>All that was awarded and spent on the sheets that you may read, for a spreadsheet.</p>
        <LedgerDownload />
      </Card>
    </>
  );
}
