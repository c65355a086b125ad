import type { Modifier } from '../../../../kernel/rules/dice/explained-roll';
import { figuresOf } from '../campaign/catalog';
import type { Armor, ArmorKind, DamageType } from '../campaign/gear';
import { borne, damageItem, gunnerOf, protectionOf } from '../character/items';
import type { Item, Sheet } from '../character/sheet';
import type { Fighter, Medium } from '../combat/fight';
import type { DiceCharacter, DiceScene } from '../types';
import { injure, watchingCondition } from './injury';

export interface Hit {
  amount: number;
  type: DamageType;
  part: string;
  intensity?: number;
  armorPiercing?: boolean;
  /** The character who dealt it. */
  source?: string | undefined;
}

export interface Blast {
  at: DiceCharacter;
  item: string;
  amount: number;
  /** The character who threw it. */
  source?: string;
}

export interface Victim {
  scene: DiceScene;
  character: DiceCharacter;
  sheet: Sheet;
  fighter: Fighter | undefined;
  medium: Medium;
  /** Explosions that have been set off, and have yet to be felt. */
  blasts: Blast[];
}

/** An event of a victim's. Those who know only the attacker must not learn from it that somebody else was there. */
export function partiesOf({ character: { id } }: Victim, { source }: Pick<Hit, 'source'>) {
  const secrets = [{ kind: 'record', id } as const];
  return source === undefined ? { target: id, secrets } : { actor: source, target: id, secrets };
}

const OUTSIDE_IN: ArmorKind[] = ['ENERGY', 'CERAMIC', 'FABRIC'];

interface Layer {
  item: Item;
  armor: Armor;
  index: number;
}

/** Like armor does not stack: of each kind, only the item with the highest rating counts, however worn it is. */
function layersOver(items: readonly Item[], { part, type }: Hit): Layer[] {
  const layers: Layer[] = [];
  for (const item of items)
    item.gear.armor.forEach((armor, index) => {
      const up = item.active && (armor.kind === 'ENERGY' ? item.state === 'WORKING' : item.state !== 'DESTROYED');
      const over = type === 'BLAST' || armor.covers.length === 0 || armor.covers.includes(part);
      if (up && over) layers.push({ item, armor, index });
    });
  if (layers.length < 2) return layers;
  return OUTSIDE_IN.flatMap((kind) => {
    const alike = layers.filter(({ armor }) => armor.kind === kind);
    const [best] = alike.toSorted((a, b) => b.armor.rating - a.armor.rating);
    return alike.filter(({ item }) => item === best?.item);
  });
}

/** A shield stands before everything. What a pilot wears is inside the Gunner. */
function armorOver(sheet: Sheet, hit: Hit): Record<'shields' | 'hull' | 'worn', Layer[]> {
  const gunner = gunnerOf(sheet);
  const physical = (items: Item[]) => layersOver(items, hit).filter(({ armor }) => armor.kind !== 'ENERGY');
  return {
    shields: layersOver(sheet.items, hit).filter(({ armor }) => armor.kind === 'ENERGY'),
    hull: physical(gunner ? [gunner] : []),
    worn: physical(sheet.items.filter((item) => item !== gunner)),
  };
}

/** "Freezing": cold armor is brittle. */
const brittleness = ({ cold }: Sheet): number => (!cold || cold.intensity < 3 ? 1 : cold.intensity < 6 ? 2 : 3);

/** "Armor" and "Armor types". Returns what gets through. */
function penetrate({ scene, sheet }: Victim, hit: Hit, layers: Layer[], dealt: number, stopped: Modifier[]): number {
  let left = dealt;
  let leak: number | undefined;
  for (const { item, armor, index } of layers) {
    const protection = protectionOf(armor, item.absorbed[index] ?? 0);
    if (left === 0 || protection === 0) continue;
    const physical = armor.kind !== 'ENERGY';
    const blasted = physical && hit.type === 'BLAST';
    const pierced = physical && hit.armorPiercing;
    if (blasted) leak ??= Math.floor((left * figuresOf(scene).blastLeakPercent) / 100);
    const amount = pierced ? 1 : Math.min(left - (leak ?? 0), protection);
    const wear = physical ? (blasted ? left : amount) * brittleness(sheet) : amount;
    if (armor.kind !== 'FABRIC') item.absorbed[index] = (item.absorbed[index] ?? 0) + wear;
    stopped.push({ name: item.gear.name, amount });
    left -= amount;
    if (pierced) break;
  }
  return left;
}

/** Real damage: through a shield, a Gunner's armor and frame, and what is worn, to the body. */
export function wound(victim: Victim, hit: Hit, dealt: number): void {
  if (dealt === 0) return;
  const { scene, character, sheet } = victim;
  const gunner = gunnerOf(sheet);
  const stopped: Modifier[] = [];
  const { shields, hull, worn } = armorOver(sheet, hit);
  const pastHull = penetrate(victim, hit, [...shields, ...hull], dealt, stopped);
  const framed = gunner ? Math.min(pastHull, gunner.gear.durability - gunner.damageTaken) : 0;
  if (gunner && framed > 0) stopped.push({ name: `frame of the ${gunner.gear.name}`, amount: framed });
  const outside = stopped.length;
  const through = penetrate(victim, hit, worn, pastHull - framed, stopped);
  const primed = borne(sheet).filter((item) => isSetOff(item, hit, gunner ? pastHull : through));
  // What a shield lets by has shattered it, and so meets bare flesh.
  const doubled = hit.type === 'BLAST' && through > 0 && sheet.living && !gunner && stopped.length === outside;
  const lost = through * (doubled ? 2 : 1);
  watchingCondition(scene, character, () => {
    const bodyLost = injure(sheet, lost);
    if (!scene.untold)
      scene.emit({ type: 'DAMAGE_TAKEN', ...partiesOf(victim, hit), dealt, stopped, doubled, lost, bodyLost });
  });
  if (gunner) damageItem(scene, character, gunner, framed);
  for (const item of primed) {
    victim.blasts.push({ at: character, item: item.gear.name, amount: yieldOf(item) });
    item.state = 'DESTROYED';
    item.fuel = item.energy = 0;
  }
}

/** "Explosives". */
const yieldOf = ({ fuel, energy, gear }: Item): number => 2 * fuel + 3 * energy + 10 * gear.generator;

function isSetOff(item: Item, { type, part }: Hit, through: number): boolean {
  const { detonatesAt, location } = item.gear;
  const struck = type === 'BLAST' || location === part;
  return item.state !== 'DESTROYED' && detonatesAt !== null && struck && through >= detonatesAt && yieldOf(item) > 0;
}
