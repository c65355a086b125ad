// What the rounds of games without a timeline have in common.
import type { Combatant, Encounter } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { toneOf } from '../../fight/sides';
import { spoken } from '../../wording';
import { Tags } from './lines';

/** The stages of something, with the one that it has reached. */
export function Stages<Key extends string>({
  label,
  names,
  at,
}: {
  label: string;
  names: Record<Key, string>;
  at: Key;
}) {
  return (
    <ol className="stages" aria-label={label}>
      {Object.entries<string>(names).map(([key, name]) => (
        <li key={key} aria-current={key === at ? 'step' : undefined}>
          {name}
        </li>
      ))}
    </ol>
  );
}

export const nameIn = ({ combatants }: Encounter, id: string | null): string =>
  combatants.find((each) => each.id === id)?.name ?? 'Someone unseen';

/** Why a combatant takes no more part, if it does not. */
export const whyOut = ({ condition, withdrawn }: Combatant): string | null =>
  condition === 'STANDING' ? withdrawn && spoken(withdrawn) : spoken(condition);

/** Each fighter with its combatant: those who stand by `rank`, and then those who are out. */
export const inOrder = <Fighter extends { combatantId: string }>(
  { combatants }: Encounter,
  fighters: readonly Fighter[],
  rank: (fighter: Fighter) => number,
) =>
  combatants
    .flatMap((combatant) =>
      fighters.filter(({ combatantId }) => combatantId === combatant.id).map((fighter) => ({ combatant, fighter })),
    )
    .sort((a, b) => Number(!!whyOut(a.combatant)) - Number(!!whyOut(b.combatant)) || rank(a.fighter) - rank(b.fighter));

interface Props {
  encounter: Encounter;
  combatant: Combatant;
  /** Its place in the order, once it has one. */
  mark: ReactNode;
  /** What the fight asks of it, if it is awaited. */
  asked: string;
  detail: string;
  states: (string | false | null)[];
  /** What it has left to spend, if the viewer may know. */
  left: { count: number; text: string } | null;
  children?: ReactNode;
}

const MOST_PIPS = 20;

/** One combatant, in a list of the class `turns`. */
export function Turn({ encounter, combatant, mark, asked, detail, states, left, children }: Props) {
  const out = whyOut(combatant);
  const awaited = encounter.awaiting.some(({ id }) => id === combatant.id);
  return (
    <li className={toneOf(encounter, combatant.side)} data-state={out ? 'out' : awaited ? 'awaited' : undefined}>
      <span className="turn-mark">{out ? '×' : mark}</span>
      <p>
        <b>{combatant.name}</b> {awaited && <span className="tag asked">{asked}</span>}{' '}
        <Tags words={out ? [out] : states} /> {!out && <small>{detail}</small>}
      </p>
      {!out && left && (
        <p className="turn-left">
          <span aria-hidden="true">
            {Array.from({ length: Math.min(left.count, MOST_PIPS) }, (_, index) => (
              <i key={index} />
            ))}
          </span>
          <small>{left.text}</small>
        </p>
      )}
      {!out && children}
    </li>
  );
}

/** An attack that is not yet settled. */
export const Clash = ({ title, children }: { title: ReactNode; children: ReactNode }) => (
  <div className="exchange" role="group" aria-label="In progress">
    <p>{title}</p>
    {children}
  </div>
);
