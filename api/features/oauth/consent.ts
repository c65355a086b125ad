// The question that both flows put to a user, and their answer.
import { encodeId } from '../../kernel/identity/ids';
import { Reader } from '../../kernel/reading/reader';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { TOKEN_SCOPES, type TokenScope } from '../../kernel/store/tables/accounts';
import type { View } from '../../kernel/web/frame';
import { type Html, html } from '../../kernel/web/html';
import type { PersonalVisit } from '../../kernel/web/page';
import { ownCampaigns } from '../accounts/limited-tokens';
import type { Consent } from './grants';
import { AppClientRow } from './tables';

export const POWERS: Record<TokenScope, { title: string; detail: string }> = {
  READ: { title: 'Read', detail: 'See all that you see, with whispers, and the secrets of any campaign that you run.' },
  PLAY: { title: 'Play', detail: 'Act, roll and post for you, and see what you would as a player.' },
  RUN_TABLE: {
    title: 'Run the table',
    detail: 'Where you are a game master: see secrets, run fights and make awards.',
  },
};

export interface Asked {
  clientId: string;
  scopes: TokenScope[];
}

/** From the parameters of a request that the library has checked. */
export const askedIn = ({ client_id: clientId, scope }: Record<string, unknown>): Asked => ({
  clientId: String(clientId),
  scopes: TOKEN_SCOPES.filter((each) => String(scope).split(' ').includes(each)),
});

export async function campaignsOf({ runtime, user }: PersonalVisit): Promise<{ id: string; name: string }[]> {
  const views = await new Reader(runtime.database, user).everyCampaign();
  return views.map(({ id, campaign }) => ({ id, name: campaign.name }));
}

const box = (name: string, value: string, checked: boolean, label: Html | string) =>
  html`<label
    ><input type="checkbox" name="${name}" value="${value}" ${checked && html`checked`} /><span>${label}</span></label
  >`;

/** `whither` says who will get the access, since anyone can register under any name. */
export async function consentView(visit: PersonalVisit, { clientId, scopes }: Asked, whither: Html): Promise<View> {
  const client =
    (await visit.runtime.database.manager.findOneBy(AppClientRow, { id: clientId })) ??
    refuse('NOT_FOUND', null, 'This app is no longer registered.');
  const campaigns = await campaignsOf(visit);
  return {
    title: `Let “${client.registration.client_name}” in?`,
    body: html`<p class="notice">The app chose that name itself. ${whither}</p>
      <form method="post">
        <div class="card">
          <fieldset>
            <legend>What it may do as ${visit.user.name}</legend>
            ${scopes.map((scope) => box('scope', scope, true, html`<b>${POWERS[scope].title}</b> <small>${POWERS[scope].detail}</small>`))}
          </fieldset>
        </div>
        <div class="card">
          <fieldset>
            <legend>In which campaigns</legend>
            ${campaigns.map(({ id, name }) => box('campaign', encodeId('campaign', id), campaigns.length === 1, name))}
            ${box('everywhere', 'yes', false, html`<i>All of mine, and any that I join later</i>`)}
          </fieldset>
        </div>
        <p class="hint">
          It gets no power over your account. You can end its access under <a href="${visit.root}account">your apps</a>.
        </p>
        <div class="buttons">
          <button name="answer" value="deny">Deny</button>
          <button name="answer" value="allow" class="primary">Allow</button>
        </div>
      </form>`,
  };
}

/** Null if the user said no. */
export async function consentIn(db: Db, { form, user }: PersonalVisit, asked: Asked): Promise<Consent | null> {
  if (form.get('answer') !== 'allow') return null;
  const scopes = asked.scopes.filter((scope) => form.getAll('scope').includes(scope));
  if (scopes.length === 0) refuse('BAD_USER_INPUT', null, 'Choose at least one thing that the app may do.');
  if (form.has('everywhere')) return { ...asked, scopes, campaignIds: null };
  if (!form.has('campaign')) refuse('BAD_USER_INPUT', null, 'Choose at least one campaign.');
  return { ...asked, scopes, campaignIds: await ownCampaigns(db, user.id, form.getAll('campaign')) };
}
