import { newTable, roll, textOf } from '../../support/table';

let table, gm, pat, olive, campaignId;
beforeEach(async () => {
  table = await newTable();
  ({ gm, campaignId } = table);
  [pat, olive] = await Promise.all([table.join('Pat'), table.join('Olive')]);
});

const draft = async (choices = {}, player = pat) =>
  (await player.createBamfCharacter({ campaignId, name: 'Mirela', ...choices })).character.id;
const sheetOf = async (call) => (await call).character.bamf;

describe('a draft', () => {
  test('is built over several calls, says what is left, and joins play', async () => {
    const characterId = await draft({ scoreMethod: 'ARRAY' });
    const update = (changes) => sheetOf(pat.updateBamfDraft({ characterId, ...changes }));
    expect((await update({ abilityScores: [{ ability: 'Agility', rating: 'EXCEPTIONAL' }] })).draft).toMatchObject({
      arrayLeft: [60, 60, 60, 50, 50, 50, 50, 50, 40, 40, 30],
      skillPointsLeft: 350,
      skillBonusesLeft: [50, 45, 40, 35, 30],
    });
    await update({ profession: 'LAW  enforcement officer', weapons: [{ weapon: 'Mace' }] });
    const { draft: left, weapons } = await update({ skills: [{ skill: 'Stéalth', rating: 80 }] });
    expect([left.skillPointsLeft, left.missingScores.length]).toEqual([350 - 50 - 80, 11]);
    await update({ removeItemIds: [weapons[0].id] });
    expect(await sheetOf(gm.approveCharacter({ characterId, overrule: true }))).toMatchObject({
      draft: null,
      profession: { name: 'Law Enforcement Officer' },
      weapons: [],
    });
    await expect(update({ specialAbilities: [{ specialAbility: 'Regeneration' }] })).toBeRefused(
      'RULE_VIOLATION',
      'characterId',
      /in play already/,
    );
  });

  test('that breaks four rules is refused with all four, or kept with them, and then not approved', async () => {
    const choices = {
      abilityScores: [{ ability: 'agility', score: 90 }],
      profession: 'Law Enforcement Officer',
      skills: [
        { skill: 'Stealth', rating: 99 },
        { skill: 'Law', rating: 10 },
      ],
      specialAbilities: [{ specialAbility: 'Regeneration' }, { specialAbility: 'Eidetic Memory' }],
    };
    const { violations } = await draft(choices).catch((error) => error);
    expect(violations.map(({ field }) => field)).toEqual([
      'abilityScores.0.score',
      'skills.0.rating',
      'profession',
      'specialAbilities',
    ]);
    // A kept draft has no input for an index to point into.
    const faults = violations.map(({ field, message }) => ({ field: field.split('.')[0], message }));
    const characterId = await draft({ ...choices, allowFaults: true });
    expect((await table.sheet({ id: characterId }, pat)).draft.faults).toEqual(faults);
    await expect(gm.approveBamfCharacter({ characterId })).rejects.toMatchObject({
      violations: [...faults, { field: 'abilityScores' }],
    });
    expect(textOf(await gm.approveBamfCharacter({ characterId, allowFaults: true }))).toContain('lets 5 faults');
  });

  test.each([
    [{ profession: 'Law Enforcment Oficer' }, 'BAD_USER_INPUT', 'profession', /Did you mean "Law Enforcement Officer"/],
    [{ bestSkills: [{ skill: 'Tracking' }] }, 'BAD_USER_INPUT', 'bestSkills.0.skill', /Which is meant/],
    [{ bestSkills: [{ skill: 'Golf' }, { skill: 'golf' }] }, 'BAD_USER_INPUT', 'bestSkills.1', /twice/],
    [{ bestSkills: Array(6).fill({ skill: 'Golf' }) }, 'LIMIT_EXCEEDED', 'bestSkills', /at most 5/],
    [{ bestSkills: [], skills: [{ skill: 'Golf', rating: 5 }] }, 'BAD_USER_INPUT', 'bestSkills', /not both/],
    [{ weapons: Array(200).fill({ weapon: 'Dagger' }), armor: 'Leather' }, 'LIMIT_EXCEEDED', null, /200 items/],
  ])('refuses bad input %#', async (choices, code, field, reason) => {
    await expect(draft({ ...choices, allowFaults: true })).toBeRefused(code, field, reason);
  });

  test('is rolled once: not again, and not through a second draft, until the first is approved', async () => {
    const [first, second] = [await draft(), await draft({ name: 'Second try' })];
    const { entry, character } = await pat.rollBamfScores({ characterId: first });
    expect([entry.rolls.length, character.bamf.draft.missingScores]).toEqual([12, []]);
    await expect(pat.rollBamfScores({ characterId: first })).toBeRefused('RULE_VIOLATION', 'characterId', /they stand/);
    await expect(pat.rollBamfScores({ characterId: first, again: true })).toBeRefused('FORBIDDEN', 'again');
    await pat.archiveCharacter({ characterId: first });
    await expect(pat.rollBamfScores({ characterId: second })).toBeRefused('RULE_VIOLATION', 'characterId', /Mirela/);

    await pat.restoreCharacter({ characterId: first });
    const rolls = Array(12).fill(roll('ABILITY_SCORE', 5));
    const again = await sheetOf(gm.rollBamfScores({ characterId: first, again: true, rolls }));
    expect(again.abilityScores.map(({ score }) => score)).toEqual(Array(12).fill(70));
    await gm.approveBamfCharacter({ characterId: first });
    expect((await sheetOf(pat.rollBamfScores({ characterId: second }))).abilityScores).toHaveLength(12);
  });

  test('of a game master is rolled out of the table’s sight', async () => {
    const { entry } = await gm.rollBamfScores({ characterId: await draft({ draft: true }, gm) });
    expect(entry.rolls).toHaveLength(12);
    expect((await table.journal(pat)).map(({ sequence }) => sequence)).not.toContain(entry.sequence);
  });

  test('is rated by the others, and its export does not say who said what', async () => {
    const characterId = await draft({ scoreMethod: 'PEER_RATING' });
    await olive.rateBamfCharacter({ characterId, ratings: [{ ability: 'Wisdom', rating: 'POOR' }] });
    const rated = await sheetOf(
      gm.rateBamfCharacter({ characterId, ratings: [{ ability: 'Wisdom', rating: 'AVERAGE' }] }),
    );
    expect(rated).toMatchObject({ abilityScores: [{ key: 'wisdom', score: 40 }], draft: { raters: 2 } });
    const exported = JSON.stringify(await pat.exportCharacter({ id: characterId }));
    expect(exported).toContain('PEER_RATING');
    expect(exported).not.toContain(olive.memberId.slice(-12));
  });

  test('keeps a chosen ability that is then hidden out of its player’s export', async () => {
    const characterId = await draft({ specialAbilities: [{ specialAbility: 'Flight' }] });
    const exported = async () => JSON.stringify(await pat.exportCharacter({ id: characterId }));
    expect(await exported()).toMatch(/flight/);
    await gm.overrideBamfSheet({ characterId, specialAbilities: [{ specialAbility: 'Flight', hidden: true }] });
    expect(await exported()).not.toMatch(/flight/i);
  });
});

