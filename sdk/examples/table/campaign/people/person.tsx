import { go } from '../../data/address';
import { useSeat } from '../../data/seat';
import type { Person } from '../../generated/documents';
import { Confirm } from '../../parts/confirm';
import { Dialog } from '../../parts/dialog';
import { dotted, spoken } from '../../wording';
import { Item } from '../../parts/item';
import { Links, RedeemLink } from '../links';
import { InviteToSeat } from './invites';
import { ActiveCharacterForm, AddressesForm, RoleForm } from './person-forms';

interface Props {
  person: Person;
  reread: () => void;
}

export function PersonRow({ person, reread }: Props) {
  const { memberId, gameMaster } = useSeat();
  const { id, name, role, user, ownsCampaign, activeCharacter, emailAddresses, externalIds } = person;
  const own = id === memberId;
  const linked = externalIds.map(({ provider }) => `Linked on ${provider}`);
  return (
    <Item
      name={name}
      tags={[ownsCampaign && 'Owner', spoken(role), own && 'You', !user && 'Empty seat']}
      about={dotted(activeCharacter && `Plays ${activeCharacter.name}`, ...(emailAddresses ?? []), ...new Set(linked))}
    >
      <div className="buttons">
        {gameMaster && !user && <InviteToSeat seat={person} button="Invite to this seat" />}
      </div>
      {(gameMaster || own) && (
        <details>
          <summary>{own ? 'Your seat' : `Manage ${name}`}</summary>
          <Links links={externalIds} reread={reread} />
          <Management person={person} reread={reread} />
        </details>
      )}
    </Item>
  );
}

function Management({ person, reread }: Props) {
  const { campaign, memberId, gameMaster } = useSeat();
  const { id, name, role, user, ownsCampaign } = person;
  const own = id === memberId;
  const opens = (button: string) => ({ button, label: `${button}: ${name}`, className: 'small' });
  return (
    <div className="buttons">
      {gameMaster && !ownsCampaign && (
        <Dialog title={`${name}’s role`} {...opens('Change role')}>
          {(close) => <RoleForm person={person} onDone={close} />}
        </Dialog>
      )}
      {gameMaster && (
        <Dialog title={`${name}’s e-mail addresses`} {...opens('E-mail')}>
          {(close) => <AddressesForm person={person} onDone={close} />}
        </Dialog>
      )}
      {own && user && role !== 'SPECTATOR' && !campaign.archived && (
        <Dialog title="Your main character" button="Main character" className="small">
          {(close) => <ActiveCharacterForm person={person} userId={user.id} onDone={close} />}
        </Dialog>
      )}
      {own && <RedeemLink title="Link a chat account" reread={reread} />}
      {gameMaster && user && !own && !ownsCampaign && <InviteToSeat seat={person} button="Lost sign-in" />}
      {campaign.viewerMember.ownsCampaign && user && !own && <HandOver name={name} userId={user.id} />}
      {!ownsCampaign && (own ? <Leave /> : gameMaster && <Remove person={person} />)}
    </div>
  );
}

export const FormerRow = ({ person }: { person: Person }) => (
  <Item name={person.name} tags={[spoken(person.role)]}>
    <div className="buttons">{useSeat().gameMaster && <InviteToSeat seat={person} button="Invite back" />}</div>
  </Item>
);

function HandOver({ name, userId }: { name: string; userId: string }) {
  const { client, campaignId } = useSeat();
  return (
    <Confirm
      title={`Hand the campaign over to ${name}?`}
      verb="Make owner"
      label={`Make owner: ${name}`}
      className="small"
      act={() => client.transferCampaign({ campaignId, userId })}
    >
      {name} will be a game master who sees every secret, and may remove you or delete the campaign. You stay a game
      master, but cannot take it back.
    </Confirm>
  );
}

function Remove({ person: { id, name } }: { person: Person }) {
  const { client } = useSeat();
  return (
    <Confirm
      title={`Remove ${name}?`}
      verb="Remove"
      label={`Remove: ${name}`}
      className="small"
      act={() => client.removeMember({ memberId: id })}
    >
      {name} will no longer see the campaign. Their characters and what they did stay, and you can invite them back.
    </Confirm>
  );
}

function Leave() {
  const { client, campaignId, campaign } = useSeat();
  return (
    <Confirm
      title={`Leave ${campaign.name}?`}
      verb="Leave the campaign"
      className="small"
      act={() => client.leaveCampaign({ campaignId }).then(() => go({}))}
    >
      Your characters stay. You will need a new invite to come back.
    </Confirm>
  );
}
