import type { EncounterRecord, SystemTypes } from '../records';
import { refuse } from '../refusal';
import type { Scene } from '../scene';
import type { Battlefield } from '../system';
import { called, sameName, spelledAs } from '../text/names';
import { listed } from '../text/wording';
import { leaveFightTime } from '../time/fight-time';
import { clearDeadline } from './deadline';

export function battlefieldOf<T extends SystemTypes>(scene: Scene<T>, encounter: EncounterRecord<T>): Battlefield<T> {
  return { campaign: scene.campaign, encounter, character: (id) => scene.get('character', id) };
}

export function openEncounter<T extends SystemTypes>(
  scene: Scene<T>,
  name: string,
  fight: T['fight'],
): EncounterRecord<T> {
  const id = scene.newId();
  scene.emit({ type: 'ENCOUNTER_STARTED', encounter: id, secrets: [{ kind: 'record', id }] });
  return scene.add<EncounterRecord<T>>({
    kind: 'encounter',
    id,
    name,
    ended: false,
    winner: null,
    time: scene.time,
    combatants: [],
    fight,
  });
}

export function requireRunning(encounter: EncounterRecord): void {
  if (encounter.ended) refuse('RULE_VIOLATION', 'encounterId', `The encounter "${encounter.name}" has ended.`);
}

const sidesOf = ({ combatants }: EncounterRecord): string[] => [...new Set(combatants.map(({ side }) => side))];

/** The side to join, as those on it spell it; or a new one. */
export const sideNamed = (encounter: EncounterRecord, wanted: string): string => spelledAs(sidesOf(encounter), wanted);

export const hasTwoSides = ([first, ...others]: readonly { side: string }[]): boolean =>
  others.some(({ side }) => !sameName(side, first?.side ?? side));

export function requireSide(encounter: EncounterRecord, wanted: string, field: string): string {
  const sides = sidesOf(encounter);
  const [side, another] = called(sides, String, wanted);
  if (side !== undefined && another === undefined) return side;
  refuse('BAD_USER_INPUT', field, `The sides are ${listed(sides.map((each) => `"${each}"`))}.`);
}

export function endEncounter(scene: Scene, encounter: EncounterRecord, winner: string | null): void {
  encounter.ended = true;
  encounter.winner = winner;
  clearDeadline(encounter);
  delete encounter.deadline;
  delete encounter.resumeAt;
  delete encounter.unattended;
  for (const combatant of encounter.combatants) {
    const character = scene.get('character', combatant.character);
    character.encounter = null;
    leaveFightTime(encounter, combatant, character);
    if (character.extra && character.expendable) character.archived = true;
  }
  scene.emit({
    type: 'ENCOUNTER_ENDED',
    encounter: encounter.id,
    winner,
    secrets: [{ kind: 'record', id: encounter.id }],
  });
}
