import { diceText, type ExplainedRoll, outcomeText } from '../../../../kernel/rules/dice/explained-roll';
import { clauses, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { counted, listed, spoken } from '../../../../kernel/rules/text/wording';
import { categoryName } from './attack-chart';
import { shiftsText, tellBlow } from './blow-telling';
import type { Hold, Pauses, StanceKind } from './fight';
import type { Point } from './geometry';
import type { Blast, Blow, GrenadeThrow } from './results';
import type { Gait, Steps } from './step';
import { tellFall, tellWound, woundFigures } from './wound-telling';

/** What a combatant announces. `deed` completes "sets out to". */
export type Intention =
  | { type: 'MOVE_DECLARED'; feet: number; gait: Gait }
  | { type: 'ATTACK_DECLARED'; target: string; weapon: string; technique: string | null }
  | { type: 'ACTION_DECLARED'; deed: string };

/** What a combatant does or undergoes on one segment. */
export type Happening =
  | (Intention & { until: number })
  | {
      type:
        | 'FIGHT_INSTIGATED'
        | 'DECISION_DUE'
        | 'ACTION_HELD'
        | 'ACTION_ABORTED'
        | 'REACTION_DECLINED'
        | 'HOLD_ENDED'
        | 'COMBATANT_REMOVED'
        | 'ORDERS_FOLLOWED'
        | 'SWORD_DIRECTED';
    }
  | { type: 'ORDERS_GIVEN'; count: number }
  | { type: 'INITIATIVE_ROLLED'; until: number; roll: ExplainedRoll }
  | { type: 'PAUSES_SET'; pauses: Pauses | null }
  | { type: 'STANCE_TAKEN'; kind: StanceKind }
  | { type: 'MOVE_ENDED'; to: Point | null; feet: number }
  | { type: 'ATTACK_LOST' | 'ACTION_LOST'; cause: string }
  | { type: 'DEED_DONE'; deed: string }
  | { type: 'TARGET_SWITCHED' | 'CIRCUMSTANCES_SET'; target: string }
  | { type: 'COMBAT_DICE_ROLLED'; roll: ExplainedRoll }
  | { type: 'HOLD_TAKEN'; target: string; kind: Hold['kind'] }
  | { type: 'WEAPON_DROPPED'; weapon: string }
  | { type: 'OPPONENT_THROWN'; target: string; feet: number }
  | ({ type: 'GRENADE_THROWN' } & GrenadeThrow)
  | ({ type: 'COMBATANT_WITHDREW' } & Steps['WITHDRAW'])
  | { type: 'COMBATANT_JOINED'; side: string }
  | { type: 'COMBATANT_UPDATED'; changed: string[] }
  | { type: 'RULE_OVERRULED'; reasons: string[] };

type OnTheClock = Happening & { actor: string; segment: number };

export type CombatEvent =
  | OnTheClock
  | ({ type: 'BLOW_STRUCK'; actor: string; target: string } & Blow)
  | ({ type: 'BLAST_FELT'; target: string } & Blast)
  | { type: 'OPPONENT_KEPT'; actor: string };

const STANCES: Record<StanceKind, string> = {
  CAUTIOUS: 'fights cautiously',
  FULL_DEFENSE: 'only defends',
  GUARDED: 'keeps attacks back for defense',
  ALL_OUT_ATTACK: 'attacks all out',
  ALL_OUT_DEFENSE: 'defends all out',
};
const HOLDS: Record<Hold['kind'], string> = { CHOKE: 'chokes', GRIP: 'holds', BLADE: 'traps the blade of' };
const CHANGES: Partial<Record<string, string>> = {
  nextSegment: 'turn',
  withdrawn: 'part in the fight',
  heldBy: 'freedom',
};

const placeText = ({ x, y }: Point): string => `(${x}, ${y})`;

/** Such as "Segment 4: Ana holds." */
const on = ({ actor, segment }: OnTheClock, to: { nameOf(id: string): string }, deed: string): string =>
  `Segment ${segment}: ${to.nameOf(actor)} ${deed}.`;

export const COMBAT_TELLERS: Tellers<CombatEvent> = {
  FIGHT_INSTIGATED: ({ actor, segment }, to) =>
    `${to.nameOf(actor)} ${segment === 0 ? 'starts the fight' : 'bursts in'}, and is ready on segment ${segment}.`,
  INITIATIVE_ROLLED: (event, to) => {
    const rolls = shownRolls(to, event.actor, event.roll);
    const dice = rolls.map(
      (roll) => `${diceText(roll)}${roll.faces.length > 1 ? `, keeping ${Math.min(...roll.faces)}` : ''}`,
    );
    return { text: on(event, to, clauses('rolls initiative', ...dice, `ready on segment ${event.until}`)), rolls };
  },
  DECISION_DUE: (event, to) => on(event, to, 'must decide'),
  ORDERS_GIVEN: ({ actor, count }, to) =>
    `${to.author} leaves ${to.nameOf(actor)} with ${counted(count, 'standing order')}.`,
  ORDERS_FOLLOWED: (event, to) => on(event, to, 'follows standing orders'),
  ACTION_HELD: (event, to) => on(event, to, 'holds'),
  STANCE_TAKEN: (event, to) => on(event, to, STANCES[event.kind]),
  MOVE_DECLARED: (event, to) =>
    on(
      event,
      to,
      `sets off to ${event.gait === 'RUNNING' ? 'run' : 'move'} ${event.feet} feet, arriving on segment ${event.until}`,
    ),
  MOVE_ENDED: (event, to) =>
    on(event, to, event.to ? `arrives at ${placeText(event.to)}` : `has covered ${event.feet} feet`),
  ATTACK_DECLARED: (event, to) => {
    const { target, weapon, technique, until } = event;
    const how = technique !== null && readsSheet(to, event.actor) ? ` (${technique})` : '';
    return on(event, to, `goes for ${to.nameOf(target)} with ${weapon}${how}, to strike on segment ${until}`);
  },
  ACTION_DECLARED: (event, to) => on(event, to, `sets out to ${event.deed}, by segment ${event.until}`),
  DEED_DONE: (event, to) => on(event, to, event.deed),
  ACTION_ABORTED: (event, to) => on(event, to, 'breaks off'),
  REACTION_DECLINED: (event, to) => on(event, to, 'carries on'),
  PAUSES_SET: ({ actor, pauses }, to) =>
    `${to.author} sets when the fight stops for ${to.nameOf(actor)} to react: ${pauses ? spoken(pauses) : 'as usual'}.`,
  TARGET_SWITCHED: (event, to) => on(event, to, `gives up an attack to turn on ${to.nameOf(event.target)}`),
  SWORD_DIRECTED: (event, to) =>
    on(event, to, event.target ? `turns a spirit sword on ${to.nameOf(event.target)}` : 'lets a spirit sword hover'),
  ATTACK_LOST: (event, to) => on(event, to, `loses the attack: ${event.cause}`),
  ACTION_LOST: (event, to) => on(event, to, `loses the action: ${event.cause}`),
  BLOW_STRUCK: tellBlow,
  COMBAT_DICE_ROLLED: (event, to) => {
    const rolls = shownRolls(to, event.actor, event.roll);
    return { text: on(event, to, `rolls ${rolls.map(outcomeText).join('') || 'dice'}`), rolls };
  },
  HOLD_TAKEN: (event, to) => on(event, to, `${HOLDS[event.kind]} ${to.nameOf(event.target)}`),
  HOLD_ENDED: (event, to) => on(event, to, 'is no longer held'),
  WEAPON_DROPPED: (event, to) => on(event, to, `drops ${event.weapon}`),
  OPPONENT_THROWN: (event, to) =>
    on(event, to, `throws ${to.nameOf(event.target)} ${event.feet > 0 ? `${event.feet} feet` : 'to the ground'}`),
  GRENADE_THROWN: (event, to) => {
    const { actor, weapon, roll, shifts, rolledCategory, category, direction, scatter, at } = event;
    const reads = readsSheet(to, actor);
    const outcome = reads
      ? `${outcomeText(roll)}${shiftsText(shifts, rolledCategory, category, categoryName)}`
      : categoryName(category);
    const lands = direction
      ? `${scatter} feet from its mark, towards ${reads ? outcomeText(direction) : direction.result}`
      : 'on its mark';
    return {
      text: on(event, to, `throws ${weapon}: ${outcome}. It lands ${lands}${at ? `, at ${placeText(at)}` : ''}`),
      rolls: shownRolls(to, actor, roll, direction),
    };
  },
  BLAST_FELT: ({ target, feet, nearness, shifts, category, wound }, to) => {
    const opening = `${to.nameOf(target)} is ${feet} feet from a blast: ${categoryName(nearness)}`;
    // No die stands between the distance and the damage, so the damage would give the vest and the evasion away.
    if (!readsSheet(to, target)) return [`${opening}.`, ...tellFall(wound, target, to)].join(' ');
    const { sentences = [], rolls = [] } = wound ? tellWound(`${wound.damage} damage`, wound, target, to) : {};
    return {
      text: [`${opening}${shiftsText(shifts, nearness, category)}.`, ...sentences].join(' '),
      rolls,
      detail: { kind: 'BamfDamage', ...woundFigures(wound, target, to) },
    };
  },
  COMBATANT_WITHDREW: (event, to) => on(event, to, `has ${spoken(event.how)}`),
  COMBATANT_JOINED: (event, to) => on(event, to, `joins the side "${event.side}"`),
  COMBATANT_REMOVED: ({ actor, segment }, to) =>
    `Segment ${segment}: ${to.author} takes ${to.nameOf(actor)} out of the fight.`,
  COMBATANT_UPDATED: ({ actor, segment, changed }, to) =>
    `Segment ${segment}: ${to.author} sets the ${listed(changed.map((key) => CHANGES[key] ?? key))} of ${to.nameOf(actor)}.`,
  CIRCUMSTANCES_SET: ({ actor, target, segment }, to) =>
    `Segment ${segment}: ${to.author} says how things stand between ${to.nameOf(actor)} and ${to.nameOf(target)}.`,
  RULE_OVERRULED: ({ actor, segment, reasons }, to) =>
    `Segment ${segment}: ${to.author} sets a rule aside for ${to.nameOf(actor)}${to.gameMaster ? `: ${reasons.join(' ')}` : '.'}`,
  OPPONENT_KEPT: ({ actor }, to) => `${to.author} keeps ${to.nameOf(actor)} as a character of the campaign.`,
};
