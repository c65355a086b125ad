import { combatOf } from '../../../../../api/games/bamf/rules/combat/context';
import { strikeLikeLightning } from '../../../../../api/games/bamf/rules/combat/zero-phase';
import { muster } from '../../../../../api/games/bamf/rules/creatures/mustering';
import { addEffect, dismissEffect } from '../../../../../api/games/bamf/rules/effects/by-hand';
import { sensibleDecision } from '../../../../../api/games/bamf/rules/tactics/sensible';
import { charactersOf } from '../../../../support/rules/abilities';
import { adept } from '../../../../support/rules/duel';
import { pointAt } from '../../../../support/rules/fight';
import { PLAYER } from '../../../../support/rules/scene';

const lifted = (weight) => ({ technique: 'TELEKINESIS', weight, weapon: null });

describe('a spirit 100 feet from its body', () => {
  function away(ability, ...foes) {
    const made = adept(ability, { abilities: { 'Leave the Body': 50, [ability]: 50 } }, ...foes);
    made.useAtOnce({ specialAbility: 'Leave the Body' }).move(made.ana, 100).advance();
    return made;
  }

  test.each([103, 3])('is struck by a wisp at %i feet', (at) => {
    const { ana, bo, fight, blows, turnOf } = away('Return to Body', { monster: 'Wisp', at });
    fight.hold(ana);
    turnOf(bo).attack(bo, ana).advance({ ATTACK: 20 });
    expect(blows()).toMatchObject([{ target: ana.id }]);
  });

  test.each([
    ['Wisp', 100 + 4],
    ['Zombie', 0 + 4],
  ])('draws a %s from 120 feet to %i', (monster, x) => {
    const { scene, bo } = away('Return to Body', { monster, at: 120 });
    const combat = combatOf(scene, bo);
    expect(sensibleDecision(combat, combat.of(bo.id)).choice.action.move.to).toEqual({ x, y: 0 });
  });

  test('reaches 50 feet with Minor Telekinesis from where it is', async () => {
    const { ana, bo, cy, fight, blows, useAtOnce } = away('Minor Telekinesis', { at: 150 }, { at: 5 });
    useAtOnce();
    await expect(() => fight.attack(ana, cy, lifted(1))).toBeRefused('RULE_VIOLATION', undefined, /95 feet away/);
    fight.attack(ana, bo, lifted(1)).advance({ ATTACK: 50 });
    expect(blows()).toMatchObject([{ target: bo.id }]);
  });

  test('has its Spirit Sword strike within 50 feet of where it is', () => {
    const { ana, bo, fight, now, useAtOnce } = away('Spirit Sword', { at: 150 });
    useAtOnce({ targets: [bo] }).update(ana, { nextSegment: 500 });
    fight.advanceTo(fight.segment + 6, { CHECK: 1, DAMAGE: 3 });
    expect(now(bo).surface + now(bo).deep).toBe(50 - 3);
  });
});

