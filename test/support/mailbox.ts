import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** An SMTP server on loopback that keeps what it is sent. `refusal` may give a reply with which to turn a recipient down. */
export async function newMailbox() {
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _, done) {
      const [responseCode, message] = mailbox.refusal(address) ?? [];
      done(responseCode && Object.assign(new Error(message), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      mailbox.mails.push({ recipients: envelope.rcptTo.map(({ address }) => address), raw: await buffer(stream) });
      done();
    },
  });
  // A server that is killed resets its connections.
  smtp.on('error', () => undefined);
  const server = smtp.listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const mailbox = {
    env: { BAMF_SMTP_URL: `smtp://127.0.0.1:${server.address().port}`, BAMF_MAIL_FROM: 'bamf@games.example' },
    mails: [],
    refusal: () => undefined,
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
  return mailbox;
}
