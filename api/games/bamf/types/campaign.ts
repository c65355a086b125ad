import { CheckedArgs } from '../../../kernel/graphql/declare/input';
import { Field, Maybe, Output, Repeatable } from '../../../kernel/graphql/declare/output';
import { PageArgs, pageOf } from '../../../kernel/graphql/declare/paging';
import { campaignField } from '../../../kernel/graphql/game-fields';
import { Character, CharacterConnection } from '../../../kernel/graphql/types/character';
import type { CampaignView } from '../../../kernel/reading/campaign-view';
import type { Page } from '../../../kernel/reading/paging/pages';
import { pageOfRecords } from '../../../kernel/reading/paging/record-lists';
import { seeCharacter } from '../../../kernel/reading/records/characters';
import { clockText } from '../../../kernel/rules/time/units';
import { secretsOfQuestion } from '../rules/special-abilities/secrecy';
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

  @Field(CharacterConnection, 'The characters, monsters too, with open `questions` that the caller may know of.')
  @Repeatable()
  askers(@CheckedArgs(PageArgs) args: PageArgs): Promise<Page<Character>> {
    const { view } = this;
    const page = pageOfRecords(view, 'character', args, {}, (id) => (asks(view, id) ? seeCharacter(view, id) : null));
    return pageOf(Character, page);
  }
}

function asks(view: CampaignView, id: string): boolean {
  const { sheet } = view.loaded('character', id);
  if (!view.plays(bamf, 'sheet', sheet)) return false;
  return sheet.questions.some((each) => secretsOfQuestion({ id }, each).every((secret) => view.sight.knows(secret)));
}

export const campaignResolver = campaignField(bamf, BamfCampaign, async (settings, { view, world: load, time }) => {
  const [world, seconds] = [await load(), await time()];
  return Object.assign(new BamfCampaign(), {
    view,
    world,
    clock: { seconds, text: clockText(seconds) },
    settings: settingsOf(settings),
    worlds: world.visited,
    auction: world.auction && new BamfAuction(view, world.auction),
  });
});
