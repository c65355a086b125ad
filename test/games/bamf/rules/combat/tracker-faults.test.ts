import { overrideSheet } from '../../../../../api/games/bamf/rules/character/override';
import { removeFighter } from '../../../../../api/games/bamf/rules/combat/refereeing';
import { addEffect } from '../../../../../api/games/bamf/rules/effects/by-hand';
import { setCharacterArchived } from '../../../../../api/kernel/rules/characters';
import { cast, newFight, stance } from '../../../../support/rules/fight';
import { newScene } from '../../../../support/rules/scene';

// Mistakes that combat trackers are known to make.

const RAPIER = { weapons: { Rapier: 50 } };

describe('removing a combatant', () => {
  /** On segment 4 Ana is acting until 9, Bo must decide, and Cy is ready on 7. */
  function underWay() {
    const { scene, ...all } = cast();
    const { ana, bo, cy } = all;
    const fight = newFight(scene, ana, [bo, { ready: 4 }], [cy, { ready: 7 }]);
    return { scene, all, fight: fight.declare(ana, { deed: { description: 'pray', segments: 9 } }).advance() };
  }

  test.each([
    ['earlier', 'ana', 4, ['Bo'], [4, 7]],
    ['current', 'bo', 7, ['Cy'], [9, 7]],
    ['last', 'cy', 4, ['Bo'], [9, 4]],
  ])('the %s one leaves the clock and everyone else’s turn alone', (_, who, segment, awaiting, turns) => {
    const { all, fight } = underWay();
    fight.rule(removeFighter, all[who]);
    expect(fight.segment).toBe(4);
    expect(fight.view().fighters()).toMatchObject(turns.map((nextSegment) => ({ nextSegment })));
    expect(fight.advance()).toMatchObject({ segment, awaiting });
    expect(all[who].encounter).toBeNull();
  });

  test('the only one ends the fight', () => {
    const { scene, ana } = cast();
    const fight = newFight(scene, ana).rule(removeFighter, ana);
    expect(fight).toMatchObject({ segment: 0, awaiting: [], encounter: { ended: true, winner: null } });
  });

  test('a target costs the attacker only the blow', () => {
    const { scene, ana, bo, cy } = cast(RAPIER);
    const fight = newFight(scene, ana, bo, cy).attack(ana, bo).rule(removeFighter, bo);
    expect(fight.view().timeline()[0]).toMatchObject({ kind: 'ATTACK', target: null });
    expect(fight.advance({ INITIATIVE: 2 })).toMatchObject({ segment: 4 + 2, awaiting: ['Ana'] });
  });
});

test('archiving a combatant leaves the fight readable, and the clock passes them by', () => {
  const { scene, ana, bo, cy } = cast();
  const fight = newFight(scene, ana, bo, cy);
  setCharacterArchived(scene, ana, true);
  expect(fight.of(ana)).toMatchObject({ phase: 'OUT', nextSegment: null });
  expect(fight.advance()).toMatchObject({ segment: 10, awaiting: ['Bo', 'Cy'] });
});

test('a target that falls before the blow lands is not rolled against', () => {
  const { scene, ana, bo, cy } = cast(RAPIER);
  const fight = newFight(scene, ana, bo, cy).attack(ana, bo).advanceTo(3);
  overrideSheet(scene, bo, { condition: { state: 'DEAD' } });
  expect(fight.advance({ INITIATIVE: 1 })).toMatchObject({ segment: 4 + 1, awaiting: ['Ana'] });
  expect(scene.last('ATTACK_LOST')).toMatchObject({ segment: 4, cause: 'the target is out of the fight' });
});

