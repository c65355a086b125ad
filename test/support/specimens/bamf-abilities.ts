import { GAME_MASTER, ITS_PLAYER } from './world';

const onMirela = (allowed, more = {}, override = undefined) => ({
  allowed,
  async input({ gm, characterId }) {
    if (override) await gm.overrideBamfSheet({ characterId, ...override });
    return { characterId, ...more };
  },
});

/** Mirela has begun on Detect Evil, at this pace. */
const activating = (pace, more = () => ({})) => ({
  allowed: ITS_PLAYER,
  async input({ gm, characterId }) {
    const { character } = await gm.activateSpecialAbility({ characterId, specialAbility: 'Detect Evil', pace });
    return { characterId, ...more(character.bamf) };
  },
});

export const BAMF_ABILITIES = {
  checkBamfAbilityScore: onMirela(ITS_PLAYER, { ability: 'strength' }),
  checkBamfConcentration: activating('ONE_MINUTE', () => ({ disturbance: 'DISTRACTION' })),
  checkBamfExhaustion: onMirela(ITS_PLAYER, {}, { tal: 1 }),
  checkBamfPerception: {
    allowed: GAME_MASTER,
    async input({ gm, characterId }) {
      await gm.overrideBamfSheet({ characterId, abilityScores: [{ ability: 'wisdom', score: 50 }] });
      return { characterIds: [characterId] };
    },
  },
  rollBamfContest: {
    allowed: ITS_PLAYER,
    input: async ({ character, characterId }) => ({
      characterId,
      ability: 'strength',
      opponentId: (await character('Thug')).id,
    }),
  },
  interruptSpecialAbility: activating('ONE_MINUTE'),
  checkLatentAbility: onMirela(
    GAME_MASTER,
    { specialAbility: 'Eidetic Memory' },
    { specialAbilities: [{ specialAbility: 'Eidetic Memory' }] },
  ),
  setSpecialAbilityTerms: onMirela(GAME_MASTER, {
    specialAbility: 'Detect Evil',
    sideEffect: { level: 'MILD', description: 'A headache' },
  }),
  addBamfEffect: onMirela(GAME_MASTER, { name: 'Poisoned', seconds: 60, rollPenalty: 10 }),
  endBamfEffect: activating('ACTION', ({ effects }) => ({ effectId: effects[0].id })),
  answerBamfQuestion: {
    ...activating('ACTION', ({ questions }) => ({ questionId: questions[0].id, answer: 'The innkeeper.' })),
    allowed: GAME_MASTER,
  },
  passBamfTime: {
    allowed: GAME_MASTER,
    async input({ gm, campaignId, characterId }) {
      await gm.activateSpecialAbility({ characterId, specialAbility: 'Detect Evil' });
      return { campaignId, hours: 8, activity: 'ASLEEP' };
    },
  },
};
