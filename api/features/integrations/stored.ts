import { told } from '../../kernel/rules/events';
import { aboutMember, declareTellers } from '../../kernel/rules/tell';

type IntegrationEvent =
  | { type: 'INTEGRATION_ADDED' | 'INTEGRATION_CHANGED' | 'INTEGRATION_TOKEN_CREATED'; member: string }
  | { type: 'CHARACTER_TAKEN_UP'; actor: string };

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    integrations: IntegrationEvent;
  }
}

declareTellers<IntegrationEvent>({
  INTEGRATION_ADDED: ({ member }, to) =>
    told(`${to.author} adds the integration ${to.memberName(member)}.`, aboutMember(member, to)),
  INTEGRATION_CHANGED: ({ member }, to) =>
    told(`${to.author} changes what ${to.memberName(member)} may do.`, aboutMember(member, to)),
  INTEGRATION_TOKEN_CREATED: ({ member }, to) =>
    told(`${to.author} makes another token for ${to.memberName(member)}.`, aboutMember(member, to)),
  CHARACTER_TAKEN_UP: ({ actor }, to) => `${to.author} makes ${to.nameOf(actor)} their active character.`,
});
