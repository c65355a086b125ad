import { newCharacter } from '../../../../kernel/rules/characters';
import type { CharacterRecord } from '../../../../kernel/rules/records';
import type { MonsterDefinition } from '../catalog/monsters';
import type { MonsterAttack } from '../catalog/weapons';
import { blankSheet, type Sheet } from '../character/sheet';
import { newWeapon, type Weapon } from '../items/item';
import { NATURAL } from '../items/stacks';
import type { BamfCharacter, BamfScene } from '../types';

/** A monster's attack counts as a weapon whose rating is its category 1 damage. In other hands, one that it holds is as the catalog has it. */
function weaponFor(id: string, { name, rating, damage, lethality, speed, reach, held }: MonsterAttack): Weapon {
  const natural = {
    key: NATURAL,
    kind: 'MELEE' as const,
    damage: damage[0] ?? 0,
    piercing: 0,
    ranges: null,
    traits: [],
    magazine: null,
  };
  return newWeapon(id, { ...natural, ...held, name, speed, printed: { rating, damage, lethality, reach } });
}

/** The undead, and what is all surface, can be neither choked nor stunned. */
export const isLifeless = ({ creature }: Sheet): boolean =>
  creature !== null && (creature.deepHitPoints === null || creature.traits.includes('UNDEAD'));

export function creatureSheet(scene: BamfScene, { name, physique, scores, weapons }: MonsterDefinition): Sheet {
  return {
    ...blankSheet(),
    scores: structuredClone(scores),
    creature: { ...structuredClone(physique), kind: name, wear: 0 },
    items: weapons.map((attack) => weaponFor(scene.newId(), structuredClone(attack))),
  };
}

/** An extra: it can be read and can fight, but stays off the campaign's list of characters. */
export const newExtra = (
  scene: BamfScene,
  name: string,
  sheet: Sheet,
  identity: Partial<Pick<CharacterRecord, 'player' | 'visibility'>> = {},
): BamfCharacter => ({
  ...newCharacter(scene, { name, player: null, visibility: 'TABLE', alias: null, ...identity }, sheet),
  extra: true,
});

export const addExtra: typeof newExtra = (scene, ...making) => scene.addCharacter(newExtra(scene, ...making));
