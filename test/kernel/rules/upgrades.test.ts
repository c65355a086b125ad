import { sheetOf } from '../../../api/kernel/reading/records/derived-sheets';
import { frozen } from '../../../api/kernel/rules/stored/documents';
import { formatOf, KERNEL_UPGRADES } from '../../../api/kernel/rules/stored/upgrades';
import { kernelPartOf, upgraded, upgradedEntry } from '../../../api/kernel/store/records/upgraded';

/** A step that signs all that it meets. */
function signing(name) {
  const sign = (old) => Object.assign(old, { steps: [...old.steps, name] });
  return { records: { character: sign }, events: { SHOUTED: sign }, roll: sign };
}

const game = { upgrades: [signing('game 1'), signing('game 2')] };
let released;
beforeAll(() => (released = KERNEL_UPGRADES.splice(0, Infinity, signing('kernel 1'), signing('kernel 2'))));
afterAll(() => KERNEL_UPGRADES.splice(0, Infinity, ...released));

const stored = (format) => frozen({ format, document: { kind: 'character', id: 'mirela', steps: [] } });

test.each([
  [1, ['kernel 1', 'kernel 2', 'game 1', 'game 2']],
  [2, ['kernel 1', 'kernel 2', 'game 2']],
  [1001, ['kernel 2', 'game 1', 'game 2']],
  [1003, ['kernel 2']],
  [2002, ['game 2']],
  [2003, []],
])('what is in format %i goes through %j', (format, steps) => {
  expect(upgraded(game, stored(format)).steps).toEqual(steps);
  const events = ['SHOUTED', 'WHISPERED'].map((type) => ({ type, steps: [] }));
  expect(upgradedEntry(game, frozen({ format, events, rolls: [{ steps: [] }] }))).toMatchObject({
    format: formatOf(game),
    events: [{ steps }, { steps: [] }],
    rolls: [{ steps }],
  });
});

test('the character that a template holds goes through the steps for characters', () => {
  const template = frozen({ format: 2002, document: { kind: 'template', id: 'guard', model: stored(1).document } });
  expect(upgraded(game, template).model.steps).toEqual(['game 2']);
});

test.each([
  ['the kernel', 3001],
  ['the game', 4],
])('an upgrade of %s that this server lacks is refused, even if the other part is older', async (_, format) => {
  await expect(async () => upgraded(game, stored(format))).rejects.toThrow(/newer version/);
  await expect(async () => upgradedEntry(game, { format, events: [], rolls: [] })).rejects.toThrow(/newer version/);
});

test('the kernel’s part can be read without the game', () => {
  expect(kernelPartOf(stored(1009)).steps).toEqual(['kernel 2']);
});

test('the sheet of a cached record in an old format is derived once', () => {
  const system = { ...game, viewSheet: jest.fn(() => ({})) };
  const [character, campaign] = [stored(1), frozen({ format: 1, document: { kind: 'campaign', id: 'campaign' } })];
  for (let read = 0; read < 3; read++)
    sheetOf(system, upgraded(system, character), upgraded(system, campaign), { gameMaster: true });
  expect(system.viewSheet).toHaveBeenCalledTimes(1);
});
