import type { PackPreview } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Download } from '../parts/download';
import { Choice } from '../parts/fields';
import { FileField, picked } from '../parts/file-field';
import { Form } from '../parts/form';

export function Packs() {
  const { client, campaign, campaignId } = useSeat();
  return (
    <>
      <Card title="Export a pack">
        <p>
          A pack is one file with this campaign’s homebrew, saved templates and roll tables, the hidden ones too.
          Another campaign of the same game can import it.
        </p>
        <Download name={`${campaign.name} pack.json`} from={() => client.downloadPack({ campaignId })}>
          Export the pack
        </Download>
      </Card>
      {!campaign.archived && <Importing />}
    </>
  );
}

function Importing() {
  const { client, campaignId } = useSeat();
  const [file, setFile] = useState<File | null>(null);
  const [preview, setPreview] = useState<PackPreview | null>(null);
  const [outcome, setOutcome] = useState('');
  function pick(chosen: File | null) {
    setFile(chosen);
    setPreview(null);
    setOutcome('');
  }
  async function take(except: string[]) {
    const { added, replaced, kept } = await client.uploadPack({
      campaignId,
      file: picked(file),
      onClash: 'KEEP',
      except,
    });
    setOutcome(
      `Added ${added}, replaced ${replaced}, and kept ${kept} of yours. One undo in the journal takes it all back.`,
    );
  }
  return (
    <Card title="Import a pack">
      <Form
        inline
        submit="Preview"
        onSubmit={async () => {
          pick(file);
          setPreview(await client.previewPackFile({ campaignId, file: picked(file) }));
        }}
      >
        <FileField label="Pack" name="document" accept=".json" onChange={pick} />
      </Form>
      {preview && !outcome && <Preview preview={preview} take={take} />}
      <p role="status">{outcome}</p>
    </Card>
  );
}

function Preview({
  preview: { name, edited, items },
  take,
}: {
  preview: PackPreview;
  take: (replacing: string[]) => unknown;
}) {
  const [replacing, setReplacing] = useState<string[]>([]);
  const clashes = items.filter(({ standing }) => standing === 'CLASH').map(({ key }) => key);
  const useful = replacing.length > 0 || items.some(({ standing }) => standing === 'NEW');
  return (
    <>
      <h3>From “{name}”</h3>
      {edited && <p className="advice">The file has been changed since it was exported.</p>}
      {clashes.length > 1 && (
        <div className="buttons">
          <Action act={() => setReplacing([])}>Keep all of mine</Action>
          <Action act={() => setReplacing(clashes)}>Take all of the pack’s</Action>
        </div>
      )}
      <ul className="rows">
        {items.map(({ key, noun, standing, existingName, ...item }) => (
          <li key={key}>
            <span>
              <b>{item.name}</b> <span className="muted">{noun}</span>
            </span>
            {standing === 'CLASH' ? (
              <Choice
                label={`You have another ${existingName ?? item.name}`}
                name="except"
                value={replacing.includes(key)}
                onChange={(replace) =>
                  setReplacing(replace ? [...replacing, key] : replacing.filter((each) => each !== key))
                }
                options={[
                  [false, 'Keep mine'],
                  [true, 'Take the pack’s'],
                ]}
              />
            ) : (
              <span className="tag">{standing === 'NEW' ? 'New' : 'You have the same'}</span>
            )}
          </li>
        ))}
      </ul>
      {useful ? (
        <Action className="primary" act={() => take(replacing)}>
          Import
        </Action>
      ) : (
        <p className="muted">It has nothing to add.</p>
      )}
    </>
  );
}
