import { sameName } from '../../../../kernel/rules/text/names';
import { listed, spoken } from '../../../../kernel/rules/text/wording';
import type { SpecialAbilityDefinition as Definition } from '../catalog/special-ability';
import { whyNotGiven, whyNotOfScore } from '../effects/giving';
import { LATENT_STATUSES } from '../effects/workings';
import { amountsIn, hasWorkings, isLeftOpen, isZero, stepsOfKind, takesTal } from './summary';
import {
  type AbilityStep,
  type AbilitySteps,
  type Automation,
  type Damage,
  type Healing,
  OWN_SIZES,
  type Part,
  type State,
} from './tree';

// Whatever would keep a tree from doing what it says. Each fault has the path of its field, and words for a game master.

export type Complain = (field: string, message: string) => void;

/** With pushes and an area, each step can be taken a few thousand times. */
export const MOST_STEPS = 12;

export const STEP_FIELDS = {
  DAMAGE: 'damage',
  HEALING: 'healing',
  GIVE_TAL: 'giveTal',
  STATE: 'state',
  END: 'end',
  MOVE: 'move',
  SUMMONS: 'summons',
  GOODS: 'goods',
  QUESTION: 'question',
} as const satisfies Record<keyof AbilitySteps, string>;

const within =
  (object: Complain, path: string): Complain =>
  (field, message) =>
    object(field ? `${path}.${field}` : path, message);

const choices = (names: readonly string[]) => (names.length > 0 ? listed(names.map((name) => `"${name}"`)) : 'none');

function checkOptionKeys({ options }: Automation, keys: readonly (string | null)[], object: Complain): void {
  const known = options.map(({ key }) => key);
  for (const key of keys)
    if (key !== null && !known.includes(key))
      object('', `There is no option "${key}". The ability has ${choices(known)}.`);
}

function checkAmounts(definition: Definition, automation: Automation, holder: unknown, object: Complain): void {
  const { sizes, range, duration } = definition;
  const has = {
    rating: true,
    tal: takesTal(definition, automation),
    range: range !== null && typeof range !== 'string',
    duration: duration !== null && duration !== 'LASTING',
  };
  const known = [...OWN_SIZES.filter((size) => has[size]), ...sizes.map(({ name }) => name)];
  for (const [path, amount] of amountsIn(holder)) {
    for (const field of ['size', 'most'] as const) {
      const size = amount[field];
      if (size !== null && !known.some((each) => sameName(each, size)))
        object(`${path}.${field}`, `There is no figure "${size}". The ability has ${choices(known)}.`);
    }
    if (amount.size === null && amount.times !== 1)
      object(`${path}.times`, 'This multiplies a figure, so name one, or else give the whole as a fixed amount.');
    checkOptionKeys(
      automation,
      amount.scaling.map(({ option }) => option),
      within(object, `${path}.scaling`),
    );
  }
}

function checkDoses(damage: Damage | null, healing: Healing | null, object: Complain): void {
  if (damage && isZero(damage.dice) && isZero(damage.plus)) object('damage', 'Damage needs dice, or an amount to add.');
  if (healing && [healing.surfaceDice, healing.surface, healing.deep].every(isZero))
    object('healing', 'Healing needs dice, or an amount of surface or deep hit points.');
}

function checkState({ duration, type }: Definition, { reaches }: Part, state: State, object: Complain): void {
  const { repeats, seconds, statuses } = state;
  if (seconds === null && duration === null)
    object(
      'seconds',
      'An effect needs a time of its own, or the ability a duration. At 0 seconds it lasts until it is ended.',
    );
  if (seconds === null && type === 'MAINTAINED' && (state.dice > 0 || state.becomes))
    object(
      'seconds',
      'An effect that is kept up cannot roll for its time or become another. Give it a time of its own.',
    );
  if (state.name === null && reaches !== 'USER' && !repeats?.aimed)
    object('name', 'An effect on a target needs a name, which their sheet shows in place of the ability’s.');
  if (state.placed && reaches !== 'USER') object('placed', 'Only an effect on the user can stay where it is aimed.');
  if (state.screen?.interposes && reaches !== 'USER')
    object('screen.interposes', 'Only a wall or a shield on the user can meet a target’s attacks.');
  if (state.becomes && hasWorkings(state)) object('becomes', 'Only an effect that changes nothing can become another.');
  for (const fault of statuses.flatMap((status) => whyNotGiven(status) ?? [])) object('statuses', fault);
  state.modifiers.forEach(({ figure, score }, index) => {
    const fault = whyNotOfScore(figure, score);
    if (fault) object(`modifiers.${index}.score`, fault);
  });
  if (!repeats) return;
  if (!repeats.damage && !repeats.healing && repeats.shakenOffBy === null)
    object('repeats', 'Say what repeats: damage, healing, or a check to shake it off.');
  if (repeats.aimed && reaches === 'USER') object('repeats.aimed', 'What is aimed needs a part that reaches targets.');
  if (
    seconds?.size === null &&
    seconds.scaling.length + state.dice === 0 &&
    seconds.fixed > 0 &&
    seconds.fixed < repeats.every
  )
    object('repeats.every', `The effect is over after ${seconds.fixed} seconds, before it first repeats.`);
  checkDoses(repeats.damage, repeats.healing, within(object, 'repeats'));
}

