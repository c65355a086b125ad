import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional } from '../../../kernel/graphql/declare/input';
import { listOf, name, nested, whole } from '../../../kernel/graphql/declare/kinds';
import { CampaignInput, InCampaignInput } from '../../../kernel/graphql/types/inputs';
import { CampaignPayload } from '../../../kernel/graphql/types/payloads';
import { theCampaign } from '../../../kernel/pipeline/load-plan';
import { configureCampaign } from '../rules/campaign/configure';
import type { Figures } from '../rules/campaign/settings';
import { passMinutes } from '../rules/campaign/time';
import { DAY, HOUR, MINUTE, WEEK } from '../rules/scales';
import { BattleDiceFiguresInput } from '../types/campaign';
import * as catalog from '../types/catalog';
import { byGameMaster } from './access';

const entries = <Type extends object>(type: Type) => listOf(nested(type));
const SHELVED = 'To add; each replaces any of the same name.';

@Input('Changes to a Battle Dice campaign.')
class ConfigurationInput extends CampaignInput {
  @Optional(nested(BattleDiceFiguresInput), 'Numbers and tables.') figures?: Partial<Figures> | null;
  @Optional(entries(catalog.BattleDiceAttribute), SHELVED) attributes?: catalog.BattleDiceAttribute[] | null;
  @Optional(entries(catalog.BattleDiceBodyPart), SHELVED) bodyParts?: catalog.BattleDiceBodyPart[] | null;
  @Optional(entries(catalog.BattleDiceSkillDefinition), SHELVED) skills?: catalog.BattleDiceSkillDefinition[] | null;
  @Optional(entries(catalog.BattleDiceSpellDefinition), SHELVED) spells?: catalog.BattleDiceSpellDefinition[] | null;
  @Optional(entries(catalog.BattleDiceGear), SHELVED) gear?: catalog.BattleDiceGear[] | null;
  @Optional(listOf(name), 'Equipment to take out of the catalog.') removeGear?: string[] | null;
  @Optional(listOf(name), 'Spells to take out of the catalog.') removeSpells?: string[] | null;
}

export const configureBattleDiceCampaign = command({
  name: 'configureBattleDiceCampaign',
  description:
    'Changes a campaign’s figures and catalog. Characters keep the gear, spells and skills that they have as they are.',
  input: ConfigurationInput,
  payload: CampaignPayload,
  ...byGameMaster,
  loads: theCampaign,
  run: ({ scene }, input) => configureCampaign(scene, input),
});

const span = whole(0, 10_000);

@Input('A span of game time: the sum of its parts.')
class SpanInput extends InCampaignInput {
  @Optional(span, 'Each recharges cells and shields by 1, and ten reset the tier of fatigue.') minutes?: number | null;
  @Optional(span, 'The wet are dry in one.') hours?: number | null;
  @Optional(span, 'Each heals half of Health.') days?: number | null;
  @Optional(span, 'Each heals 1 Body, renews learning points, and lets unused skills fade.') weeks?: number | null;
}

export const passBattleDiceTime = command({
  name: 'passBattleDiceTime',
  description: 'Lets time pass for every character. Those in a fight catch up when it ends.',
  input: SpanInput,
  payload: CampaignPayload,
  ...byGameMaster,
  loads: theCampaign,
  run: ({ scene }, { minutes, hours, days, weeks }) =>
    passMinutes(scene, (minutes ?? 0) + ((hours ?? 0) * HOUR + (days ?? 0) * DAY + (weeks ?? 0) * WEEK) / MINUTE),
});
