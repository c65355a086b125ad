import { ArgsType, Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../../../kernel/graphql/context';
import { Optional, UncheckedArgs } from '../../../../kernel/graphql/declare/input';
import { id } from '../../../../kernel/graphql/declare/kinds';
import { MaybeQueryField, Repeatable } from '../../../../kernel/graphql/declare/output';
import { decodeId } from '../../../../kernel/identity/ids';
import { refuse } from '../../../../kernel/rules/refusal';
import { bamf } from '../../rules/system';
import { BamfRules } from '../../types/rules';

@ArgsType()
class RulesArgs {
  @Optional(id, 'The campaign whose settings and homebrew apply.') campaignId?: string | null;
  @Optional(id, 'For that campaign’s game masters: see them as this member would.') asMemberId?: string | null;
}

@Resolver()
export class RulesResolver {
  @MaybeQueryField(
    BamfRules,
    'Bamf’s tables and catalogs. Needs no token without a campaign; null for one that the caller is not in, or of another system.',
  )
  @Repeatable()
  async bamfRules(
    @UncheckedArgs(RulesArgs) { campaignId, asMemberId }: RulesArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<BamfRules | null> {
    if (campaignId == null) {
      if (asMemberId != null) refuse('BAD_USER_INPUT', 'asMemberId', 'asMemberId needs a campaignId.');
      return new BamfRules(bamf.defaultSettings(), { gameMaster: false });
    }
    const view = await reader.campaign(decodeId('campaign', campaignId)?.owner, asMemberId);
    const settings = view?.campaign.settings;
    return view?.plays(bamf, 'settings', settings) ? new BamfRules(settings, view.sight) : null;
  }
}
