import './stored';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as addresses from './addresses';
import { MemberAddressRow } from './tables';

/** Lets a game's awards name people in place of characters. */
export const attendance: Feature = {
  tables: [MemberAddressRow],
  resolvers: [addresses.MemberAddressFields, ...mutationsOf(addresses)],
};
