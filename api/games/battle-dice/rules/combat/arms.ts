import { refuse } from '../../../../kernel/rules/refusal';
import { counted, spoken } from '../../../../kernel/rules/text/wording';
import { BARE_HANDS, type Weapon } from '../campaign/gear';
import { cellOf, itemOf } from '../character/items';
import type { Item, Sheet } from '../character/sheet';
import { type CombatContext, distanceBetween, type Participant } from './context';
import type { Arms } from './fight';
import { reachOf } from './range';

const HANDS = 2;

/** Why an item cannot make one more shot or blow, as the rest of a sentence about it. */
export function whyUnfit(sheet: Sheet, item: Item, weapon: Weapon): string | null {
  if (item.state !== 'WORKING') return `is ${spoken(item.state)}`;
  if (!item.active) return 'is put away';
  if (weapon.magazine > 0 && item.shots === 0) return 'is empty';
  if (weapon.energyPerShot === 0) return null;
  const { energy } = cellOf(sheet, item);
  return energy < weapon.energyPerShot ? `takes ${weapon.energyPerShot} energy a shot; ${energy} left` : null;
}

/** A weapon that is fit for one more shot or blow. */
export function armsOf({ sheet }: Participant, id: string | null, field: string): Arms {
  if (id === null) return { item: null, name: 'bare hands', weapon: { ...BARE_HANDS, traits: [] } };
  const item = itemOf(sheet, id, field);
  const { name, weapon } = item.gear;
  if (!weapon) refuse('RULE_VIOLATION', field, `The ${name} is no weapon.`);
  const fault = whyUnfit(sheet, item, weapon);
  if (fault !== null) refuse('RULE_VIOLATION', field, `The ${name} ${fault}.`);
  return { item: id, name, weapon };
}

/** Uses up ammunition and energy for as many of the shots as they last, and returns that number. */
export function discharge({ sheet }: Participant, { item: id, weapon }: Arms, wanted = 1): number {
  const item = sheet.items.find((each) => each.id === id);
  if (!item) return wanted;
  const cell = cellOf(sheet, item);
  const { magazine, energyPerShot } = weapon;
  const shots = Math.min(
    wanted,
    magazine > 0 ? item.shots : wanted,
    energyPerShot > 0 ? Math.floor(cell.energy / energyPerShot) : wanted,
  );
  if (magazine > 0) item.shots -= shots;
  cell.energy -= shots * energyPerShot;
  // A sustained weapon has been used with success only once it has come through its jam roll.
  if (!weapon.sustain) item.lockedUp = false;
  return shots;
}

export function requireWithinReach(
  combat: CombatContext,
  actor: Participant,
  target: Participant,
  weapon: Weapon,
  field: string,
): void {
  if (target.id === actor.id) refuse('RULE_VIOLATION', field, 'Nobody attacks themselves.');
  combat.requireAble(target, 'BE_TARGETED', field);
  const [feet, reach] = [distanceBetween(actor, target), reachOf(combat, weapon)];
  if (feet > reach)
    refuse('RULE_VIOLATION', field, `${combat.nameOf(target)} is ${feet} ft away; the attack reaches ${reach}.`);
}

/** "Recoil": what the next attack with a weapon costs, when it has made `earlier` ones this round. */
export const costOfAttack = ({ recoil }: Weapon, earlier: number): number => 1 + recoil * earlier;

export const attacksMade = ({ fighter }: Participant, { item }: Pick<Arms, 'item'>): number =>
  fighter.round.attacksWith.filter((each) => each === item).length;

/** Two hands hold two weapons, so each further one in a round must be drawn, or a sack of knives would beat recoil. */
export function costOfDrawing({ fighter }: Participant, { item }: Pick<Arms, 'item'>): number {
  if (item === null || fighter.round.attacksWith.length < HANDS) return 0;
  const used = new Set(fighter.round.attacksWith.filter((each) => each !== null));
  return !used.has(item) && used.size >= HANDS ? 1 : 0;
}

export const pointsText = (points: number): string => counted(points, 'action point');
