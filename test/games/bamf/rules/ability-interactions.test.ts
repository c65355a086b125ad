import { writeHomebrew } from '../../../../api/games/bamf/rules/catalog/recipe';
import { SPECIAL_ABILITY_RECIPE } from '../../../../api/games/bamf/rules/catalog/recipes/special-ability';
import { controllerOf } from '../../../../api/games/bamf/rules/combat/allegiance';
import { combatOf } from '../../../../api/games/bamf/rules/combat/context';
import { dismissEffect } from '../../../../api/games/bamf/rules/effects/by-hand';
import { newAbility } from '../../../../api/games/bamf/rules/special-abilities/ability';
import { answerQuestion } from '../../../../api/games/bamf/rules/special-abilities/answering';
import { activate } from '../../../../api/games/bamf/rules/special-abilities/using';
import { MINUTE } from '../../../../api/kernel/rules/time/units';
import { charactersOf, scaled, wait, withAbilities } from '../../../support/rules/abilities';
import { adept } from '../../../support/rules/duel';
import { pointAt } from '../../../support/rules/fight';
import { PLAYER } from '../../../support/rules/scene';

const A_MINUTE = { duration: { seconds: { times: 60 } } };
const KEPT_UP = { type: 'MAINTAINED', ...A_MINUTE };
const BLESSED = { state: { name: 'Blessed', modifiers: [{ figure: 'SOAK', amount: 1 }] } };
const CIRCLE = { shape: 'CIRCLE', feet: 10 };
const zombie = (at) => ({ monster: 'Zombie', at });

/** Ana has the homebrew Hex at 50%, where it costs 1 TAL and reaches 100 feet. */
function hexer(automation, terms = {}, ...foes) {
  const made = adept('Locate Object', { player: PLAYER }, ...foes);
  return { ...made, ...taught(made.scene, made.ana, automation, terms) };
}

function taught(scene, character, automation, terms = {}) {
  const range = { distance: { times: 100, unit: 'feet' } };
  writeHomebrew(scene, SPECIAL_ABILITY_RECIPE, {
    name: 'Hex',
    type: 'INSTANTANEOUS',
    cost: 'C',
    range,
    automation,
    ...terms,
  });
  character.sheet.specialAbilities.push(newAbility(scene.campaign.settings.homebrew.specialAbilities[0], 50));
  return {
    hex: (wish = {}, ...dice) => activate(scene.willRoll(...dice), character, { specialAbility: 'Hex', ...wish }),
  };
}

/** Likewise Adequis, outside a fight. */
function quietHexer(automation, terms = {}) {
  const made = withAbilities({ 'Locate Object': 100 }, { player: PLAYER });
  const { scene, adequis } = made;
  return {
    ...made,
    ...taught(scene, adequis, automation, terms),
    bo: scene.character('Bo'),
    cy: scene.character('Cy'),
  };
}

describe('an area with only a hidden one in it looks to its player like an empty one:', () => {
  const seen = (cast) =>
    [20, 500].map((at) => {
      const { scene, ana } = cast({ at });
      const { effects, questions } = scene.sheet(ana, PLAYER);
      return [effects.map(({ name }) => name), questions.map(({ subjectIds }) => subjectIds)];
    });

  test('Detect Evil', () => {
    const views = seen((foe) => {
      const made = adept('Detect Evil', { player: PLAYER }, foe);
      made.bo.visibility = 'GAME_MASTER';
      made.useAtOnce();
      return made;
    });
    expect(views).toEqual(Array(2).fill([['Detect Evil'], [[]]]));
  });

  test.each(['TARGETS', 'TARGETS_OR_USER'])('a blessing that is kept up on %s', (reaches) => {
    const views = seen((foe) => {
      const made = hexer({ area: CIRCLE, parts: [{ reaches, steps: [BLESSED] }] }, KEPT_UP, foe);
      made.bo.visibility = 'GAME_MASTER';
      made.hex({ at: pointAt(20) });
      for (const { id } of made.bo.sheet.effects) dismissEffect(made.scene, made.bo, id);
      return made;
    });
    expect(views).toEqual(Array(2).fill([['Hex'], []]));
  });
});

