import { requireInPlay, requireUnarchived } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import type { BamfCharacter, BamfScene } from '../types';
import { beginEffect, endEffect, requireRoomForEffect, secretsOf } from './course';
import type { Doings, Effect } from './effect';

type Maybe<Value> = Value | null | undefined;

export interface GivenEffect {
  name: string;
  detail?: Maybe<string>;
  seconds?: Maybe<number>;
  soak?: Maybe<number>;
  evasion?: Maybe<number>;
  combatSpeed?: Maybe<number>;
  rollPenalty?: Maybe<number>;
  helpless?: Maybe<boolean>;
}

/** Any condition that the game master wants on a sheet. */
export function addEffect(scene: BamfScene, character: BamfCharacter, given: GivenEffect): void {
  requireInPlay(scene, character);
  requireRoomForEffect(scene, character, 'characterId');
  const does: Doings = given.helpless ? { helpless: true } : {};
  for (const number of ['soak', 'evasion', 'combatSpeed', 'rollPenalty'] as const)
    if (given[number]) does[number] = given[number];
  beginEffect(scene, character, {
    name: given.name,
    detail: given.detail ?? null,
    remaining: given.seconds ?? null,
    does,
  });
}

function findEffect(scene: BamfScene, character: BamfCharacter, id: string, field: string): Effect {
  const effect = character.sheet.effects.find(
    (each) => each.id === id && secretsOf(character, each).every((secret) => scene.sight.knows(secret)),
  );
  return effect ?? refuse('NOT_FOUND', field, 'There is no such effect.');
}

/** A player drops what their own abilities keep up, or dismisses what they summoned. All else is the game master's to end. */
export function dismissEffect(scene: BamfScene, character: BamfCharacter, id: string): void {
  requireUnarchived(scene, character, 'characterId');
  const effect = findEffect(scene, character, id, 'effectId');
  if (!scene.sight.gameMaster) {
    if (!effect.ability && !effect.does.summoned)
      refuse('FORBIDDEN', 'effectId', `Only a game master may end ${effect.name}.`);
    const wayBack = effect.does.outOfBody ? 'return-to-body' : effect.does.shape && 'shapeshifting-return-to-normal';
    const needed = character.sheet.specialAbilities.find(({ key, hidden }) => key === wayBack && !hidden);
    if (needed) refuse('RULE_VIOLATION', 'effectId', `That takes ${needed.name}.`);
  }
  endEffect(scene, character, effect);
}
