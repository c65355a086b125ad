import type { Detail } from '../../events';
import { signed } from '../../text/wording';
import { explain, type ExplainedRoll, sum } from '../explained-roll';
import type { DiceRolled, DieMark, FreeRollTerm, RolledDie } from './event';
import { worthOf } from './expression';
import { scoreOf } from './selection';

export type DieDetail = Required<Omit<RolledDie, 'thrown'>>;

export interface TermDetail {
  sides: number;
  fate: boolean;
  label: string | null;
  successTarget: string | null;
  dice: DieDetail[];
  total: number;
  dropped: boolean;
}

function diceOf({ dice, faces, kept }: FreeRollTerm): RolledDie[] {
  if (dice) return dice;
  const left = [...kept];
  return faces.map((face) => {
    const index = left.indexOf(face);
    if (index >= 0) left.splice(index, 1);
    return { face, value: face, marks: index < 0 ? ['DROPPED'] : [] };
  });
}

const MARK_TEXTS: Record<DieMark, string> = {
  ADDED: '',
  EXPLODED: '',
  DROPPED: ' dropped',
  SUCCESS: ' success',
  FAILURE: ' failure',
  CRITICAL: ' critical',
  FUMBLE: ' fumble',
};

/** Such as "1 rerolled to 6!", "6!+6!+2 as 14" or "9 success". */
function dieText({ face, rerolled = [], compounded = [], value, marks = [] }: RolledDie, fate: boolean): string {
  const worth = (each: number) => worthOf({ fate }, each);
  // Any face of a compounded die may be the one that was rerolled.
  const link = compounded.length === 0 ? ' rerolled to ' : ' rerolled in ';
  const before = rerolled.map((each) => `${worth(each)}${link}`).join('');
  const shown = [face, ...compounded].map(worth).join('!+');
  const burst = marks.includes('EXPLODED') && compounded.length === 0 ? '!' : '';
  const changed = compounded.length > 0 || value !== worth(face) ? ` as ${value}` : '';
  return before + shown + burst + changed + marks.map((mark) => MARK_TEXTS[mark]).join('');
}

function termText(term: FreeRollTerm): string {
  const { faces, sides, kept, dice, fate = false, laterThrows = [], target } = term;
  const throws = [term, ...laterThrows];
  const typed = throws.filter(({ entered }) => entered).length;
  return [
    `${faces.length === 1 ? '' : faces.length}d${fate ? 'F' : sides}`,
    `[${(dice?.map((die) => dieText(die, fate)) ?? faces).join(', ')}]`,
    typed === 0 ? [] : typed === throws.length ? '(entered)' : '(partly entered)',
    !dice && kept.length < faces.length ? `keeping [${kept.join(', ')}]` : [],
    target === undefined ? [] : `counting ${target}`,
  ]
    .flat()
    .join(' ');
}

function arithmeticOf({ terms, constant, working }: DiceRolled): string {
  const texts = terms.map(termText);
  if (working) return working.map((part) => (typeof part === 'string' ? part : texts[part])).join('');
  const addends = terms.map(({ sign }, index) => `${sign < 0 ? '-' : index > 0 ? '+' : ''}${texts[index] ?? ''}`);
  return [...addends, ...(constant === 0 ? [] : [signed(constant)])].join(' ');
}

/** One for each throw, so that each can be held to its seed. A die counts in the throw that gave its face. */
function explainedRolls({ terms, constant, total }: DiceRolled): ExplainedRoll[] {
  const throws = terms.flatMap((term) => {
    const standing = diceOf(term).filter(({ marks }) => !marks?.includes('DROPPED'));
    const worth = ({ value, marks }: RolledDie) => (term.target === undefined ? value : scoreOf(new Set(marks)));
    const subtotals: number[] = [];
    for (const die of standing) subtotals[die.thrown ?? 0] = (subtotals[die.thrown ?? 0] ?? 0) + term.sign * worth(die);
    return [term, ...(term.laterThrows ?? [])].map((thrown, index) => ({ thrown, subtotal: subtotals[index] ?? 0 }));
  });
  return throws
    .filter(({ thrown }) => thrown.faces.length > 0)
    .map(({ thrown, subtotal }, index, { length }) => {
      const amount = index === length - 1 ? constant : 0;
      const modifiers = amount === 0 ? [] : [{ name: 'modifier', amount }];
      return explain(thrown, `${total} in all`, { modifiers, total: subtotal + amount });
    });
}

const termDetail = (term: FreeRollTerm): TermDetail => ({
  sides: term.sides,
  fate: term.fate ?? false,
  label: term.label ?? null,
  successTarget: term.target ?? null,
  dice: diceOf(term).map(({ face, rerolled = [], compounded = [], value, marks = [] }) => {
    return { face, rerolled, compounded, value, marks };
  }),
  total: sum(term.kept),
  dropped: term.dropped ?? false,
});

export function tellDiceRolled(event: DiceRolled, roller: string) {
  const { notation, reason, unrounded = null, cutShort = false, total } = event;
  const arithmetic = arithmeticOf(event);
  const terms = event.terms.map(termDetail);
  const detail: Detail = {
    kind: 'DiceRolled',
    notation,
    reason,
    terms,
    arithmetic,
    unrounded,
    cutShort,
    total,
  };
  const result = unrounded === null ? total : `${unrounded}, rounded down to ${total}`;
  const stop = cutShort ? ' Rerolls and explosions were stopped at their limit.' : '';
  return {
    text: `${roller} rolls ${notation}${reason ? ` (${reason})` : ''}: ${arithmetic} = ${result}.${stop}`,
    rolls: explainedRolls(event),
    detail,
  };
}
