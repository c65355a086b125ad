import { isFitTo } from '../character/readiness';
import { areFoes } from '../combat/allegiance';
import { withstands } from '../effects/hazards';
import { hasStatus } from '../effects/workings';
import type { Casting } from '../special-abilities/casting';
import type { BamfCharacter } from '../types';
import { happens, reckon } from './amounts';
import { areaFeet, timesRuled } from './reach';
import { type Hits, resist } from './rolls';
import { dealDamage, giveGoods, giveHealing, giveTal } from './steps/amounts';
import { move } from './steps/move';
import { ask } from './steps/question';
import { beginState, endStates } from './steps/state';
import { summon } from './steps/summons';
import type { AbilityStep, Part, Sort } from './tree';

// The one interpreter of an ability's tree. Time may have passed since the use was checked, so nothing here refuses.

export const isUndead = ({ sheet }: BamfCharacter): boolean => sheet.creature?.traits.includes('UNDEAD') ?? false;

/** Where sides are not known, whoever was named is taken to be on the side that the ability is meant for. */
function isOnSide({ character, combat }: Casting, other: BamfCharacter, foe: boolean): boolean {
  if (other === character) return !foe;
  const [user, target] = [combat?.of(character.id), combat?.of(other.id)];
  return !combat || !user || !target || areFoes(combat, user, target) === foe;
}

export function isOfKind(character: BamfCharacter, only: readonly Sort[]): boolean {
  const { sheet } = character;
  const alive = isFitTo(character, 'BE_AFFECTED');
  if (only.includes('CORPSE') ? alive || hasStatus(sheet, 'RAISED') : !alive) return false;
  return !only.includes(isUndead(character) ? 'LIVING' : 'UNDEAD');
}

const isReachedBy = (casting: Casting, { only, hazard }: Part, other: BamfCharacter): boolean =>
  isOfKind(other, only) &&
  (!only.includes('FOE') || isOnSide(casting, other, true)) &&
  (!only.includes('ALLY') || isOnSide(casting, other, false)) &&
  !withstands(casting.scene, other, hazard);

/** A shaped area takes in only those who were named. If the shaping fails, it is a circle of half the width. */
function areaOfOneUse(casting: Casting): BamfCharacter[] {
  const { aim, targets } = casting;
  const shaped = timesRuled(casting, 'SHAPES_AREA') > 0;
  if (shaped && casting.control('to shape the energy')) return targets;
  if (aim?.footprint) return aim.inArea(aim.footprint, shaped ? 1 / 2 : 1);
  return shaped ? targets.slice(0, Math.ceil(targets.length / 2)) : targets;
}

/** The targets of each use. Uses that take fewer than were named go round them. */
function targetsByUse(casting: Casting): BamfCharacter[][] {
  const { automation, targets, use } = casting;
  const { most } = automation.targets;
  const each = Math.min(targets.length, most ? reckon(casting, most) : Infinity);
  return Array.from({ length: use.times }, (_, turn) =>
    areaFeet(casting) > 0
      ? areaOfOneUse(casting)
      : Array.from({ length: each }, (__, index) => targets[(turn * each + index) % targets.length] ?? []).flat(),
  );
}

function take(casting: Casting, step: Exclude<AbilityStep, { kind: 'QUESTION' }>, part: Part, hits: Hits): void {
  switch (step.kind) {
    case 'DAMAGE':
      return dealDamage(casting, step, part, hits);
    case 'HEALING':
      return giveHealing(casting, step, hits);
    case 'GIVE_TAL':
      return giveTal(casting, hits);
    case 'STATE':
      return beginState(casting, step, part, hits);
    case 'END':
      return endStates(casting, step, hits);
    case 'MOVE':
      return move(casting, step, hits);
    case 'SUMMONS':
      return summon(casting, step, hits);
    case 'GOODS':
      return giveGoods(casting, step, hits);
  }
}

/** From one step of a part to its end, or to a question that the rest must wait for. */
export function runSteps(casting: Casting, index: number, first: number, hits: Hits): void {
  const part = casting.automation.parts[index];
  if (!part) return;
  for (const [at, step] of part.steps.entries()) {
    if (at < first) continue;
    if (step.kind !== 'QUESTION') take(casting, step, part, hits);
    else if (ask(casting, step, hits, { part: index, step: at + 1 }) && step.waits) return;
  }
}

export function runAutomation(casting: Casting): void {
  const { character, automation } = casting;
  const uses = targetsByUse(casting);
  automation.parts.forEach((part, index) => {
    if (!happens(casting, part)) return;
    const onUser = part.reaches === 'USER' || casting.standsIn(part);
    const reached = uses.map((targets) =>
      (onUser ? [character] : targets).filter((each) => isReachedBy(casting, part, each)),
    );
    runSteps(casting, index, 0, resist(casting, part, reached));
  });
}
