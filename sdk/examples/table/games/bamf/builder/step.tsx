import type { BamfDraft, BamfRulesQuery, BamfSettings, BamfSheet, UpdateBamfDraftInput, Violation } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { Action } from '../../../parts/action';
import { Refusal } from '../../../parts/refusal';
import { counted } from '../../../wording';

/** What each step of building a character is given. */
export interface Step {
  characterId: string;
  sheet: BamfSheet;
  draft: BamfDraft;
  settings: BamfSettings;
  rules: NonNullable<BamfRulesQuery['bamfRules']>;
  update: (changes: Omit<UpdateBamfDraftInput, 'characterId'>) => Promise<unknown>;
}

export const pointsText = (left: number): string =>
  `${counted(Math.abs(left), 'point')} ${left < 0 ? 'too many' : 'left'}`;

export const Left = ({ children }: { children: string }) => (
  <span className="tag left" role="status">
    {children}
  </span>
);

export const Remove = ({ name, act }: { name: string; act: () => Promise<unknown> }) => (
  <Action className="quiet small" label={`Remove ${name}`} act={act}>
    Remove
  </Action>
);

export const Chosen = ({
  name,
  detail,
  remove,
}: {
  name: string;
  detail?: ReactNode;
  remove: () => Promise<unknown>;
}) => (
  <li>
    <span>
      {name}
      <br />
      <small>{detail}</small>
    </span>
    <Remove name={name} act={remove} />
  </li>
);

/** Where the values that save themselves stand. */
export function Saving({
  unsaved,
  violations,
  save,
}: {
  unsaved: boolean;
  violations: readonly Violation[];
  save: () => unknown;
}) {
  if (violations.length === 0)
    return (
      <p className="hint" role="status">
        {unsaved ? 'Saving as you go…' : 'All saved.'}
      </p>
    );
  return (
    <div className="buttons">
      <Refusal violations={violations} />
      <Action className="small" act={() => Promise.allSettled([save()])}>
        Not saved: try again
      </Action>
    </div>
  );
}
