import { actionsOf } from '../../api/kernel/graphql/declare/action';
import { mutationsOf } from '../../api/kernel/graphql/declare/command';
import type { Game } from '../../api/kernel/modules';
import * as actions from './actions';
import * as commands from './commands';
import { heist } from './rules/heist';
import { sheetResolver } from './types';

export const heistGame: Game = {
  rules: heist,
  storedTypes: { file: 'test/fourth-game/rules/thieves.ts', name: 'Heist' },
  rulesFile: require.resolve('./rules/heist'),
  resolvers: [sheetResolver, ...mutationsOf(commands)],
  actions: actionsOf(actions),
};
