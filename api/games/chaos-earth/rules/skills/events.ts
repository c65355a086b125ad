import { type ExplainedRoll, outcomeText } from '../../../../kernel/rules/dice/explained-roll';
import { type Detail, type Telling, told } from '../../../../kernel/rules/events';
import { figures, named, status } from '../../../../kernel/rules/facts/parts';
import { onSheet, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Audience, Tellers } from '../../../../kernel/rules/tell';
import type { Watch } from '../character/sheet';

interface Tried {
  actor: string;
  success: boolean;
  roll: ExplainedRoll;
}

export type SkillEvent =
  | ({ type: 'SKILL_CHECKED'; skill: string; checking: boolean } & Tried)
  | ({ type: 'LUCK_CHECKED'; oneIn: number; reason: string | null } & Tried)
  | ({ type: 'PERCEPTION_CHECKED'; skill: string | null } & Tried)
  | { type: 'WATCH_SET'; actor: string; watch: Watch | null };

/** Such as "Ana rolls Driving: d100 [12] against 30: success." `words` are for a success and a failure whose dice are not shown. */
export function tellTry(
  { actor, success, roll }: Tried,
  to: Audience,
  facts: Omit<Detail<'ChaosEarthCheck'>, 'kind' | 'success'>,
  deed: string,
  words: readonly [string, string] = ['success', 'failure'],
): Telling {
  const rolls = shownRolls(to, actor, roll);
  const detail: Detail = { kind: 'ChaosEarthCheck', ...facts, success };
  const outcome = rolls.map(outcomeText).join('') || words[success ? 0 : 1];
  return { text: `${to.nameOf(actor)} ${deed}: ${outcome}.`, rolls, detail };
}

export const SKILL_TELLERS: Tellers<SkillEvent> = {
  SKILL_CHECKED: (event, to) =>
    tellTry(
      event,
      to,
      { ...named(event.skill), how: event.checking ? 'checking' : null },
      `${event.checking ? 'checks the work, and ' : ''}rolls ${event.skill}`,
    ),
  LUCK_CHECKED: (event, to) =>
    tellTry(
      event,
      to,
      { ...named('Luck'), reason: event.reason, figures: figures({ oneIn: event.oneIn }) },
      `faces odds of 1 in ${event.oneIn}${event.reason === null ? '' : ` (${event.reason})`}`,
      ['it happens', 'it does not happen'],
    ),
  PERCEPTION_CHECKED: (event, to) =>
    tellTry(
      event,
      to,
      { ...named('Perception'), thing: onSheet(to, event.actor, named(event.skill)) },
      event.skill !== null && readsSheet(to, event.actor) ? `watches with ${event.skill}` : 'rolls perception',
      ['notices', 'notices nothing'],
    ),
  WATCH_SET: ({ actor, watch }, to) =>
    told(
      watch
        ? `${to.nameOf(actor)} keeps watch${watch.skill === null ? '' : ` with ${watch.skill}`}${watch.paranoia > 0 ? `, at paranoia +${watch.paranoia}` : ''}.`
        : `${to.nameOf(actor)} stops keeping watch.`,
      {
        kind: 'Status',
        statuses: [status('on watch', watch !== null)],
        thing: named(watch?.skill ?? null),
        figures: watch ? figures({ paranoia: watch.paranoia }) : [],
      },
    ),
};
