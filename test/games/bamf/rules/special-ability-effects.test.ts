import { WISP, ZOMBIE } from '../../../../api/games/bamf/rules/catalog/monsters';
import { harm } from '../../../../api/games/bamf/rules/combat/damage';
import { addExtra, creatureSheet } from '../../../../api/games/bamf/rules/creatures/creature';
import { dismissEffect } from '../../../../api/games/bamf/rules/effects/by-hand';
import { setAbilityHidden } from '../../../../api/games/bamf/rules/special-abilities/secrecy';
import { activate } from '../../../../api/games/bamf/rules/special-abilities/using';
import { DAY, WEEK } from '../../../../api/kernel/rules/time/units';
import { MINUTE } from '../../../../api/kernel/rules/time/units';
import { charactersOf, scaled, wait, withAbilities } from '../../../support/rules/abilities';
import { PLAYER } from '../../../support/rules/scene';

const monster = (scene, definition) => addExtra(scene, definition.name, creatureSheet(scene, definition));
const summoned = (scene) => charactersOf(scene).filter(({ extra, archived }) => extra && !archived);
const numbersOf = ({ effects }) =>
  Object.fromEntries(effects.flatMap(({ numbers }) => numbers).map(({ name, amount }) => [name, amount]));
const FRONTAL = { melee: true, frontal: true, shieldSide: true };

describe('Cure Wounds', () => {
  test('the book’s example: used twice at once it costs one and a half times, and heals twice', () => {
    const { scene, use, now } = withAbilities({ 'Cure Wounds': 1 });
    const bo = scene.character('Bo', { surfaceHitPoints: 10, deepHitPoints: 10 });
    use({ targets: [bo], pushes: 1 });
    expect([now().tal, now(bo).surface, now(bo).deep]).toEqual([40 - 5 - 3, 16, 12]);
  });

  test('shares its uses among its targets, heals no more than is missing, and is the user’s own without any', () => {
    const { scene, use, now } = withAbilities({ 'Cure Wounds': 1 }, { surfaceHitPoints: 49 });
    const targets = ['Ann', 'Bo'].map((name) => scene.character(name, { surfaceHitPoints: 10 }));
    use({ targets, pushes: 2 });
    use();
    expect([...targets.map((each) => now(each).surface), now().surface, now().deep]).toEqual([16, 13, 50, 50]);
  });

  test('brings the dying round, and is not wasted on the dead', async () => {
    const { scene, use, now } = withAbilities({ 'Cure Wounds': 1 });
    const bo = scene.character('Bo', { deepHitPoints: 0, condition: { state: 'DYING', seconds: 60 } });
    use({ targets: [bo] });
    expect(now(bo)).toMatchObject({ deep: 1, state: 'CONSCIOUS' });
    const targets = [scene.character('Cy', { condition: { state: 'DEAD' } })];
    await expect(() => use({ targets })).toBeRefused('RULE_VIOLATION', 'targetIds', /Cy is dead/);
  });
});

