import { type AsCharacter, characterAction } from '../../../kernel/graphql/declare/action';
import { type Ask, askSecret, capitalized, constants, keyed } from '../../../kernel/graphql/declare/questions';
import { oddsIn } from '../../../kernel/pipeline/odds';
import type { CampaignView } from '../../../kernel/reading/campaign-view';
import type { Modifier } from '../../../kernel/rules/dice/explained-roll';
import { checkOdds } from '../../../kernel/rules/dice/odds';
import { LIMITS } from '../../../kernel/rules/limits';
import type { Named } from '../../../kernel/rules/text/names';
import { percent } from '../../../kernel/rules/text/wording';
import {
  checkChaosEarthLuck,
  checkChaosEarthPerception,
  checkChaosEarthSkill,
  setChaosEarthWatch,
} from '../commands/skills';
import { skillsOf } from '../rules/character/sheet';
import { checkSkill } from '../rules/skills/check';
import { rollPerception } from '../rules/skills/perception';
import { chaosEarth } from '../rules/system';
import type { ChaosCharacter, ChaosEarth, ChaosScene } from '../rules/types';
import { FEW } from '../types/inputs';
import { askGem } from './fighting';

const group = 'Checks';

async function chanceOf(
  { characterId }: AsCharacter<ChaosEarth>,
  view: CampaignView,
  rule: (scene: ChaosScene, character: ChaosCharacter) => boolean,
): Promise<string | null> {
  const odds = await oddsIn(view, chaosEarth, [characterId], ({ scene: known }, { id }) =>
    checkOdds<ChaosEarth>({
      records: known.copier(),
      sight: known.sight,
      readings: { CHECK: 'RESULT', PERCEPTION: 'RESULT' },
      play: (scene) => rule(scene, scene.get('character', id)),
    }),
  );
  return odds && percent(odds.success);
}

/** One by one, since an affinity eases each penalty by itself. Only a game master gives a bonus. */
function askModifiers({ scene }: AsCharacter<ChaosEarth>, ask: Ask): Modifier[] {
  const range = { min: -100, max: scene.sight.gameMaster ? 100 : 0, default: 0 };
  const modifiers: Modifier[] = [];
  while (modifiers.length < FEW.most) {
    const amount =
      modifiers.length === 0
        ? ask.number('modifier', 'Modifier (a penalty is below 0)', range)
        : ask.number(`modifier-${modifiers.length + 1}`, 'Another modifier', range);
    if (amount === 0) break;
    modifiers.push({ name: 'circumstances', amount });
  }
  return modifiers;
}

function askSkillModifiers(situation: AsCharacter<ChaosEarth>, ask: Ask) {
  const modifiers = askModifiers(situation, ask);
  const irreducible =
    modifiers.some(({ amount }) => amount < 0) && ask.flag('irreducible', 'Never halved', ['irreducible']);
  return modifiers.map((modifier) => ({ ...modifier, irreducible }));
}

function askAffinities({ character }: AsCharacter<ChaosEarth>, ask: Ask): string[] {
  const own = character.sheet.affinities.map(({ key }) => ({ value: key, label: capitalized(key) }));
  return ask
    .someOf('affinities', 'Affinities that help', own, { word: 'with', default: [], most: FEW.most })
    .map(({ value }) => value);
}

export const rollSkill = characterAction({
  key: 'check-skill',
  label: 'Try a skill',
  group,
  verbs: ['roll', 'check', 'test', 'try'],
  command: checkChaosEarthSkill,
  input(situation, ask) {
    const { scene, character, characterId } = situation;
    const known = skillsOf(character.sheet, scene.campaign.settings);
    const missing = scene.campaign.settings.skills.filter(({ key }) => !known.some((own) => own.key === key));
    return {
      characterId,
      skill: ask.oneOf('skill', 'Skill', keyed<Named>([...known, ...missing])).value,
      modifiers: askSkillModifiers(situation, ask),
      timeToCheck: scene.sight.gameMaster && ask.flag('carefully', 'Carefully', ['with time to check']),
      rerollWithGem: askGem(ask),
      secret: askSecret(ask),
    };
  },
  quote: (situation, input, view) =>
    chanceOf(situation, view, (scene, character) => checkSkill(scene, character, input)),
});

const DIFFICULTIES = constants(['EASY', 'MODERATE', 'HARD', 'VERY_HARD']);

export const perception = characterAction({
  key: 'check-perception',
  label: 'Roll perception',
  group,
  verbs: ['roll perception', 'perception', 'notice'],
  command: checkChaosEarthPerception,
  input: (situation, ask) => ({
    characterId: situation.characterId,
    difficulty: ask.oneOf('difficulty', 'Difficulty', DIFFICULTIES, { default: 'MODERATE' }).value,
    modifiers: askModifiers(situation, ask),
    tags: askAffinities(situation, ask),
    skillIrrelevant: ask.flag('unskilled', 'Without the skill'),
    secret: !ask.flag('open', 'Openly'),
  }),
  quote: (situation, input, view) =>
    chanceOf(situation, view, (scene, character) => rollPerception(scene, character, input)),
});

export const luck = characterAction({
  key: 'check-luck',
  label: 'Roll luck',
  group,
  verbs: ['roll luck', 'luck'],
  command: checkChaosEarthLuck,
  input: ({ characterId }, ask) => ({
    characterId,
    oneIn: ask.number('odds', 'One chance in', { min: 2, max: LIMITS.dieSides, default: 10, stated: true }),
    reason: ask.text('reason', 'What may happen', { word: 'for', default: '' }) || null,
    secret: askSecret(ask),
  }),
});

const NO_SKILL = { value: '', label: 'No skill' };

export const keepWatch = characterAction({
  key: 'keep-watch',
  label: 'Keep watch',
  group,
  verbs: ['keep watch', 'watch'],
  command: setChaosEarthWatch,
  input({ scene, character, characterId }, ask) {
    const skills = [NO_SKILL, ...keyed(skillsOf(character.sheet, scene.campaign.settings))];
    return {
      characterId,
      skill: ask.oneOf('skill', 'Skill', skills, { word: 'with', default: NO_SKILL.value }).value || null,
      paranoia: ask.number('paranoia', 'Paranoia', { word: 'paranoia', min: 0, max: 2, default: 0 }),
    };
  },
});

export const endWatch = characterAction({
  key: 'end-watch',
  label: 'End the watch',
  group,
  verbs: ['end watch', 'stop watching'],
  command: setChaosEarthWatch,
  offered: ({ character }) => character.sheet.watch !== null,
  input: ({ characterId }) => ({ characterId, remove: true }),
});
