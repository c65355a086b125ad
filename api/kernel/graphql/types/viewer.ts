import { ArgsType } from 'type-graphql';
import { requirePrivateReply } from '../../identity/acting';
import { isPerson, requireAnyBearer, requireBearer, requireBearerOrLimited } from '../../identity/caller';
import type { Page } from '../../reading/paging/pages';
import { pageOfCampaigns } from '../../reading/people';
import type { Reader } from '../../reading/reader';
import { pageOfOwnCharacters } from '../../reading/records/characters';
import type { PrincipalKind } from '../../store/tables/accounts';
import { CheckedArgs, Optional } from '../declare/input';
import { plain } from '../declare/kinds';
import { enumOf, Field, Maybe, Output } from '../declare/output';
import { ArchiveArgs, PageArgs, pageOf } from '../declare/paging';
import { Campaign, CampaignConnection, RuleSystem } from './campaign';
import { Character, CharacterConnection } from './character';
import { Role } from './member';
import { User } from './user';

const ViewerKind = enumOf<PrincipalKind>('ViewerKind', 'Who can hold a token.', {
  USER: 'A person.',
  APPLICANT: 'A stranger who has applied to a recruitment, and becomes a user once accepted or invited.',
  INTEGRATION: 'A bot or a service.',
  OPERATOR: 'Whoever runs the server. The operator manages users, and is no member of any campaign.',
});

@ArgsType()
class CampaignListArgs extends ArchiveArgs {
  @Optional(plain(RuleSystem), 'Only those of this game.') system?: string | null;
  @Optional(plain(Role), 'Only those in which the caller has this role.') role?: string | null;
}

@Output('The caller.')
export class Viewer {
  constructor(readonly reader: Reader) {}

  readonly bearer = requireAnyBearer(this.reader.caller);

  @Field(ViewerKind, 'What kind of caller it is.') readonly kind = this.bearer.kind;
  @Field(String, 'The name of the user or the integration.') readonly name = this.bearer.name;
  @Maybe(User, 'Null for the operator and for integrations.') readonly user = isPerson(this.bearer)
    ? new User({ id: this.bearer.id, name: this.bearer.name })
    : null;

  @Field(CampaignConnection, 'The caller’s campaigns, in the order of joining.')
  campaigns(@CheckedArgs(CampaignListArgs) args: CampaignListArgs): Promise<Page<Campaign>> {
    return pageOf(Campaign, pageOfCampaigns(this.withinLimits('campaigns'), args, args));
  }

  @Field(
    CharacterConnection,
    'The characters that the caller plays, campaign by campaign, without the archived and the summoned.',
  )
  characters(@CheckedArgs(PageArgs) args: PageArgs): Promise<Page<Character>> {
    return pageOf(Character, pageOfOwnCharacters(this.withinLimits('characters'), args));
  }

  /** What a caller has elsewhere is no business of any one table's. */
  inPrivate(field: string): Reader {
    requireBearer(this.bearer);
    return this.withinLimits(field);
  }

  /** Likewise, for a field that a limited token may read too. */
  withinLimits(field: string): Reader {
    requirePrivateReply(requireBearerOrLimited(this.bearer), `viewer.${field}`);
    return this.reader;
  }
}