describe('what protects', () => {
  test.each([
    ['Armor', 25, 2],
    ['Armor', 26, 4],
    ['Armor', 100, 8],
    ['Malleability', 39, 1],
    ['Malleability', 100, 5],
  ])('%s at %i soaks %i, and no more for a second use', (name, rating, soak) => {
    const { scene, adequis, use } = withAbilities({ [name]: rating });
    const dice = name === 'Malleability' ? { HEALING: 1 } : {};
    use({}, dice);
    use({}, dice);
    expect(harm(scene, adequis, { damage: 10 }).soaked).toBe(soak);
  });

  test('Evasive Maneuvers adds 2 to evasion for 20 seconds', () => {
    const { scene, use, sheet } = withAbilities({ 'Evasive Maneuvers': 1 });
    use();
    const evasions = [19, 1].map((seconds) => {
      wait(scene, seconds);
      return sheet().evasion;
    });
    expect(evasions).toEqual([2, 0]);
  });

  // Column K is 10; at 45 it starts from G.
  test.each([
    [{}, 6, 45, 100, 60],
    [{ 'more-soak': 2, 'wider-arc': 1 }, 9, 65, 100, 120],
    [{ armor: 1 }, 9, 90, 100, 360],
    [{ 'less-reliable': 2 }, 4, 45, 50, 60],
  ])('Invoke Helpful Energy with %j costs %i and soaks %i', (options, cost, soak, reliability, degrees) => {
    const { use, sheet, now } = withAbilities({ 'Invoke Helpful Energy': 45 });
    use(scaled(options));
    expect(40 - now().tal).toBe(cost);
    expect(numbersOf(sheet())).toEqual({
      'barrier soak': soak,
      'barrier reliability': reliability,
      'barrier degrees': degrees,
    });
  });

  test('a barrier on another takes its soak off frontal blows, and a fixed one lasts a minute a point', () => {
    const { scene, use, now } = withAbilities({ 'Invoke Helpful Energy': 15 });
    const bo = scene.character('Bo');
    use({ ...scaled({ 'on-another': 1, fixed: 1 }), targets: [bo] });
    wait(scene, 15 * MINUTE - 1);
    harm(scene, bo, { damage: 18, exposure: FRONTAL });
    harm(scene, bo, { damage: 4, exposure: { ...FRONTAL, frontal: false } });
    wait(scene, 1);
    expect(now(bo)).toMatchObject({ surface: 25 - 3 - 4, effects: [] });
  });

  test('a platform stays when a barrier goes up', () => {
    const { use, sheet } = withAbilities({ 'Invoke Helpful Energy': 45 });
    use(scaled({ horizontal: 1 }));
    use();
    expect(sheet().effects.map(({ name }) => name)).toEqual(['Platform', 'Barrier']);
    expect(sheet().questions[0].figures).toContainEqual({ name: 'load', amount: 450, unit: 'pounds' });
  });

  test.each([
    [0, 4, 2, 15],
    [1, 5, 3, 30],
    [2, 6, 4, 45],
  ])('Spirit Shield %i sizes up costs %i and soaks %i up to a roll of %i', (larger, cost, soak, SHIELD) => {
    const { scene, adequis, use, now } = withAbilities({ 'Spirit Shield': 1 });
    use(larger ? scaled({ larger }) : {});
    for (const roll of [SHIELD, SHIELD + 1])
      harm(scene.willRoll({ SHIELD: roll }), adequis, { damage: 5, exposure: FRONTAL });
    expect(now()).toMatchObject({ tal: 40 - cost, surface: 50 - 10 + soak });
  });
});

