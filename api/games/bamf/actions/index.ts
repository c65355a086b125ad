import { actionsOf } from '../../../kernel/graphql/declare/action';
import * as campaign from './campaign';
import * as checks from './checks';
import * as items from './items';

export const ACTIONS = actionsOf(checks, items, campaign);
