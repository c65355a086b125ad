import type { CharacterRecord, Visibility } from '../../kernel/rules/records';
import type { Scene } from '../../kernel/rules/scene';

export function setVisibility(scene: Scene, character: CharacterRecord, visibility: Visibility): void {
  const actor = character.id;
  character.visibility = visibility;
  if (visibility === 'TABLE') scene.emit({ type: 'CHARACTER_REVEALED', actor });
  else scene.emit({ type: 'CHARACTER_HIDDEN', actor, secrets: [{ kind: 'gameMaster' }] });
}