describe('a circle that is aimed at nothing', () => {
  test('lies around the user of Holy Strike, and reaches 30 feet', () => {
    const { ana, bo, cy, now, use } = adept('Holy Strike', {}, zombie(-30), zombie(31));
    use().advance();
    expect([now(ana).surface, now(bo).deep, now(cy).deep]).toEqual([50, 12 - 5, 12]);
  });

  test('is refused if it would burn its user, and so is a shape that names nobody', async () => {
    const { use } = adept('Invoke Harmful Energy', {}, { at: 10 });
    for (const wish of [scaled({ sphere: 2 }), { ...scaled({ sphere: 2, shaped: 1 }), at: pointAt(10) }])
      await expect(() => use(wish)).toBeRefused('BAD_USER_INPUT', undefined, /needs a target/);
  });
});

test('a barrier that moves does not take over the time of one that was fixed', () => {
  const { use, sheet } = withAbilities({ 'Invoke Helpful Energy': 50 });
  use(scaled({ fixed: 1 }));
  expect(sheet().effects).toMatchObject([{ secondsLeft: 50 * MINUTE }]);
  use();
  expect(sheet().effects).toMatchObject([{ secondsLeft: MINUTE, endsOn: [] }]);
});

test('Confusion is resisted with a hidden ability too, in secret', () => {
  const { scene, use, now } = withAbilities({ Confusion: 100 }, { player: PLAYER });
  const bo = scene.character('Bo', { abilities: { Armor: 90, Flight: 20 }, player: PLAYER });
  bo.sheet.specialAbilities.find(({ key }) => key === 'armor').hidden = true;
  use({ targets: [bo] }, { CHECK: 90 });
  expect(now(bo).effects).toEqual([]);
  expect([scene.told(), scene.told(PLAYER)].map((text) => text.includes('clear head'))).toEqual([true, false]);
});

test('each corpse of a pushed Create Undead rises where it lies', () => {
  const { scene, bo, cy, fight, useAtOnce } = adept('Create Undead', {}, { at: 30 }, { at: 40 });
  for (const { sheet } of [bo, cy]) sheet.condition = { state: 'DEAD' };
  useAtOnce({ targets: [bo, cy], pushes: 1 });
  expect(
    charactersOf(scene)
      .slice(-2)
      .map((each) => fight.of(each).position.x),
  ).toEqual([30, 40]);
});

test('an undead fights for the last who took control of it', () => {
  const { scene, bo, cy, useAtOnce } = adept('Control Undead', {}, zombie(3), {
    at: 6,
    abilities: { 'Control Undead': 50 },
  });
  useAtOnce({ targets: [bo] });
  activate(scene, cy, { specialAbility: 'Control Undead', targets: [bo] });
  const combat = combatOf(scene, bo);
  expect(controllerOf(combat, combat.of(bo.id)).character).toBe(cy);
});

describe('upkeep', () => {
  test('stops when a double is dismissed', () => {
    const { scene, adequis, use, now } = withAbilities({ Bilocation: 100 });
    use();
    const double = charactersOf(scene).at(-1);
    dismissEffect(scene, double, double.sheet.effects[0].id);
    expect([now().effects, adequis.bonds]).toEqual([[], []]);
  });

  test('stops when the last target has shaken the state off', () => {
    const state = { name: 'Dazed', repeats: { every: 70, shakenOffBy: 'Willpower' } };
    const { scene, bo, cy, hex, now } = quietHexer({ targets: { most: 2 }, parts: [{ steps: [{ state }] }] }, KEPT_UP);
    hex({ targets: [bo, cy] });
    dismissEffect(scene, cy, cy.sheet.effects[0].id);
    wait(scene.willRoll({ CHECK: 100 }, { CHECK: 1 }), 10 * MINUTE);
    // It is shaken off after 140 seconds, by when two more minutes have been paid for.
    expect([now().tal, now().effects]).toEqual([40 - 1 - 2, []]);
  });

  test('is still charged when a use ends its own first state', () => {
    const { scene, bo, hex, now } = quietHexer({ parts: [{ steps: [BLESSED, BLESSED] }] }, KEPT_UP);
    hex({ targets: [bo] });
    wait(scene, 3 * MINUTE);
    expect([now().tal, now(bo).effects]).toEqual([40 - 1 - 3, ['Blessed']]);
  });
});

