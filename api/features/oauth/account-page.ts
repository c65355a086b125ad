import { encodeId } from '../../kernel/identity/ids';
import { runAccountCommand } from '../../kernel/pipeline/account-command';
import { listed } from '../../kernel/rules/text/wording';
import type { View } from '../../kernel/web/frame';
import { type Html, html } from '../../kernel/web/html';
import { personalPage, type PersonalVisit } from '../../kernel/web/page';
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
  body: [await appsSection(visit)],
});

export const ACCOUNT_PAGE = personalPage({
  path: '/account',
  show,
  async submit(visit) {
    const appId = visit.form.get('revoke');
    if (appId !== null) await runAccountCommand(visit.runtime, visit.user, revokeApp, { appId });
    return show(visit);
  },
});
