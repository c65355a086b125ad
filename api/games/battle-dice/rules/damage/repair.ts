import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { isWrecked, makeWhole, protectionOf, setState } from '../character/items';
import { requireAble } from '../character/readiness';
import { type Item, skillOf } from '../character/sheet';
import { rung, TIERS } from '../scales';
import { checkSkill } from '../skills/checks';
import type { DiceCharacter, DiceScene } from '../types';

/** No roll of d6-1 beats this. */
const WORKSHOP_COMPLEXITY = 5;
const ENGINEERING = 'engineering';

/** "Repair checks". */
export function checkRepair(
  scene: DiceScene,
  { id }: DiceCharacter,
  { gear }: Item,
): { passed: boolean; botched: boolean } {
  const secrets = [{ kind: 'sheet', id } as const];
  const thrown = scene.roll('MALFUNCTION', 1, 6, { by: id, secrets });
  const total = sum(thrown.faces) - 1;
  const passed = total > gear.complexity;
  const modifiers = [{ name: 'repair', amount: -1 }];
  const rolls = [explain(thrown, passed ? 'success' : 'failure', { modifiers, target: gear.complexity })];
  scene.emit({ type: 'REPAIR_CHECKED', actor: id, item: gear.name, rolls, secrets });
  return { passed, botched: total === 0 };
}

export const isForWorkshop = (item: Item): boolean =>
  item.state === 'WORKING' || isWrecked(item) || item.gear.complexity >= WORKSHOP_COMPLEXITY;

/** "Freezing": at its last stage no weapon starts, whatever stopped it. */
function requireThawed({ sheet }: DiceCharacter, { gear }: Item, field: string): void {
  if (gear.weapon && sheet.cold?.intensity === 7) refuse('RULE_VIOLATION', field, `The ${gear.name} must thaw first.`);
}

/** Refuses now, and returns the deed. */
export function planFieldRepair(scene: DiceScene, owner: DiceCharacter, item: Item, field: string): () => void {
  const { name } = item.gear;
  const object = (message: string) => refuse('RULE_VIOLATION', field, message);
  if (item.state === 'WORKING') object(`The ${name} is working.`);
  if (isForWorkshop(item)) object(`The ${name} is beyond repair in the field.`);
  requireThawed(owner, item, field);
  return () => {
    const { passed, botched } = checkRepair(scene, owner, item);
    if (passed || botched) setState(scene, owner, item, passed ? 'WORKING' : 'BROKEN');
  };
}

/** Outside a fight. An owner clears a lock-up as in the field; all else is an overhaul. */
export function repairAtLeisure(scene: DiceScene, repairer: DiceCharacter, owner: DiceCharacter, item: Item): void {
  requireAble(scene, repairer, 'SPEND_LEISURE');
  requireAble(scene, owner, 'BE_VISITED', 'ownerId');
  if (repairer === owner && !isForWorkshop(item)) planFieldRepair(scene, owner, item, 'itemId')();
  else overhaul(scene, repairer, owner, item);
}

/** "Repair checks": what is broken takes someone who knows how. */
function overhaul(scene: DiceScene, repairer: DiceCharacter, owner: DiceCharacter, item: Item): void {
  const { name, complexity, armor } = item.gear;
  const object = (message: string) => refuse('RULE_VIOLATION', 'itemId', message);
  const worn = armor.some((layer, index) => protectionOf(layer, item.absorbed[index] ?? 0) < layer.rating);
  if (item.state === 'DESTROYED') object(`The ${name} is destroyed.`);
  if (item.state === 'WORKING' && item.damageTaken === 0 && !worn) object(`The ${name} needs no repair.`);
  if (!skillOf(repairer.sheet, ENGINEERING)?.rank)
    object(`The ${name} needs an overhaul, and ${scene.nameOf(repairer)} has not learned Engineering.`);
  if (item.overhauled) object(`The ${name} has been worked on today; try again tomorrow.`);
  requireThawed(owner, item, 'itemId');
  item.overhauled = true;
  const tier = rung(TIERS, complexity);
  if (!checkSkill(scene, repairer, { skill: ENGINEERING, tier, reason: 'an overhaul', stakes: 'OWN' })) return;
  makeWhole(item);
  setState(scene, owner, item, 'WORKING');
}
