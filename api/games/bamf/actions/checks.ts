import { type AsCharacter, characterAction } from '../../../kernel/graphql/declare/action';
import { type Ask, askSecret, constants, keyed } from '../../../kernel/graphql/declare/questions';
import { oddsIn } from '../../../kernel/pipeline/odds';
import { CampaignView } from '../../../kernel/reading/campaign-view';
import type { Named } from '../../../kernel/rules/text/names';
import { percent } from '../../../kernel/rules/text/wording';
import { checkBamfAbilityScore, checkBamfSkill } from '../commands/checks';
import { catalogOf } from '../rules/catalog/catalog';
import { type CheckQuestion, oddsOfCheck } from '../rules/odds/checks';
import { abilitiesOf } from '../rules/settings';
import { DIFFICULTIES, type Difficulty } from '../rules/skills/difficulty';
import { bamf } from '../rules/system';
import type { Bamf } from '../rules/types';

const GRADES = constants(Object.keys(DIFFICULTIES).filter((key): key is Difficulty => key in DIFFICULTIES));

export const askDifficulty = (ask: Ask): Difficulty =>
  ask.oneOf('difficulty', 'Difficulty', GRADES, { default: 'AVERAGE' }).value;

async function quote(
  { characterId }: AsCharacter<Bamf>,
  asked: CheckQuestion,
  view: CampaignView,
): Promise<string | null> {
  const odds = await oddsIn(view, bamf, [characterId], ({ scene }, character) => oddsOfCheck(scene, character, asked));
  return odds && percent(odds.success);
}

const check = { group: 'Checks', verbs: ['roll', 'check', 'test', 'try'], quote } as const;

export const rollSkill = characterAction({
  key: 'check-skill',
  label: 'Try a skill',
  ...check,
  command: checkBamfSkill,
  input({ scene, character: { sheet }, characterId }, ask) {
    const untrained = catalogOf(scene.campaign.settings, 'skills').filter(
      ({ key }) => !sheet.skills.some((own) => own.key === key),
    );
    const skill = ask.oneOf('skill', 'Skill', keyed<Named>([...sheet.skills, ...untrained])).value;
    return { characterId, skill, difficulty: askDifficulty(ask), secret: askSecret(ask) };
  },
});

export const rollScore = characterAction({
  key: 'check-score',
  label: 'Test an ability score',
  ...check,
  command: checkBamfAbilityScore,
  input({ scene, characterId }, ask) {
    const ability = ask.oneOf('ability', 'Ability score', keyed(abilitiesOf(scene.campaign.settings))).value;
    return { characterId, ability, difficulty: askDifficulty(ask), secret: askSecret(ask) };
  },
});
