import {
  LimitExceededError,
  type PlusPointCsvAnswer,
  type PlusPointCsvPreviewQueryVariables,
  type PlusPointCsvQuestion,
  type Violation,
} from 'bamf-sdk';
import { useMemo, useState } from 'react';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { violationsOf } from '../../../data/use-action';
import { Action } from '../../../parts/action';
import { Choice } from '../../../parts/fields';
import { Refusal, Unread } from '../../../parts/refusal';
import { counted } from '../../../wording';
import { Rows } from './rows';

export type Sent = PlusPointCsvPreviewQueryVariables;

interface Props {
  sent: Sent;
  onPaid: (outcome: string) => void;
}

const ASKING: Partial<Record<string, string>> = {
  sheet: 'Several sheets hold awards. Which is meant?',
  encoding: 'The file’s letters can be read in several ways. Which is right?',
};
const ANSWERS: Record<PlusPointCsvAnswer, string> = {
  NEW: 'New: pay it',
  PAID: 'Paid already',
  CORRECTED: 'Corrected: pay the difference',
};

/** No field is at fault when it is the request as a whole that is too large. */
function explain(error: unknown): never {
  const tooLarge = error instanceof LimitExceededError && error.violations.every(({ field }) => field === null);
  throw tooLarge ? new Error('That is too large to send. Save only the sheet of awards as CSV, or split it.') : error;
}

/** What the server makes of a sheet, asked again after each answer. Only what is shown can be paid. */
export function Preview({ sent, onPaid }: Props) {
  const { client } = useSeat();
  const [settled, setSettled] = useState<{ asked: Violation; value: string } | null>(null);
  const [answered, setAnswered] = useState<{ question: PlusPointCsvQuestion; answer: PlusPointCsvAnswer }[]>([]);
  const input = useMemo(() => {
    const rows = (wanted: PlusPointCsvAnswer) =>
      answered.filter(({ answer }) => answer === wanted).map(({ question }) => question.row);
    const reading = settled?.asked.field && { [settled.asked.field]: settled.value };
    return { ...sent, ...reading, newRows: rows('NEW'), paidRows: rows('PAID'), correctedRows: rows('CORRECTED') };
  }, [sent, settled, answered]);
  const reading = useQuery(
    async (options) => ({ of: input, preview: await client.plusPointCsvPreview(input, options).catch(explain) }),
    [client, input],
  );

  const unsettled = violationsOf(reading.error).find(({ choices }) => choices);
  const asked = unsettled ?? settled?.asked;
  const preview = reading.value?.preview;
  const open = preview?.questions ?? [];
  const answerTo = (row: number) => answered.find(({ question }) => question.row === row)?.answer ?? null;
  const questions = [...answered.map(({ question }) => question), ...open.filter(({ row }) => !answerTo(row))];
  const answer = (question: PlusPointCsvQuestion, given: PlusPointCsvAnswer | null) =>
    setAnswered([
      ...answered.filter((each) => each.question.row !== question.row),
      ...(given ? [{ question, answer: given }] : []),
    ]);
  const faults = preview?.problems.filter((problem) => !open.some(({ text }) => text === problem)) ?? [];

  async function pay() {
    if (reading.value?.of !== input) throw new Error('The preview is still being worked out. Look at it first.');
    const { awarded, skipped } = await client.awardPlusPointsFromCsv(input);
    onPaid(`${counted(awarded, 'row')} paid now, and ${skipped} paid before.`);
  }
  return (
    <div className="form preview" role="group" aria-label="Preview">
      {asked?.field && (
        <Choice
          label={ASKING[asked.field] ?? asked.message}
          name={asked.field}
          value={settled?.value ?? null}
          options={[[null, 'Choose…'], ...(asked.choices ?? []).map(({ value, label }) => [value, label] as const)]}
          onChange={(value) => {
            setSettled(value === null ? null : { asked, value });
            setAnswered([]);
          }}
        />
      )}
      {!preview && !unsettled && <Unread reading={reading} />}
      <Refusal violations={faults.map((message) => ({ field: null, message }))} />
      {questions
        .sort((one, other) => one.row - other.row)
        .map((question) => (
          <Choice
            key={question.row}
            label={question.text}
            name={`${question.row}`}
            value={answerTo(question.row)}
            options={[[null, 'Choose…'], ...question.answers.map((each) => [each, ANSWERS[each]] as const)]}
            onChange={(given) => answer(question, given)}
          />
        ))}
      {open.length > 1 && (
        <Action
          act={() => setAnswered(questions.map((question) => ({ question, answer: answerTo(question.row) ?? 'PAID' })))}
        >
          Mark the rest as paid already
        </Action>
      )}
      {preview && <Rows preview={preview} />}
      {preview && preview.problems.length > 0 && <p className="hint">Nothing is paid until all of that is settled.</p>}
      {preview?.problems.length === 0 && (preview.totalPlusPoints > 0 || answered.length > 0) && (
        <Action className="primary" act={pay}>
          {preview.totalPlusPoints > 0 ? `Pay ${counted(preview.totalPlusPoints, 'plus point')}` : 'Keep these answers'}
        </Action>
      )}
    </div>
  );
}
