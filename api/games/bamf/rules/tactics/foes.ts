// Who is who on the field, by what the whole table is told: who stands, where, and whom they go for.
import { deepHitPoints } from '../character/vitals';
import { areFoes } from '../combat/allegiance';
import type { CombatContext } from '../combat/context';
import { stepsOf } from '../combat/fight';
import { isStanding, type Participant } from '../combat/participant';
import { feetToMark } from '../combat/places';
import { canSee } from '../combat/sighting';

/** A player's character takes no heed of one who is hidden from its player. */
export const heeds = (actor: Participant, other: Participant): boolean =>
  actor.character.player === null || other.character.visibility === 'TABLE';

export const isFoe = (combat: CombatContext, actor: Participant, other: Participant): boolean =>
  areFoes(combat, actor, other) &&
  isStanding(other) &&
  heeds(actor, other) &&
  canSee(actor.character.sheet, other.character.sheet);

export const foesOf = (combat: CombatContext, actor: Participant): Participant[] =>
  combat.participants.filter((each) => isFoe(combat, actor, each));

/** With the actor itself and the fallen, whom a blast would not spare. */
export const friendsOf = (combat: CombatContext, actor: Participant): Participant[] =>
  combat.participants.filter(
    (each) =>
      !areFoes(combat, actor, each) &&
      heeds(actor, each) &&
      each.fighter.out !== 'FLED' &&
      each.character.sheet.condition.state !== 'DEAD',
  );

/** How many of those whom the actor knows of are going for this one, with a blow that lands by a segment. */
export function crowdOn(combat: CombatContext, actor: Participant, { id }: Participant, by = Infinity): number {
  let crowd = 0;
  for (const each of combat.participants)
    for (const step of stepsOf(each.fighter)) {
      if (step.kind !== 'ATTACK' || step.target !== id || step.until > by) continue;
      if (heeds(actor, each)) crowd++;
      break;
    }
  return crowd;
}

/** Of those who are equally near, as all are without positions, the one whom the fewest are already attacking. */
export function nearestOf(
  combat: CombatContext,
  actor: Participant,
  foes: readonly Participant[] = foesOf(combat, actor),
): { foe: Participant | undefined; feet: number } {
  const here = combat.positionOf(actor);
  let nearest: Participant | undefined;
  let least = Infinity;
  let fewest: number | undefined;
  for (const foe of foes) {
    const feet = feetToMark(combat, actor, foe, here) ?? 0;
    if (feet > least) continue;
    if (nearest && feet === least) {
      fewest ??= crowdOn(combat, actor, nearest);
      const crowd = fewest === 0 ? 0 : crowdOn(combat, actor, foe);
      if (crowd >= fewest) continue;
      fewest = crowd;
    } else fewest = undefined;
    nearest = foe;
    least = feet;
  }
  return { foe: nearest, feet: least };
}

/** Only ever asked of the one who decides, since another's wounds may be on a closed sheet. */
export function isBadlyHurt({ character: { sheet } }: Participant): boolean {
  const deep = sheet.deepDamage > 0 ? deepHitPoints(sheet) : null;
  return deep !== null && deep.current < deep.max / 2;
}
