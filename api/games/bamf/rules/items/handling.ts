import { requireUnarchived } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import type { BamfCharacter, BamfScene } from '../types';
import { tellOwner } from './announcing';
import type { Item } from './item';
import { type Carrier, isNatural, isUsedSingly, itemOf, requireEnough, singleOut, take } from './stacks';

/** A game master may move the things of one who sleeps, has died, or is still a draft. */
export function requireFreeHands(scene: BamfScene, character: BamfCharacter, field: string): void {
  if (scene.sight.gameMaster) requireUnarchived(scene, character, field);
  else requireCan(scene, character, 'USE_BODY', field);
}

export function requireLeisure(scene: BamfScene, character: BamfCharacter, field: string, deed: string): void {
  if (character.encounter === null || scene.sight.gameMaster) return;
  refuse(
    'RULE_VIOLATION',
    field,
    `${scene.nameOf(character)} is in a fight, where ${deed} takes time; only a game master can do it at once.`,
  );
}

export function requireDetachable(item: Item, field: string): void {
  if (isNatural(item)) refuse('RULE_VIOLATION', field, `${item.name} is a natural attack, and part of the creature.`);
}

/** Takes an item in hand or puts it on, and returns the suit or shield whose place it takes. */
export function takeUp(scene: BamfScene, character: Carrier, item: Item, field: string): Item | undefined {
  if (item.type === 'MONEY') refuse('RULE_VIOLATION', field, `${item.name} is money, and is not worn or held.`);
  if (isUsedSingly(item)) singleOut(scene, character, item, field);
  const former =
    item.type === 'ARMOR' || item.type === 'SHIELD'
      ? character.sheet.items.find(({ type, equipped }) => type === item.type && equipped)
      : undefined;
  if (former) former.equipped = false;
  item.equipped = true;
  return former;
}

/** Likewise, and tells of it. It asks nothing of time or health. */
export function ready(scene: BamfScene, character: BamfCharacter, item: Item, field: string): void {
  const former = takeUp(scene, character, item, field);
  if (former) putAway(scene, character, former);
  tellOwner(scene, character, { type: 'ITEM_EQUIPPED', name: item.name, worn: item.type === 'ARMOR' });
}

function putAway(scene: BamfScene, character: BamfCharacter, item: Item): void {
  item.equipped = false;
  tellOwner(scene, character, { type: 'ITEM_UNEQUIPPED', name: item.name, worn: item.type === 'ARMOR' });
}

export function setEquipped(scene: BamfScene, character: BamfCharacter, itemId: string, equipped: boolean): void {
  requireFreeHands(scene, character, 'characterId');
  requireLeisure(scene, character, 'characterId', 'changing what one holds or wears');
  const item = itemOf(scene, character, itemId, 'itemId');
  if (item.equipped === equipped)
    refuse('RULE_VIOLATION', 'itemId', `${item.name} is ${equipped ? 'already' : 'not'} equipped.`);
  if (equipped) ready(scene, character, item, 'itemId');
  else {
    requireDetachable(item, 'itemId');
    putAway(scene, character, item);
  }
}

export function reload(scene: BamfScene, character: BamfCharacter, itemId: string): void {
  requireFreeHands(scene, character, 'characterId');
  requireLeisure(scene, character, 'characterId', 'reloading');
  const item = itemOf(scene, character, itemId, 'itemId');
  if (item.type !== 'WEAPON' || item.magazine === null)
    refuse('RULE_VIOLATION', 'itemId', `${item.name} has no magazine.`);
  if (item.fired === 0) refuse('RULE_VIOLATION', 'itemId', `${item.name} is full.`);
  tellOwner(scene, character, {
    type: 'WEAPON_RELOADED',
    name: item.name,
    rounds: item.fired,
    magazine: item.magazine,
  });
  item.fired = 0;
}

export interface Consumption {
  itemId: string;
  quantity?: number | null;
  reason?: string | null;
}

/** Spent, eaten, lost or left behind. */
export function useUp(scene: BamfScene, character: BamfCharacter, { itemId, reason, ...wanted }: Consumption): void {
  requireFreeHands(scene, character, 'characterId');
  const item = itemOf(scene, character, itemId, 'itemId');
  if (!scene.sight.gameMaster) requireDetachable(item, 'itemId');
  if (item.equipped && item.type !== 'GEAR')
    requireLeisure(scene, character, 'itemId', 'being rid of what one holds or wears');
  const quantity = wanted.quantity ?? 1;
  requireEnough(item, quantity, 'quantity');
  const left = item.quantity - quantity;
  take(scene, character.sheet, item, quantity);
  tellOwner(scene, character, { type: 'ITEM_USED_UP', name: item.name, quantity, left, reason: reason ?? null });
}
