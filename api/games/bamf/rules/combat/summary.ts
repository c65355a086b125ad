import type { FighterSummary } from '../../../../kernel/rules/system';
import type { FightView } from './view';

export function summarizeFighter({ fighters }: FightView, combatant: string): FighterSummary {
  const fighter = fighters().find((each) => each.combatant === combatant);
  if (!fighter || fighter.phase === 'OUT') return { gauges: [], statuses: [] };
  const { phase, stance, held, situation } = fighter;
  const states = {
    Holding: phase === 'HOLDING',
    Defending: stance !== null,
    Held: held !== null,
    Prone: situation.prone,
    Blinded: situation.blinded,
    Surrounded: situation.surrounded,
    Unaware: situation.unaware,
  };
  return {
    gauges: [],
    statuses: Object.entries(states).flatMap(([label, is]) => (is ? { key: label.toLowerCase(), label } : [])),
  };
}
