import { type ExplainedRoll, sum } from '../../../../kernel/rules/dice/explained-roll';
import { fighterOf } from '../../../../kernel/rules/fights/roster';
import { armorOf, armorSoak, deepHitPoints, surfaceHitPoints } from '../character/vitals';
import { endOn, loseHold } from '../effects/course';
import { soakLeft } from '../items/item';
import { concentrate } from '../special-abilities/concentration';
import type { BamfCharacter, BamfScene } from '../types';
import { checkArmor } from './armor-check';
import { stepsOf } from './fight';
import type { Wound } from './results';
import { type Exposure, intercept } from './shield';
import { collapse, knockOut } from './survival';

export interface Hit {
  damage: number;
  /** 0 for damage that no attack chart gave. */
  category?: number;
  /** The weapon's damage rating: the most that one hit takes from the surface. */
  rating?: number;
  piercing?: number;
  /** Without it, no shield or barrier can be in the way. */
  exposure?: Exposure;
  ignoresArmor?: boolean;
  /** All of it goes to one kind of hit points. A stun goes to the surface, and knocks out when that is gone. */
  only?: 'SURFACE' | 'DEEP' | 'STUN' | undefined;
  /** The chance in a hundred that it kills outright if it fells, where the table plays with lethality. */
  lethality?: number;
}

/** The optional rule of lethality: so much for each category, with a critical as category 5, and never certain. */
export const chanceToKill = (scene: BamfScene, lethality: number, category: number): number =>
  scene.campaign.settings.houseRules.lethality ? Math.min(99, lethality * Math.min(category, 5)) : 0;

/** "Taking Damage": shields, then armor, then the surface, and the rest goes deep. Tell of it, then call `suffer`. */
export function wound(scene: BamfScene, character: BamfCharacter, hit: Hit): Wound {
  const { sheet } = character;
  const { damage, category = 0, piercing = 0, only } = hit;
  const [surfacePool, deepPool] = [surfaceHitPoints(sheet), deepHitPoints(sheet)];
  const [surfaceBefore, deepBefore] = [surfacePool?.current ?? 0, deepPool?.current ?? 0];

  const guards = hit.exposure ? intercept(scene, character, damage, category, hit.exposure) : [];
  const arriving = damage - sum(guards.map(({ absorbed }) => absorbed));
  const soaked = hit.ignoresArmor ? 0 : Math.min(arriving, Math.max(0, armorSoak(sheet) - piercing));
  const through = arriving - soaked;

  const staysShallow = only === 'SURFACE' || only === 'STUN' || !deepPool;
  const cap = sheet.creature?.surfaceCap ?? hit.rating ?? scene.campaign.settings.houseRules.unratedSurfaceCap;
  const surface = only === 'DEEP' && deepPool ? 0 : Math.min(through, staysShallow ? Infinity : cap, surfaceBefore);
  const goingDeep = staysShallow ? 0 : through - surface;
  const deep = Math.min(goingDeep, deepBefore);
  sheet.surfaceDamage += surface;
  sheet.deepDamage += deep;

  const armorCheck = arriving > 0 && through === 0 ? checkWear(scene, character, category) : null;
  const surfaceGone = surfacePool !== null && through > 0 && surface === surfaceBefore;
  const felled = deepPool ? goingDeep > 0 && deep === deepBefore : surfaceGone;
  const fall = felled
    ? collapse(scene, character, through, hit.lethality ?? 0)
    : only === 'STUN' && surfaceGone
      ? knockOut(scene, character)
      : null;
  return {
    damage,
    guards,
    soaked,
    surface,
    deep,
    surfaceLeft: surfaceBefore - surface,
    deepLeft: deepBefore - deep,
    armorCheck,
    collapse: fall,
  };
}

function checkWear(scene: BamfScene, character: BamfCharacter, category: number): ExplainedRoll | null {
  const piece = armorOf(character.sheet);
  const wears = piece && soakLeft(piece) > 0 && ('soakWears' in piece ? piece.soakWears : true);
  return wears ? checkArmor(scene, character, piece, 'armor', category) : null;
}

/** What a wound does to the abilities that its victim was keeping up or getting ready. */
export function suffer(scene: BamfScene, character: BamfCharacter, { surface, deep, collapse: fall }: Wound): void {
  if (surface + deep > 0) endOn(scene, character, 'WOUND');
  if (fall) loseHold(scene, character);
  else if (surface + deep > 0) disturb(scene, character);
}

/** "Concentration Checks": for an activation, and for the concentration of the "Break Stuff Path". */
function disturb(scene: BamfScene, character: BamfCharacter): void {
  const encounter = character.encounter === null ? undefined : scene.find('encounter', character.encounter);
  const fighter = encounter && fighterOf(encounter, character.id);
  const [step] = fighter ? stepsOf(fighter) : [];
  if (step?.kind !== 'BREAK' && !character.sheet.activating) return;
  if (!concentrate(scene, character, 'DAMAGE') && step?.kind === 'BREAK') step.disturbed = true;
}

/** Damage that comes with no attack roll. `cause` is told to all who see the victim, so it must hold no secret. */
export function harm(scene: BamfScene, character: BamfCharacter, hit: Hit, cause: string | null = null): Wound {
  const result = wound(scene, character, hit);
  scene.emit({ type: 'DAMAGE_TAKEN', target: character.id, cause, wound: result });
  suffer(scene, character, result);
  return result;
}
