import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import * as commands from './commands';
import * as drafts from './drafts';
import { CampaignCharacters, CharacterFields } from './fields';

export const characters: Feature = {
  resolvers: [CharacterFields, CampaignCharacters, drafts.DraftFields, ...mutationsOf(commands, drafts)],
  actions: actionsOf(actions),
};
