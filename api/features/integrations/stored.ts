import { declareTellers } from '../../kernel/rules/tell';

type IntegrationEvent =
  | { type: 'INTEGRATION_ADDED' | 'INTEGRATION_CHANGED' | 'INTEGRATION_TOKEN_CREATED'; member: string }
  | { type: 'CHARACTER_TAKEN_UP'; actor: string };

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    integrations: IntegrationEvent;
  }
}

declareTellers<IntegrationEvent>({
  INTEGRATION_ADDED: ({ member }, to) => `${to.author} adds the integration ${to.memberName(member)}.`,
  INTEGRATION_CHANGED: ({ member }, to) => `${to.author} changes what ${to.memberName(member)} may do.`,
  INTEGRATION_TOKEN_CREATED: ({ member }, to) => `${to.author} makes another token for ${to.memberName(member)}.`,
  CHARACTER_TAKEN_UP: ({ actor }, to) => `${to.author} makes ${to.nameOf(actor)} their active character.`,
});
