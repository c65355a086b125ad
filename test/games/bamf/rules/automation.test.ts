import { checkAutomation } from '../../../../api/games/bamf/rules/automation/faults';
import { writeHomebrew } from '../../../../api/games/bamf/rules/catalog/recipe';
import { SPECIAL_ABILITY_RECIPE } from '../../../../api/games/bamf/rules/catalog/recipes/special-ability';
import { BUILT_IN_ABILITIES } from '../../../../api/games/bamf/rules/catalog/special-abilities';
import { BOOK_AUTOMATIONS } from '../../../../api/games/bamf/rules/catalog/special-ability-automations';
import { harm } from '../../../../api/games/bamf/rules/combat/damage';
import { addEffect, dismissEffect } from '../../../../api/games/bamf/rules/effects/by-hand';
import { EFFECT_WORKINGS } from '../../../../api/games/bamf/rules/effects/upgrade';
import { transferItems } from '../../../../api/games/bamf/rules/items/transfer';
import { newAbility } from '../../../../api/games/bamf/rules/special-abilities/ability';
import { rollLatent } from '../../../../api/games/bamf/rules/special-abilities/activation';
import { answerQuestion } from '../../../../api/games/bamf/rules/special-abilities/answering';
import { setAbilityHidden } from '../../../../api/games/bamf/rules/special-abilities/secrecy';
import { activate } from '../../../../api/games/bamf/rules/special-abilities/using';
import { DAY, MINUTE } from '../../../../api/kernel/rules/time/units';
import { charactersOf, scaled, wait, withAbilities } from '../../../support/rules/abilities';
import { adept } from '../../../support/rules/duel';
import { pointAt } from '../../../support/rules/fight';
import { newScene, PLAYER } from '../../../support/rules/scene';

const FRONTAL = { melee: true, frontal: true, shieldSide: true };
const A_MINUTE = { duration: { seconds: { times: 60 } } };
const extras = (scene) => charactersOf(scene).filter(({ extra, archived }) => extra && !archived);
const onTargets = (steps, more = {}) => ({ parts: [{ steps, ...more }] });

const save = (scene, automation, more = {}) =>
  writeHomebrew(scene, SPECIAL_ABILITY_RECIPE, { name: 'Hex', type: 'INSTANTANEOUS', cost: 'C', automation, ...more });

/** Gives a character the homebrew Hex at 50%, where it costs 1 TAL. */
function teach(scene, character, automation, more = {}) {
  save(scene, automation, more);
  character.sheet.specialAbilities.push(newAbility(scene.campaign.settings.homebrew.specialAbilities.at(-1), 50));
}

function withHex(automation, more = {}) {
  const cast = withAbilities({ 'Cure Wounds': 1 }, { player: PLAYER });
  teach(cast.scene, cast.adequis, automation, more);
  const use = (wish = {}, ...dice) => cast.use({ specialAbility: 'Hex', ...wish }, ...dice);
  return { ...cast, use, bo: cast.scene.character('Bo') };
}

