import { useState } from 'react';
import { anonymous, DEVICE_NAME, forget, playAs, rejection } from '../data/accounts';
import { signInWithPasskey } from '../data/passkeys';
import { useStore } from '../data/store';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { Refusal } from '../parts/refusal';
import { OtherAccounts } from './account';

export function SignIn() {
  const [code, setCode] = useState('');
  const rejected = useStore(rejection);
  async function signIn() {
    const typed = code.trim();
    if (typed.startsWith('bamf_')) {
      await anonymous.withToken(typed).campaigns({ first: 1 });
      playAs(typed);
    } else playAs((await anonymous.redeemSignInCode({ code, deviceName: DEVICE_NAME })).token);
  }
  return (
    <>
      <div className="welcome">
        <img src="table/icon.svg" alt="" />
        <h1>Take a seat</h1>
        <p>You say what you do. The server rolls the dice, applies the rules, and shows its arithmetic.</p>
      </div>
      <Card title="Sign in">
        {rejected && (
          <>
            <Refusal violations={rejected.violations} />
            <button className="small" onClick={() => forget(rejected.token)}>
              Forget that sign-in
            </button>
          </>
        )}
        <Form submit="Sign in" onSubmit={signIn}>
          <TextField label="Sign-in code or token" name="code" value={code} onChange={setCode} />
        </Form>
        <Action act={signInWithPasskey}>Use a passkey</Action>
        <OtherAccounts />
      </Card>
      <p className="muted">
        To play, ask your game master for an invite link. If this server is yours, open the link that it printed as it
        started, or get a token from <code>bamf create-user</code>. Developers may want{' '}
        <a href="explorer">the explorer</a>.
      </p>
    </>
  );
}
