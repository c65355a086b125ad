import { TEMPLATES } from '../../../../api/games/battle-dice/rules/campaign/opponents';
import { faultsOf, guidanceFor } from '../../../../api/games/battle-dice/rules/character/guidance';
import { startEncounter } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { brokenInvariants } from '../../../../api/games/battle-dice/rules/invariants';
import { PATIENCE } from '../../../../api/games/battle-dice/rules/tactics/decide';
import { newDiceArena } from '../../../support/battle-dice-arena';
import { playOut } from './autopilot';

const FIGHTS = 20;
const PARTY = [
  { skills: { guns: 3 }, gear: ['Rifle', 'Ceramic Armor'], dexterity: 12, wit: 12 },
  { skills: { melee: 3 }, gear: ['Sword', 'Ceramic Armor'], strength: 13, dexterity: 12 },
  { skills: { guns: 2, throwing: 2 }, gear: ['Pistol', 'Grenade', 'Fabric Armor'], body: 12 },
  { skills: { guns: 1 }, gear: ['Pistol', 'Fabric Armor'], spells: ['Bolt', 'Mend'], will: 14 },
];

function bringIn({ scene, person }, wanted) {
  return Object.assign(person(wanted, {}), { sheet: TEMPLATES.find(({ name }) => name === wanted).sheet(scene()) });
}

/** How many of the fights four new characters win, from 40 feet. */
function winsAgainst(name, count) {
  return Array.from({ length: FIGHTS }, (_, seed) => {
    const arena = newDiceArena(seed);
    const line = (side, x, characters) =>
      characters.map((character, index) => ({ character, side, position: { x, y: 8 * index } }));
    const encounter = startEncounter(
      arena.scene(),
      'Trial',
      [
        ...line(
          'party',
          0,
          PARTY.map((figures) => arena.person('Hero', figures)),
        ),
        ...line(
          'foes',
          40,
          Array.from({ length: count }, () => bringIn(arena, name)),
        ),
      ],
      {},
    );
    playOut(arena.scene(), encounter);
    expect([encounter.ended, encounter.fight.round <= PATIENCE]).toEqual([true, true]);
    return encounter.winner;
  }).filter((winner) => winner === 'party').length;
}

test.each(TEMPLATES.map(({ name }) => name))(
  'a %s is whole, and within a new character’s budgets but for a Gunner',
  (name) => {
    const arena = newDiceArena(0);
    const [character, { campaign }] = [bringIn(arena, name), arena.scene()];
    expect([brokenInvariants(character), guidanceFor(character, campaign).missing]).toEqual([[], []]);
    character.sheet.items = character.sheet.items.filter(({ gear }) => !gear.gunner);
    expect(faultsOf(character, campaign)).toEqual([]);
  },
);

test.each([
  ['Thug', 4, 16],
  ['Trooper', 2, 6],
  ['Duelist', 2, 6],
  ['Hedge Mage', 2, 12],
  ['Sentry Drone', 3, 12],
  ['Gunner Pilot', 1, 3],
])('against the %s, four new characters mostly beat %i and mostly lose to %i', (name, few, many) => {
  expect(winsAgainst(name, few)).toBeGreaterThan(FIGHTS / 2);
  expect(winsAgainst(name, many)).toBeLessThan(FIGHTS / 2);
});
