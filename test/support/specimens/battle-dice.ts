import { itemId, making, newDuel, recruit } from '../battle-dice';
import { roll } from '../table';
import { GAME_MASTER, ITS_PLAYER, PLAYERS } from './world';

const onMirela = (allowed, more) => ({
  allowed,
  input: async (world) => ({
    characterId: world.characterId,
    ...(typeof more === 'function' ? await more(world) : more),
  }),
});

/** Mirela against a thug. `prepare` brings the fight to where the mutation fits, and returns the rest of its input. */
const inDuel = (allowed, prepare, { thugFirst = false, ...options } = {}) => ({
  allowed,
  async input(world) {
    const pair = [world.mirela, await recruit(world, 'Thug')];
    const { encounterId, one, two } = await newDuel(world, ...(thugFirst ? pair.reverse() : pair), options);
    const [mirela, thug] = thugFirst ? [two, one] : [one, two];
    return { encounterId, ...(await prepare({ ...world, mirela, thug, table: world })) };
  },
});

const attack = (gm, attacker, target, more = {}) =>
  gm.takeBattleDiceAction({ ...attacker, action: { attack: { targetId: target.combatantId, ...more } } });

export const BATTLE_DICE = {
  configureBattleDiceCampaign: {
    allowed: GAME_MASTER,
    input: ({ campaignId }) => ({
      campaignId,
      figures: { trackingCap: 3 },
      gear: [{ name: 'Pike', weapon: { skill: 'Melee', damageType: 'PIERCING', bonus: 5 } }],
    }),
  },
  passBattleDiceTime: { allowed: GAME_MASTER, input: ({ campaignId }) => ({ campaignId, weeks: 6 }) },
  createBattleDiceCharacter: {
    allowed: PLAYERS,
    input: ({ campaignId }) => ({ campaignId, name: 'Ines', ...making({ skills: { guns: 2 }, gear: ['Rifle'] }) }),
  },
  overrideBattleDiceSheet: onMirela(GAME_MASTER, { hitPoints: 12, addGear: ['Light Gunner'] }),
  applyBattleDiceDamage: onMirela(GAME_MASTER, { damage: 6, damageType: 'FIRE' }),
  handleBattleDiceItem: onMirela(ITS_PLAYER, ({ mirela }) => ({ itemId: itemId(mirela, 'Sword'), how: 'DEACTIVATE' })),
  giveBattleDiceItems: onMirela(ITS_PLAYER, async (world) => ({
    itemIds: [itemId(world.mirela, 'Sword')],
    recipientId: (await recruit(world, 'Thug')).id,
  })),
  repairBattleDiceItem: onMirela(ITS_PLAYER, async ({ gm, characterId, mirela }) => {
    await gm.overrideBattleDiceSheet({ characterId, items: [{ itemId: itemId(mirela, 'Pistol'), state: 'JAMMED' }] });
    return { itemId: itemId(mirela, 'Pistol') };
  }),
  checkBattleDiceAttribute: onMirela(ITS_PLAYER, { attribute: 'Wit', tier: 'EASY' }),
  checkBattleDiceSkill: onMirela(ITS_PLAYER, { skill: 'Guns', tier: 'EASY' }),
  rollBattleDiceMatch: onMirela(GAME_MASTER, async (world) => ({
    opponentId: (await recruit(world, 'Thug')).id,
    skill: 'Melee',
  })),
  trainBattleDiceSkill: onMirela(ITS_PLAYER, { skill: 'Stealth', learningPoints: 2 }),
  clumpBattleDice: onMirela(ITS_PLAYER, { skill: 'Guns', sides: 10 }),
  castBattleDiceSpell: onMirela(ITS_PLAYER, { spell: 'Mend' }),
  improveBattleDiceSpell: onMirela(ITS_PLAYER, async ({ gm, characterId }) => {
    await gm.castBattleDiceSpell({
      characterId,
      spell: 'Mend',
      rolls: [roll('CHECK', 3, 3, 4), roll('IMPROVEMENT', 1, 1, 1)],
    });
    return { spell: 'Mend', how: 'EASIER' };
  }),

  startBattleDiceEncounter: {
    allowed: GAME_MASTER,
    input: async (world) => ({
      campaignId: world.campaignId,
      name: 'Ambush',
      combatants: [
        { characterId: world.characterId, side: 'us' },
        { characterId: (await recruit(world, 'Thug')).id, side: 'them' },
      ],
    }),
  },
  addBattleDiceCombatants: inDuel(GAME_MASTER, async ({ table }) => ({
    combatants: [{ characterId: (await recruit(table, 'Latecomer')).id, side: 'them' }],
  })),
  setBattleDiceSurroundings: inDuel(GAME_MASTER, () => ({ medium: 'WATER' })),
  updateBattleDiceCombatant: inDuel(GAME_MASTER, ({ thug }) => ({ ...thug, level: 3 })),
  collideBattleDiceCombatant: inDuel(GAME_MASTER, async ({ gm, mirela }) => {
    await gm.takeBattleDiceAction({ ...mirela, action: { moveTo: { x: 0, y: 20 } } });
    return mirela;
  }),
  skipBattleDiceDecisions: inDuel(GAME_MASTER, () => ({})),
  declareBattleDiceIntent: inDuel(ITS_PLAYER, ({ mirela }) => ({ ...mirela, intent: 'MOVE' }), { until: 'DECLARING' }),
  chooseBattleDiceSlot: inDuel(ITS_PLAYER, ({ mirela }) => ({ ...mirela, slot: { place: 'LAST' } }), {
    until: 'ORDERING',
  }),
  takeBattleDiceAction: inDuel(ITS_PLAYER, ({ mirela, thug }) => ({
    ...mirela,
    action: { attack: { targetId: thug.combatantId, bid: { aim: 2 } } },
  })),
  preemptBattleDiceAction: inDuel(
    ITS_PLAYER,
    async ({ gm, mirela, thug }) => {
      await gm.takeBattleDiceAction({ ...thug, action: { moveTo: { x: 25, y: 0 } } });
      return { ...mirela, action: { attack: { targetId: thug.combatantId } } };
    },
    { thugFirst: true, watch: true },
  ),
  answerBattleDiceAttack: inDuel(
    ITS_PLAYER,
    ({ gm, mirela, thug }) =>
      attack(gm, thug, mirela, { bid: {} }).then(() => ({ ...mirela, answer: 'EVADE', evasion: 2 })),
    { thugFirst: true },
  ),
  sealBattleDiceBid: inDuel(ITS_PLAYER, ({ gm, mirela, thug }) =>
    attack(gm, mirela, thug).then(() => ({ ...mirela, bid: { aim: 1 } })),
  ),
  followBattleDiceHit: inDuel(ITS_PLAYER, async ({ gm, mirela, thug }) => {
    await attack(gm, mirela, thug, { bid: {} });
    await gm.answerBattleDiceAttack({ ...thug, answer: 'TAKE', rolls: [roll('ATTACK', 9, 9)] });
    return { ...mirela, extraDamage: 1 };
  }),
  surrenderBattleDiceCombatant: inDuel(ITS_PLAYER, ({ mirela }) => mirela),
  endBattleDiceTurn: inDuel(ITS_PLAYER, ({ mirela }) => mirela),
  takeHeldBattleDiceTurn: inDuel(ITS_PLAYER, ({ gm, mirela }) =>
    gm.endBattleDiceTurn({ ...mirela, hold: true }).then(() => mirela),
  ),
};
