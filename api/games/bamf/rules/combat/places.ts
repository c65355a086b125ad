import type { Effect } from '../effects/effect';
import { effectWith } from '../effects/workings';
import type { CombatContext } from './context';
import type { Fighter } from './fight';
import { feetBetween, type Point } from './geometry';
import type { Participant } from './participant';

// A fighter's position is always their body's. A spirit, an image or a fog has a place of its own.

export const placeOf = ({ places }: Fighter, { id }: Effect): Point | null =>
  places?.find(({ effect }) => effect === id)?.at ?? null;

export function setPlace({ fighter, character }: Participant, { id }: Effect, at: Point): void {
  const lasts = (effect: string) => effect !== id && character.sheet.effects.some((each) => each.id === effect);
  fighter.places = [...(fighter.places ?? []).filter(({ effect }) => lasts(effect)), { effect: id, at: { ...at } }];
}

/** Where the combatant's mind is: with the body, unless it has left that and moved off. */
export function whereaboutsOf(combat: CombatContext, participant: Participant): Point | null {
  const spirit = effectWith(participant.character.sheet, 'OUT_OF_BODY');
  return (spirit && placeOf(participant.fighter, spirit)) ?? combat.positionOf(participant);
}

/** "Wisp": it detects, attacks and follows those who are out of the body. */
const huntsSpirits = ({ character }: Participant): boolean =>
  character.sheet.creature?.traits.includes('SEES_SPIRITS') ?? false;

/** Where an attack from a point finds its target: at the body or, for one who hunts spirits, at the nearer of the two. */
export function markOf(combat: CombatContext, attacker: Participant, target: Participant, from: Point): Point | null {
  const body = combat.positionOf(target);
  const spirit = huntsSpirits(attacker) ? whereaboutsOf(combat, target) : null;
  return body && spirit && feetBetween(from, spirit) < feetBetween(from, body) ? spirit : body;
}

/** Null unless both have a position. */
export function feetToMark(
  combat: CombatContext,
  attacker: Participant,
  target: Participant,
  from = combat.positionOf(attacker),
): number | null {
  const mark = from && markOf(combat, attacker, target, from);
  return from && mark && feetBetween(from, mark);
}
