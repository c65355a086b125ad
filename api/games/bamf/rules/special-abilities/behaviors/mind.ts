import { refuse } from '../../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../../kernel/rules/secrets/sight';
import { MINUTE } from '../../../../../kernel/rules/time/units';
import { mirrorEffect } from '../../effects/course';
import { effectWith } from '../../effects/workings';
import { check } from '../../skills/check';
import type { BamfCharacter } from '../../types';
import type { Behavior } from '../behavior';
import type { Casting } from '../casting';
import { sizeOf } from '../measures';
import { isUndead } from './energy';

/** Keeps the ability up, with a state on each target for as long as that lasts. */
function holdOver(casting: Casting, state: string): void {
  const held = casting.add();
  for (const target of casting.targets) mirrorEffect(casting.scene, casting.character, held, target, state);
}

const holding = (state: string): Behavior => ({
  mostTargets: () => 1,
  apply(casting) {
    holdOver(casting, state);
  },
});

/** A check of the target's best special ability, told without its name, which may be hidden. One who has none cannot resist. */
function resistsConfusion(casting: Casting, target: BamfCharacter): boolean {
  const { scene } = casting;
  const best = Math.max(
    0,
    ...target.sheet.specialAbilities.filter(({ hidden }) => !hidden).map(({ rating }) => rating),
  );
  if (best === 0) return false;
  return casting.privately(() => {
    const outcome = check(scene, target, best);
    scene.emit({
      type: 'SCORE_CHECKED',
      actor: target.id,
      name: 'TAL',
      why: 'to keep a clear head',
      difficulty: 'AVERAGE',
      ...outcome,
    });
    return outcome.success;
  });
}

/** Abilities that work on other minds. */
export const MIND: Record<string, Behavior> = {
  'channel-spirit': holding('Channelling'),
  'telepathic-link': holding('A link of minds'),
  'command-animal-or-bird': {
    ...holding('Command'),
    mostTargets: ({ character, ability }) => sizeOf(character.sheet, ability, 'creatures'),
  },
  confusion: {
    aimedAt: 'OTHERS',
    offensive: true,
    mostTargets: () => 1,
    apply(casting) {
      if (casting.targets.some((target) => !resistsConfusion(casting, target))) holdOver(casting, 'Bewilderment');
    },
  },
  'control-undead': {
    aimedAt: 'OTHERS',
    mostTargets: () => 1,
    check({ scene, targets }) {
      for (const target of targets)
        if (!isUndead(target) && readsSheet(scene.sight, target.id))
          refuse('RULE_VIOLATION', 'targetIds', `${scene.nameOf(target)} is not undead.`);
    },
    apply(casting) {
      const {
        scene,
        character,
        targets: [target],
      } = casting;
      // One who may not read its sheet learns only by trying that it is alive.
      if (!target || !isUndead(target)) return;
      const cause = effectWith(target.sheet, 'SUMMONED')?.cause;
      const maker = cause && scene.find('character', cause.character);
      const contested = maker && maker !== character && !maker.archived && maker.sheet.condition.state === 'CONSCIOUS';
      if (!contested || casting.overpowers(maker, 'power')) holdOver(casting, 'Control');
    },
  },
  'hold-person-immobile': {
    aimedAt: 'OTHERS',
    offensive: true,
    mostTargets: ({ use }) => use.times,
    apply(casting) {
      for (const target of casting.eachUse()) {
        if (!casting.overpowers(target, 'resistance')) continue;
        casting.afflict(target, {
          name: 'Paralysis',
          remaining: casting.d10('DURATION', 1, 'minutes') * MINUTE,
          does: { statuses: ['HELPLESS'] },
        });
      }
    },
  },
};
