import { decide } from '../../../../api/games/battle-dice/rules/tactics/decide';
import { obey } from '../../../../api/games/battle-dice/rules/tactics/orders';
import { armed, fight, item } from './support';

const moveOf = ({ combat, a }) => decide(combat, a).move;
const actionOf = (table) => moveOf(table).action;
const grenadier = { skills: { throwing: 2, guns: 2 }, gear: ['Pistol', 'Grenade'] };

describe('a sensible player', () => {
  test('charges one who is a move away, and closes in on one who is further', () => {
    expect(moveOf(fight(armed('Sword'), { at: [30] }))).toMatchObject({
      action: { kind: 'MOVE', to: { x: 25, y: 0 } },
      sequel: { kind: 'ATTACK', style: 'CHARGE' },
    });
    const far = moveOf(fight(armed('Sword'), { at: [90] }));
    expect([far.action, far.sequel]).toEqual([{ kind: 'MOVE', to: { x: 50, y: 0 } }, undefined]);
  });

  test('shoots from where they stand, and comes nearer only if the shot is hopeless', () => {
    expect(actionOf(fight(armed('Pistol'), { at: [50] })).kind).toBe('ATTACK');
    expect(actionOf(fight(armed('Pistol'), { at: [300] })).kind).toBe('MOVE');
  });

  test('uses the best weapon, reloads it when it is empty, and repairs it when it jams', () => {
    const table = fight(armed('Knife', 'Rifle'), { at: [80] });
    const rifle = item(table.a, 'Rifle');
    expect(actionOf(table)).toMatchObject({ kind: 'ATTACK', weapon: rifle.id });
    rifle.shots = 0;
    expect(actionOf(table)).toEqual({ kind: 'HANDLE', item: rifle.id, how: 'RELOAD' });
    rifle.state = 'JAMMED';
    expect(actionOf(table)).toEqual({ kind: 'REPAIR', item: rifle.id });
  });

  test('throws a grenade at the thickest knot of foes, and never near a friend', () => {
    const table = fight(grenadier, { at: [18] }, { at: [0, 20] }, { at: [1, 20] });
    expect(actionOf(table)).toMatchObject({ weapon: item(table.a, 'Grenade').id, target: table.c.id });
    table.b.side = 'us';
    table.b.fighter.position = { x: 0, y: 15 };
    expect(actionOf(table).weapon).toBe(item(table.a, 'Pistol').id);
  });

  test('sets off an area weapon only while no friend is in it', () => {
    const table = fight({ gear: ['Screamer'] }, { at: [8] }, { at: [0, 8] });
    expect(actionOf(table).kind).toBe('AREA');
    table.c.side = 'us';
    expect(actionOf(table).kind).not.toBe('AREA');
  });

  test('pumps a spell to one point short of a fatigue check', () => {
    const table = fight({ spells: ['Bolt'], health: 10 }, {});
    expect(actionOf(table)).toEqual({ kind: 'CAST', spell: 'bolt', target: table.b.id, actionPoints: 9 });
  });

  test('brings a fallen friend round first', () => {
    const table = fight({ spells: ['Bolt', 'Mend'] }, {}, { health: 10 });
    [table.c.side, table.c.sheet.hitPointsLost] = ['us', 30];
    expect(actionOf(table)).toMatchObject({ spell: 'mend', target: table.c.id });
  });

  test('keeps two points for answers once a blow is in', () => {
    const table = fight(armed('Sword'), {});
    table.a.fighter.actionPoints = 2;
    expect(actionOf(table).kind).toBe('ATTACK');
    table.a.fighter.round.attacksWith.push(null);
    expect(decide(table.combat, table.a).kind).toBe('END_TURN');
  });

  test('does not notice a hidden foe', () => {
    const table = fight(armed('Pistol'), { visibility: 'GAME_MASTER' }, { at: [20] });
    expect(actionOf(table).target).toBe(table.c.id);
  });

  test('flees after 25 rounds, or surrenders if they cannot move', () => {
    const table = fight(armed('Sword'), {});
    table.combat.fight.round = 26;
    expect(actionOf(table).kind).toBe('FLEE');
    table.a.fighter.actionPoints = 0;
    expect(decide(table.combat, table.a).kind).toBe('SURRENDER');
  });
});

describe('a standing order', () => {
  const obeying = ({ combat }, who, kind, more = {}) =>
    obey(combat, who, { kind, target: null, weapon: null, ...more });

  test('to attack keeps to its target and its weapon, and lapses once the target is down', () => {
    const table = fight(armed('Knife', 'Rifle'), {}, { at: [0, 20], health: 10 });
    const named = { target: table.c.id, weapon: item(table.a, 'Knife').id };
    expect(obeying(table, table.a, 'ATTACK', named).move.sequel).toMatchObject(named);
    table.c.sheet.hitPointsLost = 30;
    expect(obeying(table, table.a, 'ATTACK', named)).toBeUndefined();
  });

  test('to defend keeps every point, and evades with five', () => {
    const table = fight(armed('Pistol'), {});
    expect(obeying(table, table.a, 'DEFEND').kind).toBe('END_TURN');
    table.act(table.a, { attack: { targetId: table.b, weaponId: 'Pistol' } });
    expect(obeying(table, table.b, 'DEFEND').reply).toMatchObject({ answer: 'EVADE', evasion: 5 });
  });

  test('to flee cannot be followed without a point to move with', () => {
    const table = fight({}, {});
    expect(obeying(table, table.a, 'FLEE').move.action.kind).toBe('FLEE');
    table.a.fighter.actionPoints = 0;
    expect(obeying(table, table.a, 'FLEE')).toBeUndefined();
  });
});
