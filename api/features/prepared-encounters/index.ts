import './stored';
import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import * as commands from './commands';
import { ChangedPreparedEncounters, PreparedEncounterFields } from './fields';
import { PreparedForecast } from './forecast';

export const preparedEncounters: Feature = {
  resolvers: [PreparedEncounterFields, ChangedPreparedEncounters, PreparedForecast, ...mutationsOf(commands)],
  actions: actionsOf(actions),
};
