import type { Digest as Written, DigestFormat } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../data/seat';
import { Dialog } from '../parts/dialog';
import { Download } from '../parts/download';
import { Choice, Flag, type Options } from '../parts/fields';
import { Form } from '../parts/form';
import { counted } from '../wording';
import type { Person } from './composer';

const FORMATS: Options<DigestFormat> = [
  ['TEXT', 'Plain text'],
  ['MARKDOWN', 'Markdown'],
  ['HTML', 'A web page'],
  ['DISCORD', 'For Discord'],
  ['SLACK', 'For Slack'],
];
const ENDINGS: Partial<Record<DigestFormat, string>> = { MARKDOWN: 'md', HTML: 'html' };

export const Digest = ({ people }: { people: Person[] }) => (
  <Dialog title="A digest of the story" button="Digest">
    {() => <Writing people={people} />}
  </Dialog>
);

function Writing({ people }: { people: Person[] }) {
  const { client, campaign, campaignId, memberId, gameMaster } = useSeat();
  const [format, setFormat] = useState<DigestFormat>('TEXT');
  const [reader, setReader] = useState(memberId);
  const [onlyNew, setOnlyNew] = useState(false);
  const [made, setMade] = useState<(Written & { reader: string; format: DigestFormat }) | null>(null);
  const slot = `${location.pathname} digest ${reader}`;
  // One that was made for someone else may hold whispers that this reader must not get.
  const digest = made?.reader === reader && made.format === format ? made : null;
  async function write() {
    const after = onlyNew ? localStorage.getItem(slot) : null;
    const written = await client.digest({
      campaignId,
      format,
      after,
      first: 100,
      asMemberId: reader === memberId ? null : reader,
    });
    if (written.cursor) localStorage.setItem(slot, written.cursor);
    if (written.hasMore) setOnlyNew(true);
    setMade({ ...written, reader, format });
  }
  return (
    <>
      <Form submit={digest?.hasMore && onlyNew ? 'Write the next part' : 'Write the digest'} onSubmit={write}>
        <p className="muted">
          The posts as one document, to keep or to send on. It holds the whispers that its reader may read.
        </p>
        <Choice label="Written as" name="format" value={format} onChange={setFormat} options={FORMATS} />
        {gameMaster && (
          <Choice
            label="For"
            name="asMemberId"
            value={reader}
            onChange={setReader}
            options={people.map(({ id, name }) => [id, name])}
          />
        )}
        <Flag
          label="Only what is new since the last one made here"
          name="after"
          value={onlyNew}
          onChange={setOnlyNew}
        />
      </Form>
      <p role="status">
        {digest &&
          (digest.count === 0
            ? 'There is nothing new.'
            : `${counted(digest.count, 'post')}${digest.hasMore ? ', and more follow' : ''}.`)}
      </p>
      {digest && digest.count > 0 && (
        <div className="form">
          <textarea
            aria-label="The digest"
            readOnly
            rows={8}
            value={digest.text}
            onFocus={({ target }) => target.select()}
          />
          <Download
            name={`${campaign.name}.${ENDINGS[format] ?? 'txt'}`}
            from={() => Promise.resolve(new Blob([digest.text]))}
          >
            Download
          </Download>
        </div>
      )}
    </>
  );
}
