import { asSeen, rollText } from '../../core/explained-roll';
import type { Telling } from '../../core/events';
import { readsSheet } from '../../core/sight';
import type { Audience, Tellers } from '../../core/tell';
import { spoken } from '../../core/wording';
import type { Check, Difficulty } from './check';

export type SkillEvent = {
  type: 'SKILL_CHECKED';
  actor: string;
  name: string;
  untrained: boolean;
  difficulty: Difficulty;
} & Check;

export interface CheckDetail {
  kind: 'BamfCheck';
  name: string;
  difficulty: Difficulty;
  success: boolean;
}

/** `aside` follows the name of what was checked. */
export function tellCheck(
  { actor, name, difficulty, success, roll }: Check & { actor: string; name: string; difficulty: Difficulty },
  aside: string,
  to: Audience,
): Telling {
  const seen = roll && asSeen(roll, readsSheet(to, actor));
  const detail: CheckDetail = { kind: 'BamfCheck', name, difficulty, success };
  const outcome = seen ? `${rollText(seen)}: ${seen.result}` : `${spoken(difficulty)}, so no roll: success`;
  return { text: `${to.nameOf(actor)} checks ${name}${aside}: ${outcome}.`, rolls: seen ? [seen] : [], detail };
}

export const SKILL_TELLERS: Tellers<SkillEvent> = {
  SKILL_CHECKED: (event, to) =>
    tellCheck(event, event.untrained && readsSheet(to, event.actor) ? ' (untrained)' : '', to),
};
