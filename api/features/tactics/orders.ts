import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { amount, flag, id, listOf, name, nested, plain, whole } from '../../kernel/graphql/declare/kinds';
import { EncounterInput } from '../../kernel/graphql/types/inputs';
import { ORDER_WORDS, OrderKindEnum } from '../../kernel/graphql/types/orders';
import { EncounterPayload } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS, PLAYERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { findCombatant, requireControlOfCombatant } from '../../kernel/pipeline/encounters';
import { theEncounter } from '../../kernel/pipeline/load-plan';
import { LIMITS } from '../../kernel/rules/limits';
import { giveOrders, MOST_ORDERS, tacticsOf } from '../../kernel/rules/tactics/giving-orders';
import type { Order, OrderKind } from '../../kernel/rules/tactics/order';
import { setDecisionTime } from '../../kernel/rules/tactics/time-limit';

const MOST_GAUGES = 5;

@Input('A level that a gauge must be below.')
class GaugeLimitInput {
  @Required(name, ORDER_WORDS.gauge) gauge!: string;
  @Required(whole(-LIMITS.amount, LIMITS.amount), ORDER_WORDS.value) value!: number;
}

@Input('A standing order, which applies while all its conditions hold.')
class OrderInput {
  @Required(plain(OrderKindEnum), 'What to do.') kind!: OrderKind;
  @Optional(id, ORDER_WORDS.target) targetId?: string | null;
  @Optional(id, ORDER_WORDS.weapon) weaponId?: string | null;
  @Optional(listOf(nested(GaugeLimitInput), { most: MOST_GAUGES }), ORDER_WORDS.below) below?: GaugeLimitInput[] | null;
  @Optional(amount(0), ORDER_WORDS.feet) foeWithinFeet?: number | null;
}

@Input('A combatant’s standing orders.')
class OrdersInput extends EncounterInput {
  @Required(id, 'Whose they are.') combatantId!: string;
  @Required(listOf(nested(OrderInput), { most: MOST_ORDERS }), ORDER_WORDS.list) orders!: OrderInput[];
  @Optional(flag, ORDER_WORDS.atOnce) atOnce?: boolean | null;
}

const gaugeField = (gauge: string, { below }: Order): string =>
  `below.${below.findIndex((each) => each.gauge === gauge)}.gauge`;

/** For any command that takes orders. `fieldOf` says where in the input of one a gauge was named. */
export function replaceOrders(context: CommandContext, input: OrdersInput, fieldOf = gaugeField): void {
  const { scene, system } = context;
  const encounter = context.find('encounter', input.encounterId, 'encounterId');
  const combatant = findCombatant(context, encounter, input.combatantId, 'combatantId');
  const list = input.orders.map(({ kind, targetId, weaponId, below, foeWithinFeet }, index) => ({
    kind,
    target: targetId == null ? null : findCombatant(context, encounter, targetId, `orders.${index}.targetId`).id,
    weapon: weaponId == null ? null : context.localId('item', weaponId, `orders.${index}.weaponId`),
    below: (below ?? []).map(({ gauge, value }) => ({ gauge, value })),
    foeWithin: foeWithinFeet ?? null,
  }));
  giveOrders({ scene, system, encounter, combatant }, { list, atOnce: input.atOnce ?? false }, fieldOf);
}

export const setOrders = command({
  name: 'setOrders',
  description:
    'Replaces a combatant’s standing orders, in any game. It follows them on autopilot, and when it lets a deadline pass. Only its player and the game masters read them.',
  input: OrdersInput,
  payload: EncounterPayload,
  allow: PLAYERS,
  loads: theEncounter,
  authorize: requireControlOfCombatant,
  run(context, input) {
    tacticsOf(context.system);
    replaceOrders(context, input);
    if (input.atOnce) context.runOn(context.find('encounter', input.encounterId, 'encounterId'));
  },
});

@Input('A deadline on decisions.')
export class DeadlineInput extends EncounterInput {
  @Optional(whole(1, LIMITS.secondsToDecide), 'Real time for each decision. Without it, the deadline is lifted.')
  seconds?: number | null;
}

export function limitTime(context: CommandContext, { encounterId, seconds }: DeadlineInput): void {
  tacticsOf(context.system);
  setDecisionTime(context.scene, context.find('encounter', encounterId, 'encounterId'), seconds ?? null);
}

export const setDeadline = command({
  name: 'setDeadline',
  description:
    'Gives every decision of a fight a deadline, in any game. Whoever stays silent past it follows their orders, or else does as suggested. The fight runs on whenever nobody is awaited.',
  input: DeadlineInput,
  payload: EncounterPayload,
  allow: GAME_MASTERS,
  loads: theEncounter,
  run: limitTime,
});
