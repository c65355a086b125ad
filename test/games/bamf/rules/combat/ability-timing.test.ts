import { admit } from '../../../../../api/games/bamf/rules/combat/joining';
import { afterFight, withdrawSide } from '../../../../../api/games/bamf/rules/combat/refereeing';
import { strikeLikeLightning } from '../../../../../api/games/bamf/rules/combat/zero-phase';
import { beginEffect } from '../../../../../api/games/bamf/rules/effects/course';
import { activate } from '../../../../../api/games/bamf/rules/special-abilities/using';
import { wait } from '../../../../support/rules/abilities';
import { adept } from '../../../../support/rules/duel';
import { entrant, walk } from '../../../../support/rules/fight';
import { PLAYER } from '../../../../support/rules/scene';

// Ana has 40 TAL. At 50%, Armor costs 5 and 3 to keep up, and Invoke Harmful Energy costs 7.

const RAPIER = { weapons: { Rapier: 50 } };
const end = ({ scene, fight }) => afterFight(scene, fight.rule(withdrawSide, 'Foes', 'SURRENDERED').encounter);

describe('an activation', () => {
  test.each([
    ['ACTION', 5, 5],
    ['ONE_MINUTE', 60, 4],
    ['TEN_MINUTES', 600, 4],
  ])('at the pace %s takes %i segments, and its %i TAL at the start', (pace, segments, cost) => {
    const { fight, ana, now, use } = adept('Armor');
    use({ pace }).advanceTo(segments - 1);
    expect(now(ana)).toMatchObject({ tal: 40 - cost, effects: [] });
    fight.advanceTo(segments);
    expect(now(ana).effects).toEqual(['Armor']);
  });

  test.each([
    [60, { tal: 40 - 6, effects: ['Armor'] }],
    [61, { tal: 40, effects: [] }],
  ])('as a snap action is a column dearer, on a Control check: %i', (CHECK, state) => {
    const { scene, fight, ana, now } = adept('Armor');
    scene.willRoll({ CHECK });
    fight.update(ana, { nextSegment: 9 }).snap(ana, { ability: { specialAbility: 'Armor' } });
    expect(now(ana)).toMatchObject(state);
  });

  test('must be declared by a player, and be paid for', async () => {
    const { use } = adept('Armor', { tal: 4 });
    await expect(use).toBeRefused('RULE_VIOLATION', 'action.activate.specialAbility', 'costs 5 TAL; 4 left');
    const { scene, useAtOnce } = adept('Armor', { player: PLAYER });
    scene.as(PLAYER);
    await expect(useAtOnce).toBeRefused('RULE_VIOLATION', 'specialAbility', /declare it/);
  });

  test('is spent for nothing on a target that has gone out of range, or fled', () => {
    for (const change of [{ position: { x: 51, y: 0 } }, { withdrawn: 'FLED' }]) {
      const { scene, fight, ana, bo, now, use } = adept('Invoke Harmful Energy', {}, { at: 50 }, { at: 9 });
      use({ targets: [bo] }).advanceTo(2);
      fight.update(bo, change).advance();
      expect([now(ana).tal, scene.last('ACTION_LOST').cause]).toEqual([40 - 7, 'the target is out of reach']);
    }
  });

  test('goes on after the fight has ended', () => {
    const duel = adept('Armor');
    duel.use().advanceTo(2);
    end(duel);
    wait(duel.scene, 3);
    expect(duel.now(duel.ana).effects).toEqual(['Armor']);
  });
});

