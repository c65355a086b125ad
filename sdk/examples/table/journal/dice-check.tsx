import { auditRolls, type RollAudit } from 'bamf-sdk';
import { useState } from 'react';
import { savedSightings } from '../data/commitments';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Refusal } from '../parts/refusal';

const MOST_PROBLEMS = 10;

export function DiceCheck() {
  const { client, campaignId } = useSeat();
  const [audit, setAudit] = useState<RollAudit | null>(null);
  async function check() {
    setAudit(null);
    setAudit(await auditRolls(client, { campaignId, sightings: savedSightings(campaignId) }));
  }
  return (
    <Card title="Fair dice">
      <p>
        Before it rolls, the server shows your browser a fingerprint of the seed that its dice will come from. Once the
        game master closes the play session the seed is revealed, and your browser can roll each die again.
      </p>
      <div className="buttons">
        <Action className="primary" act={check}>
          Check the dice
        </Action>
      </div>
      <div role="status" className="verdict">
        {audit && (audit.problems.length > 0 ? <Problems {...audit} /> : <Tally {...audit} />)}
        {audit && <Lost {...audit} />}
      </div>
      <h3>What this cannot prove</h3>
      <ul className="caveats">
        <li>
          That modifiers and targets were the right ones, or that a game’s rules and words were true to the total. A
          success or a failure is only compared with others of its kind.
        </li>
        <li>That whoever runs the server did not look at the dice to come, or try many seeds before choosing one.</li>
        <li>That this page is honest: it comes from the same server. The SDK makes the same check from outside.</li>
      </ul>
    </Card>
  );
}

function Problems({ problems }: RollAudit) {
  const more = problems.length - MOST_PROBLEMS;
  const lines = ['The check failed, and nothing is proved.', ...problems.slice(0, MOST_PROBLEMS)];
  if (more > 0) lines.push(`And ${more} more.`);
  return <Refusal violations={lines.map((message) => ({ field: null, message }))} />;
}

function Tally({ proved, verified, sealed, entered }: RollAudit) {
  const rows = [
    [proved, 'proved', 'This browser saw the fingerprint before they were rolled, and they are what the seed gives.'],
    [
      verified - proved,
      'consistent, but not proved',
      'They match their seed, but this browser had not seen its fingerprint beforehand. The server could have made up both.',
    ],
    [sealed, 'still sealed', 'Their session is not closed, or they are secret or from a sheet that you may not read.'],
    [entered, 'entered by hand', 'They are as honest as whoever typed them in.'],
  ] as const;
  return (
    <>
      <ul className="rows tally">
        {rows.map(([count, name, meaning]) => (
          <li key={name} className={count === 0 ? 'muted' : undefined}>
            <b>{count}</b>{' '}
            <p>
              <b>{name}</b> {count > 0 && <small>{meaning}</small>}
            </p>
          </li>
        ))}
      </ul>
      <p>
        Every total that you can see follows from its dice and modifiers, and no open roll is missing from its seed’s
        count.
      </p>
    </>
  );
}

function Lost({ lost }: RollAudit) {
  const { campaignId } = useSeat();
  const gone = savedSightings(campaignId).filter((saved) =>
    lost.some(({ commitment }) => commitment === saved.commitment),
  );
  const sessions = [...new Set(gone.map(({ session }) => session))];
  if (sessions.length === 0) return null;
  return (
    <p className="advice">
      <b>Some of what this browser saw is gone.</b> The server no longer has all the seeds or rolls that it showed for
      play session {sessions.join(', ')}. That happens when a backup is restored, and it is also how a server could
      throw away rolls that it did not like. Ask whoever runs it.
    </p>
  );
}
