import type { UpdateCampaignInput } from 'bamf-sdk';
import { useState } from 'react';
import { go } from '../../data/address';
import { useSeat } from '../../data/seat';
import { useLook } from '../../games';
import { Action } from '../../parts/action';
import { Card } from '../../parts/card';
import { Confirm } from '../../parts/confirm';
import { Dialog } from '../../parts/dialog';
import { TextField } from '../../parts/fields';
import { Form } from '../../parts/form';
import { flag, type ShapesOf, text } from '../../parts/shape';
import { asSeen } from './as-seen';
import { SettingsCard } from './settings-card';

const SHAPES = {
  name: text('Name', { needed: true }),
  description: text('What it is about', { long: true }),
  playersEnterRolls: flag('Players may type in dice that they threw', {
    help: 'The journal marks those rolls, and they cannot be checked. Game masters always may.',
  }),
  playersAddGear: flag('Players may add ordinary gear to their own characters'),
} satisfies ShapesOf<UpdateCampaignInput>;

export function Settings() {
  const { client, campaign, gameMaster } = useSeat();
  const look = useLook();
  return (
    <>
      {gameMaster && campaign.archived && <Ending />}
      <SettingsCard
        title="The campaign"
        shapes={SHAPES}
        saved={campaign}
        save={(changes) => client.updateCampaign({ ...changes, ...asSeen(campaign) })}
      />
      {look.Settings && <look.Settings />}
      {gameMaster && !campaign.archived && <Ending />}
    </>
  );
}

function Ending() {
  const { client, campaignId, campaign } = useSeat();
  return (
    <Card title="When it is over">
      <p className="muted">An archived campaign can be read but not played, until a game master restores it.</p>
      <div className="buttons">
        {campaign.archived ? (
          <Action act={() => client.restoreCampaign({ campaignId })}>Restore the campaign</Action>
        ) : (
          <Confirm
            title={`Archive ${campaign.name}?`}
            verb="Archive the campaign"
            act={() => client.archiveCampaign({ campaignId })}
          >
            Play stops for everyone. Nothing is lost, and you can restore it here.
          </Confirm>
        )}
        {campaign.viewerMember.ownsCampaign && (
          <Dialog title={`Delete ${campaign.name}?`} button="Delete the campaign">
            {() => <DeletionForm />}
          </Dialog>
        )}
      </div>
    </Card>
  );
}

function DeletionForm() {
  const { client, campaignId, campaign } = useSeat();
  const [name, setName] = useState('');
  async function erase() {
    await client.deleteCampaign({ campaignId, name });
    go({});
  }
  return (
    <Form submit="Delete for good" danger onSubmit={erase}>
      <p>
        Every character, note and roll of {campaign.name} is erased, for everyone. This cannot be undone. To keep a
        copy, export it under Files first.
      </p>
      <TextField label="Type its name to confirm" name="name" value={name} onChange={setName} />
    </Form>
  );
}
