import { refuse } from '../../../../kernel/rules/refusal';
import { TORSO } from '../campaign/catalog';
import { isMelee, type Weapon } from '../campaign/gear';
import { exert } from '../skills/fatigue';
import { armsOf, discharge, pointsText, requireWithinReach } from './arms';
import { type CombatContext, distanceBetween, type Participant } from './context';
import type { Answer, Arms, Defense, Exchange, Offense } from './fight';
import { abandon } from './openings';
import { reachOf } from './range';
import { strike } from './striking';
import { rollToHit } from './to-hit';

// A bid is only written down here. It is paid for and told of when both are in, so that until then nothing that anyone
// can read depends on it.

export const MOST_COUNTERS = 10;
export const MOST_RANGED_AIM = 4;
export const MOST_EVASION = 5;

export const noOffense = (): Offense => ({ aim: 0, power: 0, followThrough: false });

export function openExchange(
  combat: CombatContext,
  attacker: Participant,
  target: Participant,
  arms: Arms,
  more: Partial<Exchange>,
): void {
  combat.fight.frames.push({
    kind: 'EXCHANGE',
    serial: combat.nextSerial(),
    actor: attacker.id,
    target: target.id,
    arms,
    part: TORSO,
    style: 'PLAIN',
    momentum: 0,
    recoil: 0,
    share: null,
    counters: 0,
    answer: null,
    answerArms: null,
    offense: null,
    defense: { evasion: 0, soak: 0 },
    landed: false,
    ...more,
  });
}

export function checkOffense(weapon: Weapon, { aim, power }: Offense, field: string): void {
  if (isMelee(weapon)) return;
  if (aim > MOST_RANGED_AIM)
    refuse(
      'RULE_VIOLATION',
      `${field}.aim`,
      `A shot takes at most ${MOST_RANGED_AIM} points of aim, for ×5; ${aim} were bid.`,
    );
  if (power > 0) refuse('RULE_VIOLATION', `${field}.power`, 'Only a melee attack gains damage from action points.');
}

export function sealOffense(combat: CombatContext, attacker: Participant, bid: Offense): void {
  const exchange = combat.top;
  combat.requireAble(attacker, 'ACT');
  if (exchange?.kind !== 'EXCHANGE' || exchange.actor !== attacker.id || exchange.offense)
    refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(attacker)} has no attack that waits for a bid.`);
  checkOffense(exchange.arms.weapon, bid, 'bid');
  combat.requirePoints(attacker, bid.aim + bid.power, 'bid', 'The bid');
  exchange.offense = bid;
  combat.scene.emit({ type: 'BID_SEALED', actor: attacker.character.id });
}

export function attackOn(combat: CombatContext, { id }: Participant): Exchange | undefined {
  const { top } = combat;
  return top?.kind === 'EXCHANGE' && top.target === id && top.answer === null ? top : undefined;
}

export interface Reply extends Defense {
  answer: Exclude<Answer, 'PREEMPT' | 'UNAWARE'>;
  weapon: string | null;
}

export function answerAttack(
  combat: CombatContext,
  defender: Participant,
  { answer, weapon, evasion, soak }: Reply,
): void {
  combat.requireAble(defender, 'REACT');
  const exchange =
    attackOn(combat, defender) ??
    refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(defender)} has no attack to answer.`);
  const melee = isMelee(exchange.arms.weapon);
  const armed = answer === 'PARRY' || answer === 'COUNTER';
  if (answer !== 'EVADE' && evasion + soak > 0) refuse('BAD_USER_INPUT', 'answer', 'Only EVADE takes a bid.');
  if (!armed && weapon !== null) refuse('BAD_USER_INPUT', 'weaponId', 'Only a parry or a counter takes a weapon.');
  if (evasion > MOST_EVASION)
    refuse('RULE_VIOLATION', 'evasion', `Evasion takes at most ${MOST_EVASION} points; ${evasion} were bid.`);
  if (!melee && (armed || soak > 0))
    refuse('RULE_VIOLATION', armed ? 'answer' : 'soak', 'Only a melee attack can be parried, countered or soaked.');
  combat.requirePoints(defender, armed ? 1 : evasion + soak, armed ? 'answer' : 'evasion', armed ? 'That' : 'The bid');
  if (armed) {
    exchange.answerArms = armsToMeet(combat, defender, exchange, answer, weapon);
    defender.fighter.actionPoints--;
    exert(defender.sheet, 1);
    abandon(combat, defender);
  }
  exchange.defense = { evasion, soak };
  giveAnswer(combat, exchange, answer);
}

function armsToMeet(
  combat: CombatContext,
  defender: Participant,
  exchange: Exchange,
  answer: Answer,
  weapon: string | null,
): Arms {
  const arms = armsOf(defender, weapon, 'weaponId');
  if (!isMelee(arms.weapon) || (answer === 'PARRY' && weapon === null))
    refuse('RULE_VIOLATION', 'weaponId', 'That takes a melee weapon.');
  if (answer === 'COUNTER' && exchange.counters >= MOST_COUNTERS)
    refuse('LIMIT_EXCEEDED', 'answer', `At most ${MOST_COUNTERS} counters follow one another.`);
  requireWithinReach(combat, defender, combat.get(exchange.actor), arms.weapon, 'answer');
  return arms;
}

export function giveAnswer(combat: CombatContext, exchange: Exchange, answer: Answer): void {
  exchange.answer = answer;
  const [actor, target] = [combat.get(exchange.target).character.id, combat.get(exchange.actor).character.id];
  if (answer !== 'UNAWARE') combat.scene.emit({ type: 'ATTACK_ANSWERED', actor, target, answer });
}

