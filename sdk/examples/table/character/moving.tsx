// A character goes to another campaign as a copy, or to another server as a file.
import type { Character } from 'bamf-sdk';
import { useState } from 'react';
import { go } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { newKey } from '../data/table-client';
import { Card } from '../parts/card';
import { Dialog } from '../parts/dialog';
import { Download } from '../parts/download';
import { Choice } from '../parts/fields';
import { FileField, picked } from '../parts/file-field';
import { Form } from '../parts/form';
import { Unread } from '../parts/refusal';

export function Moving({ character: { id, name } }: { character: Character }) {
  const { client } = useSeat();
  return (
    <Card title="Take it elsewhere">
      <p className="muted">A file holds the sheet and its history, and any game master of this game can import it.</p>
      <div className="buttons">
        <Download name={`${name}.json`} from={() => client.download({ id })}>
          Export
        </Download>
        <Dialog title="Copy to a campaign">{() => <Copying characterId={id} />}</Dialog>
      </div>
    </Card>
  );
}

function Copying({ characterId }: { characterId: string }) {
  const { client, campaign } = useSeat();
  const { system } = campaign;
  const [chosen, choose] = useState<string | null>(null);
  const reading = useQuery(
    async (options) => {
      const all: [id: string, name: string][] = [];
      for await (const { id, name } of client.campaigns({ system, role: 'GAME_MASTER' }, options)) all.push([id, name]);
      return all;
    },
    [client, system],
  );
  if (!reading.value) return <Unread reading={reading} />;
  const campaignId = chosen ?? (reading.value.find(([id]) => id !== campaign.id) ?? reading.value[0])?.[0];
  if (!campaignId)
    return <p>You run no campaign of this game. Export the character, and send its game master the file.</p>;
  const copy = async () => {
    const { character } = await client.copyCharacter({ campaignId, characterId });
    go({ campaign: campaignId, character: character?.id });
  };
  return (
    <Form submit="Copy" onSubmit={copy}>
      <Choice label="Campaign" name="campaignId" options={reading.value} value={campaignId} onChange={choose} />
    </Form>
  );
}

export const ImportCharacter = () => <Dialog title="Import a character">{() => <Importing />}</Dialog>;

function Importing() {
  const { client, campaignId } = useSeat();
  const [file, setFile] = useState<File | null>(null);
  const [idempotencyKey] = useState(newKey);
  async function send() {
    const { characterId } = await client.uploadCharacter({ campaignId, file: picked(file), idempotencyKey });
    go({ campaign: campaignId, character: characterId });
  }
  return (
    <Form submit="Import" onSubmit={send}>
      <FileField label="An exported character" name="document" accept=".json" onChange={setFile} />
    </Form>
  );
}
