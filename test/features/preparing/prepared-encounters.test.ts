import { faultsOfOffers } from '../../support/actions';
import { downloaded } from '../../support/exported-file';
import { NEW_GUARD, SYSTEMS } from '../../support/packs';
import { newTable } from '../../support/table';

const castOf = ({ combatants }) => combatants.map(({ side, character }) => `${side}: ${character.name}`);

describe.each(SYSTEMS)('a prepared encounter of %s', (system) => {
  const place = system === 'CHAOS_EARTH' ? { zone: 'Xyzzy hill' } : { position: { x: 20, y: 0 } };

  async function newEvening() {
    const table = await newTable({ system });
    const { gm, campaignId } = table;
    const player = await table.join();
    const mirela = await NEW_GUARD[system](table, 'Mirela', { player });
    const chief = await NEW_GUARD[system](table, 'Xyzzy chief', { visibility: 'GAME_MASTER' });
    const saved = await gm.saveTemplate({ characterId: chief.id, name: 'Xyzzy bandit' });
    const groups = [
      { template: 'Xyzzy bandit', count: 2, side: 'Xyzzy gang', ...place },
      { characterId: chief.id, side: 'Xyzzy gang', visibility: 'TABLE' },
    ];
    const prepare = async (name = 'The xyzzy ambush') =>
      (await gm.prepareEncounter({ campaignId, name, notes: 'Xyzzy', groups })).preparedEncounter;
    return { ...table, player, mirela, chief, saved, prepare };
  }

  test('changes nothing that a player can read, but the count of entries', async () => {
    const { gm, campaignId, player, prepare, journal } = await newEvening();
    const read = async () =>
      JSON.stringify(
        await Promise.all([
          journal(player),
          player.pendingDecisions(),
          player.characters({ campaignId, archived: null }),
          player.encounters({ campaignId }),
          player.preparedEncounters({ campaignId, archived: null, first: 0 }),
          player.campaignActions({ id: campaignId }),
          player.completions({ campaignId, text: 'start' }),
        ]),
      );
    const [before, { cursor }] = [await read(), await player.changes({ first: 100 })];
    const { id } = await prepare();
    const { entry } = await gm.updatePreparedEncounter({ preparedEncounterId: id, notes: 'Xyzzy again' });
    await gm.undoEntry({ entryId: entry.id });
    expect(await read()).toBe(before);
    expect(await player.preparedEncounter({ id })).toBeNull();
    const nothing = { characters: [], encounters: [], preparedEncounters: [], removedIds: [] };
    expect(await player.changes({ since: cursor })).toMatchObject(nothing);
    expect((await gm.changes({ first: 100 })).preparedEncounters).toMatchObject([{ id, notes: 'Xyzzy' }]);
  });

  test('starts with the party of the day, in one entry that can be undone', async () => {
    const table = await newEvening();
    const { gm, campaignId, player, mirela, chief, prepare } = table;
    const prepared = await prepare();
    expect(prepared.groups).toMatchObject([{ label: 'Xyzzy bandit', count: 2, ...place }, { characterId: chief.id }]);
    await gm.archiveCharacter({ characterId: mirela.id });
    await NEW_GUARD[system](table, 'Bran', { player });

    const preparedEncounterId = prepared.id;
    const { encounter, entry } = await gm.startPreparedEncounter({ preparedEncounterId, name: 'Ambush' });
    const seen = await player.encounter({ id: encounter.id });
    expect([seen.name, ...castOf(seen)]).toEqual([
      'Ambush',
      'Party: Bran',
      'Xyzzy gang: Xyzzy bandit 1',
      'Xyzzy gang: Xyzzy bandit 2',
      'Xyzzy gang: Xyzzy chief',
    ]);
    expect(JSON.stringify(await table.journal(player))).not.toContain('xyzzy ambush');
    await expect(gm.startPreparedEncounter({ preparedEncounterId })).toBeRefused(
      'RULE_VIOLATION',
      'preparedEncounterId',
      /restore it first/,
    );

    await gm.undoEntry({ entryId: entry.id });
    expect((await gm.preparedEncounters({ campaignId })).nodes).toMatchObject([{ id: prepared.id }]);
    expect(await player.character({ id: chief.id })).toBeNull();
  });

  test('is forecast against the party of the day, and that writes nothing', async () => {
    const table = await newEvening();
    const { gm, campaignId, player, mirela, prepare } = table;
    const asked = { preparedEncounterId: (await prepare()).id, fights: 20, seed: 1 };
    const { sequence } = await gm.campaign({ id: campaignId });
    const alone = await gm.preparedEncounterForecast(asked);
    expect(alone.combatants.map(({ name }) => name)).toEqual([
      'Mirela',
      'Xyzzy bandit 1',
      'Xyzzy bandit 2',
      'Xyzzy chief',
    ]);
    expect(await gm.campaign({ id: campaignId })).toMatchObject({ sequence });
    expect(await player.preparedEncounterForecast(asked)).toBeNull();

    // All are equals: one against three, and then seven against three.
    for (let more = 1; more <= 6; more++) await NEW_GUARD[system](table, `Guard ${more}`, { player });
    const together = await gm.preparedEncounterForecast(asked);
    expect([alone, together].map(({ sides: [party] }) => party.wins.probability > 0.5)).toEqual([false, true]);
    expect(await gm.preparedEncounterForecast({ ...asked, partyIds: [mirela.id] })).toEqual(alone);

    await gm.startPreparedEncounter({ preparedEncounterId: (await prepare('Another')).id });
    await expect(gm.preparedEncounterForecast(asked)).toBeRefused(
      'RULE_VIOLATION',
      'preparedEncounterId',
      /^Mirela is in a running fight/,
    );
  });

  test('can leave its opponents to the server, so that only the player is awaited', async () => {
    const { gm, campaignId, prepare } = await newEvening();
    await prepare('Ambush');
    const { encounter } = await gm.performText({ campaignId, text: 'start ambush on autopilot' });
    expect(encounter.combatants.map(({ autopilot }) => autopilot)).toEqual([false, true, true, true]);
    const awaited = (await gm.pendingDecisions()).map(({ combatant }) => combatant.character.name);
    expect(awaited.filter((name) => name !== 'Mirela')).toEqual([]);
  });

  test('is started by an action or a line, and its fight then waits for someone', async () => {
    const table = await newEvening();
    const { gm, campaignId, prepare } = table;
    await prepare('Ambush');
    await prepare('The bridge');
    const offer = (await gm.campaignActions({ id: campaignId })).find(({ key }) => key === 'start-prepared');
    expect([offer.refusal, await faultsOfOffers(table, gm, [offer])]).toEqual([null, []]);
    const { encounter, entry } = await gm.performText({ campaignId, text: 'start the ambush' });
    expect([entry.command, encounter.name]).toEqual(['startPreparedEncounter', 'Ambush']);
    expect((await gm.encounterActions({ id: encounter.id })).map(({ key }) => key)).not.toContain('run-fight-on');
    expect([
      ...(await gm.pendingDecisions()),
      ...(await gm.gameMasterSteps()),
      ...(await table.player.pendingDecisions()),
    ]).not.toEqual([]);
    await expect(gm.performText({ campaignId, text: 'start bridge' })).toBeRefused(
      'RULE_VIOLATION',
      null,
      /Mirela is already in/,
    );
  });

  test('keeps an archived template, and says so if one is gone or the party is', async () => {
    const { gm, saved, prepare } = await newEvening();
    const preparedEncounterId = (await prepare()).id;
    await expect(gm.startPreparedEncounter({ preparedEncounterId, partyIds: [] })).toBeRefused(
      'RULE_VIOLATION',
      null,
      /the party is empty/,
    );
    const archiving = await gm.archiveTemplate({ templateId: saved.template.id });
    const started = await gm.startPreparedEncounter({ preparedEncounterId });
    expect(started.copies).toHaveLength(2);
    for (const { entry } of [started, archiving, saved]) await gm.undoEntry({ entryId: entry.id });
    await expect(gm.startPreparedEncounter({ preparedEncounterId })).toBeRefused(
      'RULE_VIOLATION',
      null,
      /no longer has "Xyzzy bandit"/,
    );
  });

  test('is still read, exported and imported when the making of all that it names is undone', async () => {
    const { gm, campaignId, saved, prepare, journal } = await newEvening();
    const { id } = await prepare();
    const chiefMade = (await journal()).find(({ sequence }) => sequence === saved.entry.sequence - 1);
    for (const entry of [saved.entry, chiefMade]) await gm.undoEntry({ entryId: entry.id });
    const labelsIn = async (campaign) =>
      (await gm.preparedEncounters({ campaignId: campaign })).nodes[0].groups.map(({ label }) => label);
    const copy = await gm.uploadCampaign({ file: await downloaded(gm, campaignId) });
    for (const campaign of [campaignId, copy.campaignId])
      expect(await labelsIn(campaign)).toEqual(['Xyzzy bandit', 'Xyzzy chief']);
    await expect(gm.preparedEncounterForecast({ preparedEncounterId: id })).toBeRefused(
      'RULE_VIOLATION',
      null,
      /no longer has/,
    );
  });
});
