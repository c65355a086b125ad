import './stored';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as commands from './commands';
import { RewindFields } from './fields';

export const undo: Feature = { resolvers: [RewindFields, ...mutationsOf(commands)] };
