import type { Action, Character, Encounter, Scope } from 'bamf-sdk';
import type { ComponentType } from 'react';

export interface SheetProps {
  character: Character;
  /** All that the viewer can do with it, and then the campaign's actions. The page lists them too, so a sheet need only put the handiest within reach. */
  actions: readonly Action[];
}

export interface RoundProps {
  encounter: Encounter;
}

/** What is crafted for one game. Each part is optional: without any, the game is played from its summaries and actions. */
export interface Look {
  /** A character whose sheet the viewer may read. */
  Sheet?: ComponentType<SheetProps>;
  /** A draft that the viewer may change. */
  Builder?: ComponentType<SheetProps>;
  /** What concerns the whole table, above its characters. It is given the campaign's actions. */
  Overview?: ComponentType<{ actions: readonly Action[] }>;
  /** Where a running fight stands: who goes when. */
  Round?: ComponentType<RoundProps>;
  /** What a decision is about, such as the attack that it answers, in one line above its buttons. */
  Occasion?: ComponentType<RoundProps>;
  /** The game's own settings, for a game master. */
  Settings?: ComponentType;
  /** The game's homebrew, for a game master. */
  Homebrew?: ComponentType;
  /** The game's own ways to award many people, for a game master. */
  Awards?: ComponentType;
  /** For a game in which bots can award: the scope for that, what they award, and whether an award can wait for approval. */
  awarding?: { scope: Scope; currency: string; canWait: boolean };
}
