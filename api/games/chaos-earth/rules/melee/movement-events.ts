import type { Withdrawal } from '../../../../kernel/rules/tactics/tactics';
import type { Tellers } from '../../../../kernel/rules/tell';

export type MovementEvent =
  | { type: 'COMBATANT_MOVED'; actor: string; zone: string }
  | { type: 'FLIGHT_BEGUN'; actor: string }
  | { type: 'COMBATANT_WITHDREW'; actor: string; how: Withdrawal };

export const MOVEMENT_TELLERS: Tellers<MovementEvent> = {
  COMBATANT_MOVED: ({ actor, zone }, to) => `${to.nameOf(actor)} is now at ${zone}.`,
  FLIGHT_BEGUN: ({ actor }, to) => `${to.nameOf(actor)} turns to run.`,
  COMBATANT_WITHDREW: ({ actor, how }, to) => `${to.nameOf(actor)} ${how === 'FLED' ? 'gets away' : 'surrenders'}.`,
};
