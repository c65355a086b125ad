import type { Look } from '../look';

export const CHAOS_EARTH: Look = {};