describe('Invoke Harmful Energy', () => {
  function blast(rating, options, count, dice, more = {}) {
    const { scene, use, now } = withAbilities({ 'Invoke Harmful Energy': rating });
    const targets = Array.from({ length: count }, (_, index) => scene.character(`Thug ${index}`));
    use({ ...scaled(options), targets, ...more }, ...dice);
    return { cost: 40 - now().tal, damage: targets.map((each) => 50 - now(each).surface - now(each).deep) };
  }

  test.each([
    ['hits on a Control roll', {}, 1, [{ CHECK: 60, DAMAGE: 7 }], 12, [7]],
    ['is paid for a miss too', {}, 1, [{ CHECK: 61 }], 12, [0]],
    ['needs no roll for a column more', { 'automatic-hit': 1 }, 1, [{ DAMAGE: 7 }], 14, [7]],
    ['is two columns less by touch', { touch: 1 }, 1, [{ CHECK: 1, DAMAGE: 2 }], 9, [2]],
    ['strikes two alike', { 'extra-target': 1, 'more-damage': 1 }, 2, [{ CHECK: 1, DAMAGE: [4, 5] }], 16, [9, 9]],
    [
      'shrinks when shaping fails',
      { sphere: 2, shaped: 1 },
      3,
      [{ CHECK: 61 }, { CHECK: 1, DAMAGE: 3 }],
      16,
      [3, 3, 0],
    ],
  ])('%s', (_, options, count, dice, cost, damage) => {
    expect(blast(1, options, count, dice)).toEqual({ cost, damage });
  });

  test.each([
    [100, 14],
    [40, 35],
  ])('the book’s example: ten columns up, for 5d10 at double range, at %i costs %i', (rating, cost) => {
    const options = { 'more-damage': 4, 'double-range': 1, sphere: 5 };
    expect(blast(rating, options, 2, [{ CHECK: 1, DAMAGE: [1, 2, 3, 4, 5] }])).toEqual({ cost, damage: [15, 15] });
  });

  test('pushed, it rolls anew for each target', () => {
    expect(
      blast(
        1,
        {},
        2,
        [
          { CHECK: 1, DAMAGE: 3 },
          { CHECK: 1, DAMAGE: 8 },
        ],
        { pushes: 1 },
      ),
    ).toEqual({
      cost: 18,
      damage: [3, 8],
    });
  });

  test.each([
    [{ 'more-damage': 12 }, 1, /past the end of the TAL line/],
    [{ 'automatic-hit': 1, sphere: 1 }, 1, /cannot be taken with "Sphere"/],
    [{ touch: 1, 'double-range': 1 }, 1, /cannot be taken with "Double range"/],
    [{ touch: 2 }, 1, /at most 1 time/],
    [{ shaped: 1 }, 1, /only with "Sphere"/],
    [{}, 2, /at most 1 target/],
  ])('refuses %j at %i', async (options, count, message) => {
    await expect(() => blast(1, options, count, [])).toBeRefused('RULE_VIOLATION', undefined, message);
  });

  test('when hidden, its victim learns of the wound and not of its cause', () => {
    const { scene, adequis, use } = withAbilities({ 'Invoke Harmful Energy': 1 });
    setAbilityHidden(scene, adequis, adequis.sheet.specialAbilities[0], true);
    use({ targets: [scene.character('Bo', { player: PLAYER })] }, { CHECK: 1, DAMAGE: 3 });
    expect(scene.told(PLAYER)).toMatch(/^Bo takes 3 damage[^\n]*$/);
  });

  test('becomes a spell on a Control roll, and does nothing on a failed one', () => {
    const { scene, use, sheet, now } = withAbilities({ 'Invoke Harmful Energy': 100 });
    const targets = [scene.character('Bo')];
    const attempt = { ...scaled({ 'automatic-hit': 1, 'more-damage': 1 }), saveAsSpell: 'Sure Bolt', targets };
    use(attempt, { CHECK: 61 });
    expect(sheet().specialAbilities[0].spells).toEqual([]);
    use(attempt, { CHECK: 60, DAMAGE: [1, 1] });
    use({ spell: 'sure bolt', targets }, { DAMAGE: [1, 2] });
    expect([now().tal, now(targets[0]).surface]).toEqual([40 - 3 * 4, 25 - 5]);
  });
});

test('Holy Strike wounds the undead deeply and the living on the surface, through any armor', () => {
  const { scene, use, now } = withAbilities({ 'Holy Strike': 75 });
  const [zombie, bo] = [monster(scene, ZOMBIE), scene.character('Bo', { armor: 'Leather' })];
  use({ targets: [zombie, bo] });
  expect([now(zombie).deep, now(bo).surface, now(bo).deep]).toEqual([12 - 8, 25 - 8, 25]);
});

test('Impart Energy hands over a tenth of its rating at most, on top of its cost', async () => {
  const { scene, use, now } = withAbilities({ 'Impart Energy': 59 });
  const targets = [scene.character('Bo', { tal: 12 })];
  await expect(() => use({ targets, tal: 6 })).toBeRefused('RULE_VIOLATION', 'tal', /at most 5/);
  use({ targets, tal: 5 });
  expect([now().tal, now(targets[0]).tal]).toEqual([40 - 1 - 5, 17]);
  use({ targets, tal: 5 });
  expect(now(targets[0]).tal).toBe(20);
});

test.each([
  ['Smite', 3, 15],
  ['Guidance', 9, 32],
])('%s at 32 turns %i TAL into a bonus of %i', (name, tal, bonus) => {
  const { use, sheet } = withAbilities({ [name]: 32 });
  use({ tal });
  expect(numbersOf(sheet())).toEqual({ 'skill for the next attack': bonus });
});

test('Create Holy Water makes a quart, and another for each half cost', () => {
  const { adequis, use, now } = withAbilities({ 'Create Holy Water': 1 });
  use({ pushes: 2 });
  use();
  expect(now().tal).toBe(40 - 6 - 3 - 3 - 6);
  expect(adequis.sheet.items).toMatchObject([{ name: expect.stringMatching(/Holy water/), quantity: 4 }]);
});