describe('a poison that bites for 1 in each minute', () => {
  const poison = { parts: [{ steps: [{ state: { name: 'Sick', repeats: { every: 60, damage: { plus: 1 } } } }] }] };

  test('bites three times in three minutes', () => {
    const { scene, bo, hex, now } = quietHexer(poison, { duration: { seconds: { times: 3 * MINUTE } } });
    hex({ targets: [bo] });
    wait(scene, 10 * MINUTE);
    expect(now(bo).surface).toBe(25 - 3);
  });

  test.each([[[600]], [[60, 60, 60, 420]]])('bites twice while it is kept up for 150 seconds, as %j pass', (spans) => {
    const { scene, bo, hex, now } = quietHexer(poison, { type: 'MAINTAINED', duration: { seconds: { times: 150 } } });
    hex({ targets: [bo], keepUp: false });
    for (const seconds of spans) wait(scene, seconds);
    expect([now(bo).surface, now(bo).effects]).toEqual([25 - 2, []]);
  });
});

describe('steps that waited for a game master', () => {
  const steps = [{ question: { text: 'Does it take?', waits: true } }, { damage: { plus: 4 } }];
  const granting = ({ scene, adequis }) =>
    answerQuestion(scene, adequis, adequis.sheet.questions[0].id, { granted: true });

  test('strike each target of a push once', () => {
    const made = quietHexer({ parts: [{ steps }] });
    const { bo, cy, hex, now } = made;
    hex({ targets: [bo, cy], pushes: 1 });
    granting(made);
    expect([now(bo).surface, now(cy).surface]).toEqual([25 - 4, 25 - 4]);
  });

  test('do half to one who resisted by half', () => {
    const made = quietHexer({ parts: [{ steps, roll: { kind: 'CHECK', halves: true } }] });
    made.hex({ targets: [made.bo] }, { CHECK: 1 });
    granting(made);
    expect(made.now(made.bo).surface).toBe(25 - 2);
  });

  test('reach a corpse', () => {
    const made = quietHexer({ parts: [{ only: ['CORPSE'], steps: [steps[0], BLESSED] }] }, A_MINUTE);
    made.bo.sheet.condition = { state: 'DEAD' };
    made.hex({ targets: [made.bo] });
    granting(made);
    expect(made.now(made.bo).effects).toEqual(['Blessed']);
  });

  test('are not crowded out by questions that nothing waits for', () => {
    const { adequis, bo, hex, use } = quietHexer({ parts: [{ steps }] });
    hex({ targets: [bo] });
    for (let asked = 0; asked < 20; asked++) use();
    expect([adequis.sheet.questions.length, adequis.sheet.questions[0].name]).toEqual([20, 'Hex']);
  });
});

describe('homebrew', () => {
  test.each([
    [{ statuses: ['HELPLESS'] }],
    [{ modifiers: [{ figure: 'ROLL_PENALTY', amount: 20 }] }],
    [{ repeats: { every: 10, damage: { plus: 1 } } }],
  ])('that burdens its user with %j is not the player’s to shrug off', async (state) => {
    const { scene, adequis, hex } = quietHexer({ parts: [{ reaches: 'USER', steps: [{ state }] }] }, A_MINUTE);
    hex();
    const shrug = () => dismissEffect(scene.as(PLAYER), adequis, adequis.sheet.effects[0].id);
    await expect(shrug).toBeRefused('FORBIDDEN', 'effectId');
  });

  test.each([
    [[{ giveTal: { most: 5 } }, { giveTal: { most: 5 } }], /handed over once/],
    [
      [{ state: { name: 'Slow', seconds: 30, repeats: { every: 60, damage: { plus: 1 } } } }],
      /before it first repeats/,
    ],
  ])('with the steps %j is refused', async (steps, message) => {
    await expect(() => quietHexer({ parts: [{ steps }] })).toBeRefused('BAD_USER_INPUT', undefined, message);
  });

  test('that strikes by itself at a touch waits for one who has stepped away', () => {
    const state = { repeats: { every: 5, aimed: true, damage: { plus: 3 } } };
    const { ana, bo, fight, hex, now } = hexer(
      { parts: [{ steps: [{ state }] }] },
      { range: { words: 'touch' }, ...A_MINUTE },
      { at: 5 },
    );
    hex({ targets: [bo] });
    fight
      .update(bo, { position: pointAt(6) })
      .update(ana, { nextSegment: 20 })
      .advance();
    expect([fight.segment, now(bo).surface]).toEqual([20, 25]);
  });

  test('pushes nobody further out than a position can be given', () => {
    const { bo, fight, hex } = hexer(
      { parts: [{ steps: [{ move: { way: 'PUSH', feet: 1_000_000 } }] }] },
      {},
      { at: 5 },
    );
    hex({ targets: [bo], pushes: 1 });
    expect(fight.of(bo).position).toEqual({ x: 1_000_000, y: 0 });
  });
});
