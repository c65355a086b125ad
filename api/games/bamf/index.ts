import './types/events';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Game } from '../../kernel/modules';
import type { FamiliesIn } from '../../kernel/rules/events';
import { ACTIONS } from './actions';
import { suggest } from './actions/fight/suggestion';
import * as attendance from './commands/advancement/attendance';
import * as awards from './commands/advancement/awards';
import * as pendingAwards from './commands/advancement/pending-awards';
import * as purchases from './commands/advancement/purchases';
import { PurchaseQuoteResolver } from './commands/advancement/quote';
import * as takingBack from './commands/advancement/taking-back';
import * as homebrewEquipment from './commands/catalog/equipment';
import * as homebrew from './commands/catalog/homebrew';
import * as homebrewMonsters from './commands/catalog/monsters';
import { RulesResolver } from './commands/catalog/rules';
import * as homebrewSkills from './commands/catalog/skills';
import * as homebrewAbilities from './commands/catalog/special-abilities';
import * as override from './commands/character/override';
import * as profile from './commands/character/profile';
import * as checks from './commands/checks';
import * as actions from './commands/combat/actions';
import * as damage from './commands/combat/damage';
import * as joining from './commands/combat/joining';
import * as refereeing from './commands/combat/refereeing';
import * as auction from './commands/creation/auction';
import * as drafts from './commands/creation/drafts';
import * as readyMade from './commands/creation/ready-made';
import * as settings from './commands/creation/settings';
import * as effects from './commands/effects';
import * as itemGrants from './commands/items/grants';
import * as itemHandling from './commands/items/handling';
import * as itemTransfer from './commands/items/transfer';
import * as martialArts from './commands/martial-arts';
import { BamfOddsResolver } from './commands/odds';
import * as activation from './commands/special-abilities/activation';
import * as questions from './commands/special-abilities/questions';
import { ActivationQuoteResolver } from './commands/special-abilities/quote';
import * as abilityTerms from './commands/special-abilities/terms';
import * as spreadsheet from './commands/spreadsheet/awards';
import { PreviewResolver } from './commands/spreadsheet/preview';
import { SPREADSHEET_TASKS } from './commands/spreadsheet/tasks';
import { ForecastResolver } from './commands/tactics/forecast';
import * as orders from './commands/tactics/orders';
import * as time from './commands/time';
import * as worlds from './commands/worlds';
import { bamf } from './rules/system';
import { LedgerResolver } from './types/advancement/ledger';
import { PeerRatingsResolver } from './types/creation/peer-ratings';
import { campaignResolver } from './types/campaign';
import { fightResolver } from './types/combat/encounter';
import type * as events from './types/events';
import { sheetResolver } from './types/sheet';

declare module '../../kernel/rules/events' {
  // oxlint-disable-next-line typescript/no-empty-object-type
  interface EventFamilies extends FamiliesIn<typeof events> {}
}

declare module '../../kernel/rules/dice/rolls' {
  interface RollPurposes {
    SHIELD: string;
    ARMOR_CHECK: string;
    SURVIVAL: string;
    MANEUVER: string;
    SCATTER: string;
  }
}

declare module '../../kernel/store/tables/campaigns' {
  interface Scopes {
    AWARD_PLUS_POINTS: string;
  }
}

export const bamfGame: Game = {
  rules: bamf,
  storedTypes: { file: 'api/games/bamf/rules/types.ts', name: 'Bamf' },
  rulesFile: require.resolve('./rules/system'),
  rollPurposes: {
    SHIELD: 'Whether a shield catches a blow.',
    ARMOR_CHECK: 'Whether armor wears.',
    SURVIVAL: 'What becomes of one who falls.',
    MANEUVER: 'The d10 of a feint, or of how far an opponent is thrown.',
    SCATTER: 'The d10 for the direction in which a grenade strays.',
  },
  scopes: { AWARD_PLUS_POINTS: 'Award plus points.' },
  resolvers: [
    campaignResolver,
    sheetResolver,
    fightResolver,
    LedgerResolver,
    PeerRatingsResolver,
    PreviewResolver,
    BamfOddsResolver,
    martialArts.MovesResolver,
    PurchaseQuoteResolver,
    pendingAwards.PendingAwardsResolver,
    RulesResolver,
    ActivationQuoteResolver,
    ForecastResolver,
    ...mutationsOf(
      awards,
      attendance,
      pendingAwards,
      purchases,
      takingBack,
      spreadsheet,
      homebrewEquipment,
      homebrew,
      homebrewMonsters,
      homebrewSkills,
      homebrewAbilities,
      override,
      profile,
      checks,
      actions,
      damage,
      joining,
      refereeing,
      auction,
      drafts,
      readyMade,
      settings,
      effects,
      itemGrants,
      itemHandling,
      itemTransfer,
      martialArts,
      activation,
      questions,
      abilityTerms,
      orders,
      time,
      worlds,
    ),
  ],
  actions: ACTIONS,
  suggest,
  tasks: SPREADSHEET_TASKS,
};
