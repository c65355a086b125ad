import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultSettings } from '../../../../api/games/bamf/rules/settings';
import { MUTATIONS, schema } from '../../../support/schema';
import { ROOT } from '../../../support/server';

const page = readFileSync(join(ROOT, 'docs/rules/bamf.md'), 'utf8');
const quoted = (pattern) =>
  [...page.matchAll(/`([^`\n]+)`/g)].map(([, name]) => name).filter((name) => pattern.test(name));

test('docs/rules/bamf.md names only operations and fields that exist', () => {
  const operations = quoted(/^[a-z]+\w*(Bamf|SpecialAbility|PlusPoints|KnackSlot)\w*$/);
  expect(operations.length).toBeGreaterThan(0);
  expect(MUTATIONS).toEqual(expect.arrayContaining(operations));
  for (const [type, field] of quoted(/^Bamf\w+\.\w+$/).map((path) => path.split('.')))
    expect(schema.getType(type).getFields()).toHaveProperty(field);
});

test.each(['creation', 'houseRules'])('docs/rules/bamf.md has every setting of %s, and no other', (part) => {
  const settings = Object.keys(defaultSettings()[part]).map((name) => `${part}.${name}`);
  expect(quoted(new RegExp(`^${part}\\.`)).sort()).toEqual(settings.sort());
});
