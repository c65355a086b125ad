import { Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../../kernel/graphql/declare/output';
import { Violation } from '../../../../kernel/graphql/types/quote';
import type { Review } from '../../rules/creation/review';
import type { ScoreMethod, SkillMethod } from '../../rules/settings';
import { BamfClock } from '../clock';
import { BamfScoreMethod, BamfSkillMethod } from './enums';

@Output('Who a character is, apart from the numbers. Whoever reads the sheet reads all of it but the notes.')
export class BamfProfile {
  @Maybe(String, 'Their story.') biography!: string | null;
  @Maybe(String, 'What they look like.') appearance!: string | null;
  @Maybe(String, 'What they are like.') personality!: string | null;
  @Maybe(String, 'Anything else. Null for all but its player and the game masters.') notes!: string | null;
  @Maybe(String, 'An http or https address, which the server never fetches.') portraitUrl!: string | null;
  @Maybe(Int, 'In years, before those of a profession.') baseAge!: number | null;
  @Maybe(Int, 'In years, with those of a profession.') age!: number | null;
  @Maybe(String, 'In any calendar.') birthday!: string | null;
  @Maybe(String, 'In any unit.') height!: string | null;
  @Maybe(String, 'In any unit.') weight!: string | null;
}

@Output('The profession that a character began with.')
export class BamfTakenProfession {
  @Field(String, 'Its key in the catalog.') key!: string;
  @Field(String, 'What it is called.') name!: string;
  @Field(Int, 'What it adds to the character’s age.') years!: number;
}

@Output('An ability score of a draft, before a profession raises it.')
class BamfStartingScore {
  @Field(String, 'Such as `strength`.') key!: string;
  @Field(Int, 'From 1 to 100.') score!: number;
}

@Output('Where a character that is not yet in play stands, by the campaign’s settings as they are now.')
export class BamfDraft implements Review {
  @Field([Violation], 'Every rule that it breaks.') faults!: Violation[];
  @Field([String], 'What is allowed, but unwise.') advice!: string[];
  @Maybe(BamfScoreMethod, 'The method that was chosen, if one was.') scoreMethod!: ScoreMethod | null;
  @Field([BamfScoreMethod], 'The allowed methods that its scores so far fit.') scoreMethods!: ScoreMethod[];
  @Field([String], 'The keys of the scores that it lacks.') missingScores!: string[];
  @Field([BamfStartingScore], 'The scores that it has, as `updateBamfDraft` takes them.')
  startingScores!: BamfStartingScore[];
  @Field([Int], 'What a score may be set to, highest first. Empty where scores are rolled, or rated by others.')
  scoreChoices!: number[];
  @Maybe([Int], 'What is left of the array; null if its scores are not from there.') arrayLeft!: number[] | null;
  @Field(Int, 'How many members have rated it. What each said is not shown.') raters!: number;
  @Field([BamfSkillMethod], 'The allowed methods that its skills so far fit.') skillMethods!: SkillMethod[];
  @Field(Boolean, 'Whether its skills were given as `bestSkills`, so that their ratings follow their order.')
  skillsRanked!: boolean;
  @Maybe([Int], 'The bonuses of Method I that are left; null under the other method.') skillBonusesLeft!:
    number[] | null;
  @Maybe(Int, 'The points of Method II that are left, or overspent; null under the other method.')
  skillPointsLeft!: number | null;
  @Maybe(Int, 'How many more the player may choose; null without a limit.') majorAbilitiesLeft!: number | null;
  @Maybe(Int, 'Likewise.') minorAbilitiesLeft!: number | null;
  @Field(Int, 'The points for weapons, armor and shields that are left, or overspent.') gearPointsLeft!: number;
}

@Output('A score of a borrowed body.')
class BamfBodyScore {
  @Field(String, 'Such as `strength`.') key!: string;
  @Field(Int, 'From 1 to 100.') score!: number;
}

@Output('A body other than a character’s own, or the lack of one.')
export class BamfBody {
  @Maybe(String, 'Null for no body at all.') name!: string | null;
  @Field([BamfBodyScore], 'Those that stand in for the character’s own.') abilityScores!: BamfBodyScore[];
}

@Output('The Bamf sphere, come at a call. `travelToBamfWorld` takes the caller and their group away in it.')
class BamfWaitingSphere {
  @Maybe(String, 'Where it was steered; null if it goes its own way.') destination!: string | null;
}

@Output('Where a character has been thrown, and their hold on the Bamf sphere.')
export class BamfTravels {
  @Maybe(String, 'The world that they are in; null until they are first moved.') world!: string | null;
  @Field(Int, 'How often they have been teleported.') trips!: number;
  @Field(Int, 'How often the sphere has answered them.') calls!: number;
  @Field(Int, 'Percent to call the sphere: 3 for each trip.') callChance!: number;
  @Field(Int, 'Percent to steer it when next it answers: 3 for each answer, that one too.') steerChance!: number;
  @Maybe(BamfClock, 'From when they may call again; null if they never have.') nextCall!: BamfClock | null;
  @Maybe(BamfWaitingSphere, 'Null unless it has answered and waits.') sphere!: BamfWaitingSphere | null;
}