describe('concentration', () => {
  const HELD = { tal: 40 - 5, effects: ['Armor'] };
  const BROKEN = { tal: 40 - 3, effects: [] };

  test.each([
    [40, HELD],
    [41, BROKEN],
  ])('a wound calls for Resistance 40, and a failure loses half the cost: %i', (CHECK, state) => {
    const { fight, ana, bo, now, turnOf, use } = adept('Armor', {}, RAPIER);
    turnOf(bo).attack(bo, ana);
    use();
    fight.advance({ ATTACK: 50, CHECK });
    expect(now(ana)).toMatchObject(state);
  });

  test.each([
    ['WALKING', 80, HELD],
    ['WALKING', 81, BROKEN],
    ['RUNNING', 40, HELD],
    ['RUNNING', 41, BROKEN],
  ])('%s calls for Control 60 after three segments: %i', (gait, CHECK, state) => {
    const { ana, now, use } = adept('Armor');
    use({}, { move: walk(30, { gait, meanwhile: true }) }).advance({ CHECK });
    expect(now(ana)).toMatchObject(state);
  });

  test('an abort loses half the cost', () => {
    const { ana, now, use } = adept('Armor');
    use().advanceTo(2).abort(ana);
    expect(now(ana)).toMatchObject(BROKEN);
  });

  test('a hidden ability that is begun, disturbed and broken is never hinted at', () => {
    const { scene, fight, ana, bo, turnOf, use } = adept('Armor', { player: PLAYER }, RAPIER);
    ana.sheet.specialAbilities[0].hidden = true;
    turnOf(bo).attack(bo, ana);
    use().advanceTo(2);
    const timeline = JSON.stringify(fight.view(PLAYER).timeline());
    fight.advance({ ATTACK: 50, CHECK: 99 });
    expect(scene.told()).toMatch(/Armor/);
    expect(scene.told(PLAYER) + timeline).not.toMatch(/armor|activat|concentrat|\bTAL\b/i);
  });
});

describe('upkeep', () => {
  test('falls due a minute after the ability takes effect', () => {
    const { scene, fight, ana, now, use } = adept('Armor');
    use().advance().hold(ana).advanceTo(64);
    expect(now(ana).tal).toBe(40 - 5);
    fight.advanceTo(125);
    expect(now(ana)).toMatchObject({ tal: 40 - 5 - 3 - 3, effects: ['Armor'] });
    expect(scene.told()).toContain('Segment 65: Ana pays 3 TAL to keep up Armor.');
  });

  test.each([
    ['cannot be paid', 7, {}],
    ['is not wanted', 40, { keepUp: false }],
  ])('that %s ends the ability', (_, tal, wish) => {
    const { ana, now, use } = adept('Armor', { tal });
    use(wish).advance().hold(ana).advanceTo(65);
    expect(now(ana)).toMatchObject({ tal: tal - 5, effects: [] });
  });
});

describe('a 0-phase ability', () => {
  test('takes no time and no turn, once in a segment, and is no action', async () => {
    const { scene, fight, ana, bo, use, useAtOnce } = adept('Evasive Maneuvers', { ...RAPIER, player: PLAYER });
    scene.as(PLAYER);
    await expect(use).toBeRefused('RULE_VIOLATION', 'action.activate.specialAbility', /0-phase/);
    await expect(() => useAtOnce({ pace: 'SNAP' })).toBeRefused('RULE_VIOLATION', 'pace', /0-phase/);
    fight.attack(ana, bo).advanceTo(1);
    expect(useAtOnce().of(ana)).toMatchObject({ phase: 'ACTING', nextSegment: 4 });
    await expect(useAtOnce).toBeRefused('RULE_VIOLATION', 'specialAbility', /in this segment/);
  });

  test.each([
    [19, 4 - 2],
    [20, 4],
  ])('of 20 segments meets a blow on segment %i so that category 4 becomes %i', (segment, category) => {
    const { fight, ana, bo, blows, useAtOnce } = adept('Evasive Maneuvers', {}, RAPIER);
    useAtOnce().hold(ana);
    fight
      .update(bo, { nextSegment: segment - 4 })
      .advance()
      .attack(bo, ana)
      .advance({ ATTACK: 10 });
    expect(blows()).toMatchObject([{ segment, category }]);
  });
});

