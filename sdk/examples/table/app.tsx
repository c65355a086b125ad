import { UnauthenticatedError } from 'bamf-sdk';
import { useEffect, useMemo, useState } from 'react';
import { OpenCampaign } from './open-campaign';
import { clientWith, rejection, remember, setAside, token } from './data/accounts';
import { linkCode, place } from './data/address';
import { notice } from './data/notices';
import { stalled, useQuery } from './data/reading';
import { useStore } from './data/store';
import { Account } from './entrance/account';
import { Invitation, SignInLink } from './entrance/links';
import { Lobby } from './entrance/lobby';
import { SignIn } from './entrance/sign-in';
import { Frame } from './frame/frame';
import { Unread } from './parts/refusal';

export function App() {
  const current = useStore(token);
  const offline = useStore(stalled).length > 0;
  const told = useStore(notice);
  return (
    <>
      <div className="offline" role="status">
        {offline && <p>The connection is lost. Reconnecting…</p>}
        {told && (
          <p>
            {told}{' '}
            <button className="small" onClick={() => notice.set(null)}>
              OK
            </button>
          </p>
        )}
      </div>
      {current === null ? <SignedOut /> : <SignedIn key={current} current={current} />}
    </>
  );
}

function SignedOut() {
  const link = useStore(linkCode);
  return <Frame narrow>{link ? <Arrival /> : <SignIn />}</Frame>;
}

function Arrival({ as }: { as?: string }) {
  const link = useStore(linkCode);
  const Page = link?.kind === 'invite' ? Invitation : SignInLink;
  return link && <Page key={link.value} code={link.value} as={as} />;
}

function SignedIn({ current }: { current: string }) {
  const client = useMemo(() => clientWith(current), [current]);
  const [renamed, setRenamed] = useState('');
  const viewer = useQuery((options) => client.viewer({}, options), [client], renamed);
  const [link, { campaign }] = [useStore(linkCode), useStore(place)];
  const name = viewer.value?.name;
  useEffect(() => {
    if (name !== undefined) remember(current, name);
    if (viewer.error instanceof UnauthenticatedError) {
      rejection.set({ token: current, violations: viewer.error.violations });
      setAside();
    }
  }, [current, name, viewer.error]);

  const account = <Account client={client} current={current} name={name ?? 'Account'} onRename={setRenamed} />;
  if (name !== undefined && !link && campaign)
    return <OpenCampaign key={campaign} client={client} campaignId={campaign} account={account} />;
  return (
    <Frame narrow bar={account}>
      {name === undefined ? <Unread reading={viewer} /> : link ? <Arrival as={name} /> : <Lobby client={client} />}
    </Frame>
  );
}
