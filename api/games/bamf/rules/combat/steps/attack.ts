import { inEffect, type Modifier, sum } from '../../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../../kernel/rules/refusal';
import { counted } from '../../../../../kernel/rules/text/wording';
import { isFirearm, THROWING_RANGES } from '../../catalog/weapons';
import { can, type Deed } from '../../character/readiness';
import type { Sheet } from '../../character/sheet';
import { type Weapon, weaponsOf } from '../../items/item';
import { hasFeat } from '../../martial-arts/artistry';
import type { Circumstances } from '../circumstances';
import type { CombatContext } from '../context';
import { plannedMove } from '../movement';
import { circumstancesOf, isStanding, type Participant } from '../participant';
import { feetToMark, whereaboutsOf } from '../places';
import type { Plan } from '../plan';
import { bandAt, farthestFeet, RANGE_BANDS } from '../range';
import { exchange } from '../ripostes';
import { openSheet } from '../secrecy';
import {
  afterShot,
  BRACING_SEGMENTS,
  hasRounds,
  keptAim,
  onTheMove,
  requireRounds,
  ROUNDS,
  shooterShifts,
  targetShifts,
} from '../shooting';
import { overlooks } from '../sighting';
import type { Aiming, Attack } from '../step';
import type { Swing } from '../swing';
import { TECHNIQUES } from '../techniques';
import { markThrown } from '../thrown-weapons';
import { attacksWith, isMelee, wield, type Wielded } from '../wielding';
import { planDraw, planStand } from './handling';
import { requireFreeToThrow, requireStill, requireTarget, requireUsable } from './readiness';

export const POWER_DAMAGE = 4;

/** `feet` is how far off the target is, if that is known. */
export function armOf(sheet: Sheet, weapon: Weapon | null, attack: Attack, feet: number | null = null): Wielded {
  const wielded = wield(sheet, weapon);
  if (attack.thrown && isMelee(wielded)) return { ...wielded, kind: 'THROWN', ranges: THROWING_RANGES, martial: false };
  return (attack.technique && TECHNIQUES[attack.technique].arm?.(sheet, wielded, attack, feet)) ?? wielded;
}

const limitOf = (combat: CombatContext, { ranges, reach }: Wielded): number =>
  ranges ? farthestFeet(ranges) : (reach ?? combat.reach);
const roundsOf = ({ burst }: Attack): number => (burst ? ROUNDS.burst : ROUNDS.shot);

const isMental = ({ technique }: Partial<Attack>): boolean => Boolean(technique && TECHNIQUES[technique].mental);

export const deedOfAttack = (attack: Attack): Deed => (isMental(attack) ? 'ATTACK_BY_WILL' : 'ATTACK');

/** What takes no body comes from wherever the mind is. */
const feetNow = (combat: CombatContext, attacker: Participant, target: Participant, attack: Partial<Attack>) =>
  feetToMark(
    combat,
    attacker,
    target,
    isMental(attack) ? whereaboutsOf(combat, attacker) : combat.positionOf(attacker),
  );

/** Plans the attacks one after another. Returns how many the combatant has, and how many these take. */
export function planAttacks(plan: Plan, attacks: readonly Attack[], extra: number) {
  const fieldOf = (index: number) => (index === 0 ? 'action.attack' : `action.moreAttacks.${index - 1}`);
  const arms = attacks.map((attack, index) => planAttack(plan, attack, fieldOf(index)));
  const has = attacksWith(plan.sheet, arms) + extra;
  if (extra > 0 && !arms.every(({ martial }) => martial))
    plan.forbid('action.stance', 'An all out attack needs bare hands, or Weapon Use for each weapon.');
  const used = sum(
    attacks.map(({ technique, power = 0 }) => {
      const cost = technique ? TECHNIQUES[technique].cost : 1;
      return (cost === 'ALL' ? has : cost) + power;
    }),
  );
  if (used > has)
    plan.forbid(fieldOf(attacks.length - 1), `That takes ${counted(used, 'attack')}; ${plan.name} has ${has}.`);
  return { attacks: has, used };
}

