import type { QueryResultRow } from 'pg';
import type { EntityManager } from 'typeorm';
import type { Db, Statement } from '../connection/database';
import { type Answer, type Answering, ask, NO_ANSWER, type Question } from './questions';

/** A run that asks more is not remembered. */
const MOST_QUESTIONS = 300;

/** What one run of a query asked, and for each question the text that it went by: undefined if it never looked. */
export interface Trace {
  questions: readonly Question[];
  texts: readonly (string | null | undefined)[];
}

/** Whether a run that is given these answers would go as the traced one did. */
export const stillHolds = ({ texts }: Trace, answers: readonly Answer[]): boolean =>
  texts.every((text, index) => text === undefined || text === answers[index]?.text);

/** To look at it is to depend on it. */
class WatchedAnswer implements Answer {
  constructor(
    private readonly answer: Answer,
    private readonly onUse: (text: string | null) => void,
  ) {}

  get text(): Answer['text'] {
    this.onUse(this.answer.text);
    return this.answer.text;
  }

  get record(): Answer['record'] {
    this.onUse(this.answer.text);
    return this.answer.record;
  }
}

/** The database as one run of a query has it. It notes each answer that the run goes by, and whether it read anything else. */
export class Reading implements Answering {
  readonly records = this.db.records;
  readonly systems = this.db.systems;
  /** Whether the run has gone by nothing but the answers in its trace. */
  repeatable = true;

  private readonly asked = new Map<string, Question>();
  private readonly used = new Map<string, string | null>();
  /** Dropped at the run's first statement, so that what it reads later is never older than what it read before. */
  private readonly foreseen = new Map<string, Answer>();
  private sent = 0;
  private ranOtherSql = false;

  /** `answers` are those to some `questions` that the run is likely to ask, from after its request came. */
  constructor(
    private readonly db: Db,
    questions: readonly Question[],
    answers: readonly Answer[],
  ) {
    questions.forEach(({ key }, index) => this.foreseen.set(key, answers[index] ?? NO_ANSWER));
  }

  get trace(): Trace | null {
    if (this.asked.size > MOST_QUESTIONS) return null;
    return { questions: [...this.asked.values()], texts: Array.from(this.asked.keys(), (key) => this.used.get(key)) };
  }

  get manager(): EntityManager {
    return this.underlying().manager;
  }

  prepared<Row extends QueryResultRow>(statement: Statement, values: unknown[]): Promise<Row[]> {
    return this.underlying().prepared(statement, values);
  }

  underlying(): Db {
    this.repeatable = false;
    this.ranOtherSql = true;
    this.foreseen.clear();
    return this.db;
  }

  expect(questions: readonly Question[]): void {
    if (!this.ranOtherSql) for (const question of questions) this.asked.set(question.key, question);
  }

  async answers(questions: readonly Question[]): Promise<Answer[]> {
    this.expect(questions);
    const answers = questions.every(({ key }) => this.foreseen.has(key))
      ? questions.map(({ key }) => this.foreseen.get(key))
      : await this.send(questions);
    return questions.map(
      ({ key }, index) => new WatchedAnswer(answers[index] ?? NO_ANSWER, (text) => this.use(key, text)),
    );
  }

  private send(questions: readonly Question[]): Promise<Answer[]> {
    const earlier = this.sent;
    this.sent += questions.length;
    this.foreseen.clear();
    return ask(this.db, questions, earlier);
  }

  private use(key: string, text: string | null): void {
    const before = this.used.get(key);
    if (before === undefined) this.used.set(key, text);
    else if (before !== text) this.repeatable = false;
  }
}
