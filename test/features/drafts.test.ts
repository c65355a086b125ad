import { making } from '../support/battle-dice';
import { newTable, textOf } from '../support/table';

const SCORES =
  'strength agility endurance comeliness intelligence wisdom willpower charisma power control resistance purity';

/** For each game: what starts an unfinished draft, what finishes it, what it lacks, and something to do in play. */
const GAMES = {
  BAMF: {
    game: 'Bamf',
    start: { skills: [{ skill: 'Stealth', rating: 50 }] },
    finish: { abilityScores: SCORES.split(' ').map((ability) => ({ ability, score: 50 })) },
    lacks: 'abilityScores',
    play: (client, characterId) => client.checkBamfSkill({ characterId, skill: 'Stealth' }),
  },
  BATTLE_DICE: {
    game: 'BattleDice',
    start: making(),
    finish: { skills: [{ skill: 'Guns', rank: 2 }] },
    lacks: 'skills',
    play: (client, characterId) => client.checkBattleDiceSkill({ characterId, skill: 'Guns', tier: 'EASY' }),
  },
  CHAOS_EARTH: {
    game: 'ChaosEarth',
    start: {},
    finish: { skills: [{ skill: 'Driving' }] },
    lacks: 'skills',
    play: (client, characterId) => client.checkChaosEarthSkill({ characterId, skill: 'Driving' }),
  },
};

async function newDraft(system, start = GAMES[system].start) {
  const { game, finish } = GAMES[system];
  const table = await newTable({ system });
  const pat = await table.join('Pat');
  const create = (more = start) =>
    pat[`create${game}Character`]({ campaignId: table.campaignId, name: 'Ana', ...more });
  const { character } = await create();
  const characterId = character.id;
  const update = (changes = finish) => pat[`update${game}Draft`]({ characterId, ...changes });
  return { ...table, pat, character, characterId, create, update };
}

test.each(Object.keys(GAMES))(
  '%s: a draft is sent back, finished and approved, and only then plays',
  async (system) => {
    const { game, lacks, play } = GAMES[system];
    const { gm, pat, campaignId, character, characterId, update } = await newDraft(system);
    expect(character.draft).toMatchObject({ ready: false, guidance: { missing: [{ field: lacks }], faults: [] } });
    await expect(gm.approveCharacter({ characterId })).toBeRefused('RULE_VIOLATION', lacks);

    expect((await pat.markCharacterReady({ characterId })).character.draft.ready).toBe(true);
    const returned = await gm.sendBackCharacter({ characterId, note: 'Finish it.' });
    expect(returned.character.draft).toMatchObject({ ready: false, note: 'Finish it.' });
    await pat.markCharacterReady({ characterId });
    expect((await update()).character.draft).toMatchObject({ ready: false, guidance: { missing: [] } });

    for (const client of [pat, gm])
      await expect(play(client, characterId)).toBeRefused('RULE_VIOLATION', 'characterId', 'Ana is a draft');
    const foe = (await gm[`create${game}Character`]({ campaignId, name: 'Foe', ...GAMES[system].start })).character;
    expect(foe.draft).toBeNull();
    const combatants = [character, foe].map(({ id, name }) => ({ characterId: id, side: name }));
    await expect(gm[`start${game}Encounter`]({ campaignId, name: 'Brawl', combatants })).rejects.toThrow(
      'Ana is a draft',
    );

    expect((await gm.approveCharacter({ characterId })).character.draft).toBeNull();
    await play(pat, characterId);
    await expect(update()).toBeRefused('RULE_VIOLATION', 'characterId', 'in play already');
  },
);

test('nothing but approval ends a draft: not restoring it, copying it, or undoing the approval', async () => {
  const { gm, pat, campaignId, characterId } = await newDraft('CHAOS_EARTH');
  await pat.archiveCharacter({ characterId });
  expect((await pat.restoreCharacter({ characterId })).character.draft).not.toBeNull();

  const document = await pat.exportCharacter({ id: characterId });
  await expect(pat.importCharacter({ campaignId, document })).toBeRefused('FORBIDDEN');
  expect((await gm.importCharacter({ campaignId, document, playerId: pat.userId })).character.draft).not.toBeNull();

  const approval = await gm.approveCharacter({ characterId, overrule: true });
  expect(textOf(approval)).toContain('lets 1 fault of Ana stand. No skill has been chosen.');
  await gm.undoEntry({ entryId: approval.entry.id });
  expect((await pat.character({ id: characterId })).draft).not.toBeNull();
});

test('the note is for its player, and the guidance for those who read the sheet', async () => {
  const { gm, pat, join, journal, characterId } = await newDraft('CHAOS_EARTH');
  const quinn = await join('Quinn');
  await gm.sendBackCharacter({ characterId, note: 'Be the traitor.' });
  await gm.setSheetVisibility({ characterId, visibility: 'GAME_MASTER' });
  expect((await quinn.character({ id: characterId })).draft).toEqual(
    expect.objectContaining({ note: null, guidance: null }),
  );
  expect(JSON.stringify(await journal(quinn))).not.toContain('traitor');
  expect(JSON.stringify(await journal(pat))).toContain('traitor');
});

test.each(['BATTLE_DICE', 'CHAOS_EARTH'])('%s: a player cannot roll drafts until one suits them', async (system) => {
  const { gm, pat, create, characterId } = await newDraft(system, {});
  await pat.archiveCharacter({ characterId });
  await expect(create({})).toBeRefused('RULE_VIOLATION', 'attributes', 'You have rolled for Ana');
  await pat.restoreCharacter({ characterId });
  await gm.approveCharacter({ characterId, overrule: true });
  await create({});
});

test('Battle Dice attributes that were rolled stand', async () => {
  const { update } = await newDraft('BATTLE_DICE', {});
  await expect(update(making())).toBeRefused('RULE_VIOLATION', 'attributes', 'they stand');
});

test.each([
  ['BATTLE_DICE', { gear: ['Rifle'] }, 'attributes 100/105, skills 0/30, spells 0/2, gear 25/100'],
  [
    'CHAOS_EARTH',
    { proficiencies: ['Rifles'], sniper: true, weapons: ['Rifle'] },
    'skills 0/10, proficiencies 1/2, major-affinities 0/1, minor-affinities 0/2, specialties 1/1, gear 1000/3000',
  ],
])('%s: the guidance counts each budget', async (system, changes, expected) => {
  const { character } = await (await newDraft(system)).update(changes);
  const { budgets } = character.draft.guidance;
  expect(budgets.map(({ key, spent, most }) => `${key} ${spent}/${most}`).join(', ')).toBe(expected);
});

test('the drafts that wait for approval can be listed by themselves', async () => {
  const { gm, pat, campaignId, characterId, update } = await newDraft('CHAOS_EARTH');
  const waiting = async () => (await gm.characters({ campaignId, ready: true })).nodes.map(({ name }) => name);
  await gm.createChaosEarthCharacter({ campaignId, name: 'Bo' });
  await update();
  expect(await waiting()).toEqual([]);
  await pat.markCharacterReady({ characterId });
  expect(await waiting()).toEqual(['Ana']);
  await gm.approveCharacter({ characterId });
  expect(await waiting()).toEqual([]);
});
