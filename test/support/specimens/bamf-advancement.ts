import { GAME_MASTER, ITS_PLAYER } from './world';

const award = ({ gm, characterId }, amount) =>
  gm.awardPlusPoints({ characterIds: [characterId], amount, reason: 'Wit' });

/** Mirela has the price, and the game master has done `first` to her. */
const buying = (price, more = {}, first = {}) => ({
  allowed: ITS_PLAYER,
  async input(world) {
    const { gm, characterId } = world;
    await award(world, price);
    for (const [mutation, input] of Object.entries(first)) await gm[mutation]({ characterId, ...input });
    return { characterId, ...more };
  },
});

const DETECT_EVIL = { specialAbility: 'Detect Evil' };

export const BAMF_ADVANCEMENT = {
  awardPlusPoints: {
    allowed: ['gm', 'awardingBot'],
    input: ({ characterId }) => ({ characterIds: [characterId], amount: 2, reason: 'Wit' }),
  },
  takeBackPlusPoints: { allowed: GAME_MASTER, input: async (world) => ({ entryId: (await award(world, 2)).entry.id }) },
  deductPlusPoints: {
    allowed: GAME_MASTER,
    async input(world) {
      await award(world, 2);
      return { characterIds: [world.characterId], amount: 1 };
    },
  },
  improveBamfSkill: buying(1, { skill: 'Stealth' }),
  improveBamfAbilityScore: buying(5, { ability: 'strength' }),
  improveSpecialAbility: buying(3, DETECT_EVIL),
  buyKnackSlot: buying(3),
  useKnackSlot: buying(3, { skill: 'Tumbling' }, { buyKnackSlot: {} }),
  buyDownSideEffect: buying(3, DETECT_EVIL, {
    setSpecialAbilityTerms: { ...DETECT_EVIL, sideEffect: { level: 'MILD', description: 'A headache' } },
  }),
  gainSpecialAbility: buying(5 + 2 * (75 - 30), { specialAbility: 'Leave the Body' }),
  relateBamfSkills: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterId, skill: 'Tumbling', otherSkill: 'Stealth', related: true }),
  },
  setKnackSlots: { allowed: GAME_MASTER, input: ({ characterId }) => ({ characterId, knackSlots: 2 }) },
};
