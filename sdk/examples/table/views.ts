import type { ComponentType } from 'react';
import { People } from './campaign/people';
import { Roster } from './character/roster';
import { Fights } from './fight/fights';
import { Journal } from './journal/journal';

export interface View {
  /** In the address. */
  view: string;
  name: string;
  Page: ComponentType;
  gameMastersOnly?: boolean;
}

/** The pages of a campaign. The first is where it opens. */
export const VIEWS: readonly [View, ...View[]] = [
  { view: 'characters', name: 'Characters', Page: Roster },
  { view: 'fight', name: 'Fight', Page: Fights },
  { view: 'journal', name: 'Journal', Page: Journal },
  { view: 'people', name: 'People', Page: People },
];
