import { making } from '../battle-dice';
import { GAME_MASTER, ITS_PLAYER } from './world';

const onDraft = (allowed, create, more, choices = {}) => ({
  allowed,
  async input({ owner, campaignId }) {
    const { character } = await owner[create]({ campaignId, name: 'Ines', ...choices });
    return { characterId: character.id, ...more };
  },
});

export const DRAFTS = {
  markCharacterReady: onDraft(ITS_PLAYER, 'createBamfCharacter', {}),
  sendBackCharacter: onDraft(GAME_MASTER, 'createBamfCharacter', { note: 'Too tall.' }),
  approveCharacter: onDraft(GAME_MASTER, 'createBamfCharacter', { overrule: true }),
  updateBattleDiceDraft: {
    ...onDraft(ITS_PLAYER, 'createBattleDiceCharacter', { skills: [{ skill: 'Guns', rank: 2 }] }, making()),
    system: 'BATTLE_DICE',
  },
  rollBattleDiceAttributes: {
    ...onDraft(ITS_PLAYER, 'createBattleDiceCharacter', {}, making()),
    system: 'BATTLE_DICE',
  },
  updateChaosEarthDraft: {
    ...onDraft(ITS_PLAYER, 'createChaosEarthCharacter', { skills: [{ skill: 'Driving' }], weapons: ['Pistol'] }),
    system: 'CHAOS_EARTH',
  },
};
