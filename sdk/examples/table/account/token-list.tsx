import type { BamfClient, Token, TokenScope } from 'bamf-sdk';
import { useState } from 'react';
import { Item } from '../parts/item';
import { moment } from '../campaign/wording';
import { notice } from '../data/notices';
import { Dialog } from '../parts/dialog';
import { Flag } from '../parts/fields';
import { Form } from '../parts/form';
import { counted, dotted, listed } from '../wording';

export const POWERS: Record<TokenScope, string> = {
  READ: 'Reads only',
  PLAY: 'Plays as a player',
  RUN_TABLE: 'Plays and runs games',
};

interface Props {
  client: BamfClient;
  tokens: readonly Token[];
  reread: () => void;
}

const nameOf = ({ deviceName }: Token) => deviceName ?? 'Unnamed';

export const TokenList = ({ tokens, ...props }: Props) => (
  <ul className="items">
    {tokens.map((token) => (
      <Item
        key={token.id}
        name={nameOf(token)}
        tags={[token.current && 'This device', ...(token.scopes ?? []).map((scope) => POWERS[scope])]}
        about={dotted(
          token.lastUsedAt ? `Last used ${moment(token.lastUsedAt)}` : 'Never used',
          token.campaignIds && `In ${counted(token.campaignIds.length, 'campaign')}`,
          token.expiresAt && `Until ${moment(token.expiresAt)}`,
        )}
      >
        {!token.current && (
          <div className="buttons">
            <Dialog
              title={`Revoke “${nameOf(token)}”?`}
              button="Revoke"
              label={`Revoke ${nameOf(token)}`}
              className="small"
            >
              {(close) => <Revocation token={token} close={close} {...props} />}
            </Dialog>
          </div>
        )}
      </Item>
    ))}
  </ul>
);

function Revocation({ client, token, reread, close }: Omit<Props, 'tokens'> & { token: Token; close: () => void }) {
  const [lost, setLost] = useState(false);
  async function revoke() {
    const { alsoEnded } = await client.revokeToken({ tokenId: token.id, keepWhatItMade: !lost });
    if (alsoEnded.length > 0) notice.set(`That also ended ${listed(alsoEnded)}.`);
    close();
    reread();
  }
  return (
    <Form danger submit="Revoke" onSubmit={revoke}>
      <p>It is signed out at once, and gets no more notifications.</p>
      <Flag
        label="It was lost or stolen: also end the sign-ins, passkeys, codes and invites that it made"
        name="keepWhatItMade"
        value={lost}
        onChange={setLost}
      />
    </Form>
  );
}
