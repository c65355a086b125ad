import { MINUTE } from '../../../../kernel/rules/time/units';
import {
  type AmountOutline,
  automationFrom,
  type AutomationOutline,
  type PartOutline,
  type StateOutline,
  type StepOutline,
} from '../automation/outline';
import type { Automation } from '../automation/tree';
import type { Figure, Status } from '../effects/workings';
import { MEDIUM_SHIELD, SMALL_SHIELD } from './shields';

// What each ability of Appendix C does. Their ranges, durations and sizes are in `special-abilities.ts`, and Cure Wounds is all in its `numbers`.

/** No scaling can go further than the TAL line is long. */
const FREELY = 31;

const onUser = (...steps: StepOutline[]): PartOutline => ({ reaches: 'USER', steps });
const onTargets = (...steps: StepOutline[]): PartOutline => ({ reaches: 'TARGETS', steps });
const own = (...steps: StepOutline[]): AutomationOutline => ({ parts: [onUser(...steps)] });

const state = (given: StateOutline = {}): StepOutline => ({ state: given });
const status = (...statuses: Status[]) => state({ statuses });
const changing = (figure: Figure, amount: AmountOutline): StateOutline => ({ modifiers: [{ figure, amount }] });

const figure = (name: string, amount: AmountOutline, unit: string) => ({ name, amount, unit });
const ask = (text: string, ...figures: ReturnType<typeof figure>[]): StepOutline => ({ question: { text, figures } });
const waitFor = (text: string): StepOutline => ({ question: { text, waits: true } });
const scaled = (fixed: number, option: string, add: number) => ({ fixed, scaling: [{ option, add }] });

/** It stays on the sheet for its time, and the game master says what comes of it. */
const ruled = (text: string, ...figures: ReturnType<typeof figure>[]) => own(state(), ask(text, ...figures));
const placed = (text: string, ...figures: ReturnType<typeof figure>[]) =>
  own(state({ placed: true }), ask(text, ...figures));
const ANYONE = { least: 0 };
const aroundUser = (radius: string) => ({ shape: 'AROUND_USER', feet: { size: radius, times: 2 } }) as const;

const linking = (name: string, text: string): AutomationOutline => ({
  targets: { most: 1 },
  parts: [onUser(state({ separate: true }), ask(text)), onTargets(state({ name }))],
});

const flyingVessel: AutomationOutline = {
  targets: ANYONE,
  parts: [
    onUser(state(changing('FLYING_SPEED', 'speed'))),
    onTargets(state({ name: 'Aboard a flying vessel', ...changing('FLYING_SPEED', 'speed') })),
  ],
};

const aiding = (skill: Figure) =>
  own(state({ ...changing(skill, { size: 'tal', times: 5, most: 'rating' }), endsOn: ['USE'] }));

const lifting = (weight: Figure) =>
  own(
    state({
      modifiers: [
        { figure: weight, amount: 'weight' },
        { figure: 'LIFT_RANGE', amount: 'range' },
      ],
    }),
  );

const abjuring: AutomationOutline = {
  targets: { least: 0, others: true },
  parts: [
    {
      reaches: 'TARGETS_OR_USER',
      steps: [waitFor('Is the target sent home or, without one, what is warded?'), { move: { way: 'BANISH' } }],
    },
  ],
};

const shifting = own(
  { end: { status: 'SHAPESHIFTED' } },
  state({ statuses: ['SHAPESHIFTED'], endsOn: ['FALL'] }),
  { healing: { surfaceDice: 1 } },
  ask('What can this animal do, and can it speak?'),
);

const returning = (from: Status): AutomationOutline => ({
  needs: from,
  overdraws: true,
  ...own({ end: { status: from } }),
});

const HARMFUL_ENERGY: AutomationOutline = {
  targets: { most: scaled(1, 'extra-target', 1), others: true },
  area: { shape: 'CIRCLE', feet: scaled(0, 'sphere', 5) },
  // prettier-ignore
  options: [
    { name: 'More damage', description: 'Another 1d10.', most: FREELY },
    { name: 'Double range', description: 'Twice as far.', most: FREELY, rule: 'DOUBLES_RANGE' },
    { name: 'Automatic hit', description: 'No Control roll, against a single target.', excludes: ['sphere', 'extra-target'] },
    { name: 'Extra target', description: 'One more target.', most: FREELY },
    { name: 'Sphere', description: 'Five feet more of a sphere’s diameter. Without positions, name everyone in it as a target.', most: FREELY },
    { name: 'Touch', description: 'No range at all.', columns: -2, rule: 'BY_TOUCH', excludes: ['double-range'] },
    { name: 'Shaped', description: 'On a Control roll, a sphere takes in only those who are named. On a failure it is half as wide.', columns: 0, rule: 'SHAPES_AREA', needs: ['sphere'] },
  ],
  parts: [
    {
      roll: { kind: 'TO_HIT', score: 'control', waivedBy: 'automatic-hit' },
      steps: [{ damage: { dice: scaled(1, 'more-damage', 1) } }],
    },
  ],
};

