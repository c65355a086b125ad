import { campaignAction } from '../../kernel/graphql/declare/action';
import { createNote } from './commands';

const TITLE = /^.{1,60}(?=\s|$)|^.{1,60}/u;

export const writeNote = campaignAction({
  key: 'write-note',
  label: 'Write a note',
  group: 'Notes',
  verbs: ['jot down', 'jot', 'write down'],
  command: createNote,
  input({ campaignId }, ask) {
    const text = ask.text('text', 'Text', { example: 'Something to remember' });
    return { campaignId, text, name: TITLE.exec(text.trim())?.[0] ?? text };
  },
});
