import { errorCode } from '../../../kernel/host/start-failure';
import type { Sent } from '../../webhooks/delivery/outlet';

export interface MailSettings {
  smtpUrl: string;
  from: string;
}

declare module '../../../kernel/pipeline/runtime' {
  interface FeatureSettings {
    /** Null if the server sends no mail. */
    mail: MailSettings | null;
  }
}

/** Together they are short of the time after which another process takes a job over. */
const TIMEOUTS = { dnsTimeout: 3_000, connectionTimeout: 4_000, greetingTimeout: 8_000, socketTimeout: 10_000 };
/** RFC 3463, 3.2. A bare 550 may only mean that the operator's relay is set up wrong. */
const NO_SUCH_MAILBOX = /^5\d\d[ -]5\.1\.(1|2|3|6|10)\b/;

interface Mail {
  /** The same at each attempt, so that a mail program can drop a repeat. */
  id: string;
  to: string;
  subject: string;
  /** Plain text alone, in which nothing that users typed can be markup. */
  text: string;
  headers?: Record<string, string>;
}

function replyIn(error: unknown): { command: string; response: string } {
  const isReply = error instanceof Error && 'command' in error && 'response' in error;
  return isReply ? { command: String(error.command), response: String(error.response) } : { command: '', response: '' };
}

/** Neither the outcome nor the log has the mail server's own words, which may hold an address. */
function failureOf(error: unknown): { error: string; verdict: Sent['verdict'] } {
  const { command, response } = replyIn(error);
  const code = /^\d{3}/.exec(response)?.[0];
  const gone = command === 'RCPT TO' && NO_SUCH_MAILBOX.test(response);
  return {
    error: code
      ? `The mail server answered ${code}.`
      : `The mail server was not reached (${errorCode(error) ?? 'no answer'}).`,
    verdict: gone ? 'GONE' : command === 'DATA' && code?.startsWith('5') ? 'UNACCEPTABLE' : undefined,
  };
}

export async function sendMail(
  { smtpUrl, from }: MailSettings,
  { id, to, subject, text, headers }: Mail,
  onError: (error: unknown) => void,
): Promise<Sent> {
  const { createTransport } = await import('nodemailer');
  const [at, start] = [new Date().toISOString(), performance.now()];
  const transport = createTransport({ url: smtpUrl, ...TIMEOUTS });
  const failure = await transport
    .sendMail({
      messageId: `<${id}@${from.slice(from.indexOf('@') + 1)}>`,
      from: { name: 'bamf-server', address: from },
      to: { name: '', address: to },
      subject,
      text,
      headers: { 'Auto-Submitted': 'auto-generated', ...headers },
    })
    .then(() => null, failureOf);
  transport.close();
  if (failure && failure.verdict !== 'GONE') onError(new Error(failure.error));
  const milliseconds = Math.round(performance.now() - start);
  return { at, milliseconds, httpStatus: null, retryAfter: 0, error: null, ...failure };
}
