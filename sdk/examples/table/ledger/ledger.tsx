import { go, place } from '../data/address';
import { useEveryCharacter } from '../data/every-character';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { LedgerStretchQueryDocument } from '../generated/documents';
import { JournalPage } from '../journal/journal-page';
import { entryHref, timeText } from '../journal/places';
import { Choice } from '../parts/fields';
import { earlier, later, newest, Pager, stretchOf } from '../parts/pager';
import { Unread } from '../parts/refusal';
import { dotted, signed } from '../wording';
import { LedgerDownload } from './download';

export function Ledger() {
  const { campaignId } = useSeat();
  const here = useStore(place);
  const characters = useEveryCharacter();
  return (
    <JournalPage>
      <div className="form inline">
        <Choice
          label="Whose"
          name="characterId"
          value={here['of']}
          onChange={(of) => go({ campaign: campaignId, view: 'ledger', of })}
          options={[[undefined, 'Everyone’s'], ...characters.map(({ id, name }) => [id, name] as const)]}
        />
        <LedgerDownload />
      </div>
      <Pager to={newest(here)}>Newest</Pager>
      <Lines />
    </JournalPage>
  );
}

function Lines() {
  const { client, campaignId, news } = useSeat();
  const { of: characterId, before, after } = useStore(place);
  const reading = useQuery(
    async (options) => {
      const range = { campaignId, characterId, ...stretchOf({ before, after }, 50) };
      return (await client.request(LedgerStretchQueryDocument, range, options)).campaign?.ledger;
    },
    [client, campaignId, characterId, before, after],
    news,
  );
  if (!reading.value) return <Unread reading={reading} />;
  const { nodes, pageInfo } = reading.value;
  if (nodes.length === 0 && !earlier(pageInfo))
    return (
      <p className="empty">
        Nothing has been awarded or spent. In a game with points to spend, each award and purchase is listed here.
      </p>
    );
  return (
    <>
      <Pager to={later(pageInfo)}>Later lines</Pager>
      <div className="card">
        <table className="ledger" aria-label="Ledger">
          <thead>
            <tr>
              <th>What for</th>
              <th>Change</th>
              <th>Balance</th>
            </tr>
          </thead>
          <tbody>
            {nodes
              .map(({ id, sequence, at, character, reason, integration, amount, currencyName, balance }) => (
                <tr key={id}>
                  <td>
                    <b>{character.name}</b>: {reason}
                    <small>
                      {dotted(timeText(at), integration && `from ${integration.name}`)} ·{' '}
                      <a href={entryHref(sequence)}>entry {sequence}</a>
                    </small>
                  </td>
                  <td className={amount < 0 ? 'spent' : 'gained'}>
                    <b>{signed(amount)}</b> <small>{currencyName}</small>
                  </td>
                  <td>{balance}</td>
                </tr>
              ))
              .reverse()}
          </tbody>
        </table>
      </div>
      <Pager to={earlier(pageInfo)}>Earlier lines</Pager>
    </>
  );
}
