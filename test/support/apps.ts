// An app that signs in by OAuth, and a user who answers it, both over plain HTTP.
import { anonymous, sharedUrl } from './table';

export const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';
export const REDIRECT = 'http://127.0.0.1/callback';
export const PUBLIC_APP = {
  client_name: 'Sheets',
  redirect_uris: [REDIRECT],
  grant_types: ['authorization_code', 'refresh_token', DEVICE_GRANT],
  token_endpoint_auth_method: 'none',
};

const baseOf = (url) => url.replace(/\/graphql.*/, '');
const read = async (response) => ({ status: response.status, ...JSON.parse((await response.text()) || '{}') });

export const register = async (metadata = {}, url = sharedUrl()) =>
  read(
    await fetch(`${baseOf(url)}/oauth/register`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...PUBLIC_APP, ...metadata }),
    }),
  );

/** Posts a form to `/oauth/<endpoint>`. */
export const oauthPost = async (endpoint, form, url = sharedUrl()) =>
  read(await fetch(`${baseOf(url)}/oauth/${endpoint}`, { method: 'POST', body: new URLSearchParams(form) }));

/** The consent page's form. Without `campaignIds` it allows every campaign. */
export const allowing = ({ scopes = ['READ', 'PLAY', 'RUN_TABLE'], campaignIds = undefined } = {}) => [
  ['answer', 'allow'],
  ...scopes.map((scope) => ['scope', scope]),
  ...(campaignIds?.map((id) => ['campaign', id]) ?? [['everywhere', 'yes']]),
];

/** Asks for a page as its script would, or submits its form. It follows no redirect. */
export async function visit(address, { token = undefined, form = undefined, headers = {} } = {}) {
  const response = await fetch(address, {
    redirect: 'manual',
    headers: { accept: 'text/html', ...headers, ...(token && { authorization: `Bearer ${token}` }) },
    ...(form && { method: 'POST', body: new URLSearchParams(form) }),
  });
  const cookie = response.headers
    .getSetCookie()
    .map((each) => each.split(';')[0])
    .join('; ');
  const { status } = response;
  return {
    status,
    headers: response.headers,
    location: response.headers.get('location'),
    cookie,
    text: await response.text(),
  };
}

/** Takes a user through an authorization URL, and returns the address to which their browser is sent back. */
export async function authorize(address, { token }, form = allowing()) {
  const { location, cookie, text } = await visit(address);
  if (!location) throw new Error(text);
  if (!location.includes('/oauth/consent/')) return new URL(location);
  const answered = await visit(location, { token, form, headers: { cookie } });
  const [, next] = /id="go-to" href="([^"]+)"/.exec(answered.text) ?? [];
  if (!next) throw new Error(answered.text);
  return new URL((await visit(next, { headers: { cookie } })).location);
}

/** A client with the access token of a new app that `user` has let in. It knows its `token`, `refreshToken` and `clientId`. */
export async function signedInApp(
  user,
  { url = sharedUrl(), scopes = ['READ', 'PLAY'], campaignIds = undefined } = {},
) {
  const { client_id } = await register({}, url);
  const started = await oauthPost('device', { client_id, scope: scopes.join(' ') }, url);
  const form = allowing({ scopes, campaignIds });
  await visit(`${baseOf(url)}/device?user_code=${started.user_code}`, { token: user.token, form });
  const got = await oauthPost('token', { client_id, grant_type: DEVICE_GRANT, device_code: started.device_code }, url);
  if (!got.access_token) throw new Error(JSON.stringify(got));
  const known = { token: got.access_token, refreshToken: got.refresh_token, clientId: client_id };
  return Object.assign(anonymous(url).withToken(got.access_token), known);
}

export const refresh = ({ clientId, refreshToken }, url = sharedUrl()) =>
  oauthPost('token', { client_id: clientId, grant_type: 'refresh_token', refresh_token: refreshToken }, url);
