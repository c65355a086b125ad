import { keyOf } from '../../../../kernel/rules/text/names';
import type {
  AbilityStep,
  AbilitySteps,
  Amount,
  AreaShape,
  Automation,
  Damage,
  Healing,
  MoveWay,
  Option,
  Part,
  Question,
  Repeats,
  Resistance,
  State,
  Summons,
} from './tree';

// An automation as it is written, in the book's catalog or by a game master: whatever has a default may be left out.

type Maybe<Value> = Value | null | undefined;
type Loose<Shape> = { [Field in keyof Shape]?: Maybe<Shape[Field]> };
/** Of `Shape`, with some fields given in another form. */
type Outline<Shape, Others = unknown> = Loose<Omit<Shape, keyof Others>> & Others;

/** A number alone is fixed, and a name alone is that size. */
export type AmountOutline =
  | number
  | string
  | Outline<Amount, { scaling?: Maybe<{ option: string; add?: Maybe<number>; multiply?: Maybe<number> }[]> }>;

type Amounts<Field extends string> = Partial<Record<Field, Maybe<AmountOutline>>>;
type DamageOutline = Outline<Damage, Amounts<'dice' | 'plus'>>;
type HealingOutline = Amounts<keyof Healing>;
type Changed = State['modifiers'][number];

export type StateOutline = Outline<
  State,
  Amounts<'seconds'> & {
    becomes?: Maybe<{ name?: Maybe<string> } & Amounts<'seconds'>>;
    modifiers?: Maybe<Outline<Changed, Pick<Changed, 'figure'> & { amount: AmountOutline }>[]>;
    screen?: Maybe<
      Amounts<'blocks' | 'soaks' | 'degrees'> & { soak: AmountOutline } & Loose<
          Record<'meleeOnly' | 'interposes', boolean>
        >
    >;
    repeats?: Maybe<
      Outline<Repeats, { every: number; damage?: Maybe<DamageOutline>; healing?: Maybe<HealingOutline> }>
    >;
  }
>;

/** Exactly one is given. */
export type StepOutline = Loose<{
  damage: DamageOutline;
  healing: HealingOutline;
  giveTal: { most: AmountOutline };
  state: StateOutline;
  end: AbilitySteps['END'];
  move: { way: MoveWay } & Amounts<'feet'>;
  summons: Outline<Summons, Amounts<'count'>>;
  goods: AbilitySteps['GOODS'];
  question: Outline<
    Question,
    { text: string; figures?: Maybe<{ name: string; amount: AmountOutline; unit: string }[]> }
  >;
}>;

export type PartOutline = Outline<
  Part,
  { roll?: Maybe<Outline<Resistance, Pick<Resistance, 'kind'>>>; steps: StepOutline[] }
>;

export type OptionOutline = Outline<Option, Pick<Option, 'name'>>;

export type AutomationOutline = Outline<
  Automation,
  {
    targets?: Maybe<Amounts<'least' | 'most'> & { others?: Maybe<boolean> }>;
    area?: Maybe<{ shape: AreaShape; feet: AmountOutline }>;
    options?: Maybe<OptionOutline[]>;
    detail?: Maybe<{ names: string; most?: Maybe<number> }>;
    parts?: Maybe<PartOutline[]>;
  }
>;

/** Options are named by key or by name. */
const keysOf = (options: Maybe<string[]>): string[] => (options ?? []).map((option) => keyOf(option));

function amount(given: Maybe<AmountOutline>, otherwise = 0): Amount {
  if (given == null) return amount(otherwise);
  if (typeof given === 'number') return amount({ fixed: given });
  if (typeof given === 'string') return amount({ size: given });
  return {
    fixed: given.fixed ?? 0,
    size: given.size ?? null,
    times: given.times ?? 1,
    scaling: (given.scaling ?? []).map(({ option, add, multiply }) => ({
      option: keyOf(option),
      add: add ?? 0,
      multiply: multiply ?? 1,
    })),
    most: given.most ?? null,
  };
}

function maybe<Given, Made>(given: Maybe<Given>, make: (given: Given) => Made): Made | null {
  return given == null ? null : make(given);
}

const damage = ({ dice, plus, wounds, ignoresArmor }: DamageOutline): Damage => ({
  dice: amount(dice),
  plus: amount(plus),
  wounds: wounds ?? null,
  ignoresArmor: ignoresArmor ?? false,
});

const healing = ({ surfaceDice, surface, deep }: HealingOutline): Healing => ({
  surfaceDice: amount(surfaceDice),
  surface: amount(surface),
  deep: amount(deep),
});

