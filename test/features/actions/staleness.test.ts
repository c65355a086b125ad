// An offer is for one decision, however that is made.
import { byKey } from '../../support/actions';
import { MIRELA, newDuel, recruit } from '../../support/battle-dice';
import { awaited, fightAt } from '../../support/fight';
import { mutate, newTable } from '../../support/table';

const isOnOffer = async (client, { id }) =>
  (await client.request('query ($id: ID!) { action(id: $id) { key } }', { id })).action !== null;
const offersOf = async (client, id) => byKey(await client.encounterActions({ id }));

describe('in a turn of several actions', () => {
  async function newTurn() {
    const table = await newTable({ system: 'BATTLE_DICE' });
    const pat = await table.join();
    const ann = await recruit(table, 'Ann', { player: pat, ...MIRELA });
    const duel = await newDuel(table, ann, await recruit(table, 'Goblin', MIRELA));
    const stepTo = (y) =>
      mutate(pat, 'takeBattleDiceAction', { ...duel.one, action: { moveTo: { x: 0, y } } }, 'entry { id }');
    const offer = async () => (await offersOf(pat, duel.encounterId)).pass;
    return { ...table, ...duel, pat, ann, stepTo, offer };
  }

  test('a typed mutation makes the decision', async () => {
    const { pat, stepTo, offer } = await newTurn();
    const first = await offer();
    await stepTo(5);
    await expect(pat.performAction({ actionId: first.id })).toBeRefused('VERSION_CONFLICT', 'actionId');
    expect(await isOnOffer(pat, await offer())).toBe(true);
  });

  test('an undo brings back its own decision, and none of those that followed', async () => {
    const { gm, pat, stepTo, offer } = await newTurn();
    const first = await offer();
    const { entry } = await stepTo(5);
    const undone = await offer();
    await gm.undoEntry({ entryId: entry.id });
    expect([await isOnOffer(pat, first), await isOnOffer(pat, undone)]).toEqual([true, false]);
    await stepTo(-5);
    expect([await isOnOffer(pat, first), await isOnOffer(pat, undone)]).toEqual([false, false]);
  });

  test('what a game master does meanwhile leaves the id as it is', async () => {
    const { gm, campaignId, offer } = await newTurn();
    const { id } = await offer();
    for (const text of ['damage ann 1', 'damage goblin 1']) await gm.performText({ campaignId, text });
    expect((await offer()).id).toBe(id);
  });
});

describe('on a clock', () => {
  async function newStandoff() {
    const table = await newTable();
    const pat = await table.join();
    const fight = await fightAt(table, pat, { Bran: { player: pat, ready: 1 }, Gorm: { ready: 1 } });
    await fight.advance();
    return { ...table, ...fight, pat, offer: async () => (await offersOf(pat, fight.encounterId)).hold };
  }

  test('one who is awaited again in the same segment has a new decision', async () => {
    const { pat, Bran, Gorm, offer } = await newStandoff();
    const first = await offer();
    await Gorm.declare({ hold: true });
    expect((await offer()).id).toBe(first.id);
    expect(awaited(await Bran.declare({ hold: true }))).toEqual([1, 'Bran', 'Gorm']);
    expect(await isOnOffer(pat, first)).toBe(false);
  });

  test('an id cannot be worked out from the moment: the same one, reached twice, has two', async () => {
    const { gm, Bran, Gorm, offer } = await newStandoff();
    await Gorm.declare({ hold: true });
    const { entry } = await Bran.declare({ hold: true });
    const once = await offer();
    await gm.undoEntry({ entryId: entry.id });
    await Bran.declare({ hold: true });
    expect((await offer()).id).not.toBe(once.id);
  });
});
