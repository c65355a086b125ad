import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, id, listOf, nested, plain, whole } from '../../../../kernel/graphql/declare/kinds';
import { EncounterInput } from '../../../../kernel/graphql/types/inputs';
import { EncounterPayload } from '../../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../../kernel/identity/permission';
import { theEncounter } from '../../../../kernel/pipeline/load-plan';
import { bamf } from '../../rules/system';
import type { OrderKind } from '../../rules/tactics/order';
import { giveOrders, MOST_ORDERS } from '../../rules/tactics/orders';
import { setDecisionTime } from '../../rules/tactics/running';
import { CombatantInput } from '../../types/combat/inputs';
import { BamfOrderKind, ORDER_WORDS } from '../../types/combat/orders';
import { arenaOf, asItsFighter, goOn } from '../combat/combatants';

@Input('A standing order, which applies while all its conditions hold.')
class BamfOrderInput {
  @Required(plain(BamfOrderKind), 'What to do.') kind!: OrderKind;
  @Optional(id, ORDER_WORDS.target) targetId?: string | null;
  @Optional(id, ORDER_WORDS.weapon) weaponId?: string | null;
  @Optional(amount(1), ORDER_WORDS.deep) deepHitPointsBelow?: number | null;
  @Optional(amount(1), ORDER_WORDS.surface) surfaceHitPointsBelow?: number | null;
  @Optional(amount(0), ORDER_WORDS.feet) foeWithinFeet?: number | null;
}

@Input('A combatant’s standing orders.')
class OrdersInput extends CombatantInput {
  @Required(
    listOf(nested(BamfOrderInput), { most: MOST_ORDERS }),
    'The last that applies, and can be carried out, is followed. An empty list leaves none.',
  )
  orders!: BamfOrderInput[];
  @Optional(flag, 'Follows them whenever the clock runs, without waiting for a deadline.') atOnce?: boolean | null;
}

export const setBamfOrders = command({
  name: 'setBamfOrders',
  description: 'Replaces a combatant’s standing orders, which only its player and the game masters read.',
  input: OrdersInput,
  payload: EncounterPayload,
  ...asItsFighter,
  run(context, input) {
    const arena = arenaOf(context, input);
    const list = input.orders.map(({ kind, targetId, weaponId, ...when }, index) => ({
      kind,
      target: targetId == null ? null : arena.combatant(targetId, `orders.${index}.targetId`).fighter.id,
      weapon: weaponId == null ? null : context.localId('item', weaponId, `orders.${index}.weaponId`),
      deepBelow: when.deepHitPointsBelow ?? null,
      surfaceBelow: when.surfaceHitPointsBelow ?? null,
      foeWithin: when.foeWithinFeet ?? null,
    }));
    giveOrders(arena.combat, arena.combatant(input.combatantId, 'combatantId'), {
      list,
      atOnce: input.atOnce ?? false,
    });
    goOn(arena);
  },
});

const MONTH = 30 * 24 * 60 * 60;

@Input('A deadline on decisions.')
class DeadlineInput extends EncounterInput {
  @Optional(whole(1, MONTH), 'Real time for each decision. Without it, the deadline is lifted.') seconds?:
    number | null;
}

export const setBamfDeadline = command({
  name: 'setBamfDeadline',
  description:
    'Lets a fight run by itself: the clock goes on as soon as nobody is awaited, and whoever stays silent past the deadline follows their orders.',
  input: DeadlineInput,
  payload: EncounterPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theEncounter,
  run(context, input) {
    const arena = arenaOf(context, input);
    setDecisionTime(arena.combat, input.seconds ?? null);
    goOn(arena);
  },
});
