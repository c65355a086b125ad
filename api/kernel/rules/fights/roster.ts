import { requireInPlay } from '../characters';
import { LIMITS } from '../limits';
import type { CharacterRecord, EncounterRecord, SystemTypes } from '../records';
import { refuse } from '../refusal';
import type { Scene } from '../scene';
import type { Battlefield } from '../system';
import { enterFightTime, leaveFightTime } from '../time/fight-time';
import { sideNamed } from './encounters';

/** Of a game that keeps a state for each combatant: its fighters, which are in the order of the combatants. */
export interface WithFighters extends SystemTypes {
  fight: { fighters: object[] };
}

type FighterOf<T extends WithFighters> = T['fight']['fighters'][number];

/** A combatant with its character and its fighter. */
export interface Participant<T extends WithFighters> {
  /** The combatant's. */
  id: string;
  side: string;
  character: CharacterRecord<T>;
  fighter: FighterOf<T>;
}

export function participantsOf<T extends WithFighters>({ encounter, character }: Battlefield<T>): Participant<T>[] {
  return encounter.combatants.map(({ id, side, character: own }, index) => {
    const fighter = encounter.fight.fighters[index];
    if (!fighter) throw new Error(`The combatant ${id} has no fighter.`);
    return { id, side, character: character(own), fighter };
  });
}

/** Who is in an encounter. A game extends it with what its own rules ask of a fight. */
export class Roster<T extends WithFighters, Each extends Participant<T> = Participant<T>> {
  readonly fight: T['fight'];

  constructor(
    readonly encounter: EncounterRecord<T>,
    readonly participants: Each[],
  ) {
    this.fight = encounter.fight;
  }

  find(combatant: string | null | undefined): Each | undefined {
    return this.participants.find(({ id }) => id === combatant);
  }

  get(combatant: string): Each {
    const participant = this.find(combatant);
    if (!participant) throw new Error(`The encounter has no combatant ${combatant}.`);
    return participant;
  }

  of(character: string | null): Each | undefined {
    return this.participants.find((each) => each.character.id === character);
  }

  remove(participant: Each): void {
    const at = this.participants.indexOf(participant);
    const combatant = this.encounter.combatants[at];
    if (!combatant) throw new Error(`The encounter has no combatant ${participant.id}.`);
    leaveFightTime(this.encounter, combatant, participant.character);
    for (const list of [this.participants, this.encounter.combatants, this.fight.fighters]) list.splice(at, 1);
    participant.character.encounter = null;
  }
}

/** For a rule that has no need of the others. */
export const fighterOf = <T extends WithFighters>(
  { combatants, fight }: EncounterRecord<T>,
  character: string,
): FighterOf<T> | undefined => fight.fighters[combatants.findIndex((each) => each.character === character)];

/** The running encounter that a character is in. */
export const encounterOf = <T extends SystemTypes>(
  scene: Scene<T>,
  { encounter }: CharacterRecord<T>,
): EncounterRecord<T> | undefined => (encounter === null ? undefined : scene.get('encounter', encounter));

export const isFull = ({ combatants }: EncounterRecord): boolean => combatants.length >= LIMITS.combatants;

/** `total` counts those who are in the encounter and those who are to join. */
export function requireRoomForCombatants(total: number, field: string, verb = 'has'): void {
  if (total > LIMITS.combatants)
    refuse('LIMIT_EXCEEDED', field, `An encounter ${verb} at most ${LIMITS.combatants} combatants.`);
}

export interface Recruit<T extends WithFighters> {
  character: CharacterRecord<T>;
  side: string;
  /** Where in the input it came from. */
  field: string;
  newFighter: (combatant: string) => FighterOf<T>;
}

/** Summons and reinforcements are left to the server if all whom their player has on that side are. */
function joinsAutopilot(
  scene: Scene,
  { combatants }: EncounterRecord,
  { player }: CharacterRecord,
  side: string,
): boolean {
  const fellows = combatants
    .filter((each) => each.side === side)
    .map(({ character }) => scene.get('character', character))
    .filter((each) => each.player === player && !scene.isNew(each));
  return fellows.length > 0 && fellows.every(({ autopilot }) => autopilot);
}

/** The one way into an encounter. A rule refuses a crowd beforehand, or asks `isFull`. */
export function enlist<T extends WithFighters>(
  scene: Scene<T>,
  encounter: EncounterRecord<T>,
  { character, side: wanted, field, newFighter }: Recruit<T>,
): Participant<T> {
  if (isFull(encounter)) throw new Error(`The encounter ${encounter.id} is full.`);
  requireInPlay(scene, character, field);
  if (character.encounter !== null) {
    const where =
      character.encounter === encounter.id
        ? 'this encounter'
        : `the running encounter "${scene.sight.nameOf(character.encounter)}"`;
    refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} is already in ${where}.`);
  }
  const [id, side] = [scene.newId(), sideNamed(encounter, wanted)];
  if (scene.isNew(character) && joinsAutopilot(scene, encounter, character, side)) character.autopilot = true;
  const fighter = newFighter(id);
  const combatant = { id, character: character.id, side };
  enterFightTime(scene, encounter, combatant, character);
  encounter.combatants.push(combatant);
  encounter.fight.fighters.push(fighter);
  character.encounter = encounter.id;
  return { id, side, character, fighter };
}
