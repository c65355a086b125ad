import assert from 'node:assert/strict';
import { withJournal } from './support/long-journal';
import { race } from './support/timing';
import { anonymous, mutate } from '../support/table';

const MOST_SLOWDOWN = 2;
const PAGE = 20;
const QUERY = `query ($id: ID!, $text: String) { campaign(id: $id) { search(text: $text, first: ${PAGE}) { nodes { text } } } }`;

/** Entry 2 alone says that Mirela is created, so that word is looked for through the whole journal. */
const WORDS = [
  ['A rare word', 'creates mirela', 1],
  ['A common word', 'clever', PAGE],
  ['A word that is nowhere', 'unicorn', 0],
];

/** Seats a player, and times the searches that finish the index. */
async function prepared({ gm, campaignId, server }) {
  const { code } = await mutate(gm, 'createInvite', { campaignId, role: 'PLAYER' }, 'code');
  const { token } = await mutate(anonymous(server.url), 'acceptInvite', { code, name: 'Pat' }, 'token');
  const start = performance.now();
  while ((await gm.search({ campaignId, text: 'unicorn' })).pageInfo.hasNextPage);
  return { campaignId, gm, player: anonymous(server.url).withToken(token), indexing: performance.now() - start };
}

async function compare(journals) {
  const campaigns = [await prepared(journals[0]), await prepared(journals[1])];
  const figures = [{ what: 'Indexing 100,000 entries', value: campaigns[1].indexing / 1000, unit: 's' }];
  for (const [words, text, hits] of WORDS) {
    for (const who of ['gm', 'player']) {
      const contenders = campaigns.map((campaign) => ({
        run: () => campaign[who].request(QUERY, { id: campaign.campaignId, text }),
        check: (data) => assert.equal(data.campaign.search.nodes.length, hits),
      }));
      const [short, long] = await race(contenders, { warmUp: 20, rounds: 100 });
      const what = `${words}, ${who === 'gm' ? 'game master' : who}`;
      figures.push(
        { what: `${what}, 10,000`, value: short, unit: 'ms' },
        { what: `${what}, 100,000`, value: long, unit: 'ms' },
        { what: `${what}, ratio`, value: long / short, unit: 'times', atMost: MOST_SLOWDOWN },
      );
    }
  }
  return figures;
}

export default () => withJournal(100_000, (long) => withJournal(10_000, (short) => compare([short, long])));
