import type { BamfClient, TokenScope } from 'bamf-sdk';
import { useState } from 'react';
import { every } from '../data/every';
import { MakesSecret } from '../parts/shown-once';
import { DAY_SECONDS } from '../campaign/wording';
import { useQuery } from '../data/reading';
import { Card } from '../parts/card';
import { Confirm } from '../parts/confirm';
import { Dialog } from '../parts/dialog';
import { Checklist, Choice, type Options, TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { SharedLink } from '../parts/shared-link';
import type { SectionProps } from './account';
import { POWERS, TokenList } from './token-list';

const TOKEN = { label: 'Token', use: 'A program sends this as its bearer token.' };

const SCOPES: Options<TokenScope | null> = [
  ['READ', POWERS.READ],
  ['PLAY', POWERS.PLAY],
  ['RUN_TABLE', POWERS.RUN_TABLE],
  [null, 'Everything, like a device'],
];
const LIFETIMES: Options<number | null> = [
  [null, 'Until it is revoked'],
  [1, 'A day'],
  [30, 'A month'],
  [365, 'A year'],
];

export function Developers({ me: { client }, account: { viewer }, reread }: SectionProps) {
  return (
    <>
      <Card title="Tokens">
        <p className="muted">
          A token lets a program of yours, or <a href="explorer">the explorer</a>, act as you.
        </p>
        <TokenList client={client} tokens={viewer.tokens.filter(({ scopes }) => scopes)} reread={reread} />
        <Dialog title="Make a token">
          {() => (
            <MakesSecret {...TOKEN}>{(show) => <NewToken client={client} show={show} reread={reread} />}</MakesSecret>
          )}
        </Dialog>
      </Card>
      <Card title="Integrations">
        <p className="muted">Register a bot that you run, and any game master can install it in their campaign.</p>
        <NamedToken
          title="Register an integration"
          label="Its name"
          name="name"
          make={(name) => client.registerIntegration({ name })}
          reread={reread}
        />
      </Card>
      {viewer.integrations.map(({ id: integrationId, name, installUrl, tokens }) => (
        <Card key={integrationId} title={name}>
          <p className="muted">A game master installs it with this link.</p>
          <SharedLink label="Install link" link={installUrl} />
          <TokenList client={client} tokens={tokens} reread={reread} />
          <div className="buttons">
            <NamedToken
              title="Add a token"
              label="Where it will be used"
              name="deviceName"
              make={(deviceName) => client.createRegisteredIntegrationToken({ integrationId, deviceName })}
              reread={reread}
            />
            <Confirm
              title={`Delete ${name}?`}
              verb="Delete"
              act={() => client.deleteRegisteredIntegration({ integrationId }).then(reread)}
            >
              Its tokens stop working, in every campaign that has installed it.
            </Confirm>
          </div>
        </Card>
      ))}
    </>
  );
}

function NewToken({ client, show, reread }: { client: BamfClient; show: (token: string) => void; reread: () => void }) {
  const [deviceName, setDeviceName] = useState('');
  const [scope, setScope] = useState<TokenScope | null>('READ');
  const [days, setDays] = useState<number | null>(null);
  const [only, setOnly] = useState<string[]>([]);
  // Read once, so that a second press after a lost reply sends the same input.
  const [now] = useState(Date.now);
  const campaigns = useQuery((options) => every(client.campaigns({}, options)), [client]).value ?? [];
  async function make() {
    const expiresAt = days === null ? null : new Date(now + days * DAY_SECONDS * 1000).toISOString();
    const limits = scope && { scopes: [scope], campaignIds: only.length > 0 ? only : null, expiresAt };
    show((await client.createToken({ deviceName, ...limits })).token);
    reread();
  }
  return (
    <Form submit="Make the token" onSubmit={make}>
      <TextField label="Where it will be used" name="deviceName" value={deviceName} onChange={setDeviceName} />
      <Choice label="What it may do" name="scopes" value={scope} onChange={setScope} options={SCOPES} />
      {scope ? (
        <>
          <Choice label="How long it lasts" name="expiresAt" value={days} onChange={setDays} options={LIFETIMES} />
          <Checklist
            label="Only in these campaigns (in all, if none is ticked)"
            name="campaignIds"
            value={only}
            onChange={setOnly}
            options={campaigns.map(({ id, name }) => [id, name])}
          />
        </>
      ) : (
        <p className="advice">It has full power over your account, and is listed among your devices.</p>
      )}
    </Form>
  );
}

interface NamedProps {
  title: string;
  label: string;
  name: string;
  make: (typed: string) => Promise<{ token: string }>;
  reread: () => void;
}

function NamedToken({ title, make, reread, ...field }: NamedProps) {
  const [typed, setTyped] = useState('');
  return (
    <Dialog title={title}>
      {() => (
        <MakesSecret {...TOKEN}>
          {(show) => (
            <Form
              submit="Make its token"
              onSubmit={() =>
                make(typed)
                  .then(({ token }) => show(token))
                  .then(reread)
              }
            >
              <TextField {...field} value={typed} onChange={setTyped} />
            </Form>
          )}
        </MakesSecret>
      )}
    </Dialog>
  );
}
