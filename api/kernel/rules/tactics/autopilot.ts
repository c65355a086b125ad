import { noteDecided } from '../fights/decisions';
import { battlefieldOf } from '../fights/encounters';
import { onServerDice } from '../fights/pending-rolls';
import type { EncounterRecord, SystemTypes } from '../records';
import type { Scene } from '../scene';
import type { RuleSystem } from '../system';
import { isFighting } from './combatants';
import { consultOrders, type Decider } from './following';
import type { Pilot } from './tactics';

/** The server gives up on a fight after so many decisions in a row for each combatant. */
const DECISIONS_EACH = 250;

export const mostUnattended = ({ combatants }: EncounterRecord): number =>
  DECISIONS_EACH * Math.max(2, combatants.length);

/** Where a run has stopped. */
export type Stop =
  | 'ENDED'
  /** A person must decide, or may. */
  | 'WAITING'
  /** It has made as many decisions as it was allowed. */
  | 'SPENT'
  /** Nobody is awaited and nothing is coming, as when all are helpless for good. */
  | 'STILL';

export interface Run {
  /** In the units of the game's `clock`. */
  until?: number | undefined;
  /** The deadline has passed, so the server decides for all who are awaited. */
  late?: boolean;
  /** Whether it may make another decision, having made so many. */
  allows: (made: number) => boolean;
}

/** Plays a fight as far as the server may. Live fights and forecasts both go through it, and so make the same decisions. */
export class Autopilot<T extends SystemTypes> {
  /** The game masters' steps count too. */
  decisions = 0;
  private readonly deciders = new Map<string, Decider<T>>();
  /** Those who let the deadline pass, for as long as the fight stays at that moment. */
  private silent: { moment: string; deciders: readonly string[] } | undefined;

  constructor(
    private readonly scene: Scene<T>,
    private readonly system: RuleSystem<T>,
    private readonly encounter: EncounterRecord<T>,
    private readonly pilot: Pilot,
  ) {}

  run(run: Run): Stop {
    const steps = this.steps(run);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  /** The same, with a pause before each decision and each move of the clock. */
  *steps({ until, late = false, allows }: Run): Generator<void, Stop> {
    const { scene, system, encounter, pilot } = this;
    if (late) {
      const step = pilot.awaitsGameMaster?.() ? [encounter.id] : [];
      this.silent = { moment: system.momentOf(encounter), deciders: [...pilot.awaiting(), ...step] };
    }
    scene.asGameMaster(() => pilot.settle?.());
    if (!encounter.ended) for (const holder of pilot.holding?.() ?? []) this.choiceOf(holder, late)?.();

    for (let atAdvance = 0, idleAt: string | undefined; !encounter.ended;) {
      yield;
      const awaited = pilot.awaiting();
      const next = awaited.length > 0 ? this.firstChoiceOf(awaited) : this.stepOfGameMaster();
      if (next) {
        if (!allows(this.decisions)) return 'SPENT';
        next();
        idleAt = undefined;
        continue;
      }
      if (awaited.length > 0 || pilot.awaitsGameMaster?.()) return 'WAITING';
      // Whoever holds is waiting for just such a decision, and gets the chance to answer it.
      if (this.decisions > atAdvance && pilot.holding?.().some((id) => !this.deciderOf(id).character.autopilot))
        return 'WAITING';
      const moment = system.momentOf(encounter);
      if (moment === idleAt) return until === undefined ? 'STILL' : 'WAITING';
      // A clock that runs on and on without a decision must use up the allowance too.
      if (idleAt !== undefined && !allows(this.decisions++)) return 'SPENT';
      [atAdvance, idleAt] = [this.decisions, moment];
      scene.asGameMaster(() => pilot.advance(until));
    }
    scene.asGameMaster(() => system.afterFight?.(scene, encounter));
    return 'ENDED';
  }

  private isSilent(decider: string): boolean {
    const { silent } = this;
    return silent?.deciders.includes(decider) === true && silent.moment === this.system.momentOf(this.encounter);
  }

  private firstChoiceOf(awaited: readonly string[]): (() => void) | undefined {
    for (const id of awaited) {
      const choice = this.choiceOf(id, false);
      if (choice) return choice;
    }
    return undefined;
  }

  /** What makes a combatant's decision, or undefined if that is for a person. One who holds `overdue` has only their orders. */
  private choiceOf(id: string, overdue: boolean): (() => void) | undefined {
    const { scene, encounter, pilot } = this;
    const decider = this.deciderOf(id);
    const { combatant, character } = decider;
    const isLeft = character.autopilot ?? this.isSilent(id);
    const heedsOrders = isLeft || overdue || (combatant.orders?.atOnce === true && pilot.awaiting().includes(id));
    if (!heedsOrders) return undefined;
    const ordered = combatant.orders ? scene.asPlayer(character.player, () => consultOrders(decider)) : 'NONE';
    const follow = typeof ordered === 'string' ? undefined : ordered;
    if (ordered === 'ASK' || (!follow && !isLeft && (overdue || ordered === 'NONE'))) return undefined;
    return () => {
      const actor = character.id;
      if (follow && character.autopilot)
        scene.emit({ type: 'ORDERS_FOLLOWED', actor, secrets: [{ kind: 'intent', id: actor }] });
      else if (!character.autopilot) scene.emit({ type: follow ? 'ORDERS_FOLLOWED' : 'SUGGESTION_FOLLOWED', actor });
      onServerDice(scene, () => scene.asPlayer(character.player, follow ?? (() => pilot.decide(id))));
      noteDecided(encounter, id);
      this.decisions++;
    };
  }

  /** A game master keeps their steps for as long as a person fights. */
  private stepOfGameMaster(): (() => void) | undefined {
    const { scene, system, encounter, pilot } = this;
    if (!pilot.awaitsGameMaster?.()) return undefined;
    const field = battlefieldOf(scene, encounter);
    const isAttended = encounter.combatants.some(
      (each) => !field.character(each.character).autopilot && isFighting(system, field, each),
    );
    if (isAttended && !this.isSilent(encounter.id)) return undefined;
    return () => {
      onServerDice(scene, () => scene.asGameMaster(() => pilot.advance()));
      noteDecided(encounter, encounter.id);
      this.decisions++;
    };
  }

  private deciderOf(id: string): Decider<T> {
    const known = this.deciders.get(id);
    if (known) return known;
    const { scene, system, encounter, pilot } = this;
    const combatant = encounter.combatants.find((each) => each.id === id);
    if (!combatant) throw new Error(`The encounter has no combatant ${id}.`);
    const character = scene.get('character', combatant.character);
    const decider = { system, campaign: scene.campaign, pilot, combatant, character };
    this.deciders.set(id, decider);
    return decider;
  }
}
