import { command } from '../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, name, plain, prose } from '../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Visibility } from '../../kernel/graphql/types/character';
import { ExpectedVersion, InCampaignInput, KeyedInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload, subjectOf } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { theCampaign, theRecord } from '../../kernel/pipeline/load-plan';
import type * as records from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import { findNote } from './reading';
import type { NoteRecord } from './stored';
import { Note } from './types';

const theNote = ({ noteId }: NoteInput) => theRecord('note', noteId, 'noteId');

@Output('With the note.')
class NotePayload extends EntryPayload {
  @Maybe(Note, 'The note as it now is; null if its writing has been undone.')
  note(): Promise<Note | null> {
    return oneOf(Note, findNote(this.outcome.view, subjectOf(this.outcome)));
  }
}

@Input('A new note.')
class NewNoteInput extends InCampaignInput {
  @Required(name, 'Its title.') name!: string;
  @Required(prose, 'Plain text.') text!: string;
  @Optional(plain(Visibility), 'Defaults to GAME_MASTER.') visibility?: records.Visibility | null;
}

function tellOfNote(scene: Scene, { id }: NoteRecord, deed: 'writes' | 'edits' | keyof typeof SWITCHES): void {
  scene.emit({
    type: 'NOTE_CHANGED',
    note: id,
    deed,
    secrets: [deed === 'hides' ? { kind: 'gameMaster' } : { kind: 'record', id }],
  });
}

export const createNote = command({
  name: 'createNote',
  description: 'Writes a note, for game masters alone unless it says otherwise.',
  input: NewNoteInput,
  payload: NotePayload,
  allow: GAME_MASTERS,
  loads: theCampaign,
  run({ scene }, { name, text, visibility }) {
    const note = scene.add<NoteRecord>({
      kind: 'note',
      id: scene.newId(),
      name,
      text,
      visibility: visibility ?? 'GAME_MASTER',
      archived: false,
    });
    tellOfNote(scene, note, 'writes');
    return { made: note.id };
  },
});

@Input('A note.')
class NoteInput extends KeyedInput {
  @Required(id, 'The note.') noteId!: string;
  @ExpectedVersion('note') expectedVersion?: number | null;
}

@Input('Changes to a note.')
class NoteChangesInput extends NoteInput {
  @Omissible(name, 'Its title.') name?: string;
  @Omissible(prose, 'Plain text.') text?: string;
}

export const updateNote = command({
  name: 'updateNote',
  description: 'Edits a note; what is left out stays.',
  input: NoteChangesInput,
  payload: NotePayload,
  allow: GAME_MASTERS,
  loads: theNote,
  run(context, { noteId, name, text }) {
    const note = context.find('note', noteId, 'noteId');
    if (name === undefined && text === undefined) refuse('BAD_USER_INPUT', null, 'Give at least one field to change.');
    note.name = name ?? note.name;
    note.text = text ?? note.text;
    tellOfNote(context.scene, note, 'edits');
  },
});

/** The field that each deed sets, and what the note is if it has that value already. */
const SWITCHES = {
  reveals: ['visibility', 'TABLE', 'not hidden'],
  hides: ['visibility', 'GAME_MASTER', 'already hidden'],
  archives: ['archived', true, 'already archived'],
  restores: ['archived', false, 'not archived'],
} as const;

function switching(name: string, deed: keyof typeof SWITCHES, description: string) {
  const [field, value, already] = SWITCHES[deed];
  return command({
    name,
    description,
    input: NoteInput,
    payload: NotePayload,
    allow: GAME_MASTERS,
    loads: theNote,
    run(context, { noteId }) {
      const note = context.find('note', noteId, 'noteId');
      if (note[field] === value) refuse('RULE_VIOLATION', 'noteId', `The note "${note.name}" is ${already}.`);
      Object.assign(note, { [field]: value });
      tellOfNote(context.scene, note, deed);
    },
  });
}

export const revealNote = switching(
  'revealNote',
  'reveals',
  'Lets the table read a note as it now is, and none of its earlier texts.',
);
export const hideNote = switching('hideNote', 'hides', 'Keeps a note from everyone but game masters.');
export const archiveNote = switching('archiveNote', 'archives', 'Takes a note off the usual lists.');
export const restoreNote = switching('restoreNote', 'restores', 'Brings an archived note back.');
