import { BamfClient } from 'bamf-sdk';
import WebSocket from 'ws';
import { quickTransport } from './quick-transport';
import { OPERATOR_TOKEN } from './server';

export const sharedUrl = () => process.env.BAMF_TEST_URL;
/** By URL, for one who carries a client's requests in a way of their own. */
export const transports = new Map();
/** It never retries, so a test sees each refusal and each failure as it comes. */
export const anonymous = (url = sharedUrl()) =>
  new BamfClient({
    url,
    WebSocket,
    maxRetries: 0,
    timeoutMs: Infinity,
    transport: url === sharedUrl() ? quickTransport : transports.get(url),
  });
export const operator = (url = sharedUrl()) => anonymous(url).withToken(OPERATOR_TOKEN);

const callerWith = (url, token, more) => Object.assign(anonymous(url).withToken(token), { token, ...more });

/** A mutation that selects only what its caller needs. The SDK's own selects every type of event, which costs far more. */
export async function mutate(client, mutation, input, selection = '__typename') {
  const type = `${mutation[0].toUpperCase()}${mutation.slice(1)}Input!`;
  const data = await client.request(`mutation ($input: ${type}) { ${mutation}(input: $input) { ${selection} } }`, {
    input,
  });
  return data[mutation];
}

/** A client that also knows its `token` and `userId`. */
export async function newUser(name, url = sharedUrl()) {
  const { user, token } = await mutate(operator(url), 'createUser', { name }, 'token user { id }');
  return callerWith(url, token, { userId: user.id });
}

/** A reply as it comes over the wire. */
export async function post(body, { token = undefined, url = sharedUrl(), headers = {} } = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

/** The `data` and `errors` of the shared server's reply, for tests that send thousands of requests. */
export async function ask(query, token, variables = undefined) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return JSON.parse((await quickTransport({ url: sharedUrl(), headers, body: { query, variables } })).text);
}

export const roll = (purpose, ...faces) => ({ purpose, faces });
export const textOf = ({ entry }) => entry.events.map(({ text }) => text).join('\n');

/** Combat speed 8, so no evasion; 25 surface and 25 deep hit points; 20 TAL. */
const PLAIN_SCORES = { strength: 40, agility: 40, endurance: 50, intelligence: 50, willpower: 50 };
const listed = (values = {}, name, number) =>
  Object.entries(values).map(([key, value]) => ({ [name]: key, [number]: value }));

/** A campaign with its game master, and short ways to fill it. */
export async function newTable({ url = sharedUrl(), ...campaign } = {}) {
  const gm = await newUser('Gwen', url);
  const input = { name: 'The Glass Coast', system: 'BAMF', ...campaign };
  const campaignId = (await mutate(gm, 'createCampaign', input, 'campaign { id }')).campaign.id;
  return {
    url,
    gm,
    campaignId,

    /** A new user with a seat; the client also knows its `memberId`. */
    async join(name = 'Pat', role = 'PLAYER') {
      const { code } = await mutate(gm, 'createInvite', { campaignId, role }, 'code');
      const selection = 'token user { id } campaign { viewerMember { id } }';
      const { token, user, campaign } = await mutate(anonymous(url), 'acceptInvite', { code, name }, selection);
      return callerWith(url, token, { userId: user.id, memberId: campaign.viewerMember.id });
    },

    async bot(...scopes) {
      const input = { campaignId, name: 'Bot', scopes };
      const { token, member } = await mutate(gm, 'createIntegration', input, 'token member { id }');
      return callerWith(url, token, { memberId: member.id });
    },

    /** The game master's character, in play at once. Scores, skills and abilities are given as `{ name: number }`. */
    async character(name = 'Mirela', { player = undefined, scores = {}, skills = {}, abilities = {}, ...more } = {}) {
      const { character } = await gm.createBamfCharacter({
        campaignId,
        name,
        playerId: player?.userId,
        abilityScores: listed({ ...PLAIN_SCORES, ...scores }, 'ability', 'score'),
        skills: listed(skills, 'skill', 'rating'),
        specialAbilities: listed(abilities, 'specialAbility', 'rating'),
        ...more,
      });
      return character;
    },

    sheet: async ({ id }, reader = gm) => (await reader.character({ id })).bamf,

    async journal(reader = gm) {
      const entries = [];
      for (let after = null, more = true; more;) {
        const { nodes, pageInfo } = await reader.journal({ campaignId, first: 100, after });
        entries.push(...nodes);
        [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
      }
      return entries;
    },
  };
}
