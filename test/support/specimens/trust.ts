import { GAME_MASTER, PLAYERS } from './world';

const onCharacter = (more = {}) => ({ allowed: GAME_MASTER, input: ({ characterId }) => ({ characterId, ...more }) });
const onCampaign = (more = {}) => ({ allowed: GAME_MASTER, input: ({ campaignId }) => ({ campaignId, ...more }) });

const onSecretRoll = {
  allowed: GAME_MASTER,
  input: async ({ gm, campaignId }) => ({
    entryId: (await gm.rollDice({ campaignId, notation: 'd6', secret: true })).entry.id,
  }),
};

/** On a new note, to which `first` has been done. */
const onNote = (first = undefined, more = {}) => ({
  allowed: GAME_MASTER,
  async input({ gm, campaignId }) {
    const noteId = (await gm.createNote({ campaignId, name: 'Plot', text: 'The butler.' })).note.id;
    if (first) await gm[first]({ noteId });
    return { noteId, ...more };
  },
});

export const TRUST = {
  hideCharacter: onCharacter(),
  revealCharacter: {
    allowed: GAME_MASTER,
    input: async ({ character }) => ({ characterId: (await character('Lurker', { visibility: 'GAME_MASTER' })).id }),
  },
  setCharacterAlias: onCharacter({ alias: 'The Stranger' }),
  setSheetVisibility: onCharacter({ visibility: 'GAME_MASTER' }),
  revealEntry: onSecretRoll,
  createNote: {
    allowed: PLAYERS,
    input: ({ campaignId, characterId }) => ({
      campaignId,
      name: 'Plot',
      text: 'The butler.',
      tags: ['Act One'],
      characterIds: [characterId],
    }),
  },
  updateNote: onNote(undefined, { text: 'The cook.' }),
  revealNote: onNote(),
  hideNote: onNote('revealNote'),
  archiveNote: onNote(),
  restoreNote: onNote('archiveNote'),
  undoEntry: onSecretRoll,
  rewindCampaign: onCampaign({ toSequence: 1 }),
  openPlaySession: onCampaign({ name: 'The first night' }),
  closePlaySession: onCampaign(),
};
