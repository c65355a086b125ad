import { Float } from 'type-graphql';
import { Field, Output } from '../declare/output';

@Output('A place on the field, in feet.')
export class Position {
  @Field(Float, 'Across.') x!: number;
  @Field(Float, 'Along.') y!: number;
}
