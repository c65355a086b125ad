import type { Feature } from '../../kernel/modules';
import { SearchFields } from './fields';

export const search: Feature = { resolvers: [SearchFields] };
