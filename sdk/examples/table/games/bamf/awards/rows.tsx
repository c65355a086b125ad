import type { PlusPointCsvAward, PlusPointCsvPreview } from 'bamf-sdk';
import { counted, dotted } from '../../../wording';

export function Rows({ preview }: { preview: PlusPointCsvPreview }) {
  const { awards, problems, sheet, encoding, otherColumns, totalRows, guests } = preview;
  const fresh = awards.filter(({ awardedIn }) => awardedIn === null);
  const paid = awards.filter(({ awardedIn }) => awardedIn !== null);
  return (
    <>
      {fresh.length > 0 && <Table caption={counted(fresh.length, 'new row')} rows={fresh} />}
      {fresh.length + problems.length === 0 && <p>There is nothing new to pay.</p>}
      {paid.length > 0 && (
        <details>
          <summary>{counted(paid.length, 'row')} paid before</summary>
          <Table caption="Not paid again" rows={paid} />
        </details>
      )}
      <p className="hint">
        {dotted(
          sheet && `Read from the sheet “${sheet}”`,
          encoding &&
            !encoding.startsWith('utf') &&
            `If letters look wrong, name another encoding than ${encoding} under More`,
          otherColumns.length > 0 && `Kept out of the ledger: ${otherColumns.join(', ')}`,
          totalRows.length > 0 && `Totals passed over: row ${totalRows.join(', ')}`,
          guests.length > 0 && `People passed over: ${guests.join(', ')}`,
        )}
      </p>
    </>
  );
}

const Table = ({ caption, rows }: { caption: string; rows: readonly PlusPointCsvAward[] }) => (
  <table className="award-rows">
    <caption>{caption}</caption>
    <thead>
      <tr>
        {['Row', 'Character', 'Points', 'Reason'].map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ row, name, amount, reason }) => (
        <tr key={row}>
          <td>{row}</td>
          <td>{name}</td>
          <td>{amount}</td>
          <td>{reason}</td>
        </tr>
      ))}
    </tbody>
  </table>
);
