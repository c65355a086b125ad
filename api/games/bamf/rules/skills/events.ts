import { type ExplainedRoll, rollText } from '../../../../kernel/rules/dice/explained-roll';
import type { Detail, Telling } from '../../../../kernel/rules/events';
import { named } from '../../../../kernel/rules/facts/parts';
import { clauses, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Audience, Tellers } from '../../../../kernel/rules/tell';
import { spoken } from '../../../../kernel/rules/text/wording';
import type { Difficulty } from './difficulty';

export interface Check {
  success: boolean;
  roll: ExplainedRoll | null;
}

export type SkillEvent = {
  type: 'SKILL_CHECKED';
  actor: string;
  name: string;
  untrained: boolean;
  difficulty: Difficulty;
} & Check;

export function tellCheck(
  { actor, name, difficulty, success, roll }: Check & { actor: string; name: string; difficulty: Difficulty },
  { cause, untrained }: Pick<Detail<'BamfCheck'>, 'cause' | 'untrained'>,
  to: Audience,
): Telling {
  const rolls = shownRolls(to, actor, roll);
  const detail: Detail = { kind: 'BamfCheck', ...named(name), difficulty, success, cause, untrained };
  const aside = `${cause ? ` ${cause.text}` : ''}${untrained ? ' (untrained)' : ''}`;
  const outcome = roll
    ? clauses(...rolls.map(rollText), rolls[0]?.result ?? (success ? 'success' : 'failure'))
    : `${spoken(difficulty)}, so no roll: success`;
  return { text: `${to.nameOf(actor)} checks ${name}${aside}: ${outcome}.`, rolls, detail };
}

export const SKILL_TELLERS: Tellers<SkillEvent> = {
  SKILL_CHECKED: (event, to) =>
    tellCheck(event, { untrained: readsSheet(to, event.actor) ? event.untrained : null }, to),
};
