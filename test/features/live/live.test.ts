import { until } from '../../support/load';
import { connect, JOURNAL } from '../../support/socket';
import { newTable, newUser, operator, post, roll } from '../../support/table';

const open = [];
afterEach(() => Promise.all(open.splice(0).map((each) => each.close())));

function socketOf(caller) {
  open.push(connect(caller));
  return open.at(-1);
}
const listen = (caller, query, variables = {}) => socketOf(caller).listen(query, variables);
const rollIn = ({ gm, campaignId }, more = {}) => gm.rollDice({ campaignId, notation: 'd6', ...more });
const latest = async ({ gm, campaignId }) => (await gm.campaign({ id: campaignId })).sequence;
const from = (first, count) => Array.from({ length: count }, (_, index) => first + index);

describe('journal', () => {
  test('resumes from a sequence with no gap or repeat, while commands go on', async () => {
    const table = await newTable();
    for (let count = 0; count < 70; count++) await rollIn(table);
    const rolling = Promise.all(from(0, 40).map(() => rollIn(table)));
    const entries = await listen(table.gm, JOURNAL, { campaignId: table.campaignId, after: 3 }).take(108);
    await rolling;
    expect(entries.map(({ sequence }) => sequence)).toEqual(from(4, 108));
  });

  test('without a sequence, begins with what happens next', async () => {
    const table = await newTable();
    await rollIn(table);
    let heard;
    const first = listen(table.gm, JOURNAL, { campaignId: table.campaignId })
      .next()
      .then((entry) => (heard = entry));
    while (!heard) await rollIn(table);
    expect((await first).sequence).toBeGreaterThan(2);
  });

  test('tells each listener only what they may know', async () => {
    const table = await newTable();
    const pat = await table.join('Pat');
    const variables = { campaignId: table.campaignId, after: await latest(table) };
    const [asMaster, asPlayer] = [table.gm, pat].map((caller) => listen(caller, JOURNAL, variables));
    await table.character('Lurker', { visibility: 'GAME_MASTER' });
    await rollIn(table, { secret: true });
    await table.character('Prince Aldous', { alias: 'The beggar' });
    expect(JSON.stringify(await asMaster.take(3))).toMatch(/Lurker.*rolls d6.*Prince Aldous/);
    expect(await asPlayer.next()).toMatchObject({
      sequence: variables.after + 3,
      events: [{ text: 'Gwen creates The beggar.' }],
    });
  });

  test('refuses a stranger, a caller without a token, and a sequence from the future', async () => {
    const { gm, campaignId } = await newTable();
    await expect(listen(await newUser('Eve'), JOURNAL, { campaignId }).next()).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
    await expect(listen({}, JOURNAL, { campaignId }).next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await expect(listen(gm, JOURNAL, { campaignId, after: 9 }).next()).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      violations: [{ field: 'afterSequence', message: expect.stringMatching(/ends at entry 1.*sync afresh/) }],
    });
  });

  test.each([
    ['removed', ({ gm }, pat) => gm.removeMember({ memberId: pat.memberId })],
    ['left without a campaign', ({ gm, campaignId }) => gm.deleteCampaign({ campaignId, name: 'The Glass Coast' })],
  ])('ends for a member who is %s', async (_, deed) => {
    const table = await newTable();
    const pat = await table.join('Pat');
    const journal = listen(pat, JOURNAL, { campaignId: table.campaignId, after: (await latest(table)) - 1 });
    await journal.next();
    await deed(table, pat);
    await expect(journal.next()).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});

describe('a socket', () => {
  test.each([
    ['its token is revoked', async (pat) => pat.revokeToken({ tokenId: (await pat.tokens())[0].id })],
    ['its user is suspended', ({ userId }) => operator().suspendUser({ userId })],
  ])('is closed when %s', async (_, deed) => {
    const pat = await newUser('Pat');
    const socket = socketOf(pat);
    await socket.socket;
    await deed(pat);
    expect(await socket.closed).toBe(4401);
  });

  test('runs queries and mutations too, under the same limits', async () => {
    const { gm, campaignId } = await newTable();
    const { listen: send } = socketOf(gm);
    const rolled = await send(
      `mutation { rollDice(input: { campaignId: "${campaignId}", notation: "d6" }) { entry { sequence } } }`,
    ).next();
    expect(rolled.entry.sequence).toBe(2);
    expect(await send('{ viewer { name } }').next()).toEqual({ name: 'Gwen' });
    await expect(send('{ viewer { nme } }').next()).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('nme'),
    });
    await expect(send('{ viewer {').next()).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    await expect(send(JOURNAL, {}).next()).rejects.toMatchObject({ violations: [{ field: 'campaignId' }] });
    const deep = `subscription { turn { campaign { ${'characters(first: 100) { nodes { campaign { '.repeat(4)} id ${'} } }'.repeat(4)} } } }`;
    await expect(send(deep).next()).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test('carries 100 subscriptions, and has room again when one stops', async () => {
    const { gm, campaignId } = await newTable();
    const socket = socketOf(gm);
    const another = () => socket.listen(JOURNAL, { campaignId, after: 0 });
    const streams = from(0, 100).map(another);
    await Promise.all(streams.map((stream) => stream.next()));
    await expect(another().next()).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    await streams[0].stop();
    expect((await another().next()).sequence).toBe(1);
  });

  test('is one of at most 100 that a caller has open', async () => {
    const pat = await newUser('Pat');
    await Promise.all(from(0, 100).map(() => socketOf(pat).socket));
    expect(await socketOf(pat).closed).toBe(4429);
  });

  test('is dropped when its reader stops reading, and others go on', async () => {
    const table = await newTable();
    const [slow, quick] = [socketOf(table.gm), socketOf(table.gm)];
    const text = Array.from({ length: 200 }, (_, index) => `t${index}: text`).join(' ');
    const variables = { campaignId: table.campaignId, after: 0 };
    await slow.listen(JOURNAL.replace('text', text), variables).next();
    const journal = quick.listen(JOURNAL, variables);
    const raw = await slow.socket;
    raw.pause();
    // 400 kB each, which soon fills the buffers of the operating system.
    for (let count = 0; count < 60; count++) await rollIn(table, { reason: 'x'.repeat(2000) });
    // A write is how a socket that does not read finds out.
    const probing = setInterval(() => raw.ping(), 200);
    expect(await slow.closed.finally(() => clearInterval(probing))).toBe(1006);
    expect(await journal.take(61)).toHaveLength(61);
  });

  test('a caller’s subscriptions all hear, up to 2,000, and one that ends makes room', async () => {
    const table = await newTable();
    const variables = { campaignId: table.campaignId, after: 0 };
    const sequences = JOURNAL.replace(/{ sequence .*/, '{ sequence }');
    const sockets = from(0, 20).map(() => socketOf(table.gm));
    const journals = sockets.flatMap((socket) => from(0, 100).map(() => socket.listen(sequences, variables)));
    const heard = async () => new Set(await Promise.all(journals.map(async ({ next }) => (await next()).sequence)));
    expect(await heard()).toEqual(new Set([1]));
    const another = () => listen(table.gm, sequences, variables).next();
    await expect(another()).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining('2000') });
    await rollIn(table);
    expect(await heard()).toEqual(new Set([2]));
    await sockets[0].close();
    await until(() => another().catch(() => false));
  });

  test('is the only way to subscribe', async () => {
    const { errors } = await post({ query: 'subscription { turn { turn } }' });
    expect(errors[0].message).toMatch(/open a WebSocket/);
  });
});

