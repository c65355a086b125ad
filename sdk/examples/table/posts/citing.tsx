import { useState } from 'react';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { CitableQueryDocument } from '../generated/documents';
import { timeText } from '../journal/places';
import { Action } from '../parts/action';
import { Checklist } from '../parts/fields';
import { Unread } from '../parts/refusal';

/** An entry with a roll, and the words that it is listed by. */
export type Cited = readonly [id: string, label: string];

const AT_A_TIME = 10;

/** The writer's rolls, from the newest back. Those that are ticked stay in the list, wherever it has got to. */
export function Citing({ value, onChange }: { value: Cited[]; onChange: (value: Cited[]) => void }) {
  const { client, campaignId, memberId, gameMaster, news } = useSeat();
  const [beforeSequence, setBefore] = useState<number>();
  const reading = useQuery(
    async (options) =>
      (await client.request(CitableQueryDocument, { campaignId, beforeSequence }, options)).campaign?.journal,
    [client, campaignId, beforeSequence],
    news,
  );
  if (!reading.value) return <Unread reading={reading} />;
  const { nodes, pageInfo } = reading.value;
  const rolled = nodes.flatMap(({ id, sequence, at, author, undoneBy, events }) => {
    const event = events.find(({ rolls }) => rolls.length > 0);
    const citable = event && !undoneBy && (gameMaster || author?.id === memberId);
    return citable ? { id, sequence, label: `${event.text} (${timeText(at)})` } : [];
  });
  const shown = rolled.slice(-AT_A_TIME);
  const next = rolled.length > shown.length ? shown[0] : pageInfo.hasPreviousPage && nodes[0];
  const options = shown.map(({ id, label }): Cited => [id, label]);
  options.push(...value.filter(([id]) => !shown.some((each) => each.id === id)));
  return (
    <>
      {options.length > 0 ? (
        <Checklist
          label="Rolls to show"
          name="entryIds"
          options={options}
          value={value.map(([id]) => id)}
          onChange={(ids) => onChange(options.filter(([id]) => ids.includes(id)))}
        />
      ) : (
        <p className="hint">No roll of yours is here. Make a check on your sheet, or add a roll above.</p>
      )}
      {(next || beforeSequence) && (
        <Action className="small" act={() => setBefore(next ? next.sequence : undefined)}>
          {next ? 'Earlier rolls' : 'Back to the newest rolls'}
        </Action>
      )}
    </>
  );
}
