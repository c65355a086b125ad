import { Resolver, Root } from 'type-graphql';
import { In } from 'typeorm';
import { command } from '../../kernel/graphql/declare/command';
import { Input, Required } from '../../kernel/graphql/declare/input';
import { listOf, name } from '../../kernel/graphql/declare/kinds';
import { MaybeAddedField, OnRequest } from '../../kernel/graphql/declare/output';
import { Member } from '../../kernel/graphql/types/member';
import { refuse } from '../../kernel/rules/refusal';
import { findMember, MemberInput, ON_UNSEATING, onMember } from '../members/members';
import { addressIn } from './people';
import { addressesOf } from './reading';
import { MemberAddressRow } from './tables';

const MOST_ADDRESSES = 10;

@Input('A member’s e-mail addresses.')
class AddressesInput extends MemberInput {
  @Required(listOf(name, { most: MOST_ADDRESSES }), 'In place of those that they had.') addresses!: string[];
}

export const setMemberEmailAddresses = command({
  name: 'setMemberEmailAddresses',
  description: 'Says by which e-mail addresses awards may name a member. Nothing is sent to them.',
  input: AddressesInput,
  ...onMember,
  async run(context, { memberId, addresses: given }) {
    const { manager } = context.db;
    const { campaignId, id, name, scopes } = await findMember(context, memberId);
    if (scopes !== null) refuse('RULE_VIOLATION', 'memberId', `${name} is an integration, which earns nothing.`);
    const addresses = given.map(
      (each, index) =>
        addressIn(each) ?? refuse('BAD_USER_INPUT', `addresses.${index}`, `"${each}" is no e-mail address.`),
    );
    await manager.delete(MemberAddressRow, { campaignId, memberId: id });
    const taken = await manager.findOneBy(MemberAddressRow, { campaignId, address: In(addresses) });
    if (taken) refuse('RULE_VIOLATION', 'addresses', `${taken.address} is another member’s; take it from them first.`);
    await manager.insert(
      MemberAddressRow,
      [...new Set(addresses)].map((address) => ({ campaignId, address, memberId: id })),
    );
    context.scene.emit({ type: 'MEMBER_ADDRESSES_SET', member: id, secrets: [{ kind: 'gameMaster' }] });
    return { memberId: id };
  },
});

@Resolver(() => Member)
export class MemberAddressFields {
  @MaybeAddedField([String], 'Those by which awards may name them. For game masters, and never for their bots or apps.')
  @OnRequest()
  emailAddresses(@Root() { view, row }: Member): Promise<string[] | null> {
    return addressesOf(view, row.id);
  }
}

ON_UNSEATING.push(async ({ db, campaignId }, { id }) => {
  await db.manager.delete(MemberAddressRow, { campaignId, memberId: id });
});
