import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import type { Db } from '../../kernel/store/connection/database';

interface CampaignSummary {
  id: string;
  /** Null only if the campaign has lost its record. */
  name: string | null;
}

const PAGE = {
  name: 'every-campaign',
  text: `
    SELECT c.id, r.document ->> 'name' AS name FROM campaigns c
    LEFT JOIN records r ON r.campaign_id = c.id AND r.id = '${CAMPAIGN_RECORD}'
    WHERE c.id > $1 AND c.unlisted_until IS NULL ORDER BY c.id LIMIT 500`,
};

/** Every campaign of the server, whoever plays in it. For the operator's command line only. */
export async function* everyCampaign(db: Db): AsyncGenerator<CampaignSummary> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page: CampaignSummary[] = await db.prepared<CampaignSummary>(PAGE, [after]);
    yield* page;
    after = page.at(-1)?.id;
  }
}
