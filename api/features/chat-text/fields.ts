import { Arg, Resolver, Root } from 'type-graphql';
import { GameEvent } from '../../kernel/graphql/declare/event';
import { AddedField, enumOf } from '../../kernel/graphql/declare/output';
import { JournalEntry } from '../../kernel/graphql/types/entry';
import { type ChatService, escapeForChat } from './escape';

const Service = enumOf<ChatService>('ChatService', 'A chat service that text can be escaped for.', {
  DISCORD: 'For a message’s `content`.',
  SLACK: 'For a message’s `text`.',
});

export const ServiceArg = () => Arg('service', () => Service, { description: 'Where it will be posted.' });

export const ChatText = (what: string) =>
  AddedField(String, `${what}, escaped for a chat service: it mentions nobody, links nothing and has no style.`);

@Resolver(() => GameEvent)
class EventChatText {
  @ChatText('The `text`')
  chatText(@Root() { text }: GameEvent, @ServiceArg() service: ChatService): string {
    return escapeForChat(service, text);
  }
}

@Resolver(() => JournalEntry)
class EntryChatText {
  @ChatText('A line for each of its events')
  async chatText(@Root() entry: JournalEntry, @ServiceArg() service: ChatService): Promise<string> {
    return escapeForChat(service, (await entry.events()).map(({ text }) => text).join('\n'));
  }
}

export const CHAT_TEXT_RESOLVERS = [EventChatText, EntryChatText];
