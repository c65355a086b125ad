import type { Violation } from 'bamf-sdk';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { useAction } from '../data/use-action';
import { Refusal } from './refusal';

type Claim = (change: (names: string[]) => string[]) => void;
const FormContext = createContext<{ violations: readonly Violation[]; claim?: Claim }>({ violations: [] });

function concerns(name: string, { field }: Violation): boolean {
  if (name.endsWith('$')) return field === name.slice(0, -1);
  const steps = field?.split('.') ?? [];
  return name.split('.').every((step, index) => step === '*' || step === steps[index]);
}

/** The causes of the form's refusal that lie at this path of the API's input, or under it. In a path, `*` is any index, and a last `$` leaves out what is under it. */
export function useViolations(name: string): Violation[] {
  const { violations, claim } = useContext(FormContext);
  useEffect(() => {
    claim?.((names) => [...names, name]);
    return () => claim?.((names) => names.filter((each) => each !== name));
  }, [claim, name]);
  return violations.filter((violation) => concerns(name, violation));
}

interface Props {
  submit: string;
  onSubmit: () => unknown;
  /** What a quote says would be refused. Once the form changes, it takes the place of the last refusal. */
  foreseen?: readonly Violation[];
  inline?: boolean;
  /** What it does is hard to take back. */
  danger?: boolean;
  children?: ReactNode;
}

/** It checks only that numbers are numbers. Each cause of a refusal appears at its field, and the rest by the button. */
export function Form({ submit, onSubmit, foreseen, inline = false, danger = false, children }: Props) {
  const { state, run, dismiss, violations: refused } = useAction(onSubmit);
  const [names, claim] = useState<string[]>([]);
  const violations = refused.length > 0 ? refused : (foreseen ?? []);
  return (
    <form
      className={inline ? 'form inline' : 'form'}
      noValidate
      onChange={foreseen && dismiss}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        const faulty = event.currentTarget.querySelector<HTMLElement>('[data-faulty]');
        if (faulty) faulty.focus();
        else run();
      }}
    >
      <FormContext.Provider value={{ violations, claim }}>{children}</FormContext.Provider>
      <button className={danger ? 'danger' : inline ? '' : 'primary'} {...state}>
        {submit}
      </button>
      <Refusal violations={violations.filter((violation) => !names.some((name) => concerns(name, violation)))} />
    </form>
  );
}
