import { createHmac } from 'node:crypto';
import { factsOf } from '../../../kernel/graphql/declare/event';
import { findEntry, type SeenEntry, type SeenEvent, typeOfEvent } from '../../../kernel/reading/journal/entries';
import type { SeenCharacter } from '../../../kernel/reading/records/characters';
import { escapeForChat } from '../../chat-text/escape';
import type { WebhookRow } from '../tables';

interface Named {
  id: string;
  name: string;
}

/** The fields of the event's own type in the schema, which `__typename` names. */
interface Detail {
  __typename: string;
}

/** A released format, of which the SDK has a copy: fields may be added, and anything else takes a new `version`. */
interface Message {
  type: 'journal.entry';
  version: 1;
  timestamp: string;
  data: {
    campaign: Named;
    entryId: string;
    sequence: number;
    command: string | null;
    author: Named | null;
    via: Named | null;
    undoes: number | null;
    events: {
      type: string;
      text: string;
      chatText: { discord: string; slack: string };
      actor: Named | null;
      target: Named | null;
      detail: Detail | null;
    }[];
  };
}

/** Those of an entry's visible events that a webhook asks for. */
export const wantedEvents = async (entry: SeenEntry, types: readonly string[] | null): Promise<SeenEvent[]> =>
  (await entry.events()).filter(({ type }) => types?.includes(type) ?? true);

const named = (seen: SeenCharacter | null): Named | null =>
  seen && { id: seen.view.globalId('character', seen.local), name: seen.name };

const typed = ({ kind, ...facts }: { kind: string }): Detail => ({ __typename: typeOfEvent({ kind }), ...facts });

/** Null if no event is left to tell of. */
export async function messageOf(entry: SeenEntry, types: readonly string[] | null): Promise<Message | null> {
  const { view, sequence, command } = entry;
  const events = await wantedEvents(entry, types);
  if (events.length === 0) return null;
  const memberOf = async (id: string | null): Promise<Named | null> => {
    const member = id === null ? undefined : await view.member(id);
    return member ? { id: view.globalId('member', member.id), name: member.name } : null;
  };
  const undone = entry.undoes === null ? null : await findEntry(view, entry.undoes);
  return {
    type: 'journal.entry',
    version: 1,
    timestamp: entry.at.toISOString(),
    data: {
      campaign: { id: view.globalId('campaign'), name: view.campaign.name },
      entryId: view.globalId('entry', sequence),
      sequence,
      command,
      author: await memberOf(entry.author),
      via: await memberOf(entry.via),
      undoes: undone?.sequence ?? null,
      events: events.map(({ type, text, actor, target, detail }) => ({
        type,
        text,
        chatText: { discord: escapeForChat('DISCORD', text), slack: escapeForChat('SLACK', text) },
        actor: named(actor),
        target: named(target),
        detail: detail ? typed(factsOf(detail)) : null,
      })),
    },
  };
}

/** The three headers of Standard Webhooks, with a signature for each secret that is in force. */
export function signedHeaders(
  id: string,
  body: string,
  { secret, oldSecrets }: Pick<WebhookRow, 'secret' | 'oldSecrets'>,
): Record<string, string> {
  const now = Date.now();
  const timestamp = String(Math.floor(now / 1000));
  const signatures = [{ secret }, ...oldSecrets.filter(({ until }) => until > now)].map((each) => {
    const key = Buffer.from(each.secret.slice('whsec_'.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
