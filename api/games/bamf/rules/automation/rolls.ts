import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { isFitTo } from '../character/readiness';
import { contest } from '../checks/contest';
import { checkScore } from '../checks/score-check';
import { canSee } from '../combat/sighting';
import { effectWith } from '../effects/workings';
import { check } from '../skills/check';
import type { Casting } from '../special-abilities/casting';
import { timesTaken } from '../special-abilities/request';
import { secretOf } from '../special-abilities/secrecy';
import type { BamfCharacter } from '../types';
import { areaFeet } from './reach';
import type { Part, Resistance } from './tree';

/** For each use that did not miss: those on whom it takes, and those who resisted and still take half its damage. */
export type Hits = { struck: BamfCharacter[]; grazed: BamfCharacter[] }[];

/** How many of the uses took on each. */
export function tally(hits: Hits): Map<BamfCharacter, number> {
  const counts = new Map<BamfCharacter, number>();
  for (const each of hits.flatMap(({ struck }) => struck)) counts.set(each, (counts.get(each) ?? 0) + 1);
  return counts;
}

/** Told without the ability's name, and only to those who know of the ability. One who has none cannot resist. */
function checksBestAbility({ scene }: Casting, target: BamfCharacter): boolean {
  const [best] = target.sheet.specialAbilities.toSorted(
    (a, b) => b.rating - a.rating || Number(a.hidden) - Number(b.hidden),
  );
  if (!best) return false;
  return scene.inSecret(best.hidden ? [secretOf(target, best)] : [], () => {
    const outcome = check(scene, target, best.rating);
    const why = 'to keep a clear head';
    scene.emit({ type: 'SCORE_CHECKED', actor: target.id, name: 'TAL', why, difficulty: 'AVERAGE', ...outcome });
    return outcome.success;
  });
}

/** "Control Undead": a maker is in direct control of what they can see. Where the creature is fighting, they must be there. */
function makerInControl({ scene, character }: Casting, creature: BamfCharacter): BamfCharacter | undefined {
  const cause = effectWith(creature.sheet, 'SUMMONED')?.cause;
  const maker = cause ? scene.find('character', cause.character) : undefined;
  const present = maker && maker !== character && maker.encounter === creature.encounter;
  return present && isFitTo(maker, 'RESIST') && canSee(maker.sheet, creature.sheet) ? maker : undefined;
}

function resists(casting: Casting, { kind, score }: Resistance, target: BamfCharacter): boolean {
  const { scene, character } = casting;
  const resister = kind === 'CONTEST_WITH_MAKER' ? makerInControl(casting, target) : target;
  if (!resister || !isFitTo(resister, 'RESIST')) return false;
  if (kind === 'CHECK_OF_BEST_ABILITY') return checksBestAbility(casting, resister);
  const ability = score ?? (kind === 'CONTEST_WITH_MAKER' ? 'power' : 'resistance');
  if (kind === 'CHECK') return checkScore(scene, resister, ability, { why: 'to resist' });
  return !contest(scene, { character, ability: 'power' }, { character: resister, ability });
}

/** Luck alone, so no fatigue counts. */
function chances({ scene, character, ability }: Casting, percent: number): boolean {
  const thrown = scene.roll('CHECK', 1, 100, { by: character.id });
  const success = sum(thrown.faces) <= percent;
  const roll = explain(thrown, success ? 'success' : 'failure', { target: percent });
  scene.emit({ type: 'SPECIAL_ABILITY_ROLLED', actor: character.id, name: ability.name, roll });
  return success;
}

/** The user rolls once for all the targets of a use, and each target for itself. */
function rollOnce(casting: Casting, roll: Resistance, targets: BamfCharacter[]): Hits {
  const { scene, character } = casting;
  if (roll.kind === 'CHANCE' || roll.kind === 'TO_HIT') {
    const takes =
      roll.kind === 'CHANCE'
        ? chances(casting, roll.percent ?? 0)
        : checkScore(scene, character, roll.score ?? 'control', { why: 'to hit' });
    if (takes) return [{ struck: targets, grazed: [] }];
    return roll.halves ? [{ struck: [], grazed: targets }] : [];
  }
  const spared = targets.filter((target) =>
    scene.inSecret([{ kind: 'record', id: target.id }], () => resists(casting, roll, target)),
  );
  return [{ struck: targets.filter((each) => !spared.includes(each)), grazed: roll.halves ? spared : [] }];
}

/** An area is rolled for even when it is empty, or the roll would give away someone who is hidden in it. */
export function resist(casting: Casting, { roll }: Part, uses: BamfCharacter[][]): Hits {
  const waived = roll?.waivedBy != null && timesTaken(casting.use, roll.waivedBy) > 0;
  return uses
    .filter((targets) => targets.length > 0 || areaFeet(casting) > 0)
    .flatMap((struck) =>
      roll && !waived ? casting.privately(() => rollOnce(casting, roll, struck)) : [{ struck, grazed: [] }],
    );
}
