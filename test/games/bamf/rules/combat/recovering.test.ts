import { overrideSheet } from '../../../../../api/games/bamf/rules/character/override';
import { afterFight } from '../../../../../api/games/bamf/rules/combat/refereeing';
import { spendTal } from '../../../../../api/games/bamf/rules/special-abilities/fatigue';
import { endEncounter } from '../../../../../api/kernel/rules/fights/encounters';
import { DAY, HOUR, MINUTE } from '../../../../../api/kernel/rules/time/units';
import { wait } from '../../../../support/rules/abilities';
import { adept } from '../../../../support/rules/duel';

/** Nobody is ever ready, so the clock runs wherever it is sent. */
function standOff(ability, state, foe = {}) {
  const duel = adept(ability, {}, foe);
  const { scene, fight, ana, bo } = duel;
  for (const each of [ana, bo]) fight.update(each, { nextSegment: 1_000_000 });
  overrideSheet(scene, ana, state);
  return duel;
}

test('an hour of a fight without spending TAL brings 1 back, and no surface hit point', () => {
  const { scene, fight, ana, now } = standOff('Armor', { tal: 30, surfaceHitPoints: 10 });
  fight.advanceTo(HOUR - 1);
  expect(now(ana).tal).toBe(30);
  fight.advanceTo(HOUR);
  expect(now(ana)).toMatchObject({ tal: 31, surface: 10 });
  expect(scene.last('TIME_TOLD')).toMatchObject({ target: ana.id, tal: 1 });
});

test('spending TAL in a fight begins that hour anew', () => {
  const { fight, ana, now } = standOff('Armor', { tal: 30 });
  fight.advanceTo(10 * MINUTE);
  spendTal(ana.sheet, 5);
  fight.advanceTo(70 * MINUTE - 1);
  expect(now(ana).tal).toBe(25);
  fight.advanceTo(70 * MINUTE);
  expect(now(ana).tal).toBe(26);
});

test('Regeneration is paid for in a fight, and mends a surface hit point every ten minutes', () => {
  const { fight, ana, now } = standOff('Regeneration', { surfaceHitPoints: 10 });
  fight.advanceTo(30 * MINUTE);
  expect(now(ana)).toMatchObject({ tal: 40 - 2, surface: 10 + 3 });
});

test('a hydra regenerates one of each kind in an hour of a fight', () => {
  const { scene, fight, bo, now } = standOff('Armor', { tal: 40 }, { monster: 'Hydra' });
  overrideSheet(scene, bo, { surfaceHitPoints: 100, deepHitPoints: 100 });
  fight.advanceTo(HOUR);
  expect(now(bo)).toMatchObject({ surface: 101, deep: 101 });
});

test('a fight’s seconds count towards the day that deep wounds heal by, and leave the sheet alone meanwhile', () => {
  const { scene, fight, ana, now } = standOff('Armor', { deepHitPoints: 10 });
  const before = structuredClone(ana.sheet);
  fight.advanceTo(100);
  expect(ana.sheet).toEqual(before);
  endEncounter(scene, fight.encounter, null);
  afterFight(scene, fight.encounter);
  wait(scene, DAY - 101);
  expect(now(ana).deep).toBe(10);
  wait(scene, 1);
  expect(now(ana).deep).toBe(10 + 5);
});
