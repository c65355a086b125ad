import {
  type AsCharacter,
  campaignAction,
  characterAction,
  type InCampaign,
} from '../../../kernel/graphql/declare/action';
import { type Ask, keyed } from '../../../kernel/graphql/declare/questions';
import { counted } from '../../../kernel/rules/text/wording';
import { adjustGems, awardGems, giveGems, grantGems, spendGems } from '../commands/gems';
import { can } from '../rules/character/readiness';
import type { GemTrigger } from '../rules/gems/triggers';
import type { ChaosEarth } from '../rules/types';

const group = 'Gems';

const DEEDS: { value: GemTrigger; label: string; aliases: string[] }[] = [
  { value: 'PRESENT', label: 'Attending', aliases: ['being present', 'attendance'] },
  { value: 'ON_TIME', label: 'Punctuality', aliases: ['being on time'] },
  { value: 'FIRST_TO_ARRIVE', label: 'Arriving first', aliases: ['being first'] },
  { value: 'BROUGHT_FOOD', label: 'Bringing food', aliases: ['food'] },
  { value: 'HOLDING_A_CHILD', label: 'Holding a child', aliases: ['holding a pet'] },
  { value: 'BACK_FROM_A_BREAK', label: 'Coming back', aliases: ['returning'] },
  { value: 'STORY_OR_ART', label: 'Story or art', aliases: ['story', 'art'] },
];

/** A deed of the table's own list earns its gem once a session, so it must not be read as a free reason. */
const NOT_A_DEED = new RegExp(
  `^(?!(?:${DEEDS.flatMap(({ label, aliases }) => [label, ...aliases]).join('|')})(?:$|,| and ))`,
  'i',
);

const played = async ({ characters }: InCampaign<ChaosEarth>) =>
  (await characters()).filter(({ character }) => character.player !== null && can({ character }, 'KEEP_TOKENS'));

const NOBODY = 'Gems are for players, and none has a character in play.';

/** `everyone` is each player once, by their oldest character. */
async function askPlayers(situation: InCampaign<ChaosEarth>, ask: Ask, word?: string): Promise<string[]> {
  const characters = await played(situation);
  const onePerPlayer = characters.filter(
    ({ character }, index) => characters.findIndex((each) => each.character.player === character.player) === index,
  );
  const all = { words: ['everyone', 'everybody', 'all', 'party'], values: onePerPlayer.map(({ value }) => value) };
  return ask
    .someOf('characters', 'Characters', characters, { all, ifNone: NOBODY, ...(word && { word }) })
    .map(({ value }) => value);
}

const GEM = { value: 'gems', label: 'Gems', aliases: ['gem'] };

function askAmount(ask: Ask): number {
  const amount = ask.number('amount', 'How many', { min: 1, max: 1_000, default: 1, stated: true });
  ask.oneOf('item', 'What', [GEM], { default: GEM.value });
  return amount;
}

const askGiftOnly = (ask: Ask): boolean => ask.flag('gift-only', 'Only to give away', ['gift only']);

export const award = campaignAction({
  key: 'award',
  label: 'Award the session’s gems',
  group,
  verbs: ['award', 'reward'],
  command: awardGems,
  async input(situation, ask) {
    const characterIds = await askPlayers(situation, ask);
    const deeds = ask.someOf('deeds', 'What for', DEEDS, { word: 'for' });
    return { characterIds, triggers: deeds.map(({ value }) => value) };
  },
});

export const grant = campaignAction({
  key: 'grant-gems',
  label: 'Award extra gems',
  group,
  verbs: ['award', 'reward'],
  command: grantGems,
  async input(situation, ask) {
    const amount = askAmount(ask);
    const characterIds = await askPlayers(situation, ask, 'to');
    const giftOnly = askGiftOnly(ask);
    const reason = ask.text('reason', 'Reason', { word: 'for', default: 'Good play', pattern: NOT_A_DEED });
    return { characterIds, amount, giftOnly, reason };
  },
});

export const takeAway = campaignAction({
  key: 'take-gems',
  label: 'Take away gems',
  group,
  verbs: ['deduct', 'take away', 'fine'],
  command: adjustGems,
  input: async (situation, ask) => ({
    amount: -askAmount(ask),
    characterId: ask.oneOf('character', 'Character', await played(situation), { word: 'from', ifNone: NOBODY }).value,
    giftOnly: askGiftOnly(ask),
    reason: ask.text('reason', 'Reason', { word: 'for', default: 'A correction' }),
  }),
});

const isPlayed = ({ character }: AsCharacter<ChaosEarth>): boolean => character.player !== null;

export const give = characterAction({
  key: 'give',
  label: 'Give gems',
  group,
  verbs: ['give', 'hand'],
  command: giveGems,
  offered: isPlayed,
  async input(situation, ask) {
    const amount = ask.number('quantity', 'How many', { min: 1, max: 1_000, default: 1 });
    ask.oneOf('item', 'What', [GEM]);
    const others = (await played(situation)).filter(({ character }) => character.player !== situation.character.player);
    const recipient = ask.oneOf('recipient', 'Recipient', others, {
      word: 'to',
      ifNone: 'There is no other player to give to.',
    });
    const reason = ask.text('reason', 'Thanks', { word: 'for', default: '' }) || null;
    return { characterId: situation.characterId, recipientId: recipient.value, amount, reason };
  },
});

export const spend = characterAction({
  key: 'spend-gems',
  label: 'Spend gems',
  group,
  verbs: ['spend gems', 'spend', 'buy', 'unlock'],
  command: spendGems,
  offered: (situation) => isPlayed(situation) && situation.scene.campaign.settings.gemSpends.length > 0,
  input: ({ scene, characterId }, ask) => ({
    characterId,
    spend: ask.oneOf('purchase', 'On what', keyed(scene.campaign.settings.gemSpends)).value,
  }),
  quote({ scene }, input) {
    const purchase = scene.campaign.settings.gemSpends.find(({ key }) => key === input.spend);
    return purchase ? counted(purchase.cost, 'gem') : null;
  },
});
