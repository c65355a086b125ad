import { mutate, newTable } from '../../support/table';

let gm, campaignId;

beforeAll(async () => {
  ({ gm, campaignId } = await newTable({ system: 'BATTLE_DICE' }));
  const { character } = await gm.performText({ campaignId, text: 'create Orc' });
  const { template } = await mutate(gm, 'saveTemplate', { characterId: character.id }, 'template { id }');
  const groups = ['Red', 'Blue'].map((side) => ({ template: template.id, count: 50, side }));
  const input = { campaignId, name: 'A brawl', groups };
  const { preparedEncounter } = await mutate(gm, 'prepareEncounter', input, 'preparedEncounter { id }');
  await mutate(gm, 'startPreparedEncounter', { preparedEncounterId: preparedEncounter.id });
});

test('a line that any of a hundred could finish in a hundred ways is completed, and not refused', async () => {
  const lines = await gm.completions({ campaignId, text: 'attack o' });
  expect(lines).toEqual(Array(25).fill(expect.stringMatching(/^Orc \d+: attack Orc \d+/)));
});

test('a name in full is not also read as a short form of its hundred namesakes', async () => {
  await expect(gm.performText({ campaignId, text: 'attack orc 70' })).toBeRefused(
    'BAD_USER_INPUT',
    'text',
    /more than one thing/,
  );
  expect((await gm.meaning({ campaignId, text: 'Orc 1: attack orc 70' })).text).toMatch(/^Orc 1: attack Orc 70/);
});
