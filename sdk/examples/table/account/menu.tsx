import { accounts, playAs, token } from '../data/accounts';
import { hrefOf } from '../data/address';
import { useKept } from '../data/kept';
import { useStore } from '../data/store';
import { installOffer } from '../install/installing';
import { Action } from '../parts/action';
import { Dialog } from '../parts/dialog';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import type { SignedIn } from './account';
import { PushSwitch } from './push-switch';
import { AnotherDevice } from './another-device';
import { SignOut } from './sign-out';

/** What is wanted in the middle of a game. The rest is on the account's page. */
export function AccountMenu({ me }: { me: SignedIn }) {
  const offer = useStore(installOffer);
  return (
    <Dialog title="Your account" button={me.name} className="account">
      {(close) => (
        <>
          <h3>On this device</h3>
          <PushSwitch me={me} />
          {offer && <Action act={() => offer.prompt().then(() => installOffer.set(null))}>Install as an app</Action>}
          <h3>Another device</h3>
          <AnotherDevice me={me} />
          <Rename me={me} />
          <OtherAccounts />
          <div className="account-foot">
            <a href={hrefOf({ view: 'account' })} onClick={close}>
              All account settings
            </a>
            <SignOut me={me} onStay={close} />
          </div>
        </>
      )}
    </Dialog>
  );
}

function Rename({ me }: { me: SignedIn }) {
  const [name, setName, drop] = useKept(`name of ${me.name}`, me.name);
  async function rename() {
    await me.client.renameViewer({ name });
    drop();
    me.reread();
  }
  return (
    <Form inline submit="Rename" onSubmit={rename}>
      <TextField label="Your name" name="name" value={name} onChange={setName} />
    </Form>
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
          <Action key={each.token} act={() => playAs(each.token)}>
            Play as {each.name}
          </Action>
        ))}
      </div>
    </>
  );
}
