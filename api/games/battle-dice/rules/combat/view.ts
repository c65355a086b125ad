import { knowsOf, readsSheet, type Sight } from '../../../../kernel/rules/secrets/sight';
import type { Battlefield } from '../../../../kernel/rules/system';
import { conditionOf } from '../character/sheet';
import type { BattleDice } from '../types';
import { Lineup, type Participant } from './context';
import type { Exchange, Opening } from './fight';

export type FightView = ReturnType<typeof viewFight>;
export type FighterView = ReturnType<typeof viewFighter>;
export type PendingView = NonNullable<FightView['pending']>;

/** No view holds a sealed bid, whoever it is for: a game master is the opponent of most. */
export function viewFight(field: Battlefield<BattleDice>, sight: Sight) {
  const lineup = new Lineup(field);
  const { round, phase, background, medium, answerSeconds, queue, frames } = lineup.fight;
  const known = lineup.participants.filter(({ character }) => knowsOf(sight, character.id));
  const ifKnown = (wanted: string | undefined) => known.find(({ id }) => id === wanted)?.id ?? null;
  const { top } = lineup;
  return {
    round,
    phase,
    background,
    medium,
    answerSeconds,
    fighters: known.map((each) => viewFighter(lineup, each, sight)),
    turnOf: ifKnown(frames.findLast(({ kind }) => kind === 'TURN')?.actor),
    queue: queue.filter((id) => ifKnown(id) !== null),
    pending: top && top.kind !== 'TURN' && ifKnown(top.actor) ? viewPending(top, ifKnown) : null,
  };
}

function viewPending(frame: Exchange | Opening, ifKnown: (id: string) => string | null) {
  const exchange = frame.kind === 'EXCHANGE' ? frame : undefined;
  const stage = !exchange ? 'WATCH' : exchange.landed ? 'FOLLOW_THROUGH' : exchange.answer === null ? 'ANSWER' : 'BID';
  const target = exchange ? ifKnown(exchange.target) : null;
  return {
    stage,
    actor: frame.actor,
    action: frame.kind === 'OPENING' ? frame.action.kind : 'ATTACK',
    target,
    weapon: exchange?.arms.name ?? null,
    melee: exchange?.arms.weapon.shortRange === 0,
    answer: (target !== null && exchange?.answer) || null,
    attackerSealed: exchange?.offense != null,
  } as const;
}

function viewFighter({ figures, fight, participants }: Lineup, participant: Participant, sight: Sight) {
  const { id, side, character, sheet, fighter } = participant;
  const { position, level, group, unaware, withdrawn, watching, round, turn } = fighter;
  const privy = <Value>(value: Value) => (readsSheet(sight, character.id) ? value : null);
  // A group's initiative has in it the lowest Wit of any of them.
  const readsGroup = participants.every(
    (each) =>
      group === null || each.side !== side || each.fighter.group !== group || readsSheet(sight, each.character.id),
  );
  return {
    id,
    name: sight.nameOf(character.id),
    position,
    level,
    group,
    condition: conditionOf(sheet, figures),
    unaware,
    withdrawn,
    fleeing: fighter.exit === 'FLEEING',
    surrendered: fighter.exit === 'SURRENDERED',
    watching,
    holding: round.holding,
    stressed: fighter.lostRound === fight.round,
    falling: fighter.flight.fallRounds > 0,
    intent: round.intent,
    place: round.slot?.place ?? null,
    movementPoints: privy(turn.movementPoints),
    divePoints: privy(round.divePoints),
    initiative: readsGroup ? privy(round.initiative) : null,
    actionPoints: privy(fighter.actionPoints),
    prepaidAttacks: privy(turn.prepaid?.attacks ?? 0),
    blindChannels: privy(fighter.glared.map(({ channel }) => channel)),
  };
}
