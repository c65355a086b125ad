import { sum } from '../../rules/dice/explained-roll';
import { knowsOf } from '../../rules/secrets/sight';
import { entriesShownBy } from '../../rules/stored/record-kinds';
import { longAmong } from '../../store/queries/entries';
import type { CampaignView } from '../campaign-view';
import { EVENTS_A_PAGE, findEntry } from '../journal/entries';

const COMBATANTS_A_PAGE = 2_000;
/** Whole numbers add up exactly, and both kinds of page divide this one. */
export const FULL_PAGE = EVENTS_A_PAGE * COMBATANTS_A_PAGE;

interface Row {
  id: string;
  created: number;
}

/** A loaded record weighs what its reader sees of its combatants, or of the long entries that it cites. */
export function weightOfRecords(view: CampaignView) {
  const citedBy = ({ id, created }: Row) => entriesShownBy(view.loadedRecord(id)).filter((each) => each !== created);
  let long = new Set<number>();
  return {
    most: FULL_PAGE,
    async prepare(rows: Row[]): Promise<void> {
      long = await longAmong(view.reader.db, view.id, rows.flatMap(citedBy));
    },
    async of(row: Row): Promise<number> {
      const record = view.loadedRecord(row.id);
      const combatants = record.kind === 'encounter' ? record.combatants : [];
      const known = combatants.filter(({ character }) => knowsOf(view.sight, character));
      const entries = await Promise.all(citedBy(row).flatMap((each) => (long.has(each) ? findEntry(view, each) : [])));
      const events = sum(entries.map((entry) => entry?.eventCount ?? 0));
      return known.length * (FULL_PAGE / COMBATANTS_A_PAGE) + events * (FULL_PAGE / EVENTS_A_PAGE);
    },
  };
}