describe('a state', () => {
  const BLESSED = { state: { name: 'Blessed', modifiers: [{ figure: 'SCORE', score: 'Strength', amount: 10 }] } };
  const strength = (scene, each) => scene.sheet(each).abilityScores.find(({ key }) => key === 'strength');

  test('that is kept up on several is paid for once, and ends on all of them', () => {
    const automation = { targets: { most: 2 }, ...onTargets([BLESSED]) };
    const { scene, adequis, bo, use, now } = withHex(automation, { type: 'MAINTAINED', ...A_MINUTE });
    use({ targets: [bo, adequis] });
    wait(scene, 3 * MINUTE);
    expect([now().tal, now().effects, now(bo).effects]).toEqual([40 - 1 - 3, ['Hex', 'Blessed'], ['Blessed']]);
    dismissEffect(scene, adequis, adequis.sheet.effects[0].id);
    expect([now().effects, now(bo).effects, adequis.bonds]).toEqual([[], [], []]);
  });

  test('that is put on again is not paid for twice, and two casters’ do not add up', () => {
    const terms = { type: 'MAINTAINED', ...A_MINUTE };
    const { scene, bo, use, now } = withHex(onTargets([BLESSED]), terms);
    const cy = scene.character('Cy');
    teach(scene, cy, onTargets([BLESSED]), terms);
    use({ targets: [bo] });
    use({ targets: [bo] });
    activate(scene, cy, { specialAbility: 'Hex', targets: [bo] });
    const { score, ownScore } = strength(scene, bo);
    expect([now().effects, score - ownScore]).toEqual([['Hex'], 10]);
  });

  test('ends on a wound, if it says so', () => {
    const sleep = { state: { name: 'Asleep', seconds: 0, statuses: ['HELPLESS'], endsOn: ['WOUND'] } };
    const { scene, bo, use, now } = withHex(onTargets([sleep]));
    use({ targets: [bo] });
    wait(scene, DAY);
    expect(now(bo).effects).toEqual(['Asleep']);
    harm(scene, bo, { damage: 1 });
    expect(now(bo).effects).toEqual([]);
  });

  test('ends on an attack, if it says so', () => {
    const { scene, ana, bo, fight, now, useAtOnce } = adept('Armor');
    const veil = { state: { statuses: ['INVISIBLE'], endsOn: ['ATTACK'] } };
    teach(scene, ana, onTargets([veil], { reaches: 'USER' }), A_MINUTE);
    useAtOnce({ specialAbility: 'Hex' });
    expect(now(ana).effects).toEqual(['Hex']);
    fight.attack(ana, bo).advance({ ATTACK: 99 });
    expect(now(ana).effects).toEqual([]);
  });

  test('of a hidden ability gives its target a name and numbers, and never the ability', () => {
    const { scene, adequis, bo, use } = withHex(onTargets([BLESSED], { roll: { kind: 'CHECK' } }), A_MINUTE);
    bo.player = PLAYER.id;
    setAbilityHidden(scene, adequis, adequis.sheet.specialAbilities[1], true);
    scene.events.length = 0;
    use({ targets: [bo] }, { CHECK: 99 });
    expect(scene.told(PLAYER)).toBe('Bo is under Blessed for 1 minute.');
  });
});

test('a corpse that was raised and then brought back to life is reached like anyone else', () => {
  const { scene, use, now } = withAbilities({ 'Cure Wounds': 1 });
  const bo = scene.character('Bo', { surfaceHitPoints: 10 });
  addEffect(scene, bo, { name: 'Undeath', statuses: ['RAISED'] });
  use({ targets: [bo] });
  expect(now(bo).surface).toBe(10 + 3);
});

