import { listed } from '../../../kernel/rules/text/wording';
import type { Parameter } from '../form';
import type { Offer } from '../offers';
import type { LineScope } from './scope';
import { THEN } from './words';

const isUsual = ({ usual, values }: Parameter): boolean =>
  usual?.length === values.length && usual.every((value) => values.includes(value));

function phraseOf({ kind, label, word, values, choices = [], example, counts }: Parameter): string {
  if (kind === 'FLAG') return label.toLowerCase();
  if (counts && word !== undefined && values[0] === '1') return word;
  const labels = values.map((value) => choices.find((choice) => choice.value === value)?.label ?? value);
  const phrase = labels.length > 0 ? listed(labels) : (example ?? '');
  return word === undefined ? phrase : `${word} ${phrase}`;
}

const isRestOfLine = ({ kind, word, clause }: Parameter): boolean =>
  kind === 'TEXT' && word !== undefined && clause === undefined;

const isBare = ({ kind, word }: Parameter): boolean => kind === 'NUMBER' && word === undefined;

/** Puts a number before a choice where, after it, the two would name another: `2 Goblin`, if there is a Goblin 2. */
function unmistakable(said: readonly Parameter[]): Parameter[] {
  const ordered = [...said];
  for (const [index, number] of said.entries()) {
    const before = said[index - 1];
    if (!before?.choices || !isBare(number)) continue;
    const last = before.choices.find(({ value }) => value === before.values.at(-1));
    if (before.choices.some(({ label }) => label === `${last?.label ?? ''} ${phraseOf(number)}`))
      ordered.splice(index - 1, 2, { ...number, word: before.word }, { ...before, word: undefined });
  }
  return ordered;
}

/** The line that does what an offer does. It leaves out whatever is as usual. */
export async function lineOf(scope: LineScope, { definition, situation, parameters }: Offer): Promise<string> {
  // Bare numbers are read in order, so none can be left out before one that is said.
  const lastBare = parameters.findLastIndex((each) => isBare(each) && !isUsual(each));
  const said = parameters.filter((each, index) => !isUsual(each) || (isBare(each) && index < lastBare));
  const phrases = [...unmistakable(said.filter((each) => !isRestOfLine(each))), ...said.filter(isRestOfLine)].map(
    (each, index, all) =>
      (each.clause ?? 0) > (all[index - 1]?.clause ?? 0) ? `${THEN} ${phraseOf(each)}` : phraseOf(each),
  );
  return (await scope.prefixFor(situation)) + [definition.verbs[0], ...phrases].join(' ');
}
