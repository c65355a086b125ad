import { type AsCharacter, characterAction } from '../../../kernel/graphql/declare/action';
import { type Ask, askSecret } from '../../../kernel/graphql/declare/questions';
import { oddsIn } from '../../../kernel/pipeline/odds';
import { CampaignView } from '../../../kernel/reading/campaign-view';
import { percent } from '../../../kernel/rules/text/wording';
import { checkBattleDiceAttribute, checkBattleDiceSkill, rollBattleDiceMatch } from '../commands/checks';
import { BATTLE_DICE } from '../rules/campaign/catalog';
import { skillOf } from '../rules/character/sheet';
import { type CheckQuestion, oddsOfCheck } from '../rules/skills/odds';
import { battleDice } from '../rules/system';
import type { BattleDice } from '../rules/types';
import { askTier, inPlay, shelved } from './questions';

type Acting = AsCharacter<BattleDice>;

export async function quoteCheck(
  { characterId }: Acting,
  asked: CheckQuestion,
  view: CampaignView,
): Promise<string | null> {
  const odds = await oddsIn(view, battleDice, [characterId], ({ scene }, character) =>
    oddsOfCheck(scene, character, asked),
  );
  return odds && percent(odds.success);
}

/** The character's best first, and then the untrained. */
export function skillsOf(situation: Acting) {
  const rank = (key: string) => (key === BATTLE_DICE ? -1 : (skillOf(situation.character.sheet, key)?.rank ?? 0));
  return shelved(situation, 'skills').sort((a, b) => rank(b.value) - rank(a.value));
}

const askTerms = (ask: Ask) => ({
  tier: askTier(ask),
  secret: askSecret(ask),
  reason: ask.text('reason', 'Reason', { word: 'for', default: '' }) || null,
});

const check = { group: 'Checks', verbs: ['roll', 'check', 'test', 'try'] } as const;

export const rollSkill = characterAction({
  key: 'check-skill',
  label: 'Try a skill',
  ...check,
  command: checkBattleDiceSkill,
  input: (situation, ask) => ({
    characterId: situation.characterId,
    skill: ask.oneOf('skill', 'Skill', skillsOf(situation)).value,
    ...askTerms(ask),
  }),
  quote: (situation, { skill, tier, secret }, view) =>
    quoteCheck(situation, { skill, tier, mayGrow: situation.scene.sight.gameMaster && !secret }, view),
});

export const rollAttribute = characterAction({
  key: 'check-attribute',
  label: 'Test an attribute',
  ...check,
  command: checkBattleDiceAttribute,
  input: (situation, ask) => ({
    characterId: situation.characterId,
    attribute: ask.oneOf('attribute', 'Attribute', shelved(situation, 'attributes')).value,
    ...askTerms(ask),
  }),
  quote: quoteCheck,
});

export const match = characterAction({
  key: 'match',
  label: 'Match against another',
  group: 'Checks',
  verbs: ['match', 'contest'],
  command: rollBattleDiceMatch,
  async input(situation, ask) {
    const { character, characterId } = situation;
    const skills = skillsOf(situation).map(({ entry, label }) => ({
      value: `skill ${entry.key}`,
      label,
      key: entry.key,
      skill: true,
    }));
    const attributes = shelved(situation, 'attributes').map(({ value, label }) => ({
      value,
      label,
      key: value,
      skill: false,
    }));
    const ours = ask.oneOf('subject', 'Skill or attribute', [...skills, ...attributes]);
    const others = (await inPlay(situation)).filter((each) => each.character !== character);
    const opponent = ask.oneOf('opponent', 'Opponent', others, { word: 'against', ifNone: 'A match takes two.' });
    const theirs = ask.oneOf('theirs', 'The opponent’s', ours.skill ? skills : attributes, {
      word: 'using',
      needsWord: true,
      default: ours.value,
    });
    const terms = ours.skill
      ? { skill: ours.key, opponentSkill: theirs.key }
      : { attribute: ours.key, opponentAttribute: theirs.key, tier: askTier(ask, 'EASY') };
    return { characterId, opponentId: opponent.value, ...terms };
  },
});
