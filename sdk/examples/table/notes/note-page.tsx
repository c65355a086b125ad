import type { Note } from 'bamf-sdk';
import { hrefOf, type Place, place } from '../data/address';
import { every } from '../data/every';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { type ListedNote, OpenNoteQueryDocument } from '../generated/documents';
import { Action } from '../parts/action';
import { Heading } from '../parts/card';
import { Unread } from '../parts/refusal';
import { Back, Step, Tiles } from '../parts/shelf';
import { dotted } from '../wording';
import { NoteEditor } from './editor';
import { shelved, Tags } from './list';
import { Markup, nameKey } from './markup';
import { mayChange, mayWrite, readersOf } from './readers';
import { Sharing } from './sharing';
import { ViewAs } from './view-as';

export function NotePage({ id }: { id: string }) {
  const seat = useSeat();
  const { client, news, gameMaster } = seat;
  const { as, edit } = useStore(place);
  const reading = useQuery(
    (options) => client.request(OpenNoteQueryDocument, { id, asMemberId: as }, options),
    [client, id, as],
    news,
  );
  const note = reading.value?.note;
  if (note && edit && mayChange(seat, note)) return <NoteEditor note={note} />;
  return (
    <div className="reading">
      <div className="note-top">
        <Back to={{ as }}>All notes</Back>
        {gameMaster && <ViewAs />}
      </div>
      {note === null && as ? (
        <p className="empty">They cannot read this note, nor tell that it is there.</p>
      ) : (
        !note && <Unread reading={{ ...reading, value: note }} />
      )}
      {note && (
        <>
          <Heading
            title={note.name}
            about={dotted(
              note.archived && 'Archived',
              note.author && `By ${note.author.name}`,
              `Readers: ${readersOf(note)}`,
            )}
          >
            {!as && mayChange(seat, note) && <Keeping note={note} />}
          </Heading>
          <Body note={note} />
          <LinkedFrom id={id} first={note.linkedFrom.nodes} rest={note.linkedFrom.pageInfo} />
          {!as && mayWrite(seat) && (
            <p className="buttons hint">
              <Step to={{ edit: 'new', under: note.id }}>
                {gameMaster ? 'Add a secret part' : 'Add a note of your own'}
              </Step>
              It links here, and {gameMaster ? 'players' : 'other players'} see no sign of it until it is shared.
            </p>
          )}
        </>
      )}
    </div>
  );
}

function Keeping({ note }: { note: Note }) {
  const { client } = useSeat();
  const noteId = note.id;
  return (
    <>
      {!note.archived && <Step to={{ note: noteId, edit: 'yes' }}>Edit</Step>}
      {!note.archived && <Sharing note={note} />}
      <Action act={() => (note.archived ? client.restoreNote({ noteId }) : client.archiveNote({ noteId }))}>
        {note.archived ? 'Restore' : 'Archive'}
      </Action>
    </>
  );
}

function Body({ note: { text, tags, characters, linksTo } }: { note: Note }) {
  const { campaign, as } = useStore(place);
  const links: { name: string; to: Place }[] = [
    ...characters.map(({ id, name }) => ({ name, to: { campaign, character: id } })),
    ...linksTo.map(({ id, name }) => ({ name, to: within({ note: id, as }) })),
  ];
  return (
    <article className="card">
      <Markup text={text} targets={new Map(links.map(({ name, to }) => [nameKey(name), to]))} />
      {links.length > 0 && (
        <nav className="note-links" aria-label="Links to">
          <span className="muted">Links to</span>
          {links.map(({ name, to }) => (
            <a key={hrefOf(to)} href={hrefOf(to)}>
              {name}
            </a>
          ))}
        </nav>
      )}
      {tags.length > 0 && <Tags tags={tags} />}
    </article>
  );
}

interface Backlinks {
  id: string;
  first: ListedNote[];
  rest: { hasNextPage: boolean; endCursor: string | null };
}

/** The first page comes with the note, and any others are read once. */
function LinkedFrom({ id, first, rest }: Backlinks) {
  const { client } = useSeat();
  const { as } = useStore(place);
  const after = rest.hasNextPage && rest.endCursor;
  const more = useQuery(
    async (options) => (after ? every(client.linkedFrom({ id, after, first: 100, asMemberId: as }, options)) : []),
    [client, id, after, as],
  );
  if (first.length === 0) return null;
  return (
    <section className="sheet" aria-label="What links here">
      <h2>What links here</h2>
      <Tiles items={[...first, ...(more.value ?? [])].map((note) => shelved(note))} />
    </section>
  );
}
