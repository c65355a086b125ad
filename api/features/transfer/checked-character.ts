import { text } from 'node:stream/consumers';
import { newLocalId } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import type { CharacterRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import type { Posting } from '../../kernel/rules/scene';
import { brokenInvariants } from '../../kernel/rules/stored/invariants';
import { formatOf } from '../../kernel/rules/stored/upgrades';
import { listed } from '../../kernel/rules/text/wording';
import type { RevisionRow } from '../../kernel/store/tables/journal';
import { CheckedFile } from './checked-file';
import { refuseContent, refuseLargeFile } from './faults';
import type { CharacterHead, CharacterLists } from './formats';
import type { ReceivedFile } from './received-file';
import { renaming } from './renaming';
import { storing } from './rows';
import { Spool } from './spool';
import { tryReadingRecord } from './trial-read';

/** One entry writes them all, in one statement. */
const MOST_LEDGER_ROWS = 100_000;

type File = CheckedFile<CharacterHead, CharacterLists>;

/** A character's file that has passed every check, with new ids, as the rows that will store it. */
export interface CheckedCharacter {
  last: CharacterRecord;
  version: number;
  postings: Posting[];
  /** For the entry that brings them in. */
  revisions(sequence: number): AsyncGenerator<RevisionRow[]>;
  close(): Promise<void>;
}

/** `view` is the game master's, of the campaign that it is to join. */
export async function checkCharacter(
  view: CampaignView,
  received: ReceivedFile,
  field: string,
): Promise<CheckedCharacter> {
  const { system, reader } = view;
  const file: File = await CheckedFile.of<CharacterHead, CharacterLists>(reader.db.systems, received, 'bamf-character');
  if (file.system.key !== system.key)
    refuse('RULE_VIOLATION', field, `The character is of ${file.system.name}, and this campaign plays ${system.name}.`);
  const spool = await Spool.open();
  const pages: [start: number, end: number][] = [];
  try {
    const last = await checkRevisions(view, file, async (rows) => {
      const start = spool.size;
      await spool.append(JSON.stringify(rows));
      pages.push([start, spool.size]);
    });
    const broken = brokenInvariants(system, last);
    if (broken.length > 0) refuseContent(`the rules do not allow the character: ${listed(broken)}`);
    return {
      last,
      version: file.count('revisions'),
      postings: await postingsOf(file, last),
      async *revisions(sequence) {
        for (const [start, end] of pages)
          yield (JSON.parse(await text(spool.read(start, end))) as RevisionRow[]).map((row) =>
            Object.assign(row, { sequence }),
          );
      },
      close: () => spool.close(),
    };
  } catch (error) {
    await spool.close();
    throw error;
  }
}

/** Returns the last of them. */
async function checkRevisions(
  view: CampaignView,
  file: File,
  keep: (rows: RevisionRow[]) => Promise<void>,
): Promise<CharacterRecord> {
  const { id: campaignId, system } = view;
  const renamed = renaming(newLocalId);
  const stored = storing();
  const format = formatOf(system);
  let last: CharacterRecord | undefined;
  let version = 0;
  for await (const page of file.pages('revisions')) {
    const rows: RevisionRow[] = [];
    for (const { origin, document } of page) {
      const copy = renamed(document);
      if (last && copy.id !== last.id) refuseContent(`revisions/${version} is of another character`);
      last = { ...copy, player: null, encounter: null, bonds: [], lived: null, sheet: system.withoutTies(copy.sheet) };
      await tryReadingRecord(view, last, `revisions/${version++}`);
      rows.push(
        stored({
          campaignId,
          recordId: last.id,
          version,
          sequence: 0,
          lineage: version,
          format,
          document: last,
          origin,
        }),
      );
    }
    await keep(rows);
  }
  return last && !last.removed ? last : refuseContent('it holds no character');
}

async function postingsOf(file: File, character: CharacterRecord): Promise<Posting[]> {
  if (file.count('ledger') > MOST_LEDGER_ROWS) refuseLargeFile(`has more than ${MOST_LEDGER_ROWS} ledger rows`);
  const postings: Posting[] = [];
  const sums = new Map<string, number>();
  for await (const page of file.pages('ledger')) {
    for (const row of page) {
      const sum = (sums.get(row.currency) ?? 0) + row.amount;
      if (row.balance !== sum)
        refuseContent(`ledger/${postings.length} has the balance ${row.balance}, where the rows sum to ${sum}`);
      sums.set(row.currency, sum);
      postings.push({ ...row, holder: character.id });
    }
  }
  const balances = new Map(Object.entries(character.balances));
  for (const currency of [...sums.keys(), ...balances.keys()]) {
    const [sum, balance] = [sums.get(currency) ?? 0, balances.get(currency) ?? 0];
    if (sum !== balance) refuseContent(`the ledger of ${currency} sums to ${sum}, but the character holds ${balance}`);
  }
  return postings;
}
