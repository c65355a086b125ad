// What lets a client that knows no game ask well.
import 'reflect-metadata';
import { MODULES } from '../../../api/server/modules';
import { argumentsOf, byKey } from '../../support/actions';
import { newTable, roll } from '../../support/table';

const LEAVING = /^(?!flee-as-planned).*(flee|flight|surrender)/;

test.each(MODULES.games.map(({ rules, actions }) => [rules.name, actions]))(
  'in %s, every way to flee or surrender has a warning, and no attack has',
  (_, actions) => {
    const leaving = actions.filter(({ key }) => LEAVING.test(key));
    expect(leaving.length).toBeGreaterThan(1);
    expect(leaving.filter(({ warning }) => !warning).map(({ key }) => key)).toEqual([]);
    expect(actions.filter(({ key, warning }) => key.includes('attack') && warning)).toEqual([]);
  },
);

test('an action warns if it is hard to take back, and lays a fault to its parameter', async () => {
  const table = await newTable();
  const { id } = await table.character();
  const actions = byKey(await table.gm.characterActions({ id }));
  expect([actions.archive.warning, actions.rename.warning]).toEqual([expect.stringContaining('brought back'), null]);
  const chosen = argumentsOf({ quantity: 1.5, name: 'Rope' });
  expect((await table.gm.action({ id: actions['add-gear'].id, arguments: chosen })).parameters).toMatchObject([
    { key: 'quantity', refusal: expect.stringContaining('give a whole number from 1') },
    { key: 'name', refusal: null },
  ]);
});

test.each([
  [1.5, 'give a whole number'],
  [2 ** 31, 'too many digits'],
  [null, 'must be given'],
])('a die that shows %s is refused in plain words', async (face, words) => {
  const { gm, campaignId } = await newTable();
  await expect(gm.rollDice({ campaignId, notation: 'd6', rolls: [roll('FREE', face)] })).toBeRefused(
    'BAD_USER_INPUT',
    'rolls.0.faces.0',
    words,
  );
});

test('a campaign lists the rolls that can be entered', async () => {
  const { gm, campaignId } = await newTable();
  expect(await gm.rollKinds({ campaignId })).toContainEqual({ purpose: 'CHECK', sides: 100, count: 1 });
});
