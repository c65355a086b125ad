// What is checked once a campaign has been played.
import { setTimeout } from 'node:timers/promises';
import { BamfError, verifyRolls } from 'bamf-sdk';
import { character as characterQuery } from 'bamf-sdk/operations';
import { textOf } from '../../sdk/src/operation';
import { downloaded } from '../support/exported-file';
import { contentOf, difference, PATIENTLY } from './probes';

const CHARACTERS_MOVED = 5;
const JOURNAL = `query ($id: ID!, $after: Int) { campaign(id: $id) {
  journal(first: 100, afterSequence: $after) { nodes { sequence at command author { id } } pageInfo { hasNextPage } } } }`;
const PAST_SHEET = [
  'query ($id: ID!, $sequence: Int!) { character(id: $id) { asOf(sequence: $sequence) { ...Character } } }',
  ...characterQuery.definition.slice(1).map(textOf),
].join(' ');

async function journalOf({ gm, campaignId }) {
  const entries = [];
  for (let more = true; more;) {
    const { journal } = (await gm.request(JOURNAL, { id: campaignId, after: entries.at(-1)?.sequence })).campaign;
    entries.push(...journal.nodes);
    more = journal.pageInfo.hasNextPage;
  }
  return entries;
}

/** A fight with a deadline or an autopilot would play on while it is checked. */
async function endFights(campaign) {
  const { gm, campaignId } = campaign.world;
  await campaign.send(gm, 'restoreCampaign', { campaignId });
  const query = 'query ($id: ID!) { campaign(id: $id) { encounters(ended: false, first: 100) { nodes { id } } } }';
  for (const { id } of (await gm.request(query, { id: campaignId })).campaign.encounters.nodes)
    await campaign.send(gm, 'endEncounter', { encounterId: id });
}

async function checkRolls(campaign) {
  const { gm, spectator, campaignId } = campaign.world;
  await gm.closePlaySession({ campaignId });
  campaign.count('rolls verified', (await verifyRolls(gm, { campaignId })).verified);
  if (campaign.chance.percent(25)) await verifyRolls(spectator, { campaignId });
}

async function checkPast(campaign) {
  for (const { id, sequence, content } of campaign.snapshots) {
    const past = (await campaign.world.gm.request(PAST_SHEET, { id, sequence })).character?.asOf;
    // Its making has been undone since.
    if (!past) continue;
    const found = difference(content, contentOf(past));
    if (found) campaign.fault(`A past sheet differs at ${found.path}`, `${id} as of ${sequence}: ${found.values}`);
    campaign.count('past sheets compared');
  }
}

/** The SDK does not retry a download that breaks off. */
async function fileOf(client, id, tries = 5) {
  return downloaded(client, id).catch(async (error) => {
    if (error instanceof BamfError || tries === 0) throw error;
    await setTimeout(1000);
    return fileOf(client, id, tries - 1);
  });
}

/** Whatever play has left must import, and export again as the same file. So must characters, into that copy. */
async function exportAndImport(campaign) {
  const { chance, simulation, world } = campaign;
  const gm = world.gm.withOptions(PATIENTLY);
  const file = await fileOf(gm, world.campaignId);
  const copy = (await gm.uploadCampaign({ file })).campaignId;
  simulation.campaignNames.set(copy, (await gm.campaign({ id: copy })).name);
  const again = await fileOf(gm, copy);
  if (again !== file) {
    const found = difference(JSON.parse(file), JSON.parse(again));
    campaign.fault(`An imported campaign exports differently at ${found?.path}`, found?.values);
  }
  campaign.count('campaigns exported and imported');
  const query = 'query ($id: ID!) { campaign(id: $id) { characters(first: 100) { nodes { id } } } }';
  const { nodes } = (await gm.request(query, { id: world.campaignId })).campaign.characters;
  for (const { id } of chance.shuffled(nodes).slice(0, CHARACTERS_MOVED)) {
    await gm.uploadCharacter({ campaignId: copy, file: await fileOf(gm, id) });
    campaign.count('characters exported and imported');
  }
}

async function checkJournal(campaign) {
  const journal = await journalOf(campaign.world);
  campaign.acknowledgements.compareWith(journal);
  campaign.count('entries held against their replies', journal.length);
}

export async function audit(campaign, exported = true) {
  for (const check of [endFights, checkJournal, checkRolls, checkPast, ...(exported ? [exportAndImport] : [])])
    await check(campaign).catch((error) => campaign.fault(`${check.name}: ${error.message}`, error.stack));
}
