// Preloaded into a server, so that a test can move its clock: the present gains the milliseconds in a file.
const { readFileSync } = require('node:fs');

const realNow = Date.now;
Date.now = () => realNow() + Number(readFileSync(process.env.TEST_CLOCK_FILE, 'utf8'));
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, given, target) => Reflect.construct(RealDate, given.length > 0 ? given : [Date.now()], target),
});
