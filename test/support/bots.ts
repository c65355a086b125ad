import { newUser } from './table';

/** A registered integration's client, which also knows its `owner`, `token` and `integration`. */
export async function newBot(url = undefined, name = 'Scribe') {
  const owner = await newUser('Odile', url);
  const { integration, token } = await owner.registerIntegration({ name });
  return Object.assign(owner.withToken(token), { owner, token, integration, integrationId: integration.id });
}

export async function linkMember(bot, person, externalId, campaignId, provider = 'chat') {
  const { code } = await bot.createLinkCode({ provider, externalId, campaignId });
  await person.redeemLinkCode({ code });
}

/** Opens one of the server's pages as its script does, or with `form` submits it. */
export async function visit(url, user = undefined, form = undefined) {
  const headers = user ? { authorization: `Bearer ${user.token}` } : {};
  const reply = await fetch(url, { headers, ...(form && { method: 'POST', body: new URLSearchParams(form) }) });
  return { status: reply.status, text: (await reply.text()).replace(/\s+/g, ' ') };
}
