import { Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { QueryField } from '../../kernel/graphql/declare/output';
import { requireBearerOrLimited } from '../../kernel/identity/caller';
import { pushKeyOf } from './push';
import { notifiersOf } from './store';
import { Notifier } from './types';

@Resolver()
export class NotifierQueries {
  @QueryField([Notifier], 'The caller’s notifiers, oldest first. An app sees only those that it made.')
  async notifiers(@Ctx() { reader: { db, caller } }: RequestContext): Promise<Notifier[]> {
    return (await notifiersOf(db, caller)).map((row) => new Notifier(db, row));
  }

  @QueryField(String, 'The `applicationServerKey` for a browser’s `pushManager.subscribe`. It never changes.')
  async pushPublicKey(@Ctx() { reader: { db, caller } }: RequestContext): Promise<string> {
    requireBearerOrLimited(caller);
    return (await pushKeyOf(db)).publicKey;
  }

  @QueryField(Boolean, 'Whether the operator has set the server up to send e-mail.')
  sendsEmail(@Ctx() { caller, runtime }: RequestContext): boolean {
    requireBearerOrLimited(caller);
    return runtime.settings.mail !== null;
  }
}
