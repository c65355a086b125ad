import { BARE_HANDS, type Weapon } from '../campaign/gear';
import { conditionOf, type Item } from '../character/sheet';
import { planIfPossible } from '../combat/acting';
import { attacksMade } from '../combat/arms';
import { type CombatContext, distanceBetween, type Participant } from '../combat/context';
import type { Action } from '../combat/fight';
import { actionsWithoutStress } from '../combat/round-end';
import { feetToReach, pointToward, rangeOf } from '../combat/routes';
import { bidFor, breathOf, harmOf, worthOf } from './estimates';

export interface Move {
  action: Action;
  /** What a movement is for. */
  closing?: { on: string; feet: number };
}

/** No explosive is thrown at one who stands this near to a friend. */
const BLAST_FEET = 10;

/** Those whom a combatant knows of, nearest first. */
const around = (combat: CombatContext, actor: Participant): Participant[] =>
  combat.participants
    .filter(({ character }) => character.visibility === 'TABLE' || actor.character.visibility !== 'TABLE')
    .sort((a, b) => distanceBetween(actor, a) - distanceBetween(actor, b));

export const foesOf = (combat: CombatContext, actor: Participant): Participant[] =>
  around(combat, actor).filter((each) => each.side !== actor.side && combat.can(each, 'STAND'));

const friendsOf = (combat: CombatContext, actor: Participant): Participant[] =>
  around(combat, actor).filter((each) => each.side === actor.side && combat.can(each, 'BE_TARGETED'));

function* readying({ id, state, active, shots, gear }: Item): Iterable<Action> {
  if (state !== 'WORKING') yield { kind: 'REPAIR', item: id };
  else if (!active) yield { kind: 'HANDLE', item: id, how: 'ACTIVATE' };
  else if (shots === 0 && gear.weapon?.magazine) yield { kind: 'HANDLE', item: id, how: 'RELOAD' };
}

function* attacking(
  combat: CombatContext,
  actor: Participant,
  foe: Participant,
  { item, weapon, desperate }: { item: string | null; weapon: Weapon; desperate: boolean },
): Iterable<Action> {
  const endangered = () => friendsOf(combat, actor).some((friend) => distanceBetween(friend, foe) <= BLAST_FEET);
  if (weapon.traits.includes('AREA') || (weapon.traits.includes('EXPLOSIVE') && endangered())) return;
  const bare: Action =
    weapon.sustain && item !== null
      ? { kind: 'SUSTAIN', weapon: item, sweep: [{ target: foe.id, points: 1 }], close: false, blindToward: null }
      : { kind: 'ATTACK', target: foe.id, weapon: item, part: null, style: 'PLAIN', furtherAttacks: 0, bid: null };
  const points = actor.fighter.actionPoints - (planIfPossible(combat, actor, bare)?.cost ?? Infinity);
  if (points < 0) return;
  const recoil = weapon.recoil * attacksMade(actor, { item });
  const { bid, promising } = bidFor(combat, actor, foe, {
    weapon,
    recoil,
    points: bare.kind === 'ATTACK' ? points : 0,
  });
  if (promising || desperate) yield bare.kind === 'ATTACK' ? { ...bare, bid } : bare;
}

/** With each weapon and spell, the most harmful first. */
function* offense(combat: CombatContext, actor: Participant, foe: Participant, desperate: boolean): Iterable<Action> {
  const { sheet, fighter } = actor;
  const withWeapon = (weapon: Weapon, item?: Item) => ({
    worth: worthOf(sheet, weapon),
    actions: () => [
      ...(item ? readying(item) : []),
      ...attacking(combat, actor, foe, { item: item?.id ?? null, weapon, desperate }),
    ],
  });
  const spells = sheet.spells.filter(({ actionPoints }) => fighter.round.casts === 0 || actionPoints < breathOf(actor));
  const means = [
    ...sheet.items.flatMap((item) => (item.gear.weapon ? withWeapon(item.gear.weapon, item) : [])),
    ...spells.map((spell) => ({
      worth: harmOf(spell),
      actions: (): Action[] => [{ kind: 'CAST', spell: spell.key, target: foe.id, actionPoints: null }],
    })),
    withWeapon(BARE_HANDS),
  ];
  for (const { actions } of means.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)) yield* actions();
}

function* closingIn(combat: CombatContext, actor: Participant, foe: Participant): Iterable<Move> {
  const { position, level } = actor.fighter;
  const feet = Math.min(feetToReach(combat, actor, foe), rangeOf(combat, actor));
  const to = pointToward(position, foe.fighter.position, feet);
  const action: Action = level > 0 ? { kind: 'FLY', to, levels: 0, hover: false } : { kind: 'MOVE', to };
  if (feet > 0) yield { action, closing: { on: foe.id, feet } };
  const levels = Math.sign(foe.fighter.level - level);
  if (levels !== 0) yield { action: { kind: 'FLY', to: null, levels, hover: false } };
}

function* wishes(combat: CombatContext, actor: Participant): Iterable<Move> {
  const { sheet, fighter } = actor;
  if (fighter.flight.fallRounds > 0) yield { action: { kind: 'PULL_OUT' } };
  if (fighter.round.actions >= actionsWithoutStress(sheet)) return;

  const cure = fighter.round.casts === 0 && sheet.spells.find(({ heals, damageType }) => heals && !damageType);
  const fallen =
    cure && friendsOf(combat, actor).find((each) => conditionOf(each.sheet, combat.figures) === 'UNCONSCIOUS');
  if (cure && fallen) yield { action: { kind: 'CAST', spell: cure.key, target: fallen.id, actionPoints: null } };

  const [foe] = foesOf(combat, actor);
  if (!foe) return;
  for (const action of offense(combat, actor, foe, false)) yield { action };
  yield* closingIn(combat, actor, foe);
  if (fighter.round.attacksWith.length === 0) for (const action of offense(combat, actor, foe, true)) yield { action };
}

/** The next action of a turn, which the rules allow. Null if the turn is best ended. */
export function nextMove(combat: CombatContext, actor: Participant): Move | null {
  for (const move of wishes(combat, actor)) {
    const plan = planIfPossible(combat, actor, move.action);
    if (plan && plan.cost + (plan.reserve ?? 0) <= actor.fighter.actionPoints) return move;
  }
  return null;
}
