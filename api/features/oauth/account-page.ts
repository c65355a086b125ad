import { encodeId } from '../../kernel/identity/ids';
import { runAccountCommand } from '../../kernel/pipeline/account-command';
import { listed } from '../../kernel/rules/text/wording';
import type { View } from '../../kernel/web/frame';
import { type Html, html } from '../../kernel/web/html';
import { personalPage, type PersonalVisit } from '../../kernel/web/page';
import { createSignInCode } from '../accounts/device-codes';
import { passkeyAddress } from '../accounts/passkeys/ceremonies';
import { removePasskey } from '../accounts/passkeys/commands';
import { passkeysSection } from '../accounts/passkeys/page-section';
import { revokeApp } from './apps';
import { campaignsOf, POWERS } from './consent';
import { appsOf } from './grants';

async function appsSection(visit: PersonalVisit): Promise<Html> {
  const [apps, campaigns] = [await appsOf(visit.runtime.database, visit.user.id), await campaignsOf(visit)];
  const reach = (ids: string[] | null) => {
    if (ids === null) return 'all your campaigns';
    const names = campaigns.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    return names.length > 0 ? listed(names) : 'no campaign that you are still in';
  };
  return html`<h2>Apps</h2>
    ${apps.length === 0 && html`<p class="muted">You have let no app in.</p>`}
    ${apps.map(
      ({ grant, name }) =>
        html`<form method="post" class="card" aria-label="${name}">
          <h3>${name}</h3>
          <p>
            It may ${listed(grant.scopes.map((scope) => POWERS[scope].title.toLowerCase()))} in
            ${reach(grant.campaignIds)}.
          </p>
          <p class="hint">Let in on ${grant.createdAt.toISOString().slice(0, 10)}.</p>
          <button name="revoke" value="${encodeId('app', grant.id)}">End its access</button>
        </form>`,
    )}`;
}

const show = async (visit: PersonalVisit): Promise<View> => ({
  title: 'Your account',
  body: [await passkeysSection(visit), await appsSection(visit)],
});

export const ACCOUNT_PAGE = personalPage({
  path: '/account',
  show,
  async submit(visit) {
    const { runtime, user, form } = visit;
    const [appId, passkeyId, address] = [form.get('revoke'), form.get('remove'), passkeyAddress(runtime)];
    if (appId !== null) await runAccountCommand(runtime, user, revokeApp, { appId });
    if (passkeyId !== null) await runAccountCommand(runtime, user, removePasskey, { passkeyId });
    if (form.has('move') && address !== undefined) {
      const { secret } = await runAccountCommand(runtime, user, createSignInCode, {});
      return { title: 'Signing in there', body: null, goTo: `${address}/table#code=${secret ?? ''}` };
    }
    return show(visit);
  },
});
