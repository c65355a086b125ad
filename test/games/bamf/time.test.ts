import { readFile } from 'node:fs/promises';
import { exportOf } from '../../support/backups';
import { forged } from '../../support/exported-file';
import { armed, fightAt } from '../../support/fight';
import { newTable, newUser, textOf } from '../../support/table';

const MYSTIC = { endurance: 100, willpower: 100, power: 100, control: 60, resistance: 40 };
const DYING = { state: 'DYING', seconds: 60 };

/** Di is Pat's, and in no fight. In each `fight()`, one holds and the other waits, so its clock runs wherever it is sent. */
async function campaign(di = {}) {
  const table = await newTable({ playersEnterRolls: true });
  const { gm, campaignId } = table;
  const pat = await table.join();
  const { id: characterId } = await table.character('Di', { player: pat, ...di });
  const sheet = (id = characterId) => table.sheet({ id });
  async function fight() {
    const { Ana, Bo, encounterId } = await fightAt(table, pat, { Ana: armed('Sword'), Bo: { ready: 2 } });
    await gm.updateBamfCombatant({ ...Bo.ids, nextSegment: 10_000 });
    await Ana.declare({ hold: true });
    return {
      ...{ Ana, Bo, encounterId },
      runTo: (untilSegment) => gm.advanceEncounter({ encounterId, untilSegment }),
      join: (id = characterId) =>
        gm.addBamfCombatants({ encounterId, combatants: [{ characterId: id, side: 'Ana' }] }).then(async (added) => {
          const { id: combatantId } = added.encounter.combatants.at(-1);
          await gm.updateBamfCombatant({ encounterId, combatantId, nextSegment: 1000 });
        }),
      end: () => gm.endEncounter({ encounterId }),
    };
  }
  return {
    ...{ table, gm, pat, campaignId, characterId, sheet, fight },
    clock: async (reader = gm, id = campaignId) =>
      (await reader.request(`{ campaign(id: "${id}") { bamf { clock { seconds } } } }`)).campaign.bamf.clock.seconds,
    ward: (seconds, id = characterId) => gm.addBamfEffect({ characterId: id, name: 'A ward', seconds }),
    left: async (id = characterId) => (await sheet(id)).effects[0]?.secondsLeft,
    pass: (span) => gm.passBamfTime({ campaignId, ...span }),
    undo: ({ entry }) => gm.undoEntry({ entryId: entry.id }),
  };
}

describe('two fights', () => {
  test.each([
    ['runs on', 30, 20],
    ['runs out', 5, undefined],
  ])('side by side take 10 seconds, and each can be undone, while a bystander’s effect %s', async (_, had, has) => {
    const { fight, ward, left, clock, undo } = await campaign();
    const [one, other] = [await fight(), await fight()];
    const warding = await ward(had);
    const steps = [await one.runTo(10), await other.runTo(10)];
    expect([await clock(), await left()]).toEqual([10, has]);
    await undo(steps[0]);
    expect([await clock(), await left()]).toEqual([10, has]);
    const undoing = await undo(steps[1]);
    expect([await clock(), await left()]).toEqual([0, had]);
    const redoing = await undo(undoing);
    expect([await clock(), await left()]).toEqual([10, has]);
    await undo(redoing);
    await undo(warding);
    expect(await left()).toBeUndefined();
  });

  test('one that is begun later begins then, and whoever leaves the one behind catches up', async () => {
    const { fight, ward, left, clock } = await campaign();
    const one = await fight();
    await ward(100, one.Ana.characterId);
    await one.runTo(10);
    await (await fight()).runTo(20);
    await one.runTo(15);
    expect([await clock(), await left(one.Ana.characterId)]).toEqual([30, 85]);
    await one.end();
    expect([await clock(), await left(one.Ana.characterId)]).toEqual([30, 70]);
  });

  test('one who joins the fight that is behind lives no second twice', async () => {
    const { fight, ward, left, clock } = await campaign();
    const [ahead, behind] = [await fight(), await fight()];
    await Promise.all([ward(100), ward(100, behind.Ana.characterId)]);
    await ahead.runTo(40);
    await behind.join();
    await behind.runTo(10);
    await behind.end();
    expect([await clock(), await left(), await left(behind.Ana.characterId)]).toEqual([50, 50, 50]);
  });
});

test('time that passes during a fight reaches its combatants as they leave', async () => {
  const { gm, fight, pass, sheet } = await campaign();
  const { Bo } = await fight();
  await gm.overrideBamfSheet({ characterId: Bo.characterId, condition: DYING });
  await pass({ minutes: 1 });
  expect((await sheet(Bo.characterId)).condition).toMatchObject(DYING);
  expect(textOf(await gm.removeBamfCombatant(Bo.ids))).toMatch(/Bo dies/);
});