/** `pace` turns the weapon's time into the attack's. */
export function planAttack(plan: Plan, attack: Attack, field: string, pace = (segments: number) => segments): Wielded {
  const { combat, actor } = plan;
  // A technique that comes of a hidden ability is the game master's alone to use, or to learn of.
  const sheet = attack.technique && !combat.scene.sight.gameMaster ? openSheet(plan.sheet) : plan.sheet;
  const target = combat.known(attack.target, `${field}.targetId`);
  const weapon = attack.weapon === null ? null : plan.weapon(attack.weapon, `${field}.weaponId`);
  const feet = feetToMark(combat, actor, target, isMental(attack) ? plan.whereabouts : plan.origin);
  const wielded = armOf(sheet, weapon, attack, feet);
  const circumstances = circumstancesOf(actor.fighter, target.fighter, attack.circumstances);
  if (wielded.kind === 'GRENADE')
    refuse('BAD_USER_INPUT', `${field}.weaponId`, 'A grenade is thrown with `action.grenade`.');
  const technique = attack.technique && TECHNIQUES[attack.technique];
  plan.requires(deedOfAttack(attack), field);
  requireTarget(plan, target, `${field}.targetId`);
  checkManner(plan, sheet, attack, wielded, field);
  checkDistance(plan, target, feet, wielded, circumstances, `${field}.targetId`);
  if (weapon) {
    requireUsable(plan, weapon, `${field}.weaponId`);
    requireRounds(plan, weapon, roundsOf(attack), `${field}.weaponId`);
    planDraw(plan, weapon);
  }
  if (isMelee(wielded) && !technique?.mental) planStand(plan);
  if (isMelee(wielded) || attack.brace) requireStill(plan, field, isMelee(wielded) ? 'strike a blow' : 'brace');

  const stillBraced = keptAim(plan, attack.target, attack.weapon)?.braced ?? false;
  const band =
    wielded.ranges && (circumstances.range ?? bandAt(wielded.ranges, combat.feetTo(target, plan.origin)) ?? 'MAXIMUM');
  const segments =
    pace(wielded.segments) +
    (band ? RANGE_BANDS[band].segments : 0) +
    (attack.brace && !stillBraced ? BRACING_SEGMENTS : 0);
  plan.add(
    // A firearm shoots again without initiative, so a shot of no time would never let the clock move.
    isFirearm(wielded) ? Math.max(1, segments) : segments,
    {
      kind: 'ATTACK',
      ...attack,
      ...onTheMove(plan),
      ...(stillBraced && { brace: true }),
      ...(!isStanding(target) && { finishing: true }),
    },
    {
      type: 'ATTACK_DECLARED',
      target: target.character.id,
      weapon: wielded.name,
      technique: technique?.martial ? technique.name : null,
      secrets: [{ kind: 'record', id: actor.character.id }],
    },
  );
  return wielded;
}

function checkManner(plan: Plan, sheet: Sheet, attack: Attack, wielded: Wielded, field: string): void {
  const traits = wielded.weapon?.traits ?? [];
  const technique = attack.technique && TECHNIQUES[attack.technique];
  if (attack.brace && !isFirearm(wielded)) plan.forbid(`${field}.brace`, 'Only a firearm can be braced.');
  if (attack.burst && !traits.includes('BURST'))
    plan.forbid(`${field}.burst`, `There are no bursts with ${wielded.name}.`);
  if (attack.thrown && !traits.includes('THROWABLE') && wielded.weapon?.kind !== 'THROWN')
    plan.forbid(`${field}.thrown`, `There is no throwing ${wielded.name}.`);
  if (wielded.kind === 'THROWN' && !technique) requireFreeToThrow(plan, field);
  if (attack.power && !hasFeat(sheet, 'POWER_ATTACK'))
    plan.forbid(`${field}.power`, `${plan.name} does not have Power Attack.`);
  if ((attack.power || technique?.martial) && !wielded.martial)
    plan.forbid(field, `A move needs bare hands, or Weapon Use for ${wielded.name}.`);
  if (!technique) return;
  const known = technique.isKnown(sheet);
  if (!known) plan.forbid(`${field}.technique`, `${plan.name} does not have ${technique.name}.`);
  if (known || plan.combat.scene.sight.gameMaster) technique.check?.(plan, attack, `${field}.technique`);
}

