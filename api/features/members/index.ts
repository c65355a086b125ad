import './stored';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as accepting from './accepting';
import { InviteFields } from './fields';
import { InvitationQueries } from './invitation';
import * as invites from './invites';
import * as membersCommands from './members';
import { InviteRow } from './tables';

export const members: Feature = {
  tables: [InviteRow],
  resolvers: [InviteFields, InvitationQueries, ...mutationsOf(accepting, invites, membersCommands)],
};
