import { GAME_MASTERS } from '../../access/permission';
import { editItem, type ItemEdit } from '../../rules/bamf/items/edit';
import { type Grant, grantItems } from '../../rules/bamf/items/grant';
import { type Consumption, reload, setEquipped, useUp } from '../../rules/bamf/items/handling';
import { repairItem } from '../../rules/bamf/items/repair';
import { type Parcel, transferItems } from '../../rules/bamf/items/transfer';
import type { Difficulty } from '../../rules/bamf/skills/check';
import { bamf } from '../../rules/bamf/system';
import { refuse } from '../../rules/core/refusal';
import { asItsPlayer, type OfCharacter } from '../characters';
import { type Aim, atCharacter } from '../pipeline/aim';
import { command } from '../pipeline/command';
import type { Table } from '../pipeline/table';

interface OfItem extends OfCharacter {
  itemId: string;
}

const localItem = (table: Table, { itemId }: OfItem): string => table.localId('item', itemId, 'itemId');

/** At the character, and at a second one if there is one. */
function atBoth(input: OfCharacter, id: string | null | undefined, field: string): Aim {
  const aim = atCharacter(input);
  return id == null ? aim : { ...aim, targets: [...aim.targets, { kind: 'character', id, field }] };
}

export const grantBamfItems = command<OfCharacter & { items: Grant[] }>()({
  name: 'grantBamfItems',
  system: bamf,
  allow: GAME_MASTERS,
  aim: atCharacter,
  run(table, input) {
    grantItems(table.scene, table.character(input), input.items);
  },
});

export const updateBamfItem = command<OfCharacter & ItemEdit>()({
  name: 'updateBamfItem',
  system: bamf,
  ...asItsPlayer,
  run(table, input) {
    editItem(table.scene, table.character(input), { ...input, itemId: localItem(table, input) });
  },
});

const equipping = (name: string, equipped: boolean) =>
  command<OfItem>()({
    name,
    system: bamf,
    ...asItsPlayer,
    run(table, input) {
      setEquipped(table.scene, table.character(input), localItem(table, input), equipped);
    },
  });

export const equipBamfItem = equipping('equipBamfItem', true);
export const unequipBamfItem = equipping('unequipBamfItem', false);

export const reloadBamfWeapon = command<OfItem>()({
  name: 'reloadBamfWeapon',
  system: bamf,
  ...asItsPlayer,
  run(table, input) {
    reload(table.scene, table.character(input), localItem(table, input));
  },
});

export const useUpBamfItem = command<OfCharacter & Consumption>()({
  name: 'useUpBamfItem',
  system: bamf,
  ...asItsPlayer,
  run(table, input) {
    useUp(table.scene, table.character(input), { ...input, itemId: localItem(table, input) });
  },
});

interface RepairInput extends OfItem {
  points?: number | null;
  skill?: string | null;
  menderId?: string | null;
  difficulty?: Difficulty | null;
}

export const repairBamfItem = command<RepairInput>()({
  name: 'repairBamfItem',
  system: bamf,
  allow: GAME_MASTERS,
  aim: (input) => atBoth(input, input.menderId, 'menderId'),
  run(table, input) {
    const { points = null, skill, menderId, difficulty } = input;
    if (skill == null && (menderId ?? difficulty) != null)
      refuse('BAD_USER_INPUT', 'skill', 'Name the skill that the mender checks.');
    const owner = table.character(input);
    const mender = menderId == null ? owner : table.find('character', menderId, 'menderId');
    const check = skill == null ? null : { mender, skill, difficulty: difficulty ?? 'AVERAGE' };
    repairItem(table.scene, owner, { itemId: localItem(table, input), points, check });
  },
});

interface TransferInput extends OfCharacter {
  recipientId: string;
  items: Parcel[];
  inReturn?: Parcel[] | null;
}

export const transferBamfItems = command<TransferInput>()({
  name: 'transferBamfItems',
  system: bamf,
  allow: asItsPlayer.allow,
  aim: (input) => atBoth(input, input.recipientId, 'recipientId'),
  authorize(table, input) {
    asItsPlayer.authorize(table, input);
    if (input.inReturn?.length)
      table.requireControl(table.find('character', input.recipientId, 'recipientId'), 'inReturn');
  },
  run(table, input) {
    const parcels = (field: 'items' | 'inReturn') =>
      (input[field] ?? []).map(({ itemId, quantity }, index) => ({
        itemId: table.localId('item', itemId, `${field}.${index}.itemId`),
        quantity,
      }));
    const receiver = table.find('character', input.recipientId, 'recipientId');
    transferItems(table.scene, table.character(input), receiver, parcels('items'), parcels('inReturn'));
  },
});
