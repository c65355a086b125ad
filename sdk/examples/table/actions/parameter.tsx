import type { ActionParameter } from 'bamf-sdk';
import { useState } from 'react';
import { Checklist, Choice, Flag, NumberField, TextField } from '../parts/fields';
import { matches, Search } from '../parts/search';
import type { Chosen } from './performing';

/** One question of an action's form. */
export interface Asking {
  parameter: ActionParameter;
  values: string[];
  onChange: (values: string[]) => void;
  /** These three are for a way of asking that answers several at once. */
  parameters: readonly ActionParameter[];
  chosen: Chosen;
  choose: (changes: Chosen) => void;
}

/** With more choices than these, a list can be searched. */
const MOST_AT_A_GLANCE = 15;

export function Parameter(asking: Asking) {
  const { parameter, values, onChange } = asking;
  const { key, label, hint, kind, example, min, max } = parameter;
  const field = { label, hint, name: key };
  const [value = ''] = values;
  const set = (next: string | number | boolean | null) => onChange([String(next ?? '')]);
  switch (kind) {
    case 'ONE_OF':
    case 'SOME_OF':
      return <Choices {...asking} />;
    case 'NUMBER':
      return <NumberField {...field} min={min} max={max} value={value === '' ? null : Number(value)} onChange={set} />;
    case 'FLAG':
      return <Flag {...field} value={value === 'true'} onChange={set} />;
    case 'TEXT':
      return <TextField {...field} placeholder={example ?? undefined} value={value} onChange={set} />;
  }
}

function Choices({ parameter: { key, label, kind, choices }, values, onChange }: Asking) {
  const [search, setSearch] = useState('');
  const all = choices ?? [];
  const long = all.length > MOST_AT_A_GLANCE;
  const found = (text: string) => all.filter((choice) => !long || matches(choice.label, text));
  const fitting = found(search);
  const options = all
    .filter((choice) => fitting.includes(choice) || values.includes(choice.value))
    .map((choice) => [choice.value, choice.label] as const);
  function narrow(text: string) {
    setSearch(text);
    const left = found(text).map(({ value }) => value);
    if (kind === 'ONE_OF' && left.length > 0 && !left.includes(values[0] ?? '')) onChange(left.slice(0, 1));
  }
  const field = { label, name: key, options };
  return (
    <div className={long ? 'choices long' : 'choices'}>
      {kind === 'ONE_OF' ? (
        <Choice {...field} value={values[0] ?? ''} onChange={(value) => onChange([value])} />
      ) : (
        <Checklist {...field} value={values} onChange={onChange} />
      )}
      {long && <Search label={`Search these ${all.length}`} value={search} onChange={narrow} />}
      {long && fitting.length === 0 && <p className="hint">None of them is called that.</p>}
    </div>
  );
}

/** A parameter about which there is nothing to decide. */
export function Settled({ parameter: { label, kind, choices }, values }: Asking) {
  const labelOf = (value: string) => choices?.find((choice) => choice.value === value)?.label ?? (choices ? [] : value);
  const text = kind === 'FLAG' ? values[0] === 'true' && 'Yes' : values.flatMap(labelOf).join(', ');
  return (
    text && (
      <p className="settled">
        <span className="muted">{label}</span> <b>{text}</b>
      </p>
    )
  );
}
