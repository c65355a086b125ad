// Written by `npm run generate`; do not edit.

import type { Campaign, ExplainedRoll, GameMasterStep, PlaySession } from 'bamf-sdk';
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

export type PerformMutationVariables = Exact<{
  input: PerformActionInput;
}>;


export type PerformMutation = { performAction: Performed };

export type Performed = { replayed: boolean, entry: ToldEntry, character: { id: string } | null, encounter: { id: string } | null };

export type SeatQueryVariables = Exact<{
  campaignId: string;
}>;


export type SeatQuery = { campaign: (
    { pendingAwardCount: number, pendingApplicationCount: number, viewerMember: { id: string, name: string, ownsCampaign: boolean, activeCharacter: { id: string } | null }, livePlaySession: PlaySession, journal: { nodes: Array<ToldEntry> }, encounters: { nodes: Array<{ id: string, name: string }> } }
    & Campaign
  ) | null, viewer: { pendingDecisions: Array<{ turn: string, campaign: { id: string, name: string }, encounter: { id: string }, combatant: { name: string } }>, gameMasterSteps: Array<GameMasterStep> } };

export type NewsSubscriptionVariables = Exact<{
  campaignId: string;
  afterSequence?: number | null | undefined;
  afterAt?: string | null | undefined;
}>;


export type NewsSubscription = { journal: { sequence: number, at: string } };

export type ToldEntry = { id: string, sequence: number, at: string, permanent: boolean | null, author: { name: string } | null, undoneBy: { sequence: number } | null, events: Array<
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

type ToldEvent_AdvancementEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfAuctionEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfBlowEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfCheckEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfContestEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfDamageEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfGrenadeEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfImprovementEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfItemEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BamfSideEffectEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BattleDiceAttackEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_BattleDiceCheckEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ChangeEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ChaosEarthCheckEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ChaosEarthDamageEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ChaosEarthStrikeEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_CheckEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_CombatantEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ConditionEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_DamageEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_DeedEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_DiceRolledEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_DocumentEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_EncounterEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_EntryEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_GaugeEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_GearEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_GemsEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_ItemEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_MemberEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_MovementEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_PlainEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_PlaySessionEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_PlusPointsEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_PostEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_RollEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_RoundEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_RulingEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_SpecialAbilityEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_StatusEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_TableRolledEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_TimeEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_TurnEvent = { text: string, rolls: Array<ExplainedRoll> };

type ToldEvent_UnusedRollsEvent = { text: string, rolls: Array<ExplainedRoll> };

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
  text
  rolls {
    ...ExplainedRoll
  }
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
}`, {"fragmentName":"ToldEvent"}) as unknown as TypedDocumentString<ToldEvent, unknown>;
export const ToldEntry = /*#__PURE__*/ new TypedDocumentString(`
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  author {
    name
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
    fragment ToldEvent on GameEvent {
  text
  rolls {
    ...ExplainedRoll
  }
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
  author {
    name
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  text
  rolls {
    ...ExplainedRoll
  }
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
}`, {"fragmentName":"Performed"}) as unknown as TypedDocumentString<Performed, unknown>;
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
  author {
    name
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  text
  rolls {
    ...ExplainedRoll
  }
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
}`) as unknown as TypedDocumentString<PerformMutation, PerformMutationVariables>;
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
    pendingDecisions {
      turn
      campaign {
        id
        name
      }
      encounter {
        id
      }
      combatant {
        name
      }
    }
    gameMasterSteps {
      ...GameMasterStep
    }
  }
}
    fragment ToldEntry on JournalEntry {
  id
  sequence
  at
  permanent
  author {
    name
  }
  undoneBy {
    sequence
  }
  events {
    ...ToldEvent
  }
}
fragment ToldEvent on GameEvent {
  text
  rolls {
    ...ExplainedRoll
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
}
fragment GameMasterStep on GameMasterStep {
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
}`) as unknown as TypedDocumentString<SeatQuery, SeatQueryVariables>;
export const NewsSubscriptionDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription NewsSubscription($campaignId: ID!, $afterSequence: Int, $afterAt: DateTime) {
  journal(
    campaignId: $campaignId
    afterSequence: $afterSequence
    afterAt: $afterAt
  ) {
    sequence
    at
  }
}
    `) as unknown as TypedDocumentString<NewsSubscription, NewsSubscriptionVariables>;
