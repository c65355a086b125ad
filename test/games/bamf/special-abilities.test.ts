import { newTable, roll, textOf } from '../../support/table';

let table, gm, pat, campaignId;
beforeEach(async () => {
  table = await newTable();
  ({ gm, campaignId } = table);
  pat = await table.join();
});

/** He has 40 TAL. */
const hero = async (abilities, scores = {}) =>
  (await table.character('Adequis', { player: pat, abilities, scores: { endurance: 100, willpower: 100, ...scores } }))
    .id;
const sheet = (id, reader = gm) => table.sheet({ id }, reader);

test('an ability is quoted, activated slowly, kept up, dropped and slept off', async () => {
  const characterId = await hero({ Flight: 45 });
  const use = { characterId, specialAbility: 'flight', pace: 'ONE_MINUTE' };
  expect(await pat.specialAbilityQuote(use)).toMatchObject({
    allowed: true,
    baseColumn: 'L',
    shifts: [{ name: 'skill', amount: 4 }, { amount: 1 }],
    column: 'G',
    total: 6,
    upkeep: 4,
  });
  expect(await pat.activateSpecialAbility(use)).toMatchObject({
    talSpent: 6,
    character: { bamf: { activating: { name: 'Flight', secondsLeft: 60 } } },
  });
  await gm.passBamfTime({ campaignId, minutes: 25 });
  const { tal, effects } = await sheet(characterId, pat);
  expect([tal.current, effects]).toMatchObject([26, [{ name: 'Flight', secondsLeft: 360, upkeepCost: 4 }]]);

  await pat.endBamfEffect({ characterId, effectId: effects[0].id });
  const night = await gm.passBamfTime({
    campaignId,
    hours: 5,
    characters: [{ characterId, activity: 'ASLEEP', meals: 1 }],
  });
  expect(night.campaign.bamf.clock).toMatchObject({ seconds: 19_500, text: 'day 1, 05:25:00' });
  expect(textOf(night)).toContain('For Adequis that makes +12 TAL.');
  await gm.undoEntry({ entryId: night.entry.id });
  expect((await sheet(characterId)).tal.current).toBe(26);
  expect((await gm.campaign({ id: campaignId })).bamf.clock.seconds).toBe(1500);
});

test('a quote says why, in the words of the refusal, and changes nothing', async () => {
  const characterId = await hero({ 'Create Undead': 1 });
  const use = { characterId, specialAbility: 'Create Undead', pushes: 1 };
  const message = 'Create Undead costs 60 TAL; 40 left.';
  expect(await pat.specialAbilityQuote(use)).toMatchObject({
    allowed: false,
    items: [{ amount: 40 }, { name: 'pushing', amount: 20 }],
    upkeep: null,
    violations: [{ message }],
  });
  await expect(pat.activateSpecialAbility(use)).toBeRefused('RULE_VIOLATION', 'specialAbility', message);
  expect((await sheet(characterId)).tal.current).toBe(40);
});

test('a scaled bolt wounds its target, and is cast again by its spell’s name', async () => {
  const characterId = await hero({ 'Invoke Harmful Energy': 100 }, { control: 60 });
  const thug = await table.character('Thug');
  const use = { characterId, specialAbility: 'Invoke Harmful Energy', targetIds: [thug.id] };
  const scaling = [{ option: 'More damage' }, { option: 'automatic-hit' }];
  await gm.activateSpecialAbility({
    ...use,
    scaling,
    saveAsSpell: 'Zap',
    rolls: [roll('CHECK', 60), roll('DAMAGE', 4, 5)],
  });
  await gm.activateSpecialAbility({ ...use, spell: 'zap', rolls: [roll('DAMAGE', 1, 1)] });
  expect(await sheet(thug.id)).toMatchObject({ surfaceHitPoints: { current: 18 }, deepHitPoints: { current: 21 } });
});

test('a summoned creature is its maker’s player’s, and is gone when its days are up', async () => {
  const characterId = await hero({ 'Create Wisps': 20 });
  const { entry } = await pat.activateSpecialAbility({ characterId, specialAbility: 'Create Wisps' });
  const { id } = entry.events.find(({ text }) => text === 'Wisp appears.').actor;
  expect((await sheet(id, pat)).surfaceHitPoints.max).toBe(20);
  expect(textOf(await gm.passBamfTime({ campaignId, days: 2 }))).toContain('Wisp is gone.');
});

