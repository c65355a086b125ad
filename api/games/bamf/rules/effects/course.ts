import { LIMITS } from '../../../../kernel/rules/limits';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Secret } from '../../../../kernel/rules/secrets/sight';
import { automationOf } from '../automation/automation-of';
import { definitionOf } from '../special-abilities/ability';
import { interrupt } from '../special-abilities/concentration';
import type { BamfCharacter, BamfScene } from '../types';
import type { Effect } from './effect';
import { type Ending, endingOn, gives } from './workings';

export type NewEffect = Pick<Effect, 'name'> & Partial<Omit<Effect, 'id'>>;

/** Who may know of an effect: whoever reads the sheet, and knows of the ability behind it. */
export const secretsOf = ({ id }: BamfCharacter, { ability }: Pick<Effect, 'ability'>): Secret[] => [
  { kind: 'sheet', id },
  ...(ability ? [{ kind: 'part', id, part: ability.key, hidden: ability.hidden } as const] : []),
];

export const hasRoomForEffect = ({ sheet }: BamfCharacter): boolean => sheet.effects.length < LIMITS.listLength;

export function requireRoomForEffect(scene: BamfScene, character: BamfCharacter, field: string): void {
  if (!hasRoomForEffect(character)) {
    refuse('LIMIT_EXCEEDED', field, `${scene.nameOf(character)} has ${LIMITS.listLength} effects; end one first.`);
  }
}

export function beginEffect(scene: BamfScene, character: BamfCharacter, given: NewEffect): Effect {
  const effect: Effect = {
    id: scene.newId(),
    detail: null,
    remaining: null,
    upkeep: null,
    next: null,
    ability: null,
    cause: null,
    does: {},
    ...given,
  };
  const { name, detail, remaining, upkeep } = effect;
  character.sheet.effects.push(effect);
  scene.emit({
    type: 'EFFECT_BEGAN',
    actor: character.id,
    name,
    detail,
    seconds: remaining,
    upkeep: upkeep?.cost ?? null,
    secrets: secretsOf(character, effect),
  });
  return effect;
}

/** `why` completes "… ends", as in ", for want of TAL". */
export function endEffect(scene: BamfScene, character: BamfCharacter, effect: Effect, why = ''): void {
  const { sheet, id } = character;
  if (!sheet.effects.includes(effect)) return;
  sheet.effects = sheet.effects.filter((each) => each !== effect);
  scene.emit({ type: 'EFFECT_ENDED', actor: id, name: effect.name, why, secrets: secretsOf(character, effect) });
  if (gives(effect, 'SUMMONED') && !character.archived) {
    character.archived = true;
    scene.emit({ type: 'CREATURE_DEPARTED', actor: id });
  }
  for (const own of sheet.effects.filter(({ cause }) => cause?.effect === effect.id))
    endEffect(scene, character, own, why);
  for (const other of character.bonds.flatMap((bound) => scene.find('character', bound) ?? [])) {
    const mirror = other.sheet.effects.find(({ cause }) => cause?.effect === effect.id);
    if (mirror) endEffect(scene, other, mirror, why);
  }
  unbind(scene, character, effect);
}

/**
 * A use is not paid for any longer once nothing is left for it to keep up. One with an area goes on until its user
 * drops it, since its end could tell of someone who is hidden.
 */
function unbind(scene: BamfScene, bearer: BamfCharacter, { cause }: Effect): void {
  const caster = cause?.effect && cause.character !== bearer.id && scene.find('character', cause.character);
  if (!caster) return;
  const { bonds, sheet } = caster;
  if (bonds.includes(bearer.id)) bonds.splice(bonds.indexOf(bearer.id), 1);
  const held = sheet.effects.find(({ id }) => id === cause.effect);
  if (!held || Object.keys(held.does).length > 0) return;
  const ability = sheet.specialAbilities.find(({ key }) => key === held.ability?.key);
  if (ability && automationOf(definitionOf(ability)).area) return;
  const bound = [caster, ...bonds.flatMap((id) => scene.find('character', id) ?? [])];
  if (!bound.some((each) => each.sheet.effects.some((effect) => effect.cause?.effect === held.id)))
    endEffect(scene, caster, held);
}

/** Puts a state on anyone that lasts as long as the caster keeps `held` up. */
export function mirrorEffect(
  scene: BamfScene,
  caster: BamfCharacter,
  held: Effect,
  target: BamfCharacter,
  given: NewEffect,
): Effect {
  if (target !== caster) caster.bonds.push(target.id);
  return beginEffect(scene, target, { ...given, cause: { character: caster.id, effect: held.id } });
}

export function endOn(scene: BamfScene, character: BamfCharacter, ending: Ending): void {
  for (const effect of endingOn(character.sheet, ending)) endEffect(scene, character, effect);
}

/** One who falls senseless keeps nothing up, and takes their own shape again. */
export function loseHold(scene: BamfScene, character: BamfCharacter): void {
  interrupt(scene, character);
  for (const effect of character.sheet.effects.filter(({ upkeep, does }) => upkeep ?? does.endsOn?.includes('FALL')))
    endEffect(scene, character, effect);
}
