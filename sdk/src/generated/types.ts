// Written by `npm run generate`; do not edit.

/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What `abortBamfAction` takes. */
export type AbortBamfActionInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `acceptApplication` takes. */
export type AcceptApplicationInput = {
  /** The application. */
  applicationId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `acceptInvite` takes. */
export type AcceptInviteInput = {
  /** What `createInvite` returned. */
  code: string;
  /** Where the token will be used, to tell it from others. */
  deviceName?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Needed when the caller has no token yet. */
  name?: string | null | undefined;
};

/** The value of one parameter of an action. */
export type ActionArgumentInput = {
  /** The parameter’s `key`. */
  key: string;
  /** The `value` of each choice, a number, a text, or `true` or `false`. All but SOME_OF take one. */
  values: Array<string>;
};

/** What a parameter of an action takes. */
export type ActionParameterKind =
  /** `true` or `false`. */
  | 'FLAG'
  /** A whole number from `min` to `max`. */
  | 'NUMBER'
  /** The `value` of one of its choices. */
  | 'ONE_OF'
  /** The values of `min` to `max` of its choices. */
  | 'SOME_OF'
  /** A line of text. */
  | 'TEXT';

/** What `activateSpecialAbility` takes. */
export type ActivateSpecialAbilityInput = {
  /** In a fight with positions: the point that an area, a summons, an image or a teleport is aimed at. */
  at?: PositionInput | null | undefined;
  /** The character. */
  characterId: string;
  /** The shape, the animal, the gem, the vessel, or whatever else it is about. */
  detail?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Uses up a gem that holds this ability, instead of TAL. */
  fromGem?: boolean | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** False lets a maintained ability lapse after one increment. Otherwise upkeep is charged until it is ended. */
  keepUp?: boolean | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** ACTION unless given. A slower one is paid for now, and takes effect when that much game time has passed. */
  pace?: BamfActivationPace | null | undefined;
  /** Further uses of an instantaneous ability at the same moment, each at half the cost. */
  pushes?: number | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Tries to make this scaling a spell of this name, on a Control roll; if that fails, nothing takes effect. */
  saveAsSpell?: string | null | undefined;
  /** The options of a scaleable ability. */
  scaling?: Array<BamfScalingInput> | null | undefined;
  /** The ability’s key or name. */
  specialAbility: string;
  /** A spell of the character’s, in place of `scaling`. */
  spell?: string | null | undefined;
  /** The special ability to store in a gem, or, from a game master, the monster that a summons brings. */
  subject?: string | null | undefined;
  /** How much goes into an ability that costs any amount, or is handed over. */
  tal?: number | null | undefined;
  /** The characters that it is used on. A healing without any is the user’s own. */
  targetIds?: Array<string> | null | undefined;
};

/** What `addBamfCombatants` takes. */
export type AddBamfCombatantsInput = {
  /** At least one. */
  combatants: Array<BamfCombatantInput>;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `addBamfEffect` takes. */
export type AddBamfEffectInput = {
  /** The character. */
  characterId: string;
  /** Added to combat speed. */
  combatSpeed?: number | null | undefined;
  /** More about it. */
  detail?: string | null | undefined;
  /** Added to evasion. */
  evasion?: number | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** One who is safe from this gets no effect. */
  hazard?: BamfHazard | null | undefined;
  /** Keeps the character from acting and evading. */
  helpless?: boolean | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Changes to any figures. */
  modifiers?: Array<BamfEffectModifierInput> | null | undefined;
  /** What it is, such as "Poisoned". */
  name: string;
  /** Added to every percentile roll that is wanted low. */
  rollPenalty?: number | null | undefined;
  /** Without it, the effect lasts until it is ended. */
  seconds?: number | null | undefined;
  /** Added to soak. */
  soak?: number | null | undefined;
  /** Those that it gives. */
  statuses?: Array<BamfEffectStatus> | null | undefined;
};

/** What `addBattleDiceCombatants` takes. */
export type AddBattleDiceCombatantsInput = {
  /** Who. */
  combatants: Array<BattleDiceCombatantInput>;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `addChaosEarthCombatants` takes. */
export type AddChaosEarthCombatantsInput = {
  /** Who joins. */
  combatants: Array<ChaosEarthCombatantInput>;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `addGear` takes. */
export type AddGearInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Such as `Rope`. */
  name: string;
  /** How many: 1 unless given. */
  quantity?: number | null | undefined;
};

/** What `addPasskey` takes. */
export type AddPasskeyInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Where it is kept, to tell it from others. */
  name: string;
  /** What the browser made of `passkeyCreationOptions`, as JSON. */
  response: string;
};

/** What `adjustGems` takes. */
export type AdjustGemsInput = {
  /** Negative to take gems away. */
  amount: number;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Of the gems that can only be given. */
  giftOnly?: boolean | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Why; it goes into the ledger. */
  reason: string;
};

/** What `advanceEncounter` takes. */
export type AdvanceEncounterInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** In Bamf: stops the clock here at the latest, so that someone can react. */
  untilSegment?: number | null | undefined;
};

/** What `answerBamfQuestion` takes. */
export type AnswerBamfQuestionInput = {
  /** For those who read the sheet and know of the ability. Without it, the question is only closed. */
  answer?: string | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** For a question that `waits`: whether the rest of the ability happens. */
  granted?: boolean | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The key or name of the monster that a summons brings. It implies `granted`. */
  monster?: string | null | undefined;
  /** The question, from the character’s sheet. */
  questionId: string;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `answerBattleDiceAttack` takes. */
export type AnswerBattleDiceAttackInput = {
  /** The attacker learns this at once, but not the bid. */
  answer: BattleDiceReply;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Up to 5. In melee, -1 to hit for each point; a shot is divided by one more than this. */
  evasion?: number | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** In melee, -1 damage for each point. */
  soak?: number | null | undefined;
  /** The item to parry or counter with. */
  weaponId?: string | null | undefined;
};

/** What `answerChaosEarthAttack` takes. */
export type AnswerChaosEarthAttackInput = {
  /** The combatant. */
  combatantId: string;
  /** Which. */
  defense: ChaosEarthDefense;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** If the roll fails, spends a gem on one more. Refused beforehand if there is none to spend. */
  rerollWithGem?: boolean | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** An answer to one question. */
export type ApplicationAnswerInput = {
  /** Plain text. */
  answer: string;
  /** The question, word for word. */
  question: string;
};

/** Where an application stands. */
export type ApplicationStatus =
  /** The applicant was seated as a player. */
  | 'ACCEPTED'
  /** The recruitment ended without them. */
  | 'DECLINED'
  /** The game masters have yet to choose. */
  | 'PENDING'
  /** The applicant took it back. */
  | 'WITHDRAWN';

/** What `applyBamfDamage` takes. */
export type ApplyBamfDamageInput = {
  /** Such as "a fall". All who see the victim are told. */
  cause?: string | null | undefined;
  /** Each takes all of it. */
  characterIds: Array<string>;
  /** Before armor. */
  damage: number;
  /** It passes armor, and does nothing to one who is safe from this. */
  hazard?: BamfHazard | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Ignores all soak. */
  ignoresArmor?: boolean | null | undefined;
  /** Without it, the surface takes up to `rating`, and the rest goes deep. */
  only?: BamfDamageKind | null | undefined;
  /** Soak to ignore. */
  piercing?: number | null | undefined;
  /** The most that goes to the surface; the house rule’s figure unless given. */
  rating?: number | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `applyBattleDiceDamage` takes. */
export type ApplyBattleDiceDamageInput = {
  /** Physical armor stops only 1 point of it. */
  armorPiercing?: boolean | null | undefined;
  /** The character. */
  characterId: string;
  /** Before armor. */
  damage: number;
  /** What kind. */
  damageType: BattleDiceDamageType;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Of fire, from 1 (weak) to 6 (immolation); of freezing, its stage from 1 to 7. */
  intensity?: number | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The body part; the torso unless given. */
  part?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `approveBamfCharacter` takes. */
export type ApproveBamfCharacterInput = {
  /** Approves it whatever its faults, and records them for the game masters. */
  allowFaults?: boolean | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `approveCharacter` takes. */
export type ApproveCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Approves it whatever is missing or at fault, and records that for the game masters. */
  overrule?: boolean | null | undefined;
};

/** What `approvePendingAward` takes. */
export type ApprovePendingAwardInput = {
  /** The award. */
  awardId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `approveUser` takes. */
export type ApproveUserInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The user. */
  userId: string;
};

/** What `archiveCampaign` takes. */
export type ArchiveCampaignInput = {
  /** The campaign. */
  campaignId: string;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `archiveCharacter` takes. */
export type ArchiveCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `archiveNote` takes. */
export type ArchiveNoteInput = {
  /** Refuse with VERSION_CONFLICT unless the note is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The note. A player may change only their own. */
  noteId: string;
};

/** What `archivePreparedEncounter` takes. */
export type ArchivePreparedEncounterInput = {
  /** Refuse with VERSION_CONFLICT unless the prepared encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The prepared encounter. */
  preparedEncounterId: string;
};

/** What `archiveRollTable` takes. */
export type ArchiveRollTableInput = {
  /** Refuse with VERSION_CONFLICT unless the table is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The roll table. */
  tableId: string;
};

/** What `archiveTemplate` takes. */
export type ArchiveTemplateInput = {
  /** Refuse with VERSION_CONFLICT unless the template is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The template. */
  templateId: string;
};

/** Someone who came. */
export type AttendeeInput = {
  /** A member’s name or id, or an e-mail address that a game master has mapped. */
  person: string;
  /** What they earned beside the gem for attending. */
  triggers?: Array<GemTrigger> | null | undefined;
};

/** What `awardAttendanceGems` takes. */
export type AwardAttendanceGemsInput = {
  /** Each gets the gem for attending. */
  attendees: Array<AttendeeInput>;
  /** The campaign. */
  campaignId: string;
  /** The day of play, such as `2026-12-15`. */
  date: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Passes over people who are no members, or who play no character, in place of refusing. */
  skipGuests?: boolean | null | undefined;
};

/** What `awardGems` takes. */
export type AwardGemsInput = {
  /** One for each player; all get the gems or none does. */
  characterIds: Array<string>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Each is worth one gem. */
  triggers: Array<GemTrigger>;
};

/** What `awardPlusPointsFromCsv` takes. */
export type AwardPlusPointsFromCsvInput = {
  /** Or its bytes: CSV, or an .xlsx workbook. */
  base64?: string | null | undefined;
  /** Any label, such as a date. Under a new one, a file that has been awarded is awarded again. */
  batch?: string | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** The rows in question that raise an earlier award; the difference is awarded. */
  correctedRows?: Array<number> | null | undefined;
  /** The file as text. It needs the columns Amount and Character, Player or E-mail, and may have Reason and Source. */
  csv?: string | null | undefined;
  /** Of CSV in `base64`, such as `windows-1250`; detected, unless given. */
  encoding?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The rows in question that are new awards. */
  newRows?: Array<number> | null | undefined;
  /** The rows in question that have been paid. */
  paidRows?: Array<number> | null | undefined;
  /** For rows that have none. */
  reason?: string | null | undefined;
  /** Of a workbook. Needed if several of its sheets hold awards. */
  sheet?: string | null | undefined;
  /** Passes over people who are no members, or who play no character, in place of refusing. */
  skipGuests?: boolean | null | undefined;
};

/** What `awardPlusPoints` takes. */
export type AwardPlusPointsInput = {
  /** For each of them; at least 1. Needed unless `ratings` are given. */
  amount?: number | null | undefined;
  /** For those who did better than the rest. */
  bonuses?: Array<PlusPointBonusInput> | null | undefined;
  /** All of one campaign; all get the award or none does. */
  characterIds: Array<string>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** To work the amount out from. */
  ratings?: BamfSessionRatingsInput | null | undefined;
  /** What for; it goes into the ledger. */
  reason: string;
  /** Your own reference, such as the id of a message. It goes into the ledger, and a character is awarded for it once. */
  source?: string | null | undefined;
};

/** What `awardPlusPointsToPeople` takes. */
export type AwardPlusPointsToPeopleInput = {
  /** For each of them. */
  amount: number;
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** A member’s name or id, or an e-mail address that a game master has mapped. One who is named twice is awarded once. */
  people: Array<string>;
  /** What for; it goes into the ledger. */
  reason: string;
  /** Passes over people who are no members, or who play no character, in place of refusing. */
  skipGuests?: boolean | null | undefined;
  /** Your own reference, such as a date. Whoever you have awarded for it is passed over. */
  source?: string | null | undefined;
};

/** An ability score, as a number or in words. */
export type BamfAbilityScoreInput = {
  /** Its key or name, such as `strength`. */
  ability: string;
  /** In place of a number. */
  rating?: BamfScoreRating | null | undefined;
  /** From 1 to 100. */
  score?: number | null | undefined;
};

/** A set of four ability scores. */
export type BamfAbilitySetInput = {
  /** For a new set: its power, manipulation, resistance and appeal. */
  abilities?: Array<string> | null | undefined;
  /** Physical, Mental, Mystical, one that the campaign has, or a new one. */
  name: string;
};

/** One action may have several parts, such as moving and then firing. They happen in the order of these fields. */
export type BamfActionInput = {
  /** A special ability. */
  activate?: BamfActivationInput | null | undefined;
  /** Whom to attack. */
  attack?: BamfAttackInput | null | undefined;
  /** Break Stuff Path: concentrates, then strikes at something of this tier. */
  breakStuff?: MartialArtsTier | null | undefined;
  /** A weapon or shield to draw or pick up, in a segment. */
  drawId?: string | null | undefined;
  /** Weaves on the way, for one more category off each shot. */
  erratic?: boolean | null | undefined;
  /** Leaves the fight at the end of the action, which must move 30 feet; without a move, it runs them. */
  flee?: boolean | null | undefined;
  /** In place of attacks. */
  grenade?: BamfGrenadeInput | null | undefined;
  /** Alone: does nothing yet, and stays free to declare at any time. */
  hold?: boolean | null | undefined;
  /** Decides again on arrival, and rolls initiative only if the next action has no move. Not with an attack or an activation. */
  keepMoving?: boolean | null | undefined;
  /** Further attacks, for one who has them, each after its weapon’s time. */
  moreAttacks?: Array<BamfAttackInput> | null | undefined;
  /** Or how far to go, leaving any position as it is. */
  moveFeet?: number | null | undefined;
  /** Where to go. */
  moveTo?: PositionInput | null | undefined;
  /** Something else that takes time. */
  other?: BamfOtherActionInput | null | undefined;
  /** A weapon to reload, in three segments. */
  reloadId?: string | null | undefined;
  /** Moves in half the time. */
  run?: boolean | null | undefined;
  /** In place of attacks. */
  spray?: BamfSprayInput | null | undefined;
  /** How to defend. Alone, it takes no time, and initiative is rolled at once. */
  stance?: BamfStanceInput | null | undefined;
  /** Alone: tries to break a hold, or to free a trapped blade. */
  struggle?: boolean | null | undefined;
  /** Alone: gives up. */
  surrender?: boolean | null | undefined;
  /** Does the rest on the way. Shots and throws suffer, an activation needs concentration, and a blow is barred. */
  whileMoving?: boolean | null | undefined;
};

/** An activation in a fight. It is paid for when it begins, and takes five segments unless its pace is slower. */
export type BamfActivationInput = {
  /** In a fight with positions: the point that an area, a summons, an image or a teleport is aimed at. */
  at?: PositionInput | null | undefined;
  /** The shape, the animal, the gem, the vessel, or whatever else it is about. */
  detail?: string | null | undefined;
  /** Uses up a gem that holds this ability, instead of TAL. */
  fromGem?: boolean | null | undefined;
  /** False lets a maintained ability lapse after one increment. Otherwise upkeep is charged until it is ended. */
  keepUp?: boolean | null | undefined;
  /** ACTION unless given. A slower one is paid for now, and takes effect when that much game time has passed. */
  pace?: BamfActivationPace | null | undefined;
  /** Further uses of an instantaneous ability at the same moment, each at half the cost. */
  pushes?: number | null | undefined;
  /** Tries to make this scaling a spell of this name, on a Control roll; if that fails, nothing takes effect. */
  saveAsSpell?: string | null | undefined;
  /** The options of a scaleable ability. */
  scaling?: Array<BamfScalingInput> | null | undefined;
  /** The ability’s key or name. */
  specialAbility: string;
  /** A spell of the character’s, in place of `scaling`. */
  spell?: string | null | undefined;
  /** The special ability to store in a gem, or, from a game master, the monster that a summons brings. */
  subject?: string | null | undefined;
  /** How much goes into an ability that costs any amount, or is handed over. */
  tal?: number | null | undefined;
  /** The combatants that it is used on. A healing without any is the user’s own. */
  targetIds?: Array<string> | null | undefined;
};

/** How long a special ability takes to activate. */
export type BamfActivationPace =
  /** Five segments in a fight, and no time worth counting outside one. */
  | 'ACTION'
  /** Three columns less. */
  | 'ONE_HOUR'
  /** One column less. */
  | 'ONE_MINUTE'
  /** At once, for one column more. */
  | 'SNAP'
  /** Two columns less. */
  | 'TEN_MINUTES';

/** How a character spends time. Every hour without spending TAL brings some back. */
export type BamfActivity =
  /** Ordinary life: 2 surface hit points an hour, and deep ones by the day. */
  | 'ACTIVE'
  /** Twice the TAL. Nothing is kept up, and the day’s healing goes by the waking hours. */
  | 'ASLEEP'
  /** Deep wounds heal twice as fast, if the whole day is so spent. */
  | 'RESTING'
  /** No surface hit points come back. */
  | 'STRENUOUS'
  /** Deep wounds heal three times as fast, if the whole day is so spent. */
  | 'UNDER_CARE';

/** How an area lies on the field. */
export type BamfAreaShape =
  /** So many feet across, around the user. */
  | 'AROUND_USER'
  /** So many feet across, around the point or the target that it is aimed at. */
  | 'CIRCLE'
  /** So many feet long and 60 degrees wide, from the user. */
  | 'CONE'
  /** So many feet long and 5 feet wide, from the user. */
  | 'LINE';

/** One blow or shot. */
export type BamfAttackInput = {
  /** Takes two segments to steady a firearm, for a category more. */
  brace?: boolean | null | undefined;
  /** Three rounds from a weapon that fires bursts, for two attack rolls. */
  burst?: boolean | null | undefined;
  /** From a game master, for this attack alone. */
  circumstances?: BamfCircumstancesInput | null | undefined;
  /** Power Attack: attacks to give up, for 4 more damage each. */
  power?: number | null | undefined;
  /** Pulls the punch: by one category at least, and to this one at most. */
  pullTo?: number | null | undefined;
  /** On a check of the weapon’s skill, all damage is to the surface, and knocks out when that is gone. */
  stun?: boolean | null | undefined;
  /** A combatant. */
  targetId: string;
  /** A special way to attack. */
  technique?: BamfTechnique | null | undefined;
  /** Throws a melee weapon that is made for it. */
  thrown?: boolean | null | undefined;
  /** Unarmed without it. One that is not in hand is drawn first, in a segment. */
  weaponId?: string | null | undefined;
  /** Of what telekinesis lifts: in pounds, or in ounces if only the minor kind is kept up. */
  weight?: number | null | undefined;
};

/** A number of an ability’s: `fixed`, and `times` a `size`. */
export type BamfAutomationAmountInput = {
  /** The same for everyone. 0 unless given. */
  fixed?: number | null | undefined;
  /** A size that it cannot pass. */
  most?: string | null | undefined;
  /** How options change it. */
  scaling?: Array<BamfAutomationScalingInput> | null | undefined;
  /** One of the ability’s `sizes`, or "rating", "tal" put in, "range" in feet or "duration" in seconds. */
  size?: string | null | undefined;
  /** What the size is multiplied by. 1 unless given. */
  times?: number | null | undefined;
};

/** All who stand in it are targets. Without positions, they are named. */
export type BamfAutomationAreaInput = {
  /** Its size; at 0 there is none. */
  feet: BamfAutomationAmountInput;
  /** How it lies. */
  shape: BamfAreaShape;
};

/** Damage. One roll serves all the targets of a use. */
export type BamfAutomationDamageInput = {
  /** So many d10. 0 unless given. */
  dice?: BamfAutomationAmountInput | null | undefined;
  /** It passes armor and barriers. */
  ignoresArmor?: boolean | null | undefined;
  /** And so much more. 0 unless given. */
  plus?: BamfAutomationAmountInput | null | undefined;
  /** Null for the surface first, and then deep. */
  wounds?: BamfDamageKind | null | undefined;
};

/** What a use must name in `detail`. */
export type BamfAutomationDetailInput = {
  /** It is bound for good to the first so many; null for no limit. */
  most?: number | null | undefined;
  /** Such as "the vessel". */
  names: string;
};

/** Ends every effect that gives a status. */
export type BamfAutomationEndingInput = {
  /** Which. */
  status: BamfEffectStatus;
};

/** A figure that goes with a question. */
export type BamfAutomationFigureInput = {
  /** How much. */
  amount: BamfAutomationAmountInput;
  /** What it measures. */
  name: string;
  /** Such as "pounds". */
  unit: string;
};

/** One piece of gear for each use. */
export type BamfAutomationGoodsInput = {
  /** What it is called. */
  name: string;
};

/** Hit points given back. */
export type BamfAutomationHealingInput = {
  /** Deep hit points. 0 unless given. */
  deep?: BamfAutomationAmountInput | null | undefined;
  /** And so many more. 0 unless given. */
  surface?: BamfAutomationAmountInput | null | undefined;
  /** So many d10 on the surface. 0 unless given. */
  surfaceDice?: BamfAutomationAmountInput | null | undefined;
};

/** What a special ability does. */
export type BamfAutomationInput = {
  /** It cannot be used while a state from it lasts. */
  alone?: boolean | null | undefined;
  /** What a latent ability gives for as long as it is had. */
  always?: Array<BamfEffectStatus> | null | undefined;
  /** Null for none. */
  area?: BamfAutomationAreaInput | null | undefined;
  /** Null when a use need name nothing. */
  detail?: BamfAutomationDetailInput | null | undefined;
  /** A status that its user must have. */
  needs?: BamfEffectStatus | null | undefined;
  /** Empty unless it is scaleable. */
  options?: Array<BamfAutomationOptionInput> | null | undefined;
  /** It may take TAL below 0. */
  overdraws?: boolean | null | undefined;
  /** In order. */
  parts?: Array<BamfAutomationPartInput> | null | undefined;
  /** Whom a use names. One target for each use unless given. */
  targets?: BamfAutomationTargetingInput | null | undefined;
};

/** A change to a figure. */
export type BamfAutomationModifierInput = {
  /** By how much. */
  amount: BamfAutomationAmountInput;
  /** What changes. */
  figure: BamfFigure;
  /** Which score, for the two figures that are one’s. */
  score?: string | null | undefined;
};

/** A move. Without positions, a game master is asked where it ends. */
export type BamfAutomationMoveInput = {
  /** Of a push. */
  feet?: BamfAutomationAmountInput | null | undefined;
  /** How. */
  way: BamfMoveWay;
};

/** One way to change a scaleable ability. Amounts and parts name it. */
export type BamfAutomationOptionInput = {
  /** Columns dearer each time; negative when it saves. 1 unless given. */
  columns?: number | null | undefined;
  /** What it does. */
  description?: string | null | undefined;
  /** Options that it is never taken with. */
  excludes?: Array<string> | null | undefined;
  /** How often it can be taken. 1 unless given. */
  most?: number | null | undefined;
  /** What it is called. */
  name: string;
  /** Options that it is taken only with. */
  needs?: Array<string> | null | undefined;
  /** What it does to range or area. */
  rule?: BamfOptionRule | null | undefined;
};

/** Who is reached, what resists, and what then befalls them. */
export type BamfAutomationPartInput = {
  /** Null for what nobody is immune to. */
  hazard?: BamfHazard | null | undefined;
  /** Of those, the ones who are all of these. */
  only?: Array<BamfTargetSort> | null | undefined;
  /** Whom it is for. TARGETS unless given. */
  reaches?: BamfPartReach | null | undefined;
  /** Null for what always takes. */
  roll?: BamfAutomationRollInput | null | undefined;
  /** In order. */
  steps: Array<BamfAutomationStepInput>;
  /** It happens only with all of these options. */
  with?: Array<string> | null | undefined;
  /** And with none of these. */
  without?: Array<string> | null | undefined;
};

/** A question to a game master, which carries the ability’s range, duration and sizes. */
export type BamfAutomationQuestionInput = {
  /** Any more. */
  figures?: Array<BamfAutomationFigureInput> | null | undefined;
  /** What is asked. */
  text: string;
  /** The steps after it in its part wait until it is granted. */
  waits?: boolean | null | undefined;
};

/** What a state does again and again, at most 100 times. */
export type BamfAutomationRepeatsInput = {
  /** The state is the user’s, and strikes the target in a fight on a Control roll. */
  aimed?: boolean | null | undefined;
  /** Each time. */
  damage?: BamfAutomationDamageInput | null | undefined;
  /** Seconds before each. */
  every: number;
  /** Each time. */
  healing?: BamfAutomationHealingInput | null | undefined;
  /** A score that its bearer checks before each, to end it. */
  shakenOffBy?: string | null | undefined;
};

/** What resists. */
export type BamfAutomationRollInput = {
  /** One on whom it does not take still suffers half the damage. */
  halves?: boolean | null | undefined;
  /** Who rolls what. */
  kind: BamfResistance;
  /** Of a CHANCE. */
  percent?: number | null | undefined;
  /** Null for the usual one of its kind. */
  score?: string | null | undefined;
  /** An option that does away with the roll. */
  waivedBy?: string | null | undefined;
};

/** What an option does to an amount, each time that it is taken. */
export type BamfAutomationScalingInput = {
  /** Added. 0 unless given. */
  add?: number | null | undefined;
  /** Multiplied by, before anything is added. 1 unless given. */
  multiply?: number | null | undefined;
  /** The option. */
  option: string;
};

/** A wall or a shield of force, read on a d100 for each blow. */
export type BamfAutomationScreenInput = {
  /** Up to this roll it takes the whole blow. 0 unless given. */
  blocks?: BamfAutomationAmountInput | null | undefined;
  /** Short of 360, it does not cover the back. 360 unless given. */
  degrees?: BamfAutomationAmountInput | null | undefined;
  /** It also meets the first target’s attacks, from any side. */
  interposes?: boolean | null | undefined;
  /** It meets only melee blows. */
  meleeOnly?: boolean | null | undefined;
  /** What it takes off a blow. */
  soak: BamfAutomationAmountInput;
  /** Up to this roll it takes its soak. 100 unless given. */
  soaks?: BamfAutomationAmountInput | null | undefined;
};

/** What a state is called once its time is up. */
export type BamfAutomationSequelInput = {
  /** Null for the ability’s. */
  name?: string | null | undefined;
  /** How much longer it lasts; 0 for good. 0 unless given. */
  seconds?: BamfAutomationAmountInput | null | undefined;
};

/** An effect to put on a sheet. Each push that takes lengthens it. */
export type BamfAutomationStateInput = {
  /** Null for one that then ends. */
  becomes?: BamfAutomationSequelInput | null | undefined;
  /** The seconds are multiplied by the sum of so many d10. */
  dice?: number | null | undefined;
  /** What ends it early. */
  endsOn?: Array<BamfEffectEnding> | null | undefined;
  /** The figures that it changes. */
  modifiers?: Array<BamfAutomationModifierInput> | null | undefined;
  /** Null for the ability’s, on its user. One on a target has its own. */
  name?: string | null | undefined;
  /** It is at the point that the use is aimed at. */
  placed?: boolean | null | undefined;
  /** Null for nothing. */
  repeats?: BamfAutomationRepeatsInput | null | undefined;
  /** Null for none. */
  screen?: BamfAutomationScreenInput | null | undefined;
  /** Null for the ability’s duration, kept up if that is maintained. At 0 it lasts until ended. */
  seconds?: BamfAutomationAmountInput | null | undefined;
  /** It stands beside one from an earlier use, and does not replace it. */
  separate?: boolean | null | undefined;
  /** Those that it gives. */
  statuses?: Array<BamfEffectStatus> | null | undefined;
};

/** One thing that befalls those whom a part reaches. Exactly one of its kinds is set. */
export type BamfAutomationStepInput = {
  /** It hurts. */
  damage?: BamfAutomationDamageInput | null | undefined;
  /** It ends effects. */
  end?: BamfAutomationEndingInput | null | undefined;
  /** It hands over TAL. */
  giveTal?: BamfAutomationTalGiftInput | null | undefined;
  /** It makes gear. */
  goods?: BamfAutomationGoodsInput | null | undefined;
  /** It heals. */
  healing?: BamfAutomationHealingInput | null | undefined;
  /** It moves them. */
  move?: BamfAutomationMoveInput | null | undefined;
  /** It asks a game master. */
  question?: BamfAutomationQuestionInput | null | undefined;
  /** It leaves an effect. */
  state?: BamfAutomationStateInput | null | undefined;
  /** It calls creatures. */
  summons?: BamfAutomationSummonsInput | null | undefined;
};

/** Creatures that serve the user for the ability’s duration. */
export type BamfAutomationSummonsInput = {
  /** For each use. 1 unless given. */
  count?: BamfAutomationAmountInput | null | undefined;
  /** A copy of the user, without special abilities. */
  double?: boolean | null | undefined;
  /** Null for a double, or for the one that a game master names in an answer. */
  monster?: string | null | undefined;
};

/** The TAL that the user puts in, on top of the cost, goes to the target. */
export type BamfAutomationTalGiftInput = {
  /** For each use. */
  most: BamfAutomationAmountInput;
};

/** Whom a use names. */
export type BamfAutomationTargetingInput = {
  /** How many at least. 1 if every part is for TARGETS, and otherwise 0, unless given. */
  least?: BamfAutomationAmountInput | null | undefined;
  /** For each use without an area; null for any number. */
  most?: BamfAutomationAmountInput | null | undefined;
  /** The user is not one of them. */
  others?: boolean | null | undefined;
};

/** A skill whose rating follows from its rank. */
export type BamfBestSkillInput = {
  /** The governing ability; needed only for a skill that no catalog has. */
  ability?: string | null | undefined;
  /** Its key or name. */
  skill: string;
};

/** The body that one traveller arrives in. */
export type BamfBodyInput = {
  /** The scores of the other body. The physical ones that are left out are rolled. */
  abilityScores?: Array<BamfAbilityScoreInput> | null | undefined;
  /** One of the group. */
  characterId: string;
  /** What they arrive in. */
  kind: BamfBodyKind;
  /** Whose the other body is; "a stranger" unless given. */
  name?: string | null | undefined;
};

/** What a character lives in. Skills stay in each case. */
export type BamfBodyKind =
  /** Nothing: they have no physical scores. */
  | 'NONE'
  /** Someone else’s, unhurt, whose scores stand in for their own. */
  | 'OTHER'
  /** Their own body, with the wounds that it was left with. */
  | 'OWN';

/** One who stands near the target of a grenade. */
export type BamfBystanderInput = {
  /** Who. */
  combatantId: string;
  /** How far from the target. */
  feet: number;
};

/** A catalog that a campaign can add to. */
export type BamfCatalog =
  /** What is worn. */
  | 'ARMOR'
  /** What can be met. */
  | 'MONSTERS'
  /** Packages of skills. */
  | 'PROFESSIONS'
  /** What is held against blows. */
  | 'SHIELDS'
  /** What can be learned. */
  | 'SKILLS'
  /** What TAL pays for, and the latent ones. */
  | 'SPECIAL_ABILITIES'
  /** What strikes, shoots or is thrown. */
  | 'WEAPONS';

/** What the game master says of an attack. */
export type BamfCircumstancesInput = {
  /** Categories to add to a hit: wind, darkness, a huge target. */
  conditions?: number | null | undefined;
  /** In place of the target’s own. */
  cover?: BamfCover | null | undefined;
  /** The target has no shield or defense against it, nor any evasion in a melee. */
  fromBehind?: boolean | null | undefined;
  /** The target has no shield against it. */
  offShieldSide?: boolean | null | undefined;
  /** In place of what positions give; without either, the range is short. */
  range?: BamfRange | null | undefined;
};

/** Who fights: a character, or extras that are made for the fight and stay off the campaign’s list of characters. */
export type BamfCombatantInput = {
  /** A character of the campaign. */
  characterId?: string | null | undefined;
  /** Or a fresh copy of this character. */
  copyOfId?: string | null | undefined;
  /** How many extras, or packs; one unless given. */
  count?: number | null | undefined;
  /** Of a hydra; five unless given. */
  heads?: number | null | undefined;
  /** Or an improvised opponent, which needs a `name`. */
  improvised?: BamfImprovisedInput | null | undefined;
  /** The one who starts the fight decides at once, and rolls no initiative. Of several, the first. */
  instigator?: boolean | null | undefined;
  /** Or a monster of the catalog, by name or key. "A pack of Dog Men" is a senior, two adults and five juniors. */
  monster?: string | null | undefined;
  /** What the extras are called. Several of one name are numbered. */
  name?: string | null | undefined;
  /** Without positions, everyone is within reach and at short range. Several stand five feet apart, along y. */
  position?: PositionInput | null | undefined;
  /** Initiative, thrown at the table; of several, one roll each, in order. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Any name; the fight ends when one side is left standing. */
  side: string;
  /** Who knows of the extras. Unless given, the table; of a copy, whoever knows of its original. */
  visibility?: Visibility | null | undefined;
};

/** Whether a character can act. */
export type BamfConditionInput = {
  /** Until an unconscious character wakes, or a dying one dies. */
  seconds?: number | null | undefined;
  /** How near to death. */
  state: BamfConditionState;
};

/** How near to death a character is. */
export type BamfConditionState =
  /** Can act. */
  | 'CONSCIOUS'
  /** Beyond ordinary help. */
  | 'DEAD'
  /** Will die in time. */
  | 'DYING'
  /** Will wake in time. */
  | 'UNCONSCIOUS';

/** Who won a contest. */
export type BamfContestWinner =
  /** The one who began it. */
  | 'CHALLENGER'
  /** The opponent. */
  | 'DEFENDER';

/** How much of a target is hidden from a shot. */
export type BamfCover =
  /** Two less. */
  | 'HALF'
  /** None of it. */
  | 'NONE'
  /** A category less. */
  | 'QUARTER'
  /** Three less. */
  | 'THREE_QUARTERS'
  /** It cannot be shot at. */
  | 'TOTAL';

/** Changes to how players may make their characters. What is left out stays, and null goes back to the default. */
export type BamfCreationRulesInput = {
  /** What a player has for weapons, armor and shields; 40 unless set. Each costs its damage and piercing, or its soak. */
  gearPoints?: number | null | undefined;
  /** How many special abilities with a base cost of H or more a player may choose: the book’s 1 unless set. Null, in a campaign from 0.1.0, is any number. */
  majorAbilities?: number | null | undefined;
  /** Likewise for the cheaper and the latent ones: the book’s 2 unless set. */
  minorAbilities?: number | null | undefined;
  /** Whether players may take a profession. */
  professions?: boolean | null | undefined;
  /** One number for each ability score, in the place of the book’s twelve. */
  scoreArray?: Array<number> | null | undefined;
  /** The ways in which players may get ability scores. */
  scoreMethods?: Array<BamfScoreMethod> | null | undefined;
  /** The ways in which players may get skills. */
  skillMethods?: Array<BamfSkillMethod> | null | undefined;
  /** The pool of Skill Method II; 350 in the book. */
  skillPoints?: number | null | undefined;
};

/** Figures of a monster’s stat block. */
export type BamfCreatureInput = {
  /** Between two rolls of initiative; for a hydra, its heads. */
  attacks?: number | null | undefined;
  /** Before armor and load. */
  combatSpeed?: number | null | undefined;
};

/** Where all of some damage goes. */
export type BamfDamageKind =
  /** To deep hit points. */
  | 'DEEP'
  /** To the surface, and it knocks out when that is gone. */
  | 'STUN'
  /** To surface hit points. */
  | 'SURFACE';

/** How a blow is met. */
export type BamfDefenseWay =
  /** On the skill of a weapon or of bare hands. Missiles take Bulletcatcher. */
  | 'BLOCK'
  /** Quickness Path: catches an arrow or a thrown weapon. */
  | 'CATCH'
  /** Deflection Path: turns an arrow or a thrown weapon aside. */
  | 'DEFLECT'
  /** On Agility. */
  | 'DODGE'
  /** Quickness Path: a block with the hands that holds a medium or heavy blade if it stops the whole blow. */
  | 'TRAP';

/** How hard a check is. */
export type BamfDifficulty =
  /** The rating as it is. */
  | 'AVERAGE'
  /** Adds 30 to the roll. */
  | 'DIFFICULT'
  /** Adds 40 to the rating. */
  | 'EASY'
  /** Adds 70 to the roll. */
  | 'EXTREMELY_DIFFICULT'
  /** Succeeds without a roll. */
  | 'EXTREMELY_EASY'
  /** Adds 90 to the roll. */
  | 'NIGH_IMPOSSIBLE'
  /** Adds 10 to the roll. */
  | 'SLIGHTLY_CHALLENGING'
  /** Adds 50 to the roll. */
  | 'VERY_DIFFICULT'
  /** Adds 80 to the rating. */
  | 'VERY_EASY';

/** `times` units for every `per` points `of` something. */
export type BamfDistanceInput = {
  /** What it grows with; NOTHING unless given. */
  of?: BamfMeasureBase | null | undefined;
  /** The points of that in one step; 1 unless given. */
  per?: number | null | undefined;
  /** How a part of a step counts; AT_LEAST_ONE unless given. */
  round?: BamfRounding | null | undefined;
  /** How far each step reaches. */
  times: number;
  /** What that is measured in. */
  unit: BamfDistanceUnit;
};

/** What a range is measured in. */
export type BamfDistanceUnit =
  /** Feet. */
  | 'FEET'
  /** 5,280 feet each. */
  | 'MILES'
  /** Three feet each. */
  | 'YARDS';

/** What calls for a concentration check. */
export type BamfDisturbance =
  /** Being hurt: Resistance. */
  | 'DAMAGE'
  /** Doing two things at once: Control. */
  | 'DISTRACTION'
  /** Three segments at more than a walk: Control, 20 worse. */
  | 'RUNNING'
  /** Three segments at a walk: Control, 20 better. */
  | 'WALKING';

/** What ends an effect before its time. */
export type BamfEffectEnding =
  /** Any attack of its bearer’s, with a weapon or an ability. */
  | 'ATTACK'
  /** Its bearer falls senseless. */
  | 'FALL'
  /** Its bearer moves in a fight. */
  | 'MOVE'
  /** The attack that its bonus to skill aids. */
  | 'USE'
  /** Its bearer loses a hit point. */
  | 'WOUND';

/** A change to a figure. */
export type BamfEffectModifierInput = {
  /** By how much. */
  amount: number;
  /** What changes. */
  figure: BamfFigure;
  /** Which score, for the two figures that are one’s. */
  score?: string | null | undefined;
};

/** A state that a rule reads. Expect new values. */
export type BamfEffectStatus =
  /** Is not reached by aging. */
  | 'AGELESS'
  /** The next ability that is aimed comes from the image. */
  | 'CASTS_THROUGH_IMAGE'
  /** Fights for whoever caused this, and cannot attack their side. */
  | 'CONTROLLED'
  /** A copy of a character, whose things cannot change hands. Only the server gives it. */
  | 'DOUBLE'
  /** One of a hydra’s heads has spat. Only the server gives it. */
  | 'DRY_HEAD'
  /** Can neither act nor evade. */
  | 'HELPLESS'
  /** Is not reached by a poison or a gas. */
  | 'IMMUNE_TO_POISON'
  /** Is attacked only by one who sees the invisible or spirits, or fights blind. */
  | 'INVISIBLE'
  /** Moves as a spirit, while the body lies where it was. */
  | 'OUT_OF_BODY'
  /** Spirit creatures lose their attacks on the character. */
  | 'OVERLOOKED_BY_SPIRITS'
  /** The undead lose their attacks on the character. */
  | 'OVERLOOKED_BY_UNDEAD'
  /** Is not reached by a gas. */
  | 'OWN_AIR'
  /** Comes with every state from a poison or a gas, so that one step can end them all. */
  | 'POISONED'
  /** Has an image to cast through. */
  | 'PROJECTS_IMAGE'
  /** A corpse that has been used, and cannot be again. */
  | 'RAISED'
  /** Mends as by Regeneration. Only a latent ability gives it. */
  | 'REGENERATES'
  /** Regains TAL twice as fast. Only a latent ability gives it. */
  | 'REJUVENATES'
  /** Can attack the invisible. */
  | 'SEES_INVISIBLE'
  /** Can aim at one who has no body. */
  | 'SEES_SPIRITS'
  /** Is in another shape, which another shift or Return to Normal ends. */
  | 'SHAPESHIFTED'
  /** When invisible, is not found by one who fights blind. */
  | 'SILENT'
  /** Gets away even when surrounded. */
  | 'SLIPS_AWAY'
  /** The creature is gone when this ends. Only the server gives it. */
  | 'SUMMONED';

/** What spent TAL does to a character. */
export type BamfFatigue =
  /** Under half: 5 worse on rolls, and 2 less combat speed. */
  | 'FATIGUED'
  /** Half of the TAL or more is left. */
  | 'FRESH'
  /** Below zero: as taxed, and unable to attack. */
  | 'SPENT'
  /** Under a quarter: 10 worse on rolls, and 4 less combat speed. */
  | 'TAXED';

/** A number of a sheet’s that an effect changes. Expect new values. */
export type BamfFigure =
  /** Years added to the character’s age. */
  | 'AGE'
  /** In feet. Nobody so near is reached by a gas. */
  | 'CLEAN_AIR_RADIUS'
  /** Added to combat speed. */
  | 'COMBAT_SPEED'
  /** Added to evasion. */
  | 'EVASION'
  /** How fast the character moves. The greatest counts. */
  | 'FEET_PER_SEGMENT'
  /** In miles an hour, for a run that is quicker by air. The greatest counts. */
  | 'FLYING_SPEED'
  /** Likewise in ounces. */
  | 'LIFT_OUNCES'
  /** What telekinesis lifts. It attacks at this skill, less the weight in pounds. */
  | 'LIFT_POUNDS'
  /** In feet, how far off telekinesis works. It needs this. */
  | 'LIFT_RANGE'
  /** Added to the skill of a melee blow. */
  | 'MELEE_SKILL'
  /** Added to the skill of a shot or a throw. */
  | 'MISSILE_SKILL'
  /** Likewise a share taken off one score. The greatest counts. */
  | 'PERCENT_OFF_SCORE'
  /** Added to every percentile roll that is wanted low; below 0 it helps. */
  | 'ROLL_PENALTY'
  /** Added to one score, for rolls. Hit points and TAL stay. */
  | 'SCORE'
  /** Added to soak. */
  | 'SOAK';

/** Something to be given to a character. */
export type BamfGrantInput = {
  /** Equips it at once. */
  equipped?: boolean | null | undefined;
  /** The key or name of a weapon, armor or shield; or what the money or gear is called. */
  item: string;
  /** A name of its own, in the place of the catalog’s. */
  name?: string | null | undefined;
  /** For all who read the sheet. */
  note?: string | null | undefined;
  /** Added to the 13 that its armor checks must stay under; negative for poor make. */
  quality?: number | null | undefined;
  /** 1 unless given. */
  quantity?: number | null | undefined;
  /** The character’s skill that wields a weapon; null for the best that suits it. */
  skill?: string | null | undefined;
  /** Needed for money or gear that the character does not have yet. */
  type?: BamfItemType | null | undefined;
  /** For armor and shields, soak lost to failed armor checks; for anything else, only a record. */
  wear?: number | null | undefined;
};

/** A throw of a grenade, at a place or at a combatant. */
export type BamfGrenadeInput = {
  /** Where it is meant to land. */
  at?: PositionInput | null | undefined;
  /** From a game master, in a fight without positions: who else it may reach. */
  nearby?: Array<BamfBystanderInput> | null | undefined;
  /** At whose feet it is meant to land. */
  targetId?: string | null | undefined;
  /** The grenade; one is used up. */
  weaponId: string;
};

/** A kind of harm that passes armor, and from which some are safe. */
export type BamfHazard =
  /** It does nothing to the ageless, the undead or a wisp. */
  | 'AGING'
  /** A poison that is breathed, so clean air stops it too. */
  | 'GAS'
  /** It does nothing to the immune, the undead or a wisp. */
  | 'POISON';

/** How a combatant is held. */
export type BamfHoldKind =
  /** By a trapped weapon, which cannot be used or carried off. */
  | 'BLADE'
  /** Each failed struggle makes the next harder, until the victim passes out. */
  | 'CHOKE'
  /** Any other hold, which a game master names. */
  | 'GRIP';

/** Changes to house rules. What is left out stays, and null goes back to the default. */
export type BamfHouseRulesInput = {
  /** Hours before another meal brings TAL; half as many for a snack. The default is 4. */
  hoursBetweenMeals?: number | null | undefined;
  /** A blow that fells may kill outright, before the table of unconsciousness is read. The default is false. */
  lethality?: boolean | null | undefined;
  /** Columns of the TAL line between one power level and the next. The default is 2. */
  powerLevelColumns?: number | null | undefined;
  /** How far a hand weapon strikes, in feet. The default is 5. */
  reach?: number | null | undefined;
  /** The target’s combat speed is added to the attack roll, and evasion lowers no category. The default is false. */
  speedOnTheRoll?: boolean | null | undefined;
  /** Scaled special abilities can be saved as spells. The default is true. */
  spells?: boolean | null | undefined;
  /** Characters may call and steer the Bamf sphere. The default is true. */
  sphereControl?: boolean | null | undefined;
  /** Multiplies every cost from the TAL line; 0 makes special abilities free. The default is 1. */
  talCostFactor?: number | null | undefined;
  /** Any special ability may take TAL below zero, and not only the two that bring their user back. The default is false. */
  talOverdraft?: boolean | null | undefined;
  /** The most that damage with no weapon rating takes from surface hit points. The default is 5. */
  unratedSurfaceCap?: number | null | undefined;
};

/** An opponent from a few numbers. */
export type BamfImprovisedInput = {
  /** Between two rolls of initiative; one unless given. */
  attacks?: number | null | undefined;
  /** 10 unless given. */
  combatSpeed?: number | null | undefined;
  /** For each category of a hit; the weapon’s, or 1, unless given. */
  damage?: number | null | undefined;
  /** Of each kind; 25 unless given. */
  hitPoints?: number | null | undefined;
  /** Its row of the attack chart; 50 unless given. */
  skill?: number | null | undefined;
  /** None unless given. */
  soak?: number | null | undefined;
  /** From the catalog. */
  weapon?: string | null | undefined;
};

/** Something for a character to carry. */
export type BamfItemInput = {
  /** Equips it at once. */
  equipped?: boolean | null | undefined;
  /** The key or name of a weapon, armor or shield; or what the money or gear is called. */
  item: string;
  /** 1 unless given. */
  quantity?: number | null | undefined;
  /** Needed for money or gear that the character does not have yet. */
  type?: BamfItemType | null | undefined;
};

/** What sort of thing an item is. */
export type BamfItemType =
  /** Soaks damage while it is worn; one suit at a time. */
  | 'ARMOR'
  /** Anything else. */
  | 'GEAR'
  /** One currency, by whatever name the campaign has for it. */
  | 'MONEY'
  /** May stop a blow while it is held; one at a time. */
  | 'SHIELD'
  /** Strikes, shoots or is thrown. */
  | 'WEAPON';

/** What to keep an opponent as. */
export type BamfKeeping =
  /** A character of the campaign, as it is now. */
  | 'CHARACTER'
  /** A homebrew monster: its stat block at full health, without moves or special abilities. */
  | 'TEMPLATE';

/** What a figure of an ability grows with. */
export type BamfMeasureBase =
  /** It is the same for everyone. */
  | 'NOTHING'
  /** The character’s Power score. */
  | 'POWER'
  /** The character’s rating in the ability. */
  | 'RATING';

/** What falls due on the clock. Expect new values. */
export type BamfMomentKind =
  /** Acid burns the combatant a second time. */
  | 'ACID'
  /** A special ability takes effect. */
  | 'ACTIVATION'
  /** A move ends. */
  | 'ARRIVAL'
  /** A blow, a shot, a spray or a grenade. */
  | 'ATTACK'
  /** The combatant must decide. */
  | 'DECISION'
  /** An effect on the combatant ends. */
  | 'EFFECT_ENDS'
  /** Any other part of an action. */
  | 'OTHER_ACTION'
  /** A maintained ability must be paid for again. */
  | 'UPKEEP';

/** One way in which a monster attacks. */
export type BamfMonsterAttackInput = {
  /** For categories 1 to 5, then a critical. With only one figure, every hit is category 1. */
  damage: Array<number>;
  /** The chance to kill for each category, where the house rule is on. 0 unless given. */
  lethality?: number | null | undefined;
  /** What it is called. */
  name: string;
  /** Its row of the attack chart. */
  rating: number;
  /** In feet; null for the usual. */
  reach?: number | null | undefined;
  /** In segments, skill and all. Unless given, the weapon’s or else 4. */
  speed?: number | null | undefined;
  /** The key or name of the weapon that it is made with; null for a natural attack. */
  weapon?: string | null | undefined;
};

/** A score of a monster. */
export type BamfMonsterScoreInput = {
  /** Its key or name. */
  ability: string;
  /** From 1 to 100. */
  score: number;
};

/** A rule that a monster follows. Expect new values. */
export type BamfMonsterTrait =
  /** Bites back after a dodge that succeeds. */
  | 'BITES_ON_DODGE'
  /** Has wings. */
  | 'FLIES'
  /** Has a head for each of its attacks. */
  | 'MANY_HEADS'
  /** Follows the Dog Men’s path. */
  | 'MARTIAL_ARTIST'
  /** Takes no defensive stance. */
  | 'NEVER_DEFENDS'
  /** Its wounds close by themselves, as a hydra’s do. */
  | 'REGENERATES'
  /** Sees and can hunt spirits. */
  | 'SEES_SPIRITS'
  /** Can leave a fight even when surrounded. */
  | 'SLIPS_AWAY'
  /** Spits acid, as a hydra does. */
  | 'SPITS_ACID'
  /** Is dead already, as a zombie is. */
  | 'UNDEAD';

/** How an ability moves someone. */
export type BamfMoveWay =
  /** Out of the fight; what was summoned is gone. */
  | 'BANISH'
  /** So many feet away from the user, or from the middle of its circle. */
  | 'PUSH'
  /** To the point that it is aimed at. */
  | 'TELEPORT';

/** Which part of `BamfActionInput` an option is declared with. Expect new values. */
export type BamfOptionKind =
  /** None: the action that is under way can be broken off with `abortBamfAction`. */
  | 'ABORT'
  /** `activate`. */
  | 'ACTIVATE'
  /** `attack`. */
  | 'ATTACK'
  /** `breakStuff`. */
  | 'BREAK'
  /** `drawId`. */
  | 'DRAW'
  /** `flee`. */
  | 'FLEE'
  /** `grenade`. */
  | 'GRENADE'
  /** `hold`. */
  | 'HOLD'
  /** `moveTo` or `moveFeet`. */
  | 'MOVE'
  /** `reloadId`. */
  | 'RELOAD'
  /** None: out of turn, an action can be sent with `snapBamfAction`. */
  | 'SNAP'
  /** `spray`. */
  | 'SPRAY'
  /** `stance`. */
  | 'STANCE'
  /** `struggle`. */
  | 'STRUGGLE'
  /** `surrender`. */
  | 'SURRENDER';

/** What an option does to range or area. */
export type BamfOptionRule =
  /** It reaches only as far as a hand weapon. */
  | 'BY_TOUCH'
  /** Twice as far, each time. */
  | 'DOUBLES_RANGE'
  /** It reaches as many feet as the rating. */
  | 'RANGE_OF_RATING'
  /** On a Control roll a circle takes in only those named; on a failure it is half as wide. */
  | 'SHAPES_AREA';

/** A standing order, which applies while all its conditions hold. */
export type BamfOrderInput = {
  /** It applies only with fewer deep hit points than this. */
  deepHitPointsBelow?: number | null | undefined;
  /** It applies only with an opponent this near. */
  foeWithinFeet?: number | null | undefined;
  /** What to do. */
  kind: BamfOrderKind;
  /** It applies only with fewer surface hit points than this. */
  surfaceHitPointsBelow?: number | null | undefined;
  /** The combatant to attack; the nearest opponent without it. */
  targetId?: string | null | undefined;
  /** The weapon to attack with; the best without it. */
  weaponId?: string | null | undefined;
};

/** What a standing order says to do. Expect new values. */
export type BamfOrderKind =
  /** Wait for a person, even on autopilot or past the deadline. */
  | 'ASK'
  /** Close in or reload if need be, and attack. */
  | 'ATTACK'
  /** Do nothing but defend. */
  | 'DEFEND'
  /** Run from the fight. */
  | 'FLEE'
  /** Give up. */
  | 'SURRENDER';

/** Anything that the rules do not time. */
export type BamfOtherActionInput = {
  /** What it is. */
  description: string;
  /** How long it takes, as agreed with the game master. */
  segments: number;
};

/** Some or all of a stack. */
export type BamfParcelInput = {
  /** The item. */
  itemId: string;
  /** The whole stack unless given. */
  quantity?: number | null | undefined;
};

/** Whom a part of an ability is for. */
export type BamfPartReach =
  /** Those who are named, or who stand in its area. */
  | 'TARGETS'
  /** Likewise, or the user if there are none. */
  | 'TARGETS_OR_USER'
  /** Whoever uses it. */
  | 'USER';

/** How one character spends the time; what is left out is as for everyone. */
export type BamfPastimeInput = {
  /** What they do. */
  activity?: BamfActivity | null | undefined;
  /** The character. */
  characterId: string;
  /** How many they eat. */
  meals?: number | null | undefined;
  /** How many they eat. */
  snacks?: number | null | undefined;
};

/** How often a fight stops for a combatant to react. */
export type BamfPauses =
  /** After each declaration, blow, arrival or other deed that it knows of. */
  | 'AT_EVERY_DEED'
  /** Likewise, and as each segment begins. */
  | 'AT_EVERY_SEGMENT'
  /** It can react only while the fight waits for another. */
  | 'NEVER'
  /** When its target falls and switching or aborting would help, or it is attacked while badly hurt. */
  | 'WHEN_IT_PAYS';

/** What a combatant is doing on the clock. */
export type BamfPhase =
  /** Has declared an action that has not resolved. */
  | 'ACTING'
  /** Is stunned or paralysed, and still counts as standing. */
  | 'HELPLESS'
  /** May declare an action at any time. */
  | 'HOLDING'
  /** Takes no more part. */
  | 'OUT'
  /** Waits out initiative, and then must decide. */
  | 'WAITING';

/** How dear special abilities are. */
export type BamfPowerLevel =
  /** Cheaper, by as many columns. */
  | 'HIGH'
  /** Dearer, by the columns of the house rule `powerLevelColumns`. */
  | 'LOW'
  /** As the book prices them. */
  | 'MEDIUM';

/** Something that comes with a profession. */
export type BamfProfessionItemInput = {
  /** A catalog’s weapon, armor or shield, or the name of anything else. */
  item: string;
  /** It is money, and not gear. */
  money?: boolean | null | undefined;
  /** 1 unless given. */
  quantity?: number | null | undefined;
};

/** A skill that comes with a profession. */
export type BamfProfessionSkillInput = {
  /** The governing ability; needed only for a skill that no catalog has. */
  ability?: string | null | undefined;
  /** At most 80. */
  rating: number;
  /** Its key or name. */
  skill: string;
};

/** Who a character is, apart from the numbers. What is left out stays, and null clears. */
export type BamfProfileInput = {
  /** What they look like. */
  appearance?: string | null | undefined;
  /** In years, before those of a profession. */
  baseAge?: number | null | undefined;
  /** Their story. */
  biography?: string | null | undefined;
  /** In any calendar. */
  birthday?: string | null | undefined;
  /** In any unit. */
  height?: string | null | undefined;
  /** Anything else. Only its player and the game masters read it. */
  notes?: string | null | undefined;
  /** What they are like. */
  personality?: string | null | undefined;
  /** An http or https address, which the server never fetches. */
  portraitUrl?: string | null | undefined;
  /** In any unit. */
  weight?: string | null | undefined;
};

/** How far a shot is. */
export type BamfRange =
  /** Two less, and two longer. */
  | 'LONG'
  /** Three less, and three longer. */
  | 'MAXIMUM'
  /** A category less, and a segment longer. */
  | 'MEDIUM'
  /** A category more. */
  | 'POINT_BLANK'
  /** As rolled. */
  | 'SHORT';

/** Where each range band ends, in yards. */
export type BamfRangesInput = {
  /** Up to here it is two categories worse. */
  long: number;
  /** Up to here it is one category worse. */
  medium: number;
  /** Up to here a hit is one category better. */
  pointBlank: number;
  /** Up to here it is as rolled. */
  short: number;
};

/** A roll that decides whether a part takes. */
export type BamfResistance =
  /** It takes so many times in a hundred. */
  | 'CHANCE'
  /** Each target resists by checking a score, Resistance unless given. */
  | 'CHECK'
  /** Each target resists by checking their best special ability. */
  | 'CHECK_OF_BEST_ABILITY'
  /** The user’s Power must beat a score of each target’s, Resistance unless given. */
  | 'CONTEST'
  /** Likewise a score of whoever summoned the target and sees it, Power unless given. */
  | 'CONTEST_WITH_MAKER'
  /** The user checks a score, Control unless given, once for all the targets of a use. */
  | 'TO_HIT';

/** How a part of a step counts. */
export type BamfRounding =
  /** As none, but there is always one step. */
  | 'AT_LEAST_ONE'
  /** As none. */
  | 'DOWN'
  /** As a whole one from a half up. */
  | 'OFF'
  /** As a whole one. */
  | 'UP';

/** One of a scaleable ability’s options. */
export type BamfScalingInput = {
  /** Its key or name. */
  option: string;
  /** How often it is taken; once unless given. */
  times?: number | null | undefined;
};

/** A way to get ability scores. */
export type BamfScoreMethod =
  /** The player deals out a fixed list of scores. */
  | 'ARRAY'
  /** The other members do, through `rateBamfCharacter`. */
  | 'PEER_RATING'
  /** The dice decide, once, through `rollBamfScores`. */
  | 'ROLLING'
  /** The player gives each score a rating, from poor (30) to exceptional (70). */
  | 'SELF_RATING';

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

/** What one member thinks of one ability score. */
export type BamfScoreRatingInput = {
  /** Its key or name, such as `strength`. */
  ability: string;
  /** How good it is. */
  rating: BamfScoreRating;
};

/** What a profession adds to a score. */
export type BamfScoreRiseInput = {
  /** The score’s key or name. */
  ability: string;
  /** How much. */
  amount: number;
};

/** `times` seconds for every `per` points `of` something. */
export type BamfSecondsInput = {
  /** What it grows with; NOTHING unless given. */
  of?: BamfMeasureBase | null | undefined;
  /** The points of that in one step; 1 unless given. */
  per?: number | null | undefined;
  /** How a part of a step counts; AT_LEAST_ONE unless given. */
  round?: BamfRounding | null | undefined;
  /** The seconds that each step is worth. */
  times: number;
};

/** How well one side of a session went. */
export type BamfSessionRating =
  /** 3 plus points. */
  | 'EXCELLENT'
  /** 1 plus point. */
  | 'FAIR'
  /** 2 plus points. */
  | 'GOOD'
  /** None. */
  | 'POOR';

/** The four categories that a session is rated in, for 0 to 12 plus points. */
export type BamfSessionRatingsInput = {
  /** Whatever else the game master wants to reward. */
  discretionary: BamfSessionRating;
  /** How well the players stayed in character. */
  roleplaying: BamfSessionRating;
  /** How far the story came. */
  storyProgress: BamfSessionRating;
  /** How well skills, equipment and special abilities were used. */
  useOfAbilities: BamfSessionRating;
};

/** What the game master says of one combatant. What is left out stays, and null clears. */
export type BamfSituationInput = {
  /** It has no evasion or defense, and hits two categories lower. */
  blinded?: boolean | null | undefined;
  /** Against every shot. */
  cover?: BamfCover | null | undefined;
  /** Layers against a blast, for three categories each. */
  hardCover?: number | null | undefined;
  /** It has no evasion, and takes two segments to get up before it moves or strikes. */
  prone?: boolean | null | undefined;
  /** Layers against a blast, for a category each. */
  softCover?: number | null | undefined;
  /** It cannot move off without a way to escape, nor throw. */
  surrounded?: boolean | null | undefined;
  /** It has no evasion or defense until it is attacked or acts. */
  unaware?: boolean | null | undefined;
};

/** A further figure of an ability: `times` units for every `per` points `of` something. */
export type BamfSizeInput = {
  /** What it measures, such as "radius". */
  name: string;
  /** What it grows with; NOTHING unless given. */
  of?: BamfMeasureBase | null | undefined;
  /** The points of that in one step; 1 unless given. */
  per?: number | null | undefined;
  /** How a part of a step counts; AT_LEAST_ONE unless given. */
  round?: BamfRounding | null | undefined;
  /** How much each step is worth. */
  times: number;
  /** Such as "feet" or "creatures". */
  unit: string;
};

/** A skill. */
export type BamfSkillInput = {
  /** The governing ability; needed only for a skill that no catalog has. */
  ability?: string | null | undefined;
  /** From 1 to 100; without it, the base skill of the governing ability. */
  rating?: number | null | undefined;
  /** Its key or name. */
  skill: string;
};

/** A way to get starting skills. */
export type BamfSkillMethod =
  /** Five skills, at their base skill plus 50, 45, 40, 35 and 30. */
  | 'METHOD_I'
  /** Any skills, up to 80 each, from a pool of points. A profession is bought from the same pool. */
  | 'METHOD_II';

/** Suppressive fire from an automatic weapon. */
export type BamfSprayInput = {
  /** Of the arc. Each 45 adds 10 to every attack roll. */
  degrees: number;
  /** The combatants in the arc. With positions the first marks its middle, and whoever is in it is shot at. */
  targetIds: Array<string>;
  /** The weapon. */
  weaponId: string;
};

/** How a combatant defends, until the next action is declared. */
export type BamfStance =
  /** A move: two more attacks, and no defenses. */
  | 'ALL_OUT_ATTACK'
  /** A move: no attacks, and two more defense rolls than the attacks given up, at +20. */
  | 'ALL_OUT_DEFENSE'
  /** Attack rolls are doubled, and each attack that the combatant has brings a defense roll at +20. */
  | 'CAUTIOUS'
  /** No attacks, and a defense roll against every blow. */
  | 'FULL_DEFENSE'
  /** For martial artists: each attack that the action does not use is a defense roll at +20. */
  | 'GUARDED';

/** A stance, which lasts until the combatant’s next action is declared. */
export type BamfStanceInput = {
  /** Which. */
  kind: BamfStance;
  /** The combatant at whom to aim a deflected missile. */
  redirectAtId?: string | null | undefined;
  /** Without it, or where it cannot work, the better of dodging and blocking. */
  way?: BamfDefenseWay | null | undefined;
  /** The hand weapon that blocks; bare hands without it. */
  weaponId?: string | null | undefined;
};

/** Figures of a monster’s attack. Those that are left out stay as they are. */
export type BamfStatBlockInput = {
  /** For categories 1 to 5, then a critical. With only one figure, every hit is category 1. */
  damage?: Array<number> | null | undefined;
  /** The chance to kill for each category, where the house rule is on. */
  lethality?: number | null | undefined;
  /** Its row of the attack chart. */
  rating?: number | null | undefined;
  /** In feet; null for the usual. */
  reach?: number | null | undefined;
};

/** Whether a character has joined play. */
export type BamfStatus =
  /** Waits for a game master’s approval. */
  | 'DRAFT'
  /** Can act. */
  | 'IN_PLAY';

/** Which field of a step is set. Expect new values. */
export type BamfStepKind =
  /** `damage`. */
  | 'DAMAGE'
  /** `end`. */
  | 'END'
  /** `giveTal`. */
  | 'GIVE_TAL'
  /** `goods`. */
  | 'GOODS'
  /** `healing`. */
  | 'HEALING'
  /** `move`. */
  | 'MOVE'
  /** `question`. */
  | 'QUESTION'
  /** `state`. */
  | 'STATE'
  /** `summons`. */
  | 'SUMMONS';

/** What being thrown between worlds means in a campaign. */
export type BamfStyle =
  /** Travellers arrive with no body. */
  | 'NOWHERE_MAN'
  /** The game master’s own idea. */
  | 'OTHER'
  /** The characters stay in their own world, cut off from their old lives. */
  | 'OUT_OF_TOUCH'
  /** Travellers arrive in the bodies of others. */
  | 'QUANTUM_LEAP'
  /** Travellers arrive in their own bodies. */
  | 'SLIDERS';

/** A kind of target. */
export type BamfTargetSort =
  /** The user, or one on their side. Outside a fight, whoever is named. */
  | 'ALLY'
  /** Dead, and not raised yet. Nothing else reaches the dead. */
  | 'CORPSE'
  /** On another side of the fight. Outside one, whoever is named. */
  | 'FOE'
  /** Not undead. */
  | 'LIVING'
  /** A monster with that trait. */
  | 'UNDEAD';

/** A special way to attack. Expect new values. */
export type BamfTechnique =
  /** A move. A hit takes a choke hold instead of doing damage. */
  | 'CHOKE'
  /** A move. A hit calls for a Strength check, made harder by its damage, to keep hold of a weapon. */
  | 'DISARM'
  /** A move. Takes two attacks; a contest of Agility wins a sure hit. */
  | 'FEINT'
  /** A move. Takes all attacks; if twice the roll still hits, armor does not count. */
  | 'NERVE_STRIKE'
  /** A hydra’s, once a day for each head, up to 50 feet. */
  | 'SPIT_ACID'
  /** With something of the given `weight`, while either kind of telekinesis is kept up. */
  | 'TELEKINESIS'
  /** Throwing Path. Takes two attacks; a contest of Agility throws the opponent. */
  | 'THROW'
  /** A move. The better of two rolls, once against each opponent. */
  | 'TRICK_ATTACK';

/** What a tie in a contest means. */
export type BamfTieRule =
  /** The opponent holds out. */
  | 'DEFENDER_WINS'
  /** Both roll again until one wins. */
  | 'ROLL_AGAIN'
  /** Neither wins. */
  | 'STANDS';

/** Where a character is, and their hold on the Bamf sphere. */
export type BamfTravelsInput = {
  /** How often the sphere has answered them. */
  calls?: number | null | undefined;
  /** Sends a waiting sphere away, and lets them call without waiting out the week. */
  resetSphere?: boolean | null | undefined;
  /** How often they have been teleported. */
  trips?: number | null | undefined;
  /** The world that they are in, with no trip counted; null for home. */
  world?: string | null | undefined;
};

/** Figures of a weapon. Those that are left out stay as they are. */
export type BamfWeaponFiguresInput = {
  /** Damage for each category of a hit. */
  damage?: number | null | undefined;
  /** Which rules it follows; a new weapon is MELEE. */
  kind?: BamfWeaponKind | null | undefined;
  /** Rounds between reloads; null where nobody counts them. */
  magazine?: number | null | undefined;
  /** Soak that it ignores. */
  piercing?: number | null | undefined;
  /** A bow or a firearm needs them; what is thrown has the usual ones. */
  ranges?: BamfRangesInput | null | undefined;
  /** Segments for one attack, before skill. Knuckles strike at the speed of the fist. */
  speed?: number | null | undefined;
  /** All that it has. */
  traits?: Array<BamfWeaponTrait> | null | undefined;
};

/** A weapon. */
export type BamfWeaponInput = {
  /** The character’s skill that wields it; without one, the best that suits it. */
  skill?: string | null | undefined;
  /** Its key or name. */
  weapon: string;
};

/** Which rules a weapon follows. Expect new values. */
export type BamfWeaponKind =
  /** Cuts the target’s evasion by 1. */
  | 'BOW'
  /** Is thrown at a place, scatters and bursts. Its damage is that of a category 1 blast; the book’s grenade has 5. */
  | 'GRENADE'
  /** Cuts the target’s evasion by 2. */
  | 'HANDGUN'
  /** Adds to a punch. */
  | 'KNUCKLES'
  /** Strikes within reach. */
  | 'MELEE'
  /** Cuts the target’s evasion by 3. */
  | 'RIFLE'
  /** Counts as a rifle. */
  | 'SHOTGUN'
  /** Is thrown, and cuts no evasion. */
  | 'THROWN';

/** Something more that a weapon is or does. Expect new values. */
export type BamfWeaponTrait =
  /** Can lay down suppressive fire. */
  | 'AUTOMATIC'
  /** At speed 6 or slower, a martial artist can trap it. */
  | 'BLADED'
  /** Can fire three rounds for two attack rolls. */
  | 'BURST'
  /** Does surface damage alone, and knocks out. */
  | 'STUN_ONLY'
  /** A melee weapon that can also be thrown. */
  | 'THROWABLE';

/** What armor or a load does to combat speed. */
export type BamfWeight =
  /** 5 less. */
  | 'HEAVY'
  /** 1 less. */
  | 'LIGHT'
  /** 3 less. */
  | 'MEDIUM'
  /** Nothing. */
  | 'NONE';

/** How one leaves a fight unfelled. */
export type BamfWithdrawal =
  /** Got away. */
  | 'FLED'
  /** Gave up, and is still there. */
  | 'SURRENDERED';

/** An action: exactly one of these. On one’s own turn, `moveTo` or `fly` can also come with `attack` or `sustain`, which then follows it. */
export type BattleDiceActionInput = {
  /** An area weapon to set off. */
  areaWeaponId?: string | null | undefined;
  /** For 1 point, and any recoil. */
  attack?: BattleDiceAttackInput | null | undefined;
  /** Magic. */
  cast?: BattleDiceCastInput | null | undefined;
  /** Runs from the nearest foe as far as the points go, and ends the turn. */
  flee?: boolean | null | undefined;
  /** In the air. */
  fly?: BattleDiceFlightInput | null | undefined;
  /** Handing an item over. */
  give?: BattleDiceGiftInput | null | undefined;
  /** Drawing, switching or reloading. */
  handle?: BattleDiceHandlingInput | null | undefined;
  /** On the ground, at 1 point for each Speed in feet. */
  moveTo?: BattleDicePositionInput | null | undefined;
  /** A Piloting check, for 1 point, to end a dive or a fall. */
  pullOut?: boolean | null | undefined;
  /** An item to try to repair, for 1 point. */
  repairItemId?: string | null | undefined;
  /** With a sustained weapon. */
  sustain?: BattleDiceBurstInput | null | undefined;
  /** Anything else. */
  task?: BattleDiceTaskInput | null | undefined;
};

/** A kind of action. */
export type BattleDiceActionKind =
  /** An area weapon. */
  | 'AREA'
  /** One blow or shot. */
  | 'ATTACK'
  /** A spell. */
  | 'CAST'
  /** A run from the fight. */
  | 'FLEE'
  /** In the air. */
  | 'FLY'
  /** An item, to another. */
  | 'GIVE'
  /** An item. */
  | 'HANDLE'
  /** On the ground. */
  | 'MOVE'
  /** Of a dive or a fall. */
  | 'PULL_OUT'
  /** Of an item. */
  | 'REPAIR'
  /** A round of sustained fire. */
  | 'SUSTAIN'
  /** Anything else. */
  | 'TASK';

/** How an attack is met. */
export type BattleDiceAnswer =
  /** For 1 point, match skills: the winner strikes. */
  | 'COUNTER'
  /** Seal a bid, which may be of nothing. */
  | 'EVADE'
  /** For 1 point, block it with a weapon. */
  | 'PARRY'
  /** With something faster. */
  | 'PREEMPT'
  /** Spend nothing. */
  | 'TAKE'
  /** Not at all: the target does not see it coming. */
  | 'UNAWARE';

/** One layer of armor. */
export type BattleDiceArmorInput = {
  /** Body parts; none means all. */
  covers?: Array<string>;
  /** How it stops damage. */
  kind: BattleDiceArmorKind;
  /** Its protection when new. */
  rating: number;
};

/** In the order in which a hit meets them. */
export type BattleDiceArmorKind =
  /** Stops up to its protection, and wears. */
  | 'CERAMIC'
  /** Takes everything until its rating is used up. */
  | 'ENERGY'
  /** Stops up to its rating, and never wears. */
  | 'FABRIC';

/** One blow or shot. */
export type BattleDiceAttackInput = {
  /** Without it, the attacker sees the answer first and then sends `sealBattleDiceBid`. */
  bid?: BattleDiceBidInput | null | undefined;
  /** Melee attacks to pay for now, and then make or give up for damage. */
  furtherAttacks?: number | null | undefined;
  /** The body part; the torso unless given. */
  part?: string | null | undefined;
  /** Plain unless given. */
  style?: BattleDiceAttackStyle | null | undefined;
  /** The combatant. */
  targetId: string;
  /** The item; without it, bare hands. */
  weaponId?: string | null | undefined;
};

/** How a melee attack is made. */
export type BattleDiceAttackStyle =
  /** With 1 more damage for each foot of the run-up. */
  | 'CHARGE'
  /** From where one stands. */
  | 'PLAIN'
  /** With the body: Speed × Body ÷ 1d4. */
  | 'RAM';

/** It sets how hard an attribute’s self growth is. */
export type BattleDiceAttributeGroup =
  /** Easy, by default. */
  | 'BODY'
  /** Very difficult, by default. */
  | 'MIND'
  /** Impossible, by default. */
  | 'SPIRIT';

/** Something that every character has a score in. */
export type BattleDiceAttributeInput = {
  /** Which kind it is. */
  group: BattleDiceAttributeGroup;
  /** What it is called. */
  name: string;
};

/** An attacker’s bid, which stays sealed until the target has answered. */
export type BattleDiceBidInput = {
  /** In melee, +1 to hit for each point. For a shot, up to 4: the roll is multiplied by one more than this. */
  aim?: number | null | undefined;
  /** False: a melee hit does not wait for `followBattleDiceHit`. */
  followThrough?: boolean | null | undefined;
  /** In melee, +1 damage for each point. */
  power?: number | null | undefined;
};

/** Something to aim at. */
export type BattleDiceBodyPartInput = {
  /** What it is called. */
  name: string;
  /** The part that a near miss hits. */
  parent?: string | null | undefined;
  /** On someone of medium size. */
  size: BattleDiceSize;
};

/** A round of sustained fire. Sent again in the next round, it costs only the upkeep. */
export type BattleDiceBurstInput = {
  /** In place of a sweep: half damage to everyone within 45 degrees of this way. */
  blindToward?: BattleDicePositionInput | null | undefined;
  /** From a game master: the targets stand so close that no share is wasted. */
  close?: boolean | null | undefined;
  /** In order. Each switch costs 1 point and wastes a share. */
  sweep?: Array<BattleDiceSweepInput> | null | undefined;
  /** The item. */
  weaponId: string;
};

/** A spell. */
export type BattleDiceCastInput = {
  /** More or fewer than its own scale its effect. */
  actionPoints?: number | null | undefined;
  /** Its key or name. */
  spell: string;
  /** The combatant; the caster unless given. */
  targetId?: string | null | undefined;
};

/** A kind of radiation. */
export type BattleDiceChannel =
  /** What machines give off. */
  | 'ELECTROMAGNETIC'
  /** Light. */
  | 'LUMINESCENCE'
  /** Sound. */
  | 'SONIC'
  /** Heat, which can be negative. */
  | 'THERMAL';

/** A character who joins a fight. */
export type BattleDiceCombatantInput = {
  /** The character. */
  characterId: string;
  /** Those of one side and group share an initiative roll. */
  group?: string | null | undefined;
  /** Its height, in levels of 10 feet. */
  level?: number | null | undefined;
  /** Where; (0, 0) unless given. */
  position?: BattleDicePositionInput | null | undefined;
  /** Those of one side win together. */
  side: string;
  /** It cannot answer attacks until a game master says so. */
  unaware?: boolean | null | undefined;
};

/** Whether a character can act. */
export type BattleDiceCondition =
  /** They can. */
  | 'CONSCIOUS'
  /** No Body is left. */
  | 'DEAD'
  /** No hit points are left. */
  | 'UNCONSCIOUS';

/** What kind of harm is dealt. */
export type BattleDiceDamageType =
  /** Hits the whole target, leaks through armor, and is doubled on bare flesh. */
  | 'BLAST'
  /** Blunt force. */
  | 'BLUDGEONING'
  /** Burns on from round to round. */
  | 'FIRE'
  /** Deals half, takes action points, and lingers. */
  | 'FREEZING'
  /** Comes off the action points in hand, and every roll of Battle Dice. */
  | 'GLUE'
  /** Drains and disables powered items, and deals a quarter. */
  | 'IONIZATION'
  /** Takes no penalty for range but the target’s apparent size. */
  | 'LASER'
  /** Dazzles, and deals a tenth. */
  | 'LIGHT'
  /** Bullets and points. */
  | 'PIERCING'
  /** Edges. */
  | 'SLASHING'
  /** Deafens sensors, and deals a fifteenth as blast. */
  | 'SONIC'
  /** Puts out fire, washes off glue, and harms some equipment. */
  | 'WATER';

/** A means of flight. */
export type BattleDiceEngineInput = {
  /** Feet for each movement point. */
  propulsion: number;
  /** It lifts as a person’s Strength carries. */
  strength: number;
};

/** Changes to the figures. What is left out stays. */
export type BattleDiceFiguresInput = {
  /** How long an attack or an action waits for an answer before the server decides; 0 for ever. */
  answerSeconds?: number | null | undefined;
  /** Where self growth stops. */
  attributeCap?: number | null | undefined;
  /** What a player shares among the attributes. */
  attributePoints?: number | null | undefined;
  /** The radiation with which an encounter starts. */
  background?: Array<BattleDiceRadiationInput> | null | undefined;
  /** What short, medium, long and extreme range multiply it by. */
  bandMultipliers?: Array<number> | null | undefined;
  /** Where each band ends, in multiples of a weapon’s short range. */
  bandReaches?: Array<number> | null | undefined;
  /** Whether Battle Dice are forgotten as other skills are. */
  battleDiceFade?: boolean | null | undefined;
  /** What passes physical armor of a blast, at the least. */
  blastLeakPercent?: number | null | undefined;
  /** The thermal radiation of a living body. */
  bodyHeat?: number | null | undefined;
  /** The highest rank that a class teaches. */
  classCeiling?: number | null | undefined;
  /** What a player spends on starting gear. */
  creationFunds?: number | null | undefined;
  /** What a player spends on starting skills. */
  creationLearningPoints?: number | null | undefined;
  /** How many spells a player may start with. */
  creationSpells?: number | null | undefined;
  /** Of self growth, for the groups Body, Mind and Spirit. */
  growthTiers?: Array<BattleDiceTier> | null | undefined;
  /** Hit points are Health, and so many for each point of Body. */
  hitPointsPerBody?: number | null | undefined;
  /** The lowest that a player may choose. */
  leastAttribute?: number | null | undefined;
  /** In feet. */
  meleeReach?: number | null | undefined;
  /** The most damage from the run-up of a charge, or from a ram. */
  momentumCap?: number | null | undefined;
  /** The highest that a player may choose. */
  mostAttribute?: number | null | undefined;
  /** Everyone’s dodge before gear and movement. */
  passiveDodge?: number | null | undefined;
  /** The mean of Wit, Luck and Dexterity is divided by it for the number of Battle Dice. */
  pointsPerBattleDie?: number | null | undefined;
  /** What light below 3 or above 20 adds to the dodge of an untracked target. */
  poorLightDodge?: number | null | undefined;
  /** What is carried freely. Up to twice as much halves Speed. */
  poundsPerStrength?: number | null | undefined;
  /** The range table’s number for each size, from very small to huge. */
  sizeDifficulties?: Array<number> | null | undefined;
  /** What a skill roll must beat, from very easy to impossible. */
  skillTargets?: Array<number> | null | undefined;
  /** Of the Stability check after too many actions. */
  stressTier?: BattleDiceTier | null | undefined;
  /** The most that tracking adds to an attack. */
  trackingCap?: number | null | undefined;
  /** The percent of water that soluble things and electronics take each round, and porous things in an hour. */
  waterChart?: Array<number> | null | undefined;
};

/** A stretch of flight. A winged flier also pays for each quarter turn that it takes. */
export type BattleDiceFlightInput = {
  /** Pays 1 point not to sink this round. */
  hover?: boolean | null | undefined;
  /** To climb; negative to dive, where the round’s first level is free. */
  levels?: number | null | undefined;
  /** Where to. */
  to?: BattleDicePositionInput | null | undefined;
};

/** A kind of equipment. One piece can be many things at once. */
export type BattleDiceGearInput = {
  /** Its layers. */
  armor?: Array<BattleDiceArmorInput>;
  /** The energy that it burns each round, if it is a cloak. */
  cloakUpkeep?: number | null | undefined;
  /** What a repair check must beat. From 5 up it needs a workshop. */
  complexity?: number;
  /** What it hides of its user’s radiation. */
  damping?: Array<BattleDiceRadiationInput>;
  /** The damage at its location that sets it off, if it is explosive. */
  detonatesAt?: number | null | undefined;
  /** The damage that destroys it. */
  durability?: number;
  /** What it gives off. */
  emissions?: Array<BattleDiceRadiationInput>;
  /** What its cell holds. */
  energyCapacity?: number;
  /** If it has one. */
  engine?: BattleDiceEngineInput | null | undefined;
  /** What its tank holds. */
  fuelCapacity?: number;
  /** The energy that it makes each round. */
  generator?: number;
  /** If it is one. */
  gunner?: BattleDiceGunnerInput | null | undefined;
  /** What it adds to the background. */
  jamming?: Array<BattleDiceRadiationInput>;
  /** The body part at which it is carried. */
  location?: string;
  /** What water does to it. */
  material?: BattleDiceMaterial;
  /** What it is called. */
  name: string;
  /** Added to the difficulty of shots at its user. */
  passiveDodge?: number;
  /** Its weight. */
  pounds?: number;
  /** What it takes from a new character’s `creationFunds`. */
  price?: number;
  /** Added to Speed. */
  reflexes?: number;
  /** What it tracks by. */
  sensors?: Array<BattleDiceSensorInput>;
  /** Whether it sees through cloaks. */
  targetingComputer?: boolean;
  /** If it is one. */
  weapon?: BattleDiceWeaponInput | null | undefined;
  /** Whether it glides. */
  wings?: boolean;
};

/** An item for a friend within melee reach, for 1 point. */
export type BattleDiceGiftInput = {
  /** The item. */
  itemId: string;
  /** The combatant who gets it. */
  targetId: string;
};

/** Piloted armor. Its durability is its hit points. */
export type BattleDiceGunnerInput = {
  /** What it rams with. */
  body: number;
  /** It replaces the pilot’s. */
  size: BattleDiceSize;
  /** It replaces the pilot’s. */
  strength: number;
};

/** Something done with an item. */
export type BattleDiceHandling =
  /** Draw it, wear it, climb into it or switch it on. */
  | 'ACTIVATE'
  /** The opposite. */
  | 'DEACTIVATE'
  /** Fill its magazine. */
  | 'RELOAD';

/** Something to do with an item, for 1 point. */
export type BattleDiceHandlingInput = {
  /** What. */
  how: BattleDiceHandling;
  /** The item. */
  itemId: string;
};

/** What a combatant means to do in a round. */
export type BattleDiceIntent =
  /** Any attack with a weapon or the body. */
  | 'ATTACK'
  /** A spell. */
  | 'CAST'
  /** On the ground or in the air. */
  | 'MOVE'
  /** A repair, handling an item, or a task. */
  | 'OTHER';

/** A change to an item. Amounts stop at what it holds. */
export type BattleDiceItemOverrideInput = {
  /** In its cell. */
  energy?: number | null | undefined;
  /** In its tank. */
  fuel?: number | null | undefined;
  /** The item. */
  itemId: string;
  /** Takes it away. */
  remove?: boolean | null | undefined;
  /** Makes it as good as new, as a workshop would. */
  restore?: boolean | null | undefined;
  /** In its magazine. */
  shots?: number | null | undefined;
  /** Whether it works. */
  state?: BattleDiceItemState | null | undefined;
};

/** Whether an item works. */
export type BattleDiceItemState =
  /** Until it is overhauled. */
  | 'BROKEN'
  /** Nothing of use is left. */
  | 'DESTROYED'
  /** By ionization, until it is repaired. */
  | 'DISABLED'
  /** Until it is repaired or thaws. */
  | 'FROZEN'
  /** Until it is repaired. */
  | 'JAMMED'
  /** It does. */
  | 'WORKING';

/** A row of the water chart. */
export type BattleDiceMaterial =
  /** Water ionizes it. */
  | 'ELECTRONIC'
  /** Wood, cloth or bare metal, which water harms in an hour. */
  | 'POROUS'
  /** Water does nothing to it. */
  | 'SEALED'
  /** Water dissolves it. */
  | 'SOLUBLE';

/** What surrounds a fight. */
export type BattleDiceMedium =
  /** Sound ×1. */
  | 'AIR'
  /** Sound ×2. */
  | 'ROCK'
  /** No sound, and nothing burns on. */
  | 'VACUUM'
  /** Sound ×5, and neither fire nor glue. */
  | 'WATER';

/** What came of an attack. */
export type BattleDiceOutcome =
  /** The defender strikes back instead. */
  | 'COUNTERED'
  /** Where it was aimed. */
  | 'HIT'
  /** Nothing. */
  | 'MISS'
  /** It hit the next larger part. */
  | 'NEAR_MISS'
  /** It was blocked. */
  | 'PARRIED';

/** The part of the round. */
export type BattleDicePhase =
  /** Turns are taken. */
  | 'ACTING'
  /** Send `declareBattleDiceIntent`. */
  | 'DECLARING'
  /** Send `chooseBattleDiceSlot`. */
  | 'ORDERING';

/** When to take a turn. */
export type BattleDicePlace =
  /** Straight after another. */
  | 'AFTER'
  /** As early as those who are faster allow. */
  | 'FIRST'
  /** When one chooses, such as after some event. */
  | 'HOLD'
  /** At the end. */
  | 'LAST'
  /** After one other. */
  | 'SECOND'
  /** At once with another. A foe who knocks one out in that turn does not cost one’s own. */
  | 'WITH';

/** A place on the ground, or over it. */
export type BattleDicePositionInput = {
  /** In feet. */
  x: number;
  /** In feet. */
  y: number;
};

/** An amount of one kind of radiation. */
export type BattleDiceRadiationInput = {
  /** Which kind. */
  channel: BattleDiceChannel;
  /** How much. */
  points: number;
};

/** How to meet an attack. */
export type BattleDiceReply =
  /** For 1 point, match skills: the winner strikes. */
  | 'COUNTER'
  /** Seal a bid, which may be of nothing. */
  | 'EVADE'
  /** For 1 point, block it with a weapon. */
  | 'PARRY'
  /** Spend nothing. */
  | 'TAKE';

/** A score. */
export type BattleDiceScoreInput = {
  /** Its key or name. */
  attribute: string;
  /** From 1 to 100. */
  score: number;
};

/** A tracker. */
export type BattleDiceSensorInput = {
  /** What it senses. */
  channel: BattleDiceChannel;
  /** The points of contrast that give +1 to hit. */
  rate?: number;
};

/** A row of the range table. */
export type BattleDiceSize =
  /** A building. */
  | 'HUGE'
  /** A Gunner. */
  | 'LARGE'
  /** A person’s torso. */
  | 'MEDIUM'
  /** A head. */
  | 'SMALL'
  /** A hand. */
  | 'VERY_SMALL';

/** A skill that can be learned. */
export type BattleDiceSkillDefinitionInput = {
  /** What the untrained fall back on. */
  attribute: string;
  /** A skill whose largest die, one size down, the untrained may use. */
  defaultsFrom?: string | null | undefined;
  /** It sets the die, the cost and the way of growth. */
  difficulty: number;
  /** What it is called. */
  name: string;
  /** Skills that make it cheaper to learn. */
  related?: Array<string>;
};

/** A starting skill. */
export type BattleDiceSkillInput = {
  /** Each rank gives a die. */
  rank: number;
  /** Its key or name. */
  skill: string;
};

/** A change to a skill. */
export type BattleDiceSkillOverrideInput = {
  /** The sides of each die. */
  dice?: Array<number> | null | undefined;
  /** The penalty for disuse. */
  forgotten?: number | null | undefined;
  /** Starts it afresh at this rank; 0 removes it. */
  rank?: number | null | undefined;
  /** Its key or name. */
  skill: string;
};

/** A place in the order of turns. */
export type BattleDiceSlotInput = {
  /** The combatant to go with or after. */
  otherId?: string | null | undefined;
  /** When. */
  place: BattleDicePlace;
};

/** How fast an action is, for pre-empting. */
export type BattleDiceSpeed =
  /** What takes a whole turn. */
  | 'EXTREMELY_SLOW'
  /** An attack. */
  | 'NORMAL'
  /** Blocking, or throwing a switch. */
  | 'QUICK'
  /** Movement, a charge, or a small spell. */
  | 'SLOW'
  /** Bullets and explosions. */
  | 'VERY_FAST';

/** A spell. */
export type BattleDiceSpellDefinitionInput = {
  /** The points at which it has its usual effect. */
  actionPoints: number;
  /** Added to the effect. */
  bonus?: number;
  /** What its effect deals, if it harms. */
  damageType?: BattleDiceDamageType | null | undefined;
  /** Dice of effect. */
  diceCount?: number;
  /** Whether its effect restores hit points. */
  heals?: boolean;
  /** Of fire, from 1 (weak) to 6 (immolation); of freezing, its stage from 1 to 7. */
  intensity?: number;
  /** What it is called. */
  name: string;
  /** Of those dice. */
  sides?: number;
  /** How fast it is cast. */
  speed?: BattleDiceSpeed;
  /** Of the Will check that casts it. */
  tier?: BattleDiceTier;
};

/** How a spell grows. */
export type BattleDiceSpellImprovement =
  /** By one tier. */
  | 'EASIER'
  /** By one speed. */
  | 'QUICKER';

/** What an action waits for. */
export type BattleDiceStage =
  /** The target’s `answerBattleDiceAttack` or `preemptBattleDiceAction`. */
  | 'ANSWER'
  /** The attacker’s `sealBattleDiceBid`. */
  | 'BID'
  /** The attacker’s `followBattleDiceHit`. */
  | 'FOLLOW_THROUGH'
  /** The watchers’ `preemptBattleDiceAction`. */
  | 'WATCH';

/** What makes a weapon a sustained one. */
export type BattleDiceSustainInput = {
  /** Action points for the first round. */
  activation?: number;
  /** The ammunition that a round uses. */
  shotsPerRound: number;
  /** Action points for each round after it. */
  upkeep?: number;
};

/** One target of a sweep. */
export type BattleDiceSweepInput = {
  /** Its shares of the damage, at 1 action point each; 1 unless given. */
  points?: number | null | undefined;
  /** The combatant. */
  targetId: string;
};

/** Anything that the rules have no name for. */
export type BattleDiceTaskInput = {
  /** What it costs. */
  actionPoints: number;
  /** What it is. */
  name: string;
  /** If it is broken off, it can be finished later for 1 point. */
  resumable?: boolean | null | undefined;
  /** Normal unless given. */
  speed?: BattleDiceSpeed | null | undefined;
};

/** How hard a check is, with the dice of an attribute check. */
export type BattleDiceTier =
  /** 3d10. */
  | 'DIFFICULT'
  /** 3d6. */
  | 'EASY'
  /** 3d20. */
  | 'HEROIC'
  /** 3d100. */
  | 'IMPOSSIBLE'
  /** 3d8. */
  | 'MEDIUM'
  /** 3d12. */
  | 'VERY_DIFFICULT'
  /** 3d4. */
  | 'VERY_EASY';

/** How learning points are spent. */
export type BattleDiceTrainingMethod =
  /** Each counts once. */
  | 'ALONE'
  /** Each counts three times, for the first ranks only. */
  | 'CLASS'
  /** Each counts twice, up to the teacher’s rank. */
  | 'TEACHER';

/** The figures of a weapon. */
export type BattleDiceWeaponInput = {
  /** Added to the damage. */
  bonus?: number;
  /** What it deals. */
  damageType: BattleDiceDamageType;
  /** Dice of damage. In melee they come on top of the wielder’s own. */
  diceCount?: number;
  /** From its own cell, or else from a Gunner’s. */
  energyPerShot?: number;
  /** Of fire, from 1 (weak) to 6 (immolation); of freezing, its stage from 1 to 7. */
  intensity?: number;
  /** The shots that it holds; 0 if it needs none. */
  magazine?: number;
  /** What each earlier attack of the round adds to the cost, and to the target’s dodge. */
  recoil?: number;
  /** In feet; 0 for a melee weapon. */
  shortRange?: number;
  /** Of those dice. */
  sides?: number;
  /** The skill that wields it. */
  skill: string;
  /** If it fires for a round at a time. */
  sustain?: BattleDiceSustainInput | null | undefined;
  /** How its damage is delivered. */
  traits?: Array<BattleDiceWeaponTrait>;
};

/** How a weapon’s damage is delivered. */
export type BattleDiceWeaponTrait =
  /** Hits everyone around its user. */
  | 'AREA'
  /** Physical armor stops only 1 point. */
  | 'ARMOR_PIERCING'
  /** Explodes where it hits. */
  | 'EXPLOSIVE'
  /** Double at short range, and halved in each band after it. */
  | 'SPREAD';

/** What `beginChaosEarthMelee` takes. */
export type BeginChaosEarthMeleeInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `bidInBamfAuction` takes. */
export type BidInBamfAuctionInput = {
  /** More than the highest bid, and no more than the character has left. */
  amount: number;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Refuse unless this is the special ability on the block. */
  specialAbility?: string | null | undefined;
};

/** What `breakStuff` takes. */
export type BreakStuffInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** The step of the path that it calls for. */
  tier: MartialArtsTier;
};

/** What `bringIn` takes. */
export type BringInInput = {
  /** The server decides for all in the groups who have no player, until a game master takes them back. */
  autopilot?: boolean | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** A running fight that they join. Unless given a place, they stand beside their side. */
  encounterId?: string | null | undefined;
  /** At least one. */
  groups: Array<GroupInput>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Or a new one, against the party. */
  newEncounter?: NewFightInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `buyDownSideEffect` takes. */
export type BuyDownSideEffectInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** For game masters: plus points to charge in place of the book’s price. */
  price?: number | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Its key or name. */
  specialAbility: string;
};

/** What `buyKnackSlot` takes. */
export type BuyKnackSlotInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** For game masters: plus points to charge in place of the book’s price. */
  price?: number | null | undefined;
};

/** What `callBamfSphere` takes. */
export type CallBamfSphereInput = {
  /** The character. */
  characterId: string;
  /** The world to steer for, if it answers. */
  destination?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `cancelBamfAuction` takes. */
export type CancelBamfAuctionInput = {
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `castBattleDiceSpell` takes. */
export type CastBattleDiceSpellInput = {
  /** More or fewer than its own scale its effect. */
  actionPoints?: number | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Its key or name. */
  spell: string;
  /** The character to cast it on; the caster unless given. */
  targetId?: string | null | undefined;
};

/** What `changeBamfBody` takes. */
export type ChangeBamfBodyInput = {
  /** The scores of the other body. The physical ones that are left out are rolled. */
  abilityScores?: Array<BamfAbilityScoreInput> | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What the character lives in from now on. */
  kind: BamfBodyKind;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Whose the other body is; "a stranger" unless given. */
  name?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `changeMemberRole` takes. */
export type ChangeMemberRoleInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The member. */
  memberId: string;
  /** What they become. */
  role: Role;
};

/** One step of a plan. It takes as many actions as its kind and mode do. */
export type ChaosEarthActionInput = {
  /** What an action of the kind OTHER is. */
  description?: string | null | undefined;
  /** What it is. */
  kind: ChaosEarthActionKind;
  /** Of a called shot; likewise. */
  location?: string | null | undefined;
  /** Of a shot; SINGLE unless given. */
  mode?: ChaosEarthShotMode | null | undefined;
  /** The second gun, for TWO_WEAPONS. */
  offHandWeaponId?: string | null | undefined;
  /** The combatant to attack. It can be left until the action comes up. */
  targetId?: string | null | undefined;
  /** Needed to SHOOT or RELOAD. A STRIKE without one is unarmed. */
  weaponId?: string | null | undefined;
  /** Where such an action takes the combatant. */
  zone?: string | null | undefined;
};

/** What an action is. */
export type ChaosEarthActionKind =
  /** Leaving the fight, which takes two actions. */
  | 'FLEE'
  /** Anything else that takes one action, such as moving. */
  | 'OTHER'
  /** Filling a gun. */
  | 'RELOAD'
  /** Firing a gun, in one of the modes. */
  | 'SHOOT'
  /** A blow with a melee weapon, or without one. */
  | 'STRIKE';

/** How strong an affinity is. */
export type ChaosEarthAffinityGrade =
  /** Those are ignored, and others are halved. */
  | 'MAJOR'
  /** Penalties of less than 10% are ignored. */
  | 'MINOR';

/** An affinity for a character to have. */
export type ChaosEarthAffinityInput = {
  /** How strong. */
  grade: ChaosEarthAffinityGrade;
  /** A tag or a name of skills, weapons or WPs; or Luck, or Strange. */
  tag: string;
};

/** An armor to add or correct. Armor that is worn stays as it is. */
export type ChaosEarthArmorInput = {
  /** In place of those that it had. */
  locations?: Array<ChaosEarthArmorLocationInput> | null | undefined;
  /** Whether its points are MDC; false for a new one. */
  megaDamage?: boolean | null | undefined;
  /** Its name, or the key of one that exists. */
  name: string;
  /** Of the main body; 50 for a new one. */
  points?: number | null | undefined;
  /** What it takes of a new character’s `startingCredits`. 1,000 for a new one. */
  price?: number | null | undefined;
  /** Removes it instead. Characters keep what they have. */
  remove?: boolean | null | undefined;
};

/** A part of an armor that has points of its own. */
export type ChaosEarthArmorLocationInput = {
  /** What a called shot names. */
  name: string;
  /** When it is whole. */
  points: number;
};

/** Attributes. A new character rolls those that are left out. */
export type ChaosEarthAttributesInput = {
  /** Intelligence. */
  iq?: number | null | undefined;
  /** Mental affinity. */
  ma?: number | null | undefined;
  /** Mental endurance. */
  me?: number | null | undefined;
  /** Physical beauty. */
  pb?: number | null | undefined;
  /** Physical endurance. Changing it leaves hit points as they are. */
  pe?: number | null | undefined;
  /** Physical prowess. */
  pp?: number | null | undefined;
  /** Physical strength. */
  ps?: number | null | undefined;
  /** Speed. */
  spd?: number | null | undefined;
};

/** Bonuses to d20 rolls; those left out stay. */
export type ChaosEarthBonusesInput = {
  /** To an ordinary dodge. */
  dodge?: number | null | undefined;
  /** To initiative. */
  initiative?: number | null | undefined;
  /** To a parry. */
  parry?: number | null | undefined;
  /** To perception. */
  perception?: number | null | undefined;
  /** To rolling with an impact. */
  rollWithImpact?: number | null | undefined;
  /** To a blow, but not a shot. */
  strike?: number | null | undefined;
};

/** A character who enters a fight. */
export type ChaosEarthCombatantInput = {
  /** The character. */
  characterId: string;
  /** Those of one side win together. */
  side: string;
  /** Where it is. */
  zone?: string | null | undefined;
};

/** What hit points leave of a character. */
export type ChaosEarthCondition =
  /** Further below 0 than its PE. */
  | 'DEAD'
  /** At 0 or below. */
  | 'DOWN'
  /** Above 0. */
  | 'STANDING';

/** An answer to a hit. */
export type ChaosEarthDefense =
  /** An action, against what cannot be dodged; only a natural 20 succeeds. */
  | 'DESPERATE_DODGE'
  /** An action. */
  | 'DODGE'
  /** Takes it. */
  | 'NONE'
  /** Not against gunfire. Free for the trained, and otherwise an action. */
  | 'PARRY'
  /** An action; success halves a blunt blow. */
  | 'ROLL_WITH_IMPACT';

/** How hard something is to notice. */
export type ChaosEarthDifficulty =
  /** 4 by default. */
  | 'EASY'
  /** 14 by default. */
  | 'HARD'
  /** 8 by default. */
  | 'MODERATE'
  /** 17 by default. */
  | 'VERY_HARD';

/** Numbers to change; those left out stay. */
export type ChaosEarthFiguresInput = {
  /** Of a burst’s damage; 2 by default. */
  burstMultiplier?: number | null | undefined;
  /** What a burst uses up; 3 by default. */
  burstShots?: number | null | undefined;
  /** Of the damage of a natural 20; 2 by default. */
  criticalMultiplier?: number | null | undefined;
  /** What an ordinary dodge costs; 1 by default. */
  dodgeActions?: number | null | undefined;
  /** What an EASY perception roll must reach; 4 by default. */
  easyPerception?: number | null | undefined;
  /** Gems for one reroll, or 0 if they buy none; 1 by default. */
  gemRerollCost?: number | null | undefined;
  /** Taken off a dodge against gunfire; 0 by default. */
  gunfireDodgePenalty?: number | null | undefined;
  /** What a HARD one must reach; 14 by default. */
  hardPerception?: number | null | undefined;
  /** Of any character; 15 by default. */
  highestLevel?: number | null | undefined;
  /** Of the die of hit points that each level brings; 6 by default. */
  hitDieSides?: number | null | undefined;
  /** What a day gives back to the wounded; 2 by default. */
  hitPointsPerDay?: number | null | undefined;
  /** A declaration after this costs an action; 300 by default. */
  lateSeconds?: number | null | undefined;
  /** Likewise for major affinities; 1 by default. */
  majorAffinities?: number | null | undefined;
  /** The game time that a melee takes; 15 by default. */
  meleeSeconds?: number | null | undefined;
  /** Likewise for minor affinities; 2 by default. */
  minorAffinities?: number | null | undefined;
  /** What a MODERATE one must reach; 8 by default. */
  moderatePerception?: number | null | undefined;
  /** The most initiative that it earns; 6 by default. */
  quickBonus?: number | null | undefined;
  /** A declaration before this earns initiative; 180 by default. */
  quickSeconds?: number | null | undefined;
  /** What a reload takes; 1 by default. */
  reloadActions?: number | null | undefined;
  /** What rolling with a blow costs; 1 by default. */
  rollWithImpactActions?: number | null | undefined;
  /** Likewise of SDC; 4 by default. */
  sdcPerDay?: number | null | undefined;
  /** What one point of mega-damage does to anything else; 100 by default. */
  sdcPerMegaDamage?: number | null | undefined;
  /** The best chance of a skill roll, or 0 for no cap; 0 by default. */
  skillCap?: number | null | undefined;
  /** What it takes with neither skill nor affinity; 2 by default. */
  slowReloadActions?: number | null | undefined;
  /** Likewise for the price of weapons and armor; 3000 by default. */
  startingCredits?: number | null | undefined;
  /** Likewise for weapon proficiencies; 2 by default. */
  startingProficiencies?: number | null | undefined;
  /** Of a new character; 20 by default. */
  startingSdc?: number | null | undefined;
  /** The most that a player chooses for a new character; 10 by default. */
  startingSkills?: number | null | undefined;
  /** Likewise for being a sniper, having WP Paired, and each WP of a sharpshooter, together; 1 by default. */
  startingSpecialties?: number | null | undefined;
  /** What a called shot must reach; 12 by default. */
  toHitCalled?: number | null | undefined;
  /** What a blow must reach on d20 and bonuses; 5 by default. */
  toHitInMelee?: number | null | undefined;
  /** What a shot must reach; 8 by default. */
  toHitWithGuns?: number | null | undefined;
  /** Actions in a melee, with hand-to-hand training; 4 by default. */
  trainedAttacks?: number | null | undefined;
  /** What a parry costs, with hand-to-hand training; 0 by default. */
  trainedParryActions?: number | null | undefined;
  /** How many dice of damage a bare hand deals; 1 by default. */
  unarmedDice?: number | null | undefined;
  /** Of each of those dice; 4 by default. */
  unarmedDieSides?: number | null | undefined;
  /** Actions in a melee, without it; 3 by default. */
  untrainedAttacks?: number | null | undefined;
  /** What a parry costs, without it; 1 by default. */
  untrainedParryActions?: number | null | undefined;
  /** What a VERY_HARD one must reach; 17 by default. */
  veryHardPerception?: number | null | undefined;
};

/** A use of gems to add or correct. */
export type ChaosEarthGemSpendInput = {
  /** In gems; 1 for a new one. */
  cost?: number | null | undefined;
  /** The element that it unlocks; null clears it. */
  element?: string | null | undefined;
  /** Its name, or the key of one that exists. */
  name: string;
  /** Removes it instead. Characters keep what they have. */
  remove?: boolean | null | undefined;
};

/** A named bonus or penalty. */
export type ChaosEarthModifierInput = {
  /** Negative for a penalty. */
  amount: number;
  /** Its cause. */
  name: string;
};

/** Where a fight stands in its loop. */
export type ChaosEarthPhase =
  /** Initiative is rolled, and sealed plans come in. */
  | 'DECLARING'
  /** Between melees; the game master places combatants and begins the next. */
  | 'POSITIONING'
  /** Plans are carried out, one action each in a pass. */
  | 'RESOLVING';

/** A weapon proficiency to add or correct. */
export type ChaosEarthProficiencyInput = {
  /** From level 1 on; the last holds above. Empty: a third of the level. */
  bonusByLevel?: Array<number> | null | undefined;
  /** Its name, or the key of one that exists. */
  name: string;
  /** Skills and proficiencies that, with an affinity, stand in for it. */
  related?: Array<string> | null | undefined;
  /** Removes it instead. Characters keep what they have. */
  remove?: boolean | null | undefined;
};

/** A row of the table of shots. */
export type ChaosEarthShotMode =
  /** Two actions; needs a major affinity or better. */
  | 'AIMED'
  /** Three actions without evading, at a location; for the skilled. */
  | 'AIMED_CALLED'
  /** One action; several shots, for more damage. */
  | 'BURST'
  /** Two actions without evading, at a location; for the skilled. */
  | 'CALLED'
  /** Two actions without evading, at a location; for the skilled. */
  | 'CALLED_BURST'
  /** One action. */
  | 'SINGLE'
  /** One action, with a roll for each hand. */
  | 'TWO_WEAPONS'
  /** One action, at a flat -6. */
  | 'WILD';

/** A skill to add or correct. */
export type ChaosEarthSkillDefinitionInput = {
  /** The percentage at level 1; 30 for a new one. */
  base?: number | null | undefined;
  /** Seen so often that anyone has 2%. */
  commonplace?: boolean | null | undefined;
  /** Its name, or the key of one that exists. */
  name: string;
  /** What each further level adds; 5 for a new one. */
  perLevel?: number | null | undefined;
  /** Removes it instead. Characters keep what they have. */
  remove?: boolean | null | undefined;
  /** The affinities that bear on it. */
  tags?: Array<string> | null | undefined;
};

/** A skill for a character to have. */
export type ChaosEarthSkillInput = {
  /** From a game master: added to its percentage. */
  bonus?: number | null | undefined;
  /** Its key or name. */
  skill: string;
};

/** A bonus or a penalty to a skill roll, in percent. */
export type ChaosEarthSkillModifierInput = {
  /** Negative for a penalty. */
  amount: number;
  /** A major affinity does not halve it. */
  irreducible?: boolean | null | undefined;
  /** Its cause. */
  name: string;
};

/** Rulings to change; those left out stay. */
export type ChaosEarthSwitchesInput = {
  /** Whether a natural 20 takes an SDC weapon past MDC armor; true by default. */
  criticalsFindGaps?: boolean | null | undefined;
  /** Whether it is the target of a called shot who cannot dodge, and not its shooter; false by default. */
  noEvadingBindsTarget?: boolean | null | undefined;
  /** Whether (PP - 15) / 5 is rounded up; false by default. */
  sharpshooterRoundsUp?: boolean | null | undefined;
  /** Whether a melee begins with the timer running; true by default. */
  timed?: boolean | null | undefined;
};

/** A column of the table of shots. */
export type ChaosEarthTier =
  /** A minor affinity for the weapon. */
  | 'AFFINITY'
  /** A major affinity for the weapon, which allows aimed shots. */
  | 'MAJOR_AFFINITY'
  /** Reloads slowly, and cannot use a weapon’s features. */
  | 'NO_SKILL'
  /** The proficiency, or any affinity with a related skill. */
  | 'SKILLED';

/** What the timer does. */
export type ChaosEarthTimerState =
  /** Nobody gains or loses by it in this melee. */
  | 'OFF'
  /** Stands still; a declaration is timed at what it shows. */
  | 'PAUSED'
  /** Counts. */
  | 'RUNNING';

/** A change to a weapon that is carried. */
export type ChaosEarthWeaponChangeInput = {
  /** Shots left. */
  loaded?: number | null | undefined;
  /** Takes it away. */
  remove?: boolean | null | undefined;
  /** The weapon. */
  weaponId: string;
};

/** A weapon to add or correct. A new one is like the default pistol in all that is left out. */
export type ChaosEarthWeaponDefinitionInput = {
  /** Whether a defender can roll with it. */
  blunt?: boolean | null | undefined;
  /** Whether it fires bursts. */
  bursts?: boolean | null | undefined;
  /** Added to them. */
  damageBonus?: number | null | undefined;
  /** How many dice of damage. */
  diceCount?: number | null | undefined;
  /** Sights and the like, with what each adds to a shot. */
  features?: Array<ChaosEarthModifierInput> | null | undefined;
  /** How it is used. */
  kind?: ChaosEarthWeaponKind | null | undefined;
  /** Shots to a load. */
  magazine?: number | null | undefined;
  /** Whether its damage is MD. */
  megaDamage?: boolean | null | undefined;
  /** Its name, or the key of one that exists. */
  name: string;
  /** What it takes of a new character’s `startingCredits`. */
  price?: number | null | undefined;
  /** Its WP; needed for a new one. */
  proficiency?: string | null | undefined;
  /** Removes it instead. Characters keep what they have. */
  remove?: boolean | null | undefined;
  /** The sides of each. */
  sides?: number | null | undefined;
  /** The affinities that bear on it; none for a new one. */
  tags?: Array<string> | null | undefined;
};

/** How a weapon is used. */
export type ChaosEarthWeaponKind =
  /** Fired. */
  | 'GUN'
  /** Struck with. */
  | 'MELEE'
  /** Fired, and fit for a sniper. */
  | 'RIFLE';

/** How a character is, as far as anyone at the table can see. */
export type CharacterCondition =
  /** Dead, or destroyed. */
  | 'DEAD'
  /** Unconscious, or dying. */
  | 'DOWN'
  /** On its feet, or able to get there. */
  | 'STANDING';

/** A chat service that text can be escaped for. */
export type ChatService =
  /** For a message’s `content`. */
  | 'DISCORD'
  /** For a message’s `text`. */
  | 'SLACK';

/** What `checkBamfAbilityScore` takes. */
export type CheckBamfAbilityScoreInput = {
  /** The score’s key or name. */
  ability: string;
  /** The character. */
  characterId: string;
  /** AVERAGE unless given. */
  difficulty?: BamfDifficulty | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
};

/** What `checkBamfConcentration` takes. */
export type CheckBamfConcentrationInput = {
  /** The character. */
  characterId: string;
  /** What calls for it. */
  disturbance: BamfDisturbance;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Added to the roll; only a game master may make it negative. */
  modifier?: number | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `checkBamfExhaustion` takes. */
export type CheckBamfExhaustionInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `checkBamfPerception` takes. */
export type CheckBamfPerceptionInput = {
  /** The group. Its wisest member rolls, a step easier if there are five or more. */
  characterIds: Array<string>;
  /** AVERAGE unless given. */
  difficulty?: BamfDifficulty | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
};

/** What `checkBamfSkill` takes. */
export type CheckBamfSkillInput = {
  /** The governing ability; needed only to try a skill that neither the sheet nor a catalog has. */
  ability?: string | null | undefined;
  /** The character. */
  characterId: string;
  /** AVERAGE unless given. */
  difficulty?: BamfDifficulty | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
  /** The skill’s key or name. */
  skill: string;
};

/** What `checkBattleDiceAttribute` takes. */
export type CheckBattleDiceAttributeInput = {
  /** Its key or name. */
  attribute: string;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is for. */
  reason?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
  /** How hard it is. */
  tier: BattleDiceTier;
};

/** What `checkBattleDiceSkill` takes. */
export type CheckBattleDiceSkillInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is for. */
  reason?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
  /** Its key or name. */
  skill: string;
  /** How hard it is. */
  tier: BattleDiceTier;
};

/** What `checkChaosEarthLuck` takes. */
export type CheckChaosEarthLuckInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The odds for anyone else: 1 in this many. */
  oneIn: number;
  /** What may happen. */
  reason?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
};

/** What `checkChaosEarthPerception` takes. */
export type CheckChaosEarthPerceptionInput = {
  /** The character. */
  characterId: string;
  /** How hard the thing is to notice. */
  difficulty: ChaosEarthDifficulty;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Any others. */
  modifiers?: Array<ChaosEarthModifierInput> | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** True unless given: only game masters see the roll, until `revealEntry`. */
  secret?: boolean | null | undefined;
  /** The token’s skill is of no use here. */
  skillIrrelevant?: boolean | null | undefined;
  /** The affinities that would help, beside those of the token’s skill. */
  tags?: Array<string> | null | undefined;
};

/** What `checkChaosEarthSkill` takes. */
export type CheckChaosEarthSkillInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** An affinity eases each penalty by itself. */
  modifiers?: Array<ChaosEarthSkillModifierInput> | null | undefined;
  /** If the roll fails, spends a gem on one more. Refused beforehand if there is none to spend. */
  rerollWithGem?: boolean | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
  /** The key or name of any skill, known or not. */
  skill: string;
  /** From a game master, outside a fight: a failure is rolled once more. */
  timeToCheck?: boolean | null | undefined;
};

/** What `checkDangerSense` takes. */
export type CheckDangerSenseInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
};

/** What `checkLatentAbility` takes. */
export type CheckLatentAbilityInput = {
  /** The character. */
  characterId: string;
  /** AVERAGE unless given. */
  difficulty?: BamfDifficulty | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
  /** The ability’s key or name. */
  specialAbility: string;
};

/** What `chooseBattleDiceSlot` takes. */
export type ChooseBattleDiceSlotInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Which. */
  slot: BattleDiceSlotInput;
};

/** What `chooseMartialArtsMove` takes. */
export type ChooseMartialArtsMoveInput = {
  /** The skill: Martial Arts, one of its styles, or another unarmed skill such as Boxing. */
  art: string;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The key or name of a move, or the name of a path. */
  move: string;
  /** With Walk off the Path: the path whose step of the tier below is taken. */
  path?: string | null | undefined;
  /** The lowest open one unless given. A game master may name one that has a move, to replace it. */
  tier?: MartialArtsTier | null | undefined;
  /** With Weapon Use: a melee weapon of the catalog. */
  weapon?: string | null | undefined;
};

/** What `claimBamfCharacter` takes. */
export type ClaimBamfCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `closeBamfLot` takes. */
export type CloseBamfLotInput = {
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Refuse unless this is the special ability on the block. */
  specialAbility?: string | null | undefined;
};

/** What `closeChaosEarthDeclarations` takes. */
export type CloseChaosEarthDeclarationsInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `closePlaySession` takes. */
export type ClosePlaySessionInput = {
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `closeRecruitment` takes. */
export type CloseRecruitmentInput = {
  /** Refuse with VERSION_CONFLICT unless the recruitment is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The recruitment. */
  recruitmentId: string;
  /** The letter to those who were not accepted. Without it, a polite one. */
  refusal?: string | null | undefined;
};

/** What `clumpBattleDice` takes. */
export type ClumpBattleDiceInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Of the dice that are given up. */
  sides: number;
  /** Its key or name. */
  skill: string;
};

/** What `collideBattleDiceCombatant` takes. */
export type CollideBattleDiceCombatantInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `configureBamfCampaign` takes. */
export type ConfigureBamfCampaignInput = {
  /** All the sets in play from now on. Sheets keep the scores that they have. */
  abilitySets?: Array<BamfAbilitySetInput> | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** How players may make their characters. */
  creation?: BamfCreationRulesInput | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Where tables would differ. */
  houseRules?: BamfHouseRulesInput | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** How the characters are first swept away: by an orb, by kidnappers, by accident. Every member reads it. */
  introduction?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** How dear special abilities are. */
  powerLevel?: BamfPowerLevel | null | undefined;
  /** The genre, such as medieval fantasy, gothic horror or space. */
  setting?: string | null | undefined;
  /** Whether the game has special abilities. */
  specialAbilities?: boolean | null | undefined;
  /** Decides what bodies travellers arrive in, unless a journey says otherwise. */
  style?: BamfStyle | null | undefined;
};

/** What `configureBattleDiceCampaign` takes. */
export type ConfigureBattleDiceCampaignInput = {
  /** To add; each replaces any of the same name. */
  attributes?: Array<BattleDiceAttributeInput> | null | undefined;
  /** To add; each replaces any of the same name. */
  bodyParts?: Array<BattleDiceBodyPartInput> | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Numbers and tables. */
  figures?: BattleDiceFiguresInput | null | undefined;
  /** To add; each replaces any of the same name. */
  gear?: Array<BattleDiceGearInput> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Equipment to take out of the catalog. */
  removeGear?: Array<string> | null | undefined;
  /** Spells to take out of the catalog. */
  removeSpells?: Array<string> | null | undefined;
  /** To add; each replaces any of the same name. */
  skills?: Array<BattleDiceSkillDefinitionInput> | null | undefined;
  /** To add; each replaces any of the same name. */
  spells?: Array<BattleDiceSpellDefinitionInput> | null | undefined;
};

/** What `configureChaosEarthCampaign` takes. */
export type ConfigureChaosEarthCampaignInput = {
  /** Changes to the armor. */
  armor?: Array<ChaosEarthArmorInput> | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** The experience that level 2 needs, then level 3, and so on. */
  experienceTable?: Array<number> | null | undefined;
  /** Numbers. */
  figures?: ChaosEarthFiguresInput | null | undefined;
  /** Changes to what gems buy. */
  gemSpends?: Array<ChaosEarthGemSpendInput> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Changes to the WPs. */
  proficiencies?: Array<ChaosEarthProficiencyInput> | null | undefined;
  /** Changes to the skills. */
  skills?: Array<ChaosEarthSkillDefinitionInput> | null | undefined;
  /** The hour by which a player is on time. */
  startTime?: string | null | undefined;
  /** Rulings. */
  switches?: ChaosEarthSwitchesInput | null | undefined;
  /** Changes to the weapons. */
  weapons?: Array<ChaosEarthWeaponDefinitionInput> | null | undefined;
};

/** What `copyCharacter` takes. */
export type CopyCharacterInput = {
  /** The campaign. */
  campaignId: string;
  /** The original: a character that the caller may export. */
  characterId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The user who will play it; without one, the game masters do. */
  playerId?: string | null | undefined;
};

/** What `createBamfCharacter` takes. */
export type CreateBamfCharacterInput = {
  /** Its ability scores, before a profession raises them. */
  abilityScores?: Array<BamfAbilityScoreInput> | null | undefined;
  /** What everyone but its player and the game masters knows it as. */
  alias?: string | null | undefined;
  /** Keeps a draft that breaks the campaign’s methods; `draft.faults` then says how. */
  allowFaults?: boolean | null | undefined;
  /** The key or name of the armor that it wears. */
  armor?: string | null | undefined;
  /** Skill Method I: up to five, best first. Their ratings follow the scores. */
  bestSkills?: Array<BamfBestSkillInput> | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Makes a game master’s character a draft. A player’s always is one. */
  draft?: boolean | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Whatever else it carries: a shield, money, gear, spare arms. */
  items?: Array<BamfItemInput> | null | undefined;
  /** What it is called. */
  name: string;
  /** The user who plays it. Defaults to the caller for a player, and to nobody for a game master. */
  playerId?: string | null | undefined;
  /** The key or name of its profession. */
  profession?: string | null | undefined;
  /** Who it is. */
  profile?: BamfProfileInput | null | undefined;
  /** For a draft. Without it, scores may follow self rating or the array. */
  scoreMethod?: BamfScoreMethod | null | undefined;
  /** Its skills, with their ratings. */
  skills?: Array<BamfSkillInput> | null | undefined;
  /** Its special abilities. */
  specialAbilities?: Array<SpecialAbilityInput> | null | undefined;
  /** Who knows that it exists. Defaults to TABLE. */
  visibility?: Visibility | null | undefined;
  /** Its weapons. */
  weapons?: Array<BamfWeaponInput> | null | undefined;
};

/** What `createBattleDiceCharacter` takes. */
export type CreateBattleDiceCharacterInput = {
  /** What everyone but its player and the game masters knows it as. */
  alias?: string | null | undefined;
  /** A player gives all or none. Those that are not given are rolled on 3d6. */
  attributes?: Array<BattleDiceScoreInput> | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Makes a game master’s character a draft. A player’s always is one. */
  draft?: boolean | null | undefined;
  /** From the catalog, by name. */
  gear?: Array<string> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What it is called. */
  name: string;
  /** The user who plays it. Defaults to the caller for a player, and to nobody for a game master. */
  playerId?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Bought with the starting learning points. */
  skills?: Array<BattleDiceSkillInput> | null | undefined;
  /** From the catalog, by name. */
  spells?: Array<string> | null | undefined;
  /** Who knows that it exists. Defaults to TABLE. */
  visibility?: Visibility | null | undefined;
};

/** What `createCampaign` takes. */
export type CreateCampaignInput = {
  /** What it is about. */
  description?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What it is called. */
  name: string;
  /** Whether players may add ordinary gear to their own characters. They may, unless this is false. */
  playersAddGear?: boolean | null | undefined;
  /** Whether players may type in dice that they threw. Game masters always may. */
  playersEnterRolls?: boolean | null | undefined;
  /** The game that it plays, for good. */
  system: RuleSystem;
};

/** What `createChaosEarthCharacter` takes. */
export type CreateChaosEarthCharacterInput = {
  /** All its affinities. */
  affinities?: Array<ChaosEarthAffinityInput> | null | undefined;
  /** From a game master: what the table knows it as. */
  alias?: string | null | undefined;
  /** An armor of the catalog to put on, whole; null takes armor off. */
  armor?: string | null | undefined;
  /** From a game master: what is left of the armor’s main body. */
  armorPoints?: number | null | undefined;
  /** From a game master; null is the campaign’s usual number. */
  attacksPerMelee?: number | null | undefined;
  /** From a game master, or a player where players enter rolls. */
  attributes?: ChaosEarthAttributesInput | null | undefined;
  /** From a game master. */
  bonuses?: ChaosEarthBonusesInput | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Makes a game master’s character a draft. A player’s always is one. */
  draft?: boolean | null | undefined;
  /** From a game master: the total, which raises the level by the campaign’s table. */
  experience?: number | null | undefined;
  /** From a game master: those left, up to the most. */
  hitPoints?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** From a game master. Each level gained rolls a die of hit points. */
  level?: number | null | undefined;
  /** From a game master, in place of any roll. */
  maxHitPoints?: number | null | undefined;
  /** From a game master. */
  maxSdc?: number | null | undefined;
  /** What it is called. */
  name: string;
  /** Whether it has WP Paired. */
  pairedWeapons?: boolean | null | undefined;
  /** The user who plays it. By default a player plays their own, and nobody a game master’s. */
  playerId?: string | null | undefined;
  /** All its WPs. */
  proficiencies?: Array<string> | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** From a game master: what is left, up to the most. */
  sdc?: number | null | undefined;
  /** All the WPs in which it is a sharpshooter. */
  sharpshooter?: Array<string> | null | undefined;
  /** All its skills. */
  skills?: Array<ChaosEarthSkillInput> | null | undefined;
  /** Whether it is a sniper. */
  sniper?: boolean | null | undefined;
  /** In hand-to-hand combat; true for a new character. */
  trained?: boolean | null | undefined;
  /** From a game master: who knows that it exists. */
  visibility?: Visibility | null | undefined;
  /** Weapons of the catalog to add, loaded. */
  weapons?: Array<string> | null | undefined;
};

/** What `createEmailNotifier` takes. */
export type CreateEmailNotifierInput = {
  /** One bare address, such as pat@example.com. */
  address: string;
  /** The one campaign to cover. Without it, all that the token reaches, present and future. */
  campaignId?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** TURN unless given; by e-mail, TURN and POST. */
  topics?: Array<NotificationTopic> | null | undefined;
};

/** What `createIntegration` takes. */
export type CreateIntegrationInput = {
  /** The campaign. */
  campaignId: string;
  /** The most that it may award in a day (UTC), in its game’s currency; no limit without it. */
  dailyBudget?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What the journal calls it. */
  name: string;
  /** Whether each of its awards waits for a game master. In a game whose awards cannot wait, they are refused. */
  needsApproval?: boolean | null | undefined;
  /** What it may do. */
  scopes: Array<Scope>;
  /** Whether anyone to whom it gives a link code may join as a player, without an invite. */
  seatsNewcomers?: boolean | null | undefined;
};

/** What `createIntegrationToken` takes. */
export type CreateIntegrationTokenInput = {
  /** Where the token will be used, to tell it from others. */
  deviceName: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The member. */
  memberId: string;
};

/** What `createInvite` takes. */
export type CreateInviteInput = {
  /** The campaign. */
  campaignId: string;
  /** A week unless given, and a year at most. */
  expiresInSeconds?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** A seat that the taker gets, with its characters: a vacant one, or that of a member who has lost their account. */
  memberId?: string | null | undefined;
  /** What its taker becomes. */
  role: Role;
};

/** What `createLinkCode` takes. */
export type CreateLinkCodeInput = {
  /** With it, the code links a member of this campaign. Without it, a game master links a campaign. */
  campaignId?: string | null | undefined;
  /** Of a person, or of a group or channel. */
  externalId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What the other service calls the person or the channel, for the page to show. */
  label?: string | null | undefined;
  /** Such as the name of a chat service. */
  provider: string;
  /** For a code that links a campaign: those that its page asks for, to install the caller. */
  scopes?: Array<Scope> | null | undefined;
};

/** What `createNote` takes. */
export type CreateNoteInput = {
  /** The campaign. */
  campaignId: string;
  /** The characters that it links to. */
  characterIds?: Array<string> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Its title. */
  name: string;
  /** The notes that it links to. */
  noteIds?: Array<string> | null | undefined;
  /** Words to file it under. */
  tags?: Array<string> | null | undefined;
  /** Plain text. */
  text: string;
  /** Defaults to GAME_MASTER. */
  visibility?: Visibility | null | undefined;
};

/** What `createPost` takes. */
export type CreatePostInput = {
  /** The campaign. */
  campaignId: string;
  /** The character that it speaks for. */
  characterId?: string | null | undefined;
  /** Rolled as it is posted. */
  dice?: Array<PostDiceInput> | null | undefined;
  /** Entries whose rolls it shows, such as a check. A player may cite only their own. */
  entryIds?: Array<string> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Narration, with `"speech"`, `::possible actions::` and `[notes]`. */
  text: string;
  /** Makes it a whisper to these members. Game masters read every whisper; `[]` is for them alone. */
  whisperToIds?: Array<string> | null | undefined;
};

/** What `createPushNotifier` takes. */
export type CreatePushNotifierInput = {
  /** The one campaign to cover. Without it, all that the token reaches, present and future. */
  campaignId?: string | null | undefined;
  /** The subscription’s `endpoint`. */
  endpoint: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The subscription’s `keys`. */
  keys: PushKeysInput;
  /** TURN unless given; by e-mail, TURN and POST. */
  topics?: Array<NotificationTopic> | null | undefined;
};

/** What `createRecoveryCodes` takes. */
export type CreateRecoveryCodesInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `createRegisteredIntegrationToken` takes. */
export type CreateRegisteredIntegrationTokenInput = {
  /** Where the token will be used, to tell it from others. */
  deviceName: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The integration. */
  integrationId: string;
};

/** What `createRollTable` takes. */
export type CreateRollTableInput = {
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What it is called. No other table in use may have that name. */
  name: string;
  /** From the lowest face up. */
  rows: Array<RollTableRowInput>;
  /** Defaults to GAME_MASTER. */
  visibility?: Visibility | null | undefined;
};

/** What `createSignInCode` takes. */
export type CreateSignInCodeInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `createToken` takes. */
export type CreateTokenInput = {
  /** The only campaigns that it reaches; otherwise all the caller’s, now and later. */
  campaignIds?: Array<string> | null | undefined;
  /** Where the token will be used, to tell it from others. */
  deviceName: string;
  /** When it stops working. */
  expiresAt?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What it may do; `READ` if only the other limits are given. */
  scopes?: Array<TokenScope> | null | undefined;
};

/** What `createUser` takes. */
export type CreateUserInput = {
  /** Where the token will be used, to tell it from others. */
  deviceName?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What the user is called. */
  name: string;
};

/** What `createWebhook` takes. */
export type CreateWebhookInput = {
  /** False to begin paused, until the receiver has the secret. */
  active?: boolean | null | undefined;
  /** Through whose eyes it reads; TABLE unless given. */
  audience?: WebhookAudience | null | undefined;
  /** The one campaign to cover. Without it, all of the caller’s, present and future. */
  campaignId?: string | null | undefined;
  /** Only events of these types, which `webhookEventTypes` lists; null for all. */
  eventTypes?: Array<string> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Where to post: an http or https URL. */
  url: string;
};

/** What `createWebhookNotifier` takes. */
export type CreateWebhookNotifierInput = {
  /** The one campaign to cover. Without it, all that the token reaches, present and future. */
  campaignId?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** TURN unless given; by e-mail, TURN and POST. */
  topics?: Array<NotificationTopic> | null | undefined;
  /** Where to post: an http or https URL. */
  url: string;
};

/** What `declareBamfAction` takes. */
export type DeclareBamfActionInput = {
  /** What they do. */
  action: BamfActionInput;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** From a game master: allows what only the rules forbid, and says so in the journal. */
  overrule?: boolean | null | undefined;
  /** Until their next declaration, the fight awaits them when a reaction would pay, or while they hold. */
  pauseToReact?: boolean | null | undefined;
  /** Dice thrown at the table, kept until the action resolves. The combatant’s own DEFENSE rolls stay with its stance. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `declareBattleDiceIntent` takes. */
export type DeclareBattleDiceIntentInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** It binds nobody, but to pre-empt with anything else takes two steps of speed. */
  intent: BattleDiceIntent;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Chooses now, in place of `chooseBattleDiceSlot`. */
  slot?: BattleDiceSlotInput | null | undefined;
  /** Asks for the chance to pre-empt each action of an opponent’s. */
  watch?: boolean | null | undefined;
};

/** What `declareChaosEarthActions` takes. */
export type DeclareChaosEarthActionsInput = {
  /** In order. Actions that it leaves over can pay for defenses. */
  actions: Array<ChaosEarthActionInput>;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `declineBamfReaction` takes. */
export type DeclineBamfReactionInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `declinePendingAward` takes. */
export type DeclinePendingAwardInput = {
  /** The award. */
  awardId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `deductPlusPoints` takes. */
export type DeductPlusPointsInput = {
  /** From each of them. */
  amount: number;
  /** All of one campaign. */
  characterIds: Array<string>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Why; it goes into the ledger. */
  reason?: string | null | undefined;
  /** Takes what is left from one who has too few, instead of refusing. */
  whatIsLeft?: boolean | null | undefined;
};

/** What `deleteCampaign` takes. */
export type DeleteCampaignInput = {
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The campaign’s name, to confirm. */
  name: string;
};

/** What `deleteNotifier` takes. */
export type DeleteNotifierInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** One of the caller’s notifiers. */
  notifierId: string;
};

/** What `deleteRegisteredIntegration` takes. */
export type DeleteRegisteredIntegrationInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The integration. */
  integrationId: string;
};

/** What `deleteUser` takes. */
export type DeleteUserInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The user. */
  userId: string;
};

/** What `deleteWebhook` takes. */
export type DeleteWebhookInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** One of the caller’s webhooks. */
  webhookId: string;
};

/** Something that befell a die. Expect new values. */
export type DieMark =
  /** An explosion added it. */
  | 'ADDED'
  /** It meets the `cs` of its term. That changes no total. */
  | 'CRITICAL'
  /** It does not count. */
  | 'DROPPED'
  /** Another die was thrown for it. */
  | 'EXPLODED'
  /** It counts as -1. */
  | 'FAILURE'
  /** It meets the `cf` of its term. That changes no total. */
  | 'FUMBLE'
  /** It counts as 1. */
  | 'SUCCESS';

/** How a digest is written. */
export type DigestFormat =
  /** For Discord, where it mentions nobody and links nothing. */
  | 'DISCORD'
  /** A whole document, without scripts or links. */
  | 'HTML'
  /** CommonMark. For a chat, use `DISCORD` or `SLACK`. */
  | 'MARKDOWN'
  /** For Slack, where it mentions nobody and links nothing. */
  | 'SLACK'
  /** Plain text. */
  | 'TEXT';

/** What `directSpiritSword` takes. */
export type DirectSpiritSwordInput = {
  /** The combatant. */
  combatantId: string;
  /** The effect that is the sword; without it, every sword of the combatant’s. */
  effectId?: string | null | undefined;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The combatant to attack; without one, it hovers. */
  targetId?: string | null | undefined;
};

/** What `endBamfEffect` takes. */
export type EndBamfEffectInput = {
  /** The character. */
  characterId: string;
  /** The effect. */
  effectId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `endBattleDiceTurn` takes. */
export type EndBattleDiceTurnInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Keeps a turn in which nothing has been done yet, for `takeHeldBattleDiceTurn`. */
  hold?: boolean | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `endEncounter` takes. */
export type EndEncounterInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The side that wins, if one does. */
  winningSide?: string | null | undefined;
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

/** What `equipBamfItem` takes. */
export type EquipBamfItemInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The item. */
  itemId: string;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** The `extensions.code` of a refusal. `extensions.violations` lists every cause as `{ field, message }`. */
export type ErrorCode =
  /** The input is malformed or out of range. */
  | 'BAD_USER_INPUT'
  /** The caller may see this, but not do it. */
  | 'FORBIDDEN'
  /** The key has been used with other input. */
  | 'IDEMPOTENCY_KEY_REUSED'
  /** A fault in the server; its log has the detail. */
  | 'INTERNAL_SERVER_ERROR'
  /** The request is past one of the server’s limits. */
  | 'LIMIT_EXCEEDED'
  /** It does not exist, or the caller may not know of it. */
  | 'NOT_FOUND'
  /** The caller sends too fast; wait for as long as `Retry-After` says. */
  | 'RATE_LIMITED'
  /** No refusal: the mutation was carried out, and its payload was cut down to its plain values. */
  | 'REPLY_TOO_LARGE'
  /** The input is well formed, and the game forbids it. */
  | 'RULE_VIOLATION'
  /** The token is missing, unknown or revoked. */
  | 'UNAUTHENTICATED'
  /** The database is away, or the server is too busy. Send it again, with the same idempotency key. */
  | 'UNAVAILABLE'
  /** The record has changed since `expectedVersion`. */
  | 'VERSION_CONFLICT';

/** What `followBattleDiceHit` takes. */
export type FollowBattleDiceHitInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Damage to buy, at 2 action points each. */
  extraDamage?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Declared attacks to give up, for +2 each. */
  sacrifice?: number | null | undefined;
};

/** What `gainSpecialAbility` takes. */
export type GainSpecialAbilityInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** For game masters: plus points to charge in place of the book’s price. */
  price?: number | null | undefined;
  /** Its key or name. */
  specialAbility: string;
};

/** A level that a gauge must be below. */
export type GaugeLimitInput = {
  /** The `key` of a gauge of the character’s sheet, as in its `summary`. */
  gauge: string;
  /** What the gauge’s `current` must be less than. */
  value: number;
};

/** A way to earn a gem, once in a play session. */
export type GemTrigger =
  /** Coming back from a long absence. This gem can only be given away. */
  | 'BACK_FROM_A_BREAK'
  /** Feeding the table. */
  | 'BROUGHT_FOOD'
  /** Arriving before all others; for one player only. */
  | 'FIRST_TO_ARRIVE'
  /** Having a child or a pet in one’s arms as play starts. */
  | 'HOLDING_A_CHILD'
  /** Arriving by the campaign’s start time. */
  | 'ON_TIME'
  /** Attending. */
  | 'PRESENT'
  /** Adding to the story in words or pictures. */
  | 'STORY_OR_ART';

/** What `giveBattleDiceItems` takes. */
export type GiveBattleDiceItemsInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The items. */
  itemIds: Array<string>;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The character who gets them. */
  recipientId: string;
};

/** What `giveGems` takes. */
export type GiveGemsInput = {
  /** 1 unless given. */
  amount?: number | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The thanks that go with it. */
  reason?: string | null | undefined;
  /** Another player’s character. */
  recipientId: string;
};

/** What `grantBamfItems` takes. */
export type GrantBamfItemsInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** All are granted, or none is. */
  items: Array<BamfGrantInput>;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `grantGems` takes. */
export type GrantGemsInput = {
  /** For each. */
  amount: number;
  /** All get the gems or none does. */
  characterIds: Array<string>;
  /** They can only be given away. */
  giftOnly?: boolean | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Why; it goes into the ledgers. */
  reason: string;
};

/** A point on the ground, in feet. */
export type GroundPointInput = {
  /** In feet. */
  x: number;
  /** In feet. */
  y: number;
};

/** Copies of a template, or one character of the campaign. */
export type GroupInput = {
  /** Or a character, as it is. */
  characterId?: string | null | undefined;
  /** How many copies; one unless given. */
  count?: number | null | undefined;
  /** What the copies are called, if not as their template. Several of one name are numbered. */
  name?: string | null | undefined;
  /** In a game with positions. Several stand five feet apart, along y. */
  position?: GroundPointInput | null | undefined;
  /** Any name; "Foes" unless given. */
  side?: string | null | undefined;
  /** An entry of the bestiary, by name, key or id. */
  template?: string | null | undefined;
  /** Who knows of them once they are in. Unless given, the table knows of copies, and a character stays as it is. */
  visibility?: Visibility | null | undefined;
  /** In a game with zones. */
  zone?: string | null | undefined;
};

/** What `handleBattleDiceItem` takes. */
export type HandleBattleDiceItemInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** What. */
  how: BattleDiceHandling;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The item. */
  itemId: string;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `hideCharacter` takes. */
export type HideCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `hideNote` takes. */
export type HideNoteInput = {
  /** Refuse with VERSION_CONFLICT unless the note is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** These members only. Left out: the whole table. */
  memberIds?: Array<string> | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The note. A player may change only their own. */
  noteId: string;
};

/** What `hideSpecialAbility` takes. */
export type HideSpecialAbilityInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The ability’s key or name. */
  specialAbility: string;
};

/** What `importCampaign` takes. */
export type ImportCampaignInput = {
  /** The text of an exported campaign, up to 750000 bytes; `POST /import/campaign` takes more. */
  document: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `importCharacter` takes. */
export type ImportCharacterInput = {
  /** The campaign. */
  campaignId: string;
  /** The text of an exported character, up to 750000 bytes; `POST /import/character` takes more. */
  document: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The user who will play it; without one, the game masters do. */
  playerId?: string | null | undefined;
};

/** What `importPack` takes. */
export type ImportPackInput = {
  /** The campaign. */
  campaignId: string;
  /** The text of an exported pack, up to 750000 bytes; `POST /import/pack` takes more. */
  document: string;
  /** The keys, from `packPreview`, of clashing items with which to do the opposite. */
  except?: Array<string> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Without it, a pack that clashes is refused. */
  onClash?: PackClashChoice | null | undefined;
};

/** What `improveBamfAbilityScore` takes. */
export type ImproveBamfAbilityScoreInput = {
  /** Its key or name. */
  ability: string;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** For game masters: plus points to charge in place of the book’s price. */
  price?: number | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `improveBamfSkill` takes. */
export type ImproveBamfSkillInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** For game masters: plus points to charge in place of the book’s price. */
  price?: number | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Its key or name. */
  skill: string;
};

/** What `improveBattleDiceSpell` takes. */
export type ImproveBattleDiceSpellInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** In which way. */
  how: BattleDiceSpellImprovement;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Its key or name. */
  spell: string;
};

/** What `improveSpecialAbility` takes. */
export type ImproveSpecialAbilityInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** For game masters: plus points to charge in place of the book’s price. */
  price?: number | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Its key or name. */
  specialAbility: string;
};

/** What `installIntegration` takes. */
export type InstallIntegrationInput = {
  /** The campaign. */
  campaignId: string;
  /** The most that it may award in a day (UTC), in its game’s currency; no limit without it. */
  dailyBudget?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What its owner has published. */
  integrationId: string;
  /** Whether each of its awards waits for a game master. In a game whose awards cannot wait, they are refused. */
  needsApproval?: boolean | null | undefined;
  /** What it may do. */
  scopes: Array<Scope>;
  /** Whether anyone to whom it gives a link code may join as a player, without an invite. */
  seatsNewcomers?: boolean | null | undefined;
};

/** What `interruptSpecialAbility` takes. */
export type InterruptSpecialAbilityInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** Whether an invite can still be accepted. */
export type InvitationStatus =
  /** Its time ran out. */
  | 'EXPIRED'
  /** It can. */
  | 'OPEN'
  /** It has been accepted, or its seat was taken. */
  | 'USED';

/** What `keepBamfOpponent` takes. */
export type KeepBamfOpponentInput = {
  /** What as. */
  as: BamfKeeping;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What to call it from now on. A template replaces a monster only if given its name. */
  name?: string | null | undefined;
};

/** What `leaveCampaign` takes. */
export type LeaveCampaignInput = {
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `markCharacterReady` takes. */
export type MarkCharacterReadyInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** False takes the mark off again. */
  ready?: boolean | null | undefined;
};

/** A threshold of an art, at which a move is chosen. */
export type MartialArtsTier =
  /** At 90%. */
  | 'GREATER'
  /** At 50%. */
  | 'LESSER'
  /** At 100%. */
  | 'MAJOR'
  /** At 75%. */
  | 'MIDDLE'
  /** At 35%. */
  | 'MINOR';

/** Lets an edit of an older version through, unless the part that it changes has been changed since. */
export type MergeInput = {
  /** The sender’s own changes since `expectedVersion`, which are no conflict. */
  ownChanges?: Array<OwnChangeInput> | null | undefined;
};

/** A fight that begins now. */
export type NewFightInput = {
  /** What it is called. */
  name: string;
  /** Who meets the groups, and where. */
  party?: PartyInput | null | undefined;
};

/** What a notifier tells a member of. */
export type NotificationTopic =
  /** Someone has given a character of theirs an award. */
  | 'AWARD'
  /** Someone has posted. For e-mail alone: each mail then has the digest of the posts that have not been sent. */
  | 'POST'
  /** They have a decision to make in a fight, for a combatant or as game master. */
  | 'TURN'
  /** Someone has whispered to them. The words are left out. */
  | 'WHISPER';

/** How a notifier’s messages travel. */
export type NotifierOutlet =
  /** By e-mail, to a confirmed address. */
  | 'EMAIL'
  /** By Web Push, to one browser. */
  | 'PUSH'
  /** Posted to a URL, and signed as Standard Webhooks specifies. */
  | 'WEBHOOK';

/** What `offerBamfCharacter` takes. */
export type OfferBamfCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `openBamfAuction` takes. */
export type OpenBamfAuctionInput = {
  /** The bidders, all of one campaign. */
  characterIds: Array<string>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What the winners’ ratings start at; 1 unless given. */
  rating?: number | null | undefined;
  /** The lots, by key or name. One that is named twice is sold twice. */
  specialAbilities: Array<string>;
};

/** What `openPlaySession` takes. */
export type OpenPlaySessionInput = {
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What to call it. */
  name?: string | null | undefined;
};

/** What `openRecruitment` takes. */
export type OpenRecruitmentInput = {
  /** The campaign. */
  campaignId: string;
  /** The deadline for applications, from now. */
  closesInSeconds: number;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Its subject line. */
  name: string;
  /** The questionnaire. Without it, the usual one; `[]` for none. */
  questions?: Array<string> | null | undefined;
  /** How many players it seeks. */
  seats: number;
  /** What the game is, and whom it seeks. */
  text: string;
};

/** A standing order, which applies while all its conditions hold. */
export type OrderInput = {
  /** It applies only while each of these gauges is low. */
  below?: Array<GaugeLimitInput> | null | undefined;
  /** It applies only with an opponent this near. */
  foeWithinFeet?: number | null | undefined;
  /** What to do. */
  kind: OrderKind;
  /** The combatant to attack; the nearest opponent without it. */
  targetId?: string | null | undefined;
  /** The weapon to attack with; the best without it. */
  weaponId?: string | null | undefined;
};

/** What a standing order says to do. Expect new values. */
export type OrderKind =
  /** Wait for a person, even on autopilot or past the deadline. */
  | 'ASK'
  /** Close in or reload if need be, and attack. */
  | 'ATTACK'
  /** Do nothing but defend. */
  | 'DEFEND'
  /** Run from the fight. */
  | 'FLEE'
  /** Give up. */
  | 'SURRENDER';

/** What `overrideBamfSheet` takes. */
export type OverrideBamfSheetInput = {
  /** Scores to set. */
  abilityScores?: Array<BamfAbilityScoreInput> | null | undefined;
  /** Armor to wear from now on; null for none. */
  armor?: string | null | undefined;
  /** What the worn armor now takes off a blow. */
  armorSoak?: number | null | undefined;
  /** The character. */
  characterId: string;
  /** Whether the character can act. */
  condition?: BamfConditionInput | null | undefined;
  /** For a monster. */
  creature?: BamfCreatureInput | null | undefined;
  /** What is left of them. */
  deepHitPoints?: number | null | undefined;
  /** What the character’s load does to combat speed. */
  encumbrance?: BamfWeight | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** A profession, with all that it brings, in the place of any other; null for none. */
  profession?: string | null | undefined;
  /** Items of any type to take away, each with its whole stack. */
  removeItemIds?: Array<string> | null | undefined;
  /** Skills to take away. */
  removeSkills?: Array<string> | null | undefined;
  /** Special abilities to take away. */
  removeSpecialAbilities?: Array<string> | null | undefined;
  /** Skills to add or set. */
  skills?: Array<BamfSkillInput> | null | undefined;
  /** Special abilities to add or set. */
  specialAbilities?: Array<SpecialAbilityInput> | null | undefined;
  /** What is left of them. */
  surfaceHitPoints?: number | null | undefined;
  /** What is left of it; below zero, the character is spent. */
  tal?: number | null | undefined;
  /** The two scores behind TAL, in place of Willpower and Endurance. */
  talScores?: Array<string> | null | undefined;
  /** Their world, and the sphere. */
  travels?: BamfTravelsInput | null | undefined;
  /** Weapons to add. */
  weapons?: Array<BamfWeaponInput> | null | undefined;
};

/** What `overrideBattleDiceSheet` takes. */
export type OverrideBattleDiceSheetInput = {
  /** From the catalog, by name. */
  addGear?: Array<string> | null | undefined;
  /** From the catalog, by name. */
  addSpells?: Array<string> | null | undefined;
  /** To set. */
  attributes?: Array<BattleDiceScoreInput> | null | undefined;
  /** What is left. */
  bodyPoints?: number | null | undefined;
  /** The character. */
  characterId: string;
  /** Takes all fire, cold, water and glue off them. */
  cleanse?: boolean | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Points of exertion. */
  fatigue?: number | null | undefined;
  /** Of the next fatigue check. */
  fatigueTier?: BattleDiceTier | null | undefined;
  /** What is left. */
  hitPoints?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** To change or remove. */
  items?: Array<BattleDiceItemOverrideInput> | null | undefined;
  /** False for a machine. */
  living?: boolean | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** By name. */
  removeSpells?: Array<string> | null | undefined;
  /** Outside a Gunner. */
  size?: BattleDiceSize | null | undefined;
  /** To set. */
  skills?: Array<BattleDiceSkillOverrideInput> | null | undefined;
  /** What they track by without a sensor. */
  trainedSenses?: Array<BattleDiceChannel> | null | undefined;
};

/** What `overrideChaosEarthSheet` takes. */
export type OverrideChaosEarthSheetInput = {
  /** All its affinities. */
  affinities?: Array<ChaosEarthAffinityInput> | null | undefined;
  /** An armor of the catalog to put on, whole; null takes armor off. */
  armor?: string | null | undefined;
  /** From a game master: what is left of the armor’s main body. */
  armorPoints?: number | null | undefined;
  /** From a game master; null is the campaign’s usual number. */
  attacksPerMelee?: number | null | undefined;
  /** From a game master, or a player where players enter rolls. */
  attributes?: ChaosEarthAttributesInput | null | undefined;
  /** From a game master. */
  bonuses?: ChaosEarthBonusesInput | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** From a game master: the total, which raises the level by the campaign’s table. */
  experience?: number | null | undefined;
  /** From a game master: those left, up to the most. */
  hitPoints?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** From a game master. Each level gained rolls a die of hit points. */
  level?: number | null | undefined;
  /** From a game master, in place of any roll. */
  maxHitPoints?: number | null | undefined;
  /** From a game master. */
  maxSdc?: number | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Whether it has WP Paired. */
  pairedWeapons?: boolean | null | undefined;
  /** All its WPs. */
  proficiencies?: Array<string> | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** From a game master: what is left, up to the most. */
  sdc?: number | null | undefined;
  /** All the WPs in which it is a sharpshooter. */
  sharpshooter?: Array<string> | null | undefined;
  /** All its skills. */
  skills?: Array<ChaosEarthSkillInput> | null | undefined;
  /** Whether it is a sniper. */
  sniper?: boolean | null | undefined;
  /** In hand-to-hand combat; true for a new character. */
  trained?: boolean | null | undefined;
  /** To weapons that it carries. */
  weaponChanges?: Array<ChaosEarthWeaponChangeInput> | null | undefined;
  /** Weapons of the catalog to add, loaded. */
  weapons?: Array<string> | null | undefined;
};

/** One change of the record, or several in a row, as a payload’s `written` tells of them. */
export type OwnChangeInput = {
  /** The record’s version before. */
  previousVersion: number;
  /** Its version after. */
  version: number;
};

/** What to do with an item of a pack that clashes. */
export type PackClashChoice =
  /** Keep what the campaign has. */
  | 'KEEP'
  /** Put the pack’s in its place. */
  | 'REPLACE';

/** How an item of a pack compares with a campaign. */
export type PackItemStanding =
  /** The campaign has another version of it: its own, or the game’s. */
  | 'CLASH'
  /** The campaign has nothing like it, so it is added. */
  | 'NEW'
  /** The campaign has it already, just so. */
  | 'SAME';

/** The players’ side of a fight. */
export type PartyInput = {
  /** Unless given: everyone who has a player, is in play and is not dead when the fight starts. */
  characterIds?: Array<string> | null | undefined;
  /** In a game with positions. Several stand five feet apart, along y. */
  position?: GroundPointInput | null | undefined;
  /** Any name; "Party" unless given. */
  side?: string | null | undefined;
  /** In a game with zones. */
  zone?: string | null | undefined;
};

/** What `passBamfTime` takes. */
export type PassBamfTimeInput = {
  /** What everyone does; ACTIVE unless given. */
  activity?: BamfActivity | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Those who spend it otherwise. */
  characters?: Array<BamfPastimeInput> | null | undefined;
  /** Days; the four units add up. */
  days?: number | null | undefined;
  /** Hours. */
  hours?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** How many everyone has. Each is eaten as soon as it would bring TAL; the rest are lost. */
  meals?: number | null | undefined;
  /** Minutes. */
  minutes?: number | null | undefined;
  /** Dice for the slow activations that complete meanwhile. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Seconds. */
  seconds?: number | null | undefined;
  /** Likewise. */
  snacks?: number | null | undefined;
};

/** What `passBattleDiceTime` takes. */
export type PassBattleDiceTimeInput = {
  /** The campaign. */
  campaignId: string;
  /** Each heals half of Health. */
  days?: number | null | undefined;
  /** The wet are dry in one. */
  hours?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Each recharges cells and shields by 1, and ten reset the tier of fatigue. */
  minutes?: number | null | undefined;
  /** Each heals 1 Body, renews learning points, and lets unused skills fade. */
  weeks?: number | null | undefined;
};

/** What `passChaosEarthTime` takes. */
export type PassChaosEarthTimeInput = {
  /** The campaign. */
  campaignId: string;
  /** Each heals hit points and SDC. */
  days?: number | null | undefined;
  /** Of 60 minutes. */
  hours?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Of 60 seconds. */
  minutes?: number | null | undefined;
  /** The least that the clock counts. */
  seconds?: number | null | undefined;
  /** Of 7 days. */
  weeks?: number | null | undefined;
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

/** More for one of the group. */
export type PlusPointBonusInput = {
  /** On top of what everyone gets. */
  amount: number;
  /** One of `characterIds`. */
  characterId: string;
  /** What for. */
  reason?: string | null | undefined;
};

/** What a row in question may be. */
export type PlusPointCsvAnswer =
  /** The earlier award, raised. List it in `correctedRows`. */
  | 'CORRECTED'
  /** Another award. List it in `newRows`. */
  | 'NEW'
  /** The earlier award. List it in `paidRows`. */
  | 'PAID';

/** What plus points can buy. */
export type PlusPointPurchase =
  /** `buyDownSideEffect`; takes `specialAbility`. */
  | 'BUY_DOWN_SIDE_EFFECT'
  /** `buyKnackSlot`. */
  | 'BUY_KNACK_SLOT'
  /** `gainSpecialAbility`; takes `specialAbility`. */
  | 'GAIN_SPECIAL_ABILITY'
  /** `improveBamfAbilityScore`; takes `ability`. */
  | 'IMPROVE_ABILITY_SCORE'
  /** `improveBamfSkill`; takes `skill`. */
  | 'IMPROVE_SKILL'
  /** `improveSpecialAbility`; takes `specialAbility`. */
  | 'IMPROVE_SPECIAL_ABILITY'
  /** `useKnackSlot`, which costs the slot and no points; takes `skill`, and perhaps `ability`. */
  | 'USE_KNACK_SLOT';

/** A place on the field, in feet. */
export type PositionInput = {
  /** Across. */
  x: number;
  /** Along. */
  y: number;
};

/** Dice for the server to roll with a post. */
export type PostDiceInput = {
  /** As for `rollDice`, such as `3d6+2`. */
  notation: string;
  /** What the roll is for. */
  reason?: string | null | undefined;
};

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

/** What `preemptBattleDiceAction` takes. */
export type PreemptBattleDiceActionInput = {
  /** What to do first. Without it, the other’s action is let pass. */
  action?: BattleDiceActionInput | null | undefined;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `prepareEncounter` takes. */
export type PrepareEncounterInput = {
  /** The campaign. */
  campaignId: string;
  /** Everyone but the party. */
  groups: Array<GroupInput>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The fight will be called so, in the sight of the players. */
  name: string;
  /** For game masters, also once it has started. */
  notes?: string | null | undefined;
  /** Who meets them, and where. */
  party?: PartyInput | null | undefined;
};

/** The `keys` of a browser’s `PushSubscription.toJSON()`. */
export type PushKeysInput = {
  /** Its authentication secret. */
  auth: string;
  /** Its public key. */
  p256dh: string;
};

/** What `rateBamfCharacter` takes. */
export type RateBamfCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Each replaces your earlier one of that score. */
  ratings: Array<BamfScoreRatingInput>;
};

/** What `reassignCharacter` takes. */
export type ReassignCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The user who will play it; without one, the game masters do. */
  playerId?: string | null | undefined;
};

/** What `redeemLinkCode` takes. */
export type RedeemLinkCodeInput = {
  /** Needed for a code that links a campaign. */
  campaignId?: string | null | undefined;
  /** What the integration gave the caller. */
  code: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `redeemRecoveryCode` takes. */
export type RedeemRecoveryCodeInput = {
  /** As typed: case, spaces and dashes do not matter. */
  code: string;
  /** Where the token will be used, to tell it from others. */
  deviceName?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Whether to revoke every other token of the user, the lost device’s among them, and the access that they made. */
  revokeOthers?: boolean | null | undefined;
};

/** What `redeemSignInCode` takes. */
export type RedeemSignInCodeInput = {
  /** As typed: case, spaces and dashes do not matter. */
  code: string;
  /** Where the token will be used, to tell it from others. */
  deviceName?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `registerIntegration` takes. */
export type RegisterIntegrationInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What journals call it. */
  name: string;
};

/** What `reinstateUser` takes. */
export type ReinstateUserInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The user. */
  userId: string;
};

/** What `reissueUserToken` takes. */
export type ReissueUserTokenInput = {
  /** Where the token will be used, to tell it from others. */
  deviceName?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Whether to revoke every token and recovery code that the user has, and the access that they made. */
  revokeOthers?: boolean | null | undefined;
  /** The user. */
  userId: string;
};

/** What `relateBamfSkills` takes. */
export type RelateBamfSkillsInput = {
  /** The score that governs `skill`; needed only for one that no catalog has. */
  ability?: string | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The other, from the sheet. */
  otherSkill: string;
  /** Whether they are related. Without it, their categories decide again. */
  related?: boolean | null | undefined;
  /** One of them; the character need not have it yet. */
  skill: string;
};

/** What `reloadBamfWeapon` takes. */
export type ReloadBamfWeaponInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The item. */
  itemId: string;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `reloadChaosEarthWeapon` takes. */
export type ReloadChaosEarthWeaponInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** One of the character’s guns. */
  weaponId: string;
};

/** What `removeBamfCombatant` takes. */
export type RemoveBamfCombatantInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `removeBamfHomebrew` takes. */
export type RemoveBamfHomebrewInput = {
  /** The campaign. */
  campaignId: string;
  /** Where it stands. */
  catalog: BamfCatalog;
  /** Its key or name. */
  entry: string;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `removeGear` takes. */
export type RemoveGearInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Such as `Rope`. */
  name: string;
  /** How many: 1 unless given. */
  quantity?: number | null | undefined;
};

/** What `removeMember` takes. */
export type RemoveMemberInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The member. */
  memberId: string;
};

/** What `removePasskey` takes. */
export type RemovePasskeyInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** One of `viewer.passkeys`. */
  passkeyId: string;
};

/** What `removePost` takes. */
export type RemovePostInput = {
  /** Refuse with VERSION_CONFLICT unless the post is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The post. */
  postId: string;
};

/** What `renameCharacter` takes. */
export type RenameCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it will be called. */
  name: string;
};

/** What `renameViewer` takes. */
export type RenameViewerInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What the user is called. */
  name: string;
};

/** What `repairBamfItem` takes. */
export type RepairBamfItemInput = {
  /** The character. */
  characterId: string;
  /** Of that check; AVERAGE unless given. */
  difficulty?: BamfDifficulty | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The item. */
  itemId: string;
  /** The character who makes that check; the owner unless given. */
  menderId?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The most wear that it takes away; all of it unless given. */
  points?: number | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** A skill that must be checked for the repair to succeed; without one, it simply does. */
  skill?: string | null | undefined;
};

/** What `repairBattleDiceItem` takes. */
export type RepairBattleDiceItemInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The item. */
  itemId: string;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The character who has it; the repairer unless given. */
  ownerId?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `replanChaosEarthActions` takes. */
export type ReplanChaosEarthActionsInput = {
  /** In order. Actions that it leaves over can pay for defenses. */
  actions: Array<ChaosEarthActionInput>;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `resendWebhookDelivery` takes. */
export type ResendWebhookDeliveryInput = {
  /** A delivery of one of the caller’s webhooks. */
  deliveryId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `restoreCampaign` takes. */
export type RestoreCampaignInput = {
  /** The campaign. */
  campaignId: string;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `restoreCharacter` takes. */
export type RestoreCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `restoreNote` takes. */
export type RestoreNoteInput = {
  /** Refuse with VERSION_CONFLICT unless the note is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The note. A player may change only their own. */
  noteId: string;
};

/** What `restorePreparedEncounter` takes. */
export type RestorePreparedEncounterInput = {
  /** Refuse with VERSION_CONFLICT unless the prepared encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The prepared encounter. */
  preparedEncounterId: string;
};

/** What `restoreRollTable` takes. */
export type RestoreRollTableInput = {
  /** Refuse with VERSION_CONFLICT unless the table is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The roll table. */
  tableId: string;
};

/** What `restoreTemplate` takes. */
export type RestoreTemplateInput = {
  /** Refuse with VERSION_CONFLICT unless the template is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The template. */
  templateId: string;
};

/** What `revealCharacter` takes. */
export type RevealCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `revealEntry` takes. */
export type RevealEntryInput = {
  /** The entry. */
  entryId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `revealNote` takes. */
export type RevealNoteInput = {
  /** Refuse with VERSION_CONFLICT unless the note is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** These members only. Left out: the whole table. */
  memberIds?: Array<string> | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The note. A player may change only their own. */
  noteId: string;
};

/** What `revealSpecialAbility` takes. */
export type RevealSpecialAbilityInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The ability’s key or name. */
  specialAbility: string;
};

/** What `revokeApp` takes. */
export type RevokeAppInput = {
  /** One of `viewer.apps`. */
  appId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `revokeInvite` takes. */
export type RevokeInviteInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The invite’s `id`, not its code. */
  inviteId: string;
};

/** What `revokeToken` takes. */
export type RevokeTokenInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** For a token that was never in the wrong hands: ends it alone. */
  keepWhatItMade?: boolean | null | undefined;
  /** The token’s `id`, not its secret. */
  tokenId: string;
};

/** What `rewindCampaign` takes. */
export type RewindCampaignInput = {
  /** The campaign. */
  campaignId: string;
  /** Refuse with VERSION_CONFLICT unless the journal still ends here, as it did in the preview. */
  expectedSequence?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The last entry that is to stand. */
  toSequence: number;
};

/** What a member may do and see. */
export type Role =
  /** Runs the campaign, and sees everything in it. */
  | 'GAME_MASTER'
  /** Plays their own characters. */
  | 'PLAYER'
  /** Reads what the whole table knows. */
  | 'SPECTATOR';

/** What `rollBamfContest` takes. */
export type RollBamfContestInput = {
  /** The challenger’s score. */
  ability: string;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The opponent’s score; the same unless given. */
  opponentAbility?: string | null | undefined;
  /** The character who is challenged. */
  opponentId: string;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
  /** For game masters. Without it, the same score rolls again, and different ones go to the opponent. */
  ties?: BamfTieRule | null | undefined;
};

/** What `rollBamfScores` takes. */
export type RollBamfScoresInput = {
  /** For game masters: throws away the scores that were rolled before. */
  again?: boolean | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `rollBattleDiceAttributes` takes. */
export type RollBattleDiceAttributesInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `rollBattleDiceMatch` takes. */
export type RollBattleDiceMatchInput = {
  /** Its key or name. */
  attribute?: string | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The opponent’s, if it is another. */
  opponentAttribute?: string | null | undefined;
  /** The other character, who rolls second. */
  opponentId: string;
  /** The opponent’s, if it is another. */
  opponentSkill?: string | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Its key or name. */
  skill?: string | null | undefined;
  /** Of both attribute checks; easy unless given. */
  tier?: BattleDiceTier | null | undefined;
};

/** What `rollDice` takes. */
export type RollDiceInput = {
  /** The campaign. */
  campaignId: string;
  /** The character who rolls. */
  characterId?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Dice as Roll20 or Avrae takes them: `3d6+2`, `d%`, `(2d6+6)*5`, `4d6kh3`, `3d6!`, `2d6ro1`, `5d10>=8`, `4dF`. */
  notation: string;
  /** What the roll is for. */
  reason?: string | null | undefined;
  /** Dice thrown at the table: one FREE roll for each term, in order, ending with its rerolls and explosions. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
};

/** What `rollOnTable` takes. */
export type RollOnTableInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What the roll is for. */
  reason?: string | null | undefined;
  /** Dice thrown at the table: FREE rolls, for a table’s die, then its row’s dice, then the next table’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`. */
  secret?: boolean | null | undefined;
  /** For game masters: tell everyone what comes up on a hidden table, though not its name. */
  showResult?: boolean | null | undefined;
  /** The roll table. */
  tableId: string;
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

/** One result of a roll table. It needs a text, a table to lead to, or both. */
export type RollTableRowInput = {
  /** Tables to roll on next. Name one twice to roll twice. */
  leadsToIds?: Array<string> | null | undefined;
  /** Dice in it, such as `2d4`, `d6+1` or `3d6x10`, are rolled, unless they are in square brackets. */
  text?: string | null | undefined;
  /** How many faces of the die give it: 1 unless given. */
  weight?: number | null | undefined;
};

/** What `rotateWebhookSecret` takes. */
export type RotateWebhookSecretInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** How long earlier secrets sign beside the new one; 24 unless given. */
  overlapHours?: number | null | undefined;
  /** One of the caller’s webhooks. */
  webhookId: string;
};

/** The games that this server referees. Expect new values. */
export type RuleSystem =
  /** Bamf. */
  | 'BAMF'
  /** Battle Dice. */
  | 'BATTLE_DICE'
  /** Chaos Earth. */
  | 'CHAOS_EARTH';

/** What `saveBamfHomebrewArmor` takes. */
export type SaveBamfHomebrewArmorInput = {
  /** The key or name of an entry to copy whatever is not given from. */
  basedOn?: string | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. If an entry has this name already, that one is changed. */
  name: string;
  /** The key or name of an entry that is to take this name. It keeps its key. */
  replaces?: string | null | undefined;
  /** What it takes off each blow. Needed for a new one. */
  soak?: number | null | undefined;
  /** What it does to combat speed. Needed for a new one. */
  weight?: BamfWeight | null | undefined;
};

/** What `saveBamfHomebrewMonster` takes. */
export type SaveBamfHomebrewMonsterInput = {
  /** All that it has. */
  abilityScores?: Array<BamfMonsterScoreInput> | null | undefined;
  /** In each cycle of initiative; a new one has 1. */
  attacks?: number | null | undefined;
  /** The key or name of an entry to copy whatever is not given from. */
  basedOn?: string | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** What its evasion follows from. Needed for a new one. */
  combatSpeed?: number | null | undefined;
  /** Null for one that has none. A monster needs one kind or both. */
  deepHitPoints?: number | null | undefined;
  /** What it is like. */
  description?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. If an entry has this name already, that one is changed. */
  name: string;
  /** The key or name of an entry that is to take this name. It keeps its key. */
  replaces?: string | null | undefined;
  /** What its hide takes off each blow. */
  soak?: number | null | undefined;
  /** Whether its hide makes armor checks; a new one’s does. */
  soakWears?: boolean | null | undefined;
  /** The most that one hit takes from its surface; null for the weapon’s rating. */
  surfaceCap?: number | null | undefined;
  /** Null for one that has none. A monster needs one kind or both. */
  surfaceHitPoints?: number | null | undefined;
  /** All that it has. */
  traits?: Array<BamfMonsterTrait> | null | undefined;
  /** All that it attacks with. */
  weapons?: Array<BamfMonsterAttackInput> | null | undefined;
};

/** What `saveBamfHomebrewProfession` takes. */
export type SaveBamfHomebrewProfessionInput = {
  /** The key or name of an entry to copy whatever is not given from. */
  basedOn?: string | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Of the points of Skill Method II. Needed for a new one. */
  cost?: number | null | undefined;
  /** All that it comes with. */
  equipment?: Array<BamfProfessionItemInput> | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. If an entry has this name already, that one is changed. */
  name: string;
  /** The key or name of an entry that is to take this name. It keeps its key. */
  replaces?: string | null | undefined;
  /** All the scores that it raises. */
  scoreRises?: Array<BamfScoreRiseInput> | null | undefined;
  /** All that it teaches. Needed for a new one. */
  skills?: Array<BamfProfessionSkillInput> | null | undefined;
  /** Added to the character’s age. */
  years?: number | null | undefined;
};

/** What `saveBamfHomebrewShield` takes. */
export type SaveBamfHomebrewShieldInput = {
  /** The key or name of an entry to copy whatever is not given from. */
  basedOn?: string | null | undefined;
  /** On a d100 up to this, the shield takes the whole blow. Needed for a new one. */
  blocks?: number | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. If an entry has this name already, that one is changed. */
  name: string;
  /** The key or name of an entry that is to take this name. It keeps its key. */
  replaces?: string | null | undefined;
  /** What it takes off each blow. Needed for a new one. */
  soak?: number | null | undefined;
  /** Above `blocks` and up to this, the shield takes its soak off the blow. Needed for a new one. */
  soaks?: number | null | undefined;
  /** What it does to combat speed. Needed for a new one. */
  weight?: BamfWeight | null | undefined;
};

/** What `saveBamfHomebrewSkill` takes. */
export type SaveBamfHomebrewSkillInput = {
  /** The score that governs it. Needed for a new one. */
  ability?: string | null | undefined;
  /** The key or name of an entry to copy whatever is not given from. */
  basedOn?: string | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** One of the book’s or a new one; null for none. Skills of one category are related. */
  category?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. If an entry has this name already, that one is changed. */
  name: string;
  /** The key or name of an entry that is to take this name. It keeps its key. */
  replaces?: string | null | undefined;
  /** Suggestions, if it is taken as "Driving (motorcycle)"; null if it is not. */
  specialties?: Array<string> | null | undefined;
};

/** What `saveBamfHomebrewSpecialAbility` takes. */
export type SaveBamfHomebrewSpecialAbilityInput = {
  /** What it does, step by step. Null goes back to the book’s, or to `numbers`. */
  automation?: BamfAutomationInput | null | undefined;
  /** The key or name of an entry to copy whatever is not given from. */
  basedOn?: string | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** The key or name of an ability that is gained with this one. */
  companion?: string | null | undefined;
  /** Skill does not move its cost. */
  constant?: boolean | null | undefined;
  /** A column of the TAL line, or ANY, ALL or NOTHING. Needed for a new one that is not latent. */
  cost?: string | null | undefined;
  /** What it does. */
  description?: string | null | undefined;
  /** Null for one that is over at once. */
  duration?: SpecialAbilityDurationInput | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** One of the book’s numerals or a new group; null for none. */
  group?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. If an entry has this name already, that one is changed. */
  name: string;
  /** Short for an `automation` that heals, hurts or soaks. Null for none. */
  numbers?: SpecialAbilityNumbersInput | null | undefined;
  /** Null for none. */
  range?: SpecialAbilityRangeInput | null | undefined;
  /** The key or name of an entry that is to take this name. It keeps its key. */
  replaces?: string | null | undefined;
  /** It works only on a roll against its rating. */
  rolled?: boolean | null | undefined;
  /** All its other figures. */
  sizes?: Array<BamfSizeInput> | null | undefined;
  /** How it is used. Needed for a new one. */
  type?: SpecialAbilityType | null | undefined;
  /** In a fight it takes no time. */
  zeroPhase?: boolean | null | undefined;
};

/** What `saveBamfHomebrewWeapon` takes. */
export type SaveBamfHomebrewWeaponInput = {
  /** The key or name of an entry to copy whatever is not given from. */
  basedOn?: string | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** A new one needs its speed and damage. */
  figures?: BamfWeaponFiguresInput | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. If an entry has this name already, that one is changed. */
  name: string;
  /** The key or name of an entry that is to take this name. It keeps its key. */
  replaces?: string | null | undefined;
};

/** What `saveTemplate` takes. */
export type SaveTemplateInput = {
  /** The character. */
  characterId: string;
  /** For game masters. */
  description?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What its copies are called. Unless given: its alias, or its name without a number. */
  name?: string | null | undefined;
  /** Overwrites a saved template of that name. */
  replace?: boolean | null | undefined;
};

/** What an integration may do. Every scope includes READ. Expect new values. */
export type Scope =
  /** Award gems. */
  | 'AWARD_GEMS'
  /** Award plus points. */
  | 'AWARD_PLUS_POINTS'
  /** Read and play as a member who has linked an external id, but with no more than a player’s powers. */
  | 'PLAY_FOR_MEMBERS'
  /** Read what a spectator may. */
  | 'READ'
  /** See and do all that a game master does, except what cannot be undone: members, invites, integrations and seeds. */
  | 'RUN_TABLE';

/** What `sealBattleDiceBid` takes. */
export type SealBattleDiceBidInput = {
  /** It may be of nothing. */
  bid: BattleDiceBidInput;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What a search can find. */
export type SearchKind =
  /** A journal entry, by the text of one of its events. */
  | 'ENTRY'
  /** A note, by its title, text and tags. */
  | 'NOTE'
  /** A post, by its text. */
  | 'POST';

/** What `sendApplication` takes. */
export type SendApplicationInput = {
  /** Any question may be left out. */
  answers: Array<ApplicationAnswerInput>;
  /** Where the token will be used, to tell it from others. */
  deviceName?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** For a caller without a token: what they are called. */
  name?: string | null | undefined;
  /** The recruitment. */
  recruitmentId: string;
};

/** What `sendBackCharacter` takes. */
export type SendBackCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What to change. Only its player and the game masters read it. */
  note: string;
};

/** What `setActiveCharacter` takes. */
export type SetActiveCharacterInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `setAutopilot` takes. */
export type SetAutopilotInput = {
  /** In a fight or not. */
  characterIds?: Array<string> | null | undefined;
  /** With `side`, in place of `characterIds`. */
  encounterId?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the encounter, or else the first character, is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** True leaves them to the server, and false takes them back. */
  on: boolean;
  /** Everyone on it whom the caller plays; for a game master, everyone on it. */
  side?: string | null | undefined;
};

/** What `setBamfCircumstances` takes. */
export type SetBamfCircumstancesInput = {
  /** What is left out stays, and null clears. */
  circumstances: BamfCircumstancesInput;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The combatant that it would attack. */
  targetId: string;
};

/** What `setBamfDeadline` takes. */
export type SetBamfDeadlineInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Real time for each decision. Without it, the deadline is lifted. */
  seconds?: number | null | undefined;
};

/** What `setBamfOrders` takes. */
export type SetBamfOrdersInput = {
  /** One that applies is followed whenever the fight runs on, without autopilot or a deadline. */
  atOnce?: boolean | null | undefined;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The last that applies, and can be carried out, is followed. An empty list leaves none. */
  orders: Array<BamfOrderInput>;
};

/** What `setBamfPauses` takes. */
export type SetBamfPausesInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Without it, each declaration’s `pauseToReact` says. */
  pauses?: BamfPauses | null | undefined;
};

/** What `setBattleDiceSurroundings` takes. */
export type SetBattleDiceSurroundingsInput = {
  /** How long an attack or an action waits for an answer before the server decides; 0 for ever. */
  answerSeconds?: number | null | undefined;
  /** The natural radiation, for the channels that are to change. */
  background?: Array<BattleDiceRadiationInput> | null | undefined;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What sound travels through. */
  medium?: BattleDiceMedium | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `setChaosEarthTimer` takes. */
export type SetChaosEarthTimerInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it does from now on. */
  state: ChaosEarthTimerState;
};

/** What `setChaosEarthWatch` takes. */
export type SetChaosEarthWatchInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Added to perception, for a player who will play it; 0 unless given. */
  paranoia?: number | null | undefined;
  /** Takes the token up instead. */
  remove?: boolean | null | undefined;
  /** One of the character’s skills, which adds 1 for each full 30%. */
  skill?: string | null | undefined;
};

/** What `setCharacterAlias` takes. */
export type SetCharacterAliasInput = {
  /** What everyone but its player and the game masters will know it as. Without one, its name is revealed. */
  alias?: string | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `setDeadline` takes. */
export type SetDeadlineInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Real time for each decision. Without it, the deadline is lifted. */
  seconds?: number | null | undefined;
};

/** What `setKnackSlots` takes. */
export type SetKnackSlotsInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** How many the character is to have. */
  knackSlots: number;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `setMemberEmailAddresses` takes. */
export type SetMemberEmailAddressesInput = {
  /** In place of those that they had. */
  addresses: Array<string>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The member. */
  memberId: string;
};

/** What `setOrders` takes. */
export type SetOrdersInput = {
  /** One that applies is followed whenever the fight runs on, without autopilot or a deadline. */
  atOnce?: boolean | null | undefined;
  /** Whose they are. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The last that applies, and can be carried out, is followed. An empty list leaves none. */
  orders: Array<OrderInput>;
};

/** What `setSheetVisibility` takes. */
export type SetSheetVisibilityInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Who besides its player reads it. Without one: the table if it has a player, and otherwise game masters. */
  visibility?: Visibility | null | undefined;
};

/** What `setSpecialAbilityTerms` takes. */
export type SetSpecialAbilityTermsInput = {
  /** The character. */
  characterId: string;
  /** The shapes or the vessel that it is bound to. */
  choices?: Array<string> | null | undefined;
  /** Its base cost for this character, as a column of the TAL line. */
  costColumn?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Or so much TAL, which only scaling moves. */
  fixedCost?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Its side effect. */
  sideEffect?: SideEffectInput | null | undefined;
  /** The ability’s key or name. */
  specialAbility: string;
};

/** What a character suffers at each use of an ability. When moderate or severe it is a penalty on rolls, unless `damage` or `weakens` is given. */
export type SideEffectInput = {
  /** Damage to do: on the surface when moderate, deep when severe. */
  damage?: number | null | undefined;
  /** What it feels like. */
  description: string;
  /** How bad it is. */
  level: SideEffectLevel;
  /** How long a penalty, a weakness or helplessness lasts; a minute unless given. */
  seconds?: number | null | undefined;
  /** A score to lower: by a quarter when moderate, by half when severe. */
  weakens?: string | null | undefined;
};

/** How bad a side effect is, and so how much it saves. */
export type SideEffectLevel =
  /** Four columns: helpless. */
  | 'DEBILITATING'
  /** One column: 1 less combat speed. */
  | 'MILD'
  /** Two columns: 10 worse on rolls, surface damage, or a quarter off a score. */
  | 'MODERATE'
  /** Three columns: 20 worse on rolls, deep damage, or half off a score. */
  | 'SEVERE';

/** What `signInWithPasskey` takes. */
export type SignInWithPasskeyInput = {
  /** Where the token will be used, to tell it from others. */
  deviceName?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What the browser made of `passkeyRequestOptions`, as JSON. */
  response: string;
};

/** What `skipBattleDiceDecisions` takes. */
export type SkipBattleDiceDecisionsInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `snapBamfAction` takes. */
export type SnapBamfActionInput = {
  /** What they do. */
  action: BamfActionInput;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** From a game master: allows what only the rules forbid, and says so in the journal. */
  overrule?: boolean | null | undefined;
  /** Until their next declaration, the fight awaits them when a reaction would pay, or while they hold. */
  pauseToReact?: boolean | null | undefined;
  /** Dice thrown at the table, kept until the action resolves. The combatant’s own DEFENSE rolls stay with its stance. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** How long an ability lasts. Give one of the two. */
export type SpecialAbilityDurationInput = {
  /** It stays until something ends it. */
  lasting?: boolean | null | undefined;
  /** For a maintained ability, one increment. */
  seconds?: BamfSecondsInput | null | undefined;
};

/** Who decides what comes of an ability. Its cost, range, time and upkeep are always the server’s. */
export type SpecialAbilityHandling =
  /** The server applies its numbers, and asks a game master the rest. */
  | 'BOTH'
  /** The server asks a game master, with its figures. */
  | 'GAME_MASTER'
  /** The server applies all of it. */
  | 'SERVER';

/** A special ability. */
export type SpecialAbilityInput = {
  /** Keeps it from everyone but the game masters, its own player too. */
  hidden?: boolean | null | undefined;
  /** From 1 to 100; a new one starts at 1. */
  rating?: number | null | undefined;
  /** Its key or name. */
  specialAbility: string;
};

/** What the server applies for each use of an ability. Each is 0 unless given. */
export type SpecialAbilityNumbersInput = {
  /** So many d10 of damage, at one target. */
  damageDice?: number | null | undefined;
  /** Deep hit points healed. */
  healsDeep?: number | null | undefined;
  /** Surface hit points healed. */
  healsSurface?: number | null | undefined;
  /** For the user, while it lasts. */
  soak?: number | null | undefined;
};

/** How far an ability reaches. Give one of the two. */
export type SpecialAbilityRangeInput = {
  /** A distance. */
  distance?: BamfDistanceInput | null | undefined;
  /** Such as "touch". */
  words?: string | null | undefined;
};

/** How a special ability is used. */
export type SpecialAbilityType =
  /** Paid for once, and done. */
  | 'INSTANTANEOUS'
  /** Works by itself, at no cost. */
  | 'LATENT'
  /** Lasts while it is kept up. */
  | 'MAINTAINED';

/** What `spendGems` takes. */
export type SpendGemsInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The key or name of one of the campaign’s `gemSpends`. */
  spend: string;
};

/** What `startBamfEncounter` takes. */
export type StartBamfEncounterInput = {
  /** The campaign. */
  campaignId: string;
  /** At least one. */
  combatants: Array<BamfCombatantInput>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What it is called. */
  name: string;
};

/** What `startBattleDiceEncounter` takes. */
export type StartBattleDiceEncounterInput = {
  /** How long an attack or an action waits for an answer before the server decides; 0 for ever. The campaign’s unless given. */
  answerSeconds?: number | null | undefined;
  /** The natural radiation, for the channels that are to change. */
  background?: Array<BattleDiceRadiationInput> | null | undefined;
  /** The campaign. */
  campaignId: string;
  /** Of two sides at least. */
  combatants: Array<BattleDiceCombatantInput>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Air unless given. */
  medium?: BattleDiceMedium | null | undefined;
  /** What it is called. */
  name: string;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `startChaosEarthEncounter` takes. */
export type StartChaosEarthEncounterInput = {
  /** The campaign. */
  campaignId: string;
  /** Of at least two sides. */
  combatants: Array<ChaosEarthCombatantInput>;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** What it is called. */
  name: string;
};

/** What `startPreparedEncounter` takes. */
export type StartPreparedEncounterInput = {
  /** The server decides for all in the groups who have no player, until a game master takes them back. */
  autopilot?: boolean | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the prepared encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What the fight is called, if not as it was prepared. */
  name?: string | null | undefined;
  /** The party, for this once. */
  partyIds?: Array<string> | null | undefined;
  /** The prepared encounter. */
  preparedEncounterId: string;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `surrenderBattleDiceCombatant` takes. */
export type SurrenderBattleDiceCombatantInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `surrenderChaosEarthCombatant` takes. */
export type SurrenderChaosEarthCombatantInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `suspendUser` takes. */
export type SuspendUserInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The user. */
  userId: string;
};

/** What `switchBamfTarget` takes. */
export type SwitchBamfTargetInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The combatant to turn on. */
  targetId: string;
};

/** What `takeBackPlusPoints` takes. */
export type TakeBackPlusPointsInput = {
  /** From whom; everyone who got it, unless given. */
  characterIds?: Array<string> | null | undefined;
  /** The entry. */
  entryId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Why; it goes into the ledger. */
  reason?: string | null | undefined;
  /** Takes what is left from one who has too few, instead of refusing. */
  whatIsLeft?: boolean | null | undefined;
};

/** What `takeBattleDiceAction` takes. */
export type TakeBattleDiceActionInput = {
  /** What to do. */
  action: BattleDiceActionInput;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `takeChaosEarthAction` takes. */
export type TakeChaosEarthActionInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Of a called shot. */
  location?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** If the roll fails, spends a gem on one more. Refused beforehand if there is none to spend. */
  rerollWithGem?: boolean | null | undefined;
  /** Dice thrown at the table. DAMAGE is kept until the defender has answered. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** The combatant to attack, if the plan named none or that one has fallen, or for an extra attack. One who is down can be named. */
  targetId?: string | null | undefined;
};

/** What `takeHeldBattleDiceTurn` takes. */
export type TakeHeldBattleDiceTurnInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** Where a template comes from. */
export type TemplateOrigin =
  /** The campaign’s own catalog of creatures, in a game that has one. */
  | 'HOMEBREW'
  /** The game’s own text. */
  | 'RULEBOOK'
  /** A character that a game master saved. */
  | 'SAVED'
  /** A model-made stand-in: it comes with the server, and its figures are invented. */
  | 'STAND_IN';

/** What a limited token may do. */
export type TokenScope =
  /** Read and play as its user, but with no more than a player’s sight and powers. */
  | 'PLAY'
  /** Read what its user reads, a game master’s secrets too. */
  | 'READ'
  /** Read and play as its user, also as a game master. It cannot give anyone access. */
  | 'RUN_TABLE';

/** What `trainBattleDiceSkill` takes. */
export type TrainBattleDiceSkillInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Of this week’s. With 0, a failed aptitude check is tried again. */
  learningPoints: number;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Without it: with the teacher if there is one, and otherwise alone. */
  method?: BattleDiceTrainingMethod | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Its key or name. */
  skill: string;
  /** The character who teaches. */
  teacherId?: string | null | undefined;
  /** From a game master: the rank of a teacher who has no sheet. */
  teacherRank?: number | null | undefined;
};

/** What `transferBamfItems` takes. */
export type TransferBamfItemsInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Of the receiver’s, for a trade. The caller must play both. */
  inReturn?: Array<BamfParcelInput> | null | undefined;
  /** Of the giver’s. */
  items: Array<BamfParcelInput>;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Who gets them. */
  recipientId: string;
};

/** What `transferCampaign` takes. */
export type TransferCampaignInput = {
  /** The campaign. */
  campaignId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** A user who is a member of the campaign. */
  userId: string;
};

/** What `travelToBamfWorld` takes. */
export type TravelToBamfWorldInput = {
  /** Those who arrive otherwise. */
  bodies?: Array<BamfBodyInput> | null | undefined;
  /** What everyone arrives in; without it, the campaign’s style decides. */
  body?: BamfBodyKind | null | undefined;
  /** The group, all of one campaign. */
  characterIds: Array<string>;
  /** What the table knows of that world. */
  description?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Dice for the scores of other bodies, in the order of the group. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** A new world or a known one. Without it, where one of the group has steered the sphere. */
  world?: string | null | undefined;
};

/** What `undoEntry` takes. */
export type UndoEntryInput = {
  /** The entry. */
  entryId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
};

/** What `unequipBamfItem` takes. */
export type UnequipBamfItemInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The item. */
  itemId: string;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `unlinkExternalId` takes. */
export type UnlinkExternalIdInput = {
  /** The campaign. */
  campaignId: string;
  /** Of a person, or of a group or channel. */
  externalId: string;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Such as the name of a chat service. */
  provider: string;
};

/** What `updateBamfCombatant` takes. */
export type UpdateBamfCombatantInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** The combatant who grips it; null frees it from any hold. */
  heldById?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** When it next decides; or, if it is acting, when its next step falls, with the rest following. */
  nextSegment?: number | null | undefined;
  /** Where it is; a move that is under way is broken off. */
  position?: PositionInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** The side that it fights on. */
  side?: string | null | undefined;
  /** Its cover and conditions. */
  situation?: BamfSituationInput | null | undefined;
  /** Takes it out of the fight; null brings it back. */
  withdrawn?: BamfWithdrawal | null | undefined;
};

/** What `updateBamfDraft` takes. */
export type UpdateBamfDraftInput = {
  /** Scores to set, before a profession raises them. */
  abilityScores?: Array<BamfAbilityScoreInput> | null | undefined;
  /** Keeps a draft that breaks the campaign’s methods; `draft.faults` then says how. */
  allowFaults?: boolean | null | undefined;
  /** Armor to wear; null for none. */
  armor?: string | null | undefined;
  /** Skill Method I: up to five, best first. Their ratings follow the scores. They replace all other skills. */
  bestSkills?: Array<BamfBestSkillInput> | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Anything else to add: a shield, money, gear, spare arms. */
  items?: Array<BamfItemInput> | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** A profession, in the place of any other; null for none. */
  profession?: string | null | undefined;
  /** Items of any type to take off, each with its whole stack. */
  removeItemIds?: Array<string> | null | undefined;
  /** Skills to take off. */
  removeSkills?: Array<string> | null | undefined;
  /** Special abilities to take off. */
  removeSpecialAbilities?: Array<string> | null | undefined;
  /** A change to or from peer rating or rolling clears the scores. */
  scoreMethod?: BamfScoreMethod | null | undefined;
  /** Skills to add or set. */
  skills?: Array<BamfSkillInput> | null | undefined;
  /** Special abilities to add. */
  specialAbilities?: Array<SpecialAbilityInput> | null | undefined;
  /** Weapons to add. */
  weapons?: Array<BamfWeaponInput> | null | undefined;
};

/** What `updateBamfItem` takes. */
export type UpdateBamfItemInput = {
  /** On a d100 up to this, the shield takes the whole blow. */
  blocks?: number | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Of a weapon. */
  figures?: BamfWeaponFiguresInput | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The item. */
  itemId: string;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. */
  name?: string | null | undefined;
  /** For all who read the sheet; null clears it. */
  note?: string | null | undefined;
  /** Added to the 13 that its armor checks must stay under; negative for poor make. */
  quality?: number | null | undefined;
  /** How many. */
  quantity?: number | null | undefined;
  /** In a weapon’s magazine. */
  roundsLeft?: number | null | undefined;
  /** The character’s skill that wields a weapon; null for the best that suits it. */
  skill?: string | null | undefined;
  /** Of armor or a shield, without wear. */
  soak?: number | null | undefined;
  /** Above `blocks` and up to this, the shield takes its soak off the blow. */
  soaks?: number | null | undefined;
  /** Of a monster’s attack. */
  statBlock?: BamfStatBlockInput | null | undefined;
  /** For armor and shields, soak lost to failed armor checks; for anything else, only a record. */
  wear?: number | null | undefined;
  /** What it does to combat speed. */
  weight?: BamfWeight | null | undefined;
};

/** What `updateBamfProfile` takes. */
export type UpdateBamfProfileInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What is left out stays, and null clears. */
  profile: BamfProfileInput;
};

/** What `updateBattleDiceCombatant` takes. */
export type UpdateBattleDiceCombatantInput = {
  /** What it has in hand. */
  actionPoints?: number | null | undefined;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Those of one side and group share an initiative roll. Null clears it. */
  group?: string | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Its height. Setting it ends a fall. */
  level?: number | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Where it is. */
  position?: BattleDicePositionInput | null | undefined;
  /** Dice thrown at the table. They are kept while an action waits for an answer, and INITIATIVE and ACTION_POINTS for the round. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Whether it forfeits this round. */
  stressed?: boolean | null | undefined;
  /** Whether it cannot answer attacks. */
  unaware?: boolean | null | undefined;
  /** Whether it has left the fight. False also takes back a surrender. */
  withdrawn?: boolean | null | undefined;
};

/** What `updateBattleDiceDraft` takes. */
export type UpdateBattleDiceDraftInput = {
  /** To set, unless they were rolled. */
  attributes?: Array<BattleDiceScoreInput> | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** All its gear. */
  gear?: Array<string> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** All its skills. */
  skills?: Array<BattleDiceSkillInput> | null | undefined;
  /** All its spells. */
  spells?: Array<string> | null | undefined;
};

/** What `updateCampaign` takes. */
export type UpdateCampaignInput = {
  /** The campaign. */
  campaignId: string;
  /** What it is about. */
  description?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the campaign is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. */
  name?: string | null | undefined;
  /** Whether players may add ordinary gear to their own characters. They may, unless this is false. */
  playersAddGear?: boolean | null | undefined;
  /** Whether players may type in dice that they threw. Game masters always may. */
  playersEnterRolls?: boolean | null | undefined;
};

/** What `updateChaosEarthCombatant` takes. */
export type UpdateChaosEarthCombatantInput = {
  /** Corrects them, during a melee. */
  actionsLeft?: number | null | undefined;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Attacks on it can be neither dodged nor parried. */
  exposed?: boolean | null | undefined;
  /** Its shots count as wild, whatever it declared. */
  firesWild?: boolean | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Corrects it, while declarations are open. */
  initiative?: number | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Added to its attacks. */
  strikeModifier?: number | null | undefined;
  /** It has fled or given up. */
  withdrawn?: boolean | null | undefined;
  /** Where it is; null clears it. */
  zone?: string | null | undefined;
};

/** What `updateChaosEarthDraft` takes. */
export type UpdateChaosEarthDraftInput = {
  /** All its affinities. */
  affinities?: Array<ChaosEarthAffinityInput> | null | undefined;
  /** An armor of the catalog to put on, whole; null takes armor off. */
  armor?: string | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Whether it has WP Paired. */
  pairedWeapons?: boolean | null | undefined;
  /** All its WPs. */
  proficiencies?: Array<string> | null | undefined;
  /** All the WPs in which it is a sharpshooter. */
  sharpshooter?: Array<string> | null | undefined;
  /** All its skills. */
  skills?: Array<ChaosEarthSkillInput> | null | undefined;
  /** Whether it is a sniper. */
  sniper?: boolean | null | undefined;
  /** In hand-to-hand combat; true for a new character. */
  trained?: boolean | null | undefined;
  /** All its weapons, from the catalog. */
  weapons?: Array<string> | null | undefined;
};

/** What `updateIntegration` takes. */
export type UpdateIntegrationInput = {
  /** The most that it may award in a day (UTC), in its game’s currency; no limit without it. */
  dailyBudget?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The member. */
  memberId: string;
  /** Whether each of its awards waits for a game master. In a game whose awards cannot wait, they are refused. */
  needsApproval?: boolean | null | undefined;
  /** What it may do. */
  scopes?: Array<Scope> | null | undefined;
  /** Whether anyone to whom it gives a link code may join as a player, without an invite. */
  seatsNewcomers?: boolean | null | undefined;
};

/** What `updateNote` takes. */
export type UpdateNoteInput = {
  /** In place of the characters that it links to. */
  characterIds?: Array<string> | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the note is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Its title. */
  name?: string | null | undefined;
  /** The note. A player may change only their own. */
  noteId: string;
  /** In place of the notes that it links to. */
  noteIds?: Array<string> | null | undefined;
  /** In place of its tags. */
  tags?: Array<string> | null | undefined;
  /** Plain text. */
  text?: string | null | undefined;
};

/** What `updateNotifier` takes. */
export type UpdateNotifierInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** One of the caller’s notifiers. */
  notifierId: string;
  /** What it is to tell of. */
  topics: Array<NotificationTopic>;
};

/** What `updatePost` takes. */
export type UpdatePostInput = {
  /** Refuse with VERSION_CONFLICT unless the post is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The post. */
  postId: string;
  /** Narration, with `"speech"`, `::possible actions::` and `[notes]`. */
  text: string;
};

/** What `updatePreparedEncounter` takes. */
export type UpdatePreparedEncounterInput = {
  /** Refuse with VERSION_CONFLICT unless the prepared encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** In the place of all that it has. */
  groups?: Array<GroupInput> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The fight will be called so, in the sight of the players. */
  name?: string | null | undefined;
  /** For game masters. */
  notes?: string | null | undefined;
  /** In the place of the one that it has. */
  party?: PartyInput | null | undefined;
  /** The prepared encounter. */
  preparedEncounterId: string;
};

/** What `updateRecruitment` takes. */
export type UpdateRecruitmentInput = {
  /** The deadline for applications, from now. */
  closesInSeconds?: number | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the recruitment is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Its subject line. */
  name?: string | null | undefined;
  /** The whole questionnaire. Answers already sent keep their questions. */
  questions?: Array<string> | null | undefined;
  /** The recruitment. */
  recruitmentId: string;
  /** How many players it seeks. */
  seats?: number | null | undefined;
  /** What the game is, and whom it seeks. */
  text?: string | null | undefined;
};

/** What `updateRollTable` takes. */
export type UpdateRollTableInput = {
  /** Refuse with VERSION_CONFLICT unless the table is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What it is called. No other table in use may have that name. */
  name?: string | null | undefined;
  /** From the lowest face up. They replace all that it has. */
  rows?: Array<RollTableRowInput> | null | undefined;
  /** The roll table. */
  tableId: string;
  /** Who reads it, and with it what has been rolled on it. */
  visibility?: Visibility | null | undefined;
};

/** What `updateTemplate` takes. */
export type UpdateTemplateInput = {
  /** For game masters. */
  description?: string | null | undefined;
  /** Refuse with VERSION_CONFLICT unless the template is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** What its copies are called. */
  name?: string | null | undefined;
  /** The template. */
  templateId: string;
};

/** What `updateWebhook` takes. */
export type UpdateWebhookInput = {
  /** False to pause it; true to go on from where it stopped. */
  active?: boolean | null | undefined;
  /** Through whose eyes it reads. */
  audience?: WebhookAudience | null | undefined;
  /** Only events of these types, which `webhookEventTypes` lists; null for all. */
  eventTypes?: Array<string> | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** Where to post: an http or https URL. */
  url?: string | null | undefined;
  /** One of the caller’s webhooks. */
  webhookId: string;
};

/** What `useKnackSlot` takes. */
export type UseKnackSlotInput = {
  /** The score that governs `skill`; needed only for one that no catalog has. */
  ability?: string | null | undefined;
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, to use in place of the server’s. */
  rolls?: Array<EnteredRollInput> | null | undefined;
  /** Its key or name. */
  skill: string;
};

/** What `useLightningStrike` takes. */
export type UseLightningStrikeInput = {
  /** With a weapon that is in hand. */
  attack: BamfAttackInput;
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** Dice thrown at the table, kept until the attack resolves. */
  rolls?: Array<EnteredRollInput> | null | undefined;
};

/** What `useUpBamfItem` takes. */
export type UseUpBamfItemInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The item. */
  itemId: string;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** 1 unless given. */
  quantity?: number | null | undefined;
  /** What became of it, for the journal. */
  reason?: string | null | undefined;
};

/** Who can hold a token. */
export type ViewerKind =
  /** A stranger who has applied to a recruitment, and becomes a user once accepted or invited. */
  | 'APPLICANT'
  /** A bot or a service. */
  | 'INTEGRATION'
  /** Whoever runs the server. The operator manages users, and is no member of any campaign. */
  | 'OPERATOR'
  /** A person. */
  | 'USER';

/** Who may know something. */
export type Visibility =
  /** Game masters alone. */
  | 'GAME_MASTER'
  /** Everyone in the campaign. */
  | 'TABLE';

/** What `waiveChaosEarthLateness` takes. */
export type WaiveChaosEarthLatenessInput = {
  /** The combatant. */
  combatantId: string;
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** Through whose eyes a webhook reads. */
export type WebhookAudience =
  /** All that the webhook’s owner knows: for a game master, every secret. */
  | 'OWNER'
  /** Only what the whole table knows, and so safe to post in a shared channel. */
  | 'TABLE';

/** What became of a message. */
export type WebhookDeliveryStatus =
  /** The receiver answered with a status from 200 to 299. */
  | 'DELIVERED'
  /** The server has given up on it. */
  | 'FAILED'
  /** It is in line, or will be tried again. */
  | 'PENDING'
  /** When its turn came, the audience could no longer see it, or the webhook no longer asked for it. */
  | 'WITHHELD';

/** Whether a webhook sends. One that has stopped keeps its place, and catches up after `updateWebhook` with `active: true`. */
export type WebhookState =
  /** It sends. */
  | 'ACTIVE'
  /** It stopped because its receiver answered 410. */
  | 'GONE'
  /** Its owner stopped it, or revoked the token that set its URL or its secret. */
  | 'PAUSED'
  /** Of a notifier by e-mail alone: the link in its first mail has not been followed. */
  | 'UNCONFIRMED'
  /** It stopped because its receiver took nothing during all the attempts at one message. */
  | 'UNREACHABLE';

/** What `withdrawApplication` takes. */
export type WithdrawApplicationInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The recruitment. */
  recruitmentId: string;
};

/** What `withdrawBamfOffer` takes. */
export type WithdrawBamfOfferInput = {
  /** The character. */
  characterId: string;
  /** Refuse with VERSION_CONFLICT unless the character is still at this version. */
  expectedVersion?: number | null | undefined;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
};

/** What `withdrawBamfSide` takes. */
export type WithdrawBamfSideInput = {
  /** The encounter. */
  encounterId: string;
  /** Refuse with VERSION_CONFLICT unless the encounter is still at this version. */
  expectedVersion?: number | null | undefined;
  /** How. */
  how: BamfWithdrawal;
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** With `expectedVersion`: refuse only if the same part has changed. A fight is one part. */
  merge?: MergeInput | null | undefined;
  /** The side. */
  side: string;
};

/** What `withdrawUserApproval` takes. */
export type WithdrawUserApprovalInput = {
  /** Any text of your choosing. Sent again with the same input, the mutation happens only once. */
  idempotencyKey?: string | null | undefined;
  /** The user. */
  userId: string;
};

/** How a combatant has left a fight without falling. */
export type Withdrawal =
  /** It got away. */
  | 'FLED'
  /** It gave up. */
  | 'SURRENDERED';

export type AbortBamfActionMutationVariables = Exact<{
  input: AbortBamfActionInput;
}>;


export type AbortBamfActionMutation = { abortBamfAction: AbortBamfActionPayload | null };

export type AcceptApplicationMutationVariables = Exact<{
  input: AcceptApplicationInput;
}>;


export type AcceptApplicationMutation = { acceptApplication: AcceptApplicationPayload | null };

export type AcceptInviteMutationVariables = Exact<{
  input: AcceptInviteInput;
}>;


export type AcceptInviteMutation = { acceptInvite: AcceptInvitePayload | null };

export type ActivateSpecialAbilityMutationVariables = Exact<{
  input: ActivateSpecialAbilityInput;
}>;


export type ActivateSpecialAbilityMutation = { activateSpecialAbility: ActivateSpecialAbilityPayload | null };

export type AddBamfCombatantsMutationVariables = Exact<{
  input: AddBamfCombatantsInput;
}>;


export type AddBamfCombatantsMutation = { addBamfCombatants: AddBamfCombatantsPayload | null };

export type AddBamfEffectMutationVariables = Exact<{
  input: AddBamfEffectInput;
}>;


export type AddBamfEffectMutation = { addBamfEffect: AddBamfEffectPayload | null };

export type AddBattleDiceCombatantsMutationVariables = Exact<{
  input: AddBattleDiceCombatantsInput;
}>;


export type AddBattleDiceCombatantsMutation = { addBattleDiceCombatants: AddBattleDiceCombatantsPayload | null };

export type AddChaosEarthCombatantsMutationVariables = Exact<{
  input: AddChaosEarthCombatantsInput;
}>;


export type AddChaosEarthCombatantsMutation = { addChaosEarthCombatants: AddChaosEarthCombatantsPayload | null };

export type AddGearMutationVariables = Exact<{
  input: AddGearInput;
}>;


export type AddGearMutation = { addGear: AddGearPayload | null };

export type AddPasskeyMutationVariables = Exact<{
  input: AddPasskeyInput;
}>;


export type AddPasskeyMutation = { addPasskey: AddPasskeyPayload | null };

export type AdjustGemsMutationVariables = Exact<{
  input: AdjustGemsInput;
}>;


export type AdjustGemsMutation = { adjustGems: AdjustGemsPayload | null };

export type AdvanceEncounterMutationVariables = Exact<{
  input: AdvanceEncounterInput;
}>;


export type AdvanceEncounterMutation = { advanceEncounter: AdvanceEncounterPayload | null };

export type AnswerBamfQuestionMutationVariables = Exact<{
  input: AnswerBamfQuestionInput;
}>;


export type AnswerBamfQuestionMutation = { answerBamfQuestion: AnswerBamfQuestionPayload | null };

export type AnswerBattleDiceAttackMutationVariables = Exact<{
  input: AnswerBattleDiceAttackInput;
}>;


export type AnswerBattleDiceAttackMutation = { answerBattleDiceAttack: AnswerBattleDiceAttackPayload | null };

export type AnswerChaosEarthAttackMutationVariables = Exact<{
  input: AnswerChaosEarthAttackInput;
}>;


export type AnswerChaosEarthAttackMutation = { answerChaosEarthAttack: AnswerChaosEarthAttackPayload | null };

export type ApplyBamfDamageMutationVariables = Exact<{
  input: ApplyBamfDamageInput;
}>;


export type ApplyBamfDamageMutation = { applyBamfDamage: ApplyBamfDamagePayload | null };

export type ApplyBattleDiceDamageMutationVariables = Exact<{
  input: ApplyBattleDiceDamageInput;
}>;


export type ApplyBattleDiceDamageMutation = { applyBattleDiceDamage: ApplyBattleDiceDamagePayload | null };

export type ApproveBamfCharacterMutationVariables = Exact<{
  input: ApproveBamfCharacterInput;
}>;


export type ApproveBamfCharacterMutation = { approveBamfCharacter: ApproveBamfCharacterPayload | null };

export type ApproveCharacterMutationVariables = Exact<{
  input: ApproveCharacterInput;
}>;


export type ApproveCharacterMutation = { approveCharacter: ApproveCharacterPayload | null };

export type ApprovePendingAwardMutationVariables = Exact<{
  input: ApprovePendingAwardInput;
}>;


export type ApprovePendingAwardMutation = { approvePendingAward: ApprovePendingAwardPayload | null };

export type ApproveUserMutationVariables = Exact<{
  input: ApproveUserInput;
}>;


export type ApproveUserMutation = { approveUser: ApproveUserPayload | null };

export type ArchiveCampaignMutationVariables = Exact<{
  input: ArchiveCampaignInput;
}>;


export type ArchiveCampaignMutation = { archiveCampaign: ArchiveCampaignPayload | null };

export type ArchiveCharacterMutationVariables = Exact<{
  input: ArchiveCharacterInput;
}>;


export type ArchiveCharacterMutation = { archiveCharacter: ArchiveCharacterPayload | null };

export type ArchiveNoteMutationVariables = Exact<{
  input: ArchiveNoteInput;
}>;


export type ArchiveNoteMutation = { archiveNote: ArchiveNotePayload | null };

export type ArchivePreparedEncounterMutationVariables = Exact<{
  input: ArchivePreparedEncounterInput;
}>;


export type ArchivePreparedEncounterMutation = { archivePreparedEncounter: ArchivePreparedEncounterPayload | null };

export type ArchiveRollTableMutationVariables = Exact<{
  input: ArchiveRollTableInput;
}>;


export type ArchiveRollTableMutation = { archiveRollTable: ArchiveRollTablePayload | null };

export type ArchiveTemplateMutationVariables = Exact<{
  input: ArchiveTemplateInput;
}>;


export type ArchiveTemplateMutation = { archiveTemplate: ArchiveTemplatePayload | null };

export type AwardAttendanceGemsMutationVariables = Exact<{
  input: AwardAttendanceGemsInput;
}>;


export type AwardAttendanceGemsMutation = { awardAttendanceGems: AwardAttendanceGemsPayload | null };

export type AwardGemsMutationVariables = Exact<{
  input: AwardGemsInput;
}>;


export type AwardGemsMutation = { awardGems: AwardGemsPayload | null };

export type AwardPlusPointsFromCsvMutationVariables = Exact<{
  input: AwardPlusPointsFromCsvInput;
}>;


export type AwardPlusPointsFromCsvMutation = { awardPlusPointsFromCsv: AwardPlusPointsFromCsvPayload | null };

export type AwardPlusPointsMutationVariables = Exact<{
  input: AwardPlusPointsInput;
}>;


export type AwardPlusPointsMutation = { awardPlusPoints: AwardPlusPointsPayload | null };

export type AwardPlusPointsToPeopleMutationVariables = Exact<{
  input: AwardPlusPointsToPeopleInput;
}>;


export type AwardPlusPointsToPeopleMutation = { awardPlusPointsToPeople: AwardPlusPointsToPeoplePayload | null };

export type BeginChaosEarthMeleeMutationVariables = Exact<{
  input: BeginChaosEarthMeleeInput;
}>;


export type BeginChaosEarthMeleeMutation = { beginChaosEarthMelee: BeginChaosEarthMeleePayload | null };

export type BidInBamfAuctionMutationVariables = Exact<{
  input: BidInBamfAuctionInput;
}>;


export type BidInBamfAuctionMutation = { bidInBamfAuction: BidInBamfAuctionPayload | null };

export type BreakStuffMutationVariables = Exact<{
  input: BreakStuffInput;
}>;


export type BreakStuffMutation = { breakStuff: BreakStuffPayload | null };

export type BringInMutationVariables = Exact<{
  input: BringInInput;
}>;


export type BringInMutation = { bringIn: BringInPayload | null };

export type BuyDownSideEffectMutationVariables = Exact<{
  input: BuyDownSideEffectInput;
}>;


export type BuyDownSideEffectMutation = { buyDownSideEffect: BuyDownSideEffectPayload | null };

export type BuyKnackSlotMutationVariables = Exact<{
  input: BuyKnackSlotInput;
}>;


export type BuyKnackSlotMutation = { buyKnackSlot: BuyKnackSlotPayload | null };

export type CallBamfSphereMutationVariables = Exact<{
  input: CallBamfSphereInput;
}>;


export type CallBamfSphereMutation = { callBamfSphere: CallBamfSpherePayload | null };

export type CancelBamfAuctionMutationVariables = Exact<{
  input: CancelBamfAuctionInput;
}>;


export type CancelBamfAuctionMutation = { cancelBamfAuction: CancelBamfAuctionPayload | null };

export type CastBattleDiceSpellMutationVariables = Exact<{
  input: CastBattleDiceSpellInput;
}>;


export type CastBattleDiceSpellMutation = { castBattleDiceSpell: CastBattleDiceSpellPayload | null };

export type ChangeBamfBodyMutationVariables = Exact<{
  input: ChangeBamfBodyInput;
}>;


export type ChangeBamfBodyMutation = { changeBamfBody: ChangeBamfBodyPayload | null };

export type ChangeMemberRoleMutationVariables = Exact<{
  input: ChangeMemberRoleInput;
}>;


export type ChangeMemberRoleMutation = { changeMemberRole: ChangeMemberRolePayload | null };

export type CheckBamfAbilityScoreMutationVariables = Exact<{
  input: CheckBamfAbilityScoreInput;
}>;


export type CheckBamfAbilityScoreMutation = { checkBamfAbilityScore: CheckBamfAbilityScorePayload | null };

export type CheckBamfConcentrationMutationVariables = Exact<{
  input: CheckBamfConcentrationInput;
}>;


export type CheckBamfConcentrationMutation = { checkBamfConcentration: CheckBamfConcentrationPayload | null };

export type CheckBamfExhaustionMutationVariables = Exact<{
  input: CheckBamfExhaustionInput;
}>;


export type CheckBamfExhaustionMutation = { checkBamfExhaustion: CheckBamfExhaustionPayload | null };

export type CheckBamfPerceptionMutationVariables = Exact<{
  input: CheckBamfPerceptionInput;
}>;


export type CheckBamfPerceptionMutation = { checkBamfPerception: CheckBamfPerceptionPayload | null };

export type CheckBamfSkillMutationVariables = Exact<{
  input: CheckBamfSkillInput;
}>;


export type CheckBamfSkillMutation = { checkBamfSkill: CheckBamfSkillPayload | null };

export type CheckBattleDiceAttributeMutationVariables = Exact<{
  input: CheckBattleDiceAttributeInput;
}>;


export type CheckBattleDiceAttributeMutation = { checkBattleDiceAttribute: CheckBattleDiceAttributePayload | null };

export type CheckBattleDiceSkillMutationVariables = Exact<{
  input: CheckBattleDiceSkillInput;
}>;


export type CheckBattleDiceSkillMutation = { checkBattleDiceSkill: CheckBattleDiceSkillPayload | null };

export type CheckChaosEarthLuckMutationVariables = Exact<{
  input: CheckChaosEarthLuckInput;
}>;


export type CheckChaosEarthLuckMutation = { checkChaosEarthLuck: CheckChaosEarthLuckPayload | null };

export type CheckChaosEarthPerceptionMutationVariables = Exact<{
  input: CheckChaosEarthPerceptionInput;
}>;


export type CheckChaosEarthPerceptionMutation = { checkChaosEarthPerception: CheckChaosEarthPerceptionPayload | null };

export type CheckChaosEarthSkillMutationVariables = Exact<{
  input: CheckChaosEarthSkillInput;
}>;


export type CheckChaosEarthSkillMutation = { checkChaosEarthSkill: CheckChaosEarthSkillPayload | null };

export type CheckDangerSenseMutationVariables = Exact<{
  input: CheckDangerSenseInput;
}>;


export type CheckDangerSenseMutation = { checkDangerSense: CheckDangerSensePayload | null };

export type CheckLatentAbilityMutationVariables = Exact<{
  input: CheckLatentAbilityInput;
}>;


export type CheckLatentAbilityMutation = { checkLatentAbility: CheckLatentAbilityPayload | null };

export type ChooseBattleDiceSlotMutationVariables = Exact<{
  input: ChooseBattleDiceSlotInput;
}>;


export type ChooseBattleDiceSlotMutation = { chooseBattleDiceSlot: ChooseBattleDiceSlotPayload | null };

export type ChooseMartialArtsMoveMutationVariables = Exact<{
  input: ChooseMartialArtsMoveInput;
}>;


export type ChooseMartialArtsMoveMutation = { chooseMartialArtsMove: ChooseMartialArtsMovePayload | null };

export type ClaimBamfCharacterMutationVariables = Exact<{
  input: ClaimBamfCharacterInput;
}>;


export type ClaimBamfCharacterMutation = { claimBamfCharacter: ClaimBamfCharacterPayload | null };

export type CloseBamfLotMutationVariables = Exact<{
  input: CloseBamfLotInput;
}>;


export type CloseBamfLotMutation = { closeBamfLot: CloseBamfLotPayload | null };

export type CloseChaosEarthDeclarationsMutationVariables = Exact<{
  input: CloseChaosEarthDeclarationsInput;
}>;


export type CloseChaosEarthDeclarationsMutation = { closeChaosEarthDeclarations: CloseChaosEarthDeclarationsPayload | null };

export type ClosePlaySessionMutationVariables = Exact<{
  input: ClosePlaySessionInput;
}>;


export type ClosePlaySessionMutation = { closePlaySession: ClosePlaySessionPayload | null };

export type CloseRecruitmentMutationVariables = Exact<{
  input: CloseRecruitmentInput;
}>;


export type CloseRecruitmentMutation = { closeRecruitment: CloseRecruitmentPayload | null };

export type ClumpBattleDiceMutationVariables = Exact<{
  input: ClumpBattleDiceInput;
}>;


export type ClumpBattleDiceMutation = { clumpBattleDice: ClumpBattleDicePayload | null };

export type CollideBattleDiceCombatantMutationVariables = Exact<{
  input: CollideBattleDiceCombatantInput;
}>;


export type CollideBattleDiceCombatantMutation = { collideBattleDiceCombatant: CollideBattleDiceCombatantPayload | null };

export type ConfigureBamfCampaignMutationVariables = Exact<{
  input: ConfigureBamfCampaignInput;
}>;


export type ConfigureBamfCampaignMutation = { configureBamfCampaign: ConfigureBamfCampaignPayload | null };

export type ConfigureBattleDiceCampaignMutationVariables = Exact<{
  input: ConfigureBattleDiceCampaignInput;
}>;


export type ConfigureBattleDiceCampaignMutation = { configureBattleDiceCampaign: ConfigureBattleDiceCampaignPayload | null };

export type ConfigureChaosEarthCampaignMutationVariables = Exact<{
  input: ConfigureChaosEarthCampaignInput;
}>;


export type ConfigureChaosEarthCampaignMutation = { configureChaosEarthCampaign: ConfigureChaosEarthCampaignPayload | null };

export type CopyCharacterMutationVariables = Exact<{
  input: CopyCharacterInput;
}>;


export type CopyCharacterMutation = { copyCharacter: CopyCharacterPayload | null };

export type CreateBamfCharacterMutationVariables = Exact<{
  input: CreateBamfCharacterInput;
}>;


export type CreateBamfCharacterMutation = { createBamfCharacter: CreateBamfCharacterPayload | null };

export type CreateBattleDiceCharacterMutationVariables = Exact<{
  input: CreateBattleDiceCharacterInput;
}>;


export type CreateBattleDiceCharacterMutation = { createBattleDiceCharacter: CreateBattleDiceCharacterPayload | null };

export type CreateCampaignMutationVariables = Exact<{
  input: CreateCampaignInput;
}>;


export type CreateCampaignMutation = { createCampaign: CreateCampaignPayload | null };

export type CreateChaosEarthCharacterMutationVariables = Exact<{
  input: CreateChaosEarthCharacterInput;
}>;


export type CreateChaosEarthCharacterMutation = { createChaosEarthCharacter: CreateChaosEarthCharacterPayload | null };

export type CreateEmailNotifierMutationVariables = Exact<{
  input: CreateEmailNotifierInput;
}>;


export type CreateEmailNotifierMutation = { createEmailNotifier: CreateEmailNotifierPayload | null };

export type CreateIntegrationMutationVariables = Exact<{
  input: CreateIntegrationInput;
}>;


export type CreateIntegrationMutation = { createIntegration: CreateIntegrationPayload | null };

export type CreateIntegrationTokenMutationVariables = Exact<{
  input: CreateIntegrationTokenInput;
}>;


export type CreateIntegrationTokenMutation = { createIntegrationToken: CreateIntegrationTokenPayload | null };

export type CreateInviteMutationVariables = Exact<{
  input: CreateInviteInput;
}>;


export type CreateInviteMutation = { createInvite: CreateInvitePayload | null };

export type CreateLinkCodeMutationVariables = Exact<{
  input: CreateLinkCodeInput;
}>;


export type CreateLinkCodeMutation = { createLinkCode: CreateLinkCodePayload | null };

export type CreateNoteMutationVariables = Exact<{
  input: CreateNoteInput;
}>;


export type CreateNoteMutation = { createNote: CreateNotePayload | null };

export type CreatePostMutationVariables = Exact<{
  input: CreatePostInput;
}>;


export type CreatePostMutation = { createPost: CreatePostPayload | null };

export type CreatePushNotifierMutationVariables = Exact<{
  input: CreatePushNotifierInput;
}>;


export type CreatePushNotifierMutation = { createPushNotifier: CreatePushNotifierPayload | null };

export type CreateRecoveryCodesMutationVariables = Exact<{
  input: CreateRecoveryCodesInput;
}>;


export type CreateRecoveryCodesMutation = { createRecoveryCodes: CreateRecoveryCodesPayload | null };

export type CreateRegisteredIntegrationTokenMutationVariables = Exact<{
  input: CreateRegisteredIntegrationTokenInput;
}>;


export type CreateRegisteredIntegrationTokenMutation = { createRegisteredIntegrationToken: CreateRegisteredIntegrationTokenPayload | null };

export type CreateRollTableMutationVariables = Exact<{
  input: CreateRollTableInput;
}>;


export type CreateRollTableMutation = { createRollTable: CreateRollTablePayload | null };

export type CreateSignInCodeMutationVariables = Exact<{
  input: CreateSignInCodeInput;
}>;


export type CreateSignInCodeMutation = { createSignInCode: CreateSignInCodePayload | null };

export type CreateTokenMutationVariables = Exact<{
  input: CreateTokenInput;
}>;


export type CreateTokenMutation = { createToken: CreateTokenPayload | null };

export type CreateUserMutationVariables = Exact<{
  input: CreateUserInput;
}>;


export type CreateUserMutation = { createUser: CreateUserPayload | null };

export type CreateWebhookMutationVariables = Exact<{
  input: CreateWebhookInput;
}>;


export type CreateWebhookMutation = { createWebhook: CreateWebhookPayload | null };

export type CreateWebhookNotifierMutationVariables = Exact<{
  input: CreateWebhookNotifierInput;
}>;


export type CreateWebhookNotifierMutation = { createWebhookNotifier: CreateWebhookNotifierPayload | null };

export type DeclareBamfActionMutationVariables = Exact<{
  input: DeclareBamfActionInput;
}>;


export type DeclareBamfActionMutation = { declareBamfAction: DeclareBamfActionPayload | null };

export type DeclareBattleDiceIntentMutationVariables = Exact<{
  input: DeclareBattleDiceIntentInput;
}>;


export type DeclareBattleDiceIntentMutation = { declareBattleDiceIntent: DeclareBattleDiceIntentPayload | null };

export type DeclareChaosEarthActionsMutationVariables = Exact<{
  input: DeclareChaosEarthActionsInput;
}>;


export type DeclareChaosEarthActionsMutation = { declareChaosEarthActions: DeclareChaosEarthActionsPayload | null };

export type DeclineBamfReactionMutationVariables = Exact<{
  input: DeclineBamfReactionInput;
}>;


export type DeclineBamfReactionMutation = { declineBamfReaction: DeclineBamfReactionPayload | null };

export type DeclinePendingAwardMutationVariables = Exact<{
  input: DeclinePendingAwardInput;
}>;


export type DeclinePendingAwardMutation = { declinePendingAward: DeclinePendingAwardPayload | null };

export type DeductPlusPointsMutationVariables = Exact<{
  input: DeductPlusPointsInput;
}>;


export type DeductPlusPointsMutation = { deductPlusPoints: DeductPlusPointsPayload | null };

export type DeleteCampaignMutationVariables = Exact<{
  input: DeleteCampaignInput;
}>;


export type DeleteCampaignMutation = { deleteCampaign: DeleteCampaignPayload | null };

export type DeleteNotifierMutationVariables = Exact<{
  input: DeleteNotifierInput;
}>;


export type DeleteNotifierMutation = { deleteNotifier: DeleteNotifierPayload | null };

export type DeleteRegisteredIntegrationMutationVariables = Exact<{
  input: DeleteRegisteredIntegrationInput;
}>;


export type DeleteRegisteredIntegrationMutation = { deleteRegisteredIntegration: DeleteRegisteredIntegrationPayload | null };

export type DeleteUserMutationVariables = Exact<{
  input: DeleteUserInput;
}>;


export type DeleteUserMutation = { deleteUser: DeleteUserPayload | null };

export type DeleteWebhookMutationVariables = Exact<{
  input: DeleteWebhookInput;
}>;


export type DeleteWebhookMutation = { deleteWebhook: DeleteWebhookPayload | null };

export type DirectSpiritSwordMutationVariables = Exact<{
  input: DirectSpiritSwordInput;
}>;


export type DirectSpiritSwordMutation = { directSpiritSword: DirectSpiritSwordPayload | null };

export type EndBamfEffectMutationVariables = Exact<{
  input: EndBamfEffectInput;
}>;


export type EndBamfEffectMutation = { endBamfEffect: EndBamfEffectPayload | null };

export type EndBattleDiceTurnMutationVariables = Exact<{
  input: EndBattleDiceTurnInput;
}>;


export type EndBattleDiceTurnMutation = { endBattleDiceTurn: EndBattleDiceTurnPayload | null };

export type EndEncounterMutationVariables = Exact<{
  input: EndEncounterInput;
}>;


export type EndEncounterMutation = { endEncounter: EndEncounterPayload | null };

export type EquipBamfItemMutationVariables = Exact<{
  input: EquipBamfItemInput;
}>;


export type EquipBamfItemMutation = { equipBamfItem: EquipBamfItemPayload | null };

export type FollowBattleDiceHitMutationVariables = Exact<{
  input: FollowBattleDiceHitInput;
}>;


export type FollowBattleDiceHitMutation = { followBattleDiceHit: FollowBattleDiceHitPayload | null };

export type GainSpecialAbilityMutationVariables = Exact<{
  input: GainSpecialAbilityInput;
}>;


export type GainSpecialAbilityMutation = { gainSpecialAbility: GainSpecialAbilityPayload | null };

export type GiveBattleDiceItemsMutationVariables = Exact<{
  input: GiveBattleDiceItemsInput;
}>;


export type GiveBattleDiceItemsMutation = { giveBattleDiceItems: GiveBattleDiceItemsPayload | null };

export type GiveGemsMutationVariables = Exact<{
  input: GiveGemsInput;
}>;


export type GiveGemsMutation = { giveGems: GiveGemsPayload | null };

export type GrantBamfItemsMutationVariables = Exact<{
  input: GrantBamfItemsInput;
}>;


export type GrantBamfItemsMutation = { grantBamfItems: GrantBamfItemsPayload | null };

export type GrantGemsMutationVariables = Exact<{
  input: GrantGemsInput;
}>;


export type GrantGemsMutation = { grantGems: GrantGemsPayload | null };

export type HandleBattleDiceItemMutationVariables = Exact<{
  input: HandleBattleDiceItemInput;
}>;


export type HandleBattleDiceItemMutation = { handleBattleDiceItem: HandleBattleDiceItemPayload | null };

export type HideCharacterMutationVariables = Exact<{
  input: HideCharacterInput;
}>;


export type HideCharacterMutation = { hideCharacter: HideCharacterPayload | null };

export type HideNoteMutationVariables = Exact<{
  input: HideNoteInput;
}>;


export type HideNoteMutation = { hideNote: HideNotePayload | null };

export type HideSpecialAbilityMutationVariables = Exact<{
  input: HideSpecialAbilityInput;
}>;


export type HideSpecialAbilityMutation = { hideSpecialAbility: HideSpecialAbilityPayload | null };

export type ImportCampaignMutationVariables = Exact<{
  input: ImportCampaignInput;
}>;


export type ImportCampaignMutation = { importCampaign: ImportCampaignPayload | null };

export type ImportCharacterMutationVariables = Exact<{
  input: ImportCharacterInput;
}>;


export type ImportCharacterMutation = { importCharacter: ImportCharacterPayload | null };

export type ImportPackMutationVariables = Exact<{
  input: ImportPackInput;
}>;


export type ImportPackMutation = { importPack: ImportPackPayload | null };

export type ImproveBamfAbilityScoreMutationVariables = Exact<{
  input: ImproveBamfAbilityScoreInput;
}>;


export type ImproveBamfAbilityScoreMutation = { improveBamfAbilityScore: ImproveBamfAbilityScorePayload | null };

export type ImproveBamfSkillMutationVariables = Exact<{
  input: ImproveBamfSkillInput;
}>;


export type ImproveBamfSkillMutation = { improveBamfSkill: ImproveBamfSkillPayload | null };

export type ImproveBattleDiceSpellMutationVariables = Exact<{
  input: ImproveBattleDiceSpellInput;
}>;


export type ImproveBattleDiceSpellMutation = { improveBattleDiceSpell: ImproveBattleDiceSpellPayload | null };

export type ImproveSpecialAbilityMutationVariables = Exact<{
  input: ImproveSpecialAbilityInput;
}>;


export type ImproveSpecialAbilityMutation = { improveSpecialAbility: ImproveSpecialAbilityPayload | null };

export type InstallIntegrationMutationVariables = Exact<{
  input: InstallIntegrationInput;
}>;


export type InstallIntegrationMutation = { installIntegration: InstallIntegrationPayload | null };

export type InterruptSpecialAbilityMutationVariables = Exact<{
  input: InterruptSpecialAbilityInput;
}>;


export type InterruptSpecialAbilityMutation = { interruptSpecialAbility: InterruptSpecialAbilityPayload | null };

export type KeepBamfOpponentMutationVariables = Exact<{
  input: KeepBamfOpponentInput;
}>;


export type KeepBamfOpponentMutation = { keepBamfOpponent: KeepBamfOpponentPayload | null };

export type LeaveCampaignMutationVariables = Exact<{
  input: LeaveCampaignInput;
}>;


export type LeaveCampaignMutation = { leaveCampaign: LeaveCampaignPayload | null };

export type MarkCharacterReadyMutationVariables = Exact<{
  input: MarkCharacterReadyInput;
}>;


export type MarkCharacterReadyMutation = { markCharacterReady: MarkCharacterReadyPayload | null };

export type OfferBamfCharacterMutationVariables = Exact<{
  input: OfferBamfCharacterInput;
}>;


export type OfferBamfCharacterMutation = { offerBamfCharacter: OfferBamfCharacterPayload | null };

export type OpenBamfAuctionMutationVariables = Exact<{
  input: OpenBamfAuctionInput;
}>;


export type OpenBamfAuctionMutation = { openBamfAuction: OpenBamfAuctionPayload | null };

export type OpenPlaySessionMutationVariables = Exact<{
  input: OpenPlaySessionInput;
}>;


export type OpenPlaySessionMutation = { openPlaySession: OpenPlaySessionPayload | null };

export type OpenRecruitmentMutationVariables = Exact<{
  input: OpenRecruitmentInput;
}>;


export type OpenRecruitmentMutation = { openRecruitment: OpenRecruitmentPayload | null };

export type OverrideBamfSheetMutationVariables = Exact<{
  input: OverrideBamfSheetInput;
}>;


export type OverrideBamfSheetMutation = { overrideBamfSheet: OverrideBamfSheetPayload | null };

export type OverrideBattleDiceSheetMutationVariables = Exact<{
  input: OverrideBattleDiceSheetInput;
}>;


export type OverrideBattleDiceSheetMutation = { overrideBattleDiceSheet: OverrideBattleDiceSheetPayload | null };

export type OverrideChaosEarthSheetMutationVariables = Exact<{
  input: OverrideChaosEarthSheetInput;
}>;


export type OverrideChaosEarthSheetMutation = { overrideChaosEarthSheet: OverrideChaosEarthSheetPayload | null };

export type PassBamfTimeMutationVariables = Exact<{
  input: PassBamfTimeInput;
}>;


export type PassBamfTimeMutation = { passBamfTime: PassBamfTimePayload | null };

export type PassBattleDiceTimeMutationVariables = Exact<{
  input: PassBattleDiceTimeInput;
}>;


export type PassBattleDiceTimeMutation = { passBattleDiceTime: PassBattleDiceTimePayload | null };

export type PassChaosEarthTimeMutationVariables = Exact<{
  input: PassChaosEarthTimeInput;
}>;


export type PassChaosEarthTimeMutation = { passChaosEarthTime: PassChaosEarthTimePayload | null };

export type PerformActionMutationVariables = Exact<{
  input: PerformActionInput;
}>;


export type PerformActionMutation = { performAction: PerformActionPayload };

export type PerformTextMutationVariables = Exact<{
  input: PerformTextInput;
}>;


export type PerformTextMutation = { performText: PerformTextPayload };

export type PreemptBattleDiceActionMutationVariables = Exact<{
  input: PreemptBattleDiceActionInput;
}>;


export type PreemptBattleDiceActionMutation = { preemptBattleDiceAction: PreemptBattleDiceActionPayload | null };

export type PrepareEncounterMutationVariables = Exact<{
  input: PrepareEncounterInput;
}>;


export type PrepareEncounterMutation = { prepareEncounter: PrepareEncounterPayload | null };

export type RateBamfCharacterMutationVariables = Exact<{
  input: RateBamfCharacterInput;
}>;


export type RateBamfCharacterMutation = { rateBamfCharacter: RateBamfCharacterPayload | null };

export type ReassignCharacterMutationVariables = Exact<{
  input: ReassignCharacterInput;
}>;


export type ReassignCharacterMutation = { reassignCharacter: ReassignCharacterPayload | null };

export type RedeemLinkCodeMutationVariables = Exact<{
  input: RedeemLinkCodeInput;
}>;


export type RedeemLinkCodeMutation = { redeemLinkCode: RedeemLinkCodePayload | null };

export type RedeemRecoveryCodeMutationVariables = Exact<{
  input: RedeemRecoveryCodeInput;
}>;


export type RedeemRecoveryCodeMutation = { redeemRecoveryCode: RedeemRecoveryCodePayload | null };

export type RedeemSignInCodeMutationVariables = Exact<{
  input: RedeemSignInCodeInput;
}>;


export type RedeemSignInCodeMutation = { redeemSignInCode: RedeemSignInCodePayload | null };

export type RegisterIntegrationMutationVariables = Exact<{
  input: RegisterIntegrationInput;
}>;


export type RegisterIntegrationMutation = { registerIntegration: RegisterIntegrationPayload | null };

export type ReinstateUserMutationVariables = Exact<{
  input: ReinstateUserInput;
}>;


export type ReinstateUserMutation = { reinstateUser: ReinstateUserPayload | null };

export type ReissueUserTokenMutationVariables = Exact<{
  input: ReissueUserTokenInput;
}>;


export type ReissueUserTokenMutation = { reissueUserToken: ReissueUserTokenPayload | null };

export type RelateBamfSkillsMutationVariables = Exact<{
  input: RelateBamfSkillsInput;
}>;


export type RelateBamfSkillsMutation = { relateBamfSkills: RelateBamfSkillsPayload | null };

export type ReloadBamfWeaponMutationVariables = Exact<{
  input: ReloadBamfWeaponInput;
}>;


export type ReloadBamfWeaponMutation = { reloadBamfWeapon: ReloadBamfWeaponPayload | null };

export type ReloadChaosEarthWeaponMutationVariables = Exact<{
  input: ReloadChaosEarthWeaponInput;
}>;


export type ReloadChaosEarthWeaponMutation = { reloadChaosEarthWeapon: ReloadChaosEarthWeaponPayload | null };

export type RemoveBamfCombatantMutationVariables = Exact<{
  input: RemoveBamfCombatantInput;
}>;


export type RemoveBamfCombatantMutation = { removeBamfCombatant: RemoveBamfCombatantPayload | null };

export type RemoveBamfHomebrewMutationVariables = Exact<{
  input: RemoveBamfHomebrewInput;
}>;


export type RemoveBamfHomebrewMutation = { removeBamfHomebrew: RemoveBamfHomebrewPayload | null };

export type RemoveGearMutationVariables = Exact<{
  input: RemoveGearInput;
}>;


export type RemoveGearMutation = { removeGear: RemoveGearPayload | null };

export type RemoveMemberMutationVariables = Exact<{
  input: RemoveMemberInput;
}>;


export type RemoveMemberMutation = { removeMember: RemoveMemberPayload | null };

export type RemovePasskeyMutationVariables = Exact<{
  input: RemovePasskeyInput;
}>;


export type RemovePasskeyMutation = { removePasskey: RemovePasskeyPayload | null };

export type RemovePostMutationVariables = Exact<{
  input: RemovePostInput;
}>;


export type RemovePostMutation = { removePost: RemovePostPayload | null };

export type RenameCharacterMutationVariables = Exact<{
  input: RenameCharacterInput;
}>;


export type RenameCharacterMutation = { renameCharacter: RenameCharacterPayload | null };

export type RenameViewerMutationVariables = Exact<{
  input: RenameViewerInput;
}>;


export type RenameViewerMutation = { renameViewer: RenameViewerPayload | null };

export type RepairBamfItemMutationVariables = Exact<{
  input: RepairBamfItemInput;
}>;


export type RepairBamfItemMutation = { repairBamfItem: RepairBamfItemPayload | null };

export type RepairBattleDiceItemMutationVariables = Exact<{
  input: RepairBattleDiceItemInput;
}>;


export type RepairBattleDiceItemMutation = { repairBattleDiceItem: RepairBattleDiceItemPayload | null };

export type ReplanChaosEarthActionsMutationVariables = Exact<{
  input: ReplanChaosEarthActionsInput;
}>;


export type ReplanChaosEarthActionsMutation = { replanChaosEarthActions: ReplanChaosEarthActionsPayload | null };

export type ResendWebhookDeliveryMutationVariables = Exact<{
  input: ResendWebhookDeliveryInput;
}>;


export type ResendWebhookDeliveryMutation = { resendWebhookDelivery: ResendWebhookDeliveryPayload | null };

export type RestoreCampaignMutationVariables = Exact<{
  input: RestoreCampaignInput;
}>;


export type RestoreCampaignMutation = { restoreCampaign: RestoreCampaignPayload | null };

export type RestoreCharacterMutationVariables = Exact<{
  input: RestoreCharacterInput;
}>;


export type RestoreCharacterMutation = { restoreCharacter: RestoreCharacterPayload | null };

export type RestoreNoteMutationVariables = Exact<{
  input: RestoreNoteInput;
}>;


export type RestoreNoteMutation = { restoreNote: RestoreNotePayload | null };

export type RestorePreparedEncounterMutationVariables = Exact<{
  input: RestorePreparedEncounterInput;
}>;


export type RestorePreparedEncounterMutation = { restorePreparedEncounter: RestorePreparedEncounterPayload | null };

export type RestoreRollTableMutationVariables = Exact<{
  input: RestoreRollTableInput;
}>;


export type RestoreRollTableMutation = { restoreRollTable: RestoreRollTablePayload | null };

export type RestoreTemplateMutationVariables = Exact<{
  input: RestoreTemplateInput;
}>;


export type RestoreTemplateMutation = { restoreTemplate: RestoreTemplatePayload | null };

export type RevealCharacterMutationVariables = Exact<{
  input: RevealCharacterInput;
}>;


export type RevealCharacterMutation = { revealCharacter: RevealCharacterPayload | null };

export type RevealEntryMutationVariables = Exact<{
  input: RevealEntryInput;
}>;


export type RevealEntryMutation = { revealEntry: RevealEntryPayload | null };

export type RevealNoteMutationVariables = Exact<{
  input: RevealNoteInput;
}>;


export type RevealNoteMutation = { revealNote: RevealNotePayload | null };

export type RevealSpecialAbilityMutationVariables = Exact<{
  input: RevealSpecialAbilityInput;
}>;


export type RevealSpecialAbilityMutation = { revealSpecialAbility: RevealSpecialAbilityPayload | null };

export type RevokeAppMutationVariables = Exact<{
  input: RevokeAppInput;
}>;


export type RevokeAppMutation = { revokeApp: RevokeAppPayload | null };

export type RevokeInviteMutationVariables = Exact<{
  input: RevokeInviteInput;
}>;


export type RevokeInviteMutation = { revokeInvite: RevokeInvitePayload | null };

export type RevokeTokenMutationVariables = Exact<{
  input: RevokeTokenInput;
}>;


export type RevokeTokenMutation = { revokeToken: RevokeTokenPayload | null };

export type RewindCampaignMutationVariables = Exact<{
  input: RewindCampaignInput;
}>;


export type RewindCampaignMutation = { rewindCampaign: RewindCampaignPayload | null };

export type RollBamfContestMutationVariables = Exact<{
  input: RollBamfContestInput;
}>;


export type RollBamfContestMutation = { rollBamfContest: RollBamfContestPayload | null };

export type RollBamfScoresMutationVariables = Exact<{
  input: RollBamfScoresInput;
}>;


export type RollBamfScoresMutation = { rollBamfScores: RollBamfScoresPayload | null };

export type RollBattleDiceAttributesMutationVariables = Exact<{
  input: RollBattleDiceAttributesInput;
}>;


export type RollBattleDiceAttributesMutation = { rollBattleDiceAttributes: RollBattleDiceAttributesPayload | null };

export type RollBattleDiceMatchMutationVariables = Exact<{
  input: RollBattleDiceMatchInput;
}>;


export type RollBattleDiceMatchMutation = { rollBattleDiceMatch: RollBattleDiceMatchPayload | null };

export type RollDiceMutationVariables = Exact<{
  input: RollDiceInput;
}>;


export type RollDiceMutation = { rollDice: RollDicePayload | null };

export type RollOnTableMutationVariables = Exact<{
  input: RollOnTableInput;
}>;


export type RollOnTableMutation = { rollOnTable: RollOnTablePayload | null };

export type RotateWebhookSecretMutationVariables = Exact<{
  input: RotateWebhookSecretInput;
}>;


export type RotateWebhookSecretMutation = { rotateWebhookSecret: RotateWebhookSecretPayload | null };

export type SaveBamfHomebrewArmorMutationVariables = Exact<{
  input: SaveBamfHomebrewArmorInput;
}>;


export type SaveBamfHomebrewArmorMutation = { saveBamfHomebrewArmor: SaveBamfHomebrewArmorPayload | null };

export type SaveBamfHomebrewMonsterMutationVariables = Exact<{
  input: SaveBamfHomebrewMonsterInput;
}>;


export type SaveBamfHomebrewMonsterMutation = { saveBamfHomebrewMonster: SaveBamfHomebrewMonsterPayload | null };

export type SaveBamfHomebrewProfessionMutationVariables = Exact<{
  input: SaveBamfHomebrewProfessionInput;
}>;


export type SaveBamfHomebrewProfessionMutation = { saveBamfHomebrewProfession: SaveBamfHomebrewProfessionPayload | null };

export type SaveBamfHomebrewShieldMutationVariables = Exact<{
  input: SaveBamfHomebrewShieldInput;
}>;


export type SaveBamfHomebrewShieldMutation = { saveBamfHomebrewShield: SaveBamfHomebrewShieldPayload | null };

export type SaveBamfHomebrewSkillMutationVariables = Exact<{
  input: SaveBamfHomebrewSkillInput;
}>;


export type SaveBamfHomebrewSkillMutation = { saveBamfHomebrewSkill: SaveBamfHomebrewSkillPayload | null };

export type SaveBamfHomebrewSpecialAbilityMutationVariables = Exact<{
  input: SaveBamfHomebrewSpecialAbilityInput;
}>;


export type SaveBamfHomebrewSpecialAbilityMutation = { saveBamfHomebrewSpecialAbility: SaveBamfHomebrewSpecialAbilityPayload | null };

export type SaveBamfHomebrewWeaponMutationVariables = Exact<{
  input: SaveBamfHomebrewWeaponInput;
}>;


export type SaveBamfHomebrewWeaponMutation = { saveBamfHomebrewWeapon: SaveBamfHomebrewWeaponPayload | null };

export type SaveTemplateMutationVariables = Exact<{
  input: SaveTemplateInput;
}>;


export type SaveTemplateMutation = { saveTemplate: SaveTemplatePayload | null };

export type SealBattleDiceBidMutationVariables = Exact<{
  input: SealBattleDiceBidInput;
}>;


export type SealBattleDiceBidMutation = { sealBattleDiceBid: SealBattleDiceBidPayload | null };

export type SendApplicationMutationVariables = Exact<{
  input: SendApplicationInput;
}>;


export type SendApplicationMutation = { sendApplication: SendApplicationPayload | null };

export type SendBackCharacterMutationVariables = Exact<{
  input: SendBackCharacterInput;
}>;


export type SendBackCharacterMutation = { sendBackCharacter: SendBackCharacterPayload | null };

export type SetActiveCharacterMutationVariables = Exact<{
  input: SetActiveCharacterInput;
}>;


export type SetActiveCharacterMutation = { setActiveCharacter: SetActiveCharacterPayload | null };

export type SetAutopilotMutationVariables = Exact<{
  input: SetAutopilotInput;
}>;


export type SetAutopilotMutation = { setAutopilot: SetAutopilotPayload | null };

export type SetBamfCircumstancesMutationVariables = Exact<{
  input: SetBamfCircumstancesInput;
}>;


export type SetBamfCircumstancesMutation = { setBamfCircumstances: SetBamfCircumstancesPayload | null };

export type SetBamfDeadlineMutationVariables = Exact<{
  input: SetBamfDeadlineInput;
}>;


export type SetBamfDeadlineMutation = { setBamfDeadline: SetBamfDeadlinePayload | null };

export type SetBamfOrdersMutationVariables = Exact<{
  input: SetBamfOrdersInput;
}>;


export type SetBamfOrdersMutation = { setBamfOrders: SetBamfOrdersPayload | null };

export type SetBamfPausesMutationVariables = Exact<{
  input: SetBamfPausesInput;
}>;


export type SetBamfPausesMutation = { setBamfPauses: SetBamfPausesPayload | null };

export type SetBattleDiceSurroundingsMutationVariables = Exact<{
  input: SetBattleDiceSurroundingsInput;
}>;


export type SetBattleDiceSurroundingsMutation = { setBattleDiceSurroundings: SetBattleDiceSurroundingsPayload | null };

export type SetChaosEarthTimerMutationVariables = Exact<{
  input: SetChaosEarthTimerInput;
}>;


export type SetChaosEarthTimerMutation = { setChaosEarthTimer: SetChaosEarthTimerPayload | null };

export type SetChaosEarthWatchMutationVariables = Exact<{
  input: SetChaosEarthWatchInput;
}>;


export type SetChaosEarthWatchMutation = { setChaosEarthWatch: SetChaosEarthWatchPayload | null };

export type SetCharacterAliasMutationVariables = Exact<{
  input: SetCharacterAliasInput;
}>;


export type SetCharacterAliasMutation = { setCharacterAlias: SetCharacterAliasPayload | null };

export type SetDeadlineMutationVariables = Exact<{
  input: SetDeadlineInput;
}>;


export type SetDeadlineMutation = { setDeadline: SetDeadlinePayload | null };

export type SetKnackSlotsMutationVariables = Exact<{
  input: SetKnackSlotsInput;
}>;


export type SetKnackSlotsMutation = { setKnackSlots: SetKnackSlotsPayload | null };

export type SetMemberEmailAddressesMutationVariables = Exact<{
  input: SetMemberEmailAddressesInput;
}>;


export type SetMemberEmailAddressesMutation = { setMemberEmailAddresses: SetMemberEmailAddressesPayload | null };

export type SetOrdersMutationVariables = Exact<{
  input: SetOrdersInput;
}>;


export type SetOrdersMutation = { setOrders: SetOrdersPayload | null };

export type SetSheetVisibilityMutationVariables = Exact<{
  input: SetSheetVisibilityInput;
}>;


export type SetSheetVisibilityMutation = { setSheetVisibility: SetSheetVisibilityPayload | null };

export type SetSpecialAbilityTermsMutationVariables = Exact<{
  input: SetSpecialAbilityTermsInput;
}>;


export type SetSpecialAbilityTermsMutation = { setSpecialAbilityTerms: SetSpecialAbilityTermsPayload | null };

export type SignInWithPasskeyMutationVariables = Exact<{
  input: SignInWithPasskeyInput;
}>;


export type SignInWithPasskeyMutation = { signInWithPasskey: SignInWithPasskeyPayload | null };

export type SkipBattleDiceDecisionsMutationVariables = Exact<{
  input: SkipBattleDiceDecisionsInput;
}>;


export type SkipBattleDiceDecisionsMutation = { skipBattleDiceDecisions: SkipBattleDiceDecisionsPayload | null };

export type SnapBamfActionMutationVariables = Exact<{
  input: SnapBamfActionInput;
}>;


export type SnapBamfActionMutation = { snapBamfAction: SnapBamfActionPayload | null };

export type SpendGemsMutationVariables = Exact<{
  input: SpendGemsInput;
}>;


export type SpendGemsMutation = { spendGems: SpendGemsPayload | null };

export type StartBamfEncounterMutationVariables = Exact<{
  input: StartBamfEncounterInput;
}>;


export type StartBamfEncounterMutation = { startBamfEncounter: StartBamfEncounterPayload | null };

export type StartBattleDiceEncounterMutationVariables = Exact<{
  input: StartBattleDiceEncounterInput;
}>;


export type StartBattleDiceEncounterMutation = { startBattleDiceEncounter: StartBattleDiceEncounterPayload | null };

export type StartChaosEarthEncounterMutationVariables = Exact<{
  input: StartChaosEarthEncounterInput;
}>;


export type StartChaosEarthEncounterMutation = { startChaosEarthEncounter: StartChaosEarthEncounterPayload | null };

export type StartPreparedEncounterMutationVariables = Exact<{
  input: StartPreparedEncounterInput;
}>;


export type StartPreparedEncounterMutation = { startPreparedEncounter: StartPreparedEncounterPayload | null };

export type SurrenderBattleDiceCombatantMutationVariables = Exact<{
  input: SurrenderBattleDiceCombatantInput;
}>;


export type SurrenderBattleDiceCombatantMutation = { surrenderBattleDiceCombatant: SurrenderBattleDiceCombatantPayload | null };

export type SurrenderChaosEarthCombatantMutationVariables = Exact<{
  input: SurrenderChaosEarthCombatantInput;
}>;


export type SurrenderChaosEarthCombatantMutation = { surrenderChaosEarthCombatant: SurrenderChaosEarthCombatantPayload | null };

export type SuspendUserMutationVariables = Exact<{
  input: SuspendUserInput;
}>;


export type SuspendUserMutation = { suspendUser: SuspendUserPayload | null };

export type SwitchBamfTargetMutationVariables = Exact<{
  input: SwitchBamfTargetInput;
}>;


export type SwitchBamfTargetMutation = { switchBamfTarget: SwitchBamfTargetPayload | null };

export type TakeBackPlusPointsMutationVariables = Exact<{
  input: TakeBackPlusPointsInput;
}>;


export type TakeBackPlusPointsMutation = { takeBackPlusPoints: TakeBackPlusPointsPayload | null };

export type TakeBattleDiceActionMutationVariables = Exact<{
  input: TakeBattleDiceActionInput;
}>;


export type TakeBattleDiceActionMutation = { takeBattleDiceAction: TakeBattleDiceActionPayload | null };

export type TakeChaosEarthActionMutationVariables = Exact<{
  input: TakeChaosEarthActionInput;
}>;


export type TakeChaosEarthActionMutation = { takeChaosEarthAction: TakeChaosEarthActionPayload | null };

export type TakeHeldBattleDiceTurnMutationVariables = Exact<{
  input: TakeHeldBattleDiceTurnInput;
}>;


export type TakeHeldBattleDiceTurnMutation = { takeHeldBattleDiceTurn: TakeHeldBattleDiceTurnPayload | null };

export type TrainBattleDiceSkillMutationVariables = Exact<{
  input: TrainBattleDiceSkillInput;
}>;


export type TrainBattleDiceSkillMutation = { trainBattleDiceSkill: TrainBattleDiceSkillPayload | null };

export type TransferBamfItemsMutationVariables = Exact<{
  input: TransferBamfItemsInput;
}>;


export type TransferBamfItemsMutation = { transferBamfItems: TransferBamfItemsPayload | null };

export type TransferCampaignMutationVariables = Exact<{
  input: TransferCampaignInput;
}>;


export type TransferCampaignMutation = { transferCampaign: TransferCampaignPayload | null };

export type TravelToBamfWorldMutationVariables = Exact<{
  input: TravelToBamfWorldInput;
}>;


export type TravelToBamfWorldMutation = { travelToBamfWorld: TravelToBamfWorldPayload | null };

export type UndoEntryMutationVariables = Exact<{
  input: UndoEntryInput;
}>;


export type UndoEntryMutation = { undoEntry: UndoEntryPayload | null };

export type UnequipBamfItemMutationVariables = Exact<{
  input: UnequipBamfItemInput;
}>;


export type UnequipBamfItemMutation = { unequipBamfItem: UnequipBamfItemPayload | null };

export type UnlinkExternalIdMutationVariables = Exact<{
  input: UnlinkExternalIdInput;
}>;


export type UnlinkExternalIdMutation = { unlinkExternalId: UnlinkExternalIdPayload | null };

export type UpdateBamfCombatantMutationVariables = Exact<{
  input: UpdateBamfCombatantInput;
}>;


export type UpdateBamfCombatantMutation = { updateBamfCombatant: UpdateBamfCombatantPayload | null };

export type UpdateBamfDraftMutationVariables = Exact<{
  input: UpdateBamfDraftInput;
}>;


export type UpdateBamfDraftMutation = { updateBamfDraft: UpdateBamfDraftPayload | null };

export type UpdateBamfItemMutationVariables = Exact<{
  input: UpdateBamfItemInput;
}>;


export type UpdateBamfItemMutation = { updateBamfItem: UpdateBamfItemPayload | null };

export type UpdateBamfProfileMutationVariables = Exact<{
  input: UpdateBamfProfileInput;
}>;


export type UpdateBamfProfileMutation = { updateBamfProfile: UpdateBamfProfilePayload | null };

export type UpdateBattleDiceCombatantMutationVariables = Exact<{
  input: UpdateBattleDiceCombatantInput;
}>;


export type UpdateBattleDiceCombatantMutation = { updateBattleDiceCombatant: UpdateBattleDiceCombatantPayload | null };

export type UpdateBattleDiceDraftMutationVariables = Exact<{
  input: UpdateBattleDiceDraftInput;
}>;


export type UpdateBattleDiceDraftMutation = { updateBattleDiceDraft: UpdateBattleDiceDraftPayload | null };

export type UpdateCampaignMutationVariables = Exact<{
  input: UpdateCampaignInput;
}>;


export type UpdateCampaignMutation = { updateCampaign: UpdateCampaignPayload | null };

export type UpdateChaosEarthCombatantMutationVariables = Exact<{
  input: UpdateChaosEarthCombatantInput;
}>;


export type UpdateChaosEarthCombatantMutation = { updateChaosEarthCombatant: UpdateChaosEarthCombatantPayload | null };

export type UpdateChaosEarthDraftMutationVariables = Exact<{
  input: UpdateChaosEarthDraftInput;
}>;


export type UpdateChaosEarthDraftMutation = { updateChaosEarthDraft: UpdateChaosEarthDraftPayload | null };

export type UpdateIntegrationMutationVariables = Exact<{
  input: UpdateIntegrationInput;
}>;


export type UpdateIntegrationMutation = { updateIntegration: UpdateIntegrationPayload | null };

export type UpdateNoteMutationVariables = Exact<{
  input: UpdateNoteInput;
}>;


export type UpdateNoteMutation = { updateNote: UpdateNotePayload | null };

export type UpdateNotifierMutationVariables = Exact<{
  input: UpdateNotifierInput;
}>;


export type UpdateNotifierMutation = { updateNotifier: UpdateNotifierPayload | null };

export type UpdatePostMutationVariables = Exact<{
  input: UpdatePostInput;
}>;


export type UpdatePostMutation = { updatePost: UpdatePostPayload | null };

export type UpdatePreparedEncounterMutationVariables = Exact<{
  input: UpdatePreparedEncounterInput;
}>;


export type UpdatePreparedEncounterMutation = { updatePreparedEncounter: UpdatePreparedEncounterPayload | null };

export type UpdateRecruitmentMutationVariables = Exact<{
  input: UpdateRecruitmentInput;
}>;


export type UpdateRecruitmentMutation = { updateRecruitment: UpdateRecruitmentPayload | null };

export type UpdateRollTableMutationVariables = Exact<{
  input: UpdateRollTableInput;
}>;


export type UpdateRollTableMutation = { updateRollTable: UpdateRollTablePayload | null };

export type UpdateTemplateMutationVariables = Exact<{
  input: UpdateTemplateInput;
}>;


export type UpdateTemplateMutation = { updateTemplate: UpdateTemplatePayload | null };

export type UpdateWebhookMutationVariables = Exact<{
  input: UpdateWebhookInput;
}>;


export type UpdateWebhookMutation = { updateWebhook: UpdateWebhookPayload | null };

export type UseKnackSlotMutationVariables = Exact<{
  input: UseKnackSlotInput;
}>;


export type UseKnackSlotMutation = { useKnackSlot: UseKnackSlotPayload | null };

export type UseLightningStrikeMutationVariables = Exact<{
  input: UseLightningStrikeInput;
}>;


export type UseLightningStrikeMutation = { useLightningStrike: UseLightningStrikePayload | null };

export type UseUpBamfItemMutationVariables = Exact<{
  input: UseUpBamfItemInput;
}>;


export type UseUpBamfItemMutation = { useUpBamfItem: UseUpBamfItemPayload | null };

export type WaiveChaosEarthLatenessMutationVariables = Exact<{
  input: WaiveChaosEarthLatenessInput;
}>;


export type WaiveChaosEarthLatenessMutation = { waiveChaosEarthLateness: WaiveChaosEarthLatenessPayload | null };

export type WithdrawApplicationMutationVariables = Exact<{
  input: WithdrawApplicationInput;
}>;


export type WithdrawApplicationMutation = { withdrawApplication: WithdrawApplicationPayload | null };

export type WithdrawBamfOfferMutationVariables = Exact<{
  input: WithdrawBamfOfferInput;
}>;


export type WithdrawBamfOfferMutation = { withdrawBamfOffer: WithdrawBamfOfferPayload | null };

export type WithdrawBamfSideMutationVariables = Exact<{
  input: WithdrawBamfSideInput;
}>;


export type WithdrawBamfSideMutation = { withdrawBamfSide: WithdrawBamfSidePayload | null };

export type WithdrawUserApprovalMutationVariables = Exact<{
  input: WithdrawUserApprovalInput;
}>;


export type WithdrawUserApprovalMutation = { withdrawUserApproval: WithdrawUserApprovalPayload | null };

/** What `abortBamfAction` returns. */
export type AbortBamfActionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `acceptApplication` returns. */
export type AcceptApplicationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** Their seat. */
  member: Member | null };

/** What `acceptInvite` returns. */
export type AcceptInvitePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the caller already had one. Shown once; only its hash is stored. */
  token: string | null,
  /** The user. */
  user: User,
  /** The campaign that was joined. */
  campaign: Campaign };

/** Something that the caller can do, or is told why not, in terms that need no knowledge of the game. */
export type Action = {
  /** Opaque. It names the action, who takes it, and the decision that it was offered for, if any. */
  id: string,
  /** The same for this kind of action in every campaign, for icons and translations. */
  key: string,
  /** What to show. */
  label: string,
  /** A heading to gather actions under. */
  group: string,
  /** Why it cannot be done now. While this is null, performing it with its defaults is not refused. */
  refusal: string | null,
  /** Of an action that is hard to take back: what will follow. Show it, and ask before sending. */
  warning: string | null,
  /** Whether the fight waits for a decision that this action would make. */
  due: boolean,
  /** What the server would choose for that decision, with these defaults. Each awaited decision has one. */
  suggested: boolean,
  /** Its cost, time and chance in a few words, as far as the caller may know them. */
  quote: string | null,
  /** A line for `performText` that does the same. A text that must be given has an example in its place. */
  text: string,
  /** Who takes it; null for an action of a fight or of the campaign. */
  actor: { id: string, name: string } | null,
  /** What can be chosen, in the order in which to ask. */
  parameters: Array<ActionParameter>,
  /** The rolls to ask for first from one who throws physical dice. Play may call for more, or fewer. */
  rolls: Array<RollKind> };

/** One thing that can be chosen for a parameter. */
export type ActionChoice = {
  /** What to send. */
  value: string,
  /** What to show. */
  label: string };

/** Something that an action lets its taker choose. Which ones an action has can depend on the earlier ones. */
export type ActionParameter = {
  /** Its name in `arguments`. */
  key: string,
  /** What to show. */
  label: string,
  /** A line of help, where the label is not enough. */
  hint: string | null,
  /** What it takes. */
  kind: ActionParameterKind,
  /** The values that it has, with the arguments that were given. Empty where there is none. */
  default: Array<string>,
  /** Whether it needs a value. Only text, such as a name, may need one and have no default. */
  required: boolean,
  /** Of TEXT: something that would do, to show in an empty box. */
  example: string | null,
  /** The least number, or the fewest choices. */
  min: number | null,
  /** The greatest number, or the most choices. */
  max: number | null,
  /** Why its value will not do, where the action’s refusal can be laid to one parameter. */
  refusal: string | null,
  /** The value with which the action goes on to ask for a point, as the parameters `x` and `y`. */
  pointValue: string | null,
  /** Of ONE_OF and SOME_OF. Not every set of choices is allowed; `action` says whether one is. */
  choices: Array<ActionChoice> | null,
  /** Of `x`: the outline of the ground that the action covers, if it is aimed at that point. */
  area: Array<Position> | null };

/** What `activateSpecialAbility` returns. */
export type ActivateSpecialAbilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What it cost. Null when the result is kept from the caller. */
  talSpent: number | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `addBamfCombatants` returns. */
export type AddBamfCombatantsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `addBamfEffect` returns. */
export type AddBamfEffectPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `addBattleDiceCombatants` returns. */
export type AddBattleDiceCombatantsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `addChaosEarthCombatants` returns. */
export type AddChaosEarthCombatantsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `addGear` returns. */
export type AddGearPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `addPasskey` returns. */
export type AddPasskeyPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The passkey’s `id`. */
  passkeyId: string };

/** What `adjustGems` returns. */
export type AdjustGemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `advanceEncounter` returns. */
export type AdvanceEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** An amount, and how likely it is. */
export type AmountChance = {
  /** The amount. */
  amount: number,
  /** From 0 to 1. */
  probability: number };

/** What `answerBamfQuestion` returns. */
export type AnswerBamfQuestionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `answerBattleDiceAttack` returns. */
export type AnswerBattleDiceAttackPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `answerChaosEarthAttack` returns. */
export type AnswerChaosEarthAttackPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** An app that a user has let in by OAuth. One that was let in twice, as on two phones, is listed twice. */
export type App = {
  /** It stays the same as the app’s tokens are refreshed. */
  id: string,
  /** As the app gave it; nobody has checked it. */
  name: string,
  /** What it may do. */
  scopes: Array<TokenScope>,
  /** The only campaigns that it reaches; null for all the user’s. */
  campaignIds: Array<string> | null,
  /** When it was let in. */
  createdAt: string,
  /** When it last used or refreshed its token, to the minute. */
  lastUsedAt: string };

/** A request for a seat. Only its applicant and the game masters read it. */
export type Application = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What it answers. */
  recruitmentId: string,
  /** The applicant’s name. */
  name: string,
  /** When it was last sent. */
  sentAt: string,
  /** Where it stands. */
  status: ApplicationStatus,
  /** The letter to one who was declined. */
  refusal: string | null,
  /** The campaign, once it is accepted. */
  campaignId: string | null,
  /** In the questionnaire’s order. */
  answers: Array<ApplicationAnswer> };

/** One answer of an applicant. */
export type ApplicationAnswer = {
  /** As it was asked at the time. */
  question: string,
  /** Plain text. */
  answer: string };

/** A page of a list of Application. */
export type ApplicationConnection = {
  /** What is on this page. */
  nodes: Array<Application>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `applyBamfDamage` returns. */
export type ApplyBamfDamagePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `applyBattleDiceDamage` returns. */
export type ApplyBattleDiceDamagePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `approveBamfCharacter` returns. */
export type ApproveBamfCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `approveCharacter` returns. */
export type ApproveCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `approvePendingAward` returns. */
export type ApprovePendingAwardPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `approveUser` returns. */
export type ApproveUserPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The user. */
  user: User };

/** What `archiveCampaign` returns. */
export type ArchiveCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `archiveCharacter` returns. */
export type ArchiveCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `archiveNote` returns. */
export type ArchiveNotePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The note as it now is; null if its writing has been undone. */
  note: Note | null };

/** What `archivePreparedEncounter` returns. */
export type ArchivePreparedEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** As it now is; null if its preparing has been undone. */
  preparedEncounter: PreparedEncounter | null };

/** What `archiveRollTable` returns. */
export type ArchiveRollTablePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The table as it now is; null if its writing has been undone. */
  rollTable: RollTable | null };

/** What `archiveTemplate` returns. */
export type ArchiveTemplatePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The template as it now is; null if its saving has been undone. */
  template: Template | null };

/** The odds of one plain attack, made as things stand. */
export type AttackOdds = {
  /** The name of what it is made with; null if unarmed. */
  weapon: string | null,
  /** The probability that it hits, from 0 to 1. */
  hit: number,
  /** The figures leave out what could only lower them: a closed sheet, or a defense yet to be chosen. */
  atBest: boolean,
  /** An average target stands in for one whose sheet is closed, so the truth may be higher or lower. */
  estimated: boolean,
  /** The mean before armor, counting a miss as 0. */
  damage: number,
  /** The probability that the target falls. Null if its sheet is closed, or the game cannot tell. */
  fells: number | null };

/** What `awardAttendanceGems` returns. */
export type AwardAttendanceGemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Gems that were awarded now. */
  awarded: number,
  /** Gems that had been awarded for that day before, or by `awardGems` on that day. */
  skipped: number,
  /** The people who were passed over, as they were named. A reply for the table shows no address. */
  guests: Array<string>,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `awardGems` returns. */
export type AwardGemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `awardPlusPointsFromCsv` returns. */
export type AwardPlusPointsFromCsvPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Rows that were awarded now. */
  awarded: number,
  /** Rows that had been awarded before. */
  skipped: number,
  /** The people who were passed over, as they were named. A reply for the table shows no address. */
  guests: Array<string>,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `awardPlusPoints` returns. */
export type AwardPlusPointsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Set when nothing has been awarded yet, since the award waits for a game master. */
  pendingAwardId: string | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `awardPlusPointsToPeople` returns. */
export type AwardPlusPointsToPeoplePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** People who were awarded now, or whose award waits. */
  awarded: number,
  /** People who had been awarded for this source before. */
  skipped: number,
  /** The people who were passed over, as they were named. A reply for the table shows no address. */
  guests: Array<string>,
  /** Set when nothing has been awarded yet, since the award waits for a game master. */
  pendingAwardId: string | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** An ability score, with what follows from it. */
export type BamfAbilityScore = {
  /** Such as `strength`. */
  key: string,
  /** From 1 to 100, as it counts now. */
  score: number,
  /** The character’s own, whatever body or weakness they have now. */
  ownScore: number,
  /** The rating of an untrained skill that it governs. */
  baseSkill: number,
  /** What a contest of this score is rolled against. */
  contestRoll: number,
  /** From 1 to 5. */
  aptitudeRolls: number };

/** Four ability scores of one sphere of life. */
export type BamfAbilitySet = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** Power, manipulation, resistance and appeal, in that order. */
  abilities: Array<BamfCatalogEntry> };

/** A simple action, with its time or the reason why it is barred. Parts can be combined, and their times add up. */
export type BamfActionOption = {
  /** How it is declared. */
  kind: BamfOptionKind,
  /** Words for a button. */
  name: string,
  /** Whether it can be declared now. */
  allowed: boolean,
  /** Why not. */
  barred: string | null,
  /** How long it takes; null where that cannot be worked out. */
  segments: number | null,
  /** Whether an initiative roll that was put off comes first. */
  afterInitiative: boolean,
  /** The combatant against whom it was worked out. */
  targetId: string | null,
  /** The weapon or shield that it uses. */
  itemId: string | null,
  /** Of an attack. */
  technique: BamfTechnique | null,
  /** Of an attack. */
  brace: boolean,
  /** Of an attack. */
  burst: boolean,
  /** Of an attack. */
  thrown: boolean,
  /** Of a move. */
  run: boolean,
  /** Of a move: how far. */
  feet: number | null,
  /** Of a spray: its arc. */
  degrees: number | null,
  /** Of what telekinesis lifts. */
  weight: number | null,
  /** Of a stance. */
  stance: BamfStance | null,
  /** The key of the ability to activate. */
  specialAbility: string | null,
  /** Of an ability that must be told how much TAL to take: the least that will do. */
  tal: number | null,
  /** Of an ability that must be told what it is about: a stand-in, for the player to replace. */
  detail: string | null,
  /** Of what is to be broken. */
  tier: MartialArtsTier | null };

/** The armor that a character wears. */
export type BamfArmor = {
  /** What it is called. */
  name: string,
  /** What it takes off each blow now. */
  soak: number,
  /** Its soak without wear. */
  fullSoak: number };

/** Armor that can be had. */
export type BamfArmorDefinition = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether it is the campaign’s own, or the campaign’s version of one of the book’s. */
  homebrew: boolean,
  /** What it takes off each blow. */
  soak: number,
  /** What it does to combat speed. */
  weight: BamfWeight,
  /** What it takes of a draft’s points for weapons, armor and shields. */
  gearPoints: number };

/** The rolls that score one damage category. Categories that cannot be rolled, and misses, are left out. */
export type BamfAttackBand = {
  /** From 1 to 5, and 6 for a critical. */
  category: number,
  /** The lowest roll. */
  from: number,
  /** The highest roll. */
  to: number };

/** The exact odds of an attack. Those of a burst are of both its rolls together. */
export type BamfAttackOdds = {
  /** What the total is held against, `targetModifiers` included. Null if there is no roll. */
  target: number | null,
  /** Whether the attacker’s stance doubles the roll. */
  cautious: boolean,
  /** The probability that it lands, past evasion and any defense. */
  hit: number,
  /** The probability that the target falls. Null unless the caller may read the target’s sheet. */
  fells: number | null,
  /** What is added to the dice. */
  modifiers: Array<Modifier>,
  /** What is added to the target. */
  targetModifiers: Array<Modifier>,
  /** What is added to the category of a hit. */
  shifts: Array<Modifier>,
  /** The highest that lands: 0 is a miss, and 6 a critical. */
  category: Spread,
  /** Before shields and armor. */
  damage: Spread,
  /** Hit points lost, surface and deep together. Null unless the caller may read the target’s sheet. */
  wound: Spread | null };

/** An auction of special abilities. */
export type BamfAuction = {
  /** For the lot on the block; null before the first bid. */
  highestBid: number | null,
  /** What is still for sale, the most minor first. The first is on the block. */
  lots: Array<BamfLot>,
  /** Those whom the caller may know of. */
  bidders: Array<BamfBidder> };

/** What a special ability does. */
export type BamfAutomation = {
  /** A status that its user must have. */
  needs: BamfEffectStatus | null,
  /** It cannot be used while a state from it lasts. */
  alone: boolean,
  /** It may take TAL below 0. */
  overdraws: boolean,
  /** What a latent ability gives for as long as it is had. */
  always: Array<BamfEffectStatus>,
  /** Whom a use names. */
  targets: BamfAutomationTargeting,
  /** Null for none. */
  area: BamfAutomationArea | null,
  /** Empty unless it is scaleable. */
  options: Array<SpecialAbilityOption>,
  /** Null when a use need name nothing. */
  detail: BamfAutomationDetail | null,
  /** In order. */
  parts: Array<BamfAutomationPart> };

/** A number of an ability’s: `fixed`, and `times` a `size`. */
export type BamfAutomationAmount = {
  /** The same for everyone. */
  fixed: number,
  /** One of the ability’s `sizes`, or "rating", "tal" put in, "range" in feet or "duration" in seconds. */
  size: string | null,
  /** What the size is multiplied by. */
  times: number,
  /** A size that it cannot pass. */
  most: string | null,
  /** How options change it. */
  scaling: Array<BamfAutomationScaling> };

/** All who stand in it are targets. Without positions, they are named. */
export type BamfAutomationArea = {
  /** How it lies. */
  shape: BamfAreaShape,
  /** Its size; at 0 there is none. */
  feet: BamfAutomationAmount };

/** Damage. One roll serves all the targets of a use. */
export type BamfAutomationDamage = {
  /** Null for the surface first, and then deep. */
  wounds: BamfDamageKind | null,
  /** It passes armor and barriers. */
  ignoresArmor: boolean,
  /** So many d10. */
  dice: BamfAutomationAmount,
  /** And so much more. */
  plus: BamfAutomationAmount };

/** What a use must name in `detail`. */
export type BamfAutomationDetail = {
  /** Such as "the vessel". */
  names: string,
  /** It is bound for good to the first so many; null for no limit. */
  most: number | null };

/** Ends every effect that gives a status. */
export type BamfAutomationEnding = {
  /** Which. */
  status: BamfEffectStatus };

/** A figure that goes with a question. */
export type BamfAutomationFigure = {
  /** What it measures. */
  name: string,
  /** Such as "pounds". */
  unit: string,
  /** How much. */
  amount: BamfAutomationAmount };

/** One piece of gear for each use. */
export type BamfAutomationGoods = {
  /** What it is called. */
  name: string };

/** Hit points given back. */
export type BamfAutomationHealing = {
  /** So many d10 on the surface. */
  surfaceDice: BamfAutomationAmount,
  /** And so many more. */
  surface: BamfAutomationAmount,
  /** Deep hit points. */
  deep: BamfAutomationAmount };

/** A change to a figure. */
export type BamfAutomationModifier = {
  /** What changes. */
  figure: BamfFigure,
  /** Which score, for the two figures that are one’s. */
  score: string | null,
  /** By how much. */
  amount: BamfAutomationAmount };

/** A move. Without positions, a game master is asked where it ends. */
export type BamfAutomationMove = {
  /** How. */
  way: BamfMoveWay,
  /** Of a push. */
  feet: BamfAutomationAmount };

/** Who is reached, what resists, and what then befalls them. */
export type BamfAutomationPart = {
  /** Whom it is for. */
  reaches: BamfPartReach,
  /** Of those, the ones who are all of these. */
  only: Array<BamfTargetSort>,
  /** It happens only with all of these options. */
  with: Array<string>,
  /** And with none of these. */
  without: Array<string>,
  /** Null for what nobody is immune to. */
  hazard: BamfHazard | null,
  /** Null for what always takes. */
  roll: BamfAutomationRoll | null,
  /** In order. */
  steps: Array<BamfAutomationStep> };

/** A question to a game master, which carries the ability’s range, duration and sizes. */
export type BamfAutomationQuestion = {
  /** What is asked. */
  text: string,
  /** The steps after it in its part wait until it is granted. */
  waits: boolean,
  /** Any more. */
  figures: Array<BamfAutomationFigure> };

/** What a state does again and again, at most 100 times. */
export type BamfAutomationRepeats = {
  /** Seconds before each. */
  every: number,
  /** The state is the user’s, and strikes the target in a fight on a Control roll. */
  aimed: boolean,
  /** A score that its bearer checks before each, to end it. */
  shakenOffBy: string | null,
  /** Each time. */
  damage: BamfAutomationDamage | null,
  /** Each time. */
  healing: BamfAutomationHealing | null };

/** What resists. */
export type BamfAutomationRoll = {
  /** Who rolls what. */
  kind: BamfResistance,
  /** Null for the usual one of its kind. */
  score: string | null,
  /** Of a CHANCE. */
  percent: number | null,
  /** One on whom it does not take still suffers half the damage. */
  halves: boolean,
  /** An option that does away with the roll. */
  waivedBy: string | null };

/** What an option does to an amount, each time that it is taken. */
export type BamfAutomationScaling = {
  /** The option. */
  option: string,
  /** Added. */
  add: number,
  /** Multiplied by, before anything is added. */
  multiply: number };

/** A wall or a shield of force, read on a d100 for each blow. */
export type BamfAutomationScreen = {
  /** It meets only melee blows. */
  meleeOnly: boolean,
  /** It also meets the first target’s attacks, from any side. */
  interposes: boolean,
  /** What it takes off a blow. */
  soak: BamfAutomationAmount,
  /** Up to this roll it takes the whole blow. */
  blocks: BamfAutomationAmount,
  /** Up to this roll it takes its soak. */
  soaks: BamfAutomationAmount,
  /** Short of 360, it does not cover the back. */
  degrees: BamfAutomationAmount };

/** What a state is called once its time is up. */
export type BamfAutomationSequel = {
  /** Null for the ability’s. */
  name: string | null,
  /** How much longer it lasts; 0 for good. */
  seconds: BamfAutomationAmount };

/** An effect to put on a sheet. Each push that takes lengthens it. */
export type BamfAutomationState = {
  /** Null for the ability’s, on its user. One on a target has its own. */
  name: string | null,
  /** The seconds are multiplied by the sum of so many d10. */
  dice: number,
  /** Those that it gives. */
  statuses: Array<BamfEffectStatus>,
  /** What ends it early. */
  endsOn: Array<BamfEffectEnding>,
  /** It is at the point that the use is aimed at. */
  placed: boolean,
  /** It stands beside one from an earlier use, and does not replace it. */
  separate: boolean,
  /** Null for the ability’s duration, kept up if that is maintained. At 0 it lasts until ended. */
  seconds: BamfAutomationAmount | null,
  /** Null for one that then ends. */
  becomes: BamfAutomationSequel | null,
  /** The figures that it changes. */
  modifiers: Array<BamfAutomationModifier>,
  /** Null for none. */
  screen: BamfAutomationScreen | null,
  /** Null for nothing. */
  repeats: BamfAutomationRepeats | null };

/** One thing that befalls those whom a part reaches. Exactly one of its kinds is set. */
export type BamfAutomationStep = {
  /** Which it is. */
  kind: BamfStepKind,
  /** It hurts. */
  damage: BamfAutomationDamage | null,
  /** It heals. */
  healing: BamfAutomationHealing | null,
  /** It hands over TAL. */
  giveTal: BamfAutomationTalGift | null,
  /** It leaves an effect. */
  state: BamfAutomationState | null,
  /** It ends effects. */
  end: BamfAutomationEnding | null,
  /** It moves them. */
  move: BamfAutomationMove | null,
  /** It calls creatures. */
  summons: BamfAutomationSummons | null,
  /** It makes gear. */
  goods: BamfAutomationGoods | null,
  /** It asks a game master. */
  question: BamfAutomationQuestion | null };

/** Creatures that serve the user for the ability’s duration. */
export type BamfAutomationSummons = {
  /** Null for a double, for the one that a game master names in an answer, and for one that is secret from the caller. */
  monster: string | null,
  /** A copy of the user, without special abilities. */
  double: boolean,
  /** For each use. */
  count: BamfAutomationAmount };

/** The TAL that the user puts in, on top of the cost, goes to the target. */
export type BamfAutomationTalGift = {
  /** For each use. */
  most: BamfAutomationAmount };

/** Whom a use names. */
export type BamfAutomationTargeting = {
  /** The user is not one of them. */
  others: boolean,
  /** How many at least. */
  least: BamfAutomationAmount,
  /** For each use without an area; null for any number. */
  most: BamfAutomationAmount | null };

/** A character at an auction. */
export type BamfBidder = {
  /** Its TAL, less what it has paid. Null for a caller who may not read the sheet. */
  pointsLeft: number | null,
  /** Its best bid for the lot on the block. */
  bid: number | null,
  /** Who bids. */
  character: { id: string, name: string } };

/** A body other than a character’s own, or the lack of one. */
export type BamfBody = {
  /** Null for no body at all. */
  name: string | null,
  /** Those that stand in for the character’s own. */
  abilityScores: Array<BamfBodyScore> };

/** A score of a borrowed body. */
export type BamfBodyScore = {
  /** Such as `strength`. */
  key: string,
  /** From 1 to 100. */
  score: number };

/** What a Bamf campaign has that others do not. */
export type BamfCampaign = {
  /** Moved by `passBamfTime` and by fights. */
  clock: BamfClock,
  /** Changed by `configureBamfCampaign`. */
  settings: BamfSettings,
  /** The last 200 that a player’s character reached, the latest arrival last. */
  worlds: Array<BamfWorld>,
  /** Null unless one is running. */
  auction: BamfAuction | null };

/** What a carried weapon is. `BamfSheet.weapons` has what its owner makes of it. */
export type BamfCarriedWeapon = {
  /** Which rules it follows. */
  kind: BamfWeaponKind,
  /** Segments for one attack, before skill. */
  speed: number,
  /** Damage for each category of a hit. */
  damage: number,
  /** Soak that it ignores. */
  piercing: number,
  /** What more it is or does. */
  traits: Array<BamfWeaponTrait>,
  /** Rounds between reloads; null where nobody counts them. */
  magazine: number | null,
  /** The key of the skill that wields it; null for the best that suits it. */
  skill: string | null,
  /** Null without a magazine. */
  roundsLeft: number | null,
  /** Part of a creature, so that it cannot be put away or handed over. */
  natural: boolean,
  /** Null for one that strikes within reach. */
  ranges: BamfRanges | null,
  /** Null unless it is a monster’s attack. */
  statBlock: BamfStatBlock | null };

/** Something with a key and a name. */
export type BamfCatalogEntry = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string };

/** What the game master has said of one combatant’s attacks on another. Null is as usual. */
export type BamfCircumstances = {
  /** The other combatant. */
  targetId: string,
  /** In place of what positions give. */
  range: BamfRange | null,
  /** In place of the target’s own. */
  cover: BamfCover | null,
  /** Categories added to each hit. */
  conditions: number | null,
  /** The attacks come from behind. */
  fromBehind: boolean | null,
  /** They come from the side without the shield. */
  offShieldSide: boolean | null };

/** Game time. */
export type BamfClock = {
  /** Whole seconds since the campaign began. */
  seconds: number,
  /** Such as "day 3, 14:05:00". */
  text: string };

/** How one combatant ends the fight. */
export type BamfCombatantForecast = {
  /** The combatant. */
  combatantId: string,
  /** Its name. */
  name: string,
  /** Unconscious, dying or dead. */
  falls: Estimate,
  /** Dying, and so dead later without help. */
  dying: Estimate,
  /** Dead. */
  dies: Estimate,
  /** Fled or surrendered. */
  withdraws: Estimate };

/** Whether a character can act. */
export type BamfCondition = {
  /** How near to death. */
  state: BamfConditionState,
  /** Until the character wakes, or dies. */
  seconds: number | null };

/** The exact odds of a contest, for the challenger. */
export type BamfContestOdds = {
  /** From 0 to 1. */
  win: number,
  /** From 0 to 1. */
  lose: number,
  /** Of a tie that stands. */
  tie: number,
  /** What is added to the challenger’s dice. The lower total wins. */
  modifiers: Array<Modifier>,
  /** What is added to the opponent’s. */
  opponentModifiers: Array<Modifier> };

/** How players may make their characters. */
export type BamfCreationRules = {
  /** The ways in which players may get ability scores. ARRAY needs an array that fits. */
  scoreMethods: Array<BamfScoreMethod>,
  /** The scores to deal out. Null if the book’s twelve do not fit, and no others were given. */
  scoreArray: Array<number> | null,
  /** The ways in which players may get skills. */
  skillMethods: Array<BamfSkillMethod>,
  /** The pool of Skill Method II; 350 in the book. */
  skillPoints: number,
  /** What a player has for weapons, armor and shields; 40 unless set. Each costs its damage and piercing, or its soak. */
  gearPoints: number,
  /** Whether players may take a profession. */
  professions: boolean,
  /** How many special abilities with a base cost of H or more a player may choose: the book’s 1 unless set. Null, in a campaign from 0.1.0, is any number. */
  majorAbilities: number | null,
  /** Likewise for the cheaper and the latent ones: the book’s 2 unless set. */
  minorAbilities: number | null };

/** A combatant who must decide. */
export type BamfDecision = {
  /** Who. */
  combatantId: string,
  /** Worked out against the nearest opponent. Null for a caller who may not read the sheet. */
  options: Array<BamfActionOption> | null };

/** Where a character that is not yet in play stands, by the campaign’s settings as they are now. */
export type BamfDraft = {
  /** What is allowed, but unwise. */
  advice: Array<string>,
  /** The method that was chosen, if one was. */
  scoreMethod: BamfScoreMethod | null,
  /** The allowed methods that its scores so far fit. */
  scoreMethods: Array<BamfScoreMethod>,
  /** The keys of the scores that it lacks. */
  missingScores: Array<string>,
  /** What a score may be set to, highest first. Empty where scores are rolled, or rated by others. */
  scoreChoices: Array<number>,
  /** What is left of the array; null if its scores are not from there. */
  arrayLeft: Array<number> | null,
  /** How many members have rated it. What each said is not shown. */
  raters: number,
  /** The allowed methods that its skills so far fit. */
  skillMethods: Array<BamfSkillMethod>,
  /** Whether its skills were given as `bestSkills`, so that their ratings follow their order. */
  skillsRanked: boolean,
  /** The bonuses of Method I that are left; null under the other method. */
  skillBonusesLeft: Array<number> | null,
  /** The points of Method II that are left, or overspent; null under the other method. */
  skillPointsLeft: number | null,
  /** How many more the player may choose; null without a limit. */
  majorAbilitiesLeft: number | null,
  /** Likewise. */
  minorAbilitiesLeft: number | null,
  /** The points for weapons, armor and shields that are left, or overspent. */
  gearPointsLeft: number,
  /** Every rule that it breaks. */
  faults: Array<Violation>,
  /** The scores that it has, as `updateBamfDraft` takes them. */
  startingScores: Array<BamfStartingScore> };

/** A timed or lasting state on a sheet: an ability at work, a side effect, a shape, a condition. */
export type BamfEffect = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What it is. */
  name: string,
  /** Which shape, which familiar, which gem. */
  detail: string | null,
  /** Until it ends or its upkeep falls due; null for one that lasts. */
  secondsLeft: number | null,
  /** TAL that is charged each time that it would end; null for one that is not kept up. */
  upkeepCost: number | null,
  /** Whether it keeps the character from acting. */
  helpless: boolean,
  /** Those that it gives. */
  statuses: Array<BamfEffectStatus>,
  /** What ends it early. */
  endsOn: Array<BamfEffectEnding>,
  /** Seconds between its blows, wounds or healings; null for one that has none. */
  repeatsEvery: number | null,
  /** What the server applies for it. */
  numbers: Array<Modifier>,
  /** The figures that it changes. */
  modifiers: Array<BamfEffectModifier> };

/** What an effect does to a figure. */
export type BamfEffectModifier = {
  /** What changes. */
  figure: BamfFigure,
  /** The key of the score, for the two figures that are one’s. */
  score: string | null,
  /** By how much. */
  amount: number };

/** The state of a fight on Bamf’s segment clock. */
export type BamfEncounter = {
  /** Seconds since the fight began. */
  segment: number,
  /** Real time for each decision, in a fight that runs by itself. */
  secondsToDecide: number | null,
  /** In the order of `combatants`. */
  fighters: Array<BamfFighter>,
  /** All that the caller may know is coming, in the order in which it will. */
  timeline: Array<BamfMoment>,
  /** Who must decide, in order, with what each can do. */
  decisions: Array<BamfDecision> };

/** A combatant’s place on the field and on the clock. */
export type BamfFighter = {
  /** The combatant. */
  combatantId: string,
  /** What it is doing. */
  phase: BamfPhase,
  /** When it next decides or its action next takes effect. */
  nextSegment: number | null,
  /** How it left the fight, if unfelled. */
  withdrawn: BamfWithdrawal | null,
  /** Null for one who does not defend. */
  stance: BamfStance | null,
  /** Defense rolls that the stance has left. Null without a limit, and for a caller who may not read the sheet. */
  defensesLeft: number | null,
  /** The fight has stopped for it to react, or to carry on. */
  reacting: boolean,
  /** How often it does. Null except for its player and the game masters. */
  pauses: BamfPauses | null,
  /** Whether its last shot left it braced. */
  braced: boolean,
  /** How it is held. */
  held: BamfHoldKind | null,
  /** The combatant who holds it. */
  heldById: string | null,
  /** Against every shot. */
  cover: BamfCover,
  /** Layers of soft cover against a blast. */
  softCover: number,
  /** Layers of hard cover against a blast. */
  hardCover: number,
  /** It cannot move off without a way to escape. */
  surrounded: boolean,
  /** It cannot see. */
  blinded: boolean,
  /** It does not expect an attack. Always false except for game masters. */
  unaware: boolean,
  /** It is on the ground. */
  prone: boolean,
  /** Whether it follows them without waiting for a deadline. Null like `orders`. */
  followsOrdersAtOnce: boolean | null,
  /** Null in a fight without positions. */
  position: Position | null,
  /** Where its spirit, image or fog is, as far as the caller knows of those effects. */
  places: Array<BamfPlace>,
  /** Null except for its player and the game masters. */
  orders: Array<BamfOrder> | null,
  /** Of its attacks on others. */
  circumstances: Array<BamfCircumstances> };

/** What came of fighting an encounter many times. */
export type BamfForecast = {
  /** How many were fought: fewer than were asked for if the bound on work was reached. */
  fights: number,
  /** Gives this forecast again. */
  seed: number,
  /** In the order of joining. */
  sides: Array<BamfSideForecast>,
  /** Nobody won, or the fight was stopped at its bound. */
  undecided: Estimate,
  /** How much longer the fight lasts. */
  segments: SampleAverage,
  /** In the order of joining. */
  combatants: Array<BamfCombatantForecast> };

/** Where the book is silent or offers a choice, and tables would differ. */
export type BamfHouseRules = {
  /** Columns of the TAL line between one power level and the next. The default is 2. */
  powerLevelColumns: number,
  /** Multiplies every cost from the TAL line; 0 makes special abilities free. The default is 1. */
  talCostFactor: number,
  /** Any special ability may take TAL below zero, and not only the two that bring their user back. The default is false. */
  talOverdraft: boolean,
  /** Scaled special abilities can be saved as spells. The default is true. */
  spells: boolean,
  /** Hours before another meal brings TAL; half as many for a snack. The default is 4. */
  hoursBetweenMeals: number,
  /** The most that damage with no weapon rating takes from surface hit points. The default is 5. */
  unratedSurfaceCap: number,
  /** A blow that fells may kill outright, before the table of unconsciousness is read. The default is false. */
  lethality: boolean,
  /** The target’s combat speed is added to the attack roll, and evasion lowers no category. The default is false. */
  speedOnTheRoll: boolean,
  /** How far a hand weapon strikes, in feet. The default is 5. */
  reach: number,
  /** Characters may call and steer the Bamf sphere. The default is true. */
  sphereControl: boolean };

/** The exact odds of one improvement roll. */
export type BamfImprovementOdds = {
  /** How to buy it. */
  purchase: PlusPointPurchase,
  /** Of the skill, the special ability or the score. */
  key: string,
  /** What that is called. */
  name: string,
  /** Where it stands, and so what the roll must beat. */
  rating: number,
  /** In plus points. */
  cost: number,
  /** Whether the character has that many. */
  affordable: boolean,
  /** The probability of any gain. */
  success: number,
  /** The mean gain for each plus point. */
  gainPerPoint: number,
  /** What related skills add to the roll. */
  bonuses: Array<Modifier>,
  /** In points of rating. */
  gain: Spread };

/** Something that a character carries, or a stack of things that are alike. */
export type BamfItem = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What sort of thing it is. */
  type: BamfItemType,
  /** What it is called. */
  name: string,
  /** The key of the entry that it was copied from, which may since have changed or gone. */
  catalogKey: string | null,
  /** How many. */
  quantity: number,
  /** In hand, or worn. */
  equipped: boolean,
  /** For armor and shields, soak lost to failed armor checks; for anything else, only a record. */
  wear: number,
  /** For all who read the sheet. */
  note: string | null,
  /** Null unless it is a weapon. */
  weapon: BamfCarriedWeapon | null,
  /** Null unless it is armor or a shield. */
  protection: BamfProtection | null };

/** A special ability that is for sale. */
export type BamfLot = {
  /** Its key in the catalog. */
  key: string,
  /** What it is called. */
  name: string };

/** A figure that may grow with the character: `times` for every `per` points `of` something. */
export type BamfMeasure = {
  /** How much each step is worth. */
  times: number,
  /** Such as "feet" or "seconds". */
  unit: string,
  /** The points in one step. */
  per: number,
  /** What it grows with. */
  of: BamfMeasureBase,
  /** How a part of a step counts. */
  round: BamfRounding };

/** Something that is due on the clock. */
export type BamfMoment = {
  /** When. */
  segment: number,
  /** What. */
  kind: BamfMomentKind,
  /** Whose it is. */
  combatantId: string,
  /** The combatant at whom it is aimed. */
  targetId: string | null,
  /** Of the effect or the special ability. */
  name: string | null };

/** One way in which a monster attacks. */
export type BamfMonsterAttack = {
  /** Its row of the attack chart. */
  rating: number,
  /** For categories 1 to 5, then a critical. With only one figure, every hit is category 1. */
  damage: Array<number>,
  /** The chance to kill for each category, where the house rule is on. */
  lethality: number,
  /** In feet; null for the usual. */
  reach: number | null,
  /** What it is called. */
  name: string,
  /** In segments, skill and all. */
  speed: number,
  /** The key of the weapon that it is made with; null for a natural attack. */
  weapon: string | null };

/** A monster that can be met. */
export type BamfMonsterDefinition = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether it is the campaign’s own, or the campaign’s version of one of the book’s. */
  homebrew: boolean,
  /** What it is like. */
  description: string,
  /** Null for one that has none. */
  surfaceHitPoints: number | null,
  /** Null for one that has none. */
  deepHitPoints: number | null,
  /** What its hide takes off each blow. */
  soak: number,
  /** Whether its hide makes armor checks. */
  soakWears: boolean,
  /** The most that one hit takes from its surface; null for the weapon’s rating. */
  surfaceCap: number | null,
  /** What its evasion follows from. */
  combatSpeed: number,
  /** In each cycle of initiative. */
  attacks: number,
  /** The rules of its own that it follows. */
  traits: Array<BamfMonsterTrait>,
  /** Those that it has. */
  abilityScores: Array<BamfMonsterScore>,
  /** What it attacks with. */
  weapons: Array<BamfMonsterAttack> };

/** A score of a monster. */
export type BamfMonsterScore = {
  /** Such as `strength`. */
  key: string,
  /** From 1 to 100. */
  score: number };

/** A further figure of an ability. */
export type BamfNamedMeasure = {
  /** How much each step is worth. */
  times: number,
  /** Such as "feet" or "seconds". */
  unit: string,
  /** The points in one step. */
  per: number,
  /** What it grows with. */
  of: BamfMeasureBase,
  /** How a part of a step counts. */
  round: BamfRounding,
  /** What it measures, such as "radius". */
  name: string };

/** A standing order, with Bamf’s hit points as fields. `Combatant.orders` has its other gauges too. */
export type BamfOrder = {
  /** What to do. */
  kind: BamfOrderKind,
  /** The combatant to attack; the nearest opponent without it. */
  targetId: string | null,
  /** The weapon to attack with; the best without it. */
  weaponId: string | null,
  /** It applies only with fewer deep hit points than this. */
  deepHitPointsBelow: number | null,
  /** It applies only with fewer surface hit points than this. */
  surfaceHitPointsBelow: number | null,
  /** It applies only with an opponent this near. */
  foeWithinFeet: number | null };

/** What one member said of one ability score. */
export type BamfPeerRating = {
  /** The score’s key, such as `strength`. */
  ability: string,
  /** How good it is. */
  rating: BamfScoreRating };

/** A special ability that has been paid for and is not yet ready. */
export type BamfPendingActivation = {
  /** The ability. */
  name: string,
  /** Until it takes effect. */
  secondsLeft: number };

/** Where an effect is, apart from its bearer’s body. */
export type BamfPlace = {
  /** The effect. */
  name: string,
  /** Where. */
  at: Position };

/** A package of skills and more, which is taken whole. */
export type BamfProfessionDefinition = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether it is the campaign’s own, or the campaign’s version of one of the book’s. */
  homebrew: boolean,
  /** Of the points of Skill Method II. */
  cost: number,
  /** Added to the character’s age. */
  years: number,
  /** What it teaches. */
  skills: Array<BamfProfessionSkill>,
  /** The scores that it raises. */
  scoreRises: Array<BamfScoreRise>,
  /** What it comes with. */
  equipment: Array<BamfProfessionItem> };

/** Something that comes with a profession. */
export type BamfProfessionItem = {
  /** A catalog’s weapon, armor or shield, or anything else. */
  name: string,
  /** How many. */
  quantity: number,
  /** Whether it is money. */
  money: boolean };

/** A skill that comes with a profession. */
export type BamfProfessionSkill = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** The key of the score that governs it. */
  ability: string,
  /** From 1 to 80. */
  rating: number };

/** Who a character is, apart from the numbers. Whoever reads the sheet reads all of it but the notes. */
export type BamfProfile = {
  /** Their story. */
  biography: string | null,
  /** What they look like. */
  appearance: string | null,
  /** What they are like. */
  personality: string | null,
  /** Anything else. Null for all but its player and the game masters. */
  notes: string | null,
  /** An http or https address, which the server never fetches. */
  portraitUrl: string | null,
  /** In years, before those of a profession. */
  baseAge: number | null,
  /** In years, with those of a profession. */
  age: number | null,
  /** In any calendar. */
  birthday: string | null,
  /** In any unit. */
  height: string | null,
  /** In any unit. */
  weight: string | null };

/** What a suit of armor or a shield does. */
export type BamfProtection = {
  /** What it takes off a blow now. At 0 a shield does nothing until it is repaired. */
  soak: number,
  /** Its soak without wear. */
  fullSoak: number,
  /** What it does to combat speed. */
  weight: BamfWeight,
  /** Added to the 13 that its armor checks must stay under; negative for poor make. */
  quality: number,
  /** On a d100 up to this, the shield takes the whole blow. Null for armor. */
  blocks: number | null,
  /** Above `blocks` and up to this, the shield takes its soak off the blow. Null for armor. */
  soaks: number | null };

/** What a special ability has asked a game master. */
export type BamfQuestion = {
  /** Opaque, and unique on this server. */
  id: string,
  /** The ability. */
  name: string,
  /** What is asked. */
  text: string,
  /** What its user said that it is about. */
  detail: string | null,
  /** The ability’s, when it was used. */
  rating: number,
  /** One, and one more for each push. */
  times: number,
  /** The characters whom it is about, as far as the caller knows of them. */
  subjectIds: Array<string>,
  /** The rest of the ability waits until it is granted. */
  waits: boolean,
  /** Its range, sizes and duration, worked out. */
  figures: Array<SpecialAbilitySize>,
  /** The point that it was aimed at. */
  at: Position | null };

/** Where each range band ends, in yards. */
export type BamfRanges = {
  /** Up to here a hit is one category better. */
  pointBlank: number,
  /** Up to here it is as rolled. */
  short: number,
  /** Up to here it is one category worse. */
  medium: number,
  /** Up to here it is two categories worse. */
  long: number };

/** Bamf’s tables and catalogs. */
export type BamfRules = {
  /** What Skill Method I adds to the base of each of a draft’s `bestSkills`, the best first. */
  bestSkillBonuses: Array<number>,
  /** The highest rating that Skill Method II can buy. */
  highestStartingSkill: number,
  /** The ability sets in play. */
  abilitySets: Array<BamfAbilitySet>,
  /** Dearest first. */
  talLine: Array<TalColumn>,
  /** The 21 moves, then the steps of the six paths. */
  martialArtsMoves: Array<MartialArtsMove> };

/** What a profession adds to a score. */
export type BamfScoreRise = {
  /** The score’s key. */
  ability: string,
  /** How much. */
  amount: number };

/** What the game master has decided about a Bamf campaign. */
export type BamfSettings = {
  /** Decides what bodies travellers arrive in, unless a journey says otherwise. */
  style: BamfStyle | null,
  /** The genre, such as medieval fantasy, gothic horror or space. */
  setting: string | null,
  /** How the characters are first swept away: by an orb, by kidnappers, by accident. Every member reads it. */
  introduction: string | null,
  /** Whether the game has special abilities. */
  specialAbilities: boolean,
  /** How dear special abilities are. */
  powerLevel: BamfPowerLevel,
  /** The ability sets in play. */
  abilitySets: Array<BamfAbilitySet>,
  /** How players may make their characters. */
  creation: BamfCreationRules,
  /** Where tables would differ. */
  houseRules: BamfHouseRules };

/** A Bamf character sheet, with everything that the rules derive. */
export type BamfSheet = {
  /** Whether the character has joined play. */
  status: BamfStatus,
  /** Ready-made, and waiting for `claimBamfCharacter`. */
  offered: boolean,
  /** The keys of the two scores behind TAL. */
  talScores: Array<string>,
  /** What the character’s load does to combat speed. */
  encumbrance: BamfWeight,
  /** What armor, hide and abilities together take off each blow. */
  soak: number,
  /** The monster that it was made from; null for a person. */
  creature: string | null,
  /** Unspent; the sum of the ledger. */
  plusPoints: number,
  /** What spent TAL does to the character. */
  fatigue: BamfFatigue,
  /** With armor and fatigue. Null without the scores behind it. */
  combatSpeed: number | null,
  /** Categories taken off each blow at the character. Null without the scores behind it. */
  evasion: number | null,
  /** What is wrong or left to spend; null once the character is in play. */
  draft: BamfDraft | null,
  /** Who the character is, apart from the numbers. */
  profile: BamfProfile,
  /** Null without one. */
  profession: BamfTakenProfession | null,
  /** Their world, and their hold on the sphere. */
  travels: BamfTravels,
  /** Null while the character is in their own body. */
  body: BamfBody | null,
  /** Whether the character can act. */
  condition: BamfCondition,
  /** In the order of the campaign’s ability sets. */
  abilityScores: Array<BamfAbilityScore>,
  /** In the order of learning. */
  skills: Array<BamfSkill>,
  /** Those that the caller may know of. */
  specialAbilities: Array<SpecialAbility>,
  /** Those that the caller may know of, oldest first. */
  effects: Array<BamfEffect>,
  /** A special ability that is on its way. */
  activating: BamfPendingActivation | null,
  /** Those that are open and that the caller may know of, oldest first. */
  questions: Array<BamfQuestion>,
  /** Those that are ready for use. */
  weapons: Array<BamfWeapon>,
  /** The attack without a weapon. */
  unarmed: BamfUnarmed,
  /** The unarmed fighting styles among the skills, with their moves. */
  martialArts: Array<MartialArt>,
  /** Null when none is worn. */
  armor: BamfArmor | null,
  /** All that the character carries. */
  items: Array<BamfItem>,
  /** What helps the character to improve. */
  training: BamfTraining,
  /** Lost first, to cuts and bruises. Null without the scores behind it. */
  surfaceHitPoints: Pool | null,
  /** At none, the character falls. Null without the scores behind it. */
  deepHitPoints: Pool | null,
  /** Pays for special abilities. Null without the scores behind it. */
  tal: Pool | null };

/** A shield that can be had. */
export type BamfShieldDefinition = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether it is the campaign’s own, or the campaign’s version of one of the book’s. */
  homebrew: boolean,
  /** What it takes off a blow that it soaks. */
  soak: number,
  /** What it does to combat speed. */
  weight: BamfWeight,
  /** On a d100 up to this, the shield takes the whole blow. */
  blocks: number,
  /** Above `blocks` and up to this, the shield takes its soak off the blow. */
  soaks: number,
  /** What it takes of a draft’s points for weapons, armor and shields. */
  gearPoints: number };

/** How one side fares. */
export type BamfSideForecast = {
  /** Its name. */
  side: string,
  /** It is the last one standing. */
  wins: Estimate };

/** A skill on a sheet. */
export type BamfSkill = {
  /** Stable, such as `streetwise.stealth`. */
  key: string,
  /** What the book or its owner calls it. */
  name: string,
  /** Skills of one category are related. Null for one that no catalog has. */
  category: string | null,
  /** The key of the score that governs it. */
  ability: string,
  /** From 1 to 100. */
  rating: number };

/** A skill that can be learned. */
export type BamfSkillDefinition = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether it is the campaign’s own, or the campaign’s version of one of the book’s. */
  homebrew: boolean,
  /** Skills of one category are related. */
  category: string | null,
  /** The key of the score that governs it. */
  ability: string,
  /** Suggestions, for a skill that is taken as "Driving (motorcycle)". */
  specialties: Array<string> | null };

/** A game master’s word on two skills, in place of what their categories say. */
export type BamfSkillRelation = {
  /** The keys of the two. */
  skills: Array<string>,
  /** Whether the higher helps to improve the lower. */
  related: boolean };

/** A scaled ability that a character has learned by name. */
export type BamfSpell = {
  /** What its maker called it. */
  name: string,
  /** Its options. */
  scaling: Array<BamfSpellScaling> };

/** An option of a scaleable ability, as a spell takes it. */
export type BamfSpellScaling = {
  /** The option’s key. */
  option: string,
  /** How often. */
  times: number };

/** An ability score of a draft, before a profession raises it. */
export type BamfStartingScore = {
  /** Such as `strength`. */
  key: string,
  /** From 1 to 100. */
  score: number };

/** The figures of a monster’s attack, which no skill or score moves. */
export type BamfStatBlock = {
  /** Its row of the attack chart. */
  rating: number,
  /** For categories 1 to 5, then a critical. With only one figure, every hit is category 1. */
  damage: Array<number>,
  /** The chance to kill for each category, where the house rule is on. */
  lethality: number,
  /** In feet; null for the usual. */
  reach: number | null };

/** The profession that a character began with. */
export type BamfTakenProfession = {
  /** Its key in the catalog. */
  key: string,
  /** What it is called. */
  name: string,
  /** What it adds to the character’s age. */
  years: number };

/** What helps a character to improve. */
export type BamfTraining = {
  /** Bought and not yet used; each becomes a new skill. */
  knackSlots: number,
  /** Other skills are related when they share a category. */
  skillRelations: Array<BamfSkillRelation> };

/** Where a character has been thrown, and their hold on the Bamf sphere. */
export type BamfTravels = {
  /** The world that they are in; null until they are first moved. */
  world: string | null,
  /** How often they have been teleported. */
  trips: number,
  /** How often the sphere has answered them. */
  calls: number,
  /** Percent to call the sphere: 3 for each trip. */
  callChance: number,
  /** Percent to steer it when next it answers: 3 for each answer, that one too. */
  steerChance: number,
  /** From when they may call again; null if they never have. */
  nextCall: BamfClock | null,
  /** Null unless it has answered and waits. */
  sphere: BamfWaitingSphere | null };

/** A character’s attack without a weapon: bare hands, or a monster’s own teeth or claws. */
export type BamfUnarmed = {
  /** What it is called. */
  name: string,
  /** Which rules it follows. */
  kind: BamfWeaponKind,
  /** The name of the skill that wields it; null when untrained. */
  skill: string | null,
  /** What an attack is rolled against. */
  rating: number,
  /** Damage for each category of a hit. */
  damage: number,
  /** Soak that it ignores. */
  piercing: number,
  /** How long one attack takes at this rating. */
  segments: number,
  /** How many attacks with it there are between two rolls of initiative. */
  attacks: number,
  /** The attack chart at this rating, best category first. */
  attackChart: Array<BamfAttackBand> };

/** The Bamf sphere, come at a call. `travelToBamfWorld` takes the caller and their group away in it. */
export type BamfWaitingSphere = {
  /** Where it was steered; null if it goes its own way. */
  destination: string | null };

/** A weapon, as its owner wields it. */
export type BamfWeapon = {
  /** What it is called. */
  name: string,
  /** Which rules it follows. */
  kind: BamfWeaponKind,
  /** The name of the skill that wields it; null when untrained. */
  skill: string | null,
  /** What an attack is rolled against. */
  rating: number,
  /** Damage for each category of a hit. */
  damage: number,
  /** Soak that it ignores. */
  piercing: number,
  /** How long one attack takes at this rating. */
  segments: number,
  /** How many attacks with it there are between two rolls of initiative. */
  attacks: number,
  /** Opaque, and unique on this server. */
  id: string,
  /** The attack chart at this rating, best category first. */
  attackChart: Array<BamfAttackBand> };

/** A weapon that can be had. */
export type BamfWeaponDefinition = {
  /** Which rules it follows. */
  kind: BamfWeaponKind,
  /** Segments for one attack, before skill. */
  speed: number,
  /** Damage for each category of a hit. */
  damage: number,
  /** Soak that it ignores. */
  piercing: number,
  /** What more it is or does. */
  traits: Array<BamfWeaponTrait>,
  /** Rounds between reloads; null where nobody counts them. */
  magazine: number | null,
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether it is the campaign’s own, or the campaign’s version of one of the book’s. */
  homebrew: boolean,
  /** What it takes of a draft’s points for weapons, armor and shields. */
  gearPoints: number,
  /** Null for one that strikes within reach. */
  ranges: BamfRanges | null };

/** A world that the players’ characters have been thrown into. */
export type BamfWorld = {
  /** What it is called. */
  name: string,
  /** What the table knows of it. */
  description: string | null };

/** One layer of armor. */
export type BattleDiceArmor = {
  /** How it stops damage. */
  kind: BattleDiceArmorKind,
  /** Its protection when new. */
  rating: number,
  /** Body parts; none means all. */
  covers: Array<string> };

/** Something that every character has a score in. */
export type BattleDiceAttribute = {
  /** What sheets and other entries refer to it by. */
  key: string,
  /** What it is called. */
  name: string,
  /** Which kind it is. */
  group: BattleDiceAttributeGroup };

/** The action points that each side of an attack bid. */
export type BattleDiceBids = {
  /** The attacker’s, to hit. */
  aim: number,
  /** The attacker’s, for damage. */
  power: number,
  /** The target’s, against being hit. */
  evasion: number,
  /** The target’s, against damage. */
  soak: number };

/** Something to aim at. */
export type BattleDiceBodyPart = {
  /** What sheets and other entries refer to it by. */
  key: string,
  /** What it is called. */
  name: string,
  /** On someone of medium size. */
  size: BattleDiceSize,
  /** The part that a near miss hits. */
  parent: string | null };

/** What a Battle Dice campaign has that others do not. */
export type BattleDiceCampaign = {
  /** Game time so far. Moved by `passBattleDiceTime`, and by 3 seconds for each round of a fight. */
  minutes: number,
  /** Changed by `configureBattleDiceCampaign`. */
  figures: BattleDiceFigures,
  /** Changed by `configureBattleDiceCampaign`. */
  catalog: BattleDiceCatalog };

/** All that characters can have and learn, the campaign’s own entries included. */
export type BattleDiceCatalog = {
  /** The attributes. */
  attributes: Array<BattleDiceAttribute>,
  /** The body parts. */
  bodyParts: Array<BattleDiceBodyPart>,
  /** The skills. */
  skills: Array<BattleDiceSkillDefinition>,
  /** The spells. */
  spells: Array<BattleDiceSpellDefinition>,
  /** The equipment. */
  gear: Array<BattleDiceGear> };

/** What a Battle Dice encounter has that others do not. */
export type BattleDiceEncounter = {
  /** From 1. */
  round: number,
  /** The part of the round. */
  phase: BattleDicePhase,
  /** What sound travels through. */
  medium: BattleDiceMedium,
  /** How long an attack or an action waits for an answer before the server decides; 0 for ever. */
  answerSeconds: number,
  /** The combatant whose turn it is. */
  turnOfId: string | null,
  /** The combatants whose turns are to come, in order. */
  queueIds: Array<string>,
  /** The natural background; a channel that is missing is at 0. */
  background: Array<BattleDiceRadiation>,
  /** In the order of `combatants`. */
  fighters: Array<BattleDiceFighter>,
  /** What must be settled before the turn goes on. */
  pending: BattleDicePendingAction | null };

/** A means of flight. */
export type BattleDiceEngine = {
  /** It lifts as a person’s Strength carries. */
  strength: number,
  /** Feet for each movement point. */
  propulsion: number };

/** A combatant’s state in the fight. */
export type BattleDiceFighter = {
  /** The combatant. */
  combatantId: string,
  /** What the caller knows it as. */
  name: string,
  /** Its height, in levels of 10 feet. */
  level: number,
  /** Those of one side and group share an initiative roll. */
  group: string | null,
  /** Whether it can act. */
  condition: BattleDiceCondition,
  /** It cannot answer attacks. */
  unaware: boolean,
  /** It has left the fight. */
  withdrawn: boolean,
  /** It gets away when its next turn comes, unless a foe is within melee reach. */
  fleeing: boolean,
  /** It has given up, and is still there. */
  surrendered: boolean,
  /** It is asked whether to pre-empt each action of an opponent’s. */
  watching: boolean,
  /** It has a turn in hand, for `takeHeldBattleDiceTurn`. */
  holding: boolean,
  /** It forfeits this round. */
  stressed: boolean,
  /** It must pull out, or hit the ground. */
  falling: boolean,
  /** What it has declared this round. */
  intent: BattleDiceIntent | null,
  /** The place that it has chosen this round. */
  place: BattleDicePlace | null,
  /** Spent since its latest turn began. Null unless the caller may read the sheet. */
  movementPoints: number | null,
  /** Free movement points from pulling out, until the round ends. Null unless the caller may read the sheet. */
  divePoints: number | null,
  /** This round’s, once rolled. Null unless the caller may read the sheet. */
  initiative: number | null,
  /** A sealed bid is taken from them only when it is opened. Null unless the caller may read the sheet. */
  actionPoints: number | null,
  /** Melee attacks that are paid for and not yet made. Null unless the caller may read the sheet. */
  prepaidAttacks: number | null,
  /** Where glare has blinded its sensors. Null unless the caller may read the sheet. */
  blindChannels: Array<BattleDiceChannel> | null,
  /** Where it is. */
  position: BattleDicePosition };

/** The numbers that the rules leave to the table. */
export type BattleDiceFigures = {
  /** What a player shares among the attributes. */
  attributePoints: number,
  /** The lowest that a player may choose. */
  leastAttribute: number,
  /** The highest that a player may choose. */
  mostAttribute: number,
  /** Where self growth stops. */
  attributeCap: number,
  /** What a player spends on starting skills. */
  creationLearningPoints: number,
  /** What a player spends on starting gear. */
  creationFunds: number,
  /** How many spells a player may start with. */
  creationSpells: number,
  /** The mean of Wit, Luck and Dexterity is divided by it for the number of Battle Dice. */
  pointsPerBattleDie: number,
  /** Hit points are Health, and so many for each point of Body. */
  hitPointsPerBody: number,
  /** What is carried freely. Up to twice as much halves Speed. */
  poundsPerStrength: number,
  /** The highest rank that a class teaches. */
  classCeiling: number,
  /** What a skill roll must beat, from very easy to impossible. */
  skillTargets: Array<number>,
  /** Of self growth, for the groups Body, Mind and Spirit. */
  growthTiers: Array<BattleDiceTier>,
  /** Of the Stability check after too many actions. */
  stressTier: BattleDiceTier,
  /** Whether Battle Dice are forgotten as other skills are. */
  battleDiceFade: boolean,
  /** The range table’s number for each size, from very small to huge. */
  sizeDifficulties: Array<number>,
  /** What short, medium, long and extreme range multiply it by. */
  bandMultipliers: Array<number>,
  /** Where each band ends, in multiples of a weapon’s short range. */
  bandReaches: Array<number>,
  /** Everyone’s dodge before gear and movement. */
  passiveDodge: number,
  /** In feet. */
  meleeReach: number,
  /** The most damage from the run-up of a charge, or from a ram. */
  momentumCap: number,
  /** The thermal radiation of a living body. */
  bodyHeat: number,
  /** The most that tracking adds to an attack. */
  trackingCap: number,
  /** What light below 3 or above 20 adds to the dodge of an untracked target. */
  poorLightDodge: number,
  /** The percent of water that soluble things and electronics take each round, and porous things in an hour. */
  waterChart: Array<number>,
  /** What passes physical armor of a blast, at the least. */
  blastLeakPercent: number,
  /** How long an attack or an action waits for an answer before the server decides; 0 for ever. */
  answerSeconds: number,
  /** The radiation with which an encounter starts. */
  background: Array<BattleDiceRadiation> };

/** A kind of equipment. One piece can be many things at once. */
export type BattleDiceGear = {
  /** What sheets and other entries refer to it by. */
  key: string,
  /** What it is called. */
  name: string,
  /** Its weight. */
  pounds: number,
  /** What it takes from a new character’s `creationFunds`. */
  price: number,
  /** What a repair check must beat. From 5 up it needs a workshop. */
  complexity: number,
  /** The body part at which it is carried. */
  location: string,
  /** What water does to it. */
  material: BattleDiceMaterial,
  /** The damage that destroys it. */
  durability: number,
  /** Whether it glides. */
  wings: boolean,
  /** Added to Speed. */
  reflexes: number,
  /** Added to the difficulty of shots at its user. */
  passiveDodge: number,
  /** Whether it sees through cloaks. */
  targetingComputer: boolean,
  /** The energy that it burns each round, if it is a cloak. */
  cloakUpkeep: number | null,
  /** What its cell holds. */
  energyCapacity: number,
  /** What its tank holds. */
  fuelCapacity: number,
  /** The energy that it makes each round. */
  generator: number,
  /** The damage at its location that sets it off, if it is explosive. */
  detonatesAt: number | null,
  /** If it is one. */
  weapon: BattleDiceWeapon | null,
  /** Its layers. */
  armor: Array<BattleDiceArmor>,
  /** If it has one. */
  engine: BattleDiceEngine | null,
  /** If it is one. */
  gunner: BattleDiceGunner | null,
  /** What it tracks by. */
  sensors: Array<BattleDiceSensor>,
  /** What it gives off. */
  emissions: Array<BattleDiceRadiation>,
  /** What it adds to the background. */
  jamming: Array<BattleDiceRadiation>,
  /** What it hides of its user’s radiation. */
  damping: Array<BattleDiceRadiation> };

/** Piloted armor. Its durability is its hit points. */
export type BattleDiceGunner = {
  /** It replaces the pilot’s. */
  size: BattleDiceSize,
  /** It replaces the pilot’s. */
  strength: number,
  /** What it rams with. */
  body: number };

/** A piece of equipment that a character has. */
export type BattleDiceItem = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What it is called. */
  name: string,
  /** Whether it works. */
  state: BattleDiceItemState,
  /** Drawn, worn, piloted or switched on. */
  active: boolean,
  /** In its magazine. */
  shots: number,
  /** In its cell. */
  energy: number,
  /** In its tank. */
  fuel: number,
  /** Toward its durability. */
  damageTaken: number,
  /** What is left of each layer of its armor. */
  protection: Array<number>,
  /** Sensors that glare has ruined. */
  ruinedSensors: Array<BattleDiceChannel>,
  /** Its figures. */
  gear: BattleDiceGear };

/** Fire or cold that goes on from round to round. */
export type BattleDiceLingering = {
  /** What is left of it. */
  points: number,
  /** Of fire, from 1 (weak) to 6 (immolation); of freezing, its stage from 1 to 7. */
  intensity: number };

/** An action that waits for someone. Bids are shown to nobody until both are in. */
export type BattleDicePendingAction = {
  /** What it waits for. */
  stage: BattleDiceStage,
  /** The combatant whose action it is. */
  actorId: string,
  /** What it is. */
  action: BattleDiceActionKind,
  /** The combatant who is attacked. */
  targetId: string | null,
  /** What with. */
  weapon: string | null,
  /** Whether it can be parried, countered and soaked. */
  melee: boolean,
  /** How the target meets it. */
  answer: BattleDiceAnswer | null,
  /** Whether the attacker’s bid is in. */
  attackerSealed: boolean };

/** A place on the ground, or over it. */
export type BattleDicePosition = {
  /** In feet. */
  x: number,
  /** In feet. */
  y: number };

/** An amount of one kind of radiation. */
export type BattleDiceRadiation = {
  /** Which kind. */
  channel: BattleDiceChannel,
  /** How much. */
  points: number };

/** A character’s score in an attribute. */
export type BattleDiceScore = {
  /** Such as `dexterity`. */
  key: string,
  /** What it is called. */
  name: string,
  /** Which kind it is. */
  group: BattleDiceAttributeGroup,
  /** What a check must not exceed. */
  score: number };

/** A tracker. */
export type BattleDiceSensor = {
  /** What it senses. */
  channel: BattleDiceChannel,
  /** The points of contrast that give +1 to hit. */
  rate: number };

/** A Battle Dice character, with all that follows from it. */
export type BattleDiceSheet = {
  /** The pool that gives action points, such as `2d10`. It is among the skills too. */
  battleDice: string,
  /** Whether they can act. */
  condition: BattleDiceCondition,
  /** Their own, or their Gunner’s. */
  size: BattleDiceSize,
  /** Flesh is warm, and suffers double from blast. */
  living: boolean,
  /** What they track by without a sensor. */
  trainedSenses: Array<BattleDiceChannel>,
  /** Feet for each movement point on the ground. */
  pace: number,
  /** Feet for each movement point in the air; 0 without an engine. */
  propulsion: number,
  /** Their load. */
  poundsCarried: number,
  /** The Gunner that they are in. */
  piloting: string | null,
  /** Points of exertion toward the next check. */
  fatigue: number,
  /** Of that check. */
  fatigueTier: BattleDiceTier,
  /** The water that is on them. */
  water: number,
  /** What comes off each roll of Battle Dice. */
  glue: number,
  /** Every attribute of the campaign. */
  attributes: Array<BattleDiceScore>,
  /** They can fall below 0. */
  hitPoints: Pool,
  /** One is lost for each full Body of damage. */
  bodyPoints: Pool,
  /** This week’s. */
  learningPoints: Pool,
  /** If they are burning. */
  fire: BattleDiceLingering | null,
  /** If they are freezing. */
  cold: BattleDiceLingering | null,
  /** Any other is rolled by default. */
  skills: Array<BattleDiceSkill>,
  /** What they can cast. */
  spells: Array<BattleDiceSpell>,
  /** What they have. */
  items: Array<BattleDiceItem> };

/** A skill that a character has, or is learning. */
export type BattleDiceSkill = {
  /** Such as `battle-dice`. */
  key: string,
  /** What it is called. */
  name: string,
  /** From 1 to 5. */
  difficulty: number,
  /** What training has reached; 0 while the first rank is being learned. */
  rank: number,
  /** The sides of each die, largest first. */
  dice: Array<number>,
  /** The same in words, such as `1d12 + 2d10`. */
  pool: string,
  /** Learning points toward the next rank. */
  progress: number,
  /** What the next rank takes in all. */
  nextRankCost: number,
  /** What disuse takes off each roll. */
  forgotten: number,
  /** How many dice make one of the next size. */
  clumpCost: number };

/** A skill that can be learned. */
export type BattleDiceSkillDefinition = {
  /** What sheets and other entries refer to it by. */
  key: string,
  /** What it is called. */
  name: string,
  /** It sets the die, the cost and the way of growth. */
  difficulty: number,
  /** What the untrained fall back on. */
  attribute: string,
  /** A skill whose largest die, one size down, the untrained may use. */
  defaultsFrom: string | null,
  /** Skills that make it cheaper to learn. */
  related: Array<string> };

/** A spell as its caster has improved it. */
export type BattleDiceSpell = {
  /** That of its entry in the catalog. */
  key: string,
  /** What it is called. */
  name: string,
  /** The points at which it has its usual effect. */
  actionPoints: number,
  /** Of the first cast in a round. */
  tier: BattleDiceTier,
  /** Of the first cast in a round. */
  speed: BattleDiceSpeed,
  /** Steps below very easy: so many more casts share each tier. */
  ease: number,
  /** Earned, and waiting for `improveBattleDiceSpell`. */
  improvements: number };

/** A spell. */
export type BattleDiceSpellDefinition = {
  /** What sheets and other entries refer to it by. */
  key: string,
  /** What it is called. */
  name: string,
  /** The points at which it has its usual effect. */
  actionPoints: number,
  /** Of the Will check that casts it. */
  tier: BattleDiceTier,
  /** How fast it is cast. */
  speed: BattleDiceSpeed,
  /** What its effect deals, if it harms. */
  damageType: BattleDiceDamageType | null,
  /** Of fire, from 1 (weak) to 6 (immolation); of freezing, its stage from 1 to 7. */
  intensity: number,
  /** Whether its effect restores hit points. */
  heals: boolean,
  /** Dice of effect. */
  diceCount: number,
  /** Of those dice. */
  sides: number,
  /** Added to the effect. */
  bonus: number };

/** What makes a weapon a sustained one. */
export type BattleDiceSustain = {
  /** Action points for the first round. */
  activation: number,
  /** Action points for each round after it. */
  upkeep: number,
  /** The ammunition that a round uses. */
  shotsPerRound: number };

/** The figures of a weapon. */
export type BattleDiceWeapon = {
  /** The skill that wields it. */
  skill: string,
  /** What it deals. */
  damageType: BattleDiceDamageType,
  /** Of fire, from 1 (weak) to 6 (immolation); of freezing, its stage from 1 to 7. */
  intensity: number,
  /** Dice of damage. In melee they come on top of the wielder’s own. */
  diceCount: number,
  /** Of those dice. */
  sides: number,
  /** Added to the damage. */
  bonus: number,
  /** In feet; 0 for a melee weapon. */
  shortRange: number,
  /** What each earlier attack of the round adds to the cost, and to the target’s dodge. */
  recoil: number,
  /** The shots that it holds; 0 if it needs none. */
  magazine: number,
  /** From its own cell, or else from a Gunner’s. */
  energyPerShot: number,
  /** How its damage is delivered. */
  traits: Array<BattleDiceWeaponTrait>,
  /** If it fires for a round at a time. */
  sustain: BattleDiceSustain | null };

/** What `beginChaosEarthMelee` returns. */
export type BeginChaosEarthMeleePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `bidInBamfAuction` returns. */
export type BidInBamfAuctionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `breakStuff` returns. */
export type BreakStuffPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `bringIn` returns. */
export type BringInPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The copies, as they now are. */
  copies: Array<Character>,
  /** The fight as it now is, if there is one. */
  encounter: Encounter | null };

/** What `buyDownSideEffect` returns. */
export type BuyDownSideEffectPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Whether the side effect is milder now, or gone. Null when the result is kept from the caller. */
  reduced: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `buyKnackSlot` returns. */
export type BuyKnackSlotPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `callBamfSphere` returns. */
export type CallBamfSpherePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Whether the sphere came; null if the reply may not tell of the character. */
  answered: boolean | null,
  /** Whether it obeys; null unless `answered` is true and it was given a destination. */
  steered: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** One group’s game, as the caller may see it. */
export type Campaign = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What it is called. */
  name: string,
  /** What it is about. */
  description: string | null,
  /** The game that it plays. */
  system: RuleSystem,
  /** Rises with every change to its name or settings. */
  version: number,
  /** Of its latest journal entry. */
  sequence: number,
  /** An archived campaign can be read, but not played. */
  archived: boolean,
  /** Whether players may type in dice that they threw. */
  playersEnterRolls: boolean,
  /** Whether players may add ordinary gear to their own characters. */
  playersAddGear: boolean,
  /** The caller’s role. */
  viewerRole: Role,
  /** What places a group or a party in its game. Null where nobody stands anywhere. */
  placedBy: Placement | null,
  /** Null in another system’s campaign. */
  bamf: BamfCampaign | null,
  /** Null in another system’s campaign. */
  battleDice: BattleDiceCampaign | null,
  /** Null in another system’s campaign. */
  chaosEarth: ChaosEarthCampaign | null };

/** A page of a list of Campaign. */
export type CampaignConnection = {
  /** What is on this page. */
  nodes: Array<Campaign>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `cancelBamfAuction` returns. */
export type CancelBamfAuctionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `castBattleDiceSpell` returns. */
export type CastBattleDiceSpellPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `changeBamfBody` returns. */
export type ChangeBamfBodyPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `changeMemberRole` returns. */
export type ChangeMemberRolePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The member as they now are. */
  member: Member };

/** What has changed for the caller. Apply `removedIds` first, and then store the rest whole. */
export type ChangeSet = {
  /** Send it as `since` next time. */
  cursor: string,
  /** Whether to ask again at once. */
  hasMore: boolean,
  /** What was undone or hidden. A campaign’s id stands for all of that campaign: it was left, deleted, or is sent anew for another role. */
  removedIds: Array<string>,
  /** Those in which anything happened. */
  campaigns: Array<{ id: string, name: string }>,
  /** As they now are, archived ones too. */
  characters: Array<{ id: string, name: string }>,
  /** As they now are, ended ones too. */
  encounters: Array<{ id: string, name: string }>,
  /** Saved ones as they now are, archived ones too. */
  templates: Array<Template>,
  /** As they now are, archived ones too. */
  notes: Array<Note>,
  /** As they now are. Order them by `sequence`. */
  posts: Array<Post>,
  /** As they now are, archived ones too. */
  preparedEncounters: Array<PreparedEncounter>,
  /** As they now are, archived ones too. */
  rollTables: Array<RollTable> };

/** One step of a plan. */
export type ChaosEarthAction = {
  /** What it is. */
  kind: ChaosEarthActionKind,
  /** The weapon that it uses. */
  weaponId: string | null,
  /** What that is called. */
  weaponName: string | null,
  /** The second of two weapons. */
  offHandWeaponId: string | null,
  /** Of a shot. */
  mode: ChaosEarthShotMode | null,
  /** The combatant to attack. */
  targetId: string | null,
  /** Of a called shot. */
  location: string | null,
  /** Of an action of the kind OTHER. */
  description: string | null,
  /** Where such an action takes the combatant. */
  zone: string | null,
  /** Those in which its remaining actions fall, as things stand. Empty if it no longer fits. */
  passes: Array<number> };

/** A gift for something. */
export type ChaosEarthAffinity = {
  /** A tag or a key of skills and weapons; or `luck`, or `strange`. */
  tag: string,
  /** How strong. */
  grade: ChaosEarthAffinityGrade };

/** An armor, in the catalog or on a character. */
export type ChaosEarthArmor = {
  /** Stable; inputs take it or the name. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether its points are MDC, which ordinary weapons cannot harm. */
  megaDamage: boolean,
  /** Of the main body; on a sheet, what is left. */
  points: number,
  /** What it takes of a new character’s `startingCredits`. */
  price: number,
  /** Any other location counts as the main body. */
  locations: Array<ChaosEarthArmorLocation> };

/** A part of an armor that has points of its own, for called shots. */
export type ChaosEarthArmorLocation = {
  /** Stable; inputs take it or the name. */
  key: string,
  /** What it is called. */
  name: string,
  /** On a sheet, what is left. */
  points: number };

/** The eight attributes. */
export type ChaosEarthAttributes = {
  /** Intelligence. */
  iq: number,
  /** Mental endurance. */
  me: number,
  /** Mental affinity. */
  ma: number,
  /** Physical strength. */
  ps: number,
  /** Physical prowess, which a sharpshooter uses. */
  pp: number,
  /** Physical endurance, behind hit points and death. */
  pe: number,
  /** Physical beauty. */
  pb: number,
  /** Speed. */
  spd: number };

/** What is added to d20 rolls, as the game master has entered it. */
export type ChaosEarthBonuses = {
  /** To initiative. */
  initiative: number,
  /** To a blow, but not a shot. */
  strike: number,
  /** To a parry. */
  parry: number,
  /** To an ordinary dodge. */
  dodge: number,
  /** To rolling with an impact. */
  rollWithImpact: number,
  /** To perception. */
  perception: number };

/** The data of a Chaos Earth campaign, changed by `configureChaosEarthCampaign`. */
export type ChaosEarthCampaign = {
  /** The seconds of game time since the campaign began, in melees and out of them. */
  clock: number,
  /** The hour by which a player is on time. */
  startTime: string,
  /** The experience that level 2 needs, then level 3, and so on. */
  experienceTable: Array<number>,
  /** Its numbers. */
  figures: ChaosEarthFigures,
  /** Its rulings. */
  switches: ChaosEarthSwitches,
  /** What characters can learn, carry and buy. */
  catalog: ChaosEarthCatalog };

/** The catalogs of a Chaos Earth campaign. */
export type ChaosEarthCatalog = {
  /** What can be learned or tried. */
  skills: Array<ChaosEarthSkillDefinition>,
  /** The WPs. */
  proficiencies: Array<ChaosEarthProficiency>,
  /** What can be carried. */
  weapons: Array<ChaosEarthWeaponDefinition>,
  /** What can be worn. */
  armor: Array<ChaosEarthArmor>,
  /** What gems buy, beside rerolls. */
  gemSpends: Array<ChaosEarthGemSpend> };

/** One way to answer a hit. */
export type ChaosEarthDefenseOption = {
  /** Which. */
  defense: ChaosEarthDefense,
  /** What it costs. */
  actions: number,
  /** Why it cannot be used; null if it can. */
  barred: string | null };

/** The state of a fight in timed melees. */
export type ChaosEarthEncounter = {
  /** Counts from 1; 0 before the first. */
  melee: number,
  /** What happens now. */
  phase: ChaosEarthPhase,
  /** Of the action that is up, from 1; null when none is. */
  pass: number | null,
  /** Whether only the extra attacks for repeating are left. */
  extraAttacks: boolean,
  /** The standing combatants by initiative, once declarations close. */
  orderIds: Array<string>,
  /** Null unless declarations are open and timed. */
  timer: ChaosEarthTimer | null,
  /** In the order of `combatants`. */
  fighters: Array<ChaosEarthFighter>,
  /** Null unless one waits. */
  hit: ChaosEarthHit | null };

/** A combatant’s position, and its part in the melee. */
export type ChaosEarthFighter = {
  /** The combatant. */
  combatantId: string,
  /** Whether it still stands. */
  condition: ChaosEarthCondition,
  /** Where it is, in the game master’s words. */
  zone: string | null,
  /** What its position adds to its attacks. */
  strikeModifier: number,
  /** Whether its shots count as wild. */
  firesWild: boolean,
  /** Whether attacks on it can be neither dodged nor parried. */
  exposed: boolean,
  /** Whether it has left the fight. */
  withdrawn: boolean,
  /** With the quick bonus once declarations close. Null outside a melee. Null for a caller who may not read the sheet. */
  initiative: number | null,
  /** Whether its plan is in. */
  declared: boolean,
  /** The initiative that it earned by declaring early. */
  quickBonus: number,
  /** Whether it went over the time. */
  late: boolean,
  /** Whether that costs it nothing. */
  waived: boolean,
  /** In this melee. Null for a caller who may not read the sheet. */
  actionsLeft: number | null,
  /** Those that have gone into an unfinished shot or reload. */
  actionsPaid: number,
  /** Once declarations close, whether it is on course for an extra attack. Null for all but its player and the game masters. */
  repeating: boolean | null,
  /** What it has yet to do. Null for all but its player and the game masters. */
  plan: Array<ChaosEarthAction> | null };

/** The numbers of the game, which a game master can correct. */
export type ChaosEarthFigures = {
  /** What a blow must reach on d20 and bonuses; 5 by default. */
  toHitInMelee: number,
  /** What a shot must reach; 8 by default. */
  toHitWithGuns: number,
  /** What a called shot must reach; 12 by default. */
  toHitCalled: number,
  /** Taken off a dodge against gunfire; 0 by default. */
  gunfireDodgePenalty: number,
  /** What an ordinary dodge costs; 1 by default. */
  dodgeActions: number,
  /** What a parry costs, with hand-to-hand training; 0 by default. */
  trainedParryActions: number,
  /** What a parry costs, without it; 1 by default. */
  untrainedParryActions: number,
  /** What rolling with a blow costs; 1 by default. */
  rollWithImpactActions: number,
  /** Actions in a melee, with hand-to-hand training; 4 by default. */
  trainedAttacks: number,
  /** Actions in a melee, without it; 3 by default. */
  untrainedAttacks: number,
  /** The game time that a melee takes; 15 by default. */
  meleeSeconds: number,
  /** What a day gives back to the wounded; 2 by default. */
  hitPointsPerDay: number,
  /** Likewise of SDC; 4 by default. */
  sdcPerDay: number,
  /** Of a new character; 20 by default. */
  startingSdc: number,
  /** Of the die of hit points that each level brings; 6 by default. */
  hitDieSides: number,
  /** What one point of mega-damage does to anything else; 100 by default. */
  sdcPerMegaDamage: number,
  /** How many dice of damage a bare hand deals; 1 by default. */
  unarmedDice: number,
  /** Of each of those dice; 4 by default. */
  unarmedDieSides: number,
  /** Of the damage of a natural 20; 2 by default. */
  criticalMultiplier: number,
  /** What a burst uses up; 3 by default. */
  burstShots: number,
  /** Of a burst’s damage; 2 by default. */
  burstMultiplier: number,
  /** What a reload takes; 1 by default. */
  reloadActions: number,
  /** What it takes with neither skill nor affinity; 2 by default. */
  slowReloadActions: number,
  /** Of any character; 15 by default. */
  highestLevel: number,
  /** The most that a player chooses for a new character; 10 by default. */
  startingSkills: number,
  /** Likewise for weapon proficiencies; 2 by default. */
  startingProficiencies: number,
  /** Likewise for being a sniper, having WP Paired, and each WP of a sharpshooter, together; 1 by default. */
  startingSpecialties: number,
  /** Likewise for the price of weapons and armor; 3000 by default. */
  startingCredits: number,
  /** Likewise for major affinities; 1 by default. */
  majorAffinities: number,
  /** Likewise for minor affinities; 2 by default. */
  minorAffinities: number,
  /** The best chance of a skill roll, or 0 for no cap; 0 by default. */
  skillCap: number,
  /** What an EASY perception roll must reach; 4 by default. */
  easyPerception: number,
  /** What a MODERATE one must reach; 8 by default. */
  moderatePerception: number,
  /** What a HARD one must reach; 14 by default. */
  hardPerception: number,
  /** What a VERY_HARD one must reach; 17 by default. */
  veryHardPerception: number,
  /** A declaration before this earns initiative; 180 by default. */
  quickSeconds: number,
  /** The most initiative that it earns; 6 by default. */
  quickBonus: number,
  /** A declaration after this costs an action; 300 by default. */
  lateSeconds: number,
  /** Gems for one reroll, or 0 if they buy none; 1 by default. */
  gemRerollCost: number };

/** What was done with gems in one play session. */
export type ChaosEarthGemSession = {
  /** Of the play session. */
  number: number,
  /** What gems were awarded for. */
  earned: Array<GemTrigger>,
  /** Whether one went to another player. */
  hasGiven: boolean };

/** Something that gems buy. */
export type ChaosEarthGemSpend = {
  /** Stable; inputs take it or the name. */
  key: string,
  /** What it is called. */
  name: string,
  /** In gems. */
  cost: number,
  /** The element that it unlocks: a label, with no effect in the rules. */
  element: string | null };

/** A hit that waits for its defender’s answer. */
export type ChaosEarthHit = {
  /** The combatant; null if hidden. */
  attackerId: string | null,
  /** The combatant who must answer. */
  defenderId: string,
  /** What a defense must reach. Null unless the caller reads the attacker’s sheet. */
  strikeTotal: number | null,
  /** Whether it is a shot. */
  gunfire: boolean,
  /** The defender’s. Null for all but its player and the game masters. */
  options: Array<ChaosEarthDefenseOption> | null };

/** Where a hit went. */
export type ChaosEarthLosses = {
  /** In the armor’s own kind of points. */
  armor: number,
  /** Of SDC. */
  sdc: number,
  /** Of hit points. */
  hitPoints: number };

/** A weapon proficiency, or WP. */
export type ChaosEarthProficiency = {
  /** Stable; inputs take it or the name. */
  key: string,
  /** What it is called. */
  name: string,
  /** From level 1 on; the last holds above. Empty: a third of the level. */
  bonusByLevel: Array<number>,
  /** Keys of skills and proficiencies that, with an affinity, stand in for it. */
  related: Array<string> };

/** A Chaos Earth character sheet, with everything that the rules derive. */
export type ChaosEarthSheet = {
  /** From 1. */
  level: number,
  /** Raises the level only where the campaign has a table for it. */
  experience: number,
  /** Follows from hit points. */
  condition: ChaosEarthCondition,
  /** In hand-to-hand combat, which makes parries free. */
  trained: boolean,
  /** Actions in a melee. */
  attacksPerMelee: number,
  /** The keys of its WPs. */
  proficiencies: Array<string>,
  /** +2 to aimed shots with a rifle, at the skilled tier. */
  sniper: boolean,
  /** The keys of the WPs in which it is a sharpshooter. */
  sharpshooter: Array<string>,
  /** Whether it has WP Paired. */
  pairedWeapons: boolean,
  /** Makes odds even: as long as 1 in 10 if minor, and 1 in 100 if major. */
  luck: ChaosEarthAffinityGrade | null,
  /** A past with mild or strong brushes with the uncanny. No rule uses it. */
  strange: ChaosEarthAffinityGrade | null,
  /** To spend or give; the sum of the ledger. */
  gems: number,
  /** Those that can only be given. */
  giftOnlyGems: number,
  /** Rolled on 3d6, or set. */
  attributes: ChaosEarthAttributes,
  /** Lost last; they can fall below 0. */
  hitPoints: Pool,
  /** Lost after armor. */
  sdc: Pool,
  /** Null when none is worn. */
  armor: ChaosEarthArmor | null,
  /** To d20 rolls. */
  bonuses: ChaosEarthBonuses,
  /** Any other can be tried as a missing skill. */
  skills: Array<ChaosEarthSkill>,
  /** The best that applies counts. */
  affinities: Array<ChaosEarthAffinity>,
  /** All are ready for use. */
  weapons: Array<ChaosEarthWeapon>,
  /** Null unless its token is down. */
  watch: ChaosEarthWatch | null,
  /** The latest in which it earned or gave one for its present player. */
  gemSession: ChaosEarthGemSession | null };

/** One cell of the table of shots. */
export type ChaosEarthShot = {
  /** The row. */
  mode: ChaosEarthShotMode,
  /** What it takes, one in each pass. */
  actions: number,
  /** Of ammunition. */
  shotsUsed: number,
  /** What d20 and the bonus must reach. */
  toHit: number,
  /** Whether it rules out an ordinary dodge. */
  noEvading: boolean,
  /** The lowest that allows it. */
  needs: ChaosEarthTier,
  /** Why it cannot be taken; null if it can. */
  barred: string | null,
  /** Null if it is barred. */
  strikeBonus: number | null,
  /** Of two weapons, when this one is in the off hand. */
  offHandBonus: number | null,
  /** What makes up the bonus. */
  modifiers: Array<Modifier> };

/** Every way in which one character can fire one weapon. */
export type ChaosEarthShotTable = {
  /** Follows from proficiencies, affinities and related skills. */
  tier: ChaosEarthTier,
  /** The WP bonus; 0 below the skilled tier. */
  proficiencyBonus: number,
  /** In a melee. */
  actionsToReload: number,
  /** Whether the weapon’s features count. */
  usesFeatures: boolean,
  /** The gun. */
  weapon: ChaosEarthWeaponDefinition,
  /** All eight, the barred ones too. */
  shots: Array<ChaosEarthShot> };

/** A skill that a character has. */
export type ChaosEarthSkill = {
  /** Stable; inputs take it or the name. */
  key: string,
  /** What it is called. */
  name: string,
  /** The percentage at level 1. */
  base: number,
  /** What each further level adds. */
  perLevel: number,
  /** The affinities that bear on it, beside one for its key. */
  tags: Array<string>,
  /** Seen so often that anyone has 2%. */
  commonplace: boolean,
  /** The character’s own. */
  bonus: number,
  /** With level and bonus. */
  percent: number };

/** A skill of the catalog. */
export type ChaosEarthSkillDefinition = {
  /** Stable; inputs take it or the name. */
  key: string,
  /** What it is called. */
  name: string,
  /** The percentage at level 1. */
  base: number,
  /** What each further level adds. */
  perLevel: number,
  /** The affinities that bear on it, beside one for its key. */
  tags: Array<string>,
  /** Seen so often that anyone has 2%. */
  commonplace: boolean };

/** Rulings that a table can turn round. */
export type ChaosEarthSwitches = {
  /** Whether a melee begins with the timer running; true by default. */
  timed: boolean,
  /** Whether (PP - 15) / 5 is rounded up; false by default. */
  sharpshooterRoundsUp: boolean,
  /** Whether it is the target of a called shot who cannot dodge, and not its shooter; false by default. */
  noEvadingBindsTarget: boolean,
  /** Whether a natural 20 takes an SDC weapon past MDC armor; true by default. */
  criticalsFindGaps: boolean };

/** The timer, on the server’s clock. It shows `secondsCounted` and the time since `runningSince`. */
export type ChaosEarthTimer = {
  /** Up to its last pause. */
  secondsCounted: number,
  /** Null while it is paused. */
  runningSince: string | null };

/** The token of a character who keeps watch. */
export type ChaosEarthWatch = {
  /** 0, or 1 or 2 for a player who will play it. */
  paranoia: number,
  /** The key of the skill to watch with. */
  skill: string | null };

/** A weapon that a character carries. */
export type ChaosEarthWeapon = {
  /** Follows from proficiencies, affinities and related skills. */
  tier: ChaosEarthTier,
  /** The WP bonus; 0 below the skilled tier. */
  proficiencyBonus: number,
  /** In a melee. */
  actionsToReload: number,
  /** Whether the weapon’s features count. */
  usesFeatures: boolean,
  /** Opaque, and unique on this server. */
  id: string,
  /** Shots left. */
  loaded: number,
  /** What it is. */
  definition: ChaosEarthWeaponDefinition };

/** A weapon of the catalog. */
export type ChaosEarthWeaponDefinition = {
  /** Stable; inputs take it or the name. */
  key: string,
  /** What it is called. */
  name: string,
  /** How it is used. */
  kind: ChaosEarthWeaponKind,
  /** The key of its WP. */
  proficiency: string,
  /** The affinities that bear on it, beside those for its key and its WP. */
  tags: Array<string>,
  /** How many dice of damage. */
  diceCount: number,
  /** The sides of each. */
  sides: number,
  /** Added to them. */
  damageBonus: number,
  /** Whether its damage is MD. */
  megaDamage: boolean,
  /** Whether a defender can roll with it. */
  blunt: boolean,
  /** What it takes of a new character’s `startingCredits`. */
  price: number,
  /** Shots to a load; 0 for a melee weapon. */
  magazine: number,
  /** Whether it fires bursts. */
  bursts: boolean,
  /** Sights and the like, with what each adds to a shot. */
  features: Array<Modifier> };

/** Anyone in a campaign’s story, with a player or without. Each rule system adds a field for its sheet. */
export type Character = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Its name, or its alias for a caller who knows it only by that. */
  name: string,
  /** What others know it as; shown only to those who know its name. */
  alias: string | null,
  /** Rises with every change. */
  version: number,
  /** Who knows that it exists. */
  visibility: Visibility,
  /** Who besides its player reads its sheet. Null: the table if it has a player, and otherwise game masters. */
  sheetVisibility: Visibility | null,
  /** An archived character can be read, but not played. */
  archived: boolean,
  /** Whether the server plays it in fights. Null except for its player and the game masters. */
  autopilot: boolean | null,
  /** A monster or a summoned creature, which stays off the usual list. */
  extra: boolean,
  /** Whether it has fallen. It is no secret, even if the sheet is. */
  condition: CharacterCondition,
  /** What anyone can see on it, such as `fire`, in a game that has such things. */
  afflictions: Array<string>,
  /** The campaign that it belongs to. */
  campaign: { id: string, name: string },
  /** Who plays it; null for one of the game master’s. */
  player: { id: string, name: string } | null,
  /** Null once a game master has approved the character. */
  draft: CharacterDraft | null,
  /** The running encounter that it is in. */
  encounter: { id: string, name: string } | null,
  /** Its ordinary gear, in any rule system. Null if the caller may not read the sheet. */
  gear: Array<OrdinaryGear> | null,
  /** Null in another system’s campaign, or when the caller may not read the sheet. */
  bamf: BamfSheet | null,
  /** Null in another system’s campaign, or when the caller may not read the sheet. */
  battleDice: BattleDiceSheet | null,
  /** Null in another system’s campaign, or when the caller may not read the sheet. */
  chaosEarth: ChaosEarthSheet | null };

/** What one command did to a character. */
export type CharacterChange = {
  /** The character’s version afterwards. */
  version: number,
  /** Whether this made the character; then there are no `changes`. */
  created: boolean,
  /** When. Null when that would give a secret away. */
  at: string | null,
  /** Who sent the command. Null when that would give a secret away. */
  authorName: string | null,
  /** The mutation’s name. Null when that would give a secret away. */
  command: string | null,
  /** The changes in a player’s words: “hit points from 30 to 19; gains Rifle”. */
  text: string,
  /** Null when it is secret, or was in a campaign that the character was brought from. */
  entry: { id: string, sequence: number } | null,
  /** What the caller may know of, derived numbers included. */
  changes: Array<FieldChange> };

/** A page of a list of CharacterChange. */
export type CharacterChangeConnection = {
  /** What is on this page. */
  nodes: Array<CharacterChange>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** A page of a list of Character. */
export type CharacterConnection = {
  /** What is on this page. */
  nodes: Array<Character>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** A character’s wait for approval. A draft takes no part in play. */
export type CharacterDraft = {
  /** Its player has asked for approval, and has changed nothing since. */
  ready: boolean,
  /** Why it was last sent back. Null for all but its player and the game masters. */
  note: string | null,
  /** Null for a caller who may not read the sheet. */
  guidance: DraftGuidance | null };

/** A character in terms that need no knowledge of its game. */
export type CharacterSummary = {
  /** The sheet in a few lines, for chat. */
  text: string,
  /** Hit points and the like. None, if the caller may not read the sheet. */
  gauges: Array<Gauge>,
  /** Fallen, stunned, invisible and the like. */
  statuses: Array<Status> };

/** What `checkBamfAbilityScore` returns. */
export type CheckBamfAbilityScorePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `checkBamfConcentration` returns. */
export type CheckBamfConcentrationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `checkBamfExhaustion` returns. */
export type CheckBamfExhaustionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `checkBamfPerception` returns. */
export type CheckBamfPerceptionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `checkBamfSkill` returns. */
export type CheckBamfSkillPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `checkBattleDiceAttribute` returns. */
export type CheckBattleDiceAttributePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null for a caller from whom it is kept. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `checkBattleDiceSkill` returns. */
export type CheckBattleDiceSkillPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null for a caller from whom it is kept. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `checkChaosEarthLuck` returns. */
export type CheckChaosEarthLuckPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Of the last roll; null for a caller from whom it is kept. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `checkChaosEarthPerception` returns. */
export type CheckChaosEarthPerceptionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Of the last roll; null for a caller from whom it is kept. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `checkChaosEarthSkill` returns. */
export type CheckChaosEarthSkillPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Of the last roll; null for a caller from whom it is kept. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `checkDangerSense` returns. */
export type CheckDangerSensePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `checkLatentAbility` returns. */
export type CheckLatentAbilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  success: boolean | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** The exact odds of a check. */
export type CheckOdds = {
  /** What the total is held against, `targetModifiers` included. Null if there is no roll. */
  target: number | null,
  /** The probability that it succeeds, from 0 to 1. */
  success: number,
  /** What is added to the dice. */
  modifiers: Array<Modifier>,
  /** What is added to the target. */
  targetModifiers: Array<Modifier> };

/** What `chooseBattleDiceSlot` returns. */
export type ChooseBattleDiceSlotPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `chooseMartialArtsMove` returns. */
export type ChooseMartialArtsMovePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What was chosen at one threshold of an art. */
export type ChosenMartialArtsMove = {
  /** The threshold. After a walk off the path, the move’s own tier is the one below. */
  tier: MartialArtsTier,
  /** For Weapon Use, the key of the weapon. */
  weapon: string | null,
  /** The move. */
  move: MartialArtsMove };

/** What `claimBamfCharacter` returns. */
export type ClaimBamfCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `closeBamfLot` returns. */
export type CloseBamfLotPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `closeChaosEarthDeclarations` returns. */
export type CloseChaosEarthDeclarationsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `closePlaySession` returns. */
export type ClosePlaySessionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The session as it now is. */
  playSession: PlaySession };

/** What `closeRecruitment` returns. */
export type CloseRecruitmentPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** As it now is; null if its opening has been undone. */
  recruitment: Recruitment | null };

/** What `clumpBattleDice` returns. */
export type ClumpBattleDicePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `collideBattleDiceCombatant` returns. */
export type CollideBattleDiceCombatantPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** One character’s part in an encounter. */
export type Combatant = {
  /** Its own, and no clue to the character’s. */
  id: string,
  /** What the caller knows it as. */
  name: string,
  /** Those of one side win together. */
  side: string,
  /** Whether it has fallen. */
  condition: CharacterCondition,
  /** Null unless it has fled or surrendered. */
  withdrawn: Withdrawal | null,
  /** Whether it is left to the server. Null except for its player and the game masters. */
  autopilot: boolean | null,
  /** Whether it follows them without autopilot or a deadline. Null except for its player and the game masters. */
  followsOrdersAtOnce: boolean | null,
  /** Null when the caller may not see it. */
  character: { id: string, name: string } | null,
  /** Where it stands. Null in a fight without positions. */
  position: Position | null,
  /** Its standing orders. Null except for its player and the game masters. */
  orders: Array<Order> | null };

/** How one combatant ends the fight. */
export type CombatantForecast = {
  /** Null in a fight that has not started. */
  combatantId: string | null,
  /** Its name. */
  name: string,
  /** Its side. */
  side: string,
  /** Down or dead. */
  falls: Estimate,
  /** Down, and dead later without help, in a game that has such a state. */
  dying: Estimate,
  /** Dead. */
  dies: Estimate,
  /** Fled or surrendered. */
  withdraws: Estimate };

/** What `configureBamfCampaign` returns. */
export type ConfigureBamfCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `configureBattleDiceCampaign` returns. */
export type ConfigureBattleDiceCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `configureChaosEarthCampaign` returns. */
export type ConfigureChaosEarthCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `copyCharacter` returns. */
export type CopyCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `createBamfCharacter` returns. */
export type CreateBamfCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `createBattleDiceCharacter` returns. */
export type CreateBattleDiceCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `createCampaign` returns. */
export type CreateCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The new campaign. */
  campaign: Campaign };

/** What `createChaosEarthCharacter` returns. */
export type CreateChaosEarthCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `createEmailNotifier` returns. */
export type CreateEmailNotifierPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The notifier as it now is; null if it has since been deleted. */
  notifier: Notifier | null };

/** What `createIntegration` returns. */
export type CreateIntegrationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Shown once; only its hash is stored. */
  token: string,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The member as they now are. */
  member: Member };

/** What `createIntegrationToken` returns. */
export type CreateIntegrationTokenPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Shown once; only its hash is stored. */
  token: string,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The member as they now are. */
  member: Member };

/** What `createInvite` returns. */
export type CreateInvitePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What `acceptInvite` takes. Shown once; only its hash is stored. */
  code: string,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The invite. */
  invite: Invite };

/** What `createLinkCode` returns. */
export type CreateLinkCodePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What `redeemLinkCode` takes. Show it only to the one that it is for. Shown once; only its hash is stored. */
  code: string,
  /** When it stops working. */
  expiresAt: string,
  /** A page on which a person redeems the code. It is as private as the code. Shown once; only its hash is stored. */
  url: string };

/** What `createNote` returns. */
export type CreateNotePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The note as it now is; null if its writing has been undone. */
  note: Note | null };

/** What `createPost` returns. */
export type CreatePostPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The post as it now is; null if it has been undone, or the reply may not show it. */
  post: Post | null };

/** What `createPushNotifier` returns. */
export type CreatePushNotifierPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The notifier as it now is; null if it has since been deleted. */
  notifier: Notifier | null };

/** What `createRecoveryCodes` returns. */
export type CreateRecoveryCodesPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Each works once. Shown once; only their hashes are stored. */
  codes: Array<string> };

/** What `createRegisteredIntegrationToken` returns. */
export type CreateRegisteredIntegrationTokenPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Shown once; only its hash is stored. */
  token: string,
  /** The integration. */
  integration: Integration };

/** What `createRollTable` returns. */
export type CreateRollTablePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The table as it now is; null if its writing has been undone. */
  rollTable: RollTable | null };

/** What `createSignInCode` returns. */
export type CreateSignInCodePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Such as `7K3M-Q9XD-04TB-HZ6W`. Shown once; only its hash is stored. */
  code: string,
  /** When it stops working. */
  expiresAt: string };

/** What `createToken` returns. */
export type CreateTokenPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The token’s `id`. */
  tokenId: string,
  /** Shown once; only its hash is stored. */
  token: string };

/** What `createUser` returns. */
export type CreateUserPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Shown once; only its hash is stored. */
  token: string,
  /** The user. */
  user: User };

/** What `createWebhookNotifier` returns. */
export type CreateWebhookNotifierPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What the receiver checks signatures with. Shown once. */
  secret: string,
  /** The notifier as it now is; null if it has since been deleted. */
  notifier: Notifier | null };

/** What `createWebhook` returns. */
export type CreateWebhookPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What the receiver checks signatures with. Shown once. */
  secret: string,
  /** The webhook as it now is; null if it has since been deleted. */
  webhook: Webhook | null };

/** Part of a CSV file. The parts join end to end. */
export type CsvPage = {
  /** Whole rows; the first page begins with a byte-order mark and the header. */
  text: string,
  /** Null on the last page. */
  nextAfterSequence: number | null };

/** What `declareBamfAction` returns. */
export type DeclareBamfActionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `declareBattleDiceIntent` returns. */
export type DeclareBattleDiceIntentPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `declareChaosEarthActions` returns. */
export type DeclareChaosEarthActionsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `declineBamfReaction` returns. */
export type DeclineBamfReactionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `declinePendingAward` returns. */
export type DeclinePendingAwardPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `deductPlusPoints` returns. */
export type DeductPlusPointsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `deleteCampaign` returns. */
export type DeleteCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean };

/** What `deleteNotifier` returns. */
export type DeleteNotifierPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean };

/** What `deleteRegisteredIntegration` returns. */
export type DeleteRegisteredIntegrationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean };

/** What `deleteUser` returns. */
export type DeleteUserPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean };

/** What `deleteWebhook` returns. */
export type DeleteWebhookPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean };

/** The source of a play session’s rolls. */
export type DiceSeed = {
  /** The SHA-256 of the seed, in hexadecimal, published before its first roll. */
  commitment: string,
  /** 32 bytes in hexadecimal. Null until the session closes, and for good if it was live when its campaign was exported. */
  seed: string | null,
  /** How many rolls have come from it. */
  rolls: number | null };

/** Dice of one kind in a free roll, such as the `4d6kh3` of `4d6kh3+2`. */
export type DiceTerm = {
  /** The sides of each die. */
  sides: number,
  /** Whether they are Fate dice, whose faces 1, 2 and 3 are worth -1, 0 and 1. */
  fate: boolean,
  /** From the square brackets after it, or after a group that it is in. */
  label: string | null,
  /** Such as `≥8`, if its successes are counted. */
  successTarget: string | null,
  /** The sum of the dice that count, or successes less failures; before any sign or arithmetic. */
  total: number,
  /** Whether it is in an item that a group dropped. */
  dropped: boolean,
  /** In the order thrown, unless the notation sorts them. */
  dice: Array<RolledDie> };

/** Posts as one document, for one reader. */
export type Digest = {
  /** The document, with users’ text escaped for its format. */
  text: string,
  /** How many posts it holds. */
  count: number,
  /** Send it as `after` for the next digest; null until there has been a post. */
  cursor: string | null,
  /** Whether to ask again at once. */
  hasMore: boolean };

/** What `directSpiritSword` returns. */
export type DirectSpiritSwordPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** Something of which a new character may have only so much. */
export type DraftBudget = {
  /** Stable within a game, such as `skills`. */
  key: string,
  /** What is counted. */
  label: string,
  /** What the draft has taken of it. */
  spent: number,
  /** What the campaign allows. */
  most: number };

/** Where a draft stands, by the campaign’s settings as they are now. With nothing missing and no fault, it can be approved. */
export type DraftGuidance = {
  /** What does not stand in the way of approval, such as points that are left. */
  advice: Array<string>,
  /** What has yet to be chosen or rolled. */
  missing: Array<Violation>,
  /** What is over budget, or otherwise against the rules. */
  faults: Array<Violation>,
  /** Those that bind this draft. */
  budgets: Array<DraftBudget> };

/** A fight. Each rule system adds a field for its own state. */
export type Encounter = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What it is called. */
  name: string,
  /** Rises with every change. */
  version: number,
  /** Whether it is over. */
  ended: boolean,
  /** The side that won, if one did. */
  winningSide: string | null,
  /** When the server stops waiting and moves it on. */
  deadline: string | null,
  /** The real time for each decision, as `setDeadline` gave it. */
  secondsToDecide: number | null,
  /** The campaign that it belongs to. */
  campaign: { id: string, name: string },
  /** Those that the caller may know of, in the order of joining. */
  combatants: Array<Combatant>,
  /** Who must decide before the encounter can go on. One who holds is here only when everyone holds. */
  awaiting: Array<Combatant>,
  /** Null in another system’s campaign. */
  bamf: BamfEncounter | null,
  /** Null in another system’s campaign. */
  battleDice: BattleDiceEncounter | null,
  /** Null in another system’s campaign. */
  chaosEarth: ChaosEarthEncounter | null };

/** A page of a list of Encounter. */
export type EncounterConnection = {
  /** What is on this page. */
  nodes: Array<Encounter>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `endBamfEffect` returns. */
export type EndBamfEffectPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `endBattleDiceTurn` returns. */
export type EndBattleDiceTurnPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `endEncounter` returns. */
export type EndEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `equipBamfItem` returns. */
export type EquipBamfItemPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** How often something happened in a sample. */
export type Estimate = {
  /** Its share of the sample, from 0 to 1. */
  probability: number,
  /** The lower end of the 95% confidence interval. */
  low: number,
  /** The upper end. */
  high: number };

/** A setting or a field that changed. */
export type EventChange = {
  /** Stable. Dots part the steps of a path. */
  key: string,
  /** What it is called. */
  name: string,
  /** What it was, if the event says. */
  before: string | null,
  /** What it became, if the event says. */
  after: string | null };

/** A number of an event, by key. */
export type EventFigure = {
  /** Stable, such as `rating`. */
  key: string,
  /** Null if there is none, or the caller may not know it. */
  number: number | null };

/** A throw with its arithmetic. It is for those who read the roller’s sheet, and lacks what comes from an opponent’s that they do not read. */
export type ExplainedRoll = {
  /** What they were thrown for. */
  purpose: RollPurpose,
  /** The sides of each die. */
  sides: number,
  /** From 1 to `sides`: a percentile 00 is 100. */
  faces: Array<number>,
  /** Thrown at the table and typed in, rather than rolled by the server. */
  entered: boolean,
  /** The sum of `values` and `modifiers`, or 0 where that is less and the rule allows no less. */
  total: number | null,
  /** What the total was held against, `targetModifiers` included. */
  target: number | null,
  /** What came of it, in words. */
  result: string,
  /** What each of `faces` adds to the total: as a rule itself, 0 if it is dropped, negative if it is subtracted. */
  values: Array<number>,
  /** What was added to the dice. */
  modifiers: Array<Modifier>,
  /** What was added to the target. */
  targetModifiers: Array<Modifier>,
  /** The `result`, by key. */
  outcome: RollOutcome };

/** What an integration knows a campaign or a member as. */
export type ExternalId = {
  /** Such as the name of a chat service. */
  provider: string,
  /** Its id there. */
  externalId: string };

/** One entry of one of the caller’s campaigns. An item has only a cursor when it is the first, and when `changes` has news that no entry tells of, such as that something was hidden or a campaign left. */
export type FeedItem = {
  /** Send it as `after` to go on from here. */
  cursor: string,
  /** Whose entry it is. */
  campaign: Campaign | null,
  /** What happened. */
  entry: JournalEntry | null };

/** One thing that changed. */
export type FieldChange = {
  /** From the outside in, with the items of lists by name: `["skills", "Stealth", "rating"]`. */
  path: Array<string>,
  /** What it was; null if it was not there. */
  from: string | null,
  /** What it became; null if it is gone. */
  to: string | null,
  /** All three in one line. */
  text: string };

/** What `followBattleDiceHit` returns. */
export type FollowBattleDiceHitPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What came of leaving a fight to the server many times. */
export type Forecast = {
  /** How many were fought: fewer than were asked for if the bound on work was reached. */
  fights: number,
  /** Gives this forecast again. */
  seed: number,
  /** In the order of joining. */
  sides: Array<SideForecast>,
  /** Nobody won, or the fight was stopped at its bound. */
  undecided: Estimate,
  /** How much longer the fight lasts, in seconds of game time. */
  seconds: SampleAverage,
  /** In the order of joining. */
  combatants: Array<CombatantForecast> };

/** What `gainSpecialAbility` returns. */
export type GainSpecialAbilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

type GameEvent_AdvancementEvent = { __typename: 'AdvancementEvent', how: string | null, rating: number | null, pool: string | null, type: string, text: string, thing: Thing | null, within: Thing | null, gauges: Array<GaugeChange>, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfAuctionEvent = { __typename: 'BamfAuctionEvent', bid: number | null, type: string, text: string, things: Array<Thing>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfBlowEvent = { __typename: 'BamfBlowEvent', dealt: number | null, condition: CharacterCondition | null, weapon: string | null, weaponKey: string | null, hit: boolean, segment: number, defense: BamfDefenseWay | null, rolledCategory: number | null, category: number | null, damage: number, soaked: number | null, surfaceDamage: number | null, deepDamage: number | null, state: string | null, type: string, text: string, gauges: Array<GaugeChange>, shifts: Array<Modifier>, manner: Phrase | null, figures: Array<EventFigure>, stopped: Array<Modifier>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfCheckEvent = { __typename: 'BamfCheckEvent', name: string, key: string, success: boolean, difficulty: BamfDifficulty, untrained: boolean | null, seconds: number | null, type: string, text: string, cause: Phrase | null, thing: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfContestEvent = { __typename: 'BamfContestEvent', winner: BamfContestWinner | null, tied: boolean, type: string, text: string, things: Array<Thing>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfDamageEvent = { __typename: 'BamfDamageEvent', dealt: number | null, condition: CharacterCondition | null, damage: number, soaked: number | null, surfaceDamage: number | null, deepDamage: number | null, state: string | null, type: string, text: string, gauges: Array<GaugeChange>, cause: Phrase | null, shifts: Array<Modifier>, figures: Array<EventFigure>, stopped: Array<Modifier>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfGrenadeEvent = { __typename: 'BamfGrenadeEvent', rolledCategory: number | null, category: number | null, feet: number | null, degrees: number | null, tick: number | null, type: string, text: string, grenade: Thing, shifts: Array<Modifier>, destination: Position | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfImprovementEvent = { __typename: 'BamfImprovementEvent', name: string, from: number, to: number, plusPointsSpent: number, key: string, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfItemEvent = { __typename: 'BamfItemEvent', name: string, change: number, quantity: number, key: string, reason: string | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BamfSideEffectEvent = { __typename: 'BamfSideEffectEvent', name: string, reduced: boolean, level: SideEffectLevel | null, plusPointsSpent: number, key: string, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BattleDiceAttackEvent = { __typename: 'BattleDiceAttackEvent', weapon: string | null, weaponKey: string | null, hit: boolean, attackOutcome: BattleDiceOutcome, type: string, text: string, bids: BattleDiceBids, location: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_BattleDiceCheckEvent = { __typename: 'BattleDiceCheckEvent', name: string, key: string, success: boolean, tier: string | null, type: string, text: string, cause: Phrase | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_ChangeEvent = { __typename: 'ChangeEvent', tick: number | null, type: string, text: string, changes: Array<EventChange>, thing: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_ChaosEarthCheckEvent = { __typename: 'ChaosEarthCheckEvent', name: string, key: string, success: boolean, how: string | null, reason: string | null, type: string, text: string, thing: Thing | null, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_ChaosEarthDamageEvent = { __typename: 'ChaosEarthDamageEvent', dealt: number | null, condition: CharacterCondition | null, damage: number, megaDamage: boolean, halved: boolean | null, type: string, text: string, gauges: Array<GaugeChange>, losses: ChaosEarthLosses | null, factors: Array<Modifier>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_ChaosEarthStrikeEvent = { __typename: 'ChaosEarthStrikeEvent', weapon: string | null, weaponKey: string | null, hit: boolean, critical: boolean, type: string, text: string, manner: Phrase | null, location: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_CheckEvent = { __typename: 'CheckEvent', name: string, key: string, success: boolean, type: string, text: string, thing: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_CombatantEvent = { __typename: 'CombatantEvent', present: boolean, side: string | null, how: string | null, tick: number | null, type: string, text: string, place: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_ConditionEvent = { __typename: 'ConditionEvent', condition: CharacterCondition | null, state: string | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_DamageEvent = { __typename: 'DamageEvent', dealt: number | null, condition: CharacterCondition | null, damageType: string | null, hurt: boolean | null, type: string, text: string, gauges: Array<GaugeChange>, cause: Phrase | null, stopped: Array<Modifier>, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_DeedEvent = { __typename: 'DeedEvent', how: string | null, tick: number | null, untilTick: number | null, type: string, text: string, deed: Phrase | null, thing: Thing | null, manner: Phrase | null, cause: Phrase | null, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_DiceRolledEvent = { __typename: 'DiceRolledEvent', notation: string, reason: string | null, arithmetic: string, formula: string, unrounded: string | null, cutShort: boolean, total: number, type: string, text: string, terms: Array<DiceTerm>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_DocumentEvent = { __typename: 'DocumentEvent', recordId: string | null, name: string, key: string, how: string | null, catalog: string | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_EncounterEvent = { __typename: 'EncounterEvent', encounterId: string | null, name: string, side: string | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_EntryEvent = { __typename: 'EntryEvent', sequence: number, restores: number | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_GaugeEvent = { __typename: 'GaugeEvent', type: string, text: string, gauges: Array<GaugeChange>, thing: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_GearEvent = { __typename: 'GearEvent', name: string, change: number, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_GemsEvent = { __typename: 'GemsEvent', amount: number, giftOnly: boolean, balance: number | null, reason: string | null, type: string, text: string, thing: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_ItemEvent = { __typename: 'ItemEvent', name: string, key: string, how: string | null, tick: number | null, type: string, text: string, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_MemberEvent = { __typename: 'MemberEvent', memberId: string | null, memberName: string | null, role: Role | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_MovementEvent = { __typename: 'MovementEvent', feet: number | null, altitude: number | null, how: string | null, tick: number | null, untilTick: number | null, type: string, text: string, destination: Position | null, place: Thing | null, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_PlainEvent = { __typename: 'PlainEvent', type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_PlaySessionEvent = { __typename: 'PlaySessionEvent', session: number, title: string | null, nextCommitment: string | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_PlusPointsEvent = { __typename: 'PlusPointsEvent', amount: number, balance: number | null, reason: string | null, short: number | null, type: string, text: string, parts: Array<Modifier>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_PostEvent = { __typename: 'PostEvent', whispered: boolean, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_RollEvent = { __typename: 'RollEvent', how: string | null, outcomeKey: string | null, tick: number | null, type: string, text: string, thing: Thing | null, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_RoundEvent = { __typename: 'RoundEvent', round: number | null, seconds: number | null, how: string | null, type: string, text: string, order: Array<OrderedCharacter>, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_RulingEvent = { __typename: 'RulingEvent', note: string | null, remarks: Array<string>, granted: boolean | null, tick: number | null, type: string, text: string, things: Array<Thing>, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_SpecialAbilityEvent = { __typename: 'SpecialAbilityEvent', name: string, talSpent: number | null, key: string, times: number, seconds: number | null, baseColumn: string | null, column: string | null, balance: number | null, state: string | null, type: string, text: string, parts: Array<Modifier>, shifts: Array<Modifier>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_StatusEvent = { __typename: 'StatusEvent', seconds: number | null, tick: number | null, type: string, text: string, statuses: Array<StatusChange>, thing: Thing | null, cause: Phrase | null, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_TableRolledEvent = { __typename: 'TableRolledEvent', tableId: string | null, tableName: string | null, depth: number, from: number, to: number, multipliers: Array<number>, result: string, reason: string | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_TimeEvent = { __typename: 'TimeEvent', seconds: number | null, clock: number | null, type: string, text: string, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_TurnEvent = { __typename: 'TurnEvent', how: string | null, group: string | null, seconds: number | null, tick: number | null, untilTick: number | null, type: string, text: string, figures: Array<EventFigure>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

type GameEvent_UnusedRollsEvent = { __typename: 'UnusedRollsEvent', type: string, text: string, unused: Array<UnusedRoll>, rolls: Array<ExplainedRoll>, actor: { id: string, name: string } | null, target: { id: string, name: string } | null };

/** One thing that happened. Its concrete type has all that `text` says as fields; a client that does not know the type can still show `text`. */
export type GameEvent =
  | GameEvent_AdvancementEvent
  | GameEvent_BamfAuctionEvent
  | GameEvent_BamfBlowEvent
  | GameEvent_BamfCheckEvent
  | GameEvent_BamfContestEvent
  | GameEvent_BamfDamageEvent
  | GameEvent_BamfGrenadeEvent
  | GameEvent_BamfImprovementEvent
  | GameEvent_BamfItemEvent
  | GameEvent_BamfSideEffectEvent
  | GameEvent_BattleDiceAttackEvent
  | GameEvent_BattleDiceCheckEvent
  | GameEvent_ChangeEvent
  | GameEvent_ChaosEarthCheckEvent
  | GameEvent_ChaosEarthDamageEvent
  | GameEvent_ChaosEarthStrikeEvent
  | GameEvent_CheckEvent
  | GameEvent_CombatantEvent
  | GameEvent_ConditionEvent
  | GameEvent_DamageEvent
  | GameEvent_DeedEvent
  | GameEvent_DiceRolledEvent
  | GameEvent_DocumentEvent
  | GameEvent_EncounterEvent
  | GameEvent_EntryEvent
  | GameEvent_GaugeEvent
  | GameEvent_GearEvent
  | GameEvent_GemsEvent
  | GameEvent_ItemEvent
  | GameEvent_MemberEvent
  | GameEvent_MovementEvent
  | GameEvent_PlainEvent
  | GameEvent_PlaySessionEvent
  | GameEvent_PlusPointsEvent
  | GameEvent_PostEvent
  | GameEvent_RollEvent
  | GameEvent_RoundEvent
  | GameEvent_RulingEvent
  | GameEvent_SpecialAbilityEvent
  | GameEvent_StatusEvent
  | GameEvent_TableRolledEvent
  | GameEvent_TimeEvent
  | GameEvent_TurnEvent
  | GameEvent_UnusedRollsEvent
;

/** A fight that waits for a step of its game master’s, such as beginning a round, or running on a clock that has stopped with nobody awaited. Its action is in `Encounter.actions`. */
export type GameMasterStep = {
  /** The same for as long as it is this step, so that a client can tell of it once. */
  turn: string,
  /** Where. */
  campaign: { id: string, name: string },
  /** In which fight. */
  encounter: { id: string, name: string } };

/** Something on a sheet that rises and falls. */
export type Gauge = {
  /** Stable, for icons and translations. */
  key: string,
  /** What to show. */
  label: string,
  /** Where it stands. */
  current: number,
  /** When it is full, if it can be. */
  max: number | null };

/** A rise or a fall of something that a character has a number of. */
export type GaugeChange = {
  /** Stable. That of the `Gauge`, if the character’s summary has one for it. */
  key: string,
  /** Negative for a loss. Null for a caller who may not read the sheet. */
  change: number | null,
  /** What it then stood at, if the event says. */
  left: number | null };

/** A level that a gauge must be below. */
export type GaugeLimit = {
  /** The `key` of a gauge of the character’s sheet, as in its `summary`. */
  gauge: string,
  /** What the gauge’s `current` must be less than. */
  value: number };

/** A line of a ledger of gems. */
export type GemEntry = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Of the journal entry that wrote it. */
  sequence: number,
  /** Negative when spent or given. */
  amount: number,
  /** After this line. */
  balance: number,
  /** What it was for. */
  reason: string };

/** A page of a list of GemEntry. */
export type GemEntryConnection = {
  /** What is on this page. */
  nodes: Array<GemEntry>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `giveBattleDiceItems` returns. */
export type GiveBattleDiceItemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `giveGems` returns. */
export type GiveGemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `grantBamfItems` returns. */
export type GrantBamfItemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `grantGems` returns. */
export type GrantGemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** A point on the ground, in feet. */
export type GroundPoint = {
  /** In feet. */
  x: number,
  /** In feet. */
  y: number };

/** What `handleBattleDiceItem` returns. */
export type HandleBattleDiceItemPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `hideCharacter` returns. */
export type HideCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `hideNote` returns. */
export type HideNotePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The note as it now is; null if its writing has been undone. */
  note: Note | null };

/** What `hideSpecialAbility` returns. */
export type HideSpecialAbilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `importCampaign` returns. */
export type ImportCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The new campaign. */
  campaign: Campaign };

/** What `importCharacter` returns. */
export type ImportCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `importPack` returns. */
export type ImportPackPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** How many were new. */
  added: number,
  /** How many took the place of the campaign’s. */
  replaced: number,
  /** How many gave way to the campaign’s. */
  kept: number,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `improveBamfAbilityScore` returns. */
export type ImproveBamfAbilityScorePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** How far the rating rose; 0 if it did not. Null when the result is kept from the caller. */
  gain: number | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `improveBamfSkill` returns. */
export type ImproveBamfSkillPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** How far the rating rose; 0 if it did not. Null when the result is kept from the caller. */
  gain: number | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `improveBattleDiceSpell` returns. */
export type ImproveBattleDiceSpellPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `improveSpecialAbility` returns. */
export type ImproveSpecialAbilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** How far the rating rose; 0 if it did not. Null when the result is kept from the caller. */
  gain: number | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `installIntegration` returns. */
export type InstallIntegrationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The member as they now are. */
  member: Member };

/** A bot or a service that a user has registered, and that game masters can install. */
export type Integration = {
  /** What a game master gives to `installIntegration`. It is no secret. */
  id: string,
  /** What journals call it. */
  name: string,
  /** A page on which a game master installs it. To ask for scopes, add `?scopes=` and a list with commas. */
  installUrl: string,
  /** Oldest first. Each works in every campaign that it is installed in. */
  tokens: Array<Token> };

/** What `interruptSpecialAbility` returns. */
export type InterruptSpecialAbilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** An invite, as whoever holds its code may see it. */
export type Invitation = {
  /** Whether it can still be accepted. */
  status: InvitationStatus,
  /** The name of its campaign. */
  campaignName: string,
  /** The game that the campaign plays. */
  system: RuleSystem,
  /** What its taker becomes. */
  role: Role,
  /** The campaign, if the caller is a member of it already. Null for a limited token. */
  campaignId: string | null };

/** An offer of a seat. Its code works once. */
export type Invite = {
  /** Names it for `revokeInvite`; it is not the code. */
  id: string,
  /** What its taker becomes. */
  role: Role,
  /** When its code stops working. */
  expiresAt: string };

/** One command, as it happened. */
export type JournalEntry = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Counts the campaign’s entries from 1. A game master sees no gaps. */
  sequence: number,
  /** When it happened. */
  at: string,
  /** The mutation’s name; null when that would give a secret away. */
  command: string | null,
  /** Whether it can never be undone, as a new member cannot. Null like `command`. */
  permanent: boolean | null,
  /** Whether `revealEntry` would show it to the table. False for all but game masters. */
  revealable: boolean,
  /** Whether the table at large is told nothing of what happened. */
  secret: boolean,
  /** Every throw that the caller may see, in order. */
  rolls: Array<Roll>,
  /** Who sent it; null for the server itself, and when that would give a secret away. */
  author: { id: string, name: string } | null,
  /** The integration that sent it on the author’s behalf. */
  via: { id: string, name: string } | null,
  /** What the caller may know of what happened, in order. */
  events: Array<
    | GameEvent_AdvancementEvent
    | GameEvent_BamfAuctionEvent
    | GameEvent_BamfBlowEvent
    | GameEvent_BamfCheckEvent
    | GameEvent_BamfContestEvent
    | GameEvent_BamfDamageEvent
    | GameEvent_BamfGrenadeEvent
    | GameEvent_BamfImprovementEvent
    | GameEvent_BamfItemEvent
    | GameEvent_BamfSideEffectEvent
    | GameEvent_BattleDiceAttackEvent
    | GameEvent_BattleDiceCheckEvent
    | GameEvent_ChangeEvent
    | GameEvent_ChaosEarthCheckEvent
    | GameEvent_ChaosEarthDamageEvent
    | GameEvent_ChaosEarthStrikeEvent
    | GameEvent_CheckEvent
    | GameEvent_CombatantEvent
    | GameEvent_ConditionEvent
    | GameEvent_DamageEvent
    | GameEvent_DeedEvent
    | GameEvent_DiceRolledEvent
    | GameEvent_DocumentEvent
    | GameEvent_EncounterEvent
    | GameEvent_EntryEvent
    | GameEvent_GaugeEvent
    | GameEvent_GearEvent
    | GameEvent_GemsEvent
    | GameEvent_ItemEvent
    | GameEvent_MemberEvent
    | GameEvent_MovementEvent
    | GameEvent_PlainEvent
    | GameEvent_PlaySessionEvent
    | GameEvent_PlusPointsEvent
    | GameEvent_PostEvent
    | GameEvent_RollEvent
    | GameEvent_RoundEvent
    | GameEvent_RulingEvent
    | GameEvent_SpecialAbilityEvent
    | GameEvent_StatusEvent
    | GameEvent_TableRolledEvent
    | GameEvent_TimeEvent
    | GameEvent_TurnEvent
    | GameEvent_UnusedRollsEvent
  >,
  /** The entry that this one reversed. */
  undoes: { id: string, sequence: number } | null,
  /** The entry that reversed this one. */
  undoneBy: { id: string, sequence: number } | null };

/** A page of a list of JournalEntry. */
export type JournalEntryConnection = {
  /** What is on this page. */
  nodes: Array<JournalEntry>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `keepBamfOpponent` returns. */
export type KeepBamfOpponentPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `leaveCampaign` returns. */
export type LeaveCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** One change to a balance of a character’s, in any game. */
export type LedgerLine = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Of the journal entry that wrote it. */
  sequence: number,
  /** When that entry was written. */
  at: string,
  /** The game’s key for what is counted. */
  currency: string,
  /** The same in words, to show. */
  currencyName: string,
  /** Negative when spent. */
  amount: number,
  /** After this line. */
  balance: number,
  /** What it was for. */
  reason: string,
  /** The awarder’s own reference. */
  source: string | null,
  /** Whose balance it is. */
  character: { id: string, name: string },
  /** The integration that awarded it. */
  integration: { id: string, name: string } | null };

/** A page of a list of LedgerLine. */
export type LedgerLineConnection = {
  /** What is on this page. */
  nodes: Array<LedgerLine>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `markCharacterReady` returns. */
export type MarkCharacterReadyPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** An unarmed fighting style on a sheet. */
export type MartialArt = {
  /** Of its skill. */
  key: string,
  /** Of its skill. */
  name: string,
  /** Of its skill. */
  rating: number,
  /** Thresholds that have been reached, and wait for a move. */
  openTiers: Array<MartialArtsTier>,
  /** From the lowest threshold up. */
  moves: Array<ChosenMartialArtsMove> };

/** A move of the martial arts, or one step of a path. */
export type MartialArtsMove = {
  /** Stable, such as `feint` or `power-path-minor`. */
  key: string,
  /** The move’s, or its path’s. */
  name: string,
  /** Where it can be chosen. */
  tier: MartialArtsTier,
  /** What it does. */
  description: string,
  /** Whether it is a step of a path. */
  onPath: boolean,
  /** The key of the step that must come before it. */
  requires: string | null };

/** A seat in one campaign, taken by a user or an integration. */
export type Member = {
  /** Opaque, and unique on this server. */
  id: string,
  /** The name of the user or the integration. */
  name: string,
  /** An integration is a spectator with scopes. */
  role: Role,
  /** True of one game master, whom no other can demote or remove. */
  ownsCampaign: boolean,
  /** Null for a person. */
  scopes: Array<Scope> | null,
  /** False once the member has left or been removed. */
  active: boolean,
  /** When they last joined. */
  joinedAt: string,
  /** The most that an integration may award in a day (UTC), in its game’s currency. */
  dailyBudget: number | null,
  /** Whether an integration’s awards wait for a game master. */
  needsApproval: boolean,
  /** Whether an integration’s link codes let strangers join as players. */
  seatsNewcomers: boolean,
  /** What is left of `dailyBudget` today. */
  budgetLeft: number | null,
  /** Null for an integration, and for a seat that nobody has. */
  user: User | null };

/** A named amount that went into a result. */
export type Modifier = {
  /** Its cause, such as "fatigue". */
  name: string,
  /** Negative when it subtracts. */
  amount: number,
  /** Stable, such as `fatigue`. One that a user named has the key that the name suggests. */
  key: string,
  /** What varies in its name, such as which skill is the related one. */
  subject: string | null };

/** Something that a game master or a player wrote down. */
export type Note = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Its title. */
  name: string,
  /** Plain text. */
  text: string,
  /** Who may read it, besides its `author` and those in `revealedTo`. */
  visibility: Visibility,
  /** An archived note is off the usual lists. */
  archived: boolean,
  /** Rises with every change. */
  version: number,
  /** In the order given. */
  tags: Array<string>,
  /** The player who wrote it. Null for a game master’s note. */
  author: { id: string, name: string } | null,
  /** The members to whom it was revealed by name. Null for all but its author and the game masters. */
  revealedTo: Array<{ id: string, name: string }> | null,
  /** The characters that it links to, as far as the caller may know of them. */
  characters: Array<{ id: string, name: string }>,
  /** The notes that it links to, as far as the caller may read them. */
  linksTo: Array<{ id: string, name: string }>,
  /** The campaign that it belongs to. */
  campaign: { id: string, name: string } };

/** A page of a list of Note. */
export type NoteConnection = {
  /** What is on this page. */
  nodes: Array<Note>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** A standing request to be told of turns and other news. An integration’s tells of the members who are linked to it. */
export type Notifier = {
  /** Opaque, and unique on this server. */
  id: string,
  /** How it sends. */
  outlet: NotifierOutlet,
  /** Its URL, push endpoint or e-mail address. */
  address: string,
  /** What it tells of. */
  topics: Array<NotificationTopic>,
  /** The one campaign that it covers; null for all that the token which made it reaches. */
  campaignId: string | null,
  /** Whether it sends. To resume one that has stopped, create it again. */
  state: WebhookState,
  /** When a message was last taken. */
  lastDeliveredAt: string | null,
  /** When it was made. */
  createdAt: string,
  /** What went wrong with its latest message; null if nothing did. */
  lastError: string | null };

/** What `offerBamfCharacter` returns. */
export type OfferBamfCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `openBamfAuction` returns. */
export type OpenBamfAuctionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `openPlaySession` returns. */
export type OpenPlaySessionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The session as it now is. */
  playSession: PlaySession };

/** What `openRecruitment` returns. */
export type OpenRecruitmentPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** As it now is; null if its opening has been undone. */
  recruitment: Recruitment | null };

/** A standing order, which applies while all its conditions hold. */
export type Order = {
  /** What to do. */
  kind: OrderKind,
  /** The combatant to attack; the nearest opponent without it. */
  targetId: string | null,
  /** The weapon to attack with; the best without it. */
  weaponId: string | null,
  /** It applies only with an opponent this near. */
  foeWithinFeet: number | null,
  /** It applies only while each of these gauges is low. */
  below: Array<GaugeLimit> };

/** A character’s place in an order of play. */
export type OrderedCharacter = {
  /** The character. */
  characterId: string,
  /** What the caller knows it as. */
  name: string };

/** Something ordinary that a character carries, and that no rule reads. */
export type OrdinaryGear = {
  /** What it is called. */
  name: string,
  /** How many. */
  quantity: number };

/** What `overrideBamfSheet` returns. */
export type OverrideBamfSheetPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `overrideBattleDiceSheet` returns. */
export type OverrideBattleDiceSheetPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `overrideChaosEarthSheet` returns. */
export type OverrideChaosEarthSheetPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** One thing in a pack. */
export type PackItem = {
  /** Names it in `except`. */
  key: string,
  /** What it is, such as "weapon" or "template". */
  noun: string,
  /** What it is called. */
  name: string,
  /** Whether it clashes. */
  standing: PackItemStanding,
  /** What the campaign calls its version, if it has one. */
  existingName: string | null };

/** What importing a pack would do. */
export type PackPreview = {
  /** Of the campaign that it came from. */
  name: string,
  /** Whether the file has been changed since it was exported. */
  edited: boolean,
  /** All that it holds. */
  items: Array<PackItem> };

/** Where a page stands in its list. */
export type PageInfo = {
  /** Whether to ask again with `after: endCursor`. A page can be short and still have a next. */
  hasNextPage: boolean,
  /** Whether the list may go on before this page. */
  hasPreviousPage: boolean,
  /** The cursor at the start of this page. */
  startCursor: string | null,
  /** The cursor at the end of this page. */
  endCursor: string | null };

/** What `passBamfTime` returns. */
export type PassBamfTimePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `passBattleDiceTime` returns. */
export type PassBattleDiceTimePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `passChaosEarthTime` returns. */
export type PassChaosEarthTimePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** A way to sign in, kept by a device or a password manager. */
export type Passkey = {
  /** For `removePasskey`. */
  id: string,
  /** Where it is kept. */
  name: string,
  /** When it was added. */
  createdAt: string,
  /** When it last signed a device in. */
  lastUsedAt: string | null };

/** An integration’s award that waits for a game master. */
export type PendingAward = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What for. */
  reason: string,
  /** The integration’s own reference. */
  source: string | null,
  /** Who proposed it. */
  integration: { id: string, name: string } | null,
  /** For the characters that the caller may know of. */
  grants: Array<PendingGrant> };

/** A combatant of the caller’s who must decide. A game master’s are those without a player. */
export type PendingDecision = {
  /** The same for as long as it is this turn, so that a client can tell of it once. */
  turn: string,
  /** Where. */
  campaign: { id: string, name: string },
  /** In which fight. */
  encounter: { id: string, name: string },
  /** Who. */
  combatant: Combatant };

/** One character’s part of a pending award. */
export type PendingGrant = {
  /** How many plus points. */
  amount: number,
  /** Who would get it. */
  character: { id: string, name: string } };

/** What `performAction` returns. */
export type PerformActionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character who acted or was made, as it now is. */
  character: Character | null,
  /** The fight that it was in or began, as it now is. */
  encounter: Encounter | null };

/** What `performText` returns. */
export type PerformTextPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character who acted or was made, as it now is. */
  character: Character | null,
  /** The fight that it was in or began, as it now is. */
  encounter: Encounter | null };

/** A few words of an event, such as a deed or a cause, in a form that can be translated. */
export type Phrase = {
  /** Stable, whatever is filled in. A user’s own words have the key that they suggest. */
  key: string,
  /** The words. */
  text: string,
  /** The name in them. */
  subject: string | null,
  /** The number in them; a duration is in seconds. */
  number: number | null };

/** A period of play, or one part of it, with the two seeds that its dice come from. */
export type PlaySession = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Counts the campaign’s sessions from 1. */
  number: number,
  /** Counts the session’s pairs of seeds from 1. After the database is restarted or restored, it goes on in a new part, with new seeds. */
  part: number,
  /** What the game master called it. */
  name: string | null,
  /** Null if it was never opened; dice roll all the same. */
  openedAt: string | null,
  /** Null for the live one, in all its parts. */
  closedAt: string | null,
  /** For rolls that the whole table sees. */
  openDice: DiceSeed,
  /** For all other rolls. Only game masters see its `seed` and `rolls`. */
  secretDice: DiceSeed };

/** A page of a list of PlaySession. */
export type PlaySessionConnection = {
  /** What is on this page. */
  nodes: Array<PlaySession>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** One row of a spreadsheet, as it was understood. */
export type PlusPointCsvAward = {
  /** As the spreadsheet counts. */
  row: number,
  /** Who gets it. */
  characterId: string,
  /** That character’s name. */
  name: string,
  /** How many plus points; of a corrected row, how many more. */
  amount: number,
  /** What the ledger will say. */
  reason: string,
  /** The sequence of the entry that awarded it before; then it is passed over. */
  awardedIn: number | null };

/** What a spreadsheet would award. */
export type PlusPointCsvPreview = {
  /** Each row that is at fault or in question, and any limit that the file would pass. While there are any, nothing is awarded. */
  problems: Array<string>,
  /** Plus points in the rows that are new; it can be too large for an Int. */
  totalPlusPoints: number,
  /** What the bytes of CSV were read as. */
  encoding: string | null,
  /** The sheet of a workbook that was read. */
  sheet: string | null,
  /** The columns that tell rows apart, but do not go into the ledger. */
  otherColumns: Array<string>,
  /** The rows of totals, which are passed over. */
  totalRows: Array<number>,
  /** The people who were passed over, as they were named. A reply for the table shows no address. */
  guests: Array<string>,
  /** The rows that could be read, and are not in question. */
  awards: Array<PlusPointCsvAward>,
  /** The rows in question. */
  questions: Array<PlusPointCsvQuestion> };

/** A row that may be an earlier award. Once it is sent with an answer, it is not asked about again. */
export type PlusPointCsvQuestion = {
  /** As the spreadsheet counts. */
  row: number,
  /** The sequence of the entry that may have awarded it. */
  awardedIn: number,
  /** The question, as it stands in `problems`. */
  text: string,
  /** Those that it takes. */
  answers: Array<PlusPointCsvAnswer> };

/** One line of a character’s plus point ledger. */
export type PlusPointEntry = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Of the journal entry that wrote it. */
  sequence: number,
  /** Negative when spent. */
  amount: number,
  /** After this line. */
  balance: number,
  /** What it was for. */
  reason: string,
  /** The awarder’s own reference. */
  source: string | null,
  /** The integration that awarded it. */
  integration: { id: string, name: string } | null };

/** A page of a list of PlusPointEntry. */
export type PlusPointEntryConnection = {
  /** What is on this page. */
  nodes: Array<PlusPointEntry>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What a purchase would cost in plus points, or why it would be refused. */
export type PlusPointQuote = {
  /** Whether the rules would allow it now. */
  allowed: boolean,
  /** Null when it is refused before it can be priced. */
  total: number | null,
  /** What the percentile roll must beat. Null for a purchase without a roll. */
  target: number | null,
  /** How many rolls in a hundred gain something. Null for a purchase without a roll. */
  chance: number | null,
  /** Why not. */
  violations: Array<Violation>,
  /** What goes into the total. */
  items: Array<Modifier>,
  /** What related skills add to the roll. */
  bonuses: Array<Modifier> };

/** Something that is spent and comes back. */
export type Pool = {
  /** What is left. */
  current: number,
  /** When it is full. */
  max: number };

/** A place on the field, in feet. */
export type Position = {
  /** Across. */
  x: number,
  /** Along. */
  y: number };

/** A turn of play in writing. */
export type Post = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Of the journal entry that made it. */
  sequence: number,
  /** As it was typed. */
  text: string,
  /** Whether its author has rewritten it. */
  edited: boolean,
  /** Rises with every change. */
  version: number,
  /** When it was first posted. */
  at: string,
  /** The text, read by its marks. */
  parts: Array<PostPart>,
  /** Those that the caller may see: of the entries that it cites, and then its own. */
  rolls: Array<PostRoll>,
  /** Who wrote it. */
  author: { id: string, name: string } | null,
  /** Who it speaks for. */
  character: { id: string, name: string } | null,
  /** Who reads a whisper, besides its author and the game masters. Null for an open post. */
  whisperTo: Array<{ id: string, name: string }> | null,
  /** The campaign that it belongs to. */
  campaign: { id: string, name: string } };

/** A page of a list of Post. */
export type PostConnection = {
  /** What is on this page. */
  nodes: Array<Post>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** A stretch of a post. */
export type PostPart = {
  /** How it was marked. */
  kind: PostPartKind,
  /** Plain text, without the marks. */
  text: string,
  /** What sets it apart from the part before: nothing, a space, or one or two line feeds. */
  gap: string };

/** A roll that a post carries. It is read from the journal, never from the text. */
export type PostRoll = {
  /** Of the journal entry that holds it. */
  sequence: number,
  /** As the journal tells it. */
  text: string,
  /** Whether its entry has since been undone. */
  undone: boolean,
  /** The throws, with their arithmetic. */
  dice: Array<ExplainedRoll> };

/** What `preemptBattleDiceAction` returns. */
export type PreemptBattleDiceActionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `prepareEncounter` returns. */
export type PrepareEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** As it now is; null if its preparing has been undone. */
  preparedEncounter: PreparedEncounter | null };

/** A fight that a game master has written down for later. Only game masters know of it. */
export type PreparedEncounter = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What the fight will be called. */
  name: string,
  /** Plain text. */
  notes: string,
  /** It is off the usual list, as it is once started. */
  archived: boolean,
  /** Rises with every change. */
  version: number,
  /** Everyone but the party. */
  groups: Array<PreparedGroup>,
  /** Who meets them, and where. */
  party: PreparedParty,
  /** The campaign that it belongs to. */
  campaign: { id: string, name: string } };

/** A page of a list of PreparedEncounter. */
export type PreparedEncounterConnection = {
  /** What is on this page. */
  nodes: Array<PreparedEncounter>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** Copies of a template, or one character. Its fields are those of a `GroupInput`, and `label`. */
export type PreparedGroup = {
  /** Its name. */
  side: string,
  /** In a game with zones. */
  zone: string | null,
  /** What they will be called, without their numbers. */
  label: string,
  /** The key of their template. */
  template: string | null,
  /** Or the character. */
  characterId: string | null,
  /** How many. */
  count: number,
  /** What the copies are called, if not as their template. */
  name: string | null,
  /** Who will know of them, if that was said. */
  visibility: Visibility | null,
  /** Of the first of them. */
  position: GroundPoint | null };

/** The players’ side of a prepared encounter. */
export type PreparedParty = {
  /** Its name. */
  side: string,
  /** In a game with zones. */
  zone: string | null,
  /** Null for whoever is in the party on the day. */
  characterIds: Array<string> | null,
  /** Of the first of them. */
  position: GroundPoint | null };

/** What `rateBamfCharacter` returns. */
export type RateBamfCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `reassignCharacter` returns. */
export type ReassignCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** A version of a campaign, a character, an encounter, a note, a post or a recruitment. */
export type RecordVersion = {
  /** The record. */
  recordId: string,
  /** Its `version` just after the command. */
  version: number,
  /** Its `version` just before, which need not be one less; null if it had none. */
  previousVersion: number | null };

/** What is left of a user’s recovery codes. The codes themselves cannot be read again. */
export type RecoveryStatus = {
  /** How many are unused. */
  remaining: number,
  /** When they were made; null if there are none. */
  createdAt: string | null };

/** An announcement that a campaign seeks players. */
export type Recruitment = {
  /** Whoever has it can read the announcement, and apply. */
  id: string,
  /** Its subject line. */
  name: string,
  /** What the game is, and whom it seeks. */
  text: string,
  /** How many players it seeks. */
  seats: number,
  /** The deadline for applications. */
  closesAt: string,
  /** The questionnaire. */
  questions: Array<string>,
  /** Whether the game masters have finished choosing. */
  closed: boolean,
  /** Rises with every change. */
  version: number,
  /** `seats`, less the accepted applications. */
  seatsLeft: number,
  /** False once it is closed, full or past its deadline, or its campaign is archived. */
  takesApplications: boolean,
  /** The caller’s own. */
  viewerApplication: Application | null };

/** A page of a list of Recruitment. */
export type RecruitmentConnection = {
  /** What is on this page. */
  nodes: Array<Recruitment>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `redeemLinkCode` returns. */
export type RedeemLinkCodePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Where. */
  campaignId: string,
  /** Who offered the code. */
  integrationName: string,
  /** The service. */
  provider: string,
  /** The id there. */
  externalId: string };

/** What `redeemRecoveryCode` returns. */
export type RedeemRecoveryCodePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The token’s `id`. */
  tokenId: string,
  /** Shown once; only its hash is stored. */
  token: string,
  /** The user. */
  user: User };

/** What `redeemSignInCode` returns. */
export type RedeemSignInCodePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The token’s `id`. */
  tokenId: string,
  /** Shown once; only its hash is stored. */
  token: string,
  /** The user. */
  user: User };

/** What `registerIntegration` returns. */
export type RegisterIntegrationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Shown once; only its hash is stored. */
  token: string,
  /** The integration. */
  integration: Integration };

/** What `reinstateUser` returns. */
export type ReinstateUserPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The user. */
  user: User };

/** What `reissueUserToken` returns. */
export type ReissueUserTokenPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Shown once; only its hash is stored. */
  token: string,
  /** The user. */
  user: User };

/** What `relateBamfSkills` returns. */
export type RelateBamfSkillsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `reloadBamfWeapon` returns. */
export type ReloadBamfWeaponPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `reloadChaosEarthWeapon` returns. */
export type ReloadChaosEarthWeaponPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `removeBamfCombatant` returns. */
export type RemoveBamfCombatantPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `removeBamfHomebrew` returns. */
export type RemoveBamfHomebrewPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `removeGear` returns. */
export type RemoveGearPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `removeMember` returns. */
export type RemoveMemberPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The member as they now are. */
  member: Member };

/** What `removePasskey` returns. */
export type RemovePasskeyPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The passkey’s `id`. */
  passkeyId: string };

/** What `removePost` returns. */
export type RemovePostPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `renameCharacter` returns. */
export type RenameCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `renameViewer` returns. */
export type RenameViewerPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The user. */
  user: User };

/** What `repairBamfItem` returns. */
export type RepairBamfItemPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `repairBattleDiceItem` returns. */
export type RepairBattleDiceItemPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `replanChaosEarthActions` returns. */
export type ReplanChaosEarthActionsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `resendWebhookDelivery` returns. */
export type ResendWebhookDeliveryPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The delivery as it now is; null if it has since left the log. */
  delivery: WebhookDelivery | null };

/** What `restoreCampaign` returns. */
export type RestoreCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `restoreCharacter` returns. */
export type RestoreCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `restoreNote` returns. */
export type RestoreNotePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The note as it now is; null if its writing has been undone. */
  note: Note | null };

/** What `restorePreparedEncounter` returns. */
export type RestorePreparedEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** As it now is; null if its preparing has been undone. */
  preparedEncounter: PreparedEncounter | null };

/** What `restoreRollTable` returns. */
export type RestoreRollTablePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The table as it now is; null if its writing has been undone. */
  rollTable: RollTable | null };

/** What `restoreTemplate` returns. */
export type RestoreTemplatePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The template as it now is; null if its saving has been undone. */
  template: Template | null };

/** What `revealCharacter` returns. */
export type RevealCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `revealEntry` returns. */
export type RevealEntryPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `revealNote` returns. */
export type RevealNotePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The note as it now is; null if its writing has been undone. */
  note: Note | null };

/** What `revealSpecialAbility` returns. */
export type RevealSpecialAbilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `revokeApp` returns. */
export type RevokeAppPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The app’s `id`. */
  appId: string };

/** What `revokeInvite` returns. */
export type RevokeInvitePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `revokeToken` returns. */
export type RevokeTokenPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The token’s `id`. */
  tokenId: string,
  /** What ended with it, to show to the user, such as "10 recovery codes". */
  alsoEnded: Array<string> };

/** What `rewindCampaign` returns. */
export type RewindCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What a rewind would do. */
export type RewindPreview = {
  /** The journal’s last entry; pass it as `expectedSequence`. */
  latestSequence: number,
  /** The entries that it would strike out, latest first. */
  undoneSequences: Array<number>,
  /** The earlier entries that it would bring back, because their undoing came later. */
  restoredSequences: Array<number>,
  /** The records that would change. */
  records: Array<RewoundRecord> };

/** What a rewind would do to one record. */
export type RewoundRecord = {
  /** The id of the campaign, character, encounter or note. */
  recordId: string,
  /** Its name now. */
  name: string,
  /** Whether it would be gone, having been made since. */
  removed: boolean,
  /** From how it is to how it would be. */
  changes: Array<FieldChange> };

/** One throw of a command, as the journal keeps it. */
export type Roll = {
  /** What they were thrown for. */
  purpose: RollPurpose,
  /** The sides of each die. */
  sides: number,
  /** From 1 to `sides`: a percentile 00 is 100. */
  faces: Array<number>,
  /** Thrown at the table and typed in, rather than rolled by the server. */
  entered: boolean,
  /** Made out of the table’s sight. */
  secret: boolean,
  /** Null for an entered roll. */
  proof: RollProof | null };

/** What `rollBamfContest` returns. */
export type RollBamfContestPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null for a tie that stands, and when the result is kept from the caller. */
  winner: BamfContestWinner | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `rollBamfScores` returns. */
export type RollBamfScoresPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `rollBattleDiceAttributes` returns. */
export type RollBattleDiceAttributesPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `rollBattleDiceMatch` returns. */
export type RollBattleDiceMatchPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `rollDice` returns. */
export type RollDicePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** Null when the result is kept from the caller. */
  total: number | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** A kind of roll that a game makes, for which physical dice can be entered. */
export type RollKind = {
  /** What to send as the `purpose` of an entered roll. */
  purpose: RollPurpose,
  /** The sides of its largest die. */
  sides: number,
  /** How many dice it is. Null if that varies. */
  count: number | null };

/** What `rollOnTable` returns. */
export type RollOnTablePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The text of each row that came up, in order, but for those that are kept from the caller. */
  results: Array<string>,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What came of a roll, for a program. */
export type RollOutcome = {
  /** Stable, such as `success`, `hit` or `damage`. Expect new values. */
  key: string,
  /** The name in the result. */
  subject: string | null,
  /** The number in the result; a duration is in seconds. */
  number: number | null,
  /** Keys for what qualifies it, such as `natural`. */
  notes: Array<string> };

/** Where in a seed’s stream a server roll came from. */
export type RollProof = {
  /** How faces follow from the seed. */
  algorithm: string,
  /** The SHA-256 of the seed, in hexadecimal. */
  commitment: string,
  /** Counts the rolls of that seed from 0. */
  index: number };

/** Results to pick from with a die. */
export type RollTable = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What it is called. */
  name: string,
  /** Who may read it, and roll on it. */
  visibility: Visibility,
  /** An archived table is rolled on only by way of another. */
  archived: boolean,
  /** Rises with every change. */
  version: number,
  /** Of its die: the sum of the weights. */
  sides: number,
  /** From the lowest face to the highest. */
  rows: Array<RollTableRow>,
  /** The campaign that it belongs to. */
  campaign: { id: string, name: string } };

/** A page of a list of RollTable. */
export type RollTableConnection = {
  /** What is on this page. */
  nodes: Array<RollTable>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** A roll table that a row leads to. */
export type RollTableLink = {
  /** The roll table. */
  tableId: string,
  /** What it is called. */
  name: string };

/** One result of a roll table. */
export type RollTableRow = {
  /** How many faces of the die give it. */
  weight: number,
  /** The lowest of them. */
  from: number,
  /** The highest of them. */
  to: number,
  /** As it was typed, with its dice. */
  text: string,
  /** The tables that are rolled on next, as far as the caller may know of them. */
  leadsTo: Array<RollTableLink> };

/** One die of a free roll. */
export type RolledDie = {
  /** What it showed in the end, from 1 to its sides. */
  face: number,
  /** The faces that were rerolled, in order. */
  rerolled: Array<number>,
  /** The faces that compounding added to it. */
  compounded: Array<number>,
  /** What it is worth, after compounding, penetration, a minimum or a maximum. */
  value: number,
  /** What befell it. */
  marks: Array<DieMark> };

/** What `rotateWebhookSecret` returns. */
export type RotateWebhookSecretPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What the receiver checks signatures with. Shown once. */
  secret: string,
  /** The webhook as it now is; null if it has since been deleted. */
  webhook: Webhook | null };

/** How large something was in a sample. */
export type SampleAverage = {
  /** Its mean. */
  mean: number,
  /** The lower end of the mean’s 95% confidence interval. */
  low: number,
  /** The upper end. */
  high: number,
  /** Eleven values: the least, the nine deciles and the greatest. */
  deciles: Array<number> };

/** What `saveBamfHomebrewArmor` returns. */
export type SaveBamfHomebrewArmorPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The armor as it now is; null on a replay, if it has since been removed. */
  definition: BamfArmorDefinition | null };

/** What `saveBamfHomebrewMonster` returns. */
export type SaveBamfHomebrewMonsterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The monster as it now is; null on a replay, if it has since been removed. */
  definition: BamfMonsterDefinition | null };

/** What `saveBamfHomebrewProfession` returns. */
export type SaveBamfHomebrewProfessionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The profession as it now is; null on a replay, if it has since been removed. */
  definition: BamfProfessionDefinition | null };

/** What `saveBamfHomebrewShield` returns. */
export type SaveBamfHomebrewShieldPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The shield as it now is; null on a replay, if it has since been removed. */
  definition: BamfShieldDefinition | null };

/** What `saveBamfHomebrewSkill` returns. */
export type SaveBamfHomebrewSkillPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The skill as it now is; null on a replay, if it has since been removed. */
  definition: BamfSkillDefinition | null };

/** What `saveBamfHomebrewSpecialAbility` returns. */
export type SaveBamfHomebrewSpecialAbilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The special ability as it now is; null on a replay, if it has since been removed. */
  definition: SpecialAbilityDefinition | null };

/** What `saveBamfHomebrewWeapon` returns. */
export type SaveBamfHomebrewWeaponPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The weapon as it now is; null on a replay, if it has since been removed. */
  definition: BamfWeaponDefinition | null };

/** What `saveTemplate` returns. */
export type SaveTemplatePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The template as it now is; null if its saving has been undone. */
  template: Template | null };

/** What `sealBattleDiceBid` returns. */
export type SealBattleDiceBidPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** Something that a search found. */
export type SearchHit = {
  /** Which of `note`, `post` and `entry` it has. */
  kind: SearchKind,
  /** Of the entry, or of the one that made the note or the post. */
  sequence: number,
  /** When that entry was written. */
  at: string,
  /** One line of plain text: the event, or an excerpt near the first word that was found. */
  text: string,
  /** Whether it is an entry that has been undone. */
  undone: boolean,
  /** If it is a note. */
  note: Note | null,
  /** If it is a post. */
  post: Post | null,
  /** If it is an entry. */
  entry: { id: string, sequence: number } | null };

/** A page of a list of SearchHit. */
export type SearchHitConnection = {
  /** What is on this page. */
  nodes: Array<SearchHit>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `sendApplication` returns. */
export type SendApplicationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** For a caller who sent none. Shown once; only its hash is stored. */
  token: string | null,
  /** As it now is. */
  application: Application | null,
  /** The applicant. */
  user: User };

/** What `sendBackCharacter` returns. */
export type SendBackCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `setActiveCharacter` returns. */
export type SetActiveCharacterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `setAutopilot` returns. */
export type SetAutopilotPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** As they now are. */
  characters: Array<Character>,
  /** The fight that the first of them to be in one was in, as it now is. */
  encounter: Encounter | null };

/** What `setBamfCircumstances` returns. */
export type SetBamfCircumstancesPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `setBamfDeadline` returns. */
export type SetBamfDeadlinePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `setBamfOrders` returns. */
export type SetBamfOrdersPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `setBamfPauses` returns. */
export type SetBamfPausesPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `setBattleDiceSurroundings` returns. */
export type SetBattleDiceSurroundingsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `setChaosEarthTimer` returns. */
export type SetChaosEarthTimerPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `setChaosEarthWatch` returns. */
export type SetChaosEarthWatchPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `setCharacterAlias` returns. */
export type SetCharacterAliasPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `setDeadline` returns. */
export type SetDeadlinePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `setKnackSlots` returns. */
export type SetKnackSlotsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `setMemberEmailAddresses` returns. */
export type SetMemberEmailAddressesPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The member as they now are. */
  member: Member };

/** What `setOrders` returns. */
export type SetOrdersPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `setSheetVisibility` returns. */
export type SetSheetVisibilityPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `setSpecialAbilityTerms` returns. */
export type SetSpecialAbilityTermsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What a character suffers at each use of an ability, for a lower cost. */
export type SideEffect = {
  /** How bad it is. */
  level: SideEffectLevel,
  /** What it feels like. */
  description: string,
  /** How long a penalty, a weakness or helplessness lasts. */
  seconds: number,
  /** The damage that it does when moderate or severe. */
  damage: number | null,
  /** The key of the score that it lowers when moderate or severe. */
  weakens: string | null };

/** How one side fares. */
export type SideForecast = {
  /** Its name. */
  side: string,
  /** It is the last one standing. */
  wins: Estimate };

/** What `signInWithPasskey` returns. */
export type SignInWithPasskeyPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The token’s `id`. */
  tokenId: string,
  /** Shown once; only its hash is stored. */
  token: string,
  /** The user. */
  user: User };

/** What `skipBattleDiceDecisions` returns. */
export type SkipBattleDiceDecisionsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `snapBamfAction` returns. */
export type SnapBamfActionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** A special ability on a sheet, with its figures worked out for the character. */
export type SpecialAbility = {
  /** Stable, such as `cure-wounds`. */
  key: string,
  /** What the book calls it. */
  name: string,
  /** What it does. */
  description: string,
  /** How it is used. */
  type: SpecialAbilityType,
  /** Who decides what comes of it. */
  handling: SpecialAbilityHandling,
  /** From 1 to 100. */
  rating: number,
  /** Known to game masters alone, and not to its own player. */
  hidden: boolean,
  /** A column of the TAL line, a fixed number, or ANY, ALL or NOTHING. */
  baseCost: string,
  /** TAL for a plain activation at this rating, before scaling; null when it costs any, all or nothing. */
  activationCost: number | null,
  /** TAL for each further increment of a maintained ability. */
  upkeepCost: number | null,
  /** Such as "touch" or "45 feet". */
  range: string | null,
  /** Null for a range in words, or none. */
  rangeFeet: number | null,
  /** How long it lasts, or one increment does. Null for one that is over at once, or lasts until ended. */
  durationSeconds: number | null,
  /** What it is bound to for good: three shapes, or one vessel. */
  choices: Array<string>,
  /** Its other figures. */
  sizes: Array<SpecialAbilitySize>,
  /** Null when it has none. */
  sideEffect: SideEffect | null,
  /** Empty unless it is scaleable. */
  options: Array<SpecialAbilityOption>,
  /** Those that were made from it. */
  spells: Array<BamfSpell> };

/** A special ability that can be had. */
export type SpecialAbilityDefinition = {
  /** Stable; wherever the entry is named, this or its name will do. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether it is the campaign’s own, or the campaign’s version of one of the book’s. */
  homebrew: boolean,
  /** What it does. */
  description: string,
  /** How it is used. */
  type: SpecialAbilityType,
  /** A column of the TAL line, or ANY, ALL or NOTHING. */
  cost: string,
  /** TAL for a plain use at the starting rating, in this campaign; null when it costs any, all or nothing. */
  startingCost: number | null,
  /** Whether it counts as one of a draft’s major abilities, and not its minor ones. */
  major: boolean,
  /** Its group; those of the book are numerals. */
  group: string | null,
  /** Skill does not move its cost. */
  constant: boolean,
  /** It works only on a roll against its rating. */
  rolled: boolean,
  /** In a fight it takes no time. */
  zeroPhase: boolean,
  /** The key of the ability that is gained with this one. */
  companion: string | null,
  /** Who decides what comes of it. */
  handling: SpecialAbilityHandling,
  /** Null when it has none. */
  range: SpecialAbilityRange | null,
  /** Null for one that is over at once. */
  duration: SpecialAbilityDuration | null,
  /** Its other figures. */
  sizes: Array<BamfNamedMeasure>,
  /** Null for one that is not written so. */
  numbers: SpecialAbilityNumbers | null,
  /** Empty unless it is scaleable. */
  options: Array<SpecialAbilityOption> };

/** How long an ability lasts. */
export type SpecialAbilityDuration = {
  /** It stays until something ends it. */
  lasting: boolean,
  /** For a maintained ability, one increment. Null for a lasting one. */
  seconds: BamfMeasure | null };

/** Short for the commonest automations, for each use. */
export type SpecialAbilityNumbers = {
  /** Surface hit points healed. */
  healsSurface: number,
  /** Deep hit points healed. */
  healsDeep: number,
  /** So many d10 of damage, at one target. */
  damageDice: number,
  /** For the user, while it lasts. */
  soak: number };

/** One way to change a scaleable ability. */
export type SpecialAbilityOption = {
  /** Stable, such as `more-damage`. */
  key: string,
  /** What it is called. */
  name: string,
  /** What it does, each time that it is taken. */
  description: string,
  /** Columns dearer each time; negative when it saves. */
  columns: number,
  /** How often it can be taken. */
  most: number,
  /** What it does to range or area. */
  rule: BamfOptionRule | null,
  /** The keys of the options that it is taken only with. */
  needs: Array<string>,
  /** The keys of those that it is never taken with. */
  excludes: Array<string> };

/** What an activation would cost in TAL, or why it would be refused. */
export type SpecialAbilityQuote = {
  /** Whether the rules would allow it now. */
  allowed: boolean,
  /** Null when it is refused before it can be priced. */
  total: number | null,
  /** Where on the TAL line it starts; null for a cost that is not on it. */
  baseColumn: string | null,
  /** Where it ends. */
  column: string | null,
  /** What each further increment would cost; null unless it would be kept up. */
  upkeep: number | null,
  /** The probability that the roll against its rating succeeds; null for an ability that needs none. */
  success: number | null,
  /** Why not. */
  violations: Array<Violation>,
  /** What goes into the total. */
  items: Array<Modifier>,
  /** Columns to the right, which is cheaper. */
  shifts: Array<Modifier> };

/** How far an ability reaches. One of the two is given. */
export type SpecialAbilityRange = {
  /** Such as "touch". */
  words: string | null,
  /** In feet, yards or miles. */
  distance: BamfMeasure | null };

/** A figure of an ability, for this character. */
export type SpecialAbilitySize = {
  /** What it measures, such as "radius". */
  name: string,
  /** How much. */
  amount: number,
  /** Such as "feet". */
  unit: string };

/** What `spendGems` returns. */
export type SpendGemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** How an amount is spread over the ways in which the dice can fall. */
export type Spread = {
  /** What to expect on average. */
  mean: number,
  /** Every amount that can come up, least first. */
  amounts: Array<AmountChance> };

/** What `startBamfEncounter` returns. */
export type StartBamfEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `startBattleDiceEncounter` returns. */
export type StartBattleDiceEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `startChaosEarthEncounter` returns. */
export type StartChaosEarthEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `startPreparedEncounter` returns. */
export type StartPreparedEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The copies, as they now are. */
  copies: Array<Character>,
  /** The fight as it now is, if there is one. */
  encounter: Encounter | null };

/** A state that a character is in. */
export type Status = {
  /** Stable, for icons and translations. */
  key: string,
  /** What to show. */
  label: string };

/** A state that began, changed or ended. */
export type StatusChange = {
  /** Stable, such as `fire`. */
  key: string,
  /** What it is called. */
  name: string,
  /** Whether it now holds. */
  active: boolean,
  /** How strong it now is, if it has a strength. Null for a caller who may not read the sheet. */
  points: number | null };

/** Something that can be named in a command. */
export type Suggestion = {
  /** Such as `character`, `member`, `encounter`, `note`, or one of the game’s own, like `skill`. Expect new values. */
  kind: string,
  /** What to show. */
  name: string,
  /** What to send: an id, or a key. */
  value: string };

/** What `surrenderBattleDiceCombatant` returns. */
export type SurrenderBattleDiceCombatantPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `surrenderChaosEarthCombatant` returns. */
export type SurrenderChaosEarthCombatantPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `suspendUser` returns. */
export type SuspendUserPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The user. */
  user: User };

/** What `switchBamfTarget` returns. */
export type SwitchBamfTargetPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `takeBackPlusPoints` returns. */
export type TakeBackPlusPointsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `takeBattleDiceAction` returns. */
export type TakeBattleDiceActionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `takeChaosEarthAction` returns. */
export type TakeChaosEarthActionPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `takeHeldBattleDiceTurn` returns. */
export type TakeHeldBattleDiceTurnPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** One column of the TAL line. */
export type TalColumn = {
  /** From W down to A9. */
  column: string,
  /** Its cost in TAL. */
  cost: number };

/** An entry of a campaign’s bestiary, of which `bringIn` makes copies. Only game masters know of it. */
export type Template = {
  /** Of a saved template; the others have only their key. */
  id: string | null,
  /** Names it for good in its campaign. */
  key: string,
  /** What its copies are called. */
  name: string,
  /** Plain text. */
  description: string,
  /** Where it comes from. */
  origin: TemplateOrigin,
  /** An archived template is off the usual list. */
  archived: boolean,
  /** Of a saved template: rises with every change. */
  version: number | null,
  /** A copy’s sheet in a few lines. */
  summary: string,
  /** The campaign that it belongs to. */
  campaign: { id: string, name: string } };

/** A page of a list of Template. */
export type TemplateConnection = {
  /** What is on this page. */
  nodes: Array<Template>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** Something that an event names, such as an item or a skill. */
export type Thing = {
  /** The key that `name` suggests, for icons and translations. */
  key: string,
  /** What it was called at the time. */
  name: string };

/** A credential. Its secret was shown once, and only a hash of it is stored. */
export type Token = {
  /** Names it for `revokeToken`; no use for signing in. */
  id: string,
  /** Where it is used. */
  deviceName: string | null,
  /** When it was made. */
  createdAt: string,
  /** To the minute; null if never. */
  lastUsedAt: string | null,
  /** Whether this request was made with it. */
  current: boolean,
  /** Null for a token that is not limited. */
  scopes: Array<TokenScope> | null,
  /** The only campaigns that it reaches; null for all of its holder’s. */
  campaignIds: Array<string> | null,
  /** When it stops working; null for never. */
  expiresAt: string | null };

/** What `trainBattleDiceSkill` returns. */
export type TrainBattleDiceSkillPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `transferBamfItems` returns. */
export type TransferBamfItemsPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `transferCampaign` returns. */
export type TransferCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean };

/** What `travelToBamfWorld` returns. */
export type TravelToBamfWorldPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The characters as they now are. */
  characters: Array<Character> };

/** What `undoEntry` returns. */
export type UndoEntryPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion> };

/** What `unequipBamfItem` returns. */
export type UnequipBamfItemPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `unlinkExternalId` returns. */
export type UnlinkExternalIdPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean };

/** Dice that were typed in, and that no rule asked for. */
export type UnusedRoll = {
  /** What they were entered for. */
  purpose: RollPurpose,
  /** As entered. */
  faces: Array<number> };

/** What `updateBamfCombatant` returns. */
export type UpdateBamfCombatantPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `updateBamfDraft` returns. */
export type UpdateBamfDraftPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `updateBamfItem` returns. */
export type UpdateBamfItemPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `updateBamfProfile` returns. */
export type UpdateBamfProfilePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `updateBattleDiceCombatant` returns. */
export type UpdateBattleDiceCombatantPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `updateBattleDiceDraft` returns. */
export type UpdateBattleDiceDraftPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `updateCampaign` returns. */
export type UpdateCampaignPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The campaign as it now is. */
  campaign: Campaign };

/** What `updateChaosEarthCombatant` returns. */
export type UpdateChaosEarthCombatantPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `updateChaosEarthDraft` returns. */
export type UpdateChaosEarthDraftPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `updateIntegration` returns. */
export type UpdateIntegrationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The member as they now are. */
  member: Member };

/** What `updateNote` returns. */
export type UpdateNotePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The note as it now is; null if its writing has been undone. */
  note: Note | null };

/** What `updateNotifier` returns. */
export type UpdateNotifierPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The notifier as it now is; null if it has since been deleted. */
  notifier: Notifier | null };

/** What `updatePost` returns. */
export type UpdatePostPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The post as it now is; null if it has been undone, or the reply may not show it. */
  post: Post | null };

/** What `updatePreparedEncounter` returns. */
export type UpdatePreparedEncounterPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** As it now is; null if its preparing has been undone. */
  preparedEncounter: PreparedEncounter | null };

/** What `updateRecruitment` returns. */
export type UpdateRecruitmentPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** As it now is; null if its opening has been undone. */
  recruitment: Recruitment | null };

/** What `updateRollTable` returns. */
export type UpdateRollTablePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The table as it now is; null if its writing has been undone. */
  rollTable: RollTable | null };

/** What `updateTemplate` returns. */
export type UpdateTemplatePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The template as it now is; null if its saving has been undone. */
  template: Template | null };

/** What `updateWebhook` returns. */
export type UpdateWebhookPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The webhook as it now is; null if it has since been deleted. */
  webhook: Webhook | null };

/** What `useKnackSlot` returns. */
export type UseKnackSlotPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** How far the rating rose; 0 if it did not. Null when the result is kept from the caller. */
  gain: number | null,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `useLightningStrike` returns. */
export type UseLightningStrikePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `useUpBamfItem` returns. */
export type UseUpBamfItemPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** A person with an account on this server. */
export type User = {
  /** Opaque, and unique on this server. */
  id: string,
  /** What they call themselves. */
  name: string,
  /** Whether their tokens are refused. Null for all but the operator. */
  suspended: boolean | null,
  /** Whether they may create campaigns where that takes approval. Null for all but the operator. */
  approved: boolean | null,
  /** Whether they have only applied to a recruitment, and not been let in. Null for all but the operator. */
  applicant: boolean | null };

/** A page of a list of User. */
export type UserConnection = {
  /** What is on this page. */
  nodes: Array<User>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** The caller. */
export type Viewer = {
  /** What kind of caller it is. */
  kind: ViewerKind,
  /** The name of the user or the integration. */
  name: string,
  /** Null for the operator and for integrations. */
  user: User | null };

/** One reason why something is not allowed. */
export type Violation = {
  /** A dotted path into the input; null when no one field is at fault. */
  field: string | null,
  /** The reason, with its numbers. */
  message: string };

/** What `waiveChaosEarthLateness` returns. */
export type WaiveChaosEarthLatenessPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** A URL to which the server posts journal entries, signed as Standard Webhooks specifies. */
export type Webhook = {
  /** Opaque, and unique on this server. */
  id: string,
  /** Where it posts. */
  url: string,
  /** The one campaign that it covers; null for all of its owner’s. */
  campaignId: string | null,
  /** Through whose eyes it reads. */
  audience: WebhookAudience,
  /** The types of event that it sends; null for all. */
  eventTypes: Array<string> | null,
  /** Whether it sends. */
  state: WebhookState,
  /** When its receiver last took a message. */
  lastDeliveredAt: string | null,
  /** When it was made. */
  createdAt: string };

/** One request to a receiver. */
export type WebhookAttempt = {
  /** When it began. */
  at: string,
  /** How long it took. */
  milliseconds: number,
  /** What the receiver answered, if it did. */
  httpStatus: number | null,
  /** What went wrong; null if the receiver took the message. */
  error: string | null };

/** One journal entry, sent to one webhook. */
export type WebhookDelivery = {
  /** Also the `webhook-id` header of each attempt. */
  id: string,
  /** The entry’s campaign. */
  campaignId: string,
  /** The entry’s `sequence`. */
  sequence: number,
  /** What became of it. */
  status: WebhookDeliveryStatus,
  /** When it was put in line. */
  createdAt: string,
  /** The latest 21 at most, oldest first. */
  attempts: Array<WebhookAttempt> };

/** A page of a list of WebhookDelivery. */
export type WebhookDeliveryConnection = {
  /** What is on this page. */
  nodes: Array<WebhookDelivery>,
  /** How to get the next page. */
  pageInfo: PageInfo };

/** What `withdrawApplication` returns. */
export type WithdrawApplicationPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** As it now is. */
  application: Application | null };

/** What `withdrawBamfOffer` returns. */
export type WithdrawBamfOfferPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The character as it now is; null if the caller may no longer see it. */
  character: Character | null };

/** What `withdrawBamfSide` returns. */
export type WithdrawBamfSidePayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** What happened; on a replay, what happened the first time. */
  entry: JournalEntry,
  /** The records that it changed and the caller may know of; on a replay, the same. */
  written: Array<RecordVersion>,
  /** The encounter as it now is; null if the caller may no longer see it. */
  encounter: Encounter | null };

/** What `withdrawUserApproval` returns. */
export type WithdrawUserApprovalPayload = {
  /** True when the idempotency key had been used before, so that nothing happened again. */
  replayed: boolean,
  /** The user. */
  user: User };

export type CampaignActionsQueryVariables = Exact<{
  id: string;
}>;


export type CampaignActionsQuery = { campaign: { actions: Array<Action> } | null };

export type CharacterActionsQueryVariables = Exact<{
  id: string;
}>;


export type CharacterActionsQuery = { character: { actions: Array<Action> } | null };

export type EncounterActionsQueryVariables = Exact<{
  id: string;
  deciders?: number | null | undefined;
}>;


export type EncounterActionsQuery = { encounter: { actions: Array<Action> } | null };

export type ActionQueryVariables = Exact<{
  id: string;
  arguments?: Array<ActionArgumentInput> | ActionArgumentInput | null | undefined;
}>;


export type ActionQuery = { action: Action | null };

export type CompletionsQueryVariables = Exact<{
  campaignId: string;
  text: string;
  characterId?: string | null | undefined;
}>;


export type CompletionsQuery = { campaign: { completions: Array<string> } | null };

export type CharacterSummaryQueryVariables = Exact<{
  id: string;
}>;


export type CharacterSummaryQuery = { character: { summary: CharacterSummary } | null };

export type RollKindsQueryVariables = Exact<{
  campaignId: string;
}>;


export type RollKindsQuery = { campaign: { rollKinds: Array<RollKind> } | null };

export type MeaningQueryVariables = Exact<{
  campaignId: string;
  text: string;
  characterId?: string | null | undefined;
}>;


export type MeaningQuery = { campaign: { meaning: Action | null } | null };

export type BamfRulesQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfRulesQuery = { bamfRules: (
    { skills: Array<BamfSkillDefinition>, professions: Array<BamfProfessionDefinition>, weapons: Array<BamfWeaponDefinition>, armor: Array<BamfArmorDefinition>, shields: Array<BamfShieldDefinition>, specialAbilities: Array<SpecialAbilityDefinition>, monsters: Array<BamfMonsterDefinition> }
    & BamfRules
  ) | null };

export type BamfSkillsQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfSkillsQuery = { bamfRules: { skills: Array<BamfSkillDefinition> } | null };

export type BamfProfessionsQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfProfessionsQuery = { bamfRules: { professions: Array<BamfProfessionDefinition> } | null };

export type BamfWeaponsQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfWeaponsQuery = { bamfRules: { weapons: Array<BamfWeaponDefinition> } | null };

export type BamfArmorQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfArmorQuery = { bamfRules: { armor: Array<BamfArmorDefinition> } | null };

export type BamfShieldsQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfShieldsQuery = { bamfRules: { shields: Array<BamfShieldDefinition> } | null };

export type BamfSpecialAbilitiesQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfSpecialAbilitiesQuery = { bamfRules: { specialAbilities: Array<SpecialAbilityDefinition> } | null };

export type BamfAutomationsQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfAutomationsQuery = { bamfRules: { specialAbilities: Array<(
      { automation: BamfAutomation }
      & SpecialAbilityDefinition
    )> } | null };

export type BamfMonstersQueryVariables = Exact<{
  campaignId?: string | null | undefined;
  search?: string | null | undefined;
  homebrew?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfMonstersQuery = { bamfRules: { monsters: Array<BamfMonsterDefinition> } | null };

export type ChaosEarthShotTableQueryVariables = Exact<{
  characterId: string;
  weapon: string;
}>;


export type ChaosEarthShotTableQuery = { character: { chaosEarth: { shotTable: ChaosEarthShotTable | null } | null } | null };

export type GemLedgerQueryVariables = Exact<{
  characterId: string;
  giftOnly?: boolean | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type GemLedgerQuery = { character: { chaosEarth: { gemLedger: GemEntryConnection } | null } | null };

export type EntryChatTextQueryVariables = Exact<{
  id: string;
  service: ChatService;
}>;


export type EntryChatTextQuery = { journalEntry: { chatText: string } | null };

export type EventChatTextsQueryVariables = Exact<{
  id: string;
  service: ChatService;
}>;


export type EventChatTextsQuery = { journalEntry: { events: Array<
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
      | { type: string, chatText: string }
    > } | null };

export type PostRollChatTextsQueryVariables = Exact<{
  campaignId: string;
  service: ChatService;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type PostRollChatTextsQuery = { campaign: { posts: { nodes: Array<{ id: string, rolls: Array<{ sequence: number, undone: boolean, chatText: string }> }>, pageInfo: PageInfo } } | null };

export type BamfActionOptionsQueryVariables = Exact<{
  encounterId: string;
  combatantId: string;
  targetId?: string | null | undefined;
}>;


export type BamfActionOptionsQuery = { encounter: { bamf: { options: Array<BamfActionOption> | null } | null } | null };

export type BamfCombatantHealthQueryVariables = Exact<{
  encounterId: string;
}>;


export type BamfCombatantHealthQuery = { encounter: { combatants: Array<{ id: string, character: { player: { id: string } | null, bamf: { condition: BamfCondition, surfaceHitPoints: Pool | null, deepHitPoints: Pool | null } | null } | null }> } | null };

export type RecoveryStatusQueryVariables = Exact<{ [key: string]: never; }>;


export type RecoveryStatusQuery = { recoveryStatus: RecoveryStatus };

export type IntegrationsQueryVariables = Exact<{ [key: string]: never; }>;


export type IntegrationsQuery = { viewer: { integrations: Array<Integration> } };

export type SuggestionsQueryVariables = Exact<{
  campaignId: string;
  prefix?: string | null | undefined;
  kinds?: Array<string> | string | null | undefined;
  characterId?: string | null | undefined;
  first?: number | null | undefined;
}>;


export type SuggestionsQuery = { campaign: { suggestions: Array<Suggestion> } | null };

export type ExternalIdsQueryVariables = Exact<{
  campaignId: string;
}>;


export type ExternalIdsQuery = { campaign: { externalIds: Array<ExternalId>, members: Array<{ id: string, name: string, externalIds: Array<ExternalId>, activeCharacter: { id: string, name: string } | null }> } | null };

export type PendingAwardsQueryVariables = Exact<{
  campaignId: string;
}>;


export type PendingAwardsQuery = { campaign: { bamf: { pendingAwards: Array<PendingAward> } | null } | null };

export type PlusPointCsvPreviewQueryVariables = Exact<{
  campaignId: string;
  csv?: string | null | undefined;
  base64?: string | null | undefined;
  encoding?: string | null | undefined;
  sheet?: string | null | undefined;
  reason?: string | null | undefined;
  batch?: string | null | undefined;
  skipGuests?: boolean | null | undefined;
  newRows?: Array<number> | number | null | undefined;
  paidRows?: Array<number> | number | null | undefined;
  correctedRows?: Array<number> | number | null | undefined;
}>;


export type PlusPointCsvPreviewQuery = { plusPointCsvPreview: PlusPointCsvPreview | null };

export type LedgerCsvQueryVariables = Exact<{
  campaignId: string;
  afterSequence?: number | null | undefined;
}>;


export type LedgerCsvQuery = { campaign: { ledgerCsv: CsvPage } | null };

export type MemberEmailAddressesQueryVariables = Exact<{
  campaignId: string;
}>;


export type MemberEmailAddressesQuery = { campaign: { members: Array<{ id: string, name: string, emailAddresses: Array<string> | null }> } | null };

export type ChangesQueryVariables = Exact<{
  since?: string | null | undefined;
  first?: number | null | undefined;
}>;


export type ChangesQuery = { changes: { cursor: string, hasMore: boolean, removedIds: Array<string>, campaigns: Array<Campaign>, characters: Array<Character>, templates: Array<Template>, preparedEncounters: Array<PreparedEncounter>, encounters: Array<Encounter>, notes: Array<Note>, rollTables: Array<RollTable>, posts: Array<Post> } };

export type ViewerCharactersQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ViewerCharactersQuery = { viewer: { characters: CharacterConnection } };

export type PendingDecisionsQueryVariables = Exact<{ [key: string]: never; }>;


export type PendingDecisionsQuery = { viewer: { pendingDecisions: Array<PendingDecision> } };

export type GameMasterStepsQueryVariables = Exact<{ [key: string]: never; }>;


export type GameMasterStepsQuery = { viewer: { gameMasterSteps: Array<GameMasterStep> } };

export type LinkedFromQueryVariables = Exact<{
  id: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type LinkedFromQuery = { note: { linkedFrom: NoteConnection } | null };

export type CharacterNotesQueryVariables = Exact<{
  id: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type CharacterNotesQuery = { character: { notes: NoteConnection } | null };

export type SearchQueryVariables = Exact<{
  campaignId: string;
  text?: string | null | undefined;
  kinds?: Array<SearchKind> | SearchKind | null | undefined;
  characterId?: string | null | undefined;
  tag?: string | null | undefined;
  from?: string | null | undefined;
  until?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type SearchQuery = { campaign: { search: SearchHitConnection } | null };

export type NotifiersQueryVariables = Exact<{ [key: string]: never; }>;


export type NotifiersQuery = { notifiers: Array<Notifier> };

export type PushPublicKeyQueryVariables = Exact<{ [key: string]: never; }>;


export type PushPublicKeyQuery = { pushPublicKey: string };

export type SendsEmailQueryVariables = Exact<{ [key: string]: never; }>;


export type SendsEmailQuery = { sendsEmail: boolean };

export type BamfCheckOddsQueryVariables = Exact<{
  characterId: string;
  skill?: string | null | undefined;
  ability?: string | null | undefined;
  difficulty?: BamfDifficulty | null | undefined;
}>;


export type BamfCheckOddsQuery = { bamfCheckOdds: CheckOdds | null };

export type BamfContestOddsQueryVariables = Exact<{
  characterId: string;
  ability: string;
  opponentId: string;
  opponentAbility?: string | null | undefined;
  opponentScore?: number | null | undefined;
  ties?: BamfTieRule | null | undefined;
}>;


export type BamfContestOddsQuery = { bamfContestOdds: BamfContestOdds | null };

export type BamfAttackOddsQueryVariables = Exact<{
  characterId: string;
  targetId?: string | null | undefined;
  weaponId?: string | null | undefined;
  brace?: boolean | null | undefined;
  burst?: boolean | null | undefined;
  thrown?: boolean | null | undefined;
  stun?: boolean | null | undefined;
  pullTo?: number | null | undefined;
  power?: number | null | undefined;
  circumstances?: BamfCircumstancesInput | null | undefined;
}>;


export type BamfAttackOddsQuery = { bamfAttackOdds: BamfAttackOdds | null };

export type BamfImprovementOddsQueryVariables = Exact<{
  characterId: string;
}>;


export type BamfImprovementOddsQuery = { bamfImprovementOdds: Array<BamfImprovementOdds> | null };

export type BattleDiceCheckOddsQueryVariables = Exact<{
  characterId: string;
  tier: BattleDiceTier;
  skill?: string | null | undefined;
  attribute?: string | null | undefined;
  mayGrow?: boolean | null | undefined;
}>;


export type BattleDiceCheckOddsQuery = { battleDiceCheckOdds: CheckOdds | null };

export type ChaosEarthCheckOddsQueryVariables = Exact<{
  characterId: string;
  skill: string;
  modifiers?: Array<ChaosEarthSkillModifierInput> | ChaosEarthSkillModifierInput | null | undefined;
  timeToCheck?: boolean | null | undefined;
  rerollWithGem?: boolean | null | undefined;
}>;


export type ChaosEarthCheckOddsQuery = { chaosEarthCheckOdds: CheckOdds | null };

export type BamfForecastQueryVariables = Exact<{
  encounterId: string;
  fights?: number | null | undefined;
  seed?: number | null | undefined;
}>;


export type BamfForecastQuery = { bamfForecast: BamfForecast | null };

export type AttackOddsQueryVariables = Exact<{
  encounterId: string;
  combatantId: string;
  targetId: string;
  weaponId?: string | null | undefined;
}>;


export type AttackOddsQuery = { attackOdds: AttackOdds | null };

export type ForecastQueryVariables = Exact<{
  encounterId: string;
  fights?: number | null | undefined;
  seed?: number | null | undefined;
}>;


export type ForecastQuery = { forecast: Forecast | null };

export type PlusPointQuoteQueryVariables = Exact<{
  characterId: string;
  purchase: PlusPointPurchase;
  skill?: string | null | undefined;
  ability?: string | null | undefined;
  specialAbility?: string | null | undefined;
  price?: number | null | undefined;
}>;


export type PlusPointQuoteQuery = { plusPointQuote: PlusPointQuote | null };

export type PostsQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type PostsQuery = { campaign: { posts: PostConnection } | null };

export type DigestQueryVariables = Exact<{
  campaignId: string;
  format: DigestFormat;
  first?: number | null | undefined;
  after?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type DigestQuery = { campaign: { digest: Digest } | null };

export type BestiaryQueryVariables = Exact<{
  campaignId: string;
  search?: string | null | undefined;
}>;


export type BestiaryQuery = { campaign: { bestiary: Array<Template> } | null };

export type SavedTemplatesQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  archived?: boolean | null | undefined;
}>;


export type SavedTemplatesQuery = { campaign: { savedTemplates: TemplateConnection } | null };

export type PreparedEncountersQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  archived?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type PreparedEncountersQuery = { campaign: { preparedEncounters: PreparedEncounterConnection } | null };

export type PreparedEncounterQueryVariables = Exact<{
  id: string;
  asMemberId?: string | null | undefined;
}>;


export type PreparedEncounterQuery = { preparedEncounter: PreparedEncounter | null };

export type ExportPackQueryVariables = Exact<{
  campaignId: string;
}>;


export type ExportPackQuery = { exportPack: string | null };

export type PackPreviewQueryVariables = Exact<{
  campaignId: string;
  document: string;
}>;


export type PackPreviewQuery = { packPreview: PackPreview | null };

export type PreparedEncounterForecastQueryVariables = Exact<{
  preparedEncounterId: string;
  partyIds?: Array<string> | string | null | undefined;
  fights?: number | null | undefined;
  seed?: number | null | undefined;
}>;


export type PreparedEncounterForecastQuery = { preparedEncounterForecast: Forecast | null };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: Viewer };

export type TokensQueryVariables = Exact<{ [key: string]: never; }>;


export type TokensQuery = { viewer: { tokens: Array<Token> } };

export type UsersQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type UsersQuery = { users: UserConnection };

export type CampaignsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  archived?: boolean | null | undefined;
  system?: RuleSystem | null | undefined;
  role?: Role | null | undefined;
}>;


export type CampaignsQuery = { viewer: { campaigns: CampaignConnection } };

export type CampaignQueryVariables = Exact<{
  id: string;
  asMemberId?: string | null | undefined;
}>;


export type CampaignQuery = { campaign: Campaign | null };

export type ViewerMemberQueryVariables = Exact<{
  campaignId: string;
}>;


export type ViewerMemberQuery = { campaign: { viewerMember: Member } | null };

export type MembersQueryVariables = Exact<{
  campaignId: string;
  includeFormer?: boolean | null | undefined;
}>;


export type MembersQuery = { campaign: { members: Array<(
      { tokens: Array<Token> | null }
      & Member
    )> } | null };

export type InvitesQueryVariables = Exact<{
  campaignId: string;
}>;


export type InvitesQuery = { campaign: { invites: Array<Invite> | null } | null };

export type CharactersQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  archived?: boolean | null | undefined;
  playerId?: string | null | undefined;
  extras?: boolean | null | undefined;
  ready?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type CharactersQuery = { campaign: { characters: CharacterConnection } | null };

export type CharacterQueryVariables = Exact<{
  id: string;
  asMemberId?: string | null | undefined;
}>;


export type CharacterQuery = { character: Character | null };

export type PlusPointLedgerQueryVariables = Exact<{
  characterId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type PlusPointLedgerQuery = { character: { bamf: { plusPointLedger: PlusPointEntryConnection } | null } | null };

export type EncountersQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  ended?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type EncountersQuery = { campaign: { encounters: EncounterConnection } | null };

export type EncounterQueryVariables = Exact<{
  id: string;
  asMemberId?: string | null | undefined;
}>;


export type EncounterQuery = { encounter: Encounter | null };

export type JournalQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
  afterSequence?: number | null | undefined;
  beforeSequence?: number | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type JournalQuery = { campaign: { journal: JournalEntryConnection } | null };

export type LedgerQueryVariables = Exact<{
  campaignId: string;
  characterId?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type LedgerQuery = { campaign: { ledger: LedgerLineConnection } | null };

export type JournalEntryQueryVariables = Exact<{
  id: string;
  asMemberId?: string | null | undefined;
}>;


export type JournalEntryQuery = { journalEntry: JournalEntry | null };

export type BamfAttackChartQueryVariables = Exact<{
  skill: number;
}>;


export type BamfAttackChartQuery = { bamfRules: { attackChart: Array<BamfAttackBand> } | null };

export type ErrorCodesQueryVariables = Exact<{ [key: string]: never; }>;


export type ErrorCodesQuery = { errorCodes: Array<ErrorCode> };

export type CharacterHistoryQueryVariables = Exact<{
  characterId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type CharacterHistoryQuery = { character: { history: CharacterChangeConnection | null } | null };

export type CharacterAsOfQueryVariables = Exact<{
  characterId: string;
  sequence: number;
  asMemberId?: string | null | undefined;
}>;


export type CharacterAsOfQuery = { character: { asOf: Character | null } | null };

export type RewindPreviewQueryVariables = Exact<{
  campaignId: string;
  toSequence: number;
}>;


export type RewindPreviewQuery = { campaign: { rewindPreview: RewindPreview | null } | null };

export type NotesQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  tag?: string | null | undefined;
  archived?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type NotesQuery = { campaign: { notes: NoteConnection } | null };

export type NoteQueryVariables = Exact<{
  id: string;
  asMemberId?: string | null | undefined;
}>;


export type NoteQuery = { note: Note | null };

export type LivePlaySessionQueryVariables = Exact<{
  campaignId: string;
}>;


export type LivePlaySessionQuery = { campaign: { livePlaySession: PlaySession } | null };

export type PlaySessionsQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type PlaySessionsQuery = { campaign: { playSessions: PlaySessionConnection } | null };

export type ExportCampaignQueryVariables = Exact<{
  id: string;
}>;


export type ExportCampaignQuery = { exportCampaign: string | null };

export type ExportCharacterQueryVariables = Exact<{
  id: string;
}>;


export type ExportCharacterQuery = { exportCharacter: string | null };

export type SpecialAbilityQuoteQueryVariables = Exact<{
  characterId: string;
  specialAbility: string;
  targetIds?: Array<string> | string | null | undefined;
  pace?: BamfActivationPace | null | undefined;
  pushes?: number | null | undefined;
  scaling?: Array<BamfScalingInput> | BamfScalingInput | null | undefined;
  spell?: string | null | undefined;
  saveAsSpell?: string | null | undefined;
  tal?: number | null | undefined;
  detail?: string | null | undefined;
  subject?: string | null | undefined;
  at?: PositionInput | null | undefined;
  fromGem?: boolean | null | undefined;
  keepUp?: boolean | null | undefined;
}>;


export type SpecialAbilityQuoteQuery = { specialAbilityQuote: SpecialAbilityQuote | null };

export type BamfQuestionsQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type BamfQuestionsQuery = { campaign: { bamf: { askers: { nodes: Array<{ id: string, name: string, bamf: { questions: Array<BamfQuestion> } | null }>, pageInfo: PageInfo } } | null } | null };

export type NodeQueryVariables = Exact<{
  id: string;
}>;


export type NodeQuery = { node:
    | { __typename: 'Action', id: string }
    | { __typename: 'Campaign', id: string }
    | { __typename: 'Character', id: string }
    | { __typename: 'Encounter', id: string }
    | { __typename: 'JournalEntry', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Note', id: string }
    | { __typename: 'Post', id: string }
    | { __typename: 'PreparedEncounter', id: string }
    | { __typename: 'Recruitment', id: string }
    | { __typename: 'RollTable', id: string }
   | null };

export type RecruitmentQueryVariables = Exact<{
  id: string;
}>;


export type RecruitmentQuery = { recruitment: Recruitment | null };

export type RecruitmentsQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type RecruitmentsQuery = { campaign: { recruitments: RecruitmentConnection } | null };

export type ApplicationsQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ApplicationsQuery = { campaign: { applications: ApplicationConnection | null } | null };

export type RollTablesQueryVariables = Exact<{
  campaignId: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  archived?: boolean | null | undefined;
  asMemberId?: string | null | undefined;
}>;


export type RollTablesQuery = { campaign: { rollTables: RollTableConnection } | null };

export type RollTableQueryVariables = Exact<{
  id: string;
  asMemberId?: string | null | undefined;
}>;


export type RollTableQuery = { rollTable: RollTable | null };

export type AppsVariables = Exact<{ [key: string]: never; }>;


export type Apps = { viewer: { apps: Array<App> } };

export type PasskeysVariables = Exact<{ [key: string]: never; }>;


export type Passkeys = { viewer: { passkeys: Array<Passkey> } };

export type PasskeyCreationOptionsVariables = Exact<{ [key: string]: never; }>;


export type PasskeyCreationOptions = { passkeyCreationOptions: string };

export type PasskeyRequestOptionsVariables = Exact<{ [key: string]: never; }>;


export type PasskeyRequestOptions = { passkeyRequestOptions: string };

export type InvitationQueryVariables = Exact<{
  code: string;
}>;


export type InvitationQuery = { invitation: Invitation | null };

export type WatchJournalSubscriptionVariables = Exact<{
  campaignId: string;
  afterSequence?: number | null | undefined;
  afterAt?: string | null | undefined;
}>;


export type WatchJournalSubscription = { journal: JournalEntry };

export type WatchFeedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type WatchFeedSubscription = { feed: FeedItem };

export type WatchCharacterSubscriptionVariables = Exact<{
  id: string;
}>;


export type WatchCharacterSubscription = { character: Character | null };

export type WatchEncounterSubscriptionVariables = Exact<{
  id: string;
}>;


export type WatchEncounterSubscription = { encounter: Encounter | null };

export type WatchTurnsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchTurnsSubscription = { turn: PendingDecision };

export type WatchGameMasterStepsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchGameMasterStepsSubscription = { gameMasterStep: GameMasterStep };

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { webhooks: Array<Webhook> };

export type WebhookDeliveriesQueryVariables = Exact<{
  webhookId: string;
  status?: WebhookDeliveryStatus | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type WebhookDeliveriesQuery = { webhookDeliveries: WebhookDeliveryConnection | null };

export type WebhookEventTypesQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhookEventTypesQuery = { webhookEventTypes: Array<string> };
