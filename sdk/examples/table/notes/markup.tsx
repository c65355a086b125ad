// A note is plain text on the server. The table reads a few marks in it, and makes elements of them, never HTML.
import type { ReactNode } from 'react';
import { hrefOf, type Place } from '../data/address';

export const MARKS =
  'You can write # Heading, - list, **bold**, *italic*, and [[Name]] to link to a note or a character.';

const INLINE = /(\[\[[^[\]\n]+\]\]|\*\*[^*\n]+\*\*|\*[^*\s][^*\n]*(?<!\s)\*)/;
const BLOCKS = /(^#{1,3} .*$|(?:^[-*] .*$\n?)+)|\n\s*\n/m;

export const nameKey = (name: string): string => name.trim().toLowerCase();

/** The names that a text links to. */
export const namesIn = (text: string): string[] =>
  text
    .split(INLINE)
    .flatMap((piece, index) => (index % 2 === 1 && piece.startsWith('[[') ? nameKey(piece.slice(2, -2)) : []));

/** For an excerpt, which may end inside a mark. */
export const unmarked = (text: string): string => text.replace(/\[\[|\]\]|\*+|(?<!\S)#{1,3} /g, '');

/** By `nameKey`. A name that is not among them stays plain. */
type Targets = ReadonlyMap<string, Place>;

function inline(text: string, targets: Targets): ReactNode[] {
  return text.split(INLINE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith('**')) return <b key={index}>{inline(piece.slice(2, -2), targets)}</b>;
    if (piece.startsWith('*')) return <i key={index}>{inline(piece.slice(1, -1), targets)}</i>;
    const name = piece.slice(2, -2);
    const to = targets.get(nameKey(name));
    return to ? (
      <a key={index} href={hrefOf(to)}>
        {name}
      </a>
    ) : (
      name
    );
  });
}

export function Markup({ text, targets = new Map() }: { text: string; targets?: Targets }) {
  const blocks = text.split(BLOCKS).flatMap((block: string | undefined) => block?.trim() || []);
  return (
    <div className="note-text">
      {blocks.map((block, index) => {
        if (/^#{1,3} /.test(block)) return <h2 key={index}>{inline(block.replace(/^#+ /, ''), targets)}</h2>;
        if (!/^[-*] /.test(block)) return <p key={index}>{inline(block, targets)}</p>;
        return (
          <ul key={index}>
            {block.split('\n').map((line, at) => (
              <li key={at}>{inline(line.slice(2), targets)}</li>
            ))}
          </ul>
        );
      })}
    </div>
  );
}
