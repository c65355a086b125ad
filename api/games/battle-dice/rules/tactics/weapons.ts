import { isMelee, type Weapon } from '../campaign/gear';
import { isThrown } from '../character/items';
import type { Item } from '../character/sheet';
import { plainAttack } from '../combat/actions/attacks';
import { attacksMade, costOfAttack, costOfDrawing, whyUnfit } from '../combat/arms';
import { type CombatContext, distanceBetween, feetBetween, type Participant } from '../combat/context';
import type { Action } from '../combat/fight';
import { bandOf, reachOf, spreadOf } from '../combat/range';
import { goingTo, strideOf, wayToReach } from '../combat/routes';
import { isForWorkshop } from '../damage/repair';
import { bidFor, FELLING, friendsOf, harmOf, type Prospect, worthOf } from './estimates';

/** A combatant who looks for an attack. */
export interface Outlook {
  combat: CombatContext;
  actor: Participant;
  /** The one to go for. */
  foe: Participant;
  /** All who may be chosen instead, by what hits more than one. */
  foes: readonly Participant[];
  /** The action points that may be spent, and the actions that bring no stress. */
  points: number;
  actions: number;
}

interface Held {
  item: string | null;
  weapon: Weapon;
}

const costOf = (actor: Participant, held: Held): number =>
  costOfDrawing(actor, held) + costOfAttack(held.weapon, attacksMade(actor, held));

/** After any run-up it is a charge, unless that would spoil the aim by more than it adds. */
function blow({ combat, actor, foe, points: inHand, actions }: Outlook, held: Held): Prospect | null {
  const { item, weapon } = held;
  const { position, turn } = actor.fighter;
  const reach = reachOf(combat, weapon);
  const to = actions > 1 ? wayToReach(combat, actor, foe, reach) : null;
  if (!to && distanceBetween(actor, foe) > reach) return null;
  const steps = to ? Math.ceil(feetBetween(position, to) / strideOf(combat, actor)) : 0;
  const points = inHand - steps - costOf(actor, held);
  if (points < 0) return null;

  function made(style: 'PLAIN' | 'CHARGE', penalty: number, momentum: number): Prospect {
    const { bid, chance } = bidFor(combat, actor, foe, { weapon, points, penalty });
    const attack = plainAttack(foe, item, weapon, bid, style);
    const harm = Math.min(FELLING, worthOf(actor.sheet, weapon) + bid.power + momentum);
    // Two actions could have been two shots.
    return to
      ? { move: { action: goingTo(actor, to), sequel: attack }, chance, harm: harm / 2 }
      : { move: { action: attack }, chance, harm };
  }
  const plain = made('PLAIN', 0, 0);
  const run = Math.min(feetBetween(to ? position : turn.origin, to ?? position), combat.figures.momentumCap);
  if (run === 0) return plain;
  const charge = made('CHARGE', weapon.damageType === 'PIERCING' ? 0 : turn.movementPoints + steps, run);
  return charge.chance * charge.harm > plain.chance * plain.harm ? charge : plain;
}

function shot({ combat, actor, points: inHand }: Outlook, held: Held, foe: Participant, harm: number): Prospect | null {
  const { item, weapon } = held;
  const band = bandOf(combat, weapon, distanceBetween(actor, foe));
  const points = inHand - (weapon.sustain?.activation ?? costOf(actor, held));
  if (band < 0 || points < 0 || (weapon.sustain && actor.fighter.sustaining?.shots != null)) return null;
  const penalty = weapon.recoil * attacksMade(actor, held);
  const { bid, chance } = bidFor(combat, actor, foe, { weapon, penalty, points: weapon.sustain ? 0 : points });
  const action = plainAttack(foe, item, weapon, bid);
  return { move: { action }, chance, harm: harm * spreadOf(weapon, band) };
}

/** "Explosives": at the thickest knot of foes that has no friend in its outermost ring. Bare flesh takes double. */
function explosion(outlook: Outlook, held: Held): Prospect | null {
  const { combat, actor, foes } = outlook;
  const harm = harmOf(held.weapon);
  const radius = Math.ceil(harm / 5);
  const friends = friendsOf(combat, actor);
  let best: Prospect | null = null;
  for (const foe of foes) {
    if (friends.some((friend) => distanceBetween(friend, foe) <= 4 * radius)) continue;
    const caught = foes.filter((other) => distanceBetween(other, foe) <= radius).length;
    const thrown = shot(outlook, held, foe, caught * Math.min(FELLING, 2 * harm));
    if (thrown && (!best || thrown.chance * thrown.harm > best.chance * best.harm)) best = thrown;
  }
  return best;
}

/** "Area": only while no friend is in it. */
function blanket({ combat, actor, foes, points }: Outlook, { weapon }: Held, item: string): Prospect | null {
  const shareOf = (other: Participant) => {
    const band = bandOf(combat, weapon, distanceBetween(actor, other));
    return band === 0 || (band > 0 && weapon.traits.includes('SPREAD')) ? spreadOf(weapon, band) : 0;
  };
  const harm = foes.reduce((total, foe) => total + shareOf(foe) * harmOf(weapon), 0);
  if (harm === 0 || costOf(actor, { item, weapon }) > points) return null;
  if (friendsOf(combat, actor).some((friend) => friend !== actor && shareOf(friend) > 0)) return null;
  return { move: { action: { kind: 'AREA', weapon: item } }, chance: 1, harm };
}

/** What would make an item fit for use, if anything can in a fight. */
function remedyFor({ fighter }: Participant, item: Item, weapon: Weapon): Action | null {
  const { id, state, active, shots } = item;
  if (state !== 'WORKING') return isForWorkshop(item) || fighter.turn.repairTried ? null : { kind: 'REPAIR', item: id };
  if (!active) return { kind: 'HANDLE', item: id, how: 'ACTIVATE' };
  return shots === 0 && weapon.magazine > 0 && !isThrown(weapon) ? { kind: 'HANDLE', item: id, how: 'RELOAD' } : null;
}

/** The best that can be done with a weapon now, if only to make it ready. Without an item, with bare hands. */
export function prospectWith(outlook: Outlook, weapon: Weapon, item?: Item): Prospect | null {
  const { actor, foe } = outlook;
  if (item && whyUnfit(actor.sheet, item, weapon) !== null) {
    const action = remedyFor(actor, item, weapon);
    const harm = worthOf(actor.sheet, weapon) / 2;
    return action && { move: { action }, chance: action.kind === 'REPAIR' ? 0.5 : 1, harm };
  }
  const held = { item: item?.id ?? null, weapon };
  if (item && weapon.traits.includes('AREA')) return blanket(outlook, held, item.id);
  if (isMelee(weapon)) return weapon.traits.includes('EXPLOSIVE') ? null : blow(outlook, held);
  return weapon.traits.includes('EXPLOSIVE') ? explosion(outlook, held) : shot(outlook, held, foe, harmOf(weapon));
}
