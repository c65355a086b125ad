import fc from 'fast-check';
import { createCharacter } from '../../../../api/games/bamf/rules/character/creation';
import { overrideSheet } from '../../../../api/games/bamf/rules/character/override';
import { admit } from '../../../../api/games/bamf/rules/combat/joining';
import { removeFighter } from '../../../../api/games/bamf/rules/combat/refereeing';
import { beginEffect } from '../../../../api/games/bamf/rules/effects/course';
import { activate } from '../../../../api/games/bamf/rules/special-abilities/using';
import { bamf } from '../../../../api/games/bamf/rules/system';
import { wait } from '../../../support/rules/abilities';
import { adept } from '../../../support/rules/duel';
import { entrant } from '../../../support/rules/fight';
import { testTimeProperties } from '../../../support/time-properties';

const SCORES = { endurance: 100, willpower: 100, power: 50, control: 60, resistance: 40 };

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const seconds = fc.integer({ min: 1, max: 9000 });
const fallen = sometimes(fc.record({ state: fc.constantFrom('UNCONSCIOUS', 'DYING'), seconds }));

testTimeProperties(bamf, {
  longest: 30_000,
  states: fc.record({
    surfaceHitPoints: sometimes(fc.integer({ min: 0, max: 49 })),
    deepHitPoints: sometimes(fc.integer({ min: 1, max: 49 })),
    tal: sometimes(fc.integer({ min: 0, max: 39 })),
    condition: fallen,
    regenerates: fc.boolean(),
    pace: sometimes(fc.constantFrom('ACTION', 'TEN_MINUTES', 'ONE_HOUR')),
    warded: sometimes(seconds),
    fed: fc.boolean(),
  }),
  make(scene, { regenerates, pace, warded, fed, ...state }) {
    const di = createCharacter(
      scene,
      { name: 'Di', player: null, visibility: 'TABLE', alias: null },
      {
        abilityScores: Object.entries(SCORES).map(([ability, score]) => ({ ability, score })),
        specialAbilities: ['Armor', ...(regenerates ? ['Regeneration'] : [])].map((specialAbility) => ({
          specialAbility,
          rating: 50,
        })),
      },
    );
    if (pace) activate(scene, di, { specialAbility: 'Armor', pace });
    overrideSheet(scene, di, state);
    if (warded) beginEffect(scene, di, { name: 'A ward', remaining: warded });
    if (fed) di.sheet.recovery.mealIn = 5000;
    return di;
  },
});

test('time in a fight, in any pieces, leaves the same state as that much strenuous time at once', () => {
  const states = fc.record({
    condition: fallen,
    warded: seconds,
    armored: fc.boolean(),
    regenerates: fc.boolean(),
    surfaceHitPoints: sometimes(fc.integer({ min: 0, max: 49 })),
    deepHitPoints: sometimes(fc.integer({ min: 1, max: 49 })),
    tal: sometimes(fc.integer({ min: 0, max: 39 })),
  });
  function living({ warded, armored, regenerates, ...state }) {
    const { scene, fight, ana, bo } = adept('Armor');
    const abilities = { Armor: 50, ...(regenerates && { Regeneration: 50 }) };
    const abilityScores = { scores: { ...SCORES, strength: 40, agility: 40 }, abilities };
    const di = scene.character('Di', abilityScores);
    fight.update(bo, { nextSegment: 1_000_000 }).hold(ana);
    const prepare = () => {
      if (armored) activate(scene, di, { specialAbility: 'Armor' });
      beginEffect(scene, di, { name: 'A ward', remaining: warded });
    };
    return { scene, fight, di, prepare, fall: () => overrideSheet(scene, di, state) };
  }
  fc.assert(
    fc.property(states, fc.array(fc.integer({ min: 1, max: 4000 }), { minLength: 1, maxLength: 5 }), (state, spans) => {
      const [inside, outside] = [living(state), living(state)];
      for (const { prepare } of [inside, outside]) prepare();
      inside.fight.rule(admit, [entrant(inside.di, { ready: 10 })]).update(inside.di, { nextSegment: 1_000_000 });
      for (const { fall } of [inside, outside]) fall();
      for (const span of spans) inside.fight.advanceTo(inside.fight.segment + span);
      inside.fight.rule(removeFighter, inside.di);
      wait(outside.scene, inside.fight.segment, { activity: 'STRENUOUS' });
      expect(inside.di.sheet).toEqual(outside.di.sheet);
    }),
    { seed: 1, numRuns: 60 },
  );
});
