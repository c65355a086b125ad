// What a link with a code opens. Neither kind changes who is signed in without asking.
import type { BamfClient } from 'bamf-sdk';
import { useEffect, useRef, useState } from 'react';
import { anonymous, DEVICE_NAME, playAs, token } from '../data/accounts';
import { go, linkCode } from '../data/address';
import { useAction } from '../data/use-action';
import { Card, Heading } from '../parts/card';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { Refusal } from '../parts/refusal';

interface Props {
  code: string;
  /** Who is signed in already. */
  as?: string;
}

const dismiss = () => linkCode.set(null);

export function SignInLink({ code, as }: Props) {
  const { run, attempt, busy, state, violations } = useAction(async () => {
    playAs((await anonymous.redeemSignInCode({ code, deviceName: DEVICE_NAME })).token);
    dismiss();
  });
  const atOnce = useRef(as === undefined ? attempt : null);
  useEffect(() => atOnce.current?.(), []);
  return (
    <Card title="A sign-in link">
      {as !== undefined && (
        <p>You are signed in as {as}. The link would sign this tab in as its owner; other tabs stay as they are.</p>
      )}
      <Refusal violations={violations} />
      <div className="buttons">
        <button className="primary" {...state} onClick={run}>
          {busy ? 'Signing in…' : 'Use the link'}
        </button>
        <button onClick={dismiss}>{as === undefined ? 'Cancel' : `Stay as ${as}`}</button>
      </div>
    </Card>
  );
}

export function Invitation({ code, as }: Props) {
  const [name, setName] = useState('');
  async function join(client: BamfClient, newcomer?: { name: string; deviceName: string }) {
    const joined = await client.acceptInvite({ code, ...newcomer });
    if (joined.token) playAs(joined.token);
    go({ campaign: joined.campaign.id });
    dismiss();
  }
  return (
    <>
      <Heading title="You are invited" about="A game master has kept you a seat.">
        <button className="quiet" onClick={dismiss}>
          Not now
        </button>
      </Heading>
      {as !== undefined && (
        <Card title="As yourself">
          <Form submit={`Join as ${as}`} onSubmit={() => join(anonymous.withToken(token.value ?? ''))} />
        </Card>
      )}
      <Card title={as === undefined ? 'Join the campaign' : 'As someone new, in this tab'}>
        <Form submit="Join" onSubmit={() => join(anonymous, { name, deviceName: DEVICE_NAME })}>
          <TextField label="Your name" name="name" value={name} onChange={setName} />
        </Form>
      </Card>
    </>
  );
}