describe('what is resisted', () => {
  test('Hold Person Immobile paralyses for 1d10 minutes if Power beats Resistance; a tie resists', async () => {
    const { scene, use, now } = withAbilities({ 'Hold Person Immobile': 100 });
    const bo = scene.character('Bo', { scores: { resistance: 60 }, abilities: { Flight: 1 } });
    use({ targets: [bo] }, { CONTEST: [2, 3] }, { CONTEST: [5, 5] });
    expect(now(bo).effects).toEqual([]);
    use({ targets: [bo] }, { CONTEST: [2, 2] }, { CONTEST: [5, 5], DURATION: 3 });
    wait(scene, 3 * MINUTE - 1);
    await expect(() => activate(scene, bo, { specialAbility: 'Flight' })).toBeRefused(
      'RULE_VIOLATION',
      'characterId',
      /helpless/,
    );
    wait(scene, 1);
    expect(now(bo).effects).toEqual([]);
  });

  test('Confusion is resisted with the best special ability, and lasts while it is kept up', () => {
    const { scene, adequis, use, now } = withAbilities({ Confusion: 100 });
    const bo = scene.character('Bo', { abilities: { Flight: 20, Armor: 70 } });
    use({ targets: [bo] }, { CHECK: 70 });
    expect(now(bo).effects).toEqual([]);
    use({ targets: [bo] }, { CHECK: 71 });
    wait(scene, 5 * MINUTE);
    expect(now(bo).effects).toEqual(['Bewilderment']);
    dismissEffect(scene, adequis, adequis.sheet.effects[0].id);
    expect([now(bo).effects, adequis.bonds]).toEqual([[], []]);
  });

  test('Control Undead must overcome the Power of a maker who is awake', () => {
    const { scene, use, now } = withAbilities({ 'Control Undead': 100 });
    const maker = scene.character('Bob', { scores: { power: 50 }, abilities: { 'Create Undead': 100 } });
    activate(scene, maker, { specialAbility: 'Create Undead' });
    const targets = summoned(scene);
    use({ targets }, { CONTEST: [5, 5] }, { CONTEST: [5, 5] });
    expect(now(targets[0]).effects).not.toContain('Control');
    use({ targets }, { CONTEST: [5, 4] }, { CONTEST: [5, 5] });
    expect(now(targets[0]).effects).toContain('Control');
  });

  test('Control Undead says that a target is alive only to one who reads its sheet', async () => {
    const { scene, use, now } = withAbilities({ 'Control Undead': 1 }, { player: PLAYER });
    const targets = [scene.character('Stranger')];
    await expect(() => use({ targets })).toBeRefused('RULE_VIOLATION', 'targetIds', /not undead/);
    scene.as(PLAYER);
    use({ targets });
    expect([now().tal, now(targets[0]).effects]).toEqual([31, []]);
  });
});

describe('what is summoned', () => {
  test.each([
    ['Create Undead', {}, ['Zombie'], 5 * WEEK],
    ['Create Wisps', { pushes: 1 }, ['Wisp 1', 'Wisp 2'], 5 * DAY],
    ['Summon Animal or Bird', { subject: WISP.name }, [1, 2, 3, 4, 5].map((n) => `Wisp ${n}`), 50 * MINUTE],
  ])('by %s at 59 serves its maker’s player until its time is up', (name, wish, names, seconds) => {
    const { scene, use } = withAbilities({ [name]: 59 }, { player: PLAYER });
    use(wish);
    wait(scene, seconds - 1);
    expect(summoned(scene)).toMatchObject(names.map((each) => ({ name: each, player: PLAYER.id })));
    wait(scene, 1);
    expect(summoned(scene)).toEqual([]);
  });

  test('is of a kind that only a game master chooses', async () => {
    const { scene, use } = withAbilities({ 'Summon Animal or Bird': 59 }, { player: PLAYER });
    scene.as(PLAYER);
    await expect(() => use({ subject: 'Hydra' })).toBeRefused('FORBIDDEN', 'subject');
  });
});

