import { In } from 'typeorm';
import { notFound, requireId } from '../../kernel/identity/ids';
import { controls, PLAYERS, requirePermission } from '../../kernel/identity/permission';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { type SeenEntry, seeEntries } from '../../kernel/reading/journal/entries';
import type { Reader } from '../../kernel/reading/reader';
import { type CharacterRecord, isKind } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { formatOf } from '../../kernel/rules/stored/upgrades';
import { findRevisions, pagesOfRevisions, type Replayed } from '../../kernel/store/queries/revisions';
import { upgraded } from '../../kernel/store/records/upgraded';
import { EntryRow, LedgerRow, type Origin } from '../../kernel/store/tables/journal';
import { canonical } from './checksum';
import { type Destination, FileWriter } from './file-writer';
import { type CharacterHead, type CharacterLists, FILE_VERSION, type PortablePosting } from './formats';
import { patching } from './patched-rows';
import { numbering } from './renaming';
import { pagesOf, unlessDeleted } from './rows';

/** Writes a character with as much of its history as the reader may know. History never changes, so it needs no transaction. */
export async function exportCharacter(reader: Reader, id: string, field: string, to: Destination): Promise<void> {
  const { owner, local } = requireId('character', id, field);
  const view = (await reader.campaign(owner)) ?? notFound('character', field);
  await view.load([local]);
  const character = view.known('character', local) ?? notFound('character', field);
  requirePermission(view.seat, PLAYERS);
  if (!controls(view.seat, character)) refuse('FORBIDDEN', field, `You do not play ${view.sight.nameOf(local)}.`);

  // The record may be newer than the view, and it is the record that was found to stand.
  const [latest] = await findRevisions(reader.db, { campaignId: owner, id: local }, [view.versionOf(local)]);
  const through = latest?.sequence ?? notFound('character', field);
  const file = new FileWriter<CharacterHead, CharacterLists>(
    { type: 'bamf-character', version: FILE_VERSION, system: view.system.key, format: formatOf(view.system) },
    to,
  );
  const writeHistory = async () => {
    await file.list('revisions', revisionsOf(view, character, through));
    await file.list('ledger', ledgerOf(view, local, through));
  };
  await unlessDeleted(reader.db, owner, writeHistory(), () => notFound('character', field));
  await file.end();
}

/** A revision that changed nothing of what is exported is left out, since even its presence could tell of a secret. */
async function* revisionsOf(
  view: CampaignView,
  now: CharacterRecord,
  through: number,
): AsyncGenerator<CharacterLists['revisions']> {
  const { db } = view.reader;
  const numbered = numbering();
  const kept = patching();
  let count = 0;
  let previous = { content: '', at: new Date(0).toISOString() };
  for await (const rows of pagesOfRevisions(db, view.id, through, now.id)) {
    const written = await db.manager.findBy(EntryRow, {
      campaignId: view.id,
      sequence: In(rows.map(({ sequence }) => sequence)),
    });
    const entries = new Map((await seeEntries(view, written)).map((entry) => [entry.sequence, entry]));
    const page: CharacterLists['revisions'] = [];
    for (const row of rows) {
      const document = numbered(portable(view, row, now));
      const content = canonical(document);
      if (content === previous.content) continue;
      const origin = (await originOf(view, row, entries.get(row.sequence))) ?? {
        at: previous.at,
        by: null,
        command: null,
      };
      page.push({ origin, ...kept(document.id, ++count, document) });
      previous = { content, at: origin.at };
    }
    yield page;
  }
}

/** Without what ties it to this campaign, and for a player without what is hidden from them. */
function portable(view: CampaignView, revision: Replayed, now: CharacterRecord): CharacterRecord {
  const { system, sight } = view;
  // The last is taken as it reads, with its timers counted on.
  const then = revision.version === view.versionOf(now.id) ? now : upgraded(system, revision);
  if (!isKind(then, 'character')) throw new Error(`A revision of the character ${now.id} is a ${then.kind}.`);
  const { alias, visibility, sheetVisibility } = now;
  const { lived, autopilot, ...known } = sight.gameMaster
    ? then
    : { ...system.withoutHiddenParts(then, sight), alias, visibility, sheetVisibility };
  return { ...known, player: null, encounter: null, bonds: [], sheet: system.withoutTies(known.sheet) };
}

/** Tells no more than the character's history does. */
async function originOf(
  view: CampaignView,
  { origin }: Replayed,
  entry: SeenEntry | undefined,
): Promise<Origin | null> {
  if (origin) return view.sight.gameMaster ? origin : { at: origin.at, by: null, command: null };
  if (!entry?.visible) return null;
  const author = entry.author === null ? undefined : await view.member(entry.author);
  return { at: entry.at.toISOString(), by: author?.name ?? null, command: entry.command };
}

async function* ledgerOf(
  { reader, id }: CampaignView,
  holder: string,
  through: number,
): AsyncGenerator<PortablePosting[]> {
  const selection = { campaignId: id, only: { holder }, through };
  for await (const rows of pagesOf(reader.db, LedgerRow, {
    ...selection,
    order: ['currency', 'sequence', 'position'],
  }))
    yield rows.map(({ currency, amount, balance, reason }) => ({ currency, amount, balance, reason }));
}
