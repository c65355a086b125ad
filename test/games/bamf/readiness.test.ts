import { SPECIMENS } from '../../support/specimens';
import { worldFor } from '../../support/specimens/world';

// Every mutation of Bamf's that a player may send is sent for a character in each state, so a new one is refused in
// all of them until it is listed here. rules/readiness.test.ts does the same for each kind of action in a fight.

const condition =
  (state) =>
  async ({ gm, characterId }) => {
    await gm.overrideBamfSheet({ characterId, condition: { state, seconds: state === 'DEAD' ? null : 600 } });
    return () => gm.overrideBamfSheet({ characterId, condition: { state: 'CONSCIOUS' } });
  };

/** Each puts Mirela in the state, and returns what takes her out of it. A fall ends what she keeps up, so those come last. */
const STATES = {
  async helpless({ gm, characterId }) {
    const { character } = await gm.addBamfEffect({ characterId, name: 'Bound', helpless: true });
    return () => gm.endBamfEffect({ characterId, effectId: character.bamf.effects.at(-1).id });
  },
  async archived({ gm, characterId }) {
    await gm.archiveCharacter({ characterId });
    return () => gm.restoreCharacter({ characterId });
  },
  unconscious: condition('UNCONSCIOUS'),
  dying: condition('DYING'),
  dead: condition('DEAD'),
};

const ALIVE = ['helpless', 'unconscious', 'dying'];

/** The states that do not bar a mutation. */
const ALLOWED = {
  buyDownSideEffect: ALIVE,
  buyKnackSlot: ALIVE,
  chooseMartialArtsMove: ALIVE,
  gainSpecialAbility: ALIVE,
  improveBamfAbilityScore: ALIVE,
  improveBamfSkill: ALIVE,
  improveSpecialAbility: ALIVE,
  useKnackSlot: ALIVE,
  bidInBamfAuction: ALIVE,
  setBamfOrders: ALIVE,
  setBamfPauses: ALIVE,
  checkBamfConcentration: ['helpless'],
  checkBamfExhaustion: ['helpless'],
  endBamfEffect: ['helpless'],
  interruptSpecialAbility: ['helpless'],
  // These are the player's notes, and no deed of the character's.
  updateBamfItem: [...ALIVE, 'dead'],
  updateBamfProfile: [...ALIVE, 'dead'],
};

/** No character in play does these, and declining to react is doing nothing. */
const WITHOUT_AN_ACTOR = [
  'advanceEncounter',
  'claimBamfCharacter',
  'createBamfCharacter',
  'declineBamfReaction',
  'rollBamfScores',
  'updateBamfDraft',
];

const OF_PLAYERS = Object.entries(SPECIMENS).filter(
  ([name, { system, allowed }]) => system === 'BAMF' && allowed.includes('owner') && !WITHOUT_AN_ACTOR.includes(name),
);

test.each(OF_PLAYERS)('%s is refused to a character who is in no state for it', async (mutation, specimen) => {
  const world = await worldFor(specimen, 'owner');
  const sent = await specimen.input(world);
  for (const [state, enter] of Object.entries(STATES)) {
    if (ALLOWED[mutation]?.includes(state)) continue;
    const leave = await enter(world);
    const answer = await world.owner[mutation](sent).then(
      () => `It is accepted though ${state}.`,
      ({ message }) => message,
    );
    expect(answer).toContain(`Mirela is ${state}`);
    await leave();
  }
});
