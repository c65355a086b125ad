import { byKey, faultsOfOffers } from '../../support/actions';
import { newTable, textOf } from '../../support/table';

async function seated(system = 'BAMF') {
  const table = await newTable({ system });
  const { gm, campaignId } = table;
  const say = (text, client = gm) => client.performText({ campaignId, text });
  const offered = async (client = gm) => byKey(await client.campaignActions({ id: campaignId }));
  return { ...table, table, say, offered, pat: await table.join('Pat') };
}

test('undo goes back entry by entry, past what is permanent, and redo comes forward', async () => {
  const { say, offered, character, sheet, join } = await seated();
  const ann = await character('Ann');
  for (const amount of [1, 10]) await say(`award ann ${amount}`);
  await join('Quinn');
  expect((await offered()).undo).toMatchObject({ text: 'undo', quote: expect.stringContaining('10 plus points') });
  const points = [];
  for (const line of ['undo', 'undo', 'redo', 'redo', 'undo that']) {
    expect((await say(line)).entry.command).toBe('undoEntry');
    points.push((await sheet(ann)).plusPoints);
  }
  expect(points).toEqual([1, 0, 1, 11, 1]);
  await say('award ann 5');
  await expect(say('redo')).toBeRefused('RULE_VIOLATION', null, 'There is nothing to redo.');
});

test('an undo that is blocked names no mutation', async () => {
  const { say, character } = await seated();
  await character('Ann');
  const { sequence } = (await say('award ann 1')).entry;
  await say('award ann 2');
  await expect(say(`undo entry ${sequence}`)).toBeRefused('RULE_VIOLATION', 'text', `by entry ${sequence + 1}. Undo`);
});

test('a game master keeps and tells secrets', async () => {
  const { say, character, pat, campaignId } = await seated();
  const { id } = await character('Vesna');
  const seen = () => pat.character({ id });
  await expect(say('hide')).toBeRefused('BAD_USER_INPUT', 'text', 'Who: say which.');
  await say('hide vesna');
  expect(await seen()).toBeNull();
  await say('disguise vesna as The Stranger');
  await say('reveal vesna');
  expect(await seen()).toMatchObject({ name: 'The Stranger', bamf: null });
  await say('unmask vesna');
  await say('open sheet of vesna');
  expect(await seen()).toMatchObject({ name: 'Vesna', bamf: expect.anything() });
  await say('close sheet of vesna');
  expect((await seen()).bamf).toBeNull();

  const [first, second] = [(await say('roll d6 in secret')).entry, (await say('roll d8 in secret')).entry];
  await say('reveal roll');
  expect([await pat.journalEntry(first), await pat.journalEntry(second)]).toMatchObject([null, { id: second.id }]);

  const notes = async () => (await pat.notes({ campaignId })).nodes.map(({ name }) => name);
  await say('jot down Old map');
  await say('show note old map');
  expect(await notes()).toEqual(['Old map']);
  await say('hide note old map');
  expect(await notes()).toEqual([]);
});

test('all of that works as it is offered, and none of it is offered to a player', async () => {
  const { table, gm, pat, say, offered, character } = await seated();
  await character('Ann');
  await character('Lurker', { visibility: 'GAME_MASTER', alias: 'A shadow' });
  for (const line of ['jot down Old map', 'roll d6 in secret', 'award ann 1', 'undo']) await say(line);
  const actions = Object.values(await offered()).filter(({ group }) => ['Journal', 'Secrets'].includes(group));
  expect(actions.filter(({ refusal }) => refusal)).toEqual([]);
  expect(await faultsOfOffers(table, gm, actions)).toEqual([]);
  const theirs = await offered(pat);
  expect([...actions.map(({ key }) => key), 'reveal-note'].filter((key) => key in theirs)).toEqual([]);
});

test('a play session is opened and closed for good, and listing the actions does neither', async () => {
  const { gm, say, offered, campaignId } = await seated();
  const opened = await gm.performAction({ actionId: (await offered())['open-session'].id });
  expect(opened.entry.command).toBe('openPlaySession');
  await expect(gm.undoEntry({ entryId: opened.entry.id })).toBeRefused('RULE_VIOLATION', 'entryId');
  expect((await offered())['open-session'].refusal).toBe('Play session 1 is open; close it first.');
  await say('end session');
  expect(textOf(await say('start session called The Vault'))).toContain('The Vault');
  expect(await gm.livePlaySession({ campaignId })).toMatchObject({ number: 2, name: 'The Vault' });
});

test.each(['BAMF', 'BATTLE_DICE', 'CHAOS_EARTH'])(
  'a draft of %s is made and answered in plain words',
  async (system) => {
    const { say, pat } = await seated(system);
    expect((await say('create a character called Bran', pat)).character.name).toBe('Bran');
    await say('submit', pat);
    expect(textOf(await say('send back bran too strong'))).toContain('too strong');
    await expect(say('approve anyway')).toBeRefused('BAD_USER_INPUT', 'text', 'Who: say which.');
    expect(textOf(await say('approve bran anyway'))).toContain('Gwen approves Bran');
  },
);
