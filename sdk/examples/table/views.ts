import type { ComponentType } from 'react';
import { CampaignPage } from './campaign/campaign-page';
import { Roster } from './character/roster';
import type { Seat } from './data/seat';
import { Fights } from './fight/fights';
import type { IconName } from './frame/icon';
import { FairDice, Journal } from './journal/journal';
import { Ledger } from './ledger/ledger';
import { STRETCH } from './parts/pager';
import { Story } from './posts/story';
import { Notes } from './notes/notes';
import { Prepare } from './prepare/prepare';

interface View {
  /** In the address. */
  view: string;
  Page: ComponentType;
  gameMastersOnly?: boolean;
  /** The names in the address that open something as a page of its own, to be read from its top. */
  opens?: string[];
}

export interface Tab extends View {
  name: string;
  icon: IconName;
  /** How many things there wait for the viewer. */
  waiting?: (seat: Seat) => number;
}

/** A page that is reached from another, whose tab it shows under. */
interface Annex extends View {
  under: string;
}

const toApprove = ({ campaign }: Seat) => campaign.pendingAwardCount + campaign.pendingApplicationCount;

/** The pages of a campaign. The first is where it opens. */
export const VIEWS: readonly [Tab, ...(Tab | Annex)[]] = [
  { view: 'characters', name: 'Characters', icon: 'people', Page: Roster },
  { view: 'fight', name: 'Fight', icon: 'swords', Page: Fights },
  { view: 'journal', name: 'Journal', icon: 'die', Page: Journal, opens: STRETCH },
  { view: 'ledger', under: 'journal', Page: Ledger, opens: STRETCH },
  { view: 'dice', under: 'journal', Page: FairDice },
  { view: 'story', name: 'Story', icon: 'book', Page: Story, opens: STRETCH },
  { view: 'notes', name: 'Notes', icon: 'page', Page: Notes, opens: ['note', 'table', 'edit', 'under', 'after'] },
  {
    view: 'prepare',
    name: 'Prepare',
    icon: 'map',
    Page: Prepare,
    gameMastersOnly: true,
    opens: ['plan', 'template', 'table', 'entry', 'edit'],
  },
  { view: 'campaign', name: 'Campaign', icon: 'flag', Page: CampaignPage, waiting: toApprove },
];
