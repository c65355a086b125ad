import type { RollTable } from 'bamf-sdk';
import { hrefOf, place } from '../data/address';
import { every } from '../data/every';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { mayWrite } from '../notes/readers';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Unread } from '../parts/refusal';
import { ArchiveSwitch, Back, Shelf, Step } from '../parts/shelf';
import { counted, dotted } from '../wording';
import { TableEditor } from './editor';
import { Rolling } from './rolling';

const readersOf = ({ visibility }: RollTable) => (visibility === 'TABLE' ? 'The whole table' : 'Game masters only');

export function RollTables() {
  const { table, edit, archived } = useStore(place);
  const { gameMaster } = useSeat();
  if (table) return <TablePage id={table} />;
  return edit && gameMaster ? <TableEditor /> : <TableList key={archived} archived={archived !== undefined} />;
}

function TableList({ archived }: { archived: boolean }) {
  const { client, campaignId, campaign, gameMaster, news } = useSeat();
  const tables = useQuery(
    (options) => every(client.rollTables({ campaignId, archived, first: 100 }, options)),
    [client, campaignId, archived],
    archived || news,
  );
  return (
    <Shelf
      noun="roll tables"
      reading={tables}
      empty={
        gameMaster
          ? 'No roll tables yet. Write one, or paste one from a book.'
          : 'The game master has shared no roll tables yet.'
      }
      show={(table) => ({
        name: table.name,
        about: dotted(`d${table.sides}`, counted(table.rows.length, 'row')),
        tag: gameMaster && readersOf(table),
        to: within({ table: table.id }),
      })}
    >
      {gameMaster && !campaign.archived && (
        <Step primary to={{ edit: 'new' }}>
          New roll table
        </Step>
      )}
      {gameMaster && <ArchiveSwitch />}
    </Shelf>
  );
}

function TablePage({ id }: { id: string }) {
  const seat = useSeat();
  const { client, gameMaster, news } = seat;
  const { edit } = useStore(place);
  const reading = useQuery((options) => client.rollTable({ id }, options), [client, id], news);
  const table = reading.value;
  if (!table) return <Unread reading={reading} />;
  if (edit && gameMaster) return <TableEditor table={table} />;

  const { archived } = table;
  const keeping = (
    <div className="buttons">
      {!archived && <Step to={{ table: id, edit: 'yes' }}>Edit</Step>}
      <Action
        act={() => (archived ? client.restoreRollTable({ tableId: id }) : client.archiveRollTable({ tableId: id }))}
      >
        {archived ? 'Restore' : 'Archive'}
      </Action>
    </div>
  );
  return (
    <>
      <Back>All roll tables</Back>
      <Card title={table.name} aside={gameMaster && mayWrite(seat) && keeping}>
        <p className="muted">{dotted(archived && 'Archived', `Readers: ${readersOf(table)}`)}</p>
        {mayWrite(seat) && !archived && <Rolling table={table} />}
        <Rows table={table} />
      </Card>
    </>
  );
}

const Rows = ({ table }: { table: RollTable }) => (
  <table className="roll-table">
    <thead>
      <tr>
        <th>d{table.sides}</th>
        <th>Result</th>
      </tr>
    </thead>
    <tbody>
      {table.rows.map(({ from, to, text, leadsTo }) => (
        <tr key={from}>
          <td>{from === to ? from : `${from}–${to}`}</td>
          <td>
            {text}
            {leadsTo.map(({ tableId, name }, index) => (
              <span key={index}>
                {' → '}
                <a href={hrefOf(within({ table: tableId }))}>{name}</a>
              </span>
            ))}
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);
