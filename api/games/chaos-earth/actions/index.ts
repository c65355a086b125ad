import { actionsOf } from '../../../kernel/graphql/declare/action';
import * as checks from './checks';
import * as corrections from './corrections';
import * as creation from './creation';
import { DEFENDING } from './defenses';
import * as gems from './gems';
import * as plans from './plans';
import * as refereeing from './refereeing';
import * as roster from './roster';
import * as turns from './turns';
import * as upkeep from './upkeep';
import * as wounds from './wounds';

export const ACTIONS = actionsOf(
  turns,
  DEFENDING,
  plans,
  plans.REPLANNING,
  plans.REPLANNING_AHEAD,
  refereeing,
  roster,
  checks,
  gems,
  wounds,
  upkeep,
  corrections,
  creation,
);
