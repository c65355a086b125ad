// A player's actions and completions in a fight of ten, against a read of their sheet, in each game.
import assert from 'node:assert/strict';
import { newStore, startServer } from '../support/server';
import { mutate, newTable } from '../support/table';
import { race } from './support/timing';

const ROUNDS = { warmUp: 200, rounds: 100 };
const GAMES = { BAMF: 'Bamf', BATTLE_DICE: 'Battle Dice', CHAOS_EARTH: 'Chaos Earth' };
const PARTY = ['Ann', 'Bran', 'Cal', 'Dora', 'Emil'];
const FOES = ['Gorm', 'Hask', 'Ilk', 'Jorg', 'Krag'];
const ARMED = {
  skills: { Sword: 60, Stealth: 50 },
  abilities: { 'Detect Evil': 30 },
  weapons: [{ weapon: 'Long Sword' }],
};

/** Plays on by the server's suggestions until Ann can attack. */
async function stage(url, system) {
  const { gm, campaignId, join, character } = await newTable({ url, system });
  const say = (text) => gm.performText({ campaignId, text });
  const ids = [];
  for (const name of [...PARTY, ...FOES]) {
    const made = system === 'BAMF' ? await character(name, ARMED) : (await say(`create ${name}`)).character;
    if (made.draft) await gm.approveCharacter({ characterId: made.id, overrule: true });
    ids.push(made.id);
  }
  const [id, player] = [ids[0], await join()];
  await gm.reassignCharacter({ characterId: id, playerId: player.userId });
  const { encounter } = await say(`start fight ${PARTY.join(', ')} against ${FOES.join(', ')}`);
  for (;;) {
    const own = await player.characterActions({ id });
    if (own.some(({ key, due }) => key === 'attack' && due)) return { gm, player, campaignId, id };
    const { id: actionId } = [...own, ...(await gm.encounterActions({ id: encounter.id }))].find(
      (each) => each.suggested,
    );
    await gm.performAction({ actionId });
  }
}

async function compare(url, system) {
  const { gm, player, campaignId, id } = await stage(url, system);
  const reads = [
    [() => player.character({ id }), ({ name }) => assert.equal(name, 'Ann')],
    [() => player.characterActions({ id }), (actions) => assert(actions.some(({ suggested }) => suggested))],
    [() => player.completions({ campaignId, text: 'attack g' }), (lines) => assert.match(lines[0], /^attack/)],
  ];
  async function checkAndChange(check, reply) {
    check(reply);
    const { entry } = await mutate(player, 'performText', { campaignId, text: 'pass' }, 'entry { id }');
    await mutate(gm, 'undoEntry', { entryId: entry.id });
  }
  const [sheet, actions, completions] = await race(
    reads.map(([run, check]) => ({ run, check: (reply) => checkAndChange(check, reply) })),
    ROUNDS,
  );
  const again = await race(
    reads.map(([run, check]) => ({ run, check })),
    ROUNDS,
  );
  return [
    { what: `${GAMES[system]}: a sheet, first read after a change`, value: sheet, unit: 'ms' },
    { what: '  actions against it', value: actions / sheet, unit: 'times', atMost: 3 },
    { what: '  completions against it', value: completions / sheet, unit: 'times', atMost: 1 },
    { what: `${GAMES[system]}: a sheet, read again`, value: again[0], unit: 'ms' },
    { what: '  actions against it', value: again[1] / again[0], unit: 'times', atMost: 3 },
    { what: '  completions against it', value: again[2] / again[0], unit: 'times', atMost: 1 },
  ];
}

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const figures = [];
    for (const system of Object.keys(GAMES)) figures.push(...(await compare(server.url, system)));
    return figures;
  } finally {
    await server.stop();
    await store.remove();
  }
};