test.each([
  [4, 0],
  [5, 3],
])('an effect of %i seconds ends on that segment, so a blow on segment 4 meets a soak of %i', (seconds, soaked) => {
  const { scene, ana, bo } = cast(RAPIER);
  const fight = newFight(scene, ana, bo).attack(ana, bo);
  addEffect(scene, bo, { name: 'Ward', seconds, soak: 3 });
  scene.willRoll({ ATTACK: 10, INITIATIVE: 9 });
  expect(fight.advanceTo(seconds - 1).segment).toBe(seconds - 1);
  expect(bo.sheet.effects).toHaveLength(1);
  fight.advanceTo(seconds);
  expect([bo.sheet.effects, scene.last('BLOW_STRUCK').wound.soaked]).toEqual([[], soaked]);
});

test('50 hits on one segment all count', () => {
  const scene = newScene();
  const giant = scene.character('Giant', { scores: { endurance: 100 } });
  const mob = Array.from({ length: 50 }, (_, index) => scene.character(`Imp ${index}`, { weapons: { Dagger: 50 } }));
  const fight = newFight(scene, [giant, { ready: 10 }], ...mob.map((imp) => [imp, { side: 'mob', ready: 1 }]));
  fight.advance();
  for (const imp of mob) fight.attack(imp, giant);
  // Category 2 with a dagger is 1 surface and 1 deep; the last takes the last of both.
  fight.advance(...Array(49).fill({ ATTACK: 45, INITIATIVE: 5 }), { ATTACK: 45, SURVIVAL: 1, DURATION: 1 });
  expect(giant.sheet).toMatchObject({ surfaceDamage: 50, deepDamage: 50 });
  expect(fight).toMatchObject({ segment: 1 + 2, encounter: { winner: 'mob' } });
});

describe('the clock never loops', () => {
  test('when everyone holds, however often it is run', () => {
    const { scene, ana, bo } = cast();
    const fight = newFight(scene, ana, bo).hold(ana).advance().hold(bo);
    expect(fight.advance().hold(ana).advance().advanceTo(99)).toMatchObject({ segment: 10, awaiting: ['Ana', 'Bo'] });
  });

  test('when nobody will ever be able to act', () => {
    const { scene, ana, bo } = cast();
    const fight = newFight(scene, ana, bo);
    for (const each of [ana, bo]) addEffect(scene, each, { name: 'Petrified', helpless: true });
    expect(fight.advance()).toMatchObject({ segment: 0, awaiting: [], encounter: { ended: false } });
  });

  test.each([[{ deed: { description: 'wink', segments: 0 } }], [{ stance: stance('FULL_DEFENSE') }]])(
    'on an action of no time, %j',
    (action) => {
      const { scene, ana, bo } = cast();
      const fight = newFight(scene, ana, bo);
      for (let turn = 0; turn < 5; turn++) {
        scene.willRoll({ INITIATIVE: 1 });
        fight.declare(ana, action).advance();
      }
      expect(fight.segment).toBe(5);
    },
  );
});

test('one character cannot be in two running fights, but can go from one to the next', async () => {
  const { scene, ana, bo, cy } = cast();
  const first = newFight(scene, ana, bo);
  await expect(() => newFight(scene, ana)).toBeRefused('RULE_VIOLATION', undefined, /already in the running encounter/);
  first.rule(removeFighter, ana);
  expect(newFight(scene, ana, cy).awaiting).toEqual(['Ana']);
});

test('acting out of turn, while unconscious, or with another’s weapon is refused with the reason', async () => {
  const { scene, ana, bo } = cast({}, RAPIER);
  const fight = newFight(scene, ana, bo);
  await expect(() => fight.attack(bo, ana)).toBeRefused('RULE_VIOLATION', 'combatantId', /not Bo's turn/);
  await expect(() => fight.attack(ana, bo, { weapon: bo.sheet.items[0] })).toBeRefused(
    'RULE_VIOLATION',
    'action.attack.weaponId',
    /does not have that weapon/,
  );
  overrideSheet(scene, ana, { condition: { state: 'UNCONSCIOUS', seconds: 60 } });
  await expect(() => fight.attack(ana, bo)).toBeRefused('RULE_VIOLATION', 'combatantId', /unconscious/);
});
