import type { Character } from 'bamf-sdk';
import { type ReactNode, useRef, useState } from 'react';
import { hrefOf, place } from '../../data/address';
import { useSeat } from '../../data/seat';
import { useStore } from '../../data/store';
import { type PageTab, Tabs, useTab } from '../../parts/tabs';

export interface Step extends PageTab {
  /** What a newcomer should know before choosing. */
  help: string;
  /** The keys of the draft's budgets that it spends. */
  budgets?: string[];
  /** The fields of the draft that it sets, by which the server's guidance names it. */
  fields?: string[];
  body: ReactNode;
}

const figure = (amount: number) => amount.toLocaleString('en');

/** A builder, one step at a time, with what the server says is left to spend and to do. */
export function Steps({ character, steps }: { character: Character; steps: readonly [Step, ...Step[]] }) {
  const here = useStore(place);
  const heading = useRef<HTMLHeadingElement>(null);
  const { missing = [], faults = [], budgets = [] } = character.draft?.guidance ?? {};
  // One who came to approve begins at the end.
  const [approving] = useState(useSeat().gameMaster && character.draft?.ready);
  const named = useTab(steps);
  const step = (approving && !here.tab && steps.at(-1)) || named;
  const next = steps[steps.indexOf(step) + 1];
  const tabs = steps.map(({ key, name, fields = [] }) => ({
    key,
    name,
    waiting: [...missing, ...faults].filter(({ field }) => fields.includes(field?.split('.')[0] ?? '')).length,
  }));
  return (
    <div className="stepwise">
      <Tabs label="Steps" tabs={tabs} current={step} />
      <section className="card" aria-label={step.name}>
        <h2 ref={heading} tabIndex={-1}>
          {step.name}
        </h2>
        <p className="muted">{step.help}</p>
        <div className="budgets" role="status">
          {budgets
            .filter(({ key }) => step.budgets?.includes(key))
            .map(({ key, label, spent, most }) => (
              <p key={key} className={spent > most ? 'over' : undefined}>
                {label}: <b>{figure(Math.abs(most - spent))}</b> {spent > most ? 'too many' : `of ${figure(most)} left`}
              </p>
            ))}
        </div>
        {next && step.body}
        {next && (
          <a className="onward" href={hrefOf({ ...here, tab: next.key })} onClick={() => heading.current?.focus()}>
            Next: {next.name}
          </a>
        )}
      </section>
      {!next && step.body}
    </div>
  );
}

/** The last step of any builder. */
export const reviewOf = (sheet: ReactNode): Step => ({
  key: 'review',
  name: 'Review',
  help: 'Every choice is saved. This is the sheet as it will join play, once a game master approves it.',
  body: sheet,
});
