import { passMinutes } from '../../../../api/games/battle-dice/rules/campaign/time';
import { createCharacter } from '../../../../api/games/battle-dice/rules/character/creation';
import { guidanceFor } from '../../../../api/games/battle-dice/rules/character/guidance';
import { track } from '../../../../api/games/battle-dice/rules/combat/radiation';
import { adjustFighter, crash, setSurroundings } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { endRound } from '../../../../api/games/battle-dice/rules/combat/round-end';
import { repairAtLeisure } from '../../../../api/games/battle-dice/rules/damage/repair';
import { checkSkill } from '../../../../api/games/battle-dice/rules/skills/checks';
import { castAtLeisure } from '../../../../api/games/battle-dice/rules/skills/magic';
import { holdMatch } from '../../../../api/games/battle-dice/rules/skills/matches';
import { train } from '../../../../api/games/battle-dice/rules/skills/training';
import { battleDice } from '../../../../api/games/battle-dice/rules/system';
import { making } from '../../../support/battle-dice';
import { PLAYER } from '../../../support/rules/scene';
import { alone, armed, fight, harm, item, lost, MISS, newDiceScene, person, skill } from './support';

const [DAY, WEEK] = [1440, 10_080];
const times = (count, value) => Array(count).fill(value);
const FRAIL = { health: 1, body: 1, unaware: true };
const HIT = { ATTACK: [9, 9] };

describe('the end of a fight', () => {
  const byLastFoe = ({ scene, b, run }) => run(() => harm(scene, b, 500, 'PIERCING'));
  const byGameMaster = ({ scene, combat }) => battleDice.beforeEnd(scene, combat.encounter);

  describe.each([
    ['as the last foe drops', byLastFoe],
    ['by the game master’s word', byGameMaster],
  ])('%s', (_, end) => {
    test('brings one who is falling from level 10 down for 10d10', () => {
      const table = fight({ level: 10 }, {}).will({ DAMAGE: times(10, 3) });
      end(table);
      expect([table.a.fighter.level, lost(table.a)]).toEqual([0, 30]);
    });

    test.each([['Jet Pack'], ['Wings']])('lets one with a %s land', (gear) => {
      const table = fight({ level: 10, gear: [gear] }, {});
      end(table);
      expect([table.a.fighter.level, lost(table.a)]).toEqual([0, 0]);
    });

    test.each([
      [[{ CHECK: [4, 4] }], 0],
      [[{ CHECK: [2, 2] }, { DAMAGE: times(5, 2) }], 10],
    ])('gives a falling pilot a last try: %j', (dice, hurt) => {
      const table = fight({ level: 4, gear: ['Wings'], skills: { piloting: 2 } }, {}).will(...dice);
      Object.assign(table.a.fighter.flight, { fallRounds: 1, levelsFallen: 1 });
      end(table);
      expect(lost(table.a)).toBe(hurt);
    });

    test('lets fire burn out, on the clock', () => {
      const table = fight({}, {}).will({ DURATION: 7 }, { DURATION: 6 }, { DURATION: 9 });
      harm(table.scene, table.a, 18, 'FIRE', { intensity: 3 });
      end(table);
      expect([table.a.sheet.fire, lost(table.a), table.scene.time]).toEqual([null, 18 + 11 + 5, 9]);
    });
  });

  test('does not spare the last burst its jam roll', () => {
    const { combat, a, b, act } = fight(armed('Automatic Rifle'), FRAIL).will({ DAMAGE: times(8, 1) }, HIT, {
      MALFUNCTION: 3,
    });
    act(a, { sustain: { weaponId: 'Automatic Rifle', sweep: [{ targetId: b }] } });
    expect([combat.encounter.winner, item(a, 'Automatic Rifle').state]).toEqual(['us', 'JAMMED']);
  });

  test('lets a hit that has landed, and bullets in the air, do their harm', () => {
    const swing = fight(armed('Sword'), {}).will(HIT, { DAMAGE: 1 });
    swing.strike('Sword', { bid: { followThrough: true } });
    const burst = fight(armed('Automatic Rifle'), {}).will({ DAMAGE: times(8, 1) }, HIT, { MALFUNCTION: 50 });
    burst.act(burst.a, { sustain: { weaponId: 'Automatic Rifle', sweep: [{ targetId: burst.b }] } });
    [swing, burst].forEach(byGameMaster);
    expect([lost(swing.b), lost(burst.b)]).toEqual([1 + 2 + 4, 8]);
  });

  test('need not come for one who has withdrawn to fall and burn on', () => {
    const { scene, b, run, roundEnds } = fight({}, { level: 1 }, {}).will({ DAMAGE: 4 }, { DURATION: 2 });
    harm(scene, b, 5, 'FIRE');
    run(adjustFighter, b, { withdrawn: true });
    roundEnds();
    expect(lost(b)).toBe(5 + 4 + 3);
  });
});

