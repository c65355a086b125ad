import './phrases';
import type { Tellers } from '../../../kernel/rules/tell';
import { ADVANCEMENT_TELLERS, type AdvancementEvent } from './advancement/events';
import { HEALTH_TELLERS, type HealthEvent } from './character/health-events';
import { CHECK_TELLERS, type CheckEvent } from './checks/events';
import { COMBAT_TELLERS, type CombatEvent } from './combat/events';
import { CREATION_TELLERS, type CreationEvent } from './creation/events';
import { EFFECT_TELLERS, type EffectEvent } from './effects/events';
import { ITEM_TELLERS, type ItemEvent } from './items/events';
import { MARTIAL_ARTS_TELLERS, type MartialArtsEvent } from './martial-arts/events';
import { SKILL_TELLERS, type SkillEvent } from './skills/events';
import { ABILITY_TELLERS, type AbilityEvent } from './special-abilities/events';
import { TIME_TELLERS, type TimeEvent } from './time/events';

// prettier-ignore
export type BamfEvent =
  | AbilityEvent
  | AdvancementEvent
  | CreationEvent
  | ItemEvent
  | CheckEvent
  | CombatEvent
  | EffectEvent
  | HealthEvent
  | MartialArtsEvent
  | SkillEvent
  | TimeEvent;

export const BAMF_TELLERS: Tellers<BamfEvent> = {
  ...ABILITY_TELLERS,
  ...ADVANCEMENT_TELLERS,
  ...CREATION_TELLERS,
  ...ITEM_TELLERS,
  ...CHECK_TELLERS,
  ...COMBAT_TELLERS,
  ...EFFECT_TELLERS,
  ...HEALTH_TELLERS,
  ...MARTIAL_ARTS_TELLERS,
  ...SKILL_TELLERS,
  ...TIME_TELLERS,
};