describe('a lasting state', () => {
  test('a shape mends 1d10 on the surface, outlasts a rest, and ends with its owner’s senses', () => {
    const { scene, adequis, use, now } = withAbilities({ 'Shapeshifting, Whole Body': 45 }, { surfaceHitPoints: 30 });
    use({ detail: 'Otter' }, { HEALING: 7 });
    expect(now()).toMatchObject({ tal: 26, surface: 37 });
    wait(scene, DAY);
    expect(now()).toMatchObject({ tal: 40, effects: ['Shapeshifting, Whole Body'] });
    harm(scene.willRoll({ SURVIVAL: 1, DURATION: 1 }), adequis, { damage: 55 });
    expect(now()).toMatchObject({ state: 'UNCONSCIOUS', effects: [] });
  });

  test('limited shapeshifting is bound to its first three shapes, one at a time', async () => {
    const { use, sheet } = withAbilities({ 'Shapeshifting, Limited': 100 });
    for (const detail of ['Otter', 'Crow', 'Wolf', 'otter']) use({ detail }, { HEALING: 1 });
    expect(sheet().effects).toMatchObject([{ detail: 'otter' }]);
    await expect(() => use({ detail: 'Bear' })).toBeRefused('RULE_VIOLATION', 'detail', /Otter, Crow and Wolf/);
  });

  test('a player leaves the spirit world only by the ability for it', async () => {
    const { scene, adequis, use, now } = withAbilities(
      { 'Leave the Body': 1, 'Return to Body': 1 },
      { player: PLAYER },
    );
    scene.as(PLAYER);
    await expect(() => use({ specialAbility: 'Return to Body' })).toBeRefused(
      'RULE_VIOLATION',
      undefined,
      /has not left/,
    );
    use();
    await expect(() => dismissEffect(scene, adequis, adequis.sheet.effects[0].id)).toBeRefused(
      'RULE_VIOLATION',
      'effectId',
    );
    use({ specialAbility: 'Return to Body' });
    expect(now()).toMatchObject({ tal: 40 - 22 - 5, effects: [] });
  });

  test('a familiar takes a day to bind, and the ability is back when it is gone', async () => {
    const { scene, adequis, use, now } = withAbilities({ 'Find a Familiar': 1 });
    use({ detail: 'Owl' });
    wait(scene, DAY);
    expect(now().effects).toEqual(['Familiar']);
    await expect(() => use({ detail: 'Cat' })).toBeRefused(
      'RULE_VIOLATION',
      'specialAbility',
      /under Familiar already/,
    );
    dismissEffect(scene, adequis, adequis.sheet.effects[0].id);
    use({ detail: 'Cat' });
    expect(now()).toMatchObject({ tal: 0, effects: ['Bonding with a familiar'] });
  });

  test('fog gathers for ten minutes, and hangs for a minute a point', () => {
    const { scene, use, sheet } = withAbilities({ 'Fog Weave': 45 });
    use();
    wait(scene, 15 * MINUTE);
    expect(sheet().effects).toMatchObject([{ name: 'Fog Weave', secondsLeft: 40 * MINUTE }]);
  });
});

describe('a gem', () => {
  function withGem(subject, others = {}) {
    const cast = withAbilities({ [subject]: 1, 'Gem Spell Storage': 100, ...others });
    cast.use({ specialAbility: 'Gem Spell Storage', detail: 'Opal', subject });
    return cast;
  }

  test('is paid for when it is filled, outlasts a plain use, and gives one use for nothing', async () => {
    const { use, now } = withGem('Armor');
    use();
    expect(now()).toMatchObject({ tal: 40 - 5 - 9 - 9, effects: ['Armor in a gem', 'Armor'] });
    use({ fromGem: true });
    expect(now()).toMatchObject({ tal: 17, effects: ['Armor'] });
    await expect(() => use({ fromGem: true })).toBeRefused('RULE_VIOLATION', 'fromGem', /no gem/);
  });

  test('does not pay what Impart Energy hands over', () => {
    const { scene, use, now } = withGem('Impart Energy');
    use({ fromGem: true, tal: 1, targets: [scene.character('Bo')] });
    expect(now().tal).toBe(40 - 5 - 2 - 1);
  });

  test('that holds an image is no image to cast through', async () => {
    const specialAbility = 'Cast spells through projected image';
    const { use } = withGem('Image Projection', { [specialAbility]: 1 });
    await expect(() => use({ specialAbility })).toBeRefused('RULE_VIOLATION', 'specialAbility', /no image/);
  });

  test('holds nothing dearer than column O, by the character’s own terms', async () => {
    const { use, setTerms } = withGem('Invisibility');
    setTerms({ costColumn: 'P' });
    await expect(() =>
      use({ specialAbility: 'Gem Spell Storage', detail: 'Jade', subject: 'Invisibility' }),
    ).toBeRefused('RULE_VIOLATION', 'subject', /column O/);
  });
});
