import { overrideSheet } from '../../../../../api/games/bamf/rules/character/override';
import { startEncounter } from '../../../../../api/games/bamf/rules/combat/joining';
import { cast, newFight } from '../../../../support/rules/fight';
import { newScene } from '../../../../support/rules/scene';

const RAPIER = { weapons: { Rapier: 50 } };
const FRAIL = { surfaceHitPoints: 0, deepHitPoints: 1 };
const MISS = { ATTACK: 99 };
const KNOCKOUT = { ATTACK: 2, SURVIVAL: 1, DURATION: 1 };

describe('initiative', () => {
  test('the book’s example: with evasion 1, dice of 3 and 7 give 3', () => {
    const scene = newScene().willRoll({ INITIATIVE: [3, 7] });
    const character = scene.character('Nuhrgon', { scores: { strength: 50, agility: 50 } });
    startEncounter(scene, 'Ambush', [{ character, side: 'mad', position: null, instigator: false, rolls: [] }]);
    expect(scene.told()).toContain('Nuhrgon rolls initiative: 2d10 [3, 7], keeping 3: ready on segment 3.');
  });

  test('the instigator decides on segment 0, and the clock waits for that', () => {
    const { scene, ana, bo } = cast();
    expect(newFight(scene, ana, bo).advance()).toMatchObject({ segment: 0, awaiting: ['Ana'] });
  });

  test('without an instigator, the clock runs to the lowest roll', () => {
    const { scene, ana, bo } = cast();
    const fight = newFight(scene, [ana, { ready: 7 }], [bo, { ready: 3 }]);
    expect(fight.awaiting).toEqual([]);
    expect(fight.advance()).toMatchObject({ segment: 3, awaiting: ['Bo'] });
  });

  test('alternates with the time of an action', () => {
    const { scene, ana, bo } = cast(RAPIER);
    const fight = newFight(scene, ana, bo).attack(ana, bo);
    expect([fight.segment, fight.of(ana).nextSegment]).toEqual([0, 4]);
    expect(fight.advance({ ...MISS, INITIATIVE: 3 })).toMatchObject({ segment: 4 + 3, awaiting: ['Ana'] });
    expect(scene.last('BLOW_STRUCK').segment).toBe(4);
  });

  test('keeps the clock moving when a blow takes no time', () => {
    const { scene, ana, bo } = cast({ weapons: { Dagger: 100 } });
    expect(newFight(scene, ana, bo).attack(ana, bo).advance({ ATTACK: 100, INITIATIVE: 1 }).segment).toBe(1);
  });
});

describe('within one segment', () => {
  test('higher combat speed goes first, then higher Agility, then the order of joining', () => {
    const { scene, ana, bo, cy } = cast({}, {}, { scores: { strength: 30, agility: 50 } });
    const di = scene.character('Di', { scores: { strength: 70, agility: 20 } });
    const fight = newFight(scene, ...[bo, ana, cy, di].map((each) => [each, { ready: 2 }]));
    expect(fight.advance().awaiting).toEqual(['Di', 'Cy', 'Bo', 'Ana']);
  });

  test('a blow lands before anyone decides, however quick they are', () => {
    const { scene, ana, bo } = cast(RAPIER, { scores: { strength: 90, agility: 90 } });
    newFight(scene, ana, [bo, { ready: 4 }])
      .attack(ana, bo)
      .advance({ ...MISS, INITIATIVE: 5 });
    expect(scene.told()).toMatch(/Segment 4: Ana attacks Bo.*Segment 4: Bo must decide\.$/s);
  });

  test('of two blows, the one whose striker is felled first never lands, and its dice are reported', () => {
    const { scene, ana, bo } = cast({ ...RAPIER, ...FRAIL }, { ...RAPIER, scores: { strength: 30, agility: 50 } });
    const fight = newFight(scene, [ana, { ready: 1 }], [bo, { ready: 1 }]).advance();
    scene.dice.enter([{ purpose: 'ATTACK', faces: [1] }]);
    fight.attack(ana, bo).attack(bo, ana).advance(KNOCKOUT);
    expect(fight.encounter).toMatchObject({ ended: true, winner: 'Bo' });
    expect(scene.told()).toContain('Entered but not used: attack [1].');
  });
});

