import './stored';
import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import * as commands from './commands';
import { RewindFields } from './fields';

export const undo: Feature = { resolvers: [RewindFields, ...mutationsOf(commands)], actions: actionsOf(actions) };
