import type { EnteredRoll } from '../../../../kernel/rules/dice/rolls';
import type { Integer } from '../../../../kernel/rules/stored/integer';
import type { Damage } from '../catalog';
import type { Mode } from '../shots/table';

export type Phase = 'POSITIONING' | 'DECLARING' | 'RESOLVING';

export interface Shoot {
  kind: 'SHOOT';
  weapon: string;
  offHand: string | null;
  mode: Mode;
  /** A combatant. Like the location, it can be left until the action comes up. */
  target: string | null;
  location: string | null;
  /** Its target was down already when it was named, so the attack is meant for one who has fallen. */
  atFallen?: true;
}

export interface Strike {
  kind: 'STRIKE';
  /** Null: unarmed. */
  weapon: string | null;
  target: string | null;
  atFallen?: true;
}

export type Attack = Shoot | Strike;
export type Action =
  | Attack
  | { kind: 'RELOAD'; weapon: string }
  | { kind: 'FLEE' }
  /** With a zone, it takes the combatant there. */
  | { kind: 'OTHER'; description: string; zone?: string };

export const isAttack = (action: Action): action is Attack => action.kind === 'SHOOT' || action.kind === 'STRIKE';

/** What the game master says of a combatant. It lasts from melee to melee. */
export interface Situation {
  zone: string | null;
  strikeModifier: Integer;
  firesWild: boolean;
  /** No attack on it can be dodged or parried. */
  exposed: boolean;
  withdrawn: boolean;
}

/** A combatant's part in one melee. */
export interface Round {
  /** With its bonuses; null for one who is not in this melee. */
  initiative: Integer | null;
  /** From 0, once declarations have closed. */
  rank: Integer;
  declared: boolean;
  quickBonus: Integer;
  /** What the timer showed when it joined; 0 for one who was there as the melee began. */
  joinedMs: number;
  late: boolean;
  waived: boolean;
  /** What is still to do. */
  plan: Action[];
  actionsLeft: Integer;
  /** The actions that have gone into the first of the plan. */
  paid: Integer;
  /** The next pass in which it acts. */
  nextPass: Integer;
  /** The attack that it has kept to, and so makes once more at the end. */
  repeats: Attack | null;
}

export interface Fighter extends Situation, Round {
  combatant: string;
  /** Any other who has withdrawn counts as fled. */
  surrendered?: true;
}

export interface Timer {
  countedMs: number;
  /** Null while it is paused. */
  runningSince: number | null;
}

/** A strike that will land unless it is defended against. */
export interface Hit extends Damage {
  attacker: string;
  defender: string;
  strikeTotal: Integer;
  diceCount: Integer;
  sides: Integer;
  damageBonus: Integer;
  critical: boolean;
  gunfire: boolean;
  burst: boolean;
  undodgeable: boolean;
  location: string | null;
}

export interface Fight {
  /** Counts from 1; 0 before the first. */
  melee: Integer;
  phase: Phase;
  /** Rises with every action and defense. */
  step: Integer;
  /** The plans are done, and those who kept to one attack are making it once more. */
  extraAttacks: boolean;
  timer: Timer | null;
  fighters: Fighter[];
  hits: Hit[];
  /** Damage dice that were entered with the attack whose hits wait. */
  keptRolls: EnteredRoll[];
}

export const blankRound = (): Round => ({
  initiative: null,
  rank: 0,
  declared: false,
  quickBonus: 0,
  joinedMs: 0,
  late: false,
  waived: false,
  plan: [],
  actionsLeft: 0,
  paid: 0,
  nextPass: 1,
  repeats: null,
});

export const USUAL_SITUATION: Situation = {
  zone: null,
  strikeModifier: 0,
  firesWild: false,
  exposed: false,
  withdrawn: false,
};

export const DEFENSES = ['NONE', 'PARRY', 'DODGE', 'ROLL_WITH_IMPACT', 'DESPERATE_DODGE'] as const;

export type Defense = (typeof DEFENSES)[number];
