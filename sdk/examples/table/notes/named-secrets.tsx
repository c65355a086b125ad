import type { Character, Note } from 'bamf-sdk';
import { nameKey, namesIn } from './markup';

interface Props {
  text: string;
  notes: readonly Pick<Note, 'name' | 'visibility'>[];
  characters: readonly Pick<Character, 'name' | 'visibility' | 'alias'>[];
}

const AND = new Intl.ListFormat('en');

/** The server hides a link from those who may not follow it, but a name in the text is only text. */
export function NamedSecrets({ text, notes, characters }: Props) {
  const named = new Set(namesIn(text));
  const secrets = [
    ...notes.filter(({ visibility }) => visibility !== 'TABLE'),
    ...characters.filter(({ visibility, alias }) => visibility !== 'TABLE' || alias),
  ].flatMap(({ name }) => (named.has(nameKey(name)) ? `“${name}”` : []));
  return (
    <div role="status">
      {secrets.length > 0 && (
        <p className="advice">
          The text names {AND.format(new Set(secrets))}, which the table has not been shown. Whoever reads this note
          reads that name. To link without giving it away, take it out of the text and pick it in the note’s links.
        </p>
      )}
    </div>
  );
}
