import { directSword } from '../../../../../api/games/bamf/rules/combat/zero-phase';
import { keepAsCharacter } from '../../../../../api/games/bamf/rules/creatures/keeping';
import { beginEffect } from '../../../../../api/games/bamf/rules/effects/course';
import { activate } from '../../../../../api/games/bamf/rules/special-abilities/using';
import { charactersOf, scaled } from '../../../../support/rules/abilities';
import { adept, duel, knowing, onPath } from '../../../../support/rules/duel';
import { walk } from '../../../../support/rules/fight';
import { PLAYER } from '../../../../support/rules/scene';

// What each special ability does in a fight. Ana has it at 50%, and it takes effect on segment 5.

const SWORD = { weapons: { 'Long Sword': 50 } };
const WINS = [{ CONTEST: [1, 1] }, { CONTEST: [9, 9] }];
const LOSES = [{ CONTEST: [9, 9] }, { CONTEST: [1, 1] }];
const hurt = ({ surface, deep }) => 50 - surface - deep;

describe('attacks', () => {
  test.each([
    [{}, { CHECK: 61 }, 0],
    [{}, { CHECK: 60, DAMAGE: 7 }, 7],
    [{ 'more-damage': 1, 'automatic-hit': 1 }, { DAMAGE: [7, 8] }, 15],
  ])('Invoke Harmful Energy with %j and dice of %j does %i damage', (options, dice, damage) => {
    const { bo, now, use } = adept('Invoke Harmful Energy');
    use({ targets: [bo], ...scaled(options) }).advance(dice);
    expect(hurt(now(bo))).toBe(damage);
  });

  test('Holy Strike wounds the undead deeply and the living on the surface, through armor', () => {
    const { bo, cy, now, use } = adept('Holy Strike', {}, { monster: 'Zombie' }, { armor: 'Chain Mail' });
    use({ targets: [bo, cy] }).advance();
    expect([now(bo), now(cy)]).toMatchObject([{ deep: 12 - 5 }, { surface: 25 - 5, deep: 25 }]);
  });

  test.each([
    ['Smite', 'Long Sword', 50 + 5 * 4],
    ['Smite', 'Longbow', 50],
    ['Guidance', 'Longbow', 50 + 5 * 4],
    ['Guidance', 'Long Sword', 50],
  ])('%s of 4 TAL puts the next attack with a %s at skill %i, and no other', (ability, weapon, target) => {
    const { fight, ana, bo, blows, use } = adept(ability, { weapons: { [weapon]: 50 } });
    use({ tal: 4 }, { attacks: [fight.at(ana, bo)] }).advance({ ATTACK: 99 });
    fight.attack(ana, bo).advance({ ATTACK: 99 });
    expect(blows()).toMatchObject([{ rolls: [{ target }] }, { rolls: [{ target: 50 }] }]);
  });

  describe('Spirit Sword', () => {
    test('strikes every five segments while its maker holds, until its minute is up', () => {
      const { scene, fight, ana, bo, now, use } = adept('Spirit Sword');
      use({ targets: [bo] }).advanceTo(9);
      expect(hurt(now(bo))).toBe(0);
      fight.advance({ CHECK: 60, DAMAGE: 4 }, { CHECK: 61 }).hold(ana);
      expect(hurt(now(bo))).toBe(4);
      fight.advanceTo(70, ...Array(9).fill({ CHECK: 99 }));
      expect([scene.events.filter(({ type }) => type === 'SCORE_CHECKED').length, now(ana).effects]).toEqual([11, []]);
    });

    test('is turned on another at no cost, and waits for one who is out of range', () => {
      const { fight, ana, bo, cy, now, use } = adept('Spirit Sword', {}, { at: 10 }, { at: 51 });
      use({ targets: [bo] }).advanceTo(6);
      fight.rule(directSword, ana, cy, null).advanceTo(11);
      fight.update(cy, { position: { x: 50, y: 0 } }).advanceTo(15, { CHECK: 1, DAMAGE: 3 });
      expect([hurt(now(bo)), hurt(now(cy)), now(ana).tal]).toEqual([0, 3, 40 - 6]);
    });
  });

  describe('Telekinesis', () => {
    const lifted = (weight) => ({ technique: 'TELEKINESIS', weight, weapon: null });

    test.each([
      ['Telekinesis', 150, 49, 50 - 32],
      ['Minor Telekinesis', 50, 50, 50 - 32 / 16],
    ])('%s attacks %i feet away, at its rating less the weight in pounds', async (ability, at, most, target) => {
      const { fight, ana, bo, cy, blows, use } = adept(ability, {}, { at }, { at: at + 1 });
      use().advance();
      const swing = (target, weight) => () => fight.attack(ana, target, lifted(weight));
      await expect(swing(cy, 10)).toBeRefused('RULE_VIOLATION', 'action.attack.targetId', `reaches ${at}`);
      await expect(swing(bo, most + 1)).toBeRefused('RULE_VIOLATION', 'action.attack.technique', `${most} at most`);
      fight.attack(ana, bo, lifted(32)).advance({ ATTACK: target });
      expect(blows()).toMatchObject([{ rolls: [{ target }], damage: 1 }]);
    });

    test('it gains nothing from a fighting art, and a block earns no answer to it', async () => {
      const { fight, ana, bo, blows, use } = adept(
        'Telekinesis',
        knowing(35, 'Martial Attack'),
        knowing(50, 'Aggressive Parry'),
      );
      use().advance().defending(bo, 'FULL_DEFENSE');
      await expect(() => fight.attack(ana, bo, { ...lifted(1), times: 2 })).toBeRefused('RULE_VIOLATION');
      fight.attack(ana, bo, lifted(1)).advance({ ATTACK: 20, DEFENSE: 10 });
      expect(blows()).toMatchObject([{ defense: { way: 'BLOCK' } }]);
    });

    test('a hidden one is neither offered nor named to the player', () => {
      const { scene, fight, ana, bo, use } = adept('Telekinesis', { player: PLAYER });
      ana.sheet.specialAbilities[0].hidden = true;
      use().advance().attack(ana, bo, lifted(1)).advance({ ATTACK: 20 });
      const offered = JSON.stringify(fight.view(PLAYER).options(fight.idOf(ana)));
      expect(scene.told()).toContain('by thought');
      expect(scene.told(PLAYER) + offered).not.toMatch(/telekinesis|thought|lift/i);
    });
  });
});

