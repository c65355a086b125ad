import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/server';

const PAGES = [
  ...['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'sdk/README.md'],
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((path) => path.endsWith('.md'));

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const ANCHORS = new Map(
  PAGES.map((page) => [
    page,
    new Set(
      proseOf(page)
        .match(/(?<=^#+ ).*/gm)
        ?.map(anchorOf),
    ),
  ]),
);

function isBroken(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return anchor ? !ANCHORS.get(target)?.has(anchor) : !existsSync(join(ROOT, target));
}

test('every link in the manual leads to a file or a heading', () => {
  const links = PAGES.flatMap((page) =>
    [
      ...proseOf(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https?:)([^)]+)\)/g),
    ].map(([, link]) => [page, link]),
  );
  expect(links).toContainEqual(['README.md', 'docs/operations.md#users']);
  expect(links.filter(([page, link]) => isBroken(page, link))).toEqual([]);
});

test('the README lists every guide', () => {
  const guides = PAGES.filter((page) => page.startsWith('docs') && !page.includes('reference'));
  const readme = proseOf('README.md');
  expect(guides.filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});
