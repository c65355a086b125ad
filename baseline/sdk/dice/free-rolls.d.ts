import type { GameEvent } from "../generated/types.ts";
type FreeRoll = Extract<GameEvent, { __typename: "DiceRolledEvent"; }>;
export declare const sum: (numbers: readonly number[]) => number;
export declare function faultOfFreeRoll(roll: FreeRoll): string | null;
export {};
