import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, id, nested } from '../../../kernel/graphql/declare/kinds';
import { act, preempt } from '../rules/combat/acting';
import type { Intent, Place, Slot } from '../rules/combat/fight';
import { surrender } from '../rules/combat/leaving';
import { chooseSlot, declareIntent, endTurn, stepIn } from '../rules/combat/turns';
import { action, BattleDiceActionInput } from '../types/action-input';
import * as kinds from '../types/enums';
import { FighterInput } from '../types/inputs';
import { actionOf, stepsOf } from './action-input';
import { type Arena, combatantCommand } from './combatant-command';

@Input('A place in the order of turns.')
class BattleDiceSlotInput {
  @Required(kinds.place, 'When.') place!: Place;
  @Optional(id, 'The combatant to go with or after.') otherId?: string | null;
}
const slot = nested(BattleDiceSlotInput);

const slotOf = ({ combatant }: Arena, { place, otherId }: BattleDiceSlotInput): Slot => ({
  place,
  other: otherId == null ? null : combatant(otherId, 'slot.otherId'),
});

@Input('What a combatant means to do.')
class IntentInput extends FighterInput {
  @Required(kinds.intent, 'It binds nobody, but to pre-empt with anything else takes two steps of speed.')
  intent!: Intent;
  @Optional(flag, 'Asks for the chance to pre-empt each action of an opponent’s.') watch?: boolean | null;
  @Optional(slot, 'Chooses now, in place of `chooseBattleDiceSlot`.') slot?: BattleDiceSlotInput | null;
}

export const declareBattleDiceIntent = combatantCommand({
  name: 'declareBattleDiceIntent',
  description: 'Opens a combatant’s round. Initiative is rolled once all have declared.',
  input: IntentInput,
  run: (arena, { intent, watch, slot }) =>
    declareIntent(arena.combat, arena.actor, {
      intent,
      watch: watch ?? false,
      slot: slot ? slotOf(arena, slot) : null,
    }),
});

@Input('A choice of place.')
class ChoiceInput extends FighterInput {
  @Required(slot, 'Which.') slot!: BattleDiceSlotInput;
}

export const chooseBattleDiceSlot = combatantCommand({
  name: 'chooseBattleDiceSlot',
  description: 'Chooses when to act, from the best initiative down.',
  input: ChoiceInput,
  run: (arena, { slot }) => chooseSlot(arena.combat, arena.actor, slotOf(arena, slot)),
});

function permitted(arena: Arena, input: BattleDiceActionInput): BattleDiceActionInput {
  if (input.sustain?.close) arena.context.requireGameMaster('action.sustain.close', 'rule that targets stand close');
  return input;
}

@Input('An action on one’s own turn.')
class ActingInput extends FighterInput {
  @Required(action, 'What to do.') action!: BattleDiceActionInput;
}

export const takeBattleDiceAction = combatantCommand({
  name: 'takeBattleDiceAction',
  description:
    'Spends action points on one’s own turn. While one’s last action still waits on watchers, it is a change of mind.',
  input: ActingInput,
  run: (arena, { action }) => act(arena.combat, arena.actor, ...stepsOf(permitted(arena, action), arena)),
});

@Input('An action out of turn.')
class PreemptionInput extends FighterInput {
  @Optional(action, 'What to do first. Without it, the other’s action is let pass.')
  action?: BattleDiceActionInput | null;
}

export const preemptBattleDiceAction = combatantCommand({
  name: 'preemptBattleDiceAction',
  description: 'For a watcher or the target of an attack: does something faster first, or lets the action pass.',
  input: PreemptionInput,
  run: (arena, { action }) =>
    preempt(arena.combat, arena.actor, action ? actionOf(permitted(arena, action), arena) : null),
});

@Input('The end of a turn.')
class TurnEndInput extends FighterInput {
  @Optional(flag, 'Keeps a turn in which nothing has been done yet, for `takeHeldBattleDiceTurn`.') hold?:
    boolean | null;
}

export const endBattleDiceTurn = combatantCommand({
  name: 'endBattleDiceTurn',
  description: 'Ends or holds a turn, or gives up one that is held. Action points that are left serve for answers.',
  input: TurnEndInput,
  run: ({ combat, actor }, { hold }) => endTurn(combat, actor, hold ?? false),
});

export const takeHeldBattleDiceTurn = combatantCommand({
  name: 'takeHeldBattleDiceTurn',
  description: 'Steps in with a held turn. To interrupt someone takes a medium check of Wit.',
  input: FighterInput,
  run: ({ combat, actor }) => stepIn(combat, actor),
});

export const surrenderBattleDiceCombatant = combatantCommand({
  name: 'surrenderBattleDiceCombatant',
  description: 'Gives up, at any moment. The combatant no longer acts or answers, and can still be hit.',
  input: FighterInput,
  run: ({ combat, actor }) => surrender(combat, actor),
});
