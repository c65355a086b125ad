import type { BamfDraft, BamfRulesQuery, BamfSettings, BamfSheet, UpdateBamfDraftInput } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { Action } from '../../../parts/action';

/** What each step of building a character is given. */
export interface Step {
  characterId: string;
  sheet: BamfSheet;
  draft: BamfDraft;
  settings: BamfSettings;
  rules: NonNullable<BamfRulesQuery['bamfRules']>;
  update: (changes: Omit<UpdateBamfDraftInput, 'characterId'>) => Promise<unknown>;
}

export const Left = ({ children }: { children: string }) => (
  <span className="tag left" role="status">
    {children}
  </span>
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
      {name} <b className="muted">{detail}</b>
    </span>
    <Action className="quiet small" label={`Remove ${name}`} act={remove}>
      Remove
    </Action>
  </li>
);
