// Loaded into `bamf` with --require. Its last line on standard error is then how many modules it loaded.
process.on('exit', () => console.error(Object.keys(require.cache).length));
