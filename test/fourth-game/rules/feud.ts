// A fight between crews. The thieves take turns to frame a rival, until only one crew is at large.
import type { Joining } from '../../../api/kernel/rules/bestiary';
import { battlefieldOf, endEncounter, hasTwoSides, openEncounter } from '../../../api/kernel/rules/fights/encounters';
import {
  enlist,
  type Participant,
  participantsOf,
  requireRoomForCombatants,
} from '../../../api/kernel/rules/fights/roster';
import type { EncounterRecord } from '../../../api/kernel/rules/records';
import { refuse } from '../../../api/kernel/rules/refusal';
import type { Scene } from '../../../api/kernel/rules/scene';
import { knowsOf } from '../../../api/kernel/rules/secrets/sight';
import type { Battlefield } from '../../../api/kernel/rules/system';
import type { Tactics } from '../../../api/kernel/rules/tactics/tactics';
import { check, type Heist, isCaught } from './thieves';

type Feud = EncounterRecord<Heist>;

const atLarge = (field: Battlefield<Heist>) =>
  participantsOf(field).filter(({ character }) => !isCaught(character) && !character.archived);

/** Whoever has waited longest. */
function nextUp(field: Battlefield<Heist>): Participant<Heist> | undefined {
  const thieves = atLarge(field).sort((a, b) => a.fighter.lastTurn - b.fighter.lastTurn);
  return !field.encounter.ended && hasTwoSides(thieves) ? thieves[0] : undefined;
}

export const awaiting = (field: Battlefield<Heist>): string[] => [nextUp(field)?.id ?? []].flat();

export function endIfDecided(scene: Scene<Heist>, feud: Feud): void {
  const thieves = atLarge(battlefieldOf(scene, feud));
  if (!feud.ended && !hasTwoSides(thieves)) endEncounter(scene, feud, thieves[0]?.side ?? null);
}

/** Those whom the thief at turn can frame, as far as the caller knows. */
export function rivalsIn(scene: Scene<Heist>, feud: Feud): Participant<Heist>[] {
  const field = battlefieldOf(scene, feud);
  const own = nextUp(field)?.side;
  return atLarge(field).filter(({ side, character }) => side !== own && knowsOf(scene.sight, character.id));
}

/** Without a target, the thief lies low. */
export function takeTurn(scene: Scene<Heist>, feud: Feud, combatant: string, target?: string): void {
  const thief = nextUp(battlefieldOf(scene, feud));
  if (thief?.id !== combatant) refuse('RULE_VIOLATION', 'combatantId', 'It is not their turn.');
  const rival = rivalsIn(scene, feud).find(({ id }) => id === target)?.character;
  if (target !== undefined && !rival) refuse('RULE_VIOLATION', 'targetId', 'Only a rival at large can be framed.');
  const actor = thief.character.id;
  if (rival) {
    const { success, roll } = check(scene, thief.character);
    if (success) rival.sheet.heat += 1;
    scene.emit({ type: 'RIVAL_FRAMED', actor, target: rival.id, stuck: success, roll });
  } else scene.emit({ type: 'LAY_LOW', actor });
  thief.fighter.lastTurn = ++feud.fight.turn;
  endIfDecided(scene, feud);
}

export const joining: Joining<Heist> = {
  start(scene, name, entrants) {
    if (!hasTwoSides(entrants)) refuse('RULE_VIOLATION', null, 'A feud takes two crews.');
    const feud = openEncounter(scene, name, { turn: 0, fighters: [] });
    joining.join(scene, feud, entrants);
    return feud;
  },
  join(scene, feud, entrants) {
    requireRoomForCombatants(feud.combatants.length + entrants.length, 'crew');
    const newFighter = () => ({ lastTurn: feud.fight.turn });
    for (const entrant of entrants) enlist(scene, feud, { ...entrant, field: 'crew', newFighter });
  },
};

export const tactics: Tactics<Heist> = {
  pilot: (scene, feud) => ({
    awaiting: () => awaiting(battlefieldOf(scene, feud)),
    advance: () => endIfDecided(scene, feud),
    decide: (thief) => takeTurn(scene, feud, thief, rivalsIn(scene, feud)[0]?.id),
    plan(thief, { kind, target }) {
      const rival = rivalsIn(scene, feud).find(({ id }) => id === (target ?? id));
      return kind === 'ATTACK' && rival ? () => takeTurn(scene, feud, thief, rival.id) : undefined;
    },
  }),
  withdrawalOf: () => null,
};
