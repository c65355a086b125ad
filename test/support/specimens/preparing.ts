import { downloadedPack, newDonor } from '../packs';
import { GAME_MASTER } from './world';

const ZOMBIES = [{ template: 'Zombie', count: 2 }];

const templateIn = async ({ gm, characterId }) => ({
  templateId: (await gm.saveTemplate({ characterId })).template.id,
});

async function preparedIn({ gm, campaignId }) {
  const { preparedEncounter } = await gm.prepareEncounter({ campaignId, name: 'The crypt', groups: ZOMBIES });
  return { preparedEncounterId: preparedEncounter.id };
}

const after = (mutation, first) => async (world) => {
  const input = await first(world);
  await world.gm[mutation](input);
  return input;
};

const INPUTS = {
  saveTemplate: ({ characterId }) => ({ characterId, name: 'Scout', description: 'Quiet.' }),
  updateTemplate: async (world) => ({ ...(await templateIn(world)), name: 'Scout' }),
  archiveTemplate: templateIn,
  restoreTemplate: after('archiveTemplate', templateIn),
  bringIn: ({ campaignId }) => ({ campaignId, groups: ZOMBIES, newEncounter: { name: 'The crypt' } }),
  prepareEncounter: ({ campaignId, characterId }) => ({
    campaignId,
    name: 'The crypt',
    notes: 'They rise when the lid is lifted.',
    groups: [{ ...ZOMBIES[0], position: { x: 30, y: 0 } }],
    party: { characterIds: [characterId], position: { x: 0, y: 0 } },
  }),
  updatePreparedEncounter: async (world) => ({ ...(await preparedIn(world)), groups: [{ template: 'Hydra' }] }),
  startPreparedEncounter: preparedIn,
  archivePreparedEncounter: preparedIn,
  restorePreparedEncounter: after('archivePreparedEncounter', preparedIn),
  importPack: async ({ campaignId, url }) => ({
    campaignId,
    document: await downloadedPack(await newDonor('BAMF', url)),
  }),
};

export const PREPARING = Object.fromEntries(
  Object.entries(INPUTS).map(([name, input]) => [name, { allowed: GAME_MASTER, input }]),
);