describe('a poison', () => {
  const poison = (repeats = {}, seconds = 0) =>
    onTargets(
      [
        {
          state: { name: 'Venom', seconds, repeats: { every: 10, damage: { plus: 1, wounds: 'SURFACE' }, ...repeats } },
        },
      ],
      {
        hazard: 'POISON',
      },
    );

  test.each([[[45]], [[9, 1, 17, 18]]])('bites every ten seconds through armor, when 45 pass as %j', (spans) => {
    const { scene, use, now } = withHex(poison());
    const cy = scene.character('Cy', { armor: 'Chain Mail' });
    use({ targets: [cy] });
    for (const seconds of spans) wait(scene, seconds);
    expect(now(cy).surface).toBe(25 - 4);
  });

  test('bites on a fight’s clock', () => {
    const { scene, ana, bo, fight, now, useAtOnce } = adept('Armor');
    teach(scene, ana, poison());
    useAtOnce({ specialAbility: 'Hex', targets: [bo] }).update(ana, { nextSegment: 100 });
    fight.advanceTo(30);
    expect(now(bo).surface).toBe(25 - 3);
  });

  test('is shaken off by a check, and otherwise runs out after 100 bites', () => {
    const shaken = withHex(poison({ shakenOffBy: 'Endurance' }));
    shaken.use({ targets: [shaken.bo] });
    wait(shaken.scene.willRoll({ CHECK: 99 }, { CHECK: 1 }), MINUTE);
    expect(shaken.now(shaken.bo)).toMatchObject({ surface: 25 - 1, effects: [] });

    const { scene, bo, use, now } = withHex(poison());
    use({ targets: [bo] });
    wait(scene, 365 * DAY);
    expect([scene.events.filter(({ type }) => type === 'DAMAGE_TAKEN').length, now(bo).effects]).toEqual([100, []]);
  });

  test('is ended by an antidote', () => {
    const { scene, bo, use, now } = withHex(onTargets([{ end: { status: 'POISONED' } }]));
    addEffect(scene, bo, { name: 'Nightshade', hazard: 'POISON' });
    addEffect(scene, bo, { name: 'Drunk' });
    use({ targets: [bo] });
    expect(now(bo).effects).toEqual(['Drunk']);
  });

  test('does nothing to the immune, and a hidden immunity is not told', () => {
    const { scene, use, now } = withHex(poison());
    const cy = scene.character('Cy', { abilities: { 'Immunity to Toxins and Poisons': 1 }, player: PLAYER });
    setAbilityHidden(scene, cy, cy.sheet.specialAbilities[0], true);
    use({ targets: [cy] });
    expect([now(cy).effects, scene.last('HAZARD_WITHSTOOD').hazard]).toEqual([[], 'POISON']);
    expect(scene.told(PLAYER)).not.toMatch(/poison/i);
  });
});

test.each([
  [{}, 30 + 20],
  [{ 'Immunity to Aging': 1 }, 30],
])('twenty years of aging bring one of 30 with %j to %i', (abilities, age) => {
  const { scene, adequis, sheet } = withAbilities(abilities);
  adequis.sheet.profile.baseAge = 30;
  addEffect(scene, adequis, { name: 'Withered', hazard: 'AGING', modifiers: [{ figure: 'AGE', amount: 20 }] });
  expect(sheet().profile.age).toBe(age);
});

test.each([
  ['CONE', [25, 14], 10],
  ['CONE', [20, 12], 0],
  ['CONE', [31, 0], 0],
  ['LINE', [30, 2.5], 10],
  ['LINE', [20, 3], 0],
  ['LINE', [-5, 0], 0],
  ['AROUND_USER', [-15, 0], 10],
  ['AROUND_USER', [16, 0], 0],
])('a %s of 30 feet along the x axis pushes one at %j by %i feet', (shape, at, feet) => {
  const { scene, ana, bo, fight, useAtOnce } = adept('Armor', {}, { at });
  const gust = onTargets([{ move: { way: 'PUSH', feet: 10 } }]);
  teach(scene, ana, { area: { shape, feet: 30 }, targets: { others: true }, ...gust });
  const distance = () => Math.hypot(fight.of(bo).position.x, fight.of(bo).position.y);
  const before = distance();
  useAtOnce({ specialAbility: 'Hex', at: shape === 'AROUND_USER' ? null : pointAt(1) });
  expect(distance() - before).toBeCloseTo(feet, 1);
  expect(fight.of(ana).position).toEqual({ x: 0, y: 0 });
});

