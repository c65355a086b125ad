import './stored';
import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import * as bringingIn from './bringing-in';
import * as commands from './commands';
import { BestiaryFields, ChangedTemplates } from './fields';

export const bestiary: Feature = {
  resolvers: [BestiaryFields, ChangedTemplates, ...mutationsOf(commands, bringingIn)],
  actions: actionsOf(actions),
};
