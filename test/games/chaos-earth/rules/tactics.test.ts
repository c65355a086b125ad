import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { chooseMove } from '../../../../api/games/chaos-earth/rules/tactics/choose';
import { newLuck } from '../../../support/arena';
import { differencesFromSuggested } from '../../../support/autopilot';
import { newSkirmish, playedOut } from './skirmish';
import { newFight, shot, SKILLED, times } from './squad';

test('one whose gun was emptied under them reloads by a replan', () => {
  const { melee, scene, ana, bo, plan } = newFight({ Ana: SKILLED });
  plan(times(4, shot(ana, bo)), []);
  ana.character.sheet.weapons[0].loaded = 0;
  expect(chooseMove(melee, ana, scene.sight)).toMatchObject({
    kind: 'REPLAN',
    assault: { plan: [{ kind: 'RELOAD' }, { mode: 'BURST' }, { mode: 'BURST' }] },
  });
});

test.each([
  [20, 10, 'NONE'],
  [0, 10, 'DODGE'],
  [0, 19, 'NONE'],
])('with %i SDC and every action planned, a shot that rolled %i is answered with %s', (sdc, ATTACK, defense) => {
  const { melee, scene, ana, bo, plan, act } = newFight({ Bo: { sdc } });
  plan([shot(ana, bo)], times(4, shot(bo, ana)));
  act({ ATTACK });
  expect(chooseMove(melee, bo, scene.sight)).toEqual({ kind: 'DEFEND', defense });
});

test('one with a single action reloads an empty gun, and does not take to their fists', () => {
  const { melee, scene, ana } = newFight({ Ana: { ...SKILLED, attacksPerMelee: 1 } });
  ana.character.sheet.weapons[0].loaded = 0;
  expect(chooseMove(melee, ana, scene.sight).assault.plan).toMatchObject([{ kind: 'RELOAD' }]);
});

test('a foe in the same zone comes first', () => {
  const { melee, scene, ana, cy } = newFight({ Cy: {} });
  ana.fighter.zone = cy.fighter.zone = 'the roof';
  expect(chooseMove(melee, ana, scene.sight).assault.attack.target).toBe(cy.id);
});

test('a target that has been hidden since it was named is given up by a replan', () => {
  const { melee, scene, ana, bo, cy, plan } = newFight({ Cy: {} });
  plan(times(4, shot(ana, bo)), [], []);
  bo.character.visibility = 'GAME_MASTER';
  const move = chooseMove(melee, ana, scene.sightOf({ id: 'Ana', role: 'PLAYER' }));
  expect(move).toMatchObject({ kind: 'REPLAN', assault: { attack: { target: cy.id } } });
});

function newMedley(seed, each) {
  const luck = newLuck(seed);
  const anyone = () => ({
    weapons: luck.pick([[], ['Knife'], ['Pistol', 'Pistol'], ['Rifle', 'Club']]),
    proficiencies: luck.pick([[], ['Handguns', 'Rifles']]),
    pairedWeapons: luck.percent(50),
    trained: luck.percent(70),
    attacksPerMelee: luck.pick([null, null, 1, 9]),
    armor: luck.pick([null, 'Body Armor']),
    zone: luck.pick([null, 'the roof', 'the yard']),
  });
  const Red = Array.from({ length: each }, () => ({ ...anyone(), player: 'pat' }));
  const Blue = Array.from({ length: each }, () => ({
    ...anyone(),
    visibility: luck.percent(25) ? 'GAME_MASTER' : 'TABLE',
  }));
  return newSkirmish(seed, { Red, Blue }, { weapons: [{ name: 'Pistol', magazine: luck.pick([1, 4, 20]) }] });
}

test.each([
  [2, 100],
  [100, 4],
])('sides of %i that are left to the server finish all of %i fights', (each, fights) => {
  for (let seed = 0; seed < fights; seed++)
    expect([seed, playedOut(newMedley(seed, each)).ended]).toEqual([seed, true]);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'in fight %i, each decision of the server’s is the suggested action',
  async (seed) => {
    const { scene, encounter } = newMedley(seed, 2);
    expect(await differencesFromSuggested(chaosEarth, scene, encounter, seed)).toEqual([]);
  },
);
