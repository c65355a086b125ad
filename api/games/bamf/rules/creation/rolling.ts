import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { refuseSecondRoll, requireDraft } from '../../../../kernel/rules/drafts';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Secret } from '../../../../kernel/rules/secrets/sight';
import type { AbilityScore } from '../catalog/ability-sets';
import { sortScores } from '../character/choices';
import { scoreName } from '../checks/score-check';
import type { BamfCharacter, BamfScene } from '../types';
import { hasRolled, switchScoreMethod } from './draft';
import { beforeRises } from './profession';
import { missingScores } from './score-methods';

/** "Ability Scores": the chart for a percentile roll. */
export function scoreForRoll(roll: number): number {
  if (roll <= 10) return 70;
  if (roll <= 30) return 60;
  if (roll <= 70) return 50;
  return roll <= 90 ? 40 : 30;
}

/** One roll for each, in order. The chart turns a roll into a score, so the dice are as secret as the sheet. */
export function rollScores(scene: BamfScene, { id }: BamfCharacter, keys: readonly string[]): AbilityScore[] {
  const secrets: Secret[] = [{ kind: 'sheet', id }];
  const rolled = keys.map((key) => {
    const thrown = scene.roll('ABILITY_SCORE', 1, 100, { by: id, secrets });
    const score = scoreForRoll(sum(thrown.faces));
    return { key, score, roll: explain(thrown, `${scoreName(scene, key)} ${score}`) };
  });
  if (rolled.length > 0)
    scene.emit({ type: 'SCORES_ROLLED', actor: id, rolls: rolled.map(({ roll }) => roll), secrets });
  return rolled.map(({ key, score }) => ({ key, score }));
}

/** Each score is rolled once. `siblings` are all the drafts of the same player. */
export function rollDraftScores(
  scene: BamfScene,
  character: BamfCharacter,
  siblings: readonly BamfCharacter[],
  again: boolean,
): void {
  requireDraft(scene, character);
  const { sheet } = character;
  const { settings } = scene.campaign;
  refuseSecondRoll(
    scene,
    siblings.find((other) => other !== character && hasRolled(other.sheet)),
    'characterId',
  );
  switchScoreMethod(scene, sheet, 'ROLLING', 'characterId');
  beforeRises(sheet, () => {
    if (again) sheet.scores = [];
    const missing = missingScores(settings, sheet);
    if (missing.length === 0)
      refuse(
        'RULE_VIOLATION',
        'characterId',
        `The scores of ${scene.nameOf(character)} have been rolled, and they stand.`,
      );
    sheet.scores.push(...rollScores(scene, character, missing));
    sortScores(settings, sheet.scores);
  });
}
