import { verifyRolls } from 'bamf-sdk';
import { itemId, making, newDuel, recruit } from '../../support/battle-dice';
import { downloaded } from '../../support/exported-file';
import { connect, JOURNAL } from '../../support/socket';
import { newTable, roll, textOf } from '../../support/table';

const newDiceTable = () => newTable({ system: 'BATTLE_DICE' });
const sheetOf = async (reader, { id }) => (await reader.character({ id })).battleDice;

/** What a plain client does with whatever is asked of a combatant: shoot while there are points to spare, and dodge. */
async function decide(client, encounter, combatant, foe) {
  const { phase, pending, fighters } = encounter.battleDice;
  const own = { encounterId: encounter.id, combatantId: combatant.id };
  const { actionPoints } = fighters.find(({ combatantId }) => combatantId === combatant.id);
  if (phase === 'DECLARING') return client.declareBattleDiceIntent({ ...own, intent: 'ATTACK' });
  if (phase === 'ORDERING') return client.chooseBattleDiceSlot({ ...own, slot: { place: 'FIRST' } });
  if (pending?.stage === 'ANSWER') return client.answerBattleDiceAttack({ ...own, answer: 'EVADE', evasion: 1 });
  if (pending?.stage === 'BID') return client.sealBattleDiceBid({ ...own, bid: { aim: 1 } });
  if (actionPoints < 7) return client.endBattleDiceTurn(own);
  const [{ id, shots }] = (await sheetOf(client, combatant.character)).items;
  const action = shots > 0 ? { attack: { targetId: foe.id, weaponId: id } } : { handle: { itemId: id, how: 'RELOAD' } };
  return client.takeBattleDiceAction({ ...own, action });
}

describe('a whole fight between two players, on the server’s dice', () => {
  let table, players, encounter, last, socket, since;

  beforeAll(async () => {
    table = await newDiceTable();
    const { gm, campaignId } = table;
    players = [await table.join('Pat'), await table.join('Olive')];
    socket = connect(players[0]);
    const combatants = [];
    for (const [index, name] of ['Ann', 'Bo'].entries()) {
      const { character } = await players[index].createBattleDiceCharacter({
        campaignId,
        name,
        ...making({ skills: { guns: 3 }, gear: ['Pistol'] }),
      });
      await gm.approveCharacter({ characterId: character.id });
      combatants.push({ characterId: character.id, side: name, position: { x: 20 * index, y: 0 } });
    }
    ({ encounter } = await gm.startBattleDiceEncounter({ campaignId, name: 'High noon', combatants }));
    since = (await players[0].changes({})).cursor;
    for (let count = 0; count < 1000 && !encounter.ended; count++) {
      const index = encounter.combatants.findIndex(({ id }) => id === encounter.awaiting[0].id);
      last = await decide(players[index], encounter, encounter.combatants[index], encounter.combatants[1 - index]);
      ({ encounter } = last);
    }
  });
  afterAll(() => socket.close());

  test('ends with the loser down, and every roll explained', async () => {
    expect(encounter.ended).toBe(true);
    const standing = encounter.battleDice.fighters
      .filter(({ condition }) => condition === 'CONSCIOUS')
      .map(({ name }) => name);
    expect(standing).toEqual(encounter.winningSide ? [encounter.winningSide] : []);
    const journal = await table.journal(players[0]);
    const explained = journal.flatMap(({ events }) => events).flatMap(({ rolls }) => rolls);
    expect(explained.map(({ faces }) => faces.join()).sort()).toEqual(
      journal
        .flatMap(({ rolls }) => rolls)
        .map(({ faces }) => faces.join())
        .sort(),
    );
  });

  test('is on the live feed, and in a phone’s sync', async () => {
    const { sequence } = last.entry;
    const heard = await socket.listen(JOURNAL, { campaignId: table.campaignId, after: sequence - 1 }).next();
    expect(heard.events.at(-1).text).toMatch(/"High noon" ends/);
    const changes = await players[0].changes({ since });
    expect(changes.encounters).toMatchObject([{ id: encounter.id, battleDice: encounter.battleDice }]);
    expect(changes.characters.map(({ battleDice }) => battleDice.condition)).toContainEqual(
      expect.not.stringMatching(/^CONSCIOUS/),
    );
    await table.gm.overrideBattleDiceSheet({ characterId: encounter.combatants[0].character.id, addGear: ['Wings'] });
    expect((await players[0].changes({ since: changes.cursor })).characters).toMatchObject([
      { name: 'Ann', battleDice: { items: [{}, { name: 'Wings' }] } },
    ]);
  });

  test('survives an export and an import, a character’s too', async () => {
    const { gm, campaignId } = table;
    const file = await downloaded(gm, campaignId);
    const copy = await gm.uploadCampaign({ file });
    expect(await downloaded(gm, copy.campaignId)).toBe(file);
    const { character } = encounter.combatants[1];
    const { characterId } = await gm.uploadCharacter({
      campaignId: copy.campaignId,
      file: await downloaded(players[1], character.id),
    });
    const [there, here] = [await sheetOf(gm, { id: characterId }), await sheetOf(gm, character)];
    expect({ ...there, items: there.items.length }).toEqual({ ...here, items: 1 });
  });

  test('can be rewound to before its last command', async () => {
    const { gm, campaignId } = table;
    await gm.rewindCampaign({ campaignId, toSequence: last.entry.sequence - 1 });
    const { ended, battleDice } = await gm.encounter({ id: encounter.id });
    expect([ended, battleDice.fighters.map(({ condition }) => condition)]).toEqual([false, ['CONSCIOUS', 'CONSCIOUS']]);
  });

  test('was rolled on dice that a player can prove', async () => {
    const { gm, campaignId } = table;
    await gm.closePlaySession({ campaignId });
    const rolls = (await table.journal()).flatMap((entry) => entry.rolls);
    expect(rolls.length).toBeGreaterThan(10);
    expect((await verifyRolls(players[0], { campaignId })).verified).toBe(rolls.length);
  });
});

