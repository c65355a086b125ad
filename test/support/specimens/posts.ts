import { GAME_MASTER, ITS_PLAYER } from './world';

export const POSTS = {
  createPost: {
    allowed: ITS_PLAYER,
    input: ({ campaignId, characterId }) => ({
      campaignId,
      characterId,
      text: '"Who goes there?" ::If nobody answers, I run.::',
      dice: [{ notation: 'd20' }],
    }),
  },
  updatePost: {
    allowed: ['owner'],
    input: async ({ owner, campaignId }) => ({
      postId: (await owner.createPost({ campaignId, text: 'I wait.' })).post.id,
      text: 'I wait no longer.',
    }),
  },
  removePost: {
    allowed: GAME_MASTER,
    input: async ({ owner, campaignId }) => ({
      postId: (await owner.createPost({ campaignId, text: 'Oops.' })).post.id,
    }),
  },
};
