import { removeFighter } from '../../../../../api/games/bamf/rules/combat/refereeing';
import { overrideSheet } from '../../../../../api/games/bamf/rules/character/override';
import { harm } from '../../../../../api/games/bamf/rules/combat/damage';
import { afterFight, withdrawSide } from '../../../../../api/games/bamf/rules/combat/refereeing';
import { keepAsCharacter, keepAsTemplate } from '../../../../../api/games/bamf/rules/creatures/keeping';
import { muster } from '../../../../../api/games/bamf/rules/creatures/mustering';
import { weaponsOf } from '../../../../../api/games/bamf/rules/items/item';
import { transferItems } from '../../../../../api/games/bamf/rules/items/transfer';
import { stateOf, wait } from '../../../../support/rules/abilities';
import { duel, knowing, onPath, slowInitiative } from '../../../../support/rules/duel';
import { blow, cast, newFight, stance } from '../../../../support/rules/fight';
import { newScene, PLAYER } from '../../../../support/rules/scene';

const SWORD = { weapons: { 'Long Sword': 50 } };
const STOUT = { scores: { endurance: 100 } };

const mustered = (scene, source, { name = null, count = 1, taken = [] } = {}) =>
  muster(
    scene,
    { source: { heads: null, ...source }, name, count, visibility: null, field: 'combatants.0' },
    taken.map((each) => ({ name: each, alias: null, visibility: 'TABLE' })),
  );
const namesOf = (extras) => extras.map(({ name }) => name);

describe('Appendix F', () => {
  test.each([
    ['Dog Man Senior', 30, 30, 4, 13, 2, 3],
    ['Dog Man Adult', 35, 35, 4, 13, 2, 2],
    ['Dog Man Junior', 25, 25, 4, 13, 2, 2],
    ['Flitter', 4, 4, 0, 16, 3, 1],
    ['Hydra', 120, 120, 8, 14, 2, 5],
    ['Wisp', 20, undefined, 0, 14, 2, 1],
    ['Zombie', undefined, 12, 5, 2, 0, 2],
  ])('the stat block of the %s', (monster, surface, deep, soak, combatSpeed, evasion, attacks) => {
    const { scene, ana } = cast({ monster });
    expect(stateOf(scene, ana)).toMatchObject({ surface, deep });
    expect(scene.sheet(ana)).toMatchObject({ soak, combatSpeed, evasion });
    expect(scene.sheet(ana).weapons[0].attacks).toBe(attacks);
  });

  // prettier-ignore
  test.each([
    ['Dog Man Senior', 'Mace', [1, 40, 55, 70, 85, 90], [24, 12, 10, 7, 4, 2], 6 - 2],
    ['Dog Man Adult', 'Mace', [1, 20, 35, 50, 65, 70], [24, 12, 10, 7, 4, 2], 6 - 1],
    ['Dog Man Junior', 'Mace', [1, 10, 25, 40, 55, 60], [24, 12, 10, 7, 4, 2], 6 - 1],
    ['Dog Man Junior', 'Bite', [1, 10, 25, 40, 55, 60], [20, 10, 8, 6, 4, 2], 4 - 1],
    ['Flitter', 'Miniature dagger', [1, 75], [1, 1], 2 - 1],
    ['Hydra', 'Bite', [1, 30, 45, 60, 75, 80], [80, 40, 32, 24, 16, 8], 4 - 2],
    ['Wisp', 'Heat Lash', [1, 2, 3, 5, 20, 25], [20, 10, 8, 6, 4, 2], 4 + 1],
    ['Zombie', 'Club hands', [1, 2, 15, 30, 45, 50], [24, 12, 10, 7, 4, 2], 4],
  ])('the %s with its %s, at the top of each column and just past the last', (monster, name, rolls, damage, segment) => {
    const struck = [...rolls, rolls.at(-1) + 1].map((ATTACK) => {
      const { fight, ana, bo, blows } = duel({ monster }, STOUT);
      const weapon = weaponsOf(ana.sheet).find((each) => each.name === name);
      const felled = monster === 'Hydra' && ATTACK === 1 ? { SURVIVAL: 100 } : {};
      fight.attack(ana, bo, { weapon }).advance({ ATTACK, ...felled });
      return blows()[0];
    });
    expect(struck).toMatchObject([...damage, 0].map((each) => ({ damage: each, segment })));
  });

  test.each([
    ['Dog Man Senior', 4, 4],
    ['Dog Man Adult', 4, 5],
    ['Dog Man Junior', 4, 4],
    ['Hydra', 8, 12],
  ])('of 24 damage, a %s soaks %i and takes %i on the surface', (monster, soaked, surface) => {
    const { scene, ana } = cast({ monster });
    expect(harm(scene, ana, { damage: 24, rating: 2 })).toMatchObject({ soaked, surface, deep: 24 - soaked - surface });
  });

  test.each([
    ['Dog Man Adult', 20, 50],
    ['Hydra', 80, 10],
    ['Wisp', 1, 30],
    ['Zombie', 30, 21],
  ])('with lethality, a %s that fells on a roll of %i kills %i times in a hundred', (monster, ATTACK, target) => {
    const { scene, ana, bo } = cast(
      { monster },
      { surfaceHitPoints: 0, deepHitPoints: 1 },
      {},
      { houseRules: { lethality: true } },
    );
    const { wound } = blow(scene.willRoll({ ATTACK, SURVIVAL: target }), ana, bo);
    expect(wound.collapse).toMatchObject({ state: 'DEAD', lethality: { target } });
  });
});

