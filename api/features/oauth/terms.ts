const MINUTE = 60;
const DAY = 24 * 60 * MINUTE;

/** In seconds. */
export const LIFETIMES = {
  request: 15 * MINUTE,
  code: MINUTE,
  accessToken: 60 * MINUTE,
  refreshToken: 90 * DAY,
  unusedClient: 30 * DAY,
  usedClient: 365 * DAY,
};

export const inSeconds = (seconds: number): Date => new Date(Date.now() + seconds * 1000);

export const PATHS = {
  authorization: '/oauth/authorize',
  consent: '/oauth/consent',
  token: '/oauth/token',
  revocation: '/oauth/revoke',
  registration: '/oauth/register',
  device_authorization: '/oauth/device',
  code_verification: '/device',
};

export const GRANT_TYPES = ['authorization_code', 'refresh_token', 'urn:ietf:params:oauth:grant-type:device_code'];
export const AUTH_METHODS = ['none', 'client_secret_basic', 'client_secret_post'] as const;

/** What a client may give as `resource`. They are all this one server, so a token for one is good at the others. */
export const resourcesAt = (baseUrl: string): string[] => ['', '/', '/graphql', '/mcp'].map((path) => baseUrl + path);
