import { newLocalId } from '../../kernel/identity/ids';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { identityOf } from '../../kernel/pipeline/characters';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import type { Command } from '../../kernel/pipeline/play';
import { Reader } from '../../kernel/reading/reader';
import type { CharacterRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import type { Posting } from '../../kernel/rules/scene';
import { brokenInvariants } from '../../kernel/rules/stored/invariants';
import { formatOf } from '../../kernel/rules/stored/upgrades';
import { listed } from '../../kernel/rules/text/wording';
import { RevisionRow } from '../../kernel/store/tables/journal';
import { actingAs } from './acting-as';
import { CheckedFile } from './checked-file';
import { refuseContent, refuseLargeFile } from './faults';
import type { CharacterHead, CharacterLists } from './formats';
import { type Document, ReceivedFile, withFile } from './received-file';
import { renaming } from './renaming';
import { insertRows, storing } from './rows';
import { tryReadingRecord } from './trial-read';

/** One entry writes them all, in one statement. */
const MOST_LEDGER_ROWS = 100_000;

type File = CheckedFile<CharacterHead, CharacterLists>;

interface Arrival {
  campaignId: string;
  playerId?: string | null;
}

export const importCharacterFile: Command<Arrival & { document: Document }, { made: string }> = {
  name: 'importCharacter',
  alwaysLocks: true,
  allow: GAME_MASTERS,
  loads: theCampaign,
  run: (context, input) => withFile(input.document, (file) => bringIn(context, file, input, 'document')),
};

/** Reads as the caller, inside the command's transaction. */
export const readerAt = ({ db, seat }: CommandContext): Reader =>
  new Reader(db, { ...actingAs({ id: seat.principalId ?? '', name: seat.name }), limits: seat.limits });

export async function bringIn(
  context: CommandContext,
  received: ReceivedFile,
  arrival: Arrival,
  field: string,
): Promise<{ made: string }> {
  const { scene, system, sequence } = context;
  const file: File = await CheckedFile.of<CharacterHead, CharacterLists>(
    context.db.systems,
    received,
    'bamf-character',
  );
  if (file.system.key !== system.key)
    refuse('RULE_VIOLATION', field, `The character is of ${file.system.name}, and this campaign plays ${system.name}.`);
  const { player } = await identityOf(context, { ...arrival, name: '' });
  await context.countRoom();
  scene.requireRoomForCharacters(1);

  const last = await copyRevisions(context, file);
  const broken = brokenInvariants(system, last);
  if (broken.length > 0) refuseContent(`the rules do not allow the character: ${listed(broken)}`);
  context.carryOver(await postingsOf(file, last));

  // The entry adds a version of its own on top of those that were brought along.
  const version = file.count('revisions');
  const stored = {
    id: last.id,
    version,
    lineage: version,
    created: sequence,
    format: formatOf(system),
    document: last,
  };
  await context.keep([stored]);
  context.restore({ ...last, player }, version + 1);
  scene.emit({ type: 'CHARACTER_IMPORTED', actor: last.id });
  return { made: last.id };
}

/** Returns the last of them. */
async function copyRevisions(context: CommandContext, file: File): Promise<CharacterRecord> {
  const { db, campaignId, sequence } = context;
  const view = await readerAt(context).campaign(campaignId);
  if (!view) throw new Error('The game master has no view of the campaign.');
  const renamed = renaming(newLocalId);
  const stored = storing();
  let last: CharacterRecord | undefined;
  let version = 0;
  for await (const page of file.pages('revisions')) {
    const rows: RevisionRow[] = [];
    for (const { origin, document } of page) {
      const copy = renamed(document);
      if (last && copy.id !== last.id) refuseContent(`revisions/${version} is of another character`);
      const sheet = context.system.withoutTies(copy.sheet);
      last = { ...copy, player: null, encounter: null, bonds: [], lived: null, sheet };
      await tryReadingRecord(view, last, `revisions/${version++}`);
      rows.push(
        stored({
          campaignId,
          recordId: last.id,
          version,
          sequence,
          lineage: version,
          format: formatOf(context.system),
          document: last,
          origin,
        }),
      );
    }
    await insertRows(db, RevisionRow, rows);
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
