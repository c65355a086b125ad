import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, line, listOf, name, nested, plain } from '../../../../kernel/graphql/declare/kinds';
import { CampaignInput } from '../../../../kernel/graphql/types/inputs';
import { CampaignPayload } from '../../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../../kernel/identity/permission';
import { theCampaign } from '../../../../kernel/pipeline/load-plan';
import type { Changes } from '../../rules/creation/changes';
import { configureCampaign } from '../../rules/creation/configure';
import type { CreationRules, HouseRules, ScoreMethod, Settings, SkillMethod, Style } from '../../rules/settings';
import { bamf } from '../../rules/system';
import { BamfPowerLevel, BamfScoreMethod, BamfSkillMethod, BamfStyle } from '../../types/creation/enums';
import { BamfHouseRulesInput } from '../../types/creation/house-rules';
import { rating } from '../../types/creation/inputs';
import { MEANINGS } from '../../types/creation/settings';

@Input('A set of four ability scores.')
class BamfAbilitySetInput {
  @Required(name, 'Physical, Mental, Mystical, one that the campaign has, or a new one.') name!: string;
  @Optional(listOf(name, { least: 4, most: 4 }), 'For a new set: its power, manipulation, resistance and appeal.')
  abilities?: string[] | null;
}

/** So that one list of entered rolls, or of scores, can hold all that a character has. */
const MOST_ABILITY_SETS = 25;

@Input('Changes to how players may make their characters. What is left out stays, and null goes back to the default.')
class BamfCreationRulesInput implements Changes<CreationRules> {
  @Optional(listOf(plain(BamfScoreMethod), { least: 1 }), 'The ways in which players may get ability scores.')
  scoreMethods?: ScoreMethod[] | null;
  @Optional(listOf(rating), 'One number for each ability score, in the place of the book’s twelve.')
  scoreArray?: number[] | null;
  @Optional(listOf(plain(BamfSkillMethod), { least: 1 }), MEANINGS.skillMethods)
  skillMethods?: SkillMethod[] | null;
  @Optional(amount(0), MEANINGS.skillPoints) skillPoints?: number | null;
  @Optional(amount(0), MEANINGS.gearPoints) gearPoints?: number | null;
  @Optional(flag, MEANINGS.professions) professions?: boolean | null;
  @Optional(amount(0), MEANINGS.majorAbilities) majorAbilities?: number | null;
  @Optional(amount(0), MEANINGS.minorAbilities) minorAbilities?: number | null;
}

@Input('Changes to the settings of a Bamf campaign.')
class ConfigurationInput extends CampaignInput {
  @Optional(plain(BamfStyle), MEANINGS.style) style?: Style | null;
  @Optional(line, MEANINGS.setting) setting?: string | null;
  @Optional(line, MEANINGS.introduction) introduction?: string | null;
  @Optional(
    listOf(nested(BamfAbilitySetInput), { least: 1, most: MOST_ABILITY_SETS }),
    'All the sets in play from now on. Sheets keep the scores that they have.',
  )
  abilitySets?: BamfAbilitySetInput[] | null;
  @Optional(flag, MEANINGS.specialAbilities) specialAbilities?: boolean | null;
  @Optional(plain(BamfPowerLevel), MEANINGS.powerLevel) powerLevel?: Settings['powerLevel'] | null;
  @Optional(nested(BamfCreationRulesInput), 'How players may make their characters.')
  creation?: BamfCreationRulesInput | null;
  @Optional(nested(BamfHouseRulesInput), 'Where tables would differ.') houseRules?: Changes<HouseRules> | null;
}

export const configureBamfCampaign = command({
  name: 'configureBamfCampaign',
  description:
    'Changes the settings of a Bamf campaign, at any time. What is left out stays, and null goes back to the default.',
  input: ConfigurationInput,
  payload: CampaignPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCampaign,
  run({ scene }, input) {
    // The seconds that bystanders have yet to be written for passed under the settings as they are.
    scene.requireLoadedUntil(Infinity);
    configureCampaign(scene, input);
  },
});