describe('Lightning Strike', () => {
  const SWORD = { weapons: { 'Long Sword': 50 } };
  const flash = ({ fight, ana, bo }, manner = {}) => fight.rule(strikeLikeLightning, ana, fight.at(ana, bo, manner));

  test('is one more attack in half the time, beside the one under way', async () => {
    const duel = adept('Lightning Strike', SWORD);
    duel.fight.attack(duel.ana, duel.bo);
    flash(duel).advanceTo(1);
    await expect(() => flash(duel)).toBeRefused('RULE_VIOLATION', 'combatantId', /yet to land/);
    duel.fight.advance({ ATTACK: 99 }, { ATTACK: 99 });
    expect([duel.blows().map(({ segment }) => segment), duel.now(duel.ana).tal]).toEqual([[3, 6], 40 - 2]);
  });

  test.each([
    [50, 40 - 4, [3]],
    [51, 40, []],
  ])('untaught, a check of %i against Power 50 leaves %i TAL and strikes on %j', async (CHECK, tal, segments) => {
    const duel = adept('Armor', SWORD);
    duel.scene.willRoll({ CHECK });
    flash(duel).hold(duel.ana);
    await expect(() => flash(duel)).toBeRefused('RULE_VIOLATION');
    duel.fight.advanceTo(9, ...segments.map(() => ({ ATTACK: 99 })));
    expect([duel.now(duel.ana).tal, duel.blows().map(({ segment }) => segment)]).toEqual([tal, segments]);
  });

  test('is refused before any Power check: without the TAL, out of reach, or during an activation', async () => {
    await expect(() => flash(adept('Armor', { tal: 3 }))).toBeRefused('RULE_VIOLATION', 'combatantId', /3 left/);
    await expect(() => flash(adept('Armor', {}, { at: 9 }))).toBeRefused('RULE_VIOLATION', 'attack.targetId');
    const busy = adept('Armor');
    busy.use().advanceTo(1);
    await expect(() => flash(busy)).toBeRefused('RULE_VIOLATION', 'combatantId', /abort first/);
  });
});

