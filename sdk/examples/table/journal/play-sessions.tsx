import type { PlaySession } from 'bamf-sdk';
import { useState } from 'react';
import { hrefOf } from '../data/address';
import { useKept } from '../data/kept';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Card } from '../parts/card';
import { Dialog } from '../parts/dialog';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { dotted } from '../wording';
import { timeText } from './places';

export type Session = Pick<PlaySession, 'number' | 'name' | 'openedAt' | 'closedAt'>;

export const sessionName = ({ number, name }: Session): string => `Session ${number}${name ? `: ${name}` : ''}`;
export const sessionText = (live: Session): string =>
  live.openedAt ? `${sessionName(live)} is under way.` : `${sessionName(live)} is next.`;

/** Oldest first. They are read again only when one opens or closes. */
export function useSessions(): Session[] | undefined {
  const { client, campaign, campaignId } = useSeat();
  const { id, openedAt } = campaign.livePlaySession;
  return useQuery(
    async (options) => {
      const all = new Map<number, Session>();
      for await (const part of client.playSessions({ campaignId, first: 100 }, options)) all.set(part.number, part);
      return [...all.values()];
    },
    [client, campaignId],
    `${id} ${openedAt ?? ''}`,
  ).value;
}

/** One button that stays in its place, and so keeps the focus, whichever it offers. */
export function SessionButton() {
  const { campaign, gameMaster } = useSeat();
  if (!gameMaster || campaign.archived) return null;
  const { number, openedAt } = campaign.livePlaySession;
  return (
    <Dialog title={`Play session ${number}`} button={openedAt ? 'Close the session' : 'Open a session'}>
      {(close) => <Turning close={close} />}
    </Dialog>
  );
}

/** It does what its button said when it was pressed, whatever another game master has done since. */
function Turning({ close }: { close: () => void }) {
  const { openedAt } = useSeat().campaign.livePlaySession;
  const [wasOpen] = useState(openedAt !== null);
  return wasOpen ? <Closing close={close} /> : <Opening close={close} />;
}

function Opening({ close }: { close: () => void }) {
  const { client, campaignId } = useSeat();
  const [name, setName, drop] = useKept(`${campaignId} session name`, '');
  const open = () => client.openPlaySession({ campaignId, name: name.trim() || null });
  return (
    <Form submit="Open" onSubmit={() => open().then(drop).then(close)}>
      <TextField
        label="Name"
        name="name"
        hint="Optional. It helps to find this evening later."
        value={name}
        onChange={setName}
      />
    </Form>
  );
}

function Closing({ close }: { close: () => void }) {
  const { client, campaignId } = useSeat();
  return (
    <Form submit="Close the session" onSubmit={() => client.closePlaySession({ campaignId }).then(close)}>
      <p>Closing reveals this session’s seeds, so that everyone can check its dice. It cannot be undone.</p>
    </Form>
  );
}

export function Sessions() {
  const { campaign, campaignId, gameMaster } = useSeat();
  const sessions = useSessions() ?? [];
  const { number: live, openedAt: opened } = campaign.livePlaySession;
  const closing = gameMaster && !opened && (
    <Dialog title={`Close play session ${live}?`} button={`Close session ${live}`} className="small">
      {(close) => <Closing close={close} />}
    </Dialog>
  );
  return (
    <Card title="Play sessions" aside={closing}>
      <ul className="rows">
        {sessions
          .map((session) => (
            <li key={session.number}>
              <a href={hrefOf({ campaign: campaignId, view: 'journal', session: String(session.number) })}>
                {sessionName(session)}
              </a>
              <small>
                {dotted(
                  session.openedAt && `opened ${timeText(session.openedAt)}`,
                  session.closedAt ? `closed ${timeText(session.closedAt)}` : 'its dice are sealed',
                )}
              </small>
            </li>
          ))
          .reverse()}
      </ul>
    </Card>
  );
}
