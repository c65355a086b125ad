import { attemptScore, challenge, checkSkill } from '../../../../api/games/bamf/rules/checks/attempts';
import { admit } from '../../../../api/games/bamf/rules/combat/joining';
import { optionsOf } from '../../../../api/games/bamf/rules/combat/options';
import { switchTarget } from '../../../../api/games/bamf/rules/combat/reactions';
import { overrideSheet } from '../../../../api/games/bamf/rules/character/override';
import { addEffect } from '../../../../api/games/bamf/rules/effects/by-hand';
import { setEquipped } from '../../../../api/games/bamf/rules/items/handling';
import { transferItems } from '../../../../api/games/bamf/rules/items/transfer';
import { breakStuff } from '../../../../api/games/bamf/rules/martial-arts/breaking';
import { activate } from '../../../../api/games/bamf/rules/special-abilities/using';
import { withAbilities } from '../../../support/rules/abilities';
import { duel, knowing, onPath } from '../../../support/rules/duel';
import { cast, entrant, newFight } from '../../../support/rules/fight';
import { PLAYER } from '../../../support/rules/scene';
import { schema } from '../../../support/schema';

const OUT_COLD = { condition: { state: 'UNCONSCIOUS', seconds: 600 } };
const DEAD = { condition: { state: 'DEAD' } };
const SPENT = { tal: -3 };
const FAINTS = { CHECK: 41, DURATION: 1 };
/** Willpower 50, and 10 on the roll. */
const HOLDS_UP = { CHECK: 40 };

const overridden =
  (changes) =>
  ({ scene, ana }) =>
    overrideSheet(scene, ana, changes);
const updated =
  (changes) =>
  ({ fight, ana, bo }) =>
    fight.update(ana, {
      ...changes,
      ...(changes.heldBy && { heldBy: { character: bo, fighter: { id: fight.idOf(bo) } } }),
    });

/** Each puts Ana in the state. */
const STATES = {
  well: () => {},
  archived: ({ ana }) => (ana.archived = true),
  dead: overridden(DEAD),
  dying: overridden({ condition: { state: 'DYING', seconds: 600 } }),
  unconscious: overridden(OUT_COLD),
  helpless: ({ scene, ana }) => addEffect(scene, ana, { name: 'Bound', helpless: true }),
  fled: updated({ withdrawn: 'FLED' }),
  surrendered: updated({ withdrawn: 'SURRENDERED' }),
  held: updated({ heldBy: true }),
  spent: overridden(SPENT),
  bodiless: ({ ana }) => (ana.sheet.body = { kind: 'NONE' }),
  'out of the body'({ scene, ana }) {
    activate(scene, ana, { specialAbility: 'Leave the Body' });
  },
};

const GETTING_AWAY = ['FLEE', 'HOLD', 'MOVE', 'SURRENDER'];
const HANDLING = ['BREAK', 'DRAW', 'RELOAD'];
const ATTACKS = ['ATTACK', 'GRENADE', 'SPRAY'];

/** What is open in each state; in any other, nothing is. */
const OPEN = {
  well: [...GETTING_AWAY, ...HANDLING, ...ATTACKS, 'ACTIVATE', 'STANCE'],
  held: ['STRUGGLE', 'SURRENDER'],
  spent: [...GETTING_AWAY, ...HANDLING, 'STANCE'],
  bodiless: [...GETTING_AWAY, 'ACTIVATE', 'STANCE'],
  'out of the body': ['ACTIVATE', 'HOLD', 'MOVE', 'SURRENDER'],
};

/** Ana has the means for every kind of action. */
const armed = () =>
  duel(
    {
      ...onPath('Break Stuff Path', 1),
      weapons: ['Small caliber rifle', 'Fragmentation Grenade', 'Mace'],
      make: { traits: ['AUTOMATIC'], magazine: 30, fired: 1, equipped: false },
      abilities: { 'Leave the Body': 100, 'Detect Evil': 50 },
    },
    {},
    {},
  );

