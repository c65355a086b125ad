import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { sharedUrl } from './table';

export const mcpUrl = () => new URL('/mcp', sharedUrl());

/** The official client. `use` gives a tool's text, and throws it if it is an error. */
export async function assistant(options) {
  const client = new Client({ name: 'An assistant', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(mcpUrl(), options));
  return Object.assign(client, {
    async use(name, given = {}) {
      const { content, isError } = await client.callTool({ name, arguments: given });
      if (isError) throw new Error(content[0].text);
      return content[0].text;
    },
  });
}

export const assistantOf = ({ token }) => assistant({ requestInit: { headers: { authorization: `Bearer ${token}` } } });

export const idIn = (text, kind) => new RegExp(`\\[(${kind}_\\S+)]`).exec(text)?.[1];

/** Takes what is suggested until the fight is over, and gives the last reply. */
export async function fightOn(assistants, id) {
  const suggestedIn = (text) => idIn(text.split('\n').find((line) => line.includes('(suggested')) ?? '', 'action');
  for (let round = 0; round < 1000; round++)
    for (const each of assistants) {
      let reply = await each.use('actions', { id });
      while (suggestedIn(reply)) reply = await each.use('perform', { actionId: suggestedIn(reply) });
      if (/^The fight .* is over/m.test(reply)) return reply;
    }
  throw new Error('The fight goes on for ever.');
}
