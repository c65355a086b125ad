import { ArgsType, ID, Int, Resolver, Root } from 'type-graphql';
import { CheckedArgs, Optional } from '../../kernel/graphql/declare/input';
import { id } from '../../kernel/graphql/declare/kinds';
import { AddedField, connectionOf, Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { pageOf, TwoWayPageArgs } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character } from '../../kernel/graphql/types/character';
import { Member, memberOf } from '../../kernel/graphql/types/member';
import { decodeId, notFound } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import type { Page } from '../../kernel/reading/paging/pages';
import { findCharacter } from '../../kernel/reading/records/characters';
import { spoken } from '../../kernel/rules/text/wording';
import { pageOfLines, type SeenLine } from './reading';

@Output('One change to a balance of a character’s, in any game.')
class LedgerLine {
  constructor(private readonly line: SeenLine) {}

  @Field(ID, 'Opaque, and unique on this server.')
  readonly id = this.line.character.view.globalId(
    'posting',
    `${this.line.holder}${this.line.sequence}n${this.line.position}`,
  );
  @Field(Int, 'Of the journal entry that wrote it.') readonly sequence = this.line.sequence;
  @Field(Date, 'When that entry was written.') readonly at = this.line.at;
  @Field(String, 'The game’s key for what is counted.') readonly currency = this.line.currency;
  @Field(String, 'The same in words, to show.')
  readonly currencyName = spoken(this.line.currency.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));
  @Field(Int, 'Negative when spent.') readonly amount = this.line.amount;
  @Field(Int, 'After this line.') readonly balance = this.line.balance;
  @Field(String, 'What it was for.') readonly reason = this.line.reason;
  @Maybe(String, 'The awarder’s own reference.') readonly source = this.line.source;

  @Field(Character, 'Whose balance it is.')
  character(): Character {
    return new Character(this.line.character);
  }

  @Maybe(Member, 'The integration that awarded it.')
  integration(): Promise<Member | null> {
    return memberOf(this.line.character.view, this.line.integration);
  }
}

@ArgsType()
class LedgerLineArgs extends TwoWayPageArgs {
  @Optional(id, 'Only this character’s.') characterId?: string | null;
}

async function holderOf(view: CampaignView, characterId: string): Promise<string> {
  const address = decodeId('character', characterId);
  const seen = address?.owner === view.id ? await findCharacter(view, address.local) : null;
  return seen?.local ?? notFound('character', 'characterId');
}

@Resolver(() => Campaign)
export class LedgerFields {
  @AddedField(
    connectionOf('LedgerLine', LedgerLine),
    'Every award and spend on the sheets that the caller reads, oldest first. Empty in a game that keeps no balances.',
  )
  async ledger(
    @Root() { view }: Campaign,
    @CheckedArgs(LedgerLineArgs) args: LedgerLineArgs,
  ): Promise<Page<LedgerLine>> {
    const only = args.characterId == null ? null : await holderOf(view, args.characterId);
    return pageOf(LedgerLine, pageOfLines(view, only, args));
  }
}
