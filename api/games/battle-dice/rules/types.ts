import type { CharacterRecord, EncounterRecord } from '../../../kernel/rules/records';
import type { Scene } from '../../../kernel/rules/scene';
import type { Settings } from './campaign/settings';
import type { Sheet } from './character/sheet';
import type { Fight } from './combat/fight';
import type { BattleDiceEvent } from './events';

// All that the game stores. The rules import this file, so none of the files that it imports may import a rule.
export interface BattleDice {
  settings: Settings;
  sheet: Sheet;
  fight: Fight;
  world: Record<string, never>;
  event: BattleDiceEvent;
}

export type DiceScene = Scene<BattleDice>;
export type DiceCharacter = CharacterRecord<BattleDice>;
export type DiceEncounter = EncounterRecord<BattleDice>;

/** An input in which anything may be left out, or null. */
export type Given<Fields> = { [Field in keyof Fields]?: Fields[Field] | null };
