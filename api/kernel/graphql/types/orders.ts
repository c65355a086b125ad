import { ID, Int } from 'type-graphql';
import type { CampaignView } from '../../reading/campaign-view';
import type * as stored from '../../rules/tactics/order';
import { enumOf, Field, Maybe, Output } from '../declare/output';

export const ORDER_KINDS: Record<stored.OrderKind, string> = {
  ATTACK: 'Close in or reload if need be, and attack.',
  DEFEND: 'Do nothing but defend.',
  FLEE: 'Run from the fight.',
  SURRENDER: 'Give up.',
  ASK: 'Wait for a person, even on autopilot or past the deadline.',
};

export const OrderKindEnum = enumOf('OrderKind', 'What a standing order says to do. Expect new values.', ORDER_KINDS);

export const ORDER_WORDS = {
  list: 'The last that applies, and can be carried out, is followed. An empty list leaves none.',
  atOnce: 'One that applies is followed whenever the fight runs on, without autopilot or a deadline.',
  target: 'The combatant to attack; the nearest opponent without it.',
  weapon: 'The weapon to attack with; the best without it.',
  below: 'It applies only while each of these gauges is low.',
  gauge: 'The `key` of a gauge of the character’s sheet, as in its `summary`.',
  value: 'What the gauge’s `current` must be less than.',
  feet: 'It applies only with an opponent this near.',
};

@Output('A level that a gauge must be below.')
class GaugeLimit {
  @Field(String, ORDER_WORDS.gauge) gauge!: string;
  @Field(Int, ORDER_WORDS.value) value!: number;
}

@Output('A standing order, which applies while all its conditions hold.')
export class Order {
  constructor(
    private readonly view: CampaignView,
    private readonly order: stored.Order,
  ) {}

  @Field(OrderKindEnum, 'What to do.') readonly kind = this.order.kind;
  @Maybe(ID, ORDER_WORDS.target) readonly targetId =
    this.order.target && this.view.globalId('combatant', this.order.target);
  @Maybe(ID, ORDER_WORDS.weapon) readonly weaponId = this.order.weapon && this.view.globalId('item', this.order.weapon);
  @Field([GaugeLimit], ORDER_WORDS.below) readonly below: GaugeLimit[] = this.order.below;
  @Maybe(Int, ORDER_WORDS.feet) readonly foeWithinFeet = this.order.foeWithin;
}
