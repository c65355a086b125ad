import { passMinutes } from '../../../../api/games/battle-dice/rules/campaign/time';
import { crash } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { endRound } from '../../../../api/games/battle-dice/rules/combat/round-end';
import { repairAtLeisure } from '../../../../api/games/battle-dice/rules/damage/repair';
import { checkSkill } from '../../../../api/games/battle-dice/rules/skills/checks';
import { castAtLeisure } from '../../../../api/games/battle-dice/rules/skills/magic';
import { train } from '../../../../api/games/battle-dice/rules/skills/training';
import { alone, armed, fight, harm, item, lost, person, skill } from './support';

const times = (count, value) => Array(count).fill(value);
const HIT = { ATTACK: [9, 9] };

describe('where two rules meet', () => {
  test('a pilot’s own armor is inside the Gunner', () => {
    const { a, hit } = alone({ gear: ['Ceramic Armor', 'Light Gunner'] });
    hit(12 + 60 + 6 + 1, 'PIERCING');
    expect([item(a, 'Light Gunner').state, lost(a)]).toEqual(['DESTROYED', 1]);
  });

  test('a Gunner that has stopped is dead weight, and one that nobody is in is not hit', () => {
    const { scene, a, hit } = alone({ gear: ['Light Gunner', 'Light Gunner'] });
    hit(4, 'IONIZATION');
    expect([scene.sheet(a).pace, ...a.sheet.items.map(({ state }) => state)]).toEqual([0, 'DISABLED', 'WORKING']);
  });

  test('ionization disables a shield', () => {
    const { a, hit } = alone({ gear: ['Energy Shield'] });
    hit(3, 'IONIZATION');
    expect(item(a, 'Energy Shield').state).toBe('DISABLED');
  });

  test('the blast that shatters a shield is doubled on the flesh behind it', () => {
    const { a, hit } = alone({ gear: ['Energy Shield'] });
    hit(25, 'BLAST');
    expect(lost(a)).toBe(2 * 5);
  });

  test('glue takes the points in hand, and burns at once on one who is alight', () => {
    const { scene, a, b } = fight({}, {});
    harm(scene, a, 6, 'GLUE');
    harm(scene, b, 1, 'FIRE');
    harm(scene, b, 6, 'GLUE');
    expect([a.fighter.actionPoints, b.sheet.glue, lost(b)]).toEqual([14, 0, 1 + 12]);
  });

  test('an engine with an empty tank does not fly', () => {
    const { scene, a } = alone({ gear: ['Jet Pack'] });
    item(a, 'Jet Pack').fuel = 0;
    expect(scene.sheet(a).propulsion).toBe(0);
  });

  test('a ram in the air goes by Propulsion', () => {
    const { scene, a, b, act, strike } = fight(
      { ...armed('Jet Pack'), level: 1 },
      { at: [9], level: 1, gear: ['Wings'] },
    ).will(HIT, { DAMAGE: 4 });
    act(a, { fly: { to: { x: 5, y: 0 } } });
    strike(undefined, { style: 'RAM' });
    const [damage] = scene.tellings().find(({ type }) => type === 'DAMAGE_ROLLED').rolls;
    expect(damage).toMatchObject({ faces: [4], modifiers: [], values: [damage.total] });
    expect(lost(b)).toBe((30 * 10) / 4);
  });

  test('tracking helps a blow as it does a shot', () => {
    const { strike } = fight(armed('Thermal Goggles'), {}).will({ ATTACK: [5, 5] }, { DAMAGE: 1 });
    expect(strike(undefined)).toMatchObject({ total: 11, outcome: 'HIT' });
  });

  test('a spell brings a check on reaching Health', () => {
    const { scene, a } = alone({ health: 4, spells: ['Mend'] });
    castAtLeisure(scene.willRoll({ CHECK: [8, 8, 8] }, { FATIGUE: [2, 2, 2] }), a, {
      spell: 'Mend',
      actionPoints: null,
      target: a,
    });
    expect(lost(a)).toBe(2);
  });

  test('one who has had no turn in a round no longer dodges by having moved', () => {
    const { combat, b } = fight({}, {});
    b.fighter.turn.movementPoints = 5;
    endRound(combat);
    expect(b.fighter.turn.movementPoints).toBe(0);
  });
});

