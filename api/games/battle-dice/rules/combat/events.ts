import { countingOne } from '../../../../kernel/rules/dice/explained-roll';
import { type Detail, told } from '../../../../kernel/rules/events';
import { changed, changedFields, figures, keyFor, named, status } from '../../../../kernel/rules/facts/parts';
import { phrase } from '../../../../kernel/rules/facts/phrasebook';
import { outcomeOf } from '../../../../kernel/rules/facts/roll-keys';
import { clauses, onSheet, withoutModifiers } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { keyOf } from '../../../../kernel/rules/text/names';
import { counted, listed, spoken } from '../../../../kernel/rules/text/wording';
import { CAUSES } from '../phrases';
import type { Channel, Radiation, Speed } from '../scales';
import { poolRollText, type Rolled, rollsOf, tellRolled, tellTotal } from '../telling';
import type { ActionKind, Answer, Exchange, Intent, Medium, Place, Point } from './fight';

export type Outcome = 'HIT' | 'NEAR_MISS' | 'MISS' | 'PARRIED' | 'COUNTERED';

export const RESULTS: Record<Outcome, string> = {
  HIT: 'hit',
  NEAR_MISS: 'a near miss that still hits',
  MISS: 'miss',
  PARRIED: 'parried',
  COUNTERED: 'countered',
};

/** Of an attack's modifiers, those that depend on what the target's gear gives off. */
export const comesOfTracking = (name: string): boolean => name === 'tracking' || name.startsWith('aim ×');

export interface Bids {
  aim: number;
  power: number;
  evasion: number;
  soak: number;
}

const TURN_DEEDS = {
  BEGINS: 'takes a turn',
  ENDS: 'ends the turn',
  HOLDS: 'holds the turn',
  FORFEITS: 'loses the next round to stress',
  FLEES: 'flees',
  IS_CAUGHT: 'has been caught up with',
  GETS_AWAY: 'gets away',
  SURRENDERS: 'surrenders',
  IS_MOVED_ON: 'is moved on, and spends nothing',
};

export type CombatEvent =
  | { type: 'ROUND_BEGUN'; round: number }
  | { type: 'SURROUNDINGS_SET'; background: Radiation[]; medium: Medium }
  | { type: 'COMBATANT_JOINED'; actor: string; side: string }
  | { type: 'COMBATANT_UPDATED'; actor: string; changed: string }
  | { type: 'INTENT_DECLARED'; actor: string; intent: Intent; watch: boolean }
  /** A group adds the lowest Wit in it, which is that of `witOf`. */
  | ({ type: 'INITIATIVE_ROLLED'; group: string | null; tieBreak: boolean; witOf?: string } & Rolled)
  | { type: 'SLOT_CHOSEN'; actor: string; place: Place }
  | { type: 'TURN_CHANGED'; actor: string; deed: keyof typeof TURN_DEEDS }
  | ({ type: 'BATTLE_DICE_ROLLED'; opening: boolean } & Rolled)
  | { type: 'ACTION_BEGUN'; actor: string; action: ActionKind; speed: Speed }
  | { type: 'WATCH_KEPT'; actor: string; target: string; preempts: boolean }
  | { type: 'MIND_CHANGED'; actor: string; action: ActionKind; resumable: boolean }
  | { type: 'ACTION_FOILED' | 'BID_SEALED'; actor: string }
  | { type: 'TASK_DONE'; actor: string; name: string }
  | { type: 'MOVED'; actor: string; to: Point; level: number; feet: number; movementPoints: number }
  | { type: 'DESCENDED'; actor: string; levels: number; level: number; falling: boolean }
  | { type: 'PULLED_OUT'; actor: string; points: number }
  | { type: 'ATTACK_DECLARED'; actor: string; target: string; weapon: string; style: Exchange['style'] | 'COUNTER' }
  | { type: 'FIRE_SUSTAINED'; actor: string; weapon: string; shots: number; blind: boolean }
  | { type: 'ATTACK_ANSWERED'; actor: string; target: string; answer: Exclude<Answer, 'UNAWARE'> }
  | ({ type: 'DEFENSE_ROLLED'; target: string; how: 'PARRY' | 'COUNTER'; weapon: string } & Rolled)
  | ({ type: 'ATTACK_ROLLED'; target: string; weapon: string; part: string; outcome: Outcome; bids: Bids } & Rolled)
  | ({ type: 'DAMAGE_ROLLED'; cause: string; amount: number } & Rolled)
  | ({ type: 'JAM_CHECKED'; weapon: string } & Rolled)
  | { type: 'GLARED'; actor: string; channel: Channel; ruined: boolean };

