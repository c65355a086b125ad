// Scenes that check what the replicas say at once after a write. Each first reads at all of them, to fill their caches.
import { isDeepStrictEqual } from 'node:util';
import { persistedQueries } from 'bamf-sdk';
import { ifRefused } from './campaign';
import { madeUpCommands } from './made-up';
import { offeredActions } from './offered';

export const PATIENTLY = { maxRetries: 30, retryDelayMs: 20 };

const sequenceOf = async ({ world }) =>
  (await world.gm.request('query ($id: ID!) { campaign(id: $id) { sequence } }', { id: world.campaignId })).campaign
    .sequence;

/** What a sheet says, without what tells one version or one reading of it from another. */
export const contentOf = ({ name, gear, bamf, battleDice, chaosEarth }) =>
  JSON.parse(
    JSON.stringify({ name, gear, bamf, battleDice, chaosEarth }, (key, value) => (key === 'id' ? undefined : value))
      // In a past sheet, an id names what it points at as that was then.
      .replace(/~at\d+"/g, '"'),
  );

/** The first place at which two values differ. */
export function difference(one, other, path = '') {
  if (isDeepStrictEqual(one, other)) return null;
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object')
    return { path, values: `${JSON.stringify(one)} against ${JSON.stringify(other)}` };
  const key = Object.keys({ ...one, ...other }).find((each) => !isDeepStrictEqual(one[each], other[each]));
  return difference(one[key], other[key], `${path}.${key}`);
}

/** After any play, a sheet is the same at each replica and to a client that keeps replies, as to one who never asked. */
export async function sheetsAgree(campaign) {
  const { chance, memory, world } = campaign;
  const id = chance.recent(memory.pools.get('#character'));
  if (!id) return;
  const client = world.callers[chance.pick(['gm', 'gm', 'owner', 'spectator'])];
  const readers = [
    ...campaign.atEachReplica(client),
    client.withOptions({ url: campaign.simulation.deployment.url, transport: persistedQueries(), ...PATIENTLY }),
  ];
  const read = () => Promise.all(readers.map((reader) => reader.character({ id })));
  await read();
  await madeUpCommands(campaign, { bursts: 2 });

  const sequence = await sequenceOf(campaign);
  if (sequence < memory.sequence)
    campaign.fault('A read is behind an acknowledged entry', `${sequence} < ${memory.sequence}`);
  const sheets = await read();
  const { token, tokenId } = await client.createToken({ deviceName: 'Fresh' });
  const fresh = await client.withToken(token).character({ id });
  await campaign.send(client, 'revokeToken', { tokenId });
  // A deadline has passed meanwhile.
  if ((await sequenceOf(campaign)) !== sequence) return;
  for (const found of sheets.map((sheet) => difference(sheet, fresh)))
    if (found) campaign.fault(`Two reads of a sheet differ at ${found.path}`, `${id}: ${found.values}`);
  campaign.count('sheets compared between replicas');
  if (client !== world.gm || !fresh) return;
  memory.learn({ fresh });
  campaign.snapshots.push({ id, sequence, content: contentOf(fresh) });
}

/** Commands that race at different replicas all count, but of those that expect one version, only one does. */
export async function writesAddUp(campaign) {
  const { characterId, gm } = campaign.world;
  const clients = campaign.atEachReplica(gm);
  const name = 'Counted pebble';
  const query = 'query ($id: ID!) { character(id: $id) { version gear { name quantity } } }';
  const read = async (client) => {
    const { character } = await client.request(query, { id: characterId });
    return { version: character?.version, pebbles: character?.gear.find((gear) => gear.name === name)?.quantity ?? 0 };
  };
  let [{ version, pebbles }] = await Promise.all(clients.map(read));
  for (const racing of [false, true, false]) {
    const input = { characterId, name, quantity: 1, expectedVersion: racing ? version : undefined };
    const senders = [0, 1, 2].map(() => campaign.chance.pick(clients));
    const outcomes = await Promise.all(senders.map((client) => campaign.send(client, 'addGear', input)));
    const added = outcomes.filter(({ payload }) => payload).length;
    if (racing && added > 1) campaign.fault('Two commands were accepted for one version', JSON.stringify(input));
    pebbles += added;
    for (const seen of await Promise.all(clients.map(read))) {
      if (seen.pebbles !== pebbles)
        campaign.fault(
          'A read does not show what was acknowledged',
          `${characterId} has ${seen.pebbles} of ${pebbles}.`,
        );
      version = seen.version;
    }
    if (added > 0) campaign.count('writes read back at each replica');
  }
}

/** By how access is lost: gives a client, and the way to take its access. */
const LOSSES = {
  async token({ owner }) {
    const { token, tokenId } = await owner.createToken({ deviceName: 'Lent' });
    return [owner.withToken(token), () => owner.revokeToken({ tokenId })];
  },
  async seat({ gm, join }) {
    const guest = await join('Guest');
    return [guest, () => gm.removeMember({ memberId: guest.memberId })];
  },
  async user({ gm, operator, join }) {
    const guest = await join('Guest');
    return [
      guest,
      () => operator.suspendUser({ userId: guest.userId }),
      () => gm.removeMember({ memberId: guest.memberId }),
    ];
  },
};

export async function accessEndsAtOnce(campaign) {
  const { chance, world } = campaign;
  const { campaignId } = world;
  const loss = chance.pick(Object.keys(LOSSES));
  const [client, takeAccess, clearUp] = await LOSSES[loss](world);
  async function getsIn(at) {
    const read = await at
      .request('query ($id: ID!) { campaign(id: $id) { name } }', { id: campaignId })
      .catch(ifRefused);
    const { payload } = await campaign.send(at, 'rollDice', { campaignId, notation: 'd6' });
    return Boolean(read?.campaign ?? payload);
  }
  const tryAll = () => Promise.all(campaign.atEachReplica(client).map(getsIn));
  if ((await tryAll()).includes(false)) campaign.fault(`A good ${loss} was kept out`, '');
  await takeAccess();
  if ((await tryAll()).includes(true)) campaign.fault(`A revoked ${loss} got in`, '');
  campaign.count('revocations tried at each replica');
  await clearUp?.();
}

/** A rewind over any play leaves a sheet as it was. */
export async function rewindRestores(campaign) {
  const { chance, memory, world } = campaign;
  const { gm, campaignId } = world;
  const id = chance.recent(memory.pools.get('#character'));
  const toSequence = await sequenceOf(campaign);
  const before = id && (await gm.character({ id }));
  if (!before || (await sequenceOf(campaign)) !== toSequence) return;
  await offeredActions(campaign);
  const { payload } = await campaign.send(gm, 'rewindCampaign', { campaignId, toSequence });
  if (!payload) return;
  const after = await gm.character({ id });
  if ((await sequenceOf(campaign)) !== payload.entry.sequence) return;
  const found = difference(contentOf(before), contentOf(after));
  if (found)
    campaign.fault(`A rewind left a sheet changed at ${found.path}`, `${id}, to entry ${toSequence}: ${found.values}`);
  campaign.count('rewinds compared');
}

const CHANGES = `query ($since: String) { changes(since: $since) {
  cursor hasMore removedIds characters { id version archived } notes { id version archived } encounters { id version archived: ended } } }`;

/** A copy holds the version of each record that is in play. */
async function caughtUp(client, copy = { cursor: null, versions: {} }) {
  for (let more = true; more;) {
    const { changes } = await client.request(CHANGES, { since: copy.cursor });
    for (const id of changes.removedIds) delete copy.versions[id];
    for (const { id, version, archived } of [...changes.characters, ...changes.notes, ...changes.encounters])
      if (archived) delete copy.versions[id];
      else copy.versions[id] = version;
    [copy.cursor, more] = [changes.cursor, changes.hasMore];
  }
  return copy;
}

/** A player who has only ever asked for changes has what one gets who syncs from nothing. */
export async function syncCatchesUp(campaign) {
  const { owner } = campaign.world;
  const sequence = await sequenceOf(campaign);
  campaign.playersCopy = await caughtUp(owner, campaign.playersCopy);
  const found = difference(campaign.playersCopy.versions, (await caughtUp(owner)).versions);
  if ((await sequenceOf(campaign)) !== sequence) return;
  if (found) campaign.fault('A synced copy differs from a full sync', `${found.path}: ${found.values}`);
  campaign.count('synced copies compared');
}

/** These need only be answered, whatever state play has reached. */
export async function otherReads({ chance, memory, world }) {
  const { campaignId } = world;
  const client = world.callers[chance.pick(['gm', 'owner'])];
  const [id, encounterId] = ['#character', '#encounter'].map((pool) => chance.recent(memory.pools.get(pool)));
  const query = `query ($id: ID!, $campaignId: ID!) {
    character(id: $id) { summary { __typename } history(last: 10) { nodes { changes { __typename } } } }
    campaign(id: $campaignId) { journal(last: 10) { nodes { events { text } } } } }`;
  if (id) await client.request(query, { id, campaignId });
  if (encounterId) memory.learn({ encounter: await client.encounter({ id: encounterId }) });
  await world.gm.rewindPreview({ campaignId, toSequence: Math.max(1, memory.sequence - 20) });
}
