import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { ROOT } from './server';

/** The first block of code in that language on a page of the manual. */
export const blockOf = (page, language) =>
  new MarkdownIt()
    .parse(readFileSync(join(ROOT, 'docs', page), 'utf8'), {})
    .find(({ type, info }) => type === 'fence' && info === language).content;
