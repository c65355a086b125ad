// One attack in each system, from its declaration to its damage, through the SDK.
import assert from 'node:assert/strict';
import { itemId, newDuel, recruit } from '../support/battle-dice';
import { newStore, startServer } from '../support/server';
import { newTable, roll } from '../support/table';
import { race } from './support/timing';

const ROUNDS = { warmUp: 30, rounds: 200 };
const MOST_SLOWDOWN = 2;

/** Both commands of the attack are undone off the clock, so that each round does the same work. */
const contender = ({ gm, campaignId }, toSequence, type, run) => ({
  run,
  async check({ entry }) {
    assert.ok(
      entry.events.some((event) => event.type === type),
      `no ${type}`,
    );
    await gm.rewindCampaign({ campaignId, toSequence });
  },
});

async function bamfAttack(url) {
  const table = await newTable({ url });
  const { gm, campaignId } = table;
  const arms = { weapons: [{ weapon: 'Long Sword' }], armor: 'Leather' };
  const [first, second] = [await table.character('Ann', arms), await table.character('Bo', arms)];
  const combatants = [
    { characterId: first.id, side: 'us', instigator: true, position: { x: 0, y: 0 } },
    { characterId: second.id, side: 'them', position: { x: 4, y: 0 }, rolls: [roll('INITIATIVE', 10)] },
  ];
  const { encounter, entry } = await gm.startBamfEncounter({ campaignId, name: 'Duel', combatants });
  const [encounterId, [one, two]] = [encounter.id, encounter.combatants];
  return contender(table, entry.sequence, 'BLOW_STRUCK', async () => {
    await gm.declareBamfAction({ encounterId, combatantId: one.id, action: { attack: { targetId: two.id } } });
    return gm.advanceEncounter({ encounterId });
  });
}

async function battleDiceAttack(url) {
  const table = await newTable({ url, system: 'BATTLE_DICE' });
  const { gm, campaignId } = table;
  const arms = { skills: { melee: 2 }, gear: ['Sword', 'Ceramic Armor'] };
  const ann = await recruit(table, 'Ann', arms);
  const { one, two } = await newDuel(table, ann, await recruit(table, 'Bo', arms));
  const attack = { targetId: two.combatantId, weaponId: itemId(ann, 'Sword'), bid: { aim: 2, followThrough: false } };
  return contender(table, (await gm.campaign({ id: campaignId })).sequence, 'ATTACK_ROLLED', async () => {
    await gm.takeBattleDiceAction({ ...one, action: { attack } });
    return gm.answerBattleDiceAttack({ ...two, answer: 'EVADE', evasion: 1 });
  });
}

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const [bamf, battleDice] = await race([await bamfAttack(server.url), await battleDiceAttack(server.url)], ROUNDS);
    return [
      { what: 'A command of a Bamf attack', value: bamf / 2, unit: 'ms' },
      { what: 'A command of a Battle Dice attack', value: battleDice / 2, unit: 'ms' },
      { what: 'Battle Dice against Bamf', value: battleDice / bamf, unit: 'times', atMost: MOST_SLOWDOWN },
    ];
  } finally {
    await server.stop();
    await store.remove();
  }
};
