import type { EnteredRoll } from '../../../../kernel/rules/dice/rolls';
import type { Integer } from '../../../../kernel/rules/stored/integer';
import type { Recovery } from '../time/recovery-state';
import type { Circumstances, Situation } from './circumstances';
import type { Point } from './geometry';
import type { Step, Steps } from './step';

export type Turn =
  /** Decides on segment `until`. */
  | { phase: 'WAITING'; until: number }
  /** May declare at any time, and begins no sooner than segment `since`. */
  | { phase: 'HOLDING'; since: number }
  /** `struck`: it was begun out of turn, or an attack or an activation has taken effect since the last initiative. `overruled`: a game master allowed it. */
  | { phase: 'ACTING'; since: number; steps: Step[]; struck: boolean; rolls: EnteredRoll[]; overruled?: true };

export type StanceKind = 'CAUTIOUS' | 'FULL_DEFENSE' | 'GUARDED' | 'ALL_OUT_ATTACK' | 'ALL_OUT_DEFENSE';

export type DefenseWay = 'DODGE' | 'BLOCK' | 'DEFLECT' | 'CATCH' | 'TRAP';

export interface StanceChoice {
  kind: StanceKind;
  /** Null for the better of dodging and blocking, which also stands in where the chosen way cannot work. */
  way: DefenseWay | null;
  /** What blocks; null for bare hands. */
  weapon: string | null;
  /** The combatant at whom to aim a deflected missile. */
  redirectAt: string | null;
}

/** It lasts until the next action is declared. */
export interface Stance extends StanceChoice {
  /** Defense rolls; null for one against every attack. */
  left: number | null;
  countered: boolean;
  /** Entered with it. */
  rolls: EnteredRoll[];
}

/** By a choke, by a grip that the game master names, or by the blade. */
export interface Hold {
  kind: 'CHOKE' | 'GRIP' | 'BLADE';
  by: string;
  /** One for each failed struggle against a choke. */
  penalty: Integer;
  weapon: string | null;
}

/** How often the fight stops for a combatant to react. */
export type Pauses = 'NEVER' | 'WHEN_IT_PAYS' | 'AT_EVERY_DEED' | 'AT_EVERY_SEGMENT';

/** A combatant's place on the field and on the clock. */
export interface Fighter {
  id: string;
  position: Point | null;
  turn: Turn;
  /** An initiative roll that was put off. It is made before the next action, unless that is of the kind named. */
  owesInitiative: 'UNLESS_FIRING' | 'UNLESS_MOVING' | 'UNLESS_SAME_STANCE' | 'ALWAYS' | null;
  /** The last shot, while the shooter has neither moved nor changed target. */
  aim: { target: string; weapon: string; braced: boolean } | null;
  stance: Stance | null;
  held: Hold | null;
  out: Steps['WITHDRAW']['how'] | null;
  situation: Situation;
  toward: { target: string; circumstances: Circumstances }[];
  /** The combatants who have seen its trick. */
  tricked: string[];
  /** Melee weapons that it has thrown, once for each throw. */
  thrown: string[];
  /** The first segment on which it may try a snap action. */
  snapsFrom: number;
  /** When it last used each of its 0-phase abilities. */
  zeroPhase: { ability: string; segment: number }[];
  /** An attack that stands outside its action. */
  lightning: (Step<'ATTACK'> & { rolls: EnteredRoll[] }) | null;
  /** Without it, `attentive` says. */
  pauses?: Pauses;
  /** Its last declaration asked for the usual pauses. */
  attentive?: boolean;
  /** The fight has stopped for it to react. */
  reacting?: boolean;
  /** It stands in for the sheet's `recovery`. `talSpent` is as the clock last left it. */
  recovering?: { progress: Recovery; talSpent: Integer };
  /** Where some of its character's effects are. */
  places?: { effect: string; at: Point }[];
}

export interface Fight {
  segment: Integer;
  /** It has had two sides, and so ends when one is left. */
  contested: boolean;
  /** In the order of the encounter's combatants. */
  fighters: Fighter[];
  /** Acid that has yet to do its second damage. */
  burns: { target: string; until: number }[];
  /** It has stopped for a reaction with steps of this segment still to resolve, so nobody's turn has come yet. */
  midSegment?: boolean;
}

export const newFighter = (id: string, position: Point | null, segment: number): Fighter => ({
  id,
  position,
  turn: { phase: 'WAITING', until: segment },
  owesInitiative: null,
  aim: null,
  stance: null,
  held: null,
  out: null,
  situation: {},
  toward: [],
  tricked: [],
  thrown: [],
  snapsFrom: segment,
  zeroPhase: [],
  lightning: null,
  attentive: false,
  reacting: false,
});

const NO_STEPS: readonly Step[] = [];

export const stepsOf = ({ turn }: Fighter): readonly Step[] => (turn.phase === 'ACTING' ? turn.steps : NO_STEPS);
