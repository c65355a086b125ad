import type { BattleDicePendingAction, Encounter } from 'bamf-sdk';
import { dotted } from '../../wording';
import type { RoundProps } from '../look';
import { Clash, nameIn, Stages } from '../common/round';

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

interface Props {
  encounter: Encounter;
  pending: BattleDicePendingAction;
}

function Headline({ encounter, pending: { stage, action, weapon, actorId, targetId } }: Props) {
  const actor = <b>{nameIn(encounter, actorId)}</b>;
  return stage === 'WATCH' ? (
    <>
      {actor} is about to {DEEDS[action]}
    </>
  ) : (
    <>
      {actor} {stage === 'FOLLOW_THROUGH' ? 'has hit' : 'attacks'} <b>{nameIn(encounter, targetId)}</b>
      {weapon && ` with ${weapon}`}
    </>
  );
}

export function Occasion({ encounter }: RoundProps) {
  const pending = encounter.battleDice?.pending;
  return (
    pending && (
      <p>
        <Headline encounter={encounter} pending={pending} />.
      </p>
    )
  );
}

/** The action that waits for someone. The server tells whether a bid is in, and never what it is. */
export function Exchange({ encounter, pending }: Props) {
  const { stage, answer, attackerSealed } = pending;
  const [actor, target] = [nameIn(encounter, pending.actorId), nameIn(encounter, pending.targetId)];
  const title = <Headline encounter={encounter} pending={pending} />;
  if (stage === 'WATCH')
    return (
      <Clash title={title}>
        <small>Those who watch may get in first.</small>
      </Clash>
    );
  return (
    <Clash title={title}>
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
