import type { Objections } from '../../../../../kernel/rules/refusal';
import { lookUp } from '../../../../../kernel/rules/text/names';
import { checkAutomation, type Complain } from '../../automation/faults';
import type { AutomationOutline } from '../../automation/outline';
import type { Automation } from '../../automation/tree';
import { HOOKS } from '../../special-abilities/hooks';
import { isColumn } from '../../special-abilities/tal-line';
import { catalogOf } from '../catalog';
import { builtFrom, type Recipe, sameHeading } from '../recipe';
import { BUILT_IN_ABILITIES, PLAIN_ABILITY } from '../special-abilities';
import type { Measure, PlainNumbers, SpecialAbilityDefinition as Definition } from '../special-ability';
import { BOOK_AUTOMATIONS } from '../special-ability-automations';
import { writeAutomation } from './automation';

type Loose<Shape> = { [Field in keyof Shape]?: Shape[Field] | null };
type MeasureChoice = Pick<Measure, 'times'> & Loose<Pick<Measure, 'of' | 'per' | 'round'>>;

export interface SpecialAbilityChanges extends Partial<
  Pick<Definition, 'description' | 'type' | 'group' | 'constant' | 'rolled' | 'zeroPhase' | 'companion'>
> {
  cost?: string;
  range?: { words?: string | null; distance?: (MeasureChoice & { unit: string }) | null } | null;
  duration?: { lasting?: boolean | null; seconds?: MeasureChoice | null } | null;
  sizes?: (MeasureChoice & { name: string; unit: string })[];
  numbers?: Loose<PlainNumbers> | null;
  automation?: AutomationOutline | null;
}

export const SPECIAL_ABILITY_RECIPE: Recipe<'specialAbilities', SpecialAbilityChanges> = {
  kind: 'specialAbilities',
  blank: {
    key: '',
    name: '',
    description: '',
    type: 'INSTANTANEOUS',
    cost: 'NOTHING',
    group: null,
    ...PLAIN_ABILITY,
  },
  needs: ({ type, cost }) => (type === 'LATENT' ? {} : { type, cost }),
  revise(base, changes, { scene, objections, former }) {
    const object: Complain = (field, message) => {
      objections.add('BAD_USER_INPUT', field, message);
    };
    const catalog = catalogOf(scene.campaign.settings, 'specialAbilities');
    const {
      description = base.description,
      type = base.type,
      group = base.group,
      constant = base.constant,
      rolled = base.rolled,
      zeroPhase = base.zeroPhase,
      // A copy is not part of the pair that its model belongs to.
      companion = former?.companion ?? null,
    } = changes;
    const revised: Definition = {
      ...base,
      description,
      type,
      constant,
      rolled,
      zeroPhase,
      cost: changes.cost === undefined ? base.cost : (costOf(changes.cost, object) ?? base.cost),
      group: group && (catalog.find((other) => sameHeading(other.group, group))?.group ?? group),
      companion:
        companion && (objections.attempt(() => lookUp(catalog, companion, 'special ability', 'companion').key) ?? null),
      ...measuresOf(base, changes, objections, object),
    };
    if (former && revised.companion === former.key) object('companion', 'An ability is not its own companion.');
    const printed = former && BUILT_IN_ABILITIES.get(former.key);
    const automation = changes.automation
      ? writeAutomation(scene.campaign.settings, changes.automation, objections)
      : inherited(base, changes, former);
    if (changes.automation && changes.numbers) object('numbers', 'Give plain numbers or steps, not both.');
    if (automation) Object.assign(revised, { automation, numbers: null });
    else delete revised.automation;
    if (printed && (!automation || HOOKS.has(printed.key))) checkAgainstBook(revised, printed, objections);
    else checkCoherence(revised, base, object);
    const note = changes.automation ? '' : ' That is in the steps that it has, so change those too, or take them away.';
    if (automation)
      checkAutomation(revised, automation, (field, message) => object(`automation.${field}`, message + note));
    return revised;
  },
};

/** A copy of one of the book's abilities takes its tree along. New `numbers` stand in for any tree. */
function inherited(
  base: Definition,
  changes: SpecialAbilityChanges,
  former: Definition | undefined,
): Automation | undefined {
  if (changes.automation === null || changes.numbers) return undefined;
  const copied = base.key !== former?.key && !HOOKS.has(base.key);
  return base.automation ?? (copied ? BOOK_AUTOMATIONS.get(base.key) : undefined);
}