const LEAVINGS: Partial<Record<keyof typeof TURN_DEEDS, string>> = { GETS_AWAY: 'fled', SURRENDERS: 'surrendered' };
const INTENTS = { ATTACK: 'attack', MOVE: 'move', CAST: 'cast', OTHER: 'do something else' };
const PLACES = {
  FIRST: 'go as early as can be',
  SECOND: 'go second',
  LAST: 'go last',
  WITH: 'go with another',
  AFTER: 'go after another',
  HOLD: 'wait',
};
const STYLES = { PLAIN: 'attacks', CHARGE: 'charges', RAM: 'rams', COUNTER: 'strikes back at' };
const ANSWERS = {
  TAKE: 'spends nothing against',
  EVADE: 'seals a bid to evade',
  PARRY: 'tries to parry',
  COUNTER: 'tries to counter',
  PREEMPT: 'pre-empts',
};
const ACTIONS: Record<ActionKind, string> = {
  MOVE: 'a move',
  FLY: 'a flight',
  PULL_OUT: 'pulling out',
  FLEE: 'an escape',
  ATTACK: 'an attack',
  SUSTAIN: 'a burst of fire',
  AREA: 'an area attack',
  CAST: 'a spell',
  REPAIR: 'a repair',
  HANDLE: 'handling an item',
  GIVE: 'handing over an item',
  TASK: 'a task',
};

const levelText = (level: number) => (level === 0 ? 'the ground' : `level ${level}`);

