import { definitionOf } from '../../special-abilities/ability';
import type { Casting } from '../../special-abilities/casting';
import { measured } from '../../special-abilities/measures';
import type { OpenQuestion, StatedFigure } from '../../special-abilities/open-question';
import { secretsOfQuestion } from '../../special-abilities/secrecy';
import type { BamfCharacter } from '../../types';
import { reckon } from '../amounts';
import { areaFeet } from '../reach';
import { type Hits, tally } from '../rolls';
import type { Question } from '../tree';

/** On one sheet. The oldest gives way, since the use that asks another has been paid for. */
const MOST_OPEN = 20;

function figuresOf(casting: Casting): StatedFigure[] {
  const { character, ability, duration } = casting;
  const { range, sizes } = definitionOf(ability);
  const measures = [...(range && typeof range !== 'string' ? [{ ...range, name: 'range' }] : []), ...sizes];
  return [
    ...measures.map((each) => ({ name: each.name, amount: measured(character.sheet, ability, each), unit: each.unit })),
    ...(duration === null ? [] : [{ name: 'duration', amount: duration, unit: 'seconds' }]),
  ];
}

export function putQuestion(
  casting: Casting,
  { text, figures }: Pick<OpenQuestion, 'text' | 'figures'>,
  subjects: readonly BamfCharacter[],
  rest: { part: number; step: number } | null,
): void {
  const { scene, character, ability, use, upkeep } = casting;
  const { key, name, hidden, rating } = ability;
  const facts = {
    name,
    text,
    detail: use.detail,
    rating,
    times: use.times,
    figures: [...figuresOf(casting), ...figures],
  };
  const question: OpenQuestion = {
    id: scene.newId(),
    ...facts,
    ability: { key, hidden },
    latent: definitionOf(ability).type === 'LATENT',
    subjects: subjects.map(({ id }) => id),
    at: use.at ?? null,
    waiting: rest && { ...rest, use: structuredClone(use), upkeep, held: casting.held?.id ?? null },
  };
  const { sheet } = character;
  sheet.questions = [...sheet.questions, question].slice(-MOST_OPEN);
  scene.emit({
    type: 'GAME_MASTER_ASKED',
    actor: character.id,
    ...facts,
    secrets: secretsOfQuestion(character, question),
  });
}

/**
 * Returns whether it was asked. A game master who has named the creature already is not asked for it. An area is asked
 * about even when it is empty, or the question would give away someone who is hidden in it.
 */
export function ask(casting: Casting, step: Question, hits: Hits, rest: { part: number; step: number }): boolean {
  const { automation, use, targets } = casting;
  const reached = [...tally(hits).keys()];
  if (reached.length === 0 && (hits.length === 0 || areaFeet(casting) === 0)) return false;
  if (step.waits && use.subject !== null) return false;
  const figures = step.figures.map(({ name, amount, unit }) => ({ name, amount: reckon(casting, amount), unit }));
  const reaches = automation.parts[rest.part]?.reaches;
  // A user who only stands in for targets that nobody named is neither asked about nor waited for.
  const standsIn = reaches === 'TARGETS_OR_USER' && step.waits && targets.length === 0;
  const subjects = reaches === 'USER' && !step.waits ? targets : standsIn ? [] : reached;
  putQuestion(casting, { text: step.text, figures }, subjects, step.waits && !standsIn ? rest : null);
  return true;
}
