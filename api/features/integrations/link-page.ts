import { encodeId, notFound } from '../../kernel/identity/ids';
import { runAccountCommand } from '../../kernel/pipeline/account-command';
import { Reader } from '../../kernel/reading/reader';
import { refuse } from '../../kernel/rules/refusal';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { checked } from '../../kernel/task';
import type { View } from '../../kernel/web/frame';
import { type Content, html } from '../../kernel/web/html';
import { personalPage, type PersonalVisit, type Visit } from '../../kernel/web/page';
import { installAsSubmitted, installForm, tableLink } from './install-page';
import { barToSeat, findOffer, installedFor, joinByLinkCode, NewcomerInput, redeemLinkCode } from './redeeming';
import type { LinkCodeRow } from './tables';

interface Offer {
  code: string;
  row: LinkCodeRow;
  bot: PrincipalRow;
  /** The person or the channel in the other service. */
  who: Content;
}

async function offerOf({ runtime: { database }, params: { code = '' } }: Visit): Promise<Offer> {
  const row = await findOffer(database, code);
  const bot = await database.manager.findOneByOrFail(PrincipalRow, { id: row.principalId });
  return { code, row, bot, who: html`<strong>${row.label ?? row.externalId}</strong> on ${row.provider}` };
}

/** The visitor may be no member yet, so the campaign is read with the eyes of the bot, which sent them. */
async function campaignName({ runtime }: Visit, { bot }: Offer, campaignId: string): Promise<string> {
  const asBot = {
    id: bot.id,
    kind: bot.kind,
    name: bot.name,
    suspended: false,
    mayCreateCampaigns: false,
    tokenId: '',
  };
  return ((await new Reader(runtime.database, asBot).campaign(campaignId)) ?? notFound('campaign', 'code')).campaign
    .name;
}

/** A bot's scopes can grow later, so the warning does not depend on them. */
const consent = ({ bot, who }: Offer): Content =>
  html`<p>
      ${bot.name} will know you as ${who}. If the game master allows it, it can then read and play as you in this
      campaign.
    </p>
    <p class="notice">Go on only if that is you, and you asked for this link yourself.</p>`;

async function showToStranger(visit: Visit): Promise<View> {
  const offer = await offerOf(visit);
  const { campaignId } = offer.row;
  if (campaignId === null)
    return { title: `Add ${offer.bot.name} to a campaign`, body: html`<p>Sign in as its game master.</p>` };
  const bar = await barToSeat(visit.runtime.database, offer.row, campaignId);
  if (bar !== null) return { title: `Link to ${offer.bot.name}`, body: html`<p>${bar}</p>` };
  return {
    title: `Join ${await campaignName(visit, offer, campaignId)}`,
    body: html`${consent(offer)}
      <form method="post" class="card">
        <label>Your name <input name="name" required autocomplete="nickname" /></label>
        <p class="hint">If you have played on this server before, sign in below instead.</p>
        <button class="primary">Join as a player</button>
      </form>`,
  };
}

async function show(visit: PersonalVisit): Promise<View> {
  const {
    runtime: { database },
    user,
  } = visit;
  const offer = await offerOf(visit);
  const { row, bot } = offer;
  const { campaignId } = row;
  if (campaignId === null) return installForm(visit, bot, row.scopes, offer.who);
  await installedFor(database, row, campaignId);
  const seated = await database.manager.existsBy(MemberRow, { campaignId, principalId: user.id, active: true });
  const bar = seated ? null : await barToSeat(database, row, campaignId, user.id);
  if (bar !== null) refuse('FORBIDDEN', null, bar);
  const name = await campaignName(visit, offer, campaignId);
  return {
    title: seated ? `Link to ${bot.name} in ${name}` : `Join ${name}`,
    body: html`${consent(offer)}
      <form method="post"><button class="primary">${seated ? 'Link' : 'Join'} as ${user.name}</button></form>`,
  };
}

const linked = (visit: Visit, { bot, who }: Offer, campaignId: string): View => ({
  title: 'Linked',
  body: html`<p>${bot.name} now knows ${who}. You can go back there.</p>
    ${tableLink(visit, campaignId)}`,
});

export const linkPage = personalPage({
  path: '/link/:code',
  signedOut: {
    show: showToStranger,
    async submit(visit) {
      const offer = await offerOf(visit);
      const input = checked(NewcomerInput, { code: offer.code, name: visit.form.get('name')?.trim() ?? '' });
      const { result, secret } = await runAccountCommand(visit.runtime, { kind: 'ANONYMOUS' }, joinByLinkCode, input);
      const view = linked(visit, offer, result.campaignId);
      return secret === null ? view : { ...view, signInWith: { token: secret, name: input.name } };
    },
  },
  show,
  async submit(visit) {
    const offer = await offerOf(visit);
    const campaignId = offer.row.campaignId ?? (await installAsSubmitted(visit, offer.bot)).id;
    const input = { code: offer.code, campaignId: encodeId('campaign', campaignId) };
    await runAccountCommand(visit.runtime, visit.user, redeemLinkCode, input);
    return linked(visit, offer, campaignId);
  },
});
