import { verifyRolls } from 'bamf-sdk';
import { newMelee, newSoldier, newSquad, shoot } from '../../support/chaos-earth';
import { crawl } from '../../support/crawl';
import { downloaded } from '../../support/exported-file';
import { connect, JOURNAL } from '../../support/socket';
import { newTable, roll, textOf } from '../../support/table';

test('a whole melee, through the SDK', async () => {
  const squad = await newSquad();
  const { gm, pat, ana, sheet } = squad;
  const raider = await newSoldier(squad, 'Raider', { level: 1, attacksPerMelee: 2 });
  const { encounterId, fighters, begun } = await newMelee(squad, [ana, raider]);
  const [hers, his] = fighters;
  expect(begun.encounter).toMatchObject({ deadline: expect.any(String), chaosEarth: { melee: 1, phase: 'DECLARING' } });
  expect(await pat.pendingDecisions()).toMatchObject([{ combatant: { name: 'Ana' } }]);

  const aimed = shoot(ana, his, { mode: 'AIMED' });
  await pat.declareChaosEarthActions({ ...hers, actions: [aimed, aimed] });
  await gm.declareChaosEarthActions({ ...his, actions: [shoot(raider, hers, { mode: 'BURST' })] });
  const { encounter } = await gm.closeChaosEarthDeclarations({ encounterId });
  expect(encounter).toMatchObject({
    deadline: null,
    chaosEarth: { pass: 1, orderIds: [hers.combatantId, his.combatantId] },
  });

  const told = [];
  const tell = async (reply) => told.push(...textOf(await reply).split('\n'));
  await tell(pat.takeChaosEarthAction(hers));
  await tell(gm.takeChaosEarthAction({ ...his, rolls: [roll('ATTACK', 7), roll('DAMAGE', 1, 2, 3)] }));
  expect((await pat.encounter({ id: encounterId })).chaosEarth.hit).toMatchObject({
    defenderId: hers.combatantId,
    strikeTotal: null,
  });
  await tell(pat.answerChaosEarthAttack({ ...hers, defense: 'NONE' }));
  await tell(pat.takeChaosEarthAction({ ...hers, rolls: [roll('ATTACK', 3), roll('DAMAGE', 6, 6, 6)] }));
  await tell(gm.answerChaosEarthAttack({ ...his, defense: 'DODGE', rolls: [roll('DEFENSE', 7)] }));
  await tell(pat.advanceEncounter({ encounterId }));
  await tell(pat.takeChaosEarthAction({ ...hers, rolls: [roll('ATTACK', 2)] }));
  await tell(pat.takeChaosEarthAction({ ...hers, rolls: [roll('ATTACK', 20), roll('DAMAGE', 6, 5, 5)] }));
  expect(told).toEqual([
    'Ana lines up a shot: 1 of 2 actions.',
    'Raider attacks Ana with the Pistol (burst): d20 [7] (entered) +1 burst = 8 against 8: a hit.',
    'Ana takes 12 SDC (×2 burst): 12 off SDC.',
    'Ana attacks Raider with the Pistol (aimed shot): d20 [3] (entered) +3 aimed shot +2 WP = 8 against 8: a hit.',
    'Raider tries a dodge: d20 [7] (entered) against 8: failure.',
    'Raider takes 18 SDC (3d6 [6, 6, 6] (entered) = 18): 18 off SDC.',
    'Ana lines up a shot: 1 of 2 actions.',
    'Ana attacks Raider with the Pistol (aimed shot): d20 [2] (entered) +3 aimed shot +2 WP = 7 against 8: a miss.',
    'Ana kept to one attack all melee, and gets another.',
    'Ana attacks Raider with the Pistol (single shot): d20 [20] (entered) +2 WP = 22 against 8: a critical hit.',
    'Raider takes 32 SDC (3d6 [6, 5, 5] (entered) = 16, ×2 critical).',
    'Raider goes down.',
    'Melee 1 ends.',
    'The encounter "Checkpoint" ends; the side "Ana" wins.',
  ]);
  expect(await sheet(ana)).toMatchObject({ sdc: { current: 8 }, weapons: [{ loaded: 17 }] });
});

