import type { Webhook, WebhookAudience } from 'bamf-sdk';
import { useState } from 'react';
import { useQuery } from '../../data/reading';
import { useSeat } from '../../data/seat';
import { Choice, type Options } from '../../parts/fields';
import { Form } from '../../parts/form';
import { choice, choices, flag, type Shapes, text } from '../../parts/shape';
import { ShapeForm } from '../../parts/shape-form';
import { MakesSecret } from '../../parts/shown-once';

interface Target {
  url: string;
  audience: WebhookAudience;
  some: boolean;
  eventTypes?: string[];
}

const SECRET = { label: 'Signing secret', use: 'The receiver checks each message’s signature with this secret.' };
const OVERLAPS: Options<number> = [
  [0, 'At once: it has leaked'],
  [1, 'In an hour'],
  [24, 'In a day'],
  [7 * 24, 'In a week'],
];

function useTarget(): Shapes {
  const { client } = useSeat();
  const types = useQuery((options) => client.webhookEventTypes({}, options), [client]).value ?? [];
  return {
    url: text('Address to post to', { needed: true }),
    audience: choice('What it tells', { TABLE: 'What the whole table knows', OWNER: 'All that I know, secrets too' }),
    some: flag('Only some kinds of event'),
    eventTypes: choices('Kinds of event', [...types].sort(), { when: ({ some }) => some === true }),
  };
}

export function NewForm({ onMade }: { onMade: () => void }) {
  const { client, campaignId } = useSeat();
  const shapes = {
    ...useTarget(),
    everywhere: flag('Cover all my campaigns, future ones too'),
    paused: flag('Begin paused, until the receiver has the secret'),
  };
  async function make({ some: _, everywhere, paused, ...target }: Target & { everywhere: boolean; paused: boolean }) {
    const { secret } = await client.createWebhook({
      ...target,
      campaignId: everywhere ? null : campaignId,
      active: !paused,
    });
    onMade();
    return secret;
  }
  return (
    <MakesSecret {...SECRET}>
      {(show) => (
        <ShapeForm<Parameters<typeof make>[0]>
          id={`new webhook ${campaignId}`}
          shapes={shapes}
          submit="Create the webhook"
          onSubmit={(input) => make(input).then(show)}
        />
      )}
    </MakesSecret>
  );
}

export function EditForm({ webhook, onDone }: { webhook: Webhook; onDone: () => void }) {
  const { client } = useSeat();
  async function save({ some, ...changes }: Partial<Target>) {
    const kinds = some === undefined ? {} : { eventTypes: some ? (changes.eventTypes ?? []) : null };
    await client.updateWebhook({ ...changes, ...kinds, webhookId: webhook.id });
    onDone();
  }
  const saved = { ...webhook, some: webhook.eventTypes !== null };
  return <ShapeForm id={`webhook ${webhook.id}`} shapes={useTarget()} saved={saved} submit="Save" onSubmit={save} />;
}

export function RotateForm({ webhookId }: { webhookId: string }) {
  const { client } = useSeat();
  const [overlapHours, setOverlap] = useState(24);
  return (
    <MakesSecret {...SECRET}>
      {(show) => (
        <Form
          submit="Make a new secret"
          onSubmit={async () => show((await client.rotateWebhookSecret({ webhookId, overlapHours })).secret)}
        >
          <Choice
            label="The old secret stops signing"
            name="overlapHours"
            value={overlapHours}
            onChange={setOverlap}
            options={OVERLAPS}
          />
        </Form>
      )}
    </MakesSecret>
  );
}
