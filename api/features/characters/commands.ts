import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, name } from '../../kernel/graphql/declare/kinds';
import { CharacterInput } from '../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { asItsPlayer, playerSeatOf } from '../../kernel/pipeline/characters';
import { theCharacter } from '../../kernel/pipeline/load-plan';
import {
  reassignCharacter as reassign,
  renameCharacter as rename,
  requireUnarchived,
  setCharacterArchived,
} from '../../kernel/rules/characters';

@Input('A character’s new name.')
class RenamingInput extends CharacterInput {
  @Required(name, 'What it will be called.') name!: string;
}

export const renameCharacter = command({
  name: 'renameCharacter',
  description: 'Gives a character a new name.',
  input: RenamingInput,
  payload: CharacterPayload,
  ...asItsPlayer,
  run(context, input) {
    requireUnarchived(context.scene, context.character(input), 'characterId');
    rename(context.scene, context.character(input), input.name);
  },
});

@Input('A character’s new player.')
class ReassignmentInput extends CharacterInput {
  @Optional(id, 'The user who will play it; without one, the game masters do.') playerId?: string | null;
}

export const reassignCharacter = command({
  name: 'reassignCharacter',
  description: 'Hands a character to another player, or to none.',
  input: ReassignmentInput,
  payload: CharacterPayload,
  allow: GAME_MASTERS,
  loads: theCharacter,
  async run(context, input) {
    reassign(
      context.scene,
      context.character(input),
      input.playerId == null ? null : await playerSeatOf(context, input.playerId),
    );
  },
});

const archiving = (name: string, description: string, archived: boolean) =>
  command({
    name,
    description,
    input: CharacterInput,
    payload: CharacterPayload,
    ...asItsPlayer,
    run(context, input) {
      const character = context.character(input);
      if (character.encounter !== null)
        context.requireGameMaster('characterId', 'take a character out of a running encounter, or put one back');
      if (character.archived && !archived) context.system.requireRestorable?.(context.scene, character);
      setCharacterArchived(context.scene, character, archived);
      if (character.encounter !== null) context.system.afterArchiving?.(context.scene, character);
    },
  });

export const archiveCharacter = archiving(
  'archiveCharacter',
  'Takes a character out of play, and off the usual lists.',
  true,
);
export const restoreCharacter = archiving('restoreCharacter', 'Brings an archived character back into play.', false);
