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
    `${author} undoes entry ${sequence}${restores === null ? '' : `, so that entry ${restores} stands again`}.`,
  CAMPAIGN_REWOUND: ({ sequence }, { author }) => `${author} rewinds the campaign to entry ${sequence}.`,
});
