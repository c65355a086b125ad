import { told } from '../../kernel/rules/events';
import { changedFields, named } from '../../kernel/rules/facts/parts';
import { aboutMember, declareTellers } from '../../kernel/rules/tell';
import { listed } from '../../kernel/rules/text/wording';

type CampaignEvent =
  | { type: 'CAMPAIGN_CREATED'; name: string }
  | { type: 'CAMPAIGN_EDITED'; fields: string[] }
  | { type: 'CAMPAIGN_ARCHIVED' | 'CAMPAIGN_RESTORED' }
  | { type: 'CAMPAIGN_TRANSFERRED'; member: string };

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    campaigns: CampaignEvent;
  }
}

declareTellers<CampaignEvent>({
  CAMPAIGN_CREATED: ({ name }, to) =>
    told(`${to.author} creates the campaign "${name}".`, {
      kind: 'Document',
      recordId: to.idOf('campaign', ''),
      ...named(name),
    }),
  CAMPAIGN_EDITED: ({ fields }, { author }) =>
    told(`${author} changes the campaign's ${listed(fields)}.`, { kind: 'Change', changes: changedFields(fields) }),
  CAMPAIGN_ARCHIVED: (_, { author }) => `${author} archives the campaign.`,
  CAMPAIGN_RESTORED: (_, { author }) => `${author} restores the campaign.`,
  CAMPAIGN_TRANSFERRED: ({ member }, to) =>
    told(`${to.author} hands the campaign over to ${to.memberName(member)}.`, aboutMember(member, to)),
});
