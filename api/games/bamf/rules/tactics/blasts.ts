// Grenades and sprays, which catch whoever is there.
import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { THROWING_RANGES } from '../catalog/weapons';
import { attackChart, CRITICAL } from '../combat/attack-chart';
import type { CombatContext } from '../combat/context';
import { bearing, feetBetween, type Point, turnBetween } from '../combat/geometry';
import type { Participant } from '../combat/participant';
import { bandAt, RANGE_BANDS } from '../combat/range';
import { hasRounds, ROUNDS } from '../combat/shooting';
import { blastDamage, FEET_A_CATEGORY } from '../combat/steps/grenade';
import { wield } from '../combat/wielding';
import type { Weapon } from '../items/item';
import { meanDamage, SHOOTERS_INITIATIVE } from './blows';
import { type Idea, USUAL_INITIATIVE } from './choice';
import { expectedPlace } from './closing';
import { friendsOf } from './foes';

/** A blast reaches 30 feet, and a fair throw strays 10. */
const SAFE_FEET = 40;
/** More than it takes to fell most is wasted. */
const MOST_USEFUL = 30;
/** So that a crowd costs no more than a few. */
const MOST_MARKS = 8;
const NARROWEST_SPRAY = 45;
/** Without positions the shooter says who is in the arc, and claims no more than so many. */
const USUAL_ARC = 3;

const placesOf = (combat: CombatContext, actor: Participant, others: readonly Participant[]): Point[] =>
  others.flatMap((each) => expectedPlace(combat, actor, each) ?? []);

/** At the foe around whom most others stand, and never near a friend. Without positions it catches only its target. */
export function grenadeIdeas(
  combat: CombatContext,
  actor: Participant,
  foe: Participant,
  foes: readonly Participant[],
  weapon: Weapon,
): Idea[] {
  const wielded = wield(actor.character.sheet, weapon);
  const chart = attackChart(wielded.rating);
  function harmAt(feet: number): number {
    const off = Math.floor(feet / FEET_A_CATEGORY);
    if (off >= CRITICAL) return 0;
    const useful = (category: number) => Math.min(MOST_USEFUL, blastDamage(wielded, category - off));
    return sum(chart.map(({ category, from, to }) => (to - from + 1) * useful(category))) / 100;
  }
  const time = wielded.segments + USUAL_INITIATIVE;
  const thrown = { weapon: weapon.id, at: null, target: null, nearby: [] };
  const here = combat.positionOf(actor);
  if (!here) return [{ action: { grenade: { ...thrown, target: foe.id } }, worth: harmAt(0) / time }];

  const friends = friendsOf(combat, actor);
  const spared = [...placesOf(combat, actor, friends), ...friends.flatMap((each) => combat.positionOf(each) ?? [])];
  const marks = placesOf(combat, actor, foes);
  const ideas: Idea[] = [];
  for (const { x, y } of marks) {
    const at = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
    const band = bandAt(weapon.ranges ?? THROWING_RANGES, feetBetween(here, at));
    if (!band || spared.some((place) => feetBetween(at, place) < SAFE_FEET)) continue;
    const worth = sum(marks.map((place) => harmAt(feetBetween(at, place)))) / (time + RANGE_BANDS[band].segments);
    if (ideas.push({ action: { grenade: { ...thrown, at } }, worth }) >= MOST_MARKS) break;
  }
  return ideas;
}

/** Around a foe, if that catches another and no friend. */
export function sprayIdeas(
  combat: CombatContext,
  actor: Participant,
  foe: Participant,
  foes: readonly Participant[],
  weapon: Weapon,
): Idea[] {
  const [here, there] = [combat.positionOf(actor), combat.positionOf(foe)];
  const band = weapon.ranges && bandAt(weapon.ranges, combat.feetBetween(actor, foe));
  if (!band || !hasRounds(weapon, ROUNDS.spray)) return [];
  const isInArc = (place: Point | null) =>
    here && there && place && turnBetween(bearing(here, there), bearing(here, place)) <= NARROWEST_SPRAY / 2;
  const isInTheWay = (friend: Participant) =>
    friend !== actor && (isInArc(combat.positionOf(friend)) || isInArc(expectedPlace(combat, actor, friend)));
  const others = foes.filter((each) => each !== foe && (!here || isInArc(combat.positionOf(each))));
  const caught = [foe, ...(here ? others : others.slice(0, USUAL_ARC - 1))];
  if (caught.length < 2 || friendsOf(combat, actor).some(isInTheWay)) return [];
  const wielded = wield(actor.character.sheet, weapon);
  const { shift, segments } = RANGE_BANDS[band];
  // The arc's +10 on the roll is about half a category.
  const each = (meanDamage(wielded, shift) + meanDamage(wielded, shift - 1)) / 2;
  const targets = (here ? [foe] : caught).map(({ id }) => id);
  return [
    {
      action: { spray: { weapon: weapon.id, degrees: NARROWEST_SPRAY, targets } },
      worth: (caught.length * each) / (wielded.segments + segments + SHOOTERS_INITIATIVE),
    },
  ];
}
