import type { Role } from 'bamf-sdk';
import { useState } from 'react';
import { linkTo } from '../../data/address';
import { useSeat } from '../../data/seat';
import type { OpenInvite, Person } from '../../generated/documents';
import { Action } from '../../parts/action';
import { Card } from '../../parts/card';
import { Confirm } from '../../parts/confirm';
import { Dialog } from '../../parts/dialog';
import { Choice, type Options } from '../../parts/fields';
import { Form } from '../../parts/form';
import { spoken } from '../../wording';
import { ShownOnce } from '../../parts/shown-once';
import { DAY_SECONDS, moment } from '../wording';
import { RoleChoice } from './roles';

const LIFETIMES: Options<number> = [
  [60 * 60, 'An hour'],
  [DAY_SECONDS, 'A day'],
  [7 * DAY_SECONDS, 'A week'],
  [30 * DAY_SECONDS, '30 days'],
  [365 * DAY_SECONDS, 'A year'],
];

export function Invite() {
  if (useSeat().campaign.archived) return null;
  return <Dialog title="Invite someone">{() => <InviteForm />}</Dialog>;
}

/** Whoever takes this invite gets the seat, with its characters. */
export function InviteToSeat({ seat, button }: { seat: Person; button: string }) {
  if (useSeat().campaign.archived) return null;
  return (
    <Dialog title={`Invite to ${seat.name}’s seat`} button={button} label={`${button}: ${seat.name}`} className="small">
      {() => <InviteForm seat={seat} />}
    </Dialog>
  );
}

function InviteForm({ seat }: { seat?: Person }) {
  const { client, campaignId } = useSeat();
  const [role, setRole] = useState<Role>(seat?.role ?? 'PLAYER');
  const [expiresInSeconds, setLifetime] = useState(7 * DAY_SECONDS);
  const [made, setMade] = useState<{ code: string; invite: { role: Role; expiresAt: string } } | null>(null);
  const make = async () =>
    setMade(await client.createInvite({ campaignId, role, expiresInSeconds, memberId: seat?.id ?? null }));
  if (made)
    return (
      <>
        <ShownOnce label="Invite link" secret={linkTo({ invite: made.code })}>
          It lets one person in as a <b>{spoken(made.invite.role).toLowerCase()}</b>, until{' '}
          {moment(made.invite.expiresAt)}.
        </ShownOnce>
        {!seat && <Action act={() => setMade(null)}>Invite someone else</Action>}
      </>
    );
  return (
    <Form submit="Make an invite link" onSubmit={make}>
      {seat && <p>Whoever opens the link gets this seat, with its characters and all that it may read.</p>}
      {seat?.active && seat.user && (
        <p className="advice">
          This is for when {seat.name} can no longer sign in. The account that has the seat now will lose it.
        </p>
      )}
      <RoleChoice value={role} onChange={setRole} />
      <Choice
        label="Good for"
        name="expiresInSeconds"
        value={expiresInSeconds}
        onChange={setLifetime}
        options={LIFETIMES}
      />
    </Form>
  );
}

export function OpenInvites({ invites }: { invites: readonly OpenInvite[] }) {
  const { client } = useSeat();
  return (
    <Card title="Invites not yet used">
      <ul className="rows">
        {invites.map(({ id, role, expiresAt, member }) => {
          const name = member ? `${spoken(role)}, in ${member.name}’s seat` : spoken(role);
          return (
            <li key={id}>
              <span>
                {name} <small>until {moment(expiresAt)}</small>
              </span>
              <Confirm
                title="Revoke this invite?"
                verb="Revoke"
                label={`Revoke: ${name}`}
                className="small"
                act={() => client.revokeInvite({ inviteId: id })}
              >
                Its link will let nobody in.
              </Confirm>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
