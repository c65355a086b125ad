import type { ActionParameter } from 'bamf-sdk';
import { Checklist, Choice, Flag, NumberField, TextField } from '../parts/fields';

interface Props {
  parameter: ActionParameter;
  values: string[];
  onChange: (values: string[]) => void;
}

export function Parameter({ parameter: { key, label, kind, choices }, values, onChange }: Props) {
  const field = { label, name: key };
  const [value = ''] = values;
  const options = choices?.map(({ value, label }) => [value, label] as const) ?? [];
  const set = (next: string | number | boolean | null) => onChange(next === null ? [] : [String(next)]);
  switch (kind) {
    case 'ONE_OF':
      return <Choice {...field} options={options} value={value} onChange={set} />;
    case 'SOME_OF':
      return <Checklist {...field} options={options} value={values} onChange={onChange} />;
    case 'NUMBER':
      return <NumberField {...field} value={value === '' ? null : Number(value)} onChange={set} />;
    case 'FLAG':
      return <Flag {...field} value={value === 'true'} onChange={set} />;
    case 'TEXT':
      return <TextField {...field} value={value} onChange={set} />;
  }
}
