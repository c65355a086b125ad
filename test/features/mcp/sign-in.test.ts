import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { CASTS } from '../../support/any-game/casts';
import { allowing, authorize, oauthPost, REDIRECT } from '../../support/apps';
import { newLuck } from '../../support/arena';
import { assistant, fightOn, idIn, mcpUrl } from '../../support/assistant';
import { mutate, newTable } from '../../support/table';

/** What the official client needs of its host: somewhere to keep things, and a browser to open. */
function newHost() {
  const kept = { client: undefined, tokens: undefined, verifier: '', opened: undefined };
  const authProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: { client_name: 'An assistant', redirect_uris: [REDIRECT], token_endpoint_auth_method: 'none' },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    redirectToAuthorization: (address) => void (kept.opened = address),
  };
  return { kept, authProvider };
}

test('given only the address, the official client signs in, plays a fight, and renews its token until it is revoked', async () => {
  const table = await newTable({ system: 'CHAOS_EARTH' });
  const { gm, campaignId } = table;
  await mutate(gm, 'createCampaign', { name: 'Private', system: 'BAMF' });
  const text = await CASTS.CHAOS_EARTH(table, gm, newLuck(2));
  const { kept, authProvider } = newHost();

  await expect(assistant({ authProvider })).rejects.toThrow(UnauthorizedError);
  const back = await authorize(kept.opened, gm, allowing({ campaignIds: [campaignId] }));
  await new StreamableHTTPClientTransport(mcpUrl(), { authProvider }).finishAuth(back.searchParams.get('code'));
  const client = await assistant({ authProvider });
  expect(await client.use('campaigns')).toBe(`The Glass Coast [${campaignId}] (chaos earth, you are a game master)`);

  const id = idIn(await client.use('perform', { campaignId, text }), 'encounter');
  await fightOn([client], id);
  expect(await gm.encounter({ id })).toMatchObject({ ended: true });

  kept.tokens.access_token = 'expired';
  expect(await client.use('campaigns')).toContain(campaignId);
  await oauthPost('revoke', { client_id: kept.client.client_id, token: kept.tokens.refresh_token });
  await expect(client.use('campaigns')).rejects.toThrow(/grant/);
});
