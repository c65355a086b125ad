import { type Detail, type Telling, told } from '../../../../kernel/rules/events';
import { figures, gauge, keyFor, named } from '../../../../kernel/rules/facts/parts';
import { phrase } from '../../../../kernel/rules/facts/phrasebook';
import { onSheet } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet, type Sight } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { counted, spoken } from '../../../../kernel/rules/text/wording';
import { CAUSES } from '../phrases';
import type { Tier } from '../scales';
import { poolRollText, type Rolled, rollsOf, tellRolled, tellTotal } from '../telling';

const POOL_CHANGES = {
  GREW: 'grows',
  NOT_KEPT: 'does not keep its new die',
  LOST_DIE: 'loses a die',
  SHRANK: 'shrinks',
  CLUMPED: 'is clumped',
  LEARNED: 'rises a rank',
  FADED: 'fades with disuse',
  RECALLED: 'starts to come back',
};
export type PoolChange = keyof typeof POOL_CHANGES;

export type Method = 'ALONE' | 'TEACHER' | 'CLASS';

export type Improvement = 'QUICKER' | 'EASIER';

interface Checked extends Rolled {
  type: 'ATTRIBUTE_CHECKED' | 'SKILL_CHECKED';
  subject: string;
  tier: Tier;
  reason: string | null;
  passed: boolean;
}

export type SkillEvent =
  | Checked
  | { type: 'ATTRIBUTE_GREW'; actor: string; attribute: string; score: number }
  | ({ type: 'SKILL_MATCHED'; subject: string } & Rolled)
  | { type: 'MATCH_DECIDED'; actor: string; target: string; drawn: boolean }
  | { type: 'SKILL_CHANGED'; actor: string; skill: string; change: PoolChange; pool: string; forgotten: number }
  | {
      type: 'SKILL_TRAINED';
      actor: string;
      skill: string;
      learningPoints: number;
      method: Method;
      progress: number;
      cost: number;
    }
  | { type: 'EXHAUSTED'; actor: string; lost: number }
  | ({ type: 'SPELL_CAST'; target: string; spell: string; actionPoints: number; magnitude: number } & Rolled)
  | { type: 'SPELL_GREW'; actor: string; spell: string; how: Improvement | null };

function tellCheck(event: Checked, to: Sight): Telling {
  const { actor, subject, tier, reason, passed } = event;
  const detail: Detail = {
    kind: 'BattleDiceCheck',
    ...named(subject),
    success: passed,
    tier: onSheet(to, actor, keyFor(tier)),
    cause: CAUSES.read(reason),
  };
  // How hard fatigue or a spell is stands on the sheet.
  const occasion = [readsSheet(to, actor) ? spoken(tier) : [], reason === null ? [] : `for ${reason}`]
    .flat()
    .join(', ');
  const deed = `${to.nameOf(actor)} checks ${subject}${occasion && ` (${occasion})`}`;
  return tellRolled(deed, detail, rollsOf(event, to), passed ? 'success' : 'failure');
}

const METHODS = { ALONE: 'alone', TEACHER: 'with a teacher', CLASS: 'in a class' };

export const SKILL_TELLERS: Tellers<SkillEvent> = {
  ATTRIBUTE_CHECKED: tellCheck,
  SKILL_CHECKED: tellCheck,
  ATTRIBUTE_GREW: ({ actor, attribute, score }, to) =>
    told(`${to.nameOf(actor)}'s ${attribute} rises to ${score}.`, {
      kind: 'Advancement',
      thing: named(attribute),
      how: 'grew',
      rating: score,
    }),
  SKILL_MATCHED: (event, to) =>
    tellTotal(
      `${to.nameOf(event.actor)} rolls ${event.subject}`,
      { kind: 'Roll', thing: named(event.subject) },
      rollsOf(event, to),
    ),
  MATCH_DECIDED: ({ actor, target, drawn }, to) =>
    told(`${to.nameOf(actor)} ${drawn ? 'draws with' : 'wins the match against'} ${to.nameOf(target)}.`, {
      kind: 'Roll',
      outcomeKey: drawn ? 'tie' : 'win',
    }),
  SKILL_CHANGED: ({ actor, skill, change, pool, forgotten }, to) =>
    told(
      `${to.nameOf(actor)}'s ${skill} ${POOL_CHANGES[change]}: now ${pool}${forgotten > 0 ? ` -${forgotten}` : ''}.`,
      { kind: 'Advancement', thing: named(skill), how: keyFor(change), pool, figures: figures({ forgotten }) },
    ),
  SKILL_TRAINED: ({ actor, skill, learningPoints, method, progress, cost }, to) =>
    told(
      `${to.nameOf(actor)} spends ${counted(learningPoints, 'learning point')} on ${skill} ${METHODS[method]}: ${progress} of ${cost}.`,
      {
        kind: 'Advancement',
        thing: named(skill),
        how: keyFor(method),
        gauges: [gauge('learning-points', -learningPoints)],
        figures: figures({ progress, needed: cost }),
      },
    ),
  EXHAUSTED: ({ actor, lost }, to) =>
    told(`${to.nameOf(actor)} loses ${readsSheet(to, actor) ? counted(lost, 'hit point') : 'hit points'} to fatigue.`, {
      kind: 'Gauge',
      gauges: [gauge('hit-points', onSheet(to, actor, -lost))],
    }),
  SPELL_CAST: (event, to) => {
    const { actor, target, spell, actionPoints, magnitude } = event;
    const deed = `${to.nameOf(actor)} casts ${spell}${target === actor ? '' : ` on ${to.nameOf(target)}`}`;
    const detail: Detail = { kind: 'Deed', deed: phrase('cast'), thing: named(spell) };
    if (!readsSheet(to, actor)) return told(`${deed}.`, detail);
    const rolls = rollsOf(event, to);
    const dice = poolRollText(rolls);
    return {
      text: `${deed} with ${counted(actionPoints, 'action point')}: ${dice && `${dice}, `}an effect of ${magnitude}.`,
      rolls,
      detail: { ...detail, figures: figures({ actionPoints, magnitude }) },
    };
  },
  SPELL_GREW: ({ actor, spell, how }, to) =>
    told(`${to.nameOf(actor)}'s ${spell} ${how ? `becomes ${spoken(how)}` : 'can now be made quicker or easier'}.`, {
      kind: 'Advancement',
      thing: named(spell),
      how: how && keyFor(how),
    }),
};
