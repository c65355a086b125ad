import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { CAMPAIGN_CREATORS } from '../features/campaigns/settings';
import { isEmailAddress } from '../features/notifications/email/address';
import { StartFailure } from '../kernel/host/start-failure';
import type { FeatureSettings } from '../kernel/pipeline/runtime';
import type { DatabaseLocation } from '../kernel/store/connection/database';
import { DEFAULT_POOL_SIZE, POOL_MODES } from '../kernel/store/connection/pool-settings';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
/** As long as 128 random bits are in base64. */
const SHORTEST_TOKEN = 24;
const FEWEST_DIFFERENT = 8;
const TOKEN = `at least ${SHORTEST_TOKEN} visible ASCII characters, ${FEWEST_DIFFERENT} of them different, such as \`openssl rand -hex 32\` prints`;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];
const NETWORKS = `a comma-separated list of addresses, ranges like 10.0.0.0/8, or the names ${NAMED_NETWORKS.join(', ')}`;

export interface Settings extends FeatureSettings {
  port: number;
  host: string;
  database: DatabaseLocation;
  /** Reads /metrics, and nothing else. */
  metricsToken: string | null;
  logLevel: (typeof LOG_LEVELS)[number];
  /** Requests a minute for each caller; null for no limit. */
  rateLimit: number | null;
  /** The networks whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  corsOrigins: '*' | string[];
}

/** Reads the environment, or fails with every setting that is wrong. An empty value counts as none. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const faults: string[] = [];

  /** The message leaves the value out, since it may be a secret. */
  function read<Value>(
    name: string,
    fallback: Value,
    expected: string,
    parse: (text: string) => Value | undefined,
  ): Value {
    const text = environment[name]?.trim();
    if (!text) return fallback;
    const value = parse(text);
    if (value === undefined) faults.push(`${name} must be ${expected}`);
    return value === undefined ? fallback : value;
  }

  const url = read<string | null>(
    'DATABASE_URL',
    null,
    'a URL like postgres://user:password@host:5432/database',
    (text) => (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text) ? text : undefined),
  );
  const poolSize = read('BAMF_POOL_SIZE', DEFAULT_POOL_SIZE, 'a number of connections from 1 to 999', (text) =>
    /^[1-9]\d{0,2}$/.test(text) ? Number(text) : undefined,
  );
  const poolMode = read('BAMF_POOL_MODE', 'session', POOL_MODES.join(' or '), (text) =>
    POOL_MODES.find((mode) => mode === text.toLowerCase()),
  );
  const smtpUrl = read<string | null>('BAMF_SMTP_URL', null, 'a URL like smtps://user:password@host:465', (text) =>
    /^smtps?:\/\/[^/]/.test(text) && URL.canParse(text) ? text : undefined,
  );
  const from = read<string | null>('BAMF_MAIL_FROM', null, 'an e-mail address like bamf@games.example', (text) =>
    isEmailAddress(text) ? text : undefined,
  );
  if (smtpUrl !== null && !environment.BAMF_MAIL_FROM?.trim()) faults.push('BAMF_SMTP_URL needs BAMF_MAIL_FROM');
  const settings: Settings = {
    port: read('PORT', 4000, 'a whole number from 0 to 65535', (text) =>
      /^\d+$/.test(text) && Number(text) <= 65535 ? Number(text) : undefined,
    ),
    host: read('HOST', '127.0.0.1', 'a host name or an address', (text) =>
      /^[\w.:%-]+$/.test(text) ? text : undefined,
    ),
    publicUrl: read<string | null>(
      'BAMF_PUBLIC_URL',
      null,
      'an http or https URL like https://games.example/bamf, without a user, query or fragment',
      baseUrl,
    ),
    database:
      url === null
        ? { folder: resolve(read('BAMF_DATA_DIR', '.bamf', 'a folder', (text) => text)) }
        : { url, poolSize, poolMode },
    campaignCreators: read('BAMF_CAMPAIGN_CREATORS', 'anyone', CAMPAIGN_CREATORS.join(' or '), (text) =>
      CAMPAIGN_CREATORS.find((who) => who === text.toLowerCase()),
    ),
    operatorToken: read<string | null>('BAMF_OPERATOR_TOKEN', null, TOKEN, token),
    metricsToken: read<string | null>('BAMF_METRICS_TOKEN', null, TOKEN, token),
    logLevel: read('BAMF_LOG_LEVEL', 'info', `one of ${LOG_LEVELS.join(', ')}`, (text) =>
      LOG_LEVELS.find((level) => level === text.toLowerCase()),
    ),
    rateLimit: read<number | null>(
      'BAMF_RATE_LIMIT',
      10_000,
      '"off", or a number of requests a minute from 1 to 99999999',
      (text) => (text.toLowerCase() === 'off' ? null : /^[1-9]\d{0,7}$/.test(text) ? Number(text) : undefined),
    ),
    trustedProxies: read('BAMF_TRUST_PROXY', [], NETWORKS, (text) => listOf(text, network)),
    webhookNetworks: read('BAMF_WEBHOOK_ALLOW', [], NETWORKS, (text) => listOf(text, network)),
    mail: smtpUrl === null || from === null ? null : { smtpUrl, from },
    corsOrigins: read<Settings['corsOrigins']>(
      'BAMF_CORS_ORIGINS',
      '*',
      '"*", "none", or a comma-separated list of origins like https://sheets.example',
      (text) => (text === '*' ? text : text.toLowerCase() === 'none' ? [] : listOf(text, origin)),
    ),
  };
  if (faults.length > 0) throw new StartFailure(`${faults.join('; ')}.`);
  return settings;
}

function listOf(text: string, parse: (item: string) => string | undefined): string[] | undefined {
  const items = text.split(',').map((item) => parse(item.trim()));
  return items.every((item) => item !== undefined) ? items : undefined;
}

function token(text: string): string | undefined {
  const hardToGuess = text.length >= SHORTEST_TOKEN && new Set(text).size >= FEWEST_DIFFERENT;
  return /^[!-~]+$/.test(text) && hardToGuess ? text : undefined;
}

function network(text: string): string | undefined {
  const [, address = '', prefix = '1'] = /^([\da-f.:]+)(?:\/([1-9]\d*))?$/i.exec(text) ?? [];
  const bits = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return NAMED_NETWORKS.includes(text) || Number(prefix) <= bits ? text : undefined;
}

function baseUrl(text: string): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const { origin, pathname, href } = new URL(text);
  return href === origin + pathname ? href.replace(/\/+$/, '') : undefined;
}

/** As a browser would send it. An app's own scheme, such as `capacitor://localhost`, is an origin too. */
function origin(text: string): string | undefined {
  if (!URL.canParse(text)) return undefined;
  const { protocol, host, href } = new URL(text);
  const bare = `${protocol}//${host}`;
  return host && !host.includes('*') && [bare, `${bare}/`].includes(href) ? bare : undefined;
}