describe('protections', () => {
  /** Bo's sword does 4 × 4 to Ana once her ability is up. */
  function struck(ability, wish, casting, dice, circumstances = {}) {
    const { fight, ana, bo, blows, turnOf, use } = adept(ability, {}, SWORD);
    use(wish).advance(casting).hold(ana);
    turnOf(bo).attack(bo, ana, { circumstances });
    fight.advance({ ATTACK: 10, ...dice });
    return blows()[0].wound.surface + blows()[0].wound.deep;
  }

  // prettier-ignore
  test.each([
    ['Armor', {}, {}, {}, 16 - 4],
    ['Malleability', {}, { HEALING: 1 }, {}, 16 - 2],
    ['Spirit Shield', {}, {}, { SHIELD: 5 }, 0],
    ['Spirit Shield', {}, {}, { SHIELD: 15 }, 16 - 2],
    ['Spirit Shield', {}, {}, { SHIELD: 16 }, 16],
    ['Spirit Shield', { larger: 1 }, {}, { SHIELD: 30 }, 16 - 3],
    ['Spirit Shield', { larger: 2 }, {}, { SHIELD: 45 }, 16 - 4],
    ['Invoke Helpful Energy', {}, {}, {}, 0],
    ['Invoke Helpful Energy', { 'less-reliable': 2 }, {}, { SHIELD: 51 }, 16],
  ])('%s with %j, on dice of %j and %j, lets %i through', (ability, options, casting, dice, through) => {
    expect(struck(ability, scaled(options), casting, dice)).toBe(through);
  });

  test('Invoke Helpful Energy covers the back only as a suit of armor', () => {
    const fromBehind = (options) => struck('Invoke Helpful Energy', scaled(options), {}, {}, { fromBehind: true });
    expect([fromBehind({}), fromBehind({ armor: 1 })]).toEqual([16, 0]);
  });
});

describe('healing', () => {
  test('Cure Wounds, pushed, mends someone within reach', async () => {
    const { bo, cy, now, use } = adept(
      'Cure Wounds',
      {},
      { at: 5, surfaceHitPoints: 10, deepHitPoints: 10 },
      { at: 6 },
    );
    await expect(() => use({ targets: [cy] })).toBeRefused('RULE_VIOLATION', 'action.activate.targetIds', /reaches 5/);
    use({ targets: [bo], pushes: 1 }).advance();
    expect(now(bo)).toMatchObject({ surface: 10 + 6, deep: 10 + 2 });
  });

  test('Impart Energy hands TAL over', () => {
    const { ana, bo, now, use } = adept('Impart Energy', {}, { tal: 10 });
    use({ targets: [bo], tal: 5 }).advance();
    expect([now(ana).tal, now(bo).tal]).toEqual([40 - 1 - 5, 15]);
  });

  test.each(['Shapeshifting, Limited', 'Shapeshifting, Whole Body'])('%s mends 1d10 of the surface', (ability) => {
    const { ana, now, use } = adept(ability, { surfaceHitPoints: 10 });
    use({ detail: 'a wolf' }).advance({ HEALING: 7 });
    expect(now(ana).surface).toBe(17);
  });
});

