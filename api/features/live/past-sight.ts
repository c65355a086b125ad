import type { CampaignView } from '../../kernel/reading/campaign-view';
import { recordsBehind } from '../../kernel/reading/journal/entries';
import { audienceOf } from '../../kernel/reading/journal/entry-filter';
import { MemberSight } from '../../kernel/reading/member-sight';
import type { GameRecord } from '../../kernel/rules/records';
import { knowsOf, readsSheet } from '../../kernel/rules/secrets/sight';
import { idsOf, judgedWith } from '../../kernel/rules/stored/links';
import { entriesShownBy, mentionsOf } from '../../kernel/rules/stored/record-kinds';
import { tellEvent } from '../../kernel/rules/tell';
import type { Db } from '../../kernel/store/connection/database';
import { upgraded, upgradedEntry } from '../../kernel/store/records/upgraded';
import { EntryRow, REVERSES } from '../../kernel/store/tables/journal';

async function sightAt(view: CampaignView, ids: readonly string[], sequence: number, seat: CampaignView['seat']) {
  const records = new Map<string, GameRecord>();
  async function load(wanted: readonly string[]): Promise<void> {
    const missing = [...new Set(wanted)].filter((id) => !records.has(id));
    const revisions = await Promise.all(
      missing.map((id) => view.reader.revisions.load({ campaignId: view.id, id, sequence })),
    );
    for (const revision of revisions) if (revision) records.set(revision.document.id, upgraded(view.system, revision));
  }
  await load(ids);
  if (seat.role !== 'GAME_MASTER') await load([...records.values()].flatMap(judgedWith));
  return { records, sight: new MemberSight(seat, view.system, records) };
}

/** Which of these records the viewer's seat would have known of just after an entry. */
export async function knownAt(
  view: CampaignView,
  ids: readonly string[],
  sequence: number,
  seat = view.seat,
): Promise<Set<string>> {
  const { records, sight } = await sightAt(view, ids, sequence, seat);
  return new Set(ids.filter((id) => records.has(id) && !records.get(id)?.removed && knowsOf(sight, id)));
}

/** What the viewer would have known, just after an entry, of the records and the rolls that this one shows. */
export async function shownAt(view: CampaignView, record: GameRecord, sequence: number): Promise<unknown> {
  const ids = [...judgedWith(record), ...idsOf(mentionsOf(record))];
  const { records, sight } = await sightAt(view, ids, sequence, view.seat);
  const isKnown = (id: string) => knowsOf(sight, id) && !records.get(id)?.removed;
  return {
    names: ids.map((id) => isKnown(id) && sight.nameOf(id)),
    sheets: record.kind === 'encounter' && ids.map((id) => readsSheet(sight, id)),
    rolls: await rollsToldAt(view, record, sequence),
  };
}

export interface ToldRoll {
  text: string;
  dice: number;
  undone: boolean;
}

/** The events with dice in the entries that a record shows, as the seat would have been told of them just after an entry. */
export async function rollsToldAt(
  view: CampaignView,
  record: GameRecord,
  sequence: number,
  seat = view.seat,
): Promise<ToldRoll[]> {
  const { system, reader } = view;
  const told = entriesShownBy(record).map(async (id) => {
    const stored = await reader.entries.load({ campaignId: view.id, id });
    if (!stored) return [];
    const entry = upgradedEntry(system, stored);
    const { sight } = await sightAt(view, recordsBehind(system, entry), sequence, seat);
    const rolls = entry.events
      .filter((event) => sight.sees(event))
      .map((event) =>
        tellEvent(
          system,
          event,
          audienceOf(sight, '', () => ''),
        ),
      )
      .flatMap(({ text, rolls: dice = [] }) => (dice.length > 0 ? { text, dice: dice.length } : []));
    const undone = rolls.length > 0 && (await wasUndone(reader.db, view.id, entry, sequence));
    return rolls.map((roll) => ({ ...roll, undone }));
  });
  return (await Promise.all(told)).flat();
}

/** The first later entry that undid or redid it says what it was until then. */
async function wasUndone({ manager }: Db, campaignId: string, entry: EntryRow, sequence: number): Promise<boolean> {
  const [next] = await manager.query<{ redid: boolean }[]>(
    `SELECT $2 = ANY(redoes) AS redid FROM entries
     WHERE campaign_id = $1 AND sequence > $3 AND (${REVERSES}) AND $2 = ANY(undoes || redoes) ORDER BY sequence LIMIT 1`,
    [campaignId, entry.sequence, sequence],
  );
  return next?.redid ?? entry.undoneBy !== null;
}
