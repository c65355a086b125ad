import type { Look } from '../look';
import { Builder } from './builder/builder';
import { Round } from './round';
import { Sheet } from './sheet/sheet';

export const BATTLE_DICE: Look = {
  Sheet,
  Builder,
  Round,
};
