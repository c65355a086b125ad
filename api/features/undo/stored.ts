import { told } from '../../kernel/rules/events';
import { declareTellers } from '../../kernel/rules/tell';

type UndoEvent =
  { type: 'ENTRY_UNDONE'; sequence: number; restores: number | null } | { type: 'CAMPAIGN_REWOUND'; sequence: number };

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    undo: UndoEvent;
  }
}

declareTellers<UndoEvent>({
  ENTRY_UNDONE: ({ sequence, restores }, { author }) =>
    told(`${author} undoes entry ${sequence}${restores === null ? '' : `, so that entry ${restores} stands again`}.`, {
      kind: 'Entry',
      sequence,
      restores,
    }),
  CAMPAIGN_REWOUND: ({ sequence }, { author }) =>
    told(`${author} rewinds the campaign to entry ${sequence}.`, { kind: 'Entry', sequence }),
});
