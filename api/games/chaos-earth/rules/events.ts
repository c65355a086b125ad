import './phrases';
import type { Tellers } from '../../../kernel/rules/tell';
import { SHEET_TELLERS, type SheetEvent } from './character/events';
import { GEM_TELLERS, type GemEvent } from './gems/events';
import { BLOW_TELLERS, type BlowEvent } from './melee/blow-events';
import { FLOW_TELLERS, type FlowEvent } from './melee/flow-events';
import { MOVEMENT_TELLERS, type MovementEvent } from './melee/movement-events';
import { SKILL_TELLERS, type SkillEvent } from './skills/events';

export type ChaosEarthEvent = BlowEvent | FlowEvent | GemEvent | MovementEvent | SheetEvent | SkillEvent;

export const CHAOS_EARTH_TELLERS: Tellers<ChaosEarthEvent> = {
  ...BLOW_TELLERS,
  ...FLOW_TELLERS,
  ...GEM_TELLERS,
  ...MOVEMENT_TELLERS,
  ...SHEET_TELLERS,
  ...SKILL_TELLERS,
};