describe('a profile', () => {
  test('is given at creation and edited in play', async () => {
    const profile = { biography: 'Born at sea.\nRaised <ashore>.', appearance: 'Tall', baseAge: 31 };
    const characterId = await draft({ profile });
    await gm.approveCharacter({ characterId, overrule: true });
    const changes = { appearance: null, notes: 'Owes Voss 5 gold.', portraitUrl: 'https://example.com/mirela.png?w=2' };
    const payload = await pat.updateBamfProfile({ characterId, profile: changes });
    expect(payload.character.bamf.profile).toMatchObject({ ...profile, ...changes, age: 31 });
    expect(textOf(payload)).toBe('Pat changes the profile of Mirela: appearance, notes and portrait url.');
  });

  test.each(['javascript:alert(1)', 'data:image/png;base64,AA', 'mirela.png', 'https://', 'https://a.example/" x="'])(
    'refuses the portrait %s',
    async (portraitUrl) => {
      await expect(draft({ profile: { portraitUrl } })).toBeRefused('BAD_USER_INPUT', 'profile.portraitUrl', /http/);
    },
  );
});

describe('a ready-made character', () => {
  test('can be read while on offer, and goes to the first who claims it', async () => {
    const voss = await table.character('Voss');
    const characterId = voss.id;
    await expect(pat.claimBamfCharacter({ characterId })).toBeRefused('RULE_VIOLATION', 'characterId', /not on offer/);
    await gm.offerBamfCharacter({ characterId });
    expect((await table.sheet(voss, pat)).offered).toBe(true);
    const claims = await Promise.allSettled([pat, olive].map((player) => player.claimBamfCharacter({ characterId })));
    expect(claims.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await gm.character({ id: characterId })).toMatchObject({
      player: { name: claims[0].status === 'fulfilled' ? 'Pat' : 'Olive' },
      bamf: { offered: false, status: 'IN_PLAY' },
    });
  });

  test('is closed again when it is withdrawn', async () => {
    const voss = await table.character('Voss');
    await gm.offerBamfCharacter({ characterId: voss.id });
    await gm.withdrawBamfOffer({ characterId: voss.id });
    expect(await table.sheet(voss, pat)).toBeNull();
  });

  test('has no player and is not hidden', async () => {
    const { id } = await table.character('Voss', { player: pat, visibility: 'GAME_MASTER' });
    await expect(gm.offerBamfCharacter({ characterId: id })).rejects.toThrow(/has a player.*is hidden/);
  });
});

test('a homebrew profession can be given up after it is removed, and takes back only what it brought', async () => {
  await gm.saveBamfHomebrewProfession({
    campaignId,
    name: 'Smuggler',
    cost: 40,
    years: 3,
    skills: [{ skill: 'Stealth', rating: 50 }],
    scoreRises: [{ ability: 'Agility', amount: 5 }],
    equipment: [{ item: 'Rope', quantity: 2 }],
  });
  const characterId = await draft({
    profession: 'smuggler',
    abilityScores: [{ ability: 'agility', score: 70 }],
    profile: { baseAge: 20 },
  });
  await gm.grantBamfItems({ characterId, items: [{ item: 'Rope', quantity: 5 }] });
  await gm.removeBamfHomebrew({ campaignId, catalog: 'PROFESSIONS', entry: 'Smuggler' });
  expect(await table.sheet({ id: characterId })).toMatchObject({
    abilityScores: [{ score: 75 }],
    profile: { age: 23 },
    items: [{ quantity: 7 }],
    draft: { faults: [], skillPointsLeft: 310 },
  });
  expect(await sheetOf(pat.updateBamfDraft({ characterId, profession: null }))).toMatchObject({
    abilityScores: [{ score: 70 }],
    profile: { age: 20 },
    items: [{ quantity: 5 }],
    skills: [],
  });
});
