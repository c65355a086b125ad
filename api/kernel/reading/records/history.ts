import { CAMPAIGN_RECORD, type CharacterRecord, isKind } from '../../rules/records';
import { readsSheet } from '../../rules/secrets/sight';
import { type Difference, differences } from '../../rules/stored/differences';
import { sheetChangesText } from '../../rules/text/sheet-changes';
import { listSteps, type Revision, type Step } from '../../store/queries/revisions';
import { upgraded } from '../../store/records/upgraded';
import type { CampaignView } from '../campaign-view';
import { findEntry, type SeenEntry } from '../journal/entries';
import { type Page, type PageRequest, paginate } from '../paging/pages';
import { type SeenCharacter, seeVersion } from './characters';
import { countedAsOf } from './past-time';

// A character's past is open to those who read its sheet today, less what is still hidden from them.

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
  const stateOf = async (record: CharacterRecord) => {
    const seen = seeVersion(view, record, 0, view.campaign);
    const { name, alias, archived, visibility, sheetVisibility } = seen;
    const player = seen.player === null ? null : (await view.member(seen.player))?.name;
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
  return differences(...(await Promise.all([stateOf(before), stateOf(after)])));
}

/** The seconds that fights took between two revisions are not the doing of the command that wrote the later. */
async function changesOf(view: CampaignView, previous: Revision, revision: Revision): Promise<Difference[]> {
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
async function seeStep(view: CampaignView, { revision, previous, origin }: Step): Promise<SeenChange | null> {
  const changes = previous ? await changesOf(view, previous, revision) : [];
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

/** Oldest first; null for a viewer who may not read the sheet. */
export async function pageOfHistory(
  { view, local }: SeenCharacter,
  request: PageRequest,
): Promise<Page<SeenChange> | null> {
  if (!readsSheet(view.sight, local)) return null;
  return paginate<Step, SeenChange>(
    {
      name: `history/${view.id}/${local}`,
      fetch: (slice) => listSteps(view.reader.db, { campaignId: view.id, id: local }, slice),
      placeOf: ({ revision }) => ({ rank: revision.version, tie: '' }),
      history: { view, sequenceOf: ({ revision }) => revision.sequence },
      see: (steps) => Promise.all(steps.map((step) => seeStep(view, step))),
    },
    request,
  );
}
