import type { CampaignView } from '../../kernel/reading/campaign-view';
import { type Page, type PageRequest, paginate } from '../../kernel/reading/paging/pages';
import { seeCharacter, type SeenCharacter } from '../../kernel/reading/records/characters';
import { readsSheet } from '../../kernel/rules/secrets/sight';
import type { Slice } from '../../kernel/store/queries/lists';
import type { LedgerRow } from '../../kernel/store/tables/journal';

type Row = Omit<LedgerRow, 'campaignId'> & { at: Date };

export interface SeenLine extends Row {
  character: SeenCharacter;
}

/** One holder's are read along the key for each of their currencies, so that nobody else's lines are passed over. */
const CURRENCIES = `
  WITH RECURSIVE held (currency) AS (
    SELECT min(currency) FROM ledger WHERE campaign_id = $1 AND holder = $6
    UNION ALL
    SELECT (SELECT min(currency) FROM ledger WHERE campaign_id = $1 AND holder = $6 AND currency > held.currency)
    FROM held WHERE currency IS NOT NULL)`;

const LINES = (backward: boolean, ofOne: boolean) => {
  const [past, order] = backward ? ['<', 'DESC'] : ['>', 'ASC'];
  const page = `ORDER BY sequence ${order}, holder ${order}, position ${order} LIMIT $5`;
  const lines = `
    SELECT holder, currency, sequence, position, amount, balance, reason, integration, source FROM ledger
    WHERE campaign_id = $1 AND sequence ${past}= $2::bigint ${ofOne ? 'AND holder = $6 AND currency = held.currency' : ''}
      AND (sequence, holder, position) ${past} ($2::bigint, $3, $4::int) ${page}`;
  return {
    name: `ledger-lines-${order}-${ofOne ? 'one' : 'all'}`,
    text: `${ofOne ? CURRENCIES : ''}
      SELECT l.*, (SELECT at FROM entries WHERE campaign_id = $1 AND sequence = l.sequence) AS at
      FROM ${ofOne ? 'held, LATERAL' : ''} (${lines}) l ${page}`,
  };
};

function listLines(view: CampaignView, only: string | null, { beyond, backward, limit }: Slice): Promise<Row[]> {
  const [, position = 0, holder = ''] = /^(\d{1,9})n(.*)$/.exec(beyond?.tie ?? '') ?? [];
  const sequence = beyond?.rank ?? (backward ? 2 ** 31 : 0);
  const values = [view.id, sequence, holder, Number(position), limit];
  return view.reader.db.prepared<Row>(LINES(backward, only !== null), only === null ? values : [...values, only]);
}

/** The lines of the sheets that the viewer reads, or of `only` one, oldest first. */
export const pageOfLines = (view: CampaignView, only: string | null, request: PageRequest): Promise<Page<SeenLine>> =>
  paginate<Row, SeenLine>(
    {
      name: `ledgers/${view.id}`,
      fetch: (slice) => listLines(view, only, slice),
      placeOf: ({ sequence, holder, position }) => ({ rank: sequence, tie: `${position}n${holder}` }),
      history: { view, sequenceOf: ({ sequence }) => sequence },
      async see(rows) {
        await view.load(rows.map(({ holder }) => holder));
        return rows.map((row) => {
          const character = readsSheet(view.sight, row.holder) ? seeCharacter(view, row.holder) : null;
          return character && { ...row, character };
        });
      },
    },
    request,
  );
