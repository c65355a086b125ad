import type {
  Ask,
  Choice,
  ChoiceOptions,
  ChoicesOptions,
  NumberOptions,
  TextOptions,
} from '../../kernel/graphql/declare/questions';
import { groupBy } from '../../kernel/rules/grouping';
import { LIMITS } from '../../kernel/rules/limits';
import { Refusal, refuse } from '../../kernel/rules/refusal';
import { isName, listed } from '../../kernel/rules/text/wording';

/** Arguments by the keys of their parameters. */
export type Answers = ReadonlyMap<string, readonly string[]>;

export type ParameterKind = 'ONE_OF' | 'SOME_OF' | 'NUMBER' | 'TEXT' | 'FLAG';

export interface Parameter {
  key: string;
  label: string;
  kind: ParameterKind;
  /** As it stands: what was given, or else the default. Empty for a text that must still be given. */
  values: readonly string[];
  /** What a typed line means by leaving it out. Null if that is not fixed. */
  usual: readonly string[] | null;
  /** Its values were meant, so no others are sought when the rules refuse them. */
  meant?: boolean;
  /** A typed line must name it. */
  stated: boolean;
  required: boolean;
  word?: string | undefined;
  clause?: number | undefined;
  needsWord?: boolean | undefined;
  choices?: readonly Choice[];
  all?: ChoicesOptions['all'];
  counts?: boolean | undefined;
  hint?: string | undefined;
  min?: number;
  max?: number;
  aliases?: readonly string[];
  example?: string;
  pattern?: RegExp | undefined;
  /** Why its argument would not do. */
  objection?: string;
  pointValue?: string | undefined;
  area?: NumberOptions['area'];
}

const WHOLE = /^[+-]?\d{1,10}$/;
const MOST_LISTED = 10;

/** Twins get numbers, so that a person can tell them apart and name each. */
function withDistinctLabels<Each extends Choice>(choices: readonly Each[]): readonly Each[] {
  const byLabel = groupBy(choices, ({ label }) => label.toLowerCase());
  if (byLabel.size === choices.length) return choices;
  return choices.map((choice) => {
    const twins = byLabel.get(choice.label.toLowerCase()) ?? [];
    return twins.length > 1 ? { ...choice, label: `${choice.label} (${twins.indexOf(choice) + 1})` } : choice;
  });
}

/** Answers an action's questions, and keeps them as its parameters. */
export class Form implements Ask {
  readonly parameters: Parameter[] = [];
  /** The first argument that would not do. Its default stands in, so that the other questions are still asked. */
  objection: Refusal | undefined;

  /** What is `given` must be valid. What is `preferred` stands in for a default wherever it can. */
  constructor(
    private readonly given: Answers,
    private readonly preferred: Answers,
  ) {}

  oneOf<Each extends Choice>(key: string, label: string, all: readonly Each[], options: ChoiceOptions = {}): Each {
    const choices = withDistinctLabels(all);
    const [first] = choices;
    if (!first) this.refuseEmpty(label, options.ifNone);
    const find = (value: string | undefined) => choices.find((choice) => choice.value === value);
    const usual = find(options.default);
    const fallback = find(this.preferred.get(key)?.[0]) ?? usual ?? first;
    const parameter = this.add({
      key,
      label,
      kind: 'ONE_OF',
      values: [fallback.value],
      usual: usual ? [usual.value] : null,
      stated: options.stated ?? (options.default === undefined && !options.implied && choices.length > 1),
      required: true,
      word: options.word,
      clause: options.clause,
      needsWord: options.needsWord,
      pointValue: options.pointValue,
      choices,
    });
    const given = this.single(parameter);
    const chosen = (given === undefined ? undefined : this.choose(parameter, choices, given)) ?? fallback;
    parameter.values = [chosen.value];
    return chosen;
  }