describe('the book’s own', () => {
  const WINS = [{ CONTEST: [1, 1] }, { CONTEST: [9, 9] }];

  test('Smite lapses after a minute', () => {
    const { scene, use, now } = withAbilities({ Smite: 50 });
    use({ tal: 4 });
    const left = [59, 1].map((seconds) => (wait(scene, seconds), now().effects));
    expect(left).toEqual([['Smite'], []]);
  });

  test('a push adds to Hold Person, and a second use never shortens it', () => {
    const { scene, use } = withAbilities({ 'Hold Person Immobile': 100 });
    const bo = scene.character('Bo');
    use({ targets: [bo], pushes: 1 }, ...WINS, ...WINS, { DURATION: [10, 1] });
    use({ targets: [bo] }, ...WINS, { DURATION: 1 });
    expect(scene.sheet(bo).effects).toMatchObject([{ secondsLeft: 11 * MINUTE }]);
  });

  test('of two casters’ barriers the stronger counts', () => {
    const { scene, adequis, use } = withAbilities({ 'Invoke Helpful Energy': 15 });
    const bo = scene.character('Bo', { abilities: { 'Invoke Helpful Energy': 20 } });
    activate(scene, bo, {
      specialAbility: 'Invoke Helpful Energy',
      targets: [adequis],
      ...scaled({ 'on-another': 1 }),
    });
    use();
    expect(harm(scene, adequis, { damage: 30, exposure: FRONTAL }).guards).toMatchObject([{ absorbed: 20 }]);
  });

  test('a double has its maker’s skills, wounds and arms while it is kept up, and nothing to give away', async () => {
    const maker = { weapons: { 'Long Sword': 65 }, surfaceHitPoints: 30, player: PLAYER };
    const { scene, adequis, use } = withAbilities({ Bilocation: 100 }, maker);
    adequis.sheetVisibility = 'GAME_MASTER';
    use();
    const [double] = extras(scene);
    expect(double).toMatchObject({ name: 'Adequis’s double', player: PLAYER.id, sheetVisibility: 'GAME_MASTER' });
    expect(scene.sheet(double)).toMatchObject({
      weapons: [{ rating: 65 }],
      surfaceHitPoints: { current: 30 },
      specialAbilities: [],
    });
    const give = () => transferItems(scene, double, adequis, [{ itemId: double.sheet.items[0].id }]);
    await expect(give).toBeRefused('RULE_VIOLATION', 'items', /only a double/);
    dismissEffect(scene, adequis, adequis.sheet.effects[0].id);
    expect(extras(scene)).toEqual([]);
  });

  test.each([
    [5, ['SEES_SPIRITS']],
    [6, []],
  ])('Hand glow on a roll of %i gives %j', (CHECK, statuses) => {
    const { use, sheet } = withAbilities({ 'Hand glow': 1 });
    use({}, { CHECK });
    expect(sheet().effects.flatMap((effect) => effect.statuses)).toEqual(statuses);
  });

  test('a flying vessel carries all aboard at half its pilot’s Power', () => {
    const { scene, adequis, use } = withAbilities({ 'Cause Vessel to Fly': 1 });
    const bo = scene.character('Bo');
    use({ targets: [bo] });
    for (const each of [adequis, bo])
      expect(scene.sheet(each).effects).toMatchObject([{ modifiers: [{ figure: 'FLYING_SPEED', amount: 25 }] }]);
  });

  test('trees pass the checks that homebrew must, but for the two that are code', () => {
    const faults = [];
    for (const [key, automation] of BOOK_AUTOMATIONS)
      checkAutomation(BUILT_IN_ABILITIES.get(key), automation, (field) => faults.push(`${key} ${field}`));
    expect(faults).toEqual(['gem-spell-storage parts', 'lightning-strike parts']);
  });
});

