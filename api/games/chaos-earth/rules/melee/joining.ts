import { explain, inEffect } from '../../../../kernel/rules/dice/explained-roll';
import { hasTwoSides, openEncounter } from '../../../../kernel/rules/fights/encounters';
import { enlist, requireRoomForCombatants } from '../../../../kernel/rules/fights/roster';
import { refuse } from '../../../../kernel/rules/refusal';
import { withGiven } from '../changes';
import { requireCan } from '../character/readiness';
import { attacksOf } from '../character/sheet';
import type { ChaosCharacter, ChaosEncounter, ChaosScene, Given } from '../types';
import { blankRound, type Situation, USUAL_SITUATION } from './fight';
import { isStanding, type Melee, type Participant } from './melee';
import { armDeadline, elapsedMs } from './timer';

export interface Entrant {
  character: ChaosCharacter;
  side: string;
  zone: string | null;
}

function admit(scene: ChaosScene, encounter: ChaosEncounter, entrants: readonly Entrant[]): Participant[] {
  requireRoomForCombatants(encounter.combatants.length + entrants.length, 'combatants', 'holds');
  return entrants.map(({ character, side, zone }, index) => {
    const field = `combatants.${index}.characterId`;
    requireCan(scene, { character }, 'BE_REACHED', field);
    const newcomer = enlist(scene, encounter, {
      character,
      side,
      field,
      newFighter: (combatant) => ({ combatant, ...USUAL_SITUATION, ...blankRound(), zone }),
    });
    scene.emit({ type: 'COMBATANT_JOINED', actor: character.id, side: newcomer.side, zone });
    return newcomer;
  });
}

export function startEncounter(scene: ChaosScene, name: string, entrants: readonly Entrant[]): ChaosEncounter {
  if (!hasTwoSides(entrants)) refuse('RULE_VIOLATION', 'combatants', 'An encounter needs at least two sides.');
  const encounter = openEncounter(scene, name, {
    melee: 0,
    phase: 'POSITIONING',
    step: 0,
    extraAttacks: false,
    timer: null,
    fighters: [],
    hits: [],
    keptRolls: [],
  });
  admit(scene, encounter, entrants);
  return encounter;
}

/** Newcomers take part at once while declarations are open, and otherwise from the next melee. */
export function joinEncounter(melee: Melee, entrants: readonly Entrant[]): void {
  const newcomers = admit(melee.scene, melee.encounter, entrants);
  melee.participants.push(...newcomers);
  if (melee.fight.phase !== 'DECLARING') return;
  for (const each of newcomers.filter(isStanding)) {
    rollInitiative(melee, each);
    each.fighter.joinedMs = elapsedMs(melee) ?? 0;
  }
  // A deadline that is set comes sooner than any newcomer's.
  if (melee.encounter.dueAt === undefined) armDeadline(melee);
}

export function rollInitiative({ scene, settings }: Melee, { fighter, character: { id, sheet } }: Participant): void {
  const modifiers = inEffect({ name: 'initiative', amount: sheet.bonuses.initiative });
  const roll = explain(scene.roll('INITIATIVE', 1, 20, { by: id }), 'initiative', { modifiers });
  fighter.initiative = roll.total;
  fighter.actionsLeft = attacksOf(sheet, settings);
  scene.emit({ type: 'INITIATIVE_ROLLED', actor: id, tied: false, roll });
}

export type Placement = Given<Situation & { actionsLeft: number; initiative: number }>;

/** "Establish positions", and the game master's corrections at any time. */
export function placeFighter(melee: Melee, participant: Participant, placement: Placement): void {
  const { fighter, character } = participant;
  if (placement.initiative != null) melee.requirePhase('DECLARING');
  if (placement.actionsLeft != null) melee.requirePhase('DECLARING', 'RESOLVING');
  if ((placement.initiative ?? placement.actionsLeft) != null) melee.requireInMelee(participant);
  const { zone, strikeModifier, firesWild, exposed, withdrawn, actionsLeft, initiative } = fighter;
  const before = { zone, strikeModifier, firesWild, exposed, withdrawn, actionsLeft, initiative };
  const after = { ...withGiven(before, placement), ...(placement.zone === null && { zone: null }) };
  Object.assign(fighter, after);
  if (!fighter.withdrawn) delete fighter.surrendered;
  const changes = (Object.keys(before) as (keyof typeof before)[])
    .filter((field) => before[field] !== after[field])
    .map((field) => ({ field, value: String(after[field] ?? 'none') }));
  melee.scene.emit({ type: 'COMBATANT_UPDATED', actor: character.id, changes });
}
