import type { Sight } from '../../../../kernel/rules/secrets/sight';
import { MONSTERS } from '../catalog/monsters';
import type { AbilityStep, Automation } from './tree';

const withoutSecretMonster = (step: AbilityStep): AbilityStep =>
  step.kind === 'SUMMONS' && !MONSTERS.some(({ key }) => key === step.monster) ? { ...step, monster: null } : step;

/** A tree as a viewer may know it. A campaign's own monsters are for its game masters alone. */
export function knownAutomation(automation: Automation, { gameMaster }: Pick<Sight, 'gameMaster'>): Automation {
  if (gameMaster) return automation;
  const parts = automation.parts.map((part) => ({ ...part, steps: part.steps.map(withoutSecretMonster) }));
  return { ...automation, parts };
}
