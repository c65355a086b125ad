import { argumentsOf, byKey } from '../../support/actions';
import { newWorld } from '../../support/specimens/world';
import { roll, textOf } from '../../support/table';

let world, actions;
beforeAll(async () => {
  world = await newWorld();
  actions = byKey(await world.owner.characterActions({ id: world.characterId }));
});

test('an action says what can be chosen, and what it comes to', async () => {
  const check = actions['check-skill'];
  expect(check).toMatchObject({
    actor: { name: 'Mirela' },
    refusal: null,
    due: false,
    quote: '50%',
    text: 'roll Stealth',
  });
  expect(check.parameters).toMatchObject([
    { key: 'skill', kind: 'ONE_OF', required: true },
    { key: 'difficulty', kind: 'ONE_OF', default: ['AVERAGE'] },
    { key: 'secret', kind: 'FLAG', default: ['false'], choices: null },
  ]);
  // A difficult task adds 30 to the roll.
  const harder = await world.owner.action({ id: check.id, arguments: argumentsOf({ difficulty: 'DIFFICULT' }) });
  expect(harder).toMatchObject({ id: expect.stringContaining(check.id), quote: '20%', text: 'roll Stealth Difficult' });
});

test('it runs the typed command, with its entered rolls, key and undo', async () => {
  const { gm, characterId } = world;
  const rolls = [roll('CHECK', 42)];
  const input = { actionId: actions['check-skill'].id, rolls, idempotencyKey: 'once' };
  const typed = await gm.checkBamfSkill({ characterId, skill: 'Stealth', rolls });
  const { entry } = await gm.performAction(input);
  expect([entry.command, textOf({ entry })]).toEqual(['checkBamfSkill', textOf(typed)]);
  expect(await gm.performAction(input)).toMatchObject({ replayed: true, entry: { id: entry.id } });
  await expect(world.owner.performAction(input)).toBeRefused('FORBIDDEN', 'rolls');
});

test('what is barred says why, in the list and when it is sent', async () => {
  expect(actions.give).toMatchObject({ refusal: 'There is nothing to give.', quote: null });
  await expect(world.owner.performAction({ actionId: actions.give.id })).toBeRefused(
    'RULE_VIOLATION',
    null,
    'nothing to give',
  );
});

test.each([
  ['check-skill', { skill: 'flying' }, 'Skill: that cannot be chosen.'],
  ['check-skill', { difficulty: ['EASY', 'DIFFICULT'] }, 'Difficulty: give only one.'],
  ['check-skill', { secret: 'yes' }, 'In secret: give true or false.'],
  ['check-skill', { colour: 'red' }, 'With these choices, the action takes no "colour".'],
  ['rename', { name: 'two\nlines' }, 'Name: give one line of at most 200 characters.'],
  ['roll-dice', { dice: '2d' }, expect.stringContaining('sides')],
])('%s refuses %j alike when asked and when sent', async (key, values, refusal) => {
  const [{ id }, given] = [actions[key], argumentsOf(values)];
  expect((await world.owner.action({ id, arguments: given })).refusal).toEqual(refusal);
  await expect(world.owner.performAction({ actionId: id, arguments: given })).rejects.toMatchObject({
    message: refusal,
  });
});

test('a text that must be given is not made up', async () => {
  expect(actions.rename).toMatchObject({ refusal: null, parameters: [{ required: true, default: [] }] });
  await expect(world.owner.performAction({ actionId: actions.rename.id })).toBeRefused(
    'BAD_USER_INPUT',
    'arguments',
    'Name',
  );
});

test('each caller is offered only their own', async () => {
  const { characterId: id, campaignId } = world;
  for (const who of ['otherPlayer', 'spectator', 'readingBot']) {
    expect(await world[who].characterActions({ id })).toEqual([]);
    expect(await world[who].action({ id: actions.rename.id })).toBeNull();
  }
  const keysFor = async (who) => (await world[who].campaignActions({ id: campaignId })).map(({ key }) => key);
  expect(await keysFor('gm')).toEqual(expect.arrayContaining(['award', 'rest']));
  expect(await keysFor('owner')).not.toContain('award');
  expect(await keysFor('awardingBot')).toContain('award');
  expect(await keysFor('spectator')).toEqual([]);
});

test('a list spends nothing of an integration’s budget', async () => {
  const { gm, campaignId, characterId } = world;
  const { token } = await gm.createIntegration({
    campaignId,
    name: 'Frugal',
    scopes: ['AWARD_PLUS_POINTS'],
    dailyBudget: 1,
  });
  const bot = gm.withToken(token);
  const awarding = async () => byKey(await bot.campaignActions({ id: campaignId })).award;
  await awarding();
  await bot.performAction({ actionId: (await awarding()).id });
  expect((await gm.character({ id: characterId })).bamf.plusPoints).toBe(1);
  expect((await awarding()).refusal).toMatch(/0 left of its 1/);
});
