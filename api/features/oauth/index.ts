import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import { ACCOUNT_PAGE } from './account-page';
import * as apps from './apps';
import { CONSENT_PAGE } from './consent-page';
import { DEVICE_PAGE } from './device-page';
import { ENDPOINTS } from './endpoints';
import { REGISTRATION } from './registration';
import { startSweeping } from './sweeping';
import { AppClientRow, AppGrantRow, OAuthStateRow } from './tables';

export const oauth: Feature = {
  tables: [AppClientRow, AppGrantRow, OAuthStateRow],
  resolvers: [apps.ViewerApps, ...mutationsOf(apps)],
  routes: [...ENDPOINTS, REGISTRATION, CONSENT_PAGE, DEVICE_PAGE, ACCOUNT_PAGE],
  start: startSweeping,
};
