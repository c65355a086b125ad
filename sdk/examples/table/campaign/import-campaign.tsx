import type { BamfClient } from 'bamf-sdk';
import { useState } from 'react';
import { go } from '../data/address';
import { Dialog } from '../parts/dialog';
import { FileField, picked } from '../parts/file-field';
import { Form } from '../parts/form';

export const ImportCampaign = ({ client }: { client: BamfClient }) => (
  <Dialog title="Import a campaign">{() => <ImportForm client={client} />}</Dialog>
);

function ImportForm({ client }: { client: BamfClient }) {
  const [file, setFile] = useState<File | null>(null);
  const [opened] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  async function upload() {
    const chosen = picked(file);
    // The same each time that this file is sent from this dialog, so a lost reply makes no second campaign.
    const idempotencyKey = `${opened} ${chosen.size} ${chosen.lastModified}`;
    const { campaignId } = await client.uploadCampaign({ file: chosen, idempotencyKey });
    go({ campaign: campaignId, view: 'campaign' });
  }
  return (
    <Form submit="Import" onSubmit={upload}>
      <p>
        This makes a new campaign from an exported one, with its whole history. You take the seat of whoever exported
        it, and can then invite the others back to theirs.
      </p>
      <FileField label="The exported file" name="document" accept=".json" onChange={setFile} />
    </Form>
  );
}
