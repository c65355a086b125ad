import { BamfClient } from 'bamf-sdk';
import WebSocket from 'ws';
import { OPERATOR_TOKEN } from './server';

export const sharedUrl = () => process.env.BAMF_TEST_URL;
/** It never retries, so a test sees each refusal and each failure as it comes. */
export const anonymous = (url = sharedUrl()) => new BamfClient({ url, WebSocket, maxRetries: 0, timeoutMs: Infinity });
export const operator = (url = sharedUrl()) => anonymous(url).withToken(OPERATOR_TOKEN);

const callerWith = (url, token, more) => Object.assign(anonymous(url).withToken(token), { token, ...more });

/** A client that also knows its `token` and `userId`. */
export async function newUser(name, url = sharedUrl()) {
  const { user, token } = await operator(url).createUser({ name });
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

export const roll = (purpose, ...faces) => ({ purpose, faces });
export const textOf = ({ entry }) => entry.events.map(({ text }) => text).join('\n');

/** Combat speed 8, so no evasion; 25 surface and 25 deep hit points; 20 TAL. */
const PLAIN_SCORES = { strength: 40, agility: 40, endurance: 50, intelligence: 50, willpower: 50 };
const listed = (values = {}, name, number) =>
  Object.entries(values).map(([key, value]) => ({ [name]: key, [number]: value }));

/** A campaign with its game master, and short ways to fill it. */
export async function newTable({ url = sharedUrl(), ...campaign } = {}) {
  const gm = await newUser('Gwen', url);
  const campaignId = (await gm.createCampaign({ name: 'The Glass Coast', system: 'BAMF', ...campaign })).campaign.id;
  return {
    url,
    gm,
    campaignId,

    /** A new user with a seat; the client also knows its `memberId`. */
    async join(name = 'Pat', role = 'PLAYER') {
      const { code } = await gm.createInvite({ campaignId, role });
      const { token, user } = await anonymous(url).acceptInvite({ code, name });
      const { id } = await anonymous(url).withToken(token).viewerMember({ campaignId });
      return callerWith(url, token, { userId: user.id, memberId: id });
    },

    async bot(...scopes) {
      const { token, member } = await gm.createIntegration({ campaignId, name: 'Bot', scopes });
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
