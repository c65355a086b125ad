import { command } from '../../../kernel/graphql/declare/command';
import { Input, Required } from '../../../kernel/graphql/declare/input';
import { id, listOf } from '../../../kernel/graphql/declare/kinds';
import { CharacterInput } from '../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../kernel/graphql/types/payloads';
import { handOver } from '../rules/character/giving';
import { atPair, byItsPlayer } from './access';

@Input('Items for another character.')
class GivingInput extends CharacterInput {
  @Required(listOf(id, { least: 1 }), 'The items.') itemIds!: string[];
  @Required(id, 'The character who gets them.') recipientId!: string;
}

export const giveBattleDiceItems = command({
  name: 'giveBattleDiceItems',
  description:
    'Hands items to another character, outside a fight. They keep their wear, and get new ids. In a fight, `give` is an action of `takeBattleDiceAction`.',
  input: GivingInput,
  payload: CharacterPayload,
  ...byItsPlayer,
  loads: (input) => atPair(input, input.recipientId, 'recipientId'),
  run(context, input) {
    const items = input.itemIds.map((each, index) => context.localId('item', each, `itemIds.${index}`));
    const recipient = context.find('character', input.recipientId, 'recipientId');
    handOver(context.scene, context.character(input), recipient, items);
  },
});