test('the table of states covers every kind of action', () => {
  const kinds = schema.getType('BamfOptionKind').getValues();
  const reactions = ['ABORT', 'SNAP'];
  expect(new Set([...Object.values(OPEN).flat(), ...reactions])).toEqual(new Set(kinds.map(({ name }) => name)));
});

test.each(Object.keys(STATES))('what a combatant who is %s may declare', (state) => {
  const scene = armed();
  STATES[state](scene);
  let options;
  scene.fight.rule((combat, actor) => (options = optionsOf(combat, actor)), scene.ana);
  const open = options.filter(({ barred }) => barred === null).map(({ kind }) => kind);
  expect(new Set(open)).toEqual(new Set(OPEN[state] ?? []));
  expect(scene.fight.awaiting).toEqual(state in OPEN ? ['Ana'] : []);
});

test.each(Object.keys(STATES).slice(1))('an attack is not made by one who is %s when it falls due', (state) => {
  const scene = armed();
  const { ana, bo, cy, fight, blows } = scene;
  fight.update(cy, { side: 'Ana' }).attack(ana, bo, { weapon: ana.sheet.items[2] });
  STATES[state](scene);
  fight.advanceTo(20);
  expect(blows()).toEqual([]);
});

test('what a game master allowed the spent is carried out, on a check', () => {
  const { ana, bo, fight, blows } = duel(SPENT, {});
  fight.declare(ana, { attacks: [fight.at(ana, bo)] }, true).advance(HOLDS_UP, { ATTACK: 99 });
  expect(blows()).toHaveLength(1);
});

describe('one who is spent', () => {
  test.each([
    ['RUNNING', HOLDS_UP, 300, 'CONSCIOUS'],
    ['RUNNING', FAINTS, 0, 'UNCONSCIOUS'],
    ['WALKING', FAINTS, 0, 'UNCONSCIOUS'],
  ])('sets out %s on a check of %j, gets %i feet, and is %s', (gait, dice, x, state) => {
    const { ana, fight, now } = duel(SPENT, { at: -10 });
    fight.move(ana, 300, { gait }).advance(dice);
    expect([fight.of(ana).position.x, now(ana).state]).toEqual([x, state]);
  });

  test.each([
    ['flee', ({ fight, ana }) => fight.declare(ana, { flee: true })],
    ['break a board', ({ fight, ana }) => fight.declare(ana, { breaks: 'MINOR' })],
    ['struggle', (scene) => STATES.held(scene).declare(scene.ana, { struggle: true })],
  ])('may faint in trying to %s', (_, act) => {
    const scene = duel({ ...SPENT, ...onPath('Break Stuff Path', 1) }, {});
    act(scene).advance(FAINTS);
    expect(scene.now(scene.ana).state).toBe('UNCONSCIOUS');
  });

  test('checks after each defense, and earns no counterattack by it', () => {
    const { ana, bo, fight, blows, scene } = duel(
      { weapons: { Mace: 50 } },
      { ...SPENT, ...knowing(75, 'Counterattack') },
    );
    fight.defending(bo, 'FULL_DEFENSE', { way: 'BLOCK' }).attack(ana, bo).advance({ ATTACK: 50, DEFENSE: 5 }, HOLDS_UP);
    expect([blows().length, scene.last('SCORE_CHECKED').why]).toEqual([1, 'to stay conscious']);
  });

  test('loses a hold', () => {
    const scene = duel({}, {});
    STATES.held(scene);
    overrideSheet(scene.scene, scene.bo, SPENT);
    expect(scene.fight.advance().of(scene.ana).held).toBeNull();
  });

  test.each([
    [
      'climbs',
      ({ scene, ana }) => checkSkill(scene.willRoll({ CHECK: 5 }, FAINTS), ana, { skill: 'Climbing' }, 'AVERAGE'),
      'UNCONSCIOUS',
    ],
    [
      'lifts',
      ({ scene, ana }) => attemptScore(scene.willRoll({ CHECK: 5 }, FAINTS), ana, 'strength', 'AVERAGE'),
      'UNCONSCIOUS',
    ],
    [
      'breaks a board',
      ({ scene, ana }) => breakStuff(scene.willRoll({ CHECK: 5 }, FAINTS), ana, 'MINOR'),
      'UNCONSCIOUS',
    ],
    [
      'wrestles',
      ({ scene, ana, bo }) =>
        challenge(scene.willRoll({ CONTEST: [1, 1] }, { CONTEST: [9, 9] }, FAINTS), ana, bo, { ability: 'strength' }),
      'UNCONSCIOUS',
    ],
    [
      'is challenged',
      ({ scene, ana, bo }) =>
        challenge(scene.willRoll({ CONTEST: [1, 1] }, { CONTEST: [9, 9] }), bo, ana, { ability: 'strength' }),
      'CONSCIOUS',
    ],
    [
      'does sums',
      ({ scene, ana }) => checkSkill(scene.willRoll({ CHECK: 5 }), ana, { skill: 'Algebra' }, 'AVERAGE'),
      'CONSCIOUS',
    ],
  ])('and %s outside a fight', (_, act, state) => {
    const scene = cast({ ...SPENT, ...onPath('Break Stuff Path', 1) });
    act(scene);
    expect(scene.ana.sheet.condition.state).toBe(state);
  });
});

