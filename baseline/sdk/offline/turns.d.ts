import type { KeyValueStorage } from "./storage.ts";
type Turns = <Result>(task: () => Promise<Result>) => Promise<Result>;
export declare function inTurn(): Turns;
export declare function inTurnAt(storage: KeyValueStorage, purpose?: string): Turns;
export {};
