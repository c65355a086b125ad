import type { ReactNode } from 'react';

interface Props {
  name: string;
  about?: string;
  tags?: (string | false)[];
  /** Its buttons, and anything more about it. */
  children?: ReactNode;
}

/** One person, bot or webhook in a list of `items`. */
export const Item = ({ name, about, tags = [], children }: Props) => (
  <li>
    <div className="item-head">
      <b>{name}</b>
      {tags.map(
        (tag) =>
          tag && (
            <span key={tag} className="tag">
              {tag}
            </span>
          ),
      )}
    </div>
    {about && <p className="hint">{about}</p>}
    {children}
  </li>
);
