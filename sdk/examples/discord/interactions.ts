// The slash command and its buttons, in Discord's terms.
import type { REST } from '@discordjs/rest';
import { type BamfClient, BamfError, discordMessages, escapeForChat } from 'bamf-sdk';
import {
  type APIInteraction,
  type APIInteractionResponse,
  ApplicationCommandOptionType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord-api-types/v10';
import { actionButtons, DO, linkButton, rowsOf, TURN } from './buttons.ts';
import { type Answer, type Asker, complete, press, say, showTurn } from './play.ts';

const [CHOICES, CHOICE_LENGTH] = [25, 100];

export const COMMAND: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  name: 'bamf',
  description: 'Play in this channel’s campaign',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'do',
      description: 'Such as “roll stealth”, or: turn, sheet, link, setup',
      required: true,
      autocomplete: true,
      max_length: 200,
    },
  ],
};

function askerOf({ id, member, user = member?.user, channel }: APIInteraction): Asker {
  if (!user || !channel) throw new Error('The interaction has no user or no channel.');
  return {
    id,
    user: { id: user.id, name: user.username },
    channel: { id: channel.id, name: channel.name ?? channel.id },
    managesChannel: (BigInt(member?.permissions ?? 0) & PermissionFlagsBits.ManageChannels) !== 0n,
  };
}

function typedIn({ data }: APIInteraction): string {
  const option = data && 'options' in data ? data.options?.[0] : undefined;
  return option && 'value' in option ? String(option.value) : '';
}

function answerTo(bot: BamfClient, interaction: APIInteraction): Promise<Answer> {
  const asker = askerOf(interaction);
  if (interaction.type !== InteractionType.MessageComponent) return say(bot, asker, typedIn(interaction));
  const { custom_id: id } = interaction.data;
  return id.startsWith(TURN) ? showTurn(bot, asker, id.slice(TURN.length)) : press(bot, asker, id.slice(DO.length));
}

function apologyFor(error: unknown): Answer {
  if (error instanceof BamfError) return { own: error.message };
  console.error(error);
  return { own: 'Something went wrong in the bot.' };
}

/** Names, reasons and refusals all hold what someone typed, so everything is escaped. */
const messagesOf = (text: string) => discordMessages(escapeForChat('DISCORD', text));

/** What Discord must have within three seconds. A command is only acknowledged, in private; `followUp` does the work. */
export async function firstResponse(bot: BamfClient, interaction: APIInteraction): Promise<APIInteractionResponse> {
  if (interaction.type === InteractionType.Ping) return { type: InteractionResponseType.Pong };
  if (interaction.type !== InteractionType.ApplicationCommandAutocomplete)
    return { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } };
  const lines = await complete(bot, askerOf(interaction), typedIn(interaction));
  // A line that was cut short would mean something else.
  const fitting = lines.filter(({ length }) => length <= CHOICE_LENGTH).slice(0, CHOICES);
  return {
    type: InteractionResponseType.ApplicationCommandAutocompleteResult,
    data: { choices: fitting.map((line) => ({ name: line, value: line })) },
  };
}

export async function followUp(bot: BamfClient, discord: REST, interaction: APIInteraction): Promise<void> {
  const { type, application_id: application, token } = interaction;
  if (type !== InteractionType.ApplicationCommand && type !== InteractionType.MessageComponent) return;
  const { own, open = '', url, due = [] } = await answerTo(bot, interaction).catch(apologyFor);
  const [first, ...more] = messagesOf(own);
  const components = rowsOf(url ? [linkButton(url)] : actionButtons(due));
  // The private placeholder is filled first: until it is, Discord would put a public message into it.
  await discord.patch(Routes.webhookMessage(application, token), { auth: false, body: { ...first, components } });
  const hidden = more.map((message) => ({ ...message, flags: message.flags | MessageFlags.Ephemeral }));
  for (const body of [...hidden, ...messagesOf(open)])
    await discord.post(Routes.webhook(application, token), { auth: false, body });
}
