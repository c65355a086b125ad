// Written by `npm run generate`; do not edit.

import { LiveConnection } from '../live/live-connection.ts';
import type { Subscription } from '../live/subscription.ts';
import type { RequestOptions, SubscribeOptions } from '../options.ts';
import type { Pages } from '../pages.ts';
import * as operations from './operations.ts';
import type * as T from './types.ts';

/** One method for each query, mutation and subscription of the API. */
export class Methods extends LiveConnection {
  /** Breaks an action off where it stands. On the next segment the combatant tries a snap action, or declares and rolls initiative first. For game masters, players and integrations with RUN_TABLE. */
  abortBamfAction(input: T.AbortBamfActionInput, options?: RequestOptions): Promise<T.AbortBamfActionPayload> {
    return this.call(operations.abortBamfAction, input, options);
  }

  /** Seats an applicant as a player, before the deadline or after it. For game masters. */
  acceptApplication(input: T.AcceptApplicationInput, options?: RequestOptions): Promise<T.AcceptApplicationPayload> {
    return this.call(operations.acceptApplication, input, options);
  }

  /** Joins a campaign. Without a token, also creates the user. An applicant becomes a user. After a lost reply, send the same request again. */
  acceptInvite(input: T.AcceptInviteInput, options?: RequestOptions): Promise<T.AcceptInvitePayload> {
    return this.call(operations.acceptInvite, input, options);
  }

  /** An offered action, looked at again with these arguments: its refusal, its quote, and the choices that remain. Null if it is not on offer. */
  action(input: T.ActionQueryVariables, options?: RequestOptions): Promise<T.ActionQuery['action']> {
    return this.call(operations.action, input, options);
  }

  /** Pays for a special ability in TAL, and applies what it does. For game masters, players and integrations with RUN_TABLE. */
  activateSpecialAbility(input: T.ActivateSpecialAbilityInput, options?: RequestOptions): Promise<T.ActivateSpecialAbilityPayload> {
    return this.call(operations.activateSpecialAbility, input, options);
  }

  /** Brings more into a fight; they roll initiative from the present segment. For game masters and integrations with RUN_TABLE. */
  addBamfCombatants(input: T.AddBamfCombatantsInput, options?: RequestOptions): Promise<T.AddBamfCombatantsPayload> {
    return this.call(operations.addBamfCombatants, input, options);
  }

  /** Puts any timed or lasting state on a sheet. For game masters and integrations with RUN_TABLE. */
  addBamfEffect(input: T.AddBamfEffectInput, options?: RequestOptions): Promise<T.AddBamfEffectPayload> {
    return this.call(operations.addBamfEffect, input, options);
  }

  /** Brings more into a fight. After initiative, their first turn is in the next round. For game masters and integrations with RUN_TABLE. */
  addBattleDiceCombatants(input: T.AddBattleDiceCombatantsInput, options?: RequestOptions): Promise<T.AddBattleDiceCombatantsPayload> {
    return this.call(operations.addBattleDiceCombatants, input, options);
  }

  /** Adds combatants: to this melee while declarations are open, and otherwise to the next. For game masters and integrations with RUN_TABLE. */
  addChaosEarthCombatants(input: T.AddChaosEarthCombatantsInput, options?: RequestOptions): Promise<T.AddChaosEarthCombatantsPayload> {
    return this.call(operations.addChaosEarthCombatants, input, options);
  }

  /** Gives a character something that no rule reads, in any rule system. Everyone is told what a player adds. For game masters, players and integrations with RUN_TABLE. */
  addGear(input: T.AddGearInput, options?: RequestOptions): Promise<T.AddGearPayload> {
    return this.call(operations.addGear, input, options);
  }

  /** Keeps a passkey with which the caller can sign in. It lasts until it is removed, or the token that added it is revoked by another. For users. */
  addPasskey(input: T.AddPasskeyInput, options?: RequestOptions): Promise<T.AddPasskeyPayload> {
    return this.call(operations.addPasskey, input, options);
  }

  /** Adds or takes away gems for any reason. For game masters and integrations with RUN_TABLE. */
  adjustGems(input: T.AdjustGemsInput, options?: RequestOptions): Promise<T.AdjustGemsPayload> {
    return this.call(operations.adjustGems, input, options);
  }

  /** Runs the encounter on, resolving what falls due, until someone must decide. If that changes nothing, nothing is written: `replayed` is true, and `entry` is the newest that the caller can see. For game masters, players and integrations with RUN_TABLE. */
  advanceEncounter(input: T.AdvanceEncounterInput, options?: RequestOptions): Promise<T.AdvanceEncounterPayload> {
    return this.call(operations.advanceEncounter, input, options);
  }

  /** Answers what a special ability has asked, and lets the steps that were waiting happen. For game masters and integrations with RUN_TABLE. */
  answerBamfQuestion(input: T.AnswerBamfQuestionInput, options?: RequestOptions): Promise<T.AnswerBamfQuestionPayload> {
    return this.call(operations.answerBamfQuestion, input, options);
  }

  /** Meets an attack. It is rolled once the attacker’s bid is in too. For game masters, players and integrations with RUN_TABLE. */
  answerBattleDiceAttack(input: T.AnswerBattleDiceAttackInput, options?: RequestOptions): Promise<T.AnswerBattleDiceAttackPayload> {
    return this.call(operations.answerBattleDiceAttack, input, options);
  }

  /** Defends against the hit that waits, or takes it. A defense that costs an action uses the next turn. For game masters, players and integrations with RUN_TABLE. */
  answerChaosEarthAttack(input: T.AnswerChaosEarthAttackInput, options?: RequestOptions): Promise<T.AnswerChaosEarthAttackPayload> {
    return this.call(operations.answerChaosEarthAttack, input, options);
  }

  /** The applications to all its recruitments, oldest first. For game masters. */
  applications(input: T.ApplicationsQueryVariables, options?: RequestOptions): Pages<NonNullable<T.ApplicationsQuery['campaign']>['applications']> {
    return this.call(operations.applications, input, options);
  }

  /** Hurts characters, in a fight or out of one. For game masters and integrations with RUN_TABLE. */
  applyBamfDamage(input: T.ApplyBamfDamageInput, options?: RequestOptions): Promise<T.ApplyBamfDamagePayload> {
    return this.call(operations.applyBamfDamage, input, options);
  }

  /** Deals damage of any type, through armor, with all that follows from it. For game masters and integrations with RUN_TABLE. */
  applyBattleDiceDamage(input: T.ApplyBattleDiceDamageInput, options?: RequestOptions): Promise<T.ApplyBattleDiceDamagePayload> {
    return this.call(operations.applyBattleDiceDamage, input, options);
  }

  /** The same as `approveCharacter`, with `allowFaults` for `overrule`. For game masters and integrations with RUN_TABLE. */
  approveBamfCharacter(input: T.ApproveBamfCharacterInput, options?: RequestOptions): Promise<T.ApproveBamfCharacterPayload> {
    return this.call(operations.approveBamfCharacter, input, options);
  }

  /** Lets a draft join play, or refuses with all that is missing or at fault. What it has left to spend is lost. For game masters and integrations with RUN_TABLE. */
  approveCharacter(input: T.ApproveCharacterInput, options?: RequestOptions): Promise<T.ApproveCharacterPayload> {
    return this.call(operations.approveCharacter, input, options);
  }

  /** Carries out an integration’s award. For game masters. */
  approvePendingAward(input: T.ApprovePendingAwardInput, options?: RequestOptions): Promise<T.ApprovePendingAwardPayload> {
    return this.call(operations.approvePendingAward, input, options);
  }

  /** Lets a user create campaigns on a server where that takes approval. An applicant becomes a user. For the operator. */
  approveUser(input: T.ApproveUserInput, options?: RequestOptions): Promise<T.ApproveUserPayload> {
    return this.call(operations.approveUser, input, options);
  }

  /** The apps that the caller has let in, oldest first. */
  apps(input: T.AppsVariables = {}, options?: RequestOptions): Promise<NonNullable<T.Apps['viewer']>['apps']> {
    return this.call(operations.apps, input, options);
  }

  /** Stops play, and takes the campaign off the usual lists. For game masters and integrations with RUN_TABLE. */
  archiveCampaign(input: T.ArchiveCampaignInput, options?: RequestOptions): Promise<T.ArchiveCampaignPayload> {
    return this.call(operations.archiveCampaign, input, options);
  }

  /** Takes a character out of play, and off the usual lists. For game masters, players and integrations with RUN_TABLE. */
  archiveCharacter(input: T.ArchiveCharacterInput, options?: RequestOptions): Promise<T.ArchiveCharacterPayload> {
    return this.call(operations.archiveCharacter, input, options);
  }

  /** Takes a note off the usual lists. For game masters, players and integrations with RUN_TABLE. */
  archiveNote(input: T.ArchiveNoteInput, options?: RequestOptions): Promise<T.ArchiveNotePayload> {
    return this.call(operations.archiveNote, input, options);
  }

  /** Takes a prepared encounter off the usual list. For game masters and integrations with RUN_TABLE. */
  archivePreparedEncounter(input: T.ArchivePreparedEncounterInput, options?: RequestOptions): Promise<T.ArchivePreparedEncounterPayload> {
    return this.call(operations.archivePreparedEncounter, input, options);
  }

  /** Takes a roll table off the usual lists. Rows that lead to it still do. For game masters and integrations with RUN_TABLE. */
  archiveRollTable(input: T.ArchiveRollTableInput, options?: RequestOptions): Promise<T.ArchiveRollTablePayload> {
    return this.call(operations.archiveRollTable, input, options);
  }

  /** Takes a saved template out of the bestiary. Its copies stay, and so do prepared encounters that use it. For game masters and integrations with RUN_TABLE. */
  archiveTemplate(input: T.ArchiveTemplateInput, options?: RequestOptions): Promise<T.ArchiveTemplatePayload> {
    return this.call(operations.archiveTemplate, input, options);
  }

  /** The odds of an attack in a fight of any game, by what the caller may know. It rolls nothing. Null unless the caller may read the attacker’s sheet. */
  attackOdds(input: T.AttackOddsQueryVariables, options?: RequestOptions): Promise<T.AttackOddsQuery['attackOdds']> {
    return this.call(operations.attackOdds, input, options);
  }

  /** Awards the gems of one day of play, by person. A player earns each once for a date, so it is safe to send twice, and needs no play session to be closed. For game masters and integrations with AWARD_GEMS or RUN_TABLE. */
  awardAttendanceGems(input: T.AwardAttendanceGemsInput, options?: RequestOptions): Promise<T.AwardAttendanceGemsPayload> {
    return this.call(operations.awardAttendanceGems, input, options);
  }

  /** Awards a gem for each trigger, which a player earns once in a play session. For game masters and integrations with AWARD_GEMS or RUN_TABLE. */
  awardGems(input: T.AwardGemsInput, options?: RequestOptions): Promise<T.AwardGemsPayload> {
    return this.call(operations.awardGems, input, options);
  }

  /** Awards plus points to one character or several: an amount or a session’s ratings, and any bonuses. For game masters and integrations with AWARD_PLUS_POINTS or RUN_TABLE. */
  awardPlusPoints(input: T.AwardPlusPointsInput, options?: RequestOptions): Promise<T.AwardPlusPointsPayload> {
    return this.call(operations.awardPlusPoints, input, options);
  }

  /** Awards every row of a spreadsheet, or none. A row that has been awarded is passed over, so a file is safe to send twice. For game masters and integrations with AWARD_PLUS_POINTS or RUN_TABLE. */
  awardPlusPointsFromCsv(input: T.AwardPlusPointsFromCsvInput, options?: RequestOptions): Promise<T.AwardPlusPointsFromCsvPayload> {
    return this.call(operations.awardPlusPointsFromCsv, input, options);
  }

  /** Awards plus points to the active character of each person. With a source, it is safe to send twice. For game masters and integrations with AWARD_PLUS_POINTS or RUN_TABLE. */
  awardPlusPointsToPeople(input: T.AwardPlusPointsToPeopleInput, options?: RequestOptions): Promise<T.AwardPlusPointsToPeoplePayload> {
    return this.call(operations.awardPlusPointsToPeople, input, options);
  }

  /** What any combatant can do now. Null unless the caller may read its sheet, and knows of the target. */
  bamfActionOptions(input: T.BamfActionOptionsQueryVariables, options?: RequestOptions): Promise<NonNullable<NonNullable<T.BamfActionOptionsQuery['encounter']>['bamf']>['options']> {
    return this.call(operations.bamfActionOptions, input, options);
  }

