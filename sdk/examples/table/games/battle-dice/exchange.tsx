import type { BattleDicePendingAction, Encounter } from 'bamf-sdk';
import { dotted } from '../../wording';
import { Clash, nameIn, Stages } from '../shared/round';

const STAGES = { ANSWER: 'Answer', BID: 'Bid', FOLLOW_THROUGH: 'Follow through' };
const ANSWERS = {
  TAKE: 'takes it',
  EVADE: 'evades, with a sealed bid',
  PARRY: 'parries',
  COUNTER: 'counters',
  PREEMPT: 'tried to get in first',
  UNAWARE: 'does not see it coming',
};
const DEEDS = {
  MOVE: 'move',
  FLY: 'fly',
  PULL_OUT: 'pull out',
  FLEE: 'flee',
  ATTACK: 'attack',
  SUSTAIN: 'open fire',
  AREA: 'set off a weapon',
  CAST: 'cast a spell',
  REPAIR: 'make a repair',
  HANDLE: 'handle an item',
  GIVE: 'hand something over',
  TASK: 'do something',
};

/** The action that waits for someone. The server tells whether a bid is in, and never what it is. */
export function Exchange({ encounter, pending }: { encounter: Encounter; pending: BattleDicePendingAction }) {
  const { stage, action, weapon, answer, attackerSealed } = pending;
  const [actor, target] = [nameIn(encounter, pending.actorId), nameIn(encounter, pending.targetId)];
  if (stage === 'WATCH')
    return (
      <Clash
        title={
          <>
            <b>{actor}</b> is about to {DEEDS[action]}
          </>
        }
      >
        <small>Those who watch may get in first.</small>
      </Clash>
    );
  return (
    <Clash
      title={
        <>
          <b>{actor}</b> {stage === 'FOLLOW_THROUGH' ? 'has hit' : 'attacks'} <b>{target}</b>
          {weapon && ` with ${weapon}`}
        </>
      }
    >
      <Stages label="The exchange" names={STAGES} at={stage} />
      {stage !== 'FOLLOW_THROUGH' && (
        <small>
          {dotted(
            attackerSealed ? `${actor} has sealed a bid` : `${actor} has yet to bid`,
            `${target} ${answer ? ANSWERS[answer] : 'has yet to answer'}`,
          )}
        </small>
      )}
    </Clash>
  );
}
