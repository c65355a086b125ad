import { type ExplainedRoll, inEffect, type Modifier, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { entryAt } from '../campaign/catalog';
import { isMelee } from '../campaign/gear';
import { setState } from '../character/items';
import { scoreOf } from '../character/sheet';
import { SkillRoll } from '../skills/pool';
import type { CombatContext, Participant } from './context';
import { type Outcome, RESULTS } from './events';
import type { Arms, Exchange, Offense } from './fight';
import { track } from './radiation';
import { shotDifficulty, sizeDifficulty } from './range';
import { partName } from './striking';

/** Rolls an exchange whose bids have been opened and paid. A near miss changes its `part`. */
export function rollToHit(combat: CombatContext, exchange: Exchange, offense: Offense): Outcome {
  const { scene } = combat;
  const [attacker, target] = [combat.get(exchange.actor), combat.get(exchange.target)];
  const { weapon, name } = exchange.arms;
  const roll = new SkillRoll(scene, attacker.character, weapon.skill, 'ATTACK');
  const judge = !isMelee(weapon) ? shoot : exchange.answer === 'COUNTER' ? meetCounter : swing;
  const { outcome, arithmetic } = judge({ combat, exchange, attacker, target, roll, aim: offense.aim });
  scene.emit({
    type: 'ATTACK_ROLLED',
    actor: attacker.character.id,
    target: target.character.id,
    weapon: name,
    part: partName(combat, exchange.part),
    outcome,
    bids: { aim: offense.aim, power: offense.power, ...exchange.defense },
    rolls: roll.explained(RESULTS[outcome], arithmetic),
  });
  roll.tellChanges();
  return outcome;
}

interface Attempt {
  combat: CombatContext;
  exchange: Exchange;
  attacker: Participant;
  target: Participant;
  roll: SkillRoll;
  aim: number;
}

interface Verdict {
  outcome: Outcome;
  arithmetic: Partial<ExplainedRoll>;
}

/** "Ranged combat". The number is multiplied by the evasion, where the text divides the roll, to stay in whole numbers. */
function shoot(attempt: Attempt): Verdict {
  const { combat, exchange, attacker, target, roll, aim } = attempt;
  const { bonus, poorLight } = track(combat, attacker, target);
  const modifiers = [
    { name: 'tracking', amount: bonus },
    { name: `aim ×${1 + aim}`, amount: (roll.total + bonus) * aim },
  ];
  const beats = (number: number) => (total: number) => (total + bonus) * (1 + aim) > number;
  return aimAtPart(attempt, modifiers, beats, (part) => shotDifficulty(combat, exchange, part, poorLight));
}

/** "Trying to Hit": what misses its part, but beats the number of the part around it, hits that one. */
function aimAtPart(
  { combat, exchange, roll }: Attempt,
  modifiers: Modifier[],
  beats: (number: number) => (total: number) => boolean,
  difficultyOf: (part: string) => { target: number },
): Verdict {
  const aimed = difficultyOf(exchange.part);
  if (roll.passes(beats(aimed.target))) return { outcome: 'HIT', arithmetic: { modifiers, ...aimed } };
  const parent = entryAt(combat.scene, 'bodyParts', exchange.part)?.parent;
  const wider = parent && difficultyOf(parent);
  if (!wider || roll.disaster || !beats(wider.target)(roll.total))
    return { outcome: 'MISS', arithmetic: { modifiers, ...aimed } };
  exchange.part = parent;
  return { outcome: 'NEAR_MISS', arithmetic: { modifiers, ...wider } };
}

function meleeModifiers({ combat, exchange, attacker, target, aim }: Attempt) {
  const clumsy = exchange.style === 'CHARGE' && exchange.arms.weapon.damageType !== 'PIERCING';
  return inEffect(
    { name: 'aim', amount: aim },
    { name: 'tracking', amount: track(combat, attacker, target).bonus },
    { name: 'evasion', amount: -exchange.defense.evasion },
    { name: 'charging', amount: clumsy ? -attacker.fighter.turn.movementPoints : 0 },
  );
}

/** "Melee Aiming". */
function swing(attempt: Attempt): Verdict {
  const { combat, exchange, target } = attempt;
  const modifiers = meleeModifiers(attempt);
  if (exchange.answer === 'PARRY' && parry(attempt)) return { outcome: 'PARRIED', arithmetic: { modifiers } };
  const beats = (number: number) => (total: number) => total + sumOf(modifiers) > number;
  return aimAtPart(attempt, modifiers, beats, (part) => ({
    target: exchange.answer === 'UNAWARE' ? sizeDifficulty(combat, target, part) : scoreOf(target.sheet, 'dexterity'),
  }));
}

/** Rolls and tells the defender's side of a parry or a counter. */
function defend({ combat, exchange, attacker, target }: Attempt, how: 'PARRY' | 'COUNTER', number: number) {
  const { weapon, name } = exchange.answerArms ?? exchange.arms;
  const roll = new SkillRoll(combat.scene, target.character, weapon.skill, 'DEFENSE');
  const won = roll.passes((total) => total > number);
  const rolls = roll.explained(won ? 'success' : 'failure', { target: number });
  combat.scene.emit({
    type: 'DEFENSE_ROLLED',
    actor: target.character.id,
    target: attacker.character.id,
    how,
    weapon: name,
    rolls,
  });
  roll.tellChanges();
  return { won, critical: roll.critical, total: roll.total };
}

/** "Parrying". */
function parry(attempt: Attempt): boolean {
  const { combat, exchange, attacker, target, roll } = attempt;
  const { won, critical } = defend(attempt, 'PARRY', scoreOf(attacker.sheet, 'dexterity'));
  if (critical || roll.critical) shatter(combat, won ? attacker : target, won ? exchange.arms : exchange.answerArms);
  return won;
}

function shatter({ scene }: CombatContext, { character, sheet }: Participant, arms: Arms | null): void {
  const item = sheet.items.find(({ id }) => id === arms?.item);
  if (item) setState(scene, character, item, 'BROKEN');
}

/** "Counter Attacking". A tie goes to the attacker, and a disastrous attack cannot hit even if the counter fails too. */
function meetCounter(attempt: Attempt): Verdict {
  const { roll } = attempt;
  const modifiers = meleeModifiers(attempt);
  const { won, total } = defend(attempt, 'COUNTER', roll.disaster ? 0 : roll.total + sumOf(modifiers));
  if (won) roll.recallIfShort((own) => own + sumOf(modifiers) >= total);
  return { outcome: won ? 'COUNTERED' : roll.disaster ? 'MISS' : 'HIT', arithmetic: { modifiers } };
}
