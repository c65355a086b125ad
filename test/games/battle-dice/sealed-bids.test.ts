// Two campaigns are played alike but for one sealed bid. All that the opponent can read of them must then be alike too.
import { newDuel, recruit } from '../../support/battle-dice';
import { crawl } from '../../support/crawl';
import { connect, JOURNAL } from '../../support/socket';
import { newTable, roll } from '../../support/table';

/** Less what differs between any two campaigns: ids, times, hashes and cursors. */
const plain = (text) =>
  text
    .replace(/[a-z]+_[0-9a-z]{16}\w*/gi, 'ID')
    // A decision's name is random.
    .replace(/~on[0-9a-z]{12}/g, '~DECISION')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
    .replace(/[\w+/=.-]{24,}(?=\\*"[,}\]])/g, 'OPAQUE')
    .split('\n')
    .sort();

/** Every character, encounter and entry of a campaign is reached from it. */
const ROOTS = ['campaign', 'exportCampaign', 'exportCharacter'];

const WATCH = `subscription ($id: ID!) { encounter(id: $id) { version awaiting { name } battleDice { fighters { actionPoints } pending { stage answer attackerSealed } } } }`;

/** Ann attacks Bo. `seal` puts one side's bid in, and says who the opponent is. */
async function seenByOpponent(seal, duel = {}) {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const { gm, campaignId } = table;
  const [pat, olive] = [await table.join('Pat'), await table.join('Olive')];
  const [ann, bo] = [await recruit(table, 'Ann', { player: pat }), await recruit(table, 'Bo', { player: olive })];
  const { encounterId, one, two } = await newDuel(table, ann, bo, duel);
  const attack = (bid) => pat.takeBattleDiceAction({ ...one, action: { attack: { targetId: two.combatantId, bid } } });
  const { opponent, entry } = await seal({ gm, pat, olive, one, two, attack });

  const characters = [ann.id, bo.id];
  const { text, seenFields } = await crawl(
    opponent.token,
    {
      'campaign.id': [campaignId],

      // A game master's export of the whole campaign holds every record as it is stored.
      'exportCampaign.id': [opponent === gm ? 'none' : campaignId],
      'exportCharacter.id': characters,

      webhookId: ['none'],
      sequence: [entry.sequence],
      toSequence: [entry.sequence - 1],
      skill: [50],
      text: ['', 'evade', 'bid'],
    },
    { roots: ROOTS },
  );
  expect([...seenFields]).toEqual(
    expect.arrayContaining([
      'BattleDicePendingAction.stage',
      'BattleDiceFighter.actionPoints',
      'CharacterChange.version',
    ]),
  );

  const socket = connect(opponent);
  const synced = await opponent.changes({});
  // Sync lists characters by their random ids.
  synced.characters.sort((a, b) => a.name.localeCompare(b.name));
  const heard = [
    synced,
    await socket.listen(JOURNAL, { campaignId, after: entry.sequence - 1 }).next(),
    await socket.listen(WATCH, { id: encounterId }).next(),
  ];
  await socket.close();
  const refusals = [];
  for (const own of [one, two]) {
    for (const call of [
      () => opponent.sealBattleDiceBid({ ...own, bid: { aim: 99 } }),
      () => opponent.answerBattleDiceAttack({ ...own, answer: 'EVADE', soak: 99 }),
      () => opponent.takeBattleDiceAction({ ...own, action: { task: { name: 'x', actionPoints: 99 } } }),
    ])
      refusals.push(
        await call().then(
          () => 'accepted',
          ({ message }) => message,
        ),
      );
  }
  expect(refusals).not.toContain('accepted');
  return plain([text, JSON.stringify(heard), ...refusals].join('\n'));
}

const attackers = (who, bid) => async (scene) => ({ opponent: scene[who], ...(await scene.attack(bid)) });
const defenders =
  (bid) =>
  async ({ pat, olive, two, attack }) => {
    await attack(null);
    return { opponent: pat, ...(await olive.answerBattleDiceAttack({ ...two, answer: 'EVADE', ...bid })) };
  };

test.each([
  [
    'an attacker’s bid to the target',
    attackers('olive', {}),
    attackers('olive', { aim: 9, power: 5, followThrough: false }),
  ],
  ['an attacker’s bid to a game master', attackers('gm', {}), attackers('gm', { aim: 9, power: 5 })],
  ['a defender’s bid to the attacker', defenders({}), defenders({ evasion: 5, soak: 10 })],
])(
  'no field, event, error, history, character export or subscription gives away %s',
  async (_, low, high) => {
    expect(await seenByOpponent(low)).toEqual(await seenByOpponent(high));
  },
  180_000,
);

test('nor the bid of an attack that waits behind a move', async () => {
  const rushing =
    (bid) =>
    async ({ gm, pat, one, two }) => {
      const action = { moveTo: { x: 1, y: 0 }, attack: { targetId: two.combatantId, bid } };
      return { opponent: gm, ...(await pat.takeBattleDiceAction({ ...one, action })) };
    };
  const seen = (bid) => seenByOpponent(rushing(bid), { watch: true });
  expect(await seen({})).toEqual(await seen({ aim: 7, power: 5 }));
}, 180_000);

test('the comparison does notice a bid once it is opened', async () => {
  const opened =
    (aim) =>
    async ({ gm, olive, two, attack }) => {
      await attack({ aim, followThrough: false });
      await gm.answerBattleDiceAttack({ ...two, answer: 'TAKE', rolls: [roll('ATTACK', 2)] });
      return { opponent: olive, ...(await attack({})) };
    };
  expect(await seenByOpponent(opened(1))).not.toEqual(await seenByOpponent(opened(2)));
}, 180_000);

test('both bids are told once both are in, and one that overspends is refused with the numbers', async () => {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const { gm } = table;
  const { one, two } = await newDuel(table, await recruit(table, 'Ann'), await recruit(table, 'Bo'));
  const attack = (bid) => gm.takeBattleDiceAction({ ...one, action: { attack: { targetId: two.combatantId, bid } } });
  await expect(attack({ aim: 10, power: 5 })).toBeRefused(
    'RULE_VIOLATION',
    'action',
    'costs 16 action points; Ann has 15',
  );
  await attack({ aim: 3, power: 1 });
  const { entry, encounter } = await gm.answerBattleDiceAttack({ ...two, answer: 'EVADE', evasion: 2, soak: 4 });
  expect(entry.events.find(({ bids }) => bids).bids).toEqual({ aim: 3, power: 1, evasion: 2, soak: 4 });
  expect(encounter.battleDice.fighters.map(({ actionPoints }) => actionPoints)).toEqual([10, 9]);
});