test('an ability that lapses lets go of a target who has been archived', async () => {
  const characterId = await hero({ Confusion: 1 });
  const { id } = await table.character('Thug');
  await pat.activateSpecialAbility({ characterId, specialAbility: 'Confusion', targetIds: [id] });
  expect((await sheet(id)).effects).toHaveLength(1);
  await gm.archiveCharacter({ characterId: id });
  await gm.passBamfTime({ campaignId, hours: 1 });
  expect((await sheet(id)).effects).toEqual([]);
});

test('checks give their outcomes', async () => {
  const characterId = await hero({ 'Eidetic Memory': 30, Flight: 1 }, { power: 70, wisdom: 35, control: 60 });
  const joe = await table.character('Joe', { scores: { resistance: 40, wisdom: 55 } });
  const rolling = (face) => ({ rolls: [roll('CHECK', face)] });
  await pat.activateSpecialAbility({ characterId, specialAbility: 'Flight', pace: 'ONE_HOUR' });
  const replies = [
    await gm.checkBamfAbilityScore({ characterId, ability: 'Power', difficulty: 'DIFFICULT', ...rolling(40) }),
    await gm.checkBamfPerception({ characterIds: [characterId, joe.id], ...rolling(55) }),
    await gm.checkLatentAbility({ characterId, specialAbility: 'Eidetic Memory', ...rolling(31) }),
    await gm.checkBamfConcentration({ characterId, disturbance: 'RUNNING', ...rolling(41) }),
  ];
  expect(replies.map(({ success }) => success)).toEqual([true, true, false, false]);
  expect(await sheet(characterId)).toMatchObject({ activating: null, tal: { current: 36 } });

  const charm = { characterId, ability: 'power', opponentId: joe.id, opponentAbility: 'resistance' };
  const { winner } = await gm.rollBamfContest({ ...charm, rolls: [roll('CONTEST', 5, 6), roll('CONTEST', 2, 4)] });
  expect(winner).toBe('CHALLENGER');
  await expect(pat.rollBamfContest({ ...charm, ties: 'STANDS' })).toBeRefused('FORBIDDEN', 'ties');
});

test('time that is none, or beyond the clock, is refused', async () => {
  await expect(gm.passBamfTime({ campaignId })).toBeRefused('BAD_USER_INPUT', null, /how many days/);
  for (let leap = 0; leap < 36; leap++) await gm.passBamfTime({ campaignId, days: 1_000_000 });
  await expect(gm.passBamfTime({ campaignId, days: 1_000_000 })).toBeRefused(
    'LIMIT_EXCEEDED',
    undefined,
    /100,000 years/,
  );
  const copy = await gm.importCampaign({ document: await gm.exportCampaign({ id: campaignId }) });
  const { nodes } = await gm.journal({ campaignId: copy.campaign.id, last: 2 });
  expect(nodes.flatMap(({ events }) => events)).toContainEqual(expect.objectContaining({ clock: 36e6 * 86_400 }));
});

test('a quote gives the chance of an ability that is rolled for, with the fatigue that paying for it brings', async () => {
  await gm.saveBamfHomebrewSpecialAbility({
    campaignId,
    name: 'Hunch',
    type: 'INSTANTANEOUS',
    cost: 'U',
    rolled: true,
  });
  const characterId = await hero({ Hunch: 45, Flight: 45 });
  const quote = (specialAbility) => pat.specialAbilityQuote({ characterId, specialAbility });
  // Four columns on from U is 26, so 14 of 40 TAL are left, which is fatigued: 5 on the roll.
  expect(await quote('Hunch')).toMatchObject({ total: 26, success: 0.4 });
  expect((await quote('Flight')).success).toBeNull();
});

