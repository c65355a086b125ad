import { battlefieldOf } from '../../../../kernel/rules/fights/encounters';
import {
  encounterOf,
  type Participant as Listed,
  participantsOf,
  Roster,
} from '../../../../kernel/rules/fights/roster';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Battlefield } from '../../../../kernel/rules/system';
import { counted } from '../../../../kernel/rules/text/wording';
import type { Figures } from '../campaign/settings';
import { type Deed, whyNot } from '../character/readiness';
import type { Sheet } from '../character/sheet';
import type { BattleDice, DiceCharacter, DiceEncounter, DiceScene } from '../types';
import type { Frame, Point } from './fight';

export interface Participant extends Listed<BattleDice> {
  sheet: Sheet;
}

export const FEET_IN_A_LEVEL = 10;

// `Math.hypot` takes ten times as long, and a forecast measures millions of distances.
export const feetBetween = (a: Point, b: Point, height = 0): number =>
  Math.round(Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + height ** 2));

export const heightBetween = (a: Participant, b: Participant): number =>
  Math.abs(a.fighter.level - b.fighter.level) * FEET_IN_A_LEVEL;

export const distanceBetween = (a: Participant, b: Participant): number =>
  feetBetween(a.fighter.position, b.fighter.position, heightBetween(a, b));

export const bearing = (from: Point, to: Point): number =>
  Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);

/** From 0 to 180 degrees. */
export const angleBetween = (a: number, b: number): number => Math.abs(((a - b + 540) % 360) - 180);

/** Nobody on the table sees one who is hidden from it. */
export const inSightOf = (watcher: Participant, { character }: Participant): boolean =>
  character.visibility === 'TABLE' || watcher.character.visibility !== 'TABLE';

/** Of those who are equally near, the first. */
export function nearestTo(actor: Participant, others: readonly Participant[]): Participant | undefined {
  let nearest: Participant | undefined;
  let least = Infinity;
  for (const other of others) {
    const feet = distanceBetween(actor, other);
    if (feet < least) [nearest, least] = [other, feet];
  }
  return nearest;
}

/** An encounter with its people, for reading. */
export class Lineup extends Roster<BattleDice, Participant> {
  readonly figures: Figures;

  constructor(field: Battlefield<BattleDice>) {
    super(
      field.encounter,
      participantsOf(field).map((each) => Object.assign(each, { sheet: each.character.sheet })),
    );
    this.figures = field.campaign.settings.figures;
  }

  get top(): Frame | undefined {
    return this.fight.frames.at(-1);
  }

  whyNot({ character, fighter }: Participant, deed: Deed): string | null {
    return whyNot(deed, { character, figures: this.figures, fighter, round: this.fight.round });
  }

  can(participant: Participant, deed: Deed): boolean {
    return this.whyNot(participant, deed) === null;
  }

  notices(watcher: Participant, other: Participant): boolean {
    return this.can(watcher, 'NOTICE') && inSightOf(watcher, other);
  }

  /** Those of other sides who still stand, and whom this one can see. */
  foesOf(actor: Participant): Participant[] {
    return this.participants.filter(
      (each) => each.side !== actor.side && inSightOf(actor, each) && this.can(each, 'STAND'),
    );
  }
}

/** An encounter with its people, in a scene. */
export class CombatContext extends Lineup {
  constructor(
    readonly scene: DiceScene,
    encounter: DiceEncounter,
  ) {
    super(battlefieldOf(scene, encounter));
  }

  static around(scene: DiceScene, character: DiceCharacter): CombatContext | undefined {
    const encounter = encounterOf(scene, character);
    return encounter && new CombatContext(scene, encounter);
  }

  nameOf({ character }: Participant): string {
    return this.scene.nameOf(character);
  }

  requireAble(participant: Participant, deed: Deed, field = 'combatantId'): void {
    const reason = this.whyNot(participant, deed);
    if (reason !== null) refuse('RULE_VIOLATION', field, `${this.nameOf(participant)} ${reason}.`);
  }

  nextSerial(): number {
    return ++this.fight.serial;
  }

  drop(frame: Frame): void {
    this.fight.frames = this.fight.frames.filter((each) => each !== frame);
  }

  requirePoints(payer: Participant, cost: number, field: string, what = 'That'): void {
    const { actionPoints } = payer.fighter;
    if (cost > actionPoints)
      refuse(
        'RULE_VIOLATION',
        field,
        `${what} costs ${counted(cost, 'action point')}; ${this.nameOf(payer)} has ${actionPoints}.`,
      );
  }

  /** Those whom a deed of this one's could reach. */
  othersThan(actor: Participant): Participant[] {
    return this.participants.filter((each) => each.id !== actor.id && this.can(each, 'BE_CAUGHT'));
  }
}