const BARRIER = {
  name: 'Barrier',
  screen: {
    soak: {
      size: 'soak',
      scaling: [
        { option: 'armor', multiply: 2 },
        { option: 'more-soak', add: 10 },
      ],
    },
    soaks: scaled(100, 'less-reliable', -25),
    degrees: {
      fixed: 60,
      scaling: [
        { option: 'wider-arc', add: 60 },
        { option: 'armor', add: 300 },
      ],
    },
  },
};
const NAMED = { scaling: ['on-another', 'interposing'].map((option) => ({ option, add: 1 })) };
const FIXED_TIME = { size: 'rating', times: MINUTE };
const PLATFORM_LOAD = figure('load', { size: 'rating', times: 10 }, 'pounds');
const WALL_WIDTH = figure('width', { fixed: 3, scaling: [{ option: 'double-width', multiply: 2 }] }, 'feet');

const HELPFUL_ENERGY: AutomationOutline = {
  targets: { least: NAMED, most: NAMED },
  // prettier-ignore
  options: [
    { name: 'Wider arc', description: 'Another 60 degrees; all round, it covers the back too.', most: 5 },
    { name: 'Interposing', description: 'Keeps itself between the user and the target, from any side.', rule: 'RANGE_OF_RATING', excludes: ['on-another', 'horizontal', 'fixed'] },
    { name: 'On another', description: 'Shields the target instead.' },
    { name: 'At range', description: 'As many feet away as the rating.', rule: 'RANGE_OF_RATING' },
    { name: 'Horizontal', description: 'A platform that bears ten pounds for each point of the rating, and shields nobody.' },
    { name: 'Fixed', description: 'Stays put, for as many minutes as the rating. One who moves leaves it behind.' },
    { name: 'Double width', description: 'A straight wall twice as wide.', most: FREELY },
    { name: 'More soak', description: 'Soaks 10 more.', most: FREELY },
    { name: 'Armor', description: 'A suit that covers all sides and soaks twice the rating.', columns: 3, excludes: ['less-reliable'] },
    { name: 'Less reliable', description: 'Fails one more time in four.', columns: -1, most: 3 },
  ],
  // prettier-ignore
  parts: [
    { reaches: 'TARGETS_OR_USER', without: ['horizontal', 'fixed', 'interposing'], steps: [state(BARRIER)] },
    { ...onUser(state({ ...BARRIER, screen: { ...BARRIER.screen, interposes: true } })), with: ['interposing'] },
    { reaches: 'TARGETS_OR_USER', with: ['fixed'], without: ['horizontal'], steps: [state({ ...BARRIER, seconds: FIXED_TIME, endsOn: ['MOVE'] })] },
    { ...onUser(state({ name: 'Platform', placed: true, separate: true })), with: ['horizontal'], without: ['fixed'] },
    { ...onUser(state({ name: 'Platform', placed: true, separate: true, seconds: FIXED_TIME })), with: ['horizontal', 'fixed'] },
    { ...onUser(ask('Does the platform bear what is put on it?', PLATFORM_LOAD)), with: ['horizontal'] },
    { ...onUser(ask('Whom else does so wide a wall cover?', WALL_WIDTH)), with: ['double-width'] },
  ],
};

/** The book's three shields are evenly spaced. */
const shieldSize = (what: 'soak' | 'blocks' | 'soaks') =>
  scaled(SMALL_SHIELD[what], 'larger', MEDIUM_SHIELD[what] - SMALL_SHIELD[what]);