describe('a Dog Man', () => {
  test.each([
    ['Senior', 60, ['Long Sword', 'Bite']],
    ['Adult', 60, ['Long Sword', 'Bite']],
    ['Adult', 66, ['Long Sword']],
    ['Junior', 60, ['Long Sword']],
  ])('%s who dodges on %i against Agility 65: %j', (rank, DEFENSE, weapons) => {
    const { fight, ana, bo, blows } = duel(SWORD, { monster: `Dog Man ${rank}` });
    fight.defending(bo, 'FULL_DEFENSE', { way: 'DODGE' }).attack(ana, bo);
    fight.advance({ ATTACK: 1, DEFENSE }, ...weapons.slice(1).map(() => ({ ATTACK: 30 })));
    expect(blows().map(({ weapon }) => weapon)).toEqual(weapons);
  });

  test('keeps attacks back for defense, as a martial artist', () => {
    const { fight, ana, bo } = duel({ monster: 'Dog Man Senior' }, {});
    expect(fight.attack(ana, bo, { stance: stance('GUARDED') }).of(ana).defensesLeft).toBe(2);
  });

  test('gets away when surrounded, if a senior', async () => {
    const flee = (monster) => {
      const { fight, ana } = duel({ monster }, {});
      return fight
        .update(ana, { situation: { surrounded: true } })
        .declare(ana, { flee: true })
        .advance()
        .of(ana);
    };
    expect(flee('Dog Man Senior').withdrawn).toBe('FLED');
    await expect(() => flee('Dog Man Adult')).toBeRefused('RULE_VIOLATION', undefined, /surrounded/);
  });

  test('can be disarmed, and still bites', () => {
    const { fight, ana, bo, blows, turnOf } = duel(knowing(75, 'Disarm'), { monster: 'Dog Man Junior' });
    fight.attack(ana, bo, { technique: 'DISARM' }).advance({ ATTACK: 10, CHECK: 99 });
    expect(weaponsOf(bo.sheet).map(({ equipped }) => equipped)).toEqual([false, true]);
    turnOf(bo).hold(ana).attack(bo, ana, { weapon: null }).advance({ ATTACK: 60 });
    expect(blows()[1]).toMatchObject({ weapon: 'Bite', damage: 2 });
  });

  test('has an ordinary mace, in other hands, and keeps its teeth', async () => {
    const { scene, ana, bo, cy } = cast({ monster: 'Dog Man Senior' });
    const [mace, bite] = weaponsOf(ana.sheet);
    await expect(() => transferItems(scene, ana, bo, [{ itemId: bite.id }])).toBeRefused('RULE_VIOLATION');
    transferItems(scene, ana, bo, [{ itemId: mace.id }]);
    expect(blow(scene.willRoll({ ATTACK: 4 }), bo, cy)).toMatchObject({ rolls: [{ target: 40 / 2 }], damage: 3 * 3 });
  });
});

