// Preloaded with --expose-gc. On SIGUSR2 it collects, and prints the bytes that are still held, in the heap or by it.
process.on('SIGUSR2', () => {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  process.stdout.write(`held ${heapUsed + external}\n`);
});
