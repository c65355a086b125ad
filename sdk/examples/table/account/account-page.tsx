import { useReread } from '../data/use-reread';
import { AccountQueryDocument } from '../generated/documents';
import { Heading } from '../parts/card';
import { Unread } from '../parts/refusal';
import { Tabs, useTab } from '../parts/tabs';
import type { SignedIn } from './account';
import { Developers } from './developers';
import { Notifications } from './notifications';
import { SigningIn } from './signing-in';

const TABS = [
  { key: 'signing-in', name: 'Signing in', Section: SigningIn },
  { key: 'notifications', name: 'Notifications', Section: Notifications },
  { key: 'developers', name: 'Developers', Section: Developers },
] as const;

export function AccountPage({ me }: { me: SignedIn }) {
  const { client } = me;
  const [reading, reread] = useReread((options) => client.request(AccountQueryDocument, {}, options), [client]);
  const current = useTab<(typeof TABS)[number]>(TABS);
  return (
    <>
      <Heading title="Your account">
        <a href="#">Your campaigns</a>
      </Heading>
      <Tabs label="Account" tabs={TABS} current={current} />
      {reading.value ? (
        <current.Section me={me} account={reading.value} reread={reread} />
      ) : (
        <Unread reading={reading} />
      )}
    </>
  );
}
