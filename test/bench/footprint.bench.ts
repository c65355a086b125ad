import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { startLoad, until } from '../support/load';
import { newStore, startServer } from '../support/server';

const COMMANDS = 3_000;

/** From Linux: VmRSS is the resident set, and VmHWM the largest that it has been. */
function figure(what, { pid }, field) {
  const [, kilobytes] = new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return { what, value: (Number(kilobytes) * 1024) / 1e6, unit: 'MB' };
}

export default async () => {
  const store = await newStore();
  let server = await startServer(store.env);
  try {
    const figures = [figure('Peak of the first start', server, 'VmHWM')];
    await server.stop();
    server = await startServer(store.env);
    figures.push(figure('Peak of a later start', server, 'VmHWM'));
    const load = await startLoad(server.url);
    await until(() => load.acknowledged() >= COMMANDS || load.failures().length > 0);
    await load.stop();
    assert.deepEqual(load.failures(), []);
    return [...figures, figure(`After ${COMMANDS} commands`, server, 'VmRSS')];
  } finally {
    await server.stop();
    await store.remove();
  }
};
