// The same two commands in each system, through the SDK: a skill roll, and a declaration in a fight of two.
import assert from 'node:assert/strict';
import { newMelee, newSquad, shoot } from '../support/chaos-earth';
import { newStore, startServer } from '../support/server';
import { newFight, newWorld } from '../support/specimens/world';
import { race } from './support/timing';

const ROUNDS = { warmUp: 50, rounds: 200 };
const MOST_SLOWDOWN = 2;

/** Each is undone off the clock, so that every round meets the same state. */
const contender = (gm, mutation, input, told) => ({
  run: () => gm[mutation](input),
  async check({ entry }) {
    assert.match(entry.events[0].text, told);
    await gm.undoEntry({ entryId: entry.id });
  },
});

async function compare(what, contenders) {
  const [bamf, chaosEarth] = await race(contenders, ROUNDS);
  return [
    { what: `${what} in Bamf`, value: bamf, unit: 'ms' },
    { what: `${what} in Chaos Earth`, value: chaosEarth, unit: 'ms' },
    { what: `${what}, Chaos Earth against Bamf`, value: chaosEarth / bamf, unit: 'times', atMost: MOST_SLOWDOWN },
  ];
}

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const [world, squad] = [await newWorld(server.url), await newSquad(server.url)];
    const { ana, bo } = squad;
    const rolling = await compare('A skill roll', [
      contender(world.gm, 'checkBamfSkill', { characterId: world.characterId, skill: 'Stealth' }, /Stealth/),
      contender(squad.gm, 'checkChaosEarthSkill', { characterId: ana.id, skill: 'Driving' }, /Driving/),
    ]);

    const { id: encounterId, combatants } = await newFight(world);
    const action = { attack: { targetId: combatants[1].id } };
    const { fighters } = await newMelee(squad, [ana, bo]);
    const actions = Array(4).fill(shoot(ana, fighters[1]));
    const declaring = await compare('A declaration', [
      contender(world.gm, 'declareBamfAction', { encounterId, combatantId: combatants[0].id, action }, /Mirela/),
      contender(squad.gm, 'declareChaosEarthActions', { ...fighters[0], actions }, /Ana declares/),
    ]);
    return [...rolling, ...declaring];
  } finally {
    await server.stop();
    await store.remove();
  }
};
