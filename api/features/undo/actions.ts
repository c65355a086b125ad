import { campaignAction } from '../../kernel/graphql/declare/action';
import { askEntry, quoteEntry } from '../../kernel/graphql/declare/entry-choices';
import { undoEntry } from './commands';

const undoing = { group: 'Journal', command: undoEntry, quote: quoteEntry };

export const undo = campaignAction({
  key: 'undo',
  label: 'Undo',
  verbs: ['undo', 'undo that', 'undo last'],
  ...undoing,
  input: (situation, ask) => askEntry(situation, ask, 'PLAYED', 'There is nothing to undo.'),
});

export const redo = campaignAction({
  key: 'redo',
  label: 'Redo',
  verbs: ['redo', 'redo that'],
  ...undoing,
  input: (situation, ask) => askEntry(situation, ask, 'UNDOS', 'There is nothing to redo.'),
});
