import { campaignAction, encounterAction, type InEncounter } from '../../../kernel/graphql/declare/action';
import { type Ask, constants } from '../../../kernel/graphql/declare/questions';
import { askSides } from '../../../kernel/graphql/declare/sides';
import { spoken } from '../../../kernel/rules/text/wording';
import {
  addBattleDiceCombatants,
  collideBattleDiceCombatant,
  setBattleDiceSurroundings,
  skipBattleDiceDecisions,
  startBattleDiceEncounter,
  updateBattleDiceCombatant,
} from '../commands/refereeing';
import { figuresOf } from '../rules/campaign/catalog';
import { can } from '../rules/character/readiness';
import { CombatContext } from '../rules/combat/context';
import type { Fighter } from '../rules/combat/fight';
import type { Adjustment } from '../rules/combat/refereeing';
import { feetTravelled } from '../rules/combat/striking';
import { CHANNELS, pointsOn } from '../rules/scales';
import type { BattleDice } from '../rules/types';
import { askPoint } from './movement';
import { type Anywhere, inNoFight, type Verbs } from './questions';

type Refereeing = InEncounter<BattleDice>;

const group = 'Running the fight';

const fitToFight = async (situation: Anywhere) =>
  (await inNoFight(situation)).filter(({ character }) => can(situation.scene, character, 'CHECK'));

export const startFight = campaignAction({
  key: 'start-fight',
  label: 'Start a fight',
  group: 'Fights',
  verbs: ['start fight', 'start a fight', 'start encounter'],
  command: startBattleDiceEncounter,
  async input(situation, ask) {
    const { party, foes } = askSides(ask, await fitToFight(situation));
    const { meleeReach } = figuresOf(situation.scene);
    const x = ask.number('feet', 'Feet between the sides', { word: 'feet', min: 0, max: 100_000, default: meleeReach });
    return {
      campaignId: situation.campaignId,
      name: ask.text('name', 'Name', { word: 'called', default: 'Fight' }),
      combatants: [
        ...party.map(({ value }) => ({ characterId: value, side: 'Party' })),
        ...foes.map(({ value }) => ({ characterId: value, side: 'Foes', position: { x, y: 0 } })),
      ],
    };
  },
});

export const addCombatants = encounterAction({
  key: 'add-combatants',
  label: 'Add combatants',
  group,
  verbs: ['add'],
  command: addBattleDiceCombatants,
  async input(situation, ask) {
    const { participants } = new CombatContext(situation.scene, situation.encounter);
    const joining = ask.someOf('characters', 'Who', await fitToFight(situation), { ifNone: 'There is nobody to add.' });
    const sides = [...new Set(participants.map(({ side }) => side))].map((side) => ({ value: side, label: side }));
    const party = joining[0]?.character.player && participants.find(({ character }) => character.player !== null);
    const side = ask.oneOf('side', 'Side', sides, {
      word: 'to',
      default: party ? party.side : sides.at(-1)?.value,
    }).value;
    const beside = participants.find((each) => each.side === side)?.fighter.position ?? { x: 0, y: 0 };
    const position = askPoint(ask, beside, false);
    return {
      encounterId: situation.encounterId,
      combatants: joining.map(({ value }) => ({ characterId: value, side, position })),
    };
  },
});

type Test = (fighter: Fighter, round: number) => boolean;

function fightersIn({ scene, encounter, combatants }: Refereeing, wanted: Test) {
  const combat = new CombatContext(scene, encounter);
  return combatants
    .map((choice) => ({ ...choice, fighter: combat.get(choice.combatant.id).fighter }))
    .filter(({ fighter }) => wanted(fighter, encounter.fight.round));
}

/** An action on one of the combatants who pass a test, listed while there is one. */
function onFighter<Change>(among: Test, change: (ask: Ask, fighter: Fighter) => Change) {
  return {
    group,
    offered: (situation: Refereeing) => fightersIn(situation, among).length > 0,
    input(situation: Refereeing, ask: Ask) {
      const { value, fighter } = ask.oneOf('combatant', 'Who', fightersIn(situation, among));
      return { encounterId: situation.encounterId, combatantId: value, ...change(ask, fighter) };
    },
  };
}

