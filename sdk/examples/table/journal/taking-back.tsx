// What a game master can do to an entry. Only Undo takes one press, and it never turns into anything else under the finger.
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useAction } from '../data/use-action';
import { type ToldEntry, ToldEntryQueryDocument } from '../generated/documents';
import { Confirm } from '../parts/confirm';
import { Dialog } from '../parts/dialog';
import { Form } from '../parts/form';
import { Refusal, Unread } from '../parts/refusal';
import { Events } from './events';
import { Rewind } from './rewind';

interface Props {
  entry: Pick<ToldEntry, 'id' | 'sequence'>;
  /** Its button is about to go, and the focus needs a place. */
  onDone: () => void;
}

export function TakingBack({ entry, chosen, onDone }: Props & { entry: ToldEntry; chosen: boolean }) {
  const { gameMaster, campaign } = useSeat();
  if (!gameMaster || campaign.archived) return null;
  const { sequence, permanent, undoes, undoneBy, events } = entry;
  const stands = !permanent && !undoneBy && sequence > 1;
  const rewound = events.some(({ type }) => type === 'CAMPAIGN_REWOUND');
  const redid = events.some((event) => event.__typename === 'EntryEvent' && event.restores !== null);
  return (
    <>
      {chosen && sequence < campaign.sequence && <Rewind to={sequence} button="Rewind to here" onDone={onDone} />}
      {stands && rewound && <Unwind entry={entry} onDone={onDone} />}
      {stands && !rewound && undoes && !redid && <Redo entry={entry} undone={undoes} onDone={onDone} />}
      {stands && !rewound && !undoes && <Undo entry={entry} onDone={onDone} />}
    </>
  );
}

export function Undo({ entry: { id, sequence }, onDone }: Props) {
  const { client } = useSeat();
  const { state, run, violations, dismiss } = useAction(() => client.undoEntry({ entryId: id }).then(onDone));
  return (
    <>
      <button type="button" className="quiet small" aria-label={`Undo entry ${sequence}`} {...state} onClick={run}>
        Undo
      </button>
      <Refusal violations={violations} />
      {violations.some(({ field }) => field === 'entryId') && (
        <div className="buttons ways-out">
          <Rewind to={sequence - 1} button={`Rewind to entry ${sequence - 1}`} onDone={onDone} />
          <button
            type="button"
            className="quiet small"
            onClick={() => {
              dismiss();
              onDone();
            }}
          >
            Leave it
          </button>
        </div>
      )}
    </>
  );
}

function Redo({ entry, undone, onDone }: Props & { undone: Props['entry'] }) {
  const { client } = useSeat();
  return (
    <Dialog
      title={`Bring back entry ${undone.sequence}?`}
      button={`Redo entry ${undone.sequence}`}
      className="quiet small"
    >
      {(close) => (
        <>
          <Form submit="Redo" onSubmit={() => client.undoEntry({ entryId: entry.id }).then(close).then(onDone)}>
            <p>It will stand again as it was, with the same dice:</p>
            <Quoted id={undone.id} />
          </Form>
          <p className="hint">If later play is in the way, open the entry before the undo and rewind to there.</p>
        </>
      )}
    </Dialog>
  );
}

function Quoted({ id }: { id: string }) {
  const { client } = useSeat();
  const entry = useQuery(
    async (options) => (await client.request(ToldEntryQueryDocument, { id }, options)).journalEntry,
    [client, id],
  );
  return (
    <blockquote className="quoted">
      {entry.value ? <Events entry={entry.value} /> : <Unread reading={entry} />}
    </blockquote>
  );
}

function Unwind({ entry, onDone }: Props) {
  const { client } = useSeat();
  return (
    <Confirm
      title="Take back this rewind?"
      verb="Take back"
      className="quiet small"
      label={`Take back the rewind of entry ${entry.sequence}`}
      act={() => client.undoEntry({ entryId: entry.id }).then(() => setTimeout(onDone))}
    >
      Everything that it undid will stand again, with the same dice.
    </Confirm>
  );
}

export function Reveal({ entry, onDone }: Props & { entry: ToldEntry }) {
  const { client, campaign } = useSeat();
  if (!entry.revealable || campaign.archived) return null;
  return (
    <Confirm
      title={`Show entry ${entry.sequence} to the table?`}
      verb="Reveal"
      className="quiet small"
      label={`Reveal entry ${entry.sequence}`}
      act={() => client.revealEntry({ entryId: entry.id }).then(() => setTimeout(onDone))}
    >
      Everyone will be able to read it, and what they have read cannot be taken back.
    </Confirm>
  );
}
