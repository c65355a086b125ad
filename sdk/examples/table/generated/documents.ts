// Written by `npm run generate`; do not edit.

import type { Action, Campaign, ChaosEarthShot, Character, CharacterSummary, Combatant, DiceTerm, Encounter, ExplainedRoll, ExternalId, Gauge, Invite, Member, Note, Notifier, PageInfo, PendingAward, PlaySession, Status, Token, Webhook } from 'bamf-sdk';
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The value of one parameter of an action. */
export type ActionArgumentInput = {
  /** The parameter’s `key`. */
  key: string;
  /** The `value` of each choice, a number, a text, or `true` or `false`. All but SOME_OF take one. */
  values: Array<string>;
};

/** An ability score, in words. */
export type BamfScoreRating =
  /** 60. */
  | 'ABOVE_AVERAGE'
  /** 50. */
  | 'AVERAGE'
  /** 40. */
  | 'BELOW_AVERAGE'
  /** 70. */
  | 'EXCEPTIONAL'
  /** 30. */
  | 'POOR';

/** How a character is, as far as anyone at the table can see. */
export type CharacterCondition =
  /** Dead, or destroyed. */
  | 'DEAD'
  /** Unconscious, or dying. */
  | 'DOWN'
  /** On its feet, or able to get there. */
  | 'STANDING';

/** Physical dice. Rolls of one purpose are used in order, and the server rolls whatever is not given. */
export type EnteredRollInput = {
  /** Whose roll it is, where several combatants may roll. */
  combatantId?: string | null | undefined;
  /** Every die of one roll; a percentile 00 is 100. */
  faces: Array<number>;
  /** What the roll is for. */
  purpose: RollPurpose;
};

