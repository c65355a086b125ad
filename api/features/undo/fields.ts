import { ArgsType, Resolver, Root } from 'type-graphql';
import { CheckedArgs, Required } from '../../kernel/graphql/declare/input';
import { sequence } from '../../kernel/graphql/declare/kinds';
import { Costs, MaybeAddedField } from '../../kernel/graphql/declare/output';
import { CostsEach, oneOf } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { LIMITS } from '../../kernel/rules/limits';
import { previewRewind } from './preview';
import { RewindPreview } from './types';

@ArgsType()
class RewindArgs {
  @Required(sequence, 'The last entry that is to stand.') toSequence!: number;
}

@Resolver(() => Campaign)
export class RewindFields {
  @MaybeAddedField(RewindPreview, 'What `rewindCampaign` would do. For game masters.')
  @Costs(LIMITS.rewind)
  @CostsEach(1_000)
  rewindPreview(
    @Root() { view }: Campaign,
    @CheckedArgs(RewindArgs) { toSequence }: RewindArgs,
  ): Promise<RewindPreview | null> {
    return oneOf(RewindPreview, previewRewind(view, toSequence));
  }
}
