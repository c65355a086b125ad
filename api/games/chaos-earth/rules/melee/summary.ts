import type { FighterSummary } from '../../../../kernel/rules/system';
import type { FightView } from './view';

export function summarizeFighter({ phase, fighters }: FightView, combatant: string): FighterSummary {
  const fighter = fighters.find((each) => each.combatant === combatant);
  if (!fighter) return { gauges: [], statuses: [] };
  if (fighter.withdrawn) return { gauges: [], statuses: [{ key: 'withdrawn', label: 'Out of the fight' }] };
  const current = phase === 'POSITIONING' ? null : fighter.actionsLeft;
  return {
    gauges: current === null ? [] : [{ key: 'actions', label: 'Actions', current, max: null }],
    statuses: [
      fighter.exposed && { key: 'exposed', label: 'Exposed' },
      fighter.firesWild && { key: 'firing-wild', label: 'Firing wild' },
      fighter.late && !fighter.waived && { key: 'late', label: 'Late' },
    ].filter((status) => status !== false),
  };
}
