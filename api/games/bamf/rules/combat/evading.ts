import { inEffect, type Modifier } from '../../../../kernel/rules/dice/explained-roll';
import type { WeaponKind } from '../catalog/weapons';
import { can } from '../character/readiness';
import type { Sheet } from '../character/sheet';
import { evasion } from '../character/vitals';
import { hasFeat } from '../martial-arts/artistry';
import type { Feat } from '../martial-arts/moves';
import type { Participant } from './participant';
import { isMelee, precision, type Wielded } from './wielding';

/** "Projectile weapons versus evasion", and the move that undoes each cut. The book leaves shotguns out; they count as rifles. */
const PROJECTILES: Partial<Record<WeaponKind, { cut: number; unless: Feat }>> = {
  BOW: { cut: 1, unless: 'EVADES_ARROWS' },
  HANDGUN: { cut: 2, unless: 'EVADES_PISTOLS' },
  RIFLE: { cut: 3, unless: 'EVADES_RIFLES' },
  SHOTGUN: { cut: 3, unless: 'EVADES_RIFLES' },
};
const HEADS_TO_SEE_ALL_ROUND = 3;

export const isBlind = ({ fighter, character }: Participant): boolean =>
  fighter.situation.blinded === true && !hasFeat(character.sheet, 'FIGHTS_BLIND');

export const seesAllRound = (sheet: Sheet): boolean =>
  hasFeat(sheet, 'ALL_ROUND_VISION') ||
  (sheet.creature !== null &&
    sheet.creature.traits.includes('MANY_HEADS') &&
    sheet.creature.attacks >= HEADS_TO_SEE_ALL_ROUND);

/** Free to move, and aware that something is coming. */
export const isAlert = (target: Participant): boolean =>
  can(target, 'DODGE') && !target.fighter.situation.unaware && !isBlind(target);

/** "Evasion", as far as it counts just now. */
export function evasionOf(target: Participant, fromBehind = false): number {
  const { sheet } = target.character;
  if (!isAlert(target) || target.fighter.situation.prone) return 0;
  return fromBehind && !hasFeat(sheet, 'COMBAT_AWARENESS') && !seesAllRound(sheet) ? 0 : evasion(sheet);
}

/** Projectiles and precision only cancel evasion. */
export function evasionShifts(target: Participant, wielded: Wielded, fromBehind: boolean): Modifier[] {
  const dodge = evasionOf(target, fromBehind && isMelee(wielded));
  if (dodge === 0) return [];
  const projectile = PROJECTILES[wielded.kind];
  const outpaced =
    projectile && !hasFeat(target.character.sheet, projectile.unless) ? Math.min(dodge, projectile.cut) : 0;
  return inEffect(
    { name: 'evasion', amount: -dodge },
    { name: 'projectile', amount: outpaced },
    { name: 'precision', amount: Math.min(dodge - outpaced, precision(wielded.rating)) },
  );
}
