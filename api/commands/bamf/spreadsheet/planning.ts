import { createHash } from 'node:crypto';
import { integrationOf } from '../../../access/acting';
import { decodeId } from '../../../access/ids';
import { fold, suggestion } from '../../../rules/core/names';
import type { CharacterRecord } from '../../../rules/core/records';
import { refuse } from '../../../rules/core/refusal';
import { knowsOf, type Sight } from '../../../rules/core/sight';
import { findSourced } from '../../../store/awards';
import type { Seat } from '../../../store/command-load';
import type { Session } from '../../../store/database';
import { decode } from './decoding';
import { type AwardRow, type Problem, readAwards } from './reading';

export interface Spreadsheet {
  campaignId: string;
  csv?: string | null;
  base64?: string | null;
  reason?: string | null;
  batch?: string | null;
}

export interface PlannedAward {
  row: number;
  character: string;
  amount: number;
  reason: string;
  source: string;
  /** The entry that awarded it before; then it is passed over. */
  awardedIn: number | null;
}

export interface AwardPlan {
  field: string;
  awards: PlannedAward[];
  problems: Problem[];
}

interface Desk {
  session: Session;
  campaignId: string;
  seat: Seat;
  sight: Sight;
  /** All that are in use. */
  characters: readonly CharacterRecord[];
}

/** Suggesting is slow, and a file with many unknown names has some other fault. */
const MOST_SUGGESTED = 20;

function textOf({ csv, base64 }: Spreadsheet): { text: string; field: string } {
  if ((csv == null) === (base64 == null))
    refuse('BAD_USER_INPUT', 'csv', 'Give the file either as text in csv, or as bytes in base64.');
  if (csv != null) return { text: csv, field: 'csv' };
  if (!/^[\w+/\s-]*={0,2}\s*$/.test(base64 ?? '')) refuse('BAD_USER_INPUT', 'base64', 'That is not base64.');
  return { text: decode(Buffer.from(base64 ?? '', 'base64'), 'base64'), field: 'base64' };
}

/** Finds a character by its id, or by the name that the caller knows it by. */
function roster({ campaignId, sight, characters }: Desk): (wanted: string) => CharacterRecord | string {
  const known = characters.filter(({ id, extra }) => !extra && knowsOf(sight, id));
  const byName = new Map<string, CharacterRecord[]>();
  for (const each of known) {
    const key = fold(sight.nameOf(each.id));
    byName.set(key, [...(byName.get(key) ?? []), each]);
  }
  const byId = new Map(known.map((each) => [each.id, each]));
  let unknown = 0;
  return (wanted) => {
    const address = decodeId('character', wanted);
    const [found, ...others] =
      (address?.owner === campaignId ? [byId.get(address.local)] : byName.get(fold(wanted))) ?? [];
    if (others.length > 0)
      return `${others.length + 1} characters are called "${wanted}"; give the id of the one that is meant`;
    if (found) return found;
    const nearest =
      ++unknown > MOST_SUGGESTED
        ? ''
        : suggestion(
            known.map(({ id }) => ({ key: id, name: sight.nameOf(id) })),
            wanted,
          );
    return `no character in play is called "${wanted.slice(0, 200)}"${nearest && `.${nearest.slice(0, -1)}`}`;
  };
}

/** Gives each row a source. It comes from what the file means, so saving it in another way or order changes nothing. */
function withSources(rows: readonly AwardRow[], { batch = null }: Spreadsheet): (AwardRow & { source: string })[] {
  const sorted = rows
    .map((row) => ({ row, key: JSON.stringify([fold(row.character), row.amount, fold(row.reason ?? ''), row.source]) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([batch, sorted.map(({ key }) => key)]))
    .digest('hex')
    .slice(0, 16);
  return sorted
    .map(({ row }, index) => ({ ...row, source: row.source ?? `csv:${fingerprint}:${index + 1}` }))
    .sort((a, b) => a.row - b.row);
}

/** What a spreadsheet would award. Each row has a source reference, its own or one from the file, which is awarded once. */
export async function planAwards(desk: Desk, file: Spreadsheet): Promise<AwardPlan> {
  const { text, field } = textOf(file);
  const { rows, problems } = readAwards(text, field);
  if (rows.length + problems.length === 0) refuse('BAD_USER_INPUT', field, 'There are no awards below the header.');
  const find = roster(desk);
  const awards = new Map<string, PlannedAward>();
  withSources(rows, file).forEach(({ row, character: wanted, amount, reason, source }) => {
    const character = find(wanted);
    if (typeof character === 'string') return void problems.push({ row, message: character });
    const twin = awards.get(`${character.id} ${source}`);
    if (twin) return void problems.push({ row, message: `row ${twin.row} has the same character and source` });
    awards.set(`${character.id} ${source}`, {
      row,
      character: character.id,
      amount,
      reason: reason ?? file.reason ?? 'From a spreadsheet',
      source,
      awardedIn: null,
    });
  });
  const planned = [...awards.values()];
  const integration = integrationOf(desk.seat)?.id ?? null;
  for (const { holder, source, sequence } of await findSourced(
    desk.session,
    desk.campaignId,
    integration,
    planned.map((each) => each.source),
  )) {
    const award = awards.get(`${holder} ${source ?? ''}`);
    if (award) award.awardedIn = sequence;
  }
  return { field, awards: planned, problems: problems.sort((a, b) => a.row - b.row) };
}

export const problemText = ({ row, message }: Problem): string =>
  `Row ${row}: ${message}${message.includes('Did you mean') ? '?' : '.'}`;
