import './phrases';
import type { Tellers } from '../../../kernel/rules/tell';
import { CHARACTER_TELLERS, type CharacterEvent } from './character/events';
import { COMBAT_TELLERS, type CombatEvent } from './combat/events';
import { DAMAGE_TELLERS, type DamageEvent } from './damage/events';
import { SKILL_TELLERS, type SkillEvent } from './skills/events';

export type BattleDiceEvent = CharacterEvent | SkillEvent | DamageEvent | CombatEvent;

export const BATTLE_DICE_TELLERS: Tellers<BattleDiceEvent> = {
  ...CHARACTER_TELLERS,
  ...SKILL_TELLERS,
  ...DAMAGE_TELLERS,
  ...COMBAT_TELLERS,
};
