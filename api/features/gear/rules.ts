import { requireInPlay } from '../../kernel/rules/characters';
import { gearStoreOf } from '../../kernel/rules/gear';
import type { CharacterRecord, OrdinaryGear } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import type { RuleSystem } from '../../kernel/rules/system';
import { atMostOne, called } from '../../kernel/rules/text/names';
import { outline } from '../../kernel/rules/text/spelling';

function requireLeisure(scene: Scene, character: CharacterRecord): void {
  requireInPlay(scene, character);
  if (character.encounter !== null && !scene.sight.gameMaster)
    refuse('RULE_VIOLATION', 'characterId', 'In a fight, only a game master changes gear.');
}

/** Everyone is told what a player helps themselves to. The rest is as secret as the sheet. */
function tell(
  scene: Scene,
  type: 'GEAR_ADDED' | 'GEAR_REMOVED',
  { id }: CharacterRecord,
  { name, quantity }: OrdinaryGear,
): void {
  const open = type === 'GEAR_ADDED' && !scene.sight.gameMaster;
  scene.emit({ type, actor: id, name, quantity, ...(!open && { secrets: [{ kind: 'sheet', id }] }) });
}

export function addGear(system: RuleSystem, scene: Scene, character: CharacterRecord, gear: OrdinaryGear): void {
  if (!scene.sight.gameMaster && scene.campaign.playersAddGear === false)
    refuse('FORBIDDEN', null, 'In this campaign only game masters add gear.');
  requireLeisure(scene, character);
  const wanted = outline(gear.name);
  const special = system.gear?.specialNames(scene.campaign, character).find((name) => outline(name) === wanted);
  if (special !== undefined)
    refuse(
      'RULE_VIOLATION',
      'name',
      `${special} is no ordinary gear, since it counts in the rules. A game master can hand it out.`,
    );
  gearStoreOf(system).add(scene, character, gear);
  tell(scene, 'GEAR_ADDED', character, gear);
}

export function removeGear(
  system: RuleSystem,
  scene: Scene,
  character: CharacterRecord,
  { name, quantity }: OrdinaryGear,
): void {
  requireLeisure(scene, character);
  const store = gearStoreOf(system);
  const stacks = called(store.list(character), (each) => each.name, name).map((each) => ({ ...each, key: each.name }));
  const stack =
    atMostOne(stacks, name, 'gear', 'name') ??
    refuse('BAD_USER_INPUT', 'name', `${scene.nameOf(character)} has no gear called "${name}".`);
  if (quantity > stack.quantity)
    refuse('RULE_VIOLATION', 'quantity', `${scene.nameOf(character)} has only ${stack.quantity} of ${stack.name}.`);
  store.remove(scene, character, { name: stack.name, quantity });
  tell(scene, 'GEAR_REMOVED', character, { name: stack.name, quantity });
}
