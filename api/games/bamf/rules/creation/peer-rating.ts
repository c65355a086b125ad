import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { requireDraft } from '../../../../kernel/rules/drafts';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { AbilityScore } from '../catalog/ability-sets';
import { type ScoreChoice, setScores, sortScores } from '../character/choices';
import type { Sheet } from '../character/sheet';
import type { BamfCharacter, BamfScene } from '../types';
import { switchScoreMethod } from './draft';
import { beforeRises } from './profession';
import { allowedScoreMethods, SCORE_RATINGS, type ScoreRating } from './score-methods';

/** The step of the scale that is nearest to the mean; halfway rounds up. */
const consensus = (scores: readonly number[]): number => Math.round(sum(scores) / scores.length / 10) * 10;

const RATINGS = Object.keys(SCORE_RATINGS).filter((key): key is ScoreRating => key in SCORE_RATINGS);

export function ratingsBy({ creation }: Sheet, member: string): { ability: string; rating: ScoreRating }[] {
  const given = creation.ratings.find((each) => each.member === member)?.scores ?? [];
  return given.flatMap(({ key, score }) =>
    RATINGS.filter((rating) => SCORE_RATINGS[rating] === score).map((rating) => ({ ability: key, rating })),
  );
}

/** "Ability Scores": the players rate each other. A member's later rating of a score takes the place of their earlier one. */
export function rateCharacter(
  scene: BamfScene,
  character: BamfCharacter,
  member: string,
  ratings: readonly ScoreChoice[],
): void {
  const { sheet, id } = character;
  const { settings } = scene.campaign;
  const name = scene.nameOf(character);
  if (!readsSheet(scene.sight, id)) refuse('FORBIDDEN', 'characterId', `You may not read the sheet of ${name}.`);
  requireDraft(scene, character);
  if (character.player === member) refuse('RULE_VIOLATION', 'characterId', `${name} is for the others to rate.`);
  const allowed = allowedScoreMethods(settings);
  if (sheet.creation.scoreMethod !== 'PEER_RATING' && allowed.includes('PEER_RATING') && allowed.length > 1)
    refuse('RULE_VIOLATION', 'characterId', `The player of ${name} has not chosen to be rated by the others.`);
  switchScoreMethod(scene, sheet, 'PEER_RATING', 'characterId');

  const given: AbilityScore[] = [];
  const objections = new Objections();
  setScores(settings, given, ratings, objections, 'ratings');
  objections.throwIfAny();
  const others = (scores: AbilityScore[]) => scores.filter(({ key }) => !given.some((each) => each.key === key));
  const { creation } = sheet;
  const earlier = creation.ratings.find((rating) => rating.member === member);
  if (earlier) earlier.scores = [...others(earlier.scores), ...given];
  else creation.ratings.push({ member, scores: given });

  const all = creation.ratings.flatMap(({ scores }) => scores);
  const agreed = given.map(({ key }) => ({
    key,
    score: consensus(all.filter((each) => each.key === key).map(({ score }) => score)),
  }));
  beforeRises(sheet, () => {
    sheet.scores = [...others(sheet.scores), ...agreed];
    sortScores(settings, sheet.scores);
  });
  scene.emit({ type: 'CHARACTER_RATED', actor: id, secrets: [{ kind: 'sheet', id }] });
}
