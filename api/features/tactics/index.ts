import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import { AttackOddsQuery } from './attack-odds';
import * as autopilot from './autopilot';
import { ForecastQuery, gatherRulesFiles } from './forecast/forecasts';
import * as orders from './orders';

export const tactics: Feature = {
  resolvers: [AttackOddsQuery, ForecastQuery, ...mutationsOf(autopilot, orders)],
  prepareSchema: (_systems, modules) => gatherRulesFiles(modules),
  actions: actionsOf(actions),
};
