import { excerptOf, hasEvery, termsOf } from '../../../api/features/search/words';

test.each([
  ['CAFE', 'At the café.', true],
  ['strasse bjorn', 'Die Straße von Bjørn', true],
  ['drag', 'Two dragons', true],
  ['dr', 'Two dragons', false],
  ['agon', 'Two dragons', false],
  ['100', '1000 coins', false],
  ['mirela', 'Mirela’s sword', true],
  ['red wolf', 'A red dragon', false],
  ['елка', 'Старая ЁЛКА', true],
  ['δρακος', 'Ο ΔΡΆΚΟΣ', true],
  ['東京', '明日は東京へ行く', true],
  ['く', '明日は東京へ行く', true],
  ['京東', '明日は東京へ行く', false],
  ['どらごん', '赤いドラゴンが', true],
  ['มังกร', 'ฆ่ามังกรแดง', true],
  ['용사', '용사는 떠났다', true],
  ['كتاب', 'هذا كِتَاب', true],
  ['राजा', 'वह राजा है', true],
  ['🐺', 'Beware🐺!', true],
])('"%s" in "%s": %s', (typed, text, found) => {
  expect(hasEvery(text, termsOf(typed))).toBe(found);
});

test('an excerpt is one line around the word', () => {
  const excerpt = excerptOf(`${'before '.repeat(99)}the\nneedle ${'after '.repeat(99)}`, termsOf('needle'));
  expect(excerpt).toMatch(/^…(before ){8}the needle( after){20,25}…$/);
});
