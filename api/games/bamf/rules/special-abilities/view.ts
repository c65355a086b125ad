import { knowsOf, type Sight } from '../../../../kernel/rules/secrets/sight';
import { automationOf } from '../automation/automation-of';
import { handlingOf } from '../automation/summary';
import { secretsOf } from '../effects/course';
import { viewEffect } from '../effects/view';
import type { Settings } from '../settings';
import type { BamfCharacter } from '../types';
import { definitionOf, type SpecialAbility } from './ability';
import { activationCost, halfOf } from './cost';
import { durationOf, measured, rangeFeet } from './measures';
import type { OpenQuestion } from './open-question';
import { secretOf, secretsOfQuestion } from './secrecy';

function viewAbility({ sheet }: BamfCharacter, ability: SpecialAbility, settings: Settings, sight: Sight) {
  const { key, name, rating, choices, sideEffect: side } = ability;
  const { description, type, cost, range, sizes } = definitionOf(ability);
  const automation = automationOf(definitionOf(ability));
  const price = activationCost(settings, ability);
  return {
    key,
    name,
    rating,
    choices,
    hidden: ability.hidden && sight.gameMaster,
    description,
    type,
    baseCost: String(ability.cost ?? cost),
    activationCost: price,
    upkeepCost: type === 'MAINTAINED' && price !== null ? halfOf(price) : null,
    range: range === null || typeof range === 'string' ? range : distance(measured(sheet, ability, range), range.unit),
    rangeFeet: rangeFeet(sheet, ability),
    durationSeconds: durationOf(sheet, ability),
    sizes: sizes.map((size) => ({ name: size.name, amount: measured(sheet, ability, size), unit: size.unit })),
    sideEffect: side && {
      level: side.level,
      description: side.description,
      seconds: side.seconds,
      damage: side.form.kind === 'DAMAGE' ? side.form.amount : null,
      weakens: side.form.kind === 'WEAKNESS' ? side.form.ability : null,
    },
    options: automation.options,
    handling: handlingOf(automation),
    spells: ability.spells.map((spell) => ({ key: spell.name, ...spell })),
  };
}

function viewQuestion(question: OpenQuestion, sight: Sight) {
  const { id, name, text, detail, rating, times, figures, at, subjects, waiting } = question;
  const known = subjects.filter((subject) => knowsOf(sight, subject));
  return { id, name, text, detail, rating, times, figures, at, subjectIds: known, waits: waiting !== null };
}

const SINGULAR: Partial<Record<string, string>> = { feet: 'foot', yards: 'yard', miles: 'mile' };
const distance = (amount: number, unit: string) => `${amount} ${amount === 1 ? (SINGULAR[unit] ?? unit) : unit}`;

export function viewAbilities(character: BamfCharacter, settings: Settings, sight: Sight) {
  const { specialAbilities, effects, activating, questions } = character.sheet;
  const known = specialAbilities.filter((ability) => sight.knows(secretOf(character, ability)));
  const pending = known.find(({ key }) => key === activating?.ability.key);
  return {
    specialAbilities: known.map((ability) => viewAbility(character, ability, settings, sight)),
    effects: effects
      .filter((effect) => secretsOf(character, effect).every((secret) => sight.knows(secret)))
      .map(viewEffect),
    questions: questions
      .filter((question) => secretsOfQuestion(character, question).every((secret) => sight.knows(secret)))
      .map((question) => viewQuestion(question, sight)),
    activating: activating && pending ? { name: pending.name, secondsLeft: activating.remaining } : null,
  };
}