test.each(['bodiless', 'out of the body'])('one who is %s handles nothing and climbs nothing', (state) => {
  const { scene, ana, bo } = cast({
    player: PLAYER,
    weapons: ['Mace'],
    skills: { Climbing: 50 },
    abilities: { 'Leave the Body': 100 },
  });
  STATES[state]({ scene, ana });
  const itemId = ana.sheet.items[0].id;
  scene.as(PLAYER);
  expect(() => setEquipped(scene, ana, itemId, false)).toThrow('has no body');
  expect(() => transferItems(scene, ana, bo, [{ itemId }])).toThrow('has no body');
  expect(() => checkSkill(scene, ana, { skill: 'Climbing' }, 'AVERAGE')).toThrow('has no body');
});

test('a skill that is tried during an activation takes a Control check, and a failure breaks it', () => {
  const { scene, adequis, use, sheet } = withAbilities({ Flight: 50 });
  use({ pace: 'ONE_HOUR' });
  checkSkill(scene.willRoll({ CHECK: 5 }, { CHECK: 61 }), adequis, { skill: 'Algebra' }, 'AVERAGE');
  expect(sheet().activating).toBeNull();
});

describe('a target', () => {
  const MACE = { weapons: { Mace: 50 } };

  test.each([
    ['unconscious', ({ scene, bo }) => overrideSheet(scene, bo, OUT_COLD)],
    ['surrendered', ({ fight, bo }) => fight.update(bo, { withdrawn: 'SURRENDERED' })],
  ])('who is %s can be attacked, and does not evade', (_, fell) => {
    const scene = duel(MACE, { scores: { strength: 70, agility: 70 } }, {});
    fell(scene);
    scene.fight.attack(scene.ana, scene.bo).advance({ ATTACK: 30 });
    expect(scene.blows()).toMatchObject([{ category: 3, wound: { surface: 3, deep: 6 } }]);
  });

  test('who lies without a deep hit point rolls on the table again, and may die of it', () => {
    const { scene, ana, bo, fight, now } = duel(MACE, {}, {});
    overrideSheet(scene, bo, { ...OUT_COLD, deepHitPoints: 0 });
    fight.attack(ana, bo).advance({ ATTACK: 1, SURVIVAL: 100, DURATION: 2 });
    expect(now(bo)).toMatchObject({ state: 'DYING', deep: 0 });
  });

  test('who falls while a blow is on its way is spared, unless the attacker turns on the fallen', () => {
    const { scene, ana, bo, cy, fight, blows } = duel(
      { ...knowing(75, 'Martial Attack II', 'Martial Attack') },
      {},
      {},
    );
    fight.attack(ana, bo, { times: 3 });
    overrideSheet(scene, bo, OUT_COLD);
    fight.advanceTo(1);
    expect([blows(), scene.last('ATTACK_LOST').cause]).toEqual([[], 'the target is out of the fight']);
    fight.rule(switchTarget, ana, bo).advance({ ATTACK: 99 });
    expect([blows().length, cy.sheet.surfaceDamage]).toEqual([1, 0]);
  });

  test.each([
    ['is dead', ({ scene, bo }) => overrideSheet(scene, bo, DEAD)],
    ['has fled', ({ fight, bo }) => fight.update(bo, { withdrawn: 'FLED' })],
    ['is archived', ({ bo }) => (bo.archived = true)],
  ])('who %s cannot be attacked', (reason, remove) => {
    const scene = duel(MACE, {}, {});
    remove(scene);
    expect(() => scene.fight.attack(scene.ana, scene.bo)).toThrow(`Bo ${reason}`);
  });

  test('who is down when a fight begins lies in it, can be attacked, and makes it a contest by waking', () => {
    const { scene, ana, bo } = cast(MACE, { condition: { state: 'UNCONSCIOUS', seconds: 10 } });
    const fight = newFight(scene, ana).rule(admit, [{ ...entrant(bo), instigator: false }]);
    fight.attack(ana, bo).advance({ ATTACK: 30, INITIATIVE: 9 });
    expect([scene.last('BLOW_STRUCK').damage, fight.segment, fight.awaiting]).toEqual([9, 10, ['Bo']]);
    scene.willRoll({ INITIATIVE: 1 });
    expect(fight.declare(bo, { surrender: true }).advance().encounter.winner).toBe('Ana');
  });

  test('who has no body is not caught in a blast', () => {
    const { scene, ana, bo, fight } = duel({ weapons: { 'Fragmentation Grenade': 70 } }, { at: 60 });
    bo.sheet.body = { kind: 'NONE' };
    const grenade = { weapon: ana.sheet.items[0].id, at: { x: 60, y: 0 }, target: null, nearby: [] };
    fight.declare(ana, { grenade }).advance({ ATTACK: 1 });
    expect(scene.last('BLAST_FELT')).toBeUndefined();
  });

  test.each([
    [DEAD, 'is dead'],
    [OUT_COLD, 'is unconscious'],
  ])('with %j enters no contest', (state, reason) => {
    const { scene, ana, bo } = cast({}, state);
    expect(() => challenge(scene, ana, bo, { ability: 'willpower' })).toThrow(`Bo ${reason}`);
  });

  test.each([
    ['Impart Energy', { tal: 2 }],
    ['Cure Wounds', {}],
    ['Confusion', {}],
    ['Hold Person Immobile', {}],
  ])('who is dead is past %s', (ability, wish) => {
    const { scene, use } = withAbilities({ [ability]: 50 });
    expect(() => use({ ...wish, targets: [scene.character('Bo', DEAD)] })).toThrow('Bo is dead');
  });

  test('who is unconscious does not resist', () => {
    const { scene, use, now } = withAbilities({ Confusion: 50 });
    const bo = scene.character('Bo', { ...OUT_COLD, abilities: { Flight: 100 } });
    use({ targets: [bo] });
    expect(now(bo).effects).toHaveLength(1);
  });

  test('who is dead is handed nothing', () => {
    const { scene, ana, bo } = cast({ player: PLAYER, weapons: ['Mace'] }, DEAD);
    expect(() => transferItems(scene.as(PLAYER), ana, bo, [{ itemId: ana.sheet.items[0].id }])).toThrow('Bo is dead');
  });
});
