import type { BattleDiceEncounter, BattleDiceFighter } from 'bamf-sdk';
import { Card } from '../../parts/card';
import { counted, dotted } from '../../wording';
import type { RoundProps } from '../look';
import { Terms } from '../common/lines';
import { inOrder, Stages, Turn } from '../common/round';
import { Exchange } from './exchange';
import { lower } from './wording';

const PHASES = { DECLARING: 'Declare', ORDERING: 'Order', ACTING: 'Act' };
const ASKED = {
  DECLARING: 'To declare',
  ORDERING: 'To choose when',
  ACTING: 'To act',
  WATCH: 'May pre-empt',
  ANSWER: 'To answer',
  BID: 'To bid',
  FOLLOW_THROUGH: 'May follow through',
};
const INTENTS = { ATTACK: 'means to attack', MOVE: 'means to move', CAST: 'means to cast', OTHER: 'has other plans' };
const PLACES = {
  FIRST: 'asks to go first',
  SECOND: 'asks to go second',
  LAST: 'asks to go last',
  WITH: 'goes with another',
  AFTER: 'follows another',
  HOLD: 'waits for a moment to act',
};
const TERMS = {
  Declare: 'Everyone says what kind of thing they mean to do this round.',
  Order: 'Initiative is rolled, and the fastest get the places that they ask for.',
  'Action points': 'What your Battle Dice rolled. They pay for your turn, and what you keep pays for answers.',
  Answer: 'The target of an attack evades, parries, counters, or takes it.',
  Bid: 'Points put into aim, power or evasion. Nobody sees either bid until both are in.',
  'Follow through': 'After a melee hit, more points buy more damage.',
  Watching: 'Is asked before each action of a foe, and may pre-empt it with something faster.',
  Stressed: 'Did too much last round, and loses this one.',
};

const statesOf = (fighter: BattleDiceFighter) => [
  fighter.holding && 'Holding a turn',
  fighter.watching && 'Watching',
  fighter.unaware && 'Unaware',
  fighter.stressed && 'Stressed',
  fighter.fleeing && 'Fleeing',
  fighter.falling && 'Falling',
  fighter.level > 0 && `${counted(fighter.level, 'level')} up`,
  !!fighter.prepaidAttacks && `${counted(fighter.prepaidAttacks, 'attack')} paid for`,
  ...(fighter.blindChannels ?? []).map((channel) => `Blinded: ${lower(channel)}`),
];

function markOf({ phase, turnOfId, queueIds }: BattleDiceEncounter, fighter: BattleDiceFighter) {
  const { combatantId, intent, place, holding, stressed } = fighter;
  if (phase !== 'ACTING') return (phase === 'DECLARING' ? intent : place) ? '✓' : '';
  if (combatantId === turnOfId) return 'Now';
  if (queueIds.includes(combatantId)) return queueIds.indexOf(combatantId) + (turnOfId ? 2 : 1);
  return holding || stressed || !intent ? '' : 'Done';
}

export function Round({ encounter }: RoundProps) {
  const fight = encounter.battleDice;
  if (!fight) return null;
  const { round, phase, turnOfId, queueIds, pending, medium } = fight;
  const coming = [turnOfId, ...queueIds];
  const rank = ({ combatantId }: BattleDiceFighter) =>
    coming.includes(combatantId) ? coming.indexOf(combatantId) : coming.length;
  return (
    <Card title={`Round ${round}`} aside={<Stages label="The round" names={PHASES} at={phase} />}>
      {pending && <Exchange encounter={encounter} pending={pending} />}
      <ol className="turns" aria-label="Turn order">
        {inOrder(encounter, fight.fighters, rank).map(({ combatant, fighter }) => {
          const { intent, place, initiative, actionPoints, movementPoints } = fighter;
          return (
            <Turn
              key={combatant.id}
              encounter={encounter}
              combatant={combatant}
              mark={markOf(fight, fighter)}
              asked={ASKED[pending?.stage ?? phase]}
              states={statesOf(fighter)}
              detail={dotted(
                intent && INTENTS[intent],
                phase !== 'ACTING' && place && PLACES[place],
                initiative !== null && `initiative ${initiative}`,
                !!movementPoints && `moved ${counted(movementPoints, 'point')}`,
              )}
              left={actionPoints === null ? null : { count: actionPoints, text: counted(actionPoints, 'action point') }}
            />
          );
        })}
      </ol>
      {medium !== 'AIR' && <p className="hint">This is fought in {lower(medium)}.</p>}
      <Terms terms={TERMS} />
    </Card>
  );
}
