import { BadUserInputError, type RollTable, type RollTableRowInput, type Visibility } from 'bamf-sdk';
import { go } from '../data/address';
import { every } from '../data/every';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { within } from '../data/within';
import { Card } from '../parts/card';
import { Unread } from '../parts/refusal';
import { choice, int, list, picks, text } from '../parts/shape';
import { ShapeForm } from '../parts/shape-form';
import { Back } from '../parts/shelf';
import { readRows } from './pasted-rows';

interface Writing {
  name: string;
  visibility?: Visibility;
  rows?: RollTableRowInput[];
  pasted?: string;
}

function refuse(message: string): never {
  throw new BadUserInputError(message, [{ field: 'pasted', message }]);
}

function rowsIn(pasted: string, tables: readonly RollTable[]): RollTableRowInput[] {
  const { rows, fault } = readRows(pasted);
  const idOf = (wanted: string) =>
    tables.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.id ??
    refuse(`There is no table “${wanted}” to lead to. Write that one first.`);
  if (fault) refuse(fault);
  return rows.map((row) => ({ weight: row.weight, text: row.text || null, leadsToIds: row.leadsTo.map(idOf) }));
}

export function TableEditor({ table }: { table?: RollTable }) {
  const { client, campaignId } = useSeat();
  const tables = useQuery(
    (options) => every(client.rollTables({ campaignId, first: 100 }, options)),
    [client, campaignId],
  );
  if (!tables.value) return <Unread reading={tables} />;

  const others = tables.value.filter(({ id }) => id !== table?.id);
  const ledTo = table?.rows.flatMap((row) => row.leadsTo.map(({ tableId, name }) => ({ id: tableId, name }))) ?? [];
  const next = [...new Map([...others, ...ledTo].map(({ id, name }) => [id, name]))];
  const shapes = {
    name: text('Name', { needed: true }),
    visibility: choice(
      'Who can read it and roll on it',
      { GAME_MASTER: 'Game masters only', TABLE: 'The whole table' },
      { help: 'Opening a table also shows its earlier rolls.' },
    ),
    rows: list(
      'Rows',
      'row',
      {
        text: text('Result'),
        weight: int('Weight', { initial: 1 }),
        leadsToIds: picks('Then roll on', next, { repeats: true, when: () => next.length > 0 }),
      },
      {
        help: 'A weight is how many faces of the die give the row. Dice such as 2d4 or 3d6x10 are rolled, unless in [brackets].',
      },
    ),
    pasted: text('Type or paste more rows', {
      long: true,
      rows: 6,
      help: 'One to a line, with or without numbers: “1-4 Nothing”, “5-6 2d4 bandits -> Purse”.',
    }),
  };
  const saved = table && {
    ...table,
    rows: table.rows.map((row) => ({
      weight: row.weight,
      text: row.text || null,
      leadsToIds: row.leadsTo.map(({ tableId }) => tableId),
    })),
  };

  async function save({ pasted = '', ...input }: Writing) {
    const rows = [...(input.rows ?? saved?.rows ?? []), ...rowsIn(pasted, others)];
    if (rows.length === 0) refuse('A table needs at least one row.');
    const { rollTable } = table
      ? await client.updateRollTable({ ...input, rows, tableId: table.id, expectedVersion: table.version })
      : await client.createRollTable({ ...input, rows, campaignId });
    go(within({ table: rollTable?.id }));
  }
  return (
    <>
      <Back to={{ table: table?.id }}>{table?.name ?? 'All roll tables'}</Back>
      <Card title={table ? `Edit ${table.name}` : 'New roll table'}>
        <ShapeForm<Writing>
          id={`table ${table?.id ?? campaignId}`}
          shapes={shapes}
          saved={saved}
          submit="Save"
          onSubmit={save}
        >
          {({ pasted }) => <Preview pasted={pasted as string} />}
        </ShapeForm>
      </Card>
    </>
  );
}

function Preview({ pasted }: { pasted: string }) {
  const { rows, caution } = readRows(pasted);
  if (rows.length === 0) return null;
  return (
    <>
      {caution && <p className="advice">{caution}</p>}
      <table className="roll-table">
        <caption>These will be added</caption>
        <thead>
          <tr>
            <th>Weight</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <td>{row.weight}</td>
              <td>{[row.text, ...row.leadsTo].join(' → ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