function costOf(text: string, object: Complain): Definition['cost'] | undefined {
  const cost = text.trim().toUpperCase();
  if (isColumn(cost) || cost === 'ANY' || cost === 'ALL' || cost === 'NOTHING') return cost;
  object('cost', `"${text}" is no cost. Give a column of the TAL line, from W to A9, or ANY, ALL or NOTHING.`);
  return undefined;
}

const measureOf = ({ times, of, per, round }: MeasureChoice, unit: string): Measure => ({
  of: of ?? 'NOTHING',
  per: per ?? 1,
  times,
  round: round ?? 'AT_LEAST_ONE',
  unit,
});

function measuresOf(
  base: Definition,
  { range, duration, sizes, numbers }: SpecialAbilityChanges,
  objections: Objections,
  object: Complain,
): Pick<Definition, 'range' | 'duration' | 'sizes' | 'numbers'> {
  const made = { range: base.range, duration: base.duration, sizes: base.sizes, numbers: base.numbers };
  if (range !== undefined) {
    const { words, distance } = range ?? {};
    if (range && !words === !distance) object('range', 'Give a range either in words or as a distance.');
    made.range = distance ? measureOf(distance, distance.unit.toLowerCase()) : (words ?? null);
  }
  if (duration !== undefined) {
    const { lasting, seconds } = duration ?? {};
    if (duration && !lasting === !seconds) object('duration', 'Give a duration either as lasting or in seconds.');
    made.duration = seconds ? measureOf(seconds, 'seconds') : lasting ? 'LASTING' : null;
  }
  if (sizes) {
    const sized = ({ name, unit, ...measure }: (typeof sizes)[number]) => ({ name, ...measureOf(measure, unit) });
    made.sizes = builtFrom(sizes, 'sizes', objections, sized, ({ name }) => name);
  }
  if (numbers !== undefined) {
    made.numbers = numbers && {
      healsSurface: numbers.healsSurface ?? 0,
      healsDeep: numbers.healsDeep ?? 0,
      damageDice: numbers.damageDice ?? 0,
      soak: numbers.soak ?? 0,
    };
  }
  return made;
}

/** What is as in `base` stands: the book's Regeneration is latent and has a cost, and Create Holy Water has no increment. */
function checkCoherence({ type, cost, duration, numbers }: Definition, base: Definition, object: Complain): void {
  const sameType = type === base.type;
  if (type === 'LATENT' && cost !== 'NOTHING' && !(sameType && cost === base.cost))
    object('cost', 'A latent ability is not activated, so it costs nothing.');
  if (type === 'LATENT' && numbers) object('numbers', 'A latent ability is not activated, so no numbers are applied.');
  else if (numbers?.soak && duration === null) object('numbers.soak', 'Soak needs a duration.');
  if (
    type === 'MAINTAINED' &&
    (duration === null || duration === 'LASTING') &&
    !(sameType && duration === base.duration)
  )
    object('duration', 'A maintained ability needs the seconds of one increment.');
}

/** One of the book's keeps the rules that the server has for it, and those count on its shape. */
function checkAgainstBook(revised: Definition, printed: Definition, objections: Objections): void {
  const shapeOf = ({ type, cost, duration, sizes, numbers }: Definition) => ({
    type,
    cost: isColumn(cost) ? 'a column' : cost,
    duration: duration === null ? 'none' : duration === 'LASTING' ? 'lasting' : 'timed',
    sizes:
      sizes
        .map(({ name }) => name)
        .sort()
        .join(' and ') || 'none',
    numbers: numbers ? 'given' : 'none',
  });
  const found = new Map(Object.entries(shapeOf(revised)));
  for (const [field, shape] of Object.entries(shapeOf(printed))) {
    if (found.get(field) === shape) continue;
    objections.add(
      'RULE_VIOLATION',
      field,
      `${printed.name} keeps the book's rules, so its ${field} must stay ${shape}. To change that, make a new ability under another name${HOOKS.has(printed.key) ? '' : ', or give this one steps of its own'}.`,
    );
  }
  if (printed.numbers && revised.numbers?.soak && printed.duration === null)
    objections.add('BAD_USER_INPUT', 'numbers.soak', 'Soak needs a duration.');
}
