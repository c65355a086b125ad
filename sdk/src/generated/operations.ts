// Written by `npm run generate`; do not edit.

import type { Definition, Operation } from '../operation.ts';
import type * as T from './types.ts';

const RollProof: Definition = ["fragment RollProof on RollProof{algorithm commitment index}"];

const Roll: Definition = ["fragment Roll on Roll{purpose sides faces entered proof{...RollProof}secret}", RollProof];

const Modifier: Definition = ["fragment Modifier on Modifier{name amount key subject}"];

const RollOutcome: Definition = ["fragment RollOutcome on RollOutcome{key subject number notes}"];

const ExplainedRoll: Definition = ["fragment ExplainedRoll on ExplainedRoll{purpose sides faces entered modifiers{...Modifier}total target targetModifiers{...Modifier}result outcome{...RollOutcome}values}", Modifier, RollOutcome];

const EventChange: Definition = ["fragment EventChange on EventChange{key name before after}"];

const Thing: Definition = ["fragment Thing on Thing{key name}"];

const EventFigure: Definition = ["fragment EventFigure on EventFigure{key number}"];

const RolledDie: Definition = ["fragment RolledDie on RolledDie{face rerolled compounded value marks}"];

const DiceTerm: Definition = ["fragment DiceTerm on DiceTerm{sides fate label successTarget dice{...RolledDie}total dropped}", RolledDie];

const UnusedRoll: Definition = ["fragment UnusedRoll on UnusedRoll{purpose faces}"];

const OrderedCharacter: Definition = ["fragment OrderedCharacter on OrderedCharacter{characterId name}"];

const Phrase: Definition = ["fragment Phrase on Phrase{key text subject number}"];

const Position: Definition = ["fragment Position on Position{x y}"];

const StatusChange: Definition = ["fragment StatusChange on StatusChange{key name active points}"];

const GaugeChange: Definition = ["fragment GaugeChange on GaugeChange{key change left}"];

const BattleDiceBids: Definition = ["fragment BattleDiceBids on BattleDiceBids{aim power evasion soak}"];

const ChaosEarthLosses: Definition = ["fragment ChaosEarthLosses on ChaosEarthLosses{armor sdc hitPoints}"];

const GameEvent: Definition = ["fragment GameEvent on GameEvent{__typename type text rolls{...ExplainedRoll}actor{id name}target{id name}...on MemberEvent{memberId memberName role}...on DocumentEvent{recordId name key how catalog}...on ChangeEvent{changes{...EventChange}thing{...Thing}tick}...on RulingEvent{things{...Thing}note remarks granted figures{...EventFigure}tick}...on EntryEvent{sequence restores}...on PostEvent{whispered}...on PlaySessionEvent{session title nextCommitment}...on DiceRolledEvent{notation reason terms{...DiceTerm}arithmetic formula unrounded cutShort total}...on RollEvent{thing{...Thing}how outcomeKey tick}...on CheckEvent{name key success thing{...Thing}}...on UnusedRollsEvent{unused{...UnusedRoll}}...on EncounterEvent{encounterId name side}...on CombatantEvent{present side place{...Thing}how tick}...on RoundEvent{round seconds order{...OrderedCharacter}how figures{...EventFigure}}...on TurnEvent{how group seconds figures{...EventFigure}tick untilTick}...on DeedEvent{deed{...Phrase}thing{...Thing}how manner{...Phrase}cause{...Phrase}figures{...EventFigure}tick untilTick}...on MovementEvent{destination{...Position}place{...Thing}feet altitude how figures{...EventFigure}tick untilTick}...on ConditionEvent{condition state}...on StatusEvent{statuses{...StatusChange}thing{...Thing}seconds cause{...Phrase}figures{...EventFigure}tick}...on DamageEvent{dealt gauges{...GaugeChange}condition damageType cause{...Phrase}hurt stopped{...Modifier}figures{...EventFigure}}...on GaugeEvent{gauges{...GaugeChange}thing{...Thing}}...on ItemEvent{name key how figures{...EventFigure}tick}...on AdvancementEvent{thing{...Thing}within{...Thing}how rating pool gauges{...GaugeChange}figures{...EventFigure}}...on TimeEvent{seconds clock}...on GearEvent{name change}...on TableRolledEvent{tableId tableName depth from to multipliers result reason}...on BamfSideEffectEvent{name reduced level plusPointsSpent key}...on PlusPointsEvent{amount parts{...Modifier}balance reason short}...on BamfCheckEvent{name key success difficulty cause{...Phrase}untrained thing{...Thing}seconds}...on BamfImprovementEvent{name from to plusPointsSpent key}...on SpecialAbilityEvent{name talSpent key times seconds parts{...Modifier}baseColumn shifts{...Modifier}column balance state}...on BamfBlowEvent{dealt gauges{...GaugeChange}condition weapon weaponKey hit segment shifts{...Modifier}defense rolledCategory category damage soaked surfaceDamage deepDamage manner{...Phrase}figures{...EventFigure}stopped{...Modifier}state}...on BamfContestEvent{winner things{...Thing}tied}...on BamfDamageEvent{dealt gauges{...GaugeChange}condition damage soaked surfaceDamage deepDamage cause{...Phrase}shifts{...Modifier}figures{...EventFigure}stopped{...Modifier}state}...on BamfItemEvent{name change quantity key reason}...on BamfGrenadeEvent{grenade{...Thing}rolledCategory category shifts{...Modifier}feet degrees destination{...Position}tick}...on BamfAuctionEvent{things{...Thing}bid}...on BattleDiceAttackEvent{weapon weaponKey hit attackOutcome bids{...BattleDiceBids}location{...Thing}}...on BattleDiceCheckEvent{name key success tier cause{...Phrase}}...on GemsEvent{amount giftOnly balance reason thing{...Thing}}...on ChaosEarthCheckEvent{name key success how thing{...Thing}reason figures{...EventFigure}}...on ChaosEarthStrikeEvent{weapon weaponKey hit critical manner{...Phrase}location{...Thing}}...on ChaosEarthDamageEvent{dealt gauges{...GaugeChange}condition damage megaDamage losses{...ChaosEarthLosses}factors{...Modifier}halved}}", ExplainedRoll, EventChange, Thing, EventFigure, DiceTerm, UnusedRoll, OrderedCharacter, Phrase, Position, StatusChange, GaugeChange, Modifier, BattleDiceBids, ChaosEarthLosses];

const JournalEntry: Definition = ["fragment JournalEntry on JournalEntry{id sequence at command permanent revealable secret rolls{...Roll}author{id name}via{id name}events{...GameEvent}undoes{id sequence}undoneBy{id sequence}}", Roll, GameEvent];

const RecordVersion: Definition = ["fragment RecordVersion on RecordVersion{recordId version previousVersion}"];

const GaugeLimit: Definition = ["fragment GaugeLimit on GaugeLimit{gauge value}"];

const Order: Definition = ["fragment Order on Order{kind targetId weaponId below{...GaugeLimit}foeWithinFeet}", GaugeLimit];

const Combatant: Definition = ["fragment Combatant on Combatant{id name side condition character{id name}withdrawn autopilot position{...Position}orders{...Order}followsOrdersAtOnce}", Position, Order];

const BamfPlace: Definition = ["fragment BamfPlace on BamfPlace{name at{...Position}}", Position];

const BamfOrder: Definition = ["fragment BamfOrder on BamfOrder{kind targetId weaponId deepHitPointsBelow surfaceHitPointsBelow foeWithinFeet}"];

const BamfCircumstances: Definition = ["fragment BamfCircumstances on BamfCircumstances{targetId range cover conditions fromBehind offShieldSide}"];

const BamfFighter: Definition = ["fragment BamfFighter on BamfFighter{combatantId phase nextSegment position{...Position}places{...BamfPlace}withdrawn stance defensesLeft reacting pauses braced held heldById cover softCover hardCover surrounded blinded unaware prone orders{...BamfOrder}followsOrdersAtOnce circumstances{...BamfCircumstances}}", Position, BamfPlace, BamfOrder, BamfCircumstances];

const BamfMoment: Definition = ["fragment BamfMoment on BamfMoment{segment kind combatantId targetId name}"];

const BamfActionOption: Definition = ["fragment BamfActionOption on BamfActionOption{kind name allowed barred segments afterInitiative targetId itemId technique brace burst thrown run feet degrees weight stance specialAbility tal detail tier}"];

const BamfDecision: Definition = ["fragment BamfDecision on BamfDecision{combatantId options{...BamfActionOption}}", BamfActionOption];

const BamfEncounter: Definition = ["fragment BamfEncounter on BamfEncounter{segment secondsToDecide fighters{...BamfFighter}timeline{...BamfMoment}decisions{...BamfDecision}}", BamfFighter, BamfMoment, BamfDecision];

const BattleDiceRadiation: Definition = ["fragment BattleDiceRadiation on BattleDiceRadiation{channel points}"];

const BattleDicePosition: Definition = ["fragment BattleDicePosition on BattleDicePosition{x y}"];

const BattleDiceFighter: Definition = ["fragment BattleDiceFighter on BattleDiceFighter{combatantId name position{...BattleDicePosition}level group condition unaware withdrawn fleeing surrendered watching holding stressed falling intent place movementPoints divePoints initiative actionPoints prepaidAttacks blindChannels}", BattleDicePosition];

const BattleDicePendingAction: Definition = ["fragment BattleDicePendingAction on BattleDicePendingAction{stage actorId action targetId weapon melee answer attackerSealed}"];

const BattleDiceEncounter: Definition = ["fragment BattleDiceEncounter on BattleDiceEncounter{round phase background{...BattleDiceRadiation}medium answerSeconds fighters{...BattleDiceFighter}turnOfId queueIds pending{...BattleDicePendingAction}}", BattleDiceRadiation, BattleDiceFighter, BattleDicePendingAction];

const ChaosEarthTimer: Definition = ["fragment ChaosEarthTimer on ChaosEarthTimer{secondsCounted runningSince}"];

const ChaosEarthAction: Definition = ["fragment ChaosEarthAction on ChaosEarthAction{kind weaponId weaponName offHandWeaponId mode targetId location description zone passes}"];

const ChaosEarthFighter: Definition = ["fragment ChaosEarthFighter on ChaosEarthFighter{combatantId condition zone strikeModifier firesWild exposed withdrawn initiative declared quickBonus late waived actionsLeft actionsPaid plan{...ChaosEarthAction}repeating}", ChaosEarthAction];

const ChaosEarthDefenseOption: Definition = ["fragment ChaosEarthDefenseOption on ChaosEarthDefenseOption{defense actions barred}"];

const ChaosEarthHit: Definition = ["fragment ChaosEarthHit on ChaosEarthHit{attackerId defenderId strikeTotal gunfire options{...ChaosEarthDefenseOption}}", ChaosEarthDefenseOption];

const ChaosEarthEncounter: Definition = ["fragment ChaosEarthEncounter on ChaosEarthEncounter{melee phase timer{...ChaosEarthTimer}pass extraAttacks orderIds fighters{...ChaosEarthFighter}hit{...ChaosEarthHit}}", ChaosEarthTimer, ChaosEarthFighter, ChaosEarthHit];

const Encounter: Definition = ["fragment Encounter on Encounter{id name version ended winningSide deadline secondsToDecide campaign{id name}combatants{...Combatant}awaiting{...Combatant}bamf{...BamfEncounter}battleDice{...BattleDiceEncounter}chaosEarth{...ChaosEarthEncounter}}", Combatant, BamfEncounter, BattleDiceEncounter, ChaosEarthEncounter];

