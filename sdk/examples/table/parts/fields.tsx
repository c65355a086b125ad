import { type ReactNode, useId } from 'react';
import { useViolations } from './form';
import { Refusal } from './refusal';

interface Props<Value> {
  label: string;
  /** Its path in the API's input. */
  name: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Wiring {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

function Field({ label, name, control }: { label: string; name: string; control: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  const violations = useViolations(name);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-invalid': violations.length > 0, 'aria-describedby': `${id}why` })}
      <Refusal id={`${id}why`} violations={violations} />
    </div>
  );
}

export function TextField({ value, onChange, hints, ...field }: Props<string> & { hints?: string[] }) {
  const list = useId();
  return (
    <Field
      {...field}
      control={(wiring) => (
        <>
          <input
            {...wiring}
            autoComplete="off"
            list={hints && list}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
          {hints && (
            <datalist id={list}>
              {hints.map((hint, index) => (
                <option key={index} value={hint} />
              ))}
            </datalist>
          )}
        </>
      )}
    />
  );
}

export const TextArea = ({ value, onChange, rows = 5, ...field }: Props<string> & { rows?: number }) => (
  <Field
    {...field}
    control={(wiring) => (
      <textarea {...wiring} rows={rows} value={value} onChange={({ target }) => onChange(target.value)} />
    )}
  />
);

export function Flag({ label, name, value, onChange }: Props<boolean>) {
  const violations = useViolations(name);
  return (
    <div className="checklist">
      <label>
        <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
        {label}
      </label>
      <Refusal violations={violations} />
    </div>
  );
}

export function NumberField({ value, onChange, ...field }: Props<number | null>) {
  return (
    <Field
      {...field}
      control={(wiring) => (
        <input
          {...wiring}
          type="number"
          value={value ?? ''}
          onChange={({ target }) => onChange(target.value === '' ? null : target.valueAsNumber)}
        />
      )}
    />
  );
}

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

export function Choice<Value>({
  value,
  onChange,
  options,
  ...field
}: Props<Value> & { options: Options<NoInfer<Value>> }) {
  return (
    <Field
      {...field}
      control={(wiring) => (
        <select
          {...wiring}
          value={options.findIndex(([each]) => each === value)}
          onChange={({ target }) => {
            const chosen = options[target.selectedIndex];
            if (chosen) onChange(chosen[0]);
          }}
        >
          {options.map(([, label], index) => (
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export function Checklist({ label, name, value, onChange, options }: Props<string[]> & { options: Options<string> }) {
  const violations = useViolations(name);
  return (
    <fieldset className="checklist">
      <legend>{label}</legend>
      {options.map(([id, text]) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={value.includes(id)}
            onChange={({ target }) => onChange(target.checked ? [...value, id] : value.filter((each) => each !== id))}
          />
          {text}
        </label>
      ))}
      <Refusal violations={violations} />
    </fieldset>
  );
}
