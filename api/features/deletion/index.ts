import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as commands from './commands';
import { keepSweeping } from './sweeping';
import { DELETION_TASKS } from './tasks';

export const deletion: Feature = {
  resolvers: mutationsOf(commands),
  tasks: DELETION_TASKS,
  start: ({ database }, warn) => keepSweeping(database, warn('a discarded campaign could not be swept up')),
};
