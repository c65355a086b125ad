import type { Lineup } from './context';
import type { Exchange } from './fight';

export type Stage =
  | { stage: 'DECLARING' | 'ORDERING' | 'HOLDING' | 'TURN' | 'WATCH'; exchange?: never }
  | { stage: 'ANSWER' | 'BID' | 'FOLLOW_THROUGH'; exchange: Exchange };

/** The kind of decision that a fight waits for. */
export function stageOf({ top, fight: { phase } }: Pick<Lineup, 'top' | 'fight'>): Stage {
  if (!top) return { stage: phase === 'ACTING' ? 'HOLDING' : phase };
  if (top.kind !== 'EXCHANGE') return { stage: top.kind === 'TURN' ? 'TURN' : 'WATCH' };
  return { stage: top.landed ? 'FOLLOW_THROUGH' : top.answer === null ? 'ANSWER' : 'BID', exchange: top };
}
