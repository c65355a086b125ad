import type { FighterSummary } from '../../../../kernel/rules/system';
import { FEET_IN_A_LEVEL } from './context';
import type { FightView } from './view';

const STATES = {
  unaware: 'Unaware',
  watching: 'Watching',
  holding: 'Holding a turn',
  stressed: 'Stressed',
  falling: 'Falling',
  fleeing: 'Fleeing',
  surrendered: 'Surrendered',
  withdrawn: 'Out of the fight',
};

export function summarizeFighter({ fighters }: FightView, combatant: string): FighterSummary {
  const fighter = fighters.find(({ id }) => id === combatant);
  const current = fighter?.actionPoints ?? null;
  const states = new Set(Object.entries(fighter ?? {}).flatMap(([key, value]) => (value === true ? key : [])));
  return {
    gauges: current === null ? [] : [{ key: 'action-points', label: 'Action points', current, max: null }],
    statuses: [
      ...Object.entries(STATES).flatMap(([key, label]) => (states.has(key) ? { key, label } : [])),
      ...(fighter?.level ? [{ key: 'aloft', label: `${fighter.level * FEET_IN_A_LEVEL} feet up` }] : []),
    ],
  };
}