// prettier-ignore
const OUTLINES: Record<string, AutomationOutline> = {
  armor: own(state(changing('SOAK', 'soak'))),
  bilocation: own({ summons: { double: true } }),
  'cast-spells-through-projected-image': { needs: 'PROJECTS_IMAGE', ...own(status('CASTS_THROUGH_IMAGE')) },
  'cause-vessel-to-fly': flyingVessel,
  'cause-vessel-to-fly-restricted': { ...flyingVessel, detail: { names: 'the vessel', most: 1 } },
  'change-surroundings-gas': own(state(changing('CLEAN_AIR_RADIUS', 'radius')), ask('What do the air and the weather become?')),
  'change-surroundings-non-gas': ruled('What do the ground and the water seem to be, and who is taken in?'),
  clairaudience: placed('What is heard there?'),
  clairvoyance: placed('What is seen there?'),
  'channel-spirit': linking('Channelling', 'What does the spirit say, and does it try to keep the body?'),
  'command-animal-or-bird': {
    targets: { most: 'creatures', others: true },
    parts: [
      onUser(state({ separate: true })),
      { reaches: 'TARGETS_OR_USER', steps: [waitFor('Are they animals or birds, and do they hear the user?'), state({ name: 'Command', statuses: ['CONTROLLED'] })] },
    ],
  },
  confusion: {
    targets: { most: 1, others: true },
    parts: [{ roll: { kind: 'CHECK_OF_BEST_ABILITY' }, steps: [state({ name: 'Bewilderment' }), ask('How does the target act while confused?')] }],
  },
  'control-undead': {
    targets: { most: 1, others: true },
    parts: [{ only: ['UNDEAD'], roll: { kind: 'CONTEST_WITH_MAKER', score: 'power' }, steps: [state({ name: 'Control', statuses: ['CONTROLLED'] })] }],
  },
  'create-breathable-atmosphere-and-gravity': {
    targets: ANYONE,
    parts: [onUser(status('OWN_AIR'), ask('How heavy is the vessel’s home world?')), onTargets(state({ name: 'Good air', statuses: ['OWN_AIR'] }))],
  },
  'create-holy-water': own({ goods: { name: 'Holy water (quart)' } }),
  'create-undead': {
    targets: { most: 1, others: true },
    parts: [{ only: ['CORPSE'], steps: [state({ name: 'Undeath', seconds: 0, statuses: ['RAISED'] })] }, onUser({ summons: { monster: 'zombie' } })],
  },
  'create-wisps': own({ summons: { monster: 'wisp' } }),
  'detect-bamf-sphere-activity': own(ask('Has the sphere been used in range: in which direction, and about how far off?')),
  'detect-evil': { area: aroundUser('range'), targets: { least: 0, others: true }, parts: [onUser(state()), { reaches: 'TARGETS_OR_USER', steps: [ask('Who in range is evil, or means evil?')] }] },
  'detect-invisibility': own(status('SEES_INVISIBLE')),
  'detect-spirit-residual': ruled('Has a spirit passed within range, no longer ago than the oldest trace?'),
  'eidetic-memory': own(ask('What is recalled?')),
  'evasive-maneuvers': own(state({ ...changing('EVASION', 2), statuses: ['SLIPS_AWAY'] })),
  'find-a-familiar': {
    detail: { names: 'the animal' },
    alone: true,
    ...own(state({ name: 'Bonding with a familiar', becomes: { name: 'Familiar' } }), ask('Does the bond form? If not, end its effect.')),
  },
  flight: {
    targets: { least: 0, others: true },
    parts: [
      onUser(state(changing('FLYING_SPEED', 'speed'))),
      onTargets(waitFor('Do they weigh no more than the load?'), state({ name: 'Carried aloft', ...changing('FLYING_SPEED', 'speed') })),
    ],
  },
  'fog-weave': own(
    state({ name: 'Gathering fog', seconds: 10 * MINUTE, becomes: { seconds: 'duration' }, placed: true, separate: true }),
    ask('What does the fog hide, once it has formed?'),
  ),
  'gain-abilities-of-an-animal': ruled('What can the user do as that animal does, short of flying?'),
  'gem-spell-storage': { detail: { names: 'the gem' } },
  guidance: aiding('MISSILE_SKILL'),
  'hand-glow': {
    parts: [onUser(state(), ask('What does the light show?')), { ...onUser(state({ name: 'A light on spirits', statuses: ['SEES_SPIRITS'] })), roll: { kind: 'CHANCE', percent: 5 } }],
  },
  'hold-person-immobile': {
    targets: { most: 1, others: true },
    parts: [{ roll: { kind: 'CONTEST', score: 'resistance' }, steps: [state({ name: 'Paralysis', seconds: MINUTE, dice: 1, statuses: ['HELPLESS'] })] }],
  },
  'holy-strike': {
    targets: { others: true },
    area: { shape: 'CIRCLE', feet: { size: 'radius', times: 2 } },
    parts: [
      { only: ['UNDEAD'], steps: [{ damage: { plus: 'damage', wounds: 'DEEP', ignoresArmor: true } }] },
      { only: ['LIVING', 'FOE'], steps: [{ damage: { plus: 'damage', wounds: 'SURFACE', ignoresArmor: true } }] },
    ],
  },
  'hyper-speed': own(state(changing('FEET_PER_SEGMENT', 100))),
  'ignored-by-spirit-creatures': { always: ['OVERLOOKED_BY_SPIRITS'] },
  'image-projection': own(state({ statuses: ['PROJECTS_IMAGE'], placed: true }), ask('What does the image see and hear?')),
  'immunity-to-aging': { always: ['AGELESS'] },
  'immunity-to-toxins-and-poisons': { always: ['IMMUNE_TO_POISON'] },
  'impart-energy': { targets: { most: 1, others: true }, parts: [onTargets({ giveTal: { most: 'most TAL' } })] },
  invisibility: own(status('INVISIBLE')),
  'invisibility-to-undead': { always: ['OVERLOOKED_BY_UNDEAD'] },
  'invoke-harmful-energy': HARMFUL_ENERGY,
  'invoke-helpful-energy': HELPFUL_ENERGY,
  'leave-the-body': { alone: true, ...own(state({ statuses: ['OUT_OF_BODY'] })) },
  'lightning-strike': {},
  'locate-object': ruled('Is the thing within range, and where?'),
  'lock-unlock': own(ask('Which locks in range turn?')),
  'major-abjuration': abjuring,
  'major-divination': ruled('What is found out?'),
  malleability: own(state(changing('SOAK', 'soak')), { healing: { surfaceDice: 1 } }, ask('Where can the user reach, or squeeze through?', figure('gap', 6, 'inches'))),
  'minor-abjuration': abjuring,
  'minor-divination': ruled('What is found out, on a small scale?'),
  'minor-illusion': placed('Who is taken in by the see-through image?', figure('size', 10, 'times the object’s')),
  'minor-telekinesis': lifting('LIFT_OUNCES'),
  'partial-shapeshifting': ruled('What can that part of the animal do?', figure('share', 25, 'percent of the body')),
  'permanent-transmutation': own(ask('Is it within the weight, and not of an animal? What does it become?')),
  regeneration: { always: ['REGENERATES'] },
  rejuvenation: { always: ['REJUVENATES'] },
  'return-to-body': returning('OUT_OF_BODY'),
  shadowport: own(ask('Is there a shadow at each end? If not, put the user back.'), { move: { way: 'TELEPORT' } }),
  'shapeshifting-limited': { ...shifting, detail: { names: 'the animal to become', most: 3 } },
  'shapeshifting-return-to-normal': returning('SHAPESHIFTED'),
  'shapeshifting-whole-body': { ...shifting, detail: { names: 'the animal to become' } },
  'silent-movement': own(status('SILENT'), ask('Who would have heard the user, and does not?')),
  smite: aiding('MELEE_SKILL'),
  'speak-with-animal-or-bird': { targets: { most: 1, others: true }, ...ruled('What does the animal or bird say?') },
  'speed-reader': ruled('What do the pages say?'),
  'spirit-shield': {
    options: [{ name: 'Larger', description: 'A medium shield; taken twice, a body shield.', most: 2 }],
    ...own(state({ screen: { soak: shieldSize('soak'), blocks: shieldSize('blocks'), soaks: shieldSize('soaks'), meleeOnly: true } })),
  },
  'spirit-sword': {
    options: [{ name: 'More damage', description: 'Another 1d10, up to one die for every 10% of the rating.', most: 9 }],
    parts: [{
      reaches: 'TARGETS_OR_USER',
      steps: [state({ repeats: { every: 5, aimed: true, damage: { dice: { ...scaled(1, 'more-damage', 1), most: 'most dice' } } }, endsOn: ['FALL'], separate: true })],
    }],
  },
  'spirit-window': placed('What is seen through the window, from either world?'),
  'summon-animal-or-bird': own(waitFor('What kind of creature comes?'), { summons: { count: 'creatures' } }),
  telekinesis: lifting('LIFT_POUNDS'),
  'telepathic-link': linking('A link of minds', 'Do they share a language, and what is answered?'),
  'temporary-transmutation': ruled('Is it within the weight, and not of an animal? What does it become for that time?'),
};

export const BOOK_AUTOMATIONS: ReadonlyMap<string, Automation> = new Map(
  Object.entries(OUTLINES).map(([key, outline]) => [key, automationFrom(outline)]),
);
