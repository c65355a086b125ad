import type { BamfAutomationInput, BamfAutomationPartInput, BamfResistance } from 'bamf-sdk';
import { choice, choices, flag, group, int, list, picks, type ShapesOf, text, words } from '../../../parts/shape';
import { amount, maybeAmount } from './amount';
import type { Offers } from './figures';
import { STATUSES, stepShapes } from './steps';

const needed = true;
const optional = true;
const rare = true;

const RESISTANCES: Record<BamfResistance, string> = {
  CHECK: 'Each target checks a score',
  CHECK_OF_BEST_ABILITY: 'Each target checks their best ability',
  CONTEST: 'The user’s Power against a score',
  CONTEST_WITH_MAKER: 'Against whoever summoned the target',
  TO_HIT: 'The user checks a score',
  CHANCE: 'A plain chance',
};

const partShapes = (offers: Offers) =>
  ({
    reaches: choice('It reaches', {
      TARGETS: 'Its targets',
      TARGETS_OR_USER: 'Its targets, or else its user',
      USER: 'Its user',
    }),
    roll: group(
      'It takes a roll',
      {
        kind: choice('Roll', RESISTANCES),
        score: choice('Score', offers.scores, { none: 'The usual one' }),
        percent: int('Percent', { when: ({ kind }) => kind === 'CHANCE' }),
        halves: flag('If it fails, half the damage'),
        waivedBy: text('An option that spares the roll', { rare }),
      },
      { optional },
    ),
    steps: list('What happens, in order', 'step', stepShapes(offers), { initial: [{}] }),
    only: choices('Only those who are all of these', ['ALLY', 'FOE', 'LIVING', 'UNDEAD', 'CORPSE'], { rare }),
    hazard: choice('Those are spared who are immune to', ['POISON', 'GAS', 'AGING'], {
      rare,
      none: 'Nobody is immune',
    }),
    with: words('Only with these options', { rare }),
    without: words('Never with these options', { rare }),
  }) satisfies ShapesOf<BamfAutomationPartInput>;

const OPTION = {
  name: text('Option', { needed }),
  description: text('What it does'),
  columns: int('Columns dearer', { initial: 1, help: 'Below 0, it saves.' }),
  most: int('Times it can be taken', { initial: 1 }),
  rule: choice(
    'Range or area',
    {
      BY_TOUCH: 'By touch only',
      DOUBLES_RANGE: 'Twice the range',
      RANGE_OF_RATING: 'As many feet as the rating',
      SHAPES_AREA: 'Spares those not named',
    },
    { rare, none: 'Stay as they are' },
  ),
  needs: words('Only with these options', { rare }),
  excludes: words('Never with these options', { rare }),
};

export const automationShapes = (offers: Offers) =>
  ({
    parts: list('Parts', 'part', partShapes(offers), {
      initial: [{}],
      help: 'Each says who is reached, what resists, and what befalls them.',
    }),
    area: group(
      'It strikes an area',
      {
        shape: choice('Shape', { CIRCLE: 'Circle', CONE: 'Cone', LINE: 'Line', AROUND_USER: 'Around its user' }),
        feet: amount('Size, in feet'),
      },
      { optional },
    ),
    options: list('Options that scale it', 'option', OPTION),
    targets: group(
      'It has other than one target',
      { least: maybeAmount('At least'), most: maybeAmount('At most', 'any number'), others: flag('Never its user') },
      { optional, rare },
    ),
    detail: group(
      'A use must name something',
      {
        names: text('What it names', { needed, help: 'Such as “the vessel”.' }),
        most: int('Bound for good to the first so many'),
      },
      { optional, rare },
    ),
    always: picks('What a latent ability always gives', STATUSES, { rare }),
    needs: choice('Its user must be', STATUSES, { rare, none: 'Anything' }),
    alone: flag('Not again while its effect lasts', { rare }),
    overdraws: flag('It may take TAL below 0', { rare }),
  }) satisfies ShapesOf<BamfAutomationInput>;
