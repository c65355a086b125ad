import { useId, useRef } from 'react';
import { Action } from './action';
import type { Options } from './fields';
import { useViolations } from './form';
import { Refusal } from './refusal';

interface Props {
  label: string;
  /** Its path in the API's input. */
  name: string;
  value: string[];
  onChange: (value: string[]) => void;
  options: Options<string>;
  repeats: boolean;
}

/** A few out of very many: a list to pick from, and under it those that are picked. */
export function Picks({ label, name, value, onChange, options, repeats }: Props) {
  const id = useId();
  const select = useRef<HTMLSelectElement>(null);
  const labels = new Map(options);
  function remove(index: number) {
    onChange(value.filter((_, at) => at !== index));
    select.current?.focus();
  }
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select ref={select} id={id} value="" onChange={({ target }) => onChange([...value, target.value])}>
        <option value="">Add one…</option>
        {options
          .filter(([each]) => repeats || !value.includes(each))
          .map(([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
      </select>
      <div className="buttons">
        {value.map((each, index) => (
          <Action key={index} className="small" label={`Take out ${labels.get(each) ?? ''}`} act={() => remove(index)}>
            {labels.get(each) ?? 'One that is gone'} ×
          </Action>
        ))}
      </div>
      <Refusal violations={useViolations(name)} />
    </div>
  );
}
