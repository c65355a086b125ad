import { type ReactNode, useEffect, useMemo } from 'react';
import type { SignedIn } from './account/account';
import { AccountPage } from './account/account-page';
import { AccountMenu } from './account/menu';
import { Apply } from './campaign/recruiting/apply';
import { useReread } from './data/use-reread';
import { clientWith, remember, setAside, token } from './data/accounts';
import { type LinkCode, linkCode, place } from './data/address';
import { watchWaits } from './data/awaited';
import { restores } from './data/feed';
import { Typist } from './data/kept';
import { useLive } from './data/reading';
import { useStore } from './data/store';
import { Invitation } from './entrance/invitation';
import { Lobby } from './entrance/lobby';
import { SignIn, Welcome } from './entrance/sign-in';
import { SignInLink } from './entrance/sign-in-link';
import { Boundary } from './frame/boundary';
import { Frame } from './frame/frame';
import { Notices } from './frame/notices';
import { Unreached } from './frame/unreached';
import { Waiting } from './frame/waiting';
import { renewPush } from './install/push';
import { OpenCampaign } from './open-campaign';

export function App() {
  const [current, restored] = [useStore(token), useStore(restores)];
  return (
    <>
      <Notices />
      <Boundary>
        {current === null ? <Stranger /> : <Known key={`${current} ${restored}`} current={current} />}
      </Boundary>
    </>
  );
}

/** What a link from someone else opens, whoever is signed in. */
function arrival(link: LinkCode | null, recruitment: string | undefined, me?: SignedIn): ReactNode {
  if (link?.kind === 'invite') return <Invitation key={link.value} code={link.value} me={me} />;
  if (link) return <SignInLink key={link.value} code={link.value} as={me?.name} />;
  return recruitment ? <Apply key={recruitment} id={recruitment} /> : null;
}

function Stranger() {
  const [link, { recruitment }] = [useStore(linkCode), useStore(place)];
  return <Frame narrow>{arrival(link, recruitment) ?? <SignIn />}</Frame>;
}

function Known({ current }: { current: string }) {
  const client = useMemo(() => clientWith(current), [current]);
  const { campaign } = useStore(place);
  const [viewer, reread] = useReread((options) => client.viewer({}, options), [client]);
  const name = viewer.value?.name;
  useEffect(() => renewPush(client, current), [client, current]);
  useEffect(() => {
    if (name !== undefined) remember(current, name);
  }, [current, name]);
  // An applicant becomes a user on being let into a campaign, and then goes there.
  const applicant = viewer.value?.kind === 'APPLICANT';
  useEffect(() => {
    if (applicant) reread();
  }, [applicant, campaign, reread]);

  if (!viewer.value)
    return (
      <Frame narrow>
        <Unreached reading={viewer} />
        {viewer.error !== undefined && <button onClick={setAside}>Sign in as someone else</button>}
      </Frame>
    );
  return (
    <Typist.Provider value={viewer.value.user?.id ?? viewer.value.kind}>
      <Pages me={{ client, token: current, name: viewer.value.name, reread }} applicant={applicant} />
    </Typist.Provider>
  );
}

function Pages({ me, applicant }: { me: SignedIn; applicant: boolean }) {
  const [link, { campaign, recruitment }] = [useStore(linkCode), useStore(place)];
  const menu = !applicant && <AccountMenu me={me} />;
  const page = arrival(link, recruitment, me) ?? (applicant && !campaign && <Applied />);
  if (page)
    return (
      <Frame narrow bar={menu}>
        {page}
      </Frame>
    );
  if (campaign) return <OpenCampaign key={campaign} client={me.client} campaignId={campaign} account={menu} />;
  return <Home me={me} menu={menu} />;
}

const Applied = () => (
  <>
    <Welcome title="You have applied for a seat">
      Open the announcement’s link again to see the game master’s answer.
    </Welcome>
    <button className="quiet" onClick={setAside}>
      Sign in as someone else
    </button>
  </>
);

function Home({ me, menu }: { me: SignedIn; menu: ReactNode }) {
  const { client } = me;
  const { view } = useStore(place);
  const waits = useLive((options) => watchWaits(client, options), [client]).value;
  const inAccount = view === 'account';
  return (
    <Frame
      narrow
      page={view}
      awaited={waits && waits.length > 0}
      bar={menu}
      foot={inAccount && <Waiting waits={waits ?? []} />}
    >
      {inAccount ? <AccountPage me={me} /> : <Lobby client={client} waits={waits} />}
    </Frame>
  );
}
