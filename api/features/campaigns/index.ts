import './stored';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as commands from './commands';
import * as ownership from './ownership';
import { CAMPAIGN_TASKS } from './tasks';

export const campaigns: Feature = { tasks: CAMPAIGN_TASKS, resolvers: mutationsOf(commands, ownership) };
