import { explain, inEffect, sum, sumOf } from '../../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../../kernel/rules/refusal';
import { THROWING_RANGES } from '../../catalog/weapons';
import { can, requireCan } from '../../character/readiness';
import { soakLeft, wornArmor } from '../../items/item';
import { CRITICAL, MISS } from '../attack-chart';
import { rollAttack } from '../attack-roll';
import { CRITICAL_FLOOR, handicapsOf } from '../blow';
import type { Circumstances } from '../circumstances';
import type { CombatContext } from '../context';
import { chanceToKill, suffer, wound } from '../damage';
import { evasionOf } from '../evading';
import { along, arcAround, feetBetween, type Point } from '../geometry';
import { moveAt } from '../movement';
import { circumstancesOf, type Participant } from '../participant';
import type { Plan } from '../plan';
import { bandAt, farthestFeet, RANGE_BANDS } from '../range';
import { IN_THE_OPEN } from '../shield';
import { onTheMove, shooterShifts } from '../shooting';
import type { Aiming, Grenade } from '../step';
import { wield, type Wielded } from '../wielding';
import { weaponInHand } from './attack';
import { planDraw } from './handling';
import { requireFreeToThrow, requireFreeWill } from './readiness';

/** "Grenades and Explosives": the fragmentation grenade's damage, from category 1 to a critical. Others are in proportion. */
const BLAST = [5, 13, 39, 59, 68, 136] as const;
export const FEET_A_CATEGORY = 5;
/** "Kevlar armor and the like". */
const VESTS = ['kevlar', 'flak-jacket'];
const ORIGIN: Point = { x: 0, y: 0 };

function aimOf(combat: CombatContext, actor: Participant, from: Point | null, grenade: Grenade) {
  const target = combat.find(grenade.target);
  const at = grenade.at ?? (target ? combat.positionOf(target) : null);
  const circumstances: Circumstances = target ? circumstancesOf(actor.fighter, target.fighter) : {};
  return { at, circumstances, feet: from && at && feetBetween(from, at) };
}

export function planGrenade(plan: Plan, grenade: Grenade, field: string): void {
  const { combat, actor } = plan;
  const weapon = plan.weapon(grenade.weapon, `${field}.weaponId`);
  if (weapon.kind !== 'GRENADE') refuse('RULE_VIOLATION', `${field}.weaponId`, `${weapon.name} is no grenade.`);
  if ((grenade.at === null) === (grenade.target === null))
    refuse('BAD_USER_INPUT', field, 'A grenade is thrown at either a place or a target.');
  if (grenade.at && !plan.position)
    refuse('RULE_VIOLATION', `${field}.at`, `${plan.name} has no position to throw from; name a target.`);
  if (grenade.target !== null) {
    const target = combat.known(grenade.target, `${field}.targetId`);
    requireCan(combat.scene, target, 'BE_TARGETED', `${field}.targetId`);
    requireFreeWill(plan, target, `${field}.targetId`);
  }
  grenade.nearby.forEach(({ target }, index) => combat.known(target, `${field}.nearby.${index}.combatantId`));
  plan.requires('ATTACK', field);
  requireFreeToThrow(plan, field);
  planDraw(plan, weapon);

  const ranges = weapon.ranges ?? THROWING_RANGES;
  const { feet, circumstances } = aimOf(combat, actor, plan.origin, grenade);
  const band = circumstances.range ?? bandAt(ranges, feet);
  if (!band)
    plan.forbid(field, `That is ${feet ?? 0} feet away; a throw of ${weapon.name} reaches ${farthestFeet(ranges)}.`);
  const segments = wield(plan.sheet, weapon).segments + RANGE_BANDS[band ?? 'MAXIMUM'].segments;
  plan.add(
    segments,
    { kind: 'GRENADE', ...grenade, ...onTheMove(plan) },
    { type: 'ACTION_DECLARED', deed: `throw ${weapon.name}` },
  );
}

