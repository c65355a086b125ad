// All that the simulation knows of particular mutations and fields. Most need no line here.

/**
 * After one of these, a campaign's callers can no longer play on. Each is sent only as its specimen, and as the last
 * command of its campaign.
 */
export const LAST_ACTS = [
  'acceptApplication',
  'archiveCampaign',
  'changeMemberRole',
  'deleteCampaign',
  'deleteUser',
  'leaveCampaign',
  'redeemRecoveryCode',
  'reissueUserToken',
  'removeMember',
  'suspendUser',
  'transferCampaign',
];

/** Sent only once, as their specimens: they copy a whole campaign, or wait for a delivery. */
export const COSTLY = ['importCampaign', 'resendWebhookDelivery'];

/** Those whose payload names no entry, and whose entry names another command. */
export const ENTERED_AS = { deleteRegisteredIntegration: 'leaveCampaign' };

/** How many times as often as another a mutation is made up. */
export const WEIGHTS = { undoEntry: 12, rewindCampaign: 2, rollDice: 3, advanceEncounter: 3 };

/** By the name of an input field, for those where neither its type nor what has been seen gives a likely value. */
export const VALUES = {
  campaignId: ({ memory }) => memory.campaignId,
  toSequence: ({ chance, memory }) => Math.max(1, memory.sequence - chance.below(8)),
  expectedSequence: ({ memory }) => memory.sequence,
  notation: ({ chance }) =>
    chance.pick([
      'd20',
      '3d6+2',
      '4d6kh3',
      '2d10-1d4',
      'd%',
      '100d1000',
      '0d6',
      'd',
      '5d2!r<0',
      '{4d6ro1, 4dF}kh1/2',
      '6d10!!>=9>=8f1',
      '6/(d6-1)',
    ]),
  faces: ({ chance }) => [1 + chance.below(chance.pick([6, 10, 100]))],
};
