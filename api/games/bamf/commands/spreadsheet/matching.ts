import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { groupBy } from '../../../../kernel/rules/grouping';
import { type Answer, possibleAnswers, type Question } from './answers';
import { type Evidence, keysOf, kindOf, type Likeness, LIKENESSES, SAME_WORDS } from './likenesses';
import type { PaidRow } from './paid-rows';
import { awardKey, type FileRow, keyOf, spellingOf, type Statement } from './statement';

/** A row without a verdict is new. */
export type Verdict = { paid: PaidRow; is: 'SAME' } | (Question & { is: Answer | 'UNANSWERED' });

/** Two weeks can hold the same award for the same reason, but not on the same date or under the same source. */
const namesItsOccasion = (award: Statement): boolean =>
  (award.knownBy === 'SOURCE' || award.years.length > 0) && spellingOf(award) !== 'ROUNDED';

/** One of the two has lost its seconds, or stands in a column that does not tell the order of day and month. */
const RESPELLINGS = [
  ['alone', 'exact'],
  ['exact', 'alone'],
  ['toTheMinute', 'exact'],
  ['exact', 'toTheMinute'],
] as const;

/** Says of each row of a file whether it has been paid. Every step looks rows up by keys, so the cost is linear. */
class Matching {
  readonly verdicts = new Map<FileRow, Verdict>();
  private readonly taken = new Set<PaidRow>();
  private readonly entries: PaidRow[][];
  private readonly evidence = new Map<number, Evidence>();

  constructor(
    private readonly rows: readonly FileRow[],
    private readonly paid: readonly PaidRow[],
    private readonly answers: ReadonlyMap<number, Answer>,
  ) {
    this.entries = [...groupBy(paid, ({ sequence }) => sequence).values()];
  }

  run(): void {
    const provisional = this.matchEqualRows();
    this.weighEntries();
    for (const likeness of LIKENESSES) this.ask(likeness);

    const taken = groupBy(this.taken, ({ sequence }) => sequence);
    const doubted = new Set<PaidRow>();
    for (const [row, paid] of provisional) {
      if (taken.get(paid.sequence)?.length === paid.entrySize && !paid.cellsUnknown) continue;
      this.verdicts.delete(row);
      this.taken.delete(paid);
      doubted.add(paid);
    }
    this.ask({ ...SAME_WORDS, among: (_, paid) => doubted.has(paid) }, true);
  }

  /** Returns the matches that hold only if the rest of their entry is accounted for. */
  private matchEqualRows(): [FileRow, PaidRow][] {
    const waiting = groupBy(this.rows.toReversed(), (row) => awardKey(row, 'exact'));
    const respelled = this.respellings();
    const keyFor = (paid: PaidRow) => respelled.get(paid) ?? awardKey(paid, 'exact');
    const take = (paid: PaidRow) => {
      const row = waiting.get(keyFor(paid))?.pop();
      if (row) this.settle(row, { paid, is: 'SAME' });
      return row;
    };
    // Each entry with unknown cells was a whole file, so a second one within this file may be its old rows paid twice.
    let hasWholeFile = false;
    for (const entry of this.entries.toSorted((a, b) => b.length - a.length)) {
      const isWholeFile = entry.some(({ cellsUnknown }) => cellsUnknown);
      const isHere =
        entry.length === entry[0]?.entrySize &&
        [...groupBy(entry, keyFor)].every(([key, { length }]) => length <= (waiting.get(key)?.length ?? 0));
      if (!isHere || (isWholeFile && hasWholeFile)) continue;
      hasWholeFile ||= isWholeFile;
      entry.forEach(take);
    }
    return this.paid.flatMap((paid): [FileRow, PaidRow][] => {
      if (this.taken.has(paid) || (paid.dismissed && !namesItsOccasion(paid))) return [];
      const row = take(paid);
      return row && !namesItsOccasion(row) ? [[row, paid]] : [];
    });
  }

  /** The key of the row that is this award with its dates spelled more surely, or less. */
  private respellings(): Map<PaidRow, string> {
    const unlike = <Award extends Statement>(awards: readonly Award[], others: readonly Statement[]) => {
      const equal = groupBy(others, (other) => awardKey(other, 'exact'));
      return awards.filter((award) => !equal.get(awardKey(award, 'exact'))?.pop());
    };
    const [rows, keys] = [new Set(unlike(this.rows, this.paid)), new Map<PaidRow, string>()];
    const unmatched = unlike(this.paid, this.rows);
    for (const [ofRow, ofPaid] of RESPELLINGS) {
      const waiting = groupBy([...rows].reverse(), (row) => awardKey(row, ofRow));
      for (const paid of unmatched) {
        const row = keys.has(paid) ? undefined : waiting.get(awardKey(paid, ofPaid))?.pop();
        if (row && rows.delete(row)) keys.set(paid, awardKey(row, 'exact'));
      }
    }
    return keys;
  }

