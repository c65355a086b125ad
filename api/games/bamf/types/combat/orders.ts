import { ID, Int } from 'type-graphql';
import { enumOf, Field, Maybe, Output } from '../../../../kernel/graphql/declare/output';
import { Order, ORDER_KINDS, ORDER_WORDS } from '../../../../kernel/graphql/types/orders';

export const BamfOrderKind = enumOf(
  'BamfOrderKind',
  'What a standing order says to do. Expect new values.',
  ORDER_KINDS,
);

export const DEEP = {
  gauge: 'deep-hit-points',
  field: 'deepHitPointsBelow',
  words: 'It applies only with fewer deep hit points than this.',
} as const;

export const SURFACE = {
  gauge: 'surface-hit-points',
  field: 'surfaceHitPointsBelow',
  words: 'It applies only with fewer surface hit points than this.',
} as const;

const limitOn = ({ below }: Order, wanted: string): number | null =>
  below.find(({ gauge }) => gauge === wanted)?.value ?? null;

@Output('A standing order, with Bamf’s hit points as fields. `Combatant.orders` has its other gauges too.')
export class BamfOrder {
  constructor(private readonly order: Order) {}

  @Field(BamfOrderKind, 'What to do.') readonly kind = this.order.kind;
  @Maybe(ID, ORDER_WORDS.target) readonly targetId = this.order.targetId;
  @Maybe(ID, ORDER_WORDS.weapon) readonly weaponId = this.order.weaponId;
  @Maybe(Int, DEEP.words) readonly deepHitPointsBelow = limitOn(this.order, DEEP.gauge);
  @Maybe(Int, SURFACE.words) readonly surfaceHitPointsBelow = limitOn(this.order, SURFACE.gauge);
  @Maybe(Int, ORDER_WORDS.feet) readonly foeWithinFeet = this.order.foeWithinFeet;
}
