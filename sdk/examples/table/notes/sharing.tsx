import type { Note } from 'bamf-sdk';
import { useEveryCharacter } from '../data/every-character';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Dialog } from '../parts/dialog';
import { useEveryNote } from './every-note';
import { NamedSecrets } from './named-secrets';
import { readersOf } from './readers';
import { useAudience } from './view-as';

export const Sharing = ({ note }: { note: Note }) => (
  <Dialog title="Who can read it" button="Share">
    {() => <Readers note={note} />}
  </Dialog>
);

/** A reveal names the version on the screen, so that nobody shows the table a text that they have not seen. */
function Readers({ note }: { note: Note }) {
  const { client } = useSeat();
  const { id: noteId, version: expectedVersion } = note;
  const audience = useAudience().filter(({ id }) => id !== note.author?.id);
  const others = useEveryNote().value?.filter(({ id }) => id !== noteId) ?? [];
  const characters = useEveryCharacter();
  const open = note.visibility === 'TABLE';
  const set = (reads: boolean, memberIds?: string[]) =>
    reads ? client.revealNote({ noteId, memberIds, expectedVersion }) : client.hideNote({ noteId, memberIds });
  return (
    <>
      <p role="status">
        <b>{readersOf(note)}.</b>
      </p>
      <p className="muted">Readers see it as it now is, and every later edit. Game masters can always read it.</p>
      <NamedSecrets text={note.text} notes={others} characters={characters} />
      <Action className="primary" act={() => set(!open)}>
        {open ? 'Hide it again' : 'Show the whole table'}
      </Action>
      <ul className="rows">
        {!open &&
          audience.map(({ id, name }) => {
            const reads = note.revealedTo?.some((each) => each.id === id) ?? false;
            return (
              <li key={id}>
                <span>{name}</span>
                {reads && <span className="tag">Can read it</span>}
                <Action label={`${reads ? 'Hide from' : 'Show to'} ${name}`} act={() => set(!reads, [id])}>
                  {reads ? 'Hide' : 'Show'}
                </Action>
              </li>
            );
          })}
      </ul>
    </>
  );
}
