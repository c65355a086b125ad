import { chancesOf, chanceThat, type Computation, type Reading, spreadOf } from '../../../../kernel/rules/dice/odds';
import { refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import { copierOf } from '../../../../kernel/rules/stored/copies';
import type { AttackChances, AttackQuestion } from '../../../../kernel/rules/tactics/tactics';
import { blankSheet } from '../character/creation';
import { running } from '../character/items';
import type { Item } from '../character/sheet';
import { worthOf } from '../tactics/estimates';
import type { BattleDice, DiceEncounter } from '../types';
import { planOf } from './acting';
import { plainAttack } from './actions/attacks';
import { armsOf, requireWithinReach, whyUnfit } from './arms';
import { CombatContext, distanceBetween, type Participant } from './context';
import { noOffense } from './exchange';
import { type Action, newTurnTally } from './fight';
import { reachOf } from './range';
import { strike } from './striking';
import { rollToHit } from './to-hit';

/** One whose sheet is closed to the asker counts as an average person with no gear, standing still. */
function asKnown(combat: CombatContext, target: Participant): Participant {
  const { character, fighter } = target;
  if (readsSheet(combat.scene.sight, character.id)) return target;
  const sheet = blankSheet();
  return {
    ...target,
    sheet,
    character: { ...character, sheet },
    fighter: { ...fighter, turn: newTurnTally(fighter.position), unaware: !combat.can(target, 'NOTICE') },
  };
}

const radiates = ({ sheet }: Participant): boolean =>
  running(sheet).some(({ gear }) => gear.jamming.length + gear.emissions.length > 0);

/**
 * Each way in which an attack can go against one who spends nothing on it. The trials hold nothing that is under way, and no
 * bystander whose sheet is closed, so neither a sealed bid nor a hidden combatant can bear on them.
 */
function trialsOf(combat: CombatContext, attacker: Participant, target: Participant, action: Action, damage: Reading) {
  const { scene, encounter, fight } = combat;
  const bystanders = combat.participants.filter(
    (each) =>
      each.id !== attacker.id && each !== target && readsSheet(scene.sight, each.character.id) && radiates(each),
  );
  const cast = [attacker, asKnown(combat, target), ...bystanders];
  const duel: DiceEncounter = {
    ...encounter,
    combatants: cast.map(({ id, side, character }) => ({ id, side, character: character.id })),
    fight: { ...fight, fighters: cast.map(({ fighter }) => fighter), frames: [], queue: [], kept: [] },
  };
  return chancesOf<BattleDice, { hit: boolean; dealt: number; felled: boolean }>({
    records: copierOf<BattleDice>([scene.campaign, duel, ...cast.map(({ character }) => character)]),
    sight: scene.sight,
    readings: { ATTACK: 'TOTAL', DAMAGE: damage, FATIGUE: 'NOTHING', MALFUNCTION: 'NOTHING' },
    play(trial, told) {
      const copy = new CombatContext(trial, trial.get('encounter', duel.id));
      const [actor, victim] = [copy.get(attacker.id), copy.get(target.id)];
      planOf(copy, actor, action).perform();
      const exchange = copy.top;
      if (exchange?.kind !== 'EXCHANGE') throw new Error('An attack has opened no exchange.');
      exchange.answer = copy.notices(victim, actor) ? 'TAKE' : 'UNAWARE';
      const hit = rollToHit(copy, exchange, exchange.offense ?? noOffense()) !== 'MISS';
      if (hit && damage !== 'NOTHING') strike(copy, exchange, 0);
      const taken = told.find((event) => event.type === 'HIT_TAKEN' && event.target === victim.character.id);
      return { hit, dealt: taken?.type === 'HIT_TAKEN' ? taken.amount : 0, felled: hit && !copy.can(victim, 'STIR') };
    },
  });
}

/** Of a blow, a shot, or a burst at one target. */
export function* chanceToHit(
  combat: CombatContext,
  attacker: Participant,
  target: Participant,
  action: Action,
): Computation<number> {
  return chanceThat(yield* trialsOf(combat, attacker, target, action, 'NOTHING'), ({ hit }) => hit);
}

/** The most harmful one that is fit and that reaches, and that harms the target alone. */
function readiestWeapon(combat: CombatContext, attacker: Participant, target: Participant): Item | undefined {
  const { sheet } = attacker;
  const worth = (item: Item) => {
    const { weapon } = item.gear;
    if (!weapon || weapon.traits.some((trait) => trait === 'AREA' || trait === 'EXPLOSIVE')) return 0;
    const ready =
      whyUnfit(sheet, item, weapon) === null && distanceBetween(attacker, target) <= reachOf(combat, weapon);
    return ready ? worthOf(sheet, weapon) : 0;
  };
  return sheet.items.filter((item) => worth(item) > 0).sort((a, b) => worth(b) - worth(a))[0];
}

/** At the torso, from where the attacker stands, with no bid on either side. */
export function* oddsOfAttack(combat: CombatContext, asked: AttackQuestion): Computation<AttackChances> {
  const [attacker, target] = [combat.get(asked.attacker), combat.get(asked.target)];
  combat.requireAble(attacker, 'STAND');
  const held = asked.weapon ?? readiestWeapon(combat, attacker, target)?.id ?? null;
  const { item, name, weapon } = armsOf(attacker, held, 'weaponId');
  if (weapon.traits.includes('AREA'))
    refuse('RULE_VIOLATION', 'weaponId', `The ${name} hits all around it, with no roll.`);
  requireWithinReach(combat, attacker, target, weapon, 'targetId');
  const action = plainAttack(target, item, weapon, null);
  // The odds of a burst are those of the next one.
  const rested = { ...attacker, fighter: { ...attacker.fighter, sustaining: null } };
  const chances = yield* trialsOf(combat, rested, target, action, 'TOTAL');
  const open = readsSheet(combat.scene.sight, target.character.id);
  return {
    weapon: item === null ? null : name,
    hit: chanceThat(chances, ({ hit }) => hit),
    atBest: open && combat.notices(target, attacker) && combat.can(target, 'REACT'),
    estimated: !open,
    damage: spreadOf(chances, ({ dealt }) => dealt).mean,
    fells: open ? chanceThat(chances, ({ felled }) => felled) : null,
  };
}
