import { randomUUID } from 'node:crypto';
import * as operations from 'bamf-sdk/operations';
import { textOf } from '../../sdk/src/operation';
import { quickTransport } from './quick-transport';

const MEMBERS =
  'query ($campaignId: ID!) { campaign(id: $campaignId) { members { id name role scopes ownsCampaign } } }';

/** Reads whose replies a server keeps, most of them the SDK's, about one campaign and one of its characters. */
export const keptReadsOf = ({ campaignId, characterId }) => [
  ...Object.entries({
    character: { id: characterId },
    campaign: { id: campaignId },
    characters: { campaignId },
    encounters: { campaignId, ended: false },
    notes: { campaignId },
    rollTables: { campaignId },
  }).map(([name, variables]) => ({ name, body: { query: textOf(operations[name].definition), variables } })),
  { name: 'members', body: { query: MEMBERS, variables: { campaignId } } },
];

/** The text of a reply. A `fresh` one comes from an address that has not been asked before, and so is never a kept one. */
export async function replyTo(url, body, { token }, { headers = {}, fresh = false } = {}) {
  const { text } = await quickTransport({
    url: fresh ? `${url}?fresh=${randomUUID()}` : url,
    headers: { authorization: `Bearer ${token}`, ...headers },
    body,
  });
  return text;
}

/** Has the server keep what several viewers read of a world, and holds that to fresh replies once `change` has run. */
export async function expectNoStaleReply(world, change) {
  const reads = keptReadsOf(world).flatMap((read) => ['gm', 'owner', 'otherPlayer'].map((who) => ({ ...read, who })));
  const readAll = (fresh) =>
    Promise.all(
      reads.map(
        async ({ name, body, who }) => `${name} for ${who}: ${await replyTo(world.url, body, world[who], { fresh })}`,
      ),
    );
  await readAll(false);
  await change();
  expect(await readAll(false)).toEqual(await readAll(true));
}
