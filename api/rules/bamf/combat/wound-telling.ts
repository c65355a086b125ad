import { type ExplainedRoll, rollText } from '../../core/explained-roll';
import { knowsOf, readsSheet } from '../../core/sight';
import type { Audience } from '../../core/tell';
import { spoken } from '../../core/wording';
import type { Wound } from './damage';

export interface WoundFigures {
  damage: number;
  soaked: number | null;
  surfaceDamage: number | null;
  deepDamage: number | null;
}

export function woundFigures(wound: Wound | null, target: string, to: Audience): WoundFigures {
  const known = (amount = 0) => (readsSheet(to, target) ? amount : null);
  const stopped = (wound?.guards ?? []).reduce((total, { absorbed }) => total + absorbed, wound?.soaked ?? 0);
  return {
    damage: wound?.damage ?? 0,
    soaked: known(stopped),
    surfaceDamage: known(wound?.surface),
    deepDamage: known(wound?.deep),
  };
}

/** Goes on from `opening`, which ends with the damage. The victim's numbers are for those who read its sheet. */
export function tellWound(
  opening: string,
  wound: Wound,
  target: string,
  to: Audience,
): { sentences: string[]; rolls: ExplainedRoll[] } {
  const { guards, soaked, surface, deep, surfaceLeft, deepLeft, armorCheck, collapse } = wound;
  if (!readsSheet(to, target)) {
    return {
      sentences: [`${opening}.`, ...(collapse && knowsOf(to, target) ? [`${to.nameOf(target)} falls.`] : [])],
      rolls: [],
    };
  }
  const steps: [string, ExplainedRoll | null | undefined][] = [
    ...guards.flatMap(({ name, roll, armorCheck: check }): [string, ExplainedRoll | null][] => [
      [name, roll],
      ['Armor check', check],
    ]),
    ['Armor check', armorCheck],
    ['Lethality', collapse?.lethality],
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
      ...rolled.map(({ name, roll }) => `${name}: ${rollText(roll)}: ${roll.result}.`),
      ...(collapse ? [`${to.nameOf(target)} is ${spoken(collapse.state)}.`] : []),
    ],
    rolls: rolled.map(({ roll }) => roll),
  };
}