function checkStep(
  definition: Definition,
  automation: Automation,
  part: Part,
  step: AbilityStep,
  object: Complain,
): void {
  const own = within(object, STEP_FIELDS[step.kind]);
  const after = part.steps.slice(part.steps.indexOf(step) + 1);
  const waited = part.steps.some((each) => each.kind === 'QUESTION' && each.waits && !after.includes(each));
  checkAmounts(definition, automation, step, own);
  checkDoses(step.kind === 'DAMAGE' ? step : null, step.kind === 'HEALING' ? step : null, object);
  if (step.kind === 'STATE') checkState(definition, part, step, own);
  if (step.kind === 'GIVE_TAL' && (part.reaches !== 'TARGETS' || automation.area || definition.cost === 'ANY'))
    own('', 'TAL goes to one target, on top of a set cost.');
  if (step.kind === 'MOVE' && (step.way === 'PUSH') === isZero(step.feet))
    own('feet', 'A push needs a distance, and no other move takes one.');
  if (step.kind === 'MOVE' && step.way !== 'TELEPORT' && part.reaches === 'USER')
    own('way', 'The user can only be teleported.');
  if (step.kind === 'SUMMONS' && step.double && step.monster !== null) own('monster', 'A double is no monster.');
  if (step.kind === 'SUMMONS' && isLeftOpen(step) && !waited)
    own('monster', 'Name a monster, or let this step wait for a question, so that a game master names one.');
  if (step.kind === 'SUMMONS' && definition.duration === null)
    own('', 'A summons needs the ability to have a duration, which may be lasting.');
  if (step.kind === 'QUESTION' && step.waits && after.length === 0) own('waits', 'No step comes after it to wait.');
}

function checkPart(definition: Definition, automation: Automation, part: Part, object: Complain): void {
  const { roll, only, steps } = part;
  for (const field of ['with', 'without'] as const) checkOptionKeys(automation, part[field], within(object, field));
  for (const [one, other] of [
    ['LIVING', 'UNDEAD'],
    ['FOE', 'ALLY'],
  ] as const)
    if (only.includes(one) && only.includes(other))
      object('only', `Nobody is both ${spoken(one)} and ${spoken(other)}.`);
  if (definition.type === 'LATENT' && part.reaches !== 'USER')
    object('reaches', 'A latent ability reaches only its user.');
  steps.forEach((step, index) => checkStep(definition, automation, part, step, within(object, `steps.${index}`)));
  if (!roll) return;
  const { kind, score, percent } = roll;
  checkOptionKeys(automation, [roll.waivedBy], within(object, 'roll.waivedBy'));
  if ((kind === 'CHANCE') !== (percent !== null))
    object('roll.percent', 'A plain chance needs a percentage, and no other roll takes one.');
  if (score !== null && (kind === 'CHANCE' || kind === 'CHECK_OF_BEST_ABILITY'))
    object('roll.score', 'This kind of roll takes no score.');
  if (roll.halves && !steps.some((step) => step.kind === 'DAMAGE'))
    object('roll.halves', 'The part has no damage to halve.');
  if (part.reaches === 'USER' && kind.startsWith('CONTEST')) object('roll.kind', 'A contest needs a target.');
}

export function checkAutomation(definition: Definition, automation: Automation, object: Complain): void {
  const { parts, options, always, targets, area } = automation;
  const steps = parts.reduce((total, part) => total + part.steps.length, 0);
  if (steps > MOST_STEPS) object('parts', `An ability has at most ${MOST_STEPS} steps in all, not ${steps}.`);
  if (stepsOfKind(automation, 'GIVE_TAL').length > 1)
    object('parts', 'The TAL that is put in is handed over once, so only one step can do that.');
  if (steps + always.length === 0)
    object('parts', 'It needs a part with a step or, if it is latent, something that it always gives.');
  if (always.length > 0 && definition.type !== 'LATENT') object('always', 'Only a latent ability is always at work.');
  if (always.some((status) => !LATENT_STATUSES.includes(status)))
    object('always', `A latent ability can give only these: ${listed(LATENT_STATUSES.map(spoken))}.`);
  if (area && parts.every(({ reaches }) => reaches === 'USER')) object('area', 'No part reaches those in the area.');
  checkAmounts(definition, automation, { targets, area }, object);
  options.forEach(({ key, name, needs, excludes, rule }, index) => {
    const own = within(object, `options.${index}`);
    if (options.findIndex((each) => each.key === key) < index) own('name', `${name} is listed twice.`);
    if (rule === 'SHAPES_AREA' && area?.shape !== 'CIRCLE') own('rule', 'Only a circle can be shaped.');
    checkOptionKeys(automation, needs, within(own, 'needs'));
    checkOptionKeys(automation, excludes, within(own, 'excludes'));
  });
  parts.forEach((part, index) => checkPart(definition, automation, part, within(object, `parts.${index}`)));
}