describe('with both kinds of telekinesis kept up', () => {
  test.each([
    ['the minor kind’s skill serves near by', 40, 90, 2, 90 - 2],
    ['the greater kind reaches further', 40, 91, 2, 40 - 2],
    ['the greater kind lifts more, though it reaches less far', 20, 60, 10, 20 - 10],
  ])('%s', (_, greater, at, pounds, target) => {
    const abilities = { Telekinesis: greater, 'Minor Telekinesis': 90 };
    const { ana, bo, fight, blows, useAtOnce } = adept('Telekinesis', { abilities }, { at });
    for (const specialAbility of Object.keys(abilities)) useAtOnce({ specialAbility });
    fight.attack(ana, bo, lifted(pounds)).advance({ ATTACK: target });
    expect(blows()).toMatchObject([{ rolls: [{ target }] }]);
  });

  test('dropping the greater kind gives the minor one no skill with what it cannot lift', () => {
    const abilities = { Telekinesis: 40, 'Minor Telekinesis': 50 };
    const { scene, ana, bo, fight, blows, useAtOnce } = adept('Telekinesis', {
      abilities,
      weapons: { 'Long Sword': 50 },
    });
    for (const specialAbility of Object.keys(abilities)) useAtOnce({ specialAbility });
    fight.attack(ana, bo, { technique: 'TELEKINESIS' });
    dismissEffect(scene, ana, ana.sheet.effects[0].id);
    fight.advance({ ATTACK: 40 });
    expect(blows()).toMatchObject([{ rolls: [{ target: 1 }], damage: 0 }]);
  });

  test('a refusal gives no figure of one that is hidden', async () => {
    const abilities = { Telekinesis: 40, 'Minor Telekinesis': 50 };
    const { ana, bo, fight, useAtOnce } = adept('Telekinesis', { abilities, player: PLAYER });
    ana.sheet.specialAbilities[0].hidden = true;
    for (const specialAbility of Object.keys(abilities)) useAtOnce({ specialAbility });
    await expect(() => fight.attack(ana, bo, lifted(60))).toBeRefused(
      'RULE_VIOLATION',
      undefined,
      /50 at most.*ounces/,
    );
  });
});

describe('the number of a newcomer', () => {
  const WISPS = { source: { monster: 'Wisp', heads: null }, name: null, count: 1, field: '' };

  test.each([
    ['goes on from one who is known', {}, 'Wisp 2'],
    ['tells of nobody who is hidden', { visibility: 'GAME_MASTER' }, 'Wisp'],
    ['tells of no name behind an alias', { alias: 'A glow' }, 'Wisp'],
  ])('%s', (_, veil, name) => {
    const { scene, bo, useAtOnce } = adept('Create Wisps', { player: PLAYER }, { monster: 'Wisp' });
    Object.assign(bo, { name: 'Wisp', ...veil });
    useAtOnce();
    expect(charactersOf(scene).at(-1).name).toBe(name);
    expect(muster(scene, { ...WISPS, visibility: 'TABLE' }, [bo])[0].name).toBe(name);
    expect(muster(scene, { ...WISPS, visibility: 'GAME_MASTER' }, [bo])[0].name).toBe('Wisp 2');
  });
});

test('Shadowport asks about its shadows', () => {
  const { ana, useAtOnce } = adept('Shadowport', {}, { at: 5 });
  useAtOnce({ at: pointAt(100) });
  expect(ana.sheet.questions).toMatchObject([{ text: expect.stringContaining('shadow'), at: { x: 100 } }]);
});

test.each([
  ['has risen for another', ({ scene, bo }) => addEffect(scene, bo, { name: 'Undeath', statuses: ['RAISED'] })],
  ['has been taken out of range', ({ fight, bo }) => fight.update(bo, { position: pointAt(51) })],
])('Create Undead gets no zombie of a corpse that %s meanwhile', (_, spoil) => {
  const made = adept('Create Undead', {}, { at: 30 }, { at: 40 });
  const { scene, bo, cy, fight, use } = made;
  for (const { sheet } of [bo, cy]) sheet.condition = { state: 'DEAD' };
  fight.encounter.fight.contested = false;
  use({ targets: [bo, cy], pushes: 1 });
  spoil(made);
  fight.advance();
  const zombies = charactersOf(scene).filter(({ name }) => name.startsWith('Zombie'));
  expect(zombies.map((each) => fight.of(each).position.x)).toEqual([40]);
});

test('a Lightning Strike comes out of the gem that holds one, for no more TAL', () => {
  const abilities = { 'Gem Spell Storage': 50, 'Lightning Strike': 50 };
  const { ana, bo, fight, now, useAtOnce } = adept('Gem Spell Storage', { abilities });
  useAtOnce({ subject: 'Lightning Strike', detail: 'a ruby' });
  const { talSpent } = ana.sheet;
  fight.rule(strikeLikeLightning, ana, fight.at(ana, bo));
  expect([ana.sheet.talSpent, now(ana).effects]).toEqual([talSpent, []]);
});
