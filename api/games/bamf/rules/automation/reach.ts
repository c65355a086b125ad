import type { CombatContext } from '../combat/context';
import { along, arcAround, bearing, feetBetween, type Point, rounded, turnBetween } from '../combat/geometry';
import type { Participant } from '../combat/participant';
import { placeOf, whereaboutsOf } from '../combat/places';
import { effectWith, hasStatus } from '../effects/workings';
import { definitionOf, type SpecialAbility } from '../special-abilities/ability';
import { rangeFeet } from '../special-abilities/measures';
import { timesTaken } from '../special-abilities/request';
import type { BamfCharacter } from '../types';
import { reckon, type Usage } from './amounts';
import { automationOf } from './automation-of';
import { sparesFriends } from './summary';
import type { AreaShape, OptionRule } from './tree';

// Range and area, on a field with positions.

/** Ours: a cone is as wide as one side of a hex, and a line as one. */
const CONE_DEGREES = 60;
const LINE_FEET = 5;

export const timesRuled = ({ ability, use }: Usage, wanted: OptionRule): number =>
  automationOf(definitionOf(ability)).options.reduce(
    (total, { key, rule }) => total + (rule === wanted ? timesTaken(use, key) : 0),
    0,
  );

/** How far from its user an ability works without options. What is for the user's own self reaches as far as a touch. */
export const plainReachOf = (combat: CombatContext, { sheet }: BamfCharacter, ability: SpecialAbility): number =>
  rangeFeet(sheet, ability) ??
  (isRange({ ability }, 'touch') || isRange({ ability }, 'self') ? combat.reach : Infinity);

export function reachOf(combat: CombatContext, usage: Usage): number {
  const { character, ability } = usage;
  if (timesRuled(usage, 'BY_TOUCH') > 0) return combat.reach;
  const feet = timesRuled(usage, 'RANGE_OF_RATING') > 0 ? ability.rating : plainReachOf(combat, character, ability);
  return feet * 2 ** timesRuled(usage, 'DOUBLES_RANGE');
}

export function isRange({ ability }: Pick<Usage, 'ability'>, words: string): boolean {
  const { range } = definitionOf(ability);
  return typeof range === 'string' && range.toLowerCase() === words;
}

/** Where an ability comes from: the user, their spirit, or the image that they are casting through. */
export function originOf(combat: CombatContext, actor: Participant, own = whereaboutsOf(combat, actor)): Point | null {
  const { sheet } = actor.character;
  const image = hasStatus(sheet, 'CASTS_THROUGH_IMAGE') && effectWith(sheet, 'PROJECTS_IMAGE');
  return (image && placeOf(actor.fighter, image)) || own;
}

/** 0 for a use without an area. */
export function areaFeet(usage: Usage): number {
  const { area } = automationOf(definitionOf(usage.ability));
  return area ? reckon(usage, area.feet) : 0;
}

/** So does a circle that is aimed at nothing, unless it would harm its user's own side. */
export function liesAroundUser({ ability, use }: Usage): boolean {
  const automation = automationOf(definitionOf(ability));
  const unaimed = use.at === undefined && use.targets.length === 0;
  const shape = automation.area?.shape;
  return shape === 'AROUND_USER' || (shape === 'CIRCLE' && unaimed && sparesFriends(automation));
}

/** An area as it lies on the field. */
export interface Footprint {
  shape: AreaShape;
  feet: number;
  /** A circle's centre, or where a cone or a line begins. */
  from: Point;
  degrees: number;
}

/**
 * It is aimed at the use's point or, without one, at `mark`, where its first target is. A circle that is aimed at a
 * target beyond its range lies as near to them as it can. Null without an area, or with nothing to aim it at.
 */
export function footprintOf(combat: CombatContext, usage: Usage, origin: Point, mark: Point | null): Footprint | null {
  const shape = automationOf(definitionOf(usage.ability)).area?.shape;
  const feet = areaFeet(usage);
  const aim = liesAroundUser(usage) ? origin : (usage.use.at ?? mark);
  if (!shape || feet === 0 || !aim) return null;
  const degrees = bearing(origin, aim);
  if (shape !== 'CIRCLE') return { shape, feet, from: origin, degrees };
  const reach = reachOf(combat, usage);
  return { shape, feet, from: feetBetween(origin, aim) > reach ? along(origin, degrees, reach) : aim, degrees };
}

export function covers({ shape, feet, from, degrees }: Footprint, point: Point): boolean {
  const distance = feetBetween(from, point);
  if (shape === 'CIRCLE' || shape === 'AROUND_USER') return distance <= feet / 2;
  if (distance === 0) return true;
  const turn = turnBetween(degrees, bearing(from, point));
  if (shape === 'CONE') return distance <= feet && turn <= CONE_DEGREES / 2;
  const radians = (turn * Math.PI) / 180;
  const [ahead, aside] = [rounded(distance * Math.cos(radians)), rounded(distance * Math.sin(radians))];
  return ahead >= 0 && ahead <= feet && aside <= LINE_FEET / 2;
}

/** The edge of what it covers, for a map. */
export function outlineOf({ shape, feet, from, degrees }: Footprint): Point[] {
  if (shape === 'CIRCLE' || shape === 'AROUND_USER') return arcAround(from, feet / 2);
  if (shape === 'CONE') return [from, ...arcAround(from, feet, degrees, CONE_DEGREES)];
  const beside = (point: Point, turn: number) => along(point, degrees + turn, LINE_FEET / 2);
  const end = along(from, degrees, feet);
  return [beside(from, 90), beside(end, 90), beside(end, -90), beside(from, -90)];
}
