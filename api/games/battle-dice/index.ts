import './types/events';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Game } from '../../kernel/modules';
import type { FamiliesIn } from '../../kernel/rules/events';
import { ACTIONS } from './actions';
import { suggest } from './actions/suggestions';
import * as attacks from './commands/attacks';
import * as campaign from './commands/campaign';
import * as characters from './commands/characters';
import * as checks from './commands/checks';
import * as giving from './commands/giving';
import * as magic from './commands/magic';
import * as refereeing from './commands/refereeing';
import * as repair from './commands/repair';
import * as training from './commands/training';
import * as turns from './commands/turns';
import { battleDice } from './rules/system';
import { campaignResolver } from './types/campaign';
import { fightResolver } from './types/encounter';
import type * as events from './types/events';
import { sheetResolver } from './types/sheet';

declare module '../../kernel/rules/events' {
  // oxlint-disable-next-line typescript/no-empty-object-type
  interface EventFamilies extends FamiliesIn<typeof events> {}
}

declare module '../../kernel/rules/dice/rolls' {
  interface RollPurposes {
    ACTION_POINTS: string;
    FATIGUE: string;
    MALFUNCTION: string;
  }
}

export const battleDiceGame: Game = {
  rules: battleDice,
  storedTypes: { file: 'api/games/battle-dice/rules/types.ts', name: 'BattleDice' },
  rulesFile: require.resolve('./rules/system'),
  rollPurposes: {
    ACTION_POINTS: 'The Battle Dice of a turn.',
    FATIGUE: 'Whether exertion does harm.',
    MALFUNCTION: 'Whether a gun jams, or an item works again.',
  },
  actions: ACTIONS,
  suggest,
  resolvers: [
    campaignResolver,
    sheetResolver,
    fightResolver,
    checks.OddsResolver,
    ...mutationsOf(campaign, characters, giving, checks, training, magic, repair, refereeing, turns, attacks),
  ],
};
