import { type ExplainedRoll, modifiersText, outcomeText } from '../../../../kernel/rules/dice/explained-roll';
import { told } from '../../../../kernel/rules/events';
import { changed, figures as keyedFigures, keyFor, named } from '../../../../kernel/rules/facts/parts';
import { phrase } from '../../../../kernel/rules/facts/phrasebook';
import { keyed } from '../../../../kernel/rules/facts/roll-keys';
import { clauses, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { keyOf } from '../../../../kernel/rules/text/names';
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
  SPECIAL_ABILITY_HIDDEN: ({ actor, name }, to) =>
    told(`${to.author} hides that ${to.nameOf(actor)} has ${name}.`, {
      kind: 'Change',
      thing: named(name),
      changes: [changed('hidden', 'true')],
    }),
  SPECIAL_ABILITY_REVEALED: ({ actor, name }, to) =>
    told(`${to.nameOf(actor)} turns out to have ${name}.`, {
      kind: 'Change',
      thing: named(name),
      changes: [changed('hidden', 'false')],
    }),
  SPECIAL_ABILITY_TERMS_SET: ({ actor, name }, to) =>
    told(`${to.author} sets the terms on which ${to.nameOf(actor)} has ${name}.`, {
      kind: 'Change',
      thing: named(name),
      changes: [changed('terms')],
    }),
  SPECIAL_ABILITY_ROLLED: ({ actor, name, roll }, to) => {
    const rolls = shownRolls(to, actor, roll);
    return told(
      `${clauses(`${to.nameOf(actor)} rolls for ${name}`, ...rolls.map(outcomeText))}.`,
      { kind: 'Roll', thing: named(name) },
      rolls,
    );
  },
  GAME_MASTER_ASKED: ({ actor, name, text, detail, rating, times, figures }, to) => {
    const facts = [`rating ${rating}`, ...(times > 1 ? [`used ${times} times over`] : []), ...figures.map(figureText)];
    const stated = figures.map((each) => ({
      key: keyOf(each.unit === each.name ? each.name : `${each.name} ${each.unit}`),
      number: each.amount,
    }));
    return told(
      `${to.nameOf(actor)}’s ${name}${detail === null ? '' : ` (${detail})`} asks the game master: ${text} (${facts.join(', ')})`,
      {
        kind: 'Ruling',
        things: [named(name)],
        note: detail,
        remarks: [text],
        figures: [...keyedFigures({ rating, times }), ...stated],
      },
    );
  },
  GAME_MASTER_ANSWERED: ({ actor, name, answer, granted }, to) => {
    const deed = granted === null ? 'answers' : granted ? 'grants' : 'denies';
    return told(`${to.author} ${deed} ${to.nameOf(actor)}’s ${name}${answer === null ? '.' : `: ${answer}`}`, {
      kind: 'Ruling',
      things: [named(name)],
      granted,
      remarks: answer === null ? [] : [answer],
    });
  },
  ACTIVATION_BROKEN: ({ actor, name, paid, lost }, to) =>
    told(
      `${to.nameOf(actor)} loses hold of ${name}${readsSheet(to, actor) ? `, and ${lost} of its ${paid} TAL` : ''}.`,
      {
        kind: 'Deed',
        deed: phrase('activate'),
        thing: named(name),
        figures: readsSheet(to, actor) ? keyedFigures({ paid, lost }) : [],
      },
    ),
  SPECIAL_ABILITY_ACTIVATED: ({ actor, target, name, times, price, seconds, left, fatigue }, to) => {
    const reads = readsSheet(to, actor);
    const cost = reads && {
      talSpent: price.total,
      parts: keyed(price.items),
      baseColumn: price.line?.base,
      shifts: keyed(price.line?.shifts ?? []),
      column: price.line?.column,
      balance: left,
      state: keyFor(fatigue),
    };
    const deed = `${seconds > 0 ? `takes ${durationText(seconds)} to activate` : 'activates'} ${name}${times > 1 ? ` ${times} times over` : ''}`;
    const at = target === undefined || target === actor ? '' : ` on ${to.nameOf(target)}`;
    const paid = ` for ${price.total} TAL${reckoning(price)}, leaving ${left}${fatigue === 'FRESH' ? '' : `: ${spoken(fatigue)}`}`;
    return told(`${to.nameOf(actor)} ${deed}${at}${reads ? paid : ''}.`, {
      kind: 'SpecialAbility',
      ...named(name),
      times,
      seconds,
      talSpent: null,
      ...cost,
    });
  },
};
