import type { Integer } from '../../../../kernel/rules/stored/integer';

/** A number of a sheet's that an effect can change. */
export type Figure =
  | 'SOAK'
  | 'EVASION'
  | 'COMBAT_SPEED'
  | 'ROLL_PENALTY'
  | 'MELEE_SKILL'
  | 'MISSILE_SKILL'
  | 'SCORE'
  | 'PERCENT_OFF_SCORE'
  | 'FEET_PER_SEGMENT'
  | 'FLYING_SPEED'
  | 'LIFT_POUNDS'
  | 'LIFT_OUNCES'
  | 'LIFT_RANGE'
  | 'CLEAN_AIR_RADIUS'
  | 'AGE';

export interface FigureModifier {
  figure: Figure;
  amount: Integer;
  /** The key of the score, for the two figures that are one's. */
  score?: string;
}

/** Those that a latent ability can give. */
const OF_LATENTS = [
  'IMMUNE_TO_POISON',
  'OWN_AIR',
  'AGELESS',
  'REGENERATES',
  'REJUVENATES',
  'OVERLOOKED_BY_UNDEAD',
  'OVERLOOKED_BY_SPIRITS',
] as const;

export type Status =
  | (typeof OF_LATENTS)[number]
  | 'HELPLESS'
  | 'SLIPS_AWAY'
  | 'INVISIBLE'
  | 'SILENT'
  | 'SEES_INVISIBLE'
  | 'SEES_SPIRITS'
  | 'OUT_OF_BODY'
  | 'SHAPESHIFTED'
  | 'PROJECTS_IMAGE'
  | 'CASTS_THROUGH_IMAGE'
  | 'CONTROLLED'
  | 'POISONED'
  | 'RAISED'
  | 'SUMMONED'
  | 'DOUBLE'
  | 'DRY_HEAD';

export const LATENT_STATUSES: readonly Status[] = OF_LATENTS;

/** What ends an effect before its time. `USE` is the attack that its bonus to skill aids. */
export type Ending = 'USE' | 'ATTACK' | 'WOUND' | 'MOVE' | 'FALL';

/** A kind of harm from which some are safe. */
export type Hazard = 'POISON' | 'GAS' | 'AGING';

/** A wall or a shield of force, read on a d100 as a shield is. */
export interface Screen {
  soak: Integer;
  /** Up to this, it takes the whole blow. */
  blocks: Integer;
  /** Up to this, it takes its soak off the blow. */
  soaks: Integer;
  /** Short of 360, it does not cover the back. */
  degrees: Integer;
  meleeOnly: boolean;
  /** The character whose attacks it meets from any side. */
  against?: string;
}

/** So many d10, and so much more. */
export interface Dose {
  dice: Integer;
  plus: Integer;
}

export interface Harm extends Dose {
  /** Null for the surface first and then deep, as a blow. */
  wounds: 'SURFACE' | 'DEEP' | 'STUN' | null;
  ignoresArmor: boolean;
}

/** What an effect does again and again. Its figures were fixed when it began, so it needs nothing of whoever caused it. */
export interface Pulse {
  every: Integer;
  /** Seconds until the next. */
  due: Integer;
  /** After so many more, the effect ends. */
  left: Integer;
  /** Without this it works on its bearer. With it, it strikes that character in a fight, on its bearer's Control roll. */
  aim: { target: string | null } | null;
  /** The score with which its bearer may end it, before each. */
  shakenOffBy: string | null;
  damage: Harm | null;
  healing: { surface: Dose; deep: Dose } | null;
}

/** What an effect does while it lasts. */
export interface Workings {
  modifiers?: FigureModifier[];
  statuses?: Status[];
  screen?: Screen;
  pulse?: Pulse;
  endsOn?: Ending[];
  /** One use of the ability with this key, paid for. */
  stores?: string;
}

/** All that is read of an effect here. */
interface Working {
  name: string;
  ability: { key: string } | null;
  cause: object | null;
  does: Workings;
}

interface Affected<Effect extends Working = Working> {
  effects: readonly Effect[];
}

const NONE: readonly never[] = [];

/** What one effect does to a figure. */
export function amountOf({ modifiers = [] }: Workings, wanted: Figure, ofScore?: string): number {
  let total = 0;
  for (const { figure, score, amount } of modifiers) if (figure === wanted && score === ofScore) total += amount;
  return total;
}

/** States of one name that come from abilities do not add up, whoever caused them: the strongest counts. */
export function totalOf({ effects }: Affected, figure: Figure, score?: string): number {
  let total = 0;
  let strongest: Map<string, number> | undefined;
  for (const { name, ability, cause, does } of effects) {
    const amount = amountOf(does, figure, score);
    if (amount === 0) continue;
    const rival = (ability ?? cause) ? ((strongest ??= new Map<string, number>()).get(name) ?? 0) : 0;
    if (Math.abs(amount) <= Math.abs(rival)) continue;
    total += amount - rival;
    if (ability ?? cause) strongest?.set(name, amount);
  }
  return total;
}

/** For figures that do not add up, such as speeds. */
export function greatestOf({ effects }: Affected, figure: Figure, score?: string): number {
  let most = 0;
  for (const { does } of effects) most = Math.max(most, amountOf(does, figure, score));
  return most;
}

export const gives = ({ does }: Working, status: Status): boolean => does.statuses?.includes(status) ?? false;

export const effectWith = <Effect extends Working>(
  { effects }: Affected<Effect>,
  status: Status,
): Effect | undefined => (effects.length === 0 ? undefined : effects.find((effect) => gives(effect, status)));

export const hasStatus = (affected: Affected, status: Status): boolean => effectWith(affected, status) !== undefined;

export const isHelpless = (affected: Affected): boolean => hasStatus(affected, 'HELPLESS');

export const endingOn = <Effect extends Working>({ effects }: Affected<Effect>, ending: Ending): readonly Effect[] =>
  effects.length === 0 ? NONE : effects.filter(({ does }) => does.endsOn?.includes(ending));

/** A gem belongs to the ability that it holds, and is not that ability at work. */
export const isWorkOf = ({ ability, does }: Working, key: string): boolean =>
  ability?.key === key && does.stores === undefined;
