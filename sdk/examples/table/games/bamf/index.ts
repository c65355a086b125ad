import type { Look } from '../look';

export const BAMF: Look = {};