test('a mutation of the wrong system is refused by name, either way', async () => {
  const [dice, bamf] = [await newDiceTable(), await newTable()];
  const [ann, mirela] = [await recruit(dice, 'Ann'), await bamf.character()];
  await expect(dice.gm.checkBamfSkill({ characterId: ann.id, skill: 'Stealth' })).toBeRefused(
    'RULE_VIOLATION',
    'characterId',
    'checkBamfSkill is not part of Battle Dice',
  );
  await expect(bamf.gm.clumpBattleDice({ characterId: mirela.id, skill: 'Guns', sides: 10 })).toBeRefused(
    'RULE_VIOLATION',
    'characterId',
    'clumpBattleDice is not part of Bamf',
  );
  expect([ann.bamf, mirela.battleDice]).toEqual([null, null]);
});

test('a game master’s own figures, gear and skills are played by', async () => {
  const table = await newDiceTable();
  const { gm, campaignId } = table;
  const { campaign } = await gm.configureBattleDiceCampaign({
    campaignId,
    figures: { sizeDifficulties: [30, 20, 7, 3, 1], hitPointsPerBody: 3 },
    skills: [{ name: 'Archery', difficulty: 2, attribute: 'Dexterity' }],
    gear: [
      { name: 'Bow', weapon: { skill: 'Archery', damageType: 'PIERCING', diceCount: 1, sides: 8, shortRange: 50 } },
    ],
    removeGear: ['Pistol'],
  });
  expect(campaign.battleDice.figures).toMatchObject({ hitPointsPerBody: 3, meleeReach: 5 });
  await expect(recruit(table, 'Ann', { gear: ['Pistol'] })).toBeRefused('BAD_USER_INPUT', 'gear.0');
  await expect(gm.configureBattleDiceCampaign({ campaignId, gear: [{ name: 'Hat', location: 'hed' }] })).toBeRefused(
    'BAD_USER_INPUT',
    'gear.0.location',
    /"Head"/,
  );

  const [ann, bo] = [
    await recruit(table, 'Ann', { skills: { archery: 1 }, gear: ['Bow'] }),
    await recruit(table, 'Bo'),
  ];
  const { one, two } = await newDuel(table, ann, bo);
  const action = { attack: { targetId: two.combatantId, weaponId: itemId(ann, 'Bow'), bid: { aim: 1 } } };
  await gm.takeBattleDiceAction({ ...one, action, rolls: [roll('ATTACK', 8), roll('DAMAGE', 5)] });
  const shot = await gm.answerBattleDiceAttack({ ...two, answer: 'EVADE', evasion: 1 });
  expect(textOf(shot)).toContain('d12 [8] (entered) +8 aim ×2 = 16 against 14 (with +7 size +7 evasion ×2): hit.');
  expect((await sheetOf(gm, bo)).hitPoints).toEqual({ current: 35, max: 40 });
});

test('a player’s own check leaves the pool alone, and a game master’s changes it', async () => {
  const table = await newTable({ system: 'BATTLE_DICE', playersEnterRolls: true });
  const pat = await table.join();
  const { id: characterId } = await recruit(table, 'Ann', { player: pat, skills: { guns: 2 } });
  const poolAfter = async (client) =>
    (await client.checkBattleDiceSkill({ characterId, skill: 'Guns', tier: 'EASY', rolls: [roll('CHECK', 1, 1)] }))
      .character.battleDice.skills[1].pool;
  expect([await poolAfter(pat), await poolAfter(table.gm)]).toEqual(['2d10', '1d10']);
});

