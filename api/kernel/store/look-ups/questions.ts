import type { Db, Statement } from '../connection/database';
import { findEach, shared } from '../connection/shared-statement';
import type { Stamped } from '../records/record-cache';
import type { StoredRecord } from '../records/stored-record';

// A question is a small look-up whose answer is one text. Any mix of them can be asked in one statement, and asked again
// later to learn whether anything has changed.

export interface Question {
  readonly kind: number;
  /** A JSON list of its kind and its values. */
  readonly key: string;
  /** Its values are a campaign's id and a record's. Its SQL gives a `Stamped`, or '' if the row's stamp is `k.held`. */
  readonly forRecord?: boolean;
}

export interface Answer {
  /** For a record, its stamp. Null if there is nothing. */
  readonly text: string | null;
  readonly record?: StoredRecord | undefined;
}

/** A `Db` that sees to its questions itself. */
export interface Answering extends Db {
  answers(questions: readonly Question[]): Promise<Answer[]>;
  /** Has a later run of the request ask these at its start. */
  expect(questions: readonly Question[]): void;
}

type Value = string | number | boolean | null | undefined;

export const NO_ANSWER: Answer = { text: null };
/** A request that asks more shares its statements only with others that do, so that it holds up no ordinary one. */
const FEW_QUESTIONS = 40;

const kinds: string[] = [];

/** Postgres takes no NUL and no half of a surrogate pair, and would fail the statement for everyone who shares it. */
const storable = (value: Value): Value => (typeof value === 'string' ? value.replace(/[\0\p{Cs}]/gu, '\ufffd') : value);

/** Declares a kind of question. Its SQL selects one text, and is given the SQL for each of a question's values, as text. */
export function questionOf<Values extends Value[]>(
  sqlOf: (...values: { [Place in keyof Values]: string }) => string,
): (...values: Values) => Question {
  const places = Array.from({ length: sqlOf.length }, (_, index) => `(k.key ->> ${index + 1})`);
  const kind = kinds.push(String(Reflect.apply(sqlOf, null, places))) - 1;
  if (kind > 30) throw new Error('A mix of kinds of question no longer fits the bits of an integer.');
  return (...values) => {
    const key = JSON.stringify([kind, ...values]);
    return { kind, key: key.includes('\\u') ? JSON.stringify([kind, ...values.map(storable)]) : key };
  };
}

/** Each connection keeps a plan for each. Past so many, a new mix of kinds goes with the statement for all kinds. */
const MOST_MIXES = 48;
const statements = new Map<number, Statement>();

/** There is one for each mix of kinds, since Postgres sets up every branch of a statement each time that it runs. */
function statementFor(questions: readonly Question[]): Statement {
  const asked = questions.reduce((bits, { kind }) => bits | (1 << kind), 0);
  const mix = statements.has(asked) || statements.size < MOST_MIXES ? asked : 2 ** kinds.length - 1;
  const known = statements.get(mix);
  if (known) return known;
  const branches = kinds.flatMap((sql, kind) => (mix & (1 << kind) ? `WHEN '${kind}' THEN (${sql})` : []));
  const text = `
    SELECT CASE k.key ->> 0 ${branches.join('\n')} END AS found
    FROM ROWS FROM (jsonb_array_elements((SELECT $1::jsonb)), json_array_elements_text((SELECT $2::json)))
      WITH ORDINALITY AS k (key, held, n) ORDER BY n`;
  const statement = { name: `questions-${mix}`, text };
  statements.set(mix, statement);
  return statement;
}

/** A question keeps no value apart from its key, since a part of a request's text would keep all of that alive. */
function recordOf(db: Db, { key }: Question) {
  const [, campaignId, id] = JSON.parse(key) as [number, string, string];
  return { campaignId, held: db.records.find(campaignId, id) };
}

async function send(db: Db, questions: readonly Question[]): Promise<Answer[]> {
  const records = questions.map((question) => (question.forRecord ? recordOf(db, question) : undefined));
  const texts = await findEach<string>(db, statementFor(questions), [
    `[${questions.map(({ key }) => key).join()}]`,
    JSON.stringify(records.map((each) => each?.held?.stamp)),
  ]);
  return records.map((record, index) => {
    const text = texts[index] ?? null;
    if (!record || text === null) return { text };
    const { campaignId, held } = record;
    if (held && text === '') return { text: held.stamp, record: held.record };
    const row = JSON.parse(text) as Stamped;
    return { text: row.stamp, record: db.records.resolve(campaignId, row, held) };
  });
}

const [sendWithFew, sendWithMany] = [shared(send), shared(send)];

/** The answers in the order of the questions, all from one moment. `earlier` is how many the request has asked before. */
export function ask(db: Db | Answering, questions: readonly Question[], earlier = 0): Promise<Answer[]> {
  if (questions.length === 0) return Promise.resolve([]);
  if ('answers' in db) return db.answers(questions);
  return (earlier + questions.length > FEW_QUESTIONS ? sendWithMany : sendWithFew)(db, questions);
}

/** Likewise, for questions that answer in JSON. */
export const askForJson = async <Found>(db: Db, questions: readonly Question[]): Promise<(Found | undefined)[]> =>
  (await ask(db, questions)).map(({ text }) => (text === null ? undefined : (JSON.parse(text) as Found)));

/** Says that the request would have asked these, if the record cache had not answered them. */
export function mightAsk(db: Db | Answering, questions: readonly Question[]): void {
  if ('expect' in db) db.expect(questions);
}
