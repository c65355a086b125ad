import type { JournalEntry } from "../generated/types.ts";
export declare class Arithmetic { private readonly precedents; problemsOf(entry: JournalEntry): string[]; private faultOfResult; }
