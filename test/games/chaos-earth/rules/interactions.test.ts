import { createCharacter, updateDraft, updateSheet } from '../../../../api/games/chaos-earth/rules/character/creation';
import { DAY } from '../../../../api/kernel/rules/time/units';
import { letTimePass } from '../../../../api/games/chaos-earth/rules/character/recovery';
import { closeDeclarations, declare, meetDeadline } from '../../../../api/games/chaos-earth/rules/melee/declarations';
import { advance, afterFight } from '../../../../api/games/chaos-earth/rules/melee/flow';
import { joinEncounter, placeFighter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { shotTable } from '../../../../api/games/chaos-earth/rules/shots/table';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { endEncounter } from '../../../../api/kernel/rules/fights/encounters';
import { PLAYER } from '../../../support/rules/scene';
import { affinity, MISS, newFight, newSquad, RUN, shot, SKILLED, times } from './squad';

const MINUTE = 60_000;
const health = ({ sheet }) => [sheet.hitPoints.current, sheet.sdc.current];

describe('time', () => {
  test('a day gives back 2 hit points and 4 SDC, wakes one who is down, and does nothing for the dead', () => {
    const { scene, person } = newSquad();
    const [hurt, down, dead] = [27, -3, -11].map((hitPoints) => person(`At ${hitPoints}`, { hitPoints, sdc: 0 }));
    letTimePass(scene, DAY - 1);
    expect(health(hurt)).toEqual([27, 0]);
    letTimePass(scene, DAY + 1);
    expect([hurt, down, dead].map(health)).toEqual([
      [30, 8],
      [1, 8],
      [-11, 0],
    ]);
    expect(scene.told()).toContain('Time passes: 1 day and 1 second.\nAt -3 comes round.');
  });

  test('a melee is 15 seconds, for those in it and those beside it alike', () => {
    const { scene, plan, person, ana } = newFight({ Ana: { hitPoints: 20 } });
    const pair = [ana.character, person('Di', { hitPoints: 20 })];
    for (const { sheet } of pair) sheet.recovering = DAY - 10;
    plan([], []);
    expect([scene.time, ...pair.map(({ sheet }) => [sheet.hitPoints.current, sheet.recovering])]).toEqual([
      15,
      [22, 5],
      [22, 5],
    ]);
  });

  test('a new wound does not heal early for the time spent on one that was cured', () => {
    const { scene, person } = newSquad();
    const ana = person('Ana', { hitPoints: 20 });
    letTimePass(scene, DAY - 1);
    for (const hitPoints of [30, 20]) updateSheet(scene, ana, { hitPoints });
    letTimePass(scene, 1);
    expect(health(ana)).toEqual([20, 20]);
  });

  test('when a game master ends a fight, the hit that waits lands and the melee has taken its time', () => {
    const { scene, melee, plan, act, ana, bo } = newFight();
    plan([shot(ana, bo)], []);
    act({ ATTACK: 15 });
    endEncounter(scene, melee.encounter, null);
    afterFight(scene.willRoll({ DAMAGE: [4, 4, 4] }), melee.encounter);
    expect([health(bo.character), bo.character.sheet.recovering, scene.time]).toEqual([[30, 8], 15, 15]);
    expect(melee.fight).toMatchObject({ phase: 'POSITIONING', hits: [] });
  });

  test('between melees, a fight with one side left ends without another', () => {
    const { scene, melee, plan, bo } = newFight();
    plan([], []);
    placeFighter(melee, bo, { withdrawn: true });
    advance(melee);
    expect([melee.encounter.winner, melee.fight.melee, scene.time]).toEqual(['Ana', 1, 15]);
  });
});

describe('one who joins while declarations are open', () => {
  function joiningAt(minutes) {
    const fight = newFight();
    const { scene, melee, person } = fight;
    scene.now = 5 * MINUTE + 1;
    meetDeadline(melee);
    scene.willRoll({ INITIATIVE: 6 }).now = minutes * MINUTE;
    joinEncounter(melee, [{ character: person('Di'), side: 'Di', zone: null }]);
    return { ...fight, di: melee.participants[2] };
  }

  test.each([
    [0, 4],
    [5 * MINUTE, 4],
    [5 * MINUTE + 1, 3],
  ])('after the late mark, and takes %i ms, has %i actions and no early bonus', (taken, actionsLeft) => {
    const { scene, melee, di } = joiningAt(6);
    scene.now += taken;
    declare(melee, di, [RUN]);
    closeDeclarations(melee);
    expect(di.fighter).toMatchObject({ actionsLeft, quickBonus: 0 });
  });

  test('is marked late by a deadline of their own', () => {
    const { scene, melee, di } = joiningAt(6);
    expect(melee.encounter.dueAt).toBe(11 * MINUTE + 1);
    scene.now = melee.encounter.dueAt;
    meetDeadline(melee);
    expect([di.fighter.late, melee.encounter.dueAt]).toEqual([true, undefined]);
  });
});

describe('where rules meet', () => {
  test('an early call goes before one that was not, on a tie', () => {
    const { melee, plan } = newFight({ Ana: { player: null } }, { initiative: [16, 10] });
    plan([RUN], [RUN]);
    expect(melee.nextUp.character.name).toBe('Bo');
  });

  test('a long shot that dodging has crowded out does not take the rest of the plan with it', () => {
    const { scene, melee, plan, act, answer, ana, bo } = newFight({ Bo: SKILLED }, { initiative: [20, 1] });
    plan([shot(ana, bo), shot(ana, bo)], [shot(bo, ana, 'AIMED_CALLED'), RUN]);
    for (let dodges = 0; dodges < 2; dodges++) {
      act({ ATTACK: 10 });
      answer('DODGE', { DEFENSE: 19 });
    }
    expect([act(), scene.last('ACTION_TAKEN').actor, melee.fight.phase]).toEqual([
      'Bo',
      bo.character.id,
      'POSITIONING',
    ]);
  });

  test('the extra attack of one who has no shots left for a fifth burst is a single shot', () => {
    const { scene, plan, act, ana, bo } = newFight();
    ana.character.sheet.weapons[0].loaded = 4 * 3 + 1;
    plan(times(4, shot(ana, bo, 'BURST')), []);
    times(5, MISS).forEach((dice) => act(dice));
    expect(scene.last('STRIKE_ROLLED').manner).toBe('single shot');
  });

  test('paired guns that fire wild are no better than wild', () => {
    const { scene, melee, plan, act, ana, bo } = newFight({
      Ana: { ...SKILLED, pairedWeapons: true, weapons: ['Pistol', 'Pistol'] },
    });
    placeFighter(melee, ana, { firesWild: true });
    plan([shot(ana, bo, 'TWO_WEAPONS')], []);
    scene.willRoll({ ATTACK: 10 });
    act({ ATTACK: 10 });
    expect(scene.events.filter(({ type }) => type === 'STRIKE_ROLLED').map(({ roll }) => roll.total)).toEqual([4, 4]);
  });

  test('the untrained have the actions for the longest shot of the table', () => {
    const { scene, plan, act, ana, bo } = newFight({ Ana: { ...SKILLED, trained: false } });
    plan([shot(ana, bo, 'AIMED_CALLED')], []);
    [{}, {}, MISS].forEach((dice) => act(dice));
    expect(scene.last('STRIKE_ROLLED').manner).toBe('aimed called shot');
  });

  test.each([
    [19, true, 20],
    [20, true, 20 - 6],
    [20, false, 20],
  ])('a pistol that rolls %i against MDC armor, with gaps %s, leaves %i SDC', (natural, criticalsFindGaps, sdc) => {
    const configuration = { armor: [{ name: 'Plate', megaDamage: true }], switches: { criticalsFindGaps } };
    const { plan, act, answer, ana, bo } = newFight({ Bo: { armor: 'Plate' } }, { configuration });
    plan([shot(ana, bo)], []);
    act({ ATTACK: natural });
    answer('NONE', { DAMAGE: [1, 1, 1] });
    expect([bo.character.sheet.armor.points, bo.character.sheet.sdc.current]).toEqual([50, sdc]);
  });

  test.each([
    ['Pistol', 3],
    ['Rifle', 5],
    ['Laser Rifle', 6],
  ])('the best ordinary hit of a %s, %id6, wears down default armor and no more', (weapon, dice) => {
    for (const armor of ['Body Armor', 'Added']) {
      const configuration = { armor: [{ name: 'Added' }] };
      const { scene, plan, act, answer, ana, bo } = newFight(
        { Ana: { weapons: [weapon] }, Bo: { armor } },
        { configuration },
      );
      plan([shot(ana, bo)], []);
      act({ ATTACK: 19 });
      answer('NONE', { DAMAGE: times(dice, 6) });
      expect(scene.last('DAMAGE_TAKEN').losses).toEqual({ armor: 6 * dice, sdc: 0, hitPoints: 0 });
    }
  });

  test('a level does not raise the dead', () => {
    const { scene, person } = newSquad();
    const ana = person('Ana', { hitPoints: -11 });
    updateSheet(scene.willRoll({ HIT_POINTS: 6 }), ana, { level: 2 });
    expect(scene.sheet(ana)).toMatchObject({ condition: 'DEAD', hitPoints: { current: -11, max: 36 } });
  });

  test('of like bonuses the best counts, and of like penalties all do', () => {
    const named = (name, ...amounts) => amounts.map((amount) => ({ name, amount }));
    const { scene, person } = newSquad({
      weapons: [{ name: 'Pistol', features: [...named('Scope', 1, 2, 2), ...named('Bent', -1, -1)] }],
    });
    const { settings } = scene.campaign;
    const { sheet } = person('Ana', affinity('MINOR'));
    expect(shotTable(sheet, 'Pistol', settings).shots[0].strikeBonus).toBe(2 - 1 - 1);
  });
});

describe('a player’s draft', () => {
  const attributes = { iq: 10, me: 10, ma: 10, ps: 10, pp: 10, pe: 10, pb: 10, spd: 10 };
  function draft(making = {}) {
    const { scene } = newSquad();
    const identity = { name: 'Ana', player: PLAYER.id, visibility: 'TABLE', alias: null };
    const make = () => createCharacter(scene.as(PLAYER), identity, { attributes, maxHitPoints: 12, ...making });
    return { scene, make };
  }

  test.each([
    [
      { weapons: ['Laser Rifle', 'Knife'], armor: 'Body Armor' },
      'Credits of weapons and armor: 3050 chosen, and 3000 allowed.',
    ],
    [{ sniper: true, pairedWeapons: true, sharpshooter: ['Rifles'] }, '3 chosen, and 1 allowed.'],
    [{ attributes: { ...attributes, pp: 19 } }, 'PP is 19, and 3d6 give at most 18.'],
  ])('cannot have %j', (making, reason) => {
    expect(draft(making).make).toThrow(reason);
  });

  test('is told that sharpshooting adds nothing at its PP', () => {
    const { scene, make } = draft({ sharpshooter: ['Rifles'], attributes: { ...attributes, pp: 18 } });
    const ana = make();
    const advice = () => chaosEarth.guidanceFor(ana, scene.campaign, scene.sight).advice.join();
    expect(advice()).toContain('A sharpshooter gains nothing with a PP of 18.');
    ana.sheet.attributes.pp = 20;
    expect(advice()).not.toContain('gains nothing');
  });

  test('trades gear within the budget, and is told when a price has put it over', () => {
    const { scene, make } = draft({ weapons: ['Laser Rifle'], armor: 'Body Armor' });
    const ana = make();
    expect(() => updateDraft(scene, ana, { weapons: ['Laser Rifle', 'Pistol'] })).toThrow('3500 chosen');
    updateDraft(scene, ana, { weapons: ['Rifle', 'Pistol'] });
    const guidance = () => chaosEarth.guidanceFor(ana, scene.campaign, scene.sight);
    expect(guidance().advice).toContain('Credits of weapons and armor: 500 of 3000 left.');
    scene.campaign.settings.armor[0].price = 1501;
    expect(guidance().faults).toMatchObject([{ field: 'weapons' }]);
  });
});