/** What `performAction` takes. */
export type PerformActionInput = {
  /** The `id` of an `Action`. */
  actionId: string;
  /** A parameter without one takes its default. */
  arguments?: Array<ActionArgumentInput> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `performText` takes. */
export type PerformTextInput = {
  /** The campaign. */
  campaignId: string;
  /** Who acts. By default, the caller’s active character or their only one. */
  characterId?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Such as `attack goblin 2 with my sword`. It may begin with who acts, as in `Bran: pass`. */
  text: string;
};

/** How a game says where a combatant stands. */
export type Placement =
  /** By a `position`, in feet. */
  | 'POSITION'
  /** By the name of a `zone`. */
  | 'ZONE';

/** What the marks around a part of a post make it. */
export type PostPartKind =
  /** Unmarked: what happens, and what a character does. */
  | 'NARRATION'
  /** In square brackets: a remark to or from the game master. Whoever reads the post reads it. */
  | 'NOTE'
  /** Between double colons: what a character would do, depending on how things turn out. */
  | 'POSSIBLE_ACTION'
  /** In quotes: what is said aloud. */
  | 'SPEECH';

/** What a member may do and see. */
export type Role =
  /** Runs the campaign, and sees everything in it. */
  | 'GAME_MASTER'
  /** Plays their own characters. */
  | 'PLAYER'
  /** Reads what the whole table knows. */
  | 'SPECTATOR';

/** What dice were thrown for. Expect new values. */
export type RollPurpose =
  /** A score of a new character, or of a new body. */
  | 'ABILITY_SCORE'
  /** The Battle Dice of a turn. */
  | 'ACTION_POINTS'
  /** Whether armor wears. */
  | 'ARMOR_CHECK'
  /** A blow or a shot. */
  | 'ATTACK'
  /** A test of a skill or a score. */
  | 'CHECK'
  /** One side of an opposed roll. */
  | 'CONTEST'
  /** How much harm is done. */
  | 'DAMAGE'
  /** A parry or a dodge. */
  | 'DEFENSE'
  /** How long something lasts. */
  | 'DURATION'
  /** Whether exertion does harm. */
  | 'FATIGUE'
  /** Dice that no rule asked for. */
  | 'FREE'
  /** How much is mended. */
  | 'HEALING'
  /** What a level adds to a character’s hit points. */
  | 'HIT_POINTS'
  /** A try at raising a rating. */
  | 'IMPROVEMENT'
  /** How long until a combatant acts. */
  | 'INITIATIVE'
  /** Whether something unlikely befalls a character. */
  | 'LUCK'
  /** Whether a gun jams, or an item works again. */
  | 'MALFUNCTION'
  /** The d10 of a feint, or of how far an opponent is thrown. */
  | 'MANEUVER'
  /** Whether a character notices something. */
  | 'PERCEPTION'
  /** The d10 for the direction in which a grenade strays. */
  | 'SCATTER'
  /** Whether a shield catches a blow. */
  | 'SHIELD'
  /** What becomes of one who falls. */
  | 'SURVIVAL'
  /** A roll of the open seed from a sheet that the caller may not read. It has a `proof`, no `faces` and 0 `sides`. */
  | 'WITHHELD';

/** Who may know something. */
export type Visibility =
  /** Game masters alone. */
  | 'GAME_MASTER'
  /** Everyone in the campaign. */
  | 'TABLE';

export type AccountQueryVariables = Exact<{ [key: string]: never; }>;


export type AccountQuery = { sendsEmail: boolean, viewer: { user: { id: string } | null, tokens: Array<Token>, passkeys: Array<{ id: string }>, apps: Array<{ id: string }>, integrations: Array<{ id: string, name: string, installUrl: string, tokens: Array<Token> }> }, recoveryStatus: { remaining: number }, notifiers: Array<Notifier> };

export type PerformMutationVariables = Exact<{
  input: PerformActionInput;
}>;


export type PerformMutation = { performAction: Performed };

export type Performed = { replayed: boolean, entry: ToldEntry, character: { id: string } | null, encounter: { id: string } | null };

export type AwardsQueryVariables = Exact<{
  campaignId: string;
}>;


export type AwardsQuery = { campaign: AwardsDesk | null };

export type AwardsDesk = { actions: Array<Action>, members: Array<{ id: string, name: string, activeCharacter: { name: string } | null }> };

export type PeopleQueryVariables = Exact<{
  campaignId: string;
}>;


export type PeopleQuery = { campaign: { members: Array<Person>, invites: Array<OpenInvite> | null } | null };

export type Person = (
  { emailAddresses: Array<string> | null, externalIds: Array<ExternalId>, activeCharacter: { id: string, name: string } | null }
  & Member
);

export type OpenInvite = (
  { member: { name: string } | null }
  & Invite
);

export type BotsQueryVariables = Exact<{
  campaignId: string;
}>;


export type BotsQuery = { campaign: { members: Array<Bot>, externalIds: Array<ExternalId> } | null, webhooks: Array<Webhook> };

export type Bot = (
  { tokens: Array<Token> | null }
  & Member
);

export type CharacterPageQueryVariables = Exact<{
  id: string;
  campaignId: string;
}>;


export type CharacterPageQuery = { character: (
    { actions: Array<Action> }
    & SummedCharacter
  ) | null, campaign: { actions: Array<Action> } | null };

export type SummedCharacter = (
  { summary: CharacterSummary }
  & Character
);

export type PastSheetQueryVariables = Exact<{
  id: string;
  sequence: number;
}>;


export type PastSheetQuery = { character: { asOf: SummedCharacter | null } | null };

export type SheetAsMemberQueryVariables = Exact<{
  id: string;
  asMemberId: string;
}>;


export type SheetAsMemberQuery = { character: SummedCharacter | null };

export type CharacterChangesQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type CharacterChangesQuery = { character: { history: { nodes: Array<{ version: number, at: string | null, authorName: string | null, text: string, entry: { sequence: number } | null }>, pageInfo: PageInfo } | null } | null };

export type PossiblePlayersQueryVariables = Exact<{
  campaignId: string;
}>;


export type PossiblePlayersQuery = { campaign: { members: Array<{ id: string, name: string, role: Role, user: { id: string } | null }> } | null };

export type RosterQueryVariables = Exact<{
  campaignId: string;
  search?: string | null | undefined;
  after?: string | null | undefined;
  archived: boolean;
  extras: boolean;
  approving: boolean;
}>;


export type RosterQuery = { campaign: { actions: Array<Action>, ready?: { nodes: Array<{ id: string, name: string }> }, characters: { nodes: Array<RosterTile>, pageInfo: PageInfo } } | null };

export type RosterTile = { id: string, name: string, alias: string | null, visibility: Visibility, condition: CharacterCondition, player: { id: string, name: string } | null, draft: { ready: boolean } | null, encounter: { id: string } | null, summary: { gauges: Array<Gauge>, statuses: Array<Status> } };

export type TypedLineMutationVariables = Exact<{
  input: PerformTextInput;
}>;


export type TypedLineMutation = { performText: { replayed: boolean, entry: ToldEntry } };

export type SeatQueryVariables = Exact<{
  campaignId: string;
}>;


export type SeatQuery = { campaign: (
    { pendingAwardCount: number, pendingApplicationCount: number, viewerMember: { id: string, name: string, ownsCampaign: boolean, activeCharacter: { id: string } | null }, livePlaySession: PlaySession, journal: { nodes: Array<ToldEntry> }, encounters: { nodes: Array<{ id: string, name: string }> } }
    & Campaign
  ) | null, viewer: AwaitedOfViewer };

export type AwaitedQueryVariables = Exact<{ [key: string]: never; }>;


export type AwaitedQuery = { viewer: AwaitedOfViewer };

export type AwaitedOfViewer = { pendingDecisions: Array<{ turn: string, campaign: { id: string, name: string }, encounter: { id: string, name: string }, combatant: { name: string } }>, gameMasterSteps: Array<{ turn: string, campaign: { id: string, name: string }, encounter: { id: string, name: string } }> };

export type NewsSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type NewsSubscription = { feed: { cursor: string, campaign: { id: string } | null, entry: { sequence: number } | null } };

export type FightQueryVariables = Exact<{
  id: string;
  characterId: string;
  withCharacter: boolean;
}>;


export type FightQuery = { encounter: Fight | null, character?: { id: string, actions: Array<Action> } | null };

export type Fight = (
  { actions: Array<Action>, fighters: Array<Fighter> }
  & Encounter
);

export type Fighter = (
  { finalCondition: CharacterCondition | null, character: { id: string, name: string, player: { id: string, name: string } | null, summary: { gauges: Array<Gauge>, statuses: Array<Status> } } | null }
  & Combatant
);

export type FightOpeningsQueryVariables = Exact<{
  campaignId: string;
}>;


export type FightOpeningsQuery = { campaign: { actions: Array<Action> } | null };

export type PastFightsQueryVariables = Exact<{
  campaignId: string;
  after?: string | null | undefined;
}>;


export type PastFightsQuery = { campaign: { encounters: { nodes: Array<PastFight>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type PastFight = { id: string, name: string, winningSide: string | null };

export type BamfAwardsQueryVariables = Exact<{
  campaignId: string;
}>;


export type BamfAwardsQuery = { campaign: (
    { bamf: { pendingAwards: Array<PendingAward> } | null }
    & AwardsDesk
  ) | null };

export type BamfViewerRatingsQueryVariables = Exact<{
  id: string;
}>;


export type BamfViewerRatingsQuery = { character: { bamf: { viewerRatings: Array<{ ability: string, rating: BamfScoreRating }> } | null } | null };

export type CarriedShotsQueryVariables = Exact<{
  id: string;
}>;


export type CarriedShotsQuery = { character: { chaosEarth: { weapons: Array<{ id: string, shots: Array<ChaosEarthShot> }> } | null } | null };

export type ToldEntry = { id: string, sequence: number, at: string, permanent: boolean | null, secret: boolean, revealable: boolean, author: { name: string } | null, undoes: { id: string, sequence: number } | null, undoneBy: { sequence: number } | null, events: Array<
    | ToldEvent_AdvancementEvent
    | ToldEvent_BamfAuctionEvent
    | ToldEvent_BamfBlowEvent
    | ToldEvent_BamfCheckEvent
    | ToldEvent_BamfContestEvent
    | ToldEvent_BamfDamageEvent
    | ToldEvent_BamfGrenadeEvent
    | ToldEvent_BamfImprovementEvent
    | ToldEvent_BamfItemEvent
    | ToldEvent_BamfSideEffectEvent
    | ToldEvent_BattleDiceAttackEvent
    | ToldEvent_BattleDiceCheckEvent
    | ToldEvent_ChangeEvent
    | ToldEvent_ChaosEarthCheckEvent
    | ToldEvent_ChaosEarthDamageEvent
    | ToldEvent_ChaosEarthStrikeEvent
    | ToldEvent_CheckEvent
    | ToldEvent_CombatantEvent
    | ToldEvent_ConditionEvent
    | ToldEvent_DamageEvent
    | ToldEvent_DeedEvent
    | ToldEvent_DiceRolledEvent
    | ToldEvent_DocumentEvent
    | ToldEvent_EncounterEvent
    | ToldEvent_EntryEvent
    | ToldEvent_GaugeEvent
    | ToldEvent_GearEvent
    | ToldEvent_GemsEvent
    | ToldEvent_ItemEvent
    | ToldEvent_MemberEvent
    | ToldEvent_MovementEvent
    | ToldEvent_PlainEvent
    | ToldEvent_PlaySessionEvent
    | ToldEvent_PlusPointsEvent
    | ToldEvent_PostEvent
    | ToldEvent_RollEvent
    | ToldEvent_RoundEvent
    | ToldEvent_RulingEvent
    | ToldEvent_SpecialAbilityEvent
    | ToldEvent_StatusEvent
    | ToldEvent_TableRolledEvent
    | ToldEvent_TimeEvent
    | ToldEvent_TurnEvent
    | ToldEvent_UnusedRollsEvent
  > };

type ToldEvent_AdvancementEvent = { __typename: 'AdvancementEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfAuctionEvent = { __typename: 'BamfAuctionEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfBlowEvent = { __typename: 'BamfBlowEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfCheckEvent = { __typename: 'BamfCheckEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfContestEvent = { __typename: 'BamfContestEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfDamageEvent = { __typename: 'BamfDamageEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfGrenadeEvent = { __typename: 'BamfGrenadeEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfImprovementEvent = { __typename: 'BamfImprovementEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfItemEvent = { __typename: 'BamfItemEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfSideEffectEvent = { __typename: 'BamfSideEffectEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BattleDiceAttackEvent = { __typename: 'BattleDiceAttackEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BattleDiceCheckEvent = { __typename: 'BattleDiceCheckEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ChangeEvent = { __typename: 'ChangeEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ChaosEarthCheckEvent = { __typename: 'ChaosEarthCheckEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ChaosEarthDamageEvent = { __typename: 'ChaosEarthDamageEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ChaosEarthStrikeEvent = { __typename: 'ChaosEarthStrikeEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_CheckEvent = { __typename: 'CheckEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_CombatantEvent = { __typename: 'CombatantEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ConditionEvent = { __typename: 'ConditionEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_DamageEvent = { __typename: 'DamageEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_DeedEvent = { __typename: 'DeedEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_DiceRolledEvent = { __typename: 'DiceRolledEvent', arithmetic: string, type: string, text: string, terms: Array<DiceTerm>, rolls: Array<ExplainedRoll> };

type ToldEvent_DocumentEvent = { __typename: 'DocumentEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_EncounterEvent = { __typename: 'EncounterEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_EntryEvent = { __typename: 'EntryEvent', sequence: number, restores: number | null, type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_GaugeEvent = { __typename: 'GaugeEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_GearEvent = { __typename: 'GearEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_GemsEvent = { __typename: 'GemsEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ItemEvent = { __typename: 'ItemEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_MemberEvent = { __typename: 'MemberEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_MovementEvent = { __typename: 'MovementEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_PlainEvent = { __typename: 'PlainEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_PlaySessionEvent = { __typename: 'PlaySessionEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_PlusPointsEvent = { __typename: 'PlusPointsEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_PostEvent = { __typename: 'PostEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_RollEvent = { __typename: 'RollEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_RoundEvent = { __typename: 'RoundEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_RulingEvent = { __typename: 'RulingEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_SpecialAbilityEvent = { __typename: 'SpecialAbilityEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_StatusEvent = { __typename: 'StatusEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_TableRolledEvent = { __typename: 'TableRolledEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_TimeEvent = { __typename: 'TimeEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_TurnEvent = { __typename: 'TurnEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_UnusedRollsEvent = { __typename: 'UnusedRollsEvent', type: string, text: string, rolls: Array<ExplainedRoll> };

export type ToldEvent =
  | ToldEvent_AdvancementEvent
  | ToldEvent_BamfAuctionEvent
  | ToldEvent_BamfBlowEvent
  | ToldEvent_BamfCheckEvent
  | ToldEvent_BamfContestEvent
  | ToldEvent_BamfDamageEvent
  | ToldEvent_BamfGrenadeEvent
  | ToldEvent_BamfImprovementEvent
  | ToldEvent_BamfItemEvent
  | ToldEvent_BamfSideEffectEvent
  | ToldEvent_BattleDiceAttackEvent
  | ToldEvent_BattleDiceCheckEvent
  | ToldEvent_ChangeEvent
  | ToldEvent_ChaosEarthCheckEvent
  | ToldEvent_ChaosEarthDamageEvent
  | ToldEvent_ChaosEarthStrikeEvent
  | ToldEvent_CheckEvent
  | ToldEvent_CombatantEvent
  | ToldEvent_ConditionEvent
  | ToldEvent_DamageEvent
  | ToldEvent_DeedEvent
  | ToldEvent_DiceRolledEvent
  | ToldEvent_DocumentEvent
  | ToldEvent_EncounterEvent
  | ToldEvent_EntryEvent
  | ToldEvent_GaugeEvent
  | ToldEvent_GearEvent
  | ToldEvent_GemsEvent
  | ToldEvent_ItemEvent
  | ToldEvent_MemberEvent
  | ToldEvent_MovementEvent
  | ToldEvent_PlainEvent
  | ToldEvent_PlaySessionEvent
  | ToldEvent_PlusPointsEvent
  | ToldEvent_PostEvent
  | ToldEvent_RollEvent
  | ToldEvent_RoundEvent
  | ToldEvent_RulingEvent
  | ToldEvent_SpecialAbilityEvent
  | ToldEvent_StatusEvent
  | ToldEvent_TableRolledEvent
  | ToldEvent_TimeEvent
  | ToldEvent_TurnEvent
  | ToldEvent_UnusedRollsEvent
;

export type JournalStretchQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  last?: number | null | undefined;
  afterSequence?: number | null | undefined;
  beforeSequence?: number | null | undefined;
}>;


export type JournalStretchQuery = { campaign: { journal: { nodes: Array<ToldEntry>, pageInfo: { hasPreviousPage: boolean } } } | null };

export type JournalFindsQueryVariables = Exact<{
  campaignId: string;
  text?: string | null | undefined;
  characterId?: string | null | undefined;
  from?: string | null | undefined;
  until?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type JournalFindsQuery = { campaign: { search: { nodes: Array<{ text: string, entry: ToldEntry | null }>, pageInfo: PageInfo } } | null };

export type ToldEntryQueryVariables = Exact<{
  id: string;
}>;


export type ToldEntryQuery = { journalEntry: ToldEntry | null };

export type LedgerStretchQueryVariables = Exact<{
  campaignId: string;
  characterId?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type LedgerStretchQuery = { campaign: { ledger: { nodes: Array<{ id: string, sequence: number, at: string, currencyName: string, amount: number, balance: number, reason: string, character: { id: string, name: string }, integration: { name: string } | null }>, pageInfo: PageInfo } } | null };

export type ListedNote = { id: string, name: string, tags: Array<string>, archived: boolean, visibility: Visibility, author: { id: string, name: string } | null, revealedTo: Array<{ id: string, name: string }> | null };

export type FoundNotesQueryVariables = Exact<{
  campaignId: string;
  text?: string | null | undefined;
  tag?: string | null | undefined;
  characterId?: string | null | undefined;
  after?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type FoundNotesQuery = { campaign: { search: { nodes: Array<{ text: string, note: ListedNote | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type OpenNoteQueryVariables = Exact<{
  id: string;
  asMemberId?: string | null | undefined;
}>;


export type OpenNoteQuery = { note: (
    { linkedFrom: { nodes: Array<ListedNote>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } }
    & Note
  ) | null };

export type ToldPost = { id: string, sequence: number, at: string, text: string, edited: boolean, version: number, parts: Array<{ kind: PostPartKind, text: string, gap: string }>, author: { id: string, name: string } | null, character: { name: string } | null, whisperTo: Array<{ name: string }> | null, entries: Array<ToldEntry> };

export type StoryQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type StoryQuery = { campaign: { posts: { nodes: Array<ToldPost>, pageInfo: PageInfo }, members: Array<{ id: string, name: string, role: Role, user: { id: string } | null }> } | null };

export type CitableQueryVariables = Exact<{
  campaignId: string;
  beforeSequence?: number | null | undefined;
}>;


export type CitableQuery = { campaign: { journal: { pageInfo: { hasPreviousPage: boolean }, nodes: Array<{ id: string, sequence: number, at: string, author: { id: string } | null, undoneBy: { id: string } | null, events: Array<
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
          | { text: string, rolls: Array<{ sides: number }> }
        > }> } } | null };

export type PlacementQueryVariables = Exact<{
  campaignId: string;
}>;


export type PlacementQuery = { campaign: { placedBy: Placement | null } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const ToldEvent = /*#__PURE__*/ new TypedDocumentString(`
    fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
    fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`, {"fragmentName":"ToldEvent"}) as unknown as TypedDocumentString<ToldEvent, unknown>;
export const ToldEntry = /*#__PURE__*/ new TypedDocumentString(`
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
    fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`, {"fragmentName":"ToldEntry"}) as unknown as TypedDocumentString<ToldEntry, unknown>;
export const Performed = /*#__PURE__*/ new TypedDocumentString(`
    fragment Performed on PerformActionPayload {
  replayed
  entry {
    ...ToldEntry
  }
  character {
    id
  }
  encounter {
    id
  }
}
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`, {"fragmentName":"Performed"}) as unknown as TypedDocumentString<Performed, unknown>;
export const AwardsDesk = /*#__PURE__*/ new TypedDocumentString(`
    fragment AwardsDesk on Campaign {
  actions {
    ...Action
  }
  members {
    id
    name
    activeCharacter {
      name
    }
  }
}
    fragment Action on Action {
  id
  key
  label
  group
  refusal
  warning
  due
  suggested
  actor {
    id
    name
  }
  quote
  parameters {
    ...ActionParameter
  }
  rolls {
    ...RollKind
  }
  text
}
fragment ActionChoice on ActionChoice {
  value
  label
}
fragment ActionParameter on ActionParameter {
  key
  label
  hint
  kind
  default
  required
  choices {
    ...ActionChoice
  }
  example
  min
  max
  refusal
  pointValue
  area {
    ...Position
  }
}
fragment Position on Position {
  x
  y
}
fragment RollKind on RollKind {
  purpose
  sides
  count
}`, {"fragmentName":"AwardsDesk"}) as unknown as TypedDocumentString<AwardsDesk, unknown>;
export const Person = /*#__PURE__*/ new TypedDocumentString(`
    fragment Person on Member {
  ...Member
  emailAddresses
  externalIds {
    ...ExternalId
  }
  activeCharacter {
    id
    name
  }
}
    fragment ExternalId on ExternalId {
  provider
  externalId
}
fragment Member on Member {
  id
  name
  role
  ownsCampaign
  scopes
  active
  joinedAt
  user {
    ...User
  }
  dailyBudget
  needsApproval
  seatsNewcomers
  budgetLeft
}
fragment User on User {
  id
  name
  suspended
  approved
  applicant
}`, {"fragmentName":"Person"}) as unknown as TypedDocumentString<Person, unknown>;
export const OpenInvite = /*#__PURE__*/ new TypedDocumentString(`
    fragment OpenInvite on Invite {
  ...Invite
  member {
    name
  }
}
    fragment Invite on Invite {
  id
  role
  expiresAt
}`, {"fragmentName":"OpenInvite"}) as unknown as TypedDocumentString<OpenInvite, unknown>;
export const Bot = /*#__PURE__*/ new TypedDocumentString(`
    fragment Bot on Member {
  ...Member
  tokens {
    ...Token
  }
}
    fragment Member on Member {
  id
  name
  role
  ownsCampaign
  scopes
  active
  joinedAt
  user {
    ...User
  }
  dailyBudget
  needsApproval
  seatsNewcomers
  budgetLeft
}
fragment Token on Token {
  id
  deviceName
  createdAt
  lastUsedAt
  current
  scopes
  campaignIds
  expiresAt
}
fragment User on User {
  id
  name
  suspended
  approved
  applicant
}`, {"fragmentName":"Bot"}) as unknown as TypedDocumentString<Bot, unknown>;
export const SummedCharacter = /*#__PURE__*/ new TypedDocumentString(`
    fragment SummedCharacter on Character {
  ...Character
  summary {
    ...CharacterSummary
  }
}
    fragment BamfAbilityScore on BamfAbilityScore {
  key
  score
  ownScore
  baseSkill
  contestRoll
  aptitudeRolls
}
fragment BamfArmor on BamfArmor {
  name
  soak
  fullSoak
}
fragment BamfAttackBand on BamfAttackBand {
  category
  from
  to
}
fragment BamfBody on BamfBody {
  name
  abilityScores {
    ...BamfBodyScore
  }
}
fragment BamfBodyScore on BamfBodyScore {
  key
  score
}
fragment BamfCarriedWeapon on BamfCarriedWeapon {
  kind
  speed
  damage
  piercing
  ranges {
    ...BamfRanges
  }
  traits
  magazine
  skill
  roundsLeft
  natural
  statBlock {
    ...BamfStatBlock
  }
}
fragment BamfClock on BamfClock {
  seconds
  text
}
fragment BamfCondition on BamfCondition {
  state
  seconds
}
fragment BamfDraft on BamfDraft {
  faults {
    ...Violation
  }
  advice
  scoreMethod
  scoreMethods
  missingScores
  startingScores {
    ...BamfStartingScore
  }
  scoreChoices
  arrayLeft
  raters
  skillMethods
  skillsRanked
  skillBonusesLeft
  skillPointsLeft
  majorAbilitiesLeft
  minorAbilitiesLeft
  gearPointsLeft
}
fragment BamfEffect on BamfEffect {
  id
  name
  detail
  secondsLeft
  upkeepCost
  helpless
  numbers {
    ...Modifier
  }
  modifiers {
    ...BamfEffectModifier
  }
  statuses
  endsOn
  repeatsEvery
}
fragment BamfEffectModifier on BamfEffectModifier {
  figure
  score
  amount
}
fragment BamfItem on BamfItem {
  id
  type
  name
  catalogKey
  quantity
  equipped
  wear
  note
  weapon {
    ...BamfCarriedWeapon
  }
  protection {
    ...BamfProtection
  }
}
fragment BamfPendingActivation on BamfPendingActivation {
  name
  secondsLeft
}
fragment BamfProfile on BamfProfile {
  biography
  appearance
  personality
  notes
  portraitUrl
  baseAge
  age
  birthday
  height
  weight
}
fragment BamfProtection on BamfProtection {
  soak
  fullSoak
  weight
  quality
  blocks
  soaks
}
fragment BamfQuestion on BamfQuestion {
  id
  name
  text
  detail
  rating
  times
  figures {
    ...SpecialAbilitySize
  }
  subjectIds
  at {
    ...Position
  }
  waits
}
fragment BamfRanges on BamfRanges {
  pointBlank
  short
  medium
  long
}
fragment BamfSheet on BamfSheet {
  status
  draft {
    ...BamfDraft
  }
  profile {
    ...BamfProfile
  }
  profession {
    ...BamfTakenProfession
  }
  offered
  travels {
    ...BamfTravels
  }
  body {
    ...BamfBody
  }
  condition {
    ...BamfCondition
  }
  abilityScores {
    ...BamfAbilityScore
  }
  skills {
    ...BamfSkill
  }
  specialAbilities {
    ...SpecialAbility
  }
  effects {
    ...BamfEffect
  }
  activating {
    ...BamfPendingActivation
  }
  questions {
    ...BamfQuestion
  }
  talScores
  encumbrance
  soak
  creature
  weapons {
    ...BamfWeapon
  }
  unarmed {
    ...BamfUnarmed
  }
  martialArts {
    ...MartialArt
  }
  armor {
    ...BamfArmor
  }
  items {
    ...BamfItem
  }
  training {
    ...BamfTraining
  }
  plusPoints
  surfaceHitPoints {
    ...Pool
  }
  deepHitPoints {
    ...Pool
  }
  tal {
    ...Pool
  }
  fatigue
  combatSpeed
  evasion
}
fragment BamfSkill on BamfSkill {
  key
  name
  category
  ability
  rating
}
fragment BamfSkillRelation on BamfSkillRelation {
  skills
  related
}
fragment BamfSpell on BamfSpell {
  name
  scaling {
    ...BamfSpellScaling
  }
}
fragment BamfSpellScaling on BamfSpellScaling {
  option
  times
}
fragment BamfStartingScore on BamfStartingScore {
  key
  score
}
fragment BamfStatBlock on BamfStatBlock {
  rating
  damage
  lethality
  reach
}
fragment BamfTakenProfession on BamfTakenProfession {
  key
  name
  years
}
fragment BamfTraining on BamfTraining {
  knackSlots
  skillRelations {
    ...BamfSkillRelation
  }
}
fragment BamfTravels on BamfTravels {
  world
  trips
  calls
  callChance
  steerChance
  nextCall {
    ...BamfClock
  }
  sphere {
    ...BamfWaitingSphere
  }
}
fragment BamfUnarmed on BamfUnarmed {
  name
  kind
  skill
  rating
  damage
  piercing
  segments
  attacks
  attackChart {
    ...BamfAttackBand
  }
}
fragment BamfWaitingSphere on BamfWaitingSphere {
  destination
}
fragment BamfWeapon on BamfWeapon {
  name
  kind
  skill
  rating
  damage
  piercing
  segments
  attacks
  attackChart {
    ...BamfAttackBand
  }
  id
}
fragment BattleDiceArmor on BattleDiceArmor {
  kind
  rating
  covers
}
fragment BattleDiceEngine on BattleDiceEngine {
  strength
  propulsion
}
fragment BattleDiceGear on BattleDiceGear {
  key
  name
  pounds
  price
  complexity
  location
  material
  durability
  weapon {
    ...BattleDiceWeapon
  }
  armor {
    ...BattleDiceArmor
  }
  engine {
    ...BattleDiceEngine
  }
  wings
  gunner {
    ...BattleDiceGunner
  }
  reflexes
  passiveDodge
  sensors {
    ...BattleDiceSensor
  }
  targetingComputer
  emissions {
    ...BattleDiceRadiation
  }
  jamming {
    ...BattleDiceRadiation
  }
  damping {
    ...BattleDiceRadiation
  }
  cloakUpkeep
  energyCapacity
  fuelCapacity
  generator
  detonatesAt
}
fragment BattleDiceGunner on BattleDiceGunner {
  size
  strength
  body
}
fragment BattleDiceItem on BattleDiceItem {
  id
  name
  gear {
    ...BattleDiceGear
  }
  state
  active
  shots
  energy
  fuel
  damageTaken
  protection
  ruinedSensors
}
fragment BattleDiceLingering on BattleDiceLingering {
  points
  intensity
}
fragment BattleDiceRadiation on BattleDiceRadiation {
  channel
  points
}
fragment BattleDiceScore on BattleDiceScore {
  key
  name
  group
  score
}
fragment BattleDiceSensor on BattleDiceSensor {
  channel
  rate
}
fragment BattleDiceSheet on BattleDiceSheet {
  attributes {
    ...BattleDiceScore
  }
  battleDice
  condition
  hitPoints {
    ...Pool
  }
  bodyPoints {
    ...Pool
  }
  learningPoints {
    ...Pool
  }
  size
  living
  trainedSenses
  pace
  propulsion
  poundsCarried
  piloting
  fatigue
  fatigueTier
  fire {
    ...BattleDiceLingering
  }
  cold {
    ...BattleDiceLingering
  }
  water
  glue
  skills {
    ...BattleDiceSkill
  }
  spells {
    ...BattleDiceSpell
  }
  items {
    ...BattleDiceItem
  }
}
fragment BattleDiceSkill on BattleDiceSkill {
  key
  name
  difficulty
  rank
  dice
  pool
  progress
  nextRankCost
  forgotten
  clumpCost
}
fragment BattleDiceSpell on BattleDiceSpell {
  key
  name
  actionPoints
  tier
  speed
  ease
  improvements
}
fragment BattleDiceSustain on BattleDiceSustain {
  activation
  upkeep
  shotsPerRound
}
fragment BattleDiceWeapon on BattleDiceWeapon {
  skill
  damageType
  intensity
  diceCount
  sides
  bonus
  shortRange
  recoil
  magazine
  energyPerShot
  traits
  sustain {
    ...BattleDiceSustain
  }
}
fragment ChaosEarthAffinity on ChaosEarthAffinity {
  tag
  grade
}
fragment ChaosEarthArmor on ChaosEarthArmor {
  key
  name
  megaDamage
  points
  price
  locations {
    ...ChaosEarthArmorLocation
  }
}
fragment ChaosEarthArmorLocation on ChaosEarthArmorLocation {
  key
  name
  points
}
fragment ChaosEarthAttributes on ChaosEarthAttributes {
  iq
  me
  ma
  ps
  pp
  pe
  pb
  spd
}
fragment ChaosEarthBonuses on ChaosEarthBonuses {
  initiative
  strike
  parry
  dodge
  rollWithImpact
  perception
}
fragment ChaosEarthGemSession on ChaosEarthGemSession {
  number
  earned
  hasGiven
}
fragment ChaosEarthSheet on ChaosEarthSheet {
  level
  experience
  attributes {
    ...ChaosEarthAttributes
  }
  hitPoints {
    ...Pool
  }
  sdc {
    ...Pool
  }
  armor {
    ...ChaosEarthArmor
  }
  condition
  trained
  attacksPerMelee
  bonuses {
    ...ChaosEarthBonuses
  }
  skills {
    ...ChaosEarthSkill
  }
  proficiencies
  sniper
  sharpshooter
  pairedWeapons
  affinities {
    ...ChaosEarthAffinity
  }
  luck
  strange
  weapons {
    ...ChaosEarthWeapon
  }
  watch {
    ...ChaosEarthWatch
  }
  gems
  giftOnlyGems
  gemSession {
    ...ChaosEarthGemSession
  }
}
fragment ChaosEarthSkill on ChaosEarthSkill {
  key
  name
  base
  perLevel
  tags
  commonplace
  bonus
  percent
}
fragment ChaosEarthWatch on ChaosEarthWatch {
  paranoia
  skill
}
fragment ChaosEarthWeapon on ChaosEarthWeapon {
  tier
  proficiencyBonus
  actionsToReload
  usesFeatures
  id
  definition {
    ...ChaosEarthWeaponDefinition
  }
  loaded
}
fragment ChaosEarthWeaponDefinition on ChaosEarthWeaponDefinition {
  key
  name
  kind
  proficiency
  tags
  diceCount
  sides
  damageBonus
  megaDamage
  blunt
  price
  magazine
  bursts
  features {
    ...Modifier
  }
}
fragment Character on Character {
  id
  name
  alias
  version
  visibility
  sheetVisibility
  archived
  autopilot
  extra
  condition
  afflictions
  campaign {
    id
    name
  }
  player {
    id
    name
  }
  draft {
    ...CharacterDraft
  }
  encounter {
    id
    name
  }
  gear {
    ...OrdinaryGear
  }
  bamf {
    ...BamfSheet
  }
  battleDice {
    ...BattleDiceSheet
  }
  chaosEarth {
    ...ChaosEarthSheet
  }
}
fragment CharacterDraft on CharacterDraft {
  ready
  note
  guidance {
    ...DraftGuidance
  }
}
fragment CharacterSummary on CharacterSummary {
  gauges {
    ...Gauge
  }
  statuses {
    ...Status
  }
  text
}
fragment ChosenMartialArtsMove on ChosenMartialArtsMove {
  tier
  move {
    ...MartialArtsMove
  }
  weapon
}
fragment DraftBudget on DraftBudget {
  key
  label
  spent
  most
}
fragment DraftGuidance on DraftGuidance {
  missing {
    ...Violation
  }
  faults {
    ...Violation
  }
  advice
  budgets {
    ...DraftBudget
  }
}
fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment MartialArt on MartialArt {
  key
  name
  rating
  moves {
    ...ChosenMartialArtsMove
  }
  openTiers
}
fragment MartialArtsMove on MartialArtsMove {
  key
  name
  tier
  description
  onPath
  requires
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment OrdinaryGear on OrdinaryGear {
  name
  quantity
}
fragment Pool on Pool {
  current
  max
}
fragment Position on Position {
  x
  y
}
fragment SideEffect on SideEffect {
  level
  description
  seconds
  damage
  weakens
}
fragment SpecialAbility on SpecialAbility {
  key
  name
  description
  type
  handling
  rating
  hidden
  baseCost
  activationCost
  upkeepCost
  range
  rangeFeet
  durationSeconds
  sizes {
    ...SpecialAbilitySize
  }
  sideEffect {
    ...SideEffect
  }
  choices
  options {
    ...SpecialAbilityOption
  }
  spells {
    ...BamfSpell
  }
}
fragment SpecialAbilityOption on SpecialAbilityOption {
  key
  name
  description
  columns
  most
  rule
  needs
  excludes
}
fragment SpecialAbilitySize on SpecialAbilitySize {
  name
  amount
  unit
}
fragment Status on Status {
  key
  label
}
fragment Violation on Violation {
  field
  message
}`, {"fragmentName":"SummedCharacter"}) as unknown as TypedDocumentString<SummedCharacter, unknown>;
export const RosterTile = /*#__PURE__*/ new TypedDocumentString(`
    fragment RosterTile on Character {
  id
  name
  alias
  visibility
  condition
  player {
    id
    name
  }
  draft {
    ready
  }
  encounter {
    id
  }
  summary {
    gauges {
      ...Gauge
    }
    statuses {
      ...Status
    }
  }
}
    fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment Status on Status {
  key
  label
}`, {"fragmentName":"RosterTile"}) as unknown as TypedDocumentString<RosterTile, unknown>;
export const AwaitedOfViewer = /*#__PURE__*/ new TypedDocumentString(`
    fragment AwaitedOfViewer on Viewer {
  pendingDecisions {
    turn
    campaign {
      id
      name
    }
    encounter {
      id
      name
    }
    combatant {
      name
    }
  }
  gameMasterSteps {
    turn
    campaign {
      id
      name
    }
    encounter {
      id
      name
    }
  }
}
    `, {"fragmentName":"AwaitedOfViewer"}) as unknown as TypedDocumentString<AwaitedOfViewer, unknown>;
export const Fighter = /*#__PURE__*/ new TypedDocumentString(`
    fragment Fighter on Combatant {
  ...Combatant
  finalCondition
  character {
    id
    name
    player {
      id
      name
    }
    summary {
      gauges {
        ...Gauge
      }
      statuses {
        ...Status
      }
    }
  }
}
    fragment Combatant on Combatant {
  id
  name
  side
  condition
  character {
    id
    name
  }
  withdrawn
  autopilot
  position {
    ...Position
  }
  orders {
    ...Order
  }
  followsOrdersAtOnce
}
fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment GaugeLimit on GaugeLimit {
  gauge
  value
}
fragment Order on Order {
  kind
  targetId
  weaponId
  below {
    ...GaugeLimit
  }
  foeWithinFeet
}
fragment Position on Position {
  x
  y
}
fragment Status on Status {
  key
  label
}`, {"fragmentName":"Fighter"}) as unknown as TypedDocumentString<Fighter, unknown>;
export const Fight = /*#__PURE__*/ new TypedDocumentString(`
    fragment Fight on Encounter {
  ...Encounter
  actions(deciders: 1) {
    ...Action
  }
  fighters: combatants {
    ...Fighter
  }
}
    fragment Fighter on Combatant {
  ...Combatant
  finalCondition
  character {
    id
    name
    player {
      id
      name
    }
    summary {
      gauges {
        ...Gauge
      }
      statuses {
        ...Status
      }
    }
  }
}
fragment Action on Action {
  id
  key
  label
  group
  refusal
  warning
  due
  suggested
  actor {
    id
    name
  }
  quote
  parameters {
    ...ActionParameter
  }
  rolls {
    ...RollKind
  }
  text
}
fragment ActionChoice on ActionChoice {
  value
  label
}
fragment ActionParameter on ActionParameter {
  key
  label
  hint
  kind
  default
  required
  choices {
    ...ActionChoice
  }
  example
  min
  max
  refusal
  pointValue
  area {
    ...Position
  }
}
fragment BamfActionOption on BamfActionOption {
  kind
  name
  allowed
  barred
  segments
  afterInitiative
  targetId
  itemId
  technique
  brace
  burst
  thrown
  run
  feet
  degrees
  weight
  stance
  specialAbility
  tal
  detail
  tier
}
fragment BamfCircumstances on BamfCircumstances {
  targetId
  range
  cover
  conditions
  fromBehind
  offShieldSide
}
fragment BamfDecision on BamfDecision {
  combatantId
  options {
    ...BamfActionOption
  }
}
fragment BamfEncounter on BamfEncounter {
  segment
  secondsToDecide
  fighters {
    ...BamfFighter
  }
  timeline {
    ...BamfMoment
  }
  decisions {
    ...BamfDecision
  }
}
fragment BamfFighter on BamfFighter {
  combatantId
  phase
  nextSegment
  position {
    ...Position
  }
  places {
    ...BamfPlace
  }
  withdrawn
  stance
  defensesLeft
  reacting
  pauses
  braced
  held
  heldById
  cover
  softCover
  hardCover
  surrounded
  blinded
  unaware
  prone
  orders {
    ...BamfOrder
  }
  followsOrdersAtOnce
  circumstances {
    ...BamfCircumstances
  }
}
fragment BamfMoment on BamfMoment {
  segment
  kind
  combatantId
  targetId
  name
}
fragment BamfOrder on BamfOrder {
  kind
  targetId
  weaponId
  deepHitPointsBelow
  surfaceHitPointsBelow
  foeWithinFeet
}
fragment BamfPlace on BamfPlace {
  name
  at {
    ...Position
  }
}
fragment BattleDiceEncounter on BattleDiceEncounter {
  round
  phase
  background {
    ...BattleDiceRadiation
  }
  medium
  answerSeconds
  fighters {
    ...BattleDiceFighter
  }
  turnOfId
  queueIds
  pending {
    ...BattleDicePendingAction
  }
}
fragment BattleDiceFighter on BattleDiceFighter {
  combatantId
  name
  position {
    ...BattleDicePosition
  }
  level
  group
  condition
  unaware
  withdrawn
  fleeing
  surrendered
  watching
  holding
  stressed
  falling
  intent
  place
  movementPoints
  divePoints
  initiative
  actionPoints
  prepaidAttacks
  blindChannels
}
fragment BattleDicePendingAction on BattleDicePendingAction {
  stage
  actorId
  action
  targetId
  weapon
  melee
  answer
  attackerSealed
}
fragment BattleDicePosition on BattleDicePosition {
  x
  y
}
fragment BattleDiceRadiation on BattleDiceRadiation {
  channel
  points
}
fragment ChaosEarthAction on ChaosEarthAction {
  kind
  weaponId
  weaponName
  offHandWeaponId
  mode
  targetId
  location
  description
  zone
  passes
}
fragment ChaosEarthDefenseOption on ChaosEarthDefenseOption {
  defense
  actions
  barred
}
fragment ChaosEarthEncounter on ChaosEarthEncounter {
  melee
  phase
  timer {
    ...ChaosEarthTimer
  }
  pass
  extraAttacks
  orderIds
  fighters {
    ...ChaosEarthFighter
  }
  hit {
    ...ChaosEarthHit
  }
}
fragment ChaosEarthFighter on ChaosEarthFighter {
  combatantId
  condition
  zone
  strikeModifier
  firesWild
  exposed
  withdrawn
  initiative
  declared
  quickBonus
  late
  waived
  actionsLeft
  actionsPaid
  plan {
    ...ChaosEarthAction
  }
  repeating
}
fragment ChaosEarthHit on ChaosEarthHit {
  attackerId
  defenderId
  strikeTotal
  gunfire
  options {
    ...ChaosEarthDefenseOption
  }
}
fragment ChaosEarthTimer on ChaosEarthTimer {
  secondsCounted
  runningSince
}
fragment Combatant on Combatant {
  id
  name
  side
  condition
  character {
    id
    name
  }
  withdrawn
  autopilot
  position {
    ...Position
  }
  orders {
    ...Order
  }
  followsOrdersAtOnce
}
fragment Encounter on Encounter {
  id
  name
  version
  ended
  winningSide
  deadline
  secondsToDecide
  campaign {
    id
    name
  }
  combatants {
    ...Combatant
  }
  awaiting {
    ...Combatant
  }
  bamf {
    ...BamfEncounter
  }
  battleDice {
    ...BattleDiceEncounter
  }
  chaosEarth {
    ...ChaosEarthEncounter
  }
}
fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment GaugeLimit on GaugeLimit {
  gauge
  value
}
fragment Order on Order {
  kind
  targetId
  weaponId
  below {
    ...GaugeLimit
  }
  foeWithinFeet
}
fragment Position on Position {
  x
  y
}
fragment RollKind on RollKind {
  purpose
  sides
  count
}
fragment Status on Status {
  key
  label
}`, {"fragmentName":"Fight"}) as unknown as TypedDocumentString<Fight, unknown>;
export const PastFight = /*#__PURE__*/ new TypedDocumentString(`
    fragment PastFight on Encounter {
  id
  name
  winningSide
}
    `, {"fragmentName":"PastFight"}) as unknown as TypedDocumentString<PastFight, unknown>;
export const ListedNote = /*#__PURE__*/ new TypedDocumentString(`
    fragment ListedNote on Note {
  id
  name
  tags
  archived
  visibility
  author {
    id
    name
  }
  revealedTo {
    id
    name
  }
}
    `, {"fragmentName":"ListedNote"}) as unknown as TypedDocumentString<ListedNote, unknown>;
export const ToldPost = /*#__PURE__*/ new TypedDocumentString(`
    fragment ToldPost on Post {
  id
  sequence
  at
  text
  edited
  version
  parts {
    kind
    text
    gap
  }
  author {
    id
    name
  }
  character {
    name
  }
  whisperTo {
    name
  }
  entries {
    ...ToldEntry
  }
}
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`, {"fragmentName":"ToldPost"}) as unknown as TypedDocumentString<ToldPost, unknown>;
export const AccountQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query AccountQuery {
  viewer {
    user {
      id
    }
    tokens {
      ...Token
    }
    passkeys {
      id
    }
    apps {
      id
    }
    integrations {
      id
      name
      installUrl
      tokens {
        ...Token
      }
    }
  }
  recoveryStatus {
    remaining
  }
  sendsEmail
  notifiers {
    ...Notifier
  }
}
    fragment Notifier on Notifier {
  id
  outlet
  address
  topics
  campaignId
  state
  lastDeliveredAt
  createdAt
  lastError
}
fragment Token on Token {
  id
  deviceName
  createdAt
  lastUsedAt
  current
  scopes
  campaignIds
  expiresAt
}`) as unknown as TypedDocumentString<AccountQuery, AccountQueryVariables>;
export const PerformMutationDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PerformMutation($input: PerformActionInput!) {
  performAction(input: $input) {
    ...Performed
  }
}
    fragment Performed on PerformActionPayload {
  replayed
  entry {
    ...ToldEntry
  }
  character {
    id
  }
  encounter {
    id
  }
}
fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`) as unknown as TypedDocumentString<PerformMutation, PerformMutationVariables>;
export const AwardsQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query AwardsQuery($campaignId: ID!) {
  campaign(id: $campaignId) {
    ...AwardsDesk
  }
}
    fragment AwardsDesk on Campaign {
  actions {
    ...Action
  }
  members {
    id
    name
    activeCharacter {
      name
    }
  }
}
fragment Action on Action {
  id
  key
  label
  group
  refusal
  warning
  due
  suggested
  actor {
    id
    name
  }
  quote
  parameters {
    ...ActionParameter
  }
  rolls {
    ...RollKind
  }
  text
}
fragment ActionChoice on ActionChoice {
  value
  label
}
fragment ActionParameter on ActionParameter {
  key
  label
  hint
  kind
  default
  required
  choices {
    ...ActionChoice
  }
  example
  min
  max
  refusal
  pointValue
  area {
    ...Position
  }
}
fragment Position on Position {
  x
  y
}
fragment RollKind on RollKind {
  purpose
  sides
  count
}`) as unknown as TypedDocumentString<AwardsQuery, AwardsQueryVariables>;
export const PeopleQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query PeopleQuery($campaignId: ID!) {
  campaign(id: $campaignId) {
    members(includeFormer: true) {
      ...Person
    }
    invites {
      ...OpenInvite
    }
  }
}
    fragment Person on Member {
  ...Member
  emailAddresses
  externalIds {
    ...ExternalId
  }
  activeCharacter {
    id
    name
  }
}
fragment OpenInvite on Invite {
  ...Invite
  member {
    name
  }
}
fragment ExternalId on ExternalId {
  provider
  externalId
}
fragment Invite on Invite {
  id
  role
  expiresAt
}
fragment Member on Member {
  id
  name
  role
  ownsCampaign
  scopes
  active
  joinedAt
  user {
    ...User
  }
  dailyBudget
  needsApproval
  seatsNewcomers
  budgetLeft
}
fragment User on User {
  id
  name
  suspended
  approved
  applicant
}`) as unknown as TypedDocumentString<PeopleQuery, PeopleQueryVariables>;
export const BotsQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query BotsQuery($campaignId: ID!) {
  campaign(id: $campaignId) {
    members {
      ...Bot
    }
    externalIds {
      ...ExternalId
    }
  }
  webhooks {
    ...Webhook
  }
}
    fragment Bot on Member {
  ...Member
  tokens {
    ...Token
  }
}
fragment ExternalId on ExternalId {
  provider
  externalId
}
fragment Member on Member {
  id
  name
  role
  ownsCampaign
  scopes
  active
  joinedAt
  user {
    ...User
  }
  dailyBudget
  needsApproval
  seatsNewcomers
  budgetLeft
}
fragment Token on Token {
  id
  deviceName
  createdAt
  lastUsedAt
  current
  scopes
  campaignIds
  expiresAt
}
fragment User on User {
  id
  name
  suspended
  approved
  applicant
}
fragment Webhook on Webhook {
  id
  url
  campaignId
  audience
  eventTypes
  state
  lastDeliveredAt
  createdAt
}`) as unknown as TypedDocumentString<BotsQuery, BotsQueryVariables>;
export const CharacterPageQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query CharacterPageQuery($id: ID!, $campaignId: ID!) {
  character(id: $id) {
    ...SummedCharacter
    actions {
      ...Action
    }
  }
  campaign(id: $campaignId) {
    actions {
      ...Action
    }
  }
}
    fragment SummedCharacter on Character {
  ...Character
  summary {
    ...CharacterSummary
  }
}
fragment Action on Action {
  id
  key
  label
  group
  refusal
  warning
  due
  suggested
  actor {
    id
    name
  }
  quote
  parameters {
    ...ActionParameter
  }
  rolls {
    ...RollKind
  }
  text
}
fragment ActionChoice on ActionChoice {
  value
  label
}
fragment ActionParameter on ActionParameter {
  key
  label
  hint
  kind
  default
  required
  choices {
    ...ActionChoice
  }
  example
  min
  max
  refusal
  pointValue
  area {
    ...Position
  }
}
fragment BamfAbilityScore on BamfAbilityScore {
  key
  score
  ownScore
  baseSkill
  contestRoll
  aptitudeRolls
}
fragment BamfArmor on BamfArmor {
  name
  soak
  fullSoak
}
fragment BamfAttackBand on BamfAttackBand {
  category
  from
  to
}
fragment BamfBody on BamfBody {
  name
  abilityScores {
    ...BamfBodyScore
  }
}
fragment BamfBodyScore on BamfBodyScore {
  key
  score
}
fragment BamfCarriedWeapon on BamfCarriedWeapon {
  kind
  speed
  damage
  piercing
  ranges {
    ...BamfRanges
  }
  traits
  magazine
  skill
  roundsLeft
  natural
  statBlock {
    ...BamfStatBlock
  }
}
fragment BamfClock on BamfClock {
  seconds
  text
}
fragment BamfCondition on BamfCondition {
  state
  seconds
}
fragment BamfDraft on BamfDraft {
  faults {
    ...Violation
  }
  advice
  scoreMethod
  scoreMethods
  missingScores
  startingScores {
    ...BamfStartingScore
  }
  scoreChoices
  arrayLeft
  raters
  skillMethods
  skillsRanked
  skillBonusesLeft
  skillPointsLeft
  majorAbilitiesLeft
  minorAbilitiesLeft
  gearPointsLeft
}
fragment BamfEffect on BamfEffect {
  id
  name
  detail
  secondsLeft
  upkeepCost
  helpless
  numbers {
    ...Modifier
  }
  modifiers {
    ...BamfEffectModifier
  }
  statuses
  endsOn
  repeatsEvery
}
fragment BamfEffectModifier on BamfEffectModifier {
  figure
  score
  amount
}
fragment BamfItem on BamfItem {
  id
  type
  name
  catalogKey
  quantity
  equipped
  wear
  note
  weapon {
    ...BamfCarriedWeapon
  }
  protection {
    ...BamfProtection
  }
}
fragment BamfPendingActivation on BamfPendingActivation {
  name
  secondsLeft
}
fragment BamfProfile on BamfProfile {
  biography
  appearance
  personality
  notes
  portraitUrl
  baseAge
  age
  birthday
  height
  weight
}
fragment BamfProtection on BamfProtection {
  soak
  fullSoak
  weight
  quality
  blocks
  soaks
}
fragment BamfQuestion on BamfQuestion {
  id
  name
  text
  detail
  rating
  times
  figures {
    ...SpecialAbilitySize
  }
  subjectIds
  at {
    ...Position
  }
  waits
}
fragment BamfRanges on BamfRanges {
  pointBlank
  short
  medium
  long
}
fragment BamfSheet on BamfSheet {
  status
  draft {
    ...BamfDraft
  }
  profile {
    ...BamfProfile
  }
  profession {
    ...BamfTakenProfession
  }
  offered
  travels {
    ...BamfTravels
  }
  body {
    ...BamfBody
  }
  condition {
    ...BamfCondition
  }
  abilityScores {
    ...BamfAbilityScore
  }
  skills {
    ...BamfSkill
  }
  specialAbilities {
    ...SpecialAbility
  }
  effects {
    ...BamfEffect
  }
  activating {
    ...BamfPendingActivation
  }
  questions {
    ...BamfQuestion
  }
  talScores
  encumbrance
  soak
  creature
  weapons {
    ...BamfWeapon
  }
  unarmed {
    ...BamfUnarmed
  }
  martialArts {
    ...MartialArt
  }
  armor {
    ...BamfArmor
  }
  items {
    ...BamfItem
  }
  training {
    ...BamfTraining
  }
  plusPoints
  surfaceHitPoints {
    ...Pool
  }
  deepHitPoints {
    ...Pool
  }
  tal {
    ...Pool
  }
  fatigue
  combatSpeed
  evasion
}
fragment BamfSkill on BamfSkill {
  key
  name
  category
  ability
  rating
}
fragment BamfSkillRelation on BamfSkillRelation {
  skills
  related
}
fragment BamfSpell on BamfSpell {
  name
  scaling {
    ...BamfSpellScaling
  }
}
fragment BamfSpellScaling on BamfSpellScaling {
  option
  times
}
fragment BamfStartingScore on BamfStartingScore {
  key
  score
}
fragment BamfStatBlock on BamfStatBlock {
  rating
  damage
  lethality
  reach
}
fragment BamfTakenProfession on BamfTakenProfession {
  key
  name
  years
}
fragment BamfTraining on BamfTraining {
  knackSlots
  skillRelations {
    ...BamfSkillRelation
  }
}
fragment BamfTravels on BamfTravels {
  world
  trips
  calls
  callChance
  steerChance
  nextCall {
    ...BamfClock
  }
  sphere {
    ...BamfWaitingSphere
  }
}
fragment BamfUnarmed on BamfUnarmed {
  name
  kind
  skill
  rating
  damage
  piercing
  segments
  attacks
  attackChart {
    ...BamfAttackBand
  }
}
fragment BamfWaitingSphere on BamfWaitingSphere {
  destination
}
fragment BamfWeapon on BamfWeapon {
  name
  kind
  skill
  rating
  damage
  piercing
  segments
  attacks
  attackChart {
    ...BamfAttackBand
  }
  id
}
fragment BattleDiceArmor on BattleDiceArmor {
  kind
  rating
  covers
}
fragment BattleDiceEngine on BattleDiceEngine {
  strength
  propulsion
}
fragment BattleDiceGear on BattleDiceGear {
  key
  name
  pounds
  price
  complexity
  location
  material
  durability
  weapon {
    ...BattleDiceWeapon
  }
  armor {
    ...BattleDiceArmor
  }
  engine {
    ...BattleDiceEngine
  }
  wings
  gunner {
    ...BattleDiceGunner
  }
  reflexes
  passiveDodge
  sensors {
    ...BattleDiceSensor
  }
  targetingComputer
  emissions {
    ...BattleDiceRadiation
  }
  jamming {
    ...BattleDiceRadiation
  }
  damping {
    ...BattleDiceRadiation
  }
  cloakUpkeep
  energyCapacity
  fuelCapacity
  generator
  detonatesAt
}
fragment BattleDiceGunner on BattleDiceGunner {
  size
  strength
  body
}
fragment BattleDiceItem on BattleDiceItem {
  id
  name
  gear {
    ...BattleDiceGear
  }
  state
  active
  shots
  energy
  fuel
  damageTaken
  protection
  ruinedSensors
}
fragment BattleDiceLingering on BattleDiceLingering {
  points
  intensity
}
fragment BattleDiceRadiation on BattleDiceRadiation {
  channel
  points
}
fragment BattleDiceScore on BattleDiceScore {
  key
  name
  group
  score
}
fragment BattleDiceSensor on BattleDiceSensor {
  channel
  rate
}
fragment BattleDiceSheet on BattleDiceSheet {
  attributes {
    ...BattleDiceScore
  }
  battleDice
  condition
  hitPoints {
    ...Pool
  }
  bodyPoints {
    ...Pool
  }
  learningPoints {
    ...Pool
  }
  size
  living
  trainedSenses
  pace
  propulsion
  poundsCarried
  piloting
  fatigue
  fatigueTier
  fire {
    ...BattleDiceLingering
  }
  cold {
    ...BattleDiceLingering
  }
  water
  glue
  skills {
    ...BattleDiceSkill
  }
  spells {
    ...BattleDiceSpell
  }
  items {
    ...BattleDiceItem
  }
}
fragment BattleDiceSkill on BattleDiceSkill {
  key
  name
  difficulty
  rank
  dice
  pool
  progress
  nextRankCost
  forgotten
  clumpCost
}
fragment BattleDiceSpell on BattleDiceSpell {
  key
  name
  actionPoints
  tier
  speed
  ease
  improvements
}
fragment BattleDiceSustain on BattleDiceSustain {
  activation
  upkeep
  shotsPerRound
}
fragment BattleDiceWeapon on BattleDiceWeapon {
  skill
  damageType
  intensity
  diceCount
  sides
  bonus
  shortRange
  recoil
  magazine
  energyPerShot
  traits
  sustain {
    ...BattleDiceSustain
  }
}
fragment ChaosEarthAffinity on ChaosEarthAffinity {
  tag
  grade
}
fragment ChaosEarthArmor on ChaosEarthArmor {
  key
  name
  megaDamage
  points
  price
  locations {
    ...ChaosEarthArmorLocation
  }
}
fragment ChaosEarthArmorLocation on ChaosEarthArmorLocation {
  key
  name
  points
}
fragment ChaosEarthAttributes on ChaosEarthAttributes {
  iq
  me
  ma
  ps
  pp
  pe
  pb
  spd
}
fragment ChaosEarthBonuses on ChaosEarthBonuses {
  initiative
  strike
  parry
  dodge
  rollWithImpact
  perception
}
fragment ChaosEarthGemSession on ChaosEarthGemSession {
  number
  earned
  hasGiven
}
fragment ChaosEarthSheet on ChaosEarthSheet {
  level
  experience
  attributes {
    ...ChaosEarthAttributes
  }
  hitPoints {
    ...Pool
  }
  sdc {
    ...Pool
  }
  armor {
    ...ChaosEarthArmor
  }
  condition
  trained
  attacksPerMelee
  bonuses {
    ...ChaosEarthBonuses
  }
  skills {
    ...ChaosEarthSkill
  }
  proficiencies
  sniper
  sharpshooter
  pairedWeapons
  affinities {
    ...ChaosEarthAffinity
  }
  luck
  strange
  weapons {
    ...ChaosEarthWeapon
  }
  watch {
    ...ChaosEarthWatch
  }
  gems
  giftOnlyGems
  gemSession {
    ...ChaosEarthGemSession
  }
}
fragment ChaosEarthSkill on ChaosEarthSkill {
  key
  name
  base
  perLevel
  tags
  commonplace
  bonus
  percent
}
fragment ChaosEarthWatch on ChaosEarthWatch {
  paranoia
  skill
}
fragment ChaosEarthWeapon on ChaosEarthWeapon {
  tier
  proficiencyBonus
  actionsToReload
  usesFeatures
  id
  definition {
    ...ChaosEarthWeaponDefinition
  }
  loaded
}
fragment ChaosEarthWeaponDefinition on ChaosEarthWeaponDefinition {
  key
  name
  kind
  proficiency
  tags
  diceCount
  sides
  damageBonus
  megaDamage
  blunt
  price
  magazine
  bursts
  features {
    ...Modifier
  }
}
fragment Character on Character {
  id
  name
  alias
  version
  visibility
  sheetVisibility
  archived
  autopilot
  extra
  condition
  afflictions
  campaign {
    id
    name
  }
  player {
    id
    name
  }
  draft {
    ...CharacterDraft
  }
  encounter {
    id
    name
  }
  gear {
    ...OrdinaryGear
  }
  bamf {
    ...BamfSheet
  }
  battleDice {
    ...BattleDiceSheet
  }
  chaosEarth {
    ...ChaosEarthSheet
  }
}
fragment CharacterDraft on CharacterDraft {
  ready
  note
  guidance {
    ...DraftGuidance
  }
}
fragment CharacterSummary on CharacterSummary {
  gauges {
    ...Gauge
  }
  statuses {
    ...Status
  }
  text
}
fragment ChosenMartialArtsMove on ChosenMartialArtsMove {
  tier
  move {
    ...MartialArtsMove
  }
  weapon
}
fragment DraftBudget on DraftBudget {
  key
  label
  spent
  most
}
fragment DraftGuidance on DraftGuidance {
  missing {
    ...Violation
  }
  faults {
    ...Violation
  }
  advice
  budgets {
    ...DraftBudget
  }
}
fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment MartialArt on MartialArt {
  key
  name
  rating
  moves {
    ...ChosenMartialArtsMove
  }
  openTiers
}
fragment MartialArtsMove on MartialArtsMove {
  key
  name
  tier
  description
  onPath
  requires
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment OrdinaryGear on OrdinaryGear {
  name
  quantity
}
fragment Pool on Pool {
  current
  max
}
fragment Position on Position {
  x
  y
}
fragment RollKind on RollKind {
  purpose
  sides
  count
}
fragment SideEffect on SideEffect {
  level
  description
  seconds
  damage
  weakens
}
fragment SpecialAbility on SpecialAbility {
  key
  name
  description
  type
  handling
  rating
  hidden
  baseCost
  activationCost
  upkeepCost
  range
  rangeFeet
  durationSeconds
  sizes {
    ...SpecialAbilitySize
  }
  sideEffect {
    ...SideEffect
  }
  choices
  options {
    ...SpecialAbilityOption
  }
  spells {
    ...BamfSpell
  }
}
fragment SpecialAbilityOption on SpecialAbilityOption {
  key
  name
  description
  columns
  most
  rule
  needs
  excludes
}
fragment SpecialAbilitySize on SpecialAbilitySize {
  name
  amount
  unit
}
fragment Status on Status {
  key
  label
}
fragment Violation on Violation {
  field
  message
}`) as unknown as TypedDocumentString<CharacterPageQuery, CharacterPageQueryVariables>;
export const PastSheetQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query PastSheetQuery($id: ID!, $sequence: Int!) {
  character(id: $id) {
    asOf(sequence: $sequence) {
      ...SummedCharacter
    }
  }
}
    fragment SummedCharacter on Character {
  ...Character
  summary {
    ...CharacterSummary
  }
}
fragment BamfAbilityScore on BamfAbilityScore {
  key
  score
  ownScore
  baseSkill
  contestRoll
  aptitudeRolls
}
fragment BamfArmor on BamfArmor {
  name
  soak
  fullSoak
}
fragment BamfAttackBand on BamfAttackBand {
  category
  from
  to
}
fragment BamfBody on BamfBody {
  name
  abilityScores {
    ...BamfBodyScore
  }
}
fragment BamfBodyScore on BamfBodyScore {
  key
  score
}
fragment BamfCarriedWeapon on BamfCarriedWeapon {
  kind
  speed
  damage
  piercing
  ranges {
    ...BamfRanges
  }
  traits
  magazine
  skill
  roundsLeft
  natural
  statBlock {
    ...BamfStatBlock
  }
}
fragment BamfClock on BamfClock {
  seconds
  text
}
fragment BamfCondition on BamfCondition {
  state
  seconds
}
fragment BamfDraft on BamfDraft {
  faults {
    ...Violation
  }
  advice
  scoreMethod
  scoreMethods
  missingScores
  startingScores {
    ...BamfStartingScore
  }
  scoreChoices
  arrayLeft
  raters
  skillMethods
  skillsRanked
  skillBonusesLeft
  skillPointsLeft
  majorAbilitiesLeft
  minorAbilitiesLeft
  gearPointsLeft
}
fragment BamfEffect on BamfEffect {
  id
  name
  detail
  secondsLeft
  upkeepCost
  helpless
  numbers {
    ...Modifier
  }
  modifiers {
    ...BamfEffectModifier
  }
  statuses
  endsOn
  repeatsEvery
}
fragment BamfEffectModifier on BamfEffectModifier {
  figure
  score
  amount
}
fragment BamfItem on BamfItem {
  id
  type
  name
  catalogKey
  quantity
  equipped
  wear
  note
  weapon {
    ...BamfCarriedWeapon
  }
  protection {
    ...BamfProtection
  }
}
fragment BamfPendingActivation on BamfPendingActivation {
  name
  secondsLeft
}
fragment BamfProfile on BamfProfile {
  biography
  appearance
  personality
  notes
  portraitUrl
  baseAge
  age
  birthday
  height
  weight
}
fragment BamfProtection on BamfProtection {
  soak
  fullSoak
  weight
  quality
  blocks
  soaks
}
fragment BamfQuestion on BamfQuestion {
  id
  name
  text
  detail
  rating
  times
  figures {
    ...SpecialAbilitySize
  }
  subjectIds
  at {
    ...Position
  }
  waits
}
fragment BamfRanges on BamfRanges {
  pointBlank
  short
  medium
  long
}
fragment BamfSheet on BamfSheet {
  status
  draft {
    ...BamfDraft
  }
  profile {
    ...BamfProfile
  }
  profession {
    ...BamfTakenProfession
  }
  offered
  travels {
    ...BamfTravels
  }
  body {
    ...BamfBody
  }
  condition {
    ...BamfCondition
  }
  abilityScores {
    ...BamfAbilityScore
  }
  skills {
    ...BamfSkill
  }
  specialAbilities {
    ...SpecialAbility
  }
  effects {
    ...BamfEffect
  }
  activating {
    ...BamfPendingActivation
  }
  questions {
    ...BamfQuestion
  }
  talScores
  encumbrance
  soak
  creature
  weapons {
    ...BamfWeapon
  }
  unarmed {
    ...BamfUnarmed
  }
  martialArts {
    ...MartialArt
  }
  armor {
    ...BamfArmor
  }
  items {
    ...BamfItem
  }
  training {
    ...BamfTraining
  }
  plusPoints
  surfaceHitPoints {
    ...Pool
  }
  deepHitPoints {
    ...Pool
  }
  tal {
    ...Pool
  }
  fatigue
  combatSpeed
  evasion
}
fragment BamfSkill on BamfSkill {
  key
  name
  category
  ability
  rating
}
fragment BamfSkillRelation on BamfSkillRelation {
  skills
  related
}
fragment BamfSpell on BamfSpell {
  name
  scaling {
    ...BamfSpellScaling
  }
}
fragment BamfSpellScaling on BamfSpellScaling {
  option
  times
}
fragment BamfStartingScore on BamfStartingScore {
  key
  score
}
fragment BamfStatBlock on BamfStatBlock {
  rating
  damage
  lethality
  reach
}
fragment BamfTakenProfession on BamfTakenProfession {
  key
  name
  years
}
fragment BamfTraining on BamfTraining {
  knackSlots
  skillRelations {
    ...BamfSkillRelation
  }
}
fragment BamfTravels on BamfTravels {
  world
  trips
  calls
  callChance
  steerChance
  nextCall {
    ...BamfClock
  }
  sphere {
    ...BamfWaitingSphere
  }
}
fragment BamfUnarmed on BamfUnarmed {
  name
  kind
  skill
  rating
  damage
  piercing
  segments
  attacks
  attackChart {
    ...BamfAttackBand
  }
}
fragment BamfWaitingSphere on BamfWaitingSphere {
  destination
}
fragment BamfWeapon on BamfWeapon {
  name
  kind
  skill
  rating
  damage
  piercing
  segments
  attacks
  attackChart {
    ...BamfAttackBand
  }
  id
}
fragment BattleDiceArmor on BattleDiceArmor {
  kind
  rating
  covers
}
fragment BattleDiceEngine on BattleDiceEngine {
  strength
  propulsion
}
fragment BattleDiceGear on BattleDiceGear {
  key
  name
  pounds
  price
  complexity
  location
  material
  durability
  weapon {
    ...BattleDiceWeapon
  }
  armor {
    ...BattleDiceArmor
  }
  engine {
    ...BattleDiceEngine
  }
  wings
  gunner {
    ...BattleDiceGunner
  }
  reflexes
  passiveDodge
  sensors {
    ...BattleDiceSensor
  }
  targetingComputer
  emissions {
    ...BattleDiceRadiation
  }
  jamming {
    ...BattleDiceRadiation
  }
  damping {
    ...BattleDiceRadiation
  }
  cloakUpkeep
  energyCapacity
  fuelCapacity
  generator
  detonatesAt
}
fragment BattleDiceGunner on BattleDiceGunner {
  size
  strength
  body
}
fragment BattleDiceItem on BattleDiceItem {
  id
  name
  gear {
    ...BattleDiceGear
  }
  state
  active
  shots
  energy
  fuel
  damageTaken
  protection
  ruinedSensors
}
fragment BattleDiceLingering on BattleDiceLingering {
  points
  intensity
}
fragment BattleDiceRadiation on BattleDiceRadiation {
  channel
  points
}
fragment BattleDiceScore on BattleDiceScore {
  key
  name
  group
  score
}
fragment BattleDiceSensor on BattleDiceSensor {
  channel
  rate
}
fragment BattleDiceSheet on BattleDiceSheet {
  attributes {
    ...BattleDiceScore
  }
  battleDice
  condition
  hitPoints {
    ...Pool
  }
  bodyPoints {
    ...Pool
  }
  learningPoints {
    ...Pool
  }
  size
  living
  trainedSenses
  pace
  propulsion
  poundsCarried
  piloting
  fatigue
  fatigueTier
  fire {
    ...BattleDiceLingering
  }
  cold {
    ...BattleDiceLingering
  }
  water
  glue
  skills {
    ...BattleDiceSkill
  }
  spells {
    ...BattleDiceSpell
  }
  items {
    ...BattleDiceItem
  }
}
fragment BattleDiceSkill on BattleDiceSkill {
  key
  name
  difficulty
  rank
  dice
  pool
  progress
  nextRankCost
  forgotten
  clumpCost
}
fragment BattleDiceSpell on BattleDiceSpell {
  key
  name
  actionPoints
  tier
  speed
  ease
  improvements
}
fragment BattleDiceSustain on BattleDiceSustain {
  activation
  upkeep
  shotsPerRound
}
fragment BattleDiceWeapon on BattleDiceWeapon {
  skill
  damageType
  intensity
  diceCount
  sides
  bonus
  shortRange
  recoil
  magazine
  energyPerShot
  traits
  sustain {
    ...BattleDiceSustain
  }
}
fragment ChaosEarthAffinity on ChaosEarthAffinity {
  tag
  grade
}
fragment ChaosEarthArmor on ChaosEarthArmor {
  key
  name
  megaDamage
  points
  price
  locations {
    ...ChaosEarthArmorLocation
  }
}
fragment ChaosEarthArmorLocation on ChaosEarthArmorLocation {
  key
  name
  points
}
fragment ChaosEarthAttributes on ChaosEarthAttributes {
  iq
  me
  ma
  ps
  pp
  pe
  pb
  spd
}
fragment ChaosEarthBonuses on ChaosEarthBonuses {
  initiative
  strike
  parry
  dodge
  rollWithImpact
  perception
}
fragment ChaosEarthGemSession on ChaosEarthGemSession {
  number
  earned
  hasGiven
}
fragment ChaosEarthSheet on ChaosEarthSheet {
  level
  experience
  attributes {
    ...ChaosEarthAttributes
  }
  hitPoints {
    ...Pool
  }
  sdc {
    ...Pool
  }
  armor {
    ...ChaosEarthArmor
  }
  condition
  trained
  attacksPerMelee
  bonuses {
    ...ChaosEarthBonuses
  }
  skills {
    ...ChaosEarthSkill
  }
  proficiencies
  sniper
  sharpshooter
  pairedWeapons
  affinities {
    ...ChaosEarthAffinity
  }
  luck
  strange
  weapons {
    ...ChaosEarthWeapon
  }
  watch {
    ...ChaosEarthWatch
  }
  gems
  giftOnlyGems
  gemSession {
    ...ChaosEarthGemSession
  }
}
fragment ChaosEarthSkill on ChaosEarthSkill {
  key
  name
  base
  perLevel
  tags
  commonplace
  bonus
  percent
}
fragment ChaosEarthWatch on ChaosEarthWatch {
  paranoia
  skill
}
fragment ChaosEarthWeapon on ChaosEarthWeapon {
  tier
  proficiencyBonus
  actionsToReload
  usesFeatures
  id
  definition {
    ...ChaosEarthWeaponDefinition
  }
  loaded
}
fragment ChaosEarthWeaponDefinition on ChaosEarthWeaponDefinition {
  key
  name
  kind
  proficiency
  tags
  diceCount
  sides
  damageBonus
  megaDamage
  blunt
  price
  magazine
  bursts
  features {
    ...Modifier
  }
}
fragment Character on Character {
  id
  name
  alias
  version
  visibility
  sheetVisibility
  archived
  autopilot
  extra
  condition
  afflictions
  campaign {
    id
    name
  }
  player {
    id
    name
  }
  draft {
    ...CharacterDraft
  }
  encounter {
    id
    name
  }
  gear {
    ...OrdinaryGear
  }
  bamf {
    ...BamfSheet
  }
  battleDice {
    ...BattleDiceSheet
  }
  chaosEarth {
    ...ChaosEarthSheet
  }
}
fragment CharacterDraft on CharacterDraft {
  ready
  note
  guidance {
    ...DraftGuidance
  }
}
fragment CharacterSummary on CharacterSummary {
  gauges {
    ...Gauge
  }
  statuses {
    ...Status
  }
  text
}
fragment ChosenMartialArtsMove on ChosenMartialArtsMove {
  tier
  move {
    ...MartialArtsMove
  }
  weapon
}
fragment DraftBudget on DraftBudget {
  key
  label
  spent
  most
}
fragment DraftGuidance on DraftGuidance {
  missing {
    ...Violation
  }
  faults {
    ...Violation
  }
  advice
  budgets {
    ...DraftBudget
  }
}
fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment MartialArt on MartialArt {
  key
  name
  rating
  moves {
    ...ChosenMartialArtsMove
  }
  openTiers
}
fragment MartialArtsMove on MartialArtsMove {
  key
  name
  tier
  description
  onPath
  requires
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment OrdinaryGear on OrdinaryGear {
  name
  quantity
}
fragment Pool on Pool {
  current
  max
}
fragment Position on Position {
  x
  y
}
fragment SideEffect on SideEffect {
  level
  description
  seconds
  damage
  weakens
}
fragment SpecialAbility on SpecialAbility {
  key
  name
  description
  type
  handling
  rating
  hidden
  baseCost
  activationCost
  upkeepCost
  range
  rangeFeet
  durationSeconds
  sizes {
    ...SpecialAbilitySize
  }
  sideEffect {
    ...SideEffect
  }
  choices
  options {
    ...SpecialAbilityOption
  }
  spells {
    ...BamfSpell
  }
}
fragment SpecialAbilityOption on SpecialAbilityOption {
  key
  name
  description
  columns
  most
  rule
  needs
  excludes
}
fragment SpecialAbilitySize on SpecialAbilitySize {
  name
  amount
  unit
}
fragment Status on Status {
  key
  label
}
fragment Violation on Violation {
  field
  message
}`) as unknown as TypedDocumentString<PastSheetQuery, PastSheetQueryVariables>;
export const SheetAsMemberQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query SheetAsMemberQuery($id: ID!, $asMemberId: ID!) {
  character(id: $id, asMemberId: $asMemberId) {
    ...SummedCharacter
  }
}
    fragment SummedCharacter on Character {
  ...Character
  summary {
    ...CharacterSummary
  }
}
fragment BamfAbilityScore on BamfAbilityScore {
  key
  score
  ownScore
  baseSkill
  contestRoll
  aptitudeRolls
}
fragment BamfArmor on BamfArmor {
  name
  soak
  fullSoak
}
fragment BamfAttackBand on BamfAttackBand {
  category
  from
  to
}
fragment BamfBody on BamfBody {
  name
  abilityScores {
    ...BamfBodyScore
  }
}
fragment BamfBodyScore on BamfBodyScore {
  key
  score
}
fragment BamfCarriedWeapon on BamfCarriedWeapon {
  kind
  speed
  damage
  piercing
  ranges {
    ...BamfRanges
  }
  traits
  magazine
  skill
  roundsLeft
  natural
  statBlock {
    ...BamfStatBlock
  }
}
fragment BamfClock on BamfClock {
  seconds
  text
}
fragment BamfCondition on BamfCondition {
  state
  seconds
}
fragment BamfDraft on BamfDraft {
  faults {
    ...Violation
  }
  advice
  scoreMethod
  scoreMethods
  missingScores
  startingScores {
    ...BamfStartingScore
  }
  scoreChoices
  arrayLeft
  raters
  skillMethods
  skillsRanked
  skillBonusesLeft
  skillPointsLeft
  majorAbilitiesLeft
  minorAbilitiesLeft
  gearPointsLeft
}
fragment BamfEffect on BamfEffect {
  id
  name
  detail
  secondsLeft
  upkeepCost
  helpless
  numbers {
    ...Modifier
  }
  modifiers {
    ...BamfEffectModifier
  }
  statuses
  endsOn
  repeatsEvery
}
fragment BamfEffectModifier on BamfEffectModifier {
  figure
  score
  amount
}
fragment BamfItem on BamfItem {
  id
  type
  name
  catalogKey
  quantity
  equipped
  wear
  note
  weapon {
    ...BamfCarriedWeapon
  }
  protection {
    ...BamfProtection
  }
}
fragment BamfPendingActivation on BamfPendingActivation {
  name
  secondsLeft
}
fragment BamfProfile on BamfProfile {
  biography
  appearance
  personality
  notes
  portraitUrl
  baseAge
  age
  birthday
  height
  weight
}
fragment BamfProtection on BamfProtection {
  soak
  fullSoak
  weight
  quality
  blocks
  soaks
}
fragment BamfQuestion on BamfQuestion {
  id
  name
  text
  detail
  rating
  times
  figures {
    ...SpecialAbilitySize
  }
  subjectIds
  at {
    ...Position
  }
  waits
}
fragment BamfRanges on BamfRanges {
  pointBlank
  short
  medium
  long
}
fragment BamfSheet on BamfSheet {
  status
  draft {
    ...BamfDraft
  }
  profile {
    ...BamfProfile
  }
  profession {
    ...BamfTakenProfession
  }
  offered
  travels {
    ...BamfTravels
  }
  body {
    ...BamfBody
  }
  condition {
    ...BamfCondition
  }
  abilityScores {
    ...BamfAbilityScore
  }
  skills {
    ...BamfSkill
  }
  specialAbilities {
    ...SpecialAbility
  }
  effects {
    ...BamfEffect
  }
  activating {
    ...BamfPendingActivation
  }
  questions {
    ...BamfQuestion
  }
  talScores
  encumbrance
  soak
  creature
  weapons {
    ...BamfWeapon
  }
  unarmed {
    ...BamfUnarmed
  }
  martialArts {
    ...MartialArt
  }
  armor {
    ...BamfArmor
  }
  items {
    ...BamfItem
  }
  training {
    ...BamfTraining
  }
  plusPoints
  surfaceHitPoints {
    ...Pool
  }
  deepHitPoints {
    ...Pool
  }
  tal {
    ...Pool
  }
  fatigue
  combatSpeed
  evasion
}
fragment BamfSkill on BamfSkill {
  key
  name
  category
  ability
  rating
}
fragment BamfSkillRelation on BamfSkillRelation {
  skills
  related
}
fragment BamfSpell on BamfSpell {
  name
  scaling {
    ...BamfSpellScaling
  }
}
fragment BamfSpellScaling on BamfSpellScaling {
  option
  times
}
fragment BamfStartingScore on BamfStartingScore {
  key
  score
}
fragment BamfStatBlock on BamfStatBlock {
  rating
  damage
  lethality
  reach
}
fragment BamfTakenProfession on BamfTakenProfession {
  key
  name
  years
}
fragment BamfTraining on BamfTraining {
  knackSlots
  skillRelations {
    ...BamfSkillRelation
  }
}
fragment BamfTravels on BamfTravels {
  world
  trips
  calls
  callChance
  steerChance
  nextCall {
    ...BamfClock
  }
  sphere {
    ...BamfWaitingSphere
  }
}
fragment BamfUnarmed on BamfUnarmed {
  name
  kind
  skill
  rating
  damage
  piercing
  segments
  attacks
  attackChart {
    ...BamfAttackBand
  }
}
fragment BamfWaitingSphere on BamfWaitingSphere {
  destination
}
fragment BamfWeapon on BamfWeapon {
  name
  kind
  skill
  rating
  damage
  piercing
  segments
  attacks
  attackChart {
    ...BamfAttackBand
  }
  id
}
fragment BattleDiceArmor on BattleDiceArmor {
  kind
  rating
  covers
}
fragment BattleDiceEngine on BattleDiceEngine {
  strength
  propulsion
}
fragment BattleDiceGear on BattleDiceGear {
  key
  name
  pounds
  price
  complexity
  location
  material
  durability
  weapon {
    ...BattleDiceWeapon
  }
  armor {
    ...BattleDiceArmor
  }
  engine {
    ...BattleDiceEngine
  }
  wings
  gunner {
    ...BattleDiceGunner
  }
  reflexes
  passiveDodge
  sensors {
    ...BattleDiceSensor
  }
  targetingComputer
  emissions {
    ...BattleDiceRadiation
  }
  jamming {
    ...BattleDiceRadiation
  }
  damping {
    ...BattleDiceRadiation
  }
  cloakUpkeep
  energyCapacity
  fuelCapacity
  generator
  detonatesAt
}
fragment BattleDiceGunner on BattleDiceGunner {
  size
  strength
  body
}
fragment BattleDiceItem on BattleDiceItem {
  id
  name
  gear {
    ...BattleDiceGear
  }
  state
  active
  shots
  energy
  fuel
  damageTaken
  protection
  ruinedSensors
}
fragment BattleDiceLingering on BattleDiceLingering {
  points
  intensity
}
fragment BattleDiceRadiation on BattleDiceRadiation {
  channel
  points
}
fragment BattleDiceScore on BattleDiceScore {
  key
  name
  group
  score
}
fragment BattleDiceSensor on BattleDiceSensor {
  channel
  rate
}
fragment BattleDiceSheet on BattleDiceSheet {
  attributes {
    ...BattleDiceScore
  }
  battleDice
  condition
  hitPoints {
    ...Pool
  }
  bodyPoints {
    ...Pool
  }
  learningPoints {
    ...Pool
  }
  size
  living
  trainedSenses
  pace
  propulsion
  poundsCarried
  piloting
  fatigue
  fatigueTier
  fire {
    ...BattleDiceLingering
  }
  cold {
    ...BattleDiceLingering
  }
  water
  glue
  skills {
    ...BattleDiceSkill
  }
  spells {
    ...BattleDiceSpell
  }
  items {
    ...BattleDiceItem
  }
}
fragment BattleDiceSkill on BattleDiceSkill {
  key
  name
  difficulty
  rank
  dice
  pool
  progress
  nextRankCost
  forgotten
  clumpCost
}
fragment BattleDiceSpell on BattleDiceSpell {
  key
  name
  actionPoints
  tier
  speed
  ease
  improvements
}
fragment BattleDiceSustain on BattleDiceSustain {
  activation
  upkeep
  shotsPerRound
}
fragment BattleDiceWeapon on BattleDiceWeapon {
  skill
  damageType
  intensity
  diceCount
  sides
  bonus
  shortRange
  recoil
  magazine
  energyPerShot
  traits
  sustain {
    ...BattleDiceSustain
  }
}
fragment ChaosEarthAffinity on ChaosEarthAffinity {
  tag
  grade
}
fragment ChaosEarthArmor on ChaosEarthArmor {
  key
  name
  megaDamage
  points
  price
  locations {
    ...ChaosEarthArmorLocation
  }
}
fragment ChaosEarthArmorLocation on ChaosEarthArmorLocation {
  key
  name
  points
}
fragment ChaosEarthAttributes on ChaosEarthAttributes {
  iq
  me
  ma
  ps
  pp
  pe
  pb
  spd
}
fragment ChaosEarthBonuses on ChaosEarthBonuses {
  initiative
  strike
  parry
  dodge
  rollWithImpact
  perception
}
fragment ChaosEarthGemSession on ChaosEarthGemSession {
  number
  earned
  hasGiven
}
fragment ChaosEarthSheet on ChaosEarthSheet {
  level
  experience
  attributes {
    ...ChaosEarthAttributes
  }
  hitPoints {
    ...Pool
  }
  sdc {
    ...Pool
  }
  armor {
    ...ChaosEarthArmor
  }
  condition
  trained
  attacksPerMelee
  bonuses {
    ...ChaosEarthBonuses
  }
  skills {
    ...ChaosEarthSkill
  }
  proficiencies
  sniper
  sharpshooter
  pairedWeapons
  affinities {
    ...ChaosEarthAffinity
  }
  luck
  strange
  weapons {
    ...ChaosEarthWeapon
  }
  watch {
    ...ChaosEarthWatch
  }
  gems
  giftOnlyGems
  gemSession {
    ...ChaosEarthGemSession
  }
}
fragment ChaosEarthSkill on ChaosEarthSkill {
  key
  name
  base
  perLevel
  tags
  commonplace
  bonus
  percent
}
fragment ChaosEarthWatch on ChaosEarthWatch {
  paranoia
  skill
}
fragment ChaosEarthWeapon on ChaosEarthWeapon {
  tier
  proficiencyBonus
  actionsToReload
  usesFeatures
  id
  definition {
    ...ChaosEarthWeaponDefinition
  }
  loaded
}
fragment ChaosEarthWeaponDefinition on ChaosEarthWeaponDefinition {
  key
  name
  kind
  proficiency
  tags
  diceCount
  sides
  damageBonus
  megaDamage
  blunt
  price
  magazine
  bursts
  features {
    ...Modifier
  }
}
fragment Character on Character {
  id
  name
  alias
  version
  visibility
  sheetVisibility
  archived
  autopilot
  extra
  condition
  afflictions
  campaign {
    id
    name
  }
  player {
    id
    name
  }
  draft {
    ...CharacterDraft
  }
  encounter {
    id
    name
  }
  gear {
    ...OrdinaryGear
  }
  bamf {
    ...BamfSheet
  }
  battleDice {
    ...BattleDiceSheet
  }
  chaosEarth {
    ...ChaosEarthSheet
  }
}
fragment CharacterDraft on CharacterDraft {
  ready
  note
  guidance {
    ...DraftGuidance
  }
}
fragment CharacterSummary on CharacterSummary {
  gauges {
    ...Gauge
  }
  statuses {
    ...Status
  }
  text
}
fragment ChosenMartialArtsMove on ChosenMartialArtsMove {
  tier
  move {
    ...MartialArtsMove
  }
  weapon
}
fragment DraftBudget on DraftBudget {
  key
  label
  spent
  most
}
fragment DraftGuidance on DraftGuidance {
  missing {
    ...Violation
  }
  faults {
    ...Violation
  }
  advice
  budgets {
    ...DraftBudget
  }
}
fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment MartialArt on MartialArt {
  key
  name
  rating
  moves {
    ...ChosenMartialArtsMove
  }
  openTiers
}
fragment MartialArtsMove on MartialArtsMove {
  key
  name
  tier
  description
  onPath
  requires
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment OrdinaryGear on OrdinaryGear {
  name
  quantity
}
fragment Pool on Pool {
  current
  max
}
fragment Position on Position {
  x
  y
}
fragment SideEffect on SideEffect {
  level
  description
  seconds
  damage
  weakens
}
fragment SpecialAbility on SpecialAbility {
  key
  name
  description
  type
  handling
  rating
  hidden
  baseCost
  activationCost
  upkeepCost
  range
  rangeFeet
  durationSeconds
  sizes {
    ...SpecialAbilitySize
  }
  sideEffect {
    ...SideEffect
  }
  choices
  options {
    ...SpecialAbilityOption
  }
  spells {
    ...BamfSpell
  }
}
fragment SpecialAbilityOption on SpecialAbilityOption {
  key
  name
  description
  columns
  most
  rule
  needs
  excludes
}
fragment SpecialAbilitySize on SpecialAbilitySize {
  name
  amount
  unit
}
fragment Status on Status {
  key
  label
}
fragment Violation on Violation {
  field
  message
}`) as unknown as TypedDocumentString<SheetAsMemberQuery, SheetAsMemberQueryVariables>;
export const CharacterChangesQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query CharacterChangesQuery($id: ID!, $before: String) {
  character(id: $id) {
    history(last: 40, before: $before) {
      nodes {
        version
        at
        authorName
        entry {
          sequence
        }
        text
      }
      pageInfo {
        ...PageInfo
      }
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}`) as unknown as TypedDocumentString<CharacterChangesQuery, CharacterChangesQueryVariables>;
export const PossiblePlayersQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query PossiblePlayersQuery($campaignId: ID!) {
  campaign(id: $campaignId) {
    members {
      id
      name
      role
      user {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PossiblePlayersQuery, PossiblePlayersQueryVariables>;
export const RosterQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query RosterQuery($campaignId: ID!, $search: String, $after: String, $archived: Boolean!, $extras: Boolean!, $approving: Boolean!) {
  campaign(id: $campaignId) {
    actions {
      ...Action
    }
    ready: characters(first: 100, ready: true) @include(if: $approving) {
      nodes {
        id
        name
      }
    }
    characters(
      first: 100
      after: $after
      search: $search
      archived: $archived
      extras: $extras
    ) {
      nodes {
        ...RosterTile
      }
      pageInfo {
        ...PageInfo
      }
    }
  }
}
    fragment RosterTile on Character {
  id
  name
  alias
  visibility
  condition
  player {
    id
    name
  }
  draft {
    ready
  }
  encounter {
    id
  }
  summary {
    gauges {
      ...Gauge
    }
    statuses {
      ...Status
    }
  }
}
fragment Action on Action {
  id
  key
  label
  group
  refusal
  warning
  due
  suggested
  actor {
    id
    name
  }
  quote
  parameters {
    ...ActionParameter
  }
  rolls {
    ...RollKind
  }
  text
}
fragment ActionChoice on ActionChoice {
  value
  label
}
fragment ActionParameter on ActionParameter {
  key
  label
  hint
  kind
  default
  required
  choices {
    ...ActionChoice
  }
  example
  min
  max
  refusal
  pointValue
  area {
    ...Position
  }
}
fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment PageInfo on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment Position on Position {
  x
  y
}
fragment RollKind on RollKind {
  purpose
  sides
  count
}
fragment Status on Status {
  key
  label
}`) as unknown as TypedDocumentString<RosterQuery, RosterQueryVariables>;
export const TypedLineMutationDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation TypedLineMutation($input: PerformTextInput!) {
  performText(input: $input) {
    replayed
    entry {
      ...ToldEntry
    }
  }
}
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`) as unknown as TypedDocumentString<TypedLineMutation, TypedLineMutationVariables>;
export const SeatQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query SeatQuery($campaignId: ID!) {
  campaign(id: $campaignId) {
    ...Campaign
    pendingAwardCount
    pendingApplicationCount
    viewerMember {
      id
      name
      ownsCampaign
      activeCharacter {
        id
      }
    }
    livePlaySession {
      ...PlaySession
    }
    journal(last: 12) {
      nodes {
        ...ToldEntry
      }
    }
    encounters(ended: false) {
      nodes {
        id
        name
      }
    }
  }
  viewer {
    ...AwaitedOfViewer
  }
}
    fragment AwaitedOfViewer on Viewer {
  pendingDecisions {
    turn
    campaign {
      id
      name
    }
    encounter {
      id
      name
    }
    combatant {
      name
    }
  }
  gameMasterSteps {
    turn
    campaign {
      id
      name
    }
    encounter {
      id
      name
    }
  }
}
fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment BamfAbilitySet on BamfAbilitySet {
  key
  name
  abilities {
    ...BamfCatalogEntry
  }
}
fragment BamfAuction on BamfAuction {
  lots {
    ...BamfLot
  }
  highestBid
  bidders {
    ...BamfBidder
  }
}
fragment BamfBidder on BamfBidder {
  character {
    id
    name
  }
  pointsLeft
  bid
}
fragment BamfCampaign on BamfCampaign {
  clock {
    ...BamfClock
  }
  settings {
    ...BamfSettings
  }
  worlds {
    ...BamfWorld
  }
  auction {
    ...BamfAuction
  }
}
fragment BamfCatalogEntry on BamfCatalogEntry {
  key
  name
}
fragment BamfClock on BamfClock {
  seconds
  text
}
fragment BamfCreationRules on BamfCreationRules {
  scoreMethods
  scoreArray
  skillMethods
  skillPoints
  gearPoints
  professions
  majorAbilities
  minorAbilities
}
fragment BamfHouseRules on BamfHouseRules {
  powerLevelColumns
  talCostFactor
  talOverdraft
  spells
  hoursBetweenMeals
  unratedSurfaceCap
  lethality
  speedOnTheRoll
  reach
  sphereControl
}
fragment BamfLot on BamfLot {
  key
  name
}
fragment BamfSettings on BamfSettings {
  style
  setting
  introduction
  abilitySets {
    ...BamfAbilitySet
  }
  specialAbilities
  powerLevel
  creation {
    ...BamfCreationRules
  }
  houseRules {
    ...BamfHouseRules
  }
}
fragment BamfWorld on BamfWorld {
  name
  description
}
fragment BattleDiceArmor on BattleDiceArmor {
  kind
  rating
  covers
}
fragment BattleDiceAttribute on BattleDiceAttribute {
  key
  name
  group
}
fragment BattleDiceBodyPart on BattleDiceBodyPart {
  key
  name
  size
  parent
}
fragment BattleDiceCampaign on BattleDiceCampaign {
  minutes
  figures {
    ...BattleDiceFigures
  }
  catalog {
    ...BattleDiceCatalog
  }
}
fragment BattleDiceCatalog on BattleDiceCatalog {
  attributes {
    ...BattleDiceAttribute
  }
  bodyParts {
    ...BattleDiceBodyPart
  }
  skills {
    ...BattleDiceSkillDefinition
  }
  spells {
    ...BattleDiceSpellDefinition
  }
  gear {
    ...BattleDiceGear
  }
}
fragment BattleDiceEngine on BattleDiceEngine {
  strength
  propulsion
}
fragment BattleDiceFigures on BattleDiceFigures {
  attributePoints
  leastAttribute
  mostAttribute
  attributeCap
  creationLearningPoints
  creationFunds
  creationSpells
  pointsPerBattleDie
  hitPointsPerBody
  poundsPerStrength
  classCeiling
  skillTargets
  growthTiers
  stressTier
  battleDiceFade
  sizeDifficulties
  bandMultipliers
  bandReaches
  passiveDodge
  meleeReach
  momentumCap
  background {
    ...BattleDiceRadiation
  }
  bodyHeat
  trackingCap
  poorLightDodge
  waterChart
  blastLeakPercent
  answerSeconds
}
fragment BattleDiceGear on BattleDiceGear {
  key
  name
  pounds
  price
  complexity
  location
  material
  durability
  weapon {
    ...BattleDiceWeapon
  }
  armor {
    ...BattleDiceArmor
  }
  engine {
    ...BattleDiceEngine
  }
  wings
  gunner {
    ...BattleDiceGunner
  }
  reflexes
  passiveDodge
  sensors {
    ...BattleDiceSensor
  }
  targetingComputer
  emissions {
    ...BattleDiceRadiation
  }
  jamming {
    ...BattleDiceRadiation
  }
  damping {
    ...BattleDiceRadiation
  }
  cloakUpkeep
  energyCapacity
  fuelCapacity
  generator
  detonatesAt
}
fragment BattleDiceGunner on BattleDiceGunner {
  size
  strength
  body
}
fragment BattleDiceRadiation on BattleDiceRadiation {
  channel
  points
}
fragment BattleDiceSensor on BattleDiceSensor {
  channel
  rate
}
fragment BattleDiceSkillDefinition on BattleDiceSkillDefinition {
  key
  name
  difficulty
  attribute
  defaultsFrom
  related
}
fragment BattleDiceSpellDefinition on BattleDiceSpellDefinition {
  key
  name
  actionPoints
  tier
  speed
  damageType
  intensity
  heals
  diceCount
  sides
  bonus
}
fragment BattleDiceSustain on BattleDiceSustain {
  activation
  upkeep
  shotsPerRound
}
fragment BattleDiceWeapon on BattleDiceWeapon {
  skill
  damageType
  intensity
  diceCount
  sides
  bonus
  shortRange
  recoil
  magazine
  energyPerShot
  traits
  sustain {
    ...BattleDiceSustain
  }
}
fragment Campaign on Campaign {
  id
  name
  description
  system
  version
  sequence
  archived
  playersEnterRolls
  playersAddGear
  viewerRole
  placedBy
  bamf {
    ...BamfCampaign
  }
  battleDice {
    ...BattleDiceCampaign
  }
  chaosEarth {
    ...ChaosEarthCampaign
  }
}
fragment ChaosEarthArmor on ChaosEarthArmor {
  key
  name
  megaDamage
  points
  price
  locations {
    ...ChaosEarthArmorLocation
  }
}
fragment ChaosEarthArmorLocation on ChaosEarthArmorLocation {
  key
  name
  points
}
fragment ChaosEarthCampaign on ChaosEarthCampaign {
  clock
  figures {
    ...ChaosEarthFigures
  }
  switches {
    ...ChaosEarthSwitches
  }
  startTime
  experienceTable
  catalog {
    ...ChaosEarthCatalog
  }
}
fragment ChaosEarthCatalog on ChaosEarthCatalog {
  skills {
    ...ChaosEarthSkillDefinition
  }
  proficiencies {
    ...ChaosEarthProficiency
  }
  weapons {
    ...ChaosEarthWeaponDefinition
  }
  armor {
    ...ChaosEarthArmor
  }
  gemSpends {
    ...ChaosEarthGemSpend
  }
}
fragment ChaosEarthFigures on ChaosEarthFigures {
  toHitInMelee
  toHitWithGuns
  toHitCalled
  gunfireDodgePenalty
  dodgeActions
  trainedParryActions
  untrainedParryActions
  rollWithImpactActions
  trainedAttacks
  untrainedAttacks
  meleeSeconds
  hitPointsPerDay
  sdcPerDay
  startingSdc
  hitDieSides
  sdcPerMegaDamage
  unarmedDice
  unarmedDieSides
  criticalMultiplier
  burstShots
  burstMultiplier
  reloadActions
  slowReloadActions
  highestLevel
  startingSkills
  startingProficiencies
  startingSpecialties
  startingCredits
  majorAffinities
  minorAffinities
  skillCap
  easyPerception
  moderatePerception
  hardPerception
  veryHardPerception
  quickSeconds
  quickBonus
  lateSeconds
  gemRerollCost
}
fragment ChaosEarthGemSpend on ChaosEarthGemSpend {
  key
  name
  cost
  element
}
fragment ChaosEarthProficiency on ChaosEarthProficiency {
  key
  name
  bonusByLevel
  related
}
fragment ChaosEarthSkillDefinition on ChaosEarthSkillDefinition {
  key
  name
  base
  perLevel
  tags
  commonplace
}
fragment ChaosEarthSwitches on ChaosEarthSwitches {
  timed
  sharpshooterRoundsUp
  noEvadingBindsTarget
  criticalsFindGaps
}
fragment ChaosEarthWeaponDefinition on ChaosEarthWeaponDefinition {
  key
  name
  kind
  proficiency
  tags
  diceCount
  sides
  damageBonus
  megaDamage
  blunt
  price
  magazine
  bursts
  features {
    ...Modifier
  }
}
fragment DiceSeed on DiceSeed {
  commitment
  seed
  rolls
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment PlaySession on PlaySession {
  id
  number
  part
  name
  openedAt
  closedAt
  openDice {
    ...DiceSeed
  }
  secretDice {
    ...DiceSeed
  }
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`) as unknown as TypedDocumentString<SeatQuery, SeatQueryVariables>;
export const AwaitedQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query AwaitedQuery {
  viewer {
    ...AwaitedOfViewer
  }
}
    fragment AwaitedOfViewer on Viewer {
  pendingDecisions {
    turn
    campaign {
      id
      name
    }
    encounter {
      id
      name
    }
    combatant {
      name
    }
  }
  gameMasterSteps {
    turn
    campaign {
      id
      name
    }
    encounter {
      id
      name
    }
  }
}`) as unknown as TypedDocumentString<AwaitedQuery, AwaitedQueryVariables>;
export const NewsSubscriptionDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription NewsSubscription($after: String) {
  feed(after: $after) {
    cursor
    campaign {
      id
    }
    entry {
      sequence
    }
  }
}
    `) as unknown as TypedDocumentString<NewsSubscription, NewsSubscriptionVariables>;
export const FightQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query FightQuery($id: ID!, $characterId: ID!, $withCharacter: Boolean!) {
  encounter(id: $id) {
    ...Fight
  }
  character(id: $characterId) @include(if: $withCharacter) {
    id
    actions {
      ...Action
    }
  }
}
    fragment Fight on Encounter {
  ...Encounter
  actions(deciders: 1) {
    ...Action
  }
  fighters: combatants {
    ...Fighter
  }
}
fragment Fighter on Combatant {
  ...Combatant
  finalCondition
  character {
    id
    name
    player {
      id
      name
    }
    summary {
      gauges {
        ...Gauge
      }
      statuses {
        ...Status
      }
    }
  }
}
fragment Action on Action {
  id
  key
  label
  group
  refusal
  warning
  due
  suggested
  actor {
    id
    name
  }
  quote
  parameters {
    ...ActionParameter
  }
  rolls {
    ...RollKind
  }
  text
}
fragment ActionChoice on ActionChoice {
  value
  label
}
fragment ActionParameter on ActionParameter {
  key
  label
  hint
  kind
  default
  required
  choices {
    ...ActionChoice
  }
  example
  min
  max
  refusal
  pointValue
  area {
    ...Position
  }
}
fragment BamfActionOption on BamfActionOption {
  kind
  name
  allowed
  barred
  segments
  afterInitiative
  targetId
  itemId
  technique
  brace
  burst
  thrown
  run
  feet
  degrees
  weight
  stance
  specialAbility
  tal
  detail
  tier
}
fragment BamfCircumstances on BamfCircumstances {
  targetId
  range
  cover
  conditions
  fromBehind
  offShieldSide
}
fragment BamfDecision on BamfDecision {
  combatantId
  options {
    ...BamfActionOption
  }
}
fragment BamfEncounter on BamfEncounter {
  segment
  secondsToDecide
  fighters {
    ...BamfFighter
  }
  timeline {
    ...BamfMoment
  }
  decisions {
    ...BamfDecision
  }
}
fragment BamfFighter on BamfFighter {
  combatantId
  phase
  nextSegment
  position {
    ...Position
  }
  places {
    ...BamfPlace
  }
  withdrawn
  stance
  defensesLeft
  reacting
  pauses
  braced
  held
  heldById
  cover
  softCover
  hardCover
  surrounded
  blinded
  unaware
  prone
  orders {
    ...BamfOrder
  }
  followsOrdersAtOnce
  circumstances {
    ...BamfCircumstances
  }
}
fragment BamfMoment on BamfMoment {
  segment
  kind
  combatantId
  targetId
  name
}
fragment BamfOrder on BamfOrder {
  kind
  targetId
  weaponId
  deepHitPointsBelow
  surfaceHitPointsBelow
  foeWithinFeet
}
fragment BamfPlace on BamfPlace {
  name
  at {
    ...Position
  }
}
fragment BattleDiceEncounter on BattleDiceEncounter {
  round
  phase
  background {
    ...BattleDiceRadiation
  }
  medium
  answerSeconds
  fighters {
    ...BattleDiceFighter
  }
  turnOfId
  queueIds
  pending {
    ...BattleDicePendingAction
  }
}
fragment BattleDiceFighter on BattleDiceFighter {
  combatantId
  name
  position {
    ...BattleDicePosition
  }
  level
  group
  condition
  unaware
  withdrawn
  fleeing
  surrendered
  watching
  holding
  stressed
  falling
  intent
  place
  movementPoints
  divePoints
  initiative
  actionPoints
  prepaidAttacks
  blindChannels
}
fragment BattleDicePendingAction on BattleDicePendingAction {
  stage
  actorId
  action
  targetId
  weapon
  melee
  answer
  attackerSealed
}
fragment BattleDicePosition on BattleDicePosition {
  x
  y
}
fragment BattleDiceRadiation on BattleDiceRadiation {
  channel
  points
}
fragment ChaosEarthAction on ChaosEarthAction {
  kind
  weaponId
  weaponName
  offHandWeaponId
  mode
  targetId
  location
  description
  zone
  passes
}
fragment ChaosEarthDefenseOption on ChaosEarthDefenseOption {
  defense
  actions
  barred
}
fragment ChaosEarthEncounter on ChaosEarthEncounter {
  melee
  phase
  timer {
    ...ChaosEarthTimer
  }
  pass
  extraAttacks
  orderIds
  fighters {
    ...ChaosEarthFighter
  }
  hit {
    ...ChaosEarthHit
  }
}
fragment ChaosEarthFighter on ChaosEarthFighter {
  combatantId
  condition
  zone
  strikeModifier
  firesWild
  exposed
  withdrawn
  initiative
  declared
  quickBonus
  late
  waived
  actionsLeft
  actionsPaid
  plan {
    ...ChaosEarthAction
  }
  repeating
}
fragment ChaosEarthHit on ChaosEarthHit {
  attackerId
  defenderId
  strikeTotal
  gunfire
  options {
    ...ChaosEarthDefenseOption
  }
}
fragment ChaosEarthTimer on ChaosEarthTimer {
  secondsCounted
  runningSince
}
fragment Combatant on Combatant {
  id
  name
  side
  condition
  character {
    id
    name
  }
  withdrawn
  autopilot
  position {
    ...Position
  }
  orders {
    ...Order
  }
  followsOrdersAtOnce
}
fragment Encounter on Encounter {
  id
  name
  version
  ended
  winningSide
  deadline
  secondsToDecide
  campaign {
    id
    name
  }
  combatants {
    ...Combatant
  }
  awaiting {
    ...Combatant
  }
  bamf {
    ...BamfEncounter
  }
  battleDice {
    ...BattleDiceEncounter
  }
  chaosEarth {
    ...ChaosEarthEncounter
  }
}
fragment Gauge on Gauge {
  key
  label
  current
  max
}
fragment GaugeLimit on GaugeLimit {
  gauge
  value
}
fragment Order on Order {
  kind
  targetId
  weaponId
  below {
    ...GaugeLimit
  }
  foeWithinFeet
}
fragment Position on Position {
  x
  y
}
fragment RollKind on RollKind {
  purpose
  sides
  count
}
fragment Status on Status {
  key
  label
}`) as unknown as TypedDocumentString<FightQuery, FightQueryVariables>;
export const FightOpeningsQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query FightOpeningsQuery($campaignId: ID!) {
  campaign(id: $campaignId) {
    actions {
      ...Action
    }
  }
}
    fragment Action on Action {
  id
  key
  label
  group
  refusal
  warning
  due
  suggested
  actor {
    id
    name
  }
  quote
  parameters {
    ...ActionParameter
  }
  rolls {
    ...RollKind
  }
  text
}
fragment ActionChoice on ActionChoice {
  value
  label
}
fragment ActionParameter on ActionParameter {
  key
  label
  hint
  kind
  default
  required
  choices {
    ...ActionChoice
  }
  example
  min
  max
  refusal
  pointValue
  area {
    ...Position
  }
}
fragment Position on Position {
  x
  y
}
fragment RollKind on RollKind {
  purpose
  sides
  count
}`) as unknown as TypedDocumentString<FightOpeningsQuery, FightOpeningsQueryVariables>;
export const PastFightsQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query PastFightsQuery($campaignId: ID!, $after: String) {
  campaign(id: $campaignId) {
    encounters(ended: true, first: 100, after: $after) {
      nodes {
        ...PastFight
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment PastFight on Encounter {
  id
  name
  winningSide
}`) as unknown as TypedDocumentString<PastFightsQuery, PastFightsQueryVariables>;
export const BamfAwardsQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query BamfAwardsQuery($campaignId: ID!) {
  campaign(id: $campaignId) {
    ...AwardsDesk
    bamf {
      pendingAwards {
        ...PendingAward
      }
    }
  }
}
    fragment AwardsDesk on Campaign {
  actions {
    ...Action
  }
  members {
    id
    name
    activeCharacter {
      name
    }
  }
}
fragment Action on Action {
  id
  key
  label
  group
  refusal
  warning
  due
  suggested
  actor {
    id
    name
  }
  quote
  parameters {
    ...ActionParameter
  }
  rolls {
    ...RollKind
  }
  text
}
fragment ActionChoice on ActionChoice {
  value
  label
}
fragment ActionParameter on ActionParameter {
  key
  label
  hint
  kind
  default
  required
  choices {
    ...ActionChoice
  }
  example
  min
  max
  refusal
  pointValue
  area {
    ...Position
  }
}
fragment PendingAward on PendingAward {
  id
  reason
  source
  integration {
    id
    name
  }
  grants {
    ...PendingGrant
  }
}
fragment PendingGrant on PendingGrant {
  character {
    id
    name
  }
  amount
}
fragment Position on Position {
  x
  y
}
fragment RollKind on RollKind {
  purpose
  sides
  count
}`) as unknown as TypedDocumentString<BamfAwardsQuery, BamfAwardsQueryVariables>;
export const BamfViewerRatingsQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query BamfViewerRatingsQuery($id: ID!) {
  character(id: $id) {
    bamf {
      viewerRatings {
        ability
        rating
      }
    }
  }
}
    `) as unknown as TypedDocumentString<BamfViewerRatingsQuery, BamfViewerRatingsQueryVariables>;
export const CarriedShotsQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query CarriedShotsQuery($id: ID!) {
  character(id: $id) {
    chaosEarth {
      weapons {
        id
        shots {
          ...ChaosEarthShot
        }
      }
    }
  }
}
    fragment ChaosEarthShot on ChaosEarthShot {
  mode
  actions
  shotsUsed
  toHit
  noEvading
  needs
  barred
  modifiers {
    ...Modifier
  }
  strikeBonus
  offHandBonus
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}`) as unknown as TypedDocumentString<CarriedShotsQuery, CarriedShotsQueryVariables>;
export const JournalStretchQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query JournalStretchQuery($campaignId: ID!, $first: Int, $last: Int, $afterSequence: Int, $beforeSequence: Int) {
  campaign(id: $campaignId) {
    journal(
      first: $first
      last: $last
      afterSequence: $afterSequence
      beforeSequence: $beforeSequence
    ) {
      nodes {
        ...ToldEntry
      }
      pageInfo {
        hasPreviousPage
      }
    }
  }
}
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`) as unknown as TypedDocumentString<JournalStretchQuery, JournalStretchQueryVariables>;
export const JournalFindsQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query JournalFindsQuery($campaignId: ID!, $text: String, $characterId: ID, $from: DateTime, $until: DateTime, $after: String) {
  campaign(id: $campaignId) {
    search(
      kinds: [ENTRY]
      text: $text
      characterId: $characterId
      from: $from
      until: $until
      first: 30
      after: $after
    ) {
      nodes {
        text
        entry {
          ...ToldEntry
        }
      }
      pageInfo {
        ...PageInfo
      }
    }
  }
}
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment PageInfo on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`) as unknown as TypedDocumentString<JournalFindsQuery, JournalFindsQueryVariables>;
export const ToldEntryQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query ToldEntryQuery($id: ID!) {
  journalEntry(id: $id) {
    ...ToldEntry
  }
}
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`) as unknown as TypedDocumentString<ToldEntryQuery, ToldEntryQueryVariables>;
export const LedgerStretchQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query LedgerStretchQuery($campaignId: ID!, $characterId: ID, $first: Int, $after: String, $last: Int, $before: String) {
  campaign(id: $campaignId) {
    ledger(
      characterId: $characterId
      first: $first
      after: $after
      last: $last
      before: $before
    ) {
      nodes {
        id
        sequence
        at
        currencyName
        amount
        balance
        reason
        character {
          id
          name
        }
        integration {
          name
        }
      }
      pageInfo {
        ...PageInfo
      }
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}`) as unknown as TypedDocumentString<LedgerStretchQuery, LedgerStretchQueryVariables>;
export const FoundNotesQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query FoundNotesQuery($campaignId: ID!, $text: String, $tag: String, $characterId: ID, $after: String, $asMemberId: ID) {
  campaign(id: $campaignId, asMemberId: $asMemberId) {
    search(
      kinds: [NOTE]
      text: $text
      tag: $tag
      characterId: $characterId
      first: 100
      after: $after
    ) {
      nodes {
        text
        note {
          ...ListedNote
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment ListedNote on Note {
  id
  name
  tags
  archived
  visibility
  author {
    id
    name
  }
  revealedTo {
    id
    name
  }
}`) as unknown as TypedDocumentString<FoundNotesQuery, FoundNotesQueryVariables>;
export const OpenNoteQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query OpenNoteQuery($id: ID!, $asMemberId: ID) {
  note(id: $id, asMemberId: $asMemberId) {
    ...Note
    linkedFrom(first: 100) {
      nodes {
        ...ListedNote
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment ListedNote on Note {
  id
  name
  tags
  archived
  visibility
  author {
    id
    name
  }
  revealedTo {
    id
    name
  }
}
fragment Note on Note {
  id
  name
  text
  visibility
  archived
  version
  tags
  author {
    id
    name
  }
  revealedTo {
    id
    name
  }
  characters {
    id
    name
  }
  linksTo {
    id
    name
  }
  campaign {
    id
    name
  }
}`) as unknown as TypedDocumentString<OpenNoteQuery, OpenNoteQueryVariables>;
export const StoryQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query StoryQuery($campaignId: ID!, $first: Int, $after: String, $last: Int, $before: String) {
  campaign(id: $campaignId) {
    posts(first: $first, after: $after, last: $last, before: $before) {
      nodes {
        ...ToldPost
      }
      pageInfo {
        ...PageInfo
      }
    }
    members {
      id
      name
      role
      user {
        id
      }
    }
  }
}
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  secret
  revealable
  author {
    name
  }
  undoes {
    id
    sequence
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  __typename
  type
  text
  rolls {
    ...ExplainedRoll
  }
  ... on DiceRolledEvent {
    arithmetic
    terms {
      ...DiceTerm
    }
  }
  ... on EntryEvent {
    sequence
    restores
  }
}
fragment ToldPost on Post {
  id
  sequence
  at
  text
  edited
  version
  parts {
    kind
    text
    gap
  }
  author {
    id
    name
  }
  character {
    name
  }
  whisperTo {
    name
  }
  entries {
    ...ToldEntry
  }
}
fragment DiceTerm on DiceTerm {
  sides
  fate
  label
  successTarget
  dice {
    ...RolledDie
  }
  total
  dropped
}
fragment ExplainedRoll on ExplainedRoll {
  purpose
  sides
  faces
  entered
  modifiers {
    ...Modifier
  }
  total
  target
  targetModifiers {
    ...Modifier
  }
  result
  outcome {
    ...RollOutcome
  }
  values
}
fragment Modifier on Modifier {
  name
  amount
  key
  subject
}
fragment PageInfo on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment RollOutcome on RollOutcome {
  key
  subject
  number
  notes
}
fragment RolledDie on RolledDie {
  face
  rerolled
  compounded
  value
  marks
}`) as unknown as TypedDocumentString<StoryQuery, StoryQueryVariables>;
export const CitableQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query CitableQuery($campaignId: ID!, $beforeSequence: Int) {
  campaign(id: $campaignId) {
    journal(last: 100, beforeSequence: $beforeSequence) {
      pageInfo {
        hasPreviousPage
      }
      nodes {
        id
        sequence
        at
        author {
          id
        }
        undoneBy {
          id
        }
        events {
          text
          rolls {
            sides
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CitableQuery, CitableQueryVariables>;
export const PlacementQueryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query PlacementQuery($campaignId: ID!) {
  campaign(id: $campaignId) {
    placedBy
  }
}
    `) as unknown as TypedDocumentString<PlacementQuery, PlacementQueryVariables>;