  someOf<Each extends Choice>(key: string, label: string, all: readonly Each[], options: ChoicesOptions = {}): Each[] {
    const choices = withDistinctLabels(all);
    const required = options.default === undefined;
    if (required && choices.length === 0) this.refuseEmpty(label, options.ifNone);
    const offered = new Set(choices.map(({ value }) => value));
    const among = (values?: readonly string[]) => values?.filter((value) => offered.has(value));
    const preferred = among(this.preferred.get(key) ?? options.initial);
    const usual = among(options.default) ?? null;
    const max = Math.min(options.most ?? LIMITS.listLength, choices.length);
    const parameter = this.add({
      key,
      label,
      kind: 'SOME_OF',
      values: preferred?.length ? preferred : (usual ?? [...offered].slice(0, 1)),
      usual,
      meant: !!options.initial?.length,
      stated: required && choices.length > 1,
      required,
      word: options.word,
      clause: options.clause,
      choices,
      all: options.all,
      min: Number(required),
      max,
    });
    const values = [...new Set(this.given.get(key) ?? parameter.values)];
    const chosen = values.flatMap((value) => this.choose(parameter, choices, value) ?? []);
    if (required && chosen.length === 0) this.objectTo(parameter, 'choose at least one.');
    if (chosen.length > max) this.objectTo(parameter, `choose at most ${max}.`);
    parameter.values = chosen.map(({ value }) => value);
    return chosen;
  }

  number(key: string, label: string, { min, max, word, stated = false, implied, ...options }: NumberOptions): number {
    const within = (value: number) => String(Math.min(Math.max(value, min), max));
    const parameter = this.add({
      key,
      label,
      kind: 'NUMBER',
      values: [within(Number(this.preferred.get(key)?.[0] ?? options.default))],
      usual: stated || implied ? null : [within(options.default)],
      stated: stated && min < max,
      required: true,
      word,
      clause: options.clause,
      counts: options.counts,
      hint: options.hint,
      area: options.area,
      min,
      max,
    });
    const given = this.single(parameter)?.trim() ?? String(parameter.values);
    const value = WHOLE.test(given) ? Number(given) : NaN;
    if (value >= min && value <= max) parameter.values = [String(value)];
    else this.objectTo(parameter, `give a whole number from ${min} to ${max}.`);
    return Number(parameter.values[0]);
  }

  text(key: string, label: string, { word, pattern, example = label, ...options }: TextOptions = {}): string {
    const required = options.default === undefined;
    const usual = options.default ? [options.default] : [];
    const parameter = this.add({
      key,
      label,
      kind: 'TEXT',
      values: this.preferred.get(key) ?? usual,
      usual: required ? null : usual,
      stated: required,
      required,
      word,
      clause: options.clause,
      example,
      pattern,
    });
    const given = this.single(parameter)?.trim();
    if (given && (given.length > LIMITS.nameLength || !isName(given)))
      this.objectTo(parameter, `give one line of at most ${LIMITS.nameLength} characters.`);
    else if (given) parameter.values = [given];
    return parameter.values[0] ?? (required ? example : '');
  }

  flag(key: string, label: string, aliases: readonly string[] = [], options: { pointValue?: 'true' } = {}): boolean {
    const usual = ['false'];
    const values = this.preferred.get(key) ?? usual;
    const parameter = this.add({
      key,
      label,
      kind: 'FLAG',
      values,
      usual,
      stated: false,
      required: false,
      aliases,
      ...options,
    });
    const given = this.single(parameter) ?? String(values);
    if (given !== 'true' && given !== 'false') this.objectTo(parameter, 'give true or false.');
    else parameter.values = [given];
    return given === 'true';
  }

  /** For after the last question. */
  objectToTheRest(): void {
    for (const key of this.given.keys())
      if (!this.parameters.some((parameter) => parameter.key === key))
        this.object(`With these choices, the action takes no "${key}".`);
  }

  private objectTo(parameter: Parameter, why: string): void {
    this.object((parameter.objection ??= `${parameter.label}: ${why}`));
  }

  private object(message: string): void {
    this.objection ??= new Refusal('BAD_USER_INPUT', [{ field: 'arguments', message }]);
  }

  private add(parameter: Parameter): Parameter {
    this.parameters.push(parameter);
    return parameter;
  }

  private single(parameter: Parameter): string | undefined {
    const [value, another] = this.given.get(parameter.key) ?? [];
    if (another !== undefined) this.objectTo(parameter, 'give only one.');
    return value;
  }

  private choose<Each extends Choice>(parameter: Parameter, choices: readonly Each[], value: string): Each | undefined {
    const found = choices.find((choice) => choice.value === value);
    if (found) return found;
    const few = choices.length > 0 && choices.length <= MOST_LISTED;
    const labels = choices.map((choice) => choice.label);
    this.objectTo(parameter, `that cannot be chosen${few ? `; choose ${listed(labels, 'or')}` : ''}.`);
    return undefined;
  }

  private refuseEmpty(label: string, why = `${label}: there is nothing to choose.`): never {
    refuse('RULE_VIOLATION', null, why);
  }
}
