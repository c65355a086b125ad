import { Ctx, Resolver } from 'type-graphql';
import { decodeId } from '../identity/ids';
import { ERROR_CODES } from '../rules/refusal';
import type { RequestContext } from './context';
import { MaybeQueryField, QueryField, Repeatable } from './declare/output';
import { oneOf } from './declare/paging';
import { ErrorCode } from './errors';
import { byId, LookUp, LookUpArgs } from './look-up';
import { Campaign } from './types/campaign';
import { Viewer } from './types/viewer';

@Resolver()
export class Queries {
  @QueryField(Viewer, 'Who the bearer token belongs to.')
  @Repeatable()
  viewer(@Ctx() { reader }: RequestContext): Viewer {
    return new Viewer(reader);
  }

  @MaybeQueryField(Campaign, byId('campaign'))
  @Repeatable()
  campaign(@LookUp() args: LookUpArgs, @Ctx() { reader }: RequestContext): Promise<Campaign | null> {
    return oneOf(Campaign, reader.campaign(decodeId('campaign', args.id)?.owner, args.asMemberId));
  }

  @QueryField([ErrorCode], 'Every code that a refusal can carry. Needs no token.')
  @Repeatable()
  errorCodes(): typeof ERROR_CODES {
    return ERROR_CODES;
  }
}