/** The category of the throw says how far from its mark the grenade lands. */
export function resolveGrenade(combat: CombatContext, actor: Participant, grenade: Aiming<Grenade>): void {
  const { scene } = combat;
  const { sheet, id } = actor.character;
  const weapon = weaponInHand(actor, grenade.weapon, 0);
  const lose = (cause: string) => combat.tell(actor, { type: 'ATTACK_LOST', cause });
  if (typeof weapon === 'string') return lose(weapon);
  if (!grenade.at && !combat.find(grenade.target)) return lose('the target is out of the fight');
  const wielded = wield(sheet, weapon);
  const { at, feet, circumstances } = aimOf(combat, actor, combat.positionOf(actor), grenade);
  const band = circumstances.range ?? bandAt(weapon.ranges ?? THROWING_RANGES, feet);
  if (!band) return lose('the target is out of reach');
  const {
    rolls: [roll],
    category: rolledCategory,
  } = rollAttack(scene, actor, wielded);
  const conditions = inEffect({ name: 'conditions', amount: circumstances.conditions ?? 0 });
  // The book places a grenade by the chart alone. The distances of a throw are ours, so only a game master's band shifts it.
  const named = circumstances.range ?? 'SHORT';
  const shifts =
    rolledCategory === MISS
      ? []
      : [...shooterShifts(combat, actor, named, grenade), ...conditions, ...handicapsOf(actor)];
  const category = Math.max(
    rolledCategory === CRITICAL ? CRITICAL_FLOOR : MISS,
    Math.min(CRITICAL, rolledCategory + sumOf(shifts)),
  );
  const scatter = FEET_A_CATEGORY * (CRITICAL - category);
  const thrown = scatter > 0 ? scene.roll('SCATTER', 1, 10, { by: id }) : null;
  const degrees = (36 * sum(thrown?.faces ?? [])) % 360;
  const landing = along(at ?? ORIGIN, degrees, scatter);
  weapon.quantity -= 1;
  if (weapon.quantity === 0) sheet.items = sheet.items.filter((item) => item !== weapon);
  const direction = thrown && explain(thrown, `${degrees} degrees`);
  combat.tell(actor, {
    type: 'GRENADE_THROWN',
    weapon: weapon.name,
    roll,
    rolledCategory,
    shifts,
    category,
    direction,
    scatter,
    at: at && landing,
  });

  // Without positions the target stands at the origin, and the others in a row from there.
  const row = [...grenade.nearby, { target: grenade.target, feet: 0 }];
  for (const victim of combat.participants) {
    const named = row.findLast(({ target }) => target === victim.fighter.id);
    const there = (at && combat.positionOf(victim)) ?? (named && along(at ?? ORIGIN, 0, named.feet));
    if (there && can(victim, 'BE_CAUGHT'))
      // To a tenth, since the landing place was rounded: a scatter of 15 feet must not come back as 14.99.
      blast(combat, victim, wielded, Math.round(feetBetween(landing, there) * 10) / 10);
  }
}

/** The outline within which a grenade that lands there is felt. */
export const blastAround = (landing: Point): Point[] => arcAround(landing, FEET_A_CATEGORY * (CRITICAL - MISS));

export const blastDamage = ({ damage }: Wielded, category: number): number =>
  category > MISS ? Math.round(((BLAST[category - 1] ?? 0) * damage) / BLAST[0]) : 0;

function blast(combat: CombatContext, victim: Participant, grenade: Wielded, feet: number): void {
  const { scene } = combat;
  const { fighter, character } = victim;
  const nearness = CRITICAL - Math.floor(feet / FEET_A_CATEGORY);
  if (nearness <= MISS) return;
  const armor = wornArmor(character.sheet);
  const vest = armor && VESTS.includes(armor.key) && soakLeft(armor) > 0 ? armor : undefined;
  const shifts = inEffect(
    { name: 'soft cover', amount: -(fighter.situation.softCover ?? 0) },
    { name: 'hard cover', amount: -3 * (fighter.situation.hardCover ?? 0) },
    { name: 'vest', amount: vest ? -2 : 0 },
    { name: 'evasion', amount: moveAt(fighter, combat.segment) ? -evasionOf(victim) : 0 },
  );
  const category = Math.max(MISS, nearness + sumOf(shifts));
  const damage = blastDamage(grenade, category);
  // A vest has done its part by lowering the category, so its soak does not count again.
  const piercing = grenade.piercing + (vest ? soakLeft(vest) : 0);
  const lethality = chanceToKill(scene, grenade.lethality, category);
  const only = grenade.weapon?.traits.includes('STUN_ONLY') ? 'STUN' : undefined;
  const hurt =
    category === MISS
      ? null
      : wound(scene, character, { damage, category, piercing, lethality, only, exposure: IN_THE_OPEN });
  scene.emit({ type: 'BLAST_FELT', target: character.id, feet, nearness, shifts, category, wound: hurt });
  if (hurt) suffer(scene, character, hurt);
}
