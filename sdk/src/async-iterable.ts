/**
 * Lets `for await` loop over an object. Hermes has no `Symbol.asyncIterator`, so a compiled loop looks for a stand-in:
 * Babel's and SWC's for the string, and esbuild's for the registered symbol.
 */
export function asyncIterable<Target extends object, Loop extends AsyncIterator<unknown>>(
  target: Target,
  iterate: () => Loop,
): Target & { [Symbol.asyncIterator](): Loop } {
  return Object.assign(target, {
    [Symbol.asyncIterator]: iterate,
    '@@asyncIterator': iterate,
    [Symbol.for('Symbol.asyncIterator')]: iterate,
  });
}
