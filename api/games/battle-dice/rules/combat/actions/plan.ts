import type { Speed } from '../../scales';
import type { CombatContext, Participant } from '../context';
import type { Action, ActionKind, Intent } from '../fight';

/** An action that has passed every refusal but that of its price. Making a plan changes nothing. */
export interface Plan {
  cost: number;
  /** What must be in hand besides, for a sealed bid. */
  reserve?: number;
  speed: Speed;
  intent: Intent;
  /** Who will get to answer it, and so needs no chance to pre-empt it first. */
  defender?: Participant;
  /** For a move: the mover as they will stand after it, for planning what comes next. */
  arrival?: () => Participant;
  perform(): void;
}

export type Planner<Kind extends ActionKind> = (
  combat: CombatContext,
  actor: Participant,
  action: Action<Kind>,
) => Plan;