function checkDistance(
  plan: Plan,
  target: Participant,
  distance: number | null,
  wielded: Wielded,
  { range, cover }: Circumstances,
  field: string,
): void {
  const { combat } = plan;
  if (!isMelee(wielded) && cover === 'TOTAL') plan.forbid(field, `${combat.nameOf(target)} is wholly behind cover.`);
  const feet = range && wielded.ranges ? null : distance;
  const limit = limitOf(combat, wielded);
  // While either has a move to make, the target may yet come within reach.
  if (feet !== null && feet > limit && !plan.gait && !plannedMove(target.fighter))
    plan.forbid(
      field,
      `${combat.nameOf(target)} is ${feet} feet away; an attack with ${wielded.name} reaches ${limit}.`,
    );
}

const isInSights = (target: Participant, { finishing }: Partial<Attack>): boolean =>
  can(target, finishing ? 'BE_ATTACKED' : 'STAND');

/** A swing at the target as things stand now, or the reason why there is none. */
export function swingAt(
  combat: CombatContext,
  attacker: Participant,
  target: Participant,
  wielded: Wielded,
  attack: Aiming<Partial<Attack>> = {},
): Swing | string {
  if (!isInSights(target, attack)) return 'the target is out of the fight';
  const circumstances = circumstancesOf(attacker.fighter, target.fighter, attack.circumstances);
  const named = wielded.ranges ? circumstances.range : undefined;
  const feet = named ? null : feetNow(combat, attacker, target, attack);
  if (feet !== null && feet > limitOf(combat, wielded)) return 'the target is out of reach';
  if (!isMelee(wielded) && circumstances.cover === 'TOTAL') return 'the target is behind cover';
  const band = wielded.ranges && (named ?? bandAt(wielded.ranges, feet));
  const shifts: Modifier[] = band
    ? [...shooterShifts(combat, attacker, band, attack), ...targetShifts(combat, target, circumstances)]
    : [];
  shifts.push(...inEffect({ name: 'conditions', amount: circumstances.conditions ?? 0 }));
  const { pullTo, stun, power = 0 } = attack;
  return {
    attacker,
    target,
    wielded,
    segment: combat.segment,
    shifts,
    circumstances,
    pullTo,
    stun,
    extraDamage: POWER_DAMAGE * power,
  };
}

/** A weapon that was declared with, if it can still be used; otherwise why not. */
export function weaponInHand({ character, fighter }: Participant, id: string, rounds: number): Weapon | string {
  const weapon = weaponsOf(character.sheet).find((each) => each.id === id);
  if (!weapon?.equipped || fighter.held?.weapon === id) return 'the weapon is gone';
  return hasRounds(weapon, rounds) ? weapon : 'the weapon is empty';
}

export function resolveAttack(combat: CombatContext, actor: Participant, attack: Aiming<Attack>): void {
  const { fighter, character } = actor;
  const lose = (cause: string) => combat.tell(actor, { type: 'ATTACK_LOST', cause });
  fighter.aim = null;
  const target = combat.find(attack.target);
  const weapon = attack.weapon === null ? null : weaponInHand(actor, attack.weapon, roundsOf(attack));
  if (!target) return lose('the target is out of the fight');
  if (typeof weapon === 'string') return lose(weapon);
  const wielded = armOf(character.sheet, weapon, attack, feetNow(combat, actor, target, attack));
  const swing = swingAt(combat, actor, target, wielded, attack);
  if (typeof swing === 'string') return lose(swing);
  if (overlooks(combat, actor, target)) return lose('the target goes unnoticed');

  if (attack.technique) TECHNIQUES[attack.technique].perform(combat, swing);
  else exchange(combat, swing);
  // "Three round burst": two attack rolls.
  if (attack.burst && isInSights(target, attack)) exchange(combat, { ...swing, manner: ', in the same burst' });
  if (!weapon) return;
  if (attack.thrown && isMelee(weapon)) markThrown(actor, weapon);
  afterShot(combat, actor, target, weapon, roundsOf(attack), attack);
}
