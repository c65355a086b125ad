import { buy } from '../../../../api/games/bamf/rules/advancement/purchase';
import { setKnackSlots } from '../../../../api/games/bamf/rules/advancement/knacks';
import { WEAPONS } from '../../../../api/games/bamf/rules/catalog/weapons';
import { GAME_MASTER, newScene, PLAYER } from '../../../support/rules/scene';

// prettier-ignore
const SWORDS = [
  'Bastard Sword', 'Cutlass', 'Falchion', 'Hand-and-a-half sword', 'Katana', 'Long Sword', 'Rapier', 'Scimitar', 'Short Sword',
  'Sword', 'Two-handed sword', 'Wakizashi',
];
const SHOTGUNS = ['Shotgun, small gauge', 'Shotgun, large gauge', 'Shotgun slug'];
const RIFLES = ['Small caliber rifle', 'Medium caliber rifle', 'Large caliber rifle'];

test.each([
  ['Sword', SWORDS],
  ['swords', SWORDS],
  ['Sword Fighting', SWORDS],
  ['Longsword', ['Long Sword']],
  ['Fencing', ['Rapier']],
  ['Knife Fighting', ['Dagger', 'Knives']],
  ['Battle axe', ['Battle Axe (Fantasy)', 'Battle Axe (Historical)']],
  ['Axes', ['Battle Axe (Fantasy)', 'Battle Axe (Historical)', 'Hand Axe']],
  ['Flail', ["Footman's Flail", "Horseman's Flail"]],
  ['Archery', ['Crossbow', 'Longbow', 'Shortbow']],
  ['Pistol', ['Small caliber handgun', 'Large caliber handgun']],
  ['Shotgun', SHOTGUNS],
  ['Rifle (sniper)', [...RIFLES, ...SHOTGUNS]],
  ['Sniper marksmanship', [...RIFLES, ...SHOTGUNS]],
  ['Grenade throwing', ['Fragmentation Grenade']],
  ['Boxing', ['Brass Knuckles', 'Spiked Knuckles']],
  ['Weaponsmithing', []],
])('%s wields %j', (skill, wielded) => {
  const scene = newScene();
  const mirela = scene.character('Mirela', { skills: { [skill]: 65 }, weapons: WEAPONS.map(({ name }) => name) });
  const trained = scene.sheet(mirela).weapons.filter(({ rating }) => rating === 65);
  expect(trained.map(({ name }) => name)).toEqual(wielded);
});

test('of two skills that suit a weapon, the higher wields it', () => {
  const scene = newScene();
  const mirela = scene.character('Mirela', {
    skills: { Katana: 40, Sword: 65, Rapier: 70 },
    weapons: ['Katana', 'Rapier'],
  });
  expect(scene.sheet(mirela).weapons.map(({ skill }) => skill)).toEqual(['Sword', 'Rapier']);
});

describe('a knack that the rules read', () => {
  function knack(skill, ability, member = PLAYER, ...dice) {
    const scene = newScene();
    const mirela = scene.character('Mirela', { player: PLAYER, scores: { strength: 60, comeliness: 100 } });
    setKnackSlots(scene, mirela, 1);
    buy(scene.as(member).willRoll(...dice), mirela, 'USE_KNACK_SLOT', { skill, ability });
    return mirela.sheet.skills[0].rating;
  }

  test.each([
    ['Small caliber handgun', 'comeliness', 'agility'],
    ['handguns', 'strength', 'agility'],
    ['Sword', 'comeliness', 'agility or strength'],
    ['Missile catching', 'comeliness', 'agility'],
    ['Escape', 'comeliness', 'agility'],
  ])('%s cannot be hung on %s', (skill, ability, governing) => {
    expect(() => knack(skill, ability)).toThrow(`is governed by ${governing}, unless`);
  });

  test.each([
    ['Small caliber handgun', undefined, PLAYER, 20],
    ['Sword', 'strength', PLAYER, 30],
    ['Small caliber handgun', 'comeliness', GAME_MASTER, 50],
  ])('%s on %s, by %j, starts at %i', (skill, ability, member, rating) => {
    expect(knack(skill, ability, member, { IMPROVEMENT: 1 })).toBe(rating);
  });
});
