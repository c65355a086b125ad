import type { CreateNoteInput, Note } from 'bamf-sdk';
import { go, place } from '../data/address';
import { useEveryCharacter } from '../data/every-character';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { Heading } from '../parts/card';
import { Unread } from '../parts/refusal';
import { picks, text, words } from '../parts/shape';
import { ShapeForm } from '../parts/shape-form';
import { Back } from '../parts/shelf';
import { useEveryNote } from './every-note';
import { MARKS, nameKey, namesIn } from './markup';
import { NamedSecrets } from './named-secrets';
import { readersOf } from './readers';

type Named = { id: string; name: string };
type Writing = Omit<CreateNoteInput, 'campaignId'>;

const pairs = (all: readonly Named[]) => [...new Map(all.map(({ id, name }) => [id, name]))];
const idsOf = (all: readonly Named[]) => all.map(({ id }) => id);

/** Those that were picked, and those that the text names. */
function linked(picked: readonly string[], candidates: readonly Named[], written = ''): string[] {
  const named = namesIn(written).flatMap((key) => candidates.find(({ name }) => nameKey(name) === key)?.id ?? []);
  return [...new Set([...picked, ...named])];
}

export function NoteEditor({ note }: { note?: Note }) {
  const { client, campaignId, gameMaster, memberId } = useSeat();
  const { about, under } = useStore(place);
  const cast = useEveryCharacter();
  const characters = [...(note?.characters ?? []), ...cast];
  const index = useEveryNote();
  if (!index.value) return <Unread reading={index} />;

  const notes = index.value.filter(({ id }) => id !== note?.id);
  const others = [...(note?.linksTo ?? []), ...notes];
  const parent = others.find(({ id }) => id === under);
  const tags = [...new Set(index.value.flatMap((each) => each.tags))].slice(0, 12).join(', ');
  const shapes = {
    name: text('Title', { needed: true, initial: parent && `${parent.name}: ${gameMaster ? 'secrets' : 'my notes'}` }),
    text: text('Text', {
      long: true,
      rows: 14,
      needed: true,
      help: `${MARKS} A name that you type is read by all its readers.`,
    }),
    tags: words('Tags', { help: `With commas between them.${tags && ` In use: ${tags}.`}` }),
    characterIds: picks('Characters it is about', pairs(characters), { initial: about && [about] }),
    noteIds: picks('Notes it links to', pairs(others), {
      initial: parent && [parent.id],
      help: 'A link to something hidden is not shown to those it is hidden from.',
    }),
  };
  const saved = note && { ...note, characterIds: idsOf(note.characters), noteIds: idsOf(note.linksTo) };

  async function save(input: Writing) {
    const links = {
      characterIds: linked(input.characterIds ?? saved?.characterIds ?? [], characters, input.text),
      noteIds: linked(input.noteIds ?? saved?.noteIds ?? [], others, input.text),
    };
    if (note && Object.keys(input).length === 0) {
      go(within({ note: note.id }));
      return;
    }
    const written = note
      ? await client.updateNote({ ...input, ...links, noteId: note.id, expectedVersion: note.version })
      : await client.createNote({ ...input, ...links, campaignId });
    go(within({ note: written.note?.id }));
  }
  const atFirst = gameMaster
    ? 'Only game masters read it until it is shared.'
    : 'Only you and the game masters read it until you share it.';
  return (
    <div className="reading">
      <Back to={{ note: note?.id ?? under }}>{note?.name ?? parent?.name ?? 'All notes'}</Back>
      <Heading title={note ? 'Edit the note' : 'New note'} about={note ? `Readers: ${readersOf(note)}` : atFirst} />
      <div className="card note-editor">
        <ShapeForm<Writing>
          id={`note ${memberId} ${note?.id ?? under ?? about ?? 'new'}`}
          shapes={shapes}
          saved={saved}
          submit="Save"
          onSubmit={save}
        >
          {(draft) => <NamedSecrets text={draft['text'] as string} notes={notes} characters={cast} />}
        </ShapeForm>
      </div>
    </div>
  );
}
