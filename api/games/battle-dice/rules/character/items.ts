import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Armor, Gear, Weapon } from '../campaign/gear';
import type { Figures } from '../campaign/settings';
import type { Size } from '../scales';
import type { DiceCharacter, DiceScene } from '../types';
import { type Handling, type Item, type ItemState, scoreOf, type Sheet } from './sheet';

/** What is thrown is gone, and is not reloaded. */
export const isThrown = ({ skill }: Weapon): boolean => skill === 'throwing';

/** A cloak or a jammer starts switched off, and so does a second Gunner. */
export function giveItem(scene: DiceScene, sheet: Sheet, gear: Gear): void {
  sheet.items.push({
    id: scene.newId(),
    gear: structuredClone(gear),
    state: 'WORKING',
    active: gear.gunner ? !gunnerOf(sheet) : gear.cloakUpkeep === null && gear.jamming.length === 0,
    lockedUp: false,
    overhauled: false,
    shots: gear.weapon?.magazine ?? 0,
    energy: gear.energyCapacity,
    fuel: gear.fuelCapacity,
    damageTaken: 0,
    absorbed: gear.armor.map(() => 0),
    ruinedSensors: [],
  });
}

export const itemOf = ({ items }: Sheet, wanted: string, field: string): Item =>
  items.find(({ id }) => id === wanted) ?? refuse('NOT_FOUND', field, 'There is no such item.');

export const isWrecked = ({ state }: Item): boolean => state === 'BROKEN' || state === 'DESTROYED';

/** The items that do what they are for. */
export const running = ({ items }: Sheet): Item[] => items.filter(({ active, state }) => active && state === 'WORKING');

/** Like bonuses do not stack: the best that any running item gives. */
export const bestOf = (sheet: Sheet, bonus: (gear: Gear) => number): number =>
  running(sheet).reduce((best, { gear }) => Math.max(best, bonus(gear)), 0);

/** The items that share what befalls their owner. A Gunner that nobody is in stands where it was left. */
export const borne = ({ items }: Sheet): Item[] => items.filter(({ gear, active }) => active || !gear.gunner);

export const gunnerOf = ({ items }: Sheet): Item | undefined =>
  items.find(({ gear, active, state }) => gear.gunner && active && state !== 'DESTROYED');

export const sizeOf = (sheet: Sheet): Size => gunnerOf(sheet)?.gear.gunner?.size ?? sheet.size;

export const strengthOf = (sheet: Sheet): number =>
  running(sheet).find(({ gear }) => gear.gunner)?.gear.gunner?.strength ?? scoreOf(sheet, 'strength');

/** A Gunner loses Body to damage as a person does. */
export function massOf(sheet: Sheet): number {
  const worn = gunnerOf(sheet);
  const body = worn?.gear.gunner?.body;
  return Math.max(0, body ? body - Math.floor(worn.damageTaken / body) : scoreOf(sheet, 'body') - sheet.bodyLost);
}

/** An item without a cell of its own draws on the Gunner's. */
export const cellOf = (sheet: Sheet, item: Item): Item =>
  item.gear.energyCapacity > 0 ? item : (gunnerOf(sheet) ?? item);

/** A Gunner carries itself while it works. */
export const loadOf = (sheet: Sheet): number =>
  sum(
    borne(sheet).map(({ gear, state }) =>
      state === 'DESTROYED' || (gear.gunner && state === 'WORKING') ? 0 : gear.pounds,
    ),
  );

function laden(speed: number, strength: number, sheet: Sheet, { poundsPerStrength }: Figures): number {
  const burden = loadOf(sheet) / (strength * poundsPerStrength);
  return burden <= 1 ? speed : burden <= 2 ? Math.floor(speed / 2) : 0;
}

/** Feet for each movement point on the ground. */
export function paceOf(sheet: Sheet, figures: Figures): number {
  const speed = scoreOf(sheet, 'speed') + bestOf(sheet, ({ reflexes }) => reflexes);
  return laden(speed, strengthOf(sheet), sheet, figures);
}

/** Likewise in the air, by the best engine; 0 without one that can lift the load. */
export const propulsionOf = (sheet: Sheet, figures: Figures): number =>
  Math.max(
    0,
    ...running(sheet).map(({ gear: { engine, fuelCapacity }, fuel }) =>
      engine && (fuel > 0 || fuelCapacity === 0) ? laden(engine.propulsion, engine.strength, sheet, figures) : 0,
    ),
  );

export const hasWings = (sheet: Sheet): boolean => running(sheet).some(({ gear }) => gear.wings);

export function protectionOf({ kind, rating }: Armor, absorbed: number): number {
  const lost = { ENERGY: absorbed, CERAMIC: Math.floor(absorbed / rating), FABRIC: 0 }[kind];
  return Math.max(0, rating - lost);
}

export function setState(scene: DiceScene, { id }: DiceCharacter, item: Item, state: ItemState): void {
  item.state = state;
  scene.emit({ type: 'ITEM_CHANGED', actor: id, item: item.gear.name, state, secrets: [{ kind: 'sheet', id }] });
}

/** "Repair checks": twice in a row, and it is broken. */
export function lockUp(
  scene: DiceScene,
  owner: DiceCharacter,
  item: Item,
  state: 'JAMMED' | 'DISABLED' | 'FROZEN',
): void {
  if (item.state !== 'WORKING') return;
  setState(scene, owner, item, item.lockedUp ? 'BROKEN' : state);
  item.lockedUp = true;
}

export function damageItem(scene: DiceScene, owner: DiceCharacter, item: Item, amount: number): void {
  if (item.state === 'DESTROYED') return;
  item.damageTaken = Math.min(item.gear.durability, item.damageTaken + amount);
  if (item.damageTaken === item.gear.durability) setState(scene, owner, item, 'DESTROYED');
}

/** Mends its frame and its armor. */
export function makeWhole(item: Item): void {
  item.lockedUp = false;
  item.damageTaken = 0;
  item.absorbed = item.gear.armor.map(() => 0);
}

/** Refuses now, and returns the deed. Spare ammunition is not counted. */
export function planHandling(scene: DiceScene, owner: DiceCharacter, item: Item, how: Handling, field: string) {
  const { name, weapon, gunner, cloakUpkeep } = item.gear;
  const object = (message: string) => refuse('RULE_VIOLATION', field, message);
  if (item.state === 'DESTROYED') object(`The ${name} is destroyed.`);
  if (how === 'RELOAD') {
    if (item.shots >= (weapon?.magazine ?? 0)) object(`The ${name} has no room for ammunition.`);
    if (weapon && isThrown(weapon)) object(`The ${name} has been thrown, and is not reloaded.`);
  } else if (item.active === (how === 'ACTIVATE')) object(`The ${name} is ${item.active ? 'already' : 'not'} in use.`);
  if (how === 'ACTIVATE' && gunner && gunnerOf(owner.sheet)) object('Nobody pilots two Gunners at once.');
  const { energy } = cellOf(owner.sheet, item);
  if (how === 'ACTIVATE' && energy < (cloakUpkeep ?? 0))
    object(`The ${name} burns ${cloakUpkeep ?? 0} energy a round; ${energy} left.`);
  return () => {
    if (how === 'RELOAD') item.shots = weapon?.magazine ?? 0;
    else item.active = how === 'ACTIVATE';
    scene.emit({ type: 'ITEM_HANDLED', actor: owner.id, item: name, how });
  };
}
