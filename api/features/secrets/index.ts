import './stored';
import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import * as commands from './commands';

export const secrets: Feature = { resolvers: mutationsOf(commands), actions: actionsOf(actions) };
