import { overrideSheet } from '../../../../api/games/battle-dice/rules/character/override';
import { resumeAround } from '../../../../api/games/battle-dice/rules/combat/flow';
import { admit } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { chooseSlot, stepIn } from '../../../../api/games/battle-dice/rules/combat/turns';
import { repairAtLeisure } from '../../../../api/games/battle-dice/rules/damage/repair';
import { brokenInvariants } from '../../../../api/games/battle-dice/rules/invariants';
import { castAtLeisure, improveSpell } from '../../../../api/games/battle-dice/rules/skills/magic';
import { holdMatch } from '../../../../api/games/battle-dice/rules/skills/matches';
import { oddsOfCheck } from '../../../../api/games/battle-dice/rules/skills/odds';
import { clump } from '../../../../api/games/battle-dice/rules/skills/pool';
import { train } from '../../../../api/games/battle-dice/rules/skills/training';
import { alone, armed, fight, gathering, harm, item, lost, person } from './support';

const POOL = { ACTION_POINTS: [5, 5] };
const FIRST = { place: 'FIRST', other: null };

/** By what the refusal says. Each takes a participant, or a character outside a fight. */
const STATES = {
  dead: ({ sheet }) => (sheet.bodyLost = 10),
  unconscious: ({ sheet }) => (sheet.hitPointsLost = 120),
  archived: (who) => ((who.character ?? who).archived = true),
  'a draft': (who) => (who.draft = { ready: false, note: null }),
  'left the fight': ({ fighter }) => (fighter.withdrawn = true),
  stress: ({ fighter }) => (fighter.lostRound = 1),
  unaware: ({ fighter }) => (fighter.unaware = true),
};

const KIT = { ...armed('Sword', 'Automatic Rifle', 'Flash Lamp', 'Jet Pack'), spells: ['Bolt'] };
const ACTIONS = (targetId) => ({
  move: { moveTo: { x: 0, y: 5 } },
  fly: { fly: { levels: 1 } },
  'pull out': { pullOut: true },
  attack: { attack: { targetId } },
  sustain: { sustain: { weaponId: 'Automatic Rifle', sweep: [{ targetId }] } },
  area: { areaWeaponId: 'Flash Lamp' },
  cast: { cast: { spell: 'Bolt', targetId } },
  repair: { repairItemId: 'Sword' },
  handle: { handle: { itemId: 'Sword', how: 'DEACTIVATE' } },
  task: { task: { name: 'shout', actionPoints: 1, speed: 'VERY_FAST' } },
});

/** Each brings a fight to where someone is awaited for the deed, and gives them with the deed. */
const ACTS = {
  ...Object.fromEntries(
    Object.keys(ACTIONS(null)).map((kind) => [
      kind,
      (table = fight(KIT, {})) => [table, table.a, () => table.act(table.a, ACTIONS(table.b)[kind])],
    ]),
  ),
  declare: (table = gathering({}, {})) => [table, table.a, () => table.declare(table.a)],
  'choose a place'(table = gathering({}, {}).will({ INITIATIVE: 9 }, { INITIATIVE: 1 })) {
    for (const each of [table.a, table.b]) table.declare(each, { slot: null });
    return [table, table.a, () => table.run(chooseSlot, table.a, FIRST)];
  },
  'end a turn': (table = fight({}, {})) => [table, table.a, () => table.end(table.a)],
  'take a held turn': (table = fight({ slot: { place: 'HOLD', other: null } }, {})) => [
    table,
    table.a,
    () => table.run(stepIn, table.a),
  ],
  bid(table = fight({}, { unaware: true })) {
    table.act(table.a, ACTIONS(table.b).attack);
    return [table, table.a, () => table.seal(table.a, {})];
  },
  'follow through'(table = fight(KIT, {}).will({ ATTACK: [9, 9] })) {
    table.strike('Sword', { bid: { followThrough: true } });
    return [table, table.a, () => table.follow(table.a, {})];
  },
};

const REACTIONS = {
  answer(table = fight({}, {})) {
    table.act(table.a, ACTIONS(table.b).attack);
    return [table, table.b, () => table.answer(table.b, 'COUNTER')];
  },
  'pre-empt'(table = fight({}, { watch: true })) {
    table.act(table.a, ACTIONS(null).move);
    return [table, table.b, () => table.preempt(table.b, ACTIONS(null).task)];
  },
};

const pairs = (deeds, states) =>
  Object.keys(deeds).flatMap((deed) => states.map((state) => [deed, state, deeds[deed]]));
const DOWN = ['dead', 'unconscious', 'archived'];

test.each([
  ...pairs(ACTS, [...DOWN, 'left the fight', 'stress']),
  ...pairs(REACTIONS, [...DOWN, 'left the fight', 'stress', 'unaware']),
])('to %s is neither allowed nor awaited: %s', async (_, state, prepare) => {
  const [{ waiting }, who, deed] = prepare();
  STATES[state](who);
  await expect(deed).toBeRefused('RULE_VIOLATION', 'combatantId', state);
  expect(waiting()).not.toContain(who.character.name);
});

