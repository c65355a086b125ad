import './stored';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as activeCharacter from './active-character';
import { serveIntegrations } from './arguments';
import { IntegrationFields } from './fields';
import { installPage } from './install-page';
import { linkPage } from './link-page';
import * as links from './links';
import { MemberIntegrationFields, ViewerIntegrationFields } from './member-fields';
import { redeemLinkCode } from './redeeming';
import * as registered from './registered';
import * as seats from './seats';
import { ExternalIdRow, LinkCodeRow } from './tables';

export const integrations: Feature = {
  tables: [ExternalIdRow, LinkCodeRow],
  routes: [installPage, linkPage],
  finishSchema: serveIntegrations,
  resolvers: [
    IntegrationFields,
    MemberIntegrationFields,
    ViewerIntegrationFields,
    ...mutationsOf(activeCharacter, links, { redeemLinkCode }, registered, seats),
  ],
};
