import type { EnteredRoll } from '../../../../kernel/rules/dice/rolls';
import type { Integer } from '../../../../kernel/rules/stored/integer';
import type { Weapon } from '../campaign/gear';
import type { Handling } from '../character/sheet';
import type { Radiation, Speed } from '../scales';

/** In whole feet. */
export interface Point {
  x: Integer;
  y: Integer;
}

export type Intent = 'ATTACK' | 'MOVE' | 'CAST' | 'OTHER';
export type Place = 'FIRST' | 'SECOND' | 'LAST' | 'WITH' | 'AFTER' | 'HOLD';
export type Medium = 'AIR' | 'WATER' | 'ROCK' | 'VACUUM';
export type Phase = 'DECLARING' | 'ORDERING' | 'ACTING';
export type Answer = 'TAKE' | 'EVADE' | 'PARRY' | 'COUNTER' | 'PREEMPT' | 'UNAWARE';

export interface Slot {
  place: Place;
  /** The combatant to go with or after. */
  other: string | null;
}

/** The attacker's sealed bid. */
export interface Offense {
  aim: Integer;
  power: Integer;
  /** Whether to be asked about more damage after a melee hit. */
  followThrough: boolean;
}

/** The defender's sealed bid. */
export interface Defense {
  evasion: Integer;
  soak: Integer;
}

export interface Actions {
  MOVE: { to: Point };
  FLY: { to: Point | null; levels: Integer; hover: boolean };
  PULL_OUT: unknown;
  FLEE: unknown;
  ATTACK: {
    target: string;
    weapon: string | null;
    part: string | null;
    style: 'PLAIN' | 'CHARGE' | 'RAM';
    furtherAttacks: Integer;
    bid: Offense | null;
  };
  SUSTAIN: { weapon: string; sweep: { target: string; points: Integer }[]; close: boolean; blindToward: Point | null };
  AREA: { weapon: string };
  CAST: { spell: string; target: string | null; actionPoints: Integer | null };
  REPAIR: { item: string };
  HANDLE: { item: string; how: Handling };
  GIVE: { item: string; target: string };
  TASK: { name: string; actionPoints: Integer; speed: Speed; resumable: boolean };
}
export type ActionKind = keyof Actions;
export type Action<Kind extends ActionKind = ActionKind> = { [Each in Kind]: { kind: Each } & Actions[Each] }[Kind];

/** What a blow or a shot is made with, as it was when the attack began. */
export interface Arms {
  item: string | null;
  name: string;
  weapon: Weapon;
}

export interface Turn {
  kind: 'TURN';
  serial: Integer;
  actor: string;
  acted: boolean;
  /** The attack that was sent with the move that is under way. */
  sequel?: Action;
}

/** An action that has been paid for, and that waits for those on watch to pre-empt it or let it pass. */
export interface Opening {
  kind: 'OPENING';
  serial: Integer;
  actor: string;
  action: Action;
  speed: Speed;
  paid: Integer;
  watchers: string[];
}

export interface Exchange {
  kind: 'EXCHANGE';
  serial: Integer;
  actor: string;
  target: string;
  arms: Arms;
  part: string;
  style: Actions['ATTACK']['style'];
  /** The feet of a charge, the attacker's own or the one that they meet. */
  momentum: number;
  recoil: Integer;
  /** Its part of a sustained weapon's damage, which has been rolled already. */
  share: Integer | null;
  /** How many counters have led to it. */
  counters: Integer;
  answer: Answer | null;
  answerArms: Arms | null;
  offense: Offense | null;
  defense: Defense;
  /** It has hit, and the attacker is deciding on more damage. */
  landed: boolean;
}

export type Frame = Turn | Opening | Exchange;

export interface Flight {
  /** In degrees; null until it has flown somewhere. */
  heading: number | null;
  /** The feet that it would coast. */
  airspeed: number;
  coastRounds: Integer;
  glideRounds: Integer;
  fallRounds: Integer;
  levelsFallen: Integer;
}

/** What counts from the start of a combatant's latest turn. */
export interface TurnTally {
  /** Where its run-up began. */
  origin: Point;
  movementPoints: number;
  repairTried: boolean;
  prepaid: { weapon: string | null; attacks: Integer } | null;
}

export interface RoundTally {
  intent: Intent | null;
  slot: Slot | null;
  initiative: Integer | null;
  /** 0 for the fastest. */
  standing: number | null;
  holding: boolean;
  diceRolled: boolean;
  /** It was knocked out by the foe with whom it acts at once, and so still takes its own turn. */
  simultaneous: boolean;
  actions: Integer;
  casts: Integer;
  /** The weapon of each attack so far; null for bare hands. */
  attacksWith: (string | null)[];
  feetMoved: number;
  keptAloft: boolean;
  dived: boolean;
  levelsDropped: number;
  divePoints: number;
}

export interface Fighter {
  group: string | null;
  position: Point;
  level: Integer;
  actionPoints: Integer;
  unaware: boolean;
  withdrawn: boolean;
  /** How it is leaving the fight of its own will. One who has got away is withdrawn instead. */
  exit?: 'FLEEING' | 'SURRENDERED';
  watching: boolean;
  lastIntent: Intent;
  /** The round that it forfeits to stress. */
  lostRound: Integer | null;
  flight: Flight;
  turn: TurnTally;
  round: RoundTally;
  sustaining: { weapon: string; rounds: Integer; shots: Integer | null } | null;
  unfinished: { name: string; actionPoints: Integer } | null;
  /** Light and sound that were aimed at it this round. */
  flooded: Radiation[];
  /** The rounds for which its sensors stay blind. */
  glared: Radiation[];
}

export interface Fight {
  round: Integer;
  phase: Phase;
  background: Radiation[];
  medium: Medium;
  answerSeconds: Integer;
  /** In the order of the encounter's combatants. */
  fighters: Fighter[];
  /** The combatants whose turns are to come. */
  queue: string[];
  /** What is under way. The last interrupts all the others. */
  frames: Frame[];
  serial: Integer;
  /** Entered rolls that wait for their use. */
  kept: EnteredRoll[];
}

export const levelFlight = (): Flight => ({
  heading: null,
  airspeed: 0,
  coastRounds: 0,
  glideRounds: 0,
  fallRounds: 0,
  levelsFallen: 0,
});

export const newTurnTally = (origin: Point): TurnTally => ({
  origin,
  movementPoints: 0,
  repairTried: false,
  prepaid: null,
});

export const newRoundTally = (): RoundTally => ({
  intent: null,
  slot: null,
  initiative: null,
  standing: null,
  holding: false,
  diceRolled: false,
  simultaneous: false,
  actions: 0,
  casts: 0,
  attacksWith: [],
  feetMoved: 0,
  keptAloft: false,
  dived: false,
  levelsDropped: 0,
  divePoints: 0,
});
