import { type ExplainedRoll, modifiersText, outcomeText } from '../../../../kernel/rules/dice/explained-roll';
import { clauses, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { spoken } from '../../../../kernel/rules/text/wording';
import { durationText } from '../../../../kernel/rules/time/units';
import type { Fatigue } from '../character/vitals';
import type { QuestionFacts, StatedFigure } from './open-question';
import type { Price } from './request';

interface OfAbility {
  actor: string;
  name: string;
}

export type AbilityEvent =
  | ({
      type: 'SPECIAL_ABILITY_ACTIVATED';
      rating: number;
      times: number;
      price: Price;
      seconds: number;
      left: number;
      fatigue: Fatigue;
    } & OfAbility)
  | ({ type: 'SPECIAL_ABILITY_ROLLED'; roll: ExplainedRoll } & OfAbility)
  | ({ type: 'GAME_MASTER_ASKED'; actor: string } & QuestionFacts)
  | ({ type: 'GAME_MASTER_ANSWERED'; text: string; answer: string | null; granted: boolean | null } & OfAbility)
  | ({ type: 'ACTIVATION_BROKEN'; paid: number; lost: number } & OfAbility)
  | ({ type: 'SPECIAL_ABILITY_HIDDEN' | 'SPECIAL_ABILITY_REVEALED' | 'SPECIAL_ABILITY_TERMS_SET' } & OfAbility);

export interface ActivationDetail {
  kind: 'SpecialAbility';
  name: string;
  talSpent: number | null;
}

/** Such as " (column Q, +4 skill, so column M)". */
function reckoning({ line, items }: Price): string {
  const columns = line?.base
    ? [
        `column ${line.base}${line.shifts.length > 0 ? `, ${modifiersText(line.shifts)}, so column ${line.column ?? ''}` : ''}`,
      ]
    : [];
  const parts = [
    ...columns,
    ...(items.length > 1 ? [items.map(({ name, amount }) => `${amount} ${name}`).join(' + ')] : []),
  ];
  return parts.length > 0 ? ` (${parts.join('; ')})` : '';
}

const figureText = ({ name, amount, unit }: StatedFigure): string =>
  `${name} ${unit === 'seconds' ? durationText(amount) : `${amount}${unit === name ? '' : ` ${unit}`}`}`;

export const ABILITY_TELLERS: Tellers<AbilityEvent> = {
  SPECIAL_ABILITY_HIDDEN: ({ actor, name }, to) => `${to.author} hides that ${to.nameOf(actor)} has ${name}.`,
  SPECIAL_ABILITY_REVEALED: ({ actor, name }, to) => `${to.nameOf(actor)} turns out to have ${name}.`,
  SPECIAL_ABILITY_TERMS_SET: ({ actor, name }, to) =>
    `${to.author} sets the terms on which ${to.nameOf(actor)} has ${name}.`,
  SPECIAL_ABILITY_ROLLED: ({ actor, name, roll }, to) => {
    const rolls = shownRolls(to, actor, roll);
    return { text: `${clauses(`${to.nameOf(actor)} rolls for ${name}`, ...rolls.map(outcomeText))}.`, rolls };
  },
  GAME_MASTER_ASKED: ({ actor, name, text, detail, rating, times, figures }, to) => {
    const facts = [`rating ${rating}`, ...(times > 1 ? [`used ${times} times over`] : []), ...figures.map(figureText)];
    return `${to.nameOf(actor)}’s ${name}${detail === null ? '' : ` (${detail})`} asks the game master: ${text} (${facts.join(', ')})`;
  },
  GAME_MASTER_ANSWERED: ({ actor, name, answer, granted }, to) => {
    const deed = granted === null ? 'answers' : granted ? 'grants' : 'denies';
    return `${to.author} ${deed} ${to.nameOf(actor)}’s ${name}${answer === null ? '.' : `: ${answer}`}`;
  },
  ACTIVATION_BROKEN: ({ actor, name, paid, lost }, to) =>
    `${to.nameOf(actor)} loses hold of ${name}${readsSheet(to, actor) ? `, and ${lost} of its ${paid} TAL` : ''}.`,
  SPECIAL_ABILITY_ACTIVATED: ({ actor, target, name, times, price, seconds, left, fatigue }, to) => {
    const reads = readsSheet(to, actor);
    const detail: ActivationDetail = { kind: 'SpecialAbility', name, talSpent: reads ? price.total : null };
    const deed = `${seconds > 0 ? `takes ${durationText(seconds)} to activate` : 'activates'} ${name}${times > 1 ? ` ${times} times over` : ''}`;
    const at = target === undefined || target === actor ? '' : ` on ${to.nameOf(target)}`;
    const paid = ` for ${price.total} TAL${reckoning(price)}, leaving ${left}${fatigue === 'FRESH' ? '' : `: ${spoken(fatigue)}`}`;
    return { text: `${to.nameOf(actor)} ${deed}${at}${reads ? paid : ''}.`, detail };
  },
};
