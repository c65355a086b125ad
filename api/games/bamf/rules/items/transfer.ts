import { requireUnarchived } from '../../../../kernel/rules/characters';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { catalogOf } from '../catalog/catalog';
import { requireCan } from '../character/readiness';
import { hasStatus } from '../effects/workings';
import type { BamfCharacter, BamfScene } from '../types';
import { tellOwner } from './announcing';
import { requireDetachable, requireFreeHands, requireLeisure } from './handling';
import type { Item } from './item';
import { itemOf, requireEnough, stow, take } from './stacks';

export interface Parcel {
  itemId: string;
  /** Without it, the whole stack. */
  quantity?: number | null | undefined;
}

/** Both ways at once, so that nobody pays without getting the goods. */
export function transferItems(
  scene: BamfScene,
  giver: BamfCharacter,
  receiver: BamfCharacter,
  parcels: readonly Parcel[],
  inReturn: readonly Parcel[] = [],
): void {
  if (giver === receiver) refuse('BAD_USER_INPUT', 'recipientId', 'The giver and the receiver are one character.');
  const double = [giver, receiver].find(({ extra, sheet }) => extra && hasStatus(sheet, 'DOUBLE'));
  if (double)
    refuse(
      'RULE_VIOLATION',
      'items',
      `${scene.nameOf(double)} is only a double, and neither gives nor keeps anything.`,
    );
  const objections = new Objections();
  objections.attempt(() => {
    requireFreeHands(scene, giver, 'characterId');
    requireLeisure(scene, giver, 'characterId', 'handing things over');
  });
  objections.attempt(() => {
    if (inReturn.length > 0) requireFreeHands(scene, receiver, 'recipientId');
    else if (scene.sight.gameMaster) requireUnarchived(scene, receiver, 'recipientId');
    else requireCan(scene, receiver, 'BE_AFFECTED', 'recipientId');
    requireLeisure(scene, receiver, 'recipientId', 'being handed things');
  });
  const given = chosen(scene, giver, parcels, 'items', objections);
  const returned = chosen(scene, receiver, inReturn, 'inReturn', objections);
  objections.throwIfAny();

  // All leave before any arrives, or what arrives could join a stack that is about to go.
  const moves = [
    ...given.map((choice) => ({ ...choice, from: giver, to: receiver })),
    ...returned.map((choice) => ({ ...choice, from: receiver, to: giver })),
  ].map(({ item, quantity, field, from, to }) => {
    const left = item.quantity - quantity;
    tellOwner(scene, from, { type: 'ITEM_GIVEN', target: to.id, name: item.name, quantity, left });
    return { item: inNewHands(scene, take(scene, from.sheet, item, quantity), to), field, from, to };
  });
  for (const { item, field, from, to } of moves) {
    const { name, quantity } = item;
    const left = stow(scene, to, item, field).quantity;
    tellOwner(scene, to, { type: 'ITEM_RECEIVED', target: from.id, name, quantity, left });
  }
}

function chosen(
  scene: BamfScene,
  owner: BamfCharacter,
  parcels: readonly Parcel[],
  path: string,
  objections: Objections,
): { item: Item; quantity: number; field: string }[] {
  return parcels.flatMap(
    ({ itemId, quantity }, index) =>
      objections.attempt(() => {
        const field = `${path}.${index}`;
        const item = itemOf(scene, owner, itemId, `${field}.itemId`);
        if (parcels.findIndex((each) => each.itemId === itemId) < index)
          refuse('BAD_USER_INPUT', `${field}.itemId`, `${item.name} is listed twice.`);
        requireDetachable(item, `${field}.itemId`);
        requireEnough(item, quantity ?? 0, `${field}.quantity`);
        return { item, quantity: quantity ?? item.quantity, field };
      }) ?? [],
  );
}

/** A weapon leaves its owner's skill behind: a Dog Man's mace is an ordinary one to anybody else. */
function inNewHands(scene: BamfScene, item: Item, { sheet }: BamfCharacter): Item {
  if (item.type !== 'WEAPON') return { ...item, equipped: false };
  const { printed, ...weapon } = item;
  const { speed, damage } =
    (printed && catalogOf(scene.campaign.settings, 'weapons').find(({ key }) => key === item.key)) ?? item;
  const skill = sheet.skills.some(({ key }) => key === item.skill) ? item.skill : null;
  return { ...weapon, speed, damage, skill, equipped: false };
}
