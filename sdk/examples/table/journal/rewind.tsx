import type { RewindPreview } from 'bamf-sdk';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Dialog } from '../parts/dialog';
import { Form } from '../parts/form';
import { Unread } from '../parts/refusal';
import { counted, spoken } from '../wording';

export const Rewind = ({ to, button, onDone }: { to: number; button: string; onDone: () => void }) => (
  <Dialog title={`Rewind to entry ${to}?`} button={button} className="small">
    {(close) => (
      <Rewinding
        to={to}
        onDone={() => {
          close();
          onDone();
        }}
      />
    )}
  </Dialog>
);

function Rewinding({ to: toSequence, onDone }: { to: number; onDone: () => void }) {
  const { client, campaignId, news } = useSeat();
  const reading = useQuery(
    (options) => client.rewindPreview({ campaignId, toSequence }, options),
    [client, campaignId, toSequence],
    news,
  );
  const preview = reading.value;
  if (!preview) return <Unread reading={reading} />;
  if (preview.undoneSequences.length + preview.restoredSequences.length === 0)
    return <p>Nothing after entry {toSequence} can be undone.</p>;
  const expectedSequence = preview.latestSequence;
  return (
    <Form
      danger
      submit="Rewind"
      onSubmit={() => client.rewindCampaign({ campaignId, toSequence, expectedSequence }).then(onDone)}
    >
      <p>
        The whole campaign goes back to how entry {toSequence} left it. That undoes {entries(preview.undoneSequences)}
        {preview.restoredSequences.length > 0 && `, and brings back ${entries(preview.restoredSequences)}`}. Members
        stay as they are, and you can take the rewind back.
      </p>
      <Changes records={preview.records} />
    </Form>
  );
}

/** `plusPoints` or `GAME_MASTER` as words. What a user named is left as it is. */
const inWords = (text: string): string =>
  /^(?:[a-z]+(?:[A-Z][a-z]+)+|[A-Z_]{4,})$/.test(text) ? spoken(text.replace(/(?<=[a-z])(?=[A-Z])/g, '_')) : text;

/** That a figure is the current one goes without saying. */
function placeOf(path: string[]): string {
  const words = path
    .filter((step, index) => index === 0 || step !== 'current')
    .map(inWords)
    .join(', ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const entries = ({ length }: number[]): string => (length === 1 ? '1 entry' : `${length} entries`);

const Changes = ({ records }: Pick<RewindPreview, 'records'>) => (
  <ul className="rows rewound" aria-label="What would change">
    {records.map(({ name, removed, changes }, index) => (
      <li key={index}>
        {removed || changes.length === 0 ? (
          <p>
            <b>{name}</b> {removed ? 'would be gone' : 'would go back'}
          </p>
        ) : (
          <details open={changes.length <= 4}>
            <summary>
              <b>{name}</b>: {counted(changes.length, 'change')}
            </summary>
            {changes.map(({ path, from, to }, index) => (
              <p key={index}>
                {placeOf(path)}: {inWords(from ?? 'nothing')} → {inWords(to ?? 'nothing')}
              </p>
            ))}
          </details>
        )}
      </li>
    ))}
  </ul>
);
