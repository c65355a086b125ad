import { keepingOne, diceText, type ExplainedRoll, outcomeText } from '../../../../kernel/rules/dice/explained-roll';
import { type Detail, type Telling, told } from '../../../../kernel/rules/events';
import { changed, changedFields, figures, keyFor, named, status } from '../../../../kernel/rules/facts/parts';
import { phrase } from '../../../../kernel/rules/facts/phrasebook';
import { keyed, outcomeOf } from '../../../../kernel/rules/facts/roll-keys';
import { clauses, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Audience, Tellers } from '../../../../kernel/rules/tell';
import { listed, spoken } from '../../../../kernel/rules/text/wording';
import { CAUSES, DEEDS } from '../phrases';
import { categoryName } from './attack-chart';
import { shiftsText, tellBlow } from './blow-telling';
import type { Hold, Pauses, StanceKind } from './fight';
import type { Point } from './geometry';
import type { Blast, Blow, GrenadeThrow } from './results';
import type { Gait, Steps } from './step';
import { conditionAfter, tellFall, tellWound, woundFacts } from './wound-telling';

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
        | 'SWORD_DIRECTED';
    }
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

const turn = (event: OnTheClock, to: Audience, deed: string): Telling =>
  told(on(event, to, deed), { kind: 'Turn', tick: event.segment });

const doing = (event: OnTheClock, to: Audience, deed: string, facts: Omit<Detail<'Deed'>, 'kind'> = {}): Telling =>
  told(on(event, to, deed), { kind: 'Deed', tick: event.segment, ...facts });

