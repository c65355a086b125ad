import { type Place, place } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { JournalFindsQueryDocument, JournalStretchQueryDocument } from '../generated/documents';
import { later, newest, Pager } from '../parts/pager';
import { Unread } from '../parts/refusal';
import { Entry } from './entry';
import type { Session } from './play-sessions';

const SIZE = 30;
/** How many later entries are shown above one that the address names. */
const CONTEXT = 5;

const sequenceIn = (text = ''): number | undefined => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined);

/** The part of the journal that the address names, newest first. */
export function Stretch() {
  const { client, campaign, campaignId, news } = useSeat();
  const here = useStore(place);
  const [chosen, before, afterSequence] = [here['entry'], here['before'], here['after']].map((each) =>
    sequenceIn(each),
  );
  const beforeSequence = chosen === undefined ? before : chosen + CONTEXT + 1;
  const reading = useQuery(
    async (options) => {
      const read = async (range: object) =>
        (await client.request(JournalStretchQueryDocument, { campaignId, ...range }, options)).campaign?.journal;
      if (afterSequence !== undefined) return read({ first: SIZE, afterSequence });
      const page = await read({ last: SIZE, beforeSequence });
      // Long entries make a page short, so that the later ones may leave no room for the chosen.
      const crowdedOut =
        chosen !== undefined && page?.pageInfo.hasPreviousPage && (page.nodes[0]?.sequence ?? 0) > chosen;
      return crowdedOut ? read({ last: SIZE, beforeSequence: chosen + 1 }) : page;
    },
    [client, campaignId, afterSequence, beforeSequence, chosen],
    news,
  );
  if (!reading.value) return <Unread reading={reading} />;
  const { nodes, pageInfo } = reading.value;
  const [first, last] = [nodes[0]?.sequence ?? 0, nodes.at(-1)?.sequence ?? Infinity];
  const behind = 'entry' in here || 'before' in here || 'after' in here;
  return (
    <>
      {chosen !== undefined && !nodes.some(({ sequence }) => sequence === chosen) && (
        <p className="advice">There is no entry {chosen} that you can see. These are the nearest.</p>
      )}
      <div className="buttons pagers">
        <Pager to={behind && last < (campaign.journal.nodes.at(-1)?.sequence ?? 0) && { after: String(last) }}>
          Later entries
        </Pager>
        <Pager to={newest(here)}>Newest</Pager>
      </div>
      <div className="card" role="log" aria-label="Entries">
        {nodes.map((entry) => <Entry key={entry.id} entry={entry} chosen={entry.sequence === chosen} />).reverse()}
      </div>
      <Pager to={pageInfo.hasPreviousPage && first > 1 && { before: String(first) }}>Earlier entries</Pager>
    </>
  );
}

/** The times that the chosen day, in the reader's time zone, and the chosen session have in common. */
function periodOf({ day = '', session }: Place, sessions: Session[]) {
  const index = sessions.findIndex(({ number }) => String(number) === session);
  const midnight = new Date(`${day}T00:00`);
  const [dawn, dusk] =
    day === '' || Number.isNaN(midnight.getTime())
      ? []
      : [midnight.toISOString(), new Date(midnight.setDate(midnight.getDate() + 1)).toISOString()];
  const ordered = (...times: (string | null | undefined)[]) => times.filter((time) => time != null).sort();
  return {
    from: ordered(dawn, sessions[index - 1]?.closedAt).at(-1),
    until: ordered(dusk, sessions[index]?.closedAt)[0],
  };
}

export function Finds({ sessions }: { sessions: Session[] }) {
  const { client, campaignId, news } = useSeat();
  const here = useStore(place);
  const { q: text, about: characterId, after } = here;
  const { from, until } = periodOf(here, sessions);
  const reading = useQuery(
    async (options) => {
      const criteria = { campaignId, text, characterId, from, until, after };
      return (await client.request(JournalFindsQueryDocument, criteria, options)).campaign?.search;
    },
    [client, campaignId, text, characterId, from, until, after],
    news,
  );
  if (!reading.value) return <Unread reading={reading} />;
  const { nodes, pageInfo } = reading.value;
  return (
    <>
      <Pager to={newest(here)}>Newest</Pager>
      {nodes.length === 0 ? (
        <p className="empty" role="status">
          {pageInfo.hasNextPage
            ? 'Nothing like that lately. Look further back.'
            : 'Nothing was found. Try fewer words.'}
        </p>
      ) : (
        <div className="card" role="log" aria-label="Entries found">
          {nodes.map(({ entry, text: found }) => entry && <Entry key={entry.id} entry={entry} found={found} />)}
        </div>
      )}
      <Pager to={later(pageInfo)}>Earlier entries</Pager>
    </>
  );
}