const PASTIMES = {
  train: (scene, who) => train(scene, who, { skill: 'guns', learningPoints: 1, method: 'ALONE', teacher: null }),
  teach: (scene, who) =>
    train(scene, person(scene, 'Bo'), { skill: 'guns', learningPoints: 1, method: 'TEACHER', teacher: who }),
  clump: (scene, who) => clump(scene, who, 'guns', 10),
  cast: (scene, who) => castAtLeisure(scene, who, { spell: 'Bolt', actionPoints: null, target: person(scene, 'Bo') }),
  repair: (scene, who) => repairAtLeisure(scene, who, who, item(who, 'Sword')),
};
const ANYWHERE = {
  check: (scene, who) => oddsOfCheck(scene, who, { tier: 'EASY', skill: 'guns' }).next(),
  match: (scene, who) => holdMatch(scene, person(scene, 'Bo'), who, { skill: 'guns' }),
  improve: (scene, who) => improveSpell(scene, who, 'Bolt', 'EASIER'),
};

test.each(pairs({ ...PASTIMES, ...ANYWHERE }, [...DOWN, 'a draft']))(
  'outside a fight, to %s is refused: %s',
  (_, state, deed) => {
    const { scene, a } = alone(KIT);
    STATES[state](a);
    expect(() => deed(scene, a)).toThrow(`Ann is ${state}`);
  },
);

test.each(Object.keys(PASTIMES))('to %s waits until a fight is over', (deed) => {
  const { scene, a } = fight(KIT, {});
  expect(() => PASTIMES[deed](scene, a.character)).toThrow('Ann is in a fight.');
});

test.each([...DOWN, 'a draft'])('nobody joins a fight who is %s', (state) => {
  const { scene, combat } = fight({}, {});
  const character = person(scene, 'Cy');
  STATES[state](character);
  expect(() => admit(scene, combat.encounter, [{ character, side: 'us' }])).toThrow(`Cy is ${state}`);
});

test.each(pairs({ attack: 0, sustain: 0, cast: 0 }, ['dead', 'archived', 'left the fight']))(
  'nobody may %s at one who is %s',
  (kind, state) => {
    const { a, b, act } = fight(KIT, {}, {});
    STATES[state](b);
    expect(() => act(a, ACTIONS(b)[kind])).toThrow(new RegExp(`^Bo .*${state}`));
  },
);

test('no import can bring a draft that is in a fight', () => {
  const { a } = fight({}, {});
  const draft = { ...a.character, draft: { ready: false, note: null } };
  expect(brokenInvariants(draft)).toEqual(['a draft is in a fight']);
});

test('an area passes over the archived, and a spell over the dead', () => {
  const { scene, a, b, c, will } = fight(KIT, {}, {});
  STATES.archived(b);
  will({ DAMAGE: [5, 5, 5, 5, 5, 5] }).act(a, ACTIONS(null).area);
  expect([lost(b), lost(c)]).toEqual([0, 3]);
  const [healer, corpse] = [person(scene, 'Di', { spells: ['Mend'] }), person(scene, 'Ed')];
  STATES.dead(corpse);
  expect(() => castAtLeisure(scene, healer, { spell: 'Mend', actionPoints: null, target: corpse })).toThrow(
    'Ed is dead',
  );
});

test('a fight goes on without one who is archived on their turn', () => {
  const { scene, combat, a, b, end, waiting } = fight({}, {}, {}).will(POOL);
  end(a);
  STATES.archived(b);
  resumeAround(scene.willRoll(POOL), b.character);
  expect([combat.encounter.ended, waiting()]).toEqual([false, ['Cy']]);
});

test('the senseless neither tire, dodge nor meet a blow that they had answered', () => {
  const { scene, a, b, act, answer, will } = fight(armed(), armed(), {});
  act(a, ACTIONS(b).attack);
  answer(b, 'COUNTER');
  STATES.unconscious(b);
  b.sheet.fatigue = 101;
  will({ ATTACK: [2, 3] }, { DAMAGE: 1 }).seal(a, { followThrough: false });
  expect(scene.last('ATTACK_ROLLED')).toMatchObject({ outcome: 'HIT', rolls: [{ target: 4 }] });
  expect(scene.last('ATTRIBUTE_CHECKED')).toBeUndefined();
});

describe('one who goes with another loses the turn', () => {
  /** Bo goes with Ann, whose turn it is. Cy is on Bo's side, and Di on the other. */
  function together(allies) {
    const table = gathering(KIT, {}, {}, {});
    const { a, b, c, d, combat, declare, will } = table;
    const sides = allies ? ['us', 'us', 'them', 'them'] : ['us', 'them', 'them', 'us'];
    sides.forEach((side, index) => (combat.encounter.combatants[index].side = combat.participants[index].side = side));
    will(...[9, 7, 5, 3].map((INITIATIVE) => ({ INITIATIVE })), POOL, POOL);
    for (const each of [a, b, c, d]) declare(each, each === b ? { slot: { place: 'WITH', other: a.id } } : {});
    return table;
  }

  test.each([
    ['killed beside an ally', true, ({ scene, b }) => harm(scene, b, 200, 'PIERCING')],
    [
      'knocked out by that ally',
      true,
      ({ scene, a, b }) => ((b.sheet.hitPointsLost = 119), harm(scene, b, 1, 'PIERCING', { source: a.character.id })),
    ],
    ['killed by that foe', false, ({ scene, a, b }) => harm(scene, b, 200, 'PIERCING', { source: a.character.id })],
    [
      'knocked out by another foe',
      false,
      ({ scene, b, d }) => ((b.sheet.hitPointsLost = 119), harm(scene, b, 1, 'PIERCING', { source: d.character.id })),
    ],
    ['put out by the game master', false, ({ scene, b }) => overrideSheet(scene, b.character, { hitPoints: 0 })],
  ])('if %s', (_, allies, fell) => {
    const table = together(allies);
    fell(table);
    table.end(table.a);
    expect(table.waiting()).toEqual(['Cy']);
  });
});
