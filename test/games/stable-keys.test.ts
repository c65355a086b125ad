// Keys are looked up from the words that the journal stores. stable-keys.json has each key that clients have been given.
import 'reflect-metadata';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { Phrasebook } from '../../api/kernel/rules/facts/phrasebook';
import { spoken } from '../../api/kernel/rules/text/wording';
import PROMISED from './stable-keys.json';

const API = join(__dirname, '../../api');
const added = jest.spyOn(Phrasebook.prototype, 'add');
require('../../api/server/modules');
const shared = require('../../api/kernel/rules/facts/roll-keys');

const GAMES = readdirSync(join(API, 'games')).filter((name) => !name.includes('.'));
const BOOKS = [
  ...Object.entries(shared),
  ...GAMES.flatMap((game) =>
    Object.entries(require(join(API, 'games', game, 'rules/phrases'))).map(([name, book]) => [`${game} ${name}`, book]),
  ),
].filter(([, book]) => book instanceof Phrasebook);

/** Lines of `book | key | wording`. */
const LISTED = added.mock.calls.flatMap(([wordings], call) => {
  const [name] = BOOKS.find(([, book]) => book === added.mock.contexts[call]);
  return Object.entries(wordings).flatMap(([key, each]) => [each].flat().map((words) => `${name} | ${key} | ${words}`));
});

const nodesOf = (node) => {
  const all = [];
  const visit = (each) => void (all.push(each), ts.forEachChild(each, visit));
  visit(node);
  return all;
};

const RULES = readdirSync(API, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\/rules\/.*\.ts$/.test(file) && !/(phrases|roll-keys)\.ts$/.test(file))
  .flatMap((file) => nodesOf(ts.createSourceFile(file, readFileSync(join(API, file), 'utf8'), ts.ScriptTarget.Latest)));

const CONSTANTS = new Map(
  RULES.filter((node) => ts.isVariableDeclaration(node) && /^[A-Z_]+$/.test(node.name.text)).map((node) => [
    node.name.text,
    node.initializer,
  ]),
);

/** The words that an expression can come to, with 1 for whatever is filled in. */
function wordsOf(node) {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node))
    return [[node.head, ...node.templateSpans.map((each) => each.literal)].map((part) => part.text).join('1')];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(wordsOf);
  return ts.isIdentifier(node) ? wordsOf(CONSTANTS.get(node.text)) : [];
}

test('every wording that has had a key keeps it, and a new one is written down', () => {
  expect(LISTED.toSorted()).toEqual(PROMISED.wordings);
});

test('the rules still say each key in one of its listed wordings', () => {
  const bare = (words) => words.replace(/^[\s,]+|[\s,]+$/g, '');
  const literals = RULES.filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node));
  const said = new Set(literals.map(({ text }) => (/^[A-Z_]{4,}$/.test(text) ? spoken(text) : bare(text))));
  const isSaid = (words) => words.split(/\{\w+\}/).every((piece) => said.has(bare(piece)));
  const lines = LISTED.map((line) => line.split(' | '));
  const alive = new Set(lines.filter(([, , words]) => isSaid(words)).map(([book, key]) => book + key));
  expect(lines.filter(([book, key]) => !alive.has(book + key))).toEqual([]);
});

test('the modifiers that the rules name have the keys that they had', () => {
  const named = RULES.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => {
    const property = (wanted) => properties.find(({ name }) => name?.text === wanted);
    return property('amount') && !property('unit') ? wordsOf(property('name')?.initializer) : [];
  });
  const keys = [
    ...new Set(named.filter((name) => /[a-z]/i.test(name)).map((name) => shared.MODIFIERS.read(name).key)),
  ].sort();
  expect(keys).toEqual(PROMISED.modifiers);
});
