const reference = (kind: string, ...parts: string[]) => `${kind}@${parts.map(encodeURIComponent).join('/')}`;

/** For an integration: what stands for an id, wherever one is taken, by the external ids that have been linked. */
export const refs = {
  campaign: (provider: string, campaign: string): string => reference('campaign', provider, campaign),
  member: (provider: string, campaign: string, member: string): string =>
    reference('member', provider, campaign, member),
  /** The member's active character. */
  character: (provider: string, campaign: string, member: string): string =>
    reference('character', provider, campaign, member),
};