describe('surroundings', () => {
  function within(medium) {
    const table = fight({}, {});
    table.run(setSurroundings, { medium });
    return table;
  }

  test.each([
    ['AIR', 3],
    ['WATER', 15],
    ['ROCK', 6],
    ['VACUUM', 0],
  ])('carry 45 of sound through %s as %i of blast', (medium, blast) => {
    const { scene, a } = within(medium);
    harm(scene, a, 45, 'SONIC');
    expect(lost(a)).toBe(2 * blast);
  });

  test.each([
    ['WATER', 0, 0],
    ['VACUUM', 9, 4],
  ])('of %s let 9 of fire deal %i and no blaze, and leave %i of 4 glue', (medium, hurt, glue) => {
    const { scene, a, b } = within(medium);
    harm(scene, a, 9, 'FIRE');
    harm(scene, b, 4, 'GLUE');
    expect([lost(a), a.sheet.fire, b.sheet.glue]).toEqual([hurt, null, glue]);
  });

  test('that turn to water put out fire and wash off glue', () => {
    const { scene, a, b, run } = within('AIR');
    harm(scene, a, 9, 'FIRE');
    harm(scene, b, 4, 'GLUE');
    run(setSurroundings, { medium: 'WATER' });
    expect([a.sheet.fire, b.sheet.glue]).toEqual([null, 0]);
  });
});

describe('like bonuses do not stack', () => {
  test.each([
    ['Energy Shield', 20],
    ['Ceramic Armor', 6],
    ['Fabric Armor', 2],
  ])('20 of %s stop %i', (name, stopped) => {
    const { a, hit } = alone({ gear: times(20, name) });
    hit(50, 'PIERCING');
    expect(lost(a)).toBe(50 - stopped);
  });

  test('a spare shield serves only once the shattered one is put away', () => {
    const { a, hit } = alone({ gear: times(2, 'Energy Shield') });
    hit(20, 'PIERCING');
    hit(5, 'PIERCING');
    item(a, 'Energy Shield').active = false;
    hit(7, 'PIERCING');
    expect(lost(a)).toBe(5);
  });

  test('of reflexes, dodge or damping', () => {
    const gear = [...times(20, 'Reflex Enhancement'), ...times(2, 'Heat Damper')];
    const { scene, combat, a, b, strike } = fight(armed('Pistol'), { gear }).will(MISS);
    for (const each of b.sheet.items) each.gear.passiveDodge = 3;
    expect([scene.sheet(b.character).pace, strike('Pistol').target]).toEqual([10 + 5, 4 + 3]);
    a.sheet.trainedSenses = ['THERMAL'];
    b.sheet.items[0].gear.emissions = [{ channel: 'THERMAL', points: 10 }];
    expect(track(combat, a, b).bonus).toBe((10 - 4) / 2);
  });
});

