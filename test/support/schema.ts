import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema } from 'graphql';
import { ROOT } from './server';

export const schema = buildSchema(readFileSync(join(ROOT, 'schema/schema.graphql'), 'utf8'));

export const MUTATIONS = Object.keys(schema.getMutationType().getFields());

/** Not a part, whose id is only its place in something else. */
export const hasOwnId = (type) => type.getFields?.().id?.description.startsWith('Names this part') === false;
