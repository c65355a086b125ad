import { SIDE_EFFECT } from '../character/health-events';
import { harm } from '../combat/damage';
import { beginEffect, endEffect } from '../effects/course';
import type { Workings } from '../effects/workings';
import type { BamfCharacter, BamfScene } from '../types';
import type { SideEffect, SpecialAbility } from './ability';

const NAME = 'A side effect';

/** "Side Effects". The book gives the shares of a score; the penalties are ours. */
const BY_LEVEL = {
  MODERATE: { rollPenalty: 10, percent: 25, wounds: 'SURFACE' },
  SEVERE: { rollPenalty: 20, percent: 50, wounds: 'DEEP' },
} as const;

export function sufferSideEffect(scene: BamfScene, character: BamfCharacter, { sideEffect }: SpecialAbility): void {
  if (!sideEffect) return;
  const { level, form } = sideEffect;
  if (level === 'MILD') endure(scene, character, sideEffect, { modifiers: [{ figure: 'COMBAT_SPEED', amount: -1 }] });
  else if (level === 'DEBILITATING') endure(scene, character, sideEffect, { statuses: ['HELPLESS'] });
  else if (form.kind === 'PENALTY')
    endure(scene, character, sideEffect, {
      modifiers: [{ figure: 'ROLL_PENALTY', amount: BY_LEVEL[level].rollPenalty }],
    });
  else if (form.kind === 'WEAKNESS')
    endure(scene, character, sideEffect, {
      modifiers: [{ figure: 'PERCENT_OFF_SCORE', score: form.ability, amount: BY_LEVEL[level].percent }],
    });
  else harm(scene, character, { damage: form.amount, ignoresArmor: true, only: BY_LEVEL[level].wounds }, SIDE_EFFECT);
}

/** The same side effect again starts afresh, and does not add up. */
function endure(
  scene: BamfScene,
  character: BamfCharacter,
  { description, seconds }: SideEffect,
  does: Workings,
): void {
  for (const effect of character.sheet.effects.filter(({ name, detail }) => name === NAME && detail === description))
    endEffect(scene, character, effect);
  beginEffect(scene, character, { name: NAME, detail: description, remaining: seconds, does });
}
