import { type ExplainedRoll, outcomeText, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import type { Detail } from '../../../../kernel/rules/events';
import { gauge, keyFor } from '../../../../kernel/rules/facts/parts';
import { keyed } from '../../../../kernel/rules/facts/roll-keys';
import { knowsOf, readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Audience } from '../../../../kernel/rules/tell';
import { spoken } from '../../../../kernel/rules/text/wording';
import type { Wound } from './results';

/** What a wound's effect is to the whole table. */
export function conditionAfter(wound: Wound | null, target: string, to: Audience): 'DOWN' | 'DEAD' | null {
  if (!wound?.collapse || !knowsOf(to, target)) return null;
  return wound.collapse.state === 'DEAD' ? 'DEAD' : 'DOWN';
}

export function woundFacts(
  wound: Wound | null,
  target: string,
  to: Audience,
): Omit<Detail<'BamfDamage'>, 'kind' | 'cause'> {
  const { damage = 0, guards = [], soaked = 0, surface = 0, deep = 0 } = wound ?? {};
  const open = { damage, dealt: damage, condition: conditionAfter(wound, target, to) };
  if (!readsSheet(to, target)) return { ...open, soaked: null, surfaceDamage: null, deepDamage: null };
  const layers = [
    ...guards.map(({ name, absorbed }) => ({ name, amount: absorbed })),
    { name: 'armor', amount: soaked },
  ];
  return {
    ...open,
    soaked: sumOf(layers),
    surfaceDamage: surface,
    deepDamage: deep,
    stopped: wound ? keyed(layers) : [],
    gauges: wound
      ? [gauge('surface-hit-points', -surface, wound.surfaceLeft), gauge('deep-hit-points', -deep, wound.deepLeft)]
      : [],
    state: wound?.collapse ? keyFor(wound.collapse.state) : null,
  };
}

/** All that the table learns of a wound's effect. */
export function tellFall(wound: Wound | null, target: string, to: Audience): string[] {
  const condition = conditionAfter(wound, target, to);
  return condition ? [`${to.nameOf(target)} falls${condition === 'DEAD' ? ' dead' : ''}.`] : [];
}

/**
 * Goes on from `opening`, which ends with the damage. The victim's numbers are for those who read its sheet, and the
 * weapon's lethality for those who read the attacker's.
 */
export function tellWound(
  opening: string,
  wound: Wound,
  target: string,
  to: Audience,
  readsAttacker = to.gameMaster,
): { sentences: string[]; rolls: ExplainedRoll[] } {
  const { guards, soaked, surface, deep, surfaceLeft, deepLeft, armorCheck, collapse } = wound;
  if (!readsSheet(to, target)) return { sentences: [`${opening}.`, ...tellFall(wound, target, to)], rolls: [] };
  const lethality = collapse?.lethality;
  const steps: [string, ExplainedRoll | null | undefined][] = [
    ...guards.flatMap(({ name, roll, armorCheck: check }): [string, ExplainedRoll | null][] => [
      [name, roll],
      ['Armor check', check],
    ]),
    ['Armor check', armorCheck],
    ['Lethality', lethality && (readsAttacker ? lethality : { ...lethality, target: null })],
    ['Survival', collapse?.survival],
    ['Duration', collapse?.duration],
  ];
  const rolled = steps.flatMap(([name, roll]) => (roll ? { name, roll } : []));
  const stopped = guards
    .filter(({ absorbed }) => absorbed > 0)
    .map(({ name, absorbed }) => `${absorbed} stopped by the ${name.toLowerCase()}, `);
  return {
    sentences: [
      `${opening}: ${stopped.join('')}${soaked} soaked, ${surface} surface, ${deep} deep, leaving ${surfaceLeft} surface and ${deepLeft} deep hit points.`,
      ...rolled.map(({ name, roll }) => `${name}: ${outcomeText(roll)}.`),
      ...(collapse ? [`${to.nameOf(target)} is ${spoken(collapse.state)}.`] : []),
    ],
    rolls: rolled.map(({ roll }) => roll),
  };
}
