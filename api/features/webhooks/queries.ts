import { ArgsType, Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, plain } from '../../kernel/graphql/declare/kinds';
import { MaybeQueryField, QueryField } from '../../kernel/graphql/declare/output';
import { PageArgs, pageOf } from '../../kernel/graphql/declare/paging';
import { requireBearerOrLimited } from '../../kernel/identity/caller';
import type { Page } from '../../kernel/reading/paging/pages';
import { LOG_DAYS } from './delivery/dispatcher';
import { findWebhook, ownWebhooks, pageOfDeliveries } from './reading';
import * as rows from './tables';
import { Webhook, WebhookDelivery, WebhookDeliveryConnection, WebhookDeliveryStatus } from './types';

@ArgsType()
class DeliveryListArgs extends PageArgs {
  @Required(id, 'One of the caller’s webhooks.') webhookId!: string;
  @Optional(plain(WebhookDeliveryStatus), 'Only those with this status.') status?: rows.DeliveryStatus | null;
}

@Resolver()
export class WebhookQueries {
  @QueryField([Webhook], 'The caller’s webhooks, oldest first.')
  async webhooks(@Ctx() { reader }: RequestContext): Promise<Webhook[]> {
    return (await ownWebhooks(reader)).map((row) => new Webhook(row));
  }

  @MaybeQueryField(
    WebhookDeliveryConnection,
    `A webhook’s log of the last ${LOG_DAYS} days, newest first. Null unless it is the caller’s.`,
  )
  async webhookDeliveries(
    @CheckedArgs(DeliveryListArgs) args: DeliveryListArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<Page<WebhookDelivery> | null> {
    const webhook = await findWebhook(reader.db, reader.caller, args.webhookId);
    return webhook && pageOf(WebhookDelivery, pageOfDeliveries(reader.db, webhook, args));
  }

  @QueryField([String], 'Every type of event that a webhook can ask for, in alphabetical order.')
  webhookEventTypes(@Ctx() { caller, runtime }: RequestContext): string[] {
    requireBearerOrLimited(caller);
    return runtime.database.systems.eventTypes();
  }
}
