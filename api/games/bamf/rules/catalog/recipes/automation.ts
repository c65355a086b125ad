import type { Objections } from '../../../../../kernel/rules/refusal';
import { lookUp } from '../../../../../kernel/rules/text/names';
import { STEP_FIELDS } from '../../automation/faults';
import { automationFrom, type AutomationOutline, stepsOf } from '../../automation/outline';
import type { Automation } from '../../automation/tree';
import { findScore, type Settings } from '../../settings';
import { catalogOf } from '../catalog';

/** A game master's tree, with the names of scores and monsters turned into keys. Undefined if its steps cannot be told apart. */
export function writeAutomation(
  settings: Settings,
  outline: AutomationOutline,
  objections: Objections,
): Automation | undefined {
  const unclear = (outline.parts ?? []).flatMap(({ steps }, part) =>
    steps.flatMap((step, index) => (stepsOf(step).length === 1 ? [] : `automation.parts.${part}.steps.${index}`)),
  );
  for (const field of unclear)
    objections.add('BAD_USER_INPUT', field, 'A step does exactly one thing, such as to hurt or to heal.');
  if (unclear.length > 0) return undefined;

  const scoreKey = (name: string | null, field: string) =>
    name && (objections.attempt(() => findScore(settings, name, field).key) ?? name);
  const monsterKey = (name: string | null, field: string) =>
    name && (objections.attempt(() => lookUp(catalogOf(settings, 'monsters'), name, 'monster', field).key) ?? name);
  const automation = automationFrom(outline);
  automation.parts.forEach(({ roll, steps }, part) => {
    const path = `automation.parts.${part}`;
    if (roll) roll.score = scoreKey(roll.score, `${path}.roll.score`);
    steps.forEach((step, index) => {
      const field = `${path}.steps.${index}.${STEP_FIELDS[step.kind]}`;
      if (step.kind === 'SUMMONS') step.monster = monsterKey(step.monster, `${field}.monster`);
      if (step.kind !== 'STATE') return;
      for (const [at, each] of step.modifiers.entries())
        each.score = scoreKey(each.score, `${field}.modifiers.${at}.score`);
      if (step.repeats) step.repeats.shakenOffBy = scoreKey(step.repeats.shakenOffBy, `${field}.repeats.shakenOffBy`);
    });
  });
  return automation;
}