const AbortBamfActionPayload: Definition = ["fragment AbortBamfActionPayload on AbortBamfActionPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const User: Definition = ["fragment User on User{id name suspended approved applicant}"];

const Member: Definition = ["fragment Member on Member{id name role ownsCampaign scopes active joinedAt user{...User}dailyBudget needsApproval seatsNewcomers budgetLeft}", User];

const AcceptApplicationPayload: Definition = ["fragment AcceptApplicationPayload on AcceptApplicationPayload{replayed entry{...JournalEntry}written{...RecordVersion}member{...Member}}", JournalEntry, RecordVersion, Member];

const BamfClock: Definition = ["fragment BamfClock on BamfClock{seconds text}"];

const BamfCatalogEntry: Definition = ["fragment BamfCatalogEntry on BamfCatalogEntry{key name}"];

const BamfAbilitySet: Definition = ["fragment BamfAbilitySet on BamfAbilitySet{key name abilities{...BamfCatalogEntry}}", BamfCatalogEntry];

const BamfCreationRules: Definition = ["fragment BamfCreationRules on BamfCreationRules{scoreMethods scoreArray skillMethods skillPoints gearPoints professions majorAbilities minorAbilities}"];

const BamfHouseRules: Definition = ["fragment BamfHouseRules on BamfHouseRules{powerLevelColumns talCostFactor talOverdraft spells hoursBetweenMeals unratedSurfaceCap lethality speedOnTheRoll reach sphereControl}"];

const BamfSettings: Definition = ["fragment BamfSettings on BamfSettings{style setting introduction abilitySets{...BamfAbilitySet}specialAbilities powerLevel creation{...BamfCreationRules}houseRules{...BamfHouseRules}}", BamfAbilitySet, BamfCreationRules, BamfHouseRules];

const BamfWorld: Definition = ["fragment BamfWorld on BamfWorld{name description}"];

const BamfLot: Definition = ["fragment BamfLot on BamfLot{key name}"];

const BamfBidder: Definition = ["fragment BamfBidder on BamfBidder{character{id name}pointsLeft bid}"];

const BamfAuction: Definition = ["fragment BamfAuction on BamfAuction{lots{...BamfLot}highestBid bidders{...BamfBidder}}", BamfLot, BamfBidder];

const BamfCampaign: Definition = ["fragment BamfCampaign on BamfCampaign{clock{...BamfClock}settings{...BamfSettings}worlds{...BamfWorld}auction{...BamfAuction}}", BamfClock, BamfSettings, BamfWorld, BamfAuction];

const BattleDiceFigures: Definition = ["fragment BattleDiceFigures on BattleDiceFigures{attributePoints leastAttribute mostAttribute attributeCap creationLearningPoints creationFunds creationSpells pointsPerBattleDie hitPointsPerBody poundsPerStrength classCeiling skillTargets growthTiers stressTier battleDiceFade sizeDifficulties bandMultipliers bandReaches passiveDodge meleeReach momentumCap background{...BattleDiceRadiation}bodyHeat trackingCap poorLightDodge waterChart blastLeakPercent answerSeconds}", BattleDiceRadiation];

const BattleDiceAttribute: Definition = ["fragment BattleDiceAttribute on BattleDiceAttribute{key name group}"];

const BattleDiceBodyPart: Definition = ["fragment BattleDiceBodyPart on BattleDiceBodyPart{key name size parent}"];

const BattleDiceSkillDefinition: Definition = ["fragment BattleDiceSkillDefinition on BattleDiceSkillDefinition{key name difficulty attribute defaultsFrom related}"];

const BattleDiceSpellDefinition: Definition = ["fragment BattleDiceSpellDefinition on BattleDiceSpellDefinition{key name actionPoints tier speed damageType intensity heals diceCount sides bonus}"];

const BattleDiceSustain: Definition = ["fragment BattleDiceSustain on BattleDiceSustain{activation upkeep shotsPerRound}"];

const BattleDiceWeapon: Definition = ["fragment BattleDiceWeapon on BattleDiceWeapon{skill damageType intensity diceCount sides bonus shortRange recoil magazine energyPerShot traits sustain{...BattleDiceSustain}}", BattleDiceSustain];

const BattleDiceArmor: Definition = ["fragment BattleDiceArmor on BattleDiceArmor{kind rating covers}"];

const BattleDiceEngine: Definition = ["fragment BattleDiceEngine on BattleDiceEngine{strength propulsion}"];

const BattleDiceGunner: Definition = ["fragment BattleDiceGunner on BattleDiceGunner{size strength body}"];

const BattleDiceSensor: Definition = ["fragment BattleDiceSensor on BattleDiceSensor{channel rate}"];

const BattleDiceGear: Definition = ["fragment BattleDiceGear on BattleDiceGear{key name pounds price complexity location material durability weapon{...BattleDiceWeapon}armor{...BattleDiceArmor}engine{...BattleDiceEngine}wings gunner{...BattleDiceGunner}reflexes passiveDodge sensors{...BattleDiceSensor}targetingComputer emissions{...BattleDiceRadiation}jamming{...BattleDiceRadiation}damping{...BattleDiceRadiation}cloakUpkeep energyCapacity fuelCapacity generator detonatesAt}", BattleDiceWeapon, BattleDiceArmor, BattleDiceEngine, BattleDiceGunner, BattleDiceSensor, BattleDiceRadiation];

const BattleDiceCatalog: Definition = ["fragment BattleDiceCatalog on BattleDiceCatalog{attributes{...BattleDiceAttribute}bodyParts{...BattleDiceBodyPart}skills{...BattleDiceSkillDefinition}spells{...BattleDiceSpellDefinition}gear{...BattleDiceGear}}", BattleDiceAttribute, BattleDiceBodyPart, BattleDiceSkillDefinition, BattleDiceSpellDefinition, BattleDiceGear];

const BattleDiceCampaign: Definition = ["fragment BattleDiceCampaign on BattleDiceCampaign{minutes figures{...BattleDiceFigures}catalog{...BattleDiceCatalog}}", BattleDiceFigures, BattleDiceCatalog];

const ChaosEarthFigures: Definition = ["fragment ChaosEarthFigures on ChaosEarthFigures{toHitInMelee toHitWithGuns toHitCalled gunfireDodgePenalty dodgeActions trainedParryActions untrainedParryActions rollWithImpactActions trainedAttacks untrainedAttacks meleeSeconds hitPointsPerDay sdcPerDay startingSdc hitDieSides sdcPerMegaDamage unarmedDice unarmedDieSides criticalMultiplier burstShots burstMultiplier reloadActions slowReloadActions highestLevel startingSkills startingProficiencies startingSpecialties startingCredits majorAffinities minorAffinities skillCap easyPerception moderatePerception hardPerception veryHardPerception quickSeconds quickBonus lateSeconds gemRerollCost}"];

const ChaosEarthSwitches: Definition = ["fragment ChaosEarthSwitches on ChaosEarthSwitches{timed sharpshooterRoundsUp noEvadingBindsTarget criticalsFindGaps}"];

const ChaosEarthSkillDefinition: Definition = ["fragment ChaosEarthSkillDefinition on ChaosEarthSkillDefinition{key name base perLevel tags commonplace}"];

const ChaosEarthProficiency: Definition = ["fragment ChaosEarthProficiency on ChaosEarthProficiency{key name bonusByLevel related}"];

const ChaosEarthWeaponDefinition: Definition = ["fragment ChaosEarthWeaponDefinition on ChaosEarthWeaponDefinition{key name kind proficiency tags diceCount sides damageBonus megaDamage blunt price magazine bursts features{...Modifier}}", Modifier];

const ChaosEarthArmorLocation: Definition = ["fragment ChaosEarthArmorLocation on ChaosEarthArmorLocation{key name points}"];

const ChaosEarthArmor: Definition = ["fragment ChaosEarthArmor on ChaosEarthArmor{key name megaDamage points price locations{...ChaosEarthArmorLocation}}", ChaosEarthArmorLocation];

const ChaosEarthGemSpend: Definition = ["fragment ChaosEarthGemSpend on ChaosEarthGemSpend{key name cost element}"];

const ChaosEarthCatalog: Definition = ["fragment ChaosEarthCatalog on ChaosEarthCatalog{skills{...ChaosEarthSkillDefinition}proficiencies{...ChaosEarthProficiency}weapons{...ChaosEarthWeaponDefinition}armor{...ChaosEarthArmor}gemSpends{...ChaosEarthGemSpend}}", ChaosEarthSkillDefinition, ChaosEarthProficiency, ChaosEarthWeaponDefinition, ChaosEarthArmor, ChaosEarthGemSpend];

const ChaosEarthCampaign: Definition = ["fragment ChaosEarthCampaign on ChaosEarthCampaign{clock figures{...ChaosEarthFigures}switches{...ChaosEarthSwitches}startTime experienceTable catalog{...ChaosEarthCatalog}}", ChaosEarthFigures, ChaosEarthSwitches, ChaosEarthCatalog];

const Campaign: Definition = ["fragment Campaign on Campaign{id name description system version sequence archived playersEnterRolls playersAddGear viewerRole placedBy bamf{...BamfCampaign}battleDice{...BattleDiceCampaign}chaosEarth{...ChaosEarthCampaign}}", BamfCampaign, BattleDiceCampaign, ChaosEarthCampaign];

const AcceptInvitePayload: Definition = ["fragment AcceptInvitePayload on AcceptInvitePayload{replayed user{...User}token campaign{...Campaign}}", User, Campaign];

const ActionChoice: Definition = ["fragment ActionChoice on ActionChoice{value label}"];

const ActionParameter: Definition = ["fragment ActionParameter on ActionParameter{key label hint kind default required choices{...ActionChoice}example min max refusal pointValue area{...Position}}", ActionChoice, Position];

const RollKind: Definition = ["fragment RollKind on RollKind{purpose sides count}"];

const Action: Definition = ["fragment Action on Action{id key label group refusal warning due suggested actor{id name}quote parameters{...ActionParameter}rolls{...RollKind}text}", ActionParameter, RollKind];

const Violation: Definition = ["fragment Violation on Violation{field message}"];

const DraftBudget: Definition = ["fragment DraftBudget on DraftBudget{key label spent most}"];

const DraftGuidance: Definition = ["fragment DraftGuidance on DraftGuidance{missing{...Violation}faults{...Violation}advice budgets{...DraftBudget}}", Violation, DraftBudget];

const CharacterDraft: Definition = ["fragment CharacterDraft on CharacterDraft{ready note guidance{...DraftGuidance}}", DraftGuidance];

const OrdinaryGear: Definition = ["fragment OrdinaryGear on OrdinaryGear{name quantity}"];

const BamfStartingScore: Definition = ["fragment BamfStartingScore on BamfStartingScore{key score}"];

const BamfDraft: Definition = ["fragment BamfDraft on BamfDraft{faults{...Violation}advice scoreMethod scoreMethods missingScores startingScores{...BamfStartingScore}scoreChoices arrayLeft raters skillMethods skillsRanked skillBonusesLeft skillPointsLeft majorAbilitiesLeft minorAbilitiesLeft gearPointsLeft}", Violation, BamfStartingScore];

const BamfProfile: Definition = ["fragment BamfProfile on BamfProfile{biography appearance personality notes portraitUrl baseAge age birthday height weight}"];

const BamfTakenProfession: Definition = ["fragment BamfTakenProfession on BamfTakenProfession{key name years}"];

const BamfWaitingSphere: Definition = ["fragment BamfWaitingSphere on BamfWaitingSphere{destination}"];

const BamfTravels: Definition = ["fragment BamfTravels on BamfTravels{world trips calls callChance steerChance nextCall{...BamfClock}sphere{...BamfWaitingSphere}}", BamfClock, BamfWaitingSphere];

const BamfBodyScore: Definition = ["fragment BamfBodyScore on BamfBodyScore{key score}"];

const BamfBody: Definition = ["fragment BamfBody on BamfBody{name abilityScores{...BamfBodyScore}}", BamfBodyScore];

const BamfCondition: Definition = ["fragment BamfCondition on BamfCondition{state seconds}"];

const BamfAbilityScore: Definition = ["fragment BamfAbilityScore on BamfAbilityScore{key score ownScore baseSkill contestRoll aptitudeRolls}"];

const BamfSkill: Definition = ["fragment BamfSkill on BamfSkill{key name category ability rating}"];

const SpecialAbilitySize: Definition = ["fragment SpecialAbilitySize on SpecialAbilitySize{name amount unit}"];

const SideEffect: Definition = ["fragment SideEffect on SideEffect{level description seconds damage weakens}"];

const SpecialAbilityOption: Definition = ["fragment SpecialAbilityOption on SpecialAbilityOption{key name description columns most rule needs excludes}"];

const BamfSpellScaling: Definition = ["fragment BamfSpellScaling on BamfSpellScaling{option times}"];

const BamfSpell: Definition = ["fragment BamfSpell on BamfSpell{name scaling{...BamfSpellScaling}}", BamfSpellScaling];

const SpecialAbility: Definition = ["fragment SpecialAbility on SpecialAbility{key name description type handling rating hidden baseCost activationCost upkeepCost range rangeFeet durationSeconds sizes{...SpecialAbilitySize}sideEffect{...SideEffect}choices options{...SpecialAbilityOption}spells{...BamfSpell}}", SpecialAbilitySize, SideEffect, SpecialAbilityOption, BamfSpell];

const BamfEffectModifier: Definition = ["fragment BamfEffectModifier on BamfEffectModifier{figure score amount}"];

const BamfEffect: Definition = ["fragment BamfEffect on BamfEffect{id name detail secondsLeft upkeepCost helpless numbers{...Modifier}modifiers{...BamfEffectModifier}statuses endsOn repeatsEvery}", Modifier, BamfEffectModifier];

const BamfPendingActivation: Definition = ["fragment BamfPendingActivation on BamfPendingActivation{name secondsLeft}"];

const BamfQuestion: Definition = ["fragment BamfQuestion on BamfQuestion{id name text detail rating times figures{...SpecialAbilitySize}subjectIds at{...Position}waits}", SpecialAbilitySize, Position];

const BamfAttackBand: Definition = ["fragment BamfAttackBand on BamfAttackBand{category from to}"];

const BamfWeapon: Definition = ["fragment BamfWeapon on BamfWeapon{name kind skill rating damage piercing segments attacks attackChart{...BamfAttackBand}id}", BamfAttackBand];

const BamfUnarmed: Definition = ["fragment BamfUnarmed on BamfUnarmed{name kind skill rating damage piercing segments attacks attackChart{...BamfAttackBand}}", BamfAttackBand];

const MartialArtsMove: Definition = ["fragment MartialArtsMove on MartialArtsMove{key name tier description onPath requires}"];

const ChosenMartialArtsMove: Definition = ["fragment ChosenMartialArtsMove on ChosenMartialArtsMove{tier move{...MartialArtsMove}weapon}", MartialArtsMove];

const MartialArt: Definition = ["fragment MartialArt on MartialArt{key name rating moves{...ChosenMartialArtsMove}openTiers}", ChosenMartialArtsMove];

const BamfArmor: Definition = ["fragment BamfArmor on BamfArmor{name soak fullSoak}"];

const BamfRanges: Definition = ["fragment BamfRanges on BamfRanges{pointBlank short medium long}"];

const BamfStatBlock: Definition = ["fragment BamfStatBlock on BamfStatBlock{rating damage lethality reach}"];

const BamfCarriedWeapon: Definition = ["fragment BamfCarriedWeapon on BamfCarriedWeapon{kind speed damage piercing ranges{...BamfRanges}traits magazine skill roundsLeft natural statBlock{...BamfStatBlock}}", BamfRanges, BamfStatBlock];

const BamfProtection: Definition = ["fragment BamfProtection on BamfProtection{soak fullSoak weight quality blocks soaks}"];

const BamfItem: Definition = ["fragment BamfItem on BamfItem{id type name catalogKey quantity equipped wear note weapon{...BamfCarriedWeapon}protection{...BamfProtection}}", BamfCarriedWeapon, BamfProtection];

const BamfSkillRelation: Definition = ["fragment BamfSkillRelation on BamfSkillRelation{skills related}"];

const BamfTraining: Definition = ["fragment BamfTraining on BamfTraining{knackSlots skillRelations{...BamfSkillRelation}}", BamfSkillRelation];

const Pool: Definition = ["fragment Pool on Pool{current max}"];

const BamfSheet: Definition = ["fragment BamfSheet on BamfSheet{status draft{...BamfDraft}profile{...BamfProfile}profession{...BamfTakenProfession}offered travels{...BamfTravels}body{...BamfBody}condition{...BamfCondition}abilityScores{...BamfAbilityScore}skills{...BamfSkill}specialAbilities{...SpecialAbility}effects{...BamfEffect}activating{...BamfPendingActivation}questions{...BamfQuestion}talScores encumbrance soak creature weapons{...BamfWeapon}unarmed{...BamfUnarmed}martialArts{...MartialArt}armor{...BamfArmor}items{...BamfItem}training{...BamfTraining}plusPoints surfaceHitPoints{...Pool}deepHitPoints{...Pool}tal{...Pool}fatigue combatSpeed evasion}", BamfDraft, BamfProfile, BamfTakenProfession, BamfTravels, BamfBody, BamfCondition, BamfAbilityScore, BamfSkill, SpecialAbility, BamfEffect, BamfPendingActivation, BamfQuestion, BamfWeapon, BamfUnarmed, MartialArt, BamfArmor, BamfItem, BamfTraining, Pool];

const BattleDiceScore: Definition = ["fragment BattleDiceScore on BattleDiceScore{key name group score}"];

const BattleDiceLingering: Definition = ["fragment BattleDiceLingering on BattleDiceLingering{points intensity}"];

const BattleDiceSkill: Definition = ["fragment BattleDiceSkill on BattleDiceSkill{key name difficulty rank dice pool progress nextRankCost forgotten clumpCost}"];

const BattleDiceSpell: Definition = ["fragment BattleDiceSpell on BattleDiceSpell{key name actionPoints tier speed ease improvements}"];

const BattleDiceItem: Definition = ["fragment BattleDiceItem on BattleDiceItem{id name gear{...BattleDiceGear}state active shots energy fuel damageTaken protection ruinedSensors}", BattleDiceGear];

const BattleDiceSheet: Definition = ["fragment BattleDiceSheet on BattleDiceSheet{attributes{...BattleDiceScore}battleDice condition hitPoints{...Pool}bodyPoints{...Pool}learningPoints{...Pool}size living trainedSenses pace propulsion poundsCarried piloting fatigue fatigueTier fire{...BattleDiceLingering}cold{...BattleDiceLingering}water glue skills{...BattleDiceSkill}spells{...BattleDiceSpell}items{...BattleDiceItem}}", BattleDiceScore, Pool, BattleDiceLingering, BattleDiceSkill, BattleDiceSpell, BattleDiceItem];

const ChaosEarthAttributes: Definition = ["fragment ChaosEarthAttributes on ChaosEarthAttributes{iq me ma ps pp pe pb spd}"];

const ChaosEarthBonuses: Definition = ["fragment ChaosEarthBonuses on ChaosEarthBonuses{initiative strike parry dodge rollWithImpact perception}"];

const ChaosEarthSkill: Definition = ["fragment ChaosEarthSkill on ChaosEarthSkill{key name base perLevel tags commonplace bonus percent}"];

const ChaosEarthAffinity: Definition = ["fragment ChaosEarthAffinity on ChaosEarthAffinity{tag grade}"];

const ChaosEarthWeapon: Definition = ["fragment ChaosEarthWeapon on ChaosEarthWeapon{tier proficiencyBonus actionsToReload usesFeatures id definition{...ChaosEarthWeaponDefinition}loaded}", ChaosEarthWeaponDefinition];

const ChaosEarthWatch: Definition = ["fragment ChaosEarthWatch on ChaosEarthWatch{paranoia skill}"];

const ChaosEarthGemSession: Definition = ["fragment ChaosEarthGemSession on ChaosEarthGemSession{number earned hasGiven}"];

const ChaosEarthSheet: Definition = ["fragment ChaosEarthSheet on ChaosEarthSheet{level experience attributes{...ChaosEarthAttributes}hitPoints{...Pool}sdc{...Pool}armor{...ChaosEarthArmor}condition trained attacksPerMelee bonuses{...ChaosEarthBonuses}skills{...ChaosEarthSkill}proficiencies sniper sharpshooter pairedWeapons affinities{...ChaosEarthAffinity}luck strange weapons{...ChaosEarthWeapon}watch{...ChaosEarthWatch}gems giftOnlyGems gemSession{...ChaosEarthGemSession}}", ChaosEarthAttributes, Pool, ChaosEarthArmor, ChaosEarthBonuses, ChaosEarthSkill, ChaosEarthAffinity, ChaosEarthWeapon, ChaosEarthWatch, ChaosEarthGemSession];

const Character: Definition = ["fragment Character on Character{id name alias version visibility sheetVisibility archived autopilot extra condition afflictions campaign{id name}player{id name}draft{...CharacterDraft}encounter{id name}gear{...OrdinaryGear}bamf{...BamfSheet}battleDice{...BattleDiceSheet}chaosEarth{...ChaosEarthSheet}}", CharacterDraft, OrdinaryGear, BamfSheet, BattleDiceSheet, ChaosEarthSheet];

const ActivateSpecialAbilityPayload: Definition = ["fragment ActivateSpecialAbilityPayload on ActivateSpecialAbilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}talSpent}", JournalEntry, RecordVersion, Character];

const AddBamfCombatantsPayload: Definition = ["fragment AddBamfCombatantsPayload on AddBamfCombatantsPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const AddBamfEffectPayload: Definition = ["fragment AddBamfEffectPayload on AddBamfEffectPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const AddBattleDiceCombatantsPayload: Definition = ["fragment AddBattleDiceCombatantsPayload on AddBattleDiceCombatantsPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const AddChaosEarthCombatantsPayload: Definition = ["fragment AddChaosEarthCombatantsPayload on AddChaosEarthCombatantsPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const AddGearPayload: Definition = ["fragment AddGearPayload on AddGearPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const AddPasskeyPayload: Definition = ["fragment AddPasskeyPayload on AddPasskeyPayload{replayed passkeyId}"];

const AdjustGemsPayload: Definition = ["fragment AdjustGemsPayload on AdjustGemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const AdvanceEncounterPayload: Definition = ["fragment AdvanceEncounterPayload on AdvanceEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const AnswerBamfQuestionPayload: Definition = ["fragment AnswerBamfQuestionPayload on AnswerBamfQuestionPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const AnswerBattleDiceAttackPayload: Definition = ["fragment AnswerBattleDiceAttackPayload on AnswerBattleDiceAttackPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const AnswerChaosEarthAttackPayload: Definition = ["fragment AnswerChaosEarthAttackPayload on AnswerChaosEarthAttackPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const ApplicationAnswer: Definition = ["fragment ApplicationAnswer on ApplicationAnswer{question answer}"];

const Application: Definition = ["fragment Application on Application{id recruitmentId name answers{...ApplicationAnswer}sentAt status refusal campaignId}", ApplicationAnswer];

const PageInfo: Definition = ["fragment PageInfo on PageInfo{hasNextPage hasPreviousPage startCursor endCursor}"];

const ApplicationConnection: Definition = ["fragment ApplicationConnection on ApplicationConnection{nodes{...Application}pageInfo{...PageInfo}}", Application, PageInfo];

const ApplyBamfDamagePayload: Definition = ["fragment ApplyBamfDamagePayload on ApplyBamfDamagePayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const ApplyBattleDiceDamagePayload: Definition = ["fragment ApplyBattleDiceDamagePayload on ApplyBattleDiceDamagePayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ApproveBamfCharacterPayload: Definition = ["fragment ApproveBamfCharacterPayload on ApproveBamfCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ApproveCharacterPayload: Definition = ["fragment ApproveCharacterPayload on ApproveCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ApprovePendingAwardPayload: Definition = ["fragment ApprovePendingAwardPayload on ApprovePendingAwardPayload{replayed entry{...JournalEntry}written{...RecordVersion}}", JournalEntry, RecordVersion];

const ApproveUserPayload: Definition = ["fragment ApproveUserPayload on ApproveUserPayload{replayed user{...User}}", User];

const App: Definition = ["fragment App on App{id name scopes campaignIds createdAt lastUsedAt}"];

const ArchiveCampaignPayload: Definition = ["fragment ArchiveCampaignPayload on ArchiveCampaignPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const ArchiveCharacterPayload: Definition = ["fragment ArchiveCharacterPayload on ArchiveCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const Note: Definition = ["fragment Note on Note{id name text visibility archived version tags author{id name}revealedTo{id name}characters{id name}linksTo{id name}campaign{id name}}"];

const ArchiveNotePayload: Definition = ["fragment ArchiveNotePayload on ArchiveNotePayload{replayed entry{...JournalEntry}written{...RecordVersion}note{...Note}}", JournalEntry, RecordVersion, Note];

const GroundPoint: Definition = ["fragment GroundPoint on GroundPoint{x y}"];

const PreparedGroup: Definition = ["fragment PreparedGroup on PreparedGroup{side position{...GroundPoint}zone label template characterId count name visibility}", GroundPoint];

const PreparedParty: Definition = ["fragment PreparedParty on PreparedParty{side position{...GroundPoint}zone characterIds}", GroundPoint];

const PreparedEncounter: Definition = ["fragment PreparedEncounter on PreparedEncounter{id name notes archived version groups{...PreparedGroup}party{...PreparedParty}campaign{id name}}", PreparedGroup, PreparedParty];

const ArchivePreparedEncounterPayload: Definition = ["fragment ArchivePreparedEncounterPayload on ArchivePreparedEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}preparedEncounter{...PreparedEncounter}}", JournalEntry, RecordVersion, PreparedEncounter];

const RollTableLink: Definition = ["fragment RollTableLink on RollTableLink{tableId name}"];

const RollTableRow: Definition = ["fragment RollTableRow on RollTableRow{weight from to text leadsTo{...RollTableLink}}", RollTableLink];

const RollTable: Definition = ["fragment RollTable on RollTable{id name visibility archived version sides rows{...RollTableRow}campaign{id name}}", RollTableRow];

const ArchiveRollTablePayload: Definition = ["fragment ArchiveRollTablePayload on ArchiveRollTablePayload{replayed entry{...JournalEntry}written{...RecordVersion}rollTable{...RollTable}}", JournalEntry, RecordVersion, RollTable];

const Template: Definition = ["fragment Template on Template{id key name description origin archived version summary campaign{id name}}"];

const ArchiveTemplatePayload: Definition = ["fragment ArchiveTemplatePayload on ArchiveTemplatePayload{replayed entry{...JournalEntry}written{...RecordVersion}template{...Template}}", JournalEntry, RecordVersion, Template];

const AttackOdds: Definition = ["fragment AttackOdds on AttackOdds{weapon hit atBest estimated damage fells}"];

const AwardAttendanceGemsPayload: Definition = ["fragment AwardAttendanceGemsPayload on AwardAttendanceGemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}awarded skipped guests}", JournalEntry, RecordVersion];

const AwardGemsPayload: Definition = ["fragment AwardGemsPayload on AwardGemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const AwardPlusPointsPayload: Definition = ["fragment AwardPlusPointsPayload on AwardPlusPointsPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}pendingAwardId}", JournalEntry, RecordVersion, Character];

const AwardPlusPointsFromCsvPayload: Definition = ["fragment AwardPlusPointsFromCsvPayload on AwardPlusPointsFromCsvPayload{replayed entry{...JournalEntry}written{...RecordVersion}awarded skipped guests}", JournalEntry, RecordVersion];

const AwardPlusPointsToPeoplePayload: Definition = ["fragment AwardPlusPointsToPeoplePayload on AwardPlusPointsToPeoplePayload{replayed entry{...JournalEntry}written{...RecordVersion}awarded skipped guests pendingAwardId}", JournalEntry, RecordVersion];

const BamfArmorDefinition: Definition = ["fragment BamfArmorDefinition on BamfArmorDefinition{key name homebrew soak weight gearPoints}"];

const AmountChance: Definition = ["fragment AmountChance on AmountChance{amount probability}"];

const Spread: Definition = ["fragment Spread on Spread{mean amounts{...AmountChance}}", AmountChance];

const BamfAttackOdds: Definition = ["fragment BamfAttackOdds on BamfAttackOdds{modifiers{...Modifier}target targetModifiers{...Modifier}cautious shifts{...Modifier}hit category{...Spread}damage{...Spread}wound{...Spread}fells}", Modifier, Spread];

const BamfMeasure: Definition = ["fragment BamfMeasure on BamfMeasure{times unit per of round}"];

const SpecialAbilityRange: Definition = ["fragment SpecialAbilityRange on SpecialAbilityRange{words distance{...BamfMeasure}}", BamfMeasure];

const SpecialAbilityDuration: Definition = ["fragment SpecialAbilityDuration on SpecialAbilityDuration{lasting seconds{...BamfMeasure}}", BamfMeasure];

const BamfNamedMeasure: Definition = ["fragment BamfNamedMeasure on BamfNamedMeasure{times unit per of round name}"];

const SpecialAbilityNumbers: Definition = ["fragment SpecialAbilityNumbers on SpecialAbilityNumbers{healsSurface healsDeep damageDice soak}"];

const SpecialAbilityDefinition: Definition = ["fragment SpecialAbilityDefinition on SpecialAbilityDefinition{key name homebrew description type cost startingCost major group constant rolled zeroPhase range{...SpecialAbilityRange}duration{...SpecialAbilityDuration}sizes{...BamfNamedMeasure}companion numbers{...SpecialAbilityNumbers}options{...SpecialAbilityOption}handling}", SpecialAbilityRange, SpecialAbilityDuration, BamfNamedMeasure, SpecialAbilityNumbers, SpecialAbilityOption];

const BamfAutomationScaling: Definition = ["fragment BamfAutomationScaling on BamfAutomationScaling{option add multiply}"];

const BamfAutomationAmount: Definition = ["fragment BamfAutomationAmount on BamfAutomationAmount{fixed size times scaling{...BamfAutomationScaling}most}", BamfAutomationScaling];

const BamfAutomationTargeting: Definition = ["fragment BamfAutomationTargeting on BamfAutomationTargeting{least{...BamfAutomationAmount}most{...BamfAutomationAmount}others}", BamfAutomationAmount];

const BamfAutomationArea: Definition = ["fragment BamfAutomationArea on BamfAutomationArea{shape feet{...BamfAutomationAmount}}", BamfAutomationAmount];

const BamfAutomationDetail: Definition = ["fragment BamfAutomationDetail on BamfAutomationDetail{names most}"];

const BamfAutomationRoll: Definition = ["fragment BamfAutomationRoll on BamfAutomationRoll{kind score percent halves waivedBy}"];

const BamfAutomationDamage: Definition = ["fragment BamfAutomationDamage on BamfAutomationDamage{dice{...BamfAutomationAmount}plus{...BamfAutomationAmount}wounds ignoresArmor}", BamfAutomationAmount];

const BamfAutomationHealing: Definition = ["fragment BamfAutomationHealing on BamfAutomationHealing{surfaceDice{...BamfAutomationAmount}surface{...BamfAutomationAmount}deep{...BamfAutomationAmount}}", BamfAutomationAmount];

const BamfAutomationTalGift: Definition = ["fragment BamfAutomationTalGift on BamfAutomationTalGift{most{...BamfAutomationAmount}}", BamfAutomationAmount];

const BamfAutomationSequel: Definition = ["fragment BamfAutomationSequel on BamfAutomationSequel{name seconds{...BamfAutomationAmount}}", BamfAutomationAmount];

const BamfAutomationModifier: Definition = ["fragment BamfAutomationModifier on BamfAutomationModifier{figure score amount{...BamfAutomationAmount}}", BamfAutomationAmount];

const BamfAutomationScreen: Definition = ["fragment BamfAutomationScreen on BamfAutomationScreen{soak{...BamfAutomationAmount}blocks{...BamfAutomationAmount}soaks{...BamfAutomationAmount}degrees{...BamfAutomationAmount}meleeOnly interposes}", BamfAutomationAmount];

const BamfAutomationRepeats: Definition = ["fragment BamfAutomationRepeats on BamfAutomationRepeats{every aimed shakenOffBy damage{...BamfAutomationDamage}healing{...BamfAutomationHealing}}", BamfAutomationDamage, BamfAutomationHealing];

const BamfAutomationState: Definition = ["fragment BamfAutomationState on BamfAutomationState{name seconds{...BamfAutomationAmount}dice becomes{...BamfAutomationSequel}modifiers{...BamfAutomationModifier}statuses screen{...BamfAutomationScreen}repeats{...BamfAutomationRepeats}endsOn placed separate}", BamfAutomationAmount, BamfAutomationSequel, BamfAutomationModifier, BamfAutomationScreen, BamfAutomationRepeats];

const BamfAutomationEnding: Definition = ["fragment BamfAutomationEnding on BamfAutomationEnding{status}"];

const BamfAutomationMove: Definition = ["fragment BamfAutomationMove on BamfAutomationMove{way feet{...BamfAutomationAmount}}", BamfAutomationAmount];

const BamfAutomationSummons: Definition = ["fragment BamfAutomationSummons on BamfAutomationSummons{monster double count{...BamfAutomationAmount}}", BamfAutomationAmount];

const BamfAutomationGoods: Definition = ["fragment BamfAutomationGoods on BamfAutomationGoods{name}"];

const BamfAutomationFigure: Definition = ["fragment BamfAutomationFigure on BamfAutomationFigure{name amount{...BamfAutomationAmount}unit}", BamfAutomationAmount];

const BamfAutomationQuestion: Definition = ["fragment BamfAutomationQuestion on BamfAutomationQuestion{text figures{...BamfAutomationFigure}waits}", BamfAutomationFigure];

const BamfAutomationStep: Definition = ["fragment BamfAutomationStep on BamfAutomationStep{kind damage{...BamfAutomationDamage}healing{...BamfAutomationHealing}giveTal{...BamfAutomationTalGift}state{...BamfAutomationState}end{...BamfAutomationEnding}move{...BamfAutomationMove}summons{...BamfAutomationSummons}goods{...BamfAutomationGoods}question{...BamfAutomationQuestion}}", BamfAutomationDamage, BamfAutomationHealing, BamfAutomationTalGift, BamfAutomationState, BamfAutomationEnding, BamfAutomationMove, BamfAutomationSummons, BamfAutomationGoods, BamfAutomationQuestion];

const BamfAutomationPart: Definition = ["fragment BamfAutomationPart on BamfAutomationPart{reaches only with without hazard roll{...BamfAutomationRoll}steps{...BamfAutomationStep}}", BamfAutomationRoll, BamfAutomationStep];

const BamfAutomation: Definition = ["fragment BamfAutomation on BamfAutomation{targets{...BamfAutomationTargeting}area{...BamfAutomationArea}options{...SpecialAbilityOption}detail{...BamfAutomationDetail}needs alone overdraws always parts{...BamfAutomationPart}}", BamfAutomationTargeting, BamfAutomationArea, SpecialAbilityOption, BamfAutomationDetail, BamfAutomationPart];

const CheckOdds: Definition = ["fragment CheckOdds on CheckOdds{modifiers{...Modifier}target targetModifiers{...Modifier}success}", Modifier];

const BamfContestOdds: Definition = ["fragment BamfContestOdds on BamfContestOdds{win lose tie modifiers{...Modifier}opponentModifiers{...Modifier}}", Modifier];

const Estimate: Definition = ["fragment Estimate on Estimate{probability low high}"];

const BamfSideForecast: Definition = ["fragment BamfSideForecast on BamfSideForecast{side wins{...Estimate}}", Estimate];

const SampleAverage: Definition = ["fragment SampleAverage on SampleAverage{mean low high deciles}"];

const BamfCombatantForecast: Definition = ["fragment BamfCombatantForecast on BamfCombatantForecast{combatantId name falls{...Estimate}dying{...Estimate}dies{...Estimate}withdraws{...Estimate}}", Estimate];

const BamfForecast: Definition = ["fragment BamfForecast on BamfForecast{fights seed sides{...BamfSideForecast}undecided{...Estimate}segments{...SampleAverage}combatants{...BamfCombatantForecast}}", BamfSideForecast, Estimate, SampleAverage, BamfCombatantForecast];

const BamfImprovementOdds: Definition = ["fragment BamfImprovementOdds on BamfImprovementOdds{purchase key name rating bonuses{...Modifier}cost affordable success gain{...Spread}gainPerPoint}", Modifier, Spread];

const BamfMonsterScore: Definition = ["fragment BamfMonsterScore on BamfMonsterScore{key score}"];

const BamfMonsterAttack: Definition = ["fragment BamfMonsterAttack on BamfMonsterAttack{rating damage lethality reach name speed weapon}"];

const BamfMonsterDefinition: Definition = ["fragment BamfMonsterDefinition on BamfMonsterDefinition{key name homebrew description surfaceHitPoints deepHitPoints soak soakWears surfaceCap combatSpeed attacks traits abilityScores{...BamfMonsterScore}weapons{...BamfMonsterAttack}}", BamfMonsterScore, BamfMonsterAttack];

const BamfProfessionSkill: Definition = ["fragment BamfProfessionSkill on BamfProfessionSkill{key name ability rating}"];

const BamfScoreRise: Definition = ["fragment BamfScoreRise on BamfScoreRise{ability amount}"];

const BamfProfessionItem: Definition = ["fragment BamfProfessionItem on BamfProfessionItem{name quantity money}"];

const BamfProfessionDefinition: Definition = ["fragment BamfProfessionDefinition on BamfProfessionDefinition{key name homebrew cost years skills{...BamfProfessionSkill}scoreRises{...BamfScoreRise}equipment{...BamfProfessionItem}}", BamfProfessionSkill, BamfScoreRise, BamfProfessionItem];

const TalColumn: Definition = ["fragment TalColumn on TalColumn{column cost}"];

const BamfRules: Definition = ["fragment BamfRules on BamfRules{abilitySets{...BamfAbilitySet}talLine{...TalColumn}bestSkillBonuses highestStartingSkill martialArtsMoves{...MartialArtsMove}}", BamfAbilitySet, TalColumn, MartialArtsMove];

const BamfSkillDefinition: Definition = ["fragment BamfSkillDefinition on BamfSkillDefinition{key name homebrew category ability specialties}"];

const BamfWeaponDefinition: Definition = ["fragment BamfWeaponDefinition on BamfWeaponDefinition{kind speed damage piercing ranges{...BamfRanges}traits magazine key name homebrew gearPoints}", BamfRanges];

const BamfShieldDefinition: Definition = ["fragment BamfShieldDefinition on BamfShieldDefinition{key name homebrew soak weight blocks soaks gearPoints}"];

const BeginChaosEarthMeleePayload: Definition = ["fragment BeginChaosEarthMeleePayload on BeginChaosEarthMeleePayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const BidInBamfAuctionPayload: Definition = ["fragment BidInBamfAuctionPayload on BidInBamfAuctionPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const BreakStuffPayload: Definition = ["fragment BreakStuffPayload on BreakStuffPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const BringInPayload: Definition = ["fragment BringInPayload on BringInPayload{replayed entry{...JournalEntry}written{...RecordVersion}copies{...Character}encounter{...Encounter}}", JournalEntry, RecordVersion, Character, Encounter];

const BuyDownSideEffectPayload: Definition = ["fragment BuyDownSideEffectPayload on BuyDownSideEffectPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}reduced}", JournalEntry, RecordVersion, Character];

const BuyKnackSlotPayload: Definition = ["fragment BuyKnackSlotPayload on BuyKnackSlotPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const CallBamfSpherePayload: Definition = ["fragment CallBamfSpherePayload on CallBamfSpherePayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}answered steered}", JournalEntry, RecordVersion, Character];

const CampaignConnection: Definition = ["fragment CampaignConnection on CampaignConnection{nodes{...Campaign}pageInfo{...PageInfo}}", Campaign, PageInfo];

const CancelBamfAuctionPayload: Definition = ["fragment CancelBamfAuctionPayload on CancelBamfAuctionPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const CastBattleDiceSpellPayload: Definition = ["fragment CastBattleDiceSpellPayload on CastBattleDiceSpellPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ChangeBamfBodyPayload: Definition = ["fragment ChangeBamfBodyPayload on ChangeBamfBodyPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ChangeMemberRolePayload: Definition = ["fragment ChangeMemberRolePayload on ChangeMemberRolePayload{replayed entry{...JournalEntry}written{...RecordVersion}member{...Member}}", JournalEntry, RecordVersion, Member];

const PostPart: Definition = ["fragment PostPart on PostPart{kind text gap}"];

const PostRoll: Definition = ["fragment PostRoll on PostRoll{sequence text dice{...ExplainedRoll}undone}", ExplainedRoll];

const Post: Definition = ["fragment Post on Post{id sequence text edited version at parts{...PostPart}rolls{...PostRoll}author{id name}character{id name}whisperTo{id name}campaign{id name}}", PostPart, PostRoll];

const ChaosEarthShot: Definition = ["fragment ChaosEarthShot on ChaosEarthShot{mode actions shotsUsed toHit noEvading needs barred modifiers{...Modifier}strikeBonus offHandBonus}", Modifier];

const ChaosEarthShotTable: Definition = ["fragment ChaosEarthShotTable on ChaosEarthShotTable{tier proficiencyBonus actionsToReload usesFeatures weapon{...ChaosEarthWeaponDefinition}shots{...ChaosEarthShot}}", ChaosEarthWeaponDefinition, ChaosEarthShot];

const FieldChange: Definition = ["fragment FieldChange on FieldChange{path from to text}"];

const CharacterChange: Definition = ["fragment CharacterChange on CharacterChange{version created at authorName command entry{id sequence}text changes{...FieldChange}}", FieldChange];

const CharacterChangeConnection: Definition = ["fragment CharacterChangeConnection on CharacterChangeConnection{nodes{...CharacterChange}pageInfo{...PageInfo}}", CharacterChange, PageInfo];

const NoteConnection: Definition = ["fragment NoteConnection on NoteConnection{nodes{...Note}pageInfo{...PageInfo}}", Note, PageInfo];

const CharacterConnection: Definition = ["fragment CharacterConnection on CharacterConnection{nodes{...Character}pageInfo{...PageInfo}}", Character, PageInfo];

const Gauge: Definition = ["fragment Gauge on Gauge{key label current max}"];

const Status: Definition = ["fragment Status on Status{key label}"];

const CharacterSummary: Definition = ["fragment CharacterSummary on CharacterSummary{gauges{...Gauge}statuses{...Status}text}", Gauge, Status];

const CheckBamfAbilityScorePayload: Definition = ["fragment CheckBamfAbilityScorePayload on CheckBamfAbilityScorePayload{replayed entry{...JournalEntry}written{...RecordVersion}success}", JournalEntry, RecordVersion];

const CheckBamfConcentrationPayload: Definition = ["fragment CheckBamfConcentrationPayload on CheckBamfConcentrationPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const CheckBamfExhaustionPayload: Definition = ["fragment CheckBamfExhaustionPayload on CheckBamfExhaustionPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const CheckBamfPerceptionPayload: Definition = ["fragment CheckBamfPerceptionPayload on CheckBamfPerceptionPayload{replayed entry{...JournalEntry}written{...RecordVersion}success}", JournalEntry, RecordVersion];

const CheckBamfSkillPayload: Definition = ["fragment CheckBamfSkillPayload on CheckBamfSkillPayload{replayed entry{...JournalEntry}written{...RecordVersion}success}", JournalEntry, RecordVersion];

const CheckBattleDiceAttributePayload: Definition = ["fragment CheckBattleDiceAttributePayload on CheckBattleDiceAttributePayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const CheckBattleDiceSkillPayload: Definition = ["fragment CheckBattleDiceSkillPayload on CheckBattleDiceSkillPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const CheckChaosEarthLuckPayload: Definition = ["fragment CheckChaosEarthLuckPayload on CheckChaosEarthLuckPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const CheckChaosEarthPerceptionPayload: Definition = ["fragment CheckChaosEarthPerceptionPayload on CheckChaosEarthPerceptionPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const CheckChaosEarthSkillPayload: Definition = ["fragment CheckChaosEarthSkillPayload on CheckChaosEarthSkillPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const CheckDangerSensePayload: Definition = ["fragment CheckDangerSensePayload on CheckDangerSensePayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const CheckLatentAbilityPayload: Definition = ["fragment CheckLatentAbilityPayload on CheckLatentAbilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}success}", JournalEntry, RecordVersion, Character];

const ChooseBattleDiceSlotPayload: Definition = ["fragment ChooseBattleDiceSlotPayload on ChooseBattleDiceSlotPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const ChooseMartialArtsMovePayload: Definition = ["fragment ChooseMartialArtsMovePayload on ChooseMartialArtsMovePayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ClaimBamfCharacterPayload: Definition = ["fragment ClaimBamfCharacterPayload on ClaimBamfCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const CloseBamfLotPayload: Definition = ["fragment CloseBamfLotPayload on CloseBamfLotPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const CloseChaosEarthDeclarationsPayload: Definition = ["fragment CloseChaosEarthDeclarationsPayload on CloseChaosEarthDeclarationsPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const DiceSeed: Definition = ["fragment DiceSeed on DiceSeed{commitment seed rolls}"];

const PlaySession: Definition = ["fragment PlaySession on PlaySession{id number part name openedAt closedAt openDice{...DiceSeed}secretDice{...DiceSeed}}", DiceSeed];

const ClosePlaySessionPayload: Definition = ["fragment ClosePlaySessionPayload on ClosePlaySessionPayload{replayed entry{...JournalEntry}written{...RecordVersion}playSession{...PlaySession}}", JournalEntry, RecordVersion, PlaySession];

const Recruitment: Definition = ["fragment Recruitment on Recruitment{id name text seats closesAt questions closed version seatsLeft takesApplications viewerApplication{...Application}}", Application];

const CloseRecruitmentPayload: Definition = ["fragment CloseRecruitmentPayload on CloseRecruitmentPayload{replayed entry{...JournalEntry}written{...RecordVersion}recruitment{...Recruitment}}", JournalEntry, RecordVersion, Recruitment];

const ClumpBattleDicePayload: Definition = ["fragment ClumpBattleDicePayload on ClumpBattleDicePayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const CollideBattleDiceCombatantPayload: Definition = ["fragment CollideBattleDiceCombatantPayload on CollideBattleDiceCombatantPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const ConfigureBamfCampaignPayload: Definition = ["fragment ConfigureBamfCampaignPayload on ConfigureBamfCampaignPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const ConfigureBattleDiceCampaignPayload: Definition = ["fragment ConfigureBattleDiceCampaignPayload on ConfigureBattleDiceCampaignPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const ConfigureChaosEarthCampaignPayload: Definition = ["fragment ConfigureChaosEarthCampaignPayload on ConfigureChaosEarthCampaignPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const CopyCharacterPayload: Definition = ["fragment CopyCharacterPayload on CopyCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const CreateBamfCharacterPayload: Definition = ["fragment CreateBamfCharacterPayload on CreateBamfCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const CreateBattleDiceCharacterPayload: Definition = ["fragment CreateBattleDiceCharacterPayload on CreateBattleDiceCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const CreateCampaignPayload: Definition = ["fragment CreateCampaignPayload on CreateCampaignPayload{replayed campaign{...Campaign}}", Campaign];

const CreateChaosEarthCharacterPayload: Definition = ["fragment CreateChaosEarthCharacterPayload on CreateChaosEarthCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const Notifier: Definition = ["fragment Notifier on Notifier{id outlet address topics campaignId state lastDeliveredAt createdAt lastError}"];

const CreateEmailNotifierPayload: Definition = ["fragment CreateEmailNotifierPayload on CreateEmailNotifierPayload{replayed notifier{...Notifier}}", Notifier];

const CreateIntegrationPayload: Definition = ["fragment CreateIntegrationPayload on CreateIntegrationPayload{replayed entry{...JournalEntry}written{...RecordVersion}member{...Member}token}", JournalEntry, RecordVersion, Member];

const CreateIntegrationTokenPayload: Definition = ["fragment CreateIntegrationTokenPayload on CreateIntegrationTokenPayload{replayed entry{...JournalEntry}written{...RecordVersion}member{...Member}token}", JournalEntry, RecordVersion, Member];

const Invite: Definition = ["fragment Invite on Invite{id role expiresAt}"];

const CreateInvitePayload: Definition = ["fragment CreateInvitePayload on CreateInvitePayload{replayed entry{...JournalEntry}written{...RecordVersion}code invite{...Invite}}", JournalEntry, RecordVersion, Invite];

const CreateLinkCodePayload: Definition = ["fragment CreateLinkCodePayload on CreateLinkCodePayload{replayed code expiresAt url}"];

const CreateNotePayload: Definition = ["fragment CreateNotePayload on CreateNotePayload{replayed entry{...JournalEntry}written{...RecordVersion}note{...Note}}", JournalEntry, RecordVersion, Note];

const CreatePostPayload: Definition = ["fragment CreatePostPayload on CreatePostPayload{replayed entry{...JournalEntry}written{...RecordVersion}post{...Post}}", JournalEntry, RecordVersion, Post];

const CreatePushNotifierPayload: Definition = ["fragment CreatePushNotifierPayload on CreatePushNotifierPayload{replayed notifier{...Notifier}}", Notifier];

const CreateRecoveryCodesPayload: Definition = ["fragment CreateRecoveryCodesPayload on CreateRecoveryCodesPayload{replayed codes}"];

const Token: Definition = ["fragment Token on Token{id deviceName createdAt lastUsedAt current scopes campaignIds expiresAt}"];

const Integration: Definition = ["fragment Integration on Integration{id name installUrl tokens{...Token}}", Token];

const CreateRegisteredIntegrationTokenPayload: Definition = ["fragment CreateRegisteredIntegrationTokenPayload on CreateRegisteredIntegrationTokenPayload{replayed integration{...Integration}token}", Integration];

const CreateRollTablePayload: Definition = ["fragment CreateRollTablePayload on CreateRollTablePayload{replayed entry{...JournalEntry}written{...RecordVersion}rollTable{...RollTable}}", JournalEntry, RecordVersion, RollTable];

const CreateSignInCodePayload: Definition = ["fragment CreateSignInCodePayload on CreateSignInCodePayload{replayed code expiresAt}"];

const CreateTokenPayload: Definition = ["fragment CreateTokenPayload on CreateTokenPayload{replayed tokenId token}"];

const CreateUserPayload: Definition = ["fragment CreateUserPayload on CreateUserPayload{replayed user{...User}token}", User];

const Webhook: Definition = ["fragment Webhook on Webhook{id url campaignId audience eventTypes state lastDeliveredAt createdAt}"];

const CreateWebhookPayload: Definition = ["fragment CreateWebhookPayload on CreateWebhookPayload{replayed webhook{...Webhook}secret}", Webhook];

const CreateWebhookNotifierPayload: Definition = ["fragment CreateWebhookNotifierPayload on CreateWebhookNotifierPayload{replayed notifier{...Notifier}secret}", Notifier];

const DeclareBamfActionPayload: Definition = ["fragment DeclareBamfActionPayload on DeclareBamfActionPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const DeclareBattleDiceIntentPayload: Definition = ["fragment DeclareBattleDiceIntentPayload on DeclareBattleDiceIntentPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const DeclareChaosEarthActionsPayload: Definition = ["fragment DeclareChaosEarthActionsPayload on DeclareChaosEarthActionsPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const DeclineBamfReactionPayload: Definition = ["fragment DeclineBamfReactionPayload on DeclineBamfReactionPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const DeclinePendingAwardPayload: Definition = ["fragment DeclinePendingAwardPayload on DeclinePendingAwardPayload{replayed entry{...JournalEntry}written{...RecordVersion}}", JournalEntry, RecordVersion];

const DeductPlusPointsPayload: Definition = ["fragment DeductPlusPointsPayload on DeductPlusPointsPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const DeleteCampaignPayload: Definition = ["fragment DeleteCampaignPayload on DeleteCampaignPayload{replayed}"];

const DeleteNotifierPayload: Definition = ["fragment DeleteNotifierPayload on DeleteNotifierPayload{replayed}"];

const DeleteRegisteredIntegrationPayload: Definition = ["fragment DeleteRegisteredIntegrationPayload on DeleteRegisteredIntegrationPayload{replayed}"];

const DeleteUserPayload: Definition = ["fragment DeleteUserPayload on DeleteUserPayload{replayed}"];

const DeleteWebhookPayload: Definition = ["fragment DeleteWebhookPayload on DeleteWebhookPayload{replayed}"];

const Digest: Definition = ["fragment Digest on Digest{text count cursor hasMore}"];

const DirectSpiritSwordPayload: Definition = ["fragment DirectSpiritSwordPayload on DirectSpiritSwordPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const EncounterConnection: Definition = ["fragment EncounterConnection on EncounterConnection{nodes{...Encounter}pageInfo{...PageInfo}}", Encounter, PageInfo];

const EndBamfEffectPayload: Definition = ["fragment EndBamfEffectPayload on EndBamfEffectPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const EndBattleDiceTurnPayload: Definition = ["fragment EndBattleDiceTurnPayload on EndBattleDiceTurnPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const EndEncounterPayload: Definition = ["fragment EndEncounterPayload on EndEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const EquipBamfItemPayload: Definition = ["fragment EquipBamfItemPayload on EquipBamfItemPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ExternalId: Definition = ["fragment ExternalId on ExternalId{provider externalId}"];

const FollowBattleDiceHitPayload: Definition = ["fragment FollowBattleDiceHitPayload on FollowBattleDiceHitPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SideForecast: Definition = ["fragment SideForecast on SideForecast{side wins{...Estimate}}", Estimate];

const CombatantForecast: Definition = ["fragment CombatantForecast on CombatantForecast{combatantId name side falls{...Estimate}dying{...Estimate}dies{...Estimate}withdraws{...Estimate}}", Estimate];

const Forecast: Definition = ["fragment Forecast on Forecast{fights seed sides{...SideForecast}undecided{...Estimate}seconds{...SampleAverage}combatants{...CombatantForecast}}", SideForecast, Estimate, SampleAverage, CombatantForecast];

const GainSpecialAbilityPayload: Definition = ["fragment GainSpecialAbilityPayload on GainSpecialAbilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const GameMasterStep: Definition = ["fragment GameMasterStep on GameMasterStep{turn campaign{id name}encounter{id name}}"];

const GemEntry: Definition = ["fragment GemEntry on GemEntry{id sequence amount balance reason}"];

const GemEntryConnection: Definition = ["fragment GemEntryConnection on GemEntryConnection{nodes{...GemEntry}pageInfo{...PageInfo}}", GemEntry, PageInfo];

const GiveBattleDiceItemsPayload: Definition = ["fragment GiveBattleDiceItemsPayload on GiveBattleDiceItemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const GiveGemsPayload: Definition = ["fragment GiveGemsPayload on GiveGemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const GrantBamfItemsPayload: Definition = ["fragment GrantBamfItemsPayload on GrantBamfItemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const GrantGemsPayload: Definition = ["fragment GrantGemsPayload on GrantGemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const HandleBattleDiceItemPayload: Definition = ["fragment HandleBattleDiceItemPayload on HandleBattleDiceItemPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const HideCharacterPayload: Definition = ["fragment HideCharacterPayload on HideCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const HideNotePayload: Definition = ["fragment HideNotePayload on HideNotePayload{replayed entry{...JournalEntry}written{...RecordVersion}note{...Note}}", JournalEntry, RecordVersion, Note];

const HideSpecialAbilityPayload: Definition = ["fragment HideSpecialAbilityPayload on HideSpecialAbilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ImportCampaignPayload: Definition = ["fragment ImportCampaignPayload on ImportCampaignPayload{replayed campaign{...Campaign}}", Campaign];

const ImportCharacterPayload: Definition = ["fragment ImportCharacterPayload on ImportCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ImportPackPayload: Definition = ["fragment ImportPackPayload on ImportPackPayload{replayed entry{...JournalEntry}written{...RecordVersion}added replaced kept}", JournalEntry, RecordVersion];

const ImproveBamfAbilityScorePayload: Definition = ["fragment ImproveBamfAbilityScorePayload on ImproveBamfAbilityScorePayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}gain}", JournalEntry, RecordVersion, Character];

const ImproveBamfSkillPayload: Definition = ["fragment ImproveBamfSkillPayload on ImproveBamfSkillPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}gain}", JournalEntry, RecordVersion, Character];

const ImproveBattleDiceSpellPayload: Definition = ["fragment ImproveBattleDiceSpellPayload on ImproveBattleDiceSpellPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ImproveSpecialAbilityPayload: Definition = ["fragment ImproveSpecialAbilityPayload on ImproveSpecialAbilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}gain}", JournalEntry, RecordVersion, Character];

const InstallIntegrationPayload: Definition = ["fragment InstallIntegrationPayload on InstallIntegrationPayload{replayed entry{...JournalEntry}written{...RecordVersion}member{...Member}}", JournalEntry, RecordVersion, Member];

const InterruptSpecialAbilityPayload: Definition = ["fragment InterruptSpecialAbilityPayload on InterruptSpecialAbilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const Invitation: Definition = ["fragment Invitation on Invitation{status campaignName system role campaignId}"];

const JournalEntryConnection: Definition = ["fragment JournalEntryConnection on JournalEntryConnection{nodes{...JournalEntry}pageInfo{...PageInfo}}", JournalEntry, PageInfo];

const KeepBamfOpponentPayload: Definition = ["fragment KeepBamfOpponentPayload on KeepBamfOpponentPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const LeaveCampaignPayload: Definition = ["fragment LeaveCampaignPayload on LeaveCampaignPayload{replayed entry{...JournalEntry}written{...RecordVersion}}", JournalEntry, RecordVersion];

const LedgerLine: Definition = ["fragment LedgerLine on LedgerLine{id sequence at currency currencyName amount balance reason source character{id name}integration{id name}}"];

const LedgerLineConnection: Definition = ["fragment LedgerLineConnection on LedgerLineConnection{nodes{...LedgerLine}pageInfo{...PageInfo}}", LedgerLine, PageInfo];

const CsvPage: Definition = ["fragment CsvPage on CsvPage{text nextAfterSequence}"];

const MarkCharacterReadyPayload: Definition = ["fragment MarkCharacterReadyPayload on MarkCharacterReadyPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const OfferBamfCharacterPayload: Definition = ["fragment OfferBamfCharacterPayload on OfferBamfCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const OpenBamfAuctionPayload: Definition = ["fragment OpenBamfAuctionPayload on OpenBamfAuctionPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const OpenPlaySessionPayload: Definition = ["fragment OpenPlaySessionPayload on OpenPlaySessionPayload{replayed entry{...JournalEntry}written{...RecordVersion}playSession{...PlaySession}}", JournalEntry, RecordVersion, PlaySession];

const OpenRecruitmentPayload: Definition = ["fragment OpenRecruitmentPayload on OpenRecruitmentPayload{replayed entry{...JournalEntry}written{...RecordVersion}recruitment{...Recruitment}}", JournalEntry, RecordVersion, Recruitment];

const OverrideBamfSheetPayload: Definition = ["fragment OverrideBamfSheetPayload on OverrideBamfSheetPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const OverrideBattleDiceSheetPayload: Definition = ["fragment OverrideBattleDiceSheetPayload on OverrideBattleDiceSheetPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const OverrideChaosEarthSheetPayload: Definition = ["fragment OverrideChaosEarthSheetPayload on OverrideChaosEarthSheetPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const PackItem: Definition = ["fragment PackItem on PackItem{key noun name standing existingName}"];

const PackPreview: Definition = ["fragment PackPreview on PackPreview{name edited items{...PackItem}}", PackItem];

const PassBamfTimePayload: Definition = ["fragment PassBamfTimePayload on PassBamfTimePayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const PassBattleDiceTimePayload: Definition = ["fragment PassBattleDiceTimePayload on PassBattleDiceTimePayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const PassChaosEarthTimePayload: Definition = ["fragment PassChaosEarthTimePayload on PassChaosEarthTimePayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const Passkey: Definition = ["fragment Passkey on Passkey{id name createdAt lastUsedAt}"];

const PendingGrant: Definition = ["fragment PendingGrant on PendingGrant{character{id name}amount}"];

const PendingAward: Definition = ["fragment PendingAward on PendingAward{id reason source integration{id name}grants{...PendingGrant}}", PendingGrant];

const PendingDecision: Definition = ["fragment PendingDecision on PendingDecision{turn campaign{id name}encounter{id name}combatant{...Combatant}}", Combatant];

const PerformActionPayload: Definition = ["fragment PerformActionPayload on PerformActionPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}encounter{...Encounter}}", JournalEntry, RecordVersion, Character, Encounter];

const PerformTextPayload: Definition = ["fragment PerformTextPayload on PerformTextPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}encounter{...Encounter}}", JournalEntry, RecordVersion, Character, Encounter];

const PlaySessionConnection: Definition = ["fragment PlaySessionConnection on PlaySessionConnection{nodes{...PlaySession}pageInfo{...PageInfo}}", PlaySession, PageInfo];

const PlusPointCsvAward: Definition = ["fragment PlusPointCsvAward on PlusPointCsvAward{row characterId name amount reason awardedIn}"];

const PlusPointCsvQuestion: Definition = ["fragment PlusPointCsvQuestion on PlusPointCsvQuestion{row awardedIn text answers}"];

const PlusPointCsvPreview: Definition = ["fragment PlusPointCsvPreview on PlusPointCsvPreview{awards{...PlusPointCsvAward}problems questions{...PlusPointCsvQuestion}totalPlusPoints encoding sheet otherColumns totalRows guests}", PlusPointCsvAward, PlusPointCsvQuestion];

const PlusPointEntry: Definition = ["fragment PlusPointEntry on PlusPointEntry{id sequence amount balance reason source integration{id name}}"];

const PlusPointEntryConnection: Definition = ["fragment PlusPointEntryConnection on PlusPointEntryConnection{nodes{...PlusPointEntry}pageInfo{...PageInfo}}", PlusPointEntry, PageInfo];

const PlusPointQuote: Definition = ["fragment PlusPointQuote on PlusPointQuote{allowed violations{...Violation}items{...Modifier}total target bonuses{...Modifier}chance}", Violation, Modifier];

const PostConnection: Definition = ["fragment PostConnection on PostConnection{nodes{...Post}pageInfo{...PageInfo}}", Post, PageInfo];

const PreemptBattleDiceActionPayload: Definition = ["fragment PreemptBattleDiceActionPayload on PreemptBattleDiceActionPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const PreparedEncounterConnection: Definition = ["fragment PreparedEncounterConnection on PreparedEncounterConnection{nodes{...PreparedEncounter}pageInfo{...PageInfo}}", PreparedEncounter, PageInfo];

const PrepareEncounterPayload: Definition = ["fragment PrepareEncounterPayload on PrepareEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}preparedEncounter{...PreparedEncounter}}", JournalEntry, RecordVersion, PreparedEncounter];

const RateBamfCharacterPayload: Definition = ["fragment RateBamfCharacterPayload on RateBamfCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ReassignCharacterPayload: Definition = ["fragment ReassignCharacterPayload on ReassignCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RecoveryStatus: Definition = ["fragment RecoveryStatus on RecoveryStatus{remaining createdAt}"];

const RecruitmentConnection: Definition = ["fragment RecruitmentConnection on RecruitmentConnection{nodes{...Recruitment}pageInfo{...PageInfo}}", Recruitment, PageInfo];

const RedeemLinkCodePayload: Definition = ["fragment RedeemLinkCodePayload on RedeemLinkCodePayload{replayed campaignId integrationName provider externalId}"];

const RedeemRecoveryCodePayload: Definition = ["fragment RedeemRecoveryCodePayload on RedeemRecoveryCodePayload{replayed user{...User}tokenId token}", User];

const RedeemSignInCodePayload: Definition = ["fragment RedeemSignInCodePayload on RedeemSignInCodePayload{replayed user{...User}tokenId token}", User];

const RegisterIntegrationPayload: Definition = ["fragment RegisterIntegrationPayload on RegisterIntegrationPayload{replayed integration{...Integration}token}", Integration];

const ReinstateUserPayload: Definition = ["fragment ReinstateUserPayload on ReinstateUserPayload{replayed user{...User}}", User];

const ReissueUserTokenPayload: Definition = ["fragment ReissueUserTokenPayload on ReissueUserTokenPayload{replayed user{...User}token}", User];

const RelateBamfSkillsPayload: Definition = ["fragment RelateBamfSkillsPayload on RelateBamfSkillsPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ReloadBamfWeaponPayload: Definition = ["fragment ReloadBamfWeaponPayload on ReloadBamfWeaponPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ReloadChaosEarthWeaponPayload: Definition = ["fragment ReloadChaosEarthWeaponPayload on ReloadChaosEarthWeaponPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RemoveBamfCombatantPayload: Definition = ["fragment RemoveBamfCombatantPayload on RemoveBamfCombatantPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const RemoveBamfHomebrewPayload: Definition = ["fragment RemoveBamfHomebrewPayload on RemoveBamfHomebrewPayload{replayed entry{...JournalEntry}written{...RecordVersion}}", JournalEntry, RecordVersion];

const RemoveGearPayload: Definition = ["fragment RemoveGearPayload on RemoveGearPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RemoveMemberPayload: Definition = ["fragment RemoveMemberPayload on RemoveMemberPayload{replayed entry{...JournalEntry}written{...RecordVersion}member{...Member}}", JournalEntry, RecordVersion, Member];

const RemovePasskeyPayload: Definition = ["fragment RemovePasskeyPayload on RemovePasskeyPayload{replayed passkeyId}"];

const RemovePostPayload: Definition = ["fragment RemovePostPayload on RemovePostPayload{replayed entry{...JournalEntry}written{...RecordVersion}}", JournalEntry, RecordVersion];

const RenameCharacterPayload: Definition = ["fragment RenameCharacterPayload on RenameCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RenameViewerPayload: Definition = ["fragment RenameViewerPayload on RenameViewerPayload{replayed user{...User}}", User];

const RepairBamfItemPayload: Definition = ["fragment RepairBamfItemPayload on RepairBamfItemPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RepairBattleDiceItemPayload: Definition = ["fragment RepairBattleDiceItemPayload on RepairBattleDiceItemPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const ReplanChaosEarthActionsPayload: Definition = ["fragment ReplanChaosEarthActionsPayload on ReplanChaosEarthActionsPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const WebhookAttempt: Definition = ["fragment WebhookAttempt on WebhookAttempt{at milliseconds httpStatus error}"];

const WebhookDelivery: Definition = ["fragment WebhookDelivery on WebhookDelivery{id campaignId sequence status createdAt attempts{...WebhookAttempt}}", WebhookAttempt];

const ResendWebhookDeliveryPayload: Definition = ["fragment ResendWebhookDeliveryPayload on ResendWebhookDeliveryPayload{replayed delivery{...WebhookDelivery}}", WebhookDelivery];

const RestoreCampaignPayload: Definition = ["fragment RestoreCampaignPayload on RestoreCampaignPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const RestoreCharacterPayload: Definition = ["fragment RestoreCharacterPayload on RestoreCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RestoreNotePayload: Definition = ["fragment RestoreNotePayload on RestoreNotePayload{replayed entry{...JournalEntry}written{...RecordVersion}note{...Note}}", JournalEntry, RecordVersion, Note];

const RestorePreparedEncounterPayload: Definition = ["fragment RestorePreparedEncounterPayload on RestorePreparedEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}preparedEncounter{...PreparedEncounter}}", JournalEntry, RecordVersion, PreparedEncounter];

const RestoreRollTablePayload: Definition = ["fragment RestoreRollTablePayload on RestoreRollTablePayload{replayed entry{...JournalEntry}written{...RecordVersion}rollTable{...RollTable}}", JournalEntry, RecordVersion, RollTable];

const RestoreTemplatePayload: Definition = ["fragment RestoreTemplatePayload on RestoreTemplatePayload{replayed entry{...JournalEntry}written{...RecordVersion}template{...Template}}", JournalEntry, RecordVersion, Template];

const RevealCharacterPayload: Definition = ["fragment RevealCharacterPayload on RevealCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RevealEntryPayload: Definition = ["fragment RevealEntryPayload on RevealEntryPayload{replayed entry{...JournalEntry}written{...RecordVersion}}", JournalEntry, RecordVersion];

const RevealNotePayload: Definition = ["fragment RevealNotePayload on RevealNotePayload{replayed entry{...JournalEntry}written{...RecordVersion}note{...Note}}", JournalEntry, RecordVersion, Note];

const RevealSpecialAbilityPayload: Definition = ["fragment RevealSpecialAbilityPayload on RevealSpecialAbilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RevokeAppPayload: Definition = ["fragment RevokeAppPayload on RevokeAppPayload{replayed appId}"];

const RevokeInvitePayload: Definition = ["fragment RevokeInvitePayload on RevokeInvitePayload{replayed entry{...JournalEntry}written{...RecordVersion}}", JournalEntry, RecordVersion];

const RevokeTokenPayload: Definition = ["fragment RevokeTokenPayload on RevokeTokenPayload{replayed tokenId alsoEnded}"];

const RewindCampaignPayload: Definition = ["fragment RewindCampaignPayload on RewindCampaignPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const RewoundRecord: Definition = ["fragment RewoundRecord on RewoundRecord{recordId name removed changes{...FieldChange}}", FieldChange];

const RewindPreview: Definition = ["fragment RewindPreview on RewindPreview{latestSequence undoneSequences restoredSequences records{...RewoundRecord}}", RewoundRecord];

const RollBamfContestPayload: Definition = ["fragment RollBamfContestPayload on RollBamfContestPayload{replayed entry{...JournalEntry}written{...RecordVersion}winner}", JournalEntry, RecordVersion];

const RollBamfScoresPayload: Definition = ["fragment RollBamfScoresPayload on RollBamfScoresPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RollBattleDiceAttributesPayload: Definition = ["fragment RollBattleDiceAttributesPayload on RollBattleDiceAttributesPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const RollBattleDiceMatchPayload: Definition = ["fragment RollBattleDiceMatchPayload on RollBattleDiceMatchPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const RollDicePayload: Definition = ["fragment RollDicePayload on RollDicePayload{replayed entry{...JournalEntry}written{...RecordVersion}total}", JournalEntry, RecordVersion];

const RollOnTablePayload: Definition = ["fragment RollOnTablePayload on RollOnTablePayload{replayed entry{...JournalEntry}written{...RecordVersion}results}", JournalEntry, RecordVersion];

const RollTableConnection: Definition = ["fragment RollTableConnection on RollTableConnection{nodes{...RollTable}pageInfo{...PageInfo}}", RollTable, PageInfo];

const RotateWebhookSecretPayload: Definition = ["fragment RotateWebhookSecretPayload on RotateWebhookSecretPayload{replayed webhook{...Webhook}secret}", Webhook];

const SaveBamfHomebrewArmorPayload: Definition = ["fragment SaveBamfHomebrewArmorPayload on SaveBamfHomebrewArmorPayload{replayed entry{...JournalEntry}written{...RecordVersion}definition{...BamfArmorDefinition}}", JournalEntry, RecordVersion, BamfArmorDefinition];

const SaveBamfHomebrewMonsterPayload: Definition = ["fragment SaveBamfHomebrewMonsterPayload on SaveBamfHomebrewMonsterPayload{replayed entry{...JournalEntry}written{...RecordVersion}definition{...BamfMonsterDefinition}}", JournalEntry, RecordVersion, BamfMonsterDefinition];

const SaveBamfHomebrewProfessionPayload: Definition = ["fragment SaveBamfHomebrewProfessionPayload on SaveBamfHomebrewProfessionPayload{replayed entry{...JournalEntry}written{...RecordVersion}definition{...BamfProfessionDefinition}}", JournalEntry, RecordVersion, BamfProfessionDefinition];

const SaveBamfHomebrewShieldPayload: Definition = ["fragment SaveBamfHomebrewShieldPayload on SaveBamfHomebrewShieldPayload{replayed entry{...JournalEntry}written{...RecordVersion}definition{...BamfShieldDefinition}}", JournalEntry, RecordVersion, BamfShieldDefinition];

const SaveBamfHomebrewSkillPayload: Definition = ["fragment SaveBamfHomebrewSkillPayload on SaveBamfHomebrewSkillPayload{replayed entry{...JournalEntry}written{...RecordVersion}definition{...BamfSkillDefinition}}", JournalEntry, RecordVersion, BamfSkillDefinition];

const SaveBamfHomebrewSpecialAbilityPayload: Definition = ["fragment SaveBamfHomebrewSpecialAbilityPayload on SaveBamfHomebrewSpecialAbilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}definition{...SpecialAbilityDefinition}}", JournalEntry, RecordVersion, SpecialAbilityDefinition];

const SaveBamfHomebrewWeaponPayload: Definition = ["fragment SaveBamfHomebrewWeaponPayload on SaveBamfHomebrewWeaponPayload{replayed entry{...JournalEntry}written{...RecordVersion}definition{...BamfWeaponDefinition}}", JournalEntry, RecordVersion, BamfWeaponDefinition];

const TemplateConnection: Definition = ["fragment TemplateConnection on TemplateConnection{nodes{...Template}pageInfo{...PageInfo}}", Template, PageInfo];

const SaveTemplatePayload: Definition = ["fragment SaveTemplatePayload on SaveTemplatePayload{replayed entry{...JournalEntry}written{...RecordVersion}template{...Template}}", JournalEntry, RecordVersion, Template];

const SealBattleDiceBidPayload: Definition = ["fragment SealBattleDiceBidPayload on SealBattleDiceBidPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SearchHit: Definition = ["fragment SearchHit on SearchHit{kind sequence at text undone note{...Note}post{...Post}entry{id sequence}}", Note, Post];

const SearchHitConnection: Definition = ["fragment SearchHitConnection on SearchHitConnection{nodes{...SearchHit}pageInfo{...PageInfo}}", SearchHit, PageInfo];

const SendApplicationPayload: Definition = ["fragment SendApplicationPayload on SendApplicationPayload{replayed application{...Application}user{...User}token}", Application, User];

const SendBackCharacterPayload: Definition = ["fragment SendBackCharacterPayload on SendBackCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const SetActiveCharacterPayload: Definition = ["fragment SetActiveCharacterPayload on SetActiveCharacterPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const SetAutopilotPayload: Definition = ["fragment SetAutopilotPayload on SetAutopilotPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}encounter{...Encounter}}", JournalEntry, RecordVersion, Character, Encounter];

const SetBamfCircumstancesPayload: Definition = ["fragment SetBamfCircumstancesPayload on SetBamfCircumstancesPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SetBamfDeadlinePayload: Definition = ["fragment SetBamfDeadlinePayload on SetBamfDeadlinePayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SetBamfOrdersPayload: Definition = ["fragment SetBamfOrdersPayload on SetBamfOrdersPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SetBamfPausesPayload: Definition = ["fragment SetBamfPausesPayload on SetBamfPausesPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SetBattleDiceSurroundingsPayload: Definition = ["fragment SetBattleDiceSurroundingsPayload on SetBattleDiceSurroundingsPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SetChaosEarthTimerPayload: Definition = ["fragment SetChaosEarthTimerPayload on SetChaosEarthTimerPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SetChaosEarthWatchPayload: Definition = ["fragment SetChaosEarthWatchPayload on SetChaosEarthWatchPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const SetCharacterAliasPayload: Definition = ["fragment SetCharacterAliasPayload on SetCharacterAliasPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const SetDeadlinePayload: Definition = ["fragment SetDeadlinePayload on SetDeadlinePayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SetKnackSlotsPayload: Definition = ["fragment SetKnackSlotsPayload on SetKnackSlotsPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const SetMemberEmailAddressesPayload: Definition = ["fragment SetMemberEmailAddressesPayload on SetMemberEmailAddressesPayload{replayed entry{...JournalEntry}written{...RecordVersion}member{...Member}}", JournalEntry, RecordVersion, Member];

const SetOrdersPayload: Definition = ["fragment SetOrdersPayload on SetOrdersPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SetSheetVisibilityPayload: Definition = ["fragment SetSheetVisibilityPayload on SetSheetVisibilityPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const SetSpecialAbilityTermsPayload: Definition = ["fragment SetSpecialAbilityTermsPayload on SetSpecialAbilityTermsPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const SignInWithPasskeyPayload: Definition = ["fragment SignInWithPasskeyPayload on SignInWithPasskeyPayload{replayed user{...User}tokenId token}", User];

const SkipBattleDiceDecisionsPayload: Definition = ["fragment SkipBattleDiceDecisionsPayload on SkipBattleDiceDecisionsPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SnapBamfActionPayload: Definition = ["fragment SnapBamfActionPayload on SnapBamfActionPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SpecialAbilityQuote: Definition = ["fragment SpecialAbilityQuote on SpecialAbilityQuote{allowed violations{...Violation}items{...Modifier}total baseColumn shifts{...Modifier}column upkeep success}", Violation, Modifier];

const SpendGemsPayload: Definition = ["fragment SpendGemsPayload on SpendGemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const StartBamfEncounterPayload: Definition = ["fragment StartBamfEncounterPayload on StartBamfEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const StartBattleDiceEncounterPayload: Definition = ["fragment StartBattleDiceEncounterPayload on StartBattleDiceEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const StartChaosEarthEncounterPayload: Definition = ["fragment StartChaosEarthEncounterPayload on StartChaosEarthEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const StartPreparedEncounterPayload: Definition = ["fragment StartPreparedEncounterPayload on StartPreparedEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}copies{...Character}encounter{...Encounter}}", JournalEntry, RecordVersion, Character, Encounter];

const Suggestion: Definition = ["fragment Suggestion on Suggestion{kind name value}"];

const SurrenderBattleDiceCombatantPayload: Definition = ["fragment SurrenderBattleDiceCombatantPayload on SurrenderBattleDiceCombatantPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SurrenderChaosEarthCombatantPayload: Definition = ["fragment SurrenderChaosEarthCombatantPayload on SurrenderChaosEarthCombatantPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const SuspendUserPayload: Definition = ["fragment SuspendUserPayload on SuspendUserPayload{replayed user{...User}}", User];

const SwitchBamfTargetPayload: Definition = ["fragment SwitchBamfTargetPayload on SwitchBamfTargetPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const TakeBackPlusPointsPayload: Definition = ["fragment TakeBackPlusPointsPayload on TakeBackPlusPointsPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const TakeBattleDiceActionPayload: Definition = ["fragment TakeBattleDiceActionPayload on TakeBattleDiceActionPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const TakeChaosEarthActionPayload: Definition = ["fragment TakeChaosEarthActionPayload on TakeChaosEarthActionPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const TakeHeldBattleDiceTurnPayload: Definition = ["fragment TakeHeldBattleDiceTurnPayload on TakeHeldBattleDiceTurnPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const TrainBattleDiceSkillPayload: Definition = ["fragment TrainBattleDiceSkillPayload on TrainBattleDiceSkillPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const TransferBamfItemsPayload: Definition = ["fragment TransferBamfItemsPayload on TransferBamfItemsPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const TransferCampaignPayload: Definition = ["fragment TransferCampaignPayload on TransferCampaignPayload{replayed}"];

const TravelToBamfWorldPayload: Definition = ["fragment TravelToBamfWorldPayload on TravelToBamfWorldPayload{replayed entry{...JournalEntry}written{...RecordVersion}characters{...Character}}", JournalEntry, RecordVersion, Character];

const UndoEntryPayload: Definition = ["fragment UndoEntryPayload on UndoEntryPayload{replayed entry{...JournalEntry}written{...RecordVersion}}", JournalEntry, RecordVersion];

const UnequipBamfItemPayload: Definition = ["fragment UnequipBamfItemPayload on UnequipBamfItemPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const UnlinkExternalIdPayload: Definition = ["fragment UnlinkExternalIdPayload on UnlinkExternalIdPayload{replayed}"];

const UpdateBamfCombatantPayload: Definition = ["fragment UpdateBamfCombatantPayload on UpdateBamfCombatantPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const UpdateBamfDraftPayload: Definition = ["fragment UpdateBamfDraftPayload on UpdateBamfDraftPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const UpdateBamfItemPayload: Definition = ["fragment UpdateBamfItemPayload on UpdateBamfItemPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const UpdateBamfProfilePayload: Definition = ["fragment UpdateBamfProfilePayload on UpdateBamfProfilePayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const UpdateBattleDiceCombatantPayload: Definition = ["fragment UpdateBattleDiceCombatantPayload on UpdateBattleDiceCombatantPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const UpdateBattleDiceDraftPayload: Definition = ["fragment UpdateBattleDiceDraftPayload on UpdateBattleDiceDraftPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const UpdateCampaignPayload: Definition = ["fragment UpdateCampaignPayload on UpdateCampaignPayload{replayed entry{...JournalEntry}written{...RecordVersion}campaign{...Campaign}}", JournalEntry, RecordVersion, Campaign];

const UpdateChaosEarthCombatantPayload: Definition = ["fragment UpdateChaosEarthCombatantPayload on UpdateChaosEarthCombatantPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const UpdateChaosEarthDraftPayload: Definition = ["fragment UpdateChaosEarthDraftPayload on UpdateChaosEarthDraftPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const UpdateIntegrationPayload: Definition = ["fragment UpdateIntegrationPayload on UpdateIntegrationPayload{replayed entry{...JournalEntry}written{...RecordVersion}member{...Member}}", JournalEntry, RecordVersion, Member];

const UpdateNotePayload: Definition = ["fragment UpdateNotePayload on UpdateNotePayload{replayed entry{...JournalEntry}written{...RecordVersion}note{...Note}}", JournalEntry, RecordVersion, Note];

const UpdateNotifierPayload: Definition = ["fragment UpdateNotifierPayload on UpdateNotifierPayload{replayed notifier{...Notifier}}", Notifier];

const UpdatePostPayload: Definition = ["fragment UpdatePostPayload on UpdatePostPayload{replayed entry{...JournalEntry}written{...RecordVersion}post{...Post}}", JournalEntry, RecordVersion, Post];

const UpdatePreparedEncounterPayload: Definition = ["fragment UpdatePreparedEncounterPayload on UpdatePreparedEncounterPayload{replayed entry{...JournalEntry}written{...RecordVersion}preparedEncounter{...PreparedEncounter}}", JournalEntry, RecordVersion, PreparedEncounter];

const UpdateRecruitmentPayload: Definition = ["fragment UpdateRecruitmentPayload on UpdateRecruitmentPayload{replayed entry{...JournalEntry}written{...RecordVersion}recruitment{...Recruitment}}", JournalEntry, RecordVersion, Recruitment];

const UpdateRollTablePayload: Definition = ["fragment UpdateRollTablePayload on UpdateRollTablePayload{replayed entry{...JournalEntry}written{...RecordVersion}rollTable{...RollTable}}", JournalEntry, RecordVersion, RollTable];

const UpdateTemplatePayload: Definition = ["fragment UpdateTemplatePayload on UpdateTemplatePayload{replayed entry{...JournalEntry}written{...RecordVersion}template{...Template}}", JournalEntry, RecordVersion, Template];

const UpdateWebhookPayload: Definition = ["fragment UpdateWebhookPayload on UpdateWebhookPayload{replayed webhook{...Webhook}}", Webhook];

const UseKnackSlotPayload: Definition = ["fragment UseKnackSlotPayload on UseKnackSlotPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}gain}", JournalEntry, RecordVersion, Character];

const UseLightningStrikePayload: Definition = ["fragment UseLightningStrikePayload on UseLightningStrikePayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const UserConnection: Definition = ["fragment UserConnection on UserConnection{nodes{...User}pageInfo{...PageInfo}}", User, PageInfo];

const UseUpBamfItemPayload: Definition = ["fragment UseUpBamfItemPayload on UseUpBamfItemPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const Viewer: Definition = ["fragment Viewer on Viewer{kind name user{...User}}", User];

const WaiveChaosEarthLatenessPayload: Definition = ["fragment WaiveChaosEarthLatenessPayload on WaiveChaosEarthLatenessPayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const FeedItem: Definition = ["fragment FeedItem on FeedItem{campaign{...Campaign}entry{...JournalEntry}cursor}", Campaign, JournalEntry];

const WebhookDeliveryConnection: Definition = ["fragment WebhookDeliveryConnection on WebhookDeliveryConnection{nodes{...WebhookDelivery}pageInfo{...PageInfo}}", WebhookDelivery, PageInfo];

const WithdrawApplicationPayload: Definition = ["fragment WithdrawApplicationPayload on WithdrawApplicationPayload{replayed application{...Application}}", Application];

const WithdrawBamfOfferPayload: Definition = ["fragment WithdrawBamfOfferPayload on WithdrawBamfOfferPayload{replayed entry{...JournalEntry}written{...RecordVersion}character{...Character}}", JournalEntry, RecordVersion, Character];

const WithdrawBamfSidePayload: Definition = ["fragment WithdrawBamfSidePayload on WithdrawBamfSidePayload{replayed entry{...JournalEntry}written{...RecordVersion}encounter{...Encounter}}", JournalEntry, RecordVersion, Encounter];

const WithdrawUserApprovalPayload: Definition = ["fragment WithdrawUserApprovalPayload on WithdrawUserApprovalPayload{replayed user{...User}}", User];

/** Breaks an action off where it stands. On the next segment the combatant tries a snap action, or declares and rolls initiative first. For game masters, players and integrations with RUN_TABLE. */
export const abortBamfAction: Operation<'mutation', T.AbortBamfActionInput, T.AbortBamfActionPayload> = {
  kind: 'mutation',
  path: ["abortBamfAction"],
  definition: ["mutation AbortBamfActionMutation($input:AbortBamfActionInput!){abortBamfAction(input:$input){...AbortBamfActionPayload}}", AbortBamfActionPayload],
};

/** Seats an applicant as a player, before the deadline or after it. For game masters. */
export const acceptApplication: Operation<'mutation', T.AcceptApplicationInput, T.AcceptApplicationPayload> = {
  kind: 'mutation',
  path: ["acceptApplication"],
  definition: ["mutation AcceptApplicationMutation($input:AcceptApplicationInput!){acceptApplication(input:$input){...AcceptApplicationPayload}}", AcceptApplicationPayload],
};

/** Joins a campaign. Without a token, also creates the user. An applicant becomes a user. After a lost reply, send the same request again. */
export const acceptInvite: Operation<'mutation', T.AcceptInviteInput, T.AcceptInvitePayload> = {
  kind: 'mutation',
  path: ["acceptInvite"],
  definition: ["mutation AcceptInviteMutation($input:AcceptInviteInput!){acceptInvite(input:$input){...AcceptInvitePayload}}", AcceptInvitePayload],
};

/** An offered action, looked at again with these arguments: its refusal, its quote, and the choices that remain. Null if it is not on offer. */
export const action: Operation<'query', T.ActionQueryVariables, T.ActionQuery['action']> = {
  kind: 'query',
  path: ["action"],
  definition: ["query ActionQuery($id:ID!$arguments:[ActionArgumentInput!]){action(id:$id arguments:$arguments){...Action}}", Action],
};

/** Pays for a special ability in TAL, and applies what it does. For game masters, players and integrations with RUN_TABLE. */
export const activateSpecialAbility: Operation<'mutation', T.ActivateSpecialAbilityInput, T.ActivateSpecialAbilityPayload> = {
  kind: 'mutation',
  path: ["activateSpecialAbility"],
  definition: ["mutation ActivateSpecialAbilityMutation($input:ActivateSpecialAbilityInput!){activateSpecialAbility(input:$input){...ActivateSpecialAbilityPayload}}", ActivateSpecialAbilityPayload],
};

/** Brings more into a fight; they roll initiative from the present segment. For game masters and integrations with RUN_TABLE. */
export const addBamfCombatants: Operation<'mutation', T.AddBamfCombatantsInput, T.AddBamfCombatantsPayload> = {
  kind: 'mutation',
  path: ["addBamfCombatants"],
  definition: ["mutation AddBamfCombatantsMutation($input:AddBamfCombatantsInput!){addBamfCombatants(input:$input){...AddBamfCombatantsPayload}}", AddBamfCombatantsPayload],
};

/** Puts any timed or lasting state on a sheet. For game masters and integrations with RUN_TABLE. */
export const addBamfEffect: Operation<'mutation', T.AddBamfEffectInput, T.AddBamfEffectPayload> = {
  kind: 'mutation',
  path: ["addBamfEffect"],
  definition: ["mutation AddBamfEffectMutation($input:AddBamfEffectInput!){addBamfEffect(input:$input){...AddBamfEffectPayload}}", AddBamfEffectPayload],
};

/** Brings more into a fight. After initiative, their first turn is in the next round. For game masters and integrations with RUN_TABLE. */
export const addBattleDiceCombatants: Operation<'mutation', T.AddBattleDiceCombatantsInput, T.AddBattleDiceCombatantsPayload> = {
  kind: 'mutation',
  path: ["addBattleDiceCombatants"],
  definition: ["mutation AddBattleDiceCombatantsMutation($input:AddBattleDiceCombatantsInput!){addBattleDiceCombatants(input:$input){...AddBattleDiceCombatantsPayload}}", AddBattleDiceCombatantsPayload],
};

/** Adds combatants: to this melee while declarations are open, and otherwise to the next. For game masters and integrations with RUN_TABLE. */
export const addChaosEarthCombatants: Operation<'mutation', T.AddChaosEarthCombatantsInput, T.AddChaosEarthCombatantsPayload> = {
  kind: 'mutation',
  path: ["addChaosEarthCombatants"],
  definition: ["mutation AddChaosEarthCombatantsMutation($input:AddChaosEarthCombatantsInput!){addChaosEarthCombatants(input:$input){...AddChaosEarthCombatantsPayload}}", AddChaosEarthCombatantsPayload],
};

/** Gives a character something that no rule reads, in any rule system. Everyone is told what a player adds. For game masters, players and integrations with RUN_TABLE. */
export const addGear: Operation<'mutation', T.AddGearInput, T.AddGearPayload> = {
  kind: 'mutation',
  path: ["addGear"],
  definition: ["mutation AddGearMutation($input:AddGearInput!){addGear(input:$input){...AddGearPayload}}", AddGearPayload],
};

/** Keeps a passkey with which the caller can sign in. It lasts until it is removed, or the token that added it is revoked by another. For users. */
export const addPasskey: Operation<'mutation', T.AddPasskeyInput, T.AddPasskeyPayload> = {
  kind: 'mutation',
  path: ["addPasskey"],
  definition: ["mutation AddPasskeyMutation($input:AddPasskeyInput!){addPasskey(input:$input){...AddPasskeyPayload}}", AddPasskeyPayload],
};

/** Adds or takes away gems for any reason. For game masters and integrations with RUN_TABLE. */
export const adjustGems: Operation<'mutation', T.AdjustGemsInput, T.AdjustGemsPayload> = {
  kind: 'mutation',
  path: ["adjustGems"],
  definition: ["mutation AdjustGemsMutation($input:AdjustGemsInput!){adjustGems(input:$input){...AdjustGemsPayload}}", AdjustGemsPayload],
};

/** Runs the encounter on, resolving what falls due, until someone must decide. If that changes nothing, nothing is written: `replayed` is true, and `entry` is the newest that the caller can see. For game masters, players and integrations with RUN_TABLE. */
export const advanceEncounter: Operation<'mutation', T.AdvanceEncounterInput, T.AdvanceEncounterPayload> = {
  kind: 'mutation',
  path: ["advanceEncounter"],
  definition: ["mutation AdvanceEncounterMutation($input:AdvanceEncounterInput!){advanceEncounter(input:$input){...AdvanceEncounterPayload}}", AdvanceEncounterPayload],
};

/** Answers what a special ability has asked, and lets the steps that were waiting happen. For game masters and integrations with RUN_TABLE. */
export const answerBamfQuestion: Operation<'mutation', T.AnswerBamfQuestionInput, T.AnswerBamfQuestionPayload> = {
  kind: 'mutation',
  path: ["answerBamfQuestion"],
  definition: ["mutation AnswerBamfQuestionMutation($input:AnswerBamfQuestionInput!){answerBamfQuestion(input:$input){...AnswerBamfQuestionPayload}}", AnswerBamfQuestionPayload],
};

/** Meets an attack. It is rolled once the attacker’s bid is in too. For game masters, players and integrations with RUN_TABLE. */
export const answerBattleDiceAttack: Operation<'mutation', T.AnswerBattleDiceAttackInput, T.AnswerBattleDiceAttackPayload> = {
  kind: 'mutation',
  path: ["answerBattleDiceAttack"],
  definition: ["mutation AnswerBattleDiceAttackMutation($input:AnswerBattleDiceAttackInput!){answerBattleDiceAttack(input:$input){...AnswerBattleDiceAttackPayload}}", AnswerBattleDiceAttackPayload],
};

/** Defends against the hit that waits, or takes it. A defense that costs an action uses the next turn. For game masters, players and integrations with RUN_TABLE. */
export const answerChaosEarthAttack: Operation<'mutation', T.AnswerChaosEarthAttackInput, T.AnswerChaosEarthAttackPayload> = {
  kind: 'mutation',
  path: ["answerChaosEarthAttack"],
  definition: ["mutation AnswerChaosEarthAttackMutation($input:AnswerChaosEarthAttackInput!){answerChaosEarthAttack(input:$input){...AnswerChaosEarthAttackPayload}}", AnswerChaosEarthAttackPayload],
};

/** The applications to all its recruitments, oldest first. For game masters. */
export const applications: Operation<'pages', T.ApplicationsQueryVariables, NonNullable<T.ApplicationsQuery['campaign']>['applications']> = {
  kind: 'pages',
  path: ["campaign","applications"],
  definition: ["query ApplicationsQuery($campaignId:ID!$first:Int$after:String){campaign(id:$campaignId){applications(first:$first after:$after){...ApplicationConnection}}}", ApplicationConnection],
};

/** Hurts characters, in a fight or out of one. For game masters and integrations with RUN_TABLE. */
export const applyBamfDamage: Operation<'mutation', T.ApplyBamfDamageInput, T.ApplyBamfDamagePayload> = {
  kind: 'mutation',
  path: ["applyBamfDamage"],
  definition: ["mutation ApplyBamfDamageMutation($input:ApplyBamfDamageInput!){applyBamfDamage(input:$input){...ApplyBamfDamagePayload}}", ApplyBamfDamagePayload],
};

/** Deals damage of any type, through armor, with all that follows from it. For game masters and integrations with RUN_TABLE. */
export const applyBattleDiceDamage: Operation<'mutation', T.ApplyBattleDiceDamageInput, T.ApplyBattleDiceDamagePayload> = {
  kind: 'mutation',
  path: ["applyBattleDiceDamage"],
  definition: ["mutation ApplyBattleDiceDamageMutation($input:ApplyBattleDiceDamageInput!){applyBattleDiceDamage(input:$input){...ApplyBattleDiceDamagePayload}}", ApplyBattleDiceDamagePayload],
};

/** The same as `approveCharacter`, with `allowFaults` for `overrule`. For game masters and integrations with RUN_TABLE. */
export const approveBamfCharacter: Operation<'mutation', T.ApproveBamfCharacterInput, T.ApproveBamfCharacterPayload> = {
  kind: 'mutation',
  path: ["approveBamfCharacter"],
  definition: ["mutation ApproveBamfCharacterMutation($input:ApproveBamfCharacterInput!){approveBamfCharacter(input:$input){...ApproveBamfCharacterPayload}}", ApproveBamfCharacterPayload],
};

/** Lets a draft join play, or refuses with all that is missing or at fault. What it has left to spend is lost. For game masters and integrations with RUN_TABLE. */
export const approveCharacter: Operation<'mutation', T.ApproveCharacterInput, T.ApproveCharacterPayload> = {
  kind: 'mutation',
  path: ["approveCharacter"],
  definition: ["mutation ApproveCharacterMutation($input:ApproveCharacterInput!){approveCharacter(input:$input){...ApproveCharacterPayload}}", ApproveCharacterPayload],
};

/** Carries out an integration’s award. For game masters. */
export const approvePendingAward: Operation<'mutation', T.ApprovePendingAwardInput, T.ApprovePendingAwardPayload> = {
  kind: 'mutation',
  path: ["approvePendingAward"],
  definition: ["mutation ApprovePendingAwardMutation($input:ApprovePendingAwardInput!){approvePendingAward(input:$input){...ApprovePendingAwardPayload}}", ApprovePendingAwardPayload],
};

/** Lets a user create campaigns on a server where that takes approval. An applicant becomes a user. For the operator. */
export const approveUser: Operation<'mutation', T.ApproveUserInput, T.ApproveUserPayload> = {
  kind: 'mutation',
  path: ["approveUser"],
  definition: ["mutation ApproveUserMutation($input:ApproveUserInput!){approveUser(input:$input){...ApproveUserPayload}}", ApproveUserPayload],
};

/** The apps that the caller has let in, oldest first. */
export const apps: Operation<'query', T.AppsVariables, NonNullable<T.Apps['viewer']>['apps']> = {
  kind: 'query',
  path: ["viewer","apps"],
  definition: ["query Apps{viewer{apps{...App}}}", App],
};

/** Stops play, and takes the campaign off the usual lists. For game masters and integrations with RUN_TABLE. */
export const archiveCampaign: Operation<'mutation', T.ArchiveCampaignInput, T.ArchiveCampaignPayload> = {
  kind: 'mutation',
  path: ["archiveCampaign"],
  definition: ["mutation ArchiveCampaignMutation($input:ArchiveCampaignInput!){archiveCampaign(input:$input){...ArchiveCampaignPayload}}", ArchiveCampaignPayload],
};

/** Takes a character out of play, and off the usual lists. For game masters, players and integrations with RUN_TABLE. */
export const archiveCharacter: Operation<'mutation', T.ArchiveCharacterInput, T.ArchiveCharacterPayload> = {
  kind: 'mutation',
  path: ["archiveCharacter"],
  definition: ["mutation ArchiveCharacterMutation($input:ArchiveCharacterInput!){archiveCharacter(input:$input){...ArchiveCharacterPayload}}", ArchiveCharacterPayload],
};

/** Takes a note off the usual lists. For game masters, players and integrations with RUN_TABLE. */
export const archiveNote: Operation<'mutation', T.ArchiveNoteInput, T.ArchiveNotePayload> = {
  kind: 'mutation',
  path: ["archiveNote"],
  definition: ["mutation ArchiveNoteMutation($input:ArchiveNoteInput!){archiveNote(input:$input){...ArchiveNotePayload}}", ArchiveNotePayload],
};

/** Takes a prepared encounter off the usual list. For game masters and integrations with RUN_TABLE. */
export const archivePreparedEncounter: Operation<'mutation', T.ArchivePreparedEncounterInput, T.ArchivePreparedEncounterPayload> = {
  kind: 'mutation',
  path: ["archivePreparedEncounter"],
  definition: ["mutation ArchivePreparedEncounterMutation($input:ArchivePreparedEncounterInput!){archivePreparedEncounter(input:$input){...ArchivePreparedEncounterPayload}}", ArchivePreparedEncounterPayload],
};

/** Takes a roll table off the usual lists. Rows that lead to it still do. For game masters and integrations with RUN_TABLE. */
export const archiveRollTable: Operation<'mutation', T.ArchiveRollTableInput, T.ArchiveRollTablePayload> = {
  kind: 'mutation',
  path: ["archiveRollTable"],
  definition: ["mutation ArchiveRollTableMutation($input:ArchiveRollTableInput!){archiveRollTable(input:$input){...ArchiveRollTablePayload}}", ArchiveRollTablePayload],
};

/** Takes a saved template out of the bestiary. Its copies stay, and so do prepared encounters that use it. For game masters and integrations with RUN_TABLE. */
export const archiveTemplate: Operation<'mutation', T.ArchiveTemplateInput, T.ArchiveTemplatePayload> = {
  kind: 'mutation',
  path: ["archiveTemplate"],
  definition: ["mutation ArchiveTemplateMutation($input:ArchiveTemplateInput!){archiveTemplate(input:$input){...ArchiveTemplatePayload}}", ArchiveTemplatePayload],
};

/** The odds of an attack in a fight of any game, by what the caller may know. It rolls nothing. Null unless the caller may read the attacker’s sheet. */
export const attackOdds: Operation<'query', T.AttackOddsQueryVariables, T.AttackOddsQuery['attackOdds']> = {
  kind: 'query',
  path: ["attackOdds"],
  definition: ["query AttackOddsQuery($encounterId:ID!$combatantId:ID!$targetId:ID!$weaponId:ID){attackOdds(encounterId:$encounterId combatantId:$combatantId targetId:$targetId weaponId:$weaponId){...AttackOdds}}", AttackOdds],
};

/** Awards the gems of one day of play, by person. A player earns each once for a date, so it is safe to send twice, and needs no play session to be closed. For game masters and integrations with AWARD_GEMS or RUN_TABLE. */
export const awardAttendanceGems: Operation<'mutation', T.AwardAttendanceGemsInput, T.AwardAttendanceGemsPayload> = {
  kind: 'mutation',
  path: ["awardAttendanceGems"],
  definition: ["mutation AwardAttendanceGemsMutation($input:AwardAttendanceGemsInput!){awardAttendanceGems(input:$input){...AwardAttendanceGemsPayload}}", AwardAttendanceGemsPayload],
};

/** Awards a gem for each trigger, which a player earns once in a play session. For game masters and integrations with AWARD_GEMS or RUN_TABLE. */
export const awardGems: Operation<'mutation', T.AwardGemsInput, T.AwardGemsPayload> = {
  kind: 'mutation',
  path: ["awardGems"],
  definition: ["mutation AwardGemsMutation($input:AwardGemsInput!){awardGems(input:$input){...AwardGemsPayload}}", AwardGemsPayload],
};

/** Awards plus points to one character or several: an amount or a session’s ratings, and any bonuses. For game masters and integrations with AWARD_PLUS_POINTS or RUN_TABLE. */
export const awardPlusPoints: Operation<'mutation', T.AwardPlusPointsInput, T.AwardPlusPointsPayload> = {
  kind: 'mutation',
  path: ["awardPlusPoints"],
  definition: ["mutation AwardPlusPointsMutation($input:AwardPlusPointsInput!){awardPlusPoints(input:$input){...AwardPlusPointsPayload}}", AwardPlusPointsPayload],
};

/** Awards every row of a spreadsheet, or none. A row that has been awarded is passed over, so a file is safe to send twice. For game masters and integrations with AWARD_PLUS_POINTS or RUN_TABLE. */
export const awardPlusPointsFromCsv: Operation<'mutation', T.AwardPlusPointsFromCsvInput, T.AwardPlusPointsFromCsvPayload> = {
  kind: 'mutation',
  path: ["awardPlusPointsFromCsv"],
  definition: ["mutation AwardPlusPointsFromCsvMutation($input:AwardPlusPointsFromCsvInput!){awardPlusPointsFromCsv(input:$input){...AwardPlusPointsFromCsvPayload}}", AwardPlusPointsFromCsvPayload],
};

/** Awards plus points to the active character of each person. With a source, it is safe to send twice. For game masters and integrations with AWARD_PLUS_POINTS or RUN_TABLE. */
export const awardPlusPointsToPeople: Operation<'mutation', T.AwardPlusPointsToPeopleInput, T.AwardPlusPointsToPeoplePayload> = {
  kind: 'mutation',
  path: ["awardPlusPointsToPeople"],
  definition: ["mutation AwardPlusPointsToPeopleMutation($input:AwardPlusPointsToPeopleInput!){awardPlusPointsToPeople(input:$input){...AwardPlusPointsToPeoplePayload}}", AwardPlusPointsToPeoplePayload],
};

/** What any combatant can do now. Null unless the caller may read its sheet, and knows of the target. */
export const bamfActionOptions: Operation<'query', T.BamfActionOptionsQueryVariables, NonNullable<NonNullable<T.BamfActionOptionsQuery['encounter']>['bamf']>['options']> = {
  kind: 'query',
  path: ["encounter","bamf","options"],
  definition: ["query BamfActionOptionsQuery($encounterId:ID!$combatantId:ID!$targetId:ID){encounter(id:$encounterId){bamf{options(combatantId:$combatantId targetId:$targetId){...BamfActionOption}}}}", BamfActionOption],
};

/** Armor. The book’s in its order, then the campaign’s own. */
export const bamfArmor: Operation<'query', T.BamfArmorQueryVariables, NonNullable<T.BamfArmorQuery['bamfRules']>['armor']> = {
  kind: 'query',
  path: ["bamfRules","armor"],
  definition: ["query BamfArmorQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){armor(search:$search homebrew:$homebrew){...BamfArmorDefinition}}}", BamfArmorDefinition],
};

/** The attack chart at one rating, best category first. */
export const bamfAttackChart: Operation<'query', T.BamfAttackChartQueryVariables, NonNullable<T.BamfAttackChartQuery['bamfRules']>['attackChart']> = {
  kind: 'query',
  path: ["bamfRules","attackChart"],
  definition: ["query BamfAttackChartQuery($skill:Int!){bamfRules{attackChart(skill:$skill){...BamfAttackBand}}}", BamfAttackBand],
};

/** The odds of an attack that lands now, in a fight or outside one. It rolls nothing. Null unless the caller may read the sheet. */
export const bamfAttackOdds: Operation<'query', T.BamfAttackOddsQueryVariables, T.BamfAttackOddsQuery['bamfAttackOdds']> = {
  kind: 'query',
  path: ["bamfAttackOdds"],
  definition: ["query BamfAttackOddsQuery($characterId:ID!$targetId:ID$weaponId:ID$brace:Boolean$burst:Boolean$thrown:Boolean$stun:Boolean$pullTo:Int$power:Int$circumstances:BamfCircumstancesInput){bamfAttackOdds(characterId:$characterId targetId:$targetId weaponId:$weaponId brace:$brace burst:$burst thrown:$thrown stun:$stun pullTo:$pullTo power:$power circumstances:$circumstances){...BamfAttackOdds}}", BamfAttackOdds],
};

/** Special abilities. The book’s in its order, then the campaign’s own. */
export const bamfAutomations: Operation<'query', T.BamfAutomationsQueryVariables, NonNullable<T.BamfAutomationsQuery['bamfRules']>['specialAbilities']> = {
  kind: 'query',
  path: ["bamfRules","specialAbilities"],
  definition: ["query BamfAutomationsQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){specialAbilities(search:$search homebrew:$homebrew){...SpecialAbilityDefinition automation{...BamfAutomation}}}}", SpecialAbilityDefinition, BamfAutomation],
};

/** The odds of a skill or a score check. It rolls nothing. Null unless the caller may read the sheet. */
export const bamfCheckOdds: Operation<'query', T.BamfCheckOddsQueryVariables, T.BamfCheckOddsQuery['bamfCheckOdds']> = {
  kind: 'query',
  path: ["bamfCheckOdds"],
  definition: ["query BamfCheckOddsQuery($characterId:ID!$skill:String$ability:String$difficulty:BamfDifficulty){bamfCheckOdds(characterId:$characterId skill:$skill ability:$ability difficulty:$difficulty){...CheckOdds}}", CheckOdds],
};

/** Those that the caller may know of, in the order of joining. */
export const bamfCombatantHealth: Operation<'query', T.BamfCombatantHealthQueryVariables, NonNullable<T.BamfCombatantHealthQuery['encounter']>['combatants']> = {
  kind: 'query',
  path: ["encounter","combatants"],
  definition: ["query BamfCombatantHealthQuery($encounterId:ID!){encounter(id:$encounterId){combatants{id character{player{id}bamf{condition{...BamfCondition}surfaceHitPoints{...Pool}deepHitPoints{...Pool}}}}}}", BamfCondition, Pool],
};

/** The odds of a contest. It rolls nothing. Null unless the caller may read the sheet. */
export const bamfContestOdds: Operation<'query', T.BamfContestOddsQueryVariables, T.BamfContestOddsQuery['bamfContestOdds']> = {
  kind: 'query',
  path: ["bamfContestOdds"],
  definition: ["query BamfContestOddsQuery($characterId:ID!$ability:String!$opponentId:ID!$opponentAbility:String$opponentScore:Int$ties:BamfTieRule){bamfContestOdds(characterId:$characterId ability:$ability opponentId:$opponentId opponentAbility:$opponentAbility opponentScore:$opponentScore ties:$ties){...BamfContestOdds}}", BamfContestOdds],
};

/** As `forecast`, for a fight of Bamf, with its length in segments. */
export const bamfForecast: Operation<'query', T.BamfForecastQueryVariables, T.BamfForecastQuery['bamfForecast']> = {
  kind: 'query',
  path: ["bamfForecast"],
  definition: ["query BamfForecastQuery($encounterId:ID!$fights:Int$seed:Int){bamfForecast(encounterId:$encounterId fights:$fights seed:$seed){...BamfForecast}}", BamfForecast],
};

/** Where a plus point is best spent: every improvement roll, the highest `gainPerPoint` first. It rolls nothing. Null unless the caller may read the sheet. */
export const bamfImprovementOdds: Operation<'query', T.BamfImprovementOddsQueryVariables, T.BamfImprovementOddsQuery['bamfImprovementOdds']> = {
  kind: 'query',
  path: ["bamfImprovementOdds"],
  definition: ["query BamfImprovementOddsQuery($characterId:ID!){bamfImprovementOdds(characterId:$characterId){...BamfImprovementOdds}}", BamfImprovementOdds],
};

/** Monsters. The book’s in its order, then the campaign’s own. All but game masters see the book’s alone. */
export const bamfMonsters: Operation<'query', T.BamfMonstersQueryVariables, NonNullable<T.BamfMonstersQuery['bamfRules']>['monsters']> = {
  kind: 'query',
  path: ["bamfRules","monsters"],
  definition: ["query BamfMonstersQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){monsters(search:$search homebrew:$homebrew){...BamfMonsterDefinition}}}", BamfMonsterDefinition],
};

/** Professions. The book’s in its order, then the campaign’s own. */
export const bamfProfessions: Operation<'query', T.BamfProfessionsQueryVariables, NonNullable<T.BamfProfessionsQuery['bamfRules']>['professions']> = {
  kind: 'query',
  path: ["bamfRules","professions"],
  definition: ["query BamfProfessionsQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){professions(search:$search homebrew:$homebrew){...BamfProfessionDefinition}}}", BamfProfessionDefinition],
};

/** The characters, monsters too, with open `questions` that the caller may know of. */
export const bamfQuestions: Operation<'pages', T.BamfQuestionsQueryVariables, NonNullable<NonNullable<T.BamfQuestionsQuery['campaign']>['bamf']>['askers']> = {
  kind: 'pages',
  path: ["campaign","bamf","askers"],
  definition: ["query BamfQuestionsQuery($campaignId:ID!$first:Int$after:String$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){bamf{askers(first:$first after:$after){nodes{id name bamf{questions{...BamfQuestion}}}pageInfo{...PageInfo}}}}}", BamfQuestion, PageInfo],
};

/** Bamf’s tables and catalogs. Needs no token without a campaign; null for one that the caller is not in, or of another system. */
export const bamfRules: Operation<'query', T.BamfRulesQueryVariables, T.BamfRulesQuery['bamfRules']> = {
  kind: 'query',
  path: ["bamfRules"],
  definition: ["query BamfRulesQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){...BamfRules skills(search:$search homebrew:$homebrew){...BamfSkillDefinition}professions(search:$search homebrew:$homebrew){...BamfProfessionDefinition}weapons(search:$search homebrew:$homebrew){...BamfWeaponDefinition}armor(search:$search homebrew:$homebrew){...BamfArmorDefinition}shields(search:$search homebrew:$homebrew){...BamfShieldDefinition}specialAbilities(search:$search homebrew:$homebrew){...SpecialAbilityDefinition}monsters(search:$search homebrew:$homebrew){...BamfMonsterDefinition}}}", BamfRules, BamfSkillDefinition, BamfProfessionDefinition, BamfWeaponDefinition, BamfArmorDefinition, BamfShieldDefinition, SpecialAbilityDefinition, BamfMonsterDefinition],
};

/** Shields. The book’s in its order, then the campaign’s own. */
export const bamfShields: Operation<'query', T.BamfShieldsQueryVariables, NonNullable<T.BamfShieldsQuery['bamfRules']>['shields']> = {
  kind: 'query',
  path: ["bamfRules","shields"],
  definition: ["query BamfShieldsQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){shields(search:$search homebrew:$homebrew){...BamfShieldDefinition}}}", BamfShieldDefinition],
};

/** Skills. The book’s in its order, then the campaign’s own. */
export const bamfSkills: Operation<'query', T.BamfSkillsQueryVariables, NonNullable<T.BamfSkillsQuery['bamfRules']>['skills']> = {
  kind: 'query',
  path: ["bamfRules","skills"],
  definition: ["query BamfSkillsQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){skills(search:$search homebrew:$homebrew){...BamfSkillDefinition}}}", BamfSkillDefinition],
};

/** Special abilities. The book’s in its order, then the campaign’s own. */
export const bamfSpecialAbilities: Operation<'query', T.BamfSpecialAbilitiesQueryVariables, NonNullable<T.BamfSpecialAbilitiesQuery['bamfRules']>['specialAbilities']> = {
  kind: 'query',
  path: ["bamfRules","specialAbilities"],
  definition: ["query BamfSpecialAbilitiesQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){specialAbilities(search:$search homebrew:$homebrew){...SpecialAbilityDefinition}}}", SpecialAbilityDefinition],
};

/** Weapons. The book’s in its order, then the campaign’s own. */
export const bamfWeapons: Operation<'query', T.BamfWeaponsQueryVariables, NonNullable<T.BamfWeaponsQuery['bamfRules']>['weapons']> = {
  kind: 'query',
  path: ["bamfRules","weapons"],
  definition: ["query BamfWeaponsQuery($campaignId:ID$search:String$homebrew:Boolean$asMemberId:ID){bamfRules(campaignId:$campaignId asMemberId:$asMemberId){weapons(search:$search homebrew:$homebrew){...BamfWeaponDefinition}}}", BamfWeaponDefinition],
};

/** The odds of a skill or a stat check. It rolls nothing. Null unless the caller may read the sheet. */
export const battleDiceCheckOdds: Operation<'query', T.BattleDiceCheckOddsQueryVariables, T.BattleDiceCheckOddsQuery['battleDiceCheckOdds']> = {
  kind: 'query',
  path: ["battleDiceCheckOdds"],
  definition: ["query BattleDiceCheckOddsQuery($characterId:ID!$tier:BattleDiceTier!$skill:String$attribute:String$mayGrow:Boolean){battleDiceCheckOdds(characterId:$characterId tier:$tier skill:$skill attribute:$attribute mayGrow:$mayGrow){...CheckOdds}}", CheckOdds],
};

/** Starts the timer, rolls initiative and opens declarations. For game masters and integrations with RUN_TABLE. */
export const beginChaosEarthMelee: Operation<'mutation', T.BeginChaosEarthMeleeInput, T.BeginChaosEarthMeleePayload> = {
  kind: 'mutation',
  path: ["beginChaosEarthMelee"],
  definition: ["mutation BeginChaosEarthMeleeMutation($input:BeginChaosEarthMeleeInput!){beginChaosEarthMelee(input:$input){...BeginChaosEarthMeleePayload}}", BeginChaosEarthMeleePayload],
};

/** All that can be brought in: the game’s templates, then the saved. Empty but for game masters. */
export const bestiary: Operation<'query', T.BestiaryQueryVariables, NonNullable<T.BestiaryQuery['campaign']>['bestiary']> = {
  kind: 'query',
  path: ["campaign","bestiary"],
  definition: ["query BestiaryQuery($campaignId:ID!$search:String){campaign(id:$campaignId){bestiary(search:$search){...Template}}}", Template],
};

/** Bids, in the open, for the lot on the block. For game masters, players and integrations with RUN_TABLE. */
export const bidInBamfAuction: Operation<'mutation', T.BidInBamfAuctionInput, T.BidInBamfAuctionPayload> = {
  kind: 'mutation',
  path: ["bidInBamfAuction"],
  definition: ["mutation BidInBamfAuctionMutation($input:BidInBamfAuctionInput!){bidInBamfAuction(input:$input){...BidInBamfAuctionPayload}}", BidInBamfAuctionPayload],
};

/** Break Stuff Path, outside a fight: a check of the art. For game masters, players and integrations with RUN_TABLE. */
export const breakStuff: Operation<'mutation', T.BreakStuffInput, T.BreakStuffPayload> = {
  kind: 'mutation',
  path: ["breakStuff"],
  definition: ["mutation BreakStuffMutation($input:BreakStuffInput!){breakStuff(input:$input){...BreakStuffPayload}}", BreakStuffPayload],
};

/** Makes copies of templates, each with a label of its own. In a fight they are extras, and are archived when it ends; otherwise they are characters of the campaign. For game masters and integrations with RUN_TABLE. */
export const bringIn: Operation<'mutation', T.BringInInput, T.BringInPayload> = {
  kind: 'mutation',
  path: ["bringIn"],
  definition: ["mutation BringInMutation($input:BringInInput!){bringIn(input:$input){...BringInPayload}}", BringInPayload],
};

/** Spends 3 to 9 plus points on a roll to make a side effect one level milder, and its ability dearer. For game masters, players and integrations with RUN_TABLE. */
export const buyDownSideEffect: Operation<'mutation', T.BuyDownSideEffectInput, T.BuyDownSideEffectPayload> = {
  kind: 'mutation',
  path: ["buyDownSideEffect"],
  definition: ["mutation BuyDownSideEffectMutation($input:BuyDownSideEffectInput!){buyDownSideEffect(input:$input){...BuyDownSideEffectPayload}}", BuyDownSideEffectPayload],
};

/** Spends 3 plus points on a knack slot. For game masters, players and integrations with RUN_TABLE. */
export const buyKnackSlot: Operation<'mutation', T.BuyKnackSlotInput, T.BuyKnackSlotPayload> = {
  kind: 'mutation',
  path: ["buyKnackSlot"],
  definition: ["mutation BuyKnackSlotMutation($input:BuyKnackSlotInput!){buyKnackSlot(input:$input){...BuyKnackSlotPayload}}", BuyKnackSlotPayload],
};

/** Tries to call the Bamf sphere, once a week of game time, and to steer it. Both are CHECK rolls. If it answers, it waits for `travelToBamfWorld`. For game masters, players and integrations with RUN_TABLE. */
export const callBamfSphere: Operation<'mutation', T.CallBamfSphereInput, T.CallBamfSpherePayload> = {
  kind: 'mutation',
  path: ["callBamfSphere"],
  definition: ["mutation CallBamfSphereMutation($input:CallBamfSphereInput!){callBamfSphere(input:$input){...CallBamfSpherePayload}}", CallBamfSpherePayload],
};

/** Null when there is no such campaign or the caller may not see it. */
export const campaign: Operation<'query', T.CampaignQueryVariables, T.CampaignQuery['campaign']> = {
  kind: 'query',
  path: ["campaign"],
  definition: ["query CampaignQuery($id:ID!$asMemberId:ID){campaign(id:$id asMemberId:$asMemberId){...Campaign}}", Campaign],
};

/** What the caller can do that belongs to no character or fight, such as passing time. */
export const campaignActions: Operation<'query', T.CampaignActionsQueryVariables, NonNullable<T.CampaignActionsQuery['campaign']>['actions']> = {
  kind: 'query',
  path: ["campaign","actions"],
  definition: ["query CampaignActionsQuery($id:ID!){campaign(id:$id){actions{...Action}}}", Action],
};

/** The caller’s campaigns, in the order of joining. */
export const campaigns: Operation<'pages', T.CampaignsQueryVariables, NonNullable<T.CampaignsQuery['viewer']>['campaigns']> = {
  kind: 'pages',
  path: ["viewer","campaigns"],
  definition: ["query CampaignsQuery($first:Int$after:String$search:String$archived:Boolean$system:RuleSystem$role:Role){viewer{campaigns(first:$first after:$after search:$search archived:$archived system:$system role:$role){...CampaignConnection}}}", CampaignConnection],
};

/** Ends the auction early. What has been sold stays sold. For game masters and integrations with RUN_TABLE. */
export const cancelBamfAuction: Operation<'mutation', T.CancelBamfAuctionInput, T.CancelBamfAuctionPayload> = {
  kind: 'mutation',
  path: ["cancelBamfAuction"],
  definition: ["mutation CancelBamfAuctionMutation($input:CancelBamfAuctionInput!){cancelBamfAuction(input:$input){...CancelBamfAuctionPayload}}", CancelBamfAuctionPayload],
};

/** Casts a spell outside a fight. One that harms takes a game master. For game masters, players and integrations with RUN_TABLE. */
export const castBattleDiceSpell: Operation<'mutation', T.CastBattleDiceSpellInput, T.CastBattleDiceSpellPayload> = {
  kind: 'mutation',
  path: ["castBattleDiceSpell"],
  definition: ["mutation CastBattleDiceSpellMutation($input:CastBattleDiceSpellInput!){castBattleDiceSpell(input:$input){...CastBattleDiceSpellPayload}}", CastBattleDiceSpellPayload],
};

/** Moves a character into another body, out of any, or back into their own, with no journey. For game masters and integrations with RUN_TABLE. */
export const changeBamfBody: Operation<'mutation', T.ChangeBamfBodyInput, T.ChangeBamfBodyPayload> = {
  kind: 'mutation',
  path: ["changeBamfBody"],
  definition: ["mutation ChangeBamfBodyMutation($input:ChangeBamfBodyInput!){changeBamfBody(input:$input){...ChangeBamfBodyPayload}}", ChangeBamfBodyPayload],
};

/** Gives a member another role. The campaign’s owner stays a game master. For game masters. */
export const changeMemberRole: Operation<'mutation', T.ChangeMemberRoleInput, T.ChangeMemberRolePayload> = {
  kind: 'mutation',
  path: ["changeMemberRole"],
  definition: ["mutation ChangeMemberRoleMutation($input:ChangeMemberRoleInput!){changeMemberRole(input:$input){...ChangeMemberRolePayload}}", ChangeMemberRolePayload],
};

/** All that changed since a cursor, across the caller’s campaigns. A cursor that cannot be used is BAD_USER_INPUT on `since`: sync afresh. */
export const changes: Operation<'query', T.ChangesQueryVariables, T.ChangesQuery['changes']> = {
  kind: 'query',
  path: ["changes"],
  definition: ["query ChangesQuery($since:String$first:Int){changes(since:$since first:$first){cursor hasMore removedIds campaigns{...Campaign}characters{...Character}templates{...Template}preparedEncounters{...PreparedEncounter}encounters{...Encounter}notes{...Note}rollTables{...RollTable}posts{...Post}}}", Campaign, Character, Template, PreparedEncounter, Encounter, Note, RollTable, Post],
};

/** The odds of a skill roll. It rolls nothing. Null unless the caller may read the sheet. */
export const chaosEarthCheckOdds: Operation<'query', T.ChaosEarthCheckOddsQueryVariables, T.ChaosEarthCheckOddsQuery['chaosEarthCheckOdds']> = {
  kind: 'query',
  path: ["chaosEarthCheckOdds"],
  definition: ["query ChaosEarthCheckOddsQuery($characterId:ID!$skill:String!$modifiers:[ChaosEarthSkillModifierInput!]$timeToCheck:Boolean$rerollWithGem:Boolean){chaosEarthCheckOdds(characterId:$characterId skill:$skill modifiers:$modifiers timeToCheck:$timeToCheck rerollWithGem:$rerollWithGem){...CheckOdds}}", CheckOdds],
};

/** The whole table of shots for one gun. */
export const chaosEarthShotTable: Operation<'query', T.ChaosEarthShotTableQueryVariables, NonNullable<NonNullable<T.ChaosEarthShotTableQuery['character']>['chaosEarth']>['shotTable']> = {
  kind: 'query',
  path: ["character","chaosEarth","shotTable"],
  definition: ["query ChaosEarthShotTableQuery($characterId:ID!$weapon:String!){character(id:$characterId){chaosEarth{shotTable(weapon:$weapon){...ChaosEarthShotTable}}}}", ChaosEarthShotTable],
};

/** Null when there is no such character or the caller may not see it. */
export const character: Operation<'query', T.CharacterQueryVariables, T.CharacterQuery['character']> = {
  kind: 'query',
  path: ["character"],
  definition: ["query CharacterQuery($id:ID!$asMemberId:ID){character(id:$id asMemberId:$asMemberId){...Character}}", Character],
};

/** What the caller can do with this character now, in a fight or out of one. */
export const characterActions: Operation<'query', T.CharacterActionsQueryVariables, NonNullable<T.CharacterActionsQuery['character']>['actions']> = {
  kind: 'query',
  path: ["character","actions"],
  definition: ["query CharacterActionsQuery($id:ID!){character(id:$id){actions{...Action}}}", Action],
};

/** The character as an entry left it, under ids of its own. Null before it was made, and for a caller who may not read the sheet. */
export const characterAsOf: Operation<'query', T.CharacterAsOfQueryVariables, NonNullable<T.CharacterAsOfQuery['character']>['asOf']> = {
  kind: 'query',
  path: ["character","asOf"],
  definition: ["query CharacterAsOfQuery($characterId:ID!$sequence:Int!$asMemberId:ID){character(id:$characterId asMemberId:$asMemberId){asOf(sequence:$sequence){...Character}}}", Character],
};

/** Who changed what, oldest first. Null for a caller who may not read the sheet. */
export const characterHistory: Operation<'pages', T.CharacterHistoryQueryVariables, NonNullable<T.CharacterHistoryQuery['character']>['history']> = {
  kind: 'pages',
  path: ["character","history"],
  definition: ["query CharacterHistoryQuery($characterId:ID!$first:Int$after:String$last:Int$before:String$asMemberId:ID){character(id:$characterId asMemberId:$asMemberId){history(first:$first after:$after last:$last before:$before){...CharacterChangeConnection}}}", CharacterChangeConnection],
};

/** The notes that link to it and that the caller may read, oldest first, without the archived. */
export const characterNotes: Operation<'pages', T.CharacterNotesQueryVariables, NonNullable<T.CharacterNotesQuery['character']>['notes']> = {
  kind: 'pages',
  path: ["character","notes"],
  definition: ["query CharacterNotesQuery($id:ID!$first:Int$after:String$asMemberId:ID){character(id:$id asMemberId:$asMemberId){notes(first:$first after:$after){...NoteConnection}}}", NoteConnection],
};

/** Those that the caller may know of, oldest first. */
export const characters: Operation<'pages', T.CharactersQueryVariables, NonNullable<T.CharactersQuery['campaign']>['characters']> = {
  kind: 'pages',
  path: ["campaign","characters"],
  definition: ["query CharactersQuery($campaignId:ID!$first:Int$after:String$search:String$archived:Boolean$playerId:ID$extras:Boolean$ready:Boolean$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){characters(first:$first after:$after search:$search archived:$archived playerId:$playerId extras:$extras ready:$ready){...CharacterConnection}}}", CharacterConnection],
};

/** What any client can show of it without knowing the game; only what the caller may know. */
export const characterSummary: Operation<'query', T.CharacterSummaryQueryVariables, NonNullable<T.CharacterSummaryQuery['character']>['summary']> = {
  kind: 'query',
  path: ["character","summary"],
  definition: ["query CharacterSummaryQuery($id:ID!){character(id:$id){summary{...CharacterSummary}}}", CharacterSummary],
};

/** Rolls a percentile check against a whole ability score. For game masters, players and integrations with RUN_TABLE. */
export const checkBamfAbilityScore: Operation<'mutation', T.CheckBamfAbilityScoreInput, T.CheckBamfAbilityScorePayload> = {
  kind: 'mutation',
  path: ["checkBamfAbilityScore"],
  definition: ["mutation CheckBamfAbilityScoreMutation($input:CheckBamfAbilityScoreInput!){checkBamfAbilityScore(input:$input){...CheckBamfAbilityScorePayload}}", CheckBamfAbilityScorePayload],
};

/** Rolls Control or Resistance; a failure breaks an activation that is under way. For game masters, players and integrations with RUN_TABLE. */
export const checkBamfConcentration: Operation<'mutation', T.CheckBamfConcentrationInput, T.CheckBamfConcentrationPayload> = {
  kind: 'mutation',
  path: ["checkBamfConcentration"],
  definition: ["mutation CheckBamfConcentrationMutation($input:CheckBamfConcentrationInput!){checkBamfConcentration(input:$input){...CheckBamfConcentrationPayload}}", CheckBamfConcentrationPayload],
};

/** Rolls Willpower for one who is taxed to stay awake, or for one who is spent to stay conscious. For game masters, players and integrations with RUN_TABLE. */
export const checkBamfExhaustion: Operation<'mutation', T.CheckBamfExhaustionInput, T.CheckBamfExhaustionPayload> = {
  kind: 'mutation',
  path: ["checkBamfExhaustion"],
  definition: ["mutation CheckBamfExhaustionMutation($input:CheckBamfExhaustionInput!){checkBamfExhaustion(input:$input){...CheckBamfExhaustionPayload}}", CheckBamfExhaustionPayload],
};

/** Rolls one Wisdom check for a whole group. For game masters and integrations with RUN_TABLE. */
export const checkBamfPerception: Operation<'mutation', T.CheckBamfPerceptionInput, T.CheckBamfPerceptionPayload> = {
  kind: 'mutation',
  path: ["checkBamfPerception"],
  definition: ["mutation CheckBamfPerceptionMutation($input:CheckBamfPerceptionInput!){checkBamfPerception(input:$input){...CheckBamfPerceptionPayload}}", CheckBamfPerceptionPayload],
};

/** Rolls a percentile check against a skill, or untrained against the base skill. For game masters, players and integrations with RUN_TABLE. */
export const checkBamfSkill: Operation<'mutation', T.CheckBamfSkillInput, T.CheckBamfSkillPayload> = {
  kind: 'mutation',
  path: ["checkBamfSkill"],
  definition: ["mutation CheckBamfSkillMutation($input:CheckBamfSkillInput!){checkBamfSkill(input:$input){...CheckBamfSkillPayload}}", CheckBamfSkillPayload],
};

/** Rolls three dice against an attribute. Only when a game master calls for it in the open does an exact roll earn a self growth check. For game masters, players and integrations with RUN_TABLE. */
export const checkBattleDiceAttribute: Operation<'mutation', T.CheckBattleDiceAttributeInput, T.CheckBattleDiceAttributePayload> = {
  kind: 'mutation',
  path: ["checkBattleDiceAttribute"],
  definition: ["mutation CheckBattleDiceAttributeMutation($input:CheckBattleDiceAttributeInput!){checkBattleDiceAttribute(input:$input){...CheckBattleDiceAttributePayload}}", CheckBattleDiceAttributePayload],
};

/** Rolls a skill’s dice to beat the tier’s number. Any open check is a use, against forgetting. Only when a game master calls for it in the open can the pool grow or shrink. For game masters, players and integrations with RUN_TABLE. */
export const checkBattleDiceSkill: Operation<'mutation', T.CheckBattleDiceSkillInput, T.CheckBattleDiceSkillPayload> = {
  kind: 'mutation',
  path: ["checkBattleDiceSkill"],
  definition: ["mutation CheckBattleDiceSkillMutation($input:CheckBattleDiceSkillInput!){checkBattleDiceSkill(input:$input){...CheckBattleDiceSkillPayload}}", CheckBattleDiceSkillPayload],
};

/** Rolls whether something unlikely befalls a character: on a 1. An affinity to Luck makes the die a d2. For game masters and integrations with RUN_TABLE. */
export const checkChaosEarthLuck: Operation<'mutation', T.CheckChaosEarthLuckInput, T.CheckChaosEarthLuckPayload> = {
  kind: 'mutation',
  path: ["checkChaosEarthLuck"],
  definition: ["mutation CheckChaosEarthLuckMutation($input:CheckChaosEarthLuckInput!){checkChaosEarthLuck(input:$input){...CheckChaosEarthLuckPayload}}", CheckChaosEarthLuckPayload],
};

/** Rolls d20 with a character’s bonus, watch token and affinity. For game masters and integrations with RUN_TABLE. */
export const checkChaosEarthPerception: Operation<'mutation', T.CheckChaosEarthPerceptionInput, T.CheckChaosEarthPerceptionPayload> = {
  kind: 'mutation',
  path: ["checkChaosEarthPerception"],
  definition: ["mutation CheckChaosEarthPerceptionMutation($input:CheckChaosEarthPerceptionInput!){checkChaosEarthPerception(input:$input){...CheckChaosEarthPerceptionPayload}}", CheckChaosEarthPerceptionPayload],
};

/** Rolls d100 against a skill, or against what an affinity leaves of a missing one. 100 always fails. Only a game master gives a bonus. For game masters, players and integrations with RUN_TABLE. */
export const checkChaosEarthSkill: Operation<'mutation', T.CheckChaosEarthSkillInput, T.CheckChaosEarthSkillPayload> = {
  kind: 'mutation',
  path: ["checkChaosEarthSkill"],
  definition: ["mutation CheckChaosEarthSkillMutation($input:CheckChaosEarthSkillInput!){checkChaosEarthSkill(input:$input){...CheckChaosEarthSkillPayload}}", CheckChaosEarthSkillPayload],
};

/** Sense Path: rolls whether an ambush is noticed. The player hears only of a success, and a combatant who notices is no longer unaware. For game masters and integrations with RUN_TABLE. */
export const checkDangerSense: Operation<'mutation', T.CheckDangerSenseInput, T.CheckDangerSensePayload> = {
  kind: 'mutation',
  path: ["checkDangerSense"],
  definition: ["mutation CheckDangerSenseMutation($input:CheckDangerSenseInput!){checkDangerSense(input:$input){...CheckDangerSensePayload}}", CheckDangerSensePayload],
};

/** Rolls whether a latent ability works. For game masters and integrations with RUN_TABLE. */
export const checkLatentAbility: Operation<'mutation', T.CheckLatentAbilityInput, T.CheckLatentAbilityPayload> = {
  kind: 'mutation',
  path: ["checkLatentAbility"],
  definition: ["mutation CheckLatentAbilityMutation($input:CheckLatentAbilityInput!){checkLatentAbility(input:$input){...CheckLatentAbilityPayload}}", CheckLatentAbilityPayload],
};

/** Chooses when to act, from the best initiative down. For game masters, players and integrations with RUN_TABLE. */
export const chooseBattleDiceSlot: Operation<'mutation', T.ChooseBattleDiceSlotInput, T.ChooseBattleDiceSlotPayload> = {
  kind: 'mutation',
  path: ["chooseBattleDiceSlot"],
  definition: ["mutation ChooseBattleDiceSlotMutation($input:ChooseBattleDiceSlotInput!){chooseBattleDiceSlot(input:$input){...ChooseBattleDiceSlotPayload}}", ChooseBattleDiceSlotPayload],
};

/** Chooses the move of a threshold that an art has reached. For game masters, players and integrations with RUN_TABLE. */
export const chooseMartialArtsMove: Operation<'mutation', T.ChooseMartialArtsMoveInput, T.ChooseMartialArtsMovePayload> = {
  kind: 'mutation',
  path: ["chooseMartialArtsMove"],
  definition: ["mutation ChooseMartialArtsMoveMutation($input:ChooseMartialArtsMoveInput!){chooseMartialArtsMove(input:$input){...ChooseMartialArtsMovePayload}}", ChooseMartialArtsMovePayload],
};

/** Makes the caller the player of a character that is on offer. For game masters, players and integrations with RUN_TABLE. */
export const claimBamfCharacter: Operation<'mutation', T.ClaimBamfCharacterInput, T.ClaimBamfCharacterPayload> = {
  kind: 'mutation',
  path: ["claimBamfCharacter"],
  definition: ["mutation ClaimBamfCharacterMutation($input:ClaimBamfCharacterInput!){claimBamfCharacter(input:$input){...ClaimBamfCharacterPayload}}", ClaimBamfCharacterPayload],
};

/** Sells the lot on the block to its highest bidder, if it has one. The auction ends with its last lot. For game masters and integrations with RUN_TABLE. */
export const closeBamfLot: Operation<'mutation', T.CloseBamfLotInput, T.CloseBamfLotPayload> = {
  kind: 'mutation',
  path: ["closeBamfLot"],
  definition: ["mutation CloseBamfLotMutation($input:CloseBamfLotInput!){closeBamfLot(input:$input){...CloseBamfLotPayload}}", CloseBamfLotPayload],
};

/** Fixes the order of initiative, and starts resolving. Whoever has not declared can only defend or replan. For game masters and integrations with RUN_TABLE. */
export const closeChaosEarthDeclarations: Operation<'mutation', T.CloseChaosEarthDeclarationsInput, T.CloseChaosEarthDeclarationsPayload> = {
  kind: 'mutation',
  path: ["closeChaosEarthDeclarations"],
  definition: ["mutation CloseChaosEarthDeclarationsMutation($input:CloseChaosEarthDeclarationsInput!){closeChaosEarthDeclarations(input:$input){...CloseChaosEarthDeclarationsPayload}}", CloseChaosEarthDeclarationsPayload],
};

/** Reveals the live seeds, so that their rolls can be verified, and commits to the next. For game masters. */
export const closePlaySession: Operation<'mutation', T.ClosePlaySessionInput, T.ClosePlaySessionPayload> = {
  kind: 'mutation',
  path: ["closePlaySession"],
  definition: ["mutation ClosePlaySessionMutation($input:ClosePlaySessionInput!){closePlaySession(input:$input){...ClosePlaySessionPayload}}", ClosePlaySessionPayload],
};

/** Ends a recruitment, and declines every application that is still pending. For game masters. */
export const closeRecruitment: Operation<'mutation', T.CloseRecruitmentInput, T.CloseRecruitmentPayload> = {
  kind: 'mutation',
  path: ["closeRecruitment"],
  definition: ["mutation CloseRecruitmentMutation($input:CloseRecruitmentInput!){closeRecruitment(input:$input){...CloseRecruitmentPayload}}", CloseRecruitmentPayload],
};

/** Makes two dice of a skill, or three if it has shrunk, into one of the next size. For game masters, players and integrations with RUN_TABLE. */
export const clumpBattleDice: Operation<'mutation', T.ClumpBattleDiceInput, T.ClumpBattleDicePayload> = {
  kind: 'mutation',
  path: ["clumpBattleDice"],
  definition: ["mutation ClumpBattleDiceMutation($input:ClumpBattleDiceInput!){clumpBattleDice(input:$input){...ClumpBattleDicePayload}}", ClumpBattleDicePayload],
};

/** Has a combatant run into something: 1d6 for each 10 feet that it has moved this round. For game masters and integrations with RUN_TABLE. */
export const collideBattleDiceCombatant: Operation<'mutation', T.CollideBattleDiceCombatantInput, T.CollideBattleDiceCombatantPayload> = {
  kind: 'mutation',
  path: ["collideBattleDiceCombatant"],
  definition: ["mutation CollideBattleDiceCombatantMutation($input:CollideBattleDiceCombatantInput!){collideBattleDiceCombatant(input:$input){...CollideBattleDiceCombatantPayload}}", CollideBattleDiceCombatantPayload],
};

/** Whole lines that this text could become, likeliest first; 25 at most. */
export const completions: Operation<'query', T.CompletionsQueryVariables, NonNullable<T.CompletionsQuery['campaign']>['completions']> = {
  kind: 'query',
  path: ["campaign","completions"],
  definition: ["query CompletionsQuery($campaignId:ID!$text:String!$characterId:ID){campaign(id:$campaignId){completions(text:$text characterId:$characterId)}}"],
};

/** Changes the settings of a Bamf campaign, at any time. What is left out stays, and null goes back to the default. For game masters and integrations with RUN_TABLE. */
export const configureBamfCampaign: Operation<'mutation', T.ConfigureBamfCampaignInput, T.ConfigureBamfCampaignPayload> = {
  kind: 'mutation',
  path: ["configureBamfCampaign"],
  definition: ["mutation ConfigureBamfCampaignMutation($input:ConfigureBamfCampaignInput!){configureBamfCampaign(input:$input){...ConfigureBamfCampaignPayload}}", ConfigureBamfCampaignPayload],
};

/** Changes a campaign’s figures and catalog. Characters keep the gear, spells and skills that they have as they are. For game masters and integrations with RUN_TABLE. */
export const configureBattleDiceCampaign: Operation<'mutation', T.ConfigureBattleDiceCampaignInput, T.ConfigureBattleDiceCampaignPayload> = {
  kind: 'mutation',
  path: ["configureBattleDiceCampaign"],
  definition: ["mutation ConfigureBattleDiceCampaignMutation($input:ConfigureBattleDiceCampaignInput!){configureBattleDiceCampaign(input:$input){...ConfigureBattleDiceCampaignPayload}}", ConfigureBattleDiceCampaignPayload],
};

/** Corrects the numbers, rulings and catalogs of a Chaos Earth campaign. A corrected skill or weapon changes on every sheet. For game masters and integrations with RUN_TABLE. */
export const configureChaosEarthCampaign: Operation<'mutation', T.ConfigureChaosEarthCampaignInput, T.ConfigureChaosEarthCampaignPayload> = {
  kind: 'mutation',
  path: ["configureChaosEarthCampaign"],
  definition: ["mutation ConfigureChaosEarthCampaignMutation($input:ConfigureChaosEarthCampaignInput!){configureChaosEarthCampaign(input:$input){...ConfigureChaosEarthCampaignPayload}}", ConfigureChaosEarthCampaignPayload],
};

/** Copies a character into a campaign of the same rule system, as an export and an import would. For game masters and integrations with RUN_TABLE. */
export const copyCharacter: Operation<'mutation', T.CopyCharacterInput, T.CopyCharacterPayload> = {
  kind: 'mutation',
  path: ["copyCharacter"],
  definition: ["mutation CopyCharacterMutation($input:CopyCharacterInput!){copyCharacter(input:$input){...CopyCharacterPayload}}", CopyCharacterPayload],
};

/** Makes a character. A player’s follows the campaign’s methods and is a draft until approved; a game master’s takes any legal numbers and is in play at once. A catalog entry is named by its key or its name, in any letter case. For game masters, players and integrations with RUN_TABLE. */
export const createBamfCharacter: Operation<'mutation', T.CreateBamfCharacterInput, T.CreateBamfCharacterPayload> = {
  kind: 'mutation',
  path: ["createBamfCharacter"],
  definition: ["mutation CreateBamfCharacterMutation($input:CreateBamfCharacterInput!){createBamfCharacter(input:$input){...CreateBamfCharacterPayload}}", CreateBamfCharacterPayload],
};

/** Makes a character. A player’s keeps to the campaign’s budgets, and is a draft until approved. For game masters, players and integrations with RUN_TABLE. */
export const createBattleDiceCharacter: Operation<'mutation', T.CreateBattleDiceCharacterInput, T.CreateBattleDiceCharacterPayload> = {
  kind: 'mutation',
  path: ["createBattleDiceCharacter"],
  definition: ["mutation CreateBattleDiceCharacterMutation($input:CreateBattleDiceCharacterInput!){createBattleDiceCharacter(input:$input){...CreateBattleDiceCharacterPayload}}", CreateBattleDiceCharacterPayload],
};

/** Starts a campaign, with the caller as its owner and game master. For users. */
export const createCampaign: Operation<'mutation', T.CreateCampaignInput, T.CreateCampaignPayload> = {
  kind: 'mutation',
  path: ["createCampaign"],
  definition: ["mutation CreateCampaignMutation($input:CreateCampaignInput!){createCampaign(input:$input){...CreateCampaignPayload}}", CreateCampaignPayload],
};

/** Makes a character. A player’s keeps to the campaign’s allowances and is a draft until approved. For game masters, players and integrations with RUN_TABLE. */
export const createChaosEarthCharacter: Operation<'mutation', T.CreateChaosEarthCharacterInput, T.CreateChaosEarthCharacterPayload> = {
  kind: 'mutation',
  path: ["createChaosEarthCharacter"],
  definition: ["mutation CreateChaosEarthCharacterMutation($input:CreateChaosEarthCharacterInput!){createChaosEarthCharacter(input:$input){...CreateChaosEarthCharacterPayload}}", CreateChaosEarthCharacterPayload],
};

/** Mails a link to an address. Once that is followed, the server mails the caller’s turns and posts there. For a user with a full token. */
export const createEmailNotifier: Operation<'mutation', T.CreateEmailNotifierInput, T.CreateEmailNotifierPayload> = {
  kind: 'mutation',
  path: ["createEmailNotifier"],
  definition: ["mutation CreateEmailNotifierMutation($input:CreateEmailNotifierInput!){createEmailNotifier(input:$input){...CreateEmailNotifierPayload}}", CreateEmailNotifierPayload],
};

/** Seats a bot or a service that serves this campaign alone, and makes its token. For game masters. */
export const createIntegration: Operation<'mutation', T.CreateIntegrationInput, T.CreateIntegrationPayload> = {
  kind: 'mutation',
  path: ["createIntegration"],
  definition: ["mutation CreateIntegrationMutation($input:CreateIntegrationInput!){createIntegration(input:$input){...CreateIntegrationPayload}}", CreateIntegrationPayload],
};

/** Makes an integration of the campaign’s own another token. For game masters. */
export const createIntegrationToken: Operation<'mutation', T.CreateIntegrationTokenInput, T.CreateIntegrationTokenPayload> = {
  kind: 'mutation',
  path: ["createIntegrationToken"],
  definition: ["mutation CreateIntegrationTokenMutation($input:CreateIntegrationTokenInput!){createIntegrationToken(input:$input){...CreateIntegrationTokenPayload}}", CreateIntegrationTokenPayload],
};

/** Makes a code that lets one person join, until it expires. For game masters. */
export const createInvite: Operation<'mutation', T.CreateInviteInput, T.CreateInvitePayload> = {
  kind: 'mutation',
  path: ["createInvite"],
  definition: ["mutation CreateInviteMutation($input:CreateInviteInput!){createInvite(input:$input){...CreateInvitePayload}}", CreateInvitePayload],
};

/** Offers an external id to a member or a campaign, for ten minutes. For integrations. */
export const createLinkCode: Operation<'mutation', T.CreateLinkCodeInput, T.CreateLinkCodePayload> = {
  kind: 'mutation',
  path: ["createLinkCode"],
  definition: ["mutation CreateLinkCodeMutation($input:CreateLinkCodeInput!){createLinkCode(input:$input){...CreateLinkCodePayload}}", CreateLinkCodePayload],
};

/** Writes a note, for its writer and the game masters alone unless it says otherwise. For game masters, players and integrations with RUN_TABLE. */
export const createNote: Operation<'mutation', T.CreateNoteInput, T.CreateNotePayload> = {
  kind: 'mutation',
  path: ["createNote"],
  definition: ["mutation CreateNoteMutation($input:CreateNoteInput!){createNote(input:$input){...CreateNotePayload}}", CreateNotePayload],
};

/** Posts to the table, or whispers, in any rule system. For game masters, players and integrations with RUN_TABLE. */
export const createPost: Operation<'mutation', T.CreatePostInput, T.CreatePostPayload> = {
  kind: 'mutation',
  path: ["createPost"],
  definition: ["mutation CreatePostMutation($input:CreatePostInput!){createPost(input:$input){...CreatePostPayload}}", CreatePostPayload],
};

/** Has the server tell a browser of the caller’s turns by Web Push, until this token or app is signed out. It is safe to send at each launch. */
export const createPushNotifier: Operation<'mutation', T.CreatePushNotifierInput, T.CreatePushNotifierPayload> = {
  kind: 'mutation',
  path: ["createPushNotifier"],
  definition: ["mutation CreatePushNotifierMutation($input:CreatePushNotifierInput!){createPushNotifier(input:$input){...CreatePushNotifierPayload}}", CreatePushNotifierPayload],
};

/** Makes the caller ten recovery codes, and voids any that they had. They last until the token that made them is revoked by another. For users. */
export const createRecoveryCodes: Operation<'mutation', T.CreateRecoveryCodesInput, T.CreateRecoveryCodesPayload> = {
  kind: 'mutation',
  path: ["createRecoveryCodes"],
  definition: ["mutation CreateRecoveryCodesMutation($input:CreateRecoveryCodesInput!){createRecoveryCodes(input:$input){...CreateRecoveryCodesPayload}}", CreateRecoveryCodesPayload],
};

/** Makes a registered integration another token. For its owner. */
export const createRegisteredIntegrationToken: Operation<'mutation', T.CreateRegisteredIntegrationTokenInput, T.CreateRegisteredIntegrationTokenPayload> = {
  kind: 'mutation',
  path: ["createRegisteredIntegrationToken"],
  definition: ["mutation CreateRegisteredIntegrationTokenMutation($input:CreateRegisteredIntegrationTokenInput!){createRegisteredIntegrationToken(input:$input){...CreateRegisteredIntegrationTokenPayload}}", CreateRegisteredIntegrationTokenPayload],
};

/** Writes a roll table, kept from the players unless it says otherwise. For game masters and integrations with RUN_TABLE. */
export const createRollTable: Operation<'mutation', T.CreateRollTableInput, T.CreateRollTablePayload> = {
  kind: 'mutation',
  path: ["createRollTable"],
  definition: ["mutation CreateRollTableMutation($input:CreateRollTableInput!){createRollTable(input:$input){...CreateRollTablePayload}}", CreateRollTablePayload],
};

/** Makes a code to type into another device, good once and for ten minutes. It ends sooner if the token that asked for it is revoked or asks for another. For users. */
export const createSignInCode: Operation<'mutation', T.CreateSignInCodeInput, T.CreateSignInCodePayload> = {
  kind: 'mutation',
  path: ["createSignInCode"],
  definition: ["mutation CreateSignInCodeMutation($input:CreateSignInCodeInput!){createSignInCode(input:$input){...CreateSignInCodePayload}}", CreateSignInCodePayload],
};

/** Makes the caller another token. With `scopes`, `campaignIds` or `expiresAt` it is limited, and has no power over the account. For users. */
export const createToken: Operation<'mutation', T.CreateTokenInput, T.CreateTokenPayload> = {
  kind: 'mutation',
  path: ["createToken"],
  definition: ["mutation CreateTokenMutation($input:CreateTokenInput!){createToken(input:$input){...CreateTokenPayload}}", CreateTokenPayload],
};

/** Makes a user and their first token. For the operator. */
export const createUser: Operation<'mutation', T.CreateUserInput, T.CreateUserPayload> = {
  kind: 'mutation',
  path: ["createUser"],
  definition: ["mutation CreateUserMutation($input:CreateUserInput!){createUser(input:$input){...CreateUserPayload}}", CreateUserPayload],
};

/** Has the server post the journal entries that follow to a URL. For users and integrations. */
export const createWebhook: Operation<'mutation', T.CreateWebhookInput, T.CreateWebhookPayload> = {
  kind: 'mutation',
  path: ["createWebhook"],
  definition: ["mutation CreateWebhookMutation($input:CreateWebhookInput!){createWebhook(input:$input){...CreateWebhookPayload}}", CreateWebhookPayload],
};

/** Has the server post the caller’s turns to a URL; for an integration, those of its linked members. Sent again for the same URL and campaign, it changes that notifier and replaces its secret. */
export const createWebhookNotifier: Operation<'mutation', T.CreateWebhookNotifierInput, T.CreateWebhookNotifierPayload> = {
  kind: 'mutation',
  path: ["createWebhookNotifier"],
  definition: ["mutation CreateWebhookNotifierMutation($input:CreateWebhookNotifierInput!){createWebhookNotifier(input:$input){...CreateWebhookNotifierPayload}}", CreateWebhookNotifierPayload],
};

/** Schedules an action and leaves the clock where it is, so that others can still react. For game masters, players and integrations with RUN_TABLE. */
export const declareBamfAction: Operation<'mutation', T.DeclareBamfActionInput, T.DeclareBamfActionPayload> = {
  kind: 'mutation',
  path: ["declareBamfAction"],
  definition: ["mutation DeclareBamfActionMutation($input:DeclareBamfActionInput!){declareBamfAction(input:$input){...DeclareBamfActionPayload}}", DeclareBamfActionPayload],
};

/** Opens a combatant’s round. Initiative is rolled once all have declared. For game masters, players and integrations with RUN_TABLE. */
export const declareBattleDiceIntent: Operation<'mutation', T.DeclareBattleDiceIntentInput, T.DeclareBattleDiceIntentPayload> = {
  kind: 'mutation',
  path: ["declareBattleDiceIntent"],
  definition: ["mutation DeclareBattleDiceIntentMutation($input:DeclareBattleDiceIntentInput!){declareBattleDiceIntent(input:$input){...DeclareBattleDiceIntentPayload}}", DeclareBattleDiceIntentPayload],
};

/** Seals a plan for the whole melee, in place of any earlier one. The last is timed: early earns initiative, and late costs an action. For game masters, players and integrations with RUN_TABLE. */
export const declareChaosEarthActions: Operation<'mutation', T.DeclareChaosEarthActionsInput, T.DeclareChaosEarthActionsPayload> = {
  kind: 'mutation',
  path: ["declareChaosEarthActions"],
  definition: ["mutation DeclareChaosEarthActionsMutation($input:DeclareChaosEarthActionsInput!){declareChaosEarthActions(input:$input){...DeclareChaosEarthActionsPayload}}", DeclareChaosEarthActionsPayload],
};

/** Carries on as before, for a combatant whom the fight has stopped for to react. For game masters, players and integrations with RUN_TABLE. */
export const declineBamfReaction: Operation<'mutation', T.DeclineBamfReactionInput, T.DeclineBamfReactionPayload> = {
  kind: 'mutation',
  path: ["declineBamfReaction"],
  definition: ["mutation DeclineBamfReactionMutation($input:DeclineBamfReactionInput!){declineBamfReaction(input:$input){...DeclineBamfReactionPayload}}", DeclineBamfReactionPayload],
};

/** Drops an integration’s award. For game masters. */
export const declinePendingAward: Operation<'mutation', T.DeclinePendingAwardInput, T.DeclinePendingAwardPayload> = {
  kind: 'mutation',
  path: ["declinePendingAward"],
  definition: ["mutation DeclinePendingAwardMutation($input:DeclinePendingAwardInput!){declinePendingAward(input:$input){...DeclinePendingAwardPayload}}", DeclinePendingAwardPayload],
};

/** Takes any number of plus points away. For game masters and integrations with RUN_TABLE. */
export const deductPlusPoints: Operation<'mutation', T.DeductPlusPointsInput, T.DeductPlusPointsPayload> = {
  kind: 'mutation',
  path: ["deductPlusPoints"],
  definition: ["mutation DeductPlusPointsMutation($input:DeductPlusPointsInput!){deductPlusPoints(input:$input){...DeductPlusPointsPayload}}", DeductPlusPointsPayload],
};

/** Deletes a campaign for good, with its characters, its journal and its integrations. For its owner, and the operator. */
export const deleteCampaign: Operation<'mutation', T.DeleteCampaignInput, T.DeleteCampaignPayload> = {
  kind: 'mutation',
  path: ["deleteCampaign"],
  definition: ["mutation DeleteCampaignMutation($input:DeleteCampaignInput!){deleteCampaign(input:$input){...DeleteCampaignPayload}}", DeleteCampaignPayload],
};

/** Deletes a notifier, with whatever it had yet to send. For its owner. */
export const deleteNotifier: Operation<'mutation', T.DeleteNotifierInput, T.DeleteNotifierPayload> = {
  kind: 'mutation',
  path: ["deleteNotifier"],
  definition: ["mutation DeleteNotifierMutation($input:DeleteNotifierInput!){deleteNotifier(input:$input){...DeleteNotifierPayload}}", DeleteNotifierPayload],
};

/** Deletes a registered integration for good, and takes it out of every campaign. For its owner. */
export const deleteRegisteredIntegration: Operation<'mutation', T.DeleteRegisteredIntegrationInput, T.DeleteRegisteredIntegrationPayload> = {
  kind: 'mutation',
  path: ["deleteRegisteredIntegration"],
  definition: ["mutation DeleteRegisteredIntegrationMutation($input:DeleteRegisteredIntegrationInput!){deleteRegisteredIntegration(input:$input){...DeleteRegisteredIntegrationPayload}}", DeleteRegisteredIntegrationPayload],
};

/** Deletes a user for good, with the campaigns in which they are the only person. Their other seats stay, without their name. Refused while they own a campaign with other people in it. For that user, and the operator. */
export const deleteUser: Operation<'mutation', T.DeleteUserInput, T.DeleteUserPayload> = {
  kind: 'mutation',
  path: ["deleteUser"],
  definition: ["mutation DeleteUserMutation($input:DeleteUserInput!){deleteUser(input:$input){...DeleteUserPayload}}", DeleteUserPayload],
};

/** Deletes a webhook, with its log and whatever it had yet to send. For its owner. */
export const deleteWebhook: Operation<'mutation', T.DeleteWebhookInput, T.DeleteWebhookPayload> = {
  kind: 'mutation',
  path: ["deleteWebhook"],
  definition: ["mutation DeleteWebhookMutation($input:DeleteWebhookInput!){deleteWebhook(input:$input){...DeleteWebhookPayload}}", DeleteWebhookPayload],
};

/** A page of the posts that are new, edited or revealed since `after`, written out to be sent on. */
export const digest: Operation<'query', T.DigestQueryVariables, NonNullable<T.DigestQuery['campaign']>['digest']> = {
  kind: 'query',
  path: ["campaign","digest"],
  definition: ["query DigestQuery($campaignId:ID!$format:DigestFormat!$first:Int$after:String$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){digest(format:$format first:$first after:$after){...Digest}}}", Digest],
};

/** Turns a spirit sword on another target, in no time. For game masters, players and integrations with RUN_TABLE. */
export const directSpiritSword: Operation<'mutation', T.DirectSpiritSwordInput, T.DirectSpiritSwordPayload> = {
  kind: 'mutation',
  path: ["directSpiritSword"],
  definition: ["mutation DirectSpiritSwordMutation($input:DirectSpiritSwordInput!){directSpiritSword(input:$input){...DirectSpiritSwordPayload}}", DirectSpiritSwordPayload],
};

/** Null when there is no such encounter or the caller may not see it. */
export const encounter: Operation<'query', T.EncounterQueryVariables, T.EncounterQuery['encounter']> = {
  kind: 'query',
  path: ["encounter"],
  definition: ["query EncounterQuery($id:ID!$asMemberId:ID){encounter(id:$id asMemberId:$asMemberId){...Encounter}}", Encounter],
};

/** The decisions that the fight awaits from the caller, and what else the caller can do to it. */
export const encounterActions: Operation<'query', T.EncounterActionsQueryVariables, NonNullable<T.EncounterActionsQuery['encounter']>['actions']> = {
  kind: 'query',
  path: ["encounter","actions"],
  definition: ["query EncounterActionsQuery($id:ID!$deciders:Int){encounter(id:$id){actions(deciders:$deciders){...Action}}}", Action],
};

/** Those that the caller may know of, oldest first. */
export const encounters: Operation<'pages', T.EncountersQueryVariables, NonNullable<T.EncountersQuery['campaign']>['encounters']> = {
  kind: 'pages',
  path: ["campaign","encounters"],
  definition: ["query EncountersQuery($campaignId:ID!$first:Int$after:String$search:String$ended:Boolean$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){encounters(first:$first after:$after search:$search ended:$ended){...EncounterConnection}}}", EncounterConnection],
};

/** Ends an effect. A player may end only those of the character’s own abilities. For game masters, players and integrations with RUN_TABLE. */
export const endBamfEffect: Operation<'mutation', T.EndBamfEffectInput, T.EndBamfEffectPayload> = {
  kind: 'mutation',
  path: ["endBamfEffect"],
  definition: ["mutation EndBamfEffectMutation($input:EndBamfEffectInput!){endBamfEffect(input:$input){...EndBamfEffectPayload}}", EndBamfEffectPayload],
};

/** Ends or holds a turn, or gives up one that is held. Action points that are left serve for answers. For game masters, players and integrations with RUN_TABLE. */
export const endBattleDiceTurn: Operation<'mutation', T.EndBattleDiceTurnInput, T.EndBattleDiceTurnPayload> = {
  kind: 'mutation',
  path: ["endBattleDiceTurn"],
  definition: ["mutation EndBattleDiceTurnMutation($input:EndBattleDiceTurnInput!){endBattleDiceTurn(input:$input){...EndBattleDiceTurnPayload}}", EndBattleDiceTurnPayload],
};

/** Ends an encounter, and settles what its game has under way. For game masters and integrations with RUN_TABLE. */
export const endEncounter: Operation<'mutation', T.EndEncounterInput, T.EndEncounterPayload> = {
  kind: 'mutation',
  path: ["endEncounter"],
  definition: ["mutation EndEncounterMutation($input:EndEncounterInput!){endEncounter(input:$input){...EndEncounterPayload}}", EndEncounterPayload],
};

/** A line for each of its events, escaped for a chat service: it mentions nobody, links nothing and has no style. */
export const entryChatText: Operation<'query', T.EntryChatTextQueryVariables, NonNullable<T.EntryChatTextQuery['journalEntry']>['chatText']> = {
  kind: 'query',
  path: ["journalEntry","chatText"],
  definition: ["query EntryChatTextQuery($id:ID!$service:ChatService!){journalEntry(id:$id){chatText(service:$service)}}"],
};

/** Takes an item in hand or puts it on, in the place of any other suit or shield. In a running fight, only a game master can. For game masters, players and integrations with RUN_TABLE. */
export const equipBamfItem: Operation<'mutation', T.EquipBamfItemInput, T.EquipBamfItemPayload> = {
  kind: 'mutation',
  path: ["equipBamfItem"],
  definition: ["mutation EquipBamfItemMutation($input:EquipBamfItemInput!){equipBamfItem(input:$input){...EquipBamfItemPayload}}", EquipBamfItemPayload],
};

/** Every code that a refusal can carry. Needs no token. */
export const errorCodes: Operation<'query', T.ErrorCodesQueryVariables, T.ErrorCodesQuery['errorCodes']> = {
  kind: 'query',
  path: ["errorCodes"],
  definition: ["query ErrorCodesQuery{errorCodes}"],
};

/** What the caller may know of what happened, in order. */
export const eventChatTexts: Operation<'query', T.EventChatTextsQueryVariables, NonNullable<T.EventChatTextsQuery['journalEntry']>['events']> = {
  kind: 'query',
  path: ["journalEntry","events"],
  definition: ["query EventChatTextsQuery($id:ID!$service:ChatService!){journalEntry(id:$id){events{type chatText(service:$service)}}}"],
};

/** A campaign with its history and its secrets, as a JSON document. Up to 750000 bytes; `GET /export/{id}` streams any size. For game masters. */
export const exportCampaign: Operation<'query', T.ExportCampaignQueryVariables, T.ExportCampaignQuery['exportCampaign']> = {
  kind: 'query',
  path: ["exportCampaign"],
  definition: ["query ExportCampaignQuery($id:ID!){exportCampaign(id:$id)}"],
};

/** A character with its history, as a JSON document. Up to 750000 bytes; `GET /export/{id}` streams any size. For game masters, and for its player without what is hidden from them. */
export const exportCharacter: Operation<'query', T.ExportCharacterQueryVariables, T.ExportCharacterQuery['exportCharacter']> = {
  kind: 'query',
  path: ["exportCharacter"],
  definition: ["query ExportCharacterQuery($id:ID!){exportCharacter(id:$id)}"],
};

/** A campaign’s homebrew, saved templates and roll tables, hidden ones too, as a JSON document. Up to 750000 bytes; `GET /export/{id}/pack` gives more. For game masters. */
export const exportPack: Operation<'query', T.ExportPackQueryVariables, T.ExportPackQuery['exportPack']> = {
  kind: 'query',
  path: ["exportPack"],
  definition: ["query ExportPackQuery($campaignId:ID!){exportPack(campaignId:$campaignId)}"],
};

/** Null when there is no such campaign or the caller may not see it. */
export const externalIds: Operation<'query', T.ExternalIdsQueryVariables, T.ExternalIdsQuery['campaign']> = {
  kind: 'query',
  path: ["campaign"],
  definition: ["query ExternalIdsQuery($campaignId:ID!){campaign(id:$campaignId){externalIds{...ExternalId}members{id name externalIds{...ExternalId}activeCharacter{id name}}}}", ExternalId],
};

/** Decides on more damage after a melee hit, and deals it. For game masters, players and integrations with RUN_TABLE. */
export const followBattleDiceHit: Operation<'mutation', T.FollowBattleDiceHitInput, T.FollowBattleDiceHitPayload> = {
  kind: 'mutation',
  path: ["followBattleDiceHit"],
  definition: ["mutation FollowBattleDiceHitMutation($input:FollowBattleDiceHitInput!){followBattleDiceHit(input:$input){...FollowBattleDiceHitPayload}}", FollowBattleDiceHitPayload],
};

/** For game masters: fights an encounter of any game on from where it stands, many times, as if all were on autopilot. It changes nothing, and closing the request cancels it. */
export const forecast: Operation<'query', T.ForecastQueryVariables, T.ForecastQuery['forecast']> = {
  kind: 'query',
  path: ["forecast"],
  definition: ["query ForecastQuery($encounterId:ID!$fights:Int$seed:Int){forecast(encounterId:$encounterId fights:$fights seed:$seed){...Forecast}}", Forecast],
};

/** Buys a special ability at 1%, with its companion: 5 plus points in a group that the character has, or else 20, and 2 for each point by which the lowest rating is short of 75. For game masters, players and integrations with RUN_TABLE. */
export const gainSpecialAbility: Operation<'mutation', T.GainSpecialAbilityInput, T.GainSpecialAbilityPayload> = {
  kind: 'mutation',
  path: ["gainSpecialAbility"],
  definition: ["mutation GainSpecialAbilityMutation($input:GainSpecialAbilityInput!){gainSpecialAbility(input:$input){...GainSpecialAbilityPayload}}", GainSpecialAbilityPayload],
};

/** The fights that wait for the caller as game master, in all their campaigns. */
export const gameMasterSteps: Operation<'query', T.GameMasterStepsQueryVariables, NonNullable<T.GameMasterStepsQuery['viewer']>['gameMasterSteps']> = {
  kind: 'query',
  path: ["viewer","gameMasterSteps"],
  definition: ["query GameMasterStepsQuery{viewer{gameMasterSteps{...GameMasterStep}}}", GameMasterStep],
};

/** Every award, gift and spend, oldest first. */
export const gemLedger: Operation<'pages', T.GemLedgerQueryVariables, NonNullable<NonNullable<T.GemLedgerQuery['character']>['chaosEarth']>['gemLedger']> = {
  kind: 'pages',
  path: ["character","chaosEarth","gemLedger"],
  definition: ["query GemLedgerQuery($characterId:ID!$giftOnly:Boolean$first:Int$after:String$asMemberId:ID){character(id:$characterId asMemberId:$asMemberId){chaosEarth{gemLedger(giftOnly:$giftOnly first:$first after:$after){...GemEntryConnection}}}}", GemEntryConnection],
};

/** Hands items to another character, outside a fight. They keep their wear, and get new ids. In a fight, `give` is an action of `takeBattleDiceAction`. For game masters, players and integrations with RUN_TABLE. */
export const giveBattleDiceItems: Operation<'mutation', T.GiveBattleDiceItemsInput, T.GiveBattleDiceItemsPayload> = {
  kind: 'mutation',
  path: ["giveBattleDiceItems"],
  definition: ["mutation GiveBattleDiceItemsMutation($input:GiveBattleDiceItemsInput!){giveBattleDiceItems(input:$input){...GiveBattleDiceItemsPayload}}", GiveBattleDiceItemsPayload],
};

/** Gives gems to another player, as each must once in a play session. Those that can only be given go first. For game masters, players and integrations with RUN_TABLE. */
export const giveGems: Operation<'mutation', T.GiveGemsInput, T.GiveGemsPayload> = {
  kind: 'mutation',
  path: ["giveGems"],
  definition: ["mutation GiveGemsMutation($input:GiveGemsInput!){giveGems(input:$input){...GiveGemsPayload}}", GiveGemsPayload],
};

/** Gives a character weapons, armor, shields, money or gear. Things that are alike share a stack. For game masters and integrations with RUN_TABLE. */
export const grantBamfItems: Operation<'mutation', T.GrantBamfItemsInput, T.GrantBamfItemsPayload> = {
  kind: 'mutation',
  path: ["grantBamfItems"],
  definition: ["mutation GrantBamfItemsMutation($input:GrantBamfItemsInput!){grantBamfItems(input:$input){...GrantBamfItemsPayload}}", GrantBamfItemsPayload],
};

/** Adds the same number of gems to several characters, for any reason. For game masters and integrations with RUN_TABLE. */
export const grantGems: Operation<'mutation', T.GrantGemsInput, T.GrantGemsPayload> = {
  kind: 'mutation',
  path: ["grantGems"],
  definition: ["mutation GrantGemsMutation($input:GrantGemsInput!){grantGems(input:$input){...GrantGemsPayload}}", GrantGemsPayload],
};

/** Takes up, puts away or reloads an item, outside a fight. For game masters, players and integrations with RUN_TABLE. */
export const handleBattleDiceItem: Operation<'mutation', T.HandleBattleDiceItemInput, T.HandleBattleDiceItemPayload> = {
  kind: 'mutation',
  path: ["handleBattleDiceItem"],
  definition: ["mutation HandleBattleDiceItemMutation($input:HandleBattleDiceItemInput!){handleBattleDiceItem(input:$input){...HandleBattleDiceItemPayload}}", HandleBattleDiceItemPayload],
};

/** Keeps a character, and all that it has done, from everyone but game masters. For game masters and integrations with RUN_TABLE. */
export const hideCharacter: Operation<'mutation', T.HideCharacterInput, T.HideCharacterPayload> = {
  kind: 'mutation',
  path: ["hideCharacter"],
  definition: ["mutation HideCharacterMutation($input:HideCharacterInput!){hideCharacter(input:$input){...HideCharacterPayload}}", HideCharacterPayload],
};

/** Keeps a note from chosen members, or from everyone but its author and the game masters. For game masters, players and integrations with RUN_TABLE. */
export const hideNote: Operation<'mutation', T.HideNoteInput, T.HideNotePayload> = {
  kind: 'mutation',
  path: ["hideNote"],
  definition: ["mutation HideNoteMutation($input:HideNoteInput!){hideNote(input:$input){...HideNotePayload}}", HideNotePayload],
};

/** Keeps a special ability and its uses from everyone but game masters, its own player too. For game masters and integrations with RUN_TABLE. */
export const hideSpecialAbility: Operation<'mutation', T.HideSpecialAbilityInput, T.HideSpecialAbilityPayload> = {
  kind: 'mutation',
  path: ["hideSpecialAbility"],
  definition: ["mutation HideSpecialAbilityMutation($input:HideSpecialAbilityInput!){hideSpecialAbility(input:$input){...HideSpecialAbilityPayload}}", HideSpecialAbilityPayload],
};

/** Makes a new campaign of an export. The caller takes the exporter’s seat, and the others are vacant. For users. */
export const importCampaign: Operation<'mutation', T.ImportCampaignInput, T.ImportCampaignPayload> = {
  kind: 'mutation',
  path: ["importCampaign"],
  definition: ["mutation ImportCampaignMutation($input:ImportCampaignInput!){importCampaign(input:$input){...ImportCampaignPayload}}", ImportCampaignPayload],
};

/** Adds an exported character of the same rule system, with its history and its ledger. For game masters and integrations with RUN_TABLE. */
export const importCharacter: Operation<'mutation', T.ImportCharacterInput, T.ImportCharacterPayload> = {
  kind: 'mutation',
  path: ["importCharacter"],
  definition: ["mutation ImportCharacterMutation($input:ImportCharacterInput!){importCharacter(input:$input){...ImportCharacterPayload}}", ImportCharacterPayload],
};

/** Adds a pack of the same game to a campaign, in one entry that can be undone. For game masters and integrations with RUN_TABLE. */
export const importPack: Operation<'mutation', T.ImportPackInput, T.ImportPackPayload> = {
  kind: 'mutation',
  path: ["importPack"],
  definition: ["mutation ImportPackMutation($input:ImportPackInput!){importPack(input:$input){...ImportPackPayload}}", ImportPackPayload],
};

/** Spends 5 plus points on a roll to raise one of the character’s own ability scores. For game masters, players and integrations with RUN_TABLE. */
export const improveBamfAbilityScore: Operation<'mutation', T.ImproveBamfAbilityScoreInput, T.ImproveBamfAbilityScorePayload> = {
  kind: 'mutation',
  path: ["improveBamfAbilityScore"],
  definition: ["mutation ImproveBamfAbilityScoreMutation($input:ImproveBamfAbilityScoreInput!){improveBamfAbilityScore(input:$input){...ImproveBamfAbilityScorePayload}}", ImproveBamfAbilityScorePayload],
};

/** Spends 1 plus point on a roll to raise a skill, helped by higher related ones. For game masters, players and integrations with RUN_TABLE. */
export const improveBamfSkill: Operation<'mutation', T.ImproveBamfSkillInput, T.ImproveBamfSkillPayload> = {
  kind: 'mutation',
  path: ["improveBamfSkill"],
  definition: ["mutation ImproveBamfSkillMutation($input:ImproveBamfSkillInput!){improveBamfSkill(input:$input){...ImproveBamfSkillPayload}}", ImproveBamfSkillPayload],
};

/** Chooses an improvement that a spell has earned. For game masters, players and integrations with RUN_TABLE. */
export const improveBattleDiceSpell: Operation<'mutation', T.ImproveBattleDiceSpellInput, T.ImproveBattleDiceSpellPayload> = {
  kind: 'mutation',
  path: ["improveBattleDiceSpell"],
  definition: ["mutation ImproveBattleDiceSpellMutation($input:ImproveBattleDiceSpellInput!){improveBattleDiceSpell(input:$input){...ImproveBattleDiceSpellPayload}}", ImproveBattleDiceSpellPayload],
};

/** Spends 3 plus points on a roll to raise a special ability. For game masters, players and integrations with RUN_TABLE. */
export const improveSpecialAbility: Operation<'mutation', T.ImproveSpecialAbilityInput, T.ImproveSpecialAbilityPayload> = {
  kind: 'mutation',
  path: ["improveSpecialAbility"],
  definition: ["mutation ImproveSpecialAbilityMutation($input:ImproveSpecialAbilityInput!){improveSpecialAbility(input:$input){...ImproveSpecialAbilityPayload}}", ImproveSpecialAbilityPayload],
};

/** Seats a registered integration; `removeMember` takes it out again. For game masters. */
export const installIntegration: Operation<'mutation', T.InstallIntegrationInput, T.InstallIntegrationPayload> = {
  kind: 'mutation',
  path: ["installIntegration"],
  definition: ["mutation InstallIntegrationMutation($input:InstallIntegrationInput!){installIntegration(input:$input){...InstallIntegrationPayload}}", InstallIntegrationPayload],
};

/** Those that the caller has registered, oldest first. */
export const integrations: Operation<'query', T.IntegrationsQueryVariables, NonNullable<T.IntegrationsQuery['viewer']>['integrations']> = {
  kind: 'query',
  path: ["viewer","integrations"],
  definition: ["query IntegrationsQuery{viewer{integrations{...Integration}}}", Integration],
};

/** Breaks off an activation that is under way; half of its cost is lost. For game masters, players and integrations with RUN_TABLE. */
export const interruptSpecialAbility: Operation<'mutation', T.InterruptSpecialAbilityInput, T.InterruptSpecialAbilityPayload> = {
  kind: 'mutation',
  path: ["interruptSpecialAbility"],
  definition: ["mutation InterruptSpecialAbilityMutation($input:InterruptSpecialAbilityInput!){interruptSpecialAbility(input:$input){...InterruptSpecialAbilityPayload}}", InterruptSpecialAbilityPayload],
};

/** What an invite’s code offers; null if it is mistyped or revoked. Needs no token. */
export const invitation: Operation<'query', T.InvitationQueryVariables, T.InvitationQuery['invitation']> = {
  kind: 'query',
  path: ["invitation"],
  definition: ["query InvitationQuery($code:String!){invitation(code:$code){...Invitation}}", Invitation],
};

/** Those that can still be used; null for all but game masters. */
export const invites: Operation<'query', T.InvitesQueryVariables, NonNullable<T.InvitesQuery['campaign']>['invites']> = {
  kind: 'query',
  path: ["campaign","invites"],
  definition: ["query InvitesQuery($campaignId:ID!){campaign(id:$campaignId){invites{...Invite}}}", Invite],
};

/** Every command that the caller may know of, oldest first. */
export const journal: Operation<'pages', T.JournalQueryVariables, NonNullable<T.JournalQuery['campaign']>['journal']> = {
  kind: 'pages',
  path: ["campaign","journal"],
  definition: ["query JournalQuery($campaignId:ID!$first:Int$after:String$last:Int$before:String$afterSequence:Int$beforeSequence:Int$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){journal(first:$first after:$after last:$last before:$before afterSequence:$afterSequence beforeSequence:$beforeSequence){...JournalEntryConnection}}}", JournalEntryConnection],
};

/** Null when there is no such entry or the caller may not see it. */
export const journalEntry: Operation<'query', T.JournalEntryQueryVariables, T.JournalEntryQuery['journalEntry']> = {
  kind: 'query',
  path: ["journalEntry"],
  definition: ["query JournalEntryQuery($id:ID!$asMemberId:ID){journalEntry(id:$id asMemberId:$asMemberId){...JournalEntry}}", JournalEntry],
};

/** Keeps a monster, a copy or an improvised opponent beyond its fight. For game masters and integrations with RUN_TABLE. */
export const keepBamfOpponent: Operation<'mutation', T.KeepBamfOpponentInput, T.KeepBamfOpponentPayload> = {
  kind: 'mutation',
  path: ["keepBamfOpponent"],
  definition: ["mutation KeepBamfOpponentMutation($input:KeepBamfOpponentInput!){keepBamfOpponent(input:$input){...KeepBamfOpponentPayload}}", KeepBamfOpponentPayload],
};

/** Gives up the caller’s seat. The campaign’s owner must hand it over first. For game masters, players and spectators. */
export const leaveCampaign: Operation<'mutation', T.LeaveCampaignInput, T.LeaveCampaignPayload> = {
  kind: 'mutation',
  path: ["leaveCampaign"],
  definition: ["mutation LeaveCampaignMutation($input:LeaveCampaignInput!){leaveCampaign(input:$input){...LeaveCampaignPayload}}", LeaveCampaignPayload],
};

/** Every award and spend on the sheets that the caller reads, oldest first. Empty in a game that keeps no balances. */
export const ledger: Operation<'pages', T.LedgerQueryVariables, NonNullable<T.LedgerQuery['campaign']>['ledger']> = {
  kind: 'pages',
  path: ["campaign","ledger"],
  definition: ["query LedgerQuery($campaignId:ID!$characterId:ID$first:Int$after:String$last:Int$before:String$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){ledger(characterId:$characterId first:$first after:$after last:$last before:$before){...LedgerLineConnection}}}", LedgerLineConnection],
};

/** The ledgers of every sheet that the caller reads, oldest first, as CSV in which no text is a formula. */
export const ledgerCsv: Operation<'query', T.LedgerCsvQueryVariables, NonNullable<T.LedgerCsvQuery['campaign']>['ledgerCsv']> = {
  kind: 'query',
  path: ["campaign","ledgerCsv"],
  definition: ["query LedgerCsvQuery($campaignId:ID!$afterSequence:Int){campaign(id:$campaignId){ledgerCsv(afterSequence:$afterSequence){...CsvPage}}}", CsvPage],
};

/** The notes that link to it and that the caller may read, oldest first, without the archived. */
export const linkedFrom: Operation<'pages', T.LinkedFromQueryVariables, NonNullable<T.LinkedFromQuery['note']>['linkedFrom']> = {
  kind: 'pages',
  path: ["note","linkedFrom"],
  definition: ["query LinkedFromQuery($id:ID!$first:Int$after:String$asMemberId:ID){note(id:$id asMemberId:$asMemberId){linkedFrom(first:$first after:$after){...NoteConnection}}}", NoteConnection],
};

/** The play session that the next roll will come from. */
export const livePlaySession: Operation<'query', T.LivePlaySessionQueryVariables, NonNullable<T.LivePlaySessionQuery['campaign']>['livePlaySession']> = {
  kind: 'query',
  path: ["campaign","livePlaySession"],
  definition: ["query LivePlaySessionQuery($campaignId:ID!){campaign(id:$campaignId){livePlaySession{...PlaySession}}}", PlaySession],
};

/** Asks the game masters to approve a draft. A player’s change to its sheet takes the mark off. For game masters, players and integrations with RUN_TABLE. */
export const markCharacterReady: Operation<'mutation', T.MarkCharacterReadyInput, T.MarkCharacterReadyPayload> = {
  kind: 'mutation',
  path: ["markCharacterReady"],
  definition: ["mutation MarkCharacterReadyMutation($input:MarkCharacterReadyInput!){markCharacterReady(input:$input){...MarkCharacterReadyPayload}}", MarkCharacterReadyPayload],
};

/** What `performText` would do with this line, with its arguments as the defaults. Null if it has no one meaning. */
export const meaning: Operation<'query', T.MeaningQueryVariables, NonNullable<T.MeaningQuery['campaign']>['meaning']> = {
  kind: 'query',
  path: ["campaign","meaning"],
  definition: ["query MeaningQuery($campaignId:ID!$text:String!$characterId:ID){campaign(id:$campaignId){meaning(text:$text characterId:$characterId){...Action}}}", Action],
};

/** Its people and integrations, in the order of joining. */
export const memberEmailAddresses: Operation<'query', T.MemberEmailAddressesQueryVariables, NonNullable<T.MemberEmailAddressesQuery['campaign']>['members']> = {
  kind: 'query',
  path: ["campaign","members"],
  definition: ["query MemberEmailAddressesQuery($campaignId:ID!){campaign(id:$campaignId){members{id name emailAddresses}}}"],
};

/** Its people and integrations, in the order of joining. */
export const members: Operation<'query', T.MembersQueryVariables, NonNullable<T.MembersQuery['campaign']>['members']> = {
  kind: 'query',
  path: ["campaign","members"],
  definition: ["query MembersQuery($campaignId:ID!$includeFormer:Boolean){campaign(id:$campaignId){members(includeFormer:$includeFormer){...Member tokens{...Token}}}}", Member, Token],
};

/** Null when there is no such thing or the caller may not see it. An id that was read in the past, or as another member, gives that view again. */
export const node: Operation<'query', T.NodeQueryVariables, T.NodeQuery['node']> = {
  kind: 'query',
  path: ["node"],
  definition: ["query NodeQuery($id:ID!){node(id:$id){__typename id}}"],
};

/** Null when there is no such note or the caller may not see it. */
export const note: Operation<'query', T.NoteQueryVariables, T.NoteQuery['note']> = {
  kind: 'query',
  path: ["note"],
  definition: ["query NoteQuery($id:ID!$asMemberId:ID){note(id:$id asMemberId:$asMemberId){...Note}}", Note],
};

/** The notes that the caller may read, oldest first. */
export const notes: Operation<'pages', T.NotesQueryVariables, NonNullable<T.NotesQuery['campaign']>['notes']> = {
  kind: 'pages',
  path: ["campaign","notes"],
  definition: ["query NotesQuery($campaignId:ID!$first:Int$after:String$search:String$tag:String$archived:Boolean$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){notes(first:$first after:$after search:$search tag:$tag archived:$archived){...NoteConnection}}}", NoteConnection],
};

/** The caller’s notifiers, oldest first. An app sees only those that it made. */
export const notifiers: Operation<'query', T.NotifiersQueryVariables, T.NotifiersQuery['notifiers']> = {
  kind: 'query',
  path: ["notifiers"],
  definition: ["query NotifiersQuery{notifiers{...Notifier}}", Notifier],
};

/** Shows the table the sheet of a ready-made character, for any player to claim. `reassignCharacter` hands one to a particular player. For game masters and integrations with RUN_TABLE. */
export const offerBamfCharacter: Operation<'mutation', T.OfferBamfCharacterInput, T.OfferBamfCharacterPayload> = {
  kind: 'mutation',
  path: ["offerBamfCharacter"],
  definition: ["mutation OfferBamfCharacterMutation($input:OfferBamfCharacterInput!){offerBamfCharacter(input:$input){...OfferBamfCharacterPayload}}", OfferBamfCharacterPayload],
};

/** Starts an auction of special abilities, which are sold from the most minor up. Each character bids with as many points as it has TAL. For game masters and integrations with RUN_TABLE. */
export const openBamfAuction: Operation<'mutation', T.OpenBamfAuctionInput, T.OpenBamfAuctionPayload> = {
  kind: 'mutation',
  path: ["openBamfAuction"],
  definition: ["mutation OpenBamfAuctionMutation($input:OpenBamfAuctionInput!){openBamfAuction(input:$input){...OpenBamfAuctionPayload}}", OpenBamfAuctionPayload],
};

/** Marks the start of play on the seeds that were last committed to. For game masters. */
export const openPlaySession: Operation<'mutation', T.OpenPlaySessionInput, T.OpenPlaySessionPayload> = {
  kind: 'mutation',
  path: ["openPlaySession"],
  definition: ["mutation OpenPlaySessionMutation($input:OpenPlaySessionInput!){openPlaySession(input:$input){...OpenPlaySessionPayload}}", OpenPlaySessionPayload],
};

/** Announces free seats. Whoever is given the recruitment’s id can read it and apply. For game masters. */
export const openRecruitment: Operation<'mutation', T.OpenRecruitmentInput, T.OpenRecruitmentPayload> = {
  kind: 'mutation',
  path: ["openRecruitment"],
  definition: ["mutation OpenRecruitmentMutation($input:OpenRecruitmentInput!){openRecruitment(input:$input){...OpenRecruitmentPayload}}", OpenRecruitmentPayload],
};

/** Sets anything on a sheet, whatever the rules would say. What is left out stays. For game masters and integrations with RUN_TABLE. */
export const overrideBamfSheet: Operation<'mutation', T.OverrideBamfSheetInput, T.OverrideBamfSheetPayload> = {
  kind: 'mutation',
  path: ["overrideBamfSheet"],
  definition: ["mutation OverrideBamfSheetMutation($input:OverrideBamfSheetInput!){overrideBamfSheet(input:$input){...OverrideBamfSheetPayload}}", OverrideBamfSheetPayload],
};

/** Sets anything on a sheet, and says so in the journal. For game masters and integrations with RUN_TABLE. */
export const overrideBattleDiceSheet: Operation<'mutation', T.OverrideBattleDiceSheetInput, T.OverrideBattleDiceSheetPayload> = {
  kind: 'mutation',
  path: ["overrideBattleDiceSheet"],
  definition: ["mutation OverrideBattleDiceSheetMutation($input:OverrideBattleDiceSheetInput!){overrideBattleDiceSheet(input:$input){...OverrideBattleDiceSheetPayload}}", OverrideBattleDiceSheetPayload],
};

/** Sets anything on a sheet: levels, wounds and healing, skills, equipment. What is left out stays. For game masters and integrations with RUN_TABLE. */
export const overrideChaosEarthSheet: Operation<'mutation', T.OverrideChaosEarthSheetInput, T.OverrideChaosEarthSheetPayload> = {
  kind: 'mutation',
  path: ["overrideChaosEarthSheet"],
  definition: ["mutation OverrideChaosEarthSheetMutation($input:OverrideChaosEarthSheetInput!){overrideChaosEarthSheet(input:$input){...OverrideChaosEarthSheetPayload}}", OverrideChaosEarthSheetPayload],
};

/** What a pack would add to a campaign, and what would clash. It changes nothing. For game masters. */
export const packPreview: Operation<'query', T.PackPreviewQueryVariables, T.PackPreviewQuery['packPreview']> = {
  kind: 'query',
  path: ["packPreview"],
  definition: ["query PackPreviewQuery($campaignId:ID!$document:String!){packPreview(campaignId:$campaignId document:$document){...PackPreview}}", PackPreview],
};

/** Moves the clock for everyone, archived or not: they recover, pay upkeep, wake or die, and effects run out. Those in a running encounter catch up as they leave it. For game masters and integrations with RUN_TABLE. */
export const passBamfTime: Operation<'mutation', T.PassBamfTimeInput, T.PassBamfTimePayload> = {
  kind: 'mutation',
  path: ["passBamfTime"],
  definition: ["mutation PassBamfTimeMutation($input:PassBamfTimeInput!){passBamfTime(input:$input){...PassBamfTimePayload}}", PassBamfTimePayload],
};

/** Lets time pass for every character. Those in a fight catch up when it ends. For game masters and integrations with RUN_TABLE. */
export const passBattleDiceTime: Operation<'mutation', T.PassBattleDiceTimeInput, T.PassBattleDiceTimePayload> = {
  kind: 'mutation',
  path: ["passBattleDiceTime"],
  definition: ["mutation PassBattleDiceTimeMutation($input:PassBattleDiceTimeInput!){passBattleDiceTime(input:$input){...PassBattleDiceTimePayload}}", PassBattleDiceTimePayload],
};

/** Moves the campaign’s clock. The wounded recover, archived ones too; those in a fight do as it ends. For game masters and integrations with RUN_TABLE. */
export const passChaosEarthTime: Operation<'mutation', T.PassChaosEarthTimeInput, T.PassChaosEarthTimePayload> = {
  kind: 'mutation',
  path: ["passChaosEarthTime"],
  definition: ["mutation PassChaosEarthTimeMutation($input:PassChaosEarthTimeInput!){passChaosEarthTime(input:$input){...PassChaosEarthTimePayload}}", PassChaosEarthTimePayload],
};

/** WebAuthn’s options for making a passkey, as JSON, good for five minutes. For users. */
export const passkeyCreationOptions: Operation<'query', T.PasskeyCreationOptionsVariables, T.PasskeyCreationOptions['passkeyCreationOptions']> = {
  kind: 'query',
  path: ["passkeyCreationOptions"],
  definition: ["query PasskeyCreationOptions{passkeyCreationOptions}"],
};

/** WebAuthn’s options for signing in, as JSON, good for five minutes. Needs no token. */
export const passkeyRequestOptions: Operation<'query', T.PasskeyRequestOptionsVariables, T.PasskeyRequestOptions['passkeyRequestOptions']> = {
  kind: 'query',
  path: ["passkeyRequestOptions"],
  definition: ["query PasskeyRequestOptions{passkeyRequestOptions}"],
};

/** The caller’s passkeys, oldest first. */
export const passkeys: Operation<'query', T.PasskeysVariables, NonNullable<T.Passkeys['viewer']>['passkeys']> = {
  kind: 'query',
  path: ["viewer","passkeys"],
  definition: ["query Passkeys{viewer{passkeys{...Passkey}}}", Passkey],
};

/** Oldest first: all for game masters, and for an integration its own. */
export const pendingAwards: Operation<'query', T.PendingAwardsQueryVariables, NonNullable<NonNullable<T.PendingAwardsQuery['campaign']>['bamf']>['pendingAwards']> = {
  kind: 'query',
  path: ["campaign","bamf","pendingAwards"],
  definition: ["query PendingAwardsQuery($campaignId:ID!){campaign(id:$campaignId){bamf{pendingAwards{...PendingAward}}}}", PendingAward],
};

/** What the caller must decide now, in all their campaigns. */
export const pendingDecisions: Operation<'query', T.PendingDecisionsQueryVariables, NonNullable<T.PendingDecisionsQuery['viewer']>['pendingDecisions']> = {
  kind: 'query',
  path: ["viewer","pendingDecisions"],
  definition: ["query PendingDecisionsQuery{viewer{pendingDecisions{...PendingDecision}}}", PendingDecision],
};

/** Runs the command behind an action, for whoever may send that command. A parameter without an argument takes its default. If that leaves a fight waiting for nobody, it runs on. */
export const performAction: Operation<'mutation', T.PerformActionInput, T.PerformActionPayload> = {
  kind: 'mutation',
  path: ["performAction"],
  definition: ["mutation PerformActionMutation($input:PerformActionInput!){performAction(input:$input){...PerformActionPayload}}", PerformActionPayload],
};

/** Reads a line as a person types it in chat, and performs the one action that it means. A line with two meanings or none is refused with lines that would work. */
export const performText: Operation<'mutation', T.PerformTextInput, T.PerformTextPayload> = {
  kind: 'mutation',
  path: ["performText"],
  definition: ["mutation PerformTextMutation($input:PerformTextInput!){performText(input:$input){...PerformTextPayload}}", PerformTextPayload],
};

/** Every play session, oldest first; the last is the live one. */
export const playSessions: Operation<'pages', T.PlaySessionsQueryVariables, NonNullable<T.PlaySessionsQuery['campaign']>['playSessions']> = {
  kind: 'pages',
  path: ["campaign","playSessions"],
  definition: ["query PlaySessionsQuery($campaignId:ID!$first:Int$after:String$last:Int$before:String){campaign(id:$campaignId){playSessions(first:$first after:$after last:$last before:$before){...PlaySessionConnection}}}", PlaySessionConnection],
};

/** What `awardPlusPointsFromCsv` would do, for those who may send it. It changes nothing. Null for a campaign that the caller is not in. */
export const plusPointCsvPreview: Operation<'query', T.PlusPointCsvPreviewQueryVariables, T.PlusPointCsvPreviewQuery['plusPointCsvPreview']> = {
  kind: 'query',
  path: ["plusPointCsvPreview"],
  definition: ["query PlusPointCsvPreviewQuery($campaignId:ID!$csv:String$base64:String$encoding:String$sheet:String$reason:String$batch:String$skipGuests:Boolean$newRows:[Int!]$paidRows:[Int!]$correctedRows:[Int!]){plusPointCsvPreview(campaignId:$campaignId csv:$csv base64:$base64 encoding:$encoding sheet:$sheet reason:$reason batch:$batch skipGuests:$skipGuests newRows:$newRows paidRows:$paidRows correctedRows:$correctedRows){...PlusPointCsvPreview}}", PlusPointCsvPreview],
};

/** Every award and spend, oldest first. */
export const plusPointLedger: Operation<'pages', T.PlusPointLedgerQueryVariables, NonNullable<NonNullable<T.PlusPointLedgerQuery['character']>['bamf']>['plusPointLedger']> = {
  kind: 'pages',
  path: ["character","bamf","plusPointLedger"],
  definition: ["query PlusPointLedgerQuery($characterId:ID!$first:Int$after:String$asMemberId:ID){character(id:$characterId asMemberId:$asMemberId){bamf{plusPointLedger(first:$first after:$after){...PlusPointEntryConnection}}}}", PlusPointEntryConnection],
};

/** What a purchase would cost, or why it would be refused. Null unless the caller may read the sheet. */
export const plusPointQuote: Operation<'query', T.PlusPointQuoteQueryVariables, T.PlusPointQuoteQuery['plusPointQuote']> = {
  kind: 'query',
  path: ["plusPointQuote"],
  definition: ["query PlusPointQuoteQuery($characterId:ID!$purchase:PlusPointPurchase!$skill:String$ability:String$specialAbility:String$price:Int){plusPointQuote(characterId:$characterId purchase:$purchase skill:$skill ability:$ability specialAbility:$specialAbility price:$price){...PlusPointQuote}}", PlusPointQuote],
};

/** The posts that the caller may read, oldest first. */
export const postRollChatTexts: Operation<'pages', T.PostRollChatTextsQueryVariables, NonNullable<T.PostRollChatTextsQuery['campaign']>['posts']> = {
  kind: 'pages',
  path: ["campaign","posts"],
  definition: ["query PostRollChatTextsQuery($campaignId:ID!$service:ChatService!$first:Int$after:String){campaign(id:$campaignId){posts(first:$first after:$after){nodes{id rolls{sequence undone chatText(service:$service)}}pageInfo{...PageInfo}}}}", PageInfo],
};

/** The posts that the caller may read, oldest first. */
export const posts: Operation<'pages', T.PostsQueryVariables, NonNullable<T.PostsQuery['campaign']>['posts']> = {
  kind: 'pages',
  path: ["campaign","posts"],
  definition: ["query PostsQuery($campaignId:ID!$first:Int$after:String$last:Int$before:String$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){posts(first:$first after:$after last:$last before:$before){...PostConnection}}}", PostConnection],
};

/** For a watcher or the target of an attack: does something faster first, or lets the action pass. For game masters, players and integrations with RUN_TABLE. */
export const preemptBattleDiceAction: Operation<'mutation', T.PreemptBattleDiceActionInput, T.PreemptBattleDiceActionPayload> = {
  kind: 'mutation',
  path: ["preemptBattleDiceAction"],
  definition: ["mutation PreemptBattleDiceActionMutation($input:PreemptBattleDiceActionInput!){preemptBattleDiceAction(input:$input){...PreemptBattleDiceActionPayload}}", PreemptBattleDiceActionPayload],
};

/** Null when there is no such prepared encounter or the caller may not see it. */
export const preparedEncounter: Operation<'query', T.PreparedEncounterQueryVariables, T.PreparedEncounterQuery['preparedEncounter']> = {
  kind: 'query',
  path: ["preparedEncounter"],
  definition: ["query PreparedEncounterQuery($id:ID!$asMemberId:ID){preparedEncounter(id:$id asMemberId:$asMemberId){...PreparedEncounter}}", PreparedEncounter],
};

/** As `forecast`, of a prepared encounter against the party as it is today. Each fight begins afresh, with its own initiative. Null but for game masters. */
export const preparedEncounterForecast: Operation<'query', T.PreparedEncounterForecastQueryVariables, T.PreparedEncounterForecastQuery['preparedEncounterForecast']> = {
  kind: 'query',
  path: ["preparedEncounterForecast"],
  definition: ["query PreparedEncounterForecastQuery($preparedEncounterId:ID!$partyIds:[ID!]$fights:Int$seed:Int){preparedEncounterForecast(preparedEncounterId:$preparedEncounterId partyIds:$partyIds fights:$fights seed:$seed){...Forecast}}", Forecast],
};

/** Oldest first. Empty but for game masters. */
export const preparedEncounters: Operation<'pages', T.PreparedEncountersQueryVariables, NonNullable<T.PreparedEncountersQuery['campaign']>['preparedEncounters']> = {
  kind: 'pages',
  path: ["campaign","preparedEncounters"],
  definition: ["query PreparedEncountersQuery($campaignId:ID!$first:Int$after:String$search:String$archived:Boolean$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){preparedEncounters(first:$first after:$after search:$search archived:$archived){...PreparedEncounterConnection}}}", PreparedEncounterConnection],
};

/** Writes down a fight to start later. Players can learn nothing of it until then. For game masters and integrations with RUN_TABLE. */
export const prepareEncounter: Operation<'mutation', T.PrepareEncounterInput, T.PrepareEncounterPayload> = {
  kind: 'mutation',
  path: ["prepareEncounter"],
  definition: ["mutation PrepareEncounterMutation($input:PrepareEncounterInput!){prepareEncounter(input:$input){...PrepareEncounterPayload}}", PrepareEncounterPayload],
};

/** The `applicationServerKey` for a browser’s `pushManager.subscribe`. It never changes. */
export const pushPublicKey: Operation<'query', T.PushPublicKeyQueryVariables, T.PushPublicKeyQuery['pushPublicKey']> = {
  kind: 'query',
  path: ["pushPublicKey"],
  definition: ["query PushPublicKeyQuery{pushPublicKey}"],
};

/** Rates the draft of another player who has chosen PEER_RATING. Each score is the mean of its ratings, to the nearest 10. For game masters, players and integrations with RUN_TABLE. */
export const rateBamfCharacter: Operation<'mutation', T.RateBamfCharacterInput, T.RateBamfCharacterPayload> = {
  kind: 'mutation',
  path: ["rateBamfCharacter"],
  definition: ["mutation RateBamfCharacterMutation($input:RateBamfCharacterInput!){rateBamfCharacter(input:$input){...RateBamfCharacterPayload}}", RateBamfCharacterPayload],
};

/** Hands a character to another player, or to none. For game masters and integrations with RUN_TABLE. */
export const reassignCharacter: Operation<'mutation', T.ReassignCharacterInput, T.ReassignCharacterPayload> = {
  kind: 'mutation',
  path: ["reassignCharacter"],
  definition: ["mutation ReassignCharacterMutation($input:ReassignCharacterInput!){reassignCharacter(input:$input){...ReassignCharacterPayload}}", ReassignCharacterPayload],
};

/** Whether the caller could replace a lost device. For users. */
export const recoveryStatus: Operation<'query', T.RecoveryStatusQueryVariables, T.RecoveryStatusQuery['recoveryStatus']> = {
  kind: 'query',
  path: ["recoveryStatus"],
  definition: ["query RecoveryStatusQuery{recoveryStatus{...RecoveryStatus}}", RecoveryStatus],
};

/** An announcement, or null. Needs no token. */
export const recruitment: Operation<'query', T.RecruitmentQueryVariables, T.RecruitmentQuery['recruitment']> = {
  kind: 'query',
  path: ["recruitment"],
  definition: ["query RecruitmentQuery($id:ID!){recruitment(id:$id){...Recruitment}}", Recruitment],
};

/** Its announcements for players, oldest first. */
export const recruitments: Operation<'pages', T.RecruitmentsQueryVariables, NonNullable<T.RecruitmentsQuery['campaign']>['recruitments']> = {
  kind: 'pages',
  path: ["campaign","recruitments"],
  definition: ["query RecruitmentsQuery($campaignId:ID!$first:Int$after:String){campaign(id:$campaignId){recruitments(first:$first after:$after){...RecruitmentConnection}}}", RecruitmentConnection],
};

/** Takes an external id, and a player’s seat too if the integration `seatsNewcomers`. An integration with PLAY_FOR_MEMBERS can then play as the caller for whoever has that id, so redeem only a code that you asked for. For users. */
export const redeemLinkCode: Operation<'mutation', T.RedeemLinkCodeInput, T.RedeemLinkCodePayload> = {
  kind: 'mutation',
  path: ["redeemLinkCode"],
  definition: ["mutation RedeemLinkCodeMutation($input:RedeemLinkCodeInput!){redeemLinkCode(input:$input){...RedeemLinkCodePayload}}", RedeemLinkCodePayload],
};

/** Trades a recovery code for a token. Needs no token, and ignores any that is sent. */
export const redeemRecoveryCode: Operation<'mutation', T.RedeemRecoveryCodeInput, T.RedeemRecoveryCodePayload> = {
  kind: 'mutation',
  path: ["redeemRecoveryCode"],
  definition: ["mutation RedeemRecoveryCodeMutation($input:RedeemRecoveryCodeInput!){redeemRecoveryCode(input:$input){...RedeemRecoveryCodePayload}}", RedeemRecoveryCodePayload],
};

/** Trades a sign-in code for a token. Needs no token, and ignores any that is sent. The code that a server without users prints as it starts also makes its first user. */
export const redeemSignInCode: Operation<'mutation', T.RedeemSignInCodeInput, T.RedeemSignInCodePayload> = {
  kind: 'mutation',
  path: ["redeemSignInCode"],
  definition: ["mutation RedeemSignInCodeMutation($input:RedeemSignInCodeInput!){redeemSignInCode(input:$input){...RedeemSignInCodePayload}}", RedeemSignInCodePayload],
};

/** Makes an integration that any game master can install, and its token. For users. */
export const registerIntegration: Operation<'mutation', T.RegisterIntegrationInput, T.RegisterIntegrationPayload> = {
  kind: 'mutation',
  path: ["registerIntegration"],
  definition: ["mutation RegisterIntegrationMutation($input:RegisterIntegrationInput!){registerIntegration(input:$input){...RegisterIntegrationPayload}}", RegisterIntegrationPayload],
};

/** Ends a user’s suspension. For the operator. */
export const reinstateUser: Operation<'mutation', T.ReinstateUserInput, T.ReinstateUserPayload> = {
  kind: 'mutation',
  path: ["reinstateUser"],
  definition: ["mutation ReinstateUserMutation($input:ReinstateUserInput!){reinstateUser(input:$input){...ReinstateUserPayload}}", ReinstateUserPayload],
};

/** Gives a user who lost their token a new one. For the operator. */
export const reissueUserToken: Operation<'mutation', T.ReissueUserTokenInput, T.ReissueUserTokenPayload> = {
  kind: 'mutation',
  path: ["reissueUserToken"],
  definition: ["mutation ReissueUserTokenMutation($input:ReissueUserTokenInput!){reissueUserToken(input:$input){...ReissueUserTokenPayload}}", ReissueUserTokenPayload],
};

/** Rules whether two of a character’s skills are related, whatever their categories. For game masters and integrations with RUN_TABLE. */
export const relateBamfSkills: Operation<'mutation', T.RelateBamfSkillsInput, T.RelateBamfSkillsPayload> = {
  kind: 'mutation',
  path: ["relateBamfSkills"],
  definition: ["mutation RelateBamfSkillsMutation($input:RelateBamfSkillsInput!){relateBamfSkills(input:$input){...RelateBamfSkillsPayload}}", RelateBamfSkillsPayload],
};

/** Fills a weapon’s magazine. In a running fight, only a game master can. For game masters, players and integrations with RUN_TABLE. */
export const reloadBamfWeapon: Operation<'mutation', T.ReloadBamfWeaponInput, T.ReloadBamfWeaponPayload> = {
  kind: 'mutation',
  path: ["reloadBamfWeapon"],
  definition: ["mutation ReloadBamfWeaponMutation($input:ReloadBamfWeaponInput!){reloadBamfWeapon(input:$input){...ReloadBamfWeaponPayload}}", ReloadBamfWeaponPayload],
};

/** Fills a gun, outside a fight. For game masters, players and integrations with RUN_TABLE. */
export const reloadChaosEarthWeapon: Operation<'mutation', T.ReloadChaosEarthWeaponInput, T.ReloadChaosEarthWeaponPayload> = {
  kind: 'mutation',
  path: ["reloadChaosEarthWeapon"],
  definition: ["mutation ReloadChaosEarthWeaponMutation($input:ReloadChaosEarthWeaponInput!){reloadChaosEarthWeapon(input:$input){...ReloadChaosEarthWeaponPayload}}", ReloadChaosEarthWeaponPayload],
};

/** Takes a combatant out of an encounter altogether. Everyone else keeps their place on the clock. For game masters and integrations with RUN_TABLE. */
export const removeBamfCombatant: Operation<'mutation', T.RemoveBamfCombatantInput, T.RemoveBamfCombatantPayload> = {
  kind: 'mutation',
  path: ["removeBamfCombatant"],
  definition: ["mutation RemoveBamfCombatantMutation($input:RemoveBamfCombatantInput!){removeBamfCombatant(input:$input){...RemoveBamfCombatantPayload}}", RemoveBamfCombatantPayload],
};

/** Takes an entry out of the campaign’s catalog; one of the book’s that it had replaced comes back. Sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
export const removeBamfHomebrew: Operation<'mutation', T.RemoveBamfHomebrewInput, T.RemoveBamfHomebrewPayload> = {
  kind: 'mutation',
  path: ["removeBamfHomebrew"],
  definition: ["mutation RemoveBamfHomebrewMutation($input:RemoveBamfHomebrewInput!){removeBamfHomebrew(input:$input){...RemoveBamfHomebrewPayload}}", RemoveBamfHomebrewPayload],
};

/** Takes ordinary gear off a character. For game masters, players and integrations with RUN_TABLE. */
export const removeGear: Operation<'mutation', T.RemoveGearInput, T.RemoveGearPayload> = {
  kind: 'mutation',
  path: ["removeGear"],
  definition: ["mutation RemoveGearMutation($input:RemoveGearInput!){removeGear(input:$input){...RemoveGearPayload}}", RemoveGearPayload],
};

/** Puts a person or an integration out, but never the campaign’s owner. Their characters and entries stay. For game masters. */
export const removeMember: Operation<'mutation', T.RemoveMemberInput, T.RemoveMemberPayload> = {
  kind: 'mutation',
  path: ["removeMember"],
  definition: ["mutation RemoveMemberMutation($input:RemoveMemberInput!){removeMember(input:$input){...RemoveMemberPayload}}", RemoveMemberPayload],
};

/** Forgets one of the caller’s passkeys. The devices that it has signed in keep their tokens. For users. */
export const removePasskey: Operation<'mutation', T.RemovePasskeyInput, T.RemovePasskeyPayload> = {
  kind: 'mutation',
  path: ["removePasskey"],
  definition: ["mutation RemovePasskeyMutation($input:RemovePasskeyInput!){removePasskey(input:$input){...RemovePasskeyPayload}}", RemovePasskeyPayload],
};

/** Takes a post out of the story, edited or not. Its rolls stay in the journal, and an undo brings it back. For game masters and integrations with RUN_TABLE. */
export const removePost: Operation<'mutation', T.RemovePostInput, T.RemovePostPayload> = {
  kind: 'mutation',
  path: ["removePost"],
  definition: ["mutation RemovePostMutation($input:RemovePostInput!){removePost(input:$input){...RemovePostPayload}}", RemovePostPayload],
};

/** Gives a character a new name. For game masters, players and integrations with RUN_TABLE. */
export const renameCharacter: Operation<'mutation', T.RenameCharacterInput, T.RenameCharacterPayload> = {
  kind: 'mutation',
  path: ["renameCharacter"],
  definition: ["mutation RenameCharacterMutation($input:RenameCharacterInput!){renameCharacter(input:$input){...RenameCharacterPayload}}", RenameCharacterPayload],
};

/** Changes the caller’s name, in all their campaigns. For users. */
export const renameViewer: Operation<'mutation', T.RenameViewerInput, T.RenameViewerPayload> = {
  kind: 'mutation',
  path: ["renameViewer"],
  definition: ["mutation RenameViewerMutation($input:RenameViewerInput!){renameViewer(input:$input){...RenameViewerPayload}}", RenameViewerPayload],
};

/** Takes wear off an item, which gives armor and shields their soak back. For game masters and integrations with RUN_TABLE. */
export const repairBamfItem: Operation<'mutation', T.RepairBamfItemInput, T.RepairBamfItemPayload> = {
  kind: 'mutation',
  path: ["repairBamfItem"],
  definition: ["mutation RepairBamfItemMutation($input:RepairBamfItemInput!){repairBamfItem(input:$input){...RepairBamfItemPayload}}", RepairBamfItemPayload],
};

/** Repairs an item outside a fight. Its owner clears a lock-up with a repair check. All else is an overhaul: an Engineering check, once a day for each item. For game masters, players and integrations with RUN_TABLE. */
export const repairBattleDiceItem: Operation<'mutation', T.RepairBattleDiceItemInput, T.RepairBattleDiceItemPayload> = {
  kind: 'mutation',
  path: ["repairBattleDiceItem"],
  definition: ["mutation RepairBattleDiceItemMutation($input:RepairBattleDiceItemInput!){repairBattleDiceItem(input:$input){...RepairBattleDiceItemPayload}}", RepairBattleDiceItemPayload],
};

/** Gives up the combatant’s next action, and any extra attack, to rewrite the rest of its plan. For game masters, players and integrations with RUN_TABLE. */
export const replanChaosEarthActions: Operation<'mutation', T.ReplanChaosEarthActionsInput, T.ReplanChaosEarthActionsPayload> = {
  kind: 'mutation',
  path: ["replanChaosEarthActions"],
  definition: ["mutation ReplanChaosEarthActionsMutation($input:ReplanChaosEarthActionsInput!){replanChaosEarthActions(input:$input){...ReplanChaosEarthActionsPayload}}", ReplanChaosEarthActionsPayload],
};

/** Sends a message again, under the same id and filtered anew. For the webhook’s owner. */
export const resendWebhookDelivery: Operation<'mutation', T.ResendWebhookDeliveryInput, T.ResendWebhookDeliveryPayload> = {
  kind: 'mutation',
  path: ["resendWebhookDelivery"],
  definition: ["mutation ResendWebhookDeliveryMutation($input:ResendWebhookDeliveryInput!){resendWebhookDelivery(input:$input){...ResendWebhookDeliveryPayload}}", ResendWebhookDeliveryPayload],
};

/** Brings an archived campaign back into play. For game masters and integrations with RUN_TABLE. */
export const restoreCampaign: Operation<'mutation', T.RestoreCampaignInput, T.RestoreCampaignPayload> = {
  kind: 'mutation',
  path: ["restoreCampaign"],
  definition: ["mutation RestoreCampaignMutation($input:RestoreCampaignInput!){restoreCampaign(input:$input){...RestoreCampaignPayload}}", RestoreCampaignPayload],
};

/** Brings an archived character back into play. For game masters, players and integrations with RUN_TABLE. */
export const restoreCharacter: Operation<'mutation', T.RestoreCharacterInput, T.RestoreCharacterPayload> = {
  kind: 'mutation',
  path: ["restoreCharacter"],
  definition: ["mutation RestoreCharacterMutation($input:RestoreCharacterInput!){restoreCharacter(input:$input){...RestoreCharacterPayload}}", RestoreCharacterPayload],
};

/** Brings an archived note back. For game masters, players and integrations with RUN_TABLE. */
export const restoreNote: Operation<'mutation', T.RestoreNoteInput, T.RestoreNotePayload> = {
  kind: 'mutation',
  path: ["restoreNote"],
  definition: ["mutation RestoreNoteMutation($input:RestoreNoteInput!){restoreNote(input:$input){...RestoreNotePayload}}", RestoreNotePayload],
};

/** Brings back a prepared encounter that was archived or started. For game masters and integrations with RUN_TABLE. */
export const restorePreparedEncounter: Operation<'mutation', T.RestorePreparedEncounterInput, T.RestorePreparedEncounterPayload> = {
  kind: 'mutation',
  path: ["restorePreparedEncounter"],
  definition: ["mutation RestorePreparedEncounterMutation($input:RestorePreparedEncounterInput!){restorePreparedEncounter(input:$input){...RestorePreparedEncounterPayload}}", RestorePreparedEncounterPayload],
};

/** Brings an archived roll table back. For game masters and integrations with RUN_TABLE. */
export const restoreRollTable: Operation<'mutation', T.RestoreRollTableInput, T.RestoreRollTablePayload> = {
  kind: 'mutation',
  path: ["restoreRollTable"],
  definition: ["mutation RestoreRollTableMutation($input:RestoreRollTableInput!){restoreRollTable(input:$input){...RestoreRollTablePayload}}", RestoreRollTablePayload],
};

/** Brings an archived template back into the bestiary. For game masters and integrations with RUN_TABLE. */
export const restoreTemplate: Operation<'mutation', T.RestoreTemplateInput, T.RestoreTemplatePayload> = {
  kind: 'mutation',
  path: ["restoreTemplate"],
  definition: ["mutation RestoreTemplateMutation($input:RestoreTemplateInput!){restoreTemplate(input:$input){...RestoreTemplatePayload}}", RestoreTemplatePayload],
};

/** Lets the table know of a hidden character, and of what it has done. For game masters and integrations with RUN_TABLE. */
export const revealCharacter: Operation<'mutation', T.RevealCharacterInput, T.RevealCharacterPayload> = {
  kind: 'mutation',
  path: ["revealCharacter"],
  definition: ["mutation RevealCharacterMutation($input:RevealCharacterInput!){revealCharacter(input:$input){...RevealCharacterPayload}}", RevealCharacterPayload],
};

/** Shows the table a command that was sent with `secret: true`. For game masters and integrations with RUN_TABLE. */
export const revealEntry: Operation<'mutation', T.RevealEntryInput, T.RevealEntryPayload> = {
  kind: 'mutation',
  path: ["revealEntry"],
  definition: ["mutation RevealEntryMutation($input:RevealEntryInput!){revealEntry(input:$input){...RevealEntryPayload}}", RevealEntryPayload],
};

/** Lets the table, or chosen members, read a note as it now is, and none of its earlier texts. For game masters, players and integrations with RUN_TABLE. */
export const revealNote: Operation<'mutation', T.RevealNoteInput, T.RevealNotePayload> = {
  kind: 'mutation',
  path: ["revealNote"],
  definition: ["mutation RevealNoteMutation($input:RevealNoteInput!){revealNote(input:$input){...RevealNotePayload}}", RevealNotePayload],
};

/** Lets a hidden special ability be known, and used by its player. For game masters and integrations with RUN_TABLE. */
export const revealSpecialAbility: Operation<'mutation', T.RevealSpecialAbilityInput, T.RevealSpecialAbilityPayload> = {
  kind: 'mutation',
  path: ["revealSpecialAbility"],
  definition: ["mutation RevealSpecialAbilityMutation($input:RevealSpecialAbilityInput!){revealSpecialAbility(input:$input){...RevealSpecialAbilityPayload}}", RevealSpecialAbilityPayload],
};

/** Ends an app’s access, with its refresh token. For users. */
export const revokeApp: Operation<'mutation', T.RevokeAppInput, T.RevokeAppPayload> = {
  kind: 'mutation',
  path: ["revokeApp"],
  definition: ["mutation RevokeAppMutation($input:RevokeAppInput!){revokeApp(input:$input){...RevokeAppPayload}}", RevokeAppPayload],
};

/** Withdraws an unused invite. For game masters. */
export const revokeInvite: Operation<'mutation', T.RevokeInviteInput, T.RevokeInvitePayload> = {
  kind: 'mutation',
  path: ["revokeInvite"],
  definition: ["mutation RevokeInviteMutation($input:RevokeInviteInput!){revokeInvite(input:$input){...RevokeInvitePayload}}", RevokeInvitePayload],
};

/** Ends one of the caller’s tokens, or one of an integration that their campaign added. Unless it is the token that sends this, the tokens, codes, open invites and links that it made end too, and its webhooks are paused. A limited token may end only itself. */
export const revokeToken: Operation<'mutation', T.RevokeTokenInput, T.RevokeTokenPayload> = {
  kind: 'mutation',
  path: ["revokeToken"],
  definition: ["mutation RevokeTokenMutation($input:RevokeTokenInput!){revokeToken(input:$input){...RevokeTokenPayload}}", RevokeTokenPayload],
};

/** Undoes everything after one entry, as a single entry that can itself be undone. Membership, invites, tokens and seeds stay as they are. For game masters and integrations with RUN_TABLE. */
export const rewindCampaign: Operation<'mutation', T.RewindCampaignInput, T.RewindCampaignPayload> = {
  kind: 'mutation',
  path: ["rewindCampaign"],
  definition: ["mutation RewindCampaignMutation($input:RewindCampaignInput!){rewindCampaign(input:$input){...RewindCampaignPayload}}", RewindCampaignPayload],
};

/** What `rewindCampaign` would do. For game masters. */
export const rewindPreview: Operation<'query', T.RewindPreviewQueryVariables, NonNullable<T.RewindPreviewQuery['campaign']>['rewindPreview']> = {
  kind: 'query',
  path: ["campaign","rewindPreview"],
  definition: ["query RewindPreviewQuery($campaignId:ID!$toSequence:Int!){campaign(id:$campaignId){rewindPreview(toSequence:$toSequence){...RewindPreview}}}", RewindPreview],
};

/** Rolls an opposed contest of two ability scores, the challenger’s dice first. For game masters, players and integrations with RUN_TABLE. */
export const rollBamfContest: Operation<'mutation', T.RollBamfContestInput, T.RollBamfContestPayload> = {
  kind: 'mutation',
  path: ["rollBamfContest"],
  definition: ["mutation RollBamfContestMutation($input:RollBamfContestInput!){rollBamfContest(input:$input){...RollBamfContestPayload}}", RollBamfContestPayload],
};

/** Rolls the ability scores of a draft, in the order of the campaign’s sets and in the place of any that were chosen. Each is rolled once, and a player has one rolled draft at a time. For game masters, players and integrations with RUN_TABLE. */
export const rollBamfScores: Operation<'mutation', T.RollBamfScoresInput, T.RollBamfScoresPayload> = {
  kind: 'mutation',
  path: ["rollBamfScores"],
  definition: ["mutation RollBamfScoresMutation($input:RollBamfScoresInput!){rollBamfScores(input:$input){...RollBamfScoresPayload}}", RollBamfScoresPayload],
};

/** Rolls each attribute of a draft on 3d6, in the place of those that were chosen. They stand, and only a game master rolls again. For game masters, players and integrations with RUN_TABLE. */
export const rollBattleDiceAttributes: Operation<'mutation', T.RollBattleDiceAttributesInput, T.RollBattleDiceAttributesPayload> = {
  kind: 'mutation',
  path: ["rollBattleDiceAttributes"],
  definition: ["mutation RollBattleDiceAttributesMutation($input:RollBattleDiceAttributesInput!){rollBattleDiceAttributes(input:$input){...RollBattleDiceAttributesPayload}}", RollBattleDiceAttributesPayload],
};

/** Sets two characters against each other, and rolls again on a tie. For game masters and integrations with RUN_TABLE. */
export const rollBattleDiceMatch: Operation<'mutation', T.RollBattleDiceMatchInput, T.RollBattleDiceMatchPayload> = {
  kind: 'mutation',
  path: ["rollBattleDiceMatch"],
  definition: ["mutation RollBattleDiceMatchMutation($input:RollBattleDiceMatchInput!){rollBattleDiceMatch(input:$input){...RollBattleDiceMatchPayload}}", RollBattleDiceMatchPayload],
};

/** Rolls ordinary dice into the journal, in any rule system. For game masters, players and integrations with RUN_TABLE. */
export const rollDice: Operation<'mutation', T.RollDiceInput, T.RollDicePayload> = {
  kind: 'mutation',
  path: ["rollDice"],
  definition: ["mutation RollDiceMutation($input:RollDiceInput!){rollDice(input:$input){...RollDicePayload}}", RollDicePayload],
};

/** The rolls that its game makes. `FREE`, which every game has, is not among them. */
export const rollKinds: Operation<'query', T.RollKindsQueryVariables, NonNullable<T.RollKindsQuery['campaign']>['rollKinds']> = {
  kind: 'query',
  path: ["campaign","rollKinds"],
  definition: ["query RollKindsQuery($campaignId:ID!){campaign(id:$campaignId){rollKinds{...RollKind}}}", RollKind],
};

/** Rolls on a table, and on those that its row leads to. What comes up on a hidden one is hidden too. For game masters, players and integrations with RUN_TABLE. */
export const rollOnTable: Operation<'mutation', T.RollOnTableInput, T.RollOnTablePayload> = {
  kind: 'mutation',
  path: ["rollOnTable"],
  definition: ["mutation RollOnTableMutation($input:RollOnTableInput!){rollOnTable(input:$input){...RollOnTablePayload}}", RollOnTablePayload],
};

/** Null when there is no such roll table or the caller may not see it. */
export const rollTable: Operation<'query', T.RollTableQueryVariables, T.RollTableQuery['rollTable']> = {
  kind: 'query',
  path: ["rollTable"],
  definition: ["query RollTableQuery($id:ID!$asMemberId:ID){rollTable(id:$id asMemberId:$asMemberId){...RollTable}}", RollTable],
};

/** The roll tables that the caller may read, oldest first. */
export const rollTables: Operation<'pages', T.RollTablesQueryVariables, NonNullable<T.RollTablesQuery['campaign']>['rollTables']> = {
  kind: 'pages',
  path: ["campaign","rollTables"],
  definition: ["query RollTablesQuery($campaignId:ID!$first:Int$after:String$search:String$archived:Boolean$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){rollTables(first:$first after:$after search:$search archived:$archived){...RollTableConnection}}}", RollTableConnection],
};

/** Gives a webhook a new secret. For its owner. */
export const rotateWebhookSecret: Operation<'mutation', T.RotateWebhookSecretInput, T.RotateWebhookSecretPayload> = {
  kind: 'mutation',
  path: ["rotateWebhookSecret"],
  definition: ["mutation RotateWebhookSecretMutation($input:RotateWebhookSecretInput!){rotateWebhookSecret(input:$input){...RotateWebhookSecretPayload}}", RotateWebhookSecretPayload],
};

/** Adds to the campaign’s armor catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
export const saveBamfHomebrewArmor: Operation<'mutation', T.SaveBamfHomebrewArmorInput, T.SaveBamfHomebrewArmorPayload> = {
  kind: 'mutation',
  path: ["saveBamfHomebrewArmor"],
  definition: ["mutation SaveBamfHomebrewArmorMutation($input:SaveBamfHomebrewArmorInput!){saveBamfHomebrewArmor(input:$input){...SaveBamfHomebrewArmorPayload}}", SaveBamfHomebrewArmorPayload],
};

/** Adds to the campaign’s monster catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. Only game masters see it. For game masters and integrations with RUN_TABLE. */
export const saveBamfHomebrewMonster: Operation<'mutation', T.SaveBamfHomebrewMonsterInput, T.SaveBamfHomebrewMonsterPayload> = {
  kind: 'mutation',
  path: ["saveBamfHomebrewMonster"],
  definition: ["mutation SaveBamfHomebrewMonsterMutation($input:SaveBamfHomebrewMonsterInput!){saveBamfHomebrewMonster(input:$input){...SaveBamfHomebrewMonsterPayload}}", SaveBamfHomebrewMonsterPayload],
};

/** Adds to the campaign’s profession catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
export const saveBamfHomebrewProfession: Operation<'mutation', T.SaveBamfHomebrewProfessionInput, T.SaveBamfHomebrewProfessionPayload> = {
  kind: 'mutation',
  path: ["saveBamfHomebrewProfession"],
  definition: ["mutation SaveBamfHomebrewProfessionMutation($input:SaveBamfHomebrewProfessionInput!){saveBamfHomebrewProfession(input:$input){...SaveBamfHomebrewProfessionPayload}}", SaveBamfHomebrewProfessionPayload],
};

/** Adds to the campaign’s shield catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
export const saveBamfHomebrewShield: Operation<'mutation', T.SaveBamfHomebrewShieldInput, T.SaveBamfHomebrewShieldPayload> = {
  kind: 'mutation',
  path: ["saveBamfHomebrewShield"],
  definition: ["mutation SaveBamfHomebrewShieldMutation($input:SaveBamfHomebrewShieldInput!){saveBamfHomebrewShield(input:$input){...SaveBamfHomebrewShieldPayload}}", SaveBamfHomebrewShieldPayload],
};

/** Adds to the campaign’s skill catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
export const saveBamfHomebrewSkill: Operation<'mutation', T.SaveBamfHomebrewSkillInput, T.SaveBamfHomebrewSkillPayload> = {
  kind: 'mutation',
  path: ["saveBamfHomebrewSkill"],
  definition: ["mutation SaveBamfHomebrewSkillMutation($input:SaveBamfHomebrewSkillInput!){saveBamfHomebrewSkill(input:$input){...SaveBamfHomebrewSkillPayload}}", SaveBamfHomebrewSkillPayload],
};

/** Adds to the campaign’s special ability catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. It does what its `automation` or its `numbers` say. With neither, one of the book’s keeps its rules, and a new one asks a game master. For game masters and integrations with RUN_TABLE. */
export const saveBamfHomebrewSpecialAbility: Operation<'mutation', T.SaveBamfHomebrewSpecialAbilityInput, T.SaveBamfHomebrewSpecialAbilityPayload> = {
  kind: 'mutation',
  path: ["saveBamfHomebrewSpecialAbility"],
  definition: ["mutation SaveBamfHomebrewSpecialAbilityMutation($input:SaveBamfHomebrewSpecialAbilityInput!){saveBamfHomebrewSpecialAbility(input:$input){...SaveBamfHomebrewSpecialAbilityPayload}}", SaveBamfHomebrewSpecialAbilityPayload],
};

/** Adds to the campaign’s weapon catalog, or changes an entry of it, the book’s too. What is left out stays as it is, and sheets keep the copies that they have. For game masters and integrations with RUN_TABLE. */
export const saveBamfHomebrewWeapon: Operation<'mutation', T.SaveBamfHomebrewWeaponInput, T.SaveBamfHomebrewWeaponPayload> = {
  kind: 'mutation',
  path: ["saveBamfHomebrewWeapon"],
  definition: ["mutation SaveBamfHomebrewWeaponMutation($input:SaveBamfHomebrewWeaponInput!){saveBamfHomebrewWeapon(input:$input){...SaveBamfHomebrewWeaponPayload}}", SaveBamfHomebrewWeaponPayload],
};

/** The saved templates alone, oldest first. Empty but for game masters. */
export const savedTemplates: Operation<'pages', T.SavedTemplatesQueryVariables, NonNullable<T.SavedTemplatesQuery['campaign']>['savedTemplates']> = {
  kind: 'pages',
  path: ["campaign","savedTemplates"],
  definition: ["query SavedTemplatesQuery($campaignId:ID!$first:Int$after:String$search:String$archived:Boolean){campaign(id:$campaignId){savedTemplates(first:$first after:$after search:$search archived:$archived){...TemplateConnection}}}", TemplateConnection],
};

/** Puts a character’s sheet in the bestiary: unhurt, with whole gear, and without its balances. For game masters and integrations with RUN_TABLE. */
export const saveTemplate: Operation<'mutation', T.SaveTemplateInput, T.SaveTemplatePayload> = {
  kind: 'mutation',
  path: ["saveTemplate"],
  definition: ["mutation SaveTemplateMutation($input:SaveTemplateInput!){saveTemplate(input:$input){...SaveTemplatePayload}}", SaveTemplatePayload],
};

/** Bids for an attack that was made without a bid, or won by a counter. For game masters, players and integrations with RUN_TABLE. */
export const sealBattleDiceBid: Operation<'mutation', T.SealBattleDiceBidInput, T.SealBattleDiceBidPayload> = {
  kind: 'mutation',
  path: ["sealBattleDiceBid"],
  definition: ["mutation SealBattleDiceBidMutation($input:SealBattleDiceBidInput!){sealBattleDiceBid(input:$input){...SealBattleDiceBidPayload}}", SealBattleDiceBidPayload],
};

/** Notes, posts and journal entries as the caller reads them, newest first. */
export const search: Operation<'pages', T.SearchQueryVariables, NonNullable<T.SearchQuery['campaign']>['search']> = {
  kind: 'pages',
  path: ["campaign","search"],
  definition: ["query SearchQuery($campaignId:ID!$text:String$kinds:[SearchKind!]$characterId:ID$tag:String$from:DateTime$until:DateTime$first:Int$after:String$asMemberId:ID){campaign(id:$campaignId asMemberId:$asMemberId){search(text:$text kinds:$kinds characterId:$characterId tag:$tag from:$from until:$until first:$first after:$after){...SearchHitConnection}}}", SearchHitConnection],
};

/** Applies for a seat, or replaces the caller’s answers. Without a token, it makes an applicant, whose token serves only for their applications until they are let in. */
export const sendApplication: Operation<'mutation', T.SendApplicationInput, T.SendApplicationPayload> = {
  kind: 'mutation',
  path: ["sendApplication"],
  definition: ["mutation SendApplicationMutation($input:SendApplicationInput!){sendApplication(input:$input){...SendApplicationPayload}}", SendApplicationPayload],
};

/** Returns a draft to its player with a note, and takes off the mark that it is ready. For game masters and integrations with RUN_TABLE. */
export const sendBackCharacter: Operation<'mutation', T.SendBackCharacterInput, T.SendBackCharacterPayload> = {
  kind: 'mutation',
  path: ["sendBackCharacter"],
  definition: ["mutation SendBackCharacterMutation($input:SendBackCharacterInput!){sendBackCharacter(input:$input){...SendBackCharacterPayload}}", SendBackCharacterPayload],
};

/** Whether the operator has set the server up to send e-mail. */
export const sendsEmail: Operation<'query', T.SendsEmailQueryVariables, T.SendsEmailQuery['sendsEmail']> = {
  kind: 'query',
  path: ["sendsEmail"],
  definition: ["query SendsEmailQuery{sendsEmail}"],
};

/** Chooses the character that a reference to the caller’s character stands for. For game masters, players and integrations with RUN_TABLE. */
export const setActiveCharacter: Operation<'mutation', T.SetActiveCharacterInput, T.SetActiveCharacterPayload> = {
  kind: 'mutation',
  path: ["setActiveCharacter"],
  definition: ["mutation SetActiveCharacterMutation($input:SetActiveCharacterInput!){setActiveCharacter(input:$input){...SetActiveCharacterPayload}}", SetActiveCharacterPayload],
};

/** Leaves characters to the server, or takes them back. In any fight it then makes their decisions at once: by their standing orders, or else as suggested. For game masters, players and integrations with RUN_TABLE. */
export const setAutopilot: Operation<'mutation', T.SetAutopilotInput, T.SetAutopilotPayload> = {
  kind: 'mutation',
  path: ["setAutopilot"],
  definition: ["mutation SetAutopilotMutation($input:SetAutopilotInput!){setAutopilot(input:$input){...SetAutopilotPayload}}", SetAutopilotPayload],
};

/** Names the range, cover, conditions and facing of one combatant’s attacks on another, until changed. For game masters and integrations with RUN_TABLE. */
export const setBamfCircumstances: Operation<'mutation', T.SetBamfCircumstancesInput, T.SetBamfCircumstancesPayload> = {
  kind: 'mutation',
  path: ["setBamfCircumstances"],
  definition: ["mutation SetBamfCircumstancesMutation($input:SetBamfCircumstancesInput!){setBamfCircumstances(input:$input){...SetBamfCircumstancesPayload}}", SetBamfCircumstancesPayload],
};

/** As `setDeadline`, for a fight of Bamf. For game masters and integrations with RUN_TABLE. */
export const setBamfDeadline: Operation<'mutation', T.SetBamfDeadlineInput, T.SetBamfDeadlinePayload> = {
  kind: 'mutation',
  path: ["setBamfDeadline"],
  definition: ["mutation SetBamfDeadlineMutation($input:SetBamfDeadlineInput!){setBamfDeadline(input:$input){...SetBamfDeadlinePayload}}", SetBamfDeadlinePayload],
};

/** As `setOrders`, with Bamf’s hit points as fields. For game masters, players and integrations with RUN_TABLE. */
export const setBamfOrders: Operation<'mutation', T.SetBamfOrdersInput, T.SetBamfOrdersPayload> = {
  kind: 'mutation',
  path: ["setBamfOrders"],
  definition: ["mutation SetBamfOrdersMutation($input:SetBamfOrdersInput!){setBamfOrders(input:$input){...SetBamfOrdersPayload}}", SetBamfOrdersPayload],
};

/** Says how often the fight stops for a combatant to react. Only its player and the game masters read that. For game masters, players and integrations with RUN_TABLE. */
export const setBamfPauses: Operation<'mutation', T.SetBamfPausesInput, T.SetBamfPausesPayload> = {
  kind: 'mutation',
  path: ["setBamfPauses"],
  definition: ["mutation SetBamfPausesMutation($input:SetBamfPausesInput!){setBamfPauses(input:$input){...SetBamfPausesPayload}}", SetBamfPausesPayload],
};

/** Changes a fight’s background radiation, its medium or its deadline. For game masters and integrations with RUN_TABLE. */
export const setBattleDiceSurroundings: Operation<'mutation', T.SetBattleDiceSurroundingsInput, T.SetBattleDiceSurroundingsPayload> = {
  kind: 'mutation',
  path: ["setBattleDiceSurroundings"],
  definition: ["mutation SetBattleDiceSurroundingsMutation($input:SetBattleDiceSurroundingsInput!){setBattleDiceSurroundings(input:$input){...SetBattleDiceSurroundingsPayload}}", SetBattleDiceSurroundingsPayload],
};

/** Pauses the timer, runs it, or turns it off for this melee. For game masters and integrations with RUN_TABLE. */
export const setChaosEarthTimer: Operation<'mutation', T.SetChaosEarthTimerInput, T.SetChaosEarthTimerPayload> = {
  kind: 'mutation',
  path: ["setChaosEarthTimer"],
  definition: ["mutation SetChaosEarthTimerMutation($input:SetChaosEarthTimerInput!){setChaosEarthTimer(input:$input){...SetChaosEarthTimerPayload}}", SetChaosEarthTimerPayload],
};

/** Puts down a watch token, with the paranoia and the skill that perception rolls will use. For game masters, players and integrations with RUN_TABLE. */
export const setChaosEarthWatch: Operation<'mutation', T.SetChaosEarthWatchInput, T.SetChaosEarthWatchPayload> = {
  kind: 'mutation',
  path: ["setChaosEarthWatch"],
  definition: ["mutation SetChaosEarthWatchMutation($input:SetChaosEarthWatchInput!){setChaosEarthWatch(input:$input){...SetChaosEarthWatchPayload}}", SetChaosEarthWatchPayload],
};

/** Shows a character under another name, or reveals its own. For game masters and integrations with RUN_TABLE. */
export const setCharacterAlias: Operation<'mutation', T.SetCharacterAliasInput, T.SetCharacterAliasPayload> = {
  kind: 'mutation',
  path: ["setCharacterAlias"],
  definition: ["mutation SetCharacterAliasMutation($input:SetCharacterAliasInput!){setCharacterAlias(input:$input){...SetCharacterAliasPayload}}", SetCharacterAliasPayload],
};

/** Gives every decision of a fight a deadline, in any game. Whoever stays silent past it follows their orders, or else does as suggested. The fight runs on whenever nobody is awaited. For game masters and integrations with RUN_TABLE. */
export const setDeadline: Operation<'mutation', T.SetDeadlineInput, T.SetDeadlinePayload> = {
  kind: 'mutation',
  path: ["setDeadline"],
  definition: ["mutation SetDeadlineMutation($input:SetDeadlineInput!){setDeadline(input:$input){...SetDeadlinePayload}}", SetDeadlinePayload],
};

/** Gives knack slots, or takes them away, for nothing. For game masters and integrations with RUN_TABLE. */
export const setKnackSlots: Operation<'mutation', T.SetKnackSlotsInput, T.SetKnackSlotsPayload> = {
  kind: 'mutation',
  path: ["setKnackSlots"],
  definition: ["mutation SetKnackSlotsMutation($input:SetKnackSlotsInput!){setKnackSlots(input:$input){...SetKnackSlotsPayload}}", SetKnackSlotsPayload],
};

/** Says by which e-mail addresses awards may name a member. Nothing is sent to them. For game masters. */
export const setMemberEmailAddresses: Operation<'mutation', T.SetMemberEmailAddressesInput, T.SetMemberEmailAddressesPayload> = {
  kind: 'mutation',
  path: ["setMemberEmailAddresses"],
  definition: ["mutation SetMemberEmailAddressesMutation($input:SetMemberEmailAddressesInput!){setMemberEmailAddresses(input:$input){...SetMemberEmailAddressesPayload}}", SetMemberEmailAddressesPayload],
};

/** Replaces a combatant’s standing orders, in any game. It follows them on autopilot, and when it lets a deadline pass. Only its player and the game masters read them. For game masters, players and integrations with RUN_TABLE. */
export const setOrders: Operation<'mutation', T.SetOrdersInput, T.SetOrdersPayload> = {
  kind: 'mutation',
  path: ["setOrders"],
  definition: ["mutation SetOrdersMutation($input:SetOrdersInput!){setOrders(input:$input){...SetOrdersPayload}}", SetOrdersPayload],
};

/** Opens a character’s sheet and its history to the table, or closes them. For game masters and integrations with RUN_TABLE. */
export const setSheetVisibility: Operation<'mutation', T.SetSheetVisibilityInput, T.SetSheetVisibilityPayload> = {
  kind: 'mutation',
  path: ["setSheetVisibility"],
  definition: ["mutation SetSheetVisibilityMutation($input:SetSheetVisibilityInput!){setSheetVisibility(input:$input){...SetSheetVisibilityPayload}}", SetSheetVisibilityPayload],
};

/** Sets an ability’s cost or side effect for one character: what is left out stays, and null clears. For game masters and integrations with RUN_TABLE. */
export const setSpecialAbilityTerms: Operation<'mutation', T.SetSpecialAbilityTermsInput, T.SetSpecialAbilityTermsPayload> = {
  kind: 'mutation',
  path: ["setSpecialAbilityTerms"],
  definition: ["mutation SetSpecialAbilityTermsMutation($input:SetSpecialAbilityTermsInput!){setSpecialAbilityTerms(input:$input){...SetSpecialAbilityTermsPayload}}", SetSpecialAbilityTermsPayload],
};

/** Trades a passkey’s answer for a token. Needs no token, and ignores any that is sent. */
export const signInWithPasskey: Operation<'mutation', T.SignInWithPasskeyInput, T.SignInWithPasskeyPayload> = {
  kind: 'mutation',
  path: ["signInWithPasskey"],
  definition: ["mutation SignInWithPasskeyMutation($input:SignInWithPasskeyInput!){signInWithPasskey(input:$input){...SignInWithPasskeyPayload}}", SignInWithPasskeyPayload],
};

/** Decides for everyone who is awaited, in the way that spends nothing. For game masters and integrations with RUN_TABLE. */
export const skipBattleDiceDecisions: Operation<'mutation', T.SkipBattleDiceDecisionsInput, T.SkipBattleDiceDecisionsPayload> = {
  kind: 'mutation',
  path: ["skipBattleDiceDecisions"],
  definition: ["mutation SkipBattleDiceDecisionsMutation($input:SkipBattleDiceDecisionsInput!){skipBattleDiceDecisions(input:$input){...SkipBattleDiceDecisionsPayload}}", SkipBattleDiceDecisionsPayload],
};

/** Begins an action out of turn, on a check of Agility, or of Control for a special ability, which then takes no time and costs a column more. One who holds needs no check. For game masters, players and integrations with RUN_TABLE. */
export const snapBamfAction: Operation<'mutation', T.SnapBamfActionInput, T.SnapBamfActionPayload> = {
  kind: 'mutation',
  path: ["snapBamfAction"],
  definition: ["mutation SnapBamfActionMutation($input:SnapBamfActionInput!){snapBamfAction(input:$input){...SnapBamfActionPayload}}", SnapBamfActionPayload],
};

/** What `activateSpecialAbility` would cost, or why it would be refused. Null unless the caller may read the sheet. */
export const specialAbilityQuote: Operation<'query', T.SpecialAbilityQuoteQueryVariables, T.SpecialAbilityQuoteQuery['specialAbilityQuote']> = {
  kind: 'query',
  path: ["specialAbilityQuote"],
  definition: ["query SpecialAbilityQuoteQuery($characterId:ID!$specialAbility:String!$targetIds:[ID!]$pace:BamfActivationPace$pushes:Int$scaling:[BamfScalingInput!]$spell:String$saveAsSpell:String$tal:Int$detail:String$subject:String$at:PositionInput$fromGem:Boolean$keepUp:Boolean){specialAbilityQuote(characterId:$characterId specialAbility:$specialAbility targetIds:$targetIds pace:$pace pushes:$pushes scaling:$scaling spell:$spell saveAsSpell:$saveAsSpell tal:$tal detail:$detail subject:$subject at:$at fromGem:$fromGem keepUp:$keepUp){...SpecialAbilityQuote}}", SpecialAbilityQuote],
};

/** Spends gems on something that the game master has defined. For game masters, players and integrations with RUN_TABLE. */
export const spendGems: Operation<'mutation', T.SpendGemsInput, T.SpendGemsPayload> = {
  kind: 'mutation',
  path: ["spendGems"],
  definition: ["mutation SpendGemsMutation($input:SpendGemsInput!){spendGems(input:$input){...SpendGemsPayload}}", SpendGemsPayload],
};

/** Begins a fight at segment 0, and rolls initiative. For game masters and integrations with RUN_TABLE. */
export const startBamfEncounter: Operation<'mutation', T.StartBamfEncounterInput, T.StartBamfEncounterPayload> = {
  kind: 'mutation',
  path: ["startBamfEncounter"],
  definition: ["mutation StartBamfEncounterMutation($input:StartBamfEncounterInput!){startBamfEncounter(input:$input){...StartBamfEncounterPayload}}", StartBamfEncounterPayload],
};

/** Starts a fight. Everyone rolls an opening pool of action points, and then declares. For game masters and integrations with RUN_TABLE. */
export const startBattleDiceEncounter: Operation<'mutation', T.StartBattleDiceEncounterInput, T.StartBattleDiceEncounterPayload> = {
  kind: 'mutation',
  path: ["startBattleDiceEncounter"],
  definition: ["mutation StartBattleDiceEncounterMutation($input:StartBattleDiceEncounterInput!){startBattleDiceEncounter(input:$input){...StartBattleDiceEncounterPayload}}", StartBattleDiceEncounterPayload],
};

/** Starts a fight, at the stage of establishing positions. For game masters and integrations with RUN_TABLE. */
export const startChaosEarthEncounter: Operation<'mutation', T.StartChaosEarthEncounterInput, T.StartChaosEarthEncounterPayload> = {
  kind: 'mutation',
  path: ["startChaosEarthEncounter"],
  definition: ["mutation StartChaosEarthEncounterMutation($input:StartChaosEarthEncounterInput!){startChaosEarthEncounter(input:$input){...StartChaosEarthEncounterPayload}}", StartChaosEarthEncounterPayload],
};

/** Makes the copies and begins the fight. The prepared encounter is archived; restore it to use it again. For game masters and integrations with RUN_TABLE. */
export const startPreparedEncounter: Operation<'mutation', T.StartPreparedEncounterInput, T.StartPreparedEncounterPayload> = {
  kind: 'mutation',
  path: ["startPreparedEncounter"],
  definition: ["mutation StartPreparedEncounterMutation($input:StartPreparedEncounterInput!){startPreparedEncounter(input:$input){...StartPreparedEncounterPayload}}", StartPreparedEncounterPayload],
};

/** For autocomplete: names that the caller may know, of which a word begins with the prefix. */
export const suggestions: Operation<'query', T.SuggestionsQueryVariables, NonNullable<T.SuggestionsQuery['campaign']>['suggestions']> = {
  kind: 'query',
  path: ["campaign","suggestions"],
  definition: ["query SuggestionsQuery($campaignId:ID!$prefix:String$kinds:[String!]$characterId:ID$first:Int){campaign(id:$campaignId){suggestions(prefix:$prefix kinds:$kinds characterId:$characterId first:$first){...Suggestion}}}", Suggestion],
};

/** Gives up, at any moment. The combatant no longer acts or answers, and can still be hit. For game masters, players and integrations with RUN_TABLE. */
export const surrenderBattleDiceCombatant: Operation<'mutation', T.SurrenderBattleDiceCombatantInput, T.SurrenderBattleDiceCombatantPayload> = {
  kind: 'mutation',
  path: ["surrenderBattleDiceCombatant"],
  definition: ["mutation SurrenderBattleDiceCombatantMutation($input:SurrenderBattleDiceCombatantInput!){surrenderBattleDiceCombatant(input:$input){...SurrenderBattleDiceCombatantPayload}}", SurrenderBattleDiceCombatantPayload],
};

/** Gives up, at any moment and for no action. A hit that was already made lands. For game masters, players and integrations with RUN_TABLE. */
export const surrenderChaosEarthCombatant: Operation<'mutation', T.SurrenderChaosEarthCombatantInput, T.SurrenderChaosEarthCombatantPayload> = {
  kind: 'mutation',
  path: ["surrenderChaosEarthCombatant"],
  definition: ["mutation SurrenderChaosEarthCombatantMutation($input:SurrenderChaosEarthCombatantInput!){surrenderChaosEarthCombatant(input:$input){...SurrenderChaosEarthCombatantPayload}}", SurrenderChaosEarthCombatantPayload],
};

/** Has every token of a user refused, until `reinstateUser`. Their seats stay. For the operator. */
export const suspendUser: Operation<'mutation', T.SuspendUserInput, T.SuspendUserPayload> = {
  kind: 'mutation',
  path: ["suspendUser"],
  definition: ["mutation SuspendUserMutation($input:SuspendUserInput!){suspendUser(input:$input){...SuspendUserPayload}}", SuspendUserPayload],
};

/** Gives up the next of an action’s attacks, to turn the rest on another target. For game masters, players and integrations with RUN_TABLE. */
export const switchBamfTarget: Operation<'mutation', T.SwitchBamfTargetInput, T.SwitchBamfTargetPayload> = {
  kind: 'mutation',
  path: ["switchBamfTarget"],
  definition: ["mutation SwitchBamfTargetMutation($input:SwitchBamfTargetInput!){switchBamfTarget(input:$input){...SwitchBamfTargetPayload}}", SwitchBamfTargetPayload],
};

/** Takes back what an entry awarded, once, whatever has happened since. What was bought with it stays bought. For game masters and integrations with RUN_TABLE. */
export const takeBackPlusPoints: Operation<'mutation', T.TakeBackPlusPointsInput, T.TakeBackPlusPointsPayload> = {
  kind: 'mutation',
  path: ["takeBackPlusPoints"],
  definition: ["mutation TakeBackPlusPointsMutation($input:TakeBackPlusPointsInput!){takeBackPlusPoints(input:$input){...TakeBackPlusPointsPayload}}", TakeBackPlusPointsPayload],
};

/** Spends action points on one’s own turn. While one’s last action still waits on watchers, it is a change of mind. For game masters, players and integrations with RUN_TABLE. */
export const takeBattleDiceAction: Operation<'mutation', T.TakeBattleDiceActionInput, T.TakeBattleDiceActionPayload> = {
  kind: 'mutation',
  path: ["takeBattleDiceAction"],
  definition: ["mutation TakeBattleDiceActionMutation($input:TakeBattleDiceActionInput!){takeBattleDiceAction(input:$input){...TakeBattleDiceActionPayload}}", TakeBattleDiceActionPayload],
};

/** Takes the combatant’s next planned action, on its turn. Adding detail is free. For game masters, players and integrations with RUN_TABLE. */
export const takeChaosEarthAction: Operation<'mutation', T.TakeChaosEarthActionInput, T.TakeChaosEarthActionPayload> = {
  kind: 'mutation',
  path: ["takeChaosEarthAction"],
  definition: ["mutation TakeChaosEarthActionMutation($input:TakeChaosEarthActionInput!){takeChaosEarthAction(input:$input){...TakeChaosEarthActionPayload}}", TakeChaosEarthActionPayload],
};

/** Steps in with a held turn. To interrupt someone takes a medium check of Wit. For game masters, players and integrations with RUN_TABLE. */
export const takeHeldBattleDiceTurn: Operation<'mutation', T.TakeHeldBattleDiceTurnInput, T.TakeHeldBattleDiceTurnPayload> = {
  kind: 'mutation',
  path: ["takeHeldBattleDiceTurn"],
  definition: ["mutation TakeHeldBattleDiceTurnMutation($input:TakeHeldBattleDiceTurnInput!){takeHeldBattleDiceTurn(input:$input){...TakeHeldBattleDiceTurnPayload}}", TakeHeldBattleDiceTurnPayload],
};

/** The caller’s tokens, oldest first. A limited token gets only itself. */
export const tokens: Operation<'query', T.TokensQueryVariables, NonNullable<T.TokensQuery['viewer']>['tokens']> = {
  kind: 'query',
  path: ["viewer","tokens"],
  definition: ["query TokensQuery{viewer{tokens{...Token}}}", Token],
};

/** Spends learning points on a skill. Once the rank is paid for, an aptitude check decides. For game masters, players and integrations with RUN_TABLE. */
export const trainBattleDiceSkill: Operation<'mutation', T.TrainBattleDiceSkillInput, T.TrainBattleDiceSkillPayload> = {
  kind: 'mutation',
  path: ["trainBattleDiceSkill"],
  definition: ["mutation TrainBattleDiceSkillMutation($input:TrainBattleDiceSkillInput!){trainBattleDiceSkill(input:$input){...TrainBattleDiceSkillPayload}}", TrainBattleDiceSkillPayload],
};

/** Hands items to another character, or trades them, all in one step. In a running fight, only a game master can. For game masters, players and integrations with RUN_TABLE. */
export const transferBamfItems: Operation<'mutation', T.TransferBamfItemsInput, T.TransferBamfItemsPayload> = {
  kind: 'mutation',
  path: ["transferBamfItems"],
  definition: ["mutation TransferBamfItemsMutation($input:TransferBamfItemsInput!){transferBamfItems(input:$input){...TransferBamfItemsPayload}}", TransferBamfItemsPayload],
};

/** Makes another member the campaign’s owner, and a game master. The former owner stays a game master. For its owner, and the operator. */
export const transferCampaign: Operation<'mutation', T.TransferCampaignInput, T.TransferCampaignPayload> = {
  kind: 'mutation',
  path: ["transferCampaign"],
  definition: ["mutation TransferCampaignMutation($input:TransferCampaignInput!){transferCampaign(input:$input){...TransferCampaignPayload}}", TransferCampaignPayload],
};

/** Throws a group into another world, with their skills and what they carry. Each trip adds 3% to a character’s chance to call the sphere. For game masters and integrations with RUN_TABLE. */
export const travelToBamfWorld: Operation<'mutation', T.TravelToBamfWorldInput, T.TravelToBamfWorldPayload> = {
  kind: 'mutation',
  path: ["travelToBamfWorld"],
  definition: ["mutation TravelToBamfWorldMutation($input:TravelToBamfWorldInput!){travelToBamfWorld(input:$input){...TravelToBamfWorldPayload}}", TravelToBamfWorldPayload],
};

/** Reverses one entry with a new one; undoing an undo redoes. A blocked or repeated undo is RULE_VIOLATION, and names what is in the way. For game masters and integrations with RUN_TABLE. */
export const undoEntry: Operation<'mutation', T.UndoEntryInput, T.UndoEntryPayload> = {
  kind: 'mutation',
  path: ["undoEntry"],
  definition: ["mutation UndoEntryMutation($input:UndoEntryInput!){undoEntry(input:$input){...UndoEntryPayload}}", UndoEntryPayload],
};

/** Puts an item away or takes it off. In a running fight, only a game master can. For game masters, players and integrations with RUN_TABLE. */
export const unequipBamfItem: Operation<'mutation', T.UnequipBamfItemInput, T.UnequipBamfItemPayload> = {
  kind: 'mutation',
  path: ["unequipBamfItem"],
  definition: ["mutation UnequipBamfItemMutation($input:UnequipBamfItemInput!){unequipBamfItem(input:$input){...UnequipBamfItemPayload}}", UnequipBamfItemPayload],
};

/** Removes an external id. For its member, its integration, and game masters. */
export const unlinkExternalId: Operation<'mutation', T.UnlinkExternalIdInput, T.UnlinkExternalIdPayload> = {
  kind: 'mutation',
  path: ["unlinkExternalId"],
  definition: ["mutation UnlinkExternalIdMutation($input:UnlinkExternalIdInput!){unlinkExternalId(input:$input){...UnlinkExternalIdPayload}}", UnlinkExternalIdPayload],
};

/** Moves, reschedules or sets the conditions of a combatant. For game masters and integrations with RUN_TABLE. */
export const updateBamfCombatant: Operation<'mutation', T.UpdateBamfCombatantInput, T.UpdateBamfCombatantPayload> = {
  kind: 'mutation',
  path: ["updateBamfCombatant"],
  definition: ["mutation UpdateBamfCombatantMutation($input:UpdateBamfCombatantInput!){updateBamfCombatant(input:$input){...UpdateBamfCombatantPayload}}", UpdateBamfCombatantPayload],
};

/** Builds on a draft. What is left out stays, and a change is refused with every fault that it adds. For game masters, players and integrations with RUN_TABLE. */
export const updateBamfDraft: Operation<'mutation', T.UpdateBamfDraftInput, T.UpdateBamfDraftPayload> = {
  kind: 'mutation',
  path: ["updateBamfDraft"],
  definition: ["mutation UpdateBamfDraftMutation($input:UpdateBamfDraftInput!){updateBamfDraft(input:$input){...UpdateBamfDraftPayload}}", UpdateBamfDraftPayload],
};

/** Changes a stack of items, and no catalog. A player may change only its note. For game masters, players and integrations with RUN_TABLE. */
export const updateBamfItem: Operation<'mutation', T.UpdateBamfItemInput, T.UpdateBamfItemPayload> = {
  kind: 'mutation',
  path: ["updateBamfItem"],
  definition: ["mutation UpdateBamfItemMutation($input:UpdateBamfItemInput!){updateBamfItem(input:$input){...UpdateBamfItemPayload}}", UpdateBamfItemPayload],
};

/** Edits the biography, appearance, portrait and notes of a character, in play or not. For game masters, players and integrations with RUN_TABLE. */
export const updateBamfProfile: Operation<'mutation', T.UpdateBamfProfileInput, T.UpdateBamfProfilePayload> = {
  kind: 'mutation',
  path: ["updateBamfProfile"],
  definition: ["mutation UpdateBamfProfileMutation($input:UpdateBamfProfileInput!){updateBamfProfile(input:$input){...UpdateBamfProfilePayload}}", UpdateBamfProfilePayload],
};

/** Sets anything about a combatant, and says so in the journal. For game masters and integrations with RUN_TABLE. */
export const updateBattleDiceCombatant: Operation<'mutation', T.UpdateBattleDiceCombatantInput, T.UpdateBattleDiceCombatantPayload> = {
  kind: 'mutation',
  path: ["updateBattleDiceCombatant"],
  definition: ["mutation UpdateBattleDiceCombatantMutation($input:UpdateBattleDiceCombatantInput!){updateBattleDiceCombatant(input:$input){...UpdateBattleDiceCombatantPayload}}", UpdateBattleDiceCombatantPayload],
};

/** Changes a draft. What is left out stays, and a player’s change is refused with every fault that it adds. For game masters, players and integrations with RUN_TABLE. */
export const updateBattleDiceDraft: Operation<'mutation', T.UpdateBattleDiceDraftInput, T.UpdateBattleDiceDraftPayload> = {
  kind: 'mutation',
  path: ["updateBattleDiceDraft"],
  definition: ["mutation UpdateBattleDiceDraftMutation($input:UpdateBattleDiceDraftInput!){updateBattleDiceDraft(input:$input){...UpdateBattleDiceDraftPayload}}", UpdateBattleDiceDraftPayload],
};

/** Edits a campaign: what is left out stays, and null clears. For game masters and integrations with RUN_TABLE. */
export const updateCampaign: Operation<'mutation', T.UpdateCampaignInput, T.UpdateCampaignPayload> = {
  kind: 'mutation',
  path: ["updateCampaign"],
  definition: ["mutation UpdateCampaignMutation($input:UpdateCampaignInput!){updateCampaign(input:$input){...UpdateCampaignPayload}}", UpdateCampaignPayload],
};

/** Sets a combatant’s position and what follows from it, or corrects its part in the melee. For game masters and integrations with RUN_TABLE. */
export const updateChaosEarthCombatant: Operation<'mutation', T.UpdateChaosEarthCombatantInput, T.UpdateChaosEarthCombatantPayload> = {
  kind: 'mutation',
  path: ["updateChaosEarthCombatant"],
  definition: ["mutation UpdateChaosEarthCombatantMutation($input:UpdateChaosEarthCombatantInput!){updateChaosEarthCombatant(input:$input){...UpdateChaosEarthCombatantPayload}}", UpdateChaosEarthCombatantPayload],
};

/** Changes a draft. What is left out stays, and a player’s change is refused with every fault that it adds. For game masters, players and integrations with RUN_TABLE. */
export const updateChaosEarthDraft: Operation<'mutation', T.UpdateChaosEarthDraftInput, T.UpdateChaosEarthDraftPayload> = {
  kind: 'mutation',
  path: ["updateChaosEarthDraft"],
  definition: ["mutation UpdateChaosEarthDraftMutation($input:UpdateChaosEarthDraftInput!){updateChaosEarthDraft(input:$input){...UpdateChaosEarthDraftPayload}}", UpdateChaosEarthDraftPayload],
};

/** Changes what an integration may do here. For game masters. */
export const updateIntegration: Operation<'mutation', T.UpdateIntegrationInput, T.UpdateIntegrationPayload> = {
  kind: 'mutation',
  path: ["updateIntegration"],
  definition: ["mutation UpdateIntegrationMutation($input:UpdateIntegrationInput!){updateIntegration(input:$input){...UpdateIntegrationPayload}}", UpdateIntegrationPayload],
};

/** Edits a note; what is left out stays. For game masters, players and integrations with RUN_TABLE. */
export const updateNote: Operation<'mutation', T.UpdateNoteInput, T.UpdateNotePayload> = {
  kind: 'mutation',
  path: ["updateNote"],
  definition: ["mutation UpdateNoteMutation($input:UpdateNoteInput!){updateNote(input:$input){...UpdateNotePayload}}", UpdateNotePayload],
};

/** Changes what a notifier tells of. What was waiting to be retried is tried at once. For its owner. */
export const updateNotifier: Operation<'mutation', T.UpdateNotifierInput, T.UpdateNotifierPayload> = {
  kind: 'mutation',
  path: ["updateNotifier"],
  definition: ["mutation UpdateNotifierMutation($input:UpdateNotifierInput!){updateNotifier(input:$input){...UpdateNotifierPayload}}", UpdateNotifierPayload],
};

/** Replaces the text of the caller’s own post. Its rolls and its readers stay. For game masters, players and integrations with RUN_TABLE. */
export const updatePost: Operation<'mutation', T.UpdatePostInput, T.UpdatePostPayload> = {
  kind: 'mutation',
  path: ["updatePost"],
  definition: ["mutation UpdatePostMutation($input:UpdatePostInput!){updatePost(input:$input){...UpdatePostPayload}}", UpdatePostPayload],
};

/** Changes a prepared encounter; what is left out stays. For game masters and integrations with RUN_TABLE. */
export const updatePreparedEncounter: Operation<'mutation', T.UpdatePreparedEncounterInput, T.UpdatePreparedEncounterPayload> = {
  kind: 'mutation',
  path: ["updatePreparedEncounter"],
  definition: ["mutation UpdatePreparedEncounterMutation($input:UpdatePreparedEncounterInput!){updatePreparedEncounter(input:$input){...UpdatePreparedEncounterPayload}}", UpdatePreparedEncounterPayload],
};

/** Edits an announcement or its questionnaire; what is left out stays. For game masters. */
export const updateRecruitment: Operation<'mutation', T.UpdateRecruitmentInput, T.UpdateRecruitmentPayload> = {
  kind: 'mutation',
  path: ["updateRecruitment"],
  definition: ["mutation UpdateRecruitmentMutation($input:UpdateRecruitmentInput!){updateRecruitment(input:$input){...UpdateRecruitmentPayload}}", UpdateRecruitmentPayload],
};

/** Edits, hides or reveals a roll table; what is left out stays. For game masters and integrations with RUN_TABLE. */
export const updateRollTable: Operation<'mutation', T.UpdateRollTableInput, T.UpdateRollTablePayload> = {
  kind: 'mutation',
  path: ["updateRollTable"],
  definition: ["mutation UpdateRollTableMutation($input:UpdateRollTableInput!){updateRollTable(input:$input){...UpdateRollTablePayload}}", UpdateRollTablePayload],
};

/** Renames or describes a saved template. To change its sheet, save a character in its place. For game masters and integrations with RUN_TABLE. */
export const updateTemplate: Operation<'mutation', T.UpdateTemplateInput, T.UpdateTemplatePayload> = {
  kind: 'mutation',
  path: ["updateTemplate"],
  definition: ["mutation UpdateTemplateMutation($input:UpdateTemplateInput!){updateTemplate(input:$input){...UpdateTemplatePayload}}", UpdateTemplatePayload],
};

/** Changes, pauses or resumes a webhook. What was waiting to be retried is tried at once. For its owner. */
export const updateWebhook: Operation<'mutation', T.UpdateWebhookInput, T.UpdateWebhookPayload> = {
  kind: 'mutation',
  path: ["updateWebhook"],
  definition: ["mutation UpdateWebhookMutation($input:UpdateWebhookInput!){updateWebhook(input:$input){...UpdateWebhookPayload}}", UpdateWebhookPayload],
};

/** Turns a knack slot into a new skill at its base rating, with one free roll to raise it. For game masters, players and integrations with RUN_TABLE. */
export const useKnackSlot: Operation<'mutation', T.UseKnackSlotInput, T.UseKnackSlotPayload> = {
  kind: 'mutation',
  path: ["useKnackSlot"],
  definition: ["mutation UseKnackSlotMutation($input:UseKnackSlotInput!){useKnackSlot(input:$input){...UseKnackSlotPayload}}", UseKnackSlotPayload],
};

/** Pays for an extra attack, which lands in half the weapon’s time beside any action. Without the ability it takes a Power check. For game masters, players and integrations with RUN_TABLE. */
export const useLightningStrike: Operation<'mutation', T.UseLightningStrikeInput, T.UseLightningStrikePayload> = {
  kind: 'mutation',
  path: ["useLightningStrike"],
  definition: ["mutation UseLightningStrikeMutation($input:UseLightningStrikeInput!){useLightningStrike(input:$input){...UseLightningStrikePayload}}", UseLightningStrikePayload],
};

/** Every user of the server, oldest first. For the operator. */
export const users: Operation<'pages', T.UsersQueryVariables, T.UsersQuery['users']> = {
  kind: 'pages',
  path: ["users"],
  definition: ["query UsersQuery($first:Int$after:String){users(first:$first after:$after){...UserConnection}}", UserConnection],
};

/** Takes items off a sheet: spent, eaten, lost or left behind. For game masters, players and integrations with RUN_TABLE. */
export const useUpBamfItem: Operation<'mutation', T.UseUpBamfItemInput, T.UseUpBamfItemPayload> = {
  kind: 'mutation',
  path: ["useUpBamfItem"],
  definition: ["mutation UseUpBamfItemMutation($input:UseUpBamfItemInput!){useUpBamfItem(input:$input){...UseUpBamfItemPayload}}", UseUpBamfItemPayload],
};

/** Who the bearer token belongs to. */
export const viewer: Operation<'query', T.ViewerQueryVariables, T.ViewerQuery['viewer']> = {
  kind: 'query',
  path: ["viewer"],
  definition: ["query ViewerQuery{viewer{...Viewer}}", Viewer],
};

/** The characters that the caller plays, campaign by campaign, without the archived and the summoned. */
export const viewerCharacters: Operation<'pages', T.ViewerCharactersQueryVariables, NonNullable<T.ViewerCharactersQuery['viewer']>['characters']> = {
  kind: 'pages',
  path: ["viewer","characters"],
  definition: ["query ViewerCharactersQuery($first:Int$after:String){viewer{characters(first:$first after:$after){...CharacterConnection}}}", CharacterConnection],
};

/** The caller’s own seat. */
export const viewerMember: Operation<'query', T.ViewerMemberQueryVariables, NonNullable<T.ViewerMemberQuery['campaign']>['viewerMember']> = {
  kind: 'query',
  path: ["campaign","viewerMember"],
  definition: ["query ViewerMemberQuery($campaignId:ID!){campaign(id:$campaignId){viewerMember{...Member}}}", Member],
};

/** Spares a combatant the action that being late costs, for time spent on staying in character. For game masters and integrations with RUN_TABLE. */
export const waiveChaosEarthLateness: Operation<'mutation', T.WaiveChaosEarthLatenessInput, T.WaiveChaosEarthLatenessPayload> = {
  kind: 'mutation',
  path: ["waiveChaosEarthLateness"],
  definition: ["mutation WaiveChaosEarthLatenessMutation($input:WaiveChaosEarthLatenessInput!){waiveChaosEarthLateness(input:$input){...WaiveChaosEarthLatenessPayload}}", WaiveChaosEarthLatenessPayload],
};

/** The character as it is, and again after each change; null while it is hidden. A reader who lags gets only the latest. */
export const watchCharacter: Operation<'subscription', T.WatchCharacterSubscriptionVariables, T.WatchCharacterSubscription['character']> = {
  kind: 'subscription',
  path: ["character"],
  definition: ["subscription WatchCharacterSubscription($id:ID!){character(id:$id){...Character}}", Character],
};

/** The encounter as it is, and again after each change; null while it is hidden. A reader who lags gets only the latest. */
export const watchEncounter: Operation<'subscription', T.WatchEncounterSubscriptionVariables, T.WatchEncounterSubscription['encounter']> = {
  kind: 'subscription',
  path: ["encounter"],
  definition: ["subscription WatchEncounterSubscription($id:ID!){encounter(id:$id){...Encounter}}", Encounter],
};

/** The journals of all the caller’s campaigns, each in order and once. One that is joined later is heard from the joining on. */
export const watchFeed: Operation<'subscription', T.WatchFeedSubscriptionVariables, T.WatchFeedSubscription['feed']> = {
  kind: 'subscription',
  path: ["feed"],
  definition: ["subscription WatchFeedSubscription($after:String){feed(after:$after){...FeedItem}}", FeedItem],
};

/** The steps that fights await from the caller as game master: first those that are pending, and then each as it comes. */
export const watchGameMasterSteps: Operation<'subscription', T.WatchGameMasterStepsSubscriptionVariables, T.WatchGameMasterStepsSubscription['gameMasterStep']> = {
  kind: 'subscription',
  path: ["gameMasterStep"],
  definition: ["subscription WatchGameMasterStepsSubscription{gameMasterStep{...GameMasterStep}}", GameMasterStep],
};

/** Every entry after `afterSequence` that the caller may see, in order and once; without it, from now on. */
export const watchJournal: Operation<'subscription', T.WatchJournalSubscriptionVariables, T.WatchJournalSubscription['journal']> = {
  kind: 'subscription',
  path: ["journal"],
  definition: ["subscription WatchJournalSubscription($campaignId:ID!$afterSequence:Int$afterAt:DateTime){journal(campaignId:$campaignId afterSequence:$afterSequence afterAt:$afterAt){...JournalEntry}}", JournalEntry],
};

/** The caller’s turn, in any campaign: first those that are pending, and then each as it comes. */
export const watchTurns: Operation<'subscription', T.WatchTurnsSubscriptionVariables, T.WatchTurnsSubscription['turn']> = {
  kind: 'subscription',
  path: ["turn"],
  definition: ["subscription WatchTurnsSubscription{turn{...PendingDecision}}", PendingDecision],
};

/** A webhook’s log of the last 7 days, newest first. Null unless it is the caller’s. */
export const webhookDeliveries: Operation<'pages', T.WebhookDeliveriesQueryVariables, T.WebhookDeliveriesQuery['webhookDeliveries']> = {
  kind: 'pages',
  path: ["webhookDeliveries"],
  definition: ["query WebhookDeliveriesQuery($webhookId:ID!$status:WebhookDeliveryStatus$first:Int$after:String){webhookDeliveries(webhookId:$webhookId status:$status first:$first after:$after){...WebhookDeliveryConnection}}", WebhookDeliveryConnection],
};

/** Every type of event that a webhook can ask for, in alphabetical order. */
export const webhookEventTypes: Operation<'query', T.WebhookEventTypesQueryVariables, T.WebhookEventTypesQuery['webhookEventTypes']> = {
  kind: 'query',
  path: ["webhookEventTypes"],
  definition: ["query WebhookEventTypesQuery{webhookEventTypes}"],
};

/** The caller’s webhooks, oldest first. */
export const webhooks: Operation<'query', T.WebhooksQueryVariables, T.WebhooksQuery['webhooks']> = {
  kind: 'query',
  path: ["webhooks"],
  definition: ["query WebhooksQuery{webhooks{...Webhook}}", Webhook],
};

/** Takes back the caller’s application, and erases its answers. For users and applicants. */
export const withdrawApplication: Operation<'mutation', T.WithdrawApplicationInput, T.WithdrawApplicationPayload> = {
  kind: 'mutation',
  path: ["withdrawApplication"],
  definition: ["mutation WithdrawApplicationMutation($input:WithdrawApplicationInput!){withdrawApplication(input:$input){...WithdrawApplicationPayload}}", WithdrawApplicationPayload],
};

/** Takes a ready-made character off offer, and closes its sheet again. For game masters and integrations with RUN_TABLE. */
export const withdrawBamfOffer: Operation<'mutation', T.WithdrawBamfOfferInput, T.WithdrawBamfOfferPayload> = {
  kind: 'mutation',
  path: ["withdrawBamfOffer"],
  definition: ["mutation WithdrawBamfOfferMutation($input:WithdrawBamfOfferInput!){withdrawBamfOffer(input:$input){...WithdrawBamfOfferPayload}}", WithdrawBamfOfferPayload],
};

/** Lets a whole side surrender or flee. If one side is left, the fight ends. For game masters and integrations with RUN_TABLE. */
export const withdrawBamfSide: Operation<'mutation', T.WithdrawBamfSideInput, T.WithdrawBamfSidePayload> = {
  kind: 'mutation',
  path: ["withdrawBamfSide"],
  definition: ["mutation WithdrawBamfSideMutation($input:WithdrawBamfSideInput!){withdrawBamfSide(input:$input){...WithdrawBamfSidePayload}}", WithdrawBamfSidePayload],
};

/** Takes back `approveUser`. The user’s campaigns stay. For the operator. */
export const withdrawUserApproval: Operation<'mutation', T.WithdrawUserApprovalInput, T.WithdrawUserApprovalPayload> = {
  kind: 'mutation',
  path: ["withdrawUserApproval"],
  definition: ["mutation WithdrawUserApprovalMutation($input:WithdrawUserApprovalInput!){withdrawUserApproval(input:$input){...WithdrawUserApprovalPayload}}", WithdrawUserApprovalPayload],
};