test('a summons asks the game master, who alone answers, and a closed sheet keeps both from the table', async () => {
  const [characterId, onlooker] = [await hero({ 'Summon Animal or Bird': 25 }), await table.join()];
  const asked = await pat.activateSpecialAbility({ characterId, specialAbility: 'Summon Animal or Bird' });
  const [question] = asked.character.bamf.questions;
  expect(question).toMatchObject({ waits: true, subjectIds: [characterId] });
  expect(question.figures).toMatchObject([{ amount: 250, unit: 'yards' }, { amount: 2 }, { amount: 1200 }]);

  const answer = { characterId, questionId: question.id, monster: 'Flitter', answer: 'Out of the xyzzy cave.' };
  await expect(pat.answerBamfQuestion(answer)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await gm.setSheetVisibility({ characterId, visibility: 'GAME_MASTER' });
  const { character, entry } = await gm.answerBamfQuestion(answer);
  expect(character.bamf.questions).toEqual([]);
  expect(entry.events.filter(({ type }) => type === 'CREATURE_APPEARED')).toHaveLength(2);
  const read = async (reader) => JSON.stringify(await reader.journal({ campaignId }));
  expect(await read(pat)).toMatch(/xyzzy/);
  expect(await read(onlooker)).not.toMatch(/xyzzy|What kind/);
});

test('every ability’s tree is read as typed fields', async () => {
  const specialAbilities = await pat.bamfAutomations({ campaignId });
  expect(specialAbilities.find(({ key }) => key === 'holy-strike')).toMatchObject({
    handling: 'SERVER',
    automation: {
      area: { shape: 'CIRCLE', feet: { size: 'radius', times: 2 } },
      parts: [
        { only: ['UNDEAD'], steps: [{ kind: 'DAMAGE', damage: { plus: { size: 'damage' }, wounds: 'DEEP' } }] },
        { only: ['LIVING', 'FOE'], steps: [{ damage: { wounds: 'SURFACE' }, healing: null }] },
      ],
    },
  });
});

test('in a fight with positions, a teleport is quoted and declared with its point', async () => {
  const characterId = await hero({ Shadowport: 1 });
  const { encounter } = await gm.startBamfEncounter({
    campaignId,
    name: 'The alley',
    combatants: [{ characterId, side: 'Us', position: { x: 0, y: 0 }, instigator: true }],
  });
  const use = { specialAbility: 'Shadowport', at: { x: 18, y: 24 } };
  expect(await pat.specialAbilityQuote({ characterId, ...use })).toMatchObject({ allowed: true, total: 12 });
  const encounterId = encounter.id;
  await pat.declareBamfAction({ encounterId, combatantId: encounter.combatants[0].id, action: { activate: use } });
  const { encounter: after } = await gm.advanceEncounter({ encounterId, untilSegment: 5 });
  expect(after.bamf.fighters[0].position).toMatchObject(use.at);
});

test('open questions are listed for the whole campaign, as far as each member may know of them', async () => {
  const characterId = await hero({ 'Locate Object': 50, 'Eidetic Memory': 50 });
  const witch = await table.character('Witch', { abilities: { Clairvoyance: 50 } });
  await table.character('Bram');
  const asked = async (member) =>
    (await member.bamfQuestions({ campaignId })).nodes.map(({ name, bamf }) => [name, bamf.questions.length]);
  await gm.activateSpecialAbility({ characterId: witch.id, specialAbility: 'Clairvoyance' });
  await gm.checkLatentAbility({ characterId, specialAbility: 'Eidetic Memory', rolls: [roll('CHECK', 2)] });
  expect(await asked(pat)).toEqual([]);
  await pat.activateSpecialAbility({ characterId, specialAbility: 'Locate Object' });
  expect(await asked(pat)).toEqual([['Adequis', 1]]);
  expect(await asked(gm)).toEqual([
    ['Adequis', 2],
    ['Witch', 1],
  ]);
});

test('only game masters learn which homebrew monster an ability summons', async () => {
  await gm.saveBamfHomebrewMonster({ campaignId, name: 'Pale King', basedOn: 'Zombie' });
  const steps = [{ summons: { monster: 'Pale King' } }, { summons: { monster: 'Wisp' } }];
  const terms = { type: 'INSTANTANEOUS', cost: 'J', duration: { lasting: true } };
  await gm.saveBamfHomebrewSpecialAbility({
    campaignId,
    name: 'Call',
    ...terms,
    automation: { parts: [{ reaches: 'USER', steps }] },
  });
  const summoned = async (member) =>
    (await member.bamfAutomations({ campaignId, homebrew: true }))[0].automation.parts[0].steps.map(
      ({ summons }) => summons.monster,
    );
  expect([await summoned(gm), await summoned(pat)]).toEqual([
    ['pale-king', 'wisp'],
    [null, 'wisp'],
  ]);

  const id = await hero({ Call: 50 });
  expect(await gm.exportCharacter({ id })).toContain('pale-king');
  expect(await pat.exportCharacter({ id })).not.toContain('pale-king');
  const use = { characterId: id, specialAbility: 'Call' };
  expect(await pat.specialAbilityQuote(use)).toMatchObject({ allowed: true });
  expect(textOf(await pat.activateSpecialAbility(use))).toContain('Pale King');
});
