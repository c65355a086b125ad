import './stored';
import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import * as commands from './commands';
import { GearField } from './types';

export const gear: Feature = { resolvers: [GearField, ...mutationsOf(commands)], actions: actionsOf(actions) };
