import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional } from '../../kernel/graphql/declare/input';
import { id, listOf } from '../../kernel/graphql/declare/kinds';
import { activeSeats } from '../../kernel/pipeline/seats';
import { refuse } from '../../kernel/rules/refusal';
import { asItsKeeper, NoteInput, noteOf, tellOfNote } from './note-command';
import type { NoteRecord } from './stored';

@Input('A note, and whom to show it to or keep it from.')
class ReadersInput extends NoteInput {
  @Optional(listOf(id, { least: 1 }), 'These members only. Left out: the whole table.') memberIds?: string[] | null;
}

function refuseAs({ name }: NoteRecord, field: string, state: string): never {
  refuse('RULE_VIOLATION', field, `The note "${name}" is ${state}.`);
}

export const revealNote = command({
  name: 'revealNote',
  description: 'Lets the table, or chosen members, read a note as it now is, and none of its earlier texts.',
  input: ReadersInput,
  neverMerges: true,
  ...asItsKeeper,
  async run(context, input) {
    const note = noteOf(context, input);
    const { revealedTo = [] } = note;
    if (note.visibility === 'TABLE') refuseAs(note, 'noteId', 'not hidden');
    if (input.memberIds) {
      const added = (await activeSeats(context, input.memberIds, 'memberIds')).filter(
        (each) => !revealedTo.includes(each),
      );
      if (added.length === 0) refuseAs(note, 'memberIds', 'already revealed to them');
      note.revealedTo = [...revealedTo, ...added];
    } else note.visibility = 'TABLE';
    tellOfNote(context.scene, note, input.memberIds ? 'shares' : 'reveals');
  },
});

export const hideNote = command({
  name: 'hideNote',
  description: 'Keeps a note from chosen members, or from everyone but its author and the game masters.',
  input: ReadersInput,
  ...asItsKeeper,
  run(context, input) {
    const note = noteOf(context, input);
    const { revealedTo = [], visibility } = note;
    const named = input.memberIds?.map((each, index) => context.localId('member', each, `memberIds.${index}`));
    const left = named ? revealedTo.filter((each) => !named.includes(each)) : [];
    if (named && visibility === 'TABLE')
      refuseAs(note, 'memberIds', 'open to the whole table; hide it, and then reveal it to the others');
    if (visibility !== 'TABLE' && left.length === revealedTo.length)
      refuseAs(note, named ? 'memberIds' : 'noteId', named ? 'not revealed to them' : 'already hidden');
    note.visibility = 'GAME_MASTER';
    note.revealedTo = left;
    tellOfNote(context.scene, note, 'hides');
  },
});