describe('a move whose speed changes on the way', () => {
  // Ana has no evasion, and so walks 10 feet in 4 segments and runs them in 2.
  const sprinter = (sheet = {}) => adept('Hyper-speed', { at: 0, ...sheet }, { at: [205, 0] });
  const to = (x, manner = {}) => walk({ x, y: 0 }, manner);
  const due = (fight) =>
    fight
      .view()
      .timeline()
      .filter(({ kind }) => kind !== 'DECISION' && kind !== 'EFFECT_ENDS')
      .map(({ kind, segment }) => `${kind} ${segment}`);

  test('is hurried from where it has come to, with the blow that waits for it', () => {
    const { scene, fight, ana, bo, useAtOnce } = sprinter(RAPIER);
    fight.attack(ana, bo, { from: 200 }).advanceTo(20);
    expect([fight.of(ana).position.x, due(fight)]).toEqual([50, ['ARRIVAL 80', 'ATTACK 84']]);
    useAtOnce();
    expect(due(fight)).toEqual(['ARRIVAL 22', 'ATTACK 26']);
    expect(scene.last('MOVE_DECLARED')).toMatchObject({ feet: 150, gait: 'RUNNING', until: 22 });
    expect(fight.advanceTo(21).of(ana).position.x).toBe(125);
    fight.advanceTo(22);
    expect(scene.last('MOVE_ENDED')).toMatchObject({ segment: 22, feet: 200 });
  });

  test.each([
    ['with positions', to(2100)],
    ['without', walk(2100)],
  ])('goes on at a run when Hyper-speed ends, %s', (_, move) => {
    const { scene, ana, useAtOnce } = sprinter();
    useAtOnce().declare(ana, { move }).advance();
    expect(scene.last('MOVE_ENDED').segment).toBe(20 + 100 / 5);
  });

  test('follows evasion too, each time that it changes', () => {
    const { scene, fight, ana } = sprinter();
    fight.declare(ana, { move: to(100) }).advanceTo(8);
    beginEffect(scene, ana, { name: 'Haste', remaining: 10, does: { modifiers: [{ figure: 'EVASION', amount: 2 }] } });
    fight.advance();
    expect(scene.last('MOVE_ENDED').segment).toBe(8 + 10 + ((100 - 20 - 50) / 10) * 4);
  });

  test('one who flees is gone only on arrival, and what is done on the way keeps its time', () => {
    const { fight, ana, useAtOnce } = sprinter();
    const deed = { description: 'shout', segments: 25 };
    useAtOnce().declare(ana, { move: to(2100, { meanwhile: true }), deed, flee: true });
    expect(due(fight.advanceTo(20))).toEqual(['OTHER_ACTION 25', 'ARRIVAL 40', 'OTHER_ACTION 40']);
    expect(fight.advanceTo(39).of(ana).withdrawn).toBeNull();
  });

  test.each([
    ['shorter', 2, 6 + 3, 3],
    ['longer', -2, 6 + 12, 6],
  ])('an activation on a move that gets %s is checked for as long as both last', (_, evasion, arrival, checks) => {
    const { scene, fight, ana, use } = adept('Armor');
    const haste = beginEffect(scene, ana, {
      name: 'Haste',
      does: { modifiers: [{ figure: 'EVASION', amount: evasion > 0 ? 0 : 2 }] },
    });
    const feet = evasion > 0 ? 30 : 60;
    use({ pace: 'ONE_MINUTE' }, { move: walk(feet, { meanwhile: true }) });
    fight.advanceTo(6, { CHECK: 1 }, { CHECK: 1 });
    haste.does.modifiers[0].amount += evasion;
    fight.advanceTo(59, ...Array(checks - 2).fill({ CHECK: 1 }));
    expect(scene.last('MOVE_ENDED').segment).toBe(arrival);
    expect(scene.events.filter(({ why }) => why === 'to concentrate')).toHaveLength(checks);
  });

  test('as 0.1.0 stored it, leaves what is done on the way at its time', () => {
    const { fight, ana, useAtOnce } = sprinter();
    fight.declare(ana, { move: to(100, { meanwhile: true }), deed: { description: 'shout', segments: 5 } });
    delete fight.encounter.fight.fighters[0].turn.steps[1].meanwhile;
    expect(due(useAtOnce())).toEqual(['ARRIVAL 1', 'OTHER_ACTION 5']);
    expect(fight.advanceTo(1).of(ana).position.x).toBe(100);
  });

  test('keeps a time that a game master gave it, until its speed changes', () => {
    const { fight, ana, useAtOnce } = sprinter();
    fight.declare(ana, { move: to(400) }).update(ana, { nextSegment: 10 });
    expect([fight.advanceTo(5).of(ana).position.x, due(fight)]).toEqual([200, ['ARRIVAL 10']]);
    expect(due(useAtOnce())).toEqual(['ARRIVAL 7']);
  });
});

describe('the campaign’s clock', () => {
  const ward = (scene, character) => beginEffect(scene, character, { name: 'A ward', remaining: 100 });

  test('moves with the fight, and everyone lives each of its seconds once', () => {
    const duel = adept('Armor');
    const { scene, fight, ana, cy } = duel;
    const di = scene.character('Di');
    const wards = [ana, cy, di].map((each) => ward(scene, each));
    fight.hold(ana).advanceTo(30);
    expect(scene.time).toBe(30);
    fight.rule(admit, [entrant(cy, { side: 'Foes', ready: 10 })]).advanceTo(37);
    end(duel);
    expect([scene.time, ...wards.map(({ remaining }) => remaining)]).toEqual([37, 63, 63, 63]);
  });

  test('a bystander who is dying dies of a long fight', () => {
    const duel = adept('Armor');
    const di = duel.scene.character('Di', { condition: { state: 'DYING', seconds: 60 } });
    duel.fight.hold(duel.ana).advanceTo(60);
    end(duel);
    expect(di.sheet.condition.state).toBe('DEAD');
  });

  test('a player cannot reach into a fight from outside it', async () => {
    const { scene, bo } = adept('Armor');
    const di = scene.character('Di', { player: PLAYER, abilities: { 'Cure Wounds': 50 } });
    await expect(() => activate(scene.as(PLAYER), di, { specialAbility: 'Cure Wounds', targets: [bo] })).toBeRefused(
      'RULE_VIOLATION',
      'targetIds',
      /has not joined/,
    );
  });
});
