import { setTerms } from '../../../api/games/bamf/rules/special-abilities/terms';
import { activate } from '../../../api/games/bamf/rules/special-abilities/using';
import { spendTime } from '../../../api/games/bamf/rules/time/passing';
import { newScene } from './scene';

export const charactersOf = (scene) => [...scene.records.values()].filter(({ kind }) => kind === 'character');

/** Lets time pass for everyone in the scene. */
export function wait(scene, seconds, pastime = {}, own = []) {
  const usual = { activity: 'ACTIVE', meals: 0, snacks: 0, ...pastime };
  spendTime(
    scene,
    seconds,
    usual,
    own.map((each) => ({ ...usual, ...each })),
  );
}

/** What a sheet shows of one character's state, in short. */
export function stateOf(scene, character) {
  const { tal, surfaceHitPoints, deepHitPoints, condition, effects } = scene.sheet(character);
  return {
    tal: tal?.current,
    surface: surfaceHitPoints?.current,
    deep: deepHitPoints?.current,
    state: condition.state,
    effects: effects.map(({ name }) => name),
  };
}

/** Adequis has 40 TAL and 50 of each kind of hit points. His dice are given as for `willRoll`. */
export function withAbilities(abilities, { settings = {}, scores = {}, ...more } = {}) {
  const scene = newScene({ settings });
  const adequis = scene.character('Adequis', {
    abilities,
    scores: { endurance: 100, willpower: 100, power: 50, control: 60, resistance: 40, ...scores },
    ...more,
  });
  const [first] = Object.keys(abilities);
  return {
    scene,
    adequis,
    /** Activates his first ability, unless the wish names another. */
    use: (wish = {}, ...dice) => activate(scene.willRoll(...dice), adequis, { specialAbility: first, ...wish }),
    setTerms: (terms) => setTerms(scene, adequis, { specialAbility: first, ...terms }),
    sheet: () => scene.sheet(adequis),
    now: (character = adequis) => stateOf(scene, character),
  };
}

/** `{ sphere: 2 }` as the scaling of a wish. */
export const scaled = (options) => ({ scaling: Object.entries(options).map(([option, times]) => ({ option, times })) });

/** From here on the scene's dice need no script: the same seed gives the same faces. */
export function rollFreely(scene, seed) {
  let state = seed;
  const face = (sides) => 1 + ((state = (state * 48_271) % 2_147_483_647) % sides);
  scene.dice.nextScripted = (count, sides) => Array.from({ length: count }, () => face(sides));
  return scene;
}
