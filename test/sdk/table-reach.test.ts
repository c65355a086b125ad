// What the table's source says of it. test/browser plays it.
import 'reflect-metadata';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema } from 'graphql';
import { MODULES } from '../../api/server/modules';
import { ROOT } from '../support/server';

const TABLE = join(ROOT, 'sdk/examples/table');
const SOURCES = readdirSync(TABLE, { recursive: true })
  .filter((name) => /\.(tsx?|graphql)$/.test(name) && !name.startsWith('generated'))
  .map((name) => ({ name, text: readFileSync(join(TABLE, name), 'utf8') }));

const REASONS = {
  'For the operator': 'approveUser createUser reinstateUser reissueUserToken suspendUser withdrawUserApproval',
  'For programs': 'createLinkCode createWebhookNotifier',
  'The table uploads the file to the route that does the same': 'importCampaign importCharacter importPack',
  'On the server’s own account page, to which the table links': 'removePasskey revokeApp',
  'A mutation of every game does the same': 'approveBamfCharacter setBamfDeadline setBamfOrders',
};

test('every mutation is an action, or is sent by the table, or has a reason to be neither', () => {
  const mutations = buildSchema(readFileSync(join(ROOT, 'schema/schema.graphql'), 'utf8')).getMutationType();
  const actions = [...MODULES.games, ...MODULES.features].flatMap(({ actions = [] }) => actions);
  const reached = (mutation) =>
    actions.some(({ command }) => command.name === mutation) ||
    SOURCES.some(({ text }) => new RegExp(`\\b${mutation}\\(|'${mutation}'`).test(text));
  const excused = Object.values(REASONS).flatMap((names) => names.split(' '));
  expect(Object.keys(mutations.getFields()).filter((name) => !reached(name))).toEqual(excused.toSorted());
});

test('only the folders of the games name one', () => {
  const A_GAME =
    /BAMF\b|\.bamf\b|\bbamf(?:[A-Z]| [{])|Bamf(?!Client|Error)[A-Z]|[Bb]attle.?[Dd]ice|[Cc]haos.?[Ee]arth|BATTLE|CHAOS/;
  const lines = SOURCES.filter(({ name }) => !name.startsWith('games/')).flatMap(({ name, text }) =>
    text.split('\n').map((line) => `${name}: ${line.trim()}`),
  );
  expect(lines.filter((line) => A_GAME.test(line))).toEqual([]);
});
