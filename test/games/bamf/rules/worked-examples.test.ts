import { buy } from '../../../../api/games/bamf/rules/advancement/purchase';
import { contest } from '../../../../api/games/bamf/rules/checks/contest';
import { harm } from '../../../../api/games/bamf/rules/combat/damage';
import { callSphere } from '../../../../api/games/bamf/rules/worlds/sphere';
import { stateOf, wait, withAbilities } from '../../../support/rules/abilities';
import { duel, onPath } from '../../../support/rules/duel';
import { cast, newFight, pointAt, stance, walk } from '../../../support/rules/fight';
import { newScene, PLAYER } from '../../../support/rules/scene';

// Every example that the book works through, in its order and its names, under the default settings. A ruling of ours
// that changes one of these is wrong. Appendix G has a file of its own.

/** Adequis, whose own player sends the commands. */
function adequis(sheet) {
  const scene = newScene();
  const character = scene.character('Adequis', { player: PLAYER, ...sheet });
  scene.as(PLAYER);
  const purchase = (what, wanted = {}, ...dice) => buy(scene.willRoll(...dice), character, what, wanted);
  return { scene, character, purchase, sheet: () => scene.sheet(character) };
}

/** Combat speed 10, so evasion 1. */
const NUHRGON = { scores: { strength: 55, agility: 45, endurance: 100 } };
const STURDY = { scores: { endurance: 100 } };

test.each([
  [50, { baseSkill: 25, contestRoll: 75 }],
  [60, { baseSkill: 30, aptitudeRolls: 2 }],
])('"Contest Roll" and "Aptitude Rolls": a score of %i gives %j', (agility, derived) => {
  const { abilityScores } = adequis({ scores: { agility } }).sheet();
  expect(abilityScores.find(({ key }) => key === 'agility')).toMatchObject(derived);
});

test.each([
  ['Computer Programming', { 'Computer Programming': 50 }, 64, 52],
  ['Computer Hacking', { 'Computer Hacking': 30, 'Computer Programming': 50 }, 27, 31],
])('"Plus Points": %s, among %j, rises on a roll of %i to %i', (skill, skills, IMPROVEMENT, rating) => {
  const { purchase, sheet } = adequis({ skills, plusPoints: 1 });
  purchase('IMPROVE_SKILL', { skill }, { IMPROVEMENT });
  expect(sheet().skills[0].rating).toBe(rating);
});

test('"Knack and Aptitude": Agility 60 and a roll of 87 fire the handgun at 36', () => {
  const { purchase, sheet } = adequis({ scores: { agility: 60 }, weapons: ['Small caliber handgun'], plusPoints: 3 });
  purchase('BUY_KNACK_SLOT');
  purchase('USE_KNACK_SLOT', { skill: 'Marksmanship: Pistols' }, { IMPROVEMENT: 87 });
  expect(sheet().weapons[0].rating).toBe(36);
});

// At a Power of exactly 50 the example disagrees with the table of aptitudes, which decides.
test.each([
  [40, 7, 14],
  [40, 8, 15],
  [51, 4, 15],
  [75, 4, 15],
])('"TAL Recovery": with Power %i, %i hours of sleep bring back %i of 15 TAL', (power, hours, back) => {
  const { scene, now } = withAbilities({}, { scores: { power }, tal: 40 - 15 });
  wait(scene, hours * 3600, { activity: 'ASLEEP' });
  expect(now().tal).toBe(40 - 15 + back);
});

test('"Defining Special Abilities": Shapeshifting at 45% costs 14 TAL', () => {
  const { use, now } = withAbilities({ 'Shapeshifting, Whole Body': 45 });
  use({ detail: 'wolf' }, { HEALING: 1 });
  expect(now().tal).toBe(40 - 14);
});

test('"Types of Special Abilities": healing twice at once costs half as much again', () => {
  const { use, now } = withAbilities({ 'Cure Wounds': 15 }, { deepHitPoints: 40 });
  use({ pushes: 1 });
  expect(now()).toMatchObject({ tal: 40 - (4 + 2), deep: 42 });
});

