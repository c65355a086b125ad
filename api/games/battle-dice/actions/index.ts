import { actionsOf } from '../../../kernel/graphql/declare/action';
import { attack, fireBlind, setOff, shoot, sweep } from './attacks';
import * as checks from './checks';
import * as corrections from './corrections';
import * as creation from './creation';
import { cast, give, HANDLINGS, repair, task } from './deeds';
import * as exchange from './exchange';
import * as leisure from './leisure';
import { approach, climb, dive, flee, hover, moveToPoint, pullOut, retreat } from './movement';
import * as refereeing from './refereeing';
import * as sheets from './sheets';
import * as time from './time';
import * as turns from './turns';

const ATTACKS = [attack, shoot, sweep, fireBlind, setOff, cast];
const MOVES = [approach, retreat, flee, moveToPoint, climb, dive, hover, pullOut];

export const ACTIONS = [
  ...actionsOf(exchange, ...ATTACKS, ...MOVES, ...HANDLINGS.values(), give, repair, task, turns),
  ...actionsOf(creation, checks, leisure),
  ...leisure.HANDLINGS,
  ...actionsOf(refereeing),
  ...refereeing.ADJUSTMENTS,
  ...actionsOf(sheets, corrections, time),
];
