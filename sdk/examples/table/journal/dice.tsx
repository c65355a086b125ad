// An event's text holds its arithmetic. Where that agrees with the event's rolls, the dice are drawn in their place in the
// sentence. A roll that the text does not spell out gets a line of its own.
import type { DiceTerm, ExplainedRoll, Modifier, RolledDie } from 'bamf-sdk';
import { Fragment, type ReactNode } from 'react';
import { spoken } from '../wording';

/** For a screen reader and the clipboard, which get the sentence as the server wrote it. */
const Unseen = ({ children }: { children: string }) => <span className="unseen">{children}</span>;

const Tray = ({ dice }: { dice: ReactNode[] }) => (
  <>
    <Unseen>[</Unseen>
    {dice.map((die, index) => (
      <Fragment key={index}>
        {index > 0 && <Unseen>,</Unseen>}
        {index > 0 && ' '}
        {die}
      </Fragment>
    ))}
    <Unseen>]</Unseen>
  </>
);

const amounts = (modifiers: Modifier[]): string =>
  modifiers.map(({ name, amount }) => `${amount < 0 ? '' : '+'}${amount} ${name}`).join(' ');
const nameOf = ({ faces, sides }: ExplainedRoll): string => `${faces.length > 1 ? faces.length : ''}d${sides} `;

function sumOf({ faces, entered, modifiers, total, target, targetModifiers }: ExplainedRoll): string {
  return [
    entered && ' (entered)',
    modifiers.length > 0 && ` ${amounts(modifiers)}`,
    total !== null && (modifiers.length > 0 || faces.length > 1) && ` = ${total}`,
    target !== null && ` against ${target}`,
    targetModifiers.length > 0 && ` (with ${amounts(targetModifiers)})`,
  ]
    .filter(Boolean)
    .join('');
}

function Faces({ roll: { faces, values } }: { roll: ExplainedRoll }) {
  const dice = faces.map((face, index) => {
    const value = values[index] ?? face;
    return (
      <Fragment key={index}>
        <b className={value === 0 ? 'die dropped' : 'die'}>{face}</b>
        {value !== 0 && value !== face && ` as ${value}`}
      </Fragment>
    );
  });
  return <Tray dice={dice} />;
}

const fellBelowZero = ({ values, modifiers, total }: ExplainedRoll): boolean =>
  total === 0 && [...values, ...modifiers.map(({ amount }) => amount)].reduce((sum, each) => sum + each, 0) < 0;

const Throw = ({ roll, sum }: { roll: ExplainedRoll; sum: string }) => (
  <span className="throw">
    {nameOf(roll)}
    <Faces roll={roll} />
    {sum}
    {fellBelowZero(roll) && ' (never below 0)'}
  </span>
);

export function WithRolls({ text, rolls }: { text: string; rolls: ExplainedRoll[] }) {
  const sentence: ReactNode[] = [];
  const apart: ExplainedRoll[] = [];
  let rest = text;
  for (const roll of rolls) {
    const dice = `${nameOf(roll)}[${roll.faces.join(', ')}]`;
    const bare = roll.modifiers.length === 0 && roll.target === null;
    const sum = [sumOf(roll), ...(bare ? [''] : [])].find((each) => rest.includes(dice + each));
    if (sum === undefined) {
      apart.push(roll);
      continue;
    }
    const at = rest.indexOf(dice + sum);
    sentence.push(rest.slice(0, at), <Throw key={sentence.length} roll={roll} sum={sum} />);
    rest = rest.slice(at + dice.length + sum.length);
  }
  return (
    <>
      <p>{[...sentence, rest]}</p>
      {apart.map((roll, index) => (
        <p className="roll" key={index}>
          {spoken(roll.purpose)}: <Throw roll={roll} sum={sumOf(roll)} />: {roll.result}
        </p>
      ))}
    </>
  );
}

/** A term's dice in `DiceRolledEvent.arithmetic`. No label can hold a square bracket. */
const TERM = /(?<=d(?:\d+|F) )\[[^\]]*\]/;
const SAID: readonly string[] = ['SUCCESS', 'FAILURE', 'CRITICAL', 'FUMBLE'];

function FreeDie({ die, term, listsKept }: { die: RolledDie; term: DiceTerm; listsKept: boolean }) {
  const { face, rerolled, compounded, value, marks } = die;
  const worth = (each: number) => (term.fate ? each - 2 : each);
  const looks = [...marks, ...(term.dropped ? ['DROPPED'] : [])].join(' ').toLowerCase();
  return (
    <>
      {rerolled.map((each, index) => (
        <Fragment key={index}>
          <b className="die dropped">{worth(each)}</b> rerolled {compounded.length === 0 ? 'to' : 'in'}{' '}
        </Fragment>
      ))}
      <b className={`die ${looks}`}>
        {[face, ...compounded].map(worth).join('!+')}
        {marks.includes('EXPLODED') && compounded.length === 0 && '!'}
      </b>
      {(compounded.length > 0 || value !== worth(face)) && ` as ${value}`}
      {marks.includes('DROPPED') && !listsKept && <Unseen> dropped</Unseen>}
      {marks.map((mark) => SAID.includes(mark) && ` ${mark.toLowerCase()}`)}
    </>
  );
}

/** The arithmetic between two terms' dice. Which were kept can be seen from the dice themselves. */
const Between = ({ text }: { text: string }) =>
  text
    .replace(/(?<![^ (])-(?=[\dd(])/g, '−')
    .split(/( keeping \[[^\]]*\])/)
    .map((part, index) => (index % 2 === 1 ? <Unseen key={index}>{part}</Unseen> : part));

/** A roll of dice notation. */
export function WithTerms({ text, arithmetic, terms }: { text: string; arithmetic: string; terms: DiceTerm[] }) {
  const at = text.lastIndexOf(arithmetic);
  if (at < 0) return <p>{text}</p>;
  return (
    <p>
      {text.slice(0, at)}
      <span className="throw">
        {arithmetic.split(TERM).map((between, index, all) => {
          const listsKept = /^( \(entered\))? keeping/.test(all[index + 1] ?? '');
          const term = terms[index];
          return (
            <Fragment key={index}>
              <Between text={between} />
              {term && (
                <Tray
                  dice={term.dice.map((die, index) => (
                    <FreeDie key={index} die={die} term={term} listsKept={listsKept} />
                  ))}
                />
              )}
            </Fragment>
          );
        })}
        {text.slice(at + arithmetic.length)}
      </span>
    </p>
  );
}
