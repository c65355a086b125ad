import { refuse } from '../../../../kernel/rules/refusal';
import { lookUp } from '../../../../kernel/rules/text/names';
import { automationOf } from '../automation/automation-of';
import { isOfKind, runSteps } from '../automation/run';
import { isLeftOpen, stepsOfKind } from '../automation/summary';
import { catalogOf } from '../catalog/catalog';
import { combatOf } from '../combat/context';
import type { BamfCharacter, BamfScene } from '../types';
import { definitionOf } from './ability';
import { Casting } from './casting';
import type { OpenQuestion } from './open-question';
import { secretOf } from './secrecy';

export interface Answer {
  answer?: string | null;
  granted?: boolean | null;
  monster?: string | null;
}

/** Makes every refusal, and returns the steps that were waiting, which may roll. */
function grant(scene: BamfScene, character: BamfCharacter, question: OpenQuestion, monster: string | null): () => void {
  const { waiting, name } = question;
  const { sheet } = character;
  if (!waiting) refuse('BAD_USER_INPUT', 'granted', 'Nothing waits for this question; it needs only an answer.');
  const ability = sheet.specialAbilities.find(({ key }) => key === question.ability.key);
  const held = sheet.effects.find(({ id }) => id === waiting.held);
  if (!ability || (waiting.held !== null && !held))
    refuse('RULE_VIOLATION', 'granted', `${scene.nameOf(character)} is not keeping ${name} up any more.`);
  const monsters = catalogOf(scene.campaign.settings, 'monsters');
  const use = { ...waiting.use, subject: monster && lookUp(monsters, monster, 'monster', 'monster').key };
  const only = automationOf(definitionOf(ability)).parts[waiting.part]?.only ?? [];
  const stillFit = (ids: readonly string[]) =>
    ids
      .flatMap((id) => scene.find('character', id) ?? [])
      .filter((each) => isOfKind(each, only) && !(each.archived && each.extra));
  const targets = stillFit(question.subjects).filter((each) => each !== character);
  const casting = new Casting({ scene, character, ability, use, targets }, waiting.upkeep, combatOf(scene, character));
  if (monster !== null && !stepsOfKind(casting.automation, 'SUMMONS').some(isLeftOpen))
    refuse('BAD_USER_INPUT', 'monster', `${name} leaves no monster to be named.`);
  casting.held = held;
  const hits = waiting.hits.map(({ struck, grazed }) => ({ struck: stillFit(struck), grazed: stillFit(grazed) }));
  return () => runSteps(casting, waiting.part, waiting.step, hits);
}

export function answerQuestion(scene: BamfScene, character: BamfCharacter, id: string, given: Answer): void {
  const { sheet } = character;
  const question =
    sheet.questions.find((each) => each.id === id) ?? refuse('NOT_FOUND', 'questionId', 'There is no such question.');
  const { answer = null, monster = null } = given;
  const granted = given.granted ?? (monster === null ? null : true);
  if (question.waiting && granted === null)
    refuse('BAD_USER_INPUT', 'granted', `${question.name} waits for this answer; say whether it is granted.`);
  if (granted === false && monster !== null)
    refuse('BAD_USER_INPUT', 'monster', 'No monster comes unless it is granted.');
  const goOn = granted ? grant(scene, character, question, monster) : undefined;

  sheet.questions = sheet.questions.filter((each) => each !== question);
  const { name, text, ability, latent } = question;
  scene.emit({
    type: 'GAME_MASTER_ANSWERED',
    actor: character.id,
    name,
    text,
    answer,
    granted: question.waiting && granted,
    secrets:
      latent && answer === null
        ? [{ kind: 'gameMaster' }]
        : [{ kind: 'sheet', id: character.id }, secretOf(character, ability)],
  });
  goOn?.();
}
