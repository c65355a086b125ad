import { GAME_MASTER, ITS_PLAYER, newFight } from './world';

/** An input for a running fight: Mirela's combatant, the thug's, and whatever `more` makes of them. */
const inFight =
  (more, before = async (_) => _) =>
  async (world) => {
    await before(world);
    const { id: encounterId, combatants } = await newFight(world);
    const [combatantId, targetId] = combatants.map(({ id }) => id);
    return { encounterId, ...(await more({ combatantId, targetId, encounterId, world })) };
  };

const attacking = ({ world, encounterId, combatantId, targetId }, more = {}) =>
  world.gm.declareBamfAction({ encounterId, combatantId, action: { attack: { targetId }, ...more } });

async function artist({ gm, characterId }, move = undefined) {
  await gm.overrideBamfSheet({ characterId, skills: [{ skill: 'Martial Arts', rating: 40 }] });
  if (move) await gm.chooseMartialArtsMove({ characterId, art: 'Martial Arts', move });
  return { characterId };
}

const gifted =
  (specialAbility) =>
  ({ gm, characterId }) =>
    gm.overrideBamfSheet({ characterId, specialAbilities: [{ specialAbility, rating: 60 }] });

export const BAMF_COMBAT = {
  startBamfEncounter: {
    allowed: GAME_MASTER,
    input: ({ campaignId, characterId }) => ({
      campaignId,
      name: 'Ambush',
      combatants: [
        { characterId, side: 'us' },
        { monster: 'Zombie', side: 'them' },
      ],
    }),
  },
  declareBamfAction: {
    allowed: ITS_PLAYER,
    input: inFight(({ combatantId, targetId }) => ({ combatantId, action: { attack: { targetId } } })),
  },
  advanceEncounter: { allowed: ITS_PLAYER, input: inFight((fight) => attacking(fight).then(() => ({}))) },
  setBamfOrders: {
    allowed: ITS_PLAYER,
    input: inFight(({ combatantId, targetId }) => ({
      combatantId,
      orders: [
        { kind: 'ATTACK', targetId },
        { kind: 'FLEE', deepHitPointsBelow: 5 },
      ],
    })),
  },
  setBamfDeadline: { allowed: GAME_MASTER, input: inFight(() => ({ seconds: 86_400 })) },
  abortBamfAction: {
    allowed: ITS_PLAYER,
    input: inFight((fight) => attacking(fight).then(() => ({ combatantId: fight.combatantId }))),
  },
  setBamfPauses: {
    allowed: ITS_PLAYER,
    input: inFight(({ combatantId }) => ({ combatantId, pauses: 'AT_EVERY_DEED' })),
  },
  declineBamfReaction: {
    allowed: ITS_PLAYER,
    input: inFight(async (fight) => {
      const { world, encounterId, combatantId, targetId } = fight;
      await attacking(fight);
      await world.gm.setBamfPauses({ encounterId, combatantId, pauses: 'AT_EVERY_DEED' });
      await world.gm.declareBamfAction({ encounterId, combatantId: targetId, action: { flee: true }, overrule: true });
      return { combatantId };
    }),
  },
  snapBamfAction: {
    allowed: ITS_PLAYER,
    input: inFight(({ combatantId }) => ({ combatantId, action: { moveFeet: 10 } })),
  },
  switchBamfTarget: {
    allowed: ITS_PLAYER,
    input: inFight(
      async (fight) => {
        const { combatantId, targetId } = fight;
        await attacking(fight, { moreAttacks: [{ targetId }] });
        return { combatantId, targetId };
      },
      (world) => artist(world, 'Martial Attack'),
    ),
  },
  useLightningStrike: {
    allowed: ITS_PLAYER,
    input: inFight(({ combatantId, targetId }) => ({ combatantId, attack: { targetId } })),
  },
  directSpiritSword: {
    allowed: ITS_PLAYER,
    input: inFight(async ({ combatantId, targetId, world: { gm, characterId } }) => {
      await gm.activateSpecialAbility({ characterId, specialAbility: 'Spirit Sword' });
      return { combatantId, targetId };
    }, gifted('Spirit Sword')),
  },
  addBamfCombatants: {
    allowed: GAME_MASTER,
    input: inFight(() => ({
      combatants: [{ name: 'Guard', improvised: { weapon: 'Spear' }, count: 2, side: 'them' }],
    })),
  },
  removeBamfCombatant: { allowed: GAME_MASTER, input: inFight(({ targetId }) => ({ combatantId: targetId })) },
  updateBamfCombatant: {
    allowed: GAME_MASTER,
    input: inFight(({ combatantId }) => ({ combatantId, side: 'us', nextSegment: 3, situation: { cover: 'HALF' } })),
  },
  setBamfCircumstances: {
    allowed: GAME_MASTER,
    input: inFight(({ combatantId, targetId }) => ({ combatantId, targetId, circumstances: { range: 'LONG' } })),
  },
  withdrawBamfSide: { allowed: GAME_MASTER, input: inFight(() => ({ side: 'them', how: 'FLED' })) },
  applyBamfDamage: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterIds: [characterId], damage: 3, cause: 'a fall' }),
  },
  keepBamfOpponent: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterId, as: 'TEMPLATE', name: 'Duellist' }),
  },
  chooseMartialArtsMove: {
    allowed: ITS_PLAYER,
    input: async (world) => ({ ...(await artist(world)), art: 'Martial Arts', move: 'Power Path' }),
  },
  breakStuff: {
    allowed: ITS_PLAYER,
    input: async (world) => ({ ...(await artist(world, 'Break Stuff Path')), tier: 'MINOR' }),
  },
  checkDangerSense: { allowed: GAME_MASTER, input: (world) => artist(world, 'Sense Path') },
};