describe('one character', () => {
  const CHARACTER = 'subscription ($id: ID!) { character(id: $id) { name bamf { plusPoints } } }';

  test('comes at once, after each of its own changes, and as null while hidden', async () => {
    const table = await newTable();
    const { gm } = table;
    const pat = await table.join('Pat');
    const { id } = await table.character('Mirela', { player: pat });
    const sheet = listen(pat, CHARACTER, { id });
    expect(await sheet.next()).toEqual({ name: 'Mirela', bamf: { plusPoints: 0 } });
    await rollIn(table);
    await gm.awardPlusPoints({ characterIds: [id], amount: 3, reason: 'Wit' });
    expect((await sheet.next()).bamf.plusPoints).toBe(3);
    await gm.hideCharacter({ characterId: id });
    expect(await sheet.next()).toBeNull();
    await gm.awardPlusPoints({ characterIds: [id], amount: 1, reason: 'Stealth' });
    await gm.revealCharacter({ characterId: id });
    expect((await sheet.next()).bamf.plusPoints).toBe(4);
  });

  test('that is hidden from the start does not exist', async () => {
    const table = await newTable();
    const { id } = await table.character('Lurker', { visibility: 'GAME_MASTER' });
    await expect(listen(await table.join(), CHARACTER, { id }).next()).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});

describe('in a fight', () => {
  async function duel() {
    const table = await newTable();
    const pat = await table.join('Pat');
    const mirela = await table.character('Mirela', { player: pat, weapons: [{ weapon: 'Small caliber handgun' }] });
    const thug = await table.character('Thug');
    const start = async () => {
      const combatants = [
        { characterId: mirela.id, side: 'us', instigator: true },
        { characterId: thug.id, side: 'them', rolls: [roll('INITIATIVE', 10)] },
      ];
      const { encounter } = await table.gm.startBamfEncounter({
        campaignId: table.campaignId,
        name: 'Duel',
        combatants,
      });
      const [combatantId, targetId] = encounter.combatants.map(({ id }) => id);
      const miss = async () => {
        await pat.declareBamfAction({
          encounterId: encounter.id,
          combatantId,
          action: { attack: { targetId, weaponId: mirela.bamf.weapons[0].id } },
        });
        await table.gm.advanceEncounter({ encounterId: encounter.id, rolls: [roll('ATTACK', 100)] });
      };
      return { encounter, miss };
    };
    return { ...table, pat, thug, start };
  }

  test('the encounter comes again when a combatant’s character changes', async () => {
    const { gm, pat, thug, start } = await duel();
    const { encounter } = await start();
    const fight = listen(pat, 'subscription ($id: ID!) { encounter(id: $id) { combatants { name } } }', {
      id: encounter.id,
    });
    expect((await fight.next()).combatants).toHaveLength(2);
    await gm.hideCharacter({ characterId: thug.id });
    expect((await fight.next()).combatants).toEqual([{ name: 'Mirela' }]);
  });

  test('each turn is told once, to the one whose it is', async () => {
    const { gm, pat, start, campaignId } = await duel();
    const TURN = 'subscription { turn { combatant { name } encounter { bamf { segment } } } }';
    const [hers, his] = [pat, gm].map((caller) => listen(caller, TURN));
    const told = async (stream) =>
      stream.next().then(({ combatant, encounter }) => `${combatant.name} ${encounter.bamf.segment}`);
    const { miss } = await start();
    expect(await told(hers)).toBe('Mirela 0');
    expect((await pat.pendingDecisions()).map(({ combatant }) => combatant.name)).toEqual(['Mirela']);
    expect(await gm.pendingDecisions()).toEqual([]);
    await gm.rollDice({ campaignId, notation: 'd6' });
    // Untrained at 20%, a shot takes 3 + 1 segments.
    await miss();
    expect(await told(hers)).toBe('Mirela 4');
    await miss();
    await miss();
    expect(await told(his)).toBe('Thug 10');
  });
});

describe('feed', () => {
  const FEED =
    'subscription ($after: String) { feed(after: $after) { cursor campaign { name } entry { sequence command } } }';
  const heard = ({ campaign, entry }) => `${campaign.name} ${entry.command}`;

  test('carries all of the viewer’s campaigns, one that is joined later too, and resumes from its cursor', async () => {
    const [north, south] = [await newTable({ name: 'North' }), await newTable({ name: 'South' })];
    const pat = await north.join('Pat');
    await rollIn(south);
    const feed = listen(pat, FEED);
    expect(await feed.next()).toMatchObject({ campaign: null, entry: null });
    await rollIn(north);
    expect(heard(await feed.next())).toBe('North rollDice');
    await pat.acceptInvite({
      code: (await south.gm.createInvite({ campaignId: south.campaignId, role: 'PLAYER' })).code,
    });
    const joined = await feed.next();
    expect(heard(joined)).toBe('South acceptInvite');
    await feed.stop();

    await rollIn(south);
    await north.character();
    const again = listen(pat, FEED, { after: joined.cursor });
    expect((await again.take(3)).slice(1).map(heard).sort()).toEqual(['North createBamfCharacter', 'South rollDice']);
    await north.gm.removeMember({ memberId: pat.memberId });
    expect(await again.next()).toMatchObject({ campaign: null, entry: null });
    await rollIn(north);
    await south.character();
    expect(heard(await again.next())).toBe('South createBamfCharacter');
  });

  test('has a bare item when a hidden entry alters what the viewer knows, and none for any other', async () => {
    const table = await newTable({ name: 'North' });
    const { gm } = table;
    const pat = await table.join('Pat');
    const spy = await table.character('Spy');
    const feed = listen(pat, FEED);
    const bare = { cursor: expect.any(String), campaign: null, entry: null };
    await feed.next();

    const hiding = await gm.hideCharacter({ characterId: spy.id });
    expect(await feed.next()).toEqual(bare);
    await gm.undoEntry({ entryId: hiding.entry.id });
    await feed.next();
    expect(await pat.character({ id: spy.id })).toMatchObject({ name: 'Spy' });

    const lurker = await table.character('Lurker', { visibility: 'GAME_MASTER' });
    await gm.renameCharacter({ characterId: lurker.id, name: 'Skulker' });
    await rollIn(table, { secret: true });
    const { entry } = await rollIn(table);
    expect((await feed.next()).entry).toEqual({ sequence: entry.sequence, command: 'rollDice' });

    await gm.deleteCampaign({ campaignId: table.campaignId, name: 'North' });
    expect(await feed.next()).toEqual(bare);
  });

  test('refuses the cursor of someone else, and nonsense', async () => {
    const { gm } = await newTable();
    const { cursor } = await listen(gm, FEED).next();
    for (const after of [cursor, 'nonsense'])
      await expect(listen(await newUser('Eve'), FEED, { after }).next()).rejects.toMatchObject({
        violations: [{ field: 'after', message: expect.stringContaining('sync afresh') }],
      });
  });
});
