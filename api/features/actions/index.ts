import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import { gatherActions } from './catalog';
import * as commands from './commands';
import { CampaignActions, CharacterActions, EncounterActions } from './fields';
import { SummaryField } from './summary';

export const actions: Feature = {
  resolvers: [CampaignActions, CharacterActions, EncounterActions, SummaryField, ...mutationsOf(commands)],
  prepareSchema: (_, modules) => gatherActions(modules),
};
