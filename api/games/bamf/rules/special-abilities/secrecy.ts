import type { CharacterRecord } from '../../../../kernel/rules/records';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Secret } from '../../../../kernel/rules/secrets/sight';
import type { BamfCharacter, BamfScene } from '../types';
import type { SpecialAbility } from './ability';
import type { OpenQuestion } from './open-question';

/** That the character has this ability. Whatever names the ability belongs to this secret, since it may be hidden later. */
export const secretOf = (
  { id }: Pick<CharacterRecord, 'id'>,
  { key, hidden }: Pick<SpecialAbility, 'key' | 'hidden'>,
): Secret => ({ kind: 'part', id, part: key, hidden });

export const secretsOfQuestion = (
  character: Pick<CharacterRecord, 'id'>,
  { ability, latent }: OpenQuestion,
): Secret[] =>
  latent ? [{ kind: 'gameMaster' }] : [{ kind: 'sheet', id: character.id }, secretOf(character, ability)];

export function setAbilityHidden(
  scene: BamfScene,
  character: BamfCharacter,
  ability: SpecialAbility,
  hidden: boolean,
): void {
  const { id, sheet } = character;
  const { name, key } = ability;
  if (ability.hidden === hidden)
    refuse('RULE_VIOLATION', 'specialAbility', `${name} is ${hidden ? 'already' : 'not'} hidden.`);
  // As it stood before, so that undoing a reveal or taking the ability away leaves it unknown.
  const secret = secretOf(character, ability);
  for (const each of [
    ability,
    sheet.activating?.ability,
    ...[...sheet.effects, ...sheet.questions].map((each) => each.ability),
  ])
    if (each?.key === key) each.hidden = hidden;
  if (hidden) scene.emit({ type: 'SPECIAL_ABILITY_HIDDEN', actor: id, name, secrets: [{ kind: 'gameMaster' }] });
  else scene.emit({ type: 'SPECIAL_ABILITY_REVEALED', actor: id, name, secrets: [secret, { kind: 'sheet', id }] });
}
