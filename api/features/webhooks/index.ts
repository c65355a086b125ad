import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as commands from './commands';
import { Dispatcher } from './delivery/dispatcher';
import './delivery/journal-outlet';
import { WebhookQueries } from './queries';
import { DeliveryRow, LaneRow, WebhookRow } from './tables';

declare module '../../kernel/pipeline/runtime' {
  interface FeatureSettings {
    /** The networks that webhooks may reach beside the public internet. */
    webhookNetworks: string[];
  }
}

export const webhooks: Feature = {
  tables: [WebhookRow, LaneRow, DeliveryRow],
  resolvers: [WebhookQueries, ...mutationsOf(commands)],
  start(runtime, warn) {
    const dispatcher = new Dispatcher(runtime, warn('webhooks could not be sent'));
    return () => dispatcher.stop();
  },
};