describe('nothing for free', () => {
  const identity = { name: 'Ann', player: PLAYER.id, visibility: 'TABLE', alias: null };

  test('starting gear and spells have budgets, which a draft’s guidance counts', async () => {
    const scene = newDiceScene().as(PLAYER);
    const make = (figures) => createCharacter(scene, identity, making(figures));
    await expect(() => make({ gear: times(20, 'Energy Shield') })).toBeRefused(
      'RULE_VIOLATION',
      'gear',
      'costs 800; there is 100',
    );
    scene.campaign.settings.figures.creationSpells = 1;
    await expect(() => make({ spells: ['Bolt', 'Mend'] })).toBeRefused('RULE_VIOLATION', 'spells', 'at most 1');
    // Driving costs 3 + 6, and makes the first rank of Piloting cost 4 - 3.
    const draft = make({ strength: 6, skills: { driving: 2, piloting: 1 }, gear: ['Flamer', 'Ceramic Armor'] });
    expect(guidanceFor(draft, scene.campaign).advice).toEqual([
      'There are 9 points left for attributes.',
      'There are 20 learning points left for skills.',
      'There is 30 left to spend on gear.',
      'No skill has been chosen for the Flamer.',
      'A load of 40 pounds slows this character down.',
    ]);
  });

  test('a player supplies no teacher of their own, and a class takes one who has learned to teach', async () => {
    const { scene, a } = alone();
    const [own, friend] = [person(scene, 'Bo', { skills: { guns: 4 } }), person(scene, 'Cy', { skills: { guns: 4 } })];
    const lecturer = person(scene, 'Di', { skills: { guns: 4, teaching: 1 } });
    a.player = own.player = PLAYER.id;
    const study = (teacher, method) =>
      train(scene.as(PLAYER), a, { skill: 'guns', learningPoints: 1, method, teacher });
    await expect(() => study(own, 'TEACHER')).toBeRefused('FORBIDDEN', 'teacherId', 'one player');
    await expect(() => study(friend, 'CLASS')).toBeRefused('RULE_VIOLATION', 'method', 'Teaching');
    scene.willRoll({ CHECK: [1, 1, 1] });
    study(lecturer, 'CLASS');
    expect(skill(a, 'guns').rank).toBe(1);
  });

  test('a player’s casts outside a fight earn nothing, and are rapid fire until time passes', () => {
    const { scene, a } = alone({ spells: ['Mend'] });
    function mend() {
      castAtLeisure(scene.as(PLAYER).willRoll({ CHECK: [3, 3, 4] }, { HEALING: 1 }), a, {
        spell: 'Mend',
        actionPoints: null,
        target: a,
      });
      return scene.last('ATTRIBUTE_CHECKED').tier;
    }
    expect([mend(), mend(), (passMinutes(scene, 1), mend())]).toEqual(['MEDIUM', 'DIFFICULT', 'MEDIUM']);
    expect(a.sheet.spells[0].improvements).toBe(0);
  });

  test('a grenade that has been thrown is gone', async () => {
    const { a, act, strike } = fight({ gear: ['Grenade'] }, {}).will({ ATTACK: 2 });
    strike('Grenade');
    await expect(() => act(a, { handle: { itemId: 'Grenade', how: 'RELOAD' } })).toBeRefused(
      'RULE_VIOLATION',
      'action.handle.how',
      'thrown',
    );
  });

  test('a third weapon in a round must be drawn', () => {
    const { a, strike } = fight(armed('Knife', 'Sword', 'Club'), {}).will(MISS, MISS, MISS);
    expect(['Knife', 'Sword', 'Club'].map((name) => (strike(name), a.fighter.actionPoints))).toEqual([19, 18, 16]);
  });

  test('a point of healing takes only a point off the way to losing Body', () => {
    const { scene, a, hit } = alone({ spells: ['Mend'] });
    hit(9, 'PIERCING');
    castAtLeisure(scene.willRoll({ CHECK: [1, 1, 1] }, { HEALING: 1 }), a, {
      spell: 'Mend',
      actionPoints: null,
      target: a,
    });
    hit(2, 'PIERCING');
    expect(a.sheet.bodyLost).toBe(1);
  });
});

describe('forgetting', () => {
  const ownCheck = (scene, a, CHECK) =>
    checkSkill(scene.willRoll({ CHECK }), a, { skill: 'guns', tier: 'MEDIUM', reason: null, stakes: 'OWN' });

  test('sets in at 10 weeks over the difficulty, to the minute, archived or not', () => {
    const { scene, a } = alone({ skills: { guns: 2 } });
    a.archived = true;
    const after = (minutes) => (passMinutes(scene, minutes), skill(a, 'guns').forgotten);
    expect([(10 * WEEK) / 3 - 1, 1, WEEK - 1, 1].map(after)).toEqual([0, 1, 1, 2]);
  });

  test('is staved off by a player’s own checks, which undo it once until time passes', () => {
    const { scene, a } = alone({ skills: { guns: 2 } });
    for (let months = 0; months < 3; months++) {
      passMinutes(scene, 3 * WEEK);
      ownCheck(scene, a, [10, 10]);
    }
    expect(skill(a, 'guns')).toMatchObject({ forgotten: 0, dice: [10, 10] });
    skill(a, 'guns').forgotten = 5;
    // 9 - 5 is 3 short of beating 6, and then 8 - 2 is 1 short.
    ownCheck(scene, a, [4, 5]);
    ownCheck(scene, a, [4, 4]);
    expect(skill(a, 'guns').forgotten).toBe(2);
    passMinutes(scene, 1);
    ownCheck(scene, a, [4, 4]);
    expect(skill(a, 'guns').forgotten).toBe(1);
  });

  test('of Battle Dice wears off by the action points that it costs', () => {
    const { a, b, end } = fight({}, {}).will({ ACTION_POINTS: [4, 5] });
    skill(b, 'battle-dice').forgotten = 12;
    end(a);
    expect([b.fighter.actionPoints, skill(b, 'battle-dice').forgotten]).toEqual([0, 3]);
  });

  test('wears off in a match that it loses', () => {
    const { scene, a } = alone({ skills: { stealth: 1 } });
    skill(a, 'stealth').forgotten = 5;
    holdMatch(scene.willRoll({ CONTEST: 9 }, { CONTEST: 6 }), a, person(scene, 'Bo', { skills: { stealth: 1 } }), {
      skill: 'stealth',
    });
    expect(skill(a, 'stealth').forgotten).toBe(2);
  });
});