  private weighEntries(): void {
    const share = ({ character, amount }: Statement) => keyOf(character, amount);
    const awards = this.rows.filter(({ amount }) => amount > 0);
    const shares = groupBy(awards, share);
    const rowsOf = groupBy(awards, ({ character }) => character);
    const sheets = new Set([...this.taken].map(({ sheet }) => sheet));
    const countHere = (paid: readonly PaidRow[]) =>
      sum([...groupBy(paid, share)].map(([key, { length }]) => Math.min(length, shares.get(key)?.length ?? 0)));
    const last = this.entries.findLast((entry) => entry.some(({ character }) => rowsOf.has(character)));
    const withSameShares = new Set(
      [...groupBy(this.entries, ([first]) => first?.sheet).values()].flatMap((entries) => {
        const size = sum(entries.map(([first]) => first?.entrySize ?? 0));
        const isHere = size > 1 && countHere(entries.flat()) === size;
        return isHere && (size === awards.length || entries.at(-1) === last) ? entries : [];
      }),
    );
    for (const entry of this.entries) {
      const here = countHere(entry);
      const size = entry[0]?.entrySize ?? 0;
      const reappears = 2 * here >= size;
      const longer = reappears && awards.length > size;
      const characters = [...groupBy(entry, ({ character }) => character)];
      this.evidence.set(entry[0]?.sequence ?? 0, {
        reappears,
        longer,
        grown: longer && characters.some(([id, { length }]) => length < (rowsOf.get(id)?.length ?? 0)),
        extendsLast: longer && here === size && entry === last,
        partlyHere: entry.some((paid) => this.taken.has(paid)),
        continued: entry.some(({ sheet }) => sheets.has(sheet)),
        sameShares: withSameShares.has(entry),
        alone: size === 1 && awards.length === 1,
      });
    }
  }

  private ask(likeness: Likeness, evenDismissed = false): void {
    const candidates = this.paid.filter((paid) => {
      const evidence = this.evidence.get(paid.sequence);
      if (!evidence || this.taken.has(paid) || (paid.dismissed && !evenDismissed)) return false;
      return likeness.among?.(evidence, paid) ?? true;
    });
    if (candidates.length === 0) return;
    const keyed = candidates.reverse().flatMap((paid) => keysOf(likeness, paid).map((key) => ({ key, paid })));
    const alike = new Map(
      [...groupBy(keyed, ({ key }) => key)].map(([key, group]) => [
        key,
        [
          ...groupBy(
            group.map(({ paid }) => paid),
            kindOf,
          ).values(),
        ],
      ]),
    );
    for (const row of this.rows) {
      if (this.verdicts.has(row)) continue;
      const paid = keysOf(likeness, row)
        .flatMap((key) => alike.get(key) ?? [])
        .map((stack) => this.topOf(stack))
        .find((each) => each && (likeness.fits?.(row, each) ?? true));
      if (!paid) continue;
      const question = { row, paid, likeness };
      const answer = possibleAnswers(question).find((each) => each === this.answers.get(row.row));
      this.settle(row, { ...question, is: answer ?? 'UNANSWERED' });
    }
  }

  private topOf(stack: PaidRow[]): PaidRow | undefined {
    for (let top = stack.at(-1); top && this.taken.has(top); top = stack.at(-1)) stack.pop();
    return stack.at(-1);
  }

  /** An award that a row is said not to be may still be another row. */
  private settle(row: FileRow, verdict: Verdict): void {
    this.verdicts.set(row, verdict);
    if (verdict.is !== 'NEW') this.taken.add(verdict.paid);
  }
}

export function matchRows(
  rows: readonly FileRow[],
  paid: readonly PaidRow[],
  answers: ReadonlyMap<number, Answer>,
): Map<FileRow, Verdict> {
  // Of several rows that could be an earlier award, the earliest is likeliest.
  const matching = new Matching(
    rows.toSorted((a, b) => Number(a.when > b.when) - Number(a.when < b.when)),
    paid,
    answers,
  );
  if (paid.length > 0) matching.run();
  return matching.verdicts;
}
