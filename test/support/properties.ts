import { MemberSight } from '../../api/kernel/reading/member-sight';
import { Refusal } from '../../api/kernel/rules/refusal';
import { newLuck } from './arena';

// Two properties that every game must have, tried on seeded play of its own rules in a campaign from `newStage`.

export const PLAYER_ID = 'player';

/** Runs a command as the pipeline does: a refusal leaves the records as they were. Returns whether it was accepted. */
function attempt(records, command) {
  const before = structuredClone([...records]);
  try {
    command();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    records.clear();
    for (const [id, record] of before) records.set(id, record);
    return false;
  }
}

/** The names of what has risen, if nothing has fallen. What is not listed stands at 0. */
function pureGain(before, after) {
  const names = Object.keys({ ...before, ...after });
  const change = (name) => (after[name] ?? 0) - (before[name] ?? 0);
  return names.some((name) => change(name) < 0) ? [] : names.filter((name) => change(name) > 0);
}

/**
 * Sends a player's commands at random, and finds each stretch of them after which the player has more of something and
 * less of nothing, in no game time. A stretch can be several commands long, so paying and being paid back hides nothing.
 *
 * - `begin(seed, luck)` returns `{ records, scene }` of a stage, with characters whose `player` is `PLAYER_ID`.
 * - `commands` are `{ name(scene, luck) }`. They take their records from the scene, and may be refused.
 * - `worth(scene)` is `{ name: number }`, where more is better: ratings, points, health, goods.
 * - `clock(scene)` is the game's time.
 *
 * Expect `gains` to be empty, and `neverAccepted` too, or the play proves nothing of those commands.
 */
export function gainsForNothing({ system, seeds, length, begin, commands, worth, clock }) {
  const gains = [];
  const neverAccepted = new Set(Object.keys(commands));
  for (let seed = 0; seed < seeds; seed++) {
    const luck = newLuck(seed * 7919);
    const { records, scene } = begin(seed, luck);
    const sight = new MemberSight({ id: PLAYER_ID, role: 'PLAYER' }, system, records);
    const moment = (name) => ({ name, worth: worth(scene()), clock: clock(scene()) });
    let moments = [moment('')];
    for (let sent = 0; sent < length; sent++) {
      const name = luck.pick(Object.keys(commands));
      if (!attempt(records, () => commands[name](scene({ sight }), luck))) continue;
      neverAccepted.delete(name);
      const now = moment(name);
      moments = [...moments.filter((each) => each.clock === now.clock), now];
      const since = moments.findLastIndex((each) => pureGain(each.worth, now.worth).length > 0);
      if (since < 0) continue;
      const by = moments.slice(since + 1).map((each) => each.name);
      gains.push({ seed, by, gained: pureGain(moments[since].worth, now.worth) });
      break;
    }
  }
  return { gains, neverAccepted: [...neverAccepted] };
}

/**
 * Plays seeded fights, and finds those that are not over after `mostSteps`.
 *
 * - `begin(seed, luck)` returns `{ scene, encounterId }`: a stage's `scene`, and a fight on it.
 * - `step(scene, encounter, luck)` is one command of a table that wants to win: a decision of whoever is awaited, or else
 *   running the fight on. A refusal counts as a dead end.
 *
 * Expect the result to be empty.
 */
export function fightsThatNeverEnd({ seeds, mostSteps, begin, step }) {
  const endless = [];
  for (let seed = 0; seed < seeds; seed++) {
    const luck = newLuck(seed * 7919);
    const { scene, encounterId } = begin(seed, luck);
    const isOver = () => scene().get('encounter', encounterId).ended;
    try {
      for (let steps = 0; steps < mostSteps && !isOver(); steps++) {
        const command = scene();
        step(command, command.get('encounter', encounterId), luck);
      }
      if (!isOver()) endless.push({ seed, why: `It is not over after ${mostSteps} steps.` });
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
      endless.push({ seed, why: error.message });
    }
  }
  return endless;
}
