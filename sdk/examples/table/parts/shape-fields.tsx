import { useRef, useState } from 'react';
import { Action } from './action';
import { Checklist, Choice, Flag, type Options, TextArea, TextField } from './fields';
import { useViolations } from './form';
import { Picks } from './picks';
import { Refusal } from './refusal';
import type { Draft, Shape, Shapes } from './shape';
import { draftOf, same } from './shape-values';

interface Props<Value> {
  /** Its path in the API's input; empty at the top. */
  name: string;
  value: Value;
  onChange: (value: Value) => void;
}

type Of<Kind> = { shape: Extract<Shape, { kind: Kind }> };
/** The other kinds place their help themselves. */
const HELPED_BELOW = new Set(['flag', 'choices', 'picks']);
const under = (name: string, key: string | number) => (name ? `${name}.${key}` : `${key}`);

/** The fields of a described form, for use inside a `Form`. */
export function ShapeFields({
  shapes,
  name = '',
  value,
  onChange,
}: Omit<Props<Draft>, 'name'> & { shapes: Shapes; name?: string }) {
  const shown = Object.entries(shapes).filter(([, { when }]) => when?.(value) ?? true);
  const [inUse] = useState(() =>
    shown.some(([key, shape]) => shape.rare && !same(value[key], draftOf({ [key]: shape })[key])),
  );
  const fields = (rare: boolean) =>
    shown
      .filter(([, shape]) => (shape.rare ?? false) === rare)
      .map(([key, shape]) => (
        <div key={key} className={`shape ${shape.kind === 'text' && shape.long ? 'long' : shape.kind}-shape`}>
          <Control
            shape={shape}
            name={under(name, key)}
            value={value[key]}
            onChange={(now) => onChange({ ...value, [key]: now })}
          />
          {shape.help && HELPED_BELOW.has(shape.kind) && <p className="hint">{shape.help}</p>}
        </div>
      ));
  return (
    <div className="shapes">
      {fields(false)}
      {fields(true).length > 0 && (
        <details open={inUse}>
          <summary>More</summary>
          <div className="shapes">{fields(true)}</div>
        </details>
      )}
    </div>
  );
}

function Control({ shape, value, ...rest }: Props<unknown> & { shape: Shape }) {
  const field = { label: shape.label, hint: shape.help, ...rest };
  switch (shape.kind) {
    case 'text':
      if (shape.long) return <TextArea {...field} rows={shape.rows ?? 3} value={value as string} />;
      return <TextField {...field} hints={shape.hints} value={value as string} />;
    case 'int':
    case 'ints':
    case 'words':
      return <TextField {...field} value={value as string} />;
    case 'flag':
      return <Flag {...field} value={value as boolean} />;
    case 'choice':
      return <Choice {...field} value={value} options={offered(shape, value as string | null)} />;
    case 'choices':
      return <Checklist {...field} value={value as string[]} options={shape.options} />;
    case 'picks':
      return <Picks {...field} value={value as string[]} options={shape.options} repeats={shape.repeats ?? false} />;
    case 'group':
      return <Group {...rest} shape={shape} value={value as Draft | null} />;
    case 'list':
      return <List {...rest} shape={shape} value={value as Draft[]} />;
  }
}

/** What is saved stays on offer, even if it could not be chosen anew. */
function offered({ options, none }: Of<'choice'>['shape'], value: string | null): Options<string | null> {
  const kept: Options<string> = value && !options.some(([each]) => each === value) ? [[value, value]] : [];
  return [...(none === undefined ? [] : [[null, none] as const]), ...kept, ...options];
}

/** The causes of a refusal that concern a part as a whole. */
const Whole = ({ name }: { name: string }) => <Refusal violations={useViolations(`${name}$`)} />;

function Group({ shape, name, value, onChange }: Props<Draft | null> & Of<'group'>) {
  const toggle = (on: boolean) => onChange(on ? draftOf(shape.shapes) : null);
  return (
    <fieldset className={value ? 'part' : 'part absent'}>
      <legend>
        {shape.optional ? (
          <Flag label={shape.label} name={`${name}$`} value={value !== null} onChange={toggle} />
        ) : (
          shape.label
        )}
      </legend>
      {shape.help && <p className="hint">{shape.help}</p>}
      {value && <ShapeFields shapes={shape.shapes} name={name} value={value} onChange={onChange} />}
      {!shape.optional && <Whole name={name} />}
    </fieldset>
  );
}

function List({ shape: { label, help, noun, shapes }, name, value, onChange }: Props<Draft[]> & Of<'list'>) {
  const add = useRef<HTMLButtonElement>(null);
  function remove(index: number) {
    onChange(value.filter((_, at) => at !== index));
    add.current?.focus({ preventScroll: true });
  }
  return (
    <fieldset className="part">
      <legend>{label}</legend>
      {help && <p className="hint">{help}</p>}
      {value.map((item, index) => (
        <div key={index} className="item" role="group" aria-label={`${noun} ${index + 1}`}>
          <header>
            <b>
              {noun} {index + 1}
            </b>
            <Action className="quiet small" label={`Remove ${noun} ${index + 1}`} act={() => remove(index)}>
              Remove
            </Action>
          </header>
          <ShapeFields
            shapes={shapes}
            name={under(name, index)}
            value={item}
            onChange={(now) => onChange(value.map((each, at) => (at === index ? now : each)))}
          />
          <Whole name={under(name, index)} />
        </div>
      ))}
      <button ref={add} type="button" onClick={() => onChange([...value, draftOf(shapes)])}>
        Add {noun}
      </button>
      <Whole name={name} />
    </fieldset>
  );
}