test('a fight does not write a bystander, who reads right all the same: now, in a sync, in the past and in an export', async () => {
  const { gm, pat, campaignId, characterId, fight, ward, left, clock, table } = await campaign();
  const { runTo } = await fight();
  const { version } = (await ward(100)).character;
  const { cursor } = await pat.changes();
  const { entry } = await runTo(10);
  await runTo(30);
  expect(await gm.character({ id: characterId })).toMatchObject({ version, bamf: { effects: [{ secondsLeft: 70 }] } });
  expect((await pat.changes({ since: cursor })).characters).toContainEqual(
    expect.objectContaining({ id: characterId }),
  );
  expect((await gm.characterAsOf({ characterId, sequence: entry.sequence })).bamf.effects[0].secondsLeft).toBe(90);

  const document = await gm.exportCharacter({ id: characterId });
  expect(await left((await gm.importCharacter({ campaignId, document })).character.id)).toBe(70);
  const heir = await newUser('Heir');
  const { campaign: copy } = await heir.importCampaign({ document: await gm.exportCampaign({ id: campaignId }) });
  const { id } = (await heir.characters({ campaignId: copy.id })).nodes.find(({ name }) => name === 'Di');
  expect([await clock(heir, copy.id), (await table.sheet({ id }, heir)).effects[0].secondsLeft]).toEqual([30, 70]);

  await gm.overrideBamfSheet({ characterId, tal: 19 });
  const { changes } = (await gm.characterHistory({ characterId })).nodes.at(-1);
  expect(changes.map(({ path }) => path[0])).toEqual(['tal']);
});

test('a change of settings during a fight holds for a bystander from that second on', async () => {
  const { gm, campaignId, characterId, fight, sheet } = await campaign({ abilities: { Regeneration: 50 } });
  const { runTo } = await fight();
  await gm.configureBamfCampaign({ campaignId, specialAbilities: false });
  await gm.overrideBamfSheet({ characterId, surfaceHitPoints: 1 });
  await runTo(1800);
  await gm.configureBamfCampaign({ campaignId, specialAbilities: true });
  await runTo(1800 + 600);
  expect((await sheet()).surfaceHitPoints.current).toBe(1 + 1);
});

test('a subscriber hears of a bystander’s timers running', async () => {
  const { pat, characterId, fight, ward } = await campaign();
  const { runTo } = await fight();
  await ward(100);
  const states = pat.watchCharacter({ id: characterId });
  const left = async () => (await states.next()).value.bamf.effects[0].secondsLeft;
  expect(await left()).toBe(100);
  await runTo(10);
  expect(await left()).toBe(90);
  await states.return();
});

test('a move is retimed by the command that changes its speed', async () => {
  const { table, gm, pat } = await campaign();
  const { Ana, encounterId } = await fightAt(table, pat, { Ana: { at: 0 }, Bo: { at: 500, ready: 10 } });
  const arrival = async () =>
    (await gm.encounter({ id: encounterId })).bamf.timeline.find(({ kind }) => kind === 'ARRIVAL').segment;
  // She walks 10 feet in 4 segments, and in 2 with an evasion of 2.
  await Ana.declare({ moveTo: { x: 100, y: 0 } });
  await gm.advanceEncounter({ encounterId, untilSegment: 8 });
  expect(await arrival()).toBe(40);
  await gm.addBamfEffect({ characterId: Ana.characterId, name: 'Haste', evasion: 2 });
  expect(await arrival()).toBe(8 + 16);
});

test('a fight of 0.1.0 plays on from its clock, and the seconds that it owed a bystander go once', async () => {
  const gm = await newUser('Gwen');
  const document = forged(await readFile(exportOf('0.1.0', 'BAMF', 'campaign'), 'utf8'), ({ records, revisions }) => {
    const documents = [...records, ...revisions].map((row) => row.document);
    const { effects } = records.find((row) => row.document.name === 'Mirela').document.sheet;
    for (const each of documents) {
      if (each.kind === 'world' && each.world.clock > 0) each.world.owed = 40;
      if (each.name === 'Ready-made') each.sheet.effects = effects;
    }
  });
  const { id: campaignId } = (await gm.importCampaign({ document })).campaign;
  const [{ id: encounterId }] = (await gm.encounters({ campaignId })).nodes;
  async function now() {
    const { campaign: read } = await gm.request(`{ campaign(id: "${campaignId}") {
      bamf { clock { seconds } } characters { nodes { name bamf { effects { secondsLeft } } } } } }`);
    const left = (name) => read.characters.nodes.find((each) => each.name === name).bamf.effects[0].secondsLeft;
    return [read.bamf.clock.seconds, left('Mirela'), left('Ready-made')];
  }
  expect(await now()).toEqual([28_800, 60, 60]);
  const { entry } = await gm.advanceEncounter({ encounterId, untilSegment: 1 });
  expect(await now()).toEqual([28_801, 59, 19]);
  await gm.undoEntry({ entryId: entry.id });
  await gm.passBamfTime({ campaignId, seconds: 5 });
  await gm.endEncounter({ encounterId });
  expect(await now()).toEqual([28_805, 55, 15]);
});

