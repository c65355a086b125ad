import { GAME_MASTER, ITS_PLAYER } from './world';

export const BAMF = {
  checkBamfSkill: { allowed: ITS_PLAYER, input: ({ characterId }) => ({ characterId, skill: 'Stealth' }) },
  activateSpecialAbility: {
    allowed: ITS_PLAYER,
    input: ({ characterId }) => ({ characterId, specialAbility: 'Detect Evil' }),
  },
  hideSpecialAbility: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterId, specialAbility: 'Detect Evil' }),
  },
  revealSpecialAbility: {
    allowed: GAME_MASTER,
    async input({ gm, characterId }) {
      await gm.hideSpecialAbility({ characterId, specialAbility: 'Detect Evil' });
      return { characterId, specialAbility: 'Detect Evil' };
    },
  },
};
