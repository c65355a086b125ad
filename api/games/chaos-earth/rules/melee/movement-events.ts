import { told } from '../../../../kernel/rules/events';
import { keyFor, named } from '../../../../kernel/rules/facts/parts';
import { phrase } from '../../../../kernel/rules/facts/phrasebook';
import type { Withdrawal } from '../../../../kernel/rules/tactics/tactics';
import type { Tellers } from '../../../../kernel/rules/tell';

export type MovementEvent =
  | { type: 'COMBATANT_MOVED'; actor: string; zone: string }
  | { type: 'FLIGHT_BEGUN'; actor: string }
  | { type: 'COMBATANT_WITHDREW'; actor: string; how: Withdrawal };

export const MOVEMENT_TELLERS: Tellers<MovementEvent> = {
  COMBATANT_MOVED: ({ actor, zone }, to) =>
    told(`${to.nameOf(actor)} is now at ${zone}.`, { kind: 'Movement', place: named(zone) }),
  FLIGHT_BEGUN: ({ actor }, to) => told(`${to.nameOf(actor)} turns to run.`, { kind: 'Deed', deed: phrase('flee') }),
  COMBATANT_WITHDREW: ({ actor, how }, to) =>
    told(`${to.nameOf(actor)} ${how === 'FLED' ? 'gets away' : 'surrenders'}.`, {
      kind: 'Combatant',
      present: false,
      how: keyFor(how),
    }),
};
