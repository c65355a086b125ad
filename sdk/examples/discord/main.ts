// A Discord bot that plays any game, for every group that installs it. docs/integrations.md says how to run it.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { DiscordAPIError, REST } from '@discordjs/rest';
import { BamfClient, verifyNotification, WebhookVerificationError } from 'bamf-sdk';
import { type APIInteraction, Routes } from 'discord-api-types/v10';
import { verifyKey } from 'discord-interactions';
import { COMMAND, firstResponse, followUp } from './interactions.ts';
import { ping } from './turns.ts';

const MOST_BYTES = 1024 * 1024;
const OLDEST_SECONDS = 300;

function setting(name: string): string {
  const value = process.env[name];
  if (value) return value;
  console.error(`Set ${name}.`);
  process.exit(1);
}

const { PORT = '8080', HOST = '127.0.0.1', DISCORD_API_URL: api = 'https://discord.com/api' } = process.env;
const bot = new BamfClient({ url: setting('BAMF_URL'), token: setting('BAMF_TOKEN') });
const discord = new REST({ api }).setToken(setting('DISCORD_TOKEN'));
const application = setting('DISCORD_APPLICATION_ID');
const publicKey = setting('DISCORD_PUBLIC_KEY');
const secret = setting('BAMF_NOTIFIER_SECRET');

async function fromDiscord({ headers }: IncomingMessage, body: Buffer, response: ServerResponse): Promise<void> {
  const [signature, timestamp] = [String(headers['x-signature-ed25519']), String(headers['x-signature-timestamp'])];
  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= OLDEST_SECONDS;
  if (!isFresh || !(await verifyKey(body, signature, timestamp, publicKey))) return void response.writeHead(401).end();
  const interaction = JSON.parse(body.toString()) as APIInteraction;
  const first = JSON.stringify(await firstResponse(bot, interaction));
  await new Promise<void>((sent) => response.writeHead(200, { 'content-type': 'application/json' }).end(first, sent));
  await followUp(bot, discord, interaction);
}

async function receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) return void response.writeHead(413).end();
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  if (request.url === '/interactions') return fromDiscord(request, body, response);
  if (request.url !== '/turns') return void response.writeHead(404).end();
  await ping(bot, discord, verifyNotification({ body, headers: request.headers, secret }));
  response.writeHead(204).end();
}

/** After a 422 the server does not send a notification again, and Discord would only refuse it again. */
const statusFor = (error: unknown): number =>
  error instanceof WebhookVerificationError ? 401 : error instanceof DiscordAPIError ? 422 : 500;

const server = createServer((request, response) => {
  receive(request, response).catch((error: unknown) => {
    console.error(String(error));
    if (!response.headersSent) response.writeHead(statusFor(error)).end();
  });
});

void discord.put(Routes.applicationCommands(application), { body: [COMMAND] }).then(() =>
  server.listen(Number(PORT), HOST, () => {
    const address = server.address();
    if (address && typeof address === 'object') console.log(`Listening at http://${HOST}:${address.port}/`);
  }),
);
