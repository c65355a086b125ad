// What the bot makes of a typed line or a pressed button. It knows no game.
import type { Action, BamfClient, JournalEntry, Scope } from 'bamf-sdk';
import { refs } from 'bamf-sdk';

export const PROVIDER = 'discord';
const SCOPES: Scope[] = ['PLAY_FOR_MEMBERS', 'AWARD_PLUS_POINTS', 'AWARD_GEMS'];
const OWN_WORDS = ['turn', 'sheet', 'link', 'setup'];

/** Who asks, and where, in Discord's own ids. */
export interface Asker {
  /** Of the interaction. As an idempotency key, it makes a repeated one happen once. */
  id: string;
  user: { id: string; name: string };
  channel: { id: string; name: string };
  managesChannel: boolean;
}

/** Plain text. Only `open` is for the channel. */
export interface Answer {
  own: string;
  open?: string;
  url?: string;
  due?: Action[];
}

const memberOf = (bot: BamfClient, { user }: Asker) => bot.onBehalfOf(PROVIDER, user.id);
const campaignOf = ({ channel }: Asker) => refs.campaign(PROVIDER, channel.id);
const linesOf = (entry: JournalEntry | null) => entry?.events.map(({ text }) => text) ?? [];

async function dueIn(member: BamfClient, encounterId: string): Promise<Action[]> {
  const actions = await member.encounterActions({ id: encounterId });
  return actions.filter(({ due, refusal }) => due && refusal === null);
}

/** The entry is read twice: the channel gets what the table may know, and its author whatever else they may. */
async function told(
  member: BamfClient,
  done: { entry: JournalEntry; encounter: { id: string } | null },
): Promise<Answer> {
  const open = linesOf(await member.asTable().journalEntry({ id: done.entry.id }));
  const secret = linesOf(done.entry).filter((line) => !open.includes(line));
  return {
    own: secret.join('\n') || (open.length > 0 ? 'Done.' : 'Done, out of the table’s sight.'),
    open: open.join('\n'),
    due: done.encounter ? await dueIn(member, done.encounter.id) : [],
  };
}

export async function showTurn(bot: BamfClient, asker: Asker, campaignId = campaignOf(asker)): Promise<Answer> {
  const member = memberOf(bot, asker);
  const due: Action[] = [];
  for await (const { id } of member.encounters({ campaignId, ended: false })) due.push(...(await dueIn(member, id)));
  return { own: due.length > 0 ? 'Choose, or type what you do.' : 'Nothing waits for you.', due };
}

export async function press(bot: BamfClient, asker: Asker, actionId: string): Promise<Answer> {
  const member = memberOf(bot, asker);
  return told(member, await member.performAction({ actionId, idempotencyKey: asker.id }));
}

export async function say(bot: BamfClient, asker: Asker, text: string): Promise<Answer> {
  const { id, user, channel } = asker;
  const [member, campaignId] = [memberOf(bot, asker), campaignOf(asker)];
  switch (text.trim().toLowerCase()) {
    case 'setup': {
      // The link would take the channel from any campaign that has it.
      if (!asker.managesChannel) return { own: 'Only someone who manages this channel may set it up.' };
      const link = { provider: PROVIDER, externalId: channel.id, label: `#${channel.name}`, scopes: SCOPES };
      return { own: 'Open this as the game master, within ten minutes.', url: (await bot.createLinkCode(link)).url };
    }
    case 'link': {
      const link = { provider: PROVIDER, externalId: user.id, label: user.name, campaignId };
      return { own: 'Open this within ten minutes, and show it to nobody.', url: (await bot.createLinkCode(link)).url };
    }
    case 'sheet': {
      const summary = await member.characterSummary({ id: refs.character(PROVIDER, channel.id, user.id) });
      return { own: summary.text };
    }
    case 'turn':
      return showTurn(bot, asker);
    default:
      return told(member, await member.performText({ campaignId, text, idempotencyKey: id }));
  }
}

/** Discord cannot be asked to wait for these. If the server is slow, or the asker is not linked, the bot's own words are left. */
export async function complete(bot: BamfClient, asker: Asker, text: string): Promise<string[]> {
  const lines = await memberOf(bot, asker)
    .completions({ campaignId: campaignOf(asker), text }, { signal: AbortSignal.timeout(2_000) })
    .catch(() => null);
  return [...OWN_WORDS.filter((word) => word.startsWith(text.toLowerCase())), ...(lines ?? [])];
}
