import './stored';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as commands from './commands';

export const secrets: Feature = { resolvers: mutationsOf(commands) };
