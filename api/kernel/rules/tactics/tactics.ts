import type { Computation } from '../dice/odds';
import type { CampaignRecord, CharacterRecord, EncounterRecord, SystemTypes } from '../records';
import type { Scene } from '../scene';
import type { Order } from './order';

/** How a combatant has left a fight without falling. */
export type Withdrawal = 'FLED' | 'SURRENDERED';

/**
 * The server's hand in one fight. It lasts for one command, or for one whole fight of a forecast, so it can keep what is
 * costly to make. Combatants are named by their ids. Nothing here may refuse.
 *
 * While it decides or plans for a combatant, `scene.sight` is that of whoever plays it, and no dice are entered.
 */
export interface Pilot {
  /** As the rule system's `awaiting`. */
  awaiting(): readonly string[];
  /** Makes the decision that is awaited of a combatant, with all that its `suggested` action's command would do. */
  decide(combatant: string): void;
  /**
   * What makes that decision as an order says, or undefined if the order has no bearing on it or cannot be followed now.
   * Until that is called, nothing changes. It is never given `ASK`, and the order's conditions hold.
   */
  plan(combatant: string, order: Order): (() => void) | undefined;
  /** Runs on while no combatant is awaited, or takes the game masters' step. `until` is for a game with a `clock`. */
  advance(until?: number): void;
  /** As the rule system's. */
  awaitsGameMaster?(): boolean;
  /** Those who are not awaited, but may answer what another has just decided. `decide` and `plan` take them too. */
  holding?(): readonly string[];
  /** Takes in what a command has changed from outside the turns, for a game whose commands leave that to the clock. */
  settle?(): void;
  /** To the nearest foe that it knows of. Without this, no order can depend on distance. */
  feetToFoe?(combatant: string): number;
  /** For a game in which that is not only a matter of sides. */
  areFoes?(one: string, other: string): boolean;
  /** Why an order could never be followed, by the game's own rules, as when it names a weapon that the combatant lacks. */
  faultsOf?(combatant: string, order: Order): OrderFault[];
}

export interface OrderFault {
  field: 'kind' | 'targetId' | 'weaponId' | 'foeWithinFeet' | { gauge: string };
  message: string;
}

export interface AttackQuestion {
  attacker: string;
  target: string;
  /** An item; the one that the attacker would choose if null. */
  weapon: string | null;
}

/** Of one plain attack, made as things stand. */
export interface AttackChances {
  /** The name of what it is made with; null if unarmed. */
  weapon: string | null;
  hit: number;
  /** The figures leave out something that could only lower them, such as a closed sheet or a defense yet to be chosen. */
  atBest: boolean;
  /** An average target stands in for one whose sheet is closed, so the true figures may be higher or lower. */
  estimated: boolean;
  /** The mean before armor, counting a miss as 0. */
  damage: number;
  /** That the target falls. Null where its sheet is closed, or the game cannot tell. */
  fells: number | null;
}

/** What a game supplies so that its fights have autopilot, standing orders, deadlines, odds and forecasts. */
export interface Tactics<T extends SystemTypes = SystemTypes> {
  pilot(scene: Scene<T>, encounter: EncounterRecord<T>): Pilot;
  withdrawalOf(encounter: EncounterRecord<T>, combatant: string): Withdrawal | null;
  /**
   * It may refuse. The scene has the caller's sight and copies of the whole fight, less the hidden parts of sheets. The caller
   * reads the attacker's sheet and knows of the target; what else they may not know is for the game to leave out.
   */
  oddsOfAttack?(scene: Scene<T>, encounter: EncounterRecord<T>, asked: AttackQuestion): Computation<AttackChances>;
  /** The real seconds that the game's own settings allow for what is awaited now. The fight's limit holds if it is shorter. */
  secondsToDecide?(encounter: EncounterRecord<T>): number | undefined;
  /** Whether a game master has stopped the game's own timer, so that no deadline runs either. */
  isPaused?(encounter: EncounterRecord<T>): boolean;
  /** The `current` of a gauge of the summary, for one that can be had without deriving the whole sheet. */
  gauge?(character: CharacterRecord<T>, campaign: CampaignRecord<T>, key: string): number | undefined;
  /** The key of the gauge that best tells how near someone is to falling, if that is not the first. */
  readonly vitalGauge?: string;
  /** Whether one who is down will die without help. */
  isDying?(character: CharacterRecord<T>): boolean;
}
