export declare const ALGORITHM = "hmac-sha256-v1";
export declare const isSeedOf: (commitment: string, seed: string) => boolean;
export declare function facesFromSeed(seed: string, index: number, count: number, sides: number): number[];