const adjusting = (
  key: string,
  label: string,
  verbs: Verbs,
  among: Test,
  change: (ask: Ask, fighter: Fighter) => Adjustment,
) => encounterAction({ key, label, verbs, command: updateBattleDiceCombatant, ...onFighter(among, change) });

const present: Test = ({ withdrawn }) => !withdrawn;

export const ADJUSTMENTS = [
  adjusting('remove-combatant', 'Remove a combatant', ['remove', 'withdraw'], present, () => ({ withdrawn: true })),
  adjusting(
    'return-combatant',
    'Bring a combatant back',
    ['return', 'add'],
    ({ withdrawn, exit }) => withdrawn || exit === 'SURRENDERED',
    () => ({ withdrawn: false }),
  ),
  adjusting(
    'surprise',
    'Make unaware',
    ['surprise'],
    ({ unaware }) => !unaware,
    () => ({ unaware: true }),
  ),
  adjusting(
    'alert',
    'Make aware',
    ['alert'],
    ({ unaware }) => unaware,
    () => ({ unaware: false }),
  ),
  adjusting(
    'stress',
    'Impose stress',
    ['stress'],
    ({ withdrawn, lostRound }, round) => !withdrawn && lostRound !== round,
    () => ({ stressed: true }),
  ),
  adjusting(
    'calm',
    'Lift stress',
    ['calm'],
    ({ lostRound }, round) => lostRound === round,
    () => ({ stressed: false }),
  ),
  adjusting('place', 'Place a combatant', ['place'], present, (ask, { position, level: height }) => {
    const point = askPoint(ask, position, false);
    const level = ask.number('level', 'Level', { word: 'level', min: 0, max: 10_000, default: height });
    // Setting the level would end a fall.
    return { position: point, level: level === height ? null : level };
  }),
  adjusting('set-action-points', 'Set action points', ['set action points', 'set points'], present, (ask, fighter) => ({
    actionPoints: ask.number('points', 'Action points', {
      min: 0,
      max: 1_000,
      default: fighter.actionPoints,
      stated: true,
    }),
  })),
  adjusting('group', 'Share initiative with a group', ['group'], present, (ask) => ({
    group: ask.text('group', 'Group, if any', { word: 'as', default: '' }) || null,
  })),
];

export const collide = encounterAction({
  key: 'collide',
  label: 'Have someone run into something',
  verbs: ['collide', 'crash'],
  command: collideBattleDiceCombatant,
  ...onFighter(
    (fighter) => feetTravelled({ fighter }) > 0,
    () => ({}),
  ),
});

export const skip = encounterAction({
  key: 'skip',
  label: 'Decide for whoever is awaited',
  group,
  verbs: ['skip'],
  command: skipBattleDiceDecisions,
  input: ({ encounterId }) => ({ encounterId }),
});

const MEDIA = constants(['AIR', 'WATER', 'ROCK', 'VACUUM'] as const);

export const setSurroundings = encounterAction({
  key: 'set-surroundings',
  label: 'Change the surroundings',
  group,
  verbs: ['surroundings', 'set surroundings'],
  command: setBattleDiceSurroundings,
  input: ({ encounterId, encounter: { fight } }, ask) => ({
    encounterId,
    medium: ask.oneOf('medium', 'Medium', MEDIA, { default: fight.medium }).value,
    background: CHANNELS.map((channel) => {
      const word = spoken(channel);
      const [min, usual] = [channel === 'THERMAL' ? -1_000 : 0, pointsOn(fight.background, channel)];
      const range = { min: Math.min(min, usual), max: Math.max(1_000, usual), default: usual };
      return { channel, points: ask.number(word, `Background, ${word}`, { word, ...range }) };
    }),
  }),
});
