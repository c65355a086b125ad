import type { ExternalId } from 'bamf-sdk';
import { useState } from 'react';
import { notice } from '../data/notices';
import { useSeat } from '../data/seat';
import { Confirm } from '../parts/confirm';
import { Dialog } from '../parts/dialog';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';

interface Props {
  links: readonly ExternalId[];
  reread: () => void;
}

/** The accounts or channels of a chat that bots know a member, or the campaign, by. */
export function Links({ links, reread }: Props) {
  const { client, campaignId } = useSeat();
  if (links.length === 0) return null;
  return (
    <ul className="rows">
      {links.map(({ provider, externalId }, index) => (
        <li key={`${provider} ${externalId} ${index}`}>
          <span>
            Linked to {externalId} on {provider}
          </span>
          <Confirm
            title={`Unlink ${externalId}?`}
            verb="Unlink"
            label={`Unlink ${externalId}`}
            className="small"
            act={() => client.unlinkExternalId({ campaignId, provider, externalId }).then(reread)}
          >
            Bots will no longer know {externalId} on {provider}. To link it again, ask the bot for a new link.
          </Confirm>
        </li>
      ))}
    </ul>
  );
}

export function RedeemLink({ title, reread }: { title: string; reread: () => void }) {
  const { client, campaignId } = useSeat();
  const [typed, setTyped] = useState('');
  async function redeem() {
    const linked = await client.redeemLinkCode({ campaignId, code: lastPartOf(typed) });
    notice.set(`${linked.integrationName} now knows ${linked.externalId} on ${linked.provider}.`);
    setTyped('');
    reread();
  }
  return (
    <Dialog title={title} className="small">
      {(close) => (
        <Form submit="Link" onSubmit={() => redeem().then(close)}>
          <p>
            Ask the bot in your chat for a link, and paste it here within ten minutes. Use only one that you asked for
            yourself: the bot may then play as you for whoever did ask.
          </p>
          <TextField label="The bot’s link or code" name="code" value={typed} onChange={setTyped} />
        </Form>
      )}
    </Dialog>
  );
}

/** The code or id at the end of one of the server's links. One that was pasted alone stays as it is. */
export const lastPartOf = (pasted: string): string =>
  pasted
    .trim()
    .replace(/[?#].*/, '')
    .replace(/.*\//, '');
