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

const RULE = /^([\s|:=+,;-]*|```\w*)$/;
const HEADER = /^(\d*d(\d+|%)\s*([\t,;]|$)|(1?d(\d+|%)|roll)\s+(result|encounter|effect|outcome)s?$|roll[\t,;])/i;
const FACES = /^(\d{1,4})(?:\s*(?:[-–—]|to)\s*(\d{1,4}))?(\s*[.:)]+(?:\s+|(?=\p{L}))|\s+[-–—]\s+|\s*\t\s*|\s+)(.+)$/u;

/** Percentile dice show 100 as 00. */
const face = (digits: string) => (digits === '00' ? 100 : Number(digits));

function rowOf(line: string, weight: number): PastedRow {
  const [text = '', ...next] = line.replace(/\s*\t\s*/g, ' · ').split(/\s*(?:->|→)\s*/);
  return { weight, text, leadsTo: next.flatMap((names) => names.split(/\s*,\s*/)).filter(Boolean) };
}

function numberedOf(line: string) {
  const [, first, last, mark = '', rest = ''] = FACES.exec(line) ?? [];
  if (first === undefined) return null;
  return { from: face(first), to: face(last ?? first), rest, marked: last !== undefined || mark !== ' ' };
}

/** What parts the faces from the result in rows of a spreadsheet. The comma of "1,000 gold" does not. */
const SEPARATED = /^"?\d[\d –-]*"?(\t|;|,(?!\d{3}\b))/gm;

/** With tabs between the cells. A spreadsheet quotes one that holds a separator, a quote or a line break. */
function tabbed(pasted: string): string {
  // One such line could be chance.
  const separator = [...pasted.matchAll(SEPARATED)][1]?.[1];
  if (!separator) return pasted;
  const cell = new RegExp(
    `(?<=^|${separator}) *"((?:[^"]|"")*)"(?=${separator}|$)|(?<=^"?\\d[\\d –-]*"?|")${separator}|${separator}+$`,
    'gm',
  );
  return pasted.replace(cell, (_, quoted?: string) => quoted?.replaceAll('""', '"').replace(/\s+/g, ' ') ?? '\t');
}

const linesIn = (pasted: string): string[] =>
  tabbed(pasted.replace(/\r\n?/g, '\n'))
    .split('\n')
    .filter((line) => !RULE.test(line))
    .map((line) =>
      line
        .replace(/\s*\|\s*/g, '\t')
        .trim()
        .replace(/^[-*•]\s+/, ''),
    );

/** Lines above a numbered list are its title and its header. */
export function readRows(pasted: string): Pasted {
  const lines = linesIn(pasted);
  const start = Math.max(
    0,
    lines.findIndex((line) => numberedOf(line)),
  );
  const [above, below] = [lines.slice(0, start), lines.slice(start)];
  const titles = above.filter((line) => !HEADER.test(line));
  const listed = below.length > 1 && numberedOf(below[0] ?? '')?.from === 1;
  const headed = titles.length === 0 || (listed && below.every((line) => numberedOf(line)?.marked));
  const read = readLines(headed ? below : lines);
  if (!headed || titles.length === 0) return read;
  const leftOut = `Taken for a title, and left out: “${titles.join(' ').replaceAll('\t', ' ')}”.`;
  return { ...read, caution: `${leftOut} ${read.caution ?? ''}`.trim() };
}

/** Leading numbers are faces of the die only if every line has them: "3 goblins" among other lines is a result. */
function readLines(lines: string[]): Pasted {
  const numbered = lines.flatMap((line) => numberedOf(line) ?? []);
  const plain = { rows: lines.map((line) => rowOf(line, 1)) };
  const [first] = numbered;
  if (!first)
    return lines.some((line) => /\t\d[\d\s–-]*$/.test(line))
      ? { ...plain, caution: 'Each line is one face. If its last column has the faces of the die, put that one first.' }
      : plain;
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