describe('taking time back', () => {
  test('leaves an effect that was begun since to run from the earlier time, and a rewind puts it back', async () => {
    const { gm, campaignId, pass, ward, left, clock, undo } = await campaign();
    const month = await pass({ days: 30 });
    const { entry } = await ward(100);
    await undo(month);
    await pass({ seconds: 40 });
    expect([await clock(), await left()]).toEqual([40, 60]);
    await gm.rewindCampaign({ campaignId, toSequence: entry.sequence });
    await pass({ seconds: 1 });
    expect([await clock(), await left()]).toEqual([30 * 86_400 + 1, 99]);
  });

  test('is refused while a fight stands that began after it', async () => {
    const { pass, fight, undo } = await campaign();
    const day = await pass({ days: 1 });
    await fight();
    await expect(undo(day)).toBeRefused('RULE_VIOLATION', 'entryId', /"Ambush" has gone on from the time/);
  });
});

describe('archiving gains nothing', () => {
  test.each([
    ['two days pass', ({ pass }) => pass({ days: 2 })],
    ['others fight', async ({ fight }) => (await fight()).runTo(60)],
    [
      'their own fight goes on',
      async ({ gm, fight, characterId }) => {
        const { join, runTo } = await fight();
        await gm.restoreCharacter({ characterId });
        await gm.overrideBamfSheet({ characterId, condition: { state: 'CONSCIOUS' } });
        await join();
        await gm.overrideBamfSheet({ characterId, condition: DYING });
        await gm.archiveCharacter({ characterId });
        await runTo(60);
      },
    ],
  ])('the dying die while %s', async (_, meanwhile) => {
    const made = await campaign();
    const { gm, pat, characterId, sheet } = made;
    await gm.overrideBamfSheet({ characterId, condition: DYING });
    await pat.archiveCharacter({ characterId });
    await meanwhile(made);
    await gm.restoreCharacter({ characterId });
    expect((await sheet()).condition.state).toBe('DEAD');
  });

  test('a wisp can be restored within the five days of a skill of 50%, and not after', async () => {
    const { gm, pat, campaignId, characterId, pass } = await campaign({
      scores: MYSTIC,
      abilities: { 'Create Wisps': 50 },
    });
    await pat.activateSpecialAbility({ characterId, specialAbility: 'Create Wisps' });
    const [{ id }] = (await gm.characters({ campaignId, extras: true })).nodes;
    await pat.archiveCharacter({ characterId: id });
    await pass({ days: 4, hours: 23 });
    await pat.restoreCharacter({ characterId: id });
    await pat.archiveCharacter({ characterId: id });
    await pass({ hours: 1 });
    await expect(pat.restoreCharacter({ characterId: id })).toBeRefused('RULE_VIOLATION', 'characterId', /is gone/);
  });
});

test.each([
  ['is outside the fight in which it is finished', () => undefined],
  ['was archived meanwhile', (gm, characterId) => gm.archiveCharacter({ characterId })],
])('a slow activation begun at segment 100 takes its minute, and reaches a target who %s', async (_, meanwhile) => {
  const { table, gm, characterId, fight, sheet } = await campaign({ scores: MYSTIC, abilities: { 'Cure Wounds': 50 } });
  const ed = await table.character('Ed');
  await gm.overrideBamfSheet({ characterId: ed.id, surfaceHitPoints: 1 });
  const { runTo, encounterId } = await fight();
  await runTo(100);
  const use = { specialAbility: 'Cure Wounds', pace: 'ONE_MINUTE', targetIds: [ed.id] };
  await gm.activateSpecialAbility({ characterId, ...use });
  await meanwhile(gm, ed.id);
  await runTo(120);
  await gm.addBamfCombatants({ encounterId, combatants: [{ characterId, side: 'Ana' }] });
  await runTo(159);
  expect((await sheet(ed.id)).surfaceHitPoints.current).toBe(1);
  await runTo(160);
  expect((await sheet(ed.id)).surfaceHitPoints.current).toBeGreaterThan(1);
});