test('"Gaining Special Abilities": with Fog Weave at 70%, Create Wisps costs 15 and starts at 1%', () => {
  const { purchase, sheet } = adequis({ abilities: { 'Fog Weave': 70 }, plusPoints: 15 });
  purchase('GAIN_SPECIAL_ABILITY', { specialAbility: 'Create Wisps' });
  expect(sheet()).toMatchObject({ plusPoints: 0, specialAbilities: [{}, { name: 'Create Wisps', rating: 1 }] });
});

test('"Gaining Special Abilities": a pair is one ability, so Leave the Body at 75% opens its group for 5', () => {
  const { purchase, sheet } = adequis({ abilities: { 'Leave the Body': 75, 'Return to Body': 1 }, plusPoints: 5 });
  purchase('GAIN_SPECIAL_ABILITY', { specialAbility: 'Detect Evil' });
  expect(sheet().plusPoints).toBe(0);
});

test('"Contests and Opposed Rolls": Bob’s 76 beats Joe’s 86', () => {
  const { scene, ana: bob, bo: joe } = cast({ scores: { power: 70 } }, { scores: { resistance: 40 } });
  scene.willRoll({ CONTEST: [5, 6] }, { CONTEST: [2, 4] });
  contest(scene, { character: bob, ability: 'power' }, { character: joe, ability: 'resistance' });
  expect(scene.last('CONTEST_ROLLED')).toMatchObject({
    winner: 'CHALLENGER',
    rounds: [{ challenger: { total: 76 }, defender: { total: 86 } }],
  });
});

test('"Calculating Combat Speed" and "Calculating Movement": Nuhrgon has speed 10, walks 10 feet in 3, and keeps a 3 over a 7', () => {
  const { scene, ana: nuhrgon, fight } = duel({ ...NUHRGON, at: 0 }, { at: 100 });
  fight.move(nuhrgon, 10).advance({ INITIATIVE: [3, 7] });
  expect([scene.sheet(nuhrgon).combatSpeed, scene.last('MOVE_ENDED').segment, fight.segment]).toEqual([10, 3, 3 + 3]);
});

test('"Hit Points" and "Healing Damage": Constitution 29 gives 15 of each, and 80 heals 3 a day', () => {
  const {
    scene,
    ana,
    bo: spork,
  } = cast({ scores: { endurance: 29 } }, { scores: { endurance: 80 }, deepHitPoints: 30 });
  wait(scene, 24 * 3600);
  expect([stateOf(scene, ana), stateOf(scene, spork)]).toMatchObject([{ surface: 15, deep: 15 }, { deep: 33 }]);
});

test('"Taking Damage": of 15 from a weapon of rating 5, armor takes 4, the surface 5, and 6 go deep', () => {
  const { scene, ana } = cast({ armor: 'Studded Leather' });
  expect(harm(scene, ana, { damage: 15, rating: 5 })).toMatchObject({ soaked: 4, surface: 5, deep: 6 });
});

