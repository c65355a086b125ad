import { inEffect, type Modifier, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { spoken } from '../../../../kernel/rules/text/wording';
import { stepsOfKind } from '../automation/summary';
import type { Automation } from '../automation/tree';
import { tal } from '../character/vitals';
import type { Settings } from '../settings';
import { definitionOf, type SpecialAbility } from './ability';
import type { Attempt } from './casting';
import { activationCost, halfOf, type LineCost, lineCost } from './cost';
import { HOOKS } from './hooks';
import { type Pace, PACES, type Price, timesTaken } from './request';

function placeOnLine(settings: Settings, ability: SpecialAbility, shifts: Modifier[]): LineCost | null {
  const line = lineCost(settings, ability, shifts);
  if (line?.tal !== null) return line;
  refuse(
    'RULE_VIOLATION',
    'specialAbility',
    `Used so, ${ability.name} moves ${-sumOf(line.shifts)} columns left of ${line.base ?? ''}, past the end of the TAL line at W.`,
  );
}

/** A fixed cost is not on the line, so scaling changes it by as much as it would change the catalog's. */
function scalingOfFixed(settings: Settings, ability: SpecialAbility, scaled: Modifier[]): number {
  if (typeof ability.cost !== 'number' || scaled.length === 0) return 0;
  const usual = { ...ability, cost: null };
  const more = (placeOnLine(settings, usual, scaled)?.tal ?? 0) - (activationCost(settings, usual) ?? 0);
  return Math.max(-ability.cost, more);
}

/** A gem has paid for the activation, but for nothing on top of it. */
export function priceOf(attempt: Attempt, automation: Automation, pace: Pace, fromGem: boolean): Price {
  const { scene, character, ability, use } = attempt;
  const { settings } = scene.campaign;
  const scaled = inEffect(
    ...automation.options.map(({ key, name, columns }) => ({
      name: name.toLowerCase(),
      amount: -columns * timesTaken(use, key),
    })),
  );
  const paced = { name: pace === 'SNAP' ? 'snap' : `over ${spoken(pace)}`, amount: PACES[pace].columns };
  const line = placeOnLine(settings, ability, [...scaled, paced]);
  const { cost } = definitionOf(ability);
  const offered = cost === 'ANY' ? (use.tal ?? 0) : 0;
  const once = line?.tal ?? (cost === 'ALL' ? Math.max(1, tal(character.sheet)?.current ?? 0) : offered);
  const scaling = scalingOfFixed(settings, ability, scaled);
  const surcharge = HOOKS.get(ability.key)?.surcharge?.(attempt);
  const items = inEffect(
    { name: 'activation', amount: fromGem ? 0 : once },
    { name: 'scaling', amount: scaling },
    { name: 'pushing', amount: (use.times - 1) * halfOf(once + scaling) },
    { name: 'handed over', amount: stepsOfKind(automation, 'GIVE_TAL').length > 0 ? (use.tal ?? 0) : 0 },
    ...(surcharge ? [surcharge] : []),
  );
  // Haste or patience changes what it costs to start, not to go on.
  const upkeep = halfOf((lineCost(settings, ability, scaled)?.tal ?? once) + scaling);
  return { line: fromGem ? null : line, items, total: sumOf(items), upkeep };
}