test('a query gives the whole table of shots for any gun', async () => {
  const { pat, ana } = await newSquad();
  const bonuses = async (weapon) =>
    (await pat.chaosEarthShotTable({ characterId: ana.id, weapon })).shots.map(({ strikeBonus }) => strikeBonus);
  expect(await bonuses('Pistol')).toEqual([2, 5, 2, 5, 3, 3, -6, -6]);
  expect(await bonuses('laser rifle')).toEqual([0, null, null, null, -3, null, -6, -12]);
  await expect(bonuses('Pistl')).toBeRefused('BAD_USER_INPUT', 'weapon', /Did you mean "Pistol"/);
});

test('full pages of campaigns, sheets and fights stay within the limit on cost', async () => {
  const { gm, campaignId } = await newSquad();
  const first = 100;
  expect((await gm.campaigns({ first })).nodes[0].chaosEarth.figures.toHitWithGuns).toBe(8);
  expect((await gm.characters({ campaignId, first })).nodes).toHaveLength(2);
  expect((await gm.encounters({ campaignId, first })).nodes).toEqual([]);
  expect((await gm.changes({ first })).characters).toHaveLength(2);
});

test('perception is rolled in secret unless the game master says otherwise', async () => {
  const { gm, pat, ana, journal } = await newSquad();
  await pat.setChaosEarthWatch({ characterId: ana.id, paranoia: 2, skill: 'Driving' });
  const input = { characterId: ana.id, difficulty: 'HARD', rolls: [roll('PERCEPTION', 11)] };
  expect((await gm.checkChaosEarthPerception(input)).success).toBe(true);
  expect((await journal(pat)).at(-1).command).toBe('setChaosEarthWatch');
  await gm.checkChaosEarthPerception({ ...input, secret: false });
  expect((await journal(pat)).at(-1).events[0].text).toBe(
    'Ana watches with Driving: d20 [11] (entered) +2 paranoia +1 Driving = 14 against 14: notices.',
  );
});

test('a player sets nothing that is the game master’s to set', async () => {
  const { pat, campaignId, ana } = await newSquad();
  await expect(pat.createChaosEarthCharacter({ campaignId, name: 'X', level: 9 })).toBeRefused('FORBIDDEN', 'level');
  const check = { characterId: ana.id, skill: 'Driving', timeToCheck: true };
  await expect(pat.checkChaosEarthSkill(check)).toBeRefused('FORBIDDEN', 'timeToCheck');
  const modified = (amount) =>
    pat.checkChaosEarthSkill({
      ...check,
      timeToCheck: false,
      modifiers: [{ name: 'road', amount }],
      rolls: [roll('CHECK', 46)],
    });
  await expect(modified(40)).toBeRefused('FORBIDDEN', 'modifiers');
  expect((await modified(-10)).success).toBe(false);
});

test('a character who is down reloads nothing', async () => {
  const { gm, pat, ana, sheet } = await newSquad();
  const [characterId, weaponId] = [ana.id, ana.chaosEarth.weapons[0].id];
  await gm.overrideChaosEarthSheet({ characterId, hitPoints: 0, weaponChanges: [{ weaponId, loaded: 0 }] });
  const reload = () => pat.reloadChaosEarthWeapon({ characterId, weaponId });
  await expect(reload()).toBeRefused('RULE_VIOLATION', 'characterId', /Ana is down/);
  await gm.overrideChaosEarthSheet({ characterId, hitPoints: 1 });
  await reload();
  expect((await sheet(ana)).weapons[0].loaded).toBe(20);
});

test('a mutation of the wrong system is refused by name, either way round', async () => {
  const [{ gm, ana }, bamf] = await Promise.all([newSquad(), newTable()]);
  await expect(gm.checkBamfSkill({ characterId: ana.id, skill: 'Driving' })).toBeRefused(
    'RULE_VIOLATION',
    'characterId',
    /checkBamfSkill is not part of Chaos Earth/,
  );
  const mirela = await bamf.character();
  await expect(bamf.gm.awardGems({ characterIds: [mirela.id], triggers: ['PRESENT'] })).toBeRefused(
    'RULE_VIOLATION',
    'characterIds.0',
    /awardGems is not part of Bamf/,
  );
  expect([ana.bamf, mirela.chaosEarth]).toEqual([null, null]);
});

