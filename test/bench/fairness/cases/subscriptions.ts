import assert from 'node:assert/strict';
import { newMatchup } from '../../../support/matchups';
import { connect, JOURNAL } from '../../../support/socket';
import { mutate, newTable } from '../../../support/table';

const ON_A_SOCKET = 100;

/** Opens so many subscriptions, from the last entry on. Gives those that were admitted, once each has heard that. */
async function listenOften(member, { url, as }, campaignId, count) {
  const { sequence } = await as(member).campaign({ id: campaignId });
  const sockets = Array.from({ length: Math.ceil(count / ON_A_SOCKET) }, () => connect(member, url));
  const opened = Array.from({ length: count }, async (_, index) => {
    const journal = sockets[index % sockets.length].listen(JOURNAL, { campaignId, after: sequence - 1 });
    const heard = await journal.next().catch(({ code }) => assert.match(code, /LIMIT_EXCEEDED|RATE_LIMITED/));
    return heard ? [journal] : [];
  });
  const journals = (await Promise.all(opened)).flat();
  assert.ok(journals.length > 0);
  return { journals, close: () => Promise.all(sockets.map((socket) => socket.close())) };
}

const allHear = (journals, { entry }) =>
  Promise.all(journals.map(async (journal) => assert.equal((await journal.next()).sequence, entry.sequence)));

export default [
  {
    name: '9,000 subscriptions',
    prepare: ({ url }) => newTable({ url }),
    async run({ gm, campaignId }, stage) {
      const asked = stage.scaled(9000);
      const { journals, close } = await listenOften(gm, stage, campaignId, asked);
      for (let rolls = 0; rolls < 3; rolls++)
        await allHear(journals, await stage.as(gm).rollDice({ campaignId, notation: '1d20' }));
      await close();
      return journals.length === asked ? 'answered' : `${asked - journals.length} refused`;
    },
  },
  {
    name: '200 subscriptions to a fight of 200',
    async prepare({ url, scaled }) {
      const matchup = await newMatchup('BAMF', scaled(100), scaled(100), { url });
      return { ...matchup, ...(await matchup.start()) };
    },
    async run({ gm, pat, campaignId, everyone }, stage) {
      const { journals, close } = await listenOften(pat, stage, campaignId, stage.scaled(200));
      const setAutopilot = (on) =>
        mutate(stage.as(gm), 'setAutopilot', { characterIds: everyone, on }, 'entry { sequence }');
      const begun = await setAutopilot(true);
      await setAutopilot(false);
      await allHear(journals, begun);
      await close();
      return 'answered';
    },
  },
];
