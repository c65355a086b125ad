import { requireUnarchived } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { MINUTE } from '../../../../kernel/rules/time/units';
import { findScore } from '../settings';
import type { BamfCharacter, BamfScene } from '../types';
import type { SideEffect, SideEffectLevel } from './ability';
import { ownAbility } from './own-ability';
import { secretOf } from './secrecy';
import { COLUMNS, isColumn } from './tal-line';

export interface SideEffectTerms {
  level: SideEffectLevel;
  description: string;
  seconds?: number | null;
  damage?: number | null;
  weakens?: string | null;
}

/** What is left out stays, and null goes back to the catalog's. */
export interface Terms {
  specialAbility: string;
  costColumn?: string | null;
  fixedCost?: number | null;
  sideEffect?: SideEffectTerms | null;
  choices?: string[] | null;
}

/** "Defining Special Abilities": the game master fits an ability to one character. */
export function setTerms(scene: BamfScene, character: BamfCharacter, terms: Terms): void {
  requireUnarchived(scene, character, 'characterId');
  const ability = ownAbility(scene, character, terms.specialAbility);
  const { costColumn, fixedCost, sideEffect, choices } = terms;
  if (costColumn != null && fixedCost != null)
    refuse('BAD_USER_INPUT', 'fixedCost', 'Give a column or a fixed cost, not both.');
  const column = costColumn?.toUpperCase();
  if (column !== undefined && !isColumn(column))
    refuse('BAD_USER_INPUT', 'costColumn', `The columns are ${COLUMNS.join(', ')}.`);
  if (costColumn !== undefined || fixedCost !== undefined) ability.cost = column ?? fixedCost ?? null;
  if (sideEffect !== undefined) ability.sideEffect = sideEffect && sideEffectOf(scene, sideEffect);
  if (choices !== undefined) ability.choices = [...(choices ?? [])];
  scene.emit({
    type: 'SPECIAL_ABILITY_TERMS_SET',
    actor: character.id,
    name: ability.name,
    secrets: [secretOf(character, ability), { kind: 'sheet', id: character.id }],
  });
}

function sideEffectOf(scene: BamfScene, { level, description, seconds, damage, weakens }: SideEffectTerms): SideEffect {
  if (damage != null && weakens != null)
    refuse('BAD_USER_INPUT', 'sideEffect.weakens', 'A side effect does damage or weakens a score, not both.');
  const ability = weakens == null ? null : findScore(scene.campaign.settings, weakens, 'sideEffect.weakens').key;
  const form: SideEffect['form'] =
    damage != null
      ? { kind: 'DAMAGE', amount: damage }
      : ability === null
        ? { kind: 'PENALTY' }
        : { kind: 'WEAKNESS', ability };
  return { level, description, seconds: seconds ?? MINUTE, form };
}
