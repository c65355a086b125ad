import { type AsCharacter, characterAction } from '../../kernel/graphql/declare/action';
import { whyNotInPlay } from '../../kernel/rules/characters';
import { LIMITS } from '../../kernel/rules/limits';
import { withoutArticle } from '../../kernel/rules/text/wording';
import { addGear, removeGear } from './commands';

const group = 'Items';
const isAtLeisure = ({ character }: AsCharacter): boolean => character.encounter === null && !whyNotInPlay(character);

export const add = characterAction({
  key: 'add-gear',
  label: 'Add ordinary gear',
  group,
  verbs: ['pack', 'add gear'],
  command: addGear,
  offered: isAtLeisure,
  input: ({ characterId }, ask) => ({
    characterId,
    quantity: ask.number('quantity', 'How many', { min: 1, max: LIMITS.amount, default: 1 }),
    name: withoutArticle(ask.text('name', 'Name', { example: 'Rope' })),
  }),
});

/** A game that keeps gear on its own sheet has actions of its own for it. */
export const remove = characterAction({
  key: 'remove-gear',
  label: 'Use up or drop gear',
  group,
  verbs: ['use up', 'drop', 'remove gear'],
  command: removeGear,
  offered: (situation) => isAtLeisure(situation) && (situation.character.gear ?? []).length > 0,
  input({ character, characterId }, ask) {
    const stacks = (character.gear ?? []).map(({ name, quantity }) => ({ value: name, label: name, quantity }));
    const { value: name, quantity } = ask.oneOf('gear', 'Gear', stacks);
    const max = Math.min(quantity, LIMITS.amount);
    return { characterId, name, quantity: ask.number('quantity', 'How many', { min: 1, max, default: 1 }) };
  },
});
