import type { Look } from '../look';
import { Draft } from './builder/draft';
import { Sheet } from './sheet/bamf-sheet';

export const BAMF: Look = {
  Sheet,
  Builder: Draft,
};