describe('a question', () => {
  const answer = ({ scene, adequis }, given) => answerQuestion(scene, adequis, adequis.sheet.questions[0].id, given);

  test('of a summons waits for the game master to name what comes', async () => {
    const cast = withAbilities({ 'Summon Animal or Bird': 25 });
    cast.use({ pushes: 1 });
    expect(extras(cast.scene)).toEqual([]);
    await expect(() => answer(cast, { answer: 'Bats.' })).toBeRefused('BAD_USER_INPUT', 'granted');
    answer(cast, { monster: 'Flitter' });
    expect([extras(cast.scene).length, cast.sheet().questions]).toEqual([2 * 2, []]);
  });

  test('that is denied does nothing, and one that is no longer kept up cannot be granted', async () => {
    const cast = withAbilities({ 'Command Animal or Bird': 100 });
    const targets = [cast.scene.character('Rex')];
    const outcomes = [false, true].map((granted) => {
      cast.use({ targets });
      answer(cast, { granted });
      return cast.now(targets[0]).effects;
    });
    expect(outcomes).toEqual([[], ['Command']]);
    cast.use({ targets });
    dismissEffect(cast.scene, cast.adequis, cast.adequis.sheet.effects.at(-1).id);
    await expect(() => answer(cast, { granted: true })).toBeRefused('RULE_VIOLATION', 'granted', /not keeping/);
  });

  test('of a latent ability is the game master’s, and its player hears only the answer', () => {
    const cast = withAbilities({ 'Detect Bamf Sphere Activity': 45 }, { player: PLAYER });
    const { scene, adequis } = cast;
    scene.inSecret([{ kind: 'gameMaster' }], () =>
      rollLatent(scene.willRoll({ CHECK: 45 }), adequis, 'Detect Bamf Sphere Activity', 'AVERAGE'),
    );
    expect(cast.sheet().questions).toMatchObject([{ figures: [{ name: 'range', amount: 45, unit: 'miles' }] }]);
    expect([scene.sheet(adequis, PLAYER).questions, scene.told(PLAYER)]).toEqual([[], '']);
    answer(cast, { answer: 'North, some ten miles.' });
    expect(scene.told(PLAYER)).toMatch(/^[^\n]*North, some ten miles\.$/);
  });

  test('is hidden with its ability, and the oldest of 21 gives way', () => {
    const { scene, adequis, use, sheet } = withAbilities({ 'Lock/Unlock': 100 }, { player: PLAYER });
    for (let door = 1; door <= 21; door++) use({ detail: `Door ${door}` });
    expect([sheet().questions.length, sheet().questions[0].detail]).toEqual([20, 'Door 2']);
    setAbilityHidden(scene, adequis, adequis.sheet.specialAbilities[0], true);
    expect(scene.sheet(adequis, PLAYER).questions).toEqual([]);
  });
});

