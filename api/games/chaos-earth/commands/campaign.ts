import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { amount, flag, listOf, name, nested, plain, whole } from '../../../kernel/graphql/declare/kinds';
import { CampaignInput, InCampaignInput } from '../../../kernel/graphql/types/inputs';
import { CampaignPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../kernel/identity/permission';
import { theCampaign } from '../../../kernel/pipeline/load-plan';
import { LIMITS } from '../../../kernel/rules/limits';
import { DAY } from '../../../kernel/rules/time/units';
import type { WeaponKind } from '../rules/catalog';
import { letTimePass } from '../rules/character/recovery';
import { type Configuration, configureCampaign } from '../rules/configure';
import { chaosEarth } from '../rules/system';
import { ChaosEarthWeaponKind } from '../types/enums';
import { ChaosEarthFiguresInput, ChaosEarthSwitchesInput } from '../types/figures';
import { bonus, ChaosEarthModifierInput, FEW } from '../types/inputs';

const PRICE = 'What it takes of a new character’s `startingCredits`.';

@Input('Adds an entry to a catalog, or changes the given fields of the one that has this name.')
class EntryChange {
  @Required(name, 'Its name, or the key of one that exists.') name!: string;
  @Optional(flag, 'Removes it instead. Characters keep what they have.') remove?: boolean | null;
}

@Input('A skill to add or correct.')
class ChaosEarthSkillDefinitionInput extends EntryChange {
  @Optional(whole(0, 1000), 'The percentage at level 1; 30 for a new one.') base?: number | null;
  @Optional(whole(0, 100), 'What each further level adds; 5 for a new one.') perLevel?: number | null;
  @Optional(listOf(name, FEW), 'The affinities that bear on it.') tags?: string[] | null;
  @Optional(flag, 'Seen so often that anyone has 2%.') commonplace?: boolean | null;
}

@Input('A weapon proficiency to add or correct.')
class ChaosEarthProficiencyInput extends EntryChange {
  @Optional(listOf(bonus, { most: 100 }), 'From level 1 on; the last holds above. Empty: a third of the level.')
  bonusByLevel?: number[] | null;
  @Optional(listOf(name, FEW), 'Skills and proficiencies that, with an affinity, stand in for it.')
  related?: string[] | null;
}

@Input('A weapon to add or correct. A new one is like the default pistol in all that is left out.')
class ChaosEarthWeaponDefinitionInput extends EntryChange {
  @Optional(plain(ChaosEarthWeaponKind), 'How it is used.') kind?: WeaponKind | null;
  @Optional(name, 'Its WP; needed for a new one.') proficiency?: string | null;
  @Optional(listOf(name, FEW), 'The affinities that bear on it; none for a new one.') tags?: string[] | null;
  @Optional(whole(1, LIMITS.dicePerRoll), 'How many dice of damage.') diceCount?: number | null;
  @Optional(whole(2, 100), 'The sides of each.') sides?: number | null;
  @Optional(bonus, 'Added to them.') damageBonus?: number | null;
  @Optional(flag, 'Whether its damage is MD.') megaDamage?: boolean | null;
  @Optional(flag, 'Whether a defender can roll with it.') blunt?: boolean | null;
  @Optional(amount(0), PRICE) price?: number | null;
  @Optional(amount(1), 'Shots to a load.') magazine?: number | null;
  @Optional(flag, 'Whether it fires bursts.') bursts?: boolean | null;
  @Optional(listOf(nested(ChaosEarthModifierInput), FEW), 'Sights and the like, with what each adds to a shot.')
  features?: ChaosEarthModifierInput[] | null;
}

@Input('A part of an armor that has points of its own.')
class ChaosEarthArmorLocationInput {
  @Required(name, 'What a called shot names.') name!: string;
  @Required(amount(0), 'When it is whole.') points!: number;
}

@Input('An armor to add or correct. Armor that is worn stays as it is.')
class ChaosEarthArmorInput extends EntryChange {
  @Optional(flag, 'Whether its points are MDC; false for a new one.') megaDamage?: boolean | null;
  @Optional(amount(0), 'Of the main body; 50 for a new one.') points?: number | null;
  @Optional(amount(0), `${PRICE} 1,000 for a new one.`) price?: number | null;
  @Optional(listOf(nested(ChaosEarthArmorLocationInput), FEW), 'In place of those that it had.')
  locations?: ChaosEarthArmorLocationInput[] | null;
}

@Input('A use of gems to add or correct.')
class ChaosEarthGemSpendInput extends EntryChange {
  @Optional(amount(1), 'In gems; 1 for a new one.') cost?: number | null;
  @Optional(name, 'The element that it unlocks; null clears it.') element?: string | null;
}

@Input('Changes to a campaign’s data.')
class ConfigurationInput extends CampaignInput {
  @Optional(nested(ChaosEarthFiguresInput), 'Numbers.') figures?: Configuration['figures'];
  @Optional(nested(ChaosEarthSwitchesInput), 'Rulings.') switches?: Configuration['switches'];
  @Optional(name, 'The hour by which a player is on time.') startTime?: string | null;
  @Optional(
    listOf(whole(1, 1_000_000_000), { most: 99 }),
    'The experience that level 2 needs, then level 3, and so on.',
  )
  experienceTable?: number[] | null;
  @Optional(listOf(nested(ChaosEarthSkillDefinitionInput)), 'Changes to the skills.') skills?:
    ChaosEarthSkillDefinitionInput[] | null;
  @Optional(listOf(nested(ChaosEarthProficiencyInput)), 'Changes to the WPs.')
  proficiencies?: ChaosEarthProficiencyInput[] | null;
  @Optional(listOf(nested(ChaosEarthWeaponDefinitionInput)), 'Changes to the weapons.')
  weapons?: ChaosEarthWeaponDefinitionInput[] | null;
  @Optional(listOf(nested(ChaosEarthArmorInput)), 'Changes to the armor.') armor?: ChaosEarthArmorInput[] | null;
  @Optional(listOf(nested(ChaosEarthGemSpendInput)), 'Changes to what gems buy.')
  gemSpends?: ChaosEarthGemSpendInput[] | null;
}

export const configureChaosEarthCampaign = command({
  name: 'configureChaosEarthCampaign',
  description:
    'Corrects the numbers, rulings and catalogs of a Chaos Earth campaign. A corrected skill or weapon changes on every sheet.',
  input: ConfigurationInput,
  payload: CampaignPayload,
  system: chaosEarth,
  allow: GAME_MASTERS,
  loads: theCampaign,
  run: ({ scene }, input) => configureCampaign(scene, input),
});

const span = whole(0, 100_000);

@Input('A span of game time: the sum of what is given.')
class TimeInput extends InCampaignInput {
  @Optional(span, 'Of 7 days.') weeks?: number | null;
  @Optional(span, 'Each heals hit points and SDC.') days?: number | null;
  @Optional(span, 'Of 60 minutes.') hours?: number | null;
  @Optional(span, 'Of 60 seconds.') minutes?: number | null;
  @Optional(span, 'The least that the clock counts.') seconds?: number | null;
}

export const passChaosEarthTime = command({
  name: 'passChaosEarthTime',
  description: 'Moves the campaign’s clock. The wounded recover, archived ones too; those in a fight do as it ends.',
  input: TimeInput,
  payload: CampaignPayload,
  system: chaosEarth,
  allow: GAME_MASTERS,
  loads: theCampaign,
  run({ scene }, { weeks, days, hours, minutes, seconds }) {
    const wholeDays = (weeks ?? 0) * 7 + (days ?? 0);
    letTimePass(scene, wholeDays * DAY + ((hours ?? 0) * 60 + (minutes ?? 0)) * 60 + (seconds ?? 0));
  },
});
