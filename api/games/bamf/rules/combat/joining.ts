import type { EnteredRoll } from '../../../../kernel/rules/dice/rolls';
import { openEncounter, requireRunning } from '../../../../kernel/rules/fights/encounters';
import { enterFor } from '../../../../kernel/rules/fights/pending-rolls';
import { enlist, requireRoomForCombatants } from '../../../../kernel/rules/fights/roster';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { listed } from '../../../../kernel/rules/text/wording';
import { requireCan } from '../character/readiness';
import { steadyScore } from '../character/scores';
import type { BamfCharacter, BamfEncounter, BamfScene } from '../types';
import { CombatContext } from './context';
import { newFighter } from './fight';
import type { Point } from './geometry';
import { sideline } from './halting';
import { rollInitiative } from './initiative';
import { isStanding, type Participant } from './participant';

export interface Entrant {
  character: BamfCharacter;
  side: string;
  position: Point | null;
  instigator: boolean;
  rolls: EnteredRoll[];
  /** Where in the input it came from. */
  field: string;
}

const FIGHTING_SCORES = ['strength', 'agility', 'endurance'];

export function startEncounter(scene: BamfScene, name: string, entrants: readonly Entrant[]): BamfEncounter {
  const encounter = openEncounter(scene, name, { segment: 0, contested: false, fighters: [], burns: [] });
  admit(new CombatContext(scene, encounter), entrants);
  return encounter;
}

/** Each rolls initiative from the present segment, but for an instigator, who decides at once. */
export function admit(combat: CombatContext, entrants: readonly Entrant[]): void {
  const { scene } = combat;
  requireRunning(combat.encounter);
  requireRoomForCombatants(combat.participants.length + entrants.length, 'combatants');
  const underWay = combat.participants.length > 0;
  const objections = new Objections();
  if (entrants.filter(({ instigator }) => instigator).length > 1)
    objections.add('RULE_VIOLATION', 'combatants', 'Only one combatant can be the one who starts the fight.');
  const joined = entrants.map(({ character, side, position, instigator, field }) =>
    objections.attempt(() => {
      if (instigator) requireCan(scene, character, 'RESIST', field);
      return join(combat, character, side, position, field);
    }),
  );
  objections.throwIfAny();

  entrants.forEach(({ character, instigator, rolls }, index) => {
    const participant = joined[index];
    if (!participant) return;
    enterFor(scene, character.id, rolls);
    if (underWay) combat.tell(participant, { type: 'COMBATANT_JOINED', side: participant.side });
    if (instigator) combat.tell(participant, { type: 'FIGHT_INSTIGATED' });
    else if (!isStanding(participant)) sideline(combat, participant);
    else participant.fighter.turn = { phase: 'WAITING', until: rollInitiative(combat, participant) };
  });
}

export function join(
  combat: CombatContext,
  character: BamfCharacter,
  side: string,
  position: Point | null,
  field: string,
): Participant {
  const { scene, encounter, fight, participants } = combat;
  requireCan(scene, character, 'BE_ATTACKED', field);
  const lacking = FIGHTING_SCORES.filter((ability) => steadyScore(character.sheet, ability) === null);
  if (lacking.length > 0)
    refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} cannot fight without a score in ${listed(lacking)}.`);
  const participant = enlist(scene, encounter, {
    character,
    side,
    field,
    newFighter: (id) => newFighter(id, position, fight.segment),
  });
  participants.push(participant);
  combat.noteContest();
  return participant;
}
