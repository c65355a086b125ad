import { readFile } from 'node:fs/promises';
import { exportOf } from '../../support/backups';
import { newMelee, newSquad, shoot } from '../../support/chaos-earth';
import { newUser, roll, textOf } from '../../support/table';

const DAY = 86_400;

test('a fight’s end lands the hit that waits, and days heal the wound though its character is archived', async () => {
  const squad = await newSquad();
  const { gm, quinn, campaignId, ana, bo, sheet } = squad;
  await gm.overrideChaosEarthSheet({ characterId: bo.id, hitPoints: 9, sdc: 0 });
  const { encounterId, fighters } = await newMelee(squad, [ana, bo]);
  await gm.declareChaosEarthActions({ ...fighters[0], actions: [shoot(ana, fighters[1])] });
  await gm.closeChaosEarthDeclarations({ encounterId });
  await gm.takeChaosEarthAction({ ...fighters[0], rolls: [roll('ATTACK', 15), roll('DAMAGE', 4, 4, 4)] });
  await gm.endEncounter({ encounterId });
  expect(await sheet(bo)).toMatchObject({ condition: 'DOWN', hitPoints: { current: -3 } });

  await quinn.archiveCharacter({ characterId: bo.id });
  const passed = await gm.passChaosEarthTime({ campaignId, days: 2 });
  expect(textOf(passed)).toBe('Time passes: 2 days.\nBo comes round.');
  expect(passed.campaign.chaosEarth.clock).toBe(15 + 2 * DAY);
  expect(await sheet(bo)).toMatchObject({ condition: 'STANDING', hitPoints: { current: 1 }, sdc: { current: 8 } });
});

test('a campaign stored by 0.1.0 keeps its armor and its approved characters, ends its fight, and heals', async () => {
  const gm = await newUser('Gwen');
  const { campaignId } = await gm.uploadCampaign({
    file: await readFile(exportOf('0.1.0', 'CHAOS_EARTH', 'campaign'), 'utf8'),
  });
  const { catalog, figures } = (await gm.campaign({ id: campaignId })).chaosEarth;
  expect(catalog.armor[0]).toMatchObject({ name: 'Body Armor', megaDamage: true, price: 1000 });
  expect(figures).toMatchObject({ untrainedAttacks: 3, startingCredits: 3000 });

  const [{ id: encounterId }] = (await gm.encounters({ campaignId })).nodes;
  const { hit } = (await gm.encounter({ id: encounterId })).chaosEarth;
  const rolls = [roll('DAMAGE', 3, 3, 3)];
  await gm.answerChaosEarthAttack({ encounterId, combatantId: hit.defenderId, defense: 'NONE', rolls });
  await gm.endEncounter({ encounterId });
  await gm.passChaosEarthTime({ campaignId, days: 1 });
  const { nodes } = await gm.characters({ campaignId });
  expect(nodes.filter(({ draft }) => draft)).toEqual([]);
  expect(nodes.filter(({ chaosEarth }) => chaosEarth.gemSession?.hasGiven)).toHaveLength(1);
  const raider = nodes.find(({ name }) => name === 'Raider');
  expect((await gm.character({ id: raider.id })).chaosEarth.sdc.current).toBe(20 - 9 + 4);
});
