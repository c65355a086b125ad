import { refuse } from '../../../../kernel/rules/refusal';
import { hasStatus } from '../effects/workings';
import type { BamfCharacter, BamfScene } from '../types';

/** A creature whose summons has run out, or whose fight is over, is not its player's to bring back. */
export function requireRestorable(scene: BamfScene, character: BamfCharacter): void {
  if (character.extra && !hasStatus(character.sheet, 'SUMMONED') && !scene.sight.gameMaster)
    refuse(
      'RULE_VIOLATION',
      'characterId',
      `${scene.nameOf(character)} is gone; only a game master can bring it back.`,
    );
}
