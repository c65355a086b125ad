import type { DiceTerm } from "../generated/types.ts";
import { type Ratio } from "./ratio.ts";
export declare function scoreOf(value: Ratio, target: string): number;
export declare function totalOf(formula: string, terms: readonly DiceTerm[]): number;
