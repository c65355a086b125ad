import './email/outlet';
import './push';
import './webhook-outlet';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as commands from './commands';
import { sendConfirmations } from './email/confirmation';
import { confirmPage, unsubscribePage } from './email/pages';
import { NotifierQueries } from './queries';
import { PushKeyRow } from './tables';

export const notifications: Feature = {
  tables: [PushKeyRow],
  resolvers: [NotifierQueries, ...mutationsOf(commands)],
  routes: [confirmPage, unsubscribePage],
  start(runtime, warn) {
    const { mail } = runtime.settings;
    return mail
      ? sendConfirmations(runtime, mail, warn('a confirmation could not be mailed'))
      : () => Promise.resolve();
  },
};