const state = (given: StateOutline): State => ({
  name: given.name ?? null,
  seconds: maybe(given.seconds, amount),
  dice: given.dice ?? 0,
  becomes: maybe(given.becomes, ({ name, seconds }) => ({ name: name ?? null, seconds: amount(seconds) })),
  modifiers: (given.modifiers ?? []).map(({ figure, score, amount: by }) => ({
    figure,
    score: score ?? null,
    amount: amount(by),
  })),
  statuses: [...new Set(given.statuses)],
  screen: maybe(given.screen, ({ soak, blocks, soaks, degrees, meleeOnly, interposes }) => ({
    soak: amount(soak),
    blocks: amount(blocks),
    soaks: amount(soaks, 100),
    degrees: amount(degrees, 360),
    meleeOnly: meleeOnly ?? false,
    interposes: interposes ?? false,
  })),
  repeats: maybe(given.repeats, (repeats) => ({
    every: repeats.every,
    aimed: repeats.aimed ?? false,
    shakenOffBy: repeats.shakenOffBy ?? null,
    damage: maybe(repeats.damage, damage),
    healing: maybe(repeats.healing, healing),
  })),
  endsOn: [...new Set(given.endsOn)],
  placed: given.placed ?? false,
  separate: given.separate ?? false,
});

/** All that the outline gives. */
export function stepsOf(given: StepOutline): AbilityStep[] {
  const { giveTal, end, move, summons, goods, question } = given;
  const steps: Maybe<AbilityStep>[] = [
    given.damage && { kind: 'DAMAGE', ...damage(given.damage) },
    given.healing && { kind: 'HEALING', ...healing(given.healing) },
    giveTal && { kind: 'GIVE_TAL', most: amount(giveTal.most) },
    given.state && { kind: 'STATE', ...state(given.state) },
    end && { kind: 'END', status: end.status },
    move && { kind: 'MOVE', way: move.way, feet: amount(move.feet) },
    summons && {
      kind: 'SUMMONS',
      monster: summons.monster ?? null,
      double: summons.double ?? false,
      count: amount(summons.count, 1),
    },
    goods && { kind: 'GOODS', name: goods.name },
    question && {
      kind: 'QUESTION',
      text: question.text,
      figures: (question.figures ?? []).map(({ name, amount: much, unit }) => ({ name, amount: amount(much), unit })),
      waits: question.waits ?? false,
    },
  ];
  return steps.filter((step) => step != null);
}

const part = (given: PartOutline): Part => ({
  reaches: given.reaches ?? 'TARGETS',
  only: [...new Set(given.only)],
  with: keysOf(given.with),
  without: keysOf(given.without),
  hazard: given.hazard ?? null,
  roll: maybe(given.roll, ({ kind, score, percent, halves, waivedBy }) => ({
    kind,
    score: score ?? null,
    percent: percent ?? null,
    halves: halves ?? false,
    waivedBy: maybe(waivedBy, keyOf),
  })),
  steps: given.steps.flatMap(stepsOf),
});

const option = (given: OptionOutline): Option => ({
  key: keyOf(given.name),
  name: given.name,
  description: given.description ?? '',
  columns: given.columns ?? 1,
  most: given.most ?? 1,
  rule: given.rule ?? null,
  needs: keysOf(given.needs),
  excludes: keysOf(given.excludes),
});

/** Unless `targets` says otherwise, an ability that reaches targets takes one for each use, and needs one if it reaches nobody else. */
export function automationFrom(given: AutomationOutline): Automation {
  const parts = (given.parts ?? []).map(part);
  const reaches = new Set(parts.map((each) => each.reaches));
  const aimed = reaches.has('TARGETS') || reaches.has('TARGETS_OR_USER');
  const needed = reaches.size === 1 && reaches.has('TARGETS');
  const { least, most = given.targets || !aimed ? null : 1, others } = given.targets ?? {};
  return {
    targets: { least: amount(least, needed ? 1 : 0), most: maybe(most, amount), others: others ?? false },
    area: maybe(given.area, ({ shape, feet }) => ({ shape, feet: amount(feet) })),
    options: (given.options ?? []).map(option),
    detail: maybe(given.detail, ({ names, most: bound }) => ({ names, most: bound ?? null })),
    needs: given.needs ?? null,
    alone: given.alone ?? false,
    overdraws: given.overdraws ?? false,
    always: [...new Set(given.always)],
    parts,
  };
}