test('a flitter’s best hit is category 1, so any evasion foils it', () => {
  const { scene, ana, bo } = cast({ monster: 'Flitter' }, { scores: { agility: 60 } });
  expect(blow(scene.willRoll({ ATTACK: 1 }), ana, bo)).toMatchObject({ rolledCategory: 1, category: 0 });
});

describe('a hydra', () => {
  const technique = 'SPIT_ACID';

  test('bites once for each head, ten feet away', async () => {
    const { fight, ana, bo, cy, blows } = duel({ monster: 'Hydra', heads: 3 }, { at: 10 }, { at: 11 });
    await expect(() => fight.attack(ana, cy)).toBeRefused('RULE_VIOLATION', undefined, /reaches 10/);
    await expect(() => fight.attack(ana, bo, { times: 4 })).toBeRefused('RULE_VIOLATION', undefined, 'Ana has 3.');
    fight.attack(ana, bo, { times: 3 }).advance(...Array(3).fill({ ATTACK: 81 }));
    expect(blows()).toHaveLength(3);
  });

  test('evades on all sides for as long as it has three heads', () => {
    const { scene, fight, ana, bo, blows } = duel(SWORD, { monster: 'Hydra', heads: 3 });
    const stab = () => fight.attack(ana, bo, { circumstances: { fromBehind: true } }).advance({ ATTACK: 2 });
    stab();
    overrideSheet(scene, bo, { creature: { attacks: 2 } });
    stab();
    expect(blows()).toMatchObject([{ category: 5 - 2 }, { category: 5 }]);
  });

  test('spits 50 feet, on Agility 75 with 10 for each point of evasion', async () => {
    const { fight, ana, bo, cy, now } = duel({ monster: 'Hydra' }, { at: 50, scores: { agility: 80 } }, { at: 51 });
    await expect(() => fight.attack(ana, cy, { technique })).toBeRefused('RULE_VIOLATION', undefined, /reaches 50/);
    fight.attack(ana, bo, { technique }).advance({ CHECK: 56 });
    expect(now(bo).surface).toBe(25);
    fight.attack(ana, bo, { technique }).advance({ CHECK: 55, DAMAGE: 3 }, { DAMAGE: 1 });
    expect(now(bo).surface).toBe(25 - 3 - 1);
  });

  test('its acid burns again five segments later', () => {
    const { fight, ana, bo, now } = duel({ monster: 'Hydra' }, {});
    fight.attack(ana, bo, { technique }).advanceTo(2 + 4, { CHECK: 10, DAMAGE: 3 });
    expect(now(bo).surface).toBe(25 - 3);
    fight.advanceTo(2 + 5, { DAMAGE: 4 });
    expect(now(bo).surface).toBe(25 - 3 - 4);
  });

  test('its acid burns again on one who is taken out of the fight', () => {
    const { scene, fight, ana, bo, now } = duel({ monster: 'Hydra' }, {}, {});
    fight.attack(ana, bo, { technique }).advanceTo(2, { CHECK: 10, DAMAGE: 3 });
    scene.willRoll({ DAMAGE: 4 });
    fight.rule(removeFighter, bo);
    expect(now(bo).surface).toBe(25 - 3 - 4);
  });

  test('each head spits once a day', async () => {
    const { scene, fight, ana, bo, now } = duel({ monster: 'Hydra', heads: 2 }, {});
    const spit = (times) => fight.attack(ana, bo, { technique, times });
    spit(1).advance({ CHECK: 99 });
    await expect(() => spit(2)).toBeRefused('RULE_VIOLATION', 'action.moreAttacks.0.technique', /once a day/);
    afterFight(scene, fight.rule(withdrawSide, 'Foes', 'FLED').encounter);
    keepAsCharacter(scene, ana, null);
    wait(scene, 24 * 3600 - 10 - 1);
    expect(now(ana).effects).toEqual(['A dry head']);
    wait(scene, 1);
    expect(now(ana).effects).toEqual([]);
  });

  test('regenerates a hit point of each kind in an hour', () => {
    const { scene, ana } = cast({ monster: 'Hydra' });
    overrideSheet(scene, ana, { surfaceHitPoints: 100, deepHitPoints: 100 });
    wait(scene, 3 * 3600, { activity: 'STRENUOUS' });
    expect(stateOf(scene, ana)).toMatchObject({ surface: 103, deep: 103 });
  });
});

