const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a text has each word of a search, whatever the case and the accents. */
export const matches = (text: string, search: string): boolean =>
  folded(search)
    .split(/\s+/)
    .every((word) => folded(text).includes(word));

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** It narrows a list as it is typed in, so Enter sends no form. */
export const Search = ({ label, value, onChange }: Props) => (
  <input
    type="search"
    className="search-box"
    aria-label={label}
    placeholder={label}
    value={value}
    onChange={({ target }) => onChange(target.value)}
    onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
  />
);
