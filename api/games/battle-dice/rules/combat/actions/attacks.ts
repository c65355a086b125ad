import { sum } from '../../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../../kernel/rules/refusal';
import { entryFor, TORSO } from '../../campaign/catalog';
import { isMelee, type Weapon } from '../../campaign/gear';
import { inflict } from '../../damage/inflict';
import type { Speed } from '../../scales';
import { checkFatigue, exert } from '../../skills/fatigue';
import { armsOf, attacksMade, costOfAttack, costOfDrawing, discharge, requireWithinReach } from '../arms';
import { angleBetween, bearing, type CombatContext, distanceBetween, feetBetween, type Participant } from '../context';
import { checkOffense, noOffense, openExchange } from '../exchange';
import type { Action, Arms, Exchange, Offense, Point } from '../fight';
import { bandOf, spreadOf } from '../range';
import { hitBy, rollWeapon } from '../striking';
import type { Planner } from './plan';

/** To either side of where blind fire points. */
const BLIND_ARC = 45;

/** "Pre-empting": a charge or a ram is as slow as the movement in it. */
export const speedOf = (style: Exchange['style']): Speed => (style === 'PLAIN' ? 'NORMAL' : 'SLOW');

/** At one target's torso: a burst, if that is what the weapon fires. */
export function plainAttack(
  { id: target }: Participant,
  item: string | null,
  weapon: Weapon,
  bid: Offense | null,
  style: Exchange['style'] = 'PLAIN',
): Action {
  return weapon.sustain && item !== null
    ? { kind: 'SUSTAIN', weapon: item, sweep: [{ target, points: 1 }], close: false, blindToward: null }
    : { kind: 'ATTACK', target, weapon: item, part: null, style, furtherAttacks: 0, bid };
}

export const planAttack: Planner<'ATTACK'> = (combat, attacker, action) => {
  const { style, furtherAttacks, bid } = action;
  const { fighter, sheet, character } = attacker;
  const object = (part: string, message: string) => refuse('RULE_VIOLATION', `action.attack.${part}`, message);
  const target = combat.get(action.target);
  const arms = armsOf(attacker, action.weapon, 'action.attack.weaponId');
  const { weapon, name } = arms;
  const melee = isMelee(weapon);
  const run = feetBetween(fighter.turn.origin, fighter.position);
  const part =
    action.part === null ? TORSO : entryFor(combat.scene, 'bodyParts', action.part, 'action.attack.part').key;
  if (weapon.sustain) object('weaponId', `The ${name} is fired with \`sustain\`.`);
  if (weapon.traits.includes('AREA')) object('weaponId', `The ${name} is set off with \`area\`.`);
  requireWithinReach(combat, attacker, target, weapon, 'action.attack.targetId');
  if (!melee && (style !== 'PLAIN' || furtherAttacks > 0))
    object('weaponId', 'Charges and further attacks are for melee weapons.');
  if (style === 'RAM' && arms.item !== null) object('weaponId', 'A ram is made with the body, and no weapon.');
  if (style !== 'PLAIN' && run === 0) object('style', `${combat.nameOf(attacker)} has taken no run-up.`);
  if (bid) checkOffense(weapon, bid, 'action.attack.bid');

  const earlier = attacksMade(attacker, arms);
  const prepaid = fighter.turn.prepaid?.weapon === arms.item ? fighter.turn.prepaid.attacks : 0;
  let cost = costOfDrawing(attacker, arms);
  for (let next = prepaid; next <= furtherAttacks; next++) cost += costOfAttack(weapon, earlier + next);
  const { top } = combat;
  const met = melee && top?.kind === 'EXCHANGE' && top.actor === target.id && top.style === 'CHARGE' ? top.momentum : 0;

  function perform(): void {
    const attacks = Math.max(prepaid - 1, furtherAttacks);
    if (prepaid + furtherAttacks > 0) fighter.turn.prepaid = { weapon: arms.item, attacks };
    fighter.round.attacksWith.push(arms.item);
    // A run-up serves one blow.
    fighter.turn.origin = fighter.position;
    if (melee) exert(sheet, cost);
    discharge(attacker, arms);
    combat.scene.emit({
      type: 'ATTACK_DECLARED',
      actor: character.id,
      target: target.character.id,
      weapon: name,
      style,
    });
    const momentum = (style === 'CHARGE' ? run : 0) + met;
    openExchange(combat, attacker, target, arms, {
      part,
      style,
      momentum,
      recoil: weapon.recoil * earlier,
      offense: bid,
    });
  }
  const reserve = bid ? bid.aim + bid.power : 0;
  return { cost, reserve, speed: speedOf(style), intent: 'ATTACK', defender: target, perform };
};

