import { GAME_MASTER, ITS_PLAYER } from './world';

/** Mirela and an item that she has just been given. */
async function carrying({ gm, characterId }, grant) {
  const { character } = await gm.grantBamfItems({ characterId, items: [grant] });
  return { characterId, itemId: character.bamf.items.at(-1).id };
}

const ofItem = (allowed, grant, more = {}) => ({
  allowed,
  input: async (world) => ({ ...(await carrying(world, grant)), ...more }),
});

const homebrew = (entry) => ({ allowed: GAME_MASTER, input: ({ campaignId }) => ({ campaignId, ...entry }) });

export const BAMF_ITEMS = {
  grantBamfItems: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({
      characterId,
      items: [{ item: 'Small Shield' }, { item: 'Silver', type: 'MONEY', quantity: 20 }],
    }),
  },
  updateBamfItem: ofItem(ITS_PLAYER, { item: 'Rapier' }, { note: 'Her father’s.' }),
  equipBamfItem: ofItem(ITS_PLAYER, { item: 'Padded', quantity: 2 }),
  unequipBamfItem: ofItem(ITS_PLAYER, { item: 'Buckler', equipped: true }),
  useUpBamfItem: ofItem(ITS_PLAYER, { item: 'Torch', type: 'GEAR', quantity: 3 }, { quantity: 2 }),
  repairBamfItem: ofItem(GAME_MASTER, { item: 'Chain Mail', wear: 2 }, { skill: 'crafts.armorer' }),
  reloadBamfWeapon: {
    allowed: ITS_PLAYER,
    async input(world) {
      const gun = await carrying(world, { item: 'Small caliber handgun' });
      await world.gm.updateBamfItem({ ...gun, figures: { magazine: 6 }, roundsLeft: 1 });
      return gun;
    },
  },
  transferBamfItems: {
    allowed: ITS_PLAYER,
    async input(world) {
      const { characterId, itemId } = await carrying(world, { item: 'Gold', type: 'MONEY', quantity: 9 });
      return { characterId, recipientId: (await world.character('Fence')).id, items: [{ itemId, quantity: 4 }] };
    },
  },

  saveBamfHomebrewSkill: homebrew({ name: 'Glassblowing at sea', category: 'Crafts', ability: 'agility' }),
  saveBamfHomebrewProfession: homebrew({
    name: 'Smuggler',
    cost: 40,
    skills: [{ skill: 'Stealth', rating: 50 }],
    equipment: [{ item: 'Cutlass' }],
  }),
  saveBamfHomebrewWeapon: homebrew({ name: 'Glaive', figures: { speed: 8, damage: 4 } }),
  saveBamfHomebrewArmor: homebrew({ name: 'Chitin', soak: 5, weight: 'LIGHT' }),
  saveBamfHomebrewShield: homebrew({ name: 'Pavise', basedOn: 'Body Shield', soak: 6 }),
  saveBamfHomebrewSpecialAbility: homebrew({
    name: 'Stone Skin',
    type: 'MAINTAINED',
    cost: 'G',
    duration: { seconds: { times: 60 } },
    numbers: { soak: 3 },
  }),
  saveBamfHomebrewMonster: homebrew({
    name: 'Glass Crab',
    deepHitPoints: 8,
    combatSpeed: 6,
    weapons: [{ name: 'Claw', rating: 40, damage: [2] }],
  }),
  removeBamfHomebrew: {
    allowed: GAME_MASTER,
    async input({ gm, campaignId }) {
      await gm.saveBamfHomebrewArmor({ campaignId, name: 'Bark', soak: 1, weight: 'NONE' });
      return { campaignId, catalog: 'ARMOR', entry: 'Bark' };
    },
  },
};
