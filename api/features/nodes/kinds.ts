import type { ClassType } from 'type-graphql';
import type { Node } from '../../kernel/graphql/declare/node';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character } from '../../kernel/graphql/types/character';
import { Encounter } from '../../kernel/graphql/types/encounter';
import { JournalEntry } from '../../kernel/graphql/types/entry';
import { Member, memberOf } from '../../kernel/graphql/types/member';
import { decodeId, sequenceOf, viewpointOf } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { findEntry } from '../../kernel/reading/journal/entries';
import type { Reader } from '../../kernel/reading/reader';
import { findCharacter } from '../../kernel/reading/records/characters';
import { findEncounter } from '../../kernel/reading/records/encounters';
import { characterAsOf } from '../../kernel/reading/records/history';
import { findAction } from '../actions/fields';
import { Action } from '../actions/types';
import { findNote } from '../notes/reading';
import { Note } from '../notes/types';
import { findPost } from '../posts/reading';
import { Post } from '../posts/types';
import { findPreparation, PreparedEncounter } from '../prepared-encounters/types';
import { findRecruitment } from '../recruiting/reading';
import { Recruitment } from '../recruiting/types';
import { findTable } from '../roll-tables/reading';
import { RollTable } from '../roll-tables/types';

interface NodeKind {
  type: ClassType<Node>;
  /** Null for an id of another kind. */
  find(reader: Reader, id: string): Promise<Node | null>;
}

/** Looks through the eyes and at the time that the id was read with, so that the same id comes back. */
const inCampaign = (
  kind: string,
  type: ClassType<Node>,
  find: (view: CampaignView, local: string, asOf: number | null) => Promise<Node | null>,
): NodeKind => ({
  type,
  async find(reader, id) {
    const address = decodeId(kind, id);
    if (!address) return null;
    const { memberId, asOf } = viewpointOf(id);
    const view = await reader.campaign(address.owner, memberId);
    return view && find(asOf === null ? view : view.asOf(asOf), address.local, asOf);
  },
});

/** Each is found by the function that serves its other reads, and so is filtered as they are. */
export const NODE_KINDS: readonly NodeKind[] = [
  inCampaign('campaign', Campaign, (view) => Promise.resolve(new Campaign(view))),
  inCampaign('character', Character, async (view, local, asOf) => {
    const seen = await findCharacter(view, local);
    return seen && (asOf === null ? new Character(seen) : oneOf(Character, characterAsOf(seen, asOf)));
  }),
  inCampaign('encounter', Encounter, (view, local) => oneOf(Encounter, findEncounter(view, local))),
  inCampaign('entry', JournalEntry, (view, local) => oneOf(JournalEntry, findEntry(view, sequenceOf(local)))),
  inCampaign('member', Member, memberOf),
  inCampaign('note', Note, (view, local) => oneOf(Note, findNote(view, local))),
  inCampaign('post', Post, (view, local) => oneOf(Post, findPost(view, local))),
  inCampaign('preparation', PreparedEncounter, (view, local) => oneOf(PreparedEncounter, findPreparation(view, local))),
  inCampaign('table', RollTable, (view, local) => oneOf(RollTable, findTable(view, local))),
  {
    type: Action,
    find: async (reader, id) => (decodeId('action', id) ? findAction(reader, id, viewpointOf(id).memberId) : null),
  },
  {
    type: Recruitment,
    find(reader, id) {
      const address = decodeId('recruitment', id);
      return oneOf(Recruitment, address && findRecruitment(reader, address.owner, address.local));
    },
  },
];