describe.each([
  ['without positions', () => ({})],
  ['with positions', (at) => ({ at })],
])('%s', (_, place) => {
  test.each([
    [50, 2],
    [51, 1],
    [57, 1],
    [58, 0],
  ])('"Attacking": at skill 57, a roll of %i is category %i', (ATTACK, category) => {
    const { ana, bo, fight, blows } = duel({ weapons: { Mace: 57 } }, place(5));
    fight.attack(ana, bo).advance({ ATTACK });
    expect(blows()).toMatchObject([{ category }]);
  });

  test('"Actively defending yourself": a cautious 75 is 150, and misses', () => {
    const { ana, bo, fight, blows } = duel({ weapons: { Mace: 100 } }, place(5));
    fight.attack(ana, bo, { stance: stance('CAUTIOUS') }).advance({ ATTACK: 75 });
    expect(blows()).toMatchObject([{ rolls: [{ total: 150 }], category: 0 }]);
  });

  test('"Deflection Path": a 07 against 20% turns the arrow by up to 90 degrees', () => {
    const { ana, bo, fight, blows } = duel(
      { weapons: { Longbow: 80 } },
      { ...onPath('Deflection Path', 3), ...place(20) },
    );
    fight.defending(bo, 'FULL_DEFENSE', { way: 'DEFLECT' }).attack(ana, bo).advance({ ATTACK: 40, DEFENSE: 7 });
    expect(blows()).toMatchObject([{ defense: { degrees: 90 }, category: 0 }]);
  });

  test.each([
    ['Longbow', 80, 4],
    ['Longbow', 10, 4],
    ['Shortbow', 100, 3],
    ['Crossbow', 80, 15],
    ['Small caliber rifle', 50, 3],
    ['Small caliber rifle', 80, 3 - 2],
  ])('"Ranged weapon use" and "Rate of Fire": a %s at skill %i shoots in %i at short range', (weapon, skill, time) => {
    const { ana, bo, fight } = duel({ weapons: { [weapon]: skill } }, place(20));
    expect(fight.attack(ana, bo).of(ana).nextSegment).toBe(time);
  });
});

describe('"Firing on a Target"', () => {
  const SHOOTER = { weapons: { 'Small caliber handgun': 50 } };

  test.each([
    [1, 4],
    [2, 0],
  ])('running, at long range, after one who flees: a roll of %i leaves category %i', (ATTACK, category) => {
    const { scene, ana, bo: nuhrgon, fight, turnOf, blows } = duel(SHOOTER, { ...NUHRGON, at: 50 });
    turnOf(nuhrgon).move(nuhrgon, 500, { gait: 'RUNNING' });
    const move = walk(pointAt(500), { gait: 'RUNNING', meanwhile: true });
    fight.declare(ana, { move, attacks: [fight.at(ana, nuhrgon)] }).advanceTo(5, { ATTACK });
    expect(scene.last('BLOW_STRUCK').shifts).toContainEqual({ name: 'long range', amount: -2 });
    expect(blows()).toMatchObject([{ category }]);
  });

  test('braced at point-blank range, a hit is raised by two', () => {
    const { ana, bo: nuhrgon, fight, blows } = duel(SHOOTER, { ...NUHRGON, at: 5 });
    fight.attack(ana, nuhrgon, { brace: true }).advance({ ATTACK: 15 });
    expect(blows()).toMatchObject([{ rolledCategory: 4, category: 6 }]);
  });
});

test.each([undefined, 10, 30, 50, 70])(
  '"Grenades and Explosives": at %s feet, a 43 at skill 70 lands 15 feet off, for 39 damage',
  (at) => {
    const { scene, ana, bo } = cast({ weapons: ['Fragmentation Grenade'], skills: { Grenade: 70 }, ...STURDY }, STURDY);
    const fight = newFight(scene, [ana, { at: at && 0 }], [bo, { at }]);
    const grenade = { weapon: ana.sheet.items[0].id, at: null, target: fight.idOf(bo), nearby: [] };
    fight.declare(ana, { grenade }).advance({ ATTACK: 43, SCATTER: 10, INITIATIVE: 1 });
    expect(scene.last('BLAST_FELT')).toMatchObject({ target: bo.id, feet: 15, wound: { damage: 39 } });
  },
);

test('"Campaign Evolution": after two trips an 03 calls the sphere, and steering it is at 3%', () => {
  const { scene, character } = adequis({ travels: { trips: 2 } });
  callSphere(scene.willRoll({ CHECK: 3 }, { CHECK: 4 }), character, 'Home');
  expect([scene.last('SPHERE_CALLED'), scene.last('SPHERE_STEERED')]).toMatchObject([
    { success: true, roll: { target: 6 } },
    { success: false, roll: { target: 3 } },
  ]);
});
