import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import { campaignField } from '../../../kernel/graphql/game-fields';
import type { CampaignView } from '../../../kernel/reading/campaign-view';
import { clockText } from '../../../kernel/rules/time/units';
import { bamf } from '../rules/system';
import type { World } from '../rules/world';
import { BamfClock } from './clock';
import { BamfAuction } from './creation/auction';
import { BamfSettings, settingsOf } from './creation/settings';

@Output('A world that the players’ characters have been thrown into.')
class BamfWorld {
  @Field(String, 'What it is called.') name!: string;
  @Maybe(String, 'What the table knows of it.') description!: string | null;
}

@Output('What a Bamf campaign has that others do not.')
export class BamfCampaign {
  view!: CampaignView;
  world!: World;

  @Field(BamfClock, 'Moved by `passBamfTime` and by fights.') clock!: BamfClock;
  @Field(BamfSettings, 'Changed by `configureBamfCampaign`.') settings!: BamfSettings;
  @Field([BamfWorld], 'The last 200 that a player’s character reached, the latest arrival last.')
  worlds!: BamfWorld[];
  @Maybe(BamfAuction, 'Null unless one is running.') auction!: BamfAuction | null;
}

export const campaignResolver = campaignField(bamf, BamfCampaign, async (settings, { view, world: load, time }) => {
  const [world, seconds] = [await load(), await time()];
  return {
    view,
    world,
    clock: { seconds, text: clockText(seconds) },
    settings: settingsOf(settings),
    worlds: world.visited,
    auction: world.auction && new BamfAuction(view, world.auction),
  };
});
