import type { Action } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions/action-button';
import { ActionList } from '../actions/action-list';
import { OwnDiceSwitch } from '../actions/own-dice';
import { go } from '../data/address';
import { useSeat } from '../data/seat';
import { Card } from '../parts/card';
import { Dialog } from '../parts/dialog';

interface Props {
  /** Those that belong to no character or fight. */
  actions: readonly Action[];
}

/** Every game has an action by this key. */
const makesCharacter = ({ key }: Action) => key === 'new-character';

export function NewCharacter({ actions }: Props) {
  const { campaignId, campaign } = useSeat();
  const action = actions.find(makesCharacter);
  if (!action || campaign.archived) return null;
  return (
    <ActionButton
      action={action}
      className="primary"
      quiet
      onDone={({ character }) => character && go({ campaign: campaignId, character: character.id })}
    >
      New character
    </ActionButton>
  );
}

export function PassTime({ actions }: Props) {
  const { campaign } = useSeat();
  const ways = actions.filter(({ group }) => group === 'Time');
  if (ways.length === 0 || campaign.archived) return null;
  return (
    <Dialog title="Pass time">
      {(close) => (
        <>
          <p>Time passes for everyone. This is how wounds heal and effects run out.</p>
          <ActionList actions={ways} onDone={close} />
        </>
      )}
    </Dialog>
  );
}

export function CampaignActions({ actions, children }: Props & { children: ReactNode }) {
  const { campaignId, campaign } = useSeat();
  const listed = actions.filter((action) => !makesCharacter(action) && !(campaign.archived && action.refusal));
  if (listed.length === 0) return null;
  return (
    <Card title="At the table" aside={<OwnDiceSwitch />}>
      <ActionList
        actions={listed}
        searchable
        onDone={({ encounter }) => encounter && go({ campaign: campaignId, view: 'fight', encounter: encounter.id })}
      />
      {children}
    </Card>
  );
}
