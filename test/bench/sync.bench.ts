// A sync of two campaigns with the same records in use, one ten times as old as the other.
import assert from 'node:assert/strict';
import { anonymous, mutate } from '../support/table';
import { withJournal } from './support/long-journal';
import { race } from './support/timing';

const SHORT = 5_000;
/** A campaign has an ended fight, a retired character and a removed post for so many entries. */
const ENTRIES_A_FIGHT = 100;
const POSTS = 100;
const MOST_SLOWDOWN = 1.3;
const ROUNDS = { warmUp: 30, rounds: 100 };
const SCORES = ['strength', 'agility', 'endurance'].map((ability) => ({ ability, score: 50 }));

/** Adds the dead records and the posts, and gives a player's client. */
async function age({ gm, campaignId, characterId, length, server }) {
  const post = async () => (await mutate(gm, 'createPost', { campaignId, text: 'Onward' }, 'post { id }')).post.id;
  for (let fight = 0; fight < length / ENTRIES_A_FIGHT; fight++) {
    const foe = (
      await mutate(gm, 'createBamfCharacter', { campaignId, name: 'Foe', abilityScores: SCORES }, 'character { id }')
    ).character.id;
    const combatants = [characterId, foe].map((id, index) => ({ characterId: id, side: `Side ${index}` }));
    const { encounter } = await mutate(
      gm,
      'startBamfEncounter',
      { campaignId, name: 'A duel', combatants },
      'encounter { id }',
    );
    await mutate(gm, 'endEncounter', { encounterId: encounter.id });
    await mutate(gm, 'archiveCharacter', { characterId: foe });
    await mutate(gm, 'removePost', { postId: await post() });
  }
  for (let count = 0; count < POSTS; count++) await post();
  const { code } = await mutate(gm, 'createInvite', { campaignId, role: 'PLAYER' }, 'code');
  const { token } = await mutate(anonymous(server.url), 'acceptInvite', { code, name: 'Pat' }, 'token');
  return { gm, characterId, player: anonymous(server.url).withToken(token) };
}

async function sync(player, cursor = null) {
  const got = { cursor, characters: 0, encounters: 0, posts: 0 };
  for (let more = true; more;) {
    const changes = await player.changes({ since: got.cursor });
    for (const list of ['characters', 'encounters', 'posts']) got[list] += changes[list].length;
    [got.cursor, more] = [changes.cursor, changes.hasMore];
  }
  return got;
}

const full = ({ player }) => ({
  run: () => sync(player),
  check: ({ characters, encounters, posts }) => assert.deepEqual([characters, encounters, posts], [1, 0, POSTS]),
});

async function incremental({ gm, player, characterId }) {
  async function change() {
    const award = { characterIds: [characterId], amount: 1, reason: 'Wit' };
    await mutate(gm, 'awardPlusPoints', award);
    const { entry } = await mutate(gm, 'awardPlusPoints', award, 'entry { id }');
    await mutate(gm, 'undoEntry', { entryId: entry.id });
  }
  let since = (await sync(player)).cursor;
  await change();
  return {
    run: () => sync(player, since),
    check({ cursor, characters, encounters, posts }) {
      assert.deepEqual([characters, encounters, posts], [1, 0, 0]);
      since = cursor;
      return change();
    },
  };
}

async function compare(journals) {
  const campaigns = await Promise.all(journals.map(age));
  const figures = [];
  for (const [what, contenderOn] of [
    ['A full sync', full],
    ['A sync after two awards and an undo', incremental],
  ]) {
    const [short, long] = await race(await Promise.all(campaigns.map(contenderOn)), ROUNDS);
    figures.push(
      { what: `${what}, 5,000 entries`, value: short, unit: 'ms' },
      { what: `${what}, 50,000 entries`, value: long, unit: 'ms' },
      { what: `${what}, long against short`, value: long / short, unit: 'times', atMost: MOST_SLOWDOWN },
    );
  }
  return figures;
}

export default () => withJournal(10 * SHORT, (long) => withJournal(SHORT, (short) => compare([short, long])));
