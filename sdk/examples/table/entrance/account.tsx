import { type BamfClient, ConnectionError } from 'bamf-sdk';
import { useState } from 'react';
import { accounts, forget, playAs, token } from '../data/accounts';
import { go, linkTo } from '../data/address';
import { Action } from '../parts/action';
import { Dialog } from '../parts/dialog';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { SharedLink } from '../parts/shared-link';

interface Props {
  client: BamfClient;
  current: string;
  name: string;
  onRename: (name: string) => void;
}

export function Account(props: Props) {
  return (
    <Dialog title="Your account" button={props.name} className="account">
      {() => <Settings {...props} />}
    </Dialog>
  );
}

function Settings({ client, current, name, onRename }: Props) {
  const [newName, setNewName] = useState(name);
  const [code, setCode] = useState<string | null>(null);
  async function signOut() {
    try {
      const own = (await client.tokens()).find((each) => each.current);
      if (own) await client.revokeToken({ tokenId: own.id });
    } catch (error) {
      // A token that the server refuses is as good as revoked.
      if (error instanceof ConnectionError) throw error;
    }
    forget(current);
    go({});
  }
  return (
    <>
      <Form
        inline
        submit="Rename"
        onSubmit={() => client.renameViewer({ name: newName }).then(() => onRename(newName))}
      >
        <TextField label="Your name" name="name" value={newName} onChange={setNewName} />
      </Form>
      <h3>Another device</h3>
      {code === null ? (
        <Action act={async () => setCode((await client.createSignInCode({})).code)}>Make a sign-in link</Action>
      ) : (
        <>
          <SharedLink label="Sign-in link" link={linkTo({ code })} />
          <p className="muted">
            Or type <code>{code}</code> there. It works once, for ten minutes.
          </p>
        </>
      )}
      <p>
        <a href="account">Your passkeys and apps</a>
      </p>
      <OtherAccounts />
      <h3>Leaving</h3>
      <p className="muted">
        There is no password. To come back you need a passkey, another signed-in device, or a token from the operator.
      </p>
      <Action act={signOut}>Sign out</Action>
    </>
  );
}

export function OtherAccounts() {
  const others = accounts().filter((each) => each.token !== token.value);
  if (others.length === 0) return null;
  return (
    <>
      <h3>Also known to this browser</h3>
      <div className="buttons">
        {others.map((each) => (
          <button key={each.token} onClick={() => playAs(each.token)}>
            Play as {each.name}
          </button>
        ))}
      </div>
    </>
  );
}
