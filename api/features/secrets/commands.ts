import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional } from '../../kernel/graphql/declare/input';
import { name, plain } from '../../kernel/graphql/declare/kinds';
import { Visibility } from '../../kernel/graphql/types/character';
import { CharacterInput, EntryInput } from '../../kernel/graphql/types/inputs';
import { CharacterPayload, EntryPayload } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { theCharacter, theEntry } from '../../kernel/pipeline/load-plan';
import type * as records from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { veilOf } from '../../kernel/rules/secrets/veils';
import { setVisibility } from './visibility';

// What was hidden is hidden in the past too, and what is revealed is revealed with its past: events only name the
// secret that they belong to. So hiding is told to game masters alone, and revealing to all who now know.

const byGameMaster = { payload: CharacterPayload, allow: GAME_MASTERS, loads: theCharacter };

const showing = (name: string, description: string, visibility: records.Visibility) =>
  command({
    name,
    description,
    input: CharacterInput,
    ...byGameMaster,
    run(context, input) {
      const character = context.character(input);
      const { name } = character;
      if (character.visibility === visibility)
        refuse('RULE_VIOLATION', 'characterId', `${name} is ${visibility === 'TABLE' ? 'not' : 'already'} hidden.`);
      setVisibility(context.scene, character, visibility);
    },
  });

export const hideCharacter = showing(
  'hideCharacter',
  'Keeps a character, and all that it has done, from everyone but game masters.',
  'GAME_MASTER',
);
export const revealCharacter = showing(
  'revealCharacter',
  'Lets the table know of a hidden character, and of what it has done.',
  'TABLE',
);

@Input('A character’s alias.')
class AliasInput extends CharacterInput {
  @Optional(
    name,
    'What everyone but its player and the game masters will know it as. Without one, its name is revealed.',
  )
  alias?: string | null;
}

export const setCharacterAlias = command({
  name: 'setCharacterAlias',
  description: 'Shows a character under another name, or reveals its own.',
  input: AliasInput,
  ...byGameMaster,
  run(context, input) {
    const character = context.character(input);
    const { id, alias: former } = character;
    const { alias = null } = input;
    character.alias = alias;
    if (alias !== null)
      context.scene.emit({ type: 'ALIAS_GIVEN', actor: id, alias, secrets: [{ kind: 'gameMaster' }] });
    else if (former !== null)
      context.scene.emit({ type: 'IDENTITY_REVEALED', actor: id, alias: former, secrets: [{ kind: 'identity', id }] });
    else refuse('RULE_VIOLATION', 'alias', `${character.name} has no alias.`);
  },
});

@Input('Who reads a sheet.')
class SheetVisibilityInput extends CharacterInput {
  @Optional(
    plain(Visibility),
    'Who besides its player reads it. Without one: the table if it has a player, and otherwise game masters.',
  )
  visibility?: records.Visibility | null;
}

export const setSheetVisibility = command({
  name: 'setSheetVisibility',
  description: 'Opens a character’s sheet and its history to the table, or closes them.',
  input: SheetVisibilityInput,
  ...byGameMaster,
  run(context, input) {
    const character = context.character(input);
    const { id } = character;
    const { visibility = null } = input;
    character.sheetVisibility = visibility;
    context.scene.emit({ type: 'SHEET_VISIBILITY_SET', actor: id, visibility, secrets: [{ kind: 'sheet', id }] });
  },
});

export const revealEntry = command({
  name: 'revealEntry',
  description: 'Shows the table a command that was sent with `secret: true`.',
  input: EntryInput,
  payload: EntryPayload,
  allow: GAME_MASTERS,
  loads: theEntry,
  async run(context, { entryId }) {
    const sequence = context.entrySequence(entryId);
    await context.load([veilOf(sequence)]);
    const veil = context.scene.lookUp(veilOf(sequence));
    if (veil?.kind !== 'veil')
      refuse(
        'RULE_VIOLATION',
        'entryId',
        `Entry ${sequence} was not made in secret. If a hidden character keeps it from the table, reveal the character.`,
      );
    if (veil.visibility === 'TABLE')
      refuse('RULE_VIOLATION', 'entryId', `Entry ${sequence} has been revealed already.`);
    veil.visibility = 'TABLE';
    context.scene.emit({ type: 'ENTRY_REVEALED', sequence, secrets: [{ kind: 'entry', sequence }] });
  },
});
