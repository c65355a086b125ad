import type { NotificationTopic, Notifier, WebhookState } from 'bamf-sdk';
import { useState } from 'react';
import { Item } from '../parts/item';
import { useKept } from '../data/kept';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Confirm } from '../parts/confirm';
import { Dialog } from '../parts/dialog';
import { Checklist, TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { dotted } from '../wording';
import type { SectionProps } from './account';
import { PushSwitch, TOPICS } from './push-switch';

const MAIL_TOPICS = [...TOPICS, ['POST', 'New posts'] as const];

const STATES: Record<WebhookState, string | false> = {
  ACTIVE: false,
  UNCONFIRMED: 'Follow the link in the mail',
  PAUSED: 'Paused',
  GONE: 'Stopped: no such address',
  UNREACHABLE: 'Stopped: not reachable',
};

const topicsAmong = (chosen: readonly string[]): NotificationTopic[] =>
  MAIL_TOPICS.flatMap(([topic]) => (chosen.includes(topic) ? topic : []));

export function Notifications(props: SectionProps) {
  const { notifiers, sendsEmail } = props.account;
  const listOf = (outlet: Notifier['outlet']) => (
    <ul className="items">
      {notifiers.map((each) => each.outlet === outlet && <Listed key={each.id} notifier={each} {...props} />)}
    </ul>
  );
  return (
    <>
      <Card title="On this device">
        <PushSwitch me={props.me} />
        <p className="hint">Each device has its own switch. One that is signed out or revoked hears nothing more.</p>
      </Card>
      <Card title="By e-mail">
        {listOf('EMAIL')}
        {sendsEmail ? <NewAddress {...props} /> : <p className="muted">This server is not set up to send e-mail.</p>}
      </Card>
      {notifiers.some(({ outlet }) => outlet === 'WEBHOOK') && <Card title="Through apps">{listOf('WEBHOOK')}</Card>}
    </>
  );
}

function Listed({ notifier, me: { client }, reread }: SectionProps & { notifier: Notifier }) {
  const { id: notifierId, address, outlet, state, topics, campaignId } = notifier;
  const [chosen, setChosen] = useState<string[]>([...topics]);
  const options = outlet === 'EMAIL' ? MAIL_TOPICS : TOPICS;
  const told = options.map(([topic, name]) => topics.includes(topic) && name);
  return (
    <Item name={address} tags={[STATES[state]]} about={dotted(...told, campaignId && 'In one campaign')}>
      <div className="buttons">
        <Dialog title="What to tell of" button="Change" label={`Change ${address}`} className="small">
          {(close) => (
            <Form
              submit="Save"
              onSubmit={() =>
                client
                  .updateNotifier({ notifierId, topics: topicsAmong(chosen) })
                  .then(reread)
                  .then(close)
              }
            >
              <Checklist label="Tell me of" name="topics" value={chosen} onChange={setChosen} options={options} />
            </Form>
          )}
        </Dialog>
        {outlet === 'EMAIL' && state !== 'ACTIVE' && (
          <Action
            className="small"
            act={() => client.createEmailNotifier({ address, topics, campaignId }).then(reread)}
          >
            Send the link again
          </Action>
        )}
        <Confirm
          title="Stop these notifications?"
          verb="Stop"
          label={`Stop ${address}`}
          className="small"
          act={() => client.deleteNotifier({ notifierId }).then(reread)}
        >
          Nothing more goes to {address}.
        </Confirm>
      </div>
    </Item>
  );
}

function NewAddress({ me: { client, name }, reread }: SectionProps) {
  const [address, setAddress, drop] = useKept(`e-mail of ${name}`, '');
  async function add() {
    await client.createEmailNotifier({ address: address.trim() });
    drop();
    reread();
  }
  return (
    <>
      <p className="muted">Get your turns and new posts by mail. The first mail has a link to confirm the address.</p>
      <Form inline submit="Add" onSubmit={add}>
        <TextField label="E-mail address" name="address" value={address} onChange={setAddress} />
      </Form>
    </>
  );
}
