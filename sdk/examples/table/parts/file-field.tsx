import { useId } from 'react';
import { useViolations } from './form';
import { Refusal } from './refusal';

interface Props {
  label: string;
  /** Its path in the API's input. */
  name: string;
  /** Such as `.json`. */
  accept: string;
  onChange: (file: File | null) => void;
}

/** The file goes to the server as it is: nothing here reads it. */
export function FileField({ label, name, accept, onChange }: Props) {
  const id = useId();
  const violations = useViolations(name);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="file"
        accept={accept}
        aria-invalid={violations.length > 0}
        aria-describedby={`${id}why`}
        onChange={({ target }) => onChange(target.files?.[0] ?? null)}
        // Or picking the same file again, once it is mended, would not count as a change.
        onClick={({ currentTarget }) => {
          currentTarget.value = '';
          onChange(null);
        }}
      />
      <Refusal id={`${id}why`} violations={violations} />
    </div>
  );
}

/** For the moment of sending. */
export function picked(file: File | null): File {
  if (!file) throw new Error('Choose a file first.');
  return file;
}
