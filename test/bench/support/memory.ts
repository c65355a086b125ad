import { readdirSync, readFileSync } from 'node:fs';
import { megabytesOf } from './processes';

const LOOK_EVERY_MS = 20;

/** A process may end between two readings. */
function unlessGone(read, otherwise) {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const childrenOf = (pid) =>
  readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => unlessGone(() => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g), []) ?? [],
  );

export const treeOf = (pid) => [pid, ...unlessGone(() => childrenOf(pid), []).flatMap(treeOf)];

/** The resident sets of some processes and all that they started, added up. Node's own program counts once for each. */
export const residentMegabytes = (...pids) =>
  pids.flatMap(treeOf).reduce((sum, pid) => sum + unlessGone(() => megabytesOf(pid, 'VmRSS'), 0), 0);

/** The most that is resident during `work`, which is handed a function that adds a process to those counted. */
export async function peakDuring(pids, work) {
  const counted = [...pids];
  let peak = 0;
  const look = () => (peak = Math.max(peak, residentMegabytes(...counted)));
  const looking = setInterval(look, LOOK_EVERY_MS);
  try {
    await work((pid) => counted.push(pid));
    return look();
  } finally {
    clearInterval(looking);
  }
}