describe('holding', () => {
  test('lets the clock run on, and the action then begins on the next segment', () => {
    const { scene, ana, bo } = cast(RAPIER);
    const fight = newFight(scene, ana, [bo, { ready: 6 }])
      .hold(ana)
      .advance();
    expect(fight).toMatchObject({ segment: 6, awaiting: ['Bo'] });
    expect(fight.attack(ana, bo).of(ana).nextSegment).toBe(7 + 4);
  });

  test('by everyone stops the clock, and everyone must decide', () => {
    const { scene, ana, bo } = cast();
    expect(newFight(scene, ana, bo).hold(ana).advance().hold(bo).advance()).toMatchObject({
      segment: 10,
      awaiting: ['Ana', 'Bo'],
    });
  });
});

describe('moving', () => {
  test('takes its time, and passes through the places between', () => {
    const { scene, ana, bo } = cast();
    const fight = newFight(scene, [ana, { at: 0 }], [bo, { at: 100 }])
      .move(ana, [30, 40])
      .advance();
    expect(fight.of(ana)).toMatchObject({ nextSegment: 5 * 4, position: { x: 15, y: 20 } });
    fight.hold(bo).advance({ INITIATIVE: 2 });
    expect([fight.segment, fight.of(ana).position]).toEqual([22, { x: 30, y: 40 }]);
  });

  test('and then attacking is one action, with one initiative roll after it', () => {
    const { scene, ana, bo } = cast(RAPIER);
    newFight(scene, [ana, { at: 0 }], [bo, { at: 15 }])
      .attack(ana, bo, { from: 10 })
      .advance({ ...MISS, INITIATIVE: 9 });
    expect(scene.last('BLOW_STRUCK').segment).toBe(4 + 4);
  });

  test('out of reach before the blow lands costs the attacker the blow', () => {
    const { scene, ana, bo } = cast(RAPIER);
    newFight(scene, [ana, { at: 0 }], [bo, { at: 5, ready: 1 }])
      .attack(ana, bo)
      .advance()
      .move(bo, 50)
      .advance({ INITIATIVE: 1 });
    expect(scene.told()).toContain('Segment 4: Ana loses the attack: the target is out of reach.');
  });
});

describe('one who falls', () => {
  test('ends the fight if no other side stands, and frees everyone for the next', () => {
    const { scene, ana, bo } = cast(RAPIER, FRAIL);
    const fight = newFight(scene, ana, bo).attack(ana, bo).advance(KNOCKOUT);
    expect(fight).toMatchObject({ segment: 4, awaiting: [], encounter: { ended: true, winner: 'Ana' } });
    expect([ana.encounter, bo.encounter]).toEqual([null, null]);
  });

  test('is not struck by a blow that was on its way', () => {
    const { scene, ana, bo, cy } = cast(RAPIER, FRAIL, RAPIER);
    const fight = newFight(scene, ana, bo, [cy, { ready: 1 }])
      .attack(ana, bo)
      .advance()
      .attack(cy, bo);
    fight.advance({ ...KNOCKOUT, INITIATIVE: 3 }, { INITIATIVE: 9 });
    expect(scene.told()).toContain('Segment 5: Cy loses the attack: the target is out of the fight.');
  });

  test('by the game master’s hand stays where they were, and has lost their action on waking', () => {
    const { scene, ana, bo, cy } = cast(RAPIER);
    const fight = newFight(scene, [ana, { at: 0 }], [bo, { at: 25, ready: 4 }], [cy, { at: 50 }]);
    fight.attack(ana, bo, { from: 20 }).advance().hold(bo);
    overrideSheet(scene, ana, { condition: { state: 'UNCONSCIOUS', seconds: 60 } });
    expect(fight.advance().of(ana)).toMatchObject({ phase: 'OUT', position: { x: 10, y: 0 } });
    overrideSheet(scene, ana, { condition: { state: 'CONSCIOUS' } });
    expect(fight).toMatchObject({ segment: 10, awaiting: ['Ana', 'Cy'] });
  });
});
