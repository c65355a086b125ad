import { LIMITS } from '../../../../../kernel/rules/limits';
import { catalogOf } from '../../catalog/catalog';
import { isFitTo } from '../../character/readiness';
import { blankSheet, type Sheet } from '../../character/sheet';
import { withSummons } from '../../combat/summons';
import { creatureSheet, newExtra } from '../../creatures/creature';
import { beginEffect, mirrorEffect } from '../../effects/course';
import { effectWith, hasStatus, type Workings } from '../../effects/workings';
import type { Casting } from '../../special-abilities/casting';
import type { BamfCharacter, BamfScene } from '../../types';
import { reckon, type Usage } from '../amounts';
import type { Hits } from '../rolls';
import { stepsOfKind } from '../summary';
import type { Summons } from '../tree';

/** No more come at once than a fight holds. */
export const countOf = (usage: Usage, { count }: Summons, uses: number): number =>
  Math.min(LIMITS.combatants, reckon(usage, count) * uses);

export const monsterOf = (scene: BamfScene, { use }: Usage, { monster }: Summons) =>
  catalogOf(scene.campaign.settings, 'monsters').find(({ key }) => key === (monster ?? use.subject));

/** It has the user's body, wounds, skills and arms. It has no special abilities, or one pool of TAL would become two. */
function doubleOf({ scene, character }: Casting): BamfCharacter {
  const { name, alias, player, visibility, sheetVisibility, sheet } = character;
  const { scores, skills, moves, creature, body, encumbrance, surfaceDamage, deepDamage, talScores, talSpent } = sheet;
  const own = { scores, skills, moves, creature, body, encumbrance, surfaceDamage, deepDamage, talScores, talSpent };
  const copy: Sheet = {
    ...blankSheet(),
    ...structuredClone(own),
    items: sheet.items.map((item) => ({ ...structuredClone(item), id: scene.newId() })),
  };
  const doubled = (whose: string) => `${whose.slice(0, LIMITS.nameLength - 20)}’s double`;
  const double = newExtra(scene, doubled(name), copy, { player, visibility });
  return { ...double, alias: alias && doubled(alias), sheetVisibility };
}

/** They are played by whoever plays their maker, and are as hidden as their maker is. Those for whom the campaign has no room by now stay away. */
function bring(casting: Casting, creature: BamfCharacter, does: Workings): void {
  const { scene, character } = casting;
  if (!scene.addCharacterIfRoom(creature)) return;
  scene.emit({ type: 'CREATURE_APPEARED', actor: creature.id });
  const name = 'A summons';
  if (casting.isMaintained) mirrorEffect(scene, character, casting.hold(), creature, { name, does });
  else {
    const cause = { character: character.id, effect: null };
    beginEffect(scene, creature, { name, remaining: casting.duration, cause, does });
  }
}

/** Of the corpses that a raising named, those that have gone, are out of reach or have risen for another since. */
function corpsesLost({ scene, character, automation, aim, use }: Casting): string[] {
  if (!stepsOfKind(automation, 'STATE').some(({ statuses }) => statuses.includes('RAISED'))) return [];
  return use.targets.filter((id) => {
    const corpse = scene.find('character', id);
    if (!corpse || (corpse.archived && corpse.extra) || aim?.reaches(corpse) === false) return true;
    const raised = effectWith(corpse.sheet, 'RAISED');
    return raised ? raised.cause?.character !== character.id : isFitTo(corpse, 'BE_AFFECTED');
  });
}

export function summon(casting: Casting, step: Summons, hits: Hits): void {
  const { scene, character, combat, aim, use } = casting;
  const lost = corpsesLost(casting);
  const targets = casting.targets.filter(({ id }) => !lost.includes(id));
  const uses = hits.filter(({ struck }) => struck.length > 0).length;
  const count = countOf(casting, step, Math.max(0, uses - lost.length));
  const monster = monsterOf(scene, casting, step);
  if (count === 0) return;
  if (!monster && !step.double) {
    casting.keepUp({ detail: `${count} × ${use.detail ?? 'creature'}` });
    return;
  }
  const { player, visibility } = character;
  const places = targets.flatMap((target) => aim?.positionOf(target) ?? []);
  const rises = targets.some((target) => hasStatus(target.sheet, 'RAISED'));
  const placeOf = (index: number) => (rises ? places[index] : null) ?? use.at ?? places[0] ?? aim?.origin ?? null;
  withSummons(combat, character, placeOf, () => {
    for (let number = 1; number <= count; number++) {
      if (step.double || !monster) bring(casting, doubleOf(casting), { statuses: ['SUMMONED', 'DOUBLE'] });
      else {
        const name = count > 1 ? `${monster.name} ${number}` : monster.name;
        const creature = newExtra(scene, name, creatureSheet(scene, monster), { player, visibility });
        bring(casting, creature, { statuses: ['SUMMONED'] });
      }
    }
  });
}