/** Hits, without a roll, everyone in range whom `covers` picks. */
function blanket(
  combat: CombatContext,
  shooter: Participant,
  { weapon }: Arms,
  damage: number,
  covers: (other: Participant, band: number) => boolean,
): void {
  for (const other of combat.othersThan(shooter)) {
    const band = bandOf(combat, weapon, distanceBetween(shooter, other));
    if (band >= 0 && covers(other, band))
      inflict(combat.scene, other.character, hitBy(shooter, weapon, damage * spreadOf(weapon, band), TORSO));
  }
}

/** "Area": all within short range alike, or with spread everyone in any band. */
export const planArea: Planner<'AREA'> = (combat, shooter, action) => {
  const arms = armsOf(shooter, action.weapon, 'action.areaWeaponId');
  const { weapon, name } = arms;
  if (!weapon.traits.includes('AREA'))
    refuse('RULE_VIOLATION', 'action.areaWeaponId', `The ${name} is no area weapon.`);

  function perform(): void {
    shooter.fighter.round.attacksWith.push(arms.item);
    // The dice of a sustained weapon are for a whole round of shots.
    const wanted = weapon.sustain?.shotsPerRound ?? 1;
    const damage = (discharge(shooter, arms, wanted) * rollWeapon(combat, shooter, name, weapon)) / wanted;
    blanket(combat, shooter, arms, damage, (_, band) => band === 0 || weapon.traits.includes('SPREAD'));
  }
  const cost = costOfDrawing(shooter, arms) + costOfAttack(weapon, attacksMade(shooter, arms));
  return { cost, speed: 'NORMAL', intent: 'ATTACK', perform };
};

const inArc = (from: Point, toward: Point, other: Point): boolean =>
  feetBetween(from, other) === 0 || angleBetween(bearing(from, toward), bearing(from, other)) <= BLIND_ARC;

/** "Sustained" and "Blind Fire". The point that starts or keeps up the fire is also its first share. */
export const planSustain: Planner<'SUSTAIN'> = (combat, shooter, { weapon: id, sweep, close, blindToward }) => {
  const field = 'action.sustain';
  const { fighter, sheet, character } = shooter;
  const arms = armsOf(shooter, id, `${field}.weaponId`);
  const { weapon, name } = arms;
  const { sustain } = weapon;
  if (!sustain) refuse('RULE_VIOLATION', `${field}.weaponId`, `The ${name} is not a sustained weapon.`);
  if (fighter.sustaining?.shots != null)
    refuse('RULE_VIOLATION', field, `${combat.nameOf(shooter)} has fired this round's burst.`);
  if ((sweep.length === 0) === (blindToward === null))
    refuse('BAD_USER_INPUT', field, 'Give either `sweep` or `blindToward`.');
  if (blindToward && !weapon.traits.includes('SPREAD'))
    refuse('RULE_VIOLATION', `${field}.blindToward`, 'Blind fire takes a weapon with spread.');
  if (new Set(sweep.map(({ target }) => target)).size < sweep.length)
    refuse('BAD_USER_INPUT', `${field}.sweep`, 'A target is listed twice.');
  sweep.forEach(({ target }, index) =>
    requireWithinReach(combat, shooter, combat.get(target), weapon, `${field}.sweep.${index}.targetId`),
  );

  const rounds = fighter.sustaining?.weapon === id ? fighter.sustaining.rounds : 0;
  const [aimed, switches] = [Math.max(1, sum(sweep.map(({ points }) => points))), Math.max(0, sweep.length - 1)];
  const cost = (rounds > 0 ? sustain.upkeep : sustain.activation) + aimed - 1 + switches;

  const perform = (): void => {
    const shots = discharge(shooter, arms, sustain.shotsPerRound);
    fighter.sustaining = { weapon: id, rounds: rounds + 1, shots };
    combat.scene.emit({
      type: 'FIRE_SUSTAINED',
      actor: character.id,
      weapon: name,
      shots,
      blind: blindToward !== null,
    });
    const damage = (rollWeapon(combat, shooter, name, weapon) * shots) / sustain.shotsPerRound;
    if (blindToward)
      blanket(combat, shooter, arms, damage / 2, (other) =>
        inArc(fighter.position, blindToward, other.fighter.position),
      );
    for (const { target, points } of sweep.toReversed()) {
      const share = Math.floor((damage * points) / (aimed + (close ? 0 : switches)));
      openExchange(combat, shooter, combat.get(target), arms, { share, offense: noOffense() });
    }
    exert(sheet, cost);
    checkFatigue(combat.scene, character, { relief: rounds });
  };
  return { cost, speed: 'NORMAL', intent: 'ATTACK', perform };
};
