import type { Webhook, WebhookState } from 'bamf-sdk';
import { useSeat } from '../../data/seat';
import { Action } from '../../parts/action';
import { Card } from '../../parts/card';
import { Confirm } from '../../parts/confirm';
import { Dialog } from '../../parts/dialog';
import { counted, dotted } from '../../wording';
import { Item } from '../../parts/item';
import { moment } from '../wording';
import { Deliveries } from './deliveries';
import { EditForm, NewForm, RotateForm } from './forms';

const STATES: Record<WebhookState, string> = {
  ACTIVE: 'Sending',
  PAUSED: 'Paused',
  GONE: 'Stopped: the receiver said that it is gone',
  UNREACHABLE: 'Stopped: the receiver took nothing for days',
  UNCONFIRMED: 'Not confirmed',
};

export const Webhooks = ({ webhooks, reread }: { webhooks: readonly Webhook[]; reread: () => void }) => (
  <Card title="Your webhooks" aside={<Dialog title="New webhook">{() => <NewForm onMade={reread} />}</Dialog>}>
    <p className="muted">A webhook posts each new entry of the journal to a program of yours, with a signature.</p>
    <ul className="items">
      {webhooks.map((webhook) => (
        <WebhookRow key={webhook.id} webhook={webhook} reread={reread} />
      ))}
    </ul>
  </Card>
);

function WebhookRow({ webhook, reread }: { webhook: Webhook; reread: () => void }) {
  const { client } = useSeat();
  const { id: webhookId, url, state, audience, eventTypes, campaignId, lastDeliveredAt } = webhook;
  const active = state === 'ACTIVE';
  return (
    <Item
      name={url}
      tags={[STATES[state], audience === 'OWNER' && 'With your secrets']}
      about={dotted(
        campaignId === null ? 'All your campaigns' : 'This campaign',
        eventTypes ? `${counted(eventTypes.length, 'kind')} of event` : 'Every event',
        lastDeliveredAt && `Last delivered ${moment(lastDeliveredAt)}`,
      )}
    >
      <div className="buttons">
        <Dialog title="Deliveries" className="small">
          {() => <Deliveries webhookId={webhookId} />}
        </Dialog>
        <Dialog title="Edit the webhook" button="Edit" className="small">
          {(close) => (
            <EditForm
              webhook={webhook}
              onDone={() => {
                reread();
                close();
              }}
            />
          )}
        </Dialog>
        <Action className="small" act={() => client.updateWebhook({ webhookId, active: !active }).then(reread)}>
          {active ? 'Pause' : 'Resume'}
        </Action>
        <Dialog title="New secret" className="small">
          {() => <RotateForm webhookId={webhookId} />}
        </Dialog>
        <Confirm
          title="Delete this webhook?"
          verb="Delete"
          className="small"
          act={() => client.deleteWebhook({ webhookId }).then(reread)}
        >
          Nothing more is sent to {url}, and its secret and its deliveries are forgotten.
        </Confirm>
      </div>
    </Item>
  );
}
