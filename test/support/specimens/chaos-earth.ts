import { newMelee, newSoldier, shoot } from '../chaos-earth';
import { roll } from '../table';
import { GAME_MASTER, ITS_PLAYER, PLAYERS } from './world';

/** Mirela against a raider, as far as `stage`. She goes first. */
async function fight(world, stage = 'declare') {
  const { gm, mirela } = world;
  await gm.overrideChaosEarthSheet({
    characterId: mirela.id,
    hitPoints: 30,
    weaponChanges: [{ weaponId: pistolOf(world), loaded: 20 }],
  });
  const raider = await newSoldier(world, 'Raider');
  const { encounterId, fighters } = await newMelee(world, [mirela, raider], { begin: stage !== 'positions' });
  const [hers, his] = fighters;
  const actions = [shoot(mirela, his)];
  if (stage === 'resolve' || stage === 'hit') {
    await gm.declareChaosEarthActions({ ...hers, actions: stage === 'hit' ? [] : actions });
    await gm.declareChaosEarthActions({ ...his, actions: [shoot(raider, hers)] });
    await gm.closeChaosEarthDeclarations({ encounterId });
  }
  if (stage === 'hit') await gm.takeChaosEarthAction({ ...his, rolls: [roll('ATTACK', 15)] });
  return { encounterId, hers, actions };
}

const pistolOf = ({ mirela }) => mirela.chaosEarth.weapons[0].id;

const inFight = (allowed, stage, input) => ({ allowed, input: async (world) => input(await fight(world, stage)) });

async function withAGem({ gm, characterId }) {
  await gm.adjustGems({ characterId, amount: 1, reason: 'A start' });
  return { characterId };
}

export const CHAOS_EARTH = {
  configureChaosEarthCampaign: {
    allowed: GAME_MASTER,
    input: ({ campaignId }) => ({ campaignId, figures: { toHitWithGuns: 5 }, skills: [{ name: 'Juggling' }] }),
  },
  passChaosEarthTime: {
    allowed: GAME_MASTER,
    async input({ gm, campaignId, characterId }) {
      await gm.overrideChaosEarthSheet({ characterId, hitPoints: 0 });
      return { campaignId, days: 2 };
    },
  },
  createChaosEarthCharacter: {
    allowed: PLAYERS,
    input: ({ campaignId }) => ({ campaignId, name: 'Recruit', skills: [{ skill: 'Prowl' }], weapons: ['Rifle'] }),
  },
  overrideChaosEarthSheet: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterId, level: 7, armor: 'Body Armor' }),
  },
  reloadChaosEarthWeapon: {
    allowed: ITS_PLAYER,
    async input(world) {
      const [{ gm, characterId }, weaponId] = [world, pistolOf(world)];
      await gm.overrideChaosEarthSheet({ characterId, weaponChanges: [{ weaponId, loaded: 1 }] });
      return { characterId, weaponId };
    },
  },
  checkChaosEarthSkill: { allowed: ITS_PLAYER, input: ({ characterId }) => ({ characterId, skill: 'Driving' }) },
  checkChaosEarthLuck: { allowed: GAME_MASTER, input: ({ characterId }) => ({ characterId, oneIn: 10 }) },
  setChaosEarthWatch: {
    allowed: ITS_PLAYER,
    input: ({ characterId }) => ({ characterId, paranoia: 1, skill: 'Driving' }),
  },
  checkChaosEarthPerception: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterId, difficulty: 'HARD' }),
  },

  awardGems: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterIds: [characterId], triggers: ['PRESENT'] }),
  },
  awardAttendanceGems: {
    allowed: GAME_MASTER,
    input: ({ campaignId, owner }) => ({ campaignId, date: '2026-12-15', attendees: [{ person: owner.memberId }] }),
  },
  adjustGems: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterId, amount: 2, reason: 'Carried over' }),
  },
  grantGems: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterIds: [characterId], amount: 2, reason: 'The bluff' }),
  },
  giveGems: {
    allowed: ITS_PLAYER,
    needs: ['otherPlayer'],
    async input(world) {
      const { id } = await newSoldier(world, 'Friend', { playerId: world.otherPlayer.userId });
      return { ...(await withAGem(world)), recipientId: id };
    },
  },
  spendGems: {
    allowed: ITS_PLAYER,
    async input(world) {
      await world.gm.configureChaosEarthCampaign({ campaignId: world.campaignId, gemSpends: [{ name: 'A spark' }] });
      return { ...(await withAGem(world)), spend: 'A spark' };
    },
  },

  startChaosEarthEncounter: {
    allowed: GAME_MASTER,
    async input(world) {
      const { id } = await newSoldier(world, 'Raider');
      const combatants = [
        { characterId: world.characterId, side: 'us' },
        { characterId: id, side: 'them' },
      ];
      return { campaignId: world.campaignId, name: 'Checkpoint', combatants };
    },
  },
  addChaosEarthCombatants: {
    allowed: GAME_MASTER,
    async input(world) {
      const [{ encounterId }, { id }] = [await fight(world), await newSoldier(world, 'Straggler')];
      return { encounterId, combatants: [{ characterId: id, side: 'Raider' }] };
    },
  },
  updateChaosEarthCombatant: inFight(GAME_MASTER, 'positions', ({ hers }) => ({ ...hers, zone: 'the roof' })),
  beginChaosEarthMelee: inFight(GAME_MASTER, 'positions', ({ encounterId }) => ({ encounterId })),
  setChaosEarthTimer: inFight(GAME_MASTER, 'declare', ({ encounterId }) => ({ encounterId, state: 'PAUSED' })),
  declareChaosEarthActions: inFight(ITS_PLAYER, 'declare', ({ hers, actions }) => ({ ...hers, actions })),
  waiveChaosEarthLateness: inFight(GAME_MASTER, 'declare', ({ hers }) => hers),
  closeChaosEarthDeclarations: inFight(GAME_MASTER, 'declare', ({ encounterId }) => ({ encounterId })),
  takeChaosEarthAction: inFight(ITS_PLAYER, 'resolve', ({ hers }) => hers),
  replanChaosEarthActions: inFight(ITS_PLAYER, 'resolve', ({ hers, actions }) => ({ ...hers, actions })),
  surrenderChaosEarthCombatant: inFight(ITS_PLAYER, 'hit', ({ hers }) => hers),
  answerChaosEarthAttack: inFight(ITS_PLAYER, 'hit', ({ hers }) => ({ ...hers, defense: 'DODGE' })),
};
