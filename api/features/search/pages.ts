import type { CampaignView } from '../../kernel/reading/campaign-view';
import { EVENTS_A_PAGE } from '../../kernel/reading/journal/entries';
import { cursorOf, type Page, type PageRequest, placeIn, sizeOf } from '../../kernel/reading/paging/pages';
import type { Place } from '../../kernel/store/queries/lists';
import { type Criteria, queryOf } from './criteria';
import { type Hit, hitsAmong } from './hits';
import { catchUp } from './indexing';
import { STRETCH, stretchOf } from './lexemes';
import { secretOfNeed } from './lines';
import { type Candidate, findCandidates } from './store';

/**
 * How far back one page looks. Other lists stop after so many hidden rows, but here a short page would then tell that
 * something hidden has the word. Where a search stops depends only on where it began, on what the reader finds, and on how far
 * back the index has got.
 */
const MOST_STRETCHES = 32;
const LARGEST_BATCH = 500;
const MOST_UNMET = 1_000;

const placeOf = ({ sequence, subject }: Candidate): Place => ({ rank: sequence, tie: subject });

const stretchesFrom = ({ rank }: Place, oldest: number): number[] =>
  Array.from({ length: stretchOf(rank) - stretchOf(oldest) + 1 }, (_, back) => stretchOf(rank) - back);

/** The needs of these candidates that the reader fails, so that the index can leave out all others that have them. */
async function unmetBy(view: CampaignView, candidates: readonly Candidate[]): Promise<string[]> {
  if (view.sight.gameMaster) return [];
  const needs = [...new Set(candidates.flatMap((candidate) => candidate.needs))];
  const secrets = needs.map(secretOfNeed);
  await view.load(secrets.flatMap((secret) => secret?.id ?? []));
  return needs.filter((_, index) => secrets[index] && !view.sight.knows(secrets[index]));
}

async function* hitsOf(view: CampaignView, criteria: Criteria, start: Place, oldest: number, firstBatch: number) {
  const query = await queryOf(view, criteria);
  const { from, until } = criteria;
  let [before, limit] = [start, firstBatch];
  let unmet: string[] = [];
  for (;;) {
    const stretches = stretchesFrom(before, oldest);
    const rows = await findCandidates(view.reader.db, {
      campaignId: view.id,
      query,
      stretches,
      before,
      oldest,
      from,
      until,
      unmet,
      limit,
    });
    const distinct = new Map(rows.map((row) => [`${row.sequence} ${row.subject}`, row]));
    yield* hitsAmong(view, [...distinct.values()], criteria);
    const last = rows[limit - 1];
    if (!last) return;
    unmet = [...unmet, ...(await unmetBy(view, rows))].slice(0, MOST_UNMET);
    [before, limit] = [placeOf(last), Math.min(limit * 4, LARGEST_BATCH)];
  }
}

/** Newest first. */
export async function pageOfSearch(view: CampaignView, criteria: Criteria, request: PageRequest): Promise<Page<Hit>> {
  const list = `search/${view.id}`;
  const size = sizeOf(request);
  const after = placeIn(list, request.after, 'after');
  const start = after && after.rank <= view.sequence ? after : { rank: view.sequence + 1, tie: '' };
  const farthest = Math.max(1, (stretchOf(start.rank) - MOST_STRETCHES + 1) * STRETCH);
  const oldest = await catchUp(view, farthest);

  const nodes: Hit[] = [];
  let [events, full] = [0, false];
  for await (const hit of hitsOf(view, criteria, start, oldest, size + 1)) {
    if (hit.found.kind === 'entry') events += hit.found.eventCount;
    full = nodes.length === size || (nodes.length > 0 && events > EVENTS_A_PAGE);
    if (full) break;
    nodes.push(hit);
  }
  const cutShort = !full && oldest > 1;
  const [first, last] = [nodes[0], nodes.at(-1)].map((hit) => hit && placeOf(hit));
  const end = cutShort ? (oldest > start.rank ? start : { rank: oldest, tie: '' }) : last;
  return {
    nodes,
    read: { rows: nodes.length, events },
    cursorAt(index) {
      const hit = nodes[index];
      if (!hit) throw new Error(`The page has no hit ${index}.`);
      return cursorOf(list, placeOf(hit));
    },
    pageInfo: {
      hasNextPage: cutShort || full,
      hasPreviousPage: after !== null,
      startCursor: first ? cursorOf(list, first) : null,
      endCursor: end ? cursorOf(list, end) : null,
    },
  };
}
