import './stored';
import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import { PlaySessionFields } from './fields';
import * as playSessions from './play-sessions';
import * as roll from './roll';
import { RollKindFields } from './roll-kinds';

export const dice: Feature = {
  resolvers: [PlaySessionFields, RollKindFields, ...mutationsOf(playSessions, roll)],
  actions: actionsOf(actions),
};
