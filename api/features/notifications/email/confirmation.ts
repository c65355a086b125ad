import { hashSecret } from '../../../kernel/identity/secrets';
import type { Runtime } from '../../../kernel/pipeline/runtime';
import { refuse } from '../../../kernel/rules/refusal';
import type { Db } from '../../../kernel/store/connection/database';
import { WebhookRow } from '../../webhooks/tables';
import { linkTo } from './links';
import { type MailSettings, sendMail } from './smtp';

const DAY_MS = 86_400_000;
export const CONFIRM_WITHIN_MS = DAY_MS;
const POLL_MS = 2_000;
const A_DAY = { mailbox: 3, user: 10, server: 1_000 };

/** Addresses that differ only in case, dots or a `+` suffix commonly reach one reader. */
const mailboxOf = (address: string): string => address.toLowerCase().replace(/\+[^@]*|\.(?=.*@)/g, '');

/** Anyone can name any address, so the mails that ask for a confirmation are counted. A refusal rolls the counts back. */
export async function admitConfirmation({ manager }: Db, userId: string, address: string): Promise<void> {
  const now = Date.now();
  async function spend(whose: string, most: number, whom: string): Promise<void> {
    const [spent] = await manager.query<{ points: number }[]>(
      `INSERT INTO rate_limits AS r (key, points, expire) VALUES ($1, 1, $2)
       ON CONFLICT (key) DO UPDATE SET points = r.points + 1 RETURNING points`,
      [`mail:${hashSecret(whose)}`, now + DAY_MS],
    );
    if (spent && spent.points > most)
      refuse('RATE_LIMITED', null, `At most ${most} confirmation mails a day are sent ${whom}. Try again tomorrow.`);
  }
  await manager.query(`DELETE FROM rate_limits WHERE starts_with(key, 'mail:') AND expire <= $1`, [now]);
  await spend('', A_DAY.server, 'by this server');
  await spend(userId, A_DAY.user, 'for one user');
  await spend(mailboxOf(address), A_DAY.mailbox, 'to one address');
}

/** Only one process gets a row. Should its try fail, the next comes after as long again as the row is old, and a minute. */
const CLAIM = {
  name: 'claim-confirmation',
  text: `
    UPDATE webhooks SET confirmation_due = $1::timestamptz + ($1::timestamptz - created_at) + interval '1 minute'
    WHERE id = (SELECT id FROM webhooks WHERE confirmation_due <= $1 ORDER BY confirmation_due LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING id, url, secret, state, created_at AS "createdAt"`,
};
type Claimed = Pick<WebhookRow, 'id' | 'url' | 'secret' | 'state' | 'createdAt'>;

/** It holds nothing that a user typed, so it is of no use for writing to strangers. */
const requestWith = (link: string): string =>
  [
    'Someone asked a bamf-server to send news of their tabletop games to this address.',
    `If that was you, confirm it within a day: ${link}`,
    'If not, do nothing, and none will be sent.\n',
  ].join('\n\n');

/** Sends the mails that ask for a confirmation. They belong to no campaign, and so to no lane. Returns what stops it. */
export function sendConfirmations(runtime: Runtime, mail: MailSettings, onError: (error: unknown) => void) {
  const { database } = runtime;
  let stopped = false;
  let sending: Promise<void> | undefined;

  async function ask(notifier: Claimed): Promise<void> {
    const { id, url: to, state, createdAt } = notifier;
    if (state === 'UNCONFIRMED' && Date.now() - createdAt.getTime() < CONFIRM_WITHIN_MS) {
      const text = requestWith(linkTo(runtime, 'confirm', notifier));
      const { error, verdict } = await sendMail(mail, { id, to, subject: 'Confirm your address', text }, onError);
      if (verdict) await database.manager.update(WebhookRow, { id, state }, { state: 'GONE' });
      else if (error !== null) return;
    }
    await database.manager.update(WebhookRow, { id }, { confirmationDue: null });
  }

  async function sendDue(): Promise<void> {
    if (stopped || runtime.address.known === null) return;
    const [notifier] = await database.prepared<Claimed>(CLAIM, [new Date()]);
    if (notifier) await ask(notifier).then(sendDue);
  }

  const polling = setInterval(() => {
    sending ??= sendDue()
      .catch(onError)
      .finally(() => (sending = undefined));
  }, POLL_MS).unref();
  return async (): Promise<void> => {
    stopped = true;
    clearInterval(polling);
    await sending;
  };
}
