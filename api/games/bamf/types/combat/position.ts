import { Float } from 'type-graphql';
import { Field, Output } from '../../../../kernel/graphql/declare/output';
import type { Point } from '../../rules/combat/geometry';

@Output('A place on the field, in feet.')
export class Position implements Point {
  @Field(Float, 'Across.') x!: number;
  @Field(Float, 'Along.') y!: number;
}
