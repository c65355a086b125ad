import { battlefieldOf } from '../../../../kernel/rules/fights/encounters';
import { encounterOf, participantsOf, Roster } from '../../../../kernel/rules/fights/roster';
import { refuse } from '../../../../kernel/rules/refusal';
import { knowsOf, type Secret } from '../../../../kernel/rules/secrets/sight';
import type { Bamf, BamfCharacter, BamfEncounter, BamfScene } from '../types';
import type { Happening } from './events';
import { feetBetween, type Point } from './geometry';
import { positionAt } from './movement';
import { isStanding, type Participant } from './participant';

/** An encounter as the rules work on it: everyone in it, at the segment that its clock has reached. */
export class CombatContext extends Roster<Bamf> {
  constructor(
    readonly scene: BamfScene,
    encounter: BamfEncounter,
  ) {
    super(encounter, participantsOf(battlefieldOf(scene, encounter)));
  }

  get segment(): number {
    return this.fight.segment;
  }

  /** How far a hand weapon strikes. */
  get reach(): number {
    return this.scene.campaign.settings.houseRules.reach;
  }

  /** Nobody stands, or only one of several sides does. */
  get decided(): boolean {
    const first = this.participants.find(isStanding);
    if (!first) return true;
    return this.fight.contested && !this.participants.some((each) => each.side !== first.side && isStanding(each));
  }

  /** One who was down from the start makes it a contest only by coming round. */
  noteContest(): void {
    this.fight.contested ||= new Set(this.participants.filter(isStanding).map(({ side }) => side)).size > 1;
  }

  /** A combatant that the caller has named. */
  known(combatant: string, field: string): Participant {
    const found = this.find(combatant);
    if (found && knowsOf(this.scene.sight, found.character.id)) return found;
    return refuse('NOT_FOUND', field, 'There is no such combatant.');
  }

  nameOf({ character }: Participant): string {
    return this.scene.nameOf(character);
  }

  positionOf({ fighter }: Participant): Point | null {
    return positionAt(fighter, this.segment);
  }

  /** Null unless both have a position. */
  feetTo(target: Participant, from: Point | null): number | null {
    const there = this.positionOf(target);
    return from && there && feetBetween(from, there);
  }

  feetBetween(one: Participant, other: Participant): number | null {
    return this.feetTo(other, this.positionOf(one));
  }

  tell({ character }: Participant, happening: Happening & { secrets?: Secret[] }): void {
    if (!this.scene.untold) this.scene.emit({ actor: character.id, segment: this.segment, ...happening });
  }
}

/** The running encounter that a character is in. */
export function combatOf(scene: BamfScene, character: BamfCharacter): CombatContext | undefined {
  const encounter = encounterOf(scene, character);
  return encounter && new CombatContext(scene, encounter);
}
