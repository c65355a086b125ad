import { useSeat } from '../../data/seat';
import { PeopleQueryDocument } from '../../generated/documents';
import { Card } from '../../parts/card';
import { Unread } from '../../parts/refusal';
import { useReread } from '../../data/use-reread';
import { Invite, OpenInvites } from './invites';
import { FormerRow, PersonRow } from './person';

export { Invite };

export function People() {
  const { client, campaignId, gameMaster, news } = useSeat();
  const [reading, reread] = useReread(
    async (options) => (await client.request(PeopleQueryDocument, { campaignId }, options)).campaign,
    [client, campaignId],
    news,
  );
  if (!reading.value) return <Unread reading={reading} />;
  const { members, invites } = reading.value;
  const people = members.filter(({ scopes }) => scopes === null);
  const seated = people.filter(({ active }) => active);
  const former = people.filter(({ active }) => !active);
  return (
    <>
      <Card title="At the table" aside={gameMaster && <Invite />}>
        {gameMaster && seated.some(({ user }) => !user) && (
          <p className="advice">
            Some seats have nobody in them, as after an import. Invite each person to their own, and they get their
            characters back.
          </p>
        )}
        <ul className="items">
          {seated.map((person) => (
            <PersonRow key={person.id} person={person} reread={reread} />
          ))}
        </ul>
      </Card>
      {invites && invites.length > 0 && <OpenInvites invites={invites} />}
      {former.length > 0 && (
        <Card title="No longer here">
          <ul className="items">
            {former.map((person) => (
              <FormerRow key={person.id} person={person} />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
