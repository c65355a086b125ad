import { parse } from 'graphql';
import { documentCache, documentStore } from '../../api/kernel/graphql/execution/document-cache';

test('comments count toward what is kept of documents, since a parsed one holds on to them', async () => {
  const store = documentStore();
  const keys = Array.from({ length: 40 }, (_, number) => String(number));
  for (const key of keys) await store.set(key, parse(`{ viewer { id } } # ${key.padEnd(1_000_000)}`));
  const kept = await Promise.all(keys.map((key) => store.get(key)));
  // Each counts as a little over 2 MB, of 24.
  expect(keys.filter((_, at) => kept[at])).toEqual(keys.slice(-11));
});

test('a short document of many tokens counts as large', () => {
  const cache = documentCache(1_000_000);
  cache.set('few', parse(`{ ${'a'.repeat(10_000)} }`));
  cache.set('many', parse(`{ ${'a '.repeat(5_000)} }`));
  expect([...cache.keys()]).toEqual(['few']);
});
