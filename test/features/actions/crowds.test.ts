import assert from 'node:assert/strict';
import { mutate, newTable, roll } from '../../support/table';

let gm, campaignId;

beforeAll(async () => {
  ({ gm, campaignId } = await newTable());
  const abilityScores = ['strength', 'agility', 'endurance'].map((ability) => ({ ability, score: 50 }));
  const combatants = [];
  for (let number = 1; number <= 80; number++) {
    const input = { campaignId, name: `Orc ${number}`, abilityScores };
    const { character } = await mutate(gm, 'createBamfCharacter', input, 'character { id }');
    combatants.push({
      characterId: character.id,
      side: number <= 40 ? 'Red' : 'Blue',
      rolls: [roll('INITIATIVE', 1, 1)],
    });
  }
  const { encounter } = await mutate(
    gm,
    'startBamfEncounter',
    { campaignId, name: 'A brawl', combatants },
    'encounter { id }',
  );
  await mutate(gm, 'advanceEncounter', { encounterId: encounter.id });
  assert.equal((await gm.request('{ viewer { pendingDecisions { turn } } }')).viewer.pendingDecisions.length, 80);
});

test('a line that each of eighty could finish in eighty ways is completed, and not refused', async () => {
  const lines = await gm.completions({ campaignId, text: 'attack o' });
  expect(lines).toEqual(Array(25).fill(expect.stringMatching(/^Orc \d+: attack Orc \d+/)));
});

test('a name in full is not also read as a short form of all its namesakes', async () => {
  await expect(gm.performText({ campaignId, text: 'attack orc 70' })).toBeRefused(
    'BAD_USER_INPUT',
    'text',
    /more than one thing/,
  );
  expect((await gm.meaning({ campaignId, text: 'Orc 1: attack orc 70' })).text).toMatch(/^Orc 1: attack Orc 70/);
});