  /** Armor. The book’s in its order, then the campaign’s own. */
  bamfArmor(input: T.BamfArmorQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.BamfArmorQuery['bamfRules']>['armor']> {
    return this.call(operations.bamfArmor, input, options);
  }

  /** The attack chart at one rating, best category first. */
  bamfAttackChart(input: T.BamfAttackChartQueryVariables, options?: RequestOptions): Promise<NonNullable<T.BamfAttackChartQuery['bamfRules']>['attackChart']> {
    return this.call(operations.bamfAttackChart, input, options);
  }

  /** The odds of an attack that lands now, in a fight or outside one. It rolls nothing. Null unless the caller may read the sheet. */
  bamfAttackOdds(input: T.BamfAttackOddsQueryVariables, options?: RequestOptions): Promise<T.BamfAttackOddsQuery['bamfAttackOdds']> {
    return this.call(operations.bamfAttackOdds, input, options);
  }

  /** Special abilities. The book’s in its order, then the campaign’s own. */
  bamfAutomations(input: T.BamfAutomationsQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.BamfAutomationsQuery['bamfRules']>['specialAbilities']> {
    return this.call(operations.bamfAutomations, input, options);
  }

  /** The odds of a skill or a score check. It rolls nothing. Null unless the caller may read the sheet. */
  bamfCheckOdds(input: T.BamfCheckOddsQueryVariables, options?: RequestOptions): Promise<T.BamfCheckOddsQuery['bamfCheckOdds']> {
    return this.call(operations.bamfCheckOdds, input, options);
  }

  /** Those that the caller may know of, in the order of joining. */
  bamfCombatantHealth(input: T.BamfCombatantHealthQueryVariables, options?: RequestOptions): Promise<NonNullable<T.BamfCombatantHealthQuery['encounter']>['combatants']> {
    return this.call(operations.bamfCombatantHealth, input, options);
  }

  /** The odds of a contest. It rolls nothing. Null unless the caller may read the sheet. */
  bamfContestOdds(input: T.BamfContestOddsQueryVariables, options?: RequestOptions): Promise<T.BamfContestOddsQuery['bamfContestOdds']> {
    return this.call(operations.bamfContestOdds, input, options);
  }

  /** As `forecast`, for a fight of Bamf, with its length in segments. */
  bamfForecast(input: T.BamfForecastQueryVariables, options?: RequestOptions): Promise<T.BamfForecastQuery['bamfForecast']> {
    return this.call(operations.bamfForecast, input, options);
  }

  /** Where a plus point is best spent: every improvement roll, the highest `gainPerPoint` first. It rolls nothing. Null unless the caller may read the sheet. */
  bamfImprovementOdds(input: T.BamfImprovementOddsQueryVariables, options?: RequestOptions): Promise<T.BamfImprovementOddsQuery['bamfImprovementOdds']> {
    return this.call(operations.bamfImprovementOdds, input, options);
  }

  /** Monsters. The book’s in its order, then the campaign’s own. All but game masters see the book’s alone. */
  bamfMonsters(input: T.BamfMonstersQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.BamfMonstersQuery['bamfRules']>['monsters']> {
    return this.call(operations.bamfMonsters, input, options);
  }

  /** Professions. The book’s in its order, then the campaign’s own. */
  bamfProfessions(input: T.BamfProfessionsQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.BamfProfessionsQuery['bamfRules']>['professions']> {
    return this.call(operations.bamfProfessions, input, options);
  }

  /** The characters, monsters too, with open `questions` that the caller may know of. */
  bamfQuestions(input: T.BamfQuestionsQueryVariables, options?: RequestOptions): Pages<NonNullable<NonNullable<T.BamfQuestionsQuery['campaign']>['bamf']>['askers']> {
    return this.call(operations.bamfQuestions, input, options);
  }

  /** Bamf’s tables and catalogs. Needs no token without a campaign; null for one that the caller is not in, or of another system. */
  bamfRules(input: T.BamfRulesQueryVariables = {}, options?: RequestOptions): Promise<T.BamfRulesQuery['bamfRules']> {
    return this.call(operations.bamfRules, input, options);
  }

  /** Shields. The book’s in its order, then the campaign’s own. */
  bamfShields(input: T.BamfShieldsQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.BamfShieldsQuery['bamfRules']>['shields']> {
    return this.call(operations.bamfShields, input, options);
  }

  /** Skills. The book’s in its order, then the campaign’s own. */
  bamfSkills(input: T.BamfSkillsQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.BamfSkillsQuery['bamfRules']>['skills']> {
    return this.call(operations.bamfSkills, input, options);
  }

  /** Special abilities. The book’s in its order, then the campaign’s own. */
  bamfSpecialAbilities(input: T.BamfSpecialAbilitiesQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.BamfSpecialAbilitiesQuery['bamfRules']>['specialAbilities']> {
    return this.call(operations.bamfSpecialAbilities, input, options);
  }

  /** Weapons. The book’s in its order, then the campaign’s own. */
  bamfWeapons(input: T.BamfWeaponsQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.BamfWeaponsQuery['bamfRules']>['weapons']> {
    return this.call(operations.bamfWeapons, input, options);
  }

  /** The odds of a skill or a stat check. It rolls nothing. Null unless the caller may read the sheet. */
  battleDiceCheckOdds(input: T.BattleDiceCheckOddsQueryVariables, options?: RequestOptions): Promise<T.BattleDiceCheckOddsQuery['battleDiceCheckOdds']> {
    return this.call(operations.battleDiceCheckOdds, input, options);
  }

  /** Starts the timer, rolls initiative and opens declarations. For game masters and integrations with RUN_TABLE. */
  beginChaosEarthMelee(input: T.BeginChaosEarthMeleeInput, options?: RequestOptions): Promise<T.BeginChaosEarthMeleePayload> {
    return this.call(operations.beginChaosEarthMelee, input, options);
  }

  /** All that can be brought in: the game’s templates, then the saved. Empty but for game masters. */
  bestiary(input: T.BestiaryQueryVariables, options?: RequestOptions): Promise<NonNullable<T.BestiaryQuery['campaign']>['bestiary']> {
    return this.call(operations.bestiary, input, options);
  }

  /** Bids, in the open, for the lot on the block. For game masters, players and integrations with RUN_TABLE. */
  bidInBamfAuction(input: T.BidInBamfAuctionInput, options?: RequestOptions): Promise<T.BidInBamfAuctionPayload> {
    return this.call(operations.bidInBamfAuction, input, options);
  }

  /** Break Stuff Path, outside a fight: a check of the art. For game masters, players and integrations with RUN_TABLE. */
  breakStuff(input: T.BreakStuffInput, options?: RequestOptions): Promise<T.BreakStuffPayload> {
    return this.call(operations.breakStuff, input, options);
  }

  /** Makes copies of templates, each with a label of its own. In a fight they are extras, and are archived when it ends; otherwise they are characters of the campaign. For game masters and integrations with RUN_TABLE. */
  bringIn(input: T.BringInInput, options?: RequestOptions): Promise<T.BringInPayload> {
    return this.call(operations.bringIn, input, options);
  }

  /** Spends 3 to 9 plus points on a roll to make a side effect one level milder, and its ability dearer. For game masters, players and integrations with RUN_TABLE. */
  buyDownSideEffect(input: T.BuyDownSideEffectInput, options?: RequestOptions): Promise<T.BuyDownSideEffectPayload> {
    return this.call(operations.buyDownSideEffect, input, options);
  }

  /** Spends 3 plus points on a knack slot. For game masters, players and integrations with RUN_TABLE. */
  buyKnackSlot(input: T.BuyKnackSlotInput, options?: RequestOptions): Promise<T.BuyKnackSlotPayload> {
    return this.call(operations.buyKnackSlot, input, options);
  }

  /** Tries to call the Bamf sphere, once a week of game time, and to steer it. Both are CHECK rolls. If it answers, it waits for `travelToBamfWorld`. For game masters, players and integrations with RUN_TABLE. */
  callBamfSphere(input: T.CallBamfSphereInput, options?: RequestOptions): Promise<T.CallBamfSpherePayload> {
    return this.call(operations.callBamfSphere, input, options);
  }

  /** Null when there is no such campaign or the caller may not see it. */
  campaign(input: T.CampaignQueryVariables, options?: RequestOptions): Promise<T.CampaignQuery['campaign']> {
    return this.call(operations.campaign, input, options);
  }

  /** What the caller can do that belongs to no character or fight, such as passing time. */
  campaignActions(input: T.CampaignActionsQueryVariables, options?: RequestOptions): Promise<NonNullable<T.CampaignActionsQuery['campaign']>['actions']> {
    return this.call(operations.campaignActions, input, options);
  }

  /** The caller’s campaigns, in the order of joining. */
  campaigns(input: T.CampaignsQueryVariables = {}, options?: RequestOptions): Pages<NonNullable<T.CampaignsQuery['viewer']>['campaigns']> {
    return this.call(operations.campaigns, input, options);
  }

  /** Ends the auction early. What has been sold stays sold. For game masters and integrations with RUN_TABLE. */
  cancelBamfAuction(input: T.CancelBamfAuctionInput, options?: RequestOptions): Promise<T.CancelBamfAuctionPayload> {
    return this.call(operations.cancelBamfAuction, input, options);
  }

  /** Casts a spell outside a fight. One that harms takes a game master. For game masters, players and integrations with RUN_TABLE. */
  castBattleDiceSpell(input: T.CastBattleDiceSpellInput, options?: RequestOptions): Promise<T.CastBattleDiceSpellPayload> {
    return this.call(operations.castBattleDiceSpell, input, options);
  }

  /** Moves a character into another body, out of any, or back into their own, with no journey. For game masters and integrations with RUN_TABLE. */
  changeBamfBody(input: T.ChangeBamfBodyInput, options?: RequestOptions): Promise<T.ChangeBamfBodyPayload> {
    return this.call(operations.changeBamfBody, input, options);
  }

  /** Gives a member another role. The campaign’s owner stays a game master. For game masters. */
  changeMemberRole(input: T.ChangeMemberRoleInput, options?: RequestOptions): Promise<T.ChangeMemberRolePayload> {
    return this.call(operations.changeMemberRole, input, options);
  }

  /** All that changed since a cursor, across the caller’s campaigns. A cursor that cannot be used is BAD_USER_INPUT on `since`: sync afresh. */
  changes(input: T.ChangesQueryVariables = {}, options?: RequestOptions): Promise<T.ChangesQuery['changes']> {
    return this.call(operations.changes, input, options);
  }

  /** The odds of a skill roll. It rolls nothing. Null unless the caller may read the sheet. */
  chaosEarthCheckOdds(input: T.ChaosEarthCheckOddsQueryVariables, options?: RequestOptions): Promise<T.ChaosEarthCheckOddsQuery['chaosEarthCheckOdds']> {
    return this.call(operations.chaosEarthCheckOdds, input, options);
  }

  /** The whole table of shots for one gun. */
  chaosEarthShotTable(input: T.ChaosEarthShotTableQueryVariables, options?: RequestOptions): Promise<NonNullable<NonNullable<T.ChaosEarthShotTableQuery['character']>['chaosEarth']>['shotTable']> {
    return this.call(operations.chaosEarthShotTable, input, options);
  }

  /** Null when there is no such character or the caller may not see it. */
  character(input: T.CharacterQueryVariables, options?: RequestOptions): Promise<T.CharacterQuery['character']> {
    return this.call(operations.character, input, options);
  }

  /** What the caller can do with this character now, in a fight or out of one. */
  characterActions(input: T.CharacterActionsQueryVariables, options?: RequestOptions): Promise<NonNullable<T.CharacterActionsQuery['character']>['actions']> {
    return this.call(operations.characterActions, input, options);
  }

  /** The character as an entry left it, under ids of its own. Null before it was made, and for a caller who may not read the sheet. */
  characterAsOf(input: T.CharacterAsOfQueryVariables, options?: RequestOptions): Promise<NonNullable<T.CharacterAsOfQuery['character']>['asOf']> {
    return this.call(operations.characterAsOf, input, options);
  }

  /** Who changed what, oldest first. Null for a caller who may not read the sheet. */
  characterHistory(input: T.CharacterHistoryQueryVariables, options?: RequestOptions): Pages<NonNullable<T.CharacterHistoryQuery['character']>['history']> {
    return this.call(operations.characterHistory, input, options);
  }

  /** The notes that link to it and that the caller may read, oldest first, without the archived. */
  characterNotes(input: T.CharacterNotesQueryVariables, options?: RequestOptions): Pages<NonNullable<T.CharacterNotesQuery['character']>['notes']> {
    return this.call(operations.characterNotes, input, options);
  }

  /** Those that the caller may know of, oldest first. */
  characters(input: T.CharactersQueryVariables, options?: RequestOptions): Pages<NonNullable<T.CharactersQuery['campaign']>['characters']> {
    return this.call(operations.characters, input, options);
  }

  /** What any client can show of it without knowing the game; only what the caller may know. */
  characterSummary(input: T.CharacterSummaryQueryVariables, options?: RequestOptions): Promise<NonNullable<T.CharacterSummaryQuery['character']>['summary']> {
    return this.call(operations.characterSummary, input, options);
  }

  /** Rolls a percentile check against a whole ability score. For game masters, players and integrations with RUN_TABLE. */
  checkBamfAbilityScore(input: T.CheckBamfAbilityScoreInput, options?: RequestOptions): Promise<T.CheckBamfAbilityScorePayload> {
    return this.call(operations.checkBamfAbilityScore, input, options);
  }

  /** Rolls Control or Resistance; a failure breaks an activation that is under way. For game masters, players and integrations with RUN_TABLE. */
  checkBamfConcentration(input: T.CheckBamfConcentrationInput, options?: RequestOptions): Promise<T.CheckBamfConcentrationPayload> {
    return this.call(operations.checkBamfConcentration, input, options);
  }

  /** Rolls Willpower for one who is taxed to stay awake, or for one who is spent to stay conscious. For game masters, players and integrations with RUN_TABLE. */
  checkBamfExhaustion(input: T.CheckBamfExhaustionInput, options?: RequestOptions): Promise<T.CheckBamfExhaustionPayload> {
    return this.call(operations.checkBamfExhaustion, input, options);
  }

  /** Rolls one Wisdom check for a whole group. For game masters and integrations with RUN_TABLE. */
  checkBamfPerception(input: T.CheckBamfPerceptionInput, options?: RequestOptions): Promise<T.CheckBamfPerceptionPayload> {
    return this.call(operations.checkBamfPerception, input, options);
  }

  /** Rolls a percentile check against a skill, or untrained against the base skill. For game masters, players and integrations with RUN_TABLE. */
  checkBamfSkill(input: T.CheckBamfSkillInput, options?: RequestOptions): Promise<T.CheckBamfSkillPayload> {
    return this.call(operations.checkBamfSkill, input, options);
  }

  /** Rolls three dice against an attribute. Only when a game master calls for it in the open does an exact roll earn a self growth check. For game masters, players and integrations with RUN_TABLE. */
  checkBattleDiceAttribute(input: T.CheckBattleDiceAttributeInput, options?: RequestOptions): Promise<T.CheckBattleDiceAttributePayload> {
    return this.call(operations.checkBattleDiceAttribute, input, options);
  }

  /** Rolls a skill’s dice to beat the tier’s number. Any open check is a use, against forgetting. Only when a game master calls for it in the open can the pool grow or shrink. For game masters, players and integrations with RUN_TABLE. */
  checkBattleDiceSkill(input: T.CheckBattleDiceSkillInput, options?: RequestOptions): Promise<T.CheckBattleDiceSkillPayload> {
    return this.call(operations.checkBattleDiceSkill, input, options);
  }

  /** Rolls whether something unlikely befalls a character: on a 1. An affinity to Luck makes the die a d2. For game masters and integrations with RUN_TABLE. */
  checkChaosEarthLuck(input: T.CheckChaosEarthLuckInput, options?: RequestOptions): Promise<T.CheckChaosEarthLuckPayload> {
    return this.call(operations.checkChaosEarthLuck, input, options);
  }

  /** Rolls d20 with a character’s bonus, watch token and affinity. For game masters and integrations with RUN_TABLE. */
  checkChaosEarthPerception(input: T.CheckChaosEarthPerceptionInput, options?: RequestOptions): Promise<T.CheckChaosEarthPerceptionPayload> {
    return this.call(operations.checkChaosEarthPerception, input, options);
  }

  /** Rolls d100 against a skill, or against what an affinity leaves of a missing one. 100 always fails. Only a game master gives a bonus. For game masters, players and integrations with RUN_TABLE. */
  checkChaosEarthSkill(input: T.CheckChaosEarthSkillInput, options?: RequestOptions): Promise<T.CheckChaosEarthSkillPayload> {
    return this.call(operations.checkChaosEarthSkill, input, options);
  }

  /** Sense Path: rolls whether an ambush is noticed. The player hears only of a success, and a combatant who notices is no longer unaware. For game masters and integrations with RUN_TABLE. */
  checkDangerSense(input: T.CheckDangerSenseInput, options?: RequestOptions): Promise<T.CheckDangerSensePayload> {
    return this.call(operations.checkDangerSense, input, options);
  }

  /** Rolls whether a latent ability works. For game masters and integrations with RUN_TABLE. */
  checkLatentAbility(input: T.CheckLatentAbilityInput, options?: RequestOptions): Promise<T.CheckLatentAbilityPayload> {
    return this.call(operations.checkLatentAbility, input, options);
  }

  /** Chooses when to act, from the best initiative down. For game masters, players and integrations with RUN_TABLE. */
  chooseBattleDiceSlot(input: T.ChooseBattleDiceSlotInput, options?: RequestOptions): Promise<T.ChooseBattleDiceSlotPayload> {
    return this.call(operations.chooseBattleDiceSlot, input, options);
  }

  /** Chooses the move of a threshold that an art has reached. For game masters, players and integrations with RUN_TABLE. */
  chooseMartialArtsMove(input: T.ChooseMartialArtsMoveInput, options?: RequestOptions): Promise<T.ChooseMartialArtsMovePayload> {
    return this.call(operations.chooseMartialArtsMove, input, options);
  }

  /** Makes the caller the player of a character that is on offer. For game masters, players and integrations with RUN_TABLE. */
  claimBamfCharacter(input: T.ClaimBamfCharacterInput, options?: RequestOptions): Promise<T.ClaimBamfCharacterPayload> {
    return this.call(operations.claimBamfCharacter, input, options);
  }

  /** Sells the lot on the block to its highest bidder, if it has one. The auction ends with its last lot. For game masters and integrations with RUN_TABLE. */
  closeBamfLot(input: T.CloseBamfLotInput, options?: RequestOptions): Promise<T.CloseBamfLotPayload> {
    return this.call(operations.closeBamfLot, input, options);
  }

  /** Fixes the order of initiative, and starts resolving. Whoever has not declared can only defend or replan. For game masters and integrations with RUN_TABLE. */
  closeChaosEarthDeclarations(input: T.CloseChaosEarthDeclarationsInput, options?: RequestOptions): Promise<T.CloseChaosEarthDeclarationsPayload> {
    return this.call(operations.closeChaosEarthDeclarations, input, options);
  }

  /** Reveals the live seeds, so that their rolls can be verified, and commits to the next. For game masters. */
  closePlaySession(input: T.ClosePlaySessionInput, options?: RequestOptions): Promise<T.ClosePlaySessionPayload> {
    return this.call(operations.closePlaySession, input, options);
  }

  /** Ends a recruitment, and declines every application that is still pending. For game masters. */
  closeRecruitment(input: T.CloseRecruitmentInput, options?: RequestOptions): Promise<T.CloseRecruitmentPayload> {
    return this.call(operations.closeRecruitment, input, options);
  }

  /** Makes two dice of a skill, or three if it has shrunk, into one of the next size. For game masters, players and integrations with RUN_TABLE. */
  clumpBattleDice(input: T.ClumpBattleDiceInput, options?: RequestOptions): Promise<T.ClumpBattleDicePayload> {
    return this.call(operations.clumpBattleDice, input, options);
  }

  /** Has a combatant run into something: 1d6 for each 10 feet that it has moved this round. For game masters and integrations with RUN_TABLE. */
  collideBattleDiceCombatant(input: T.CollideBattleDiceCombatantInput, options?: RequestOptions): Promise<T.CollideBattleDiceCombatantPayload> {
    return this.call(operations.collideBattleDiceCombatant, input, options);
  }

  /** Whole lines that this text could become, likeliest first; 25 at most. */
  completions(input: T.CompletionsQueryVariables, options?: RequestOptions): Promise<NonNullable<T.CompletionsQuery['campaign']>['completions']> {
    return this.call(operations.completions, input, options);
  }

  /** Changes the settings of a Bamf campaign, at any time. What is left out stays, and null goes back to the default. For game masters and integrations with RUN_TABLE. */
  configureBamfCampaign(input: T.ConfigureBamfCampaignInput, options?: RequestOptions): Promise<T.ConfigureBamfCampaignPayload> {
    return this.call(operations.configureBamfCampaign, input, options);
  }

  /** Changes a campaign’s figures and catalog. Characters keep the gear, spells and skills that they have as they are. For game masters and integrations with RUN_TABLE. */
  configureBattleDiceCampaign(input: T.ConfigureBattleDiceCampaignInput, options?: RequestOptions): Promise<T.ConfigureBattleDiceCampaignPayload> {
    return this.call(operations.configureBattleDiceCampaign, input, options);
  }

  /** Corrects the numbers, rulings and catalogs of a Chaos Earth campaign. A corrected skill or weapon changes on every sheet. For game masters and integrations with RUN_TABLE. */
  configureChaosEarthCampaign(input: T.ConfigureChaosEarthCampaignInput, options?: RequestOptions): Promise<T.ConfigureChaosEarthCampaignPayload> {
    return this.call(operations.configureChaosEarthCampaign, input, options);
  }

  /** Copies a character into a campaign of the same rule system, as an export and an import would. For game masters and integrations with RUN_TABLE. */
  copyCharacter(input: T.CopyCharacterInput, options?: RequestOptions): Promise<T.CopyCharacterPayload> {
    return this.call(operations.copyCharacter, input, options);
  }

  /** Makes a character. A player’s follows the campaign’s methods and is a draft until approved; a game master’s takes any legal numbers and is in play at once. A catalog entry is named by its key or its name, in any letter case. For game masters, players and integrations with RUN_TABLE. */
  createBamfCharacter(input: T.CreateBamfCharacterInput, options?: RequestOptions): Promise<T.CreateBamfCharacterPayload> {
    return this.call(operations.createBamfCharacter, input, options);
  }

  /** Makes a character. A player’s keeps to the campaign’s budgets, and is a draft until approved. For game masters, players and integrations with RUN_TABLE. */
  createBattleDiceCharacter(input: T.CreateBattleDiceCharacterInput, options?: RequestOptions): Promise<T.CreateBattleDiceCharacterPayload> {
    return this.call(operations.createBattleDiceCharacter, input, options);
  }

  /** Starts a campaign, with the caller as its owner and game master. For users. */
  createCampaign(input: T.CreateCampaignInput, options?: RequestOptions): Promise<T.CreateCampaignPayload> {
    return this.call(operations.createCampaign, input, options);
  }

  /** Makes a character. A player’s keeps to the campaign’s allowances and is a draft until approved. For game masters, players and integrations with RUN_TABLE. */
  createChaosEarthCharacter(input: T.CreateChaosEarthCharacterInput, options?: RequestOptions): Promise<T.CreateChaosEarthCharacterPayload> {
    return this.call(operations.createChaosEarthCharacter, input, options);
  }

  /** Mails a link to an address. Once that is followed, the server mails the caller’s turns and posts there. For a user with a full token. */
  createEmailNotifier(input: T.CreateEmailNotifierInput, options?: RequestOptions): Promise<T.CreateEmailNotifierPayload> {
    return this.call(operations.createEmailNotifier, input, options);
  }

  /** Seats a bot or a service that serves this campaign alone, and makes its token. For game masters. */
  createIntegration(input: T.CreateIntegrationInput, options?: RequestOptions): Promise<T.CreateIntegrationPayload> {
    return this.call(operations.createIntegration, input, options);
  }

  /** Makes an integration of the campaign’s own another token. For game masters. */
  createIntegrationToken(input: T.CreateIntegrationTokenInput, options?: RequestOptions): Promise<T.CreateIntegrationTokenPayload> {
    return this.call(operations.createIntegrationToken, input, options);
  }

  /** Makes a code that lets one person join, until it expires. For game masters. */
  createInvite(input: T.CreateInviteInput, options?: RequestOptions): Promise<T.CreateInvitePayload> {
    return this.call(operations.createInvite, input, options);
  }

  /** Offers an external id to a member or a campaign, for ten minutes. For integrations. */
  createLinkCode(input: T.CreateLinkCodeInput, options?: RequestOptions): Promise<T.CreateLinkCodePayload> {
    return this.call(operations.createLinkCode, input, options);
  }

  /** Writes a note, for its writer and the game masters alone unless it says otherwise. For game masters, players and integrations with RUN_TABLE. */
  createNote(input: T.CreateNoteInput, options?: RequestOptions): Promise<T.CreateNotePayload> {
    return this.call(operations.createNote, input, options);
  }

  /** Posts to the table, or whispers, in any rule system. For game masters, players and integrations with RUN_TABLE. */
  createPost(input: T.CreatePostInput, options?: RequestOptions): Promise<T.CreatePostPayload> {
    return this.call(operations.createPost, input, options);
  }

  /** Has the server tell a browser of the caller’s turns by Web Push, until this token or app is signed out. It is safe to send at each launch. */
  createPushNotifier(input: T.CreatePushNotifierInput, options?: RequestOptions): Promise<T.CreatePushNotifierPayload> {
    return this.call(operations.createPushNotifier, input, options);
  }

  /** Makes the caller ten recovery codes, and voids any that they had. They last until the token that made them is revoked by another. For users. */
  createRecoveryCodes(input: T.CreateRecoveryCodesInput, options?: RequestOptions): Promise<T.CreateRecoveryCodesPayload> {
    return this.call(operations.createRecoveryCodes, input, options);
  }

  /** Makes a registered integration another token. For its owner. */
  createRegisteredIntegrationToken(input: T.CreateRegisteredIntegrationTokenInput, options?: RequestOptions): Promise<T.CreateRegisteredIntegrationTokenPayload> {
    return this.call(operations.createRegisteredIntegrationToken, input, options);
  }

  /** Writes a roll table, kept from the players unless it says otherwise. For game masters and integrations with RUN_TABLE. */
  createRollTable(input: T.CreateRollTableInput, options?: RequestOptions): Promise<T.CreateRollTablePayload> {
    return this.call(operations.createRollTable, input, options);
  }

  /** Makes a code to type into another device, good once and for ten minutes. It ends sooner if the token that asked for it is revoked or asks for another. For users. */
  createSignInCode(input: T.CreateSignInCodeInput, options?: RequestOptions): Promise<T.CreateSignInCodePayload> {
    return this.call(operations.createSignInCode, input, options);
  }

  /** Makes the caller another token. With `scopes`, `campaignIds` or `expiresAt` it is limited, and has no power over the account. For users. */
  createToken(input: T.CreateTokenInput, options?: RequestOptions): Promise<T.CreateTokenPayload> {
    return this.call(operations.createToken, input, options);
  }

  /** Makes a user and their first token. For the operator. */
  createUser(input: T.CreateUserInput, options?: RequestOptions): Promise<T.CreateUserPayload> {
    return this.call(operations.createUser, input, options);
  }

  /** Has the server post the journal entries that follow to a URL. For users and integrations. */
  createWebhook(input: T.CreateWebhookInput, options?: RequestOptions): Promise<T.CreateWebhookPayload> {
    return this.call(operations.createWebhook, input, options);
  }

  /** Has the server post the caller’s turns to a URL; for an integration, those of its linked members. Sent again for the same URL and campaign, it changes that notifier and replaces its secret. */
  createWebhookNotifier(input: T.CreateWebhookNotifierInput, options?: RequestOptions): Promise<T.CreateWebhookNotifierPayload> {
    return this.call(operations.createWebhookNotifier, input, options);
  }

  /** Schedules an action and leaves the clock where it is, so that others can still react. For game masters, players and integrations with RUN_TABLE. */
  declareBamfAction(input: T.DeclareBamfActionInput, options?: RequestOptions): Promise<T.DeclareBamfActionPayload> {
    return this.call(operations.declareBamfAction, input, options);
  }

  /** Opens a combatant’s round. Initiative is rolled once all have declared. For game masters, players and integrations with RUN_TABLE. */
  declareBattleDiceIntent(input: T.DeclareBattleDiceIntentInput, options?: RequestOptions): Promise<T.DeclareBattleDiceIntentPayload> {
    return this.call(operations.declareBattleDiceIntent, input, options);
  }

  /** Seals a plan for the whole melee, in place of any earlier one. The last is timed: early earns initiative, and late costs an action. For game masters, players and integrations with RUN_TABLE. */
  declareChaosEarthActions(input: T.DeclareChaosEarthActionsInput, options?: RequestOptions): Promise<T.DeclareChaosEarthActionsPayload> {
    return this.call(operations.declareChaosEarthActions, input, options);
  }

  /** Carries on as before, for a combatant whom the fight has stopped for to react. For game masters, players and integrations with RUN_TABLE. */
  declineBamfReaction(input: T.DeclineBamfReactionInput, options?: RequestOptions): Promise<T.DeclineBamfReactionPayload> {
    return this.call(operations.declineBamfReaction, input, options);
  }

  /** Drops an integration’s award. For game masters. */
  declinePendingAward(input: T.DeclinePendingAwardInput, options?: RequestOptions): Promise<T.DeclinePendingAwardPayload> {
    return this.call(operations.declinePendingAward, input, options);
  }

  /** Takes any number of plus points away. For game masters and integrations with RUN_TABLE. */
  deductPlusPoints(input: T.DeductPlusPointsInput, options?: RequestOptions): Promise<T.DeductPlusPointsPayload> {
    return this.call(operations.deductPlusPoints, input, options);
  }

  /** Deletes a campaign for good, with its characters, its journal and its integrations. For its owner, and the operator. */
  deleteCampaign(input: T.DeleteCampaignInput, options?: RequestOptions): Promise<T.DeleteCampaignPayload> {
    return this.call(operations.deleteCampaign, input, options);
  }

  /** Deletes a notifier, with whatever it had yet to send. For its owner. */
  deleteNotifier(input: T.DeleteNotifierInput, options?: RequestOptions): Promise<T.DeleteNotifierPayload> {
    return this.call(operations.deleteNotifier, input, options);
  }

  /** Deletes a registered integration for good, and takes it out of every campaign. For its owner. */
  deleteRegisteredIntegration(input: T.DeleteRegisteredIntegrationInput, options?: RequestOptions): Promise<T.DeleteRegisteredIntegrationPayload> {
    return this.call(operations.deleteRegisteredIntegration, input, options);
  }

  /** Deletes a user for good, with the campaigns in which they are the only person. Their other seats stay, without their name. Refused while they own a campaign with other people in it. For that user, and the operator. */
  deleteUser(input: T.DeleteUserInput, options?: RequestOptions): Promise<T.DeleteUserPayload> {
    return this.call(operations.deleteUser, input, options);
  }

  /** Deletes a webhook, with its log and whatever it had yet to send. For its owner. */
  deleteWebhook(input: T.DeleteWebhookInput, options?: RequestOptions): Promise<T.DeleteWebhookPayload> {
    return this.call(operations.deleteWebhook, input, options);
  }

  /** A page of the posts that are new, edited or revealed since `after`, written out to be sent on. */
  digest(input: T.DigestQueryVariables, options?: RequestOptions): Promise<NonNullable<T.DigestQuery['campaign']>['digest']> {
    return this.call(operations.digest, input, options);
  }

  /** Turns a spirit sword on another target, in no time. For game masters, players and integrations with RUN_TABLE. */
  directSpiritSword(input: T.DirectSpiritSwordInput, options?: RequestOptions): Promise<T.DirectSpiritSwordPayload> {
    return this.call(operations.directSpiritSword, input, options);
  }

  /** Null when there is no such encounter or the caller may not see it. */
  encounter(input: T.EncounterQueryVariables, options?: RequestOptions): Promise<T.EncounterQuery['encounter']> {
    return this.call(operations.encounter, input, options);
  }

  /** The decisions that the fight awaits from the caller, and what else the caller can do to it. */
  encounterActions(input: T.EncounterActionsQueryVariables, options?: RequestOptions): Promise<NonNullable<T.EncounterActionsQuery['encounter']>['actions']> {
    return this.call(operations.encounterActions, input, options);
  }

  /** Those that the caller may know of, oldest first. */
  encounters(input: T.EncountersQueryVariables, options?: RequestOptions): Pages<NonNullable<T.EncountersQuery['campaign']>['encounters']> {
    return this.call(operations.encounters, input, options);
  }

  /** Ends an effect. A player may end only those of the character’s own abilities. For game masters, players and integrations with RUN_TABLE. */
  endBamfEffect(input: T.EndBamfEffectInput, options?: RequestOptions): Promise<T.EndBamfEffectPayload> {
    return this.call(operations.endBamfEffect, input, options);
  }

  /** Ends or holds a turn, or gives up one that is held. Action points that are left serve for answers. For game masters, players and integrations with RUN_TABLE. */
  endBattleDiceTurn(input: T.EndBattleDiceTurnInput, options?: RequestOptions): Promise<T.EndBattleDiceTurnPayload> {
    return this.call(operations.endBattleDiceTurn, input, options);
  }

  /** Ends an encounter, and settles what its game has under way. For game masters and integrations with RUN_TABLE. */
  endEncounter(input: T.EndEncounterInput, options?: RequestOptions): Promise<T.EndEncounterPayload> {
    return this.call(operations.endEncounter, input, options);
  }

  /** A line for each of its events, escaped for a chat service: it mentions nobody, links nothing and has no style. */
  entryChatText(input: T.EntryChatTextQueryVariables, options?: RequestOptions): Promise<NonNullable<T.EntryChatTextQuery['journalEntry']>['chatText']> {
    return this.call(operations.entryChatText, input, options);
  }

  /** Takes an item in hand or puts it on, in the place of any other suit or shield. In a running fight, only a game master can. For game masters, players and integrations with RUN_TABLE. */
  equipBamfItem(input: T.EquipBamfItemInput, options?: RequestOptions): Promise<T.EquipBamfItemPayload> {
    return this.call(operations.equipBamfItem, input, options);
  }

  /** Every code that a refusal can carry. Needs no token. */
  errorCodes(input: T.ErrorCodesQueryVariables = {}, options?: RequestOptions): Promise<T.ErrorCodesQuery['errorCodes']> {
    return this.call(operations.errorCodes, input, options);
  }

  /** What the caller may know of what happened, in order. */
  eventChatTexts(input: T.EventChatTextsQueryVariables, options?: RequestOptions): Promise<NonNullable<T.EventChatTextsQuery['journalEntry']>['events']> {
    return this.call(operations.eventChatTexts, input, options);
  }

  /** A campaign with its history and its secrets, as a JSON document. Up to 750000 bytes; `GET /export/{id}` streams any size. For game masters. */
  exportCampaign(input: T.ExportCampaignQueryVariables, options?: RequestOptions): Promise<T.ExportCampaignQuery['exportCampaign']> {
    return this.call(operations.exportCampaign, input, options);
  }

  /** A character with its history, as a JSON document. Up to 750000 bytes; `GET /export/{id}` streams any size. For game masters, and for its player without what is hidden from them. */
  exportCharacter(input: T.ExportCharacterQueryVariables, options?: RequestOptions): Promise<T.ExportCharacterQuery['exportCharacter']> {
    return this.call(operations.exportCharacter, input, options);
  }

  /** A campaign’s homebrew, saved templates and roll tables, hidden ones too, as a JSON document. Up to 750000 bytes; `GET /export/{id}/pack` gives more. For game masters. */
  exportPack(input: T.ExportPackQueryVariables, options?: RequestOptions): Promise<T.ExportPackQuery['exportPack']> {
    return this.call(operations.exportPack, input, options);
  }

  /** Null when there is no such campaign or the caller may not see it. */
  externalIds(input: T.ExternalIdsQueryVariables, options?: RequestOptions): Promise<T.ExternalIdsQuery['campaign']> {
    return this.call(operations.externalIds, input, options);
  }

  /** Decides on more damage after a melee hit, and deals it. For game masters, players and integrations with RUN_TABLE. */
  followBattleDiceHit(input: T.FollowBattleDiceHitInput, options?: RequestOptions): Promise<T.FollowBattleDiceHitPayload> {
    return this.call(operations.followBattleDiceHit, input, options);
  }

  /** For game masters: fights an encounter of any game on from where it stands, many times, as if all were on autopilot. It changes nothing, and closing the request cancels it. */
  forecast(input: T.ForecastQueryVariables, options?: RequestOptions): Promise<T.ForecastQuery['forecast']> {
    return this.call(operations.forecast, input, options);
  }

  /** Buys a special ability at 1%, with its companion: 5 plus points in a group that the character has, or else 20, and 2 for each point by which the lowest rating is short of 75. For game masters, players and integrations with RUN_TABLE. */
  gainSpecialAbility(input: T.GainSpecialAbilityInput, options?: RequestOptions): Promise<T.GainSpecialAbilityPayload> {
    return this.call(operations.gainSpecialAbility, input, options);
  }

  /** The fights that wait for the caller as game master, in all their campaigns. */
  gameMasterSteps(input: T.GameMasterStepsQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.GameMasterStepsQuery['viewer']>['gameMasterSteps']> {
    return this.call(operations.gameMasterSteps, input, options);
  }

  /** Every award, gift and spend, oldest first. */
  gemLedger(input: T.GemLedgerQueryVariables, options?: RequestOptions): Pages<NonNullable<NonNullable<T.GemLedgerQuery['character']>['chaosEarth']>['gemLedger']> {
    return this.call(operations.gemLedger, input, options);
  }

  /** Hands items to another character, outside a fight. They keep their wear, and get new ids. In a fight, `give` is an action of `takeBattleDiceAction`. For game masters, players and integrations with RUN_TABLE. */
  giveBattleDiceItems(input: T.GiveBattleDiceItemsInput, options?: RequestOptions): Promise<T.GiveBattleDiceItemsPayload> {
    return this.call(operations.giveBattleDiceItems, input, options);
  }

  /** Gives gems to another player, as each must once in a play session. Those that can only be given go first. For game masters, players and integrations with RUN_TABLE. */
  giveGems(input: T.GiveGemsInput, options?: RequestOptions): Promise<T.GiveGemsPayload> {
    return this.call(operations.giveGems, input, options);
  }

  /** Gives a character weapons, armor, shields, money or gear. Things that are alike share a stack. For game masters and integrations with RUN_TABLE. */
  grantBamfItems(input: T.GrantBamfItemsInput, options?: RequestOptions): Promise<T.GrantBamfItemsPayload> {
    return this.call(operations.grantBamfItems, input, options);
  }

  /** Adds the same number of gems to several characters, for any reason. For game masters and integrations with RUN_TABLE. */
  grantGems(input: T.GrantGemsInput, options?: RequestOptions): Promise<T.GrantGemsPayload> {
    return this.call(operations.grantGems, input, options);
  }

  /** Takes up, puts away or reloads an item, outside a fight. For game masters, players and integrations with RUN_TABLE. */
  handleBattleDiceItem(input: T.HandleBattleDiceItemInput, options?: RequestOptions): Promise<T.HandleBattleDiceItemPayload> {
    return this.call(operations.handleBattleDiceItem, input, options);
  }

  /** Keeps a character, and all that it has done, from everyone but game masters. For game masters and integrations with RUN_TABLE. */
  hideCharacter(input: T.HideCharacterInput, options?: RequestOptions): Promise<T.HideCharacterPayload> {
    return this.call(operations.hideCharacter, input, options);
  }

  /** Keeps a note from chosen members, or from everyone but its author and the game masters. For game masters, players and integrations with RUN_TABLE. */
  hideNote(input: T.HideNoteInput, options?: RequestOptions): Promise<T.HideNotePayload> {
    return this.call(operations.hideNote, input, options);
  }

  /** Keeps a special ability and its uses from everyone but game masters, its own player too. For game masters and integrations with RUN_TABLE. */
  hideSpecialAbility(input: T.HideSpecialAbilityInput, options?: RequestOptions): Promise<T.HideSpecialAbilityPayload> {
    return this.call(operations.hideSpecialAbility, input, options);
  }

  /** Makes a new campaign of an export. The caller takes the exporter’s seat, and the others are vacant. For users. */
  importCampaign(input: T.ImportCampaignInput, options?: RequestOptions): Promise<T.ImportCampaignPayload> {
    return this.call(operations.importCampaign, input, options);
  }

  /** Adds an exported character of the same rule system, with its history and its ledger. For game masters and integrations with RUN_TABLE. */
  importCharacter(input: T.ImportCharacterInput, options?: RequestOptions): Promise<T.ImportCharacterPayload> {
    return this.call(operations.importCharacter, input, options);
  }

  /** Adds a pack of the same game to a campaign, in one entry that can be undone. For game masters and integrations with RUN_TABLE. */
  importPack(input: T.ImportPackInput, options?: RequestOptions): Promise<T.ImportPackPayload> {
    return this.call(operations.importPack, input, options);
  }

  /** Spends 5 plus points on a roll to raise one of the character’s own ability scores. For game masters, players and integrations with RUN_TABLE. */
  improveBamfAbilityScore(input: T.ImproveBamfAbilityScoreInput, options?: RequestOptions): Promise<T.ImproveBamfAbilityScorePayload> {
    return this.call(operations.improveBamfAbilityScore, input, options);
  }

  /** Spends 1 plus point on a roll to raise a skill, helped by higher related ones. For game masters, players and integrations with RUN_TABLE. */
  improveBamfSkill(input: T.ImproveBamfSkillInput, options?: RequestOptions): Promise<T.ImproveBamfSkillPayload> {
    return this.call(operations.improveBamfSkill, input, options);
  }

  /** Chooses an improvement that a spell has earned. For game masters, players and integrations with RUN_TABLE. */
  improveBattleDiceSpell(input: T.ImproveBattleDiceSpellInput, options?: RequestOptions): Promise<T.ImproveBattleDiceSpellPayload> {
    return this.call(operations.improveBattleDiceSpell, input, options);
  }

  /** Spends 3 plus points on a roll to raise a special ability. For game masters, players and integrations with RUN_TABLE. */
  improveSpecialAbility(input: T.ImproveSpecialAbilityInput, options?: RequestOptions): Promise<T.ImproveSpecialAbilityPayload> {
    return this.call(operations.improveSpecialAbility, input, options);
  }

  /** Seats a registered integration; `removeMember` takes it out again. For game masters. */
  installIntegration(input: T.InstallIntegrationInput, options?: RequestOptions): Promise<T.InstallIntegrationPayload> {
    return this.call(operations.installIntegration, input, options);
  }

  /** Those that the caller has registered, oldest first. */
  integrations(input: T.IntegrationsQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.IntegrationsQuery['viewer']>['integrations']> {
    return this.call(operations.integrations, input, options);
  }

  /** Breaks off an activation that is under way; half of its cost is lost. For game masters, players and integrations with RUN_TABLE. */
  interruptSpecialAbility(input: T.InterruptSpecialAbilityInput, options?: RequestOptions): Promise<T.InterruptSpecialAbilityPayload> {
    return this.call(operations.interruptSpecialAbility, input, options);
  }

  /** What an invite’s code offers; null if it is mistyped or revoked. Needs no token. */
  invitation(input: T.InvitationQueryVariables, options?: RequestOptions): Promise<T.InvitationQuery['invitation']> {
    return this.call(operations.invitation, input, options);
  }

  /** Those that can still be used; null for all but game masters. */
  invites(input: T.InvitesQueryVariables, options?: RequestOptions): Promise<NonNullable<T.InvitesQuery['campaign']>['invites']> {
    return this.call(operations.invites, input, options);
  }

  /** Every command that the caller may know of, oldest first. */
  journal(input: T.JournalQueryVariables, options?: RequestOptions): Pages<NonNullable<T.JournalQuery['campaign']>['journal']> {
    return this.call(operations.journal, input, options);
  }

  /** Null when there is no such entry or the caller may not see it. */
  journalEntry(input: T.JournalEntryQueryVariables, options?: RequestOptions): Promise<T.JournalEntryQuery['journalEntry']> {
    return this.call(operations.journalEntry, input, options);
  }

  /** Keeps a monster, a copy or an improvised opponent beyond its fight. For game masters and integrations with RUN_TABLE. */
  keepBamfOpponent(input: T.KeepBamfOpponentInput, options?: RequestOptions): Promise<T.KeepBamfOpponentPayload> {
    return this.call(operations.keepBamfOpponent, input, options);
  }

  /** Gives up the caller’s seat. The campaign’s owner must hand it over first. For game masters, players and spectators. */
  leaveCampaign(input: T.LeaveCampaignInput, options?: RequestOptions): Promise<T.LeaveCampaignPayload> {
    return this.call(operations.leaveCampaign, input, options);
  }

  /** Every award and spend on the sheets that the caller reads, oldest first. Empty in a game that keeps no balances. */
  ledger(input: T.LedgerQueryVariables, options?: RequestOptions): Pages<NonNullable<T.LedgerQuery['campaign']>['ledger']> {
    return this.call(operations.ledger, input, options);
  }

  /** The ledgers of every sheet that the caller reads, oldest first, as CSV in which no text is a formula. */
  ledgerCsv(input: T.LedgerCsvQueryVariables, options?: RequestOptions): Promise<NonNullable<T.LedgerCsvQuery['campaign']>['ledgerCsv']> {
    return this.call(operations.ledgerCsv, input, options);
  }

  /** The notes that link to it and that the caller may read, oldest first, without the archived. */
  linkedFrom(input: T.LinkedFromQueryVariables, options?: RequestOptions): Pages<NonNullable<T.LinkedFromQuery['note']>['linkedFrom']> {
    return this.call(operations.linkedFrom, input, options);
  }

  /** The play session that the next roll will come from. */
  livePlaySession(input: T.LivePlaySessionQueryVariables, options?: RequestOptions): Promise<NonNullable<T.LivePlaySessionQuery['campaign']>['livePlaySession']> {
    return this.call(operations.livePlaySession, input, options);
  }

  /** Asks the game masters to approve a draft. A player’s change to its sheet takes the mark off. For game masters, players and integrations with RUN_TABLE. */
  markCharacterReady(input: T.MarkCharacterReadyInput, options?: RequestOptions): Promise<T.MarkCharacterReadyPayload> {
    return this.call(operations.markCharacterReady, input, options);
  }

  /** What `performText` would do with this line, with its arguments as the defaults. Null if it has no one meaning. */
  meaning(input: T.MeaningQueryVariables, options?: RequestOptions): Promise<NonNullable<T.MeaningQuery['campaign']>['meaning']> {
    return this.call(operations.meaning, input, options);
  }

  /** Its people and integrations, in the order of joining. */
  memberEmailAddresses(input: T.MemberEmailAddressesQueryVariables, options?: RequestOptions): Promise<NonNullable<T.MemberEmailAddressesQuery['campaign']>['members']> {
    return this.call(operations.memberEmailAddresses, input, options);
  }

  /** Its people and integrations, in the order of joining. */
  members(input: T.MembersQueryVariables, options?: RequestOptions): Promise<NonNullable<T.MembersQuery['campaign']>['members']> {
    return this.call(operations.members, input, options);
  }

  /** Null when there is no such thing or the caller may not see it. An id that was read in the past, or as another member, gives that view again. */
  node(input: T.NodeQueryVariables, options?: RequestOptions): Promise<T.NodeQuery['node']> {
    return this.call(operations.node, input, options);
  }

  /** Null when there is no such note or the caller may not see it. */
  note(input: T.NoteQueryVariables, options?: RequestOptions): Promise<T.NoteQuery['note']> {
    return this.call(operations.note, input, options);
  }

  /** The notes that the caller may read, oldest first. */
  notes(input: T.NotesQueryVariables, options?: RequestOptions): Pages<NonNullable<T.NotesQuery['campaign']>['notes']> {
    return this.call(operations.notes, input, options);
  }

  /** The caller’s notifiers, oldest first. An app sees only those that it made. */
  notifiers(input: T.NotifiersQueryVariables = {}, options?: RequestOptions): Promise<T.NotifiersQuery['notifiers']> {
    return this.call(operations.notifiers, input, options);
  }

  /** Shows the table the sheet of a ready-made character, for any player to claim. `reassignCharacter` hands one to a particular player. For game masters and integrations with RUN_TABLE. */
  offerBamfCharacter(input: T.OfferBamfCharacterInput, options?: RequestOptions): Promise<T.OfferBamfCharacterPayload> {
    return this.call(operations.offerBamfCharacter, input, options);
  }

  /** Starts an auction of special abilities, which are sold from the most minor up. Each character bids with as many points as it has TAL. For game masters and integrations with RUN_TABLE. */
  openBamfAuction(input: T.OpenBamfAuctionInput, options?: RequestOptions): Promise<T.OpenBamfAuctionPayload> {
    return this.call(operations.openBamfAuction, input, options);
  }

  /** Marks the start of play on the seeds that were last committed to. For game masters. */
  openPlaySession(input: T.OpenPlaySessionInput, options?: RequestOptions): Promise<T.OpenPlaySessionPayload> {
    return this.call(operations.openPlaySession, input, options);
  }

  /** Announces free seats. Whoever is given the recruitment’s id can read it and apply. For game masters. */
  openRecruitment(input: T.OpenRecruitmentInput, options?: RequestOptions): Promise<T.OpenRecruitmentPayload> {
    return this.call(operations.openRecruitment, input, options);
  }

  /** Sets anything on a sheet, whatever the rules would say. What is left out stays. For game masters and integrations with RUN_TABLE. */
  overrideBamfSheet(input: T.OverrideBamfSheetInput, options?: RequestOptions): Promise<T.OverrideBamfSheetPayload> {
    return this.call(operations.overrideBamfSheet, input, options);
  }

  /** Sets anything on a sheet, and says so in the journal. For game masters and integrations with RUN_TABLE. */
  overrideBattleDiceSheet(input: T.OverrideBattleDiceSheetInput, options?: RequestOptions): Promise<T.OverrideBattleDiceSheetPayload> {
    return this.call(operations.overrideBattleDiceSheet, input, options);
  }

  /** Sets anything on a sheet: levels, wounds and healing, skills, equipment. What is left out stays. For game masters and integrations with RUN_TABLE. */
  overrideChaosEarthSheet(input: T.OverrideChaosEarthSheetInput, options?: RequestOptions): Promise<T.OverrideChaosEarthSheetPayload> {
    return this.call(operations.overrideChaosEarthSheet, input, options);
  }

  /** What a pack would add to a campaign, and what would clash. It changes nothing. For game masters. */
  packPreview(input: T.PackPreviewQueryVariables, options?: RequestOptions): Promise<T.PackPreviewQuery['packPreview']> {
    return this.call(operations.packPreview, input, options);
  }

  /** Moves the clock for everyone, archived or not: they recover, pay upkeep, wake or die, and effects run out. Those in a running encounter catch up as they leave it. For game masters and integrations with RUN_TABLE. */
  passBamfTime(input: T.PassBamfTimeInput, options?: RequestOptions): Promise<T.PassBamfTimePayload> {
    return this.call(operations.passBamfTime, input, options);
  }

  /** Lets time pass for every character. Those in a fight catch up when it ends. For game masters and integrations with RUN_TABLE. */
  passBattleDiceTime(input: T.PassBattleDiceTimeInput, options?: RequestOptions): Promise<T.PassBattleDiceTimePayload> {
    return this.call(operations.passBattleDiceTime, input, options);
  }

  /** Moves the campaign’s clock. The wounded recover, archived ones too; those in a fight do as it ends. For game masters and integrations with RUN_TABLE. */
  passChaosEarthTime(input: T.PassChaosEarthTimeInput, options?: RequestOptions): Promise<T.PassChaosEarthTimePayload> {
    return this.call(operations.passChaosEarthTime, input, options);
  }

  /** WebAuthn’s options for making a passkey, as JSON, good for five minutes. For users. */
  passkeyCreationOptions(input: T.PasskeyCreationOptionsVariables = {}, options?: RequestOptions): Promise<T.PasskeyCreationOptions['passkeyCreationOptions']> {
    return this.call(operations.passkeyCreationOptions, input, options);
  }

  /** WebAuthn’s options for signing in, as JSON, good for five minutes. Needs no token. */
  passkeyRequestOptions(input: T.PasskeyRequestOptionsVariables = {}, options?: RequestOptions): Promise<T.PasskeyRequestOptions['passkeyRequestOptions']> {
    return this.call(operations.passkeyRequestOptions, input, options);
  }

  /** The caller’s passkeys, oldest first. */
  passkeys(input: T.PasskeysVariables = {}, options?: RequestOptions): Promise<NonNullable<T.Passkeys['viewer']>['passkeys']> {
    return this.call(operations.passkeys, input, options);
  }

  /** Oldest first: all for game masters, and for an integration its own. */
  pendingAwards(input: T.PendingAwardsQueryVariables, options?: RequestOptions): Promise<NonNullable<NonNullable<T.PendingAwardsQuery['campaign']>['bamf']>['pendingAwards']> {
    return this.call(operations.pendingAwards, input, options);
  }

  /** What the caller must decide now, in all their campaigns. */
  pendingDecisions(input: T.PendingDecisionsQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.PendingDecisionsQuery['viewer']>['pendingDecisions']> {
    return this.call(operations.pendingDecisions, input, options);
  }

  /** Runs the command behind an action, for whoever may send that command. A parameter without an argument takes its default. If that leaves a fight waiting for nobody, it runs on. */
  performAction(input: T.PerformActionInput, options?: RequestOptions): Promise<T.PerformActionPayload> {
    return this.call(operations.performAction, input, options);
  }

  /** Reads a line as a person types it in chat, and performs the one action that it means. A line with two meanings or none is refused with lines that would work. */
  performText(input: T.PerformTextInput, options?: RequestOptions): Promise<T.PerformTextPayload> {
    return this.call(operations.performText, input, options);
  }

  /** Every play session, oldest first; the last is the live one. */
  playSessions(input: T.PlaySessionsQueryVariables, options?: RequestOptions): Pages<NonNullable<T.PlaySessionsQuery['campaign']>['playSessions']> {
    return this.call(operations.playSessions, input, options);
  }

  /** What `awardPlusPointsFromCsv` would do, for those who may send it. It changes nothing. Null for a campaign that the caller is not in. */
  plusPointCsvPreview(input: T.PlusPointCsvPreviewQueryVariables, options?: RequestOptions): Promise<T.PlusPointCsvPreviewQuery['plusPointCsvPreview']> {
    return this.call(operations.plusPointCsvPreview, input, options);
  }

  /** Every award and spend, oldest first. */
  plusPointLedger(input: T.PlusPointLedgerQueryVariables, options?: RequestOptions): Pages<NonNullable<NonNullable<T.PlusPointLedgerQuery['character']>['bamf']>['plusPointLedger']> {
    return this.call(operations.plusPointLedger, input, options);
  }

  /** What a purchase would cost, or why it would be refused. Null unless the caller may read the sheet. */
  plusPointQuote(input: T.PlusPointQuoteQueryVariables, options?: RequestOptions): Promise<T.PlusPointQuoteQuery['plusPointQuote']> {
    return this.call(operations.plusPointQuote, input, options);
  }

  /** The posts that the caller may read, oldest first. */
  postRollChatTexts(input: T.PostRollChatTextsQueryVariables, options?: RequestOptions): Pages<NonNullable<T.PostRollChatTextsQuery['campaign']>['posts']> {
    return this.call(operations.postRollChatTexts, input, options);
  }

  /** The posts that the caller may read, oldest first. */
  posts(input: T.PostsQueryVariables, options?: RequestOptions): Pages<NonNullable<T.PostsQuery['campaign']>['posts']> {
    return this.call(operations.posts, input, options);
  }

  /** For a watcher or the target of an attack: does something faster first, or lets the action pass. For game masters, players and integrations with RUN_TABLE. */
  preemptBattleDiceAction(input: T.PreemptBattleDiceActionInput, options?: RequestOptions): Promise<T.PreemptBattleDiceActionPayload> {
    return this.call(operations.preemptBattleDiceAction, input, options);
  }

  /** Null when there is no such prepared encounter or the caller may not see it. */
  preparedEncounter(input: T.PreparedEncounterQueryVariables, options?: RequestOptions): Promise<T.PreparedEncounterQuery['preparedEncounter']> {
    return this.call(operations.preparedEncounter, input, options);
  }

  /** As `forecast`, of a prepared encounter against the party as it is today. Each fight begins afresh, with its own initiative. Null but for game masters. */
  preparedEncounterForecast(input: T.PreparedEncounterForecastQueryVariables, options?: RequestOptions): Promise<T.PreparedEncounterForecastQuery['preparedEncounterForecast']> {
    return this.call(operations.preparedEncounterForecast, input, options);
  }

  /** Oldest first. Empty but for game masters. */
  preparedEncounters(input: T.PreparedEncountersQueryVariables, options?: RequestOptions): Pages<NonNullable<T.PreparedEncountersQuery['campaign']>['preparedEncounters']> {
    return this.call(operations.preparedEncounters, input, options);
  }

  /** Writes down a fight to start later. Players can learn nothing of it until then. For game masters and integrations with RUN_TABLE. */
  prepareEncounter(input: T.PrepareEncounterInput, options?: RequestOptions): Promise<T.PrepareEncounterPayload> {
    return this.call(operations.prepareEncounter, input, options);
  }

  /** The `applicationServerKey` for a browser’s `pushManager.subscribe`. It never changes. */
  pushPublicKey(input: T.PushPublicKeyQueryVariables = {}, options?: RequestOptions): Promise<T.PushPublicKeyQuery['pushPublicKey']> {
    return this.call(operations.pushPublicKey, input, options);
  }

  /** Rates the draft of another player who has chosen PEER_RATING. Each score is the mean of its ratings, to the nearest 10. For game masters, players and integrations with RUN_TABLE. */
  rateBamfCharacter(input: T.RateBamfCharacterInput, options?: RequestOptions): Promise<T.RateBamfCharacterPayload> {
    return this.call(operations.rateBamfCharacter, input, options);
  }

  /** Hands a character to another player, or to none. For game masters and integrations with RUN_TABLE. */
  reassignCharacter(input: T.ReassignCharacterInput, options?: RequestOptions): Promise<T.ReassignCharacterPayload> {
    return this.call(operations.reassignCharacter, input, options);
  }

  /** Whether the caller could replace a lost device. For users. */
  recoveryStatus(input: T.RecoveryStatusQueryVariables = {}, options?: RequestOptions): Promise<T.RecoveryStatusQuery['recoveryStatus']> {
    return this.call(operations.recoveryStatus, input, options);
  }

  /** An announcement, or null. Needs no token. */
  recruitment(input: T.RecruitmentQueryVariables, options?: RequestOptions): Promise<T.RecruitmentQuery['recruitment']> {
    return this.call(operations.recruitment, input, options);
  }

  /** Its announcements for players, oldest first. */
  recruitments(input: T.RecruitmentsQueryVariables, options?: RequestOptions): Pages<NonNullable<T.RecruitmentsQuery['campaign']>['recruitments']> {
    return this.call(operations.recruitments, input, options);
  }

  /** Takes an external id, and a player’s seat too if the integration `seatsNewcomers`. An integration with PLAY_FOR_MEMBERS can then play as the caller for whoever has that id, so redeem only a code that you asked for. For users. */
  redeemLinkCode(input: T.RedeemLinkCodeInput, options?: RequestOptions): Promise<T.RedeemLinkCodePayload> {
    return this.call(operations.redeemLinkCode, input, options);
  }

  /** Trades a recovery code for a token. Needs no token, and ignores any that is sent. */
  redeemRecoveryCode(input: T.RedeemRecoveryCodeInput, options?: RequestOptions): Promise<T.RedeemRecoveryCodePayload> {
    return this.call(operations.redeemRecoveryCode, input, options);
  }

  /** Trades a sign-in code for a token. Needs no token, and ignores any that is sent. The code that a server without users prints as it starts also makes its first user. */
  redeemSignInCode(input: T.RedeemSignInCodeInput, options?: RequestOptions): Promise<T.RedeemSignInCodePayload> {
    return this.call(operations.redeemSignInCode, input, options);
  }

  /** Makes an integration that any game master can install, and its token. For users. */
  registerIntegration(input: T.RegisterIntegrationInput, options?: RequestOptions): Promise<T.RegisterIntegrationPayload> {
    return this.call(operations.registerIntegration, input, options);
  }

  /** Ends a user’s suspension. For the operator. */
  reinstateUser(input: T.ReinstateUserInput, options?: RequestOptions): Promise<T.ReinstateUserPayload> {
    return this.call(operations.reinstateUser, input, options);
  }

  /** Gives a user who lost their token a new one. For the operator. */
  reissueUserToken(input: T.ReissueUserTokenInput, options?: RequestOptions): Promise<T.ReissueUserTokenPayload> {
    return this.call(operations.reissueUserToken, input, options);
  }

  /** Rules whether two of a character’s skills are related, whatever their categories. For game masters and integrations with RUN_TABLE. */
  relateBamfSkills(input: T.RelateBamfSkillsInput, options?: RequestOptions): Promise<T.RelateBamfSkillsPayload> {
    return this.call(operations.relateBamfSkills, input, options);
  }

  /** Fills a weapon’s magazine. In a running fight, only a game master can. For game masters, players and integrations with RUN_TABLE. */
  reloadBamfWeapon(input: T.ReloadBamfWeaponInput, options?: RequestOptions): Promise<T.ReloadBamfWeaponPayload> {
    return this.call(operations.reloadBamfWeapon, input, options);
  }

  /** Fills a gun, outside a fight. For game masters, players and integrations with RUN_TABLE. */
  reloadChaosEarthWeapon(input: T.ReloadChaosEarthWeaponInput, options?: RequestOptions): Promise<T.ReloadChaosEarthWeaponPayload> {
    return this.call(operations.reloadChaosEarthWeapon, input, options);
  }

  /** Takes a combatant out of an encounter altogether. Everyone else keeps their place on the clock. For game masters and integrations with RUN_TABLE. */
  removeBamfCombatant(input: T.RemoveBamfCombatantInput, options?: RequestOptions): Promise<T.RemoveBamfCombatantPayload> {
    return this.call(operations.removeBamfCombatant, input, options);
  }

  /** Takes an entry out of the campaign’s catalog; one of the book’s that it had replaced comes back. Sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
  removeBamfHomebrew(input: T.RemoveBamfHomebrewInput, options?: RequestOptions): Promise<T.RemoveBamfHomebrewPayload> {
    return this.call(operations.removeBamfHomebrew, input, options);
  }

  /** Takes ordinary gear off a character. For game masters, players and integrations with RUN_TABLE. */
  removeGear(input: T.RemoveGearInput, options?: RequestOptions): Promise<T.RemoveGearPayload> {
    return this.call(operations.removeGear, input, options);
  }

  /** Puts a person or an integration out, but never the campaign’s owner. Their characters and entries stay. For game masters. */
  removeMember(input: T.RemoveMemberInput, options?: RequestOptions): Promise<T.RemoveMemberPayload> {
    return this.call(operations.removeMember, input, options);
  }

  /** Forgets one of the caller’s passkeys. The devices that it has signed in keep their tokens. For users. */
  removePasskey(input: T.RemovePasskeyInput, options?: RequestOptions): Promise<T.RemovePasskeyPayload> {
    return this.call(operations.removePasskey, input, options);
  }

  /** Takes a post out of the story, edited or not. Its rolls stay in the journal, and an undo brings it back. For game masters and integrations with RUN_TABLE. */
  removePost(input: T.RemovePostInput, options?: RequestOptions): Promise<T.RemovePostPayload> {
    return this.call(operations.removePost, input, options);
  }

  /** Gives a character a new name. For game masters, players and integrations with RUN_TABLE. */
  renameCharacter(input: T.RenameCharacterInput, options?: RequestOptions): Promise<T.RenameCharacterPayload> {
    return this.call(operations.renameCharacter, input, options);
  }

  /** Changes the caller’s name, in all their campaigns. For users. */
  renameViewer(input: T.RenameViewerInput, options?: RequestOptions): Promise<T.RenameViewerPayload> {
    return this.call(operations.renameViewer, input, options);
  }

  /** Takes wear off an item, which gives armor and shields their soak back. For game masters and integrations with RUN_TABLE. */
  repairBamfItem(input: T.RepairBamfItemInput, options?: RequestOptions): Promise<T.RepairBamfItemPayload> {
    return this.call(operations.repairBamfItem, input, options);
  }

  /** Repairs an item outside a fight. Its owner clears a lock-up with a repair check. All else is an overhaul: an Engineering check, once a day for each item. For game masters, players and integrations with RUN_TABLE. */
  repairBattleDiceItem(input: T.RepairBattleDiceItemInput, options?: RequestOptions): Promise<T.RepairBattleDiceItemPayload> {
    return this.call(operations.repairBattleDiceItem, input, options);
  }

  /** Gives up the combatant’s next action, and any extra attack, to rewrite the rest of its plan. For game masters, players and integrations with RUN_TABLE. */
  replanChaosEarthActions(input: T.ReplanChaosEarthActionsInput, options?: RequestOptions): Promise<T.ReplanChaosEarthActionsPayload> {
    return this.call(operations.replanChaosEarthActions, input, options);
  }

  /** Sends a message again, under the same id and filtered anew. For the webhook’s owner. */
  resendWebhookDelivery(input: T.ResendWebhookDeliveryInput, options?: RequestOptions): Promise<T.ResendWebhookDeliveryPayload> {
    return this.call(operations.resendWebhookDelivery, input, options);
  }

  /** Brings an archived campaign back into play. For game masters and integrations with RUN_TABLE. */
  restoreCampaign(input: T.RestoreCampaignInput, options?: RequestOptions): Promise<T.RestoreCampaignPayload> {
    return this.call(operations.restoreCampaign, input, options);
  }

  /** Brings an archived character back into play. For game masters, players and integrations with RUN_TABLE. */
  restoreCharacter(input: T.RestoreCharacterInput, options?: RequestOptions): Promise<T.RestoreCharacterPayload> {
    return this.call(operations.restoreCharacter, input, options);
  }

  /** Brings an archived note back. For game masters, players and integrations with RUN_TABLE. */
  restoreNote(input: T.RestoreNoteInput, options?: RequestOptions): Promise<T.RestoreNotePayload> {
    return this.call(operations.restoreNote, input, options);
  }

  /** Brings back a prepared encounter that was archived or started. For game masters and integrations with RUN_TABLE. */
  restorePreparedEncounter(input: T.RestorePreparedEncounterInput, options?: RequestOptions): Promise<T.RestorePreparedEncounterPayload> {
    return this.call(operations.restorePreparedEncounter, input, options);
  }

  /** Brings an archived roll table back. For game masters and integrations with RUN_TABLE. */
  restoreRollTable(input: T.RestoreRollTableInput, options?: RequestOptions): Promise<T.RestoreRollTablePayload> {
    return this.call(operations.restoreRollTable, input, options);
  }

  /** Brings an archived template back into the bestiary. For game masters and integrations with RUN_TABLE. */
  restoreTemplate(input: T.RestoreTemplateInput, options?: RequestOptions): Promise<T.RestoreTemplatePayload> {
    return this.call(operations.restoreTemplate, input, options);
  }

  /** Lets the table know of a hidden character, and of what it has done. For game masters and integrations with RUN_TABLE. */
  revealCharacter(input: T.RevealCharacterInput, options?: RequestOptions): Promise<T.RevealCharacterPayload> {
    return this.call(operations.revealCharacter, input, options);
  }

  /** Shows the table a command that was sent with `secret: true`. For game masters and integrations with RUN_TABLE. */
  revealEntry(input: T.RevealEntryInput, options?: RequestOptions): Promise<T.RevealEntryPayload> {
    return this.call(operations.revealEntry, input, options);
  }

  /** Lets the table, or chosen members, read a note as it now is, and none of its earlier texts. For game masters, players and integrations with RUN_TABLE. */
  revealNote(input: T.RevealNoteInput, options?: RequestOptions): Promise<T.RevealNotePayload> {
    return this.call(operations.revealNote, input, options);
  }

  /** Lets a hidden special ability be known, and used by its player. For game masters and integrations with RUN_TABLE. */
  revealSpecialAbility(input: T.RevealSpecialAbilityInput, options?: RequestOptions): Promise<T.RevealSpecialAbilityPayload> {
    return this.call(operations.revealSpecialAbility, input, options);
  }

  /** Ends an app’s access, with its refresh token. For users. */
  revokeApp(input: T.RevokeAppInput, options?: RequestOptions): Promise<T.RevokeAppPayload> {
    return this.call(operations.revokeApp, input, options);
  }

  /** Withdraws an unused invite. For game masters. */
  revokeInvite(input: T.RevokeInviteInput, options?: RequestOptions): Promise<T.RevokeInvitePayload> {
    return this.call(operations.revokeInvite, input, options);
  }

  /** Ends one of the caller’s tokens, or one of an integration that their campaign added. Unless it is the token that sends this, the tokens, codes, open invites and links that it made end too, and its webhooks are paused. A limited token may end only itself. */
  revokeToken(input: T.RevokeTokenInput, options?: RequestOptions): Promise<T.RevokeTokenPayload> {
    return this.call(operations.revokeToken, input, options);
  }

  /** Undoes everything after one entry, as a single entry that can itself be undone. Membership, invites, tokens and seeds stay as they are. For game masters and integrations with RUN_TABLE. */
  rewindCampaign(input: T.RewindCampaignInput, options?: RequestOptions): Promise<T.RewindCampaignPayload> {
    return this.call(operations.rewindCampaign, input, options);
  }

  /** What `rewindCampaign` would do. For game masters. */
  rewindPreview(input: T.RewindPreviewQueryVariables, options?: RequestOptions): Promise<NonNullable<T.RewindPreviewQuery['campaign']>['rewindPreview']> {
    return this.call(operations.rewindPreview, input, options);
  }

  /** Rolls an opposed contest of two ability scores, the challenger’s dice first. For game masters, players and integrations with RUN_TABLE. */
  rollBamfContest(input: T.RollBamfContestInput, options?: RequestOptions): Promise<T.RollBamfContestPayload> {
    return this.call(operations.rollBamfContest, input, options);
  }

  /** Rolls the ability scores of a draft, in the order of the campaign’s sets and in the place of any that were chosen. Each is rolled once, and a player has one rolled draft at a time. For game masters, players and integrations with RUN_TABLE. */
  rollBamfScores(input: T.RollBamfScoresInput, options?: RequestOptions): Promise<T.RollBamfScoresPayload> {
    return this.call(operations.rollBamfScores, input, options);
  }

  /** Rolls each attribute of a draft on 3d6, in the place of those that were chosen. They stand, and only a game master rolls again. For game masters, players and integrations with RUN_TABLE. */
  rollBattleDiceAttributes(input: T.RollBattleDiceAttributesInput, options?: RequestOptions): Promise<T.RollBattleDiceAttributesPayload> {
    return this.call(operations.rollBattleDiceAttributes, input, options);
  }

  /** Sets two characters against each other, and rolls again on a tie. For game masters and integrations with RUN_TABLE. */
  rollBattleDiceMatch(input: T.RollBattleDiceMatchInput, options?: RequestOptions): Promise<T.RollBattleDiceMatchPayload> {
    return this.call(operations.rollBattleDiceMatch, input, options);
  }

  /** Rolls ordinary dice into the journal, in any rule system. For game masters, players and integrations with RUN_TABLE. */
  rollDice(input: T.RollDiceInput, options?: RequestOptions): Promise<T.RollDicePayload> {
    return this.call(operations.rollDice, input, options);
  }

  /** The rolls that its game makes. `FREE`, which every game has, is not among them. */
  rollKinds(input: T.RollKindsQueryVariables, options?: RequestOptions): Promise<NonNullable<T.RollKindsQuery['campaign']>['rollKinds']> {
    return this.call(operations.rollKinds, input, options);
  }

  /** Rolls on a table, and on those that its row leads to. What comes up on a hidden one is hidden too. For game masters, players and integrations with RUN_TABLE. */
  rollOnTable(input: T.RollOnTableInput, options?: RequestOptions): Promise<T.RollOnTablePayload> {
    return this.call(operations.rollOnTable, input, options);
  }

  /** Null when there is no such roll table or the caller may not see it. */
  rollTable(input: T.RollTableQueryVariables, options?: RequestOptions): Promise<T.RollTableQuery['rollTable']> {
    return this.call(operations.rollTable, input, options);
  }

  /** The roll tables that the caller may read, oldest first. */
  rollTables(input: T.RollTablesQueryVariables, options?: RequestOptions): Pages<NonNullable<T.RollTablesQuery['campaign']>['rollTables']> {
    return this.call(operations.rollTables, input, options);
  }

  /** Gives a webhook a new secret. For its owner. */
  rotateWebhookSecret(input: T.RotateWebhookSecretInput, options?: RequestOptions): Promise<T.RotateWebhookSecretPayload> {
    return this.call(operations.rotateWebhookSecret, input, options);
  }

  /** Adds to the campaign’s armor catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
  saveBamfHomebrewArmor(input: T.SaveBamfHomebrewArmorInput, options?: RequestOptions): Promise<T.SaveBamfHomebrewArmorPayload> {
    return this.call(operations.saveBamfHomebrewArmor, input, options);
  }

  /** Adds to the campaign’s monster catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. Only game masters see it. For game masters and integrations with RUN_TABLE. */
  saveBamfHomebrewMonster(input: T.SaveBamfHomebrewMonsterInput, options?: RequestOptions): Promise<T.SaveBamfHomebrewMonsterPayload> {
    return this.call(operations.saveBamfHomebrewMonster, input, options);
  }

  /** Adds to the campaign’s profession catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
  saveBamfHomebrewProfession(input: T.SaveBamfHomebrewProfessionInput, options?: RequestOptions): Promise<T.SaveBamfHomebrewProfessionPayload> {
    return this.call(operations.saveBamfHomebrewProfession, input, options);
  }

  /** Adds to the campaign’s shield catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
  saveBamfHomebrewShield(input: T.SaveBamfHomebrewShieldInput, options?: RequestOptions): Promise<T.SaveBamfHomebrewShieldPayload> {
    return this.call(operations.saveBamfHomebrewShield, input, options);
  }

  /** Adds to the campaign’s skill catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
  saveBamfHomebrewSkill(input: T.SaveBamfHomebrewSkillInput, options?: RequestOptions): Promise<T.SaveBamfHomebrewSkillPayload> {
    return this.call(operations.saveBamfHomebrewSkill, input, options);
  }

  /** Adds to the campaign’s special ability catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. It does what its `automation` or its `numbers` say. With neither, one of the book’s keeps its rules, and a new one asks a game master. For game masters and integrations with RUN_TABLE. */
  saveBamfHomebrewSpecialAbility(input: T.SaveBamfHomebrewSpecialAbilityInput, options?: RequestOptions): Promise<T.SaveBamfHomebrewSpecialAbilityPayload> {
    return this.call(operations.saveBamfHomebrewSpecialAbility, input, options);
  }

  /** Adds to the campaign’s weapon catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
  saveBamfHomebrewWeapon(input: T.SaveBamfHomebrewWeaponInput, options?: RequestOptions): Promise<T.SaveBamfHomebrewWeaponPayload> {
    return this.call(operations.saveBamfHomebrewWeapon, input, options);
  }

  /** The saved templates alone, oldest first. Empty but for game masters. */
  savedTemplates(input: T.SavedTemplatesQueryVariables, options?: RequestOptions): Pages<NonNullable<T.SavedTemplatesQuery['campaign']>['savedTemplates']> {
    return this.call(operations.savedTemplates, input, options);
  }

  /** Puts a character’s sheet in the bestiary: unhurt, with whole gear, and without its balances. For game masters and integrations with RUN_TABLE. */
  saveTemplate(input: T.SaveTemplateInput, options?: RequestOptions): Promise<T.SaveTemplatePayload> {
    return this.call(operations.saveTemplate, input, options);
  }

  /** Bids for an attack that was made without a bid, or won by a counter. For game masters, players and integrations with RUN_TABLE. */
  sealBattleDiceBid(input: T.SealBattleDiceBidInput, options?: RequestOptions): Promise<T.SealBattleDiceBidPayload> {
    return this.call(operations.sealBattleDiceBid, input, options);
  }

  /** Notes, posts and journal entries as the caller reads them, newest first. */
  search(input: T.SearchQueryVariables, options?: RequestOptions): Pages<NonNullable<T.SearchQuery['campaign']>['search']> {
    return this.call(operations.search, input, options);
  }

  /** Applies for a seat, or replaces the caller’s answers. Without a token, it makes an applicant, whose token serves only for their applications until they are let in. */
  sendApplication(input: T.SendApplicationInput, options?: RequestOptions): Promise<T.SendApplicationPayload> {
    return this.call(operations.sendApplication, input, options);
  }

  /** Returns a draft to its player with a note, and takes off the mark that it is ready. For game masters and integrations with RUN_TABLE. */
  sendBackCharacter(input: T.SendBackCharacterInput, options?: RequestOptions): Promise<T.SendBackCharacterPayload> {
    return this.call(operations.sendBackCharacter, input, options);
  }

  /** Whether the operator has set the server up to send e-mail. */
  sendsEmail(input: T.SendsEmailQueryVariables = {}, options?: RequestOptions): Promise<T.SendsEmailQuery['sendsEmail']> {
    return this.call(operations.sendsEmail, input, options);
  }

  /** Chooses the character that a reference to the caller’s character stands for. For game masters, players and integrations with RUN_TABLE. */
  setActiveCharacter(input: T.SetActiveCharacterInput, options?: RequestOptions): Promise<T.SetActiveCharacterPayload> {
    return this.call(operations.setActiveCharacter, input, options);
  }

  /** Leaves characters to the server, or takes them back. In any fight it then makes their decisions at once: by their standing orders, or else as suggested. For game masters, players and integrations with RUN_TABLE. */
  setAutopilot(input: T.SetAutopilotInput, options?: RequestOptions): Promise<T.SetAutopilotPayload> {
    return this.call(operations.setAutopilot, input, options);
  }

  /** Names the range, cover, conditions and facing of one combatant’s attacks on another, until changed. For game masters and integrations with RUN_TABLE. */
  setBamfCircumstances(input: T.SetBamfCircumstancesInput, options?: RequestOptions): Promise<T.SetBamfCircumstancesPayload> {
    return this.call(operations.setBamfCircumstances, input, options);
  }

  /** As `setDeadline`, for a fight of Bamf. For game masters and integrations with RUN_TABLE. */
  setBamfDeadline(input: T.SetBamfDeadlineInput, options?: RequestOptions): Promise<T.SetBamfDeadlinePayload> {
    return this.call(operations.setBamfDeadline, input, options);
  }

  /** As `setOrders`, with Bamf’s hit points as fields. For game masters, players and integrations with RUN_TABLE. */
  setBamfOrders(input: T.SetBamfOrdersInput, options?: RequestOptions): Promise<T.SetBamfOrdersPayload> {
    return this.call(operations.setBamfOrders, input, options);
  }

  /** Says how often the fight stops for a combatant to react. Only its player and the game masters read that. For game masters, players and integrations with RUN_TABLE. */
  setBamfPauses(input: T.SetBamfPausesInput, options?: RequestOptions): Promise<T.SetBamfPausesPayload> {
    return this.call(operations.setBamfPauses, input, options);
  }

  /** Changes a fight’s background radiation, its medium or its deadline. For game masters and integrations with RUN_TABLE. */
  setBattleDiceSurroundings(input: T.SetBattleDiceSurroundingsInput, options?: RequestOptions): Promise<T.SetBattleDiceSurroundingsPayload> {
    return this.call(operations.setBattleDiceSurroundings, input, options);
  }

  /** Pauses the timer, runs it, or turns it off for this melee. For game masters and integrations with RUN_TABLE. */
  setChaosEarthTimer(input: T.SetChaosEarthTimerInput, options?: RequestOptions): Promise<T.SetChaosEarthTimerPayload> {
    return this.call(operations.setChaosEarthTimer, input, options);
  }

  /** Puts down a watch token, with the paranoia and the skill that perception rolls will use. For game masters, players and integrations with RUN_TABLE. */
  setChaosEarthWatch(input: T.SetChaosEarthWatchInput, options?: RequestOptions): Promise<T.SetChaosEarthWatchPayload> {
    return this.call(operations.setChaosEarthWatch, input, options);
  }

  /** Shows a character under another name, or reveals its own. For game masters and integrations with RUN_TABLE. */
  setCharacterAlias(input: T.SetCharacterAliasInput, options?: RequestOptions): Promise<T.SetCharacterAliasPayload> {
    return this.call(operations.setCharacterAlias, input, options);
  }

  /** Gives every decision of a fight a deadline, in any game. Whoever stays silent past it follows their orders, or else does as suggested. The fight runs on whenever nobody is awaited. For game masters and integrations with RUN_TABLE. */
  setDeadline(input: T.SetDeadlineInput, options?: RequestOptions): Promise<T.SetDeadlinePayload> {
    return this.call(operations.setDeadline, input, options);
  }

  /** Gives knack slots, or takes them away, for nothing. For game masters and integrations with RUN_TABLE. */
  setKnackSlots(input: T.SetKnackSlotsInput, options?: RequestOptions): Promise<T.SetKnackSlotsPayload> {
    return this.call(operations.setKnackSlots, input, options);
  }

  /** Says by which e-mail addresses awards may name a member. Nothing is sent to them. For game masters. */
  setMemberEmailAddresses(input: T.SetMemberEmailAddressesInput, options?: RequestOptions): Promise<T.SetMemberEmailAddressesPayload> {
    return this.call(operations.setMemberEmailAddresses, input, options);
  }

  /** Replaces a combatant’s standing orders, in any game. It follows them on autopilot, and when it lets a deadline pass. Only its player and the game masters read them. For game masters, players and integrations with RUN_TABLE. */
  setOrders(input: T.SetOrdersInput, options?: RequestOptions): Promise<T.SetOrdersPayload> {
    return this.call(operations.setOrders, input, options);
  }

  /** Opens a character’s sheet and its history to the table, or closes them. For game masters and integrations with RUN_TABLE. */
  setSheetVisibility(input: T.SetSheetVisibilityInput, options?: RequestOptions): Promise<T.SetSheetVisibilityPayload> {
    return this.call(operations.setSheetVisibility, input, options);
  }

  /** Sets an ability’s cost or side effect for one character: what is left out stays, and null clears. For game masters and integrations with RUN_TABLE. */
  setSpecialAbilityTerms(input: T.SetSpecialAbilityTermsInput, options?: RequestOptions): Promise<T.SetSpecialAbilityTermsPayload> {
    return this.call(operations.setSpecialAbilityTerms, input, options);
  }

  /** Trades a passkey’s answer for a token. Needs no token, and ignores any that is sent. */
  signInWithPasskey(input: T.SignInWithPasskeyInput, options?: RequestOptions): Promise<T.SignInWithPasskeyPayload> {
    return this.call(operations.signInWithPasskey, input, options);
  }

  /** Decides for everyone who is awaited, in the way that spends nothing. For game masters and integrations with RUN_TABLE. */
  skipBattleDiceDecisions(input: T.SkipBattleDiceDecisionsInput, options?: RequestOptions): Promise<T.SkipBattleDiceDecisionsPayload> {
    return this.call(operations.skipBattleDiceDecisions, input, options);
  }

  /** Begins an action out of turn, on a check of Agility, or of Control for a special ability, which then takes no time and costs a column more. One who holds needs no check. For game masters, players and integrations with RUN_TABLE. */
  snapBamfAction(input: T.SnapBamfActionInput, options?: RequestOptions): Promise<T.SnapBamfActionPayload> {
    return this.call(operations.snapBamfAction, input, options);
  }

  /** What `activateSpecialAbility` would cost, or why it would be refused. Null unless the caller may read the sheet. */
  specialAbilityQuote(input: T.SpecialAbilityQuoteQueryVariables, options?: RequestOptions): Promise<T.SpecialAbilityQuoteQuery['specialAbilityQuote']> {
    return this.call(operations.specialAbilityQuote, input, options);
  }

  /** Spends gems on something that the game master has defined. For game masters, players and integrations with RUN_TABLE. */
  spendGems(input: T.SpendGemsInput, options?: RequestOptions): Promise<T.SpendGemsPayload> {
    return this.call(operations.spendGems, input, options);
  }

  /** Begins a fight at segment 0, and rolls initiative. For game masters and integrations with RUN_TABLE. */
  startBamfEncounter(input: T.StartBamfEncounterInput, options?: RequestOptions): Promise<T.StartBamfEncounterPayload> {
    return this.call(operations.startBamfEncounter, input, options);
  }

  /** Starts a fight. Everyone rolls an opening pool of action points, and then declares. For game masters and integrations with RUN_TABLE. */
  startBattleDiceEncounter(input: T.StartBattleDiceEncounterInput, options?: RequestOptions): Promise<T.StartBattleDiceEncounterPayload> {
    return this.call(operations.startBattleDiceEncounter, input, options);
  }

  /** Starts a fight, at the stage of establishing positions. For game masters and integrations with RUN_TABLE. */
  startChaosEarthEncounter(input: T.StartChaosEarthEncounterInput, options?: RequestOptions): Promise<T.StartChaosEarthEncounterPayload> {
    return this.call(operations.startChaosEarthEncounter, input, options);
  }

  /** Makes the copies and begins the fight. The prepared encounter is archived; restore it to use it again. For game masters and integrations with RUN_TABLE. */
  startPreparedEncounter(input: T.StartPreparedEncounterInput, options?: RequestOptions): Promise<T.StartPreparedEncounterPayload> {
    return this.call(operations.startPreparedEncounter, input, options);
  }

  /** For autocomplete: names that the caller may know, of which a word begins with the prefix. */
  suggestions(input: T.SuggestionsQueryVariables, options?: RequestOptions): Promise<NonNullable<T.SuggestionsQuery['campaign']>['suggestions']> {
    return this.call(operations.suggestions, input, options);
  }

  /** Gives up, at any moment. The combatant no longer acts or answers, and can still be hit. For game masters, players and integrations with RUN_TABLE. */
  surrenderBattleDiceCombatant(input: T.SurrenderBattleDiceCombatantInput, options?: RequestOptions): Promise<T.SurrenderBattleDiceCombatantPayload> {
    return this.call(operations.surrenderBattleDiceCombatant, input, options);
  }

  /** Gives up, at any moment and for no action. A hit that was already made lands. For game masters, players and integrations with RUN_TABLE. */
  surrenderChaosEarthCombatant(input: T.SurrenderChaosEarthCombatantInput, options?: RequestOptions): Promise<T.SurrenderChaosEarthCombatantPayload> {
    return this.call(operations.surrenderChaosEarthCombatant, input, options);
  }

  /** Has every token of a user refused, until `reinstateUser`. Their seats stay. For the operator. */
  suspendUser(input: T.SuspendUserInput, options?: RequestOptions): Promise<T.SuspendUserPayload> {
    return this.call(operations.suspendUser, input, options);
  }

  /** Gives up the next of an action’s attacks, to turn the rest on another target. For game masters, players and integrations with RUN_TABLE. */
  switchBamfTarget(input: T.SwitchBamfTargetInput, options?: RequestOptions): Promise<T.SwitchBamfTargetPayload> {
    return this.call(operations.switchBamfTarget, input, options);
  }

  /** Takes back what an entry awarded, once, whatever has happened since. What was bought with it stays bought. For game masters and integrations with RUN_TABLE. */
  takeBackPlusPoints(input: T.TakeBackPlusPointsInput, options?: RequestOptions): Promise<T.TakeBackPlusPointsPayload> {
    return this.call(operations.takeBackPlusPoints, input, options);
  }

  /** Spends action points on one’s own turn. While one’s last action still waits on watchers, it is a change of mind. For game masters, players and integrations with RUN_TABLE. */
  takeBattleDiceAction(input: T.TakeBattleDiceActionInput, options?: RequestOptions): Promise<T.TakeBattleDiceActionPayload> {
    return this.call(operations.takeBattleDiceAction, input, options);
  }

  /** Takes the combatant’s next planned action, on its turn. Adding detail is free. For game masters, players and integrations with RUN_TABLE. */
  takeChaosEarthAction(input: T.TakeChaosEarthActionInput, options?: RequestOptions): Promise<T.TakeChaosEarthActionPayload> {
    return this.call(operations.takeChaosEarthAction, input, options);
  }

  /** Steps in with a held turn. To interrupt someone takes a medium check of Wit. For game masters, players and integrations with RUN_TABLE. */
  takeHeldBattleDiceTurn(input: T.TakeHeldBattleDiceTurnInput, options?: RequestOptions): Promise<T.TakeHeldBattleDiceTurnPayload> {
    return this.call(operations.takeHeldBattleDiceTurn, input, options);
  }

  /** The caller’s tokens, oldest first. A limited token gets only itself. */
  tokens(input: T.TokensQueryVariables = {}, options?: RequestOptions): Promise<NonNullable<T.TokensQuery['viewer']>['tokens']> {
    return this.call(operations.tokens, input, options);
  }

  /** Spends learning points on a skill. Once the rank is paid for, an aptitude check decides. For game masters, players and integrations with RUN_TABLE. */
  trainBattleDiceSkill(input: T.TrainBattleDiceSkillInput, options?: RequestOptions): Promise<T.TrainBattleDiceSkillPayload> {
    return this.call(operations.trainBattleDiceSkill, input, options);
  }

  /** Hands items to another character, or trades them, all in one step. In a running fight, only a game master can. For game masters, players and integrations with RUN_TABLE. */
  transferBamfItems(input: T.TransferBamfItemsInput, options?: RequestOptions): Promise<T.TransferBamfItemsPayload> {
    return this.call(operations.transferBamfItems, input, options);
  }

  /** Makes another member the campaign’s owner, and a game master. The former owner stays a game master. For its owner, and the operator. */
  transferCampaign(input: T.TransferCampaignInput, options?: RequestOptions): Promise<T.TransferCampaignPayload> {
    return this.call(operations.transferCampaign, input, options);
  }

  /** Throws a group into another world, with their skills and what they carry. Each trip adds 3% to a character’s chance to call the sphere. For game masters and integrations with RUN_TABLE. */
  travelToBamfWorld(input: T.TravelToBamfWorldInput, options?: RequestOptions): Promise<T.TravelToBamfWorldPayload> {
    return this.call(operations.travelToBamfWorld, input, options);
  }

  /** Reverses one entry with a new one; undoing an undo redoes. A blocked or repeated undo is RULE_VIOLATION, and names what is in the way. For game masters and integrations with RUN_TABLE. */
  undoEntry(input: T.UndoEntryInput, options?: RequestOptions): Promise<T.UndoEntryPayload> {
    return this.call(operations.undoEntry, input, options);
  }

  /** Puts an item away or takes it off. In a running fight, only a game master can. For game masters, players and integrations with RUN_TABLE. */
  unequipBamfItem(input: T.UnequipBamfItemInput, options?: RequestOptions): Promise<T.UnequipBamfItemPayload> {
    return this.call(operations.unequipBamfItem, input, options);
  }

  /** Removes an external id. For its member, its integration, and game masters. */
  unlinkExternalId(input: T.UnlinkExternalIdInput, options?: RequestOptions): Promise<T.UnlinkExternalIdPayload> {
    return this.call(operations.unlinkExternalId, input, options);
  }

  /** Moves, reschedules or sets the conditions of a combatant. For game masters and integrations with RUN_TABLE. */
  updateBamfCombatant(input: T.UpdateBamfCombatantInput, options?: RequestOptions): Promise<T.UpdateBamfCombatantPayload> {
    return this.call(operations.updateBamfCombatant, input, options);
  }

  /** Builds on a draft. What is left out stays, and a change is refused with every fault that it adds. For game masters, players and integrations with RUN_TABLE. */
  updateBamfDraft(input: T.UpdateBamfDraftInput, options?: RequestOptions): Promise<T.UpdateBamfDraftPayload> {
    return this.call(operations.updateBamfDraft, input, options);
  }

  /** Changes a stack of items, and no catalog. A player may change only its note. For game masters, players and integrations with RUN_TABLE. */
  updateBamfItem(input: T.UpdateBamfItemInput, options?: RequestOptions): Promise<T.UpdateBamfItemPayload> {
    return this.call(operations.updateBamfItem, input, options);
  }

  /** Edits the biography, appearance, portrait and notes of a character, in play or not. For game masters, players and integrations with RUN_TABLE. */
  updateBamfProfile(input: T.UpdateBamfProfileInput, options?: RequestOptions): Promise<T.UpdateBamfProfilePayload> {
    return this.call(operations.updateBamfProfile, input, options);
  }

  /** Sets anything about a combatant, and says so in the journal. For game masters and integrations with RUN_TABLE. */
  updateBattleDiceCombatant(input: T.UpdateBattleDiceCombatantInput, options?: RequestOptions): Promise<T.UpdateBattleDiceCombatantPayload> {
    return this.call(operations.updateBattleDiceCombatant, input, options);
  }

  /** Changes a draft. What is left out stays, and a player’s change is refused with every fault that it adds. For game masters, players and integrations with RUN_TABLE. */
  updateBattleDiceDraft(input: T.UpdateBattleDiceDraftInput, options?: RequestOptions): Promise<T.UpdateBattleDiceDraftPayload> {
    return this.call(operations.updateBattleDiceDraft, input, options);
  }

  /** Edits a campaign: what is left out stays, and null clears. For game masters and integrations with RUN_TABLE. */
  updateCampaign(input: T.UpdateCampaignInput, options?: RequestOptions): Promise<T.UpdateCampaignPayload> {
    return this.call(operations.updateCampaign, input, options);
  }

  /** Sets a combatant’s position and what follows from it, or corrects its part in the melee. For game masters and integrations with RUN_TABLE. */
  updateChaosEarthCombatant(input: T.UpdateChaosEarthCombatantInput, options?: RequestOptions): Promise<T.UpdateChaosEarthCombatantPayload> {
    return this.call(operations.updateChaosEarthCombatant, input, options);
  }

  /** Changes a draft. What is left out stays, and a player’s change is refused with every fault that it adds. For game masters, players and integrations with RUN_TABLE. */
  updateChaosEarthDraft(input: T.UpdateChaosEarthDraftInput, options?: RequestOptions): Promise<T.UpdateChaosEarthDraftPayload> {
    return this.call(operations.updateChaosEarthDraft, input, options);
  }

  /** Changes what an integration may do here. For game masters. */
  updateIntegration(input: T.UpdateIntegrationInput, options?: RequestOptions): Promise<T.UpdateIntegrationPayload> {
    return this.call(operations.updateIntegration, input, options);
  }

  /** Edits a note; what is left out stays. For game masters, players and integrations with RUN_TABLE. */
  updateNote(input: T.UpdateNoteInput, options?: RequestOptions): Promise<T.UpdateNotePayload> {
    return this.call(operations.updateNote, input, options);
  }

  /** Changes what a notifier tells of. What was waiting to be retried is tried at once. For its owner. */
  updateNotifier(input: T.UpdateNotifierInput, options?: RequestOptions): Promise<T.UpdateNotifierPayload> {
    return this.call(operations.updateNotifier, input, options);
  }

  /** Replaces the text of the caller’s own post. Its rolls and its readers stay. For game masters, players and integrations with RUN_TABLE. */
  updatePost(input: T.UpdatePostInput, options?: RequestOptions): Promise<T.UpdatePostPayload> {
    return this.call(operations.updatePost, input, options);
  }

  /** Changes a prepared encounter; what is left out stays. For game masters and integrations with RUN_TABLE. */
  updatePreparedEncounter(input: T.UpdatePreparedEncounterInput, options?: RequestOptions): Promise<T.UpdatePreparedEncounterPayload> {
    return this.call(operations.updatePreparedEncounter, input, options);
  }

  /** Edits an announcement or its questionnaire; what is left out stays. For game masters. */
  updateRecruitment(input: T.UpdateRecruitmentInput, options?: RequestOptions): Promise<T.UpdateRecruitmentPayload> {
    return this.call(operations.updateRecruitment, input, options);
  }

  /** Edits, hides or reveals a roll table; what is left out stays. For game masters and integrations with RUN_TABLE. */
  updateRollTable(input: T.UpdateRollTableInput, options?: RequestOptions): Promise<T.UpdateRollTablePayload> {
    return this.call(operations.updateRollTable, input, options);
  }

  /** Renames or describes a saved template. To change its sheet, save a character in its place. For game masters and integrations with RUN_TABLE. */
  updateTemplate(input: T.UpdateTemplateInput, options?: RequestOptions): Promise<T.UpdateTemplatePayload> {
    return this.call(operations.updateTemplate, input, options);
  }

  /** Changes, pauses or resumes a webhook. What was waiting to be retried is tried at once. For its owner. */
  updateWebhook(input: T.UpdateWebhookInput, options?: RequestOptions): Promise<T.UpdateWebhookPayload> {
    return this.call(operations.updateWebhook, input, options);
  }

  /** Turns a knack slot into a new skill at its base rating, with one free roll to raise it. For game masters, players and integrations with RUN_TABLE. */
  useKnackSlot(input: T.UseKnackSlotInput, options?: RequestOptions): Promise<T.UseKnackSlotPayload> {
    return this.call(operations.useKnackSlot, input, options);
  }

  /** Pays for an extra attack, which lands in half the weapon’s time beside any action. Without the ability it takes a Power check. For game masters, players and integrations with RUN_TABLE. */
  useLightningStrike(input: T.UseLightningStrikeInput, options?: RequestOptions): Promise<T.UseLightningStrikePayload> {
    return this.call(operations.useLightningStrike, input, options);
  }

  /** Every user of the server, oldest first. For the operator. */
  users(input: T.UsersQueryVariables = {}, options?: RequestOptions): Pages<T.UsersQuery['users']> {
    return this.call(operations.users, input, options);
  }

  /** Takes items off a sheet: spent, eaten, lost or left behind. For game masters, players and integrations with RUN_TABLE. */
  useUpBamfItem(input: T.UseUpBamfItemInput, options?: RequestOptions): Promise<T.UseUpBamfItemPayload> {
    return this.call(operations.useUpBamfItem, input, options);
  }

  /** Who the bearer token belongs to. */
  viewer(input: T.ViewerQueryVariables = {}, options?: RequestOptions): Promise<T.ViewerQuery['viewer']> {
    return this.call(operations.viewer, input, options);
  }

  /** The characters that the caller plays, campaign by campaign, without the archived and the summoned. */
  viewerCharacters(input: T.ViewerCharactersQueryVariables = {}, options?: RequestOptions): Pages<NonNullable<T.ViewerCharactersQuery['viewer']>['characters']> {
    return this.call(operations.viewerCharacters, input, options);
  }

  /** The caller’s own seat. */
  viewerMember(input: T.ViewerMemberQueryVariables, options?: RequestOptions): Promise<NonNullable<T.ViewerMemberQuery['campaign']>['viewerMember']> {
    return this.call(operations.viewerMember, input, options);
  }

  /** Spares a combatant the action that being late costs, for time spent on staying in character. For game masters and integrations with RUN_TABLE. */
  waiveChaosEarthLateness(input: T.WaiveChaosEarthLatenessInput, options?: RequestOptions): Promise<T.WaiveChaosEarthLatenessPayload> {
    return this.call(operations.waiveChaosEarthLateness, input, options);
  }

  /** The character as it is, and again after each change; null while it is hidden. A reader who lags gets only the latest. */
  watchCharacter(input: T.WatchCharacterSubscriptionVariables, options?: SubscribeOptions): Subscription<T.WatchCharacterSubscription['character']> {
    return this.watch(operations.watchCharacter, input, options);
  }

  /** The encounter as it is, and again after each change; null while it is hidden. A reader who lags gets only the latest. */
  watchEncounter(input: T.WatchEncounterSubscriptionVariables, options?: SubscribeOptions): Subscription<T.WatchEncounterSubscription['encounter']> {
    return this.watch(operations.watchEncounter, input, options);
  }

  /** The journals of all the caller’s campaigns, each in order and once. One that is joined later is heard from the joining on. */
  watchFeed(input: T.WatchFeedSubscriptionVariables = {}, options?: SubscribeOptions): Subscription<T.WatchFeedSubscription['feed']> {
    return this.watch(operations.watchFeed, input, options);
  }

  /** The steps that fights await from the caller as game master: first those that are pending, and then each as it comes. */
  watchGameMasterSteps(input: T.WatchGameMasterStepsSubscriptionVariables = {}, options?: SubscribeOptions): Subscription<T.WatchGameMasterStepsSubscription['gameMasterStep']> {
    return this.watch(operations.watchGameMasterSteps, input, options);
  }

  /** Every entry after `afterSequence` that the caller may see, in order and once; without it, from now on. */
  watchJournal(input: T.WatchJournalSubscriptionVariables, options?: SubscribeOptions): Subscription<T.WatchJournalSubscription['journal']> {
    return this.watch(operations.watchJournal, input, options);
  }

  /** The caller’s turn, in any campaign: first those that are pending, and then each as it comes. */
  watchTurns(input: T.WatchTurnsSubscriptionVariables = {}, options?: SubscribeOptions): Subscription<T.WatchTurnsSubscription['turn']> {
    return this.watch(operations.watchTurns, input, options);
  }

  /** A webhook’s log of the last 7 days, newest first. Null unless it is the caller’s. */
  webhookDeliveries(input: T.WebhookDeliveriesQueryVariables, options?: RequestOptions): Pages<T.WebhookDeliveriesQuery['webhookDeliveries']> {
    return this.call(operations.webhookDeliveries, input, options);
  }

  /** Every type of event that a webhook can ask for, in alphabetical order. */
  webhookEventTypes(input: T.WebhookEventTypesQueryVariables = {}, options?: RequestOptions): Promise<T.WebhookEventTypesQuery['webhookEventTypes']> {
    return this.call(operations.webhookEventTypes, input, options);
  }

  /** The caller’s webhooks, oldest first. */
  webhooks(input: T.WebhooksQueryVariables = {}, options?: RequestOptions): Promise<T.WebhooksQuery['webhooks']> {
    return this.call(operations.webhooks, input, options);
  }

  /** Takes back the caller’s application, and erases its answers. For users and applicants. */
  withdrawApplication(input: T.WithdrawApplicationInput, options?: RequestOptions): Promise<T.WithdrawApplicationPayload> {
    return this.call(operations.withdrawApplication, input, options);
  }

  /** Takes a ready-made character off offer, and closes its sheet again. For game masters and integrations with RUN_TABLE. */
  withdrawBamfOffer(input: T.WithdrawBamfOfferInput, options?: RequestOptions): Promise<T.WithdrawBamfOfferPayload> {
    return this.call(operations.withdrawBamfOffer, input, options);
  }

  /** Lets a whole side surrender or flee. If one side is left, the fight ends. For game masters and integrations with RUN_TABLE. */
  withdrawBamfSide(input: T.WithdrawBamfSideInput, options?: RequestOptions): Promise<T.WithdrawBamfSidePayload> {
    return this.call(operations.withdrawBamfSide, input, options);
  }

  /** Takes back `approveUser`. The user’s campaigns stay. For the operator. */
  withdrawUserApproval(input: T.WithdrawUserApprovalInput, options?: RequestOptions): Promise<T.WithdrawUserApprovalPayload> {
    return this.call(operations.withdrawUserApproval, input, options);
  }
}
