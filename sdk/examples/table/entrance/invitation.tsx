import { BadUserInputError, BamfError, type Role } from 'bamf-sdk';
import type { SignedIn } from '../account/account';
import { anonymous, DEVICE_NAME, playAs } from '../data/accounts';
import { dropLinkCode, go } from '../data/address';
import { useGames } from '../data/games';
import { useKept } from '../data/kept';
import { useQuery } from '../data/reading';
import { Unreached } from '../frame/unreached';
import { Card } from '../parts/card';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { spoken } from '../wording';
import { SignInCard, Welcome } from './sign-in';

const SEATS: Record<Role, string> = { PLAYER: 'as a player', GAME_MASTER: 'as a game master', SPECTATOR: 'to watch' };
const NO_LONGER = {
  USED: 'This invite has been used. Each is good for one person, so ask the game master for a new one.',
  EXPIRED: 'This invite has expired. Ask the game master for a new one.',
};

function enter(campaign: string): void {
  go({ campaign });
  dropLinkCode();
}

export function Invitation({ code, me }: { code: string; me?: SignedIn }) {
  const client = me?.client ?? anonymous;
  const reading = useQuery((options) => client.invitation({ code }, options), [client, code]);
  const games = useGames();
  const [name, setName, dropName] = useKept('newcomer', '');
  // The invite may have been used by this very tab, whose answer was lost. Sent again, it is answered again.
  const [unanswered, setUnanswered, answered] = useKept(`joining ${code}`, false);
  async function joinAsNew() {
    setUnanswered(true);
    const joined = await anonymous.acceptInvite({ code, name, deviceName: DEVICE_NAME }).catch((error: unknown) => {
      if (error instanceof BamfError && error.code === 'NOT_FOUND') answered();
      throw error;
    });
    answered();
    dropName();
    if (joined.token) playAs(joined.token);
    enter(joined.campaign.id);
  }

  const invitation = reading.error instanceof BadUserInputError ? null : reading.value;
  if (invitation === undefined) return <Unreached reading={reading} />;
  const leave = (
    <button className="quiet" onClick={dropLinkCode}>
      {invitation?.status === 'OPEN' ? 'Not now' : 'Leave this invite'}
    </button>
  );
  if (invitation === null)
    return (
      <>
        <Welcome title="This invite does not work">
          It was withdrawn, or the link was cut short. Ask the game master for a new one.
        </Welcome>
        {leave}
      </>
    );

  const { status, campaignName, campaignId, system, role } = invitation;
  const open = status === 'OPEN';
  return (
    <>
      <Welcome title={campaignName}>
        {campaignId
          ? 'You have a seat here already.'
          : open
            ? `You are invited ${SEATS[role]}. The game is ${games.get(system) ?? spoken(system)}.`
            : NO_LONGER[status]}
      </Welcome>
      {campaignId && (
        <button className="primary" onClick={() => enter(campaignId)}>
          Go to the table
        </button>
      )}
      {me && open && !campaignId && (
        <Card title="As yourself">
          <Form
            submit={`Join as ${me.name}`}
            onSubmit={async () => enter((await client.acceptInvite({ code })).campaign.id)}
          />
        </Card>
      )}
      {(open || unanswered) && (
        <Card title={me ? 'As someone new, in this tab' : 'Join the campaign'}>
          <Form submit="Join" onSubmit={joinAsNew}>
            <TextField label="Your name" name="name" value={name} onChange={setName} />
          </Form>
        </Card>
      )}
      {!me && (
        <details className="returning">
          <summary>{open ? 'Played on this server before? Sign in first' : 'Was it you who used it? Sign in'}</summary>
          <SignInCard />
        </details>
      )}
      {leave}
    </>
  );
}
