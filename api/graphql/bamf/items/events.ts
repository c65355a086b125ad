import { Int } from 'type-graphql';
import type { ItemDetail } from '../../../rules/bamf/items/events';
import { Field } from '../../declare/output';
import { EventType } from '../../journal/events';

@EventType('The actor came by something or parted with it. The target, if any, is the other party.')
export class BamfItemEvent implements Omit<ItemDetail, 'kind'> {
  @Field(() => String, 'What it is called.') name!: string;
  @Field(() => Int, 'How many came; negative when they went.') change!: number;
  @Field(() => Int, 'How many were then in the actor’s stack.') quantity!: number;
}
