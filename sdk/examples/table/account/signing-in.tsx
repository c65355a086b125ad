import { useState } from 'react';
import { Card } from '../parts/card';
import { Dialog } from '../parts/dialog';
import { Download } from '../parts/download';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { counted } from '../wording';
import type { SectionProps } from './account';
import { AnotherDevice } from './another-device';
import { leaveBrowser } from './sign-out';
import { TokenList } from './token-list';

export function SigningIn(props: SectionProps) {
  const { me, account, reread } = props;
  const { tokens, passkeys, apps } = account.viewer;
  const { remaining } = account.recoveryStatus;
  return (
    <>
      <Card title="Devices">
        <TokenList client={me.client} tokens={tokens.filter(({ scopes }) => !scopes)} reread={reread} />
        <AnotherDevice me={me} />
      </Card>
      <Card title="Passkeys and apps">
        <p className="muted">
          A passkey signs you in with your fingerprint, face or PIN. You have {counted(passkeys.length, 'passkey')}, and
          have let in {counted(apps.length, 'app')}.
        </p>
        <a href="account">Your passkeys and apps</a>
      </Card>
      <Card title="Recovery codes">
        <p className="muted">
          Each signs you in once, should you lose every device. You have {remaining > 0 ? `${remaining} left` : 'none'}.
        </p>
        <Dialog title="Make recovery codes">{() => <RecoveryCodes {...props} />}</Dialog>
      </Card>
      <Card title="Leaving for good">
        <Dialog title="Delete your account">{() => <Deletion {...props} />}</Dialog>
      </Card>
    </>
  );
}

function RecoveryCodes({ me, account, reread }: SectionProps) {
  const [codes, setCodes] = useState<string | null>(null);
  async function make() {
    setCodes((await me.client.createRecoveryCodes({})).codes.join('\n'));
    reread();
  }
  if (codes === null)
    return (
      <Form submit="Make ten codes" onSubmit={make}>
        <p>
          Keep them somewhere other than this device.
          {account.recoveryStatus.remaining > 0 && ' The codes that you have now will stop working.'}
        </p>
      </Form>
    );
  return (
    <div className="form">
      <textarea className="codes" aria-label="Your recovery codes" readOnly autoFocus rows={10} value={codes} />
      <p className="advice">Save them now: they are shown only this once. Type one where the table asks for a code.</p>
      <Download name="recovery-codes.txt" className="primary" from={() => Promise.resolve(new Blob([codes]))}>
        Save as a file
      </Download>
    </div>
  );
}

function Deletion({ me, account }: SectionProps) {
  const [typed, setTyped] = useState('');
  async function remove() {
    if (typed.trim() !== me.name) throw new Error(`Type “${me.name}” to go ahead.`);
    await me.client.deleteUser({ userId: account.viewer.user?.id ?? '' });
    leaveBrowser(me);
  }
  return (
    <Form danger submit="Delete for good" onSubmit={remove}>
      <p>
        This cannot be undone. Campaigns in which you are the only person are deleted too. In the others, your
        characters stay, without your name. If you own one of those, hand it over first.
      </p>
      <TextField label="Your name, to confirm" name="name" value={typed} onChange={setTyped} />
    </Form>
  );
}
