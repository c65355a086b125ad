import { can, isFitTo } from '../character/readiness';
import type { CombatContext } from '../combat/context';
import { feetBetween, type Point } from '../combat/geometry';
import type { Participant } from '../combat/participant';
import { whereaboutsOf } from '../combat/places';
import { definitionOf } from '../special-abilities/ability';
import type { BamfCharacter } from '../types';
import type { Usage } from './amounts';
import { automationOf } from './automation-of';
import { covers, type Footprint, footprintOf, originOf, reachOf, timesRuled } from './reach';
import { stepsOfKind } from './summary';

/** A use as it stands on the field. Distance is no bar to one who has no position, or is not in the fight. */
export class Aim {
  readonly origin: Point | null;
  readonly reach: number;
  readonly footprint: Footprint | null;

  /** `own` is where the user will be, if that is not where they are. */
  constructor(
    readonly combat: CombatContext,
    readonly actor: Participant,
    private readonly usage: Usage,
    private readonly named: readonly BamfCharacter[],
    private readonly own = whereaboutsOf(combat, actor),
  ) {
    this.origin = originOf(combat, actor, own);
    this.reach = reachOf(combat, usage);
    const mark = named.map((target) => this.positionOf(target)).find((point) => point !== null) ?? null;
    this.footprint = this.origin && footprintOf(combat, usage, this.origin, mark);
  }

  positionOf({ id }: BamfCharacter): Point | null {
    const participant = this.combat.of(id);
    return participant ? this.combat.positionOf(participant) : null;
  }

  feetTo(point: Point | null | undefined): number {
    return this.origin && point ? feetBetween(this.origin, point) : 0;
  }

  /** How far a spirit is from the body that this use would bring it back to; 0 for any other use. */
  get feetToBody(): number {
    const ends = stepsOfKind(automationOf(definitionOf(this.usage.ability)), 'END');
    const body = this.combat.positionOf(this.actor);
    return this.own && body && ends.some(({ status }) => status === 'OUT_OF_BODY') ? feetBetween(this.own, body) : 0;
  }

  /** A cone or a line takes only its direction from the point. */
  get pointIsTooFar(): boolean {
    const shape = this.footprint?.shape;
    return shape !== 'CONE' && shape !== 'LINE' && this.feetTo(this.usage.use.at) > this.reach;
  }

  /** Of one who was named. An area that is shaped can be drawn out to twice its radius. */
  reaches(target: BamfCharacter): boolean {
    if (!isFitTo(this.combat.of(target.id) ?? target, 'BE_TARGETED')) return false;
    const point = this.positionOf(target);
    if (!point) return true;
    if (!this.footprint) return target === this.actor.character || this.feetTo(point) <= this.reach;
    const stretch = timesRuled(this.usage, 'SHAPES_AREA') > 0 ? 2 : 1;
    return covers({ ...this.footprint, feet: this.footprint.feet * stretch }, point);
  }

  /** All who stand in so much of the area's width, and those named who stand nowhere. */
  inArea(footprint: Footprint, share = 1): BamfCharacter[] {
    const { others } = automationOf(definitionOf(this.usage.ability)).targets;
    const sparesUser = footprint.shape === 'AROUND_USER' ? others : footprint.shape !== 'CIRCLE';
    const area = { ...footprint, feet: footprint.feet * share };
    const within = this.combat.participants.filter((each) => {
      const point = this.combat.positionOf(each);
      return point && covers(area, point) && can(each, 'BE_TARGETED') && !(sparesUser && each === this.actor);
    });
    return [...within.map(({ character }) => character), ...this.named.filter((each) => !this.positionOf(each))];
  }
}
