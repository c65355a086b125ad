import { definitionOf } from '../../special-abilities/ability';
import type { Casting } from '../../special-abilities/casting';
import { measured } from '../../special-abilities/measures';
import type { OpenQuestion, StatedFigure, Waiting } from '../../special-abilities/open-question';
import { secretsOfQuestion } from '../../special-abilities/secrecy';
import type { BamfCharacter } from '../../types';
import { reckon } from '../amounts';
import { areaFeet } from '../reach';
import type { Hits } from '../rolls';
import type { Question } from '../tree';

/** On one sheet. The oldest gives way, since the use that asks another has been paid for; last of all, one that steps wait for. */
const MOST_OPEN = 20;

const idsOf = (characters: readonly BamfCharacter[]): string[] => characters.map(({ id }) => id);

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
  rest: Pick<Waiting, 'part' | 'step' | 'hits'> | null,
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
    subjects: idsOf(subjects),
    at: use.at ?? null,
    waiting: rest && { ...rest, use: structuredClone(use), upkeep, held: casting.held?.id ?? null },
  };
  const { sheet } = character;
  const { questions } = sheet;
  const dropped = questions.length >= MOST_OPEN && (questions.find(({ waiting }) => !waiting) ?? questions[0]);
  sheet.questions = [...questions.filter((each) => each !== dropped), question];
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
  const reached = [...new Set(hits.flatMap(({ struck, grazed }) => [...struck, ...(step.waits ? grazed : [])]))];
  if (reached.length === 0 && (hits.length === 0 || areaFeet(casting) === 0)) return false;
  if (step.waits && use.subject !== null) return false;
  const figures = step.figures.map(({ name, amount, unit }) => ({ name, amount: reckon(casting, amount), unit }));
  const part = automation.parts[rest.part];
  // A user who only stands in for targets that nobody named is neither asked about nor waited for.
  const standsIn = part !== undefined && casting.standsIn(part);
  const subjects = part?.reaches === 'USER' && !step.waits ? targets : standsIn ? [] : reached;
  const kept = hits.map(({ struck, grazed }) => ({ struck: idsOf(struck), grazed: idsOf(grazed) }));
  putQuestion(
    casting,
    { text: step.text, figures },
    subjects,
    step.waits && !standsIn ? { ...rest, hits: kept } : null,
  );
  return true;
}
