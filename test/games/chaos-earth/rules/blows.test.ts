import { placeFighter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { newFight, punch, RUN, shot, SKILLED, times } from './squad';

describe('defense', () => {
  test.each([
    [14, 20],
    [13, 20 - 6],
  ])('a dodge of %d +1 against 15 leaves %d SDC, and costs an action', (DEFENSE, sdc) => {
    const { ana, bo, plan, act, answer } = newFight({ Bo: { bonuses: { dodge: 1 } } });
    plan([shot(ana, bo), RUN]);
    act({ ATTACK: 15 });
    answer('DODGE', { DEFENSE, ...(sdc < 20 && { DAMAGE: [1, 2, 3] }) });
    expect([bo.character.sheet.sdc.current, bo.fighter.actionsLeft]).toEqual([sdc, 3]);
  });

  test('a parry is free for the trained, an action for others, and no use against gunfire', async () => {
    const { ana, bo, plan, act, answer } = newFight({ Ana: { trained: false } });
    plan([shot(ana, bo)], [punch(ana), RUN]);
    act({ ATTACK: 10 });
    await expect(() => answer('PARRY')).toBeRefused('RULE_VIOLATION', 'defense', /Gunfire/);
    answer('NONE', { DAMAGE: [1, 1, 1] });
    act({ ATTACK: 5 });
    answer('PARRY', { DEFENSE: 5 });
    expect(ana.fighter.actionsLeft).toBe(3 - 2);
  });

  test('a table can make the dodge free, and it is then taken at once against gunfire', () => {
    const { scene, ana, bo, plan, act } = newFight({}, { configuration: { figures: { dodgeActions: 0 } } });
    plan([shot(ana, bo), RUN]);
    act({ ATTACK: 10, DEFENSE: 10 });
    expect(scene.told()).toContain('Bo tries a dodge: d20 [10] against 10: success.');
    expect(bo.fighter.actionsLeft).toBe(4);
  });

  test('a table can charge the trained for a parry, and give a bare hand other dice', () => {
    const figures = { trainedParryActions: 1, unarmedDice: 2, unarmedDieSides: 6 };
    const { bo, plan, act, answer } = newFight({}, { configuration: { figures } });
    plan([punch(bo), RUN]);
    act({ ATTACK: 10 });
    answer('PARRY', { DEFENSE: 9, DAMAGE: [6, 5] });
    expect([bo.fighter.actionsLeft, bo.character.sheet.sdc.current]).toEqual([4 - 1, 20 - 11]);
  });

  test('without actions, only the free parry is taken, at once', () => {
    const { scene, melee, ana, bo, plan, act } = newFight();
    plan([punch(bo), RUN]);
    placeFighter(melee, bo, { actionsLeft: 0 });
    act({ ATTACK: 10, DEFENSE: 10 });
    expect(scene.told()).toContain('Bo tries a parry: d20 [10] against 10: success.');
    expect([melee.nextUp, bo.fighter.actionsLeft]).toEqual([ana, 0]);
  });

  test('rolling with a blunt blow halves it', () => {
    const { bo, plan, act, answer } = newFight();
    plan([punch(bo)]);
    act({ ATTACK: 10 });
    answer('ROLL_WITH_IMPACT', { DEFENSE: 12, DAMAGE: 4 });
    expect(bo.character.sheet.sdc.current).toBe(18);
  });

  test.each([
    [15, 19, 17],
    [15, 20, 20],
    [20, 20, 20],
  ])('against a strike of %d, a desperate dodge of %d with +5 leaves %d SDC', async (ATTACK, DEFENSE, sdc) => {
    const { melee, ana, bo, plan, act, answer } = newFight({ Bo: { bonuses: { dodge: 5 } } });
    placeFighter(melee, bo, { exposed: true });
    plan([shot(ana, bo), RUN]);
    act({ ATTACK });
    await expect(() => answer('DODGE')).toBeRefused('RULE_VIOLATION', 'defense', /desperate dodge/);
    answer('DESPERATE_DODGE', { DEFENSE, ...(sdc < 20 && { DAMAGE: [1, 1, 1] }) });
    expect([bo.character.sheet.sdc.current, bo.fighter.actionsLeft]).toEqual([sdc, 3]);
  });

  test('one who lines up a called shot cannot dodge, and a desperate dodge spoils the shot', async () => {
    const { ana, bo, plan, act, answer } = newFight({ Ana: SKILLED });
    plan([shot(ana, bo, 'CALLED'), RUN], [shot(bo, ana)]);
    act();
    act({ ATTACK: 10 });
    await expect(() => answer('DODGE')).toBeRefused('RULE_VIOLATION', 'defense');
    answer('DESPERATE_DODGE', { DEFENSE: 20 });
    expect(ana.fighter).toMatchObject({ plan: [RUN], actionsLeft: 2 });
  });

  test('a called shot that no longer fits in the melee stops no dodge', () => {
    const { ana, bo, plan, act, answer } = newFight({ Ana: SKILLED });
    plan([shot(ana, bo, 'AIMED_CALLED')], times(4, punch(ana)));
    act();
    for (const actionsLeft of [2, 1]) {
      act({ ATTACK: 10 });
      answer('ROLL_WITH_IMPACT', { DEFENSE: 10, DAMAGE: [2] });
      expect(ana.fighter.actionsLeft).toBe(actionsLeft);
    }
    act({ ATTACK: 10 });
    answer('DODGE', { DEFENSE: 10 });
    expect([ana.fighter.actionsLeft, ana.character.sheet.sdc.current]).toEqual([0, 18]);
  });

  test('with the switch, it is the target of a called shot who cannot dodge', async () => {
    const configuration = { switches: { noEvadingBindsTarget: true } };
    const { ana, bo, plan, act, answer } = newFight({ Ana: SKILLED }, { configuration });
    plan([shot(ana, bo, 'CALLED')], [shot(bo, ana)]);
    act();
    act({ ATTACK: 10 });
    answer('DODGE', { DEFENSE: 10 });
    act({ ATTACK: 10 });
    await expect(() => answer('DODGE')).toBeRefused('RULE_VIOLATION', 'defense', /cannot be dodged/);
  });
});

describe('damage', () => {
  const configuration = {
    weapons: [{ name: 'Laser Rifle', diceCount: 3, megaDamage: true }],
    armor: [
      { name: 'Vest', points: 5 },
      { name: 'Shell', megaDamage: true, points: 4, locations: [{ name: 'Head', points: 10 }] },
    ],
  };

  test.each([
    ['Pistol', 'SINGLE', 10, 'Vest', { armor: 5, sdc: 4, hitPoints: 0 }],
    ['Pistol', 'BURST', 20, null, { armor: 0, sdc: 20, hitPoints: 9 * 2 * 2 - 20 }],
    ['Pistol', 'SINGLE', 10, 'Shell', { armor: 0, sdc: 0, hitPoints: 0 }],
    ['Laser Rifle', 'SINGLE', 10, 'Shell', { armor: 4, sdc: 0, hitPoints: 0 }],
    ['Laser Rifle', 'SINGLE', 10, null, { armor: 0, sdc: 20, hitPoints: 880 }],
  ])('9 from a %s (%s, a natural %d) against %s', (weapon, mode, ATTACK, armor, losses) => {
    const { scene, ana, bo, plan, act, answer } = newFight(
      { Ana: { weapons: [weapon] }, Bo: { armor } },
      { configuration },
    );
    plan([shot(ana, bo, mode)]);
    act({ ATTACK });
    answer('NONE', { DAMAGE: [3, 3, 3] });
    expect(scene.last('DAMAGE_TAKEN').losses).toEqual(losses);
  });

  test('a called shot hits the location’s own pool, and the catalog stays whole', () => {
    const sniper = { level: 6, proficiencies: ['Energy Rifles'], weapons: ['Laser Rifle'] };
    const { scene, ana, bo, plan, act, answer } = newFight({ Ana: sniper, Bo: { armor: 'Shell' } }, { configuration });
    plan([shot(ana, bo, 'CALLED', { location: 'head' })]);
    act();
    act({ ATTACK: 10 });
    answer('NONE', { DAMAGE: [3, 3, 3] });
    expect(bo.character.sheet.armor).toMatchObject({ points: 4, locations: [{ points: 1 }] });
    expect(scene.campaign.settings.armor.at(-1).locations[0].points).toBe(10);
  });

  test('the fight ends when one side is left', () => {
    const { scene, melee, ana, bo, plan, act, answer } = newFight({ Bo: { sdc: 0, hitPoints: 9 } });
    plan([shot(ana, bo), RUN]);
    act({ ATTACK: 10 });
    answer('NONE', { DAMAGE: [3, 3, 3] });
    expect(scene.sheet(bo.character).condition).toBe('DOWN');
    expect(melee.encounter).toMatchObject({ ended: true, winner: 'Ana' });
  });

  test('a hidden attacker’s victim learns of the hit, and not who, with what, or the dice', () => {
    const { scene, ana, bo, plan, act, answer } = newFight({ Ana: { player: null, visibility: 'GAME_MASTER' } });
    plan([shot(ana, bo)]);
    act({ ATTACK: 17 });
    answer('DODGE', { DEFENSE: 2, DAMAGE: [3, 3, 3] });
    const told = scene.told({ id: 'Bo', role: 'PLAYER' });
    expect(told).toContain(
      'Someone attacks Bo: a hit.\nBo tries a dodge: d20 [2]: failure.\nBo takes 9 SDC: 9 off SDC.',
    );
    expect(told).not.toMatch(/Ana|Pistol|17/);
  });
});
