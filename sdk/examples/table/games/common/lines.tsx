import type { ReactNode } from 'react';
import { type Offer, Tap } from './offers';

interface Props {
  name: string;
  /** The figure that a player looks for, at the end of the line. */
  figure?: ReactNode;
  detail?: string;
  /** What pressing the line does. */
  offer?: Offer;
  /** What else can be done with it. */
  children?: ReactNode;
}

/** A skill, a spell or a piece of gear, in a list of the class `lines`. */
export const Line = ({ name, figure, detail, offer = { does: [] }, children }: Props) => (
  <li>
    <Tap {...offer} className="line">
      <span>{name}</span> <b>{figure}</b> {detail && <small>{detail}</small>}
    </Tap>
    <div className="buttons">{children}</div>
  </li>
);

/** The skills that a character lacks, and can still try. */
export const Untrained = ({ skills, children }: { skills: { key: string; name: string }[]; children: string }) =>
  skills.length > 0 && (
    <details className="terms">
      <summary>Untrained skills</summary>
      <p className="hint">{children}</p>
      <div className="buttons">
        {skills.map(({ key, name }) => (
          <Tap key={key} does="check-skill" given={{ skill: key }} className="untrained">
            {name}
          </Tap>
        ))}
      </div>
    </details>
  );

/** A game's own words, explained to a newcomer. */
export const Terms = ({ terms }: { terms: Record<string, string> }) => (
  <details className="terms">
    <summary>What these mean</summary>
    <dl>
      {Object.entries(terms).map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt> <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  </details>
);

/** Those of the words that there are. */
export const Tags = ({ words }: { words: (string | false | null | undefined)[] }) =>
  words.map(
    (word) =>
      word && (
        <span key={word} className="tag">
          {word}
        </span>
      ),
  );
