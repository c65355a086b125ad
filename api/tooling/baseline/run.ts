// Holds the built server and SDK against baseline/, and then renews it. With --check it only reports what would break.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compactSchema, schemaBreaks } from './schema';
import { sdkBreaks } from './sdk-breaks';
import { surfaceOf } from './sdk-surface';
import { serverBreaks, serverLines } from './server';
import type { Shape, Surface } from './shape';

const FOLDER = 'baseline';
const MOST_SHOWN = 30;

/** A line for each export and definition. */
function written({ values, types, definitions }: Surface): string {
  const lines = (shapes: Record<string, Shape>) =>
    Object.entries(shapes)
      .map(([name, shape]) => `${JSON.stringify(name)}:${JSON.stringify(shape)}`)
      .sort()
      .join(',\n');
  return `{"values":{\n${lines(values)}\n},"types":{\n${lines(types)}\n},"definitions":{\n${lines(definitions)}\n}}\n`;
}

const PARTS = [
  { file: 'schema.graphql', now: compactSchema(readFileSync('schema/schema.graphql', 'utf8')), breaks: schemaBreaks },
  {
    file: 'sdk.json',
    now: written(surfaceOf('sdk/package.json')),
    breaks: (before: string, after: string) => sdkBreaks(JSON.parse(before) as Surface, JSON.parse(after) as Surface),
  },
  { file: 'server.txt', now: serverLines(), breaks: serverBreaks },
];

/** One change to a common type breaks it along thousands of paths. */
function shortest(faults: string[]): string[] {
  const shown = faults.toSorted((a, b) => a.length - b.length).slice(0, MOST_SHOWN);
  return shown.length < faults.length ? [...shown, `And ${faults.length - shown.length} more.`] : shown;
}

const onlyChecks = process.argv.includes('--check');
const faults = (onlyChecks || existsSync(FOLDER) ? PARTS : []).flatMap(({ file, now, breaks }) =>
  shortest(breaks(readFileSync(`${FOLDER}/${file}`, 'utf8'), now)).map((fault) => `${file}: ${fault}`),
);
if (faults.length > 0) {
  console.error(
    `${faults.join('\n')}\nThis would break released programs. Add and deprecate instead; see CONTRIBUTING.md.`,
  );
  process.exitCode = 1;
} else if (!onlyChecks) {
  mkdirSync(FOLDER, { recursive: true });
  for (const { file, now } of PARTS) writeFileSync(`${FOLDER}/${file}`, now);
  console.log(`Renewed ${FOLDER}/.`);
}