test('a wisp takes everything on the surface, and is gone with it', () => {
  const { scene, ana } = cast({ monster: 'Wisp' });
  expect(harm(scene, ana, { damage: 19, rating: 2 })).toMatchObject({ surface: 19, collapse: null });
  expect(harm(scene, ana, { damage: 1 }).collapse.state).toBe('DEAD');
});

describe('a zombie', () => {
  test('has a soak that never wears, no surface to stun, and no roll to survive', () => {
    const { scene, ana } = cast({ monster: 'Zombie' });
    expect(harm(scene, ana, { damage: 5 })).toMatchObject({ soaked: 5, armorCheck: null });
    expect(harm(scene, ana, { damage: 30, only: 'STUN' })).toMatchObject({ deep: 0, collapse: null });
    expect(harm(scene, ana, { damage: 5 + 12 }).collapse).toMatchObject({ state: 'DEAD', survival: null });
  });

  test.each(['FULL_DEFENSE', 'CAUTIOUS'])('takes no stance of %s', async (kind) => {
    const { fight, ana } = duel({ monster: 'Zombie' }, {});
    await expect(() => fight.declare(ana, { stance: stance(kind) })).toBeRefused('RULE_VIOLATION', undefined, /never/);
  });
});

describe('mustering', () => {
  test.each(['a pack of Dog Men', 'Dog Men'])('"%s" is a senior, two adults and five juniors', (monster) => {
    const pack = mustered(newScene(), { monster });
    const juniors = [1, 2, 3, 4, 5].map((number) => `Junior ${number}`);
    expect(namesOf(pack)).toEqual(['Senior', 'Adult 1', 'Adult 2', ...juniors].map((rank) => `Dog Man ${rank}`));
    expect(pack.every(({ extra }) => extra)).toBe(true);
  });

  test('latecomers go on from the numbers in use', () => {
    const taken = ['Zombie', 'Zombie 3'];
    expect(namesOf(mustered(newScene(), { monster: 'zombies' }, { count: 2, taken }))).toEqual([
      'Zombie 2',
      'Zombie 4',
    ]);
  });

  test.each([
    [{ monster: 'Hidra' }, {}, 'BAD_USER_INPUT', 'monster', /Hydra/],
    [{ monster: 'Zombie', heads: 2 }, {}, 'RULE_VIOLATION', 'heads', /one head/],
    [{ monster: 'Dog Men' }, { count: 100 }, 'LIMIT_EXCEEDED', 'count', /at most/],
    [{ improvised: {} }, {}, 'BAD_USER_INPUT', 'name', /needs a name/],
    [{ improvised: { weapon: 'Brass Knuckles' } }, { name: 'Thug' }, 'RULE_VIOLATION', 'improvised.weapon', /grant/],
  ])('%j with %j is refused', async (source, more, code, field, reason) => {
    await expect(() => mustered(newScene(), source, more)).toBeRefused(code, `combatants.0.${field}`, reason);
  });
});

describe('an improvised opponent', () => {
  const BANDIT = { hitPoints: 9, soak: 2, combatSpeed: 12, skill: 80, weapon: 'Long Sword', damage: 6, attacks: 2 };
  function bandit(improvised, other = {}) {
    const { scene, ana } = cast(other);
    return { scene, ana, him: mustered(scene, { improvised }, { name: 'Bandit' })[0] };
  }

  test.each([
    [{}, 25, 0, 10, { rating: 50, damage: 1, segments: 4, attacks: 1 }],
    [BANDIT, 9, 2, 12, { name: 'Long Sword', rating: 80, damage: 6, segments: 6 - 2, attacks: 2 }],
    [{ weapon: 'Large caliber rifle' }, 25, 0, 10, { kind: 'RIFLE', damage: 8, piercing: 9, segments: 3 }],
  ])('from %j', (improvised, hitPoints, soak, combatSpeed, weapon) => {
    const { scene, him } = bandit(improvised);
    expect(stateOf(scene, him)).toMatchObject({ surface: hitPoints, deep: hitPoints });
    expect(scene.sheet(him)).toMatchObject({ soak, combatSpeed, weapons: [weapon] });
  });

  test('has the catalog’s sword, in other hands', () => {
    const { scene, ana, him } = bandit(BANDIT);
    transferItems(scene, him, ana, [{ itemId: weaponsOf(him.sheet)[0].id }]);
    expect(weaponsOf(ana.sheet)).toMatchObject([{ damage: 4, speed: 6 }]);
  });

  test('has a medium blade to trap, however quick with it', () => {
    const { scene, ana, him } = bandit(BANDIT, onPath('Quickness Path', 4));
    const fight = newFight(slowInitiative(scene), him, ana).defending(ana, 'FULL_DEFENSE', { way: 'TRAP' });
    expect(fight.attack(him, ana).advance({ ATTACK: 10, DEFENSE: 10 }).of(him).held.kind).toBe('BLADE');
  });
});

