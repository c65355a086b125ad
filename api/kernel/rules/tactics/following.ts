import type { CampaignRecord, CharacterRecord, Combatant, SystemTypes } from '../records';
import { ALL_SEEING } from '../secrets/sight';
import type { RuleSystem, Summary } from '../system';
import type { Order } from './order';
import type { Pilot } from './tactics';

export const gaugesOf = <T extends SystemTypes>(
  system: RuleSystem<T>,
  character: CharacterRecord<T>,
  campaign: CampaignRecord<T>,
): Summary['gauges'] => system.summarize?.(system.viewSheet(character, campaign, ALL_SEEING)).gauges ?? [];

/** A combatant at a decision. */
export interface Decider<T extends SystemTypes> {
  system: RuleSystem<T>;
  campaign: CampaignRecord<T>;
  pilot: Pilot;
  combatant: Combatant;
  character: CharacterRecord<T>;
}

function applies<T extends SystemTypes>(decider: Decider<T>, { below, foeWithin }: Order): boolean {
  const { system, campaign, pilot, combatant, character } = decider;
  const current = (gauge: string) =>
    system.tactics?.gauge?.(character, campaign, gauge) ??
    gaugesOf(system, character, campaign).find(({ key }) => key === gauge)?.current;
  return (
    below.every(({ gauge, value }) => (current(gauge) ?? Infinity) < value) &&
    (foeWithin === null || (pilot.feetToFoe?.(combatant.id) ?? Infinity) <= foeWithin)
  );
}

/**
 * What carries out the last order that applies and can be followed. Otherwise: an order says to `ASK` a person, those that
 * apply are `BARRED`, or `NONE` applies.
 */
export function consultOrders<T extends SystemTypes>(decider: Decider<T>): (() => void) | 'ASK' | 'BARRED' | 'NONE' {
  const { pilot, combatant } = decider;
  let outcome: 'BARRED' | 'NONE' = 'NONE';
  for (const order of combatant.orders?.list.toReversed() ?? []) {
    if (!applies(decider, order)) continue;
    if (order.kind === 'ASK') return 'ASK';
    const follow = pilot.plan(combatant.id, order);
    if (follow) return follow;
    outcome = 'BARRED';
  }
  return outcome;
}
