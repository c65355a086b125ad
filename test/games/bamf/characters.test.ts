import { newTable } from '../../support/table';

let table, gm, pat, campaignId;
beforeAll(async () => {
  table = await newTable();
  ({ gm, campaignId } = table);
  pat = await table.join();
});

const scores = (values) => Object.entries(values).map(([ability, score]) => ({ ability, score }));
const skills = (values) => Object.entries(values).map(([skill, rating]) => ({ skill, rating }));
const draft = (choices = {}) =>
  pat.createBamfCharacter({ campaignId, name: 'Mirela', abilityScores: scores({ agility: 70 }), ...choices });
const faultsOf = (call) =>
  call.then(
    () => [],
    ({ violations }) => violations.map(({ field }) => field).sort(),
  );

describe('a game master’s character', () => {
  test('takes any legal numbers, names in any case, and is in play with everything worked out', async () => {
    const { character } = await gm.createBamfCharacter({
      campaignId,
      name: 'Captain Voss',
      abilityScores: scores({ WILLPOWER: 84, Strength: 77, agility: 55, endurance: 29 }),
      skills: [{ skill: 'Fencing', ability: 'agility', rating: 97 }, { skill: 'stealth' }],
      specialAbilities: [{ specialAbility: 'lock/unlock', rating: 25 }, { specialAbility: 'Smite' }],
      weapons: [{ weapon: 'two-handed SWORD', skill: 'fencing' }],
      armor: 'chain-mail',
    });
    expect(character.player).toBeNull();
    expect(character.bamf).toMatchObject({
      status: 'IN_PLAY',
      plusPoints: 0,
      skills: [
        { name: 'Fencing', rating: 97 },
        { name: 'Stealth', rating: 28 },
      ],
      specialAbilities: [
        { name: 'Lock/Unlock', rating: 25, activationCost: 4 },
        { name: 'Smite', rating: 1, activationCost: null },
      ],
      weapons: [{ name: 'Two-handed sword', skill: 'Fencing', damage: 5, segments: 8 - 2 }],
      armor: { name: 'Chain Mail', soak: 6 },
      surfaceHitPoints: { current: 15, max: 15 },
      deepHitPoints: { current: 15, max: 15 },
      tal: { current: 23, max: 23 },
      combatSpeed: 13 - 3,
      evasion: 1,
    });
    expect(character.bamf.abilityScores[0]).toEqual({
      key: 'strength',
      score: 77,
      ownScore: 77,
      baseSkill: 39,
      contestRoll: 61,
      aptitudeRolls: 3,
    });
    expect(character.bamf.weapons[0].attackChart[0]).toEqual({ category: 6, from: 1, to: 5 });
  });

  test.each([
    [{ abilityScores: scores({ strength: 101 }) }, 'abilityScores.0.score', /100/],
    [{ abilityScores: [{ ability: 'strength' }] }, 'abilityScores.0.score', /needs a score/],
    [{ abilityScores: scores({ strength: 50, Strength: 60 }) }, 'abilityScores.1', /twice/],
    [{ abilityScores: scores({ Strenght: 50 }) }, 'abilityScores.0.ability', /Did you mean "Strength"/],
    [{ skills: skills({ Hunting: 50 }) }, 'skills.0.skill', /Which is meant/],
    [{ skills: skills({ Caber: 50 }) }, 'skills.0.skill', /governing ability/],
    [{ skills: [{ skill: 'Stealth' }] }, 'skills.0.rating', /agility/],
    [{ specialAbilities: [{ specialAbility: 'Fligth' }] }, 'specialAbilities.0.specialAbility', /"Flight"/],
    [{ weapons: [{ weapon: 'Rapier', skill: 'Boxing' }] }, 'weapons.0.skill', /no skill "Boxing"/],
    [{ armor: 'Lether' }, 'armor', /"Leather"/],
  ])('%j is refused at %s', async (choices, field, reason) => {
    await expect(gm.createBamfCharacter({ campaignId, name: 'Voss', ...choices })).toBeRefused(
      'BAD_USER_INPUT',
      field,
      reason,
    );
  });
});

