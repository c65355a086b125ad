import fc from 'fast-check';
import { declare, waiveLateness } from '../../../../api/games/chaos-earth/rules/melee/declarations';
import { defend } from '../../../../api/games/chaos-earth/rules/melee/defense';
import { DEFENSES } from '../../../../api/games/chaos-earth/rules/melee/fight';
import { advance } from '../../../../api/games/chaos-earth/rules/melee/flow';
import { placeFighter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { replan, takeAction } from '../../../../api/games/chaos-earth/rules/melee/turns';
import { MODES } from '../../../../api/games/chaos-earth/rules/shots/table';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { Refusal } from '../../../../api/kernel/rules/refusal';
import { brokenInvariants } from '../../../../api/kernel/rules/stored/invariants';
import { affinity, FLEE, newFight, punch, reload, RUN, shot, SKILLED } from './squad';

const ARMED = { weapons: ['Pistol', 'Rifle'], maxSdc: 100 };

test('in random play a refusal changes nothing, invariants hold, and every melee comes to an end', () => {
  const told = new Set();
  fc.assert(
    fc.property(fc.gen(), (gen) => {
      const pick = (items) => items[gen(fc.nat, items.length - 1)];
      const makings = {
        Ana: { ...ARMED, ...SKILLED },
        Bo: { ...ARMED, ...affinity('MAJOR') },
        Cy: { ...ARMED, trained: false },
      };
      const { scene, melee } = newFight(makings);
      let thrown = 0;
      // Two dice in a row never match, so that ties are broken.
      scene.dice.nextScripted = (count, sides) => Array.from({ length: count }, () => 1 + ((thrown += 7) % sides));
      thrown = gen(fc.nat, 19);
      const anyone = () => pick(melee.participants);
      const planOf = (actor) =>
        Array.from({ length: pick([0, 1, 2, 4]) }).fill(
          pick([shot(actor, anyone(), pick(MODES)), shot(actor, anyone()), punch(anyone()), reload(actor), RUN, FLEE]),
        );
      const moves = [
        (actor) => declare(melee, actor, planOf(actor)),
        (actor) => declare(melee, actor, planOf(actor)),
        (actor) => replan(melee, actor, planOf(actor)),
        (actor) => takeAction(melee, melee.nextUp ?? actor, { target: pick([null, anyone().fighter.combatant]) }),
        (actor) => defend(melee, melee.find(melee.fight.hits[0]?.defender) ?? actor, pick(DEFENSES)),
        (actor) => placeFighter(melee, actor, { exposed: pick([true, false]), firesWild: pick([true, false]) }),
        (actor) => waiveLateness(melee, actor),
        () => advance(melee),
      ];
      const state = () => JSON.stringify([[...scene.records.values()].slice(2), scene.events.length, thrown]);
      const changedByRefusals = [];
      for (let count = 0; count < 80 && !melee.encounter.ended; count++) {
        scene.now += pick([0, 100_000]);
        const before = state();
        try {
          pick(moves)(anyone());
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          if (state() !== before) changedByRefusals.push(error.message);
        }
        expect(brokenInvariants(chaosEarth, melee.encounter)).toEqual([]);
      }
      expect(changedByRefusals).toEqual([]);
      // Three fighters have 12 actions and 3 extra, each with at most two hits to answer.
      for (let count = 0; count < 2 + 15 * 3 && melee.fight.phase !== 'POSITIONING'; count++) advance(melee);
      expect(melee.fight.phase).toBe('POSITIONING');
      for (const { type } of scene.tellings()) told.add(type);
    }),
    { numRuns: 60, seed: 1 },
  );
  expect([...told]).toEqual(
    expect.arrayContaining(['DAMAGE_TAKEN', 'DEFENSE_ROLLED', 'EXTRA_ATTACK_EARNED', 'PLAN_REPLACED']),
  );
});
