// Driven by the schema, so that a new field is closed to limited tokens until it is listed here. Fields that take ids are
// crawled in secrets-everywhere.test.ts.
import { getNamedType, isCompositeType, isNonNullType } from 'graphql';
import { newSoldier } from '../../support/chaos-earth';
import { limited, limitedToAnother } from '../../support/limited-tokens';
import { schema } from '../../support/schema';
import { connect } from '../../support/socket';
import { newFight, newWorld } from '../../support/specimens/world';
import { ask, mutate } from '../../support/table';

const OPEN = {
  Query: [
    'bamfRules',
    'changes',
    'errorCodes',
    'notifiers',
    'passkeyRequestOptions',
    'pushPublicKey',
    'sendsEmail',
    'viewer',
    'webhookEventTypes',
  ],
  Viewer: ['campaigns', 'characters', 'gameMasterSteps', 'id', 'kind', 'name', 'pendingDecisions', 'tokens', 'user'],
};

/** Gwen runs two campaigns, in each of which a character of hers must act. The app may know only of the second. */
let gm, app, hidden, shown;
const abilityScores = ['strength', 'agility', 'endurance'].map((ability) => ({ ability, score: 40 }));
const fighterIn =
  (campaignId) =>
  async (name, playerId = null) =>
    (await mutate(gm, 'createBamfCharacter', { campaignId, name, playerId, abilityScores }, 'character { id }'))
      .character;

beforeAll(async () => {
  const world = await newWorld(undefined, 'BAMF', ['owner']);
  gm = world.gm;
  app = await limitedToAnother(gm);
  async function fightIn(campaignId) {
    const character = fighterIn(campaignId);
    const characterId = (await character('Hers', gm.userId)).id;
    return { campaignId, characterId, encounterId: (await newFight({ gm, campaignId, characterId, character })).id };
  }
  [hidden, shown] = [await fightIn(world.campaignId), await fightIn(app.campaignId)];
});

/** Every id of a campaign holds the campaign's own, and so does a cursor once it is decoded. */
function namesIn(reply) {
  const text = JSON.stringify(reply).replace(/[\w-]{40,}/g, (word) => word + Buffer.from(word, 'base64url').toString());
  const names = ({ campaignId }) => text.includes(campaignId.replace('campaign_', ''));
  return { hidden: names(hidden), shown: names(shown) };
}
const ONLY_ITS_OWN = { hidden: false, shown: true };

test.each(Object.keys(OPEN))(
  'each field of %s that needs no argument is refused, unless it is listed',
  async (type) => {
    const answered = [];
    for (const { name, args, type: result } of Object.values(schema.getType(type).getFields())) {
      if (args.some((arg) => isNonNullType(arg.type))) continue;
      const field = isCompositeType(getNamedType(result)) ? `${name} { __typename }` : name;
      const { errors } = await ask(type === 'Viewer' ? `{ viewer { ${field} } }` : `{ ${field} }`, app.token);
      if (errors?.[0].extensions.code !== 'FORBIDDEN') answered.push(errors ? errors[0].message : name);
    }
    expect(answered.sort()).toEqual(OPEN[type].toSorted());
  },
);

test.each([
  'viewer { campaigns { nodes { id } } }',
  'viewer { characters { nodes { id } } }',
  'viewer { pendingDecisions { encounter { id } } }',
  'changes { cursor removedIds campaigns { id } characters { id } encounters { id } }',
])('%s names only its own campaign', async (selection) => {
  expect(namesIn(await gm.request(`{ ${selection} }`))).toEqual({ hidden: true, shown: true });
  expect(namesIn(await app.request(`{ ${selection} }`))).toEqual(ONLY_ITS_OWN);
});

test.each(['campaigns', 'characters'])('no page or cursor of viewer.%s tells of another campaign', async (list) => {
  const { viewer } = await app.request(`{ viewer { ${list}(first: 1) { pageInfo { endCursor hasNextPage } } } }`);
  expect(viewer[list].pageInfo.hasNextPage).toBe(false);
  expect(namesIn(viewer).hidden).toBe(false);
});

describe('a subscription', () => {
  const BY_ID = {
    journal: ({ campaignId }) => `journal(campaignId: "${campaignId}", afterSequence: 0) { id }`,
    character: ({ characterId }) => `character(id: "${characterId}") { id }`,
    encounter: ({ encounterId }) => `encounter(id: "${encounterId}") { id }`,
  };
  let socket;
  beforeAll(() => (socket = connect(app)));
  afterAll(() => socket.close());
  const listen = (selection) => socket.listen(`subscription { ${selection} }`);

  test('of each kind is tried here', () => {
    const tried = [...Object.keys(BY_ID), 'feed', 'turn', 'gameMasterStep'];
    expect(Object.keys(schema.getSubscriptionType().getFields()).sort()).toEqual(tried.sort());
  });

  test.each(Object.entries(BY_ID))('to a %s finds nothing in another campaign', async (_, selectionOf) => {
    expect(namesIn(await listen(selectionOf(shown)).next())).toEqual(ONLY_ITS_OWN);
    await expect(listen(selectionOf(hidden)).next()).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('to the feed passes over another campaign’s entries', async () => {
    const feed = listen('feed { cursor entry { id } }');
    expect(namesIn(await feed.next())).toEqual(ONLY_ITS_OWN);
    for (const { campaignId } of [hidden, shown]) await mutate(gm, 'rollDice', { campaignId, notation: 'd6' });
    expect(namesIn(await feed.next())).toEqual(ONLY_ITS_OWN);
  });

  test('to turns passes over another campaign’s', async () => {
    const turns = listen('turn { encounter { id } }');
    expect(await turns.next()).toEqual({ encounter: { id: shown.encounterId } });
    const { characterId, campaignId } = shown;
    await gm.endEncounter({ encounterId: shown.encounterId });
    const { id } = await newFight({ gm, campaignId, characterId, character: fighterIn(campaignId) });
    expect(await turns.next()).toEqual({ encounter: { id } });
  });

  test('to a game master’s steps passes over another campaign’s', async () => {
    async function awaitingMelee() {
      const campaignId = (await gm.createCampaign({ name: 'Ruins', system: 'CHAOS_EARTH' })).campaign.id;
      const soldier = async (side) => ({ characterId: (await newSoldier({ gm, campaignId }, side)).id, side });
      const combatants = [await soldier('Us'), await soldier('Them')];
      return { campaignId, start: () => gm.startChaosEarthEncounter({ campaignId, name: 'Raid', combatants }) };
    }
    const [other, own] = [await awaitingMelee(), await awaitingMelee()];
    await other.start();
    const narrow = connect(await limited(gm, { scopes: ['RUN_TABLE'], campaignIds: [own.campaignId] }));
    const steps = narrow.listen('subscription { gameMasterStep { encounter { id } } }');
    const first = steps.next();
    const { encounter } = await own.start();
    expect(await first).toEqual({ encounter: { id: encounter.id } });
    await narrow.close();
  });
});
