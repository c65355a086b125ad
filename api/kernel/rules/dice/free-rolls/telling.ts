import type { Detail } from '../../events';
import { signed } from '../../text/wording';
import { explain, sum, type ToldRoll } from '../explained-roll';
import type { Throw } from '../rolls';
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

function arithmeticOf(
  { terms, constant, working }: DiceRolled,
  write: (term: FreeRollTerm, index: number) => string,
): string {
  const texts = terms.map(write);
  if (working) return working.map((part) => (typeof part === 'string' ? part : texts[part])).join('');
  const addends = terms.map(({ sign }, index) => `${sign < 0 ? '-' : index > 0 ? '+' : ''}${texts[index] ?? ''}`);
  return [...addends, ...(constant === 0 ? [] : [signed(constant)])].join(' ');
}

/** A label, or what an item of a list came to. */
const FOR_PEOPLE = /^ (?:"|= .)/;

/** The arithmetic for a program, with `$0` for the first term. */
function formulaOf(event: DiceRolled): string {
  const working = event.working?.filter((part) => typeof part === 'number' || !FOR_PEOPLE.test(part));
  return arithmeticOf({ ...event, ...(working && { working }) }, (_, index) => `$${index}`);
}

/** A term's throws, with what each face adds. A die counts in the throw that gave its face. */
function valuedThrows(term: FreeRollTerm): { thrown: Throw; values: number[] }[] {
  const worth = ({ value, marks }: RolledDie) => (term.target === undefined ? value : scoreOf(new Set(marks)));
  const left = diceOf(term).filter(({ marks }) => !marks?.includes('DROPPED'));
  return [term, ...(term.laterThrows ?? [])].map((thrown, number) => ({
    thrown,
    values: thrown.faces.map((face) => {
      const index = left.findIndex((die) => die.face === face && (die.thrown ?? 0) === number);
      return sum((index < 0 ? [] : left.splice(index, 1)).map((die) => term.sign * worth(die)));
    }),
  }));
}

/** One for each throw, so that each can be held to its seed. */
function explainedRolls({ terms, constant, total }: DiceRolled): ToldRoll[] {
  return terms
    .flatMap(valuedThrows)
    .filter(({ thrown }) => thrown.faces.length > 0)
    .map(({ thrown, values }, index, { length }) => {
      const amount = index === length - 1 ? constant : 0;
      const modifiers = amount === 0 ? [] : [{ name: 'modifier', amount }];
      return { ...explain(thrown, `${total} in all`, { modifiers, total: sum(values) + amount }), values };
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
  const arithmetic = arithmeticOf(event, termText);
  const terms = event.terms.map(termDetail);
  const detail: Detail = {
    kind: 'DiceRolled',
    notation,
    reason,
    terms,
    arithmetic,
    formula: formulaOf(event),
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
