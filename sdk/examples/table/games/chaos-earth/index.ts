import type { Look } from '../look';
import { Homebrew } from './homebrew/homebrew';
import { ChaosEarthAwards } from './awards';
import { Builder } from './builder/builder';
import { Round } from './round';
import { Sheet } from './sheet/sheet';
import { ChaosEarthSettings } from './settings';

export const CHAOS_EARTH: Look = {
  Sheet,
  Builder,
  Round,
  Settings: ChaosEarthSettings,
  Homebrew,
  Awards: ChaosEarthAwards,
  awarding: { scope: 'AWARD_GEMS', currency: 'gems', canWait: false },
};
