// `npm run bench` runs every `<name>.bench.ts` here; `npm run bench -- <name>` runs one. Each exports by default a
// function that returns its figures: `{ what, value, unit }`, with `atMost` or `atLeast` where there is a target.
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';

const ENDING = '.bench.ts';

const isMet = ({ value, atLeast = -Infinity, atMost = Infinity }) => value >= atLeast && value <= atMost;

function lineOf(figure) {
  const { what, value, unit, atLeast, atMost } = figure;
  const target = atMost === undefined ? atLeast && `${atLeast} at least` : `${atMost} at most`;
  const verdict = target ? `target ${target}: ${isMet(figure) ? 'met' : 'MISSED'}` : '';
  return `  ${what.padEnd(52)} ${value.toFixed(2).padStart(9)} ${unit.padEnd(6)} ${verdict}`.trimEnd();
}

async function main(asked) {
  const names = readdirSync(__dirname).flatMap((file) => (file.endsWith(ENDING) ? file.slice(0, -ENDING.length) : []));
  const unknown = asked.filter((name) => !names.includes(name));
  if (unknown.length > 0) {
    console.error(`There is no benchmark called ${unknown.join(' or ')}. There are: ${names.join(', ')}.`);
    return 2;
  }

  const database = process.env.TEST_DATABASE_URL ? 'Postgres' : 'the embedded database';
  const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`On ${database}; Node ${process.version}; ${machine}`);
  let missed = false;
  for (const name of asked.length > 0 ? asked : names) {
    console.log(`\n${name}`);
    // `import()` would wrap the default export twice
    const figures = await require(join(__dirname, name + ENDING)).default();
    console.log(figures.map(lineOf).join('\n'));
    missed ||= !figures.every(isMet);
  }
  return missed ? 1 : 0;
}

void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
