import type { Summary } from '../../../../kernel/rules/system';
import { spoken } from '../../../../kernel/rules/text/wording';
import type { SheetView } from './view';

export function summarize(sheet: SheetView): Summary {
  const { condition, fatigue, effects, activating, weapons, skills, specialAbilities, combatSpeed } = sheet;
  const pools = [
    ['surface-hit-points', 'Surface', sheet.surfaceHitPoints],
    ['deep-hit-points', 'Deep', sheet.deepHitPoints],
    ['tal', 'TAL', sheet.tal],
    ['plus-points', 'Plus points', sheet.creature === null ? { current: sheet.plusPoints, max: null } : null],
  ] as const;
  const states = [
    condition.state !== 'CONSCIOUS' && condition.state,
    fatigue !== 'FRESH' && fatigue,
    activating && 'CONCENTRATING',
    sheet.questions.length > 0 && 'AWAITS_AN_ANSWER',
    ...effects.flatMap(({ statuses }) => statuses),
  ];
  return {
    gauges: pools.flatMap(([key, label, pool]) => (pool ? { key, label, ...pool } : [])),
    statuses: states.flatMap((state) => (state ? statusOf(spoken(state)) : [])),
    lines: [
      combatSpeed === null ? '' : `Combat speed ${combatSpeed}, evasion ${sheet.evasion ?? 0}, soak ${sheet.soak}`,
      best('Weapons', weapons),
      best('Skills', skills),
      best('Special abilities', specialAbilities),
      effects.length > 0 ? `Effects: ${[...new Set(effects.map(({ name }) => name))].join(', ')}` : '',
    ].filter(Boolean),
  };
}

const statusOf = (words: string) => ({
  key: words.replaceAll(' ', '-'),
  label: words.charAt(0).toUpperCase() + words.slice(1),
});

const MOST_NAMED = 5;

function best(heading: string, rated: readonly { name: string; rating: number }[]): string {
  const named = rated.toSorted((a, b) => b.rating - a.rating).slice(0, MOST_NAMED);
  return named.length > 0 ? `${heading}: ${named.map(({ name, rating }) => `${name} ${rating}%`).join(', ')}` : '';
}
