import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as deviceCodes from './device-codes';
import * as passkeys from './passkeys/commands';
import { PasskeyQueries } from './passkeys/queries';
import { AccountQueries } from './queries';
import * as redeeming from './redeeming';
import { PasskeyRow, RecoveryCodeRow, ServerKeyRow, SignInCodeRow } from './tables';
import { USER_TASKS } from './tasks';
import * as tokens from './tokens';
import * as users from './users';

export const accounts: Feature = {
  tables: [SignInCodeRow, RecoveryCodeRow, ServerKeyRow, PasskeyRow],
  tasks: USER_TASKS,
  resolvers: [AccountQueries, PasskeyQueries, ...mutationsOf(deviceCodes, passkeys, redeeming, tokens, users)],
};
