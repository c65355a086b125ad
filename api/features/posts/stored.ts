import { told } from '../../kernel/rules/events';
import type { BaseRecord } from '../../kernel/rules/records';
import { toCharacters } from '../../kernel/rules/stored/links';
import { declareRecordKind } from '../../kernel/rules/stored/record-kinds';
import { declareTellers } from '../../kernel/rules/tell';

export const MOST_ROLLS_IN_POST = 20;

export interface PostRecord extends BaseRecord {
  kind: 'post';
  /** The entry that made it, which holds its dice. */
  sequence: number;
  /** A member. */
  author: string;
  character: string | null;
  /** The members who read it besides its author and the game masters. Null: everyone. */
  whisperTo: string[] | null;
  /** Earlier entries, whose rolls it shows. */
  cites: number[];
  text: string;
  edited: boolean;
}

type PostEvent =
  { type: 'POST_WRITTEN'; whispered: boolean } | { type: 'POST_EDITED' | 'POST_REMOVED'; sequence: number };

declare module '../../kernel/rules/records' {
  interface FeatureRecords {
    post: PostRecord;
  }
}

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    posts: PostEvent;
  }
}

declareRecordKind('post', {
  isKnownTo: ({ author, whisperTo }, member) => whisperTo === null || [author, ...whisperTo].includes(member),
  linksOf: ({ character }) => toCharacters([character]),
  brokenInvariants({ cites, sequence }) {
    const broken = cites.length > MOST_ROLLS_IN_POST ? ['it cites too many entries'] : [];
    if (!cites.every((cited) => Number.isInteger(cited) && cited >= 1 && cited < sequence))
      broken.push('it cites an entry that is not an earlier one');
    return broken;
  },
  entriesShown: ({ cites, sequence }) => [...cites, sequence],
  synced: true,
  chronological: true,
});

declareTellers<PostEvent>({
  POST_WRITTEN: ({ actor, whispered }, to) =>
    told(`${to.author} ${whispered ? 'whispers' : 'posts'}${actor ? ` as ${to.nameOf(actor)}` : ''}.`, {
      kind: 'Post',
      whispered,
    }),
  POST_EDITED: ({ sequence }, { author }) =>
    told(`${author} edits the post of entry ${sequence}.`, { kind: 'Entry', sequence }),
  POST_REMOVED: ({ sequence }, { author }) =>
    told(`${author} removes the post of entry ${sequence}.`, { kind: 'Entry', sequence }),
});
