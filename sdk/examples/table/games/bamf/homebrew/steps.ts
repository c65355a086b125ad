import type { BamfAutomationStateInput, BamfAutomationStepInput, BamfEffectStatus, BamfFigure } from 'bamf-sdk';
import {
  choice,
  choices,
  type Draft,
  flag,
  group,
  int,
  list,
  picks,
  type Shapes,
  type ShapesOf,
  text,
} from '../../../parts/shape';
import { amount, maybeAmount } from './amount';
import type { Offers } from './figures';

const needed = true;
const optional = true;
const rare = true;

// prettier-ignore
export const STATUSES: BamfEffectStatus[] = [
  'AGELESS', 'CASTS_THROUGH_IMAGE', 'CONTROLLED', 'DOUBLE', 'DRY_HEAD', 'HELPLESS', 'IMMUNE_TO_POISON', 'INVISIBLE',
  'OUT_OF_BODY', 'OVERLOOKED_BY_SPIRITS', 'OVERLOOKED_BY_UNDEAD', 'OWN_AIR', 'POISONED', 'PROJECTS_IMAGE', 'RAISED',
  'REGENERATES', 'REJUVENATES', 'SEES_INVISIBLE', 'SEES_SPIRITS', 'SHAPESHIFTED', 'SILENT', 'SLIPS_AWAY', 'SUMMONED',
];

const FIGURES: Record<BamfFigure, string> = {
  SOAK: 'Soak',
  EVASION: 'Evasion',
  COMBAT_SPEED: 'Combat speed',
  MELEE_SKILL: 'Skill in melee',
  MISSILE_SKILL: 'Skill with missiles',
  ROLL_PENALTY: 'Every roll (below 0 helps)',
  SCORE: 'A score',
  PERCENT_OFF_SCORE: 'A percentage off a score',
  FEET_PER_SEGMENT: 'Feet moved in a segment',
  FLYING_SPEED: 'Flying speed, in mph',
  AGE: 'Age, in years',
  CLEAN_AIR_RADIUS: 'Clean air, in feet',
  LIFT_POUNDS: 'Telekinesis, in pounds',
  LIFT_OUNCES: 'Telekinesis, in ounces',
  LIFT_RANGE: 'Range of telekinesis, in feet',
};

const DAMAGE = {
  dice: maybeAmount('So many d10'),
  plus: maybeAmount('Plus'),
  wounds: choice(
    'It wounds',
    { SURFACE: 'Only the surface', DEEP: 'Deep', STUN: 'As a stun' },
    { none: 'Surface, then deep' },
  ),
  ignoresArmor: flag('It passes armor and barriers'),
};
const HEALING = {
  surfaceDice: maybeAmount('So many d10 of surface'),
  surface: maybeAmount('Surface'),
  deep: maybeAmount('Deep'),
};
const SCREEN = {
  soak: amount('Its soak'),
  blocks: maybeAmount('Blocks up to, on a d100'),
  soaks: maybeAmount('Soaks up to', '100'),
  degrees: maybeAmount('Degrees that it covers', '360'),
  meleeOnly: flag('Only against melee'),
  interposes: flag('It also meets the first target’s attacks'),
};

const stateShapes = ({ scores }: Offers) =>
  ({
    name: text('Called', { help: 'One on a target needs a name.' }),
    statuses: picks('It makes them', STATUSES),
    modifiers: list('It changes', 'figure', {
      figure: choice('Figure', FIGURES),
      score: choice('Score', scores, { none: 'Choose one', when: ({ figure }) => String(figure).endsWith('SCORE') }),
      amount: amount('By'),
    }),
    seconds: maybeAmount('Its own time, in seconds', 'the ability’s duration. At 0 it lasts until ended'),
    dice: int('Its time is multiplied by so many d10', { rare, initial: 0 }),
    endsOn: choices(
      'It ends early on',
      { ATTACK: 'An attack', FALL: 'A fall', MOVE: 'A move', WOUND: 'A wound', USE: 'Being used' },
      { rare },
    ),
    repeats: group(
      'It strikes again and again',
      {
        every: int('Every so many seconds', { needed }),
        shakenOffBy: choice('Shaken off by a check of', scores, { none: 'Nothing' }),
        aimed: flag('Its user aims it each time'),
        damage: group('It hurts', DAMAGE, { optional }),
        healing: group('It heals', HEALING, { optional }),
      },
      { optional, rare },
    ),
    screen: group('It is a wall or a shield', SCREEN, { optional, rare }),
    becomes: group(
      'It then becomes another',
      { name: text('Called'), seconds: maybeAmount('For so many seconds', 'for good') },
      { optional, rare },
    ),
    placed: flag('It stays where it is aimed', { rare }),
    separate: flag('It stands beside an earlier one', { rare }),
  }) satisfies ShapesOf<BamfAutomationStateInput>;

/** A step is of one kind, so once one is ticked the others are put away. */
const kind = (key: keyof BamfAutomationStepInput, label: string, shapes: Shapes) =>
  group(label, shapes, { optional, when: (step: Draft) => step[key] !== null || !Object.values(step).some(Boolean) });

export const stepShapes = (offers: Offers) =>
  ({
    damage: kind('damage', 'It hurts', DAMAGE),
    healing: kind('healing', 'It heals', HEALING),
    state: kind('state', 'It leaves an effect', stateShapes(offers)),
    end: kind('end', 'It ends effects', { status: choice('Those that make them', STATUSES) }),
    move: kind('move', 'It moves them', {
      way: choice('How', ['PUSH', 'TELEPORT', 'BANISH']),
      feet: maybeAmount('Feet of a push'),
    }),
    summons: kind('summons', 'It summons', {
      monster: choice('Monster', offers.monsters, { none: 'A double, or as the game master says' }),
      double: flag('A double of its user'),
      count: maybeAmount('How many', 'one'),
    }),
    giveTal: kind('giveTal', 'It hands over TAL', { most: amount('At most') }),
    goods: kind('goods', 'It makes a piece of gear', { name: text('Called', { needed }) }),
    question: kind('question', 'It asks the game master', {
      text: text('Question', { needed, long: true }),
      waits: flag('Later steps wait for a yes'),
      figures: list(
        'Figures that go with it',
        'figure',
        { name: text('Figure', { needed }), unit: text('Unit', { needed }), amount: amount('How much') },
        { rare },
      ),
    }),
  }) satisfies ShapesOf<BamfAutomationStepInput>;
