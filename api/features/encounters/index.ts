import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import * as commands from './commands';
import { CampaignEncounters, CharacterEncounter } from './fields';

export const encounters: Feature = {
  resolvers: [CampaignEncounters, CharacterEncounter, ...mutationsOf(commands)],
  prepareSchema: commands.declareClocks,
  actions: actionsOf(actions),
};
