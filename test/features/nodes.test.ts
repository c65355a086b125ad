import { limitedToAnother } from '../support/limited-tokens';
import { schema } from '../support/schema';
import { newSecretWorld } from '../support/secret-world';
import { ask, newTable, newUser } from '../support/table';

describe('node', () => {
  let world, open, hidden;
  beforeAll(async () => {
    world = await newSecretWorld();
    const { gm, campaignId, mirela, lurker } = world;
    const post = async (more) => (await gm.createPost({ campaignId, text: 'Hush.', ...more })).post;
    const announcement = { campaignId, name: 'Seats', text: '', seats: 1, closesInSeconds: 3600, questions: [] };
    open = {
      Campaign: { id: campaignId },
      Character: mirela,
      Encounter: world.encounter,
      JournalEntry: world.blow,
      Member: { id: world.owner.memberId },
      Post: await post(),
      Recruitment: (await gm.openRecruitment(announcement)).recruitment,
    };
    hidden = {
      Action: (await gm.characterActions({ id: lurker.id }))[0],
      Character: lurker,
      Encounter: world.hiddenFight,
      JournalEntry: world.secretRoll,
      Note: world.note,
      Post: await post({ whisperToIds: [] }),
      PreparedEncounter: world.preparedEncounter,
      RollTable: world.rollTable,
    };
  });

  const found = (client, things) => Promise.all(Object.values(things).map(({ id }) => client.node({ id })));
  const all = (things) => Object.entries(things).map(([__typename, { id }]) => ({ __typename, id }));
  const none = (things) => Object.keys(things).map(() => null);

  test('finds every type of Node for a game master', async () => {
    const types = schema.getPossibleTypes(schema.getType('Node')).map(({ name }) => name);
    expect(Object.keys({ ...open, ...hidden }).sort()).toEqual(types.sort());
    expect(await found(world.gm, open)).toEqual(all(open));
    expect(await found(world.gm, hidden)).toEqual(all(hidden));
  });

  test('finds nothing hidden for a player, and only the announcement from outside the campaign', async () => {
    expect(await found(world.owner, open)).toEqual(all(open));
    expect(await found(world.owner, hidden)).toEqual(none(hidden));
    for (const outsider of [await newUser('Sid'), await limitedToAnother(world.gm)]) {
      expect((await found(outsider, open)).filter(Boolean)).toEqual(all({ Recruitment: open.Recruitment }));
      expect(await found(outsider, hidden)).toEqual(none(hidden));
    }
    expect(await world.gm.node({ id: 'nonsense' })).toBeNull();
  });

  test('keeps the view of a member, which only a game master may take', async () => {
    const { gm, owner, stranger } = world;
    const { id, name } = await gm.character({ id: stranger.id, asMemberId: owner.memberId });
    const query = 'query ($id: ID!) { node(id: $id) { id ... on Character { name bamf { id } } } }';
    expect(name).toBe('The Stranger');
    expect(await gm.request(query, { id })).toEqual({ node: { id, name, bamf: null } });
    await expect(owner.request(query, { id })).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test('keeps the past, for those who may read the sheet', async () => {
    const table = await newTable();
    const { id: live } = await table.character('Mirela');
    await table.gm.renameCharacter({ characterId: live, name: 'Mira' });
    const past = await table.gm.request('query ($live: ID!) { character(id: $live) { asOf(sequence: 2) { id } } }', {
      live,
    });
    const { id } = past.character.asOf;
    const query = 'query ($id: ID!) { node(id: $id) { id ... on Character { name } } }';
    expect(await table.gm.request(query, { id })).toEqual({ node: { id, name: 'Mirela' } });
    expect(await (await table.join()).request(query, { id })).toEqual({ node: null });
  });
});

describe('edges', () => {
  test.each([
    ['journal', 'first: 3'],
    ['journal', 'last: 3'],
    ['search', 'first: 3, text: "lock"'],
  ])('of %s(%s) are its nodes, and each cursor leads to the next', async (list, size) => {
    const { gm, campaignId } = await newTable();
    for (let count = 0; count < 3; count++) await gm.performText({ campaignId, text: 'roll d6 for the lock' });
    const page = async (given) => {
      const selection = 'nodes { sequence } edges { cursor node { sequence } } pageInfo { endCursor }';
      return (await gm.request(`{ campaign(id: "${campaignId}") { ${list}(${given}) { ${selection} } } }`)).campaign[
        list
      ];
    };
    const { nodes, edges, pageInfo } = await page(size);
    expect(edges.map(({ node }) => node)).toEqual(nodes);
    expect(edges[2].cursor).toBe(pageInfo.endCursor);
    expect((await page(`${size.replace(/\w+: 3/, 'first: 2')}, after: "${edges[0].cursor}"`)).nodes).toEqual(
      nodes.slice(1),
    );
  });

  test('count against the limit on cost as nodes do', async () => {
    const { gm } = await newTable();
    const nested = (wrap) =>
      `{ viewer { campaigns(first: 100) { ${wrap(`characters(first: 100) { ${wrap(`history(first: 100) { ${wrap('version')} }`)} }`)} } } }`;
    for (const wrap of [(inner) => `nodes { ${inner} }`, (inner) => `edges { node { ${inner} } }`])
      expect((await ask(nested(wrap), gm.token)).errors[0].message).toMatch(/cost/);
  });
});