describe('a player’s character', () => {
  const METHOD_I = { Stealth: 35 + 50, Hiding: 35 + 45, Climbing: 35 + 40, Boxing: 35 + 35, Running: 35 + 30 };
  const METHOD_II = { Stealth: 80, Hiding: 80, Climbing: 80, Boxing: 80, Running: 30 };

  test.each([
    ['I, above 80 and beyond 350 points', METHOD_I],
    ['II, to the last point', METHOD_II],
  ])('may follow skill method %s', async (_, ratings) => {
    const { character } = await draft({ skills: skills(ratings) });
    expect(character).toMatchObject({ player: { name: 'Pat' }, bamf: { status: 'DRAFT', tal: null } });
  });

  test.each([
    [{ abilityScores: scores({ agility: 55 }) }, 'abilityScores.0.score', /30, 40, 50, 60 or 70; agility is 55/],
    [{ skills: skills({ ...METHOD_II, Running: 31 }) }, 'skills', /351 points/],
    [{ skills: skills({ Stealth: 81 }) }, 'skills.0.rating', /at most 80; Stealth is 81/],
    [{ skills: skills({ ...METHOD_I, Golf: 1 }) }, 'skills', /376 points/],
    [{ skills: [{ skill: 'Hacking', ability: 'agility', rating: 85 }] }, 'skills.0.ability', /intelligence/],
    [{ specialAbilities: [{ specialAbility: 'Flight', rating: 2 }] }, 'specialAbilities.0.rating', /starts at 1/],
  ])('%j breaks a rule', async (choices, field, reason) => {
    await expect(draft(choices)).toBeRefused('RULE_VIOLATION', field, reason);
  });

  test('is refused with all its faults at once, and nothing is written', async () => {
    const before = await table.journal();
    const refused = draft({
      abilityScores: scores({ agility: 90 }),
      skills: skills({ Stealth: 99 }),
      specialAbilities: [{ specialAbility: 'Regeneration' }, { specialAbility: 'Eidetic Memory' }],
      weapons: [{ weapon: 'Lightsaber' }],
      armor: 'Mithril',
    });
    expect(await faultsOf(refused)).toEqual([
      'abilityScores.0.score',
      'armor',
      'skills.0.rating',
      'specialAbilities',
      'weapons.0.weapon',
    ]);
    expect(await table.journal()).toHaveLength(before.length);
  });

  test('cannot hide an ability', async () => {
    await expect(draft({ specialAbilities: [{ specialAbility: 'Flight', hidden: true }] })).toBeRefused('FORBIDDEN');
  });

  test('acts only once approved, and is approved once', async () => {
    const characterId = (await draft()).character.id;
    const check = () => pat.checkBamfSkill({ characterId, skill: 'Stealth', difficulty: 'EXTREMELY_EASY' });
    await expect(check).toBeRefused('RULE_VIOLATION', 'characterId', /is a draft/);
    const approval = await gm.approveCharacter({ characterId, overrule: true });
    expect([approval.character.bamf.status, approval.entry.events[0].text]).toEqual([
      'IN_PLAY',
      'Gwen approves Mirela, who joins play.',
    ]);
    expect((await check()).success).toBe(true);
    await expect(gm.approveBamfCharacter({ characterId })).toBeRefused('RULE_VIOLATION', 'characterId', /already/);
  });
});

describe('an override', () => {
  const override = async ({ id }, changes) =>
    (await gm.overrideBamfSheet({ characterId: id, ...changes })).character.bamf;
  const veteran = () =>
    table.character('Voss', {
      skills: { Boxing: 60, Stealth: 30 },
      abilities: { Flight: 40 },
      weapons: [{ weapon: 'Mace', skill: 'Boxing' }, { weapon: 'Dagger' }],
      armor: 'Kevlar',
    });

  test('sets what it names and leaves the rest', async () => {
    const sheet = await override(await veteran(), {
      skills: skills({ stealth: 95 }),
      surfaceHitPoints: 3,
      deepHitPoints: 4,
      tal: -2,
      armorSoak: 5,
      condition: { state: 'DYING', seconds: 90 },
    });
    expect(sheet).toMatchObject({
      skills: [{ rating: 60 }, { rating: 95 }],
      specialAbilities: [{ rating: 40 }],
      surfaceHitPoints: { current: 3, max: 25 },
      deepHitPoints: { current: 4, max: 25 },
      tal: { current: -2, max: 20 },
      fatigue: 'SPENT',
      armor: { soak: 5, fullSoak: 9 },
      condition: { state: 'DYING', seconds: 90 },
    });
  });

  test('takes things away, and a weapon whose skill is gone is wielded untrained', async () => {
    const voss = await veteran();
    const removeItemIds = [voss.bamf.weapons[1].id];
    expect(
      await override(voss, {
        removeSkills: ['Boxing'],
        removeSpecialAbilities: ['Flight'],
        removeItemIds,
        armor: null,
      }),
    ).toMatchObject({
      skills: [{ name: 'Stealth' }],
      specialAbilities: [],
      weapons: [{ name: 'Mace', skill: null, rating: 20 }],
      armor: null,
    });
  });

  test('of a score moves its pools and keeps the wounds', async () => {
    const voss = await veteran();
    await override(voss, { deepHitPoints: 25 - 5 });
    expect((await override(voss, { abilityScores: scores({ endurance: 80 }) })).deepHitPoints).toEqual({
      current: 40 - 5,
      max: 40,
    });
  });

  test('with faults is refused with all of them, and changes nothing', async () => {
    const voss = await veteran();
    const refused = override(voss, {
      removeSkills: ['Golf'],
      armor: null,
      armorSoak: 1,
      tal: 21,
      deepHitPoints: 1,
      condition: { state: 'UNCONSCIOUS' },
    });
    expect(await faultsOf(refused)).toEqual(['armorSoak', 'condition.seconds', 'removeSkills.0', 'tal']);
    expect(await table.sheet(voss)).toEqual(voss.bamf);
  });
});
