import type { Account } from './account';

/** Of all callers together. It leaves most of the pool's connections to everything else. */
const AT_ONCE = 4;
/** A field that takes longer stops counting: it waits for a lock or a worker, and is no load. */
const PATIENCE_MS = 250;

interface Request {
  readonly account: Account;
}

/** Each caller's fields, in the order in which the callers are served. */
const waiting = new Map<string, { request: Request; begin: () => void }[]>();
let underWay = 0;

/** Frees a place, or gives it to the next caller. */
function handOn(): void {
  const [key = '', fields = []] = waiting.entries().next().value ?? [];
  const next = fields.shift();
  waiting.delete(key);
  if (fields.length > 0) waiting.set(key, fields);
  if (next) next.begin();
  else underWay--;
}

function handOnAfter(result: unknown): void {
  if (!(result instanceof Promise)) return waiting.size > 0 ? void setImmediate(handOn) : handOn();
  let patience: NodeJS.Timeout;
  const late = new Promise((giveUp) => (patience = setTimeout(giveUp, PATIENCE_MS)));
  const done = () => {
    clearTimeout(patience);
    handOn();
  };
  Promise.race([result, late]).then(done, done);
}

function inPlace(resolve: () => unknown): unknown {
  let result: unknown;
  try {
    return (result = resolve());
  } finally {
    handOnAfter(result);
  }
}

/** Runs the resolver of a costly field. Each may load megabytes, so a process has few under way, and callers take turns. */
export function amongFew(request: Request, resolve: () => unknown): unknown {
  if (underWay < AT_ONCE) {
    underWay++;
    return inPlace(resolve);
  }
  const { key } = request.account;
  return new Promise((settle) => {
    const begin = () => settle(new Promise((give) => give(inPlace(resolve))));
    waiting.set(key, [...(waiting.get(key) ?? []), { request, begin }]);
  });
}

/** Forgets the fields of a request that has ended, which would keep all that it has loaded alive. */
export function withdraw(request: Request): void {
  const { key } = request.account;
  const others = waiting.get(key)?.filter((field) => field.request !== request);
  if (others?.length) waiting.set(key, others);
  else waiting.delete(key);
}
