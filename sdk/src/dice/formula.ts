// Works out a `DiceRolledEvent.formula` afresh, by the arithmetic of docs/dice-notation.md.
import type { DiceTerm } from '../generated/types.ts';
import { compare, decimal, floor, minus, negated, over, plus, power, type Ratio, times, whole } from './ratio.ts';

const ORDERS: Record<string, number[]> = { '=': [0], '≠': [-1, 1], '<': [-1], '≤': [-1, 0], '>': [1], '≥': [0, 1] };
const holds = (left: Ratio, sign: string, right: Ratio): boolean =>
  ORDERS[sign]?.includes(compare(left, right)) ?? false;

/** 1 for a success and -1 for a failure, by a target such as "≥8, less =1". */
export function scoreOf(value: Ratio, target: string): number {
  const [success = false, failure = false] = target
    .split(', less ')
    .map((each) => holds(value, each.charAt(0), decimal(each.slice(1))));
  return Number(success) - Number(failure);
}

const sum = (items: Ratio[]): Ratio => items.reduce(plus, whole(0));
const greatest = (items: Ratio[]): Ratio => items.reduce((best, each) => (compare(each, best) > 0 ? each : best));

const OPERATIONS: Record<string, (left: Ratio, right: Ratio) => Ratio> = {
  '+': plus,
  '-': minus,
  '×': times,
  '/': over,
  '//': (left, right) => floor(over(left, right)),
  '%': (left, right) => minus(left, times(floor(over(left, right)), right)),
};

const FUNCTIONS: Record<string, (items: Ratio[]) => Ratio> = {
  floor: (items) => floor(sum(items)),
  ceil: (items) => negated(floor(negated(sum(items)))),
  round: (items) => floor(sum([...items, decimal('.5')])),
  abs: (items) => greatest([...items, ...items.map(negated)]),
  min: (items) => negated(greatest(items.map(negated))),
  max: greatest,
};

class Reader {
  private depth = 0;
  /** The totals of the terms so far. */
  private readonly read: Ratio[] = [];

  constructor(
    public rest: string,
    private readonly terms: readonly DiceTerm[],
  ) {}

  expression(): Ratio {
    const left = this.sum();
    const sign = this.take(/^ ([=≠<≤>≥]) /);
    return sign ? whole(holds(left, sign, this.sum())) : left;
  }

  private take(pattern: RegExp): string | undefined {
    const [all = '', part] = pattern.exec(this.rest) ?? [];
    this.rest = this.rest.slice(all.length);
    return part;
  }

  private need(pattern: RegExp): string {
    const part = this.take(pattern);
    if (part === undefined) throw new SyntaxError(`"${this.rest}" is no arithmetic.`);
    return part;
  }

  private sum(): Ratio {
    return this.chain(/^ ([+-])/, () => this.chain(/^ (×|\/\/|\/|%) /, () => this.signed()));
  }

  private chain(signs: RegExp, operand: () => Ratio): Ratio {
    let value = operand();
    for (let operate; (operate = OPERATIONS[this.take(signs) ?? '']);) value = operate(value, operand());
    return value;
  }

  private signed(): Ratio {
    if (this.take(/^(-)/)) return negated(this.signed());
    const base = this.operand();
    return this.take(/^ (\^) /) ? power(base, this.signed()) : base;
  }

  private operand(): Ratio {
    const term = this.terms[Number(this.take(/^\$(\d+)/))];
    if (term) {
      this.read.push(whole(term.total));
      return whole(term.total);
    }
    const number = this.take(this.depth === 0 ? /^([\d.,]+)/ : /^([\d.]+)/);
    if (number) return decimal(number);
    const apply = FUNCTIONS[this.need(/^([a-z]*)[({]/)];
    this.depth++;
    const value = this.items(apply);
    this.depth--;
    this.need(/^([)}])/);
    return value;
  }

  private items(apply: ((items: Ratio[]) => Ratio) | undefined): Ratio {
    const before = this.read.length;
    const items: Ratio[] = [];
    do {
      const item = this.expression();
      if (!this.take(/^( dropped)/)) items.push(item);
      this.take(/^((?: success| failure)+)/);
    } while (this.take(/^(, )/));
    if (this.take(/^( on each die)/)) return sum(this.read.slice(before));
    const target = this.take(/^; counting ([^)}]+)/);
    return target ? sum(items.map((item) => whole(scoreOf(item, target)))) : (apply ?? sum)(items);
  }
}

/** Rounded down, as a roll's total is. It throws if the formula is none. */
export function totalOf(formula: string, terms: readonly DiceTerm[]): number {
  const reader = new Reader(formula, terms);
  const [total] = floor(reader.expression());
  if (reader.rest !== '') throw new SyntaxError(`"${reader.rest}" is no arithmetic.`);
  return Number(total);
}