describe('a copy', () => {
  test('is fresh, with the same skills, moves and gear', () => {
    const worn = { ...knowing(35, 'Power Path'), ...SWORD, armor: 'Leather', armorSoak: 1, deepHitPoints: 3, tal: 2 };
    const { scene, ana } = cast({ ...worn, player: PLAYER, plusPoints: 9 });
    const [copy] = mustered(scene, { copyOf: ana }, { taken: ['Ana'] });
    expect(copy).toMatchObject({ name: 'Ana 2', extra: true, player: null, sheet: { moves: ana.sheet.moves } });
    expect(stateOf(scene, copy)).toMatchObject({ deep: 25, tal: 20 });
    expect(scene.sheet(copy)).toMatchObject({ soak: 3, weapons: [{ name: 'Long Sword', rating: 50 }] });
  });

  test('gives away neither a hidden character nor the name behind an alias', () => {
    const { scene, ana, bo } = cast({ visibility: 'GAME_MASTERS' }, { alias: 'Masked rider' });
    const seen = [ana, bo].map((copyOf) => scene.sightOf(PLAYER).nameOf(mustered(scene, { copyOf })[0].id));
    expect(seen).toEqual(['someone', 'Masked rider']);
  });
});

describe('keeping an opponent', () => {
  test('an extra leaves with its fight, unless it is kept as a character, wounds and all', async () => {
    const { scene, fight, ana, bo, now } = duel({}, { monster: 'Flitter' });
    harm(scene, bo, { damage: 3 });
    afterFight(scene, fight.rule(withdrawSide, 'Foes', 'SURRENDERED').encounter);
    expect([ana.archived, bo.archived]).toEqual([false, true]);
    keepAsCharacter(scene, bo, 'Pip');
    expect({ ...bo, ...now(bo) }).toMatchObject({ name: 'Pip', extra: false, archived: false, surface: 1 });
    await expect(() => keepAsCharacter(scene, bo, null)).toBeRefused('RULE_VIOLATION', 'characterId', /already/);
  });

  test('a template fights as its model did at full health, and is the game master’s secret', () => {
    const { scene, ana, bo } = cast({ weapons: { Rapier: 60 }, armor: 'Leather', deepHitPoints: 1 });
    keepAsTemplate(scene, ana, 'Duellist');
    expect(scene.told(PLAYER)).toBe('');
    const [duellist] = mustered(scene, { monster: 'Duellist' });
    const { soak, combatSpeed } = scene.sheet(ana);
    expect(scene.sheet(duellist)).toMatchObject({ soak, combatSpeed, deepHitPoints: { current: 25 } });
    expect(scene.sheet(duellist).weapons).toMatchObject([{ rating: 60, segments: 4 - 1 }]);
    expect(blow(scene.willRoll({ ATTACK: 1 }), duellist, bo).damage).toBe(2 * 10);
  });

  test('a template replaces a monster only when given its name', async () => {
    const scene = newScene();
    const [zombie] = mustered(scene, { monster: 'Zombie' }, { count: 2 });
    overrideSheet(scene, zombie, { creature: { combatSpeed: 9 } });
    await expect(() => keepAsTemplate(scene, zombie, null)).toBeRefused('RULE_VIOLATION', 'name', /called Zombie\./);
    keepAsTemplate(scene, zombie, 'Zombie');
    expect(scene.sheet(mustered(scene, { monster: 'Zombie' })[0]).combatSpeed).toBe(9);
  });
});
