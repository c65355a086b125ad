// dependency-cruiser holds the imports. This holds the words.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/server';

/** "Bamf" alone is also the name of the server, of its command, and of its headers and settings. */
const GAME_WORDS =
  /\bBamf(?![-\w])|[Bb]amf(?!Client)[A-Z]|battle.?dice|Battle.?Dice|[Cc]haos.?[Ee]arth|[Pp]lus.?[Pp]oint|PLUS_POINT|[Ss]egment|\bTAL\b|\b[Gg]ems?\b|GEMS|[Ss]pecial.?[Aa]bilit|[Mm]elee/;

const sources = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}/${file}`);

const matching = (files, pattern) => files.filter((file) => pattern.test(readFileSync(join(ROOT, file), 'utf8')));

test('outside the games, only their list names a game or its terms', () => {
  const outside = sources('api').filter((file) => !file.startsWith('api/games/'));
  expect(matching(outside, GAME_WORDS)).toEqual(['api/server/modules.ts']);
});

test('the kernel names no kind of record or event that a feature keeps', () => {
  const stored = /'(note|post|recruitment)'|\b(NOTE|POST|RECRUITMENT|APPLICATION|INVITE)_[A-Z]+\b/;
  expect(matching(sources('api/features'), stored)).toContain('api/features/posts/stored.ts');
  expect(matching(sources('api/kernel'), stored)).toEqual([]);
});
