// Attacks with a weapon or with bare hands.
import { isFirearm } from '../catalog/weapons';
import { can } from '../character/readiness';
import type { Sheet } from '../character/sheet';
import type { Action } from '../combat/action';
import { attackChart, CRITICAL, damageMultiplier, MISS } from '../combat/attack-chart';
import type { CombatContext } from '../combat/context';
import type { StanceChoice, StanceKind } from '../combat/fight';
import type { Participant } from '../combat/participant';
import { bandAt, RANGE_BANDS } from '../combat/range';
import { BRACING_SEGMENTS, hasRounds, ROUNDS } from '../combat/shooting';
import { STANCES } from '../combat/stance';
import type { Attack } from '../combat/step';
import { POWER_DAMAGE } from '../combat/steps/attack';
import { SEGMENTS } from '../combat/steps/handling';
import { attacksWith, isMelee, wield, type Wielded } from '../combat/wielding';
import { type Weapon, weaponsOf } from '../items/item';
import { hasFeat, isMartialArtist } from '../martial-arts/artistry';
import { type Idea, USUAL_INITIATIVE } from './choice';
import { approach, segmentsOf } from './closing';
import { crowdOn, isBadlyHurt } from './foes';

/** A foe's armor may be on a closed sheet, so every foe is taken to wear leather. */
const USUAL_SOAK = 3;
/** A firearm rolls initiative only when it turns on another target. */
export const SHOOTERS_INITIATIVE = USUAL_INITIATIVE / 3;

export const pastArmor = (damage: number): number => Math.max(damage / 4, damage - USUAL_SOAK);

/** Of one attack, by the chart. */
export function meanDamage({ rating, damage, row }: Wielded, shift = 0, extra = 0): number {
  let total = 0;
  for (const { category, from, to } of attackChart(rating)) {
    const landed = Math.min(row?.length ?? CRITICAL, category + shift);
    if (landed > MISS)
      total += (to - from + 1) * pastArmor((row?.[landed - 1] ?? damage * damageMultiplier(landed)) + extra);
  }
  return total / 100;
}

const worthOf = (wielded: Wielded): number => meanDamage(wielded) / (wielded.segments + USUAL_INITIATIVE);

/** Bare hands are a rival to a weapon only for one who has moves. */
export function armsOf(sheet: Sheet, named: string | null = null): Wielded[] {
  const arms = weaponsOf(sheet)
    .filter(({ id, kind }) => kind !== 'GRENADE' && (named ?? id) === id)
    .map((weapon) => wield(sheet, weapon));
  if (named === null && (arms.length === 0 || sheet.moves.length > 0)) arms.push(wield(sheet, null));
  return arms.length > 1 ? arms.sort((a, b) => worthOf(b) - worthOf(a)) : arms;
}

/** The hand weapons that could block a blow now. */
export function guardsOf({ character, fighter: { held, thrown } }: Participant): Weapon[] {
  return weaponsOf(character.sheet).filter(
    ({ id, kind, equipped }) => kind === 'MELEE' && equipped && id !== held?.weapon && !thrown.includes(id),
  );
}

export const stanceOf = (actor: Participant, kind: StanceKind): StanceChoice => ({
  kind,
  way: null,
  weapon: kind === 'ALL_OUT_ATTACK' ? null : (guardsOf(actor)[0]?.id ?? null),
  redirectAt: null,
});

export const canDefend = (actor: Participant): boolean =>
  can(actor, 'DODGE') && !actor.character.sheet.creature?.traits.includes('NEVER_DEFENDS');

/** One who is badly hurt and under attack keeps up a guard. A martial artist who is not goes all out. */
function stanceFor(combat: CombatContext, actor: Participant, arms: readonly Wielded[], attacks: number) {
  const { sheet } = actor.character;
  if (isBadlyHurt(actor) && canDefend(actor) && crowdOn(combat, actor, actor) > 0)
    return attacks > 1 && isMartialArtist(sheet) ? 'GUARDED' : 'CAUTIOUS';
  return hasFeat(sheet, 'ALL_OUT') && arms.every(({ martial }) => martial) ? 'ALL_OUT_ATTACK' : undefined;
}

