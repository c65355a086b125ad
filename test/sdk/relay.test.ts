import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import compiler from 'relay-compiler';
import { createOperationDescriptor, Environment, fetchQuery, getSelector, Network } from 'relay-runtime';
import { newFolder, ROOT } from '../support/server';
import { ask, newTable } from '../support/table';

const APP = `
  graphql\`fragment app_sheet on Character @refetchable(queryName: "appSheetQuery") {
    name bamf { plusPoints surfaceHitPoints { current } skills { name } weapons { name } }
  }\`;
  graphql\`fragment app_journal on Campaign
    @argumentDefinitions(first: { type: "Int", defaultValue: 2 }, after: { type: "String" })
    @refetchable(queryName: "appJournalQuery") {
    journal(first: $first, after: $after) @connection(key: "app_journal") { edges { node { sequence events { text } } } }
  }\`;`;

let folder, table, mirela, environment, complaints;
const artifact = (name) => require(join(folder, `src/__generated__/${name}.graphql.js`));

beforeAll(async () => {
  folder = await newFolder();
  mkdirSync(join(folder, 'src'));
  copyFileSync(join(ROOT, 'schema/schema.graphql'), join(folder, 'schema.graphql'));
  writeFileSync(join(folder, 'src/app.js'), APP);
  const config = { src: 'src', schema: 'schema.graphql', language: 'javascript', eagerEsModules: false };
  writeFileSync(join(folder, 'relay.config.json'), JSON.stringify(config));
  execFileSync(compiler, ['--noWatchman'], { cwd: folder });

  table = await newTable();
  mirela = await table.character('Mirela', { skills: { Stealth: 50 }, weapons: [{ weapon: 'Rapier' }] });
  environment = new Environment({
    network: Network.create(({ text }, variables) => ask(text, table.gm.token, variables)),
  });
  complaints = [jest.spyOn(console, 'warn'), jest.spyOn(console, 'error')];
});
afterAll(() => rmSync(folder, { recursive: true }));

/** Sends a fragment's own query, and reads the fragment from the store. */
async function refetch(fragment, variables) {
  const query = artifact(fragment).metadata.refetch.operation;
  environment.retain(createOperationDescriptor(query, variables));
  const { node } = await fetchQuery(environment, query, variables).toPromise();
  return environment.lookup(getSelector(artifact(fragment), node)).data;
}

test('@refetchable fetches a sheet again', async () => {
  await table.gm.renameCharacter({ characterId: mirela.id, name: 'Mira' });
  expect(await refetch('app_sheet', { id: mirela.id })).toMatchObject({
    name: 'Mira',
    bamf: { surfaceHitPoints: { current: 25 }, weapons: [{ name: 'Rapier' }] },
  });
  expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('@connection joins pages', async () => {
  await table.gm.rollDice({ campaignId: table.campaignId, notation: 'd6' });
  const { journal } = await refetch('app_journal', { id: table.campaignId });
  const more = await refetch('app_journal', { id: table.campaignId, first: 50, after: journal.pageInfo.endCursor });
  expect(journal.edges).toHaveLength(2);
  expect(more.journal.edges.map(({ node }) => node.sequence)).toEqual(
    (await table.journal()).map(({ sequence }) => sequence),
  );
  expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([]);
});