export const COMBAT_TELLERS: Tellers<CombatEvent> = {
  ROUND_BEGUN: ({ round }) => told(`Round ${round} begins.`, { kind: 'Round', round }),
  SURROUNDINGS_SET: ({ background, medium }, { author }) =>
    told(
      `${author} sets the surroundings: ${listed([spoken(medium), ...background.map(({ channel, points }) => `${spoken(channel)} ${points}`)])}.`,
      {
        kind: 'Change',
        changes: [
          changed('medium', medium),
          ...background.map(({ channel, points }) => changed(spoken(channel), String(points))),
        ],
      },
    ),
  COMBATANT_JOINED: ({ actor, side }, to) =>
    told(`${to.nameOf(actor)} joins the side "${side}".`, { kind: 'Combatant', present: true, side }),
  COMBATANT_UPDATED: ({ actor, changed: fields }, to) =>
    told(`${to.author} overrides ${fields} for ${to.nameOf(actor)}.`, {
      kind: 'Change',
      changes: changedFields(fields.split(/, | and /)),
    }),
  INTENT_DECLARED: ({ actor, intent, watch }, to) =>
    told(`${to.nameOf(actor)} means to ${INTENTS[intent]}${watch ? ', and keeps watch' : ''}.`, {
      kind: 'Deed',
      deed: phrase(spoken(intent)),
      how: watch ? 'watching' : null,
    }),
  INITIATIVE_ROLLED: (event, to) => {
    const { actor, group, tieBreak, witOf } = event;
    const readsWit = tieBreak || group === null || (witOf === undefined ? to.gameMaster : readsSheet(to, witOf));
    const rolls = rollsOf(event, to).map((roll) => (readsWit ? roll : withoutModifiers(roll, () => true)));
    const deed = `${to.nameOf(actor)} rolls ${tieBreak ? 'to break a tie' : 'initiative'}${group === null ? '' : ` for "${group}"`}`;
    return told(
      `${clauses(deed, poolRollText(rolls))}.`,
      { kind: 'Turn', how: tieBreak ? 'tie-break' : null, group },
      rolls,
    );
  },
  SLOT_CHOSEN: ({ actor, place }, to) =>
    told(`${to.nameOf(actor)} chooses to ${PLACES[place]}.`, { kind: 'Turn', how: keyFor(place) }),
  TURN_CHANGED: ({ actor, deed }, to) =>
    told(
      `${to.nameOf(actor)} ${TURN_DEEDS[deed]}.`,
      deed in LEAVINGS
        ? { kind: 'Combatant', present: false, how: LEAVINGS[deed] }
        : { kind: 'Turn', how: keyFor(deed) },
    ),
  BATTLE_DICE_ROLLED: (event, to) =>
    tellTotal(
      `${to.nameOf(event.actor)} rolls ${event.opening ? 'opening ' : ''}Battle Dice`,
      { kind: 'Roll', how: event.opening ? 'opening' : null },
      rollsOf(event, to),
    ),
  ACTION_BEGUN: ({ actor, action, speed }, to) =>
    told(`${to.nameOf(actor)} begins ${ACTIONS[action]} (${spoken(speed)}).`, {
      kind: 'Deed',
      deed: phrase(spoken(action)),
      how: keyFor(speed),
    }),
  WATCH_KEPT: ({ actor, target, preempts }, to) =>
    told(`${to.nameOf(actor)} ${preempts ? 'pre-empts' : 'does not pre-empt'} ${to.nameOf(target)}.`, {
      kind: 'Deed',
      deed: phrase(preempts ? 'preempt' : 'pass'),
    }),
  MIND_CHANGED: ({ actor, action, resumable }, to) =>
    told(
      `${to.nameOf(actor)} breaks off ${ACTIONS[action]}, ${resumable ? 'to finish it later' : 'and loses what it cost'}.`,
      { kind: 'Deed', deed: phrase(spoken(action)), how: resumable ? 'resumable' : 'lost' },
    ),
  ACTION_FOILED: ({ actor }, to) =>
    told(`What ${to.nameOf(actor)} began comes to nothing.`, { kind: 'Deed', cause: phrase('foiled') }),
  BID_SEALED: ({ actor }, to) => told(`${to.nameOf(actor)} seals a bid.`, { kind: 'Deed', deed: phrase('bid') }),
  TASK_DONE: ({ actor, name }, to) =>
    told(`${to.nameOf(actor)} finishes a task: ${name}.`, { kind: 'Deed', deed: phrase('task'), thing: named(name) }),
  MOVED: ({ actor, to: { x, y }, level, feet, movementPoints }, to) =>
    told(
      `${to.nameOf(actor)} moves ${feet} ft to (${x}, ${y}) on ${levelText(level)}${readsSheet(to, actor) ? `, for ${counted(movementPoints, 'movement point')}` : ''}.`,
      {
        kind: 'Movement',
        destination: { x, y },
        altitude: level,
        feet,
        figures: figures({ movementPoints: onSheet(to, actor, movementPoints) }),
      },
    ),
  DESCENDED: ({ actor, levels, level, falling }, to) =>
    told(`${to.nameOf(actor)} ${falling ? 'falls' : 'sinks'} ${counted(levels, 'level')} to ${levelText(level)}.`, {
      kind: 'Movement',
      how: falling ? 'falling' : 'sinking',
      altitude: level,
      figures: figures({ levels }),
    }),
  PULLED_OUT: ({ actor, points }, to) =>
    told(
      `${to.nameOf(actor)} pulls out${readsSheet(to, actor) ? ` with ${counted(points, 'free movement point')}` : ''}.`,
      { kind: 'Movement', how: 'pulling-out', figures: figures({ movementPoints: onSheet(to, actor, points) }) },
    ),
  ATTACK_DECLARED: ({ actor, target, weapon, style }, to) =>
    told(`${to.nameOf(actor)} ${STYLES[style]} ${to.nameOf(target)}${style === 'RAM' ? '' : ` (${weapon})`}.`, {
      kind: 'Deed',
      deed: phrase('attack'),
      how: keyFor(style),
      thing: style === 'RAM' ? null : named(weapon),
    }),
  FIRE_SUSTAINED: ({ actor, weapon, shots, blind }, to) =>
    told(
      `${to.nameOf(actor)} fires ${readsSheet(to, actor) ? counted(shots, 'shot') : 'a burst'}${blind ? ' blind' : ''} from the ${weapon}.`,
      {
        kind: 'Deed',
        deed: phrase('sustain'),
        thing: named(weapon),
        how: blind ? 'blind' : null,
        figures: figures({ shots: onSheet(to, actor, shots) }),
      },
    ),
  ATTACK_ANSWERED: ({ actor, target, answer }, to) =>
    told(`${to.nameOf(actor)} ${ANSWERS[answer]} ${to.nameOf(target)}.`, {
      kind: 'Deed',
      deed: phrase(spoken(answer)),
    }),
  DEFENSE_ROLLED: (event, to) =>
    tellRolled(
      `${to.nameOf(event.actor)} rolls to ${spoken(event.how)} (${event.weapon})`,
      { kind: 'Roll', how: keyFor(event.how), thing: named(event.weapon) },
      rollsOf(event, to),
    ),
  ATTACK_ROLLED(event, to) {
    const { actor, target, weapon, part, outcome, bids } = event;
    const { aim, power, evasion, soak } = bids;
    const spent = Object.entries({ aim, power, evasion, soak }).flatMap(([bid, points]) =>
      points > 0 ? `${bid} ${points}` : [],
    );
    const opened = spent.length > 0 ? `The bids are ${listed(spent)}. ` : '';
    const detail: Detail = {
      kind: 'BattleDiceAttack',
      attackOutcome: outcome,
      bids,
      weapon,
      weaponKey: keyOf(weapon),
      hit: outcome === 'HIT' || outcome === 'NEAR_MISS',
      location: named(part),
    };
    const deed = `${opened}${to.nameOf(actor)} rolls (${weapon}) at the ${part.toLowerCase()} of ${to.nameOf(target)}`;
    const rolls = rollsOf(event, to).map((roll) =>
      readsSheet(to, target) ? roll : withoutModifiers(roll, comesOfTracking),
    );
    return tellRolled(deed, detail, rolls, RESULTS[outcome]);
  },
  DAMAGE_ROLLED: (event, to) => {
    const { actor, cause, amount } = event;
    const detail: Detail = { kind: 'Damage', cause: CAUSES.read(cause), dealt: onSheet(to, actor, amount) };
    if (!readsSheet(to, actor)) return told(`${to.nameOf(actor)} rolls damage (${cause}).`, detail);
    // A ram's die divides its force, so it is not added as it fell.
    const rolls = rollsOf(event, to).map((roll) => (CAUSES.read(cause).key === 'ram' ? countingOne(roll, 0) : roll));
    return { text: `Damage for ${to.nameOf(actor)} (${cause}): ${poolRollText(rolls) || amount}.`, rolls, detail };
  },
  JAM_CHECKED(event, to) {
    const result = event.rolls.at(-1)?.result ?? '';
    const detail: Detail = { kind: 'Roll', thing: named(event.weapon), outcomeKey: outcomeOf(result).key };
    return tellRolled(`Jam check for ${to.nameOf(event.actor)}'s ${event.weapon}`, detail, rollsOf(event, to), result);
  },
  GLARED: ({ actor, channel, ruined }, to) =>
    told(`Glare ${ruined ? 'ruins' : 'overloads'} the ${spoken(channel)} sensors of ${to.nameOf(actor)}.`, {
      kind: 'Status',
      statuses: [status(ruined ? 'sensors ruined' : 'sensors overloaded', true)],
      thing: named(spoken(channel)),
    }),
};
