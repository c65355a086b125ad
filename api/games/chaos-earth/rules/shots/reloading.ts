import { refuse } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import { type CarriedWeapon, modelOf } from '../character/sheet';
import type { ChaosCharacter, ChaosScene } from '../types';

export function reload(scene: ChaosScene, character: ChaosCharacter, weapon: CarriedWeapon): void {
  const { name, magazine } = modelOf(weapon, scene.campaign.settings);
  weapon.loaded = magazine;
  scene.emit({ type: 'WEAPON_RELOADED', actor: character.id, weapon: name });
}

export function reloadAtLeisure(scene: ChaosScene, character: ChaosCharacter, id: string): void {
  requireCan(scene, { character }, 'TAKE_TIME');
  const who = scene.nameOf(character);
  const weapon =
    character.sheet.weapons.find((each) => each.id === id) ??
    refuse('NOT_FOUND', 'weaponId', `${who} carries no such weapon.`);
  const { name, kind } = modelOf(weapon, scene.campaign.settings);
  if (kind === 'MELEE') refuse('RULE_VIOLATION', 'weaponId', `The ${name} is no gun.`);
  reload(scene, character, weapon);
}
