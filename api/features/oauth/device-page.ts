import { MoreThan } from 'typeorm';
import { hashSecret } from '../../kernel/identity/secrets';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import type { View } from '../../kernel/web/frame';
import { html } from '../../kernel/web/html';
import { personalPage, type PersonalVisit } from '../../kernel/web/page';
import { askedIn, consentIn, consentView } from './consent';
import { addGrant } from './grants';
import { payloadOf } from './storage';
import { OAuthStateRow } from './tables';
import { PATHS } from './terms';

const UNKNOWN = 'This code is mistyped, used or expired. Check it, or have the device make a new one.';

const codeIn = ({ query }: PersonalVisit) => (query.get('user_code') ?? '').toUpperCase().replace(/[^A-Z]/g, '');

const waitingFor = (code: string) => ({ userCodeHash: hashSecret(code), expiresAt: MoreThan(new Date()) });

const codeForm = (typed: string | null): View => ({
  title: 'Sign a device in',
  body: html`${typed !== null && html`<p role="alert">${UNKNOWN}</p>`}
    <form class="card">
      <label
        >The code that it shows
        <input name="user_code" value="${typed}" required autocomplete="off" autocapitalize="characters"
      /></label>
      <button class="primary">Continue</button>
    </form>`,
});

/** Writes what the library's own pages would, for it to find when the device next asks. */
async function answer(db: Db, visit: PersonalVisit): Promise<boolean> {
  const row =
    (await db.manager.findOne(OAuthStateRow, {
      where: waitingFor(codeIn(visit)),
      lock: { mode: 'pessimistic_write' },
    })) ?? refuse('NOT_FOUND', null, UNKNOWN);
  const payload = payloadOf(row);
  const consent = await consentIn(db, visit, askedIn(payload.params ?? {}));
  const grantId = consent && (await addGrant(db, visit.user, consent));
  const outcome = consent
    ? { accountId: visit.user.id, grantId, scope: consent.scopes.join(' '), resource: payload.params?.resource }
    : { error: 'access_denied', errorDescription: 'the user said no' };
  await db.manager.update(
    OAuthStateRow,
    { kind: row.kind, hash: row.hash },
    {
      payload: JSON.stringify({ ...payload, ...outcome }),
      grantId,
      userCodeHash: null,
      ...(consent && { network: null }),
    },
  );
  return consent !== null;
}

export const DEVICE_PAGE = personalPage({
  path: PATHS.code_verification,
  signedOut: {
    show: () => ({ title: 'A device asks to be let in', body: html`<p>Sign in to see what it asks for.</p>` }),
  },
  async show(visit) {
    const code = codeIn(visit);
    const row = await visit.runtime.database.manager.findOneBy(OAuthStateRow, waitingFor(code));
    if (!row) return codeForm(visit.query.get('user_code'));
    const whither = html`Its access goes to the device that shows <b>${code.replace(/(.{4})(?=.)/g, '$1-')}</b>. If
      someone sent you this code or link, deny it.`;
    return consentView(visit, askedIn(payloadOf(row).params ?? {}), whither);
  },
  async submit(visit) {
    const allowed = await visit.runtime.database.transaction((db) => answer(db, visit));
    return {
      title: allowed ? 'The device is let in' : 'The device is turned away',
      body: html`<p>You can close this page.</p>`,
    };
  },
});
