import type { Token } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../../data/seat';
import type { Bot } from '../../generated/documents';
import { Dialog } from '../../parts/dialog';
import { Flag, TextField } from '../../parts/fields';
import { Form } from '../../parts/form';
import { MakesSecret } from '../../parts/shown-once';
import { moment } from '../wording';

export const TOKEN = { label: 'Token', use: 'Give this token to the bot. Whoever has it can do all that the bot may.' };

export function Tokens({ tokens, reread }: { tokens: readonly Token[]; reread: () => void }) {
  if (tokens.length === 0) return <p className="hint">It has no token, so it can do nothing.</p>;
  return (
    <ul className="rows">
      {tokens.map(({ id, deviceName, createdAt, lastUsedAt }) => {
        const name = deviceName === null ? `Token of ${moment(createdAt)}` : `Token for ${deviceName}`;
        return (
          <li key={id}>
            <span>
              {name} <small>{lastUsedAt ? `last used ${moment(lastUsedAt)}` : 'never used'}</small>
            </span>
            <Dialog title="Revoke this token?" button="Revoke" label={`Revoke: ${name}`} className="small">
              {(close) => (
                <Revoking
                  tokenId={id}
                  onDone={() => {
                    reread();
                    close();
                  }}
                />
              )}
            </Dialog>
          </li>
        );
      })}
    </ul>
  );
}

function Revoking({ tokenId, onDone }: { tokenId: string; onDone: () => void }) {
  const { client } = useSeat();
  const [keepWhatItMade, setKeeping] = useState(false);
  return (
    <Form submit="Revoke" onSubmit={() => client.revokeToken({ tokenId, keepWhatItMade }).then(onDone)}>
      <p>It stops working for good. The chat links that were made with it end, and its webhooks are paused.</p>
      <Flag
        label="It was never in the wrong hands: keep its links and webhooks"
        name="keepWhatItMade"
        value={keepWhatItMade}
        onChange={setKeeping}
      />
    </Form>
  );
}

export const NewToken = ({ bot: { id, name } }: { bot: Bot }) => (
  <Dialog title={`A new token for ${name}`} button="New token" label={`New token: ${name}`} className="small">
    {() => <TokenForm memberId={id} />}
  </Dialog>
);

function TokenForm({ memberId }: { memberId: string }) {
  const { client } = useSeat();
  const [deviceName, setDeviceName] = useState('');
  const make = async () => (await client.createIntegrationToken({ memberId, deviceName })).token;
  return (
    <MakesSecret {...TOKEN}>
      {(show) => (
        <Form submit="Make a token" onSubmit={() => make().then(show)}>
          <TextField label="Where it will be used" name="deviceName" value={deviceName} onChange={setDeviceName} />
        </Form>
      )}
    </MakesSecret>
  );
}
