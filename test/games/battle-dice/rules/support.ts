import { actionOf, offenseOf, stepsOf } from '../../../../api/games/battle-dice/commands/action-input';
import { createCharacter } from '../../../../api/games/battle-dice/rules/character/creation';
import { act, preempt } from '../../../../api/games/battle-dice/rules/combat/acting';
import { CombatContext } from '../../../../api/games/battle-dice/rules/combat/context';
import { answerAttack, followThrough, sealOffense } from '../../../../api/games/battle-dice/rules/combat/exchange';
import { newTurnTally } from '../../../../api/games/battle-dice/rules/combat/fight';
import { awaited, play } from '../../../../api/games/battle-dice/rules/combat/flow';
import { startEncounter } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { endRound } from '../../../../api/games/battle-dice/rules/combat/round-end';
import { declareIntent, endTurn } from '../../../../api/games/battle-dice/rules/combat/turns';
import { inflict } from '../../../../api/games/battle-dice/rules/damage/inflict';
import { battleDice } from '../../../../api/games/battle-dice/rules/system';
import { making } from '../../../support/battle-dice';
import { newScene } from '../../../support/rules/scene';

export const newDiceScene = () => newScene({ system: battleDice });

/** Health is 100 unless given, so that nobody tires or falls by the way. */
export const person = (scene, name, { visibility = 'TABLE', ...figures } = {}) =>
  createCharacter(scene, { name, player: null, visibility, alias: null }, making({ health: 100, ...figures }));

export const item = ({ sheet }, name) => sheet.items.find(({ gear }) => gear.name === name);
export const skill = ({ sheet }, wanted) => sheet.skills.find(({ key }) => key === wanted);
export const lost = ({ sheet }) => sheet.hitPointsLost;
export const harm = (scene, who, amount, type, more = {}) =>
  inflict(scene, who.character ?? who, { amount, type, part: 'torso', ...more });

/** One character alone in a scene. */
export function alone(figures = {}) {
  const scene = newDiceScene();
  const a = person(scene, 'Ann', figures);
  return { scene, a, hit: (amount, type, more = {}) => harm(scene, a, amount, type, more) };
}

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const POOL = { ACTION_POINTS: [5, 5] };

/** Ann against the others, who stand 5 feet off unless placed `at`. Nobody has declared yet. */
export function gathering(...people) {
  const scene = newDiceScene();
  const entrants = people.map(({ at, level, group, unaware, intent, watch, slot, ...figures }, index) => {
    const [x, y = 0] = at ?? [index === 0 ? 0 : 5];
    const character = person(scene, NAMES[index], figures);
    return { character, side: index === 0 ? 'us' : 'them', position: { x, y }, level, group, unaware };
  });
  scene.willRoll(...people.map(() => POOL));
  const combat = new CombatContext(scene, startEncounter(scene, 'Brawl', entrants, {}));
  const [a, b, c, d] = combat.participants;
  const run = (rule, ...given) => play(combat, () => rule(combat, ...given));
  /** Actions name weapons by name, and targets by participant. */
  const idsFor = (who) => ({ combatant: ({ id }) => id, item: (name) => item(who, name).id });
  const table = {
    ...{ scene, combat, a, b, c, d, run },
    will: (...scripts) => scene.willRoll(...scripts) && table,
    act: (who, input) => run(act, who, ...stepsOf(input, idsFor(who))),
    preempt: (who, input) => run(preempt, who, input ? actionOf(input, idsFor(who)) : null),
    seal: (who, bid) => run(sealOffense, who, offenseOf(bid)),
    answer: (who, answer, { weapon = undefined, evasion = 0, soak = 0 } = {}) =>
      run(answerAttack, who, { answer, weapon: weapon ? item(who, weapon).id : null, evasion, soak }),
    follow: (who, { sacrifice = 0, extraDamage = 0 }) => run(followThrough, who, sacrifice, extraDamage),
    declare: (who, { intent = 'ATTACK', watch = false, slot = { place: 'FIRST', other: null } } = {}) =>
      run(declareIntent, who, { intent, watch, slot }),
    end: (who, hold = false) => run(endTurn, who, hold),
    waiting: () => awaited(combat).map(({ character }) => character.name),

    /** Ann's attack on a target who answers at once. It waits for no follow-through unless the bid asks. */
    strike(weaponId, { target = b, bid = {}, reply = 'TAKE', defense = {}, ...more } = {}) {
      table.act(a, { attack: { targetId: target, weaponId, bid: { followThrough: false, ...bid }, ...more } });
      if (combat.top?.answer === null) table.answer(target, reply, defense);
      const { outcome, rolls } = scene.last('ATTACK_ROLLED');
      return { outcome, ...rolls.at(-1) };
    },

    /** The end of a round, and a fresh turn for Ann, without the rolls in between. */
    roundEnds() {
      endRound(combat);
      for (const { fighter } of combat.participants) fighter.turn = newTurnTally(fighter.position);
    },
  };
  return table;
}

/** The same, at Ann's turn: they go in the order given, and each has 20 action points. */
export function fight(...people) {
  const table = gathering(...people);
  table.will(...people.map((_, index) => ({ INITIATIVE: 10 - index })), POOL);
  table.combat.participants.forEach((each, index) => table.declare(each, people[index]));
  for (const { fighter } of table.combat.participants) fighter.actionPoints = 20;
  return table;
}

/** Ann rolls 2d10 with guns and 2d12 in melee. */
export const armed = (...gear) => ({ skills: { guns: 2, melee: 2 }, gear, strength: 10 });
export const MISS = { ATTACK: [1, 2] };
