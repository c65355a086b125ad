import { ID, Int, Resolver, Root } from 'type-graphql';
import { CheckedArgs } from '../../../../kernel/graphql/declare/input';
import { AddedField, connectionOf, Field, Maybe, Output } from '../../../../kernel/graphql/declare/output';
import { PageArgs } from '../../../../kernel/graphql/declare/paging';
import { Member, memberOf } from '../../../../kernel/graphql/types/member';
import type { Page } from '../../../../kernel/reading/paging/pages';
import { pageOfLedger, type SeenCharacter } from '../../../../kernel/reading/records/characters';
import type { LedgerLine } from '../../../../kernel/store/queries/look-ups';
import { PLUS_POINTS } from '../../rules/advancement/plus-points';
import { BamfSheet } from '../sheet';

@Output('One line of a character’s plus point ledger.')
class PlusPointEntry {
  constructor(
    private readonly holder: SeenCharacter,
    private readonly line: LedgerLine,
  ) {}

  @Field(ID, 'Opaque, and unique on this server.')
  readonly id = this.holder.view.globalId('posting', `${this.holder.local}${this.line.sequence}n${this.line.position}`);
  @Field(Int, 'Of the journal entry that wrote it.') readonly sequence = this.line.sequence;
  @Field(Int, 'Negative when spent.') readonly amount = this.line.amount;
  @Field(Int, 'After this line.') readonly balance = this.line.balance;
  @Field(String, 'What it was for.') readonly reason = this.line.reason;
  @Maybe(String, 'The awarder’s own reference.') readonly source = this.line.source;

  @Maybe(Member, 'The integration that awarded it.')
  integration(): Promise<Member | null> {
    return memberOf(this.holder.view, this.line.integration);
  }
}

const PlusPointEntryConnection = connectionOf('PlusPointEntry', PlusPointEntry);
@Resolver(() => BamfSheet)
export class LedgerResolver {
  @AddedField(PlusPointEntryConnection, 'Every award and spend, oldest first.')
  async plusPointLedger(
    @Root() { owner }: BamfSheet,
    @CheckedArgs(PageArgs) args: PageArgs,
  ): Promise<Page<PlusPointEntry>> {
    const { nodes, ...rest } = await pageOfLedger(owner, PLUS_POINTS, args);
    return { nodes: nodes.map((line) => new PlusPointEntry(owner, line)), ...rest };
  }
}
