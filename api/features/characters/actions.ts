import { type AsCharacter, characterAction } from '../../kernel/graphql/declare/action';
import { archiveCharacter, renameCharacter, restoreCharacter } from './commands';
import { approveCharacter, markCharacterReady, sendBackCharacter } from './drafts';

const group = 'Character';
const justIt = ({ characterId }: AsCharacter) => ({ characterId });

export const markReady = characterAction({
  key: 'mark-ready',
  label: 'Ask for approval',
  group,
  verbs: ['submit', 'ask for approval'],
  command: markCharacterReady,
  offered: ({ character }) => character.draft?.ready === false,
  input: justIt,
});

export const approve = characterAction({
  key: 'approve',
  label: 'Approve',
  group,
  verbs: ['approve'],
  command: approveCharacter,
  offered: ({ character }) => character.draft !== undefined,
  input: ({ characterId }, ask) => ({ characterId, overrule: ask.flag('overrule', 'As it is', ['anyway']) }),
});

export const sendBack = characterAction({
  key: 'send-back',
  label: 'Send back',
  group,
  verbs: ['send back'],
  command: sendBackCharacter,
  offered: ({ character }) => character.draft !== undefined,
  input: ({ characterId }, ask) => ({ characterId, note: ask.text('note', 'What to change', { example: 'Not yet' }) }),
});

export const rename = characterAction({
  key: 'rename',
  label: 'Rename',
  group,
  verbs: ['rename'],
  command: renameCharacter,
  input: ({ characterId }, ask) => ({
    characterId,
    name: ask.text('name', 'Name', { word: 'to', example: 'Someone' }),
  }),
});

export const archive = characterAction({
  key: 'archive',
  label: 'Archive',
  group,
  verbs: ['archive', 'retire'],
  command: archiveCharacter,
  offered: ({ character }) => !character.archived && character.encounter === null,
  input: justIt,
});

export const restore = characterAction({
  key: 'restore',
  label: 'Bring back',
  group,
  verbs: ['restore', 'bring back'],
  command: restoreCharacter,
  offered: ({ character }) => character.archived,
  input: justIt,
});
