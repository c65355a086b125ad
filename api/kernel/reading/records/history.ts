import { inTurn } from '../../host/turns';
import { CAMPAIGN_RECORD, type CharacterRecord, isKind } from '../../rules/records';
import { readsSheet } from '../../rules/secrets/sight';
import { type Difference, differences } from '../../rules/stored/differences';
import { sheetChangesText } from '../../rules/text/sheet-changes';
import { findSomeEntries } from '../../store/queries/entries';
import type { Slice } from '../../store/queries/lists';
import { listSteps, type Revision, type Step } from '../../store/queries/revisions';
import { upgraded } from '../../store/records/upgraded';
import type { CampaignView } from '../campaign-view';
import { findEntry, type SeenEntry } from '../journal/entries';
import { type Page, type PageRequest, paginate } from '../paging/pages';
import { type SeenCharacter, seeVersion } from './characters';
import { countedAsOf } from './past-time';

// A character's past is open to those who read its sheet today, less what is still hidden from them.

/** More than a page of the journal takes, since few ask a history for its entries' events. */
const EVENTS_A_PAGE = 10_000;

export interface SeenChange {
  version: number;
  created: boolean;
  at: Date | null;
  authorName: string | null;
  command: string | null;
  entry: SeenEntry | null;
  differences: Difference[];
  text: string;
}

function characterIn(view: CampaignView, revision: Revision): CharacterRecord {
  const record = upgraded(view.system, revision);
  if (!isKind(record, 'character')) throw new Error(`A revision of the character ${record.id} is a ${record.kind}.`);
  return record;
}

/** Null before the character was made, and for a viewer who may not read its sheet. */
export async function characterAsOf({ view, local }: SeenCharacter, sequence: number): Promise<SeenCharacter | null> {
  if (!readsSheet(view.sight, local)) return null;
  const [revision, settings] = await Promise.all(
    [local, CAMPAIGN_RECORD].map((id) => view.reader.revisions.load({ campaignId: view.id, id, sequence })),
  );
  const campaign = settings ? upgraded(view.system, settings) : undefined;
  const character = revision && characterIn(view, revision);
  if (!revision || !character || character.removed || !isKind(campaign, 'campaign')) return null;
  return {
    ...seeVersion(
      view.asOf(sequence),
      await countedAsOf(view, character, sequence, campaign),
      revision.version,
      campaign,
    ),
    asOf: sequence,
    encounter: null,
  };
}

/** What differs between two states of one character, for this viewer. */
export async function characterDifferences(
  view: CampaignView,
  before: CharacterRecord,
  after: CharacterRecord,
): Promise<Difference[]> {
  const nameOf = async ({ player }: CharacterRecord) => (player === null ? null : (await view.member(player))?.name);
  const [earlier, later] = await Promise.all([nameOf(before), nameOf(after)]);
  const stateOf = (record: CharacterRecord, player: typeof earlier) => {
    const seen = seeVersion(view, record, 0, view.campaign);
    const { name, alias, archived, visibility, sheetVisibility } = seen;
    const secrecy = view.sight.gameMaster && { alias, visibility, sheetVisibility };
    const gear = Object.fromEntries((record.gear ?? []).map((each) => [each.name, each.quantity]));
    return {
      exists: !record.removed,
      name,
      player,
      archived,
      approved: !seen.draft,
      ...secrecy,
      gear,
      ...seen.sheet(),
    };
  };
  return inTurn(view.id, () => differences(stateOf(before, earlier), stateOf(after, later)));
}

/** The seconds that fights took between two revisions are not the doing of the command that wrote the later. */
async function changesOf(view: CampaignView, { previous, revision }: Step): Promise<Difference[]> {
  if (!previous) return [];
  const [before, after] = await Promise.all([
    countedAsOf(view, characterIn(view, previous), revision.sequence - 1),
    countedAsOf(view, characterIn(view, revision), revision.sequence),
  ]);
  return characterDifferences(view, before, after);
}

function textOf({ system: { sheetWords } }: CampaignView, changes: Difference[]): string {
  const approves = ({ path, to }: Difference) => path[0] === 'approved' && to === 'true';
  if (changes.some(approves)) return 'approved';
  return sheetChangesText(changes, { lists: { gear: '', ...sheetWords?.lists }, fields: sheetWords?.fields ?? {} });
}

/** Null for a revision that changed nothing that the viewer may know of. */
async function seeStep(
  view: CampaignView,
  { revision, previous, origin }: Step,
  changes: Difference[],
): Promise<SeenChange | null> {
  if (previous && changes.length === 0) return null;
  const change = {
    version: revision.version,
    created: !previous,
    differences: changes,
    text: previous ? textOf(view, changes) : 'made',
  };
  if (origin) {
    // The filter cannot judge an entry of another campaign, so only game masters learn whose it was.
    const told = view.sight.gameMaster
      ? { authorName: origin.by, command: origin.command }
      : { authorName: null, command: null };
    return { ...change, ...told, at: new Date(origin.at), entry: null };
  }
  const entry = await findEntry(view, revision.sequence);
  const author = entry?.author == null ? undefined : await view.member(entry.author);
  return { ...change, at: entry?.at ?? null, authorName: author?.name ?? null, command: entry?.command ?? null, entry };
}

/** As many steps as one statement gives the entries of. Those are then at hand, however far apart the steps are seen. */
async function stepsWithEntries({ id: campaignId, reader }: CampaignView, id: string, slice: Slice) {
  const steps = await listSteps(reader.db, { campaignId, id }, slice);
  const sequences = new Set(steps.flatMap(({ revision: { sequence } }) => [sequence, sequence - 1]));
  const keys = [...sequences].map((sequence) => ({ campaignId, id: sequence }));
  const { rows, rest } = await findSomeEntries(reader.db, keys);
  for (const row of rows) reader.entries.prime({ campaignId, id: row.sequence }, row);
  const lacking = new Set(rest.map((key) => key.id));
  const end = steps.findIndex(({ revision }, index) => index > 0 && lacking.has(revision.sequence));
  return end < 0 ? steps : { rows: steps.slice(0, end), more: true };
}

/** Oldest first; null for a viewer who may not read the sheet. */
export async function pageOfHistory(
  { view, local }: SeenCharacter,
  request: PageRequest,
): Promise<Page<SeenChange> | null> {
  if (!readsSheet(view.sight, local)) return null;
  return paginate<Step, SeenChange>(
    {
      name: `history/${view.id}/${local}`,
      fetch: (slice) => stepsWithEntries(view, local, slice),
      entryOf: ({ entry }) => entry,
      weight: { most: EVENTS_A_PAGE, of: (_, { entry }) => entry?.eventCount ?? 0 },
      placeOf: ({ revision }) => ({ rank: revision.version, tie: '' }),
      history: { view, sequenceOf: ({ revision }) => revision.sequence },
      async see(steps) {
        const changes = await Promise.all(steps.map((step) => changesOf(view, step)));
        return Promise.all(steps.map((step, index) => seeStep(view, step, changes[index] ?? [])));
      },
    },
    request,
  );
}
