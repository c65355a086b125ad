import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as deviceCodes from './device-codes';
import { AccountQueries } from './queries';
import * as redeeming from './redeeming';
import { RecoveryCodeRow, ServerKeyRow, SignInCodeRow } from './tables';
import { USER_TASKS } from './tasks';
import * as tokens from './tokens';
import * as users from './users';

export const accounts: Feature = {
  tables: [SignInCodeRow, RecoveryCodeRow, ServerKeyRow],
  tasks: USER_TASKS,
  resolvers: [AccountQueries, ...mutationsOf(deviceCodes, redeeming, tokens, users)],
};
