import type { Character } from 'bamf-sdk';
import { hrefOf, place } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { CharacterChangesQueryDocument } from '../generated/documents';
import { Card } from '../parts/card';
import { earlier, newest, Pager } from '../parts/pager';
import { Unread } from '../parts/refusal';
import { dotted } from '../wording';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Who changed what, newest first. */
export function History({ character: { id, version } }: { character: Character }) {
  const { client } = useSeat();
  const where = useStore(place);
  const { before = null } = where;
  const reading = useQuery(
    async (options) =>
      (await client.request(CharacterChangesQueryDocument, { id, before }, options)).character?.history ?? null,
    [client, id, before],
    version,
  );
  if (!reading.value) return <Unread reading={reading} />;
  const { nodes, pageInfo } = reading.value;
  return (
    <Card title="History">
      <ul className="rows">
        {[...nodes].reverse().map(({ version, at, authorName, entry, text }) => (
          <li key={version}>
            <span>
              <small>{dotted(authorName, at && TIME.format(new Date(at)))}</small>
              <span className="plain-text">{text.charAt(0).toUpperCase() + text.slice(1)}</span>
            </span>
            {entry && <a href={hrefOf({ ...where, at: String(entry.sequence) })}>Sheet after entry {entry.sequence}</a>}
          </li>
        ))}
      </ul>
      <div className="buttons">
        <Pager to={earlier(pageInfo)}>Earlier changes</Pager>
        <Pager to={newest(where)}>Back to the newest</Pager>
      </div>
    </Card>
  );
}