export const COMBAT_TELLERS: Tellers<CombatEvent> = {
  FIGHT_INSTIGATED: ({ actor, segment }, to) =>
    told(
      `${to.nameOf(actor)} ${segment === 0 ? 'starts the fight' : 'bursts in'}, and is ready on segment ${segment}.`,
      { kind: 'Turn', untilTick: segment },
    ),
  INITIATIVE_ROLLED: (event, to) => {
    const lowest = Math.min(...event.roll.faces);
    const rolls = shownRolls(to, event.actor, keepingOne(event.roll, event.roll.faces.indexOf(lowest)));
    const dice = rolls.map((roll) => `${diceText(roll)}${roll.faces.length > 1 ? `, keeping ${lowest}` : ''}`);
    const text = on(event, to, clauses('rolls initiative', ...dice, `ready on segment ${event.until}`));
    return told(text, { kind: 'Turn', tick: event.segment, untilTick: event.until }, rolls);
  },
  DECISION_DUE: (event, to) => turn(event, to, 'must decide'),
  ACTION_HELD: (event, to) => turn(event, to, 'holds'),
  STANCE_TAKEN: (event, to) =>
    told(on(event, to, STANCES[event.kind]), {
      kind: 'Status',
      statuses: [status(spoken(event.kind), true)],
      tick: event.segment,
    }),
  MOVE_DECLARED: (event, to) =>
    told(
      on(
        event,
        to,
        `sets off to ${event.gait === 'RUNNING' ? 'run' : 'move'} ${event.feet} feet, arriving on segment ${event.until}`,
      ),
      { kind: 'Movement', how: keyFor(event.gait), feet: event.feet, tick: event.segment, untilTick: event.until },
    ),
  MOVE_ENDED: (event, to) =>
    told(on(event, to, event.to ? `arrives at ${placeText(event.to)}` : `has covered ${event.feet} feet`), {
      kind: 'Movement',
      destination: event.to,
      feet: event.feet,
      tick: event.segment,
    }),
  ATTACK_DECLARED(event, to) {
    const { target, weapon, until } = event;
    const technique = readsSheet(to, event.actor) ? event.technique : null;
    const deed = `goes for ${to.nameOf(target)} with ${weapon}${technique === null ? '' : ` (${technique})`}, to strike on segment ${until}`;
    return doing(event, to, deed, {
      deed: phrase('attack'),
      thing: named(weapon),
      manner: phrase(technique),
      untilTick: until,
    });
  },
  ACTION_DECLARED: (event, to) =>
    doing(event, to, `sets out to ${event.deed}, by segment ${event.until}`, {
      deed: DEEDS.read(event.deed),
      untilTick: event.until,
    }),
  DEED_DONE: (event, to) => doing(event, to, event.deed, { deed: DEEDS.read(event.deed) }),
  ACTION_ABORTED: (event, to) => doing(event, to, 'breaks off'),
  TARGET_SWITCHED: (event, to) => doing(event, to, `gives up an attack to turn on ${to.nameOf(event.target)}`),
  REACTION_DECLINED: (event, to) => turn(event, to, 'carries on'),
  PAUSES_SET: ({ actor, pauses }, to) =>
    told(
      `${to.author} sets when the fight stops for ${to.nameOf(actor)} to react: ${pauses ? spoken(pauses) : 'as usual'}.`,
      { kind: 'Change', changes: [changed('pauses', pauses)] },
    ),
  SWORD_DIRECTED: (event, to) =>
    doing(event, to, event.target ? `turns a spirit sword on ${to.nameOf(event.target)}` : 'lets a spirit sword hover'),
  ATTACK_LOST: (event, to) => doing(event, to, `loses the attack: ${event.cause}`, { cause: CAUSES.read(event.cause) }),
  ACTION_LOST: (event, to) => doing(event, to, `loses the action: ${event.cause}`, { cause: CAUSES.read(event.cause) }),
  BLOW_STRUCK: tellBlow,
  COMBAT_DICE_ROLLED: (event, to) => {
    const rolls = shownRolls(to, event.actor, event.roll);
    return told(
      on(event, to, `rolls ${rolls.map(outcomeText).join('') || 'dice'}`),
      { kind: 'Roll', tick: event.segment },
      rolls,
    );
  },
  HOLD_TAKEN: (event, to) =>
    told(on(event, to, `${HOLDS[event.kind]} ${to.nameOf(event.target)}`), {
      kind: 'Status',
      statuses: [status('held', true)],
      thing: named(spoken(event.kind)),
      tick: event.segment,
    }),
  HOLD_ENDED: (event, to) =>
    told(on(event, to, 'is no longer held'), {
      kind: 'Status',
      statuses: [status('held', false)],
      tick: event.segment,
    }),
  WEAPON_DROPPED: (event, to) =>
    told(on(event, to, `drops ${event.weapon}`), {
      kind: 'Item',
      ...named(event.weapon),
      how: 'drop',
      tick: event.segment,
    }),
  OPPONENT_THROWN: (event, to) =>
    told(
      on(event, to, `throws ${to.nameOf(event.target)} ${event.feet > 0 ? `${event.feet} feet` : 'to the ground'}`),
      { kind: 'Movement', how: 'thrown', feet: event.feet, tick: event.segment },
    ),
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
      detail: {
        kind: 'BamfGrenade',
        grenade: named(weapon),
        rolledCategory: reads ? rolledCategory : null,
        category,
        shifts: reads ? keyed(shifts) : [],
        feet: direction && scatter,
        degrees: direction && outcomeOf(direction.result).number,
        destination: at,
        tick: event.segment,
      },
    };
  },
  BLAST_FELT: ({ target, feet, nearness, shifts, category, wound }, to) => {
    const opening = `${to.nameOf(target)} is ${feet} feet from a blast: ${categoryName(nearness)}`;
    const cause = phrase('blast');
    // No die stands between the distance and the damage, so the damage would give the vest and the evasion away.
    if (!readsSheet(to, target))
      return told([`${opening}.`, ...tellFall(wound, target, to)].join(' '), {
        kind: 'Damage',
        cause,
        condition: conditionAfter(wound, target, to),
        figures: figures({ feet, nearness }),
      });
    const { sentences = [], rolls = [] } = wound ? tellWound(`${wound.damage} damage`, wound, target, to) : {};
    return {
      text: [`${opening}${shiftsText(shifts, nearness, category)}.`, ...sentences].join(' '),
      rolls,
      detail: {
        kind: 'BamfDamage',
        ...woundFacts(wound, target, to),
        cause,
        shifts: keyed(shifts),
        figures: figures({ feet, nearness, category }),
      },
    };
  },
  COMBATANT_WITHDREW: (event, to) =>
    told(on(event, to, `has ${spoken(event.how)}`), {
      kind: 'Combatant',
      present: false,
      how: keyFor(event.how),
      tick: event.segment,
    }),
  COMBATANT_JOINED: (event, to) =>
    told(on(event, to, `joins the side "${event.side}"`), {
      kind: 'Combatant',
      present: true,
      side: event.side,
      tick: event.segment,
    }),
  COMBATANT_REMOVED: ({ actor, segment }, to) =>
    told(`Segment ${segment}: ${to.author} takes ${to.nameOf(actor)} out of the fight.`, {
      kind: 'Combatant',
      present: false,
      how: 'removed',
      tick: segment,
    }),
  COMBATANT_UPDATED: ({ actor, segment, changed: fields }, to) =>
    told(
      `Segment ${segment}: ${to.author} sets the ${listed(fields.map((key) => CHANGES[key] ?? key))} of ${to.nameOf(actor)}.`,
      { kind: 'Change', changes: changedFields(fields), tick: segment },
    ),
  CIRCUMSTANCES_SET: ({ actor, target, segment }, to) =>
    told(
      `Segment ${segment}: ${to.author} says how things stand between ${to.nameOf(actor)} and ${to.nameOf(target)}.`,
      { kind: 'Change', changes: changedFields(['circumstances']), tick: segment },
    ),
  RULE_OVERRULED: ({ actor, segment, reasons }, to) =>
    told(
      `Segment ${segment}: ${to.author} sets a rule aside for ${to.nameOf(actor)}${to.gameMaster ? `: ${reasons.join(' ')}` : '.'}`,
      { kind: 'Ruling', granted: true, remarks: to.gameMaster ? reasons : [], tick: segment },
    ),
  OPPONENT_KEPT: ({ actor }, to) => `${to.author} keeps ${to.nameOf(actor)} as a character of the campaign.`,
};
