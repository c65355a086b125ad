import type { CampaignView } from '../../kernel/reading/campaign-view';
import { findEntry, type SeenEntry } from '../../kernel/reading/journal/entries';
import type { Page, PageRequest } from '../../kernel/reading/paging/pages';
import { pageOfRecords } from '../../kernel/reading/paging/record-lists';
import { weightOfRecords } from '../../kernel/reading/paging/record-weights';
import type { ExplainedRoll } from '../../kernel/rules/dice/explained-roll';
import { entriesShownBy } from '../../kernel/rules/stored/record-kinds';
import type { PostRecord } from './stored';

export interface SeenPost {
  view: CampaignView;
  post: PostRecord;
}

export interface SeenPostRoll {
  sequence: number;
  text: string;
  dice: ExplainedRoll[];
  undone: boolean;
}

export function seePost(view: CampaignView, id: string): SeenPost | null {
  const post = view.known('post', id);
  return post && { view, post };
}

export async function findPost(view: CampaignView, id: string): Promise<SeenPost | null> {
  await view.load([id]);
  return seePost(view, id);
}

export const pageOfPosts = (view: CampaignView, request: PageRequest): Promise<Page<SeenPost>> =>
  pageOfRecords(view, 'post', request, {}, (id) => seePost(view, id), weightOfRecords(view));

export async function timeOf({ view, post }: SeenPost): Promise<Date> {
  const entry = await view.reader.entries.load({ campaignId: view.id, id: post.sequence });
  if (!entry) throw new Error(`The journal has no entry ${post.sequence}.`);
  return entry.at;
}

export async function entriesOf({ view, post }: SeenPost): Promise<SeenEntry[]> {
  const entries = await Promise.all(entriesShownBy(post).map((sequence) => findEntry(view, sequence)));
  return entries.filter((entry) => entry !== null);
}

/** They are read from the journal, so citing a secret roll shows it to nobody new. */
export async function rollsOf(seen: SeenPost): Promise<SeenPostRoll[]> {
  const told = (await entriesOf(seen)).map(async (entry) => {
    const { sequence } = entry;
    const undone = entry.undoneBy !== null;
    return (await entry.events()).flatMap(({ text, rolls: dice = [] }) =>
      dice.length > 0 ? { sequence, text, dice, undone } : [],
    );
  });
  return (await Promise.all(told)).flat();
}