/** Returns false if it must wait for someone. */
export function advanceExchange(combat: CombatContext, exchange: Exchange): boolean {
  const [attacker, target] = [combat.get(exchange.actor), combat.get(exchange.target)];
  if (exchange.landed && combat.can(attacker, 'ACT') && combat.can(target, 'BE_CAUGHT')) return false;
  if (exchange.landed) {
    combat.drop(exchange);
    strike(combat, exchange, 0);
    return true;
  }
  if (isFoiled(combat, exchange, attacker, target)) {
    combat.drop(exchange);
    combat.scene.emit({ type: 'ACTION_FOILED', actor: attacker.character.id });
    return true;
  }
  if (exchange.answer === null) {
    if (!combat.notices(target, attacker)) giveAnswer(combat, exchange, 'UNAWARE');
    else if (target.fighter.actionPoints === 0 || !combat.can(target, 'REACT')) giveAnswer(combat, exchange, 'TAKE');
    else return false;
  } else if (!combat.can(target, 'REACT') && exchange.answer !== 'UNAWARE') {
    // Whoever is felled between the answer and the blow does not dodge, parry or strike back.
    exchange.answer = combat.notices(target, attacker) ? 'TAKE' : 'UNAWARE';
    exchange.defense = { evasion: 0, soak: 0 };
  }
  if (attacker.fighter.actionPoints === 0) exchange.offense ??= { ...noOffense(), followThrough: true };
  if (!exchange.offense) return false;
  resolve(combat, exchange, exchange.offense, attacker, target);
  return true;
}

function isFoiled(
  combat: CombatContext,
  { arms, share }: Exchange,
  attacker: Participant,
  target: Participant,
): boolean {
  const inHand =
    arms.item === null || attacker.sheet.items.some(({ id, state }) => id === arms.item && state === 'WORKING');
  // The bullets of a sweep are in the air already.
  const able = share !== null || (combat.can(attacker, 'ACT') && inHand);
  return (
    !able || !combat.can(target, 'BE_TARGETED') || distanceBetween(attacker, target) > reachOf(combat, arms.weapon)
  );
}

/** A bidder who has lost points since sealing pays what is left. */
function pay({ fighter }: Participant, bid: number): number {
  const paid = Math.min(bid, fighter.actionPoints);
  fighter.actionPoints -= paid;
  return paid;
}

function resolve(
  combat: CombatContext,
  exchange: Exchange,
  offense: Offense,
  attacker: Participant,
  target: Participant,
): void {
  const { defense } = exchange;
  const melee = isMelee(exchange.arms.weapon);
  offense.aim = pay(attacker, offense.aim);
  offense.power = pay(attacker, offense.power);
  defense.evasion = pay(target, defense.evasion);
  defense.soak = pay(target, defense.soak);
  if (melee) exert(attacker.sheet, offense.aim + offense.power);
  exert(target.sheet, defense.evasion + defense.soak);

  const outcome = rollToHit(combat, exchange, offense);
  const hit = outcome === 'HIT' || outcome === 'NEAR_MISS';
  const hasChoice = prepaidFor(attacker, exchange) > 0 || attacker.fighter.actionPoints >= 2;
  exchange.landed = hit && melee && offense.followThrough && hasChoice;
  if (exchange.landed) return;
  combat.drop(exchange);
  if (hit) strike(combat, exchange, 0);
  if (outcome === 'COUNTERED' && exchange.answerArms) {
    const { name: weapon } = exchange.answerArms;
    combat.scene.emit({
      type: 'ATTACK_DECLARED',
      actor: target.character.id,
      target: attacker.character.id,
      weapon,
      style: 'COUNTER',
    });
    discharge(target, exchange.answerArms);
    // "Charging": a counter strikes the charger first.
    const momentum = exchange.style === 'CHARGE' ? exchange.momentum : 0;
    openExchange(combat, target, attacker, exchange.answerArms, { counters: exchange.counters + 1, momentum });
  }
}

export const prepaidFor = ({ fighter: { turn } }: Participant, { arms }: Exchange): number =>
  turn.prepaid?.weapon === arms.item ? turn.prepaid.attacks : 0;

/** "Melee Combat Damage": after a hit, 2 for each declared attack that is given up, or else 1 for every 2 points. */
export function followThrough(
  combat: CombatContext,
  attacker: Participant,
  sacrifice: number,
  extraDamage: number,
): void {
  const exchange = combat.top;
  combat.requireAble(attacker, 'ACT');
  if (exchange?.kind !== 'EXCHANGE' || exchange.actor !== attacker.id || !exchange.landed)
    refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(attacker)} has no hit to follow through.`);
  const prepaid = prepaidFor(attacker, exchange);
  if (sacrifice > 0 && extraDamage > 0)
    refuse('RULE_VIOLATION', 'extraDamage', 'Give up attacks or buy damage, not both.');
  if (sacrifice > prepaid)
    refuse('RULE_VIOLATION', 'sacrifice', `That gives up ${sacrifice} attacks; ${prepaid} more were declared.`);
  combat.requirePoints(attacker, 2 * extraDamage, 'extraDamage', `At ${pointsText(2)} each, that`);
  const { turn } = attacker.fighter;
  if (turn.prepaid) turn.prepaid.attacks -= sacrifice;
  exert(attacker.sheet, pay(attacker, 2 * extraDamage));
  combat.drop(exchange);
  strike(combat, exchange, 2 * sacrifice + extraDamage);
}
