import type { Feature } from '../../kernel/modules';
import { clearBacklogs } from './backlogs';
import { SearchFields } from './fields';

export const search: Feature = {
  resolvers: [SearchFields],
  start: ({ database }, warn) => clearBacklogs(database, warn('a journal could not be indexed for search')),
};
