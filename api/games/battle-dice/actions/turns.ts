import { combatantAction } from '../../../kernel/graphql/declare/action';
import { type Ask, constants } from '../../../kernel/graphql/declare/questions';
import { SURRENDERING } from '../../../kernel/graphql/declare/withdrawal';
import {
  chooseBattleDiceSlot,
  declareBattleDiceIntent,
  endBattleDiceTurn,
  surrenderBattleDiceCombatant,
  takeHeldBattleDiceTurn,
} from '../commands/turns';
import { pointsText } from '../rules/combat/arms';
import type { Place } from '../rules/combat/fight';
import { at, fighterIn, type Fighting, itsIds, othersIn } from './fighter';

const turn = { group: 'Turn', decides: true };
const INTENTS = constants(['ATTACK', 'MOVE', 'CAST', 'OTHER'] as const);

/** A place that is relative to another is one choice with them, as in `after Bran`. */
function slotsIn(situation: Fighting) {
  const beside = (place: Place, word: string) =>
    othersIn(situation)
      .filter(({ down }) => !down)
      .map(({ value, label }) => ({
        value: `${place} ${value}`,
        label: `${word} ${label}`,
        slot: { place, otherId: value },
      }));
  return [
    ...constants(['FIRST', 'SECOND', 'LAST', 'HOLD'] as const).map((each) => ({
      ...each,
      slot: { place: each.value },
    })),
    ...beside('WITH', 'With'),
    ...beside('AFTER', 'After'),
  ];
}

const askSlot = <Each extends { value: string; label: string }>(ask: Ask, slots: Each[]): Each =>
  ask.oneOf('place', 'Place in the order', slots, { default: 'FIRST' });

export const declare = combatantAction({
  ...turn,
  key: 'declare',
  label: 'Declare what you mean to do',
  verbs: ['declare', 'intend', 'pass'],
  command: declareBattleDiceIntent,
  offered: at('DECLARING'),
  input(situation, ask) {
    const { lastIntent } = fighterIn(situation).actor.fighter;
    const intents = INTENTS.toSorted((a, b) => Number(b.value === lastIntent) - Number(a.value === lastIntent));
    const later = { value: 'LATER', label: 'Choose later', slot: null };
    return {
      ...itsIds(situation),
      intent: ask.oneOf('intent', 'Intent', intents, { implied: true }).value,
      slot: askSlot(ask, [...slotsIn(situation), later]).slot,
      watch: ask.flag('watch', 'Watching', ['watch']),
    };
  },
});

export const chooseSlot = combatantAction({
  ...turn,
  key: 'choose-place',
  label: 'Choose when to act',
  verbs: ['go', 'act', 'pass'],
  command: chooseBattleDiceSlot,
  offered: at('ORDERING'),
  input: (situation, ask) => ({ ...itsIds(situation), slot: askSlot(ask, slotsIn(situation)).slot }),
});

export const takeHeldTurn = combatantAction({
  ...turn,
  key: 'take-held-turn',
  label: 'Take the held turn',
  verbs: ['step in', 'act'],
  command: takeHeldBattleDiceTurn,
  offered: at('HOLDING'),
  input: itsIds,
});

export const interrupt = combatantAction({
  key: 'interrupt',
  label: 'Step in with the held turn',
  group: 'Turn',
  verbs: ['step in', 'interrupt'],
  command: takeHeldBattleDiceTurn,
  offered: (situation) => !at('HOLDING', 'ORDERING')(situation) && fighterIn(situation).actor.fighter.round.holding,
  input: itsIds,
  quote: () => 'a medium check of Wit, against one who is faster or has begun',
});

export const hold = combatantAction({
  ...turn,
  key: 'hold',
  label: 'Hold the turn',
  verbs: ['hold', 'delay'],
  command: endBattleDiceTurn,
  offered: at('TURN'),
  input: (situation) => ({ ...itsIds(situation), hold: true }),
});

export const pass = combatantAction({
  ...turn,
  key: 'pass',
  label: 'End the turn',
  verbs: ['pass', 'end turn', 'done'],
  command: endBattleDiceTurn,
  offered: at('TURN', 'HOLDING'),
  input: itsIds,
  quote: (situation) => `keeps ${pointsText(fighterIn(situation).actor.fighter.actionPoints)} for answers`,
});

const surrendering = { ...SURRENDERING, command: surrenderBattleDiceCombatant, input: itsIds };

export const surrender = combatantAction({ ...surrendering, decides: true, offered: at('TURN') });

export const surrenderOutOfTurn = combatantAction({
  ...surrendering,
  key: 'surrender-out-of-turn',
  offered: (situation) => !situation.awaited || !at('TURN')(situation),
});
