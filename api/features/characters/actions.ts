import {
  type AsCharacter,
  campaignAction,
  characterAction,
  type InCampaign,
} from '../../kernel/graphql/declare/action';
import type { Ask } from '../../kernel/graphql/declare/questions';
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

const approving = { group, verbs: ['approve'], command: approveCharacter } as const;
const sendingBack = { group, verbs: ['send back'], command: sendBackCharacter } as const;
const askOverrule = (ask: Ask) => ask.flag('overrule', 'As it is', ['anyway']);
const askNote = (ask: Ask) => ask.text('note', 'What to change', { example: 'Not yet' });

/** Those that wait for approval come first. */
async function askDraft({ characters }: InCampaign, ask: Ask): Promise<string> {
  const drafts = (await characters())
    .filter(({ character }) => character.draft)
    .sort((a, b) => Number(b.character.draft?.ready) - Number(a.character.draft?.ready));
  return ask.oneOf('character', 'Who', drafts, { stated: true, ifNone: 'Nobody has a draft.' }).value;
}

export const approve = characterAction({
  key: 'approve',
  label: 'Approve',
  ...approving,
  offered: ({ character }) => character.draft !== undefined,
  input: ({ characterId }, ask) => ({ characterId, overrule: askOverrule(ask) }),
});

export const approveDraft = campaignAction({
  key: 'approve-draft',
  label: 'Approve a draft',
  ...approving,
  input: async (situation, ask) => ({ characterId: await askDraft(situation, ask), overrule: askOverrule(ask) }),
});

export const sendBack = characterAction({
  key: 'send-back',
  label: 'Send back',
  ...sendingBack,
  offered: ({ character }) => character.draft !== undefined,
  input: ({ characterId }, ask) => ({ characterId, note: askNote(ask) }),
});

export const sendBackDraft = campaignAction({
  key: 'send-back-draft',
  label: 'Send a draft back',
  ...sendingBack,
  input: async (situation, ask) => ({ characterId: await askDraft(situation, ask), note: askNote(ask) }),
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
  warning: 'An archived character leaves the list, and cannot be played until it is brought back.',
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
