import {
  type AsCharacter,
  campaignAction,
  characterAction,
  type InCampaign,
} from '../../../kernel/graphql/declare/action';
import type { Ask } from '../../../kernel/graphql/declare/questions';
import { LIMITS } from '../../../kernel/rules/limits';
import { grantBamfItems, updateBamfItem } from '../commands/items/grants';
import {
  equipBamfItem,
  reloadBamfWeapon,
  repairBamfItem,
  unequipBamfItem,
  useUpBamfItem,
} from '../commands/items/handling';
import { transferBamfItems } from '../commands/items/transfer';
import type { Item } from '../rules/items/item';
import type { Bamf } from '../rules/types';
import {
  askCharacter,
  askDifficulty,
  askOptional,
  askText,
  catalogChoices,
  everySkill,
  isAtLeisure,
  itemChoices,
} from './choices';

const group = 'Items';

/** In a fight only a game master handles things at once. */
const hasTime = (situation: AsCharacter<Bamf>): boolean => isAtLeisure(situation) || situation.scene.sight.gameMaster;

export const give = characterAction({
  key: 'give',
  label: 'Give',
  group,
  verbs: ['give', 'hand'],
  command: transferBamfItems,
  offered: hasTime,
  async input(situation, ask) {
    const { character, characterId, characters } = situation;
    const items = itemChoices(situation, character.sheet.items);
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

export const trade = characterAction({
  key: 'trade',
  label: 'Trade',
  group,
  verbs: ['trade', 'swap'],
  command: transferBamfItems,
  offered: (situation) => hasTime(situation) && situation.character.sheet.items.length > 0,
  async input(situation, ask) {
    const { character, characterId, characters, scene } = situation;
    const { ids, item } = askItem(situation, ask);
    const quantity = ask.number('quantity', 'How many', { min: 1, max: item.quantity, default: 1 });
    const partners = (await characters()).filter(
      ({ character: other }) =>
        other !== character &&
        other.sheet.items.length > 0 &&
        (scene.sight.gameMaster || (other.player !== null && other.player === character.player)),
    );
    const partner = ask.oneOf('recipient', 'With', partners, {
      word: 'with',
      ifNone: 'A trade takes someone who plays both sides. Ask the game master, or give each other the things.',
    });
    const wares = itemChoices(situation, partner.character.sheet.items);
    const wanted = ask.oneOf('in-return', 'In return', wares, { word: 'for', needsWord: true });
    const range = { min: 1, max: wanted.item.quantity, default: 1, word: 'times' };
    return {
      characterId,
      recipientId: partner.value,
      items: [{ itemId: ids.itemId, quantity }],
      inReturn: [{ itemId: wanted.value, quantity: ask.number('return-quantity', 'How many in return', range) }],
    };
  },
});

function askItem(situation: AsCharacter<Bamf>, ask: Ask, which: (item: Item) => boolean = () => true) {
  const { character, characterId } = situation;
  const { value: itemId, item } = ask.oneOf(
    'item',
    'Item',
    itemChoices(situation, character.sheet.items.filter(which)),
  );
  return { ids: { characterId, itemId }, item };
}

/** For an action on one of the items that pass a test. */
const onItem = (which: (item: Item) => boolean) => ({
  group,
  offered: (situation: AsCharacter<Bamf>) => isAtLeisure(situation) && situation.character.sheet.items.some(which),
  input: (situation: AsCharacter<Bamf>, ask: Ask) => askItem(situation, ask, which).ids,
});

export const equip = characterAction({
  key: 'equip',
  label: 'Take in hand or put on',
  verbs: ['equip', 'draw', 'wear', 'wield'],
  command: equipBamfItem,
  ...onItem(({ equipped, type }) => !equipped && type !== 'MONEY'),
});

export const unequip = characterAction({
  key: 'unequip',
  label: 'Put away or take off',
  verbs: ['unequip', 'stow', 'put away', 'take off'],
  command: unequipBamfItem,
  ...onItem(({ equipped }) => equipped),
});

export const reloadAtLeisure = characterAction({
  key: 'load-weapon',
  label: 'Reload',
  verbs: ['reload', 'load'],
  command: reloadBamfWeapon,
  ...onItem((item) => item.type === 'WEAPON' && item.fired > 0),
});

export const useUpItem = characterAction({
  key: 'use-up',
  label: 'Use up or drop',
  group,
  verbs: ['use up', 'drop', 'consume'],
  command: useUpBamfItem,
  offered: ({ character }) => character.sheet.items.length > 0 && !character.archived,
  input(situation, ask) {
    const { ids, item } = askItem(situation, ask);
    const quantity = ask.number('quantity', 'How many', { min: 1, max: item.quantity, default: 1 });
    return { ...ids, quantity, reason: askText(ask, 'reason', 'Reason', 'for') };
  },
});

export const noteItem = characterAction({
  key: 'note-item',
  label: 'Write a note on an item',
  verbs: ['note'],
  command: updateBamfItem,
  ...onItem(() => true),
  input: (situation, ask) => ({
    ...askItem(situation, ask).ids,
    note: ask.text('note', 'Note', { word: 'as', example: 'a keepsake' }),
  }),
});

const isWorn = ({ wear }: Item): boolean => wear > 0;

export const repair = characterAction({
  key: 'repair',
  label: 'Repair',
  verbs: ['repair', 'mend'],
  command: repairBamfItem,
  ...onItem(isWorn),
  input(situation, ask) {
    const { ids, item } = askItem(situation, ask, isWorn);
    const points = ask.number('points', 'Wear to take off', { min: 1, max: item.wear, default: item.wear });
    const skill = askOptional(ask, 'skill', 'Skill to check', everySkill(situation), { word: 'with' })?.value;
    return { ...ids, points, skill, difficulty: skill === undefined ? null : askDifficulty(ask) };
  },
});

const GOODS = [
  { value: 'GEAR', label: 'Gear' },
  { value: 'MONEY', label: 'Money' },
] as const;

/** Arms and armor from the catalogs, or gear and money by any name. */
export function askNewItem(situation: InCampaign<Bamf>, ask: Ask) {
  const kinds = [
    ['weapons', 'WEAPON'],
    ['armor', 'ARMOR'],
    ['shields', 'SHIELD'],
  ] as const;
  const arms = kinds.flatMap(([kind, type]) =>
    catalogChoices(situation, kind).map(({ value: key, label }) => ({
      value: `${kind}/${key}`,
      label,
      aliases: [`${label}s`],
      type,
      key,
    })),
  );
  const goods = GOODS.map((each) => ({ ...each, type: each.value, key: null }));
  const { type, key } = ask.oneOf('item', 'Item', [...arms, ...goods]);
  const quantity = ask.number('quantity', 'How many', { min: 1, max: LIMITS.amount, default: 1 });
  return { type, quantity, item: key ?? ask.text('name', 'Name', { word: 'called', example: 'Rope' }) };
}

export const grant = campaignAction({
  key: 'grant-item',
  label: 'Grant an item',
  group,
  verbs: ['grant'],
  command: grantBamfItems,
  input: async (situation, ask) => ({
    items: [askNewItem(situation, ask)],
    characterId: (await askCharacter(situation, ask, 'to')).value,
  }),
});
