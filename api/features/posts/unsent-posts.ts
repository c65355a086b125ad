import type { CampaignView } from '../../kernel/reading/campaign-view';
import {
  cursorAsOf,
  DEFAULT_PAGE_SIZE,
  type Page,
  type PageRequest,
  paginate,
  standingPlace,
} from '../../kernel/reading/paging/pages';
import { weightOfRecords } from '../../kernel/reading/paging/record-weights';
import { sum } from '../../kernel/rules/dice/explained-roll';
import { isKind } from '../../kernel/rules/records';
import { findMark } from '../../kernel/store/queries/entry-marks';
import { listRecords, type Slice } from '../../kernel/store/queries/lists';
import { upgraded } from '../../kernel/store/records/upgraded';
import { listChanged, type Place } from '../live/changed';
import { knownAt, rollsToldAt, type ToldRoll } from '../live/past-sight';
import { pageOfPosts, type SeenPost, seePost } from './reading';

/**
 * A run of posts that a reader has been sent, as they stood at one entry. A digest's cursor lists them, earliest posts
 * first. It has more than one only while changed posts fill more than a page.
 */
interface SentRange {
  /** As it is written in the digest's cursor. */
  text: string;
  /** A cursor of `posts`, at the last of them. */
  end: string;
  last: number;
  asOf: number;
  /** One who has since become a game master has whispers to catch up on. */
  restricted: boolean;
}

const JOINT = '.';
const RESTRICTED = '~';
/** Past this, a range joins the next one, and its changed posts may be sent twice. */
const MOST_RANGES = 4;

const listName = ({ id }: CampaignView) => `post/${id}`;

async function readRange(view: CampaignView, text: string): Promise<SentRange> {
  const restricted = text.endsWith(RESTRICTED);
  const end = restricted ? text.slice(0, -1) : text;
  const { rank, entry } = await standingPlace(view, listName(view), end, 'after');
  return { text, end, last: rank, asOf: entry?.sequence ?? rank, restricted };
}

const countDice = (rolls: readonly ToldRoll[], undone: boolean): number =>
  sum(rolls.filter((roll) => roll.undone === undone).map(({ dice }) => dice));

/** Whether the reader can read more of the post, other words, or another fate of its rolls, than they could when its range was sent. */
async function hasNews({ view, post }: SeenPost, { asOf, restricted }: SentRange): Promise<boolean> {
  const seat = restricted ? { ...view.seat, role: 'PLAYER' as const } : view.seat;
  const [knownThen, revision] = await Promise.all([
    knownAt(view, [post.id], asOf, seat),
    view.reader.revisions.load({ campaignId: view.id, id: post.id, sequence: asOf }),
  ]);
  const then = revision ? upgraded(view.system, revision) : undefined;
  if (!knownThen.has(post.id) || !isKind(then, 'post') || then.text !== post.text) return true;
  const [before, now] = await Promise.all([
    rollsToldAt(view, post, asOf, seat),
    rollsToldAt(view, post, view.sequence),
  ]);
  return [true, false].some((undone) => countDice(now, undone) > countDice(before, undone));
}

/** The posts of a range that may have news, oldest first. */
async function listDoubtful(view: CampaignView, { asOf, last, restricted }: SentRange, slice: Slice) {
  const { id: campaignId, sequence: through, reader } = view;
  const changed = async () => {
    const span = { campaignId, since: asOf, through, mark: await findMark(reader.db, campaignId, through) };
    return (await listChanged(reader.db, span)).filter(({ kind }) => kind === 'post');
  };
  const records: Place[] = await (restricted && view.sight.gameMaster
    ? listRecords(reader.db, campaignId, 'post', { archived: false }, slice)
    : changed());
  return records.filter(({ created }) => created > (slice.beyond?.rank ?? 0) && created <= last).slice(0, slice.limit);
}

function pageOfChanged(view: CampaignView, range: SentRange, request: PageRequest): Promise<Page<SeenPost>> {
  return paginate<Place, SeenPost>(
    {
      name: listName(view),
      fetch: (slice) => listDoubtful(view, range, slice),
      placeOf: ({ created, id }) => ({ rank: created, tie: id }),
      weight: weightOfRecords(view),
      async see(rows) {
        await view.load(rows.map(({ id }) => id));
        const posts = rows.map(({ id }) => seePost(view, id));
        return Promise.all(posts.map(async (seen) => (seen && (await hasNews(seen, range)) ? seen : null)));
      },
    },
    request,
  );
}

const cursorOfSent = async (view: CampaignView, reached: string): Promise<string> =>
  (await cursorAsOf(view, listName(view), reached)) + (view.sight.gameMaster ? '' : RESTRICTED);

/** The cursor of a reader who wants only what was posted after an entry. */
export async function cursorAfterEntry(view: CampaignView, sequence: number): Promise<string | null> {
  let before: string | null = null;
  do {
    const { nodes, pageInfo }: Page<SeenPost> = await pageOfPosts(view, { last: 1, before });
    before = pageInfo.startCursor;
    if (before !== null && nodes[0] && nodes[0].post.sequence <= sequence) return cursorOfSent(view, before);
    if (!pageInfo.hasPreviousPage) break;
  } while (before !== null);
  return null;
}

interface UnsentPosts {
  posts: SeenPost[];
  cursor: string | null;
  hasMore: boolean;
}

/** Oldest first: the posts behind the cursor that have been edited or revealed since it was given, then those beyond it. */
export async function unsentPosts(view: CampaignView, { first, after }: PageRequest): Promise<UnsentPosts> {
  const ranges = await Promise.all((after?.split(JOINT, MOST_RANGES) ?? []).map((text) => readRange(view, text)));
  const posts: SeenPost[] = [];
  let reached: string | null = null;
  let hasMore: boolean;
  for (;;) {
    const request: PageRequest = { first: (first ?? DEFAULT_PAGE_SIZE) - posts.length, after: reached };
    const [range] = ranges;
    const { nodes, pageInfo } = await (range ? pageOfChanged(view, range, request) : pageOfPosts(view, request));
    posts.push(...nodes);
    reached = pageInfo.endCursor ?? reached;
    hasMore = pageInfo.hasNextPage;
    if (hasMore || !range) break;
    reached = range.end;
    ranges.shift();
  }
  if (reached === null || (posts.length === 0 && !hasMore)) return { posts, cursor: after ?? null, hasMore };
  const sent = await cursorOfSent(view, reached);
  return { posts, cursor: [sent, ...ranges.slice(1 - MOST_RANGES).map(({ text }) => text)].join(JOINT), hasMore };
}
