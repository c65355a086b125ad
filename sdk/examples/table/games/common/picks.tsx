// The rows of a builder. Each saves its choice as it is made, and shows a refusal under itself.
import { type ReactNode, useId, useRef, useState } from 'react';
import { violationsOf } from '../../data/use-action';
import type { Options } from '../../parts/fields';
import { Refusal } from '../../parts/refusal';

interface Props<Value> {
  name: string;
  detail?: string | undefined;
  /** Such as its price. */
  aside?: string | undefined;
  value: Value;
  save: (value: Value) => Promise<unknown>;
}

interface Wiring {
  id: string;
  'aria-describedby': string;
}

function Row<Value>({
  name,
  detail,
  aside,
  value,
  save,
  taken,
  control,
}: Props<Value> & {
  taken: boolean;
  control: (wiring: Wiring, shown: Value, choose: (value: Value) => void) => ReactNode;
}) {
  const id = useId();
  const [{ saving, error }, setState] = useState<{ saving?: { value: Value }; error?: unknown }>({});
  const latest = useRef(0);
  function choose(chosen: Value) {
    const attempt = ++latest.current;
    const end = (error?: unknown) => attempt === latest.current && setState({ error });
    setState({ saving: { value: chosen } });
    save(chosen).then(() => end(), end);
  }
  return (
    <li className={taken ? 'pick taken' : 'pick'}>
      <div>
        <label htmlFor={id}>{name}</label> {aside && <span className="tag">{aside}</span>}
        <small id={`${id}about`}>{detail}</small>
      </div>
      {control({ id, 'aria-describedby': `${id}about` }, saving ? saving.value : value, choose)}
      <Refusal violations={violationsOf(error)} />
    </li>
  );
}

export const Tick = (props: Props<boolean>) => (
  <Row
    {...props}
    taken={props.value}
    control={(wiring, shown, choose) => (
      <input {...wiring} type="checkbox" checked={shown} onChange={({ target }) => choose(target.checked)} />
    )}
  />
);

/** Where one of the options is `none`, any other marks the row as taken. */
export function Pick<Value>({ options, none, ...props }: Props<Value> & { options: Options<Value>; none?: Value }) {
  return (
    <Row
      {...props}
      taken={none !== undefined && props.value !== none}
      control={(wiring, shown, choose) => (
        <select
          {...wiring}
          value={options.findIndex(([each]) => each === shown)}
          onChange={({ target }) => {
            const chosen = options[target.selectedIndex];
            if (chosen) choose(chosen[0]);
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

/** The numbers from `least` to `most`, and `value` even if it lies outside them. */
export const numbers = (least: number, most: number, value: number, label: (each: number) => string = String) =>
  [...new Set([...Array.from({ length: most - least + 1 }, (_, step) => least + step), value])]
    .sort((a, b) => a - b)
    .map((each) => [each, label(each)] as const);

/** How many of a piece of gear. */
export const Count = (props: Props<number>) => (
  <Pick {...props} none={0} options={numbers(0, props.value + 10, props.value, (each) => String(each || 'None'))} />
);

export const Picks = ({ title, help, children }: { title?: string; help?: string; children: ReactNode }) => (
  <div className="picks">
    {title && <h3>{title}</h3>}
    {help && <p className="hint">{help}</p>}
    <ul>{children}</ul>
  </div>
);
