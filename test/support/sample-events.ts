import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const { definitions } = JSON.parse(readFileSync(join(__dirname, '../../schema/campaign-export.schema.json'), 'utf8'));

const SAMPLES_OF_EACH = 12;
/** Their wording is a rule's, so that a made-up one would mean nothing. */
const WRITTEN_BY_RULES = { result: 'success', reckoning: 'Half of 14 × 3 + 25 = ' };
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Makes values of a JSON schema. No number or name comes twice, so each can be followed into the text and the facts. */
function newSampler(seed) {
  let [state, count] = [seed, 0];
  function pick(options) {
    state = (state * 48_271 + 11) % 2_147_483_647;
    return options[(state >> 8) % options.length];
  }
  return function sample(schema) {
    if (schema.$ref) return sample(definitions[decodeURIComponent(schema.$ref.split('/').at(-1))]);
    if ('const' in schema) return schema.const;
    if (schema.enum) return pick(schema.enum);
    if (schema.anyOf ?? schema.oneOf) return sample(pick(schema.anyOf ?? schema.oneOf));
    const type = pick([schema.type].flat());
    if (type === 'boolean') return pick([true, false]);
    if (type === 'string') return `Q${LETTERS[++count % 26]}${LETTERS[Math.floor(count / 26) % 26]}z`;
    if (type === 'number' || type === 'integer') return 100 + 7 * ++count;
    if (type === 'array') return Array.from({ length: pick([1, 2]) }, () => sample([schema.items].flat()[0]));
    if (type !== 'object') return null;
    const given = Object.entries(schema.properties ?? {}).filter(
      ([name]) => schema.required?.includes(name) || (name !== 'secrets' && pick([true, false])),
    );
    return Object.fromEntries(given.map(([name, part]) => [name, WRITTEN_BY_RULES[name] ?? sample(part)]));
  };
}

/** Events of every type that a campaign of the game can store, made from the schema of exported files. */
export function* sampleEvents(key) {
  const variantsOf = (schema) => (schema.oneOf ?? schema.anyOf)?.flatMap(variantsOf) ?? [schema];
  for (const variant of variantsOf(definitions[`${key}.GameEvent`]))
    for (const type of variant.properties.type.enum ?? [variant.properties.type.const])
      for (let seed = 1; seed <= SAMPLES_OF_EACH; seed++) yield { ...newSampler(seed * 7919)(variant), type };
}
