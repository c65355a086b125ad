// Rows as people type them, or copy them from a book, a spreadsheet or a Markdown table.
export interface PastedRow {
  weight: number;
  text: string;
  /** The names of the tables to roll on next. */
  leadsTo: string[];
}

export interface Pasted {
  rows: PastedRow[];
  /** Why they cannot be taken as they are. */
  fault?: string;
  /** What their writer may not expect. */
  caution?: string;
}

const RULE = /^[\s|:=+-]*$/;
const HEADER = /^(\d*d(\d+|%)\s*(\t|$)|(1?d(\d+|%)|roll)\s+(result|encounter|effect|outcome)s?$|roll\t)/i;
const FACES = /^(\d{1,4})(?:\s*(?:[-–—]|to)\s*(\d{1,4}))?(\s*[.:)]+(?:\s+|(?=\p{L}))|\s+[-–—]\s+|\s*\t\s*|\s+)(.+)$/u;

/** Percentile dice show 100 as 00. */
const face = (digits: string) => (digits === '00' ? 100 : Number(digits));

function rowOf(line: string, weight: number): PastedRow {
  const [text = '', ...next] = line.replaceAll('\t', ' ').split(/\s*(?:->|→)\s*/);
  return { weight, text, leadsTo: next.flatMap((names) => names.split(/\s*,\s*/)).filter(Boolean) };
}

function numberedOf(line: string) {
  const [, first, last, mark = '', rest = ''] = FACES.exec(line) ?? [];
  if (first === undefined) return null;
  return { from: face(first), to: face(last ?? first), rest, marked: last !== undefined || mark !== ' ' };
}

/** Leading numbers are faces of the die only if every line has them: "3 goblins" among other lines is a result. */
export function readRows(pasted: string): Pasted {
  const lines = pasted
    .split('\n')
    .filter((line) => !RULE.test(line))
    .map((line) =>
      line
        .replace(/\s*\|\s*/g, '\t')
        .trim()
        .replace(/^[-*•]\s+/, ''),
    );
  if (lines.length > 1 && HEADER.test(lines[0] ?? '') && numberedOf(lines[1] ?? '')) lines.shift();
  const numbered = lines.flatMap((line) => numberedOf(line) ?? []);
  const plain = { rows: lines.map((line) => rowOf(line, 1)) };
  const [first] = numbered;
  if (!first) return plain;
  if (numbered.length < lines.length) {
    const unsure = numbered.some(({ marked }) => marked);
    return unsure
      ? { ...plain, caution: 'Not every line has a number, so each line is one face, as it is written.' }
      : plain;
  }
  const broken = numbered.findIndex(({ from, to }, at) => to < from || from !== (numbered[at - 1]?.to ?? from - 1) + 1);
  if (!numbered.some(({ marked }) => marked) && (broken >= 0 || first.from > 1)) return plain;
  if (broken >= 0)
    return { rows: [], fault: `The numbers of “${lines[broken] ?? ''}” do not follow on from the line before.` };
  const rows = numbered.map(({ from, to, rest }) => rowOf(rest, to - from + 1));
  if (first.from === 1) return { rows };
  return {
    rows,
    caution:
      'A table is rolled with one die, so each number is as likely as any other. Change the weights if they should not be.',
  };
}
