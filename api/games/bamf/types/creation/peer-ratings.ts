import { Resolver, Root } from 'type-graphql';
import { AddedField, Field, OnRequest, Output, Repeatable } from '../../../../kernel/graphql/declare/output';
import { ratingsBy } from '../../rules/creation/peer-rating';
import type { ScoreRating } from '../../rules/creation/score-methods';
import { bamf } from '../../rules/system';
import { BamfSheet } from '../sheet';
import { BamfScoreRating } from './enums';

@Output('What one member said of one ability score.')
class BamfPeerRating {
  @Field(String, 'The score’s key, such as `strength`.') ability!: string;
  @Field(BamfScoreRating, 'How good it is.') rating!: ScoreRating;
}

@Resolver(() => BamfSheet)
export class PeerRatingsResolver {
  @OnRequest()
  @AddedField([BamfPeerRating], 'What the caller now says of this draft, by `rateBamfCharacter`. Nobody else reads it.')
  @Repeatable()
  async viewerRatings(@Root() { owner: { view, local } }: BamfSheet): Promise<BamfPeerRating[]> {
    if (!view.isCallersOwn) return [];
    await view.load([local]);
    const { sheet } = view.loaded('character', local);
    return view.plays(bamf, 'sheet', sheet) ? ratingsBy(sheet, view.seat.id) : [];
  }
}