describe('holds on the mind', () => {
  test('Hold Person Immobile breaks off an attack, and leaves no evasion for 1d10 minutes', async () => {
    const { fight, ana, bo, blows, turnOf, use } = adept('Hold Person Immobile', SWORD, {
      ...SWORD,
      scores: { agility: 80 },
    });
    turnOf(bo).attack(bo, ana);
    use({ targets: [bo] }).advance(...WINS, { DURATION: 2 });
    await expect(() => fight.hold(bo)).toBeRefused('RULE_VIOLATION', 'combatantId', /helpless/);
    fight.attack(ana, bo).advance({ ATTACK: 50 }).update(ana, { nextSegment: 500 });
    expect(blows()).toMatchObject([{ actor: ana.id, category: 1 }]);
    expect(fight.advance()).toMatchObject({ segment: 5 + 120, awaiting: ['Bo'] });
  });

  test('Hold Person Immobile is resisted', () => {
    const { bo, now, use } = adept('Hold Person Immobile');
    use({ targets: [bo] }).advance(...LOSES);
    expect(now(bo).effects).toEqual([]);
  });

  test.each([
    ['Confusion', {}, 'Bewilderment'],
    ['Control Undead', { monster: 'Zombie' }, 'Control'],
  ])('%s marks its target until its user falls', (ability, target, state) => {
    const { fight, ana, bo, cy, now, turnOf, use } = adept(
      ability,
      { surfaceHitPoints: 1, deepHitPoints: 1 },
      target,
      SWORD,
    );
    use({ targets: [bo] }).advance();
    expect(now(bo).effects).toEqual([state]);
    turnOf(cy).attack(cy, ana);
    fight.hold(ana).advance({ ATTACK: 50, SURVIVAL: 1, DURATION: 1 });
    expect(now(bo).effects).toEqual([]);
  });
});

describe('speed', () => {
  test('Evasive Maneuvers adds 2 to evasion and its dice to initiative, and opens a ring', () => {
    const { scene, fight, ana, useAtOnce } = adept('Evasive Maneuvers');
    useAtOnce().update(ana, { situation: { surrounded: true } });
    fight.declare(ana, { move: walk(10) }).advance({ INITIATIVE: [9, 3, 9] });
    expect([scene.sheet(ana).evasion, fight.segment, fight.of(ana).situation]).toEqual([2, 4 - 2 + 3, {}]);
  });

  test('Hyper-speed covers 100 feet in a segment', () => {
    const { fight, ana, useAtOnce } = adept('Hyper-speed');
    useAtOnce().declare(ana, { move: walk(300) });
    expect(fight.of(ana).nextSegment).toBe(3);
  });

  test.each([
    ['RUNNING', 150 / 15],
    ['WALKING', 15 * 4],
  ])('Flight at Power 50 is 10 miles an hour: %s 150 feet takes %i segments', (gait, segments) => {
    const { fight, ana, use } = adept('Flight');
    use().advance();
    expect(fight.declare(ana, { move: walk(150, { gait }) }).of(ana).nextSegment).toBe(fight.segment + segments);
  });
});

