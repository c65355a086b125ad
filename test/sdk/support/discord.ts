// A stand-in for Discord, on loopback. It signs what it sends, and refuses what Discord's documentation says that Discord would.
import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { until } from '../../support/receiver';

const [APPLICATION, TOKEN] = ['100000000000000001', 'token-of-the-stand-in'];
const [EPHEMERAL, LINK, MANAGE_CHANNELS] = [64, 5, 16];

const fits = (text, most) => typeof text === 'string' && text.length >= 1 && text.length <= most;
const broken = (rules) => Object.keys(rules).filter((rule) => !rules[rule]);

export function faultsOfMessage({ content, components: rows = [], nonce = 'none', allowed_mentions: mentions }) {
  const buttons = rows.flatMap(({ components }) => components);
  const ids = buttons.flatMap(({ custom_id: id }) => id ?? []);
  return broken({
    'content of 1 to 2,000': fits(content, 2000),
    'at most 5 rows': rows.length <= 5,
    '1 to 5 buttons a row': rows.every(({ components: { length } }) => length >= 1 && length <= 5),
    'labels of 1 to 80': buttons.every(({ label }) => fits(label, 80)),
    'an id of 1 to 100, or a URL of 512': buttons.every(({ style, url, custom_id: id }) =>
      style === LINK ? fits(url, 512) && !id : fits(id, 100) && !url,
    ),
    'no id twice': new Set(ids).size === ids.length,
    'a nonce of at most 25': fits(nonce, 25),
    'at most 100 users to mention': (mentions?.users?.length ?? 0) <= 100,
  });
}

const faultsOfCommand = ({ name, description, options = [] }) => [
  ...broken({
    'a lower-case name of 1 to 32': /^[-_\p{Ll}\p{N}]{1,32}$/u.test(name),
    'a description of 1 to 100': fits(description, 100),
    'at most 25 options': options.length <= 25,
  }),
  ...options.flatMap(faultsOfCommand),
];

const faultsOfChoices = (choices) =>
  broken({
    'at most 25 choices': choices.length <= 25,
    'choices of 1 to 100': choices.every(({ name, value }) => fits(name, 100) && fits(value, 100)),
  });

export async function newDiscord() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  /** Each message has its `channel`, and `onlyFor` if it is ephemeral. */
  const [messages, faults, commands] = [[], [], []];
  const interactions = new Map();
  let [endpoint, lastId] = ['', 200000000000000000n];

  async function handle({ method, url, headers }, body) {
    const route = `${method} ${decodeURIComponent(url).replace('/api/v10', '')}`;
    const [, token, original] =
      new RegExp(`^\\w+ /webhooks/${APPLICATION}/([^/]+)(/messages/@original)?$`).exec(route) ?? [];
    if (token) {
      const interaction = interactions.get(token);
      if (!interaction || method !== (original ? 'PATCH' : 'POST')) return ['an unknown webhook'];
      await interaction.acknowledged;
      // The first message after a deferral takes its place, and is as private as that was.
      const flags = original || !interaction.answered ? interaction.flags : body.flags;
      interaction.answered = true;
      messages.push({
        ...body,
        token,
        channel: interaction.channel,
        onlyFor: flags & EPHEMERAL ? interaction.user : null,
      });
      return faultsOfMessage(body);
    }
    if (headers.authorization !== `Bot ${TOKEN}`) return ['no token'];
    if (route === `PUT /applications/${APPLICATION}/commands`) {
      commands.push(...body);
      return body.flatMap(faultsOfCommand);
    }
    if (route === 'POST /users/@me/channels') return [];
    const [, channel] = /^POST \/channels\/(\d+)\/messages$/.exec(route) ?? [];
    if (!channel) return [`no route ${route}`];
    if (!body.enforce_nonce || !messages.some(({ nonce }) => nonce === body.nonce))
      messages.push({ ...body, channel, onlyFor: null });
    return faultsOfMessage(body);
  }

  async function answer(request, response) {
    const body = await json(request);
    const found = await handle(request, body);
    faults.push(...found);
    // A direct channel has its user's id here.
    const reply =
      found.length > 0 ? { code: 50035, message: found.join() } : { id: body.recipient_id ?? String(++lastId) };
    response.writeHead(found.length > 0 ? 400 : 200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  }
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function deliver(interaction, { key = privateKey, age = 0 } = {}) {
    const [body, timestamp] = [JSON.stringify(interaction), String(Math.floor(Date.now() / 1000) - age)];
    const signature = sign(null, Buffer.from(timestamp + body), key).toString('hex');
    const headers = { 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp };
    return fetch(endpoint, { method: 'POST', body, headers });
  }

  /** A person in a channel. `type` and `press` give the private reply. */
  function person(user, channel, { manages = false } = {}) {
    async function interact(type, data) {
      const id = String(++lastId);
      const token = `token${id}`;
      const member = {
        user: { id: user, username: `user${user}` },
        permissions: String(manages ? MANAGE_CHANNELS : 0),
      };
      const sent = {
        id,
        token,
        type,
        data,
        member,
        application_id: APPLICATION,
        channel: { id: channel, name: 'games' },
      };
      const interaction = { user, channel };
      interactions.set(token, interaction);
      interaction.acknowledged = deliver(sent).then(async (reply) => {
        const first = await reply.json();
        faults.push(...broken({ 'a response of the right type': (type === 4 ? [8] : [4, 5]).includes(first.type) }));
        interaction.flags = first.data?.flags;
        return first;
      });
      const first = await interaction.acknowledged;
      if (type !== 4) return until(() => messages.find((message) => message.token === token));
      faults.push(...faultsOfChoices(first.data.choices));
      return first.data.choices.map(({ value }) => value);
    }
    const typed = (value) => ({
      name: commands[0].name,
      options: [{ type: 3, name: commands[0].options[0].name, value }],
    });
    return {
      type: (text) => interact(2, typed(text)),
      press: ({ custom_id }) => interact(3, { custom_id, component_type: 2 }),
      complete: (text) => interact(4, typed(text)),
    };
  }

  return {
    messages,
    faults,
    deliver,
    person,
    sendTo: (url) => (endpoint = url),
    env: {
      DISCORD_API_URL: `http://127.0.0.1:${server.address().port}/api`,
      DISCORD_APPLICATION_ID: APPLICATION,
      DISCORD_TOKEN: TOKEN,
      DISCORD_PUBLIC_KEY: Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex'),
    },
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
