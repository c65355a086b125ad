import { type ReactNode, useId, useState } from 'react';
import { useViolations } from './form';
import { Refusal } from './refusal';

interface Props<Value> {
  label: string;
  /** Its path in the API's input. */
  name: string;
  /** A line of help under it. */
  hint?: ReactNode;
  value: Value;
  onChange: (value: Value) => void;
}

interface Wiring {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

interface FieldProps extends Pick<Props<never>, 'label' | 'name' | 'hint'> {
  /** What is wrong with it, whatever the server would say. */
  fault?: string | undefined;
  control: (wiring: Wiring) => ReactNode;
}

function Field({ label, name, hint, fault, control }: FieldProps) {
  const id = useId();
  const refused = useViolations(name);
  const violations = fault ? [{ field: name, message: fault }] : refused;
  const invalid = violations.length > 0;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-invalid': invalid, 'aria-describedby': hint && !invalid ? `${id}hint` : `${id}why` })}
      {hint && (
        <p className="hint" id={`${id}hint`}>
          {hint}
        </p>
      )}
      <Refusal id={`${id}why`} violations={violations} />
    </div>
  );
}

interface TextProps extends Props<string> {
  /** To choose from as it is typed. */
  hints?: string[];
  placeholder?: string | undefined;
}

export function TextField({ value, onChange, hints, placeholder, ...field }: TextProps) {
  const list = useId();
  return (
    <Field
      {...field}
      control={(wiring) => (
        <>
          <input
            {...wiring}
            autoComplete="off"
            placeholder={placeholder}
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

interface NumberProps extends Props<number | null> {
  min?: number | null;
  max?: number | null;
  fractions?: boolean;
}

const LARGEST = 2 ** 31 - 1;

function faultOf(value: number, { min, max, fractions }: Pick<NumberProps, 'min' | 'max' | 'fractions'>) {
  if (!fractions && !Number.isInteger(value)) return 'Give a whole number.';
  if (max != null && value > max) return `Give at most ${max}.`;
  if (min != null && value < min) return `Give at least ${min}.`;
  return Math.abs(value) > LARGEST ? 'That number has too many digits.' : undefined;
}

/** Null while it is empty. Its form is not sent while it holds what is no fitting number. */
export function NumberField({ value, onChange, min = null, max = null, fractions = false, ...field }: NumberProps) {
  const [garbled, setGarbled] = useState(false);
  const fault = value === null ? (garbled ? 'Give a number.' : undefined) : faultOf(value, { min, max, fractions });
  return (
    <Field
      {...field}
      fault={fault}
      control={(wiring) => (
        <input
          {...wiring}
          type="number"
          min={min ?? undefined}
          max={max ?? undefined}
          step={fractions ? 'any' : 1}
          data-faulty={fault}
          value={value ?? ''}
          onChange={({ target }) => {
            setGarbled(false);
            onChange(target.value === '' ? null : target.valueAsNumber);
          }}
          onBlur={({ target }) => setGarbled(target.validity.badInput)}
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