test('a game master who ends a fight settles it, and one who archives a combatant moves it on', async () => {
  const table = await newDiceTable();
  const { gm } = table;
  const [ann, bo] = [await recruit(table, 'Ann', { body: 100 }), await recruit(table, 'Bo')];
  const first = await newDuel(table, ann, bo);
  await gm.updateBattleDiceCombatant({ ...first.one, level: 10 });
  const { entry } = await gm.endEncounter({ encounterId: first.encounterId });
  expect(entry.rolls.map(({ faces }) => faces.length)).toEqual([10]);
  const { current, max } = (await sheetOf(gm, ann)).hitPoints;
  expect(max - current).toBe(entry.rolls[0].faces.reduce((total, face) => total + face));

  const { encounterId } = await newDuel(table, ann, bo);
  await gm.archiveCharacter({ characterId: ann.id });
  expect(await gm.encounter({ id: encounterId })).toMatchObject({ ended: true, winningSide: 'them', awaiting: [] });
});

test('time passes beside a fight, for the archived too, and its people catch up when it ends', async () => {
  const table = await newDiceTable();
  const { gm, campaignId } = table;
  const pat = await table.join();
  const people = [];
  for (const name of ['Ann', 'Bo', 'Cy', 'Di'])
    people.push(await recruit(table, name, { player: pat, skills: { guns: 2 }, gear: ['Laser'] }));
  const [ann, bo, cy, di] = people;
  const forgotten = () => Promise.all(people.map(async (each) => (await sheetOf(gm, each)).skills[1].forgotten));
  const itemOfDi = itemId(di, 'Laser');
  await gm.overrideBattleDiceSheet({ characterId: di.id, items: [{ itemId: itemOfDi, state: 'DISABLED', energy: 0 }] });
  await gm.repairBattleDiceItem({ characterId: di.id, itemId: itemOfDi, rolls: [roll('MALFUNCTION', 5)] });
  const { encounterId } = await newDuel(table, ann, bo, { until: 'DECLARING' });
  await pat.archiveCharacter({ characterId: cy.id });
  await gm.passBattleDiceTime({ campaignId, minutes: 7 });
  expect((await sheetOf(pat, di)).items).toMatchObject([{ state: 'WORKING', energy: 7 }]);
  await gm.passBattleDiceTime({ campaignId, weeks: 3 });
  await pat.checkBattleDiceSkill({ characterId: di.id, skill: 'Guns', tier: 'EASY' });
  const { campaign } = await gm.passBattleDiceTime({ campaignId, weeks: 2 });
  expect([campaign.battleDice.minutes, await forgotten()]).toEqual([5 * 10_080 + 7, [0, 0, 2, 0]]);
  await gm.endEncounter({ encounterId });
  expect(await forgotten()).toEqual([2, 2, 2, 0]);
});

test('a player sees neither a hidden combatant nor the numbers of a closed sheet', async () => {
  const table = await newDiceTable();
  const pat = await table.join();
  const ann = await recruit(table, 'Ann', { player: pat });
  const { encounterId, one, two } = await newDuel(table, ann, await recruit(table, 'Thug', { dexterity: 11 }));
  const lurker = await recruit(table, 'Xyzzy', { visibility: 'GAME_MASTER' });
  const joined = await table.gm.addBattleDiceCombatants({
    encounterId,
    combatants: [{ characterId: lurker.id, side: 'them' }],
  });
  const hidden = joined.encounter.combatants[2].id;
  await expect(pat.takeBattleDiceAction({ ...one, action: { attack: { targetId: hidden } } })).toBeRefused(
    'NOT_FOUND',
    'action.attack.targetId',
  );
  await pat.takeBattleDiceAction({ ...one, action: { attack: { targetId: two.combatantId, bid: {} } } });
  await table.gm.answerBattleDiceAttack({ ...two, answer: 'TAKE' });

  const [encounter, journal] = [await pat.encounter({ id: encounterId }), await table.journal(pat)];
  expect(encounter.battleDice.fighters.map(({ actionPoints }) => actionPoints)).toEqual([14, null]);
  expect(journal.at(-1).events.find(({ type }) => type === 'ATTACK_ROLLED').rolls).toMatchObject([{ target: null }]);
  expect(JSON.stringify([encounter, journal])).not.toMatch(new RegExp(`Xyzzy|${hidden}`));
});

test('a sheet, and an entry of the catalog, name other entries by their keys', async () => {
  const table = await newDiceTable();
  const { catalog } = (await table.gm.campaign({ id: table.campaignId })).battleDice;
  const { battleDice: sheet } = await recruit(table, 'Ann', {
    gear: [catalog.gear[0].key],
    spells: [catalog.spells[0].key],
  });
  const keys = (entries) => entries.map(({ key }) => key);
  const holding = expect.arrayContaining;
  expect(keys(catalog.skills)).toEqual(holding(['battle-dice', ...keys(sheet.skills)]));
  expect(keys(catalog.attributes)).toEqual(holding(catalog.skills.map(({ attribute }) => attribute)));
  expect(keys(catalog.bodyParts)).toEqual(holding(catalog.gear.map(({ location }) => location)));
  expect(keys(catalog.gear)).toEqual(holding(sheet.items.map(({ gear }) => gear.key)));
  expect(keys(sheet.spells)).toEqual([catalog.spells[0].key]);
});
