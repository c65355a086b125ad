import { ALLOW_LOOPBACK } from '../../support/hooked';
import { newMailbox } from '../../support/mailbox';
import { newMatchup } from '../../support/matchups';
import { caughtUp, newListener, untilTurn } from '../../support/notified';
import { until } from '../../support/receiver';
import { newStore, startServer } from '../../support/server';
import { anonymous } from '../../support/table';

test('two replicas make one push key, and send each turn, whisper and confirmation once', async () => {
  const [store, mailbox] = await Promise.all([newStore(), newMailbox()]);
  const servers = await Promise.all([1, 2].map(() => startServer({ ...store.env, ...ALLOW_LOOPBACK, ...mailbox.env })));
  try {
    const matchup = await newMatchup('BAMF', 1, 1, { url: servers[0].url });
    const { gm, pat, campaignId } = matchup;
    const elsewhere = anonymous(servers[1].url).withToken((await gm.createToken({ deviceName: 'Tablet' })).token);
    expect(new Set(await Promise.all([gm.pushPublicKey(), elsewhere.pushPublicKey()])).size).toBe(1);
    await pat.createEmailNotifier({ address: 'pat@players.example' });
    await untilTurn(matchup);
    const listener = await newListener(pat, { topics: ['TURN', 'WHISPER'] });
    await until(() => mailbox.mails.length > 0);
    for (const from of [gm, elsewhere, gm, elsewhere, gm, elsewhere])
      await caughtUp(listener, from, campaignId, pat.memberId);
    expect([listener.turns().length, listener.whispers().length, mailbox.mails.length]).toEqual([1, 6, 1]);
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
    await Promise.all([store.remove(), mailbox.close()]);
  }
});
