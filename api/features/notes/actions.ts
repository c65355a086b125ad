import { campaignAction, type InCampaign } from '../../kernel/graphql/declare/action';
import type { Ask } from '../../kernel/graphql/declare/questions';
import type { Visibility } from '../../kernel/rules/records';
import { createNote } from './commands';
import { hideNote, revealNote } from './sharing';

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

async function askNote({ records, idOf }: InCampaign, ask: Ask, visibility: Visibility, ifNone: string) {
  const notes = (await records('note')).filter((note) => note.visibility === visibility).reverse();
  const choices = notes.map(({ id, name }) => ({ value: idOf('note', id), label: name }));
  return { noteId: ask.oneOf('note', 'Note', choices, { stated: true, ifNone }).value };
}

export const showNote = campaignAction({
  key: 'reveal-note',
  label: 'Show a note to the table',
  warning: 'What the table has seen cannot be unseen.',
  group: 'Notes',
  verbs: ['show note', 'reveal note'],
  command: revealNote,
  offered: ({ scene }) => scene.sight.gameMaster,
  input: (situation, ask) => askNote(situation, ask, 'GAME_MASTER', 'No note is hidden.'),
});

export const withdrawNote = campaignAction({
  key: 'hide-note',
  label: 'Hide a note',
  group: 'Notes',
  verbs: ['hide note'],
  command: hideNote,
  offered: ({ scene }) => scene.sight.gameMaster,
  input: (situation, ask) => askNote(situation, ask, 'TABLE', 'No note is shown to the table.'),
});
