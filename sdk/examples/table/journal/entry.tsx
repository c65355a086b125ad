import type { ExplainedRoll } from 'bamf-sdk';
import { useSeat } from '../data/seat';
import type { ToldEntry } from '../generated/documents';
import { Action } from '../parts/action';
import { modifiersText } from '../parts/figures';
import { dotted, signed, spoken } from '../wording';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Entry({ entry }: { entry: ToldEntry }) {
  const { client, gameMaster } = useSeat();
  const { id, sequence, at, author, permanent, undoneBy } = entry;
  return (
    <article className={undoneBy ? 'entry undone' : 'entry'} aria-label={`Entry ${sequence}`}>
      <header>
        <span className="muted">
          <b>{sequence}</b> {dotted(author?.name, TIME.format(new Date(at)))}
        </span>
        {undoneBy && <span className="tag">Undone</span>}
        {gameMaster && !permanent && !undoneBy && (
          <Action
            className="quiet small"
            label={`Undo entry ${sequence}`}
            act={() => client.undoEntry({ entryId: id })}
          >
            Undo
          </Action>
        )}
      </header>
      <Events entry={entry} />
    </article>
  );
}

export function Events({ entry }: { entry: ToldEntry }) {
  return entry.events.map(({ text, rolls }, index) => (
    <div className="event" key={index}>
      <p>{text}</p>
      {rolls.map((roll, index) => (
        <Arithmetic key={index} roll={roll} />
      ))}
    </div>
  ));
}

function Arithmetic({ roll }: { roll: ExplainedRoll }) {
  const { purpose, sides, faces, entered, modifiers, total, target, targetModifiers, result } = roll;
  const sum = [
    ...modifiers.map(({ name, amount }) => `${signed(amount)} ${name}`),
    total !== null && (modifiers.length > 0 || faces.length > 1) && `= ${total}`,
    target !== null && `against ${target}`,
    targetModifiers.length > 0 && `(with ${modifiersText(targetModifiers)})`,
  ];
  return (
    <p className="roll">
      <span className="muted">
        {spoken(purpose)} d{sides}
        {entered && ', entered'}
      </span>{' '}
      {faces.map((face, index) => (
        <b className="die" key={index}>
          {face}
        </b>
      ))}{' '}
      {sum.filter(Boolean).join(' ')} {result && <em>{result}</em>}
    </p>
  );
}

/** What came of a command, in the dialog that sent it. */
export const Outcome = ({ entry }: { entry: ToldEntry | null }) => (
  <div className="outcome" role="status">
    {entry && <Events entry={entry} />}
  </div>
);
