import { useSeat } from '../data/seat';
import { BAMF } from './bamf';
import { BATTLE_DICE } from './battle-dice';
import { CHAOS_EARTH } from './chaos-earth';
import type { Look } from './look';

const LOOKS: Partial<Record<string, Look>> = { BAMF, BATTLE_DICE, CHAOS_EARTH };

export const useLook = (): Look => LOOKS[useSeat().campaign.system] ?? {};
