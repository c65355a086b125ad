import type { DiceCharacter, DiceScene } from '../types';
import { cellOf, protectionOf, running } from './items';
import type { Item, Sheet } from './sheet';

/** One round: generators charge their cells, and cloaks drain them. Returns the cloaks that have run dry. */
function turnOver(sheet: Sheet): Item[] {
  return running(sheet).filter((item) => {
    const { generator, cloakUpkeep, weapon } = item.gear;
    const cell = cellOf(sheet, item);
    cell.energy = Math.min(cell.gear.energyCapacity, cell.energy + generator);
    // For what is neither swung nor fired, a round of running is a use.
    if (!weapon) item.lockedUp = false;
    if (cloakUpkeep === null) return false;
    cell.energy = Math.max(0, cell.energy - cloakUpkeep);
    item.active = cell.energy >= cloakUpkeep;
    return !item.active;
  });
}

export function runMachines(scene: DiceScene, { id, sheet }: DiceCharacter): void {
  for (const { gear } of turnOver(sheet))
    scene.emit({ type: 'ITEM_HANDLED', actor: id, item: gear.name, how: 'DEACTIVATE' });
}

/** Whether another round would leave every item as it is. */
export function machinesAreSteady(sheet: Sheet): boolean {
  if (!sheet.items.some(({ gear, lockedUp }) => lockedUp || gear.generator > 0 || gear.cloakUpkeep !== null))
    return true;
  const items = sheet.items.map((item) => ({ ...item }));
  turnOver({ ...sheet, items });
  return sheet.items.every(({ energy, lockedUp, active }, index) => {
    const after = items[index];
    return after?.energy === energy && after.lockedUp === lockedUp && after.active === active;
  });
}

export const runningCloaks = (sheet: Sheet): Item[] => running(sheet).filter(({ gear }) => gear.cloakUpkeep !== null);

/** Ours: a point a minute comes back to a cell that no cloak draws on, and to a shield that has not shattered. */
export function recharge(sheet: Sheet, minutes: number): void {
  const drawnOn = runningCloaks(sheet).map((cloak) => cellOf(sheet, cloak));
  for (const item of sheet.items.filter(({ state }) => state === 'WORKING')) {
    const { energyCapacity, armor } = item.gear;
    if (!drawnOn.includes(item)) item.energy = Math.min(energyCapacity, item.energy + minutes);
    armor.forEach((layer, index) => {
      const absorbed = item.absorbed[index] ?? 0;
      if (layer.kind === 'ENERGY' && protectionOf(layer, absorbed) > 0)
        item.absorbed[index] = Math.max(0, absorbed - minutes);
    });
  }
}
