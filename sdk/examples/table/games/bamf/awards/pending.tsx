import type { PendingAward } from 'bamf-sdk';
import { Item } from '../../../parts/item';
import { useSeat } from '../../../data/seat';
import { Action } from '../../../parts/action';
import { Card } from '../../../parts/card';
import { dotted, signed } from '../../../wording';

export function Pending({ awards }: { awards: readonly PendingAward[] }) {
  const { client } = useSeat();
  return (
    <Card title="Waiting for you">
      <ul className="items">
        {awards.map(({ id: awardId, reason, integration, grants }) => (
          <Item key={awardId} name={reason} tags={[integration !== null && `From ${integration.name}`]}>
            <p>{dotted(...grants.map(({ character, amount }) => `${character.name} ${signed(amount)}`))}</p>
            <div className="buttons">
              <Action
                className="primary"
                label={`Approve: ${reason}`}
                act={() => client.approvePendingAward({ awardId })}
              >
                Approve
              </Action>
              <Action label={`Decline: ${reason}`} act={() => client.declinePendingAward({ awardId })}>
                Decline
              </Action>
            </div>
          </Item>
        ))}
      </ul>
    </Card>
  );
}
