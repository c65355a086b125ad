import type { Look } from '../look';
import { Homebrew } from './homebrew/homebrew';
import { BattleDiceAwards } from './awards';
import { Builder } from './builder/builder';
import { Occasion } from './exchange';
import { Round } from './round';
import { Sheet } from './sheet/sheet';
import { BattleDiceSettings } from './settings';

export const BATTLE_DICE: Look = {
  Sheet,
  Builder,
  Round,
  Occasion,
  Settings: BattleDiceSettings,
  Homebrew,
  Awards: BattleDiceAwards,
};
