import type { AsCharacter } from '../../../kernel/graphql/declare/action';
import { type Ask, capitalized, type Choice } from '../../../kernel/graphql/declare/questions';
import { modelOf } from '../rules/character/sheet';
import type { Settings } from '../rules/settings';
import { type Mode, ROWS } from '../rules/shots/table';
import type { ChaosEarth } from '../rules/types';

export type Carried = Choice & { id: string; isGun: boolean; loaded: number; magazine: number };

export const UNARMED = {
  value: 'unarmed',
  label: 'Bare hands',
  aliases: ['fist', 'fists'],
  id: null,
  isGun: false,
} as const;

export const NO_GUN = 'There is no gun to reload.';

export const weaponsIn = ({ scene, character, idOf }: AsCharacter<ChaosEarth>): Carried[] =>
  character.sheet.weapons.map((carried) => {
    const { name, kind, magazine } = modelOf(carried, scene.campaign.settings);
    const { id, loaded } = carried;
    return { value: idOf('item', id), label: name, id, isGun: kind !== 'MELEE', loaded, magazine };
  });

export const gunsIn = (situation: AsCharacter<ChaosEarth>): Carried[] =>
  weaponsIn(situation).filter(({ isGun }) => isGun);

export function modeChoice(mode: Mode): Choice & { value: Mode } {
  const { name } = ROWS[mode];
  return { value: mode, label: capitalized(name), aliases: [name.replace(/ shot$/, '')] };
}

/** The catalog's weapons and armor. */
export const gearOf = ({ weapons, armor }: Settings) => [
  ...weapons.map((entry) => ({ value: `weapon ${entry.key}`, label: entry.name, entry, isArmor: false })),
  ...armor.map((entry) => ({ value: `armor ${entry.key}`, label: entry.name, entry, isArmor: true })),
];

export const WORN = 'armor';

/** One of a character's weapons, or its armor. */
export function askBelonging(situation: AsCharacter<ChaosEarth>, ask: Ask): Choice {
  const { armor } = situation.character.sheet;
  const all = [...weaponsIn(situation), ...(armor ? [{ value: WORN, label: armor.name }] : [])];
  return ask.oneOf('item', 'Item', all, { ifNone: 'There is no weapon or armor to part with.' });
}
