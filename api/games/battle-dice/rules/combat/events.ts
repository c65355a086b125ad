import { clauses, withoutModifiers } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { counted, listed, spoken } from '../../../../kernel/rules/text/wording';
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

export interface AttackDetail {
  kind: 'BattleDiceAttack';
  attackOutcome: Outcome;
  bids: Bids;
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
  TASK: 'a task',
};

const levelText = (level: number) => (level === 0 ? 'the ground' : `level ${level}`);

export const COMBAT_TELLERS: Tellers<CombatEvent> = {
  ROUND_BEGUN: ({ round }) => `Round ${round} begins.`,
  SURROUNDINGS_SET: ({ background, medium }, { author }) =>
    `${author} sets the surroundings: ${listed([spoken(medium), ...background.map(({ channel, points }) => `${spoken(channel)} ${points}`)])}.`,
  COMBATANT_JOINED: ({ actor, side }, to) => `${to.nameOf(actor)} joins the side "${side}".`,
  COMBATANT_UPDATED: ({ actor, changed }, to) => `${to.author} overrides ${changed} for ${to.nameOf(actor)}.`,
  INTENT_DECLARED: ({ actor, intent, watch }, to) =>
    `${to.nameOf(actor)} means to ${INTENTS[intent]}${watch ? ', and keeps watch' : ''}.`,
  INITIATIVE_ROLLED: (event, to) => {
    const { actor, group, tieBreak, witOf } = event;
    const readsWit = tieBreak || group === null || (witOf === undefined ? to.gameMaster : readsSheet(to, witOf));
    const rolls = rollsOf(event, to).map((roll) => (readsWit ? roll : withoutModifiers(roll, () => true)));
    const deed = `${to.nameOf(actor)} rolls ${tieBreak ? 'to break a tie' : 'initiative'}${group === null ? '' : ` for "${group}"`}`;
    return { text: `${clauses(deed, poolRollText(rolls))}.`, rolls };
  },
  SLOT_CHOSEN: ({ actor, place }, to) => `${to.nameOf(actor)} chooses to ${PLACES[place]}.`,
  TURN_CHANGED: ({ actor, deed }, to) => `${to.nameOf(actor)} ${TURN_DEEDS[deed]}.`,
  BATTLE_DICE_ROLLED: (event, to) =>
    tellTotal(`${to.nameOf(event.actor)} rolls ${event.opening ? 'opening ' : ''}Battle Dice`, rollsOf(event, to)),
  ACTION_BEGUN: ({ actor, action, speed }, to) => `${to.nameOf(actor)} begins ${ACTIONS[action]} (${spoken(speed)}).`,
  WATCH_KEPT: ({ actor, target, preempts }, to) =>
    `${to.nameOf(actor)} ${preempts ? 'pre-empts' : 'does not pre-empt'} ${to.nameOf(target)}.`,
  MIND_CHANGED: ({ actor, action, resumable }, to) =>
    `${to.nameOf(actor)} breaks off ${ACTIONS[action]}, ${resumable ? 'to finish it later' : 'and loses what it cost'}.`,
  ACTION_FOILED: ({ actor }, to) => `What ${to.nameOf(actor)} began comes to nothing.`,
  BID_SEALED: ({ actor }, to) => `${to.nameOf(actor)} seals a bid.`,
  TASK_DONE: ({ actor, name }, to) => `${to.nameOf(actor)} finishes a task: ${name}.`,
  MOVED: ({ actor, to: { x, y }, level, feet, movementPoints }, to) =>
    `${to.nameOf(actor)} moves ${feet} ft to (${x}, ${y}) on ${levelText(level)}${readsSheet(to, actor) ? `, for ${counted(movementPoints, 'movement point')}` : ''}.`,
  DESCENDED: ({ actor, levels, level, falling }, to) =>
    `${to.nameOf(actor)} ${falling ? 'falls' : 'sinks'} ${counted(levels, 'level')} to ${levelText(level)}.`,
  PULLED_OUT: ({ actor, points }, to) =>
    `${to.nameOf(actor)} pulls out${readsSheet(to, actor) ? ` with ${counted(points, 'free movement point')}` : ''}.`,
  ATTACK_DECLARED: ({ actor, target, weapon, style }, to) =>
    `${to.nameOf(actor)} ${STYLES[style]} ${to.nameOf(target)}${style === 'RAM' ? '' : ` (${weapon})`}.`,
  FIRE_SUSTAINED: ({ actor, weapon, shots, blind }, to) =>
    `${to.nameOf(actor)} fires ${readsSheet(to, actor) ? counted(shots, 'shot') : 'a burst'}${blind ? ' blind' : ''} from the ${weapon}.`,
  ATTACK_ANSWERED: ({ actor, target, answer }, to) => `${to.nameOf(actor)} ${ANSWERS[answer]} ${to.nameOf(target)}.`,
  DEFENSE_ROLLED: (event, to) =>
    tellRolled(`${to.nameOf(event.actor)} rolls to ${spoken(event.how)} (${event.weapon})`, rollsOf(event, to)),
  ATTACK_ROLLED(event, to) {
    const { actor, target, weapon, part, outcome, bids } = event;
    const { aim, power, evasion, soak } = bids;
    const spent = Object.entries({ aim, power, evasion, soak }).flatMap(([bid, points]) =>
      points > 0 ? `${bid} ${points}` : [],
    );
    const opened = spent.length > 0 ? `The bids are ${listed(spent)}. ` : '';
    const detail: AttackDetail = { kind: 'BattleDiceAttack', attackOutcome: outcome, bids };
    const deed = `${opened}${to.nameOf(actor)} rolls (${weapon}) at the ${part.toLowerCase()} of ${to.nameOf(target)}`;
    const rolls = rollsOf(event, to).map((roll) =>
      readsSheet(to, target) ? roll : withoutModifiers(roll, comesOfTracking),
    );
    return { ...tellRolled(deed, rolls, RESULTS[outcome]), detail };
  },
  DAMAGE_ROLLED: (event, to) => {
    const { actor, cause, amount } = event;
    if (!readsSheet(to, actor)) return `${to.nameOf(actor)} rolls damage (${cause}).`;
    const rolls = rollsOf(event, to);
    return { text: `Damage for ${to.nameOf(actor)} (${cause}): ${poolRollText(rolls) || amount}.`, rolls };
  },
  JAM_CHECKED: (event, to) =>
    tellRolled(
      `Jam check for ${to.nameOf(event.actor)}'s ${event.weapon}`,
      rollsOf(event, to),
      event.rolls.at(-1)?.result,
    ),
  GLARED: ({ actor, channel, ruined }, to) =>
    `Glare ${ruined ? 'ruins' : 'overloads'} the ${spoken(channel)} sensors of ${to.nameOf(actor)}.`,
};
