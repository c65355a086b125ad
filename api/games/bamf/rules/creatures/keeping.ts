import { stemOf } from '../../../../kernel/rules/labels';
import { refuse } from '../../../../kernel/rules/refusal';
import { freeKey, keyOf, namesakes } from '../../../../kernel/rules/text/names';
import { catalogOf } from '../catalog/catalog';
import { saveHomebrew } from '../catalog/homebrew';
import type { Physique } from '../catalog/monsters';
import type { MonsterAttack } from '../catalog/weapons';
import type { Sheet } from '../character/sheet';
import { combatSpeed, deepHitPoints, surfaceHitPoints } from '../character/vitals';
import { attacksWith, wield } from '../combat/wielding';
import { effectWith } from '../effects/workings';
import { type Weapon, weaponsOf, wornArmor } from '../items/item';
import { NATURAL } from '../items/stacks';
import type { BamfCharacter, BamfScene } from '../types';
import { damageRow } from './mustering';

/** An extra joins the campaign's list of characters, wounds and all. One that was summoned now stays for good. */
export function keepAsCharacter(scene: BamfScene, character: BamfCharacter, name: string | null): void {
  if (!character.extra)
    refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} is a character of the campaign already.`);
  Object.assign(character, { extra: false, archived: false, name: name ?? character.name });
  const summons = effectWith(character.sheet, 'SUMMONED');
  if (summons) Object.assign(summons, { remaining: null, cause: summons.cause && { ...summons.cause, effect: null } });
  scene.emit({ type: 'OPPONENT_KEPT', actor: character.id });
}

function attackOf(sheet: Sheet, weapon: Weapon | null): MonsterAttack {
  const { name, rating, row, damage, lethality, segments: speed, reach } = wield(sheet, weapon);
  const attack = { name, rating, damage: [...(row ?? damageRow(damage))], lethality, speed, reach };
  if (!weapon || weapon.key === NATURAL || weapon.kind === 'KNUCKLES') return attack;
  const { key, kind, piercing, ranges, traits, magazine } = weapon;
  return {
    ...attack,
    held: { key, name, kind, speed: weapon.speed, damage: weapon.damage, piercing, ranges, traits, magazine },
  };
}

function physiqueOf(sheet: Sheet, scene: BamfScene, character: BamfCharacter): Physique {
  const speed = combatSpeed(sheet);
  const [surface, deep] = [surfaceHitPoints(sheet), deepHitPoints(sheet)];
  if (speed === null || (!surface && !deep))
    refuse(
      'RULE_VIOLATION',
      'characterId',
      `${scene.nameOf(character)} lacks the scores behind combat speed or hit points.`,
    );
  const worn = wornArmor(sheet)?.soak ?? 0;
  const { soak = 0, soakWears = true, surfaceCap = null, traits = [] } = sheet.creature ?? {};
  return {
    surfaceHitPoints: surface?.max ?? null,
    deepHitPoints: deep?.max ?? null,
    soak: Math.max(soak, worn),
    soakWears: soakWears || worn > soak,
    surfaceCap,
    combatSpeed: speed,
    attacks: attacksWith(sheet, [wield(sheet, weaponsOf(sheet)[0] ?? null)]),
    traits,
  };
}

/** Saves a stat block as a monster of the campaign's own: the character at full health, without moves or special abilities. */
export function keepAsTemplate(scene: BamfScene, character: BamfCharacter, given: string | null): void {
  const sheet: Sheet = { ...character.sheet, effects: [], talSpent: 0 };
  const name = given ?? stemOf(character.name);
  const catalog = catalogOf(scene.campaign.settings, 'monsters');
  const [former] = namesakes(catalog, name);
  if (given === null && former)
    refuse(
      'RULE_VIOLATION',
      'name',
      `There is a monster called ${name}. Give another name, or that one to replace it.`,
    );
  const weapons = weaponsOf(sheet).filter(({ kind }) => kind !== 'GRENADE');
  saveHomebrew(scene, 'monsters', {
    key: former?.key ?? freeKey(keyOf(name), catalog),
    name,
    description: '',
    physique: physiqueOf(sheet, scene, character),
    scores: sheet.scores,
    weapons: (weapons.length > 0 ? weapons : [null]).map((weapon) => attackOf(sheet, weapon)),
  });
}
