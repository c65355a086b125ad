import './types/events';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Game } from '../../kernel/modules';
import type { FamiliesIn } from '../../kernel/rules/events';
import { ACTIONS } from './actions';
import { suggest } from './actions/suggestions';
import * as attendance from './commands/attendance';
import * as campaign from './commands/campaign';
import * as characters from './commands/characters';
import * as gems from './commands/gems';
import * as plans from './commands/plans';
import * as refereeing from './commands/refereeing';
import * as skills from './commands/skills';
import * as turns from './commands/turns';
import { chaosEarth } from './rules/system';
import { campaignResolver } from './types/campaign';
import { fightResolver } from './types/encounter';
import type * as events from './types/events';
import { SheetLookUps, sheetResolver } from './types/sheet';

declare module '../../kernel/rules/events' {
  // oxlint-disable-next-line typescript/no-empty-object-type
  interface EventFamilies extends FamiliesIn<typeof events> {}
}

declare module '../../kernel/rules/dice/rolls' {
  interface RollPurposes {
    HIT_POINTS: string;
    PERCEPTION: string;
    LUCK: string;
  }
}

declare module '../../kernel/store/tables/campaigns' {
  interface Scopes {
    AWARD_GEMS: string;
  }
}

export const chaosEarthGame: Game = {
  rules: chaosEarth,
  storedTypes: { file: 'api/games/chaos-earth/rules/types.ts', name: 'ChaosEarth' },
  rulesFile: require.resolve('./rules/system'),
  rollPurposes: {
    HIT_POINTS: 'What a level adds to a character’s hit points.',
    PERCEPTION: 'Whether a character notices something.',
    LUCK: 'Whether something unlikely befalls a character.',
  },
  scopes: { AWARD_GEMS: 'Award gems.' },
  actions: ACTIONS,
  suggest,
  resolvers: [
    campaignResolver,
    sheetResolver,
    SheetLookUps,
    fightResolver,
    skills.OddsResolver,
    ...mutationsOf(campaign, characters, skills, gems, attendance, refereeing, plans, turns),
  ],
};
