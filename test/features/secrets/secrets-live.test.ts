import { schema } from '../../support/schema';
import { newSecretWorld } from '../../support/secret-world';

let world;

beforeAll(async () => {
  world = await newSecretWorld();
});

/** The items of a subscription, up to the first that `isLast`. */
async function heard(subscription, isLast = () => true) {
  const items = [];
  for await (const item of subscription) {
    items.push(item);
    if (isLast(item)) break;
  }
  return items;
}

/** Three things in secret, and then one that everyone sees. Returns its sequence. */
async function playOn() {
  const { gm, campaignId, lurker, note } = world;
  await gm.awardPlusPoints({ characterIds: [lurker.id], amount: 1, reason: 'Xyzzy bonus' });
  await gm.updateNote({ noteId: note.id, text: `Xyzzy ${Math.random()}` });
  await gm.rollDice({ campaignId, notation: 'd6', reason: 'Xyzzy portent', secret: true });
  return (await gm.rollDice({ campaignId, notation: 'd6' })).entry.sequence;
}

const LISTENERS = {
  async journal(client) {
    const last = await playOn();
    const entries = client.watchJournal({ campaignId: world.campaignId, afterSequence: 0 });
    return heard(entries, ({ sequence }) => sequence === last);
  },
  async feed(client) {
    const [{ cursor }] = await heard(client.watchFeed());
    const last = await playOn();
    return heard(client.watchFeed({ after: cursor }), ({ entry }) => entry?.sequence === last);
  },
  character: (client) => heard(client.watchCharacter({ id: world.stranger.id })),
  encounter: (client) => heard(client.watchEncounter({ id: world.encounter.id })),
  turn: (client) => heard(client.watchTurns()),
};

const isMarked = (items) => /xyzzy/i.test(JSON.stringify(items));

test('every subscription of the schema is listened to here', () => {
  // A player is sent no `gameMasterStep` at all, as Chaos Earth's tests of actions show.
  expect([...Object.keys(LISTENERS), 'gameMasterStep'].sort()).toEqual(
    Object.keys(schema.getSubscriptionType().getFields()).sort(),
  );
});

test.each(['journal', 'feed', 'character', 'encounter'])('`%s` tells the game master secrets', async (field) => {
  expect(isMarked(await LISTENERS[field](world.gm))).toBe(true);
});

test.each(Object.keys(LISTENERS))('`%s` tells a player none', async (field) => {
  const items = await LISTENERS[field](world.owner);
  expect(items).not.toEqual([]);
  expect(isMarked(items)).toBe(false);
  expect(JSON.stringify(items)).not.toContain(world.lurker.id);
});