describe('outside a fight', () => {
  test('generators run, cloaks run dry, and cells and unshattered shields recharge', () => {
    const { scene, a } = alone({ gear: ['Light Gunner', 'Laser', 'Cloak', 'Energy Shield', 'Energy Shield'] });
    const [gunner, laser, cloak, dented, shattered] = a.sheet.items;
    [gunner.energy, laser.energy, cloak.active, dented.absorbed, shattered.absorbed] = [0, 0, true, [15], [20]];
    passMinutes(scene, 10);
    expect([gunner.energy, laser.energy, cloak.active, dented.absorbed, shattered.absorbed]).toEqual([
      100,
      10,
      false,
      [5],
      [20],
    ]);
  });

  test('a jam is cleared as in the field', () => {
    const { scene, a } = alone({ gear: ['Rifle'] });
    const rifle = Object.assign(item(a, 'Rifle'), { state: 'JAMMED' });
    const after = (MALFUNCTION) => (repairAtLeisure(scene.willRoll({ MALFUNCTION }), a, a, rifle), rifle.state);
    expect([3, 4].map(after)).toEqual(['JAMMED', 'WORKING']);
  });

  test('what is broken or worn takes an engineer, who has one try a day', async () => {
    const { scene, a, hit } = alone({ gear: ['Ceramic Armor'] });
    const [armor, mechanic] = [item(a, 'Ceramic Armor'), person(scene, 'Bo', { skills: { engineering: 1 } })];
    const overhaul = (by) => repairAtLeisure(scene, by, a, armor);
    await expect(() => overhaul(mechanic)).toBeRefused('RULE_VIOLATION', 'itemId', 'needs no repair');
    hit(6, 'PIERCING');
    await expect(() => overhaul(a)).toBeRefused('RULE_VIOLATION', 'itemId', 'Engineering');
    scene.willRoll({ CHECK: 4 }, { CHECK: 5 });
    overhaul(mechanic);
    await expect(() => overhaul(mechanic)).toBeRefused('RULE_VIOLATION', 'itemId', 'tomorrow');
    expect(scene.sheet(a).items[0].protection).toEqual([5]);
    passMinutes(scene, DAY);
    overhaul(mechanic);
    expect(scene.sheet(a).items[0].protection).toEqual([6]);
  });

  test('an immolation burns for as long as its dice say', () => {
    const { scene, a, hit } = alone({ body: 100 });
    hit(30, 'FIRE', { intensity: 6 });
    passMinutes(scene.willRoll(...times(30, { DURATION: 1 })), 2);
    expect(lost(a)).toBe((30 * 31) / 2);
  });

  test('light over 150 ruins a sensor', () => {
    const { a, hit } = alone({ gear: ['Thermal Goggles'] });
    const goggles = item(a, 'Thermal Goggles');
    goggles.gear.sensors = [{ channel: 'LUMINESCENCE', rate: 2 }];
    expect([150, 151].map((light) => (hit(light, 'LIGHT'), goggles.ruinedSensors.length))).toEqual([0, 1]);
  });
});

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
    const { a, b, act, strike } = fight(
      { ...armed('Jet Pack'), level: 1 },
      { at: [9], level: 1, gear: ['Wings'] },
    ).will(HIT, { DAMAGE: 4 });
    act(a, { fly: { to: { x: 5, y: 0 } } });
    strike(undefined, { style: 'RAM' });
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
