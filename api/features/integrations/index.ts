import './stored';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as activeCharacter from './active-character';
import { serveIntegrations } from './arguments';
import { IntegrationFields } from './fields';
import * as links from './links';
import { MemberIntegrationFields, ViewerIntegrationFields } from './member-fields';
import * as registered from './registered';
import * as seats from './seats';
import { ExternalIdRow, LinkCodeRow } from './tables';

export const integrations: Feature = {
  tables: [ExternalIdRow, LinkCodeRow],
  finishSchema: serveIntegrations,
  resolvers: [
    IntegrationFields,
    MemberIntegrationFields,
    ViewerIntegrationFields,
    ...mutationsOf(activeCharacter, links, registered, seats),
  ],
};
