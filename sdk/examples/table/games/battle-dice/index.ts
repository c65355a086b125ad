import type { Look } from '../look';

export const BATTLE_DICE: Look = {};
