import { useEffect, useState } from 'react';
import { amend, hrefOf, place } from '../data/address';
import { every } from '../data/every';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { FoundNotesQueryDocument, type ListedNote } from '../generated/documents';
import { Unread } from '../parts/refusal';
import { Search } from '../parts/search';
import { ArchiveSwitch, Shelf, type Shelved, Step, Tiles } from '../parts/shelf';
import { unmarked } from './markup';
import { mayWrite, readersOf } from './readers';

const PAUSE_MS = 250;

export const shelved = (note: ListedNote, about = ''): Shelved => ({
  name: note.name,
  about: unmarked(about),
  tag: note.archived ? 'Archived' : readersOf(note),
  to: within({ note: note.id, as: place.value.as }),
});

/** What is typed, once the typing has paused. */
function usePaused(typed: string): string {
  const [paused, setPaused] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return paused;
}

export function NoteList() {
  const seat = useSeat();
  const { client, campaignId, news } = seat;
  const { q = '', tag, about, after, as } = useStore(place);
  const text = usePaused(q).trim() || undefined;
  const found = useQuery(
    (options) =>
      client.request(
        FoundNotesQueryDocument,
        { campaignId, text, tag, characterId: about, after, asMemberId: as },
        options,
      ),
    [client, campaignId, text, tag, about, after, as],
    news,
  );
  const page = found.value?.campaign?.search;
  const hits = page?.nodes.flatMap(({ note, text: excerpt }) =>
    note && (text || !note.archived) ? [{ note, excerpt }] : [],
  );
  // Where the list has more pages than one, the tags of the others are read once.
  const paged = !(text ?? tag ?? about) && (after !== undefined || page?.pageInfo.hasNextPage);
  const all = useQuery(
    async (options) => (paged ? every(client.notes({ campaignId, asMemberId: as, first: 100 }, options)) : []),
    [client, campaignId, as, paged],
  );
  const tagged = [...(all.value ?? []), ...(hits ?? []).map(({ note }) => note)];
  const tags = [...new Set([tag ?? [], ...tagged.map((note) => note.tags)].flat())].sort();
  const writes = mayWrite(seat) && !as;
  const first = writes ? 'No notes yet. Write down a place, a person or a clue.' : 'No notes have been shared yet.';
  return (
    <>
      <div className="buttons shelf-bar">
        <Search
          label="Search the notes"
          value={q}
          onChange={(typed) => amend({ q: typed || undefined, after: undefined })}
        />
        {writes && (
          <Step primary to={{ edit: 'new', about }}>
            New note
          </Step>
        )}
        {!as && <ArchiveSwitch />}
      </div>
      {about && <About characterId={about} />}
      {tags.length > 0 && <Tags tags={tags} />}
      {hits ? <Tiles items={hits.map(({ note, excerpt }) => shelved(note, excerpt))} /> : <Unread reading={found} />}
      {hits?.length === 0 && <p className="empty">{(text ?? tag ?? about ?? after) ? 'No note fits that.' : first}</p>}
      {page?.pageInfo.hasNextPage && (
        <Step to={{ ...place.value, after: page.pageInfo.endCursor ?? undefined }}>Older notes</Step>
      )}
    </>
  );
}

/** Each leads to the notes that have it, and the one that is chosen leads back to all. */
export function Tags({ tags }: { tags: readonly string[] }) {
  const { tag, about, q, as } = useStore(place);
  return (
    <nav className="note-tags" aria-label="Tags">
      {tags.map((each) => (
        <a
          key={each}
          href={hrefOf(within({ about, q, as, tag: each === tag ? undefined : each }))}
          aria-current={each === tag}
        >
          {each}
        </a>
      ))}
    </nav>
  );
}

function About({ characterId }: { characterId: string }) {
  const { client } = useSeat();
  const character = useQuery((options) => client.character({ id: characterId }, options), [client, characterId]);
  return (
    <p>
      Only those about <b>{character.value?.name ?? 'one character'}</b>. <a href={hrefOf(within())}>Show all notes</a>
    </p>
  );
}

export function ArchivedNotes() {
  const { client, campaignId } = useSeat();
  const notes = useQuery(
    (options) => every(client.notes({ campaignId, archived: true, first: 100 }, options)),
    [client, campaignId],
  );
  return (
    <Shelf noun="notes" reading={notes} show={(note) => shelved(note, note.text.slice(0, 200))} empty="">
      <ArchiveSwitch />
    </Shelf>
  );
}
