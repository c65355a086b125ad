import { requireUnarchived } from '../../core/characters';
import { lookUp, matching, suggestion } from '../../core/names';
import { Objections, refuse } from '../../core/refusal';
import { listed } from '../../core/wording';
import { catalogOf, NOUNS } from '../catalog/catalog';
import type { Settings } from '../settings';
import type { BamfCharacter, BamfScene } from '../types';
import { type ItemDetails, setDetails } from './edit';
import { tellOwner } from './events';
import { ready, takeUp } from './handling';
import { type Item, newArmor, newGoods, newShield, newWeapon } from './item';
import { type Carrier, stow } from './stacks';

export interface Belonging {
  item: string;
  type?: Item['type'] | null;
  quantity?: number | null;
  equipped?: boolean | null;
}

export type Grant = Belonging & ItemDetails;

const CATALOGS = [
  { type: 'WEAPON', kind: 'weapons' },
  { type: 'ARMOR', kind: 'armor' },
  { type: 'SHIELD', kind: 'shields' },
] as const;

export function grantItems(scene: BamfScene, character: BamfCharacter, grants: readonly Grant[]): void {
  requireUnarchived(scene, character, 'characterId');
  const objections = new Objections();
  const items = grants.map((grant, index) => {
    const path = `items.${index}`;
    const item = objections.attempt(() => newItem(scene, character, grant, `${path}.item`));
    if (item) setDetails(scene, character.sheet, item, grant, (name) => `${path}.${name}`, objections);
    return item;
  });
  items.forEach((item, index) => {
    if (!item) return;
    objections.attempt(() => {
      const { name, quantity } = item;
      const stack = stow(scene, character, item, `items.${index}.quantity`);
      tellOwner(scene, character, { type: 'ITEM_GRANTED', name, quantity, left: stack.quantity });
      if (grants[index]?.equipped && !stack.equipped) ready(scene, character, stack, `items.${index}.equipped`);
    });
  });
  objections.throwIfAny();
}

/** "Creating Your Character": what someone sets out with is written down, and not told item by item. */
export function pack(scene: BamfScene, carrier: Carrier, belonging: Belonging, path: string): void {
  const stack = stow(scene, carrier, newItem(scene, carrier, belonging, `${path}.item`), `${path}.quantity`);
  if (belonging.equipped && !stack.equipped) takeUp(scene, carrier, stack, `${path}.equipped`);
}

function newItem(scene: BamfScene, { sheet }: Carrier, grant: Belonging, field: string): Item {
  const { settings } = scene.campaign;
  const type = grant.type ?? typeOf(settings, sheet.items, grant.item, field);
  const id = scene.newId();
  const made = {
    WEAPON: () => newWeapon(id, lookUp(catalogOf(settings, 'weapons'), grant.item, 'weapon', field)),
    ARMOR: () => newArmor(id, lookUp(catalogOf(settings, 'armor'), grant.item, 'armor', field)),
    SHIELD: () => newShield(id, lookUp(catalogOf(settings, 'shields'), grant.item, 'shield', field)),
    MONEY: () => newGoods(id, 'MONEY', grant.item, 1),
    GEAR: () => newGoods(id, 'GEAR', grant.item, 1),
  }[type]();
  return { ...structuredClone(made), quantity: grant.quantity ?? 1, equipped: false };
}

/** By the catalog that has the name, or else by the money or gear of that name that is carried already. */
function typeOf(settings: Settings, carried: readonly Item[], wanted: string, field: string): Item['type'] {
  const holders = CATALOGS.filter(({ kind }) => matching(catalogOf(settings, kind), wanted).length > 0);
  if (holders.length > 1) {
    const nouns = holders.map(({ kind }) => `the ${NOUNS[kind]}`);
    refuse('BAD_USER_INPUT', field, `Which "${wanted}" is meant: ${listed(nouns, 'or')}? Give its type.`);
  }
  const goods = carried
    .filter(({ type }) => type === 'MONEY' || type === 'GEAR')
    .map(({ type, name }) => ({ type, name, key: name }));
  const [found] = [...holders, ...matching(goods, wanted)];
  if (found) return found.type;
  const nearest = suggestion([...CATALOGS.flatMap(({ kind }) => [...catalogOf(settings, kind)]), ...goods], wanted);
  refuse(
    'BAD_USER_INPUT',
    field,
    `No catalog has "${wanted}".${nearest} For anything else, give the type GEAR or MONEY.`,
  );
}
