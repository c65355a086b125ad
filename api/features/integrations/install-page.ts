import { assertEnumType } from 'graphql';
import { encodeId } from '../../kernel/identity/ids';
import { runCommand } from '../../kernel/pipeline/command';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { Reader } from '../../kernel/reading/reader';
import { refuse } from '../../kernel/rules/refusal';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { MemberRow, type Scope } from '../../kernel/store/tables/campaigns';
import { checked } from '../../kernel/task';
import type { View } from '../../kernel/web/frame';
import { type Content, html } from '../../kernel/web/html';
import { personalPage, type PersonalVisit, type Visit } from '../../kernel/web/page';
import { findRegistered } from './registered';
import { installIntegration } from './seats';

interface Choice {
  view: CampaignView;
  installed: boolean;
}

/** The visitor's campaigns that the integration is in, or could be. */
async function choicesOf({ runtime: { database }, user }: PersonalVisit, bot: PrincipalRow): Promise<Choice[]> {
  const seats = await database.manager.findBy(MemberRow, { principalId: bot.id, active: true });
  const campaigns = await new Reader(database, user).everyCampaign();
  return campaigns
    .filter(({ sight, campaign }) => sight.gameMaster && !campaign.archived)
    .map((view) => ({ view, installed: seats.some(({ campaignId }) => campaignId === view.id) }))
    .filter(({ installed }) => installed || bot.ownerId !== null);
}

/** The schema has those of the games too. Every installation includes READ. */
const scopesOnOffer = ({ executor }: Visit) =>
  assertEnumType(executor.schema.getType('Scope'))
    .getValues()
    .filter(({ name }) => name !== 'READ');

const tick = (name: string, value: string, label: Content, ticked = false) =>
  html`<label
    ><input type="checkbox" name="${name}" value="${value}" ${ticked && html`checked`} /><span>${label}</span></label
  >`;

/** What it asks for is ticked, except the powers of a game master. If it asks for nothing, all are offered. */
function terms(visit: Visit, asked: readonly string[] | null): Content {
  const scopes = scopesOnOffer(visit).filter(({ name }) => asked?.includes(name) ?? true);
  return html`<fieldset>
      <legend>What it may do</legend>
      <p>It reads what a spectator may.</p>
      ${scopes.map(({ name, description }) => tick('scope', name, description, asked !== null && name !== 'RUN_TABLE'))}
      ${tick('newcomers', 'yes', html`Let people join as players. <small class="hint">Anyone whom it gives a link needs no invite.</small>`)}
    </fieldset>
    <fieldset>
      <legend>Its awards</legend>
      <label>The most in a day <input name="budget" type="number" min="0" step="1" placeholder="No limit" /></label>
      ${tick('approval', 'yes', 'Each waits for a game master.')}
    </fieldset>`;
}

/** With a `channel`, the form links that too, and so offers the campaigns in which it is installed already. */
export async function installForm(
  visit: PersonalVisit,
  bot: PrincipalRow,
  asked: readonly string[] | null,
  channel?: Content,
): Promise<View> {
  const choices = (await choicesOf(visit, bot)).filter(({ installed }) => channel !== undefined || !installed);
  const owner =
    bot.ownerId === null ? null : await visit.runtime.database.manager.findOneBy(PrincipalRow, { id: bot.ownerId });
  const title = `Add ${bot.name} to a campaign`;
  if (choices.length === 0)
    return {
      title,
      body: html`<p class="notice">You are not the game master of a campaign to which it could be added.</p>
        <p><a href="${visit.root}table">Start one at the table</a>, and open this link again.</p>`,
    };
  const installs = choices.some(({ installed }) => !installed);
  const radio = ({ view, installed }: Choice) =>
    html`<label>
      <input type="radio" name="campaign" value="${view.id}" required ${choices.length === 1 && html`checked`} />
      <span
        >${view.campaign.name}
        ${installed && html`<small class="hint">It is there already, and keeps the terms that it has.</small>`}</span
      >
    </label>`;
  return {
    title,
    body: html`${owner && html`<p class="muted">A bot that a user called ${owner.name} has registered on this server.</p>`}
      ${channel !== undefined && html`<p>It will tell ${channel} what happens in the campaign. Go on only if you asked for this link yourself.</p>`}
      <form method="post" class="card">
        <fieldset>
          <legend>Campaign</legend>
          ${choices.map(radio)}
        </fieldset>
        ${installs && terms(visit, asked)}
        <button class="primary">${installs ? 'Install' : 'Link'}</button>
      </form>`,
  };
}

/** Installs it as the form says, unless it is there already. Returns the campaign. */
export async function installAsSubmitted(visit: PersonalVisit, bot: PrincipalRow): Promise<CampaignView> {
  const { form, runtime, user } = visit;
  const { view, installed } =
    (await choicesOf(visit, bot)).find((each) => each.view.id === form.get('campaign')) ??
    refuse('BAD_USER_INPUT', null, 'Choose a campaign of which you are a game master.');
  if (installed) return view;
  const budget = form.get('budget')?.trim() ?? '';
  if (!/^\d*$/.test(budget)) refuse('BAD_USER_INPUT', null, 'The most in a day is a whole number, or is left empty.');
  const isScope = (given: string): given is Scope => scopesOnOffer(visit).some(({ name }) => name === given);
  const input = checked(installIntegration.input, {
    campaignId: encodeId('campaign', view.id),
    integrationId: encodeId('integration', bot.id),
    scopes: form.getAll('scope').filter(isScope),
    dailyBudget: budget === '' ? null : Number(budget),
    needsApproval: form.has('approval'),
    seatsNewcomers: form.has('newcomers'),
  });
  await runCommand(runtime, user, installIntegration, input);
  return view;
}

export const tableLink = ({ root }: Visit, campaignId: string): Content =>
  html`<p><a href="${root}table#campaign=${encodeId('campaign', campaignId)}">Open the table</a></p>`;

const botOf = ({ runtime, params }: Visit) => findRegistered(runtime.database, params.id ?? '');

export const installPage = personalPage({
  path: '/install/:id',
  signedOut: {
    show: async (visit) => ({
      title: `Add ${(await botOf(visit)).name} to a campaign`,
      body: html`<p>Sign in as its game master.</p>`,
    }),
  },
  show: async (visit) => installForm(visit, await botOf(visit), visit.query.get('scopes')?.split(/[ ,]/) ?? null),
  async submit(visit) {
    const bot = await botOf(visit);
    const { id, campaign } = await installAsSubmitted(visit, bot);
    return { title: `${bot.name} is in ${campaign.name}`, body: tableLink(visit, id) };
  },
});
