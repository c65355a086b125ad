import { readFileSync } from 'node:fs';
import { join } from 'node:path';

let version: string | undefined;

/** Of the package whose `dist` this runs from. */
export const serverVersion = (): string =>
  (version ??= (JSON.parse(readFileSync(join(__dirname, '../../../../package.json'), 'utf8')) as { version: string })
    .version);
