import { giveWay } from '../../../kernel/host/turns';
import { sum } from '../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../kernel/rules/refusal';
import type { Answers, Parameter, ParameterKind } from '../form';
import { fillIn, type Option } from '../offers';
import { COST, Line, PREPOSITIONS, type Span, type Word } from './words';

/** One thing that a line could mean. */
export interface Reading {
  option: Option;
  given: Answers;
  cost: number;
}

/** A reading part of the way through an action's parameters. */
interface Progress {
  given: Answers;
  /** The parameters that have been looked for, found or not. */
  tried: ReadonlySet<string>;
  /** By the index of each word that is used, what it was taken for. */
  used: ReadonlyMap<number, ParameterKind | 'VERB'>;
  cost: number;
  /** Numbers without a word of their own come in the order of their parameters. */
  lastNumber: number;
  /** Only a flag may follow a text that is the rest of the line. */
  textEnd: number;
}

interface Match {
  values: readonly string[];
  words: readonly number[];
  cost: number;
}

const MOST_STEPS = 5_000;
const QUOTED = /^["“”„'‘’](.*)["“”'‘’]$/;

const indices = ({ from, to }: Pick<Span, 'from' | 'to'>): number[] =>
  Array.from({ length: to - from }, (_, index) => from + index);

/** Leaves out a shortened name that is a piece of a longer match: `dog` and `man`, in `dog man 2`. Lists of them would be countless. */
const withoutPieces = (matches: readonly Match[]): Match[] =>
  matches.filter(
    (piece) =>
      piece.cost < COST.shortened / 2 ||
      !matches.some(({ words, cost }) => cost < piece.cost && piece.words.every((index) => words.includes(index))),
  );

/** Leaves out those that are a piece of a name in full: `orc` for each of a hundred orcs, in `orc 7`. */
function withoutPiecesOfWholes(matches: readonly Match[]): Match[] {
  const wholes = matches.filter(({ cost }) => cost < COST.shortened / 2);
  const isPiece = (piece: Match) =>
    wholes.some(
      ({ words }) => words.length > piece.words.length && piece.words.every((index) => words.includes(index)),
    );
  return matches.filter((match) => wholes.includes(match) || !isPiece(match));
}

/** Finds every way in which the words of a line can be shared out among an action's verb and its parameters. */
export class LineReader {
  private steps = 0;

  constructor(
    private readonly campaignId: string,
    private readonly line: Line,
  ) {}

  verbsOf({ definition }: Option): Span[] {
    return definition.verbs.flatMap((verb) => this.line.spansOf(verb, { everyPart: true }));
  }

  async readingsOf(option: Option): Promise<Reading[]> {
    const readings: Reading[] = [];
    for (const verb of this.verbsOf(option)) {
      const used = new Map(indices(verb).map((index) => [index, 'VERB' as const]));
      const start = {
        given: new Map(),
        tried: new Set<string>(),
        used,
        cost: verb.cost,
        lastNumber: -1,
        textEnd: Infinity,
      };
      await this.readOn(option, start, readings);
    }
    return readings;
  }

  /** Completions need not be all that there are, whereas a line that is performed must have no other meaning. */
  private get hasEnough(): boolean {
    return this.line.stillTyping && this.steps > MOST_STEPS;
  }

  private async readOn(option: Option, progress: Progress, readings: Reading[]): Promise<void> {
    const { given, used, cost, textEnd } = progress;
    const tried = new Set(progress.tried);
    const left = this.line.words.filter((_, index) => !used.has(index));
    if (left.every(({ idle }) => idle) && [...used].every(([index, kind]) => index < textEnd || kind === 'FLAG'))
      readings.push({ option, given, cost });
    if (left.length === 0 || this.hasEnough) return;
    await giveWay(this.campaignId);
    for (const parameter of (await fillIn(option, given)).parameters) {
      const { key, kind, word, clause } = parameter;
      if (tried.has(key)) continue;
      // Nothing that is asked later can take a word of an earlier clause.
      if (clause !== undefined && left.some((each) => !each.idle && each.clause < clause)) return;
      tried.add(key);
      for (const match of this.matchesOf(parameter, progress)) {
        const last = Math.max(...match.words);
        const next = {
          given: new Map([...given, [key, match.values]]),
          tried,
          used: new Map([...used, ...match.words.map((index) => [index, kind] as const)]),
          cost: cost + match.cost,
          lastNumber: kind === 'NUMBER' && !word ? last : progress.lastNumber,
          textEnd: kind === 'TEXT' && word && clause === undefined ? last + 1 : textEnd,
        };
        await this.readOn(option, next, readings);
      }
    }
  }

  private *matchesOf(parameter: Parameter, progress: Progress): Iterable<Match> {
    const { clause } = parameter;
    for (const match of this.candidatesFor(parameter, progress)) {
      if (clause !== undefined && match.words.some((index) => this.line.words[index]?.clause !== clause)) continue;
      this.steps++;
      if (this.hasEnough) return;
      if (this.steps > MOST_STEPS)
        refuse('LIMIT_EXCEEDED', 'text', 'That line can be read in too many ways. Write its names out in full.');
      if (match.words.every((index) => !progress.used.has(index))) yield match;
    }
  }

  private candidatesFor(parameter: Parameter, { lastNumber }: Progress): Iterable<Match> {
    const { kind, label, aliases = [], word } = parameter;
    if (kind === 'FLAG') return this.named([label, ...aliases], ['true'], true);
    if (kind === 'TEXT') return this.texts(parameter);
    if (kind === 'NUMBER' && parameter.counts) return this.counts(word ?? label);
    if (kind === 'NUMBER') return this.numbers(word, lastNumber);
    const choices = (parameter.choices ?? []).flatMap((each) =>
      this.named([each.label, ...(each.aliases ?? [])], [each.value]),
    );
    const all = parameter.all ? this.named(parameter.all.words, parameter.all.values, true) : [];
    const matches =
      kind === 'ONE_OF'
        ? withoutPiecesOfWholes(choices)
        : [...all, ...this.lists(withoutPieces(choices), parameter.max ?? 1, word)];
    const alone = (match: Match) => (parameter.needsWord ? [] : { ...match, cost: match.cost + COST.withoutItsWord });
    return matches.flatMap((match) => this.after(word, match) ?? alone(match));
  }

  private named(names: readonly string[], values: readonly string[], everyPart = false): Match[] {
    return names
      .flatMap((name) => this.line.spansOf(name, { everyPart }))
      .map((span) => ({ values, words: indices(span), cost: span.cost }));
  }

  /** Each run of up to `most` of the matches, from left to right. A preposition other than its own `word` ends a run. */
  private *lists(
    matches: readonly Match[],
    most: number,
    word: string | undefined,
    before: Match = { values: [], words: [], cost: 0 },
  ): Iterable<Match> {
    const end = before.words.at(-1);
    const joins = ({ idle, folded }: Word) => idle && (folded === word || !PREPOSITIONS.has(folded));
    for (const { values, words, cost } of most > 0 ? matches : []) {
      const [first = 0] = words;
      const adjoins = end === undefined || (first > end && this.line.words.slice(end + 1, first).every(joins));
      if (!adjoins || values.some((value) => before.values.includes(value)) || ++this.steps > MOST_STEPS) continue;
      const list = {
        values: [...before.values, ...values],
        words: [...before.words, ...words],
        cost: before.cost + cost,
      };
      yield list;
      yield* this.lists(matches, most - 1, word, list);
    }
  }

  /** The match with the parameter's word, if that comes before it: `with` in `with my sword`. */
  private after(word: string | undefined, match: Match): Match | undefined {
    if (word === undefined) return match;
    const { words } = this.line;
    const at = words.slice(0, match.words[0]).findLastIndex(({ folded, idle }) => folded === word || !idle);
    return words[at]?.folded === word ? { ...match, words: [at, ...match.words] } : undefined;
  }

  private numbers(word: string | undefined, lastNumber: number): Match[] {
    const { words } = this.line;
    return words.flatMap(({ whole }, index) => {
      if (whole === undefined) return [];
      const match = { values: [whole], words: [index], cost: 0 };
      if (word === undefined) return index > lastNumber ? { ...match, cost: COST.bareNumber } : [];
      // Between two numbers, as in `evade 2 soak 1`, a word goes with the one that follows it.
      const before =
        words[index + 1]?.folded === word ? [{ ...match, words: [index, index + 1], cost: COST.wordOfText }] : [];
      return [this.after(word, match) ?? [], before].flat();
    });
  }

  /** `more damage` is once, and `more damage 2` or `2 more damage` twice. */
  private counts(name: string): Match[] {
    return this.named([name], ['1'], true).flatMap((once) => {
      const beside = (index: number, cost: number): Match[] => {
        const whole = this.line.words[index]?.whole;
        return whole ? [{ values: [whole], words: [...once.words, index], cost: once.cost + cost }] : [];
      };
      return [once, ...beside(Math.max(...once.words) + 1, 0), ...beside(Math.min(...once.words) - 1, COST.wordOfText)];
    });
  }

  private *texts({ word, pattern }: Parameter): Iterable<Match> {
    const { words } = this.line;
    for (let from = 0; from < words.length; from++) {
      if (word !== undefined && words[from - 1]?.folded !== word) continue;
      for (let to = from + 1; to <= words.length; to++) {
        const text = this.line.slice(from, to).replace(QUOTED, '$1');
        if (pattern && !pattern.test(text)) continue;
        // A text takes in the idle words around it, and leaves any other that can mean something by itself.
        const length = sum(words.slice(from, to).map(({ idle }) => (idle ? -0.1 : 1))) * COST.wordOfText;
        const cost = length + (word === undefined ? (pattern ? 0 : COST.shortened) : -COST.otherAccents);
        yield { values: [text], words: indices({ from: word === undefined ? from : from - 1, to }), cost };
      }
    }
  }
}