describe('a run-up', () => {
  const to = (x) => ({ moveTo: { x, y: 0 } });
  const charge = ({ b }) => ({ attack: { targetId: b, weaponId: 'Knife', style: 'CHARGE', bid: {} } });

  test('can be taken by backing off and running in again', () => {
    const table = fight(armed('Knife'), { body: 100 });
    table.act(table.a, to(-20));
    table.act(table.a, to(0));
    table.will({ ...HIT, DAMAGE: 1 }).strike('Knife', { style: 'CHARGE' });
    // The d4, Strength ÷ 5, the knife and 20 feet.
    expect(lost(table.b)).toBe(1 + 2 + 1 + 20);
  });

  test('does not last into the next round', () => {
    const table = fight({ ...armed('Knife'), at: [-30] }, {});
    const { a, b } = table;
    table.act(a, to(0));
    table.will({ ACTION_POINTS: [5, 5] }).end(a);
    table.end(b);
    table.will({ INITIATIVE: 10 }, { INITIATIVE: 1 }, { ACTION_POINTS: [5, 5] });
    table.declare(a, { watch: true, slot: { place: 'LAST', other: null } });
    table.declare(b);
    table.act(b, to(6));
    expect(() => table.preempt(a, charge(table))).toThrow('has taken no run-up');
  });

  test('makes a charge too slow to pre-empt a blow', () => {
    const table = fight({ ...armed('Knife'), at: [-30] }, {});
    const { a, b } = table;
    table.act(a, to(0));
    table.will({ ACTION_POINTS: [5, 5] }).end(a);
    table.act(b, { attack: { targetId: a, bid: {} } });
    expect(() => table.preempt(a, charge(table))).toThrow('A slow action cannot pre-empt a normal one');
  });
});

test('a weapon that freezes twice in a row is broken', () => {
  const table = fight(armed('Pistol'), {});
  const { scene, a } = table;
  const freeze = () => harm(table.will({ MALFUNCTION: 2 }).scene, a, 2, 'FREEZING', { intensity: 4 });
  freeze();
  expect(item(a, 'Pistol').state).toBe('FROZEN');
  scene.willRoll({ MALFUNCTION: 6 });
  table.act(a, { repairItemId: 'Pistol' });
  expect(item(a, 'Pistol').state).toBe('WORKING');
  freeze();
  expect(item(a, 'Pistol').state).toBe('BROKEN');
});

test('a die that has shrunk shrinks no further until it has gained a size, whatever is learned meanwhile', () => {
  const { scene, a } = alone({ skills: { guns: 1 }, intelligence: 12 });
  function fumble() {
    scene.willRoll(...skill(a, 'guns').dice.map(() => ({ CHECK: 1 })));
    checkSkill(scene, a, { skill: 'guns', tier: 'EASY', reason: null, stakes: 'GROWTH' });
    return skill(a, 'guns').dice;
  }
  expect(fumble()).toEqual([8]);
  scene.willRoll({ CHECK: [1, 1, 1] });
  train(scene, a, { skill: 'guns', learningPoints: 6, method: 'ALONE', teacher: null });
  expect(skill(a, 'guns').dice).toEqual([10, 8]);
  expect(fumble()).toEqual([8]);
  expect(fumble()).toEqual([8]);
});

test('a frozen weapon that is ionized still needs its repair once it has thawed', () => {
  const { scene, a, hit } = alone({ gear: ['Laser'] });
  hit(1, 'FREEZING', { intensity: 7 });
  hit(1, 'IONIZATION', { part: 'arm' });
  scene.willRoll({ DURATION: 1 });
  passMinutes(scene, 1);
  expect([a.sheet.cold, item(a, 'Laser').state]).toEqual([null, 'DISABLED']);
});

test('at the last stage of cold no repair starts a weapon, whatever stopped it', () => {
  const { scene, a, hit } = alone({ gear: ['Laser', 'Pistol'] });
  hit(1, 'IONIZATION', { part: 'arm' });
  hit(1, 'FREEZING', { intensity: 7 });
  const engineer = person(scene, 'Bo', { skills: { engineering: 1 } });
  expect(() => repairAtLeisure(scene, a, a, item(a, 'Laser'))).toThrow('must thaw first');
  expect(() => repairAtLeisure(scene, engineer, a, item(a, 'Pistol'))).toThrow('must thaw first');
});

test('a flier who coasts into something is hurt by the feet coasted', () => {
  const table = fight({ gear: ['Jet Pack'], level: 10, body: 100 }, {});
  const { a } = table;
  table.act(a, { fly: { to: { x: 60, y: 0 }, hover: true } });
  table.roundEnds();
  item(a, 'Jet Pack').fuel = 0;
  table.roundEnds();
  // 60 feet, less the first 10: 5d6.
  table.will({ DAMAGE: times(5, 2) }).run(crash, a);
  expect(lost(a)).toBe(10);
  expect(() => table.run(crash, a)).toThrow('it takes 10 to be hurt');
});
