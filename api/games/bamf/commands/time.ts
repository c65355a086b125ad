import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { amount, id, listOf, nested, plain } from '../../../kernel/graphql/declare/kinds';
import { enumOf } from '../../../kernel/graphql/declare/output';
import { type EnteredRollInput, EnteredRolls, InCampaignInput } from '../../../kernel/graphql/types/inputs';
import { CampaignPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../kernel/identity/permission';
import { type Target, theCampaign } from '../../../kernel/pipeline/load-plan';
import { refuse } from '../../../kernel/rules/refusal';
import { DAY, HOUR, MINUTE } from '../../../kernel/rules/time/units';
import { bamf } from '../rules/system';
import { type Pastime, spendTime } from '../rules/time/passing';
import type { Activity } from '../rules/time/recovery';

const BamfActivity = enumOf<Activity>(
  'BamfActivity',
  'How a character spends time. Every hour without spending TAL brings some back.',
  {
    STRENUOUS: 'No surface hit points come back.',
    ACTIVE: 'Ordinary life: 2 surface hit points an hour, and deep ones by the day.',
    RESTING: 'Deep wounds heal twice as fast, if the whole day is so spent.',
    ASLEEP: 'Twice the TAL. Nothing is kept up, and the day’s healing goes by the waking hours.',
    UNDER_CARE: 'Deep wounds heal three times as fast, if the whole day is so spent.',
  },
);

const activity = plain(BamfActivity);

@Input('How one character spends the time; what is left out is as for everyone.')
class BamfPastimeInput {
  @Required(id, 'The character.') characterId!: string;
  @Optional(activity, 'What they do.') activity?: Activity | null;
  @Optional(amount(0), 'How many they eat.') meals?: number | null;
  @Optional(amount(0), 'How many they eat.') snacks?: number | null;
}

@Input('A span of game time.')
class SpanInput extends InCampaignInput {
  @Optional(amount(0), 'Days; the four units add up.') days?: number | null;
  @Optional(amount(0), 'Hours.') hours?: number | null;
  @Optional(amount(0), 'Minutes.') minutes?: number | null;
  @Optional(amount(0), 'Seconds.') seconds?: number | null;
  @Optional(activity, 'What everyone does; ACTIVE unless given.') activity?: Activity | null;
  @Optional(amount(0), 'How many everyone has. Each is eaten as soon as it would bring TAL; the rest are lost.')
  meals?: number | null;
  @Optional(amount(0), 'Likewise.') snacks?: number | null;
  @Optional(listOf(nested(BamfPastimeInput)), 'Those who spend it otherwise.') characters?: BamfPastimeInput[] | null;
  @EnteredRolls('Dice for the slow activations that complete meanwhile.') rolls?: EnteredRollInput[] | null;
}

const targetsOf = ({ characters }: SpanInput): Target[] =>
  characters?.map(({ characterId }, index) => ({
    kind: 'character',
    id: characterId,
    field: `characters.${index}.characterId`,
  })) ?? [];

const pastimeOf = ({ activity, meals, snacks }: SpanInput | BamfPastimeInput, usual: Pastime): Pastime => ({
  activity: activity ?? usual.activity,
  meals: meals ?? usual.meals,
  snacks: snacks ?? usual.snacks,
});

export const passBamfTime = command({
  name: 'passBamfTime',
  description:
    'Moves the clock for everyone, archived or not: they recover, pay upkeep, wake or die, and effects run out. Those in a running encounter catch up as they leave it.',
  input: SpanInput,
  payload: CampaignPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: (input) => ({ ...theCampaign(input), targets: targetsOf(input) }),
  run(context, input) {
    const seconds =
      (input.days ?? 0) * DAY + (input.hours ?? 0) * HOUR + (input.minutes ?? 0) * MINUTE + (input.seconds ?? 0);
    if (seconds === 0) refuse('BAD_USER_INPUT', null, 'Say how many days, hours, minutes or seconds pass.');
    const usual = pastimeOf(input, { activity: 'ACTIVE', meals: 0, snacks: 0 });
    const own = (input.characters ?? []).map((each, index) => ({
      ...pastimeOf(each, usual),
      character: context.find('character', each.characterId, `characters.${index}.characterId`),
    }));
    spendTime(context.scene, seconds, usual, own);
  },
});
