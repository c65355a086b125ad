// Fights for the client that knows no game. The cast, its choices and the server's dice all follow from one seed.
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeId } from '../../../api/kernel/identity/ids';
import { playToTheEnd } from '../../../sdk/examples/any-game';
import { newLuck } from '../arena';
import { newFolder, newStore, ROOT, startServer } from '../server';
import { mutate, newTable } from '../table';
import { CASTS } from './casts';

export const SYSTEMS = Object.keys(CASTS);

const PRELOADS = ['any-game/seeded-sessions.cjs', 'with-fourth-game.cjs'];

export async function newSeededServer() {
  const [store, folder] = [await newStore(), await newFolder()];
  const options = PRELOADS.map((file) => `--require ${JSON.stringify(join(ROOT, 'test/support', file))}`);
  const server = await startServer({ ...store.env, NODE_OPTIONS: options.join(' '), TEST_SEEDS_FOLDER: folder });
  return {
    url: server.url,
    output: server.output,

    /** Gives the key of each action that was taken, and the table. */
    async play(system, seed) {
      const luck = newLuck(seed);
      const table = await newTable({ url: server.url, system });
      const { gm, campaignId } = table;
      await writeFile(join(folder, decodeId('campaign', campaignId).owner), String(seed));
      await mutate(gm, 'closePlaySession', { campaignId });
      const pat = await table.join('Pat');
      const text = await CASTS[system](table, pat, luck);
      const { encounter } = await mutate(gm, 'performText', { campaignId, text }, 'encounter { id }');
      return { table, taken: await playToTheEnd([pat, gm], encounter.id, luck.below) };
    },

    async stop() {
      await server.stop();
      await store.remove();
      await rm(folder, { recursive: true });
    },
  };
}
