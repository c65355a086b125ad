import { type ReactNode, useEffect, useState } from 'react';
import { OtherAccounts } from '../account/menu';
import { clientWith, forget, playAs, rejection, signInWithCode } from '../data/accounts';
import { signInWithPasskey } from '../data/passkeys';
import { useStore } from '../data/store';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

export const Welcome = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="welcome">
    <img src="table/icon.svg" alt="" />
    <h1>{title}</h1>
    <p>{children}</p>
  </div>
);

export const SignIn = () => (
  <>
    <Welcome title="Take a seat">
      You say what you do. The server rolls the dice, applies the rules, and shows its arithmetic.
    </Welcome>
    <SignInCard />
    <p className="muted">
      To play, ask your game master for an invite link. If this server is yours, open the link that it printed as it
      started, or get a token from <code>bamf create-user</code>. Developers may want{' '}
      <a href="explorer">the explorer</a>.
    </p>
  </>
);

export function SignInCard() {
  const [code, setCode] = useState('');
  const rejected = useStore(rejection);
  async function signIn() {
    const typed = code.trim();
    if (!typed.startsWith('bamf_')) return signInWithCode(typed);
    await clientWith(typed).campaigns({ first: 1 });
    playAs(typed);
  }
  return (
    <Card title="Sign in">
      {rejected && <TurnedDown token={rejected} />}
      <Form submit="Sign in" onSubmit={signIn}>
        <TextField
          label="Sign-in code or token"
          hint="Make a code under your name on a device that is signed in. A recovery code works too."
          name="code"
          value={code}
          onChange={setCode}
        />
      </Form>
      <Action act={signInWithPasskey}>Use a passkey</Action>
      <OtherAccounts />
    </Card>
  );
}

/** A server that is being restored knows nobody for a while, so the token is tried again, ever less often. */
function TurnedDown({ token }: { token: string }) {
  const [delay, setDelay] = useState({ ms: FIRST_RETRY_MS });
  useEffect(() => {
    const timer = setTimeout(() => {
      clientWith(token)
        .viewer()
        .then(
          () => rejection.value === token && playAs(token),
          () => setDelay({ ms: Math.min(delay.ms * 1.5, LAST_RETRY_MS) }),
        );
    }, delay.ms);
    return () => clearTimeout(timer);
  }, [token, delay]);
  return (
    <>
      <p className="advice" role="alert">
        This device has been signed out: its sign-in was revoked, or the server no longer knows it. Sign in again, or
        ask your game master to invite you back to your seat.
      </p>
      <button className="small" onClick={() => forget(token)}>
        Forget that sign-in
      </button>
    </>
  );
}