describe('who can be seen', () => {
  const invisible = (scene, character) =>
    beginEffect(scene, character, { name: 'Unseen', does: { statuses: ['INVISIBLE'] } });

  test('Invisibility keeps off all but a spirit, and one who fights blind', async () => {
    const attackedBy = (attacker) => {
      const { fight, ana, bo, turnOf, use } = adept('Invisibility', {}, attacker);
      use().advance();
      turnOf(bo).attack(bo, ana);
      return fight.of(bo).phase;
    };
    await expect(() => attackedBy(SWORD)).toBeRefused('RULE_VIOLATION', 'action.attack.targetId', /cannot see Ana/);
    expect([{ monster: 'Wisp' }, onPath('Sense Path', 5)].map(attackedBy)).toEqual(['ACTING', 'ACTING']);
  });

  test('Detect Invisibility sees through it', () => {
    const { scene, ana, bo, blows, use } = adept('Detect Invisibility', SWORD);
    invisible(scene, bo);
    use().advance().attack(ana, bo).advance({ ATTACK: 50 });
    expect(blows()).toMatchObject([{ damage: 4 }]);
  });

  test('a bolt needs sight of its target, and a sphere does not', async () => {
    const { scene, bo, now, use } = adept('Invoke Harmful Energy');
    invisible(scene, bo);
    await expect(() => use({ targets: [bo] })).toBeRefused('RULE_VIOLATION', 'action.activate.targetIds', /cannot see/);
    use({ targets: [bo], ...scaled({ sphere: 1 }) }).advance({ CHECK: 1, DAMAGE: 2 });
    expect(hurt(now(bo))).toBe(2);
  });

  test.each([
    ['Invisibility to Undead', 'Zombie', { CHECK: 50 }, 0],
    ['Invisibility to Undead', 'Zombie', { CHECK: 51, ATTACK: 99 }, 1],
    ['Invisibility to Undead', 'Wisp', { ATTACK: 99 }, 1],
    ['Ignored by Spirit Creatures', 'Wisp', { CHECK: 50 }, 0],
  ])('%s against a %s, on dice of %j, lets %i blows be struck', (ability, monster, dice, count) => {
    const { scene, fight, ana, bo, blows } = duel({ monster }, { abilities: { [ability]: 50 }, player: PLAYER });
    bo.sheet.specialAbilities[0].hidden = true;
    fight.attack(ana, bo).advance(dice);
    expect(blows()).toHaveLength(count);
    expect(scene.told(PLAYER)).not.toContain(ability);
  });

  test('one who has left the body strikes no blow, and the body neither evades nor defends', async () => {
    const { fight, ana, bo, blows, turnOf, use } = adept('Leave the Body', { scores: { agility: 80 } }, SWORD);
    use().advance();
    await expect(() => fight.attack(ana, bo)).toBeRefused('RULE_VIOLATION', 'action.attack', /no body/);
    fight.defending(ana, 'FULL_DEFENSE');
    turnOf(bo).attack(bo, ana).advance({ ATTACK: 50 });
    expect(blows()).toMatchObject([{ category: 1, defense: null }]);
  });

  test('one without a body fights by thought alone, and only a wisp can strike back', async () => {
    const { fight, ana, bo, cy, blows, turnOf, use } = adept('Telekinesis', {}, SWORD, { monster: 'Wisp' });
    ana.sheet.body = { kind: 'NONE' };
    await expect(() => fight.attack(ana, bo)).toBeRefused('RULE_VIOLATION', 'action.attack', /no body/);
    use().advance().attack(ana, bo, { technique: 'TELEKINESIS', weight: 1 });
    turnOf(cy).attack(cy, ana).advance({ ATTACK: 49 }, { ATTACK: 25 });
    expect(blows()).toMatchObject([{ damage: 1 }, { damage: 2 }]);
    await expect(() => turnOf(bo).attack(bo, ana)).toBeRefused('RULE_VIOLATION', undefined, /cannot see Ana/);
  });
});

describe('summons', () => {
  const summoned = (scene) => charactersOf(scene).filter(({ extra }) => extra);
  const sides = ({ encounter }) => encounter.combatants.map(({ side }) => side);

  test.each([
    ['Create Undead', {}, ['Zombie']],
    ['Create Wisps', { pushes: 1 }, ['Wisp 1', 'Wisp 2']],
    ['Summon Animal or Bird', { subject: 'Flitter' }, [1, 2, 3, 4, 5].map((number) => `Flitter ${number}`)],
  ])('%s with %j brings %j to its user’s side and place, with initiative', (ability, wish, names) => {
    const { scene, fight, use } = adept(ability, { at: 7, player: PLAYER }, { at: 30 });
    use(wish).advanceTo(5);
    expect(summoned(scene)).toMatchObject(names.map((name) => ({ name, player: PLAYER.id })));
    expect(sides(fight).slice(2)).toEqual(names.map(() => 'Ana'));
    expect(fight.of(summoned(scene)[0])).toMatchObject({ position: { x: 7, y: 0 }, nextSegment: 5 + 10 });
  });

  test('those that a game master calls up without an action join too, each under its own name', () => {
    const { scene, fight, ana } = adept('Create Wisps');
    for (let times = 0; times < 2; times++) activate(scene, ana, { specialAbility: 'Create Wisps' });
    expect(summoned(scene).map(({ name }) => name)).toEqual(['Wisp', 'Wisp 2']);
    expect(sides(fight)).toEqual(['Ana', 'Foes', 'Ana', 'Ana']);
  });

  test('one leaves the fight when its time is up, unless it has been kept as a character', () => {
    const { scene, fight, ana, use } = adept('Summon Animal or Bird', { abilities: { 'Summon Animal or Bird': 20 } });
    use({ subject: 'Flitter' }).advanceTo(5);
    const flitters = summoned(scene);
    keepAsCharacter(scene, flitters[1], 'Pip');
    for (const each of fight.encounter.combatants)
      fight.update(scene.get('character', each.character), { nextSegment: 9999 });
    const phases = () => [ana, ...flitters].map((each) => fight.of(each).phase);
    fight.advanceTo(5 + 1199);
    expect(phases()).toEqual(['WAITING', 'WAITING', 'WAITING']);
    fight.advanceTo(5 + 1200);
    expect(phases()).toEqual(['WAITING', 'OUT', 'WAITING']);
  });
});
