import { actionsOf } from '../../../kernel/graphql/declare/action';
import * as abilities from './abilities';
import * as auction from './auction';
import * as awards from './awards';
import * as checks from './checks';
import * as drafts from './drafts';
import { attack, grenade, spray } from './fight/attacking';
import { defend } from './fight/defending';
import * as joining from './fight/joining';
import { flee, move, run } from './fight/moving';
import * as reactions from './fight/reactions';
import * as refereeing from './fight/refereeing';
import * as turn from './fight/turn';
import * as items from './items';
import * as purchases from './purchases';
import * as rulings from './rulings';
import * as time from './time';
import * as worlds from './worlds';

const DEEDS = [attack, spray, grenade, defend, move, run, ...Object.values(turn), flee];

export const ACTIONS = actionsOf(
  ...DEEDS,
  reactions,
  checks,
  abilities,
  items,
  purchases,
  drafts,
  awards,
  time,
  joining,
  refereeing,
  rulings,
  auction,
  worlds,
);
