import { command } from '../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, listOf, name, plain, prose } from '../../kernel/graphql/declare/kinds';
import { Visibility } from '../../kernel/graphql/types/character';
import { InCampaignInput } from '../../kernel/graphql/types/inputs';
import { PLAYERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import { setArchived } from '../../kernel/rules/archiving';
import type * as records from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { knowsOf } from '../../kernel/rules/secrets/sight';
import { sameName } from '../../kernel/rules/text/names';
import { asItsKeeper, NoteInput, noteOf, NotePayload, tellOfNote } from './note-command';
import { linkedIds } from './reading';
import { MOST_LINKS, MOST_TAGS, type NoteLink, type NoteRecord } from './stored';

const tags = listOf(name, { most: MOST_TAGS });
const links = listOf(id, { most: MOST_LINKS });

interface Filing {
  tags?: string[] | null;
  characterIds?: string[] | null;
  noteIds?: string[] | null;
}

/** Replaces the links of one kind, but for those that are not there for the caller, who could not have named them. */
async function relink(context: CommandContext, note: NoteRecord, kind: NoteLink['kind'], ids: readonly string[]) {
  const { scene } = context;
  const field = (index: number) => `${kind}Ids.${index}`;
  await context.load([
    ...linkedIds(note, kind),
    ...ids.map((each, index) => context.localId(kind, each, field(index))),
  ]);
  const wanted = ids.map((each, index) => context.find(kind, each, field(index)).id);
  if (wanted.includes(note.id))
    refuse('BAD_USER_INPUT', field(wanted.indexOf(note.id)), 'A note cannot link to itself.');
  const kept = (note.links ?? []).filter(
    (link) => link.kind !== kind || !scene.find(kind, link.id) || !knowsOf(scene.sight, link.id),
  );
  note.links = [...kept, ...[...new Set(wanted)].map((each) => ({ kind, id: each }))];
}

async function file(context: CommandContext, note: NoteRecord, { tags, characterIds, noteIds }: Filing): Promise<void> {
  if (tags) note.tags = tags.filter((tag, index) => tags.findIndex((each) => sameName(each, tag)) === index);
  if (characterIds) await relink(context, note, 'character', characterIds);
  if (noteIds) await relink(context, note, 'note', noteIds);
}

@Input('A new note.')
class NewNoteInput extends InCampaignInput {
  @Required(name, 'Its title.') name!: string;
  @Required(prose, 'Plain text.') text!: string;
  @Optional(plain(Visibility), 'Defaults to GAME_MASTER.') visibility?: records.Visibility | null;
  @Optional(tags, 'Words to file it under.') tags?: string[] | null;
  @Optional(links, 'The characters that it links to.') characterIds?: string[] | null;
  @Optional(links, 'The notes that it links to.') noteIds?: string[] | null;
}

export const createNote = command({
  name: 'createNote',
  description: 'Writes a note, for its writer and the game masters alone unless it says otherwise.',
  input: NewNoteInput,
  payload: NotePayload,
  allow: PLAYERS,
  loads: theCampaign,
  async run(context, input) {
    const { scene, seat } = context;
    const note = scene.add<NoteRecord>({
      kind: 'note',
      id: scene.newId(),
      name: input.name,
      text: input.text,
      visibility: input.visibility ?? 'GAME_MASTER',
      archived: false,
      ...(!scene.sight.gameMaster && { author: seat.id }),
    });
    await file(context, note, input);
    tellOfNote(scene, note, 'writes');
    return { made: note.id };
  },
});

@Input('Changes to a note.')
class NoteChangesInput extends NoteInput {
  @Omissible(name, 'Its title.') name?: string;
  @Omissible(prose, 'Plain text.') text?: string;
  @Omissible(tags, 'In place of its tags.') tags?: string[];
  @Omissible(links, 'In place of the characters that it links to.') characterIds?: string[];
  @Omissible(links, 'In place of the notes that it links to.') noteIds?: string[];
}

export const updateNote = command({
  name: 'updateNote',
  description: 'Edits a note; what is left out stays.',
  input: NoteChangesInput,
  ...asItsKeeper,
  async run(context, input) {
    const note = noteOf(context, input);
    if ((input.name ?? input.text ?? input.tags ?? input.characterIds ?? input.noteIds) === undefined)
      refuse('BAD_USER_INPUT', null, 'Give at least one field to change.');
    note.name = input.name ?? note.name;
    note.text = input.text ?? note.text;
    await file(context, note, input);
    tellOfNote(context.scene, note, 'edits');
  },
});

const archiving = (name: string, description: string, archived: boolean) =>
  command({
    name,
    description,
    input: NoteInput,
    ...asItsKeeper,
    run(context, input) {
      const note = noteOf(context, input);
      setArchived(note, archived, `The note "${note.name}"`, 'noteId');
      tellOfNote(context.scene, note, archived ? 'archives' : 'restores');
    },
  });

export const archiveNote = archiving('archiveNote', 'Takes a note off the usual lists.', true);
export const restoreNote = archiving('restoreNote', 'Brings an archived note back.', false);
