import './stored';
import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as commands from './commands';
import { ChangedRollTables, RollTableFields } from './fields';
import * as roll from './roll';

export const rollTables: Feature = {
  resolvers: [RollTableFields, ChangedRollTables, ...mutationsOf(commands, roll)],
  actions: actionsOf(roll),
};
