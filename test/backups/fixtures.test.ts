import { verifyRolls } from 'bamf-sdk';
import { FIXTURES } from '../support/backups';
import { bamf, newStore, startServer } from '../support/server';
import { anonymous } from '../support/table';

describe.each(FIXTURES)('$name', ({ file, tokens, campaignId, characterId, sequence, award, ...ids }) => {
  let store, server, gm, owner, bot;
  const plusPoints = async () => (await owner.character({ id: characterId })).bamf.plusPoints;
  const SOUND = { status: 0, stdout: 'Found no fault in 1 campaign.\n', stderr: '' };

  beforeAll(async () => {
    store = await newStore();
    server = await startServer(store.env);
    [gm, owner, bot] = ['gm', 'owner', 'bot'].map((who) => anonymous(server.url).withToken(tokens[who]));
  });
  afterAll(async () => {
    await server.stop();
    await store.remove();
  });

  test('is restored into a running server, and is sound', async () => {
    expect(await bamf(['restore', file], store.env)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('4 users and 1 campaign'),
    });
    expect(await bamf(['verify'], store.env)).toEqual(SOUND);
  });

  test('opens with its tokens, and keeps its secrets', async () => {
    expect(await plusPoints()).toBe(5);
    expect((await gm.note({ id: ids.noteId })).text).toBe('Xyzzy butler');
    expect((await gm.character({ id: ids.hiddenCharacterId })).name).toBe('Xyzzy lurker');
    const lists = ['journal', 'characters', 'encounters', 'notes'];
    const read = (client) => Promise.all(lists.map((list) => client[list]({ campaignId, first: 100 })));
    expect((await read(gm))[0].nodes).toHaveLength(sequence);
    expect(JSON.stringify(await read(owner))).not.toContain('Xyzzy');
    expect((await gm.characterHistory({ characterId })).nodes.at(0).command).toBe('createBamfCharacter');
  });

  test('plays on: a key is remembered, an undo is redone, and the live seeds roll', async () => {
    expect((await bot.awardPlusPoints(award)).replayed).toBe(true);
    expect((await gm.undoEntry({ entryId: ids.undoId })).entry.sequence).toBe(sequence + 1);
    expect(await plusPoints()).toBe(55);
    await owner.rollDice({ campaignId, notation: 'd20' });
    expect((await gm.endEncounter({ encounterId: ids.encounterId })).encounter.ended).toBe(true);
    await gm.closePlaySession({ campaignId });
    expect(await verifyRolls(gm, { campaignId })).toMatchObject({ sealed: 0 });
    expect(await bamf(['verify'], store.env)).toEqual(SOUND);
  });
});
