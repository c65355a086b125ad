import type { Look } from '../look';
import { Homebrew } from './homebrew/homebrew';
import { BamfAwards } from './awards';
import { Draft } from './builder/draft';
import { Overview } from './overview';
import { Sheet } from './sheet/bamf-sheet';
import { Round } from './timeline';
import { BamfSettings } from './settings';

export const BAMF: Look = {
  Sheet,
  Round,
  Builder: Draft,
  Settings: BamfSettings,
  Homebrew,
  Awards: BamfAwards,
  awarding: { scope: 'AWARD_PLUS_POINTS', currency: 'plus points', canWait: true },
  Overview,
};
