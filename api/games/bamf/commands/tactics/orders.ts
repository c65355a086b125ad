import { DeadlineInput, limitTime, replaceOrders } from '../../../../features/tactics/orders';
import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, id, listOf, nested, plain } from '../../../../kernel/graphql/declare/kinds';
import { ORDER_WORDS } from '../../../../kernel/graphql/types/orders';
import { EncounterPayload } from '../../../../kernel/graphql/types/payloads';
import { MOST_ORDERS } from '../../../../kernel/rules/tactics/giving-orders';
import type { OrderKind } from '../../../../kernel/rules/tactics/order';
import { CombatantInput } from '../../types/combat/inputs';
import { BamfOrderKind, DEEP, SURFACE } from '../../types/combat/orders';
import { asItsFighter, asReferee } from '../combat/combatants';

@Input('A standing order, which applies while all its conditions hold.')
class BamfOrderInput {
  @Required(plain(BamfOrderKind), 'What to do.') kind!: OrderKind;
  @Optional(id, ORDER_WORDS.target) targetId?: string | null;
  @Optional(id, ORDER_WORDS.weapon) weaponId?: string | null;
  @Optional(amount(1), DEEP.words) deepHitPointsBelow?: number | null;
  @Optional(amount(1), SURFACE.words) surfaceHitPointsBelow?: number | null;
  @Optional(amount(0), ORDER_WORDS.feet) foeWithinFeet?: number | null;
}

@Input('A combatant’s standing orders.')
class BamfOrdersInput extends CombatantInput {
  @Required(listOf(nested(BamfOrderInput), { most: MOST_ORDERS }), ORDER_WORDS.list) orders!: BamfOrderInput[];
  @Optional(flag, ORDER_WORDS.atOnce) atOnce?: boolean | null;
}

const limitsOf = (order: BamfOrderInput) =>
  [DEEP, SURFACE].flatMap(({ gauge, field }) => {
    const value = order[field];
    return value == null ? [] : { gauge, value };
  });

export const setBamfOrders = command({
  name: 'setBamfOrders',
  description: 'As `setOrders`, with Bamf’s hit points as fields.',
  input: BamfOrdersInput,
  payload: EncounterPayload,
  ...asItsFighter,
  run(context, input) {
    const orders = input.orders.map((order) => ({ ...order, below: limitsOf(order) }));
    replaceOrders(context, { ...input, orders }, (gauge) => (gauge === DEEP.gauge ? DEEP : SURFACE).field);
  },
});

export const setBamfDeadline = command({
  name: 'setBamfDeadline',
  description: 'As `setDeadline`, for a fight of Bamf.',
  input: DeadlineInput,
  payload: EncounterPayload,
  ...asReferee,
  run: limitTime,
});
