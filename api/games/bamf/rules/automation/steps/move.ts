import { LIMITS } from '../../../../../kernel/rules/limits';
import { type CombatContext, combatOf } from '../../combat/context';
import { along, bearing, feetBetween, type Point } from '../../combat/geometry';
import { disrupt, sideline } from '../../combat/halting';
import { letGo, release } from '../../combat/holds';
import { plannedMove } from '../../combat/movement';
import type { Participant } from '../../combat/participant';
import { setPlace } from '../../combat/places';
import { withdraw } from '../../combat/steps/move';
import { endEffect, endOn } from '../../effects/course';
import { effectWith } from '../../effects/workings';
import type { Casting } from '../../special-abilities/casting';
import type { BamfCharacter } from '../../types';
import { reckon } from '../amounts';
import { type Hits, tally } from '../rolls';
import type { AbilitySteps } from '../tree';
import { putQuestion } from './question';

/** Whoever is moved is out of any hold or ring, and off the way that they were going. */
function shift(combat: CombatContext, moved: Participant, to: Point): void {
  const { fighter, character } = moved;
  const feet = feetBetween(combat.positionOf(moved) ?? to, to);
  if (plannedMove(fighter)) disrupt(combat, moved, 'they are somewhere else');
  release(combat, moved);
  letGo(combat, moved);
  Object.assign(fighter, { position: to, aim: null });
  delete fighter.situation.surrounded;
  endOn(combat.scene, character, 'MOVE');
  combat.tell(moved, { type: 'MOVE_ENDED', to, feet });
}

/** What was summoned is gone. Anyone else is out of the fight. */
function banish({ scene, combat }: Casting, character: BamfCharacter): void {
  const summons = character.extra && effectWith(character.sheet, 'SUMMONED');
  const fight = combat?.of(character.id) ? combat : combatOf(scene, character);
  const banished = fight?.of(character.id);
  if (summons) endEffect(scene, character, summons);
  else if (fight && banished) {
    withdraw(fight, banished, { how: 'FLED' });
    sideline(fight, banished);
  }
}

/** No further out than a position can be given. */
const onField = (feet: number): number => Math.max(-LIMITS.amount, Math.min(feet, LIMITS.amount));

function destinationOf(
  { aim, use }: Casting,
  { way }: AbilitySteps['MOVE'],
  here: Point | null,
  feet: number,
): Point | null {
  if (way === 'TELEPORT') return use.at ?? null;
  const from = aim?.footprint?.from ?? aim?.origin;
  if (!here || !from) return null;
  const { x, y } = along(here, bearing(from, here), feet);
  return { x: onField(x), y: onField(y) };
}

/** Without positions, the game master is asked where they end up. */
export function move(casting: Casting, step: AbilitySteps['MOVE'], hits: Hits): void {
  const { combat } = casting;
  const unplaced: BamfCharacter[] = [];
  const feet = reckon(casting, step.feet);
  for (const [character, times] of tally(hits)) {
    if (step.way === 'BANISH') {
      banish(casting, character);
      continue;
    }
    const moved = combat?.of(character.id);
    const to = combat && moved && destinationOf(casting, step, combat.positionOf(moved), feet * times);
    const spirit = character === casting.character && effectWith(character.sheet, 'OUT_OF_BODY');
    if (!combat || !moved || !to) unplaced.push(character);
    else if (spirit) setPlace(moved, spirit, to);
    else shift(combat, moved, to);
  }
  const figures = step.way === 'PUSH' ? [{ name: 'push', amount: feet, unit: 'feet' }] : [];
  if (unplaced.length > 0) putQuestion(casting, { text: 'Where do they end up?', figures }, unplaced, null);
}
