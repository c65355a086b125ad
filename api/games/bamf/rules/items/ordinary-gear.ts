import type { GearRules } from '../../../../kernel/rules/gear';
import { groupBy } from '../../../../kernel/rules/grouping';
import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { automationOf } from '../automation/automation-of';
import { stepsOfKind } from '../automation/summary';
import { catalogOf } from '../catalog/catalog';
import type { Bamf, BamfCharacter } from '../types';
import { newGoods } from './item';
import { stow, take } from './stacks';

const goodsOf = ({ sheet }: BamfCharacter, type: 'GEAR' | 'MONEY') => sheet.items.filter((item) => item.type === type);

/** Ordinary gear is the items of the type GEAR, which are free for a new character too. What a special ability makes is not. */
export const BAMF_GEAR: GearRules<Bamf> = {
  specialNames: ({ settings }, character) =>
    [
      ...(['weapons', 'armor', 'shields'] as const).flatMap((kind) => [...catalogOf(settings, kind)]),
      ...catalogOf(settings, 'specialAbilities').flatMap((ability) => stepsOfKind(automationOf(ability), 'GOODS')),
      ...goodsOf(character, 'MONEY'),
    ].map(({ name }) => name),
  store: {
    list: (character) =>
      Array.from(
        groupBy(goodsOf(character, 'GEAR'), ({ name }) => name),
        ([name, stacks]) => ({
          name,
          quantity: sum(stacks.map(({ quantity }) => quantity)),
        }),
      ),
    add(scene, character, { name, quantity }) {
      stow(scene, character, newGoods(scene.newId(), 'GEAR', name, quantity), 'quantity');
    },
    remove(scene, character, { name, quantity }) {
      let left = quantity;
      // The newest first, since an older stack is likelier to have a note.
      for (const stack of goodsOf(character, 'GEAR').toReversed())
        if (stack.name === name && left > 0)
          left -= take(scene, character.sheet, stack, Math.min(left, stack.quantity)).quantity;
    },
  },
};
