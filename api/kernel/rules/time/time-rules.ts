import type { CampaignRecord, CharacterRecord, EncounterRecord, SystemTypes } from '../records';
import type { Scene } from '../scene';

/** Lives through `seconds` from the campaign's time `from`. Any split of them must end the same, and nothing may be refused. */
export type Living<T extends SystemTypes> = {
  live(scene: Scene<T>, character: CharacterRecord<T>, seconds: number, from: number): void;
}['live'];

/** What game time does to a character who is in no fight, archived or not. All times are in whole seconds. */
export interface TimeRules<T extends SystemTypes = SystemTypes> {
  /**
   * How soon after `now` `live` would roll, emit, or touch another record: at least 1, and Infinity if it only counts.
   * Null if time leaves this sheet as it is, under any settings and however the time is spent.
   */
  dueIn(character: CharacterRecord<T>, campaign: CampaignRecord<T>, now: number): number | null;
  /** Short of `dueIn`, reads run it too, on a copy, in a scene that holds only the campaign and that character. */
  live: Living<T>;
  /** Brings what is under way in a running fight in line with its sheets, after any command that loaded it. It must not refuse. */
  retime?(scene: Scene<T>, encounter: EncounterRecord<T>): void;
  /** For what a character finishes in time and that reaches others, who must all have lived to that moment first. */
  readonly delayed?: {
    /** Infinity if nothing is under way. */
    finishesIn(character: CharacterRecord<T>): number;
    finish(scene: Scene<T>, character: CharacterRecord<T>): void;
  };
}
