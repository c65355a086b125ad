import { mutate } from './table';

/** A client with a limited token of a user's, which also knows its `token` and `tokenId`. */
export async function limited(user, limits) {
  const made = await mutate(user, 'createToken', { deviceName: 'An app', ...limits }, 'token tokenId');
  return Object.assign(user.withToken(made.token), made);
}

/** A token with every scope, for a new campaign of the user's and no other. */
export async function limitedToAnother(user) {
  const { campaign } = await mutate(user, 'createCampaign', { name: 'Elsewhere', system: 'BAMF' }, 'campaign { id }');
  const client = await limited(user, { scopes: ['READ', 'PLAY', 'RUN_TABLE'], campaignIds: [campaign.id] });
  return Object.assign(client, { campaignId: campaign.id });
}
