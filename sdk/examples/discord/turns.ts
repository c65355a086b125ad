// Pings whoever a fight waits for.
import { createHash } from 'node:crypto';
import type { REST } from '@discordjs/rest';
import { type BamfClient, discordMessages, type verifyNotification } from 'bamf-sdk';
import { type APIChannel, Routes } from 'discord-api-types/v10';
import { rowsOf, turnButton } from './buttons.ts';
import { PROVIDER } from './play.ts';

type Turn = ReturnType<typeof verifyNotification>;

async function channelsFor(bot: BamfClient, discord: REST, { data }: Turn, user: string): Promise<string[]> {
  if (data.private) {
    const direct = (await discord.post(Routes.userChannels(), { body: { recipient_id: user } })) as APIChannel;
    return [direct.id];
  }
  const linked = (await bot.externalIds({ campaignId: data.campaign.id }))?.externalIds ?? [];
  return linked.filter(({ provider }) => provider === PROVIDER).map(({ externalId }) => externalId);
}

/** The ping's button shows the actions in private, since they can tell of a closed sheet. */
export async function ping(bot: BamfClient, discord: REST, turn: Turn): Promise<void> {
  const { member, campaign, chatText } = turn.data;
  for (const { id: user } of member.externalIds.filter(({ provider }) => provider === PROVIDER)) {
    const [message] = discordMessages(`<@${user}>\n${chatText.discord}`);
    for (const channel of await channelsFor(bot, discord, turn, user)) {
      // A notification can come twice. Discord drops a message whose nonce it has seen in the last few minutes.
      const nonce = createHash('sha256').update([turn.id, user, channel].join()).digest('hex').slice(0, 25);
      const components = rowsOf([turnButton(campaign.id)]);
      const body = { ...message, allowed_mentions: { users: [user] }, components, nonce, enforce_nonce: true };
      await discord.post(Routes.channelMessages(channel), { body });
    }
  }
}
