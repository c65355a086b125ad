import { useRef, useState } from 'react';
import { useKept } from '../../../data/kept';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Choice, Flag, TextArea, TextField } from '../../../parts/fields';
import { FileField, picked } from '../../../parts/file-field';
import { Form } from '../../../parts/form';
import { Preview, type Sent } from './preview';

/** The bytes as they are: the server tells a workbook from CSV, and finds the encoding. */
const base64Of = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(',')[1] ?? ''));
    reader.addEventListener('error', () => reject(new Error('The file has changed or moved. Choose it again.')));
    reader.readAsDataURL(file);
  });

const BLANK = { pasting: false, csv: '', reason: '', batch: '', encoding: '', skipGuests: false };

export function Spreadsheet() {
  const { campaignId } = useSeat();
  const [typed, keep] = useKept(`spreadsheet ${campaignId}`, BLANK);
  const [file, setFile] = useState<File | null>(null);
  const [sent, setSent] = useState<Sent | null>(null);
  const [told, setTold] = useState('');
  const [unusual] = useState(Boolean(typed.reason || typed.batch || typed.encoding || typed.skipGuests));
  const status = useRef<HTMLDivElement>(null);
  const field = <Name extends keyof typeof BLANK>(name: Name) => ({
    name,
    value: typed[name],
    onChange(value: (typeof BLANK)[Name]) {
      keep({ ...typed, [name]: value });
      setSent(null);
    },
  });
  async function preview() {
    const { pasting, csv, reason, batch, encoding, skipGuests } = typed;
    setSent(null);
    setTold('');
    const content = pasting ? { csv } : { base64: await base64Of(picked(file)), encoding: encoding.trim() || null };
    setSent({ campaignId, ...content, reason: reason.trim() || null, batch: batch.trim() || null, skipGuests });
  }
  function paid(outcome: string) {
    setSent(null);
    setTold(outcome);
    status.current?.focus();
  }
  return (
    <Card title="From a spreadsheet">
      <p className="muted">
        It needs the columns Character (or Player, or E-mail) and Amount, and may have Reason and Date. Send the whole
        sheet whenever it grows: only new rows are paid.
      </p>
      <Form submit="Preview" onSubmit={preview}>
        <Choice
          label="Where it is"
          {...field('pasting')}
          options={[
            [false, 'In a file'],
            [true, 'I will paste it'],
          ]}
        />
        {typed.pasting ? (
          <TextArea label="The rows, with their header" {...field('csv')} />
        ) : (
          <FileField
            label="A CSV or Excel file"
            name="base64"
            accept=".csv,.tsv,.txt,.xlsx"
            onChange={(chosen) => {
              setFile(chosen);
              setSent(null);
            }}
          />
        )}
        <details open={unusual}>
          <summary>More</summary>
          <div className="form">
            <TextField label="Reason for rows that have none" {...field('reason')} />
            <TextField label="Batch" hint="Under a new label, paid rows count as new again." {...field('batch')} />
            <TextField label="Encoding" hint="Only if letters come out wrong; such as koi8-r." {...field('encoding')} />
            <Flag label="Pass over people who play nobody here" {...field('skipGuests')} />
          </div>
        </details>
      </Form>
      {sent && <Preview sent={sent} onPaid={paid} />}
      <div ref={status} role="status" tabIndex={-1}>
        {told && <p className="advice">{told}</p>}
      </div>
    </Card>
  );
}
