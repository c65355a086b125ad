import { isFirearm, type Ranges, speedModifier, type WeaponKind } from '../catalog/weapons';
import { aptitudeRolls, baseSkill, scoreOf } from '../character/scores';
import type { Sheet, Skill } from '../character/sheet';
import { type Weapon, weaponsOf } from '../items/item';
import { isNatural } from '../items/stacks';
import { activeMoves, bonusOf, hasFeat, isArt } from '../martial-arts/artistry';
import { isSkillFor } from '../skills/weapon-skills';

/** A weapon, or bare hands, as one character uses it. */
export interface Wielded {
  weapon: Weapon | null;
  name: string;
  kind: WeaponKind;
  /** The skill's name; null when untrained. */
  skill: string | null;
  rating: number;
  damage: number;
  /** A monster's printed damage for each category, in place of `damage` times the category. */
  row: readonly number[] | null;
  piercing: number;
  /** The chance to kill for each category. */
  lethality: number;
  segments: number;
  ranges: Ranges | null;
  /** In feet, for one without ranges; null for the usual. */
  reach: number | null;
  /** It works with the moves of an art. */
  martial: boolean;
}

const PUNCH_SPEED = { trained: 2, untrained: 4 };

/** The book prints lethality only for monsters. */
export function lethalityOf(weapon: { kind: WeaponKind } | null): number {
  if (weapon === null || weapon.kind === 'KNUCKLES') return 5;
  return isFirearm(weapon) || weapon.kind === 'GRENADE' ? 20 : 10;
}

export const isMelee = ({ kind }: { kind: WeaponKind }): boolean => kind === 'MELEE' || kind === 'KNUCKLES';

const suits = (skill: Skill, weapon: Weapon): boolean =>
  (weapon.kind === 'KNUCKLES' && isArt(skill)) || isSkillFor(skill, weapon);

function skillFor({ skills }: Sheet, weapon: Weapon | null): Skill | undefined {
  if (weapon?.skill) return skills.find(({ key }) => key === weapon.skill);
  let best: Skill | undefined;
  for (const skill of skills) {
    if (skill.rating <= (best?.rating ?? 0)) continue;
    if (weapon ? suits(skill, weapon) : isArt(skill)) best = skill;
  }
  return best;
}

/** "Precision". */
export function precision(rating: number): number {
  if (rating <= 75) return 0;
  if (rating <= 90) return 1;
  return rating <= 99 ? 2 : 3;
}

/** Appendix A: knuckles of 1 and training make at most 3 together, and knuckles of 2 at most 5. */
function punchBonus(sheet: Sheet, knuckles: number): number {
  const training = bonusOf(sheet, 'openHand');
  return Math.max(training, Math.min(training + knuckles, 2 * knuckles + 1));
}

/** A monster that names no weapon uses its own claws or teeth. */
export function wield(sheet: Sheet, chosen: Weapon | null): Wielded {
  const weapon = chosen ?? (sheet.creature && weaponsOf(sheet).find(isNatural)) ?? null;
  const printed = sheet.creature ? weapon?.printed : undefined;
  const skill = printed ? undefined : skillFor(sheet, weapon);
  const rating = printed?.rating ?? skill?.rating ?? baseSkill(scoreOf(sheet, 'agility') ?? 1);
  const punch = weapon === null || weapon.kind === 'KNUCKLES';
  const ofArt = !punch && activeMoves(sheet).some((move) => move.weapon === weapon.key);
  const strength = punch || ofArt ? aptitudeRolls(scoreOf(sheet, 'strength') ?? 1) : 0;
  const speed = punch ? PUNCH_SPEED[skill ? 'trained' : 'untrained'] : weapon.speed;
  // "Ranged weapon use": a bow takes its rate of fire whatever the skill, which "Rate of Fire" grants to firearms alone.
  const fixed = printed !== undefined || weapon?.kind === 'BOW' || weapon?.kind === 'GRENADE';
  const segments = fixed ? speed : Math.max(0, speed + speedModifier(rating));
  return {
    weapon,
    name: weapon?.name ?? 'bare hands',
    kind: weapon?.kind ?? 'MELEE',
    skill: skill?.name ?? null,
    rating,
    damage: printed?.damage[0] ?? strength + (punch ? punchBonus(sheet, weapon?.damage ?? 0) : weapon.damage),
    row: printed?.damage ?? null,
    piercing: weapon?.piercing ?? 0,
    lethality: printed?.lethality ?? lethalityOf(weapon),
    segments: ofArt ? Math.max(Math.min(1, segments), segments - bonusOf(sheet, 'quickening')) : segments,
    ranges: weapon?.ranges ?? null,
    reach: printed?.reach ?? null,
    martial: punch || ofArt || (printed !== undefined && isMelee(weapon)),
  };
}

/** How many attacks there are between two rolls of initiative, for one who uses these. */
export function attacksWith(sheet: Sheet, arms: readonly Wielded[]): number {
  const ofArt = arms.every(({ martial }) => martial) ? bonusOf(sheet, 'attacks') : 0;
  const dual =
    hasFeat(sheet, 'DUAL_WEAPONS') &&
    arms.every(({ weapon }) => weapon?.kind === 'MELEE') &&
    (new Set(arms.map(({ weapon }) => weapon)).size > 1 ||
      arms.some(({ weapon }) => weapon?.equipped && weapon.quantity > 1));
  return (sheet.creature?.attacks ?? 1) + ofArt + (dual ? 1 : 0);
}
