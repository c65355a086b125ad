import { type FormEvent, useId, useState } from 'react';
import { go, hrefOf, type Place, place } from '../data/address';
import { useEveryCharacter } from '../data/every-character';
import { useStore } from '../data/store';
import { Choice, NumberField } from '../parts/fields';
import { type Session, sessionName } from './play-sessions';

export const isSearching = ({ q, about, day, session }: Place): boolean => Boolean(q ?? about ?? day ?? session);

/** Narrows the journal. What it asks for is in the address. */
export function Finder({ sessions }: { sessions: Session[] }) {
  const here = useStore(place);
  const { campaign, view, q, about, day, session } = here;
  const [typed, setTyped] = useState({ q, words: q ?? '' });
  const words = typed.q === q ? typed.words : (q ?? '');
  const [open, setOpen] = useState(Boolean(about ?? day ?? session));
  const [entry, setEntry] = useState<number | null>(null);
  const characters = useEveryCharacter();
  const id = useId();
  const narrow = (changes: Place) =>
    go({ campaign, view, q: words.trim() || undefined, about, day, session, ...changes });
  const submitting = (act: () => void) => (event: FormEvent) => {
    event.preventDefault();
    act();
  };
  return (
    <div className="finder" role="search" aria-label="Journal">
      <form className="buttons" onSubmit={submitting(() => narrow({}))}>
        <input
          type="search"
          aria-label="Search the journal"
          placeholder="Search the journal"
          value={words}
          onChange={({ target }) => setTyped({ q, words: target.value })}
        />
        <button>Find</button>
        <button type="button" className="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          Filters
        </button>
      </form>
      {open && (
        <div className="grid">
          <Choice
            label="Character"
            name="characterId"
            value={about}
            onChange={(chosen) => narrow({ about: chosen })}
            options={[[undefined, 'Anyone'], ...characters.map(({ id, name }) => [id, name] as const)]}
          />
          <Choice
            label="Play session"
            name="session"
            value={session}
            onChange={(chosen) => narrow({ session: chosen })}
            options={[
              [undefined, 'Any'],
              ...sessions.map((each) => [String(each.number), sessionName(each)] as const).reverse(),
            ]}
          />
          <div className="field">
            <label htmlFor={id}>Day</label>
            <input
              id={id}
              type="date"
              value={day ?? ''}
              onChange={({ target }) => narrow({ day: target.value || undefined })}
            />
          </div>
          <form className="jump" onSubmit={submitting(() => go({ campaign, view, entry: entry?.toString() }))}>
            <NumberField label="Entry number" name="entry" min={1} value={entry} onChange={setEntry} />
            <button>Go</button>
          </form>
        </div>
      )}
      {isSearching(here) && <a href={hrefOf({ campaign, view })}>Show everything again</a>}
    </div>
  );
}
