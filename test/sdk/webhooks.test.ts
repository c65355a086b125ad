import { verifyWebhook, WebhookVerificationError } from 'bamf-sdk';
import { Webhook } from 'standardwebhooks';

const secretOf = (fill) => `whsec_${Buffer.alloc(32, fill).toString('base64')}`;
const secret = secretOf(251);
const body = JSON.stringify({ type: 'journal.entry', data: { text: 'Ó Sé 🎲' } });

function signed({ secondsAgo = 0, secrets = [secret] } = {}) {
  const at = new Date(Date.now() - secondsAgo * 1000);
  return {
    'webhook-id': 'one',
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': secrets.map((each) => new Webhook(each).sign('one', at, body)).join(' '),
  };
}

test.each([
  ['text', () => ({})],
  ['bytes', () => ({ body: Buffer.from(body) })],
  ['Headers', () => ({ headers: new Headers(signed()) })],
  [
    'capital letters',
    () => ({ headers: Object.fromEntries(Object.entries(signed()).map(([k, v]) => [k.toUpperCase(), v])) }),
  ],
  ['a second signature', () => ({ headers: signed({ secrets: [secretOf(1), secret] }) })],
  ['a wider tolerance', () => ({ headers: signed({ secondsAgo: 400 }), toleranceSeconds: 600 })],
])('verifyWebhook takes what the standardwebhooks library signs, with %s', (_, change) => {
  expect(verifyWebhook({ body, headers: signed(), secret, ...change() })).toEqual({ id: 'one', ...JSON.parse(body) });
});

test.each([
  ['a changed body', () => ({ body: `${body} ` })],
  ['another secret', () => ({ secret: secretOf(1) })],
  ['another id', () => ({ headers: { ...signed(), 'webhook-id': 'two' } })],
  ['a signature cut short', () => ({ headers: { ...signed(), 'webhook-signature': 'v1,' } })],
  ['an old request', () => ({ headers: signed({ secondsAgo: 400 }) })],
  ['one from the future', () => ({ headers: signed({ secondsAgo: -400 }) })],
  ['a time that is no number', () => ({ headers: { ...signed(), 'webhook-timestamp': 'now' } })],
  ['no headers', () => ({ headers: {} })],
])('verifyWebhook refuses %s', (_, change) => {
  expect(() => verifyWebhook({ body, headers: signed(), secret, ...change() })).toThrow(WebhookVerificationError);
});

test('verifyWebhook names the two usual mistakes', () => {
  expect(() => verifyWebhook({ body, headers: signed(), secret: '' })).toThrow(/whsec_/);
  expect(() => verifyWebhook({ body: JSON.parse(body), headers: signed(), secret })).toThrow(/not parsed JSON/);
});