describe('homebrew', () => {
  const HURT = { damage: { dice: 1 } };
  const AT = 'automation.parts.0';
  const WITHOUT_API_NAMES = /^(?!.*(`|[A-Z]{4}|[a-z][A-Z]))/;

  test.each([
    [{}, 'automation.parts', /needs a part/],
    [onTargets([{}]), `${AT}.steps.0`, /exactly one thing/],
    [onTargets([{ ...HURT, healing: { deep: 1 } }]), `${AT}.steps.0`, /exactly one thing/],
    [onTargets([{ damage: {} }]), `${AT}.steps.0.damage`, /dice/],
    [
      onTargets([{ damage: { dice: { size: 'might' } } }]),
      `${AT}.steps.0.damage.dice.size`,
      /no figure "might".*"rating"/,
    ],
    [
      onTargets([{ damage: { dice: { fixed: 1, scaling: [{ option: 'Hot', add: 1 }] } } }]),
      `${AT}.steps.0.damage.dice.scaling`,
      /no option "hot"/,
    ],
    [onTargets([{ state: { name: 'Dazed' } }]), `${AT}.steps.0.state.seconds`, /duration/],
    [onTargets([{ state: { seconds: 5 } }]), `${AT}.steps.0.state.name`, /needs a name/],
    [
      onTargets([{ state: { name: 'Gone', seconds: 5, statuses: ['SUMMONED'] } }]),
      `${AT}.steps.0.state.statuses`,
      /server/,
    ],
    [
      onTargets([{ state: { name: 'Weak', seconds: 5, modifiers: [{ figure: 'SCORE', amount: 1 }] } }]),
      `${AT}.steps.0.state.modifiers.0.score`,
      /needs a score/,
    ],
    [onTargets([{ move: { way: 'PUSH' } }]), `${AT}.steps.0.move.feet`, /push/],
    [onTargets([{ question: { text: 'Well?', waits: true } }]), `${AT}.steps.0.question.waits`, /No step/],
    [onTargets([HURT], { roll: { kind: 'CHANCE' } }), `${AT}.roll.percent`, /percent/],
    [onTargets([HURT], { only: ['FOE', 'ALLY'] }), `${AT}.only`, /both/],
    [onTargets(Array(13).fill(HURT)), 'automation.parts', /at most 12 steps/],
    [{ always: ['AGELESS'] }, 'automation.always', /latent/],
  ])('%j is refused at %s', async (automation, field, message) => {
    await expect(() => save(newScene(), automation)).toBeRefused('BAD_USER_INPUT', field, message);
    await expect(() => save(newScene(), automation)).toBeRefused('BAD_USER_INPUT', field, WITHOUT_API_NAMES);
  });

  test.each([
    [onTargets([HURT], { roll: { kind: 'CHECK', score: 'Agilty' } }), `${AT}.roll.score`, /Agility/],
    [onTargets([{ summons: { monster: 'Zombi' } }]), `${AT}.steps.0.summons.monster`, /Zombie/],
  ])('%j is refused at %s, with the name that was meant', async (automation, field, message) => {
    await expect(() => save(newScene(), automation, A_MINUTE)).toBeRefused('BAD_USER_INPUT', field, message);
  });

  test('figures that multiply past every limit are held to them', () => {
    const huge = { size: 'rating', times: 1_000_000, scaling: [{ option: 'More', multiply: 10 }] };
    const state = {
      name: 'Vast',
      seconds: huge,
      modifiers: ['SOAK', 'EVASION'].map((figure) => ({ figure, amount: huge })),
    };
    const options = [{ name: 'More', columns: 0, most: 31 }];
    const { scene, bo, use } = withHex({ options, ...onTargets([{ state }]) });
    use({ targets: [bo], pushes: 19, ...scaled({ more: 31 }) });
    expect(scene.sheet(bo)).toMatchObject({
      soak: 1_000_000,
      effects: [{ secondsLeft: 2 ** 31 - 1, modifiers: [{}, { amount: 10 }] }],
    });
  });

  test('that is based on one of the book’s takes its tree and its options along', () => {
    const { bo, use, now } = withHex(undefined, { basedOn: 'Invoke Harmful Energy' });
    use({ targets: [bo], ...scaled({ 'automatic-hit': 1 }) }, { DAMAGE: 4 });
    expect(now(bo).surface).toBe(25 - 4);
  });

  test('that says nothing of what it does asks the game master', () => {
    const { use, sheet } = withHex(undefined, A_MINUTE);
    use();
    expect(sheet()).toMatchObject({ effects: [{ name: 'Hex' }], questions: [{ name: 'Hex' }] });
  });
});

test('effects that 0.1.0 stored do what they did', () => {
  const { scene, adequis, sheet } = withAbilities({ Smite: 50 }, { scores: { strength: 80, agility: 80 } });
  const effect = (does, name = 'Old') => ({
    ...{ id: scene.newId(), name, detail: null, remaining: null, upkeep: null, next: null, ability: null, cause: null },
    does,
  });
  const { questions: _, ...stored } = adequis.sheet;
  stored.effects = [
    effect({ soak: 3, evasion: 2, escapes: true, weakens: { ability: 'strength', share: 0.25 } }),
    effect({ barrier: { soak: 10, reliability: 100, degrees: 60 } }),
    effect({ shield: { soak: 2, blocks: 5, soaks: 15 } }),
    effect({ flies: 18, unseen: true }),
    effect({ aids: { attack: 'MELEE', bonus: 20 } }, 'Smite'),
  ];
  adequis.sheet = EFFECT_WORKINGS.records.character({ ...adequis, sheet: stored }).sheet;
  // Strength 60 and Agility 80 make a combat speed of 14, and so an evasion of 2.
  expect(sheet()).toMatchObject({ soak: 3, combatSpeed: 14, evasion: 2 + 2, questions: [] });
  expect(sheet().effects.slice(3)).toMatchObject([
    { modifiers: [{ figure: 'FLYING_SPEED', amount: 12 }], statuses: ['INVISIBLE'] },
    { secondsLeft: 60, numbers: [{ name: 'skill for the next attack', amount: 20 }] },
  ]);
  expect(harm(scene.willRoll({ SHIELD: 15 }), adequis, { damage: 20, exposure: FRONTAL }).surface).toBe(
    20 - 10 - 2 - 3,
  );
});