test('a sealed declaration reaches its player and the game master, and nobody else by any way', async () => {
  const squad = await newSquad();
  const { gm, pat, quinn, campaignId, ana, bo } = squad;
  const { encounterId, fighters } = await newMelee(squad, [ana, bo]);
  const socket = connect(quinn);
  const before = await squad.journal();
  const feed = socket.listen(JOURNAL, { campaignId, after: before.at(-1).sequence });
  const actions = [
    shoot(ana, fighters[1], { mode: 'CALLED', location: 'xyzzy knee' }),
    { kind: 'OTHER', description: 'xyzzy' },
  ];
  const { entry } = await pat.declareChaosEarthActions({ ...fighters[0], actions, idempotencyKey: 'plan' });
  const heard = [await feed.next()];
  expect(heard[0].events[0].text).toMatch(/^Ana declares at 0:\d\d, for \+\d initiative\.$/);

  const refusal = (call) =>
    call.then(
      () => 'accepted',
      ({ code, message }) => `${code} ${message}`,
    );
  async function learnedBy(client) {
    const id = [campaignId, ana.id, encounterId, entry.id];
    const numbers = { sequence: [entry.sequence], toSequence: [1] };
    const read = await crawl(
      client.token,
      {
        id,
        characterId: [ana.id],
        weapon: ['Pistol'],
        text: ['', 'Ana: act'],
        webhookId: ['none'],
        ...numbers,
      },
      { roots: ['viewer', 'campaign', 'character', 'encounter', 'journalEntry'] },
    );
    const tried = [
      client.exportCampaign({ id: campaignId }),
      client.exportCharacter({ id: ana.id }),
      client.changes(),
      client.takeChaosEarthAction({ ...fighters[0], location: 'x' }),
      client.declareChaosEarthActions({ ...fighters[0], actions: [], idempotencyKey: 'plan' }),
    ];
    return JSON.stringify([read.text, await Promise.all(tried.map((call) => call.catch(() => refusal(call))))]);
  }
  const SEALED = /xyzzy|"kind\\?":\\?"OTHER/;
  expect(await learnedBy(quinn)).not.toMatch(SEALED);
  await gm.closeChaosEarthDeclarations({ encounterId });
  heard.push(await feed.next());
  await socket.close();
  expect(JSON.stringify([heard, await quinn.changes(), await squad.journal(quinn)])).not.toMatch(SEALED);
  const planFor = async (client) => (await client.encounter({ id: encounterId })).chaosEarth.fighters[0].plan;
  expect([await planFor(quinn), await planFor(await squad.bot('READ'))]).toEqual([null, null]);
  expect(await planFor(gm)).toMatchObject(actions);
  expect(await learnedBy(pat)).toMatch(SEALED);
});

test('undo, provable dice, sync, export and import work in mid-melee', async () => {
  const squad = await newSquad();
  const { gm, pat, campaignId, ana, bo, sheet } = squad;
  const { encounterId, fighters } = await newMelee(squad, [ana, bo]);
  await pat.declareChaosEarthActions({ ...fighters[0], actions: [shoot(ana, fighters[1])] });
  await gm.closeChaosEarthDeclarations({ encounterId });
  const { cursor } = await pat.changes();

  const { entry } = await pat.takeChaosEarthAction(fighters[0]);
  const changes = await pat.changes({ since: cursor });
  expect(changes.characters).toMatchObject([{ name: 'Ana', chaosEarth: { weapons: [{ loaded: 19 }] } }]);
  expect(changes.encounters).toMatchObject([{ id: encounterId }]);
  await gm.undoEntry({ entryId: entry.id });
  expect((await sheet(ana)).weapons[0].loaded).toBe(20);

  await pat.takeChaosEarthAction({ ...fighters[0], rolls: [roll('ATTACK', 15), roll('DAMAGE', 1, 1, 2)] });
  await gm.closePlaySession({ campaignId });
  expect(await verifyRolls(pat, { campaignId })).toEqual({ verified: 1, sealed: 0, entered: 3 });

  const file = await downloaded(gm, campaignId);
  const copy = (await gm.uploadCampaign({ file })).campaignId;
  expect(await downloaded(gm, copy)).toBe(file);
  const [{ id }] = (await gm.encounters({ campaignId: copy })).nodes;
  expect(textOf(await gm.advanceEncounter({ encounterId: id }))).toContain('Bo takes 4 SDC');
});
