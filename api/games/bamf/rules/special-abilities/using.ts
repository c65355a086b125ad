import { combatOf } from '../combat/context';
import { keepPace } from '../combat/retiming';
import { admitOutsideAction } from '../combat/zero-phase';
import type { BamfCharacter, BamfScene } from '../types';
import { beginActivation } from './activation';
import { type ActivationRequest, prepare, requireAffordable } from './preparation';
import { PACES } from './request';

/** Off the segment clock, the five seconds of an ordinary activation are not counted. */
export function activate(scene: BamfScene, character: BamfCharacter, request: ActivationRequest): void {
  const prepared = prepare(scene, character, request);
  requireAffordable(prepared);
  admitOutsideAction(prepared);
  const seconds = prepared.pace === 'ACTION' ? 0 : PACES[prepared.pace].seconds;
  const combat = combatOf(scene, character);
  beginActivation(prepared, seconds);
  const actor = combat?.of(character.id);
  if (combat && actor) keepPace(combat, actor);
}
