import type { Integer } from '../../../../kernel/rules/stored/integer';
import type { Ending, Figure, Harm, Hazard, Status } from '../effects/workings';

// What a special ability does, the book's and homebrew alike. The tree has three levels and never nests further.

/** A number of an ability's: `fixed` and `times` a size, then changed by the options that were taken, and capped by `most`. */
export interface Amount {
  fixed: Integer;
  /** One of the ability's sizes, or of `OWN_SIZES`. */
  size: string | null;
  times: Integer;
  /** For each time that an option is taken. Every `multiply` comes before any `add`. */
  scaling: { option: string; add: Integer; multiply: Integer }[];
  /** Likewise a size. */
  most: string | null;
}

/** Every ability has these: its rating, the TAL put into it, its range in feet, and its duration in seconds. */
export const OWN_SIZES = ['rating', 'tal', 'range', 'duration'] as const;

/** What an option does that no amount can say. */
export type OptionRule = 'DOUBLES_RANGE' | 'BY_TOUCH' | 'RANGE_OF_RATING' | 'SHAPES_AREA';

/** One way in which a scaleable ability can be changed. */
export interface Option {
  key: string;
  name: string;
  description: string;
  /** Columns dearer each time that it is taken; negative when it saves. */
  columns: Integer;
  most: Integer;
  rule: OptionRule | null;
  /** The keys of the options that it is taken only with, and never with. */
  needs: string[];
  excludes: string[];
}

export interface Targeting {
  least: Amount;
  /** For each use. Null for any number. */
  most: Amount | null;
  /** The user is not one of them. */
  others: boolean;
}

/** A circle lies where it is aimed. The others start from the user. */
export type AreaShape = 'CIRCLE' | 'AROUND_USER' | 'CONE' | 'LINE';

export interface Area {
  shape: AreaShape;
  /** Across a circle, or along a cone or a line. At 0 there is no area. */
  feet: Amount;
}

export type Sort = 'LIVING' | 'UNDEAD' | 'CORPSE' | 'FOE' | 'ALLY';

export type RollKind = 'TO_HIT' | 'CHANCE' | 'CONTEST' | 'CONTEST_WITH_MAKER' | 'CHECK' | 'CHECK_OF_BEST_ABILITY';

export interface Resistance {
  kind: RollKind;
  /** The user's for `TO_HIT`, and otherwise that of whoever resists. */
  score: string | null;
  percent: Integer | null;
  /** One who resists still takes half the damage, and nothing else. */
  halves: boolean;
  /** The key of an option that does away with the roll. */
  waivedBy: string | null;
}

export interface Damage extends Pick<Harm, 'wounds' | 'ignoresArmor'> {
  dice: Amount;
  plus: Amount;
}

export interface Healing {
  surfaceDice: Amount;
  surface: Amount;
  deep: Amount;
}

export interface Repeats {
  every: Integer;
  /** It strikes the target, in a fight, rather than working on whoever bears it. */
  aimed: boolean;
  shakenOffBy: string | null;
  damage: Damage | null;
  healing: Healing | null;
}

export interface State {
  /** Null for the ability's own, on its user. Others must not learn that from their sheets. */
  name: string | null;
  /** Null for the ability's duration, which is kept up if that is maintained. At 0 it lasts until it is ended. */
  seconds: Amount | null;
  /** The seconds are multiplied by the sum of so many d10. */
  dice: Integer;
  /** What it is called when its time is up, and for how many seconds more; 0 for good. */
  becomes: { name: string | null; seconds: Amount } | null;
  modifiers: { figure: Figure; score: string | null; amount: Amount }[];
  statuses: Status[];
  /** One that `interposes` also meets the first target's attacks, from any side. */
  screen: {
    soak: Amount;
    blocks: Amount;
    soaks: Amount;
    degrees: Amount;
    meleeOnly: boolean;
    interposes: boolean;
  } | null;
  repeats: Repeats | null;
  endsOn: Ending[];
  /** It is at the point that was aimed at. */
  placed: boolean;
  /** It stands beside one from an earlier use, which it would otherwise replace. */
  separate: boolean;
}

export type MoveWay = 'TELEPORT' | 'PUSH' | 'BANISH';

export interface Summons {
  /** A key. Null for the kind that a game master names. */
  monster: string | null;
  /** A copy of the user, in place of a monster. */
  double: boolean;
  count: Amount;
}

export interface Question {
  text: string;
  /** Beside the ability's range, duration and sizes, which every question carries. */
  figures: { name: string; amount: Amount; unit: string }[];
  /** The steps after it in its part wait until a game master grants it. */
  waits: boolean;
}

/** What each kind of step carries. */
export interface AbilitySteps {
  DAMAGE: Damage;
  HEALING: Healing;
  /** The TAL that the user puts in goes to the target. */
  GIVE_TAL: { most: Amount };
  STATE: State;
  /** Ends every state that gives this. */
  END: { status: Status };
  MOVE: { way: MoveWay; feet: Amount };
  SUMMONS: Summons;
  GOODS: { name: string };
  QUESTION: Question;
}

export type AbilityStep<Kind extends keyof AbilitySteps = keyof AbilitySteps> = {
  [Each in Kind]: { kind: Each } & AbilitySteps[Each];
}[Kind];

export type Reach = 'USER' | 'TARGETS' | 'TARGETS_OR_USER';

/** Who is reached, what resists, and what then befalls them. */
export interface Part {
  reaches: Reach;
  /** All must hold. Without `CORPSE`, the dead are passed over. */
  only: Sort[];
  /** Options, by key: it happens only with all of the first, and none of the second. */
  with: string[];
  without: string[];
  hazard: Hazard | null;
  roll: Resistance | null;
  steps: AbilityStep[];
}

export interface Automation {
  targets: Targeting;
  area: Area | null;
  options: Option[];
  /** What a use must name, and how many such things it is bound to for good. */
  detail: { names: string; most: Integer | null } | null;
  /** The user must have this. */
  needs: Status | null;
  /** It cannot be used while a state from it lasts. */
  alone: boolean;
  /** It may take TAL below 0. */
  overdraws: boolean;
  /** What a latent ability gives, for as long as it is had. */
  always: Status[];
  parts: Part[];
}
