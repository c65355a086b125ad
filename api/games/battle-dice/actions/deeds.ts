import { constants } from '../../../kernel/graphql/declare/questions';
import type { Sheet } from '../rules/character/sheet';
import { SPEEDS } from '../rules/scales';
import { deed } from './deed';
import { othersIn } from './fighter';
import { askSpell, askSpellPoints, ITEM_USES, itemChoices } from './questions';

export const cast = deed({
  key: 'cast',
  label: 'Cast a spell',
  group: 'Magic',
  verbs: ['cast', 'use'],
  offered: ({ character }) => character.sheet.spells.length > 0,
  action(situation, ask) {
    const { scene, character, combatantId } = situation;
    const spell = askSpell(ask, character.sheet.spells);
    const self = { value: combatantId, label: scene.nameOf(character), aliases: ['me', 'myself'] };
    const others = othersIn(situation);
    const target = spell.damageType
      ? ask.oneOf('target', 'Target', others, { word: 'at', ifNone: 'There is nobody to cast it at.' })
      : ask.oneOf('target', 'Target', [self, ...others], { word: 'on', default: combatantId });
    return { cast: { spell: spell.key, targetId: target.value, actionPoints: askSpellPoints(ask, spell) } };
  },
});

export const HANDLINGS = new Map(
  ITEM_USES.map(({ how, among, ...words }) => [
    how,
    deed({
      ...words,
      group: 'Items',
      offered: ({ character }) => among(character.sheet).length > 0,
      action(situation, ask) {
        const items = itemChoices(situation, among(situation.character.sheet));
        return { handle: { itemId: ask.oneOf('item', 'Item', items).value, how } };
      },
    }),
  ]),
);

export const give = deed({
  key: 'hand-over',
  label: 'Hand to a friend',
  group: 'Items',
  verbs: ['hand', 'give'],
  offered: (situation) =>
    situation.character.sheet.items.length > 0 && othersIn(situation).some(({ friend }) => friend),
  action(situation, ask) {
    const itemId = ask.oneOf('item', 'Item', itemChoices(situation, situation.character.sheet.items)).value;
    const friends = othersIn(situation).filter(({ friend }) => friend);
    return { give: { itemId, targetId: ask.oneOf('recipient', 'To', friends, { word: 'to' }).value } };
  },
});

const lockedUp = ({ items }: Sheet) => items.filter(({ state }) => state !== 'WORKING' && state !== 'DESTROYED');

export const repair = deed({
  key: 'repair',
  label: 'Repair',
  group: 'Items',
  verbs: ['repair', 'fix', 'unjam'],
  offered: ({ character }) => lockedUp(character.sheet).length > 0,
  action: (situation, ask) => ({
    repairItemId: ask.oneOf('item', 'Item', itemChoices(situation, lockedUp(situation.character.sheet))).value,
  }),
});

export const task = deed({
  key: 'task',
  label: 'Do something else',
  group: 'Turn',
  verbs: ['do'],
  action: (_, ask) => ({
    task: {
      name: ask.text('name', 'What', { example: 'something' }),
      actionPoints: ask.number('points', 'Action points', { word: 'points', min: 1, max: 1_000, default: 1 }),
      speed: ask.oneOf('speed', 'Speed', constants(SPEEDS), { default: 'NORMAL' }).value,
      resumable: ask.flag('resumable', 'Resumable'),
    },
  }),
});