function offHandFor({ character: { sheet }, fighter }: Participant, wielded: Wielded): Wielded | undefined {
  if (wielded.weapon?.kind !== 'MELEE' || !hasFeat(sheet, 'DUAL_WEAPONS')) return undefined;
  return armsOf(sheet).find(
    (other) =>
      other.weapon?.kind === 'MELEE' &&
      !fighter.thrown.includes(other.weapon.id) &&
      attacksWith(sheet, [wielded, other]) > attacksWith(sheet, [wielded]),
  );
}

/** The moves that cost nothing: a trick, or a Nerve Strike in place of a single blow. */
function techniqueFor({ character: { sheet }, fighter }: Participant, foe: Participant, attacks: number) {
  if (hasFeat(sheet, 'TRICK_ATTACK') && !fighter.tricked.includes(foe.id)) return 'TRICK_ATTACK';
  return attacks === 1 && hasFeat(sheet, 'NERVE_STRIKE') ? 'NERVE_STRIKE' : undefined;
}

/** `before` is how long it takes to be ready for the first. */
function blows(combat: CombatContext, actor: Participant, foe: Participant, wielded: Wielded, before: number): Idea {
  const { sheet } = actor.character;
  const offHand = offHandFor(actor, wielded);
  const arms = offHand ? [wielded, offHand] : [wielded];
  const own = attacksWith(sheet, arms);
  const stance = stanceFor(combat, actor, arms, own);
  const has = own + (stance ? STANCES[stance].extra : 0);
  const count = stance === 'GUARDED' ? has - 1 : has;
  const rate = (times: number, power: number) =>
    (times * meanDamage(wielded, 0, power * POWER_DAMAGE)) / (before + times * wielded.segments + USUAL_INITIATIVE);
  const mayPower = count > 1 && !offHand && wielded.martial && hasFeat(sheet, 'POWER_ATTACK');
  const power = mayPower && rate(1, count - 1) > rate(count, 0) ? count - 1 : 0;
  const technique = wielded.martial ? techniqueFor(actor, foe, has) : undefined;

  const plain: Attack = { target: foe.id, weapon: wielded.weapon?.id ?? null };
  const attacks: Attack[] = [{ ...plain, ...(technique && { technique }), ...(power > 0 && { power }) }];
  while (attacks.length < count - power)
    attacks.push(offHand?.weapon && attacks.length === 1 ? { ...plain, weapon: offHand.weapon.id } : plain);
  const action: Action = stance ? { stance: stanceOf(actor, stance), attacks } : { attacks };
  return { action, worth: rate(attacks.length, power) };
}

function shot(combat: CombatContext, actor: Participant, foe: Participant, wielded: Wielded, before: number): Idea {
  const { weapon, ranges } = wielded;
  const { shift, segments } = RANGE_BANDS[(ranges && bandAt(ranges, combat.feetBetween(actor, foe))) ?? 'MAXIMUM'];
  const attack: Attack = { target: foe.id, weapon: weapon?.id ?? null };
  const action: Action = { attacks: [attack] };
  if (weapon && !hasRounds(weapon, ROUNDS.shot)) action.reload = weapon.id;
  const time = before + (action.reload ? SEGMENTS.reload : 0) + wielded.segments + segments;
  if (!weapon || !isFirearm(weapon)) return { action, worth: meanDamage(wielded, shift) / (time + USUAL_INITIATIVE) };

  if (weapon.traits.includes('BURST') && hasRounds(action.reload ? { ...weapon, fired: 0 } : weapon, ROUNDS.burst))
    attack.burst = true;
  const rate = (aid: number, more: number) =>
    ((attack.burst ? 2 : 1) * meanDamage(wielded, shift + aid)) / (time + more + SHOOTERS_INITIATIVE);
  const [loose, braced] = [rate(0, 0), rate(1, BRACING_SEGMENTS)];
  if (braced > loose) attack.brace = true;
  return { action, worth: Math.max(loose, braced) };
}

/** The whole of an attack with one weapon, after closing in and reloading if need be. */
export function assault(combat: CombatContext, actor: Participant, foe: Participant, wielded: Wielded): Idea {
  const way = approach(combat, actor, foe, wielded);
  const drawing = wielded.weapon?.equipped === false ? SEGMENTS.draw : 0;
  const before = segmentsOf(actor, combat.positionOf(actor), way) + drawing;
  const idea = (isMelee(wielded) ? blows : shot)(combat, actor, foe, wielded, before);
  Object.assign(idea.action, way);
  return idea;
}
