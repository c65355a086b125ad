import { refuse } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import { combatOf } from '../combat/context';
import { check } from '../skills/check';
import type { BamfCharacter, BamfScene } from '../types';
import { masteryOf } from './artistry';

/** "Sense Path": the game master's roll for noticing an ambush. Only a success is told, as the roll itself would give it away. */
export function senseDanger(scene: BamfScene, character: BamfCharacter): void {
  requireCan(scene, character, 'RESIST');
  const chance = masteryOf(character.sheet, 'dangerSense');
  if (chance === 0) refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} is not on the Sense Path.`);
  const sensed = scene.inSecret([{ kind: 'gameMaster' }], () => {
    const outcome = check(scene, character, chance);
    scene.emit({
      type: 'SCORE_CHECKED',
      actor: character.id,
      name: 'the Sense Path',
      why: 'to notice an ambush',
      difficulty: 'AVERAGE',
      ...outcome,
    });
    return outcome.success;
  });
  if (!sensed) return;
  scene.emit({ type: 'DANGER_SENSED', actor: character.id, secrets: [{ kind: 'sheet', id: character.id }] });
  delete combatOf(scene, character)?.of(character.id)?.fighter.situation.unaware;
}
