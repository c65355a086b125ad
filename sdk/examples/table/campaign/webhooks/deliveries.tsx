import type { WebhookAttempt, WebhookDeliveryStatus } from 'bamf-sdk';
import { useState } from 'react';
import { useSeat } from '../../data/seat';
import { Action } from '../../parts/action';
import { Choice, type Options } from '../../parts/fields';
import { Unread } from '../../parts/refusal';
import { Item } from '../../parts/item';
import { useReread } from '../../data/use-reread';
import { moment } from '../wording';

const PAGE = 20;
const STATUSES: Options<WebhookDeliveryStatus | null> = [
  [null, 'All'],
  ['DELIVERED', 'Delivered'],
  ['PENDING', 'Waiting'],
  ['FAILED', 'Failed'],
  ['WITHHELD', 'Withheld'],
];

const attemptText = ({ at, error, milliseconds }: WebhookAttempt) =>
  `${moment(at)}: ${error ?? 'taken'} (${milliseconds} ms)`;

export function Deliveries({ webhookId }: { webhookId: string }) {
  const { client } = useSeat();
  const [status, setStatus] = useState<WebhookDeliveryStatus | null>(null);
  const [cursors, setCursors] = useState<(string | null)[]>([]);
  const after = cursors.at(-1) ?? null;
  const [reading, reread] = useReread(
    (options) => client.webhookDeliveries({ webhookId, status, after, first: PAGE }, options),
    [client, webhookId, status, after],
  );
  if (!reading.value) return <Unread reading={reading} />;
  const { nodes, pageInfo } = reading.value;
  function show(chosen: WebhookDeliveryStatus | null) {
    setStatus(chosen);
    setCursors([]);
  }
  return (
    <>
      <Choice label="Of the last seven days" name="status" value={status} onChange={show} options={STATUSES} />
      <div className="buttons">
        <Action act={reread}>Look again</Action>
        {cursors.length > 0 && <Action act={() => setCursors(cursors.slice(0, -1))}>Newer</Action>}
        {pageInfo.hasNextPage && <Action act={() => setCursors([...cursors, pageInfo.endCursor])}>Older</Action>}
      </div>
      {nodes.length === 0 && <p className="muted">There are none.</p>}
      <ul className="items">
        {nodes.map(({ id, sequence, attempts, ...delivery }) => (
          <Item
            key={id}
            name={`Entry ${sequence}`}
            tags={STATUSES.map(([each, name]) => each === delivery.status && name)}
          >
            {attempts.map((attempt, index) => (
              <p key={index} className="hint">
                {attemptText(attempt)}
              </p>
            ))}
            <div className="buttons">
              {delivery.status !== 'PENDING' && (
                <Action
                  className="small"
                  label={`Send again: entry ${sequence}`}
                  act={() => client.resendWebhookDelivery({ deliveryId: id }).then(reread)}
                >
                  Send again
                </Action>
              )}
            </div>
          </Item>
        ))}
      </ul>
    </>
  );
}
