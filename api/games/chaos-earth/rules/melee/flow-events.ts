import { type ExplainedRoll, rollText } from '../../../../kernel/rules/dice/explained-roll';
import { told } from '../../../../kernel/rules/events';
import { changed, figures, keyFor, named } from '../../../../kernel/rules/facts/parts';
import { phrase } from '../../../../kernel/rules/facts/phrasebook';
import { clauses, onSheet, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { knowsOf, readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { counted } from '../../../../kernel/rules/text/wording';
import { CAUSES } from '../phrases';

export type TimerState = 'RUNNING' | 'PAUSED' | 'OFF';

export type FlowEvent =
  | { type: 'COMBATANT_JOINED'; actor: string; side: string; zone: string | null }
  | { type: 'COMBATANT_UPDATED'; actor: string; changes: { field: string; value: string }[] }
  | { type: 'MELEE_BEGUN'; melee: number; seconds: number | null }
  | { type: 'MELEE_ENDED'; melee: number }
  | { type: 'TIMER_SET'; state: TimerState; seconds: number }
  | { type: 'INITIATIVE_ROLLED'; actor: string; tied: boolean; roll: ExplainedRoll }
  | { type: 'PLAN_DECLARED'; actor: string; again: boolean; seconds: number | null; quickBonus: number }
  | { type: 'COMBATANT_LATE' | 'LATENESS_WAIVED' | 'PLAN_REPLACED' | 'EXTRA_ATTACK_EARNED'; actor: string }
  | { type: 'DECLARATIONS_CLOSED'; order: string[] }
  | { type: 'ACTION_PREPARED'; actor: string; aiming: boolean; paid: number; needed: number }
  | { type: 'ACTION_TAKEN'; actor: string; description: string }
  | { type: 'ACTION_LAPSED'; actor: string; reason: string };

const TIMER_DEEDS: Record<TimerState, string> = { RUNNING: 'runs', PAUSED: 'pauses', OFF: 'turns off' };
const FROM_THE_SHEET = ['actionsLeft', 'initiative'];

const onTheClock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const FLOW_TELLERS: Tellers<FlowEvent> = {
  COMBATANT_JOINED: ({ actor, side, zone }, to) =>
    told(`${to.nameOf(actor)} joins the side "${side}"${zone === null ? '' : `, at ${zone}`}.`, {
      kind: 'Combatant',
      present: true,
      side,
      place: named(zone),
    }),
  COMBATANT_UPDATED: ({ actor, changes }, to) => {
    const shown = changes.filter(({ field }) => readsSheet(to, actor) || !FROM_THE_SHEET.includes(field));
    const list = shown.map(({ field, value }) => `${field} ${value}`).join(', ');
    return told(`${to.author} places ${to.nameOf(actor)}${list && `: ${list}`}.`, {
      kind: 'Change',
      changes: shown.map(({ field, value }) => changed(field, value)),
    });
  },
  MELEE_BEGUN: ({ melee, seconds }) =>
    told(`Melee ${melee} begins${seconds === null ? '' : `, with ${onTheClock(seconds)} to declare`}.`, {
      kind: 'Round',
      round: melee,
      seconds,
    }),
  MELEE_ENDED: ({ melee }) => told(`Melee ${melee} ends.`, { kind: 'Round', round: melee }),
  TIMER_SET: ({ state, seconds }, { author }) =>
    told(`${author} ${TIMER_DEEDS[state]} the timer at ${onTheClock(seconds)}.`, {
      kind: 'Round',
      how: keyFor(state),
      seconds,
    }),
  INITIATIVE_ROLLED: ({ actor, tied, roll }, to) => {
    const rolls = shownRolls(to, actor, roll);
    const deed = `${to.nameOf(actor)} rolls ${tied ? 'to break a tie' : 'initiative'}`;
    return told(`${clauses(deed, ...rolls.map(rollText))}.`, { kind: 'Turn', how: tied ? 'tie-break' : null }, rolls);
  },
  PLAN_DECLARED: ({ actor, again, seconds, quickBonus }, to) =>
    told(
      `${to.nameOf(actor)} declares${again ? ' anew' : ''}${seconds === null ? '' : ` at ${onTheClock(seconds)}`}${quickBonus > 0 ? `, for +${quickBonus} initiative` : ''}.`,
      { kind: 'Turn', how: again ? 'anew' : null, seconds, figures: figures({ initiativeBonus: quickBonus }) },
    ),
  COMBATANT_LATE: ({ actor }, to) =>
    told(`${to.nameOf(actor)} is late, and loses an action.`, {
      kind: 'Turn',
      how: 'late',
      figures: figures({ actions: -1 }),
    }),
  LATENESS_WAIVED: ({ actor }, to) =>
    told(`${to.nameOf(actor)} loses no action for the time spent staying in character.`, {
      kind: 'Turn',
      how: 'excused',
      figures: figures({ actions: 0 }),
    }),
  PLAN_REPLACED: ({ actor }, to) =>
    told(`${to.nameOf(actor)} spends an action to replan.`, {
      kind: 'Turn',
      how: 'replans',
      figures: figures({ actions: -1 }),
    }),
  EXTRA_ATTACK_EARNED: ({ actor }, to) =>
    told(`${to.nameOf(actor)} kept to one attack all melee, and gets another.`, {
      kind: 'Turn',
      how: 'extra-attack',
      figures: figures({ actions: 1 }),
    }),
  DECLARATIONS_CLOSED(event, to) {
    const order = event.order
      .filter((id) => knowsOf(to, id))
      .map((id) => ({ characterId: to.idOf('character', id), name: to.nameOf(id) }));
    return told(`Declarations close. The order is: ${order.map(({ name }) => name).join(', ') || 'nobody'}.`, {
      kind: 'Round',
      order,
    });
  },
  ACTION_PREPARED: ({ actor, aiming, paid, needed }, to) =>
    told(
      `${to.nameOf(actor)} ${aiming ? 'lines up a shot' : 'works at a reload'}${readsSheet(to, actor) ? `: ${paid} of ${counted(needed, 'action')}` : ''}.`,
      {
        kind: 'Deed',
        deed: phrase(aiming ? 'aim' : 'reload'),
        figures: readsSheet(to, actor) ? figures({ paid, needed }) : [],
      },
    ),
  ACTION_TAKEN: ({ actor, description }, to) =>
    told(`${to.nameOf(actor)} acts: ${description}`, {
      kind: 'Deed',
      deed: { ...phrase(description), key: 'other', subject: description },
    }),
  ACTION_LAPSED: ({ actor, reason }, to) =>
    told(`The action of ${to.nameOf(actor)} comes to nothing.${readsSheet(to, actor) ? ` ${reason}` : ''}`, {
      kind: 'Deed',
      cause: onSheet(to, actor, CAUSES.read(reason)),
    }),
};
