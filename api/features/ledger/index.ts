import type { Feature } from '../../kernel/modules';
import { LedgerFields } from './fields';

export const ledger: Feature = { resolvers: [LedgerFields] };
