import { newTable, roll, textOf } from '../../support/table';

let table, gm, pat;
beforeAll(async () => {
  table = await newTable({ playersEnterRolls: true });
  ({ gm } = table);
  pat = await table.join();
});

const hero = async (options) => (await table.character('Mirela', { player: pat, ...options })).id;

describe('a skill check', () => {
  let characterId;
  beforeAll(async () => {
    characterId = await hero({ skills: { Stealth: 15, Swimming: 95 } });
  });
  const check = (skill, difficulty, ...faces) =>
    pat.checkBamfSkill({ characterId, skill, difficulty, rolls: faces.map((face) => roll('CHECK', face)) });

  test.each([
    ['VERY_EASY', 'Stealth', 15 + 80, [], [{ name: 'very easy', amount: 80 }]],
    ['EASY', 'Stealth', 15 + 40, [], [{ name: 'easy', amount: 40 }]],
    ['AVERAGE', 'Swimming', 95, [], []],
    ['SLIGHTLY_CHALLENGING', 'Swimming', 95, [{ name: 'slightly challenging', amount: 10 }], []],
    ['DIFFICULT', 'Swimming', 95, [{ name: 'difficult', amount: 30 }], []],
    ['VERY_DIFFICULT', 'Swimming', 95, [{ name: 'very difficult', amount: 50 }], []],
    ['EXTREMELY_DIFFICULT', 'Swimming', 95, [{ name: 'extremely difficult', amount: 70 }], []],
    ['NIGH_IMPOSSIBLE', 'Swimming', 95, [{ name: 'nigh impossible', amount: 90 }], []],
  ])(
    '%s: %s is held against %i, and the event explains it',
    async (difficulty, skill, target, modifiers, targetModifiers) => {
      const highest = target - (modifiers[0]?.amount ?? 0);
      const { success, entry } = await check(skill, difficulty, highest);
      expect(success).toBe(true);
      expect(entry.events).toMatchObject([{ name: skill, difficulty, success: true }]);
      expect(entry.events[0].rolls).toMatchObject([
        {
          purpose: 'CHECK',
          sides: 100,
          faces: [highest],
          entered: true,
          modifiers,
          total: target,
          target,
          targetModifiers,
          result: 'success',
        },
      ]);
      expect((await check(skill, difficulty, highest + 1)).success).toBe(false);
    },
  );

  test('EXTREMELY_EASY rolls nothing, and says that an entered die was not needed', async () => {
    const checked = await check('Stealth', 'EXTREMELY_EASY', 100);
    expect(checked).toMatchObject({ success: true, entry: { rolls: [] } });
    expect(textOf(checked)).toContain('Entered but not used: check [100].');
  });

  test('is average unless told, and rolled by the server unless entered', async () => {
    const { success, entry } = await check('Stealth', undefined);
    expect(entry.rolls).toMatchObject([{ purpose: 'CHECK', sides: 100, entered: false }]);
    expect(success).toBe(entry.rolls[0].faces[0] <= 15);
  });

  test('is refused with a face that the die lacks, or a misspelled skill', async () => {
    await expect(check('Stealth', 'AVERAGE', 0)).toBeRefused('BAD_USER_INPUT', 'rolls.0.faces', /1 to 100/);
    await expect(check('Stelth', 'AVERAGE')).toBeRefused('BAD_USER_INPUT', 'skill', /Did you mean "Stealth"/);
  });
});

