import { passMinutes } from '../../../../api/games/battle-dice/rules/campaign/time';
import { repairAtLeisure } from '../../../../api/games/battle-dice/rules/damage/repair';
import { checkSkill } from '../../../../api/games/battle-dice/rules/skills/checks';
import { holdMatch } from '../../../../api/games/battle-dice/rules/skills/matches';
import { alone, fight, item, lost, person, skill } from './support';

const [DAY, WEEK] = [1440, 10_080];
const times = (count, value) => Array(count).fill(value);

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
