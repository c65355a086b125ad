import { characterAction } from '../../../kernel/graphql/declare/action';
import { transferBamfItems } from '../commands/items/transfer';

export const give = characterAction({
  key: 'give',
  label: 'Give',
  group: 'Items',
  verbs: ['give', 'hand'],
  command: transferBamfItems,
  async input({ character, characterId, characters, idOf }, ask) {
    const items = character.sheet.items.map((item) => ({
      value: idOf('item', item.id),
      label: item.name,
      aliases: [`${item.name}s`],
      item,
    }));
    const { value: itemId, item } = ask.oneOf('item', 'Item', items, { ifNone: 'There is nothing to give.' });
    const quantity = ask.number('quantity', 'How many', { min: 1, max: item.quantity, default: 1 });
    const others = (await characters()).filter((each) => each.character !== character);
    const recipientId = ask.oneOf('recipient', 'Recipient', others, {
      word: 'to',
      ifNone: 'There is nobody to give it to.',
    }).value;
    return { characterId, recipientId, items: [{ itemId, quantity }] };
  },
});