describe('plus points', () => {
  const award = (characterIds, amount, by = gm) => by.awardPlusPoints({ characterIds, amount, reason: 'Wit' });
  const improve = (characterId, face) =>
    pat.improveBamfSkill({ characterId, skill: 'Hacking', rolls: [roll('IMPROVEMENT', face)] });

  test('go to each of a group, from a bot too', async () => {
    const { characters, entry } = await award([await hero(), await hero()], 3, await table.bot('AWARD_PLUS_POINTS'));
    expect(characters.map(({ bamf }) => bamf.plusPoints)).toEqual([3, 3]);
    expect(entry.events.map(({ text }) => text)).toEqual(
      Array(2).fill('Bot awards Mirela 3 plus points (Wit), making 3.'),
    );
  });

  test('go to all or to none', async () => {
    const [id, retired] = [await hero(), await hero()];
    await gm.archiveCharacter({ characterId: retired });
    await expect(award([id, retired], 3)).toBeRefused('RULE_VIOLATION', 'characterIds.1', /archived/);
    await expect(award([id, id], 3)).toBeRefused('BAD_USER_INPUT', 'characterIds', /twice/);
    for (const amount of [0, -1, undefined]) await expect(award([id], amount)).toBeRefused('BAD_USER_INPUT', 'amount');
    expect((await table.sheet({ id })).plusPoints).toBe(0);
  });

  test('buy a roll to improve a skill, which its event explains', async () => {
    const id = await hero({ skills: { Hacking: 30, Programming: 50 } });
    await award([id], 1);
    const { gain, character, entry } = await improve(id, 46);
    expect(gain).toBe(3);
    expect(character.bamf).toMatchObject({ plusPoints: 0, skills: [{ rating: 33 }, { rating: 50 }] });
    expect(entry.events).toMatchObject([{ name: 'Hacking', from: 30, to: 33, plusPointsSpent: 1 }]);
    expect(entry.events[0].rolls).toMatchObject([
      {
        faces: [46],
        modifiers: [{ name: 'related Programming', amount: 5 }],
        total: 51,
        target: 30,
        result: 'a gain of 3',
      },
    ]);
  });

  test('are spent on a failed roll too, until none is left, and the ledger shows each step', async () => {
    const characterId = await hero({ skills: { Hacking: 30 } });
    await award([characterId], 2);
    expect([(await improve(characterId, 30)).gain, (await improve(characterId, 31)).gain]).toEqual([0, 1]);
    await expect(improve(characterId, 99)).toBeRefused('RULE_VIOLATION', 'characterId', /has 0 left/);
    expect((await pat.plusPointLedger({ characterId })).nodes).toMatchObject([
      { amount: 2, balance: 2, reason: 'Wit' },
      { amount: -1, balance: 1, reason: expect.stringContaining('Hacking') },
      { amount: -1, balance: 0 },
    ]);
  });
});

describe('a special ability', () => {
  test('is paid in TAL, and the fatigue tells on the next check', async () => {
    const characterId = await hero({ abilities: { 'Shapeshifting, Whole Body': 45 }, skills: { Stealth: 50 } });
    const shift = () =>
      pat.activateSpecialAbility({ characterId, specialAbility: 'shapeshifting whole body', detail: 'Otter' });
    expect(await shift()).toMatchObject({
      talSpent: 14,
      character: { bamf: { tal: { current: 6, max: 20 }, fatigue: 'FATIGUED', combatSpeed: 8 - 2 } },
    });
    const checked = await pat.checkBamfSkill({ characterId, skill: 'Stealth', rolls: [roll('CHECK', 46)] });
    expect(textOf(checked)).toBe('Mirela checks Stealth: d100 [46] (entered) +5 fatigue = 51 against 50: failure.');
    await expect(shift).toBeRefused('RULE_VIOLATION', 'specialAbility', /costs 14 TAL; 6 left/);
  });

  test('costs what is offered, if it costs any amount', async () => {
    const characterId = await hero({ abilities: { Smite: 40 } });
    const smite = (tal) => pat.activateSpecialAbility({ characterId, specialAbility: 'Smite', tal });
    await expect(smite(21)).toBeRefused('RULE_VIOLATION', 'specialAbility', /20 left/);
    await expect(smite(0)).toBeRefused('BAD_USER_INPUT', 'tal');
    expect((await smite(8)).talSpent).toBe(8);
  });

  test('must be the character’s own', async () => {
    const characterId = await hero();
    const use = (specialAbility) => pat.activateSpecialAbility({ characterId, specialAbility });
    await expect(use('Flight')).toBeRefused('RULE_VIOLATION', 'specialAbility', /does not have Flight/);
    await expect(use('Fligt')).toBeRefused('BAD_USER_INPUT', 'specialAbility', /Did you mean "Flight"/);
  });
});

test('an unconscious character neither checks nor activates', async () => {
  const characterId = await hero({ abilities: { Flight: 50 } });
  await gm.overrideBamfSheet({ characterId, condition: { state: 'UNCONSCIOUS', seconds: 60 } });
  await expect(pat.checkBamfSkill({ characterId, skill: 'Stealth' })).toBeRefused(
    'RULE_VIOLATION',
    'characterId',
    /unconscious/,
  );
  await expect(pat.activateSpecialAbility({ characterId, specialAbility: 'Flight' })).toBeRefused(
    'RULE_VIOLATION',
    'characterId',
    /unconscious/,
  );
});
