import type { Integer } from '../../../../kernel/rules/stored/integer';
import type { Tier } from '../martial-arts/moves';
import type { Price, Use } from '../special-abilities/request';
import type { Circumstances } from './circumstances';
import type { Point } from './geometry';

export type Gait = 'WALKING' | 'RUNNING';

export type TechniqueKey =
  'NERVE_STRIKE' | 'TRICK_ATTACK' | 'CHOKE' | 'DISARM' | 'FEINT' | 'THROW' | 'SPIT_ACID' | 'TELEKINESIS';

export interface Movement {
  /** A place or, in a fight without positions, a number of feet. */
  to: Point | number;
  gait: Gait;
  erratic: boolean;
  /** The rest of the action happens on the way, rather than on arrival. */
  meanwhile: boolean;
  /** Another move will follow, with no initiative between. */
  keepMoving: boolean;
}

/** One blow or shot. Here and below, a target is a combatant and a weapon is an item. */
export interface Attack {
  target: string;
  weapon: string | null;
  brace?: boolean;
  technique?: TechniqueKey;
  thrown?: boolean;
  burst?: boolean;
  stun?: boolean;
  /** The highest category of a pulled punch. */
  pullTo?: Integer;
  /** Attacks given up to make this one harder. */
  power?: Integer;
  /** Of what telekinesis lifts. */
  weight?: Integer;
  circumstances?: Circumstances;
  /** It was aimed at one who had already fallen or surrendered, and so is not called off for that. */
  finishing?: true;
}

export interface Spray {
  weapon: string;
  degrees: Integer;
  /** The first is in the middle of the arc. */
  targets: string[];
}

export interface Grenade {
  weapon: string;
  at: Point | null;
  target: string | null;
  /** Without positions: who else is how far from the target. */
  nearby: { target: string; feet: number }[];
}

export interface Walk extends Omit<Movement, 'to' | 'meanwhile'> {
  path: { from: Point; to: Point } | null;
  /** In place of a path, for one who is out of the body: only the spirit goes there. */
  spiritTo?: Point;
  feet: number;
  segments: Integer;
  /** The rest of the action happens on the way. */
  meanwhile?: true;
  /** Once its time has been changed: the feet that were left then, and what they took at the speed of that moment. */
  timed?: { feet: number; segments: Integer };
}

/** An activation that has been priced, and is paid for when it begins. */
export interface PlannedUse {
  ability: string;
  use: Use;
  price: Price;
  gem: string | null;
  seconds: number;
}

/** `gait`: it was begun on the move, and suffers for that even if the move has ended since. */
export type Aiming<Shot> = Shot & { gait?: Gait };

/** What each kind of step carries. */
export interface Steps {
  MOVE: Walk;
  ATTACK: Aiming<Attack>;
  SPRAY: Aiming<Spray>;
  GRENADE: Aiming<Grenade>;
  DRAW: { item: string };
  RELOAD: { item: string };
  DEED: { description: string };
  /** `disturbed`: a wound has broken the concentration that it takes. */
  BREAK: { tier: Tier; disturbed?: true };
  BEGIN_ACTIVATION: PlannedUse;
  CONCENTRATION: { gait: Gait };
  ACTIVATION: unknown;
  STAND: unknown;
  STRUGGLE: unknown;
  /** The check of one who is spent, before they exert themselves. */
  STRAIN: unknown;
  BREAK_OUT: unknown;
  WITHDRAW: { how: 'SURRENDERED' | 'FLED' };
}

export type StepKind = keyof Steps;

export type Doing<Kind extends StepKind = StepKind> = { [Each in Kind]: { kind: Each } & Steps[Each] }[Kind];

/** One part of an action; it takes effect on segment `until`. */
export type Step<Kind extends StepKind = StepKind> = Doing<Kind> & { until: number };
