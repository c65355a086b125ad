// What lets a client that knows no game ask well.
import 'reflect-metadata';
import { MODULES } from '../../../api/server/modules';
import { argumentsOf, byKey } from '../../support/actions';
import { armed, fightAt } from '../../support/fight';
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

test('an action says which rolls to ask for', async () => {
  const table = await newTable();
  const pat = await table.join();
  const { id } = await table.character('Mirela', { player: pat, skills: { Stealth: 50 } });
  const actions = byKey(await pat.characterActions({ id }));
  expect([actions['check-skill'].rolls, actions['add-gear'].rolls]).toEqual([
    [{ purpose: 'CHECK', count: 1, sides: 100 }],
    [],
  ]);
  const { campaignId } = table;
  expect((await pat.meaning({ campaignId, text: 'roll 3d8+1' })).rolls).toEqual([
    { purpose: 'FREE', count: 3, sides: 8 },
  ]);

  await fightAt(table, pat, { Bran: armed('Rapier', { player: pat }), Thug: armed('Cutlass', { ready: 3 }) });
  expect((await pat.meaning({ campaignId, text: 'Bran: attack thug' })).rolls).toEqual([
    { purpose: 'ATTACK', count: 1, sides: 100 },
    { purpose: 'DAMAGE', count: null, sides: 10 },
  ]);
});

test('the meaning of a line can be read without doing it, and tells a player nothing that is hidden', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const pat = await table.join();
  const { id } = await table.character('Lurker');
  await gm.hideCharacter({ characterId: id });
  const before = (await table.journal()).length;
  expect(await gm.meaning({ campaignId, text: 'Lurker: archive' })).toMatchObject({
    key: 'archive',
    actor: { id },
    warning: expect.stringContaining('brought back'),
  });
  expect(await gm.meaning({ campaignId, text: 'juggle' })).toBeNull();
  expect(await pat.meaning({ campaignId, text: 'Lurker: archive' })).toBeNull();
  expect(await table.journal()).toHaveLength(before);
});
