import { Input, Required } from '../../kernel/graphql/declare/input';
import { id } from '../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { ExpectedVersion, KeyedInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload, subjectOf } from '../../kernel/graphql/types/payloads';
import { PLAYERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theRecord } from '../../kernel/pipeline/load-plan';
import { refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import { findNote, keeps } from './reading';
import type { NoteRecord } from './stored';
import { Note } from './types';

@Output('With the note.')
export class NotePayload extends EntryPayload {
  @Maybe(Note, 'The note as it now is; null if its writing has been undone.')
  note(): Promise<Note | null> {
    return oneOf(Note, findNote(this.outcome.view, subjectOf(this.outcome)));
  }
}

@Input('A note.')
export class NoteInput extends KeyedInput {
  @Required(id, 'The note. A player may change only their own.') noteId!: string;
  @ExpectedVersion('note') expectedVersion?: number | null;
}

export const noteOf = (context: CommandContext, { noteId }: NoteInput): NoteRecord =>
  context.find('note', noteId, 'noteId');

/** For a command that a game master may send for any note, and a player for their own. */
export const asItsKeeper = {
  payload: NotePayload,
  allow: PLAYERS,
  loads: ({ noteId }: NoteInput) => theRecord('note', noteId, 'noteId'),
  authorize(context: CommandContext, input: NoteInput): void {
    if (!keeps(context.seat, noteOf(context, input)))
      refuse('FORBIDDEN', 'noteId', 'Only its author or a game master may change a note.');
  },
};

type Deed = 'writes' | 'edits' | 'reveals' | 'shares' | 'hides' | 'archives' | 'restores';

export function tellOfNote(scene: Scene, { id }: NoteRecord, deed: Deed): void {
  const quietly = deed === 'hides' && scene.sight.gameMaster;
  scene.emit({
    type: 'NOTE_CHANGED',
    note: id,
    deed,
    secrets: [quietly ? { kind: 'gameMaster' } : { kind: 'record', id }],
  });
}
