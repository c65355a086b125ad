import { CombatContext } from '../../../../../api/games/bamf/rules/combat/context';
import { carryOn, setPauses } from '../../../../../api/games/bamf/rules/combat/pauses';
import { switchTarget } from '../../../../../api/games/bamf/rules/combat/reactions';
import { sensibleDecision } from '../../../../../api/games/bamf/rules/tactics/sensible';
import { cast, newFight } from '../../../../support/rules/fight';

const decisionOf = (scene, fight, { id }) => {
  const combat = new CombatContext(scene, fight.encounter);
  return sensibleDecision(combat, combat.of(id));
};
const standing = (fight) => [fight.segment, ...fight.awaiting];

describe('when the first of three instant blows fells its target', () => {
  function felling(pauses) {
    const artist = { art: 90, moves: ['Martial Attack', 'Trick Attack', 'Martial Attack II'] };
    const { scene, ana, bo, cy } = cast(artist, { monster: 'Wisp' });
    bo.sheet.surfaceDamage = 19;
    const fight = newFight(scene, [ana, { at: 0 }], [bo, { at: 5 }], [cy, { at: -5, side: 'Bo' }]);
    fight.rule(setPauses, ana, pauses).update(cy, { nextSegment: 0 }).attack(ana, bo, { times: 3 });
    return { scene, ana, cy, fight };
  }

  test('the fight stops before anyone’s turn, and the last blow can be turned on another', () => {
    const { scene, ana, cy, fight } = felling('WHEN_IT_PAYS');
    expect(standing(fight.advance({ ATTACK: 20 }))).toEqual([0, 'Ana']);
    expect(decisionOf(scene, fight, ana)).toMatchObject({ kind: 'SWITCH', target: { character: cy } });
    expect(fight.rule(switchTarget, ana, cy).awaiting).toEqual([]);
    expect(standing(fight.advance({ ATTACK: 99, INITIATIVE: 5 }))).toEqual([0, 'Cy']);
    expect(scene.last('BLOW_STRUCK').target).toBe(cy.id);
  });

  test('it does not stop for one who never asked', () => {
    const { fight } = felling(null);
    expect(standing(fight.advance({ ATTACK: 20, INITIATIVE: 5 }))).toEqual([0, 'Cy']);
  });
});

test('one who is running at a foe who surrenders is asked, and would abort', () => {
  const { scene, ana, bo, cy } = cast();
  const fight = newFight(scene, [ana, { at: 0 }], [bo, { at: 60, ready: 1 }], [cy, { at: 99, side: 'Bo' }]);
  fight.rule(setPauses, ana, 'WHEN_IT_PAYS').attack(ana, bo, { from: 55 }).advance();
  expect(standing(fight.declare(bo, { surrender: true }).advance())).toEqual([1, 'Ana']);
  expect(decisionOf(scene, fight, ana).kind).toBe('ABORT');
  expect(standing(fight.rule(carryOn, ana).advance())).toEqual([10, 'Cy']);
});

describe('one who is attacked while waiting', () => {
  function attacked(pauses, { deepDamage = 0, hidden = false } = {}) {
    const { scene, ana, bo } = cast({}, { player: { id: 'pat' } });
    bo.sheet.deepDamage = deepDamage;
    if (hidden) ana.visibility = 'GAME_MASTER';
    const fight = newFight(scene, ana, bo).rule(setPauses, bo, pauses).attack(ana, bo);
    return { scene, bo, fight };
  }

  test.each([
    ['WHEN_IT_PAYS', {}, []],
    ['WHEN_IT_PAYS', { deepDamage: 20 }, ['Bo']],
    ['NEVER', { deepDamage: 20 }, []],
    ['AT_EVERY_DEED', {}, ['Bo']],
    ['AT_EVERY_DEED', { deepDamage: 20, hidden: true }, []],
  ])('with %s and %j has the fight await %j', (pauses, state, awaited) => {
    expect(attacked(pauses, state).fight.awaiting).toEqual(awaited);
  });

  test('holds the clock until they answer, and would defend if badly hurt', () => {
    const { scene, bo, fight } = attacked('WHEN_IT_PAYS', { deepDamage: 20 });
    expect(standing(fight.advance())).toEqual([0, 'Bo']);
    expect(decisionOf(scene, fight, bo)).toMatchObject({ kind: 'SNAP', action: { stance: { kind: 'FULL_DEFENSE' } } });
  });

  test('can have each segment to themselves', () => {
    const { bo, fight } = attacked('AT_EVERY_SEGMENT');
    const next = () => standing(fight.rule(carryOn, bo).advance());
    expect([next(), next()]).toEqual([
      [1, 'Bo'],
      [2, 'Bo'],
    ]);
  });

  test('cannot carry on unasked', async () => {
    const { bo, fight } = attacked('NEVER');
    await expect(() => fight.rule(carryOn, bo)).toBeRefused('RULE_VIOLATION', 'combatantId', /has not stopped/);
  });
});
