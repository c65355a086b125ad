import { guidanceFor } from '../../../../api/games/chaos-earth/rules/character/guidance';
import { TEMPLATES } from '../../../../api/games/chaos-earth/rules/opponents';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { newSkirmish, playedOut } from './skirmish';
import { newSquad, times } from './squad';

/** Four of level 1, within the 3,000 credits of a new character. */
const PARTY = [
  { weapons: ['Rifle', 'Knife'], proficiencies: ['Rifles'] },
  { weapons: ['Pistol'], proficiencies: ['Handguns'] },
  { weapons: ['Laser Rifle'], proficiencies: ['Energy Rifles'] },
  { weapons: ['Pistol', 'Club'], proficiencies: ['Handguns', 'Clubs'] },
].map((kit) => ({ ...kit, armor: 'Body Armor' }));

const FIGHTS = 20;

test.each(TEMPLATES)('$name keeps to the rules of making a character', (template) => {
  const { scene, person } = newSquad();
  const character = Object.assign(person(template.name), { sheet: template.sheet(scene) });
  expect(guidanceFor(character, scene.campaign)).toMatchObject({ missing: [], faults: [] });
  expect(chaosEarth.brokenInvariants(character)).toEqual([]);
});

test('gear has the campaign’s corrections, and wear on it stays off the catalog', () => {
  const { scene } = newSquad({ weapons: [{ name: 'Rifle', magazine: 5 }] });
  const deserter = TEMPLATES.find(({ name }) => name === 'Deserter');
  deserter.sheet(scene).armor.points = 0;
  expect(deserter.sheet(scene)).toMatchObject({ armor: { points: 50 }, weapons: [{ loaded: 5 }, {}] });
});

// The table of docs/rules/chaos-earth.md.
test.each([
  ['Looter', 16, 26],
  ['Raider', 4, 8],
  ['Rift Hound', 4, 9],
  ['Marksman', 2, 6],
  ['Deserter', 2, 5],
  ['Warlord', 1, 3],
])('a new party of four beats the %s %i at a time, and loses to %i', (name, few, many) => {
  const template = TEMPLATES.find((each) => each.name === name);
  const wins = (count) =>
    Array.from({ length: FIGHTS }, (_, seed) =>
      playedOut(newSkirmish(seed, { Party: PARTY, Foes: times(count, template) })),
    ).filter(({ winner }) => winner === 'Party').length;
  expect(wins(few)).toBeGreaterThanOrEqual(0.8 * FIGHTS);
  expect(wins(many)).toBeLessThanOrEqual(0.2 * FIGHTS);
});
