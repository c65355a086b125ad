import type { BamfAutomation, SaveBamfHomebrewSpecialAbilityInput, SpecialAbilityDefinition } from 'bamf-sdk';
import { choice, flag, group, int, list, text } from '../../../parts/shape';
import { automationShapes } from './automation';
import type { Figures, Offers } from './figures';

const needed = true;
const optional = true;

const GROWTH = {
  of: choice('Grows with', { NOTHING: 'Nothing', RATING: 'The ability’s rating', POWER: 'Power' }),
  per: int('For every so many points', { initial: 1, when: ({ of }) => of !== 'NOTHING' }),
  round: choice(
    'Rounded',
    { AT_LEAST_ONE: 'Down, but at least once', DOWN: 'Down', OFF: 'To the nearest', UP: 'Up' },
    { when: ({ of }) => of !== 'NOTHING' },
  ),
};

export const abilityShapes = (offers: Offers) =>
  ({
    description: text('Description', { long: true }),
    type: choice('Type', { INSTANTANEOUS: 'Instantaneous', MAINTAINED: 'Maintained', LATENT: 'Latent: always on' }),
    cost: choice('Cost', offers.costs, { help: 'A column of the TAL line. A latent ability costs nothing.' }),
    group: text('Group', { hints: offers.groups }),
    companion: choice('Gained together with', offers.abilities, { none: 'No other' }),
    constant: flag('Skill does not move its cost'),
    rolled: flag('It needs a roll against its rating'),
    zeroPhase: flag('It takes no time in a fight'),
    range: group(
      'It has a range',
      {
        words: text('In words', { hints: ['touch', 'sight'], when: ({ distance }) => !distance }),
        distance: group(
          'As a distance',
          { times: int('Distance', { needed }), unit: choice('In', ['FEET', 'YARDS', 'MILES']), ...GROWTH },
          { optional },
        ),
      },
      { optional },
    ),
    duration: group(
      'It lasts',
      {
        lasting: flag('Until something ends it', { when: ({ seconds }) => !seconds }),
        seconds: group(
          'For a time',
          { times: int('Seconds', { needed }), ...GROWTH },
          { optional, help: 'Of a maintained ability, one increment.' },
        ),
      },
      { optional },
    ),
    sizes: list(
      'Other figures',
      'figure',
      { name: text('Figure', { needed }), times: int('Amount', { needed }), unit: text('Unit', { needed }), ...GROWTH },
      { help: 'Such as a radius in feet. Its steps can use them by name.' },
    ),
    numbers: group(
      'It simply heals, hurts or soaks',
      {
        healsSurface: int('Surface healed'),
        healsDeep: int('Deep healed'),
        damageDice: int('d10 of damage'),
        soak: int('Soak while it lasts'),
      },
      { optional, when: ({ automation }) => !automation },
    ),
    automation: group('It works step by step', automationShapes(offers), {
      optional,
      help: 'Without steps or plain figures, one of the book’s keeps its rules, and a new one asks the game master what happens.',
    }),
  }) satisfies Figures<SaveBamfHomebrewSpecialAbilityInput>;

type Ability = SpecialAbilityDefinition & { automation?: BamfAutomation };

/** Those of one with plain numbers follow from them, and a few of the book's are run without any. */
const hasSteps = ({ numbers, automation }: Ability) =>
  !numbers && automation && automation.parts.length + automation.always.length > 0;

/** A copy is not part of its model's pair. */
export const openedAbility = (ability: Ability, copying: boolean) => ({
  ...ability,
  ...(!hasSteps(ability) && { automation: null }),
  ...(copying && { companion: null }),
  range: ability.range?.distance
    ? { distance: { ...ability.range.distance, unit: ability.range.distance.unit.toUpperCase() } }
    : ability.range,
});
