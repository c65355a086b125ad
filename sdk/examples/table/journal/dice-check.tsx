import { type RollTally, verifyRolls } from 'bamf-sdk';
import { useState } from 'react';
import { savedCommitments } from '../data/commitments';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Values } from '../parts/figures';

export function DiceCheck() {
  const { client, campaignId, gameMaster } = useSeat();
  const [tally, setTally] = useState<RollTally | null>(null);
  async function verify() {
    setTally(null);
    setTally(await verifyRolls(client, { campaignId, savedCommitments: savedCommitments(campaignId) }));
  }
  return (
    <Card title="Fair dice">
      <p className="muted">
        The server commits to its dice before it rolls them. Once the game master closes a play session, your browser
        can work out each of its rolls afresh.
      </p>
      <div className="buttons">
        <Action className="primary" act={verify}>
          Verify the dice
        </Action>
        {gameMaster && <Action act={() => client.closePlaySession({ campaignId })}>Close the play session</Action>}
      </div>
      <div role="status">
        {tally && (
          <Values
            look="figures"
            values={{ Verified: tally.verified, 'Still sealed': tally.sealed, 'Entered by hand': tally.entered }}
          />
        )}
      </div>
    </Card>
  );
}
