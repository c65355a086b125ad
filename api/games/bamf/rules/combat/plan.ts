import { Refusal, refuse, type Violation } from '../../../../kernel/rules/refusal';
import type { Secret } from '../../../../kernel/rules/secrets/sight';
import { type Deed, whyNot } from '../character/readiness';
import type { Sheet } from '../character/sheet';
import { hasStatus } from '../effects/workings';
import { type Weapon, weaponsOf } from '../items/item';
import type { CombatContext } from './context';
import type { Intention } from './events';
import type { Stance } from './fight';
import type { Point } from './geometry';
import { placeOn } from './movement';
import type { Participant } from './participant';
import { whereaboutsOf } from './places';
import type { Doing, Gait, Step } from './step';

/**
 * An action worked out into steps, timed from its beginning. Planning changes nothing, so it serves both to declare an
 * action and to say whether one could be. What makes no sense is refused outright; what only the rules forbid is
 * gathered, since a game master may overrule it.
 */
export class Plan {
  readonly steps: Step[] = [];
  readonly objections: Violation[] = [];
  readonly sheet: Sheet;
  /** Where the next step begins. */
  clock = 0;
  /** Where the actor will be once any move is over. */
  position: Point | null;
  stance: Stance | null = null;
  private readonly intentions: { intention: Intention & { secrets?: Secret[] }; until: number }[] = [];

  constructor(
    readonly combat: CombatContext,
    readonly actor: Participant,
  ) {
    this.sheet = actor.character.sheet;
    this.position = combat.positionOf(actor);
  }

  get name(): string {
    return this.combat.nameOf(this.actor);
  }

  get segments(): number {
    return this.steps.reduce((last, { until }) => Math.max(last, until), 0);
  }

  /** The move that is still under way when the next step begins. */
  private get move(): Step<'MOVE'> | undefined {
    return this.steps.find((step): step is Step<'MOVE'> => step.kind === 'MOVE' && this.clock < step.until);
  }

  /** How the actor is moving when the next step begins. */
  get gait(): Gait | undefined {
    return this.move?.gait;
  }

  /** Where the actor is when the next step begins. */
  get origin(): Point | null {
    const { move } = this;
    return move?.path ? (placeOn(move, this.clock) ?? move.path.from) : this.position;
  }

  /** Where the actor's mind will be once any move is over. */
  get whereabouts(): Point | null {
    if (!hasStatus(this.sheet, 'OUT_OF_BODY')) return this.position;
    return this.steps.find((step) => step.kind === 'MOVE')?.spiritTo ?? whereaboutsOf(this.combat, this.actor);
  }

  has(kind: Step['kind']): boolean {
    return this.steps.some((step) => step.kind === kind);
  }

  add(segments: number, doing: Doing, intention?: Intention & { secrets?: Secret[] }): void {
    this.clock += segments;
    this.steps.push({ until: this.clock, ...doing });
    if (intention && !this.combat.scene.untold) this.intentions.push({ intention, until: this.clock });
  }

  /** Tells what the actor sets about, and when each part will be done if it begins on segment `start`. */
  announce(start: number): void {
    for (const { intention, until } of this.intentions)
      this.combat.tell(this.actor, { ...intention, until: start + until });
  }

  forbid(field: string, message: string): void {
    if (!this.objections.some((each) => each.message === message)) this.objections.push({ field, message });
  }

  /** Objects if the actor is in no state for the deed. */
  requires(deed: Deed, field: string): void {
    const reason = whyNot(this.combat.scene, this.actor, deed);
    if (reason !== undefined) this.forbid(field, reason);
  }

  weapon(id: string, field: string): Weapon {
    const weapon = weaponsOf(this.sheet).find((each) => each.id === id);
    return weapon ?? refuse('RULE_VIOLATION', field, `${this.name} does not have that weapon.`);
  }

  /** Refuses with every objection, or else puts on record that they were overruled. */
  approve(overrule: boolean): void {
    if (this.objections.length === 0) return;
    if (!overrule) throw new Refusal('RULE_VIOLATION', this.objections);
    // The reasons are worded for the game master, and may name what others do not know.
    const reasons = this.objections.map(({ message }) => message);
    this.combat.tell(this.actor, { type: 'RULE_OVERRULED', reasons });
  }
}
