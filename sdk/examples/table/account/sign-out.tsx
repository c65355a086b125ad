import { UnauthenticatedError } from 'bamf-sdk';
import { forget } from '../data/accounts';
import { go, hrefOf } from '../data/address';
import { useQuery } from '../data/reading';
import { type AccountQuery, AccountQueryDocument } from '../generated/documents';
import { releasePush } from '../install/push';
import { Dialog } from '../parts/dialog';
import { Form } from '../parts/form';
import { Unread } from '../parts/refusal';
import { counted } from '../wording';
import type { SignedIn } from './account';
import { useSignInLink } from './another-device';

/** Leaves nothing of the account in this browser, unsaved drafts included. */
export function leaveBrowser({ token }: SignedIn): void {
  forget(token);
  sessionStorage.clear();
  releasePush().catch(() => null);
  go({});
}

interface Props {
  me: SignedIn;
  /** Called when its owner goes to make a way back first. */
  onStay: () => void;
}

export const SignOut = ({ me, onStay }: Props) => (
  <Dialog title="Sign out of this device?" button="Sign out">
    {(close) => (
      <Question
        me={me}
        onStay={() => {
          close();
          onStay();
        }}
      />
    )}
  </Dialog>
);

function waysBack({ viewer: { passkeys, tokens }, recoveryStatus: { remaining } }: AccountQuery): string[] {
  const devices = tokens.filter((each) => !each.current && !each.scopes && each.lastUsedAt).length;
  return [
    passkeys.length > 0 && 'your passkey',
    devices > 0 && `a link from your ${devices === 1 ? 'other device' : counted(devices, 'other device')}`,
    remaining > 0 && 'a recovery code',
  ].filter((way) => way !== false);
}

function Question({ me, onStay }: Props) {
  const { client } = me;
  const reading = useQuery((options) => client.request(AccountQueryDocument, {}, options), [client]);
  const link = useSignInLink(me);
  async function signOut() {
    try {
      const own = (await client.tokens()).find((each) => each.current);
      if (own) await client.revokeToken({ tokenId: own.id });
    } catch (error) {
      const endedAlready = error instanceof UnauthenticatedError;
      if (!endedAlready) throw error;
    }
    leaveBrowser(me);
  }
  if (!reading.value && reading.error === undefined) return <Unread reading={reading} />;

  const ways = reading.value ? waysBack(reading.value) : [];
  const unused = link && reading.value?.viewer.tokens.every(({ id }) => link.tokenIds.includes(id));
  const risky = ways.length === 0 || unused === true;
  return (
    <Form danger={risky} submit={risky ? 'Sign out anyway' : 'Sign out'} onSubmit={signOut}>
      {unused && (
        <p className="advice">
          The sign-in link that you made has not been used, and signing out ends it. Open it on the other device first.
        </p>
      )}
      {ways.length > 0 ? (
        <p>You can come back with {new Intl.ListFormat('en', { type: 'disjunction' }).format(ways)}.</p>
      ) : (
        <p>
          <b>This is your only way in.</b> There is no password, so you would need the operator or a game master to let
          you back. First{' '}
          <a href={hrefOf({ view: 'account' })} onClick={onStay}>
            make recovery codes or add a passkey
          </a>
          .
        </p>
      )}
    </Form>
  );
}
