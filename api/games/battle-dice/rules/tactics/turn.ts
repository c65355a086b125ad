import { BARE_HANDS, isMelee } from '../campaign/gear';
import { isThrown, running } from '../character/items';
import { planIfPossible } from '../combat/acting';
import { canPullOut } from '../combat/actions/movement';
import { whyUnfit } from '../combat/arms';
import { type CombatContext, distanceBetween, nearestTo, type Participant } from '../combat/context';
import { actionsWithoutStress } from '../combat/round-end';
import { feetToReach, goingTo, pointToward, rangeOf } from '../combat/routes';
import { EVASION, harmOf, type Move, type Prospect } from './estimates';
import { healing, prospectOfSpell } from './spells';
import { type Outlook, prospectWith } from './weapons';

/** What a standing order narrows an attack to. */
export interface Focus {
  target: string | null;
  weapon: string | null;
}

const ANYONE: Focus = { target: null, weapon: null };

/** An attack with less chance is made only by one who can get no nearer. */
const FAIR_CHANCE = 0.2;

/** Whether the rules allow a move, and the points in hand pay for it. */
export function isAllowed(combat: CombatContext, actor: Participant, { action, sequel }: Move): boolean {
  const plan = planIfPossible(combat, actor, action);
  const last = plan && sequel ? planIfPossible(combat, plan.arrival?.() ?? actor, sequel) : plan;
  if (!plan || !last) return false;
  return (sequel ? plan.cost : 0) + last.cost + (last.reserve ?? 0) <= actor.fighter.actionPoints;
}

/** With each weapon and spell, the most harmful first. Bare hands are for one who has nothing that is likely to work. */
function prospectsOf(outlook: Outlook, only: string | null): Prospect[] {
  const { items, spells } = outlook.actor.sheet;
  const prospects: Prospect[] = [];
  const add = (prospect: Prospect | null) =>
    prospect && prospect.chance * prospect.harm > 0 && prospects.push(prospect);
  for (const item of items)
    if (item.gear.weapon && (only === null || only === item.id)) add(prospectWith(outlook, item.gear.weapon, item));
  if (only === null) {
    for (const spell of spells) add(prospectOfSpell(outlook, spell));
    if (!prospects.some(({ chance, harm }) => chance >= FAIR_CHANCE && harm >= 2))
      add(prospectWith(outlook, BARE_HANDS));
  }
  return prospects.sort((a, b) => b.chance * b.harm - a.chance * a.harm);
}

/** As near as is of use: to the short range of a gun, or into melee for one whose gun or spell has come to nothing. */
function closingIn({ combat, actor, foe }: Outlook, only: string | null): Move | null {
  const { sheet, fighter } = actor;
  const { position, level, round, turn } = fighter;
  let range = only === null && round.casts > 0 ? Infinity : 0;
  for (const item of sheet.items) {
    const { weapon } = item.gear;
    if (!weapon || isMelee(weapon) || harmOf(weapon) === 0 || (only !== null && only !== item.id)) continue;
    if (whyUnfit(sheet, item, weapon) === null) range = Math.max(range, weapon.shortRange);
  }
  const inRange = range > 0 && distanceBetween(actor, foe) <= range;
  if (inRange && round.attacksWith.length + round.casts + turn.movementPoints > 0) return null;
  const gap = feetToReach(combat, actor, foe, inRange || range === 0 ? undefined : range);
  const feet = gap > 0 ? Math.min(gap, rangeOf(combat, actor)) : 0;
  if (feet > 0)
    return { action: goingTo(actor, pointToward(position, foe.fighter.position, feet)), closing: { on: foe.id, feet } };
  const levels = Math.sign(foe.fighter.level - level);
  return levels !== 0 && canPullOut(combat, actor) ? { action: { kind: 'FLY', to: null, levels, hover: false } } : null;
}

/** A spare action goes to a magazine that is half empty. */
function toppingUp({ sheet }: Participant): Move | null {
  const gun = running(sheet).find(
    ({ gear: { weapon }, shots }) => weapon && weapon.magazine > 0 && 2 * shots <= weapon.magazine && !isThrown(weapon),
  );
  return gun ? { action: { kind: 'HANDLE', item: gun.id, how: 'RELOAD' } } : null;
}

/** The next action of a turn, which the rules allow. Null if the turn is best ended. */
export function nextMove(combat: CombatContext, actor: Participant, { target, weapon } = ANYONE): Move | null {
  const { sheet, fighter } = actor;
  const { actionPoints, round, flight } = fighter;
  const ifAllowed = (move: Move | null) => (move && isAllowed(combat, actor, move) ? move : null);
  const rescue = flight.fallRounds > 0 && ifAllowed({ action: { kind: 'PULL_OUT' } });
  if (rescue) return rescue;
  const actions = actionsWithoutStress(sheet) - round.actions;
  const hasStruck = round.attacksWith.length + round.casts > 0;
  // Once a blow is in, the last points are worth more as an answer.
  const points = actionPoints - (hasStruck ? EVASION : 0);
  if (actions <= 0 || points <= 0) return null;
  const cure = target === null && weapon === null && ifAllowed(healing(combat, actor));
  if (cure) return cure;

  const foes = combat.foesOf(actor).filter(({ id }) => target === null || id === target);
  const foe = nearestTo(actor, foes);
  if (!foe) return ifAllowed(toppingUp(actor));
  const outlook = { combat, actor, foe, foes, points, actions };
  const prospects = prospectsOf(outlook, weapon);
  const best = (least: number) =>
    prospects.find(({ move, chance }) => chance >= least && isAllowed(combat, actor, move))?.move;
  return (
    best(FAIR_CHANCE) ??
    ifAllowed(closingIn(outlook, weapon)) ??
    (hasStruck ? undefined : best(0)) ??
    ifAllowed(toppingUp(actor))
  );
}
