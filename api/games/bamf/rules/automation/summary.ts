import type { SpecialAbilityDefinition } from '../catalog/special-ability';
import type { AbilityStep, AbilitySteps, Amount, Automation, Part, State, Summons } from './tree';

// What can be told of an ability from its tree alone.

const isOf = <Kind extends keyof AbilitySteps>(
  step: AbilityStep,
  kind: Kind,
): step is AbilityStep & AbilityStep<Kind> => step.kind === kind;

export function stepsOfKind<Kind extends keyof AbilitySteps>(
  { parts }: Pick<Automation, 'parts'>,
  kind: Kind,
): AbilityStep<Kind>[] {
  return parts.flatMap(({ steps }) => steps.filter((step) => isOf(step, kind)));
}

const harms = ({ reaches, roll, hazard, steps }: Part): boolean =>
  steps.some((step) => step.kind === 'STATE' && step.repeats?.aimed) ||
  (reaches !== 'USER' &&
    (hazard !== null ||
      (roll !== null && roll.kind !== 'CHANCE' && roll.kind !== 'CONTEST_WITH_MAKER') ||
      steps.some(
        (step) =>
          step.kind === 'DAMAGE' ||
          (step.kind === 'MOVE' && step.way !== 'TELEPORT') ||
          (step.kind === 'STATE' && (step.repeats?.damage != null || step.statuses.includes('HELPLESS'))),
      )));

/** It is an attack, so one who is spent or only defending cannot use it in a fight. */
export const isOffensive = ({ parts }: Automation): boolean => parts.some(harms);

/** Only foes, the undead or corpses come to harm, so its user may stand in the middle of it. */
export const sparesFriends = ({ parts }: Automation): boolean =>
  parts.filter(harms).every(({ only }) => only.some((sort) => sort !== 'LIVING' && sort !== 'ALLY'));

/** `hasArea`: with the options that are taken. */
export const takesPoint = (automation: Automation, hasArea: boolean): boolean =>
  (hasArea && automation.area?.shape !== 'AROUND_USER') ||
  stepsOfKind(automation, 'SUMMONS').some(({ double }) => !double) ||
  stepsOfKind(automation, 'MOVE').some(({ way }) => way === 'TELEPORT') ||
  stepsOfKind(automation, 'STATE').some(({ placed }) => placed);

/** A game master says what comes. */
export const isLeftOpen = ({ monster, double }: Summons): boolean => monster === null && !double;

/** A use must say how much. */
export const takesTal = (definition: SpecialAbilityDefinition, automation: Automation): boolean =>
  definition.cost === 'ANY' || stepsOfKind(automation, 'GIVE_TAL').length > 0;

const isAmount = (value: object): value is Amount => 'fixed' in value && 'scaling' in value;

/** Every amount in any piece of a tree, with its path. */
export function amountsIn(piece: unknown, path: string[] = []): [path: string, Amount][] {
  if (typeof piece !== 'object' || piece === null) return [];
  if (isAmount(piece)) return [[path.join('.'), piece]];
  return Object.entries(piece).flatMap(([field, inner]) => amountsIn(inner, [...path, field]));
}

/** It changes something that a rule reads, where another state only has a name and a time. */
export const hasWorkings = ({ modifiers, statuses, screen, repeats }: State): boolean =>
  modifiers.length + statuses.length > 0 || screen !== null || repeats !== null;

export const isZero = ({ fixed, size, scaling }: Amount): boolean =>
  fixed === 0 && size === null && scaling.every(({ add }) => add === 0);

export type Handling = 'SERVER' | 'BOTH' | 'GAME_MASTER';

/** Who decides what comes of a use. Its cost, range, time and upkeep are the server's in every case. */
export function handlingOf(automation: Automation): Handling {
  const { parts } = automation;
  if (stepsOfKind(automation, 'QUESTION').length === 0) return 'SERVER';
  const applies = (step: AbilityStep) => (step.kind === 'STATE' ? hasWorkings(step) : step.kind !== 'QUESTION');
  return parts.some(({ roll, steps }) => roll !== null || steps.some(applies)) ? 'BOTH' : 'GAME_MASTER';
}
