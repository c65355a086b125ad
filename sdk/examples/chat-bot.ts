// A bot for Discord or Slack that plays any game: one token serves every group that installs it. Give it each message,
// and post the messages of its answer.
import type { BamfClient, ChatService } from 'bamf-sdk';
import { BamfError, discordMessages, escapeForChat, refs, slackMessages } from 'bamf-sdk';

const provider = 'chat';

/** The ids are the service's own, and so is its word on whether the author moderates the channel. */
export interface Message {
  service: ChatService;
  id: string;
  channel: string;
  author: string;
  text: string;
  moderator?: boolean;
}

/** A `url` follows the text unescaped, to be opened. Only the author is shown what is not `open`. */
type Reply = { text: string; url?: string; open?: boolean };

async function replyTo(bot: BamfClient, { id, channel, author, moderator }: Message, line: string): Promise<Reply> {
  const campaignId = refs.campaign(provider, channel);
  const member = bot.onBehalfOf(provider, author);
  const asBot = /^gm\s+(.*)/is.exec(line)?.[1];
  if ((asBot || line === 'setup') && !moderator) return { text: 'Only a moderator may do that.' };
  if (line === 'setup' || line === 'link') {
    const link = line === 'setup' ? { externalId: channel } : { externalId: author, campaignId };
    const { url } = await bot.createLinkCode({ provider, ...link });
    return { text: line === 'setup' ? 'As game master, open' : 'To link yourself, open', url };
  }
  if (line === 'sheet') {
    const summary = await member.characterSummary({ id: refs.character(provider, channel, author) });
    return { text: summary.text };
  }
  // A chat service may deliver a message twice; its id makes the action happen once.
  const typed = { campaignId, text: asBot ?? line, idempotencyKey: id };
  const { entry } = await (asBot ? bot : member).asTable().performText(typed);
  const told = entry.events.map(({ text }) => text).join('\n');
  return told ? { text: told, open: true } : { text: 'Done, out of the table’s sight.' };
}

/** The bodies to post, in order, and whether they are for the author alone. Null for a message that is no command. */
export async function answer(bot: BamfClient, message: Message) {
  const line = /^\s*\/(\S.*)/s.exec(message.text)?.[1]?.trim();
  if (!line) return null;
  const reply = await replyTo(bot, message, line).catch((error: unknown): Reply => {
    if (error instanceof BamfError) return { text: error.message };
    throw error;
  });
  // Names, reasons and refusals all hold what someone typed, so every reply is escaped.
  const escaped = escapeForChat(message.service, reply.text) + (reply.url ? ` ${reply.url}` : '');
  const messages = message.service === 'DISCORD' ? discordMessages(escaped) : slackMessages(escaped);
  return { messages, private: !reply.open };
}
