export interface SignInCrypto { getRandomValues(bytes: Uint8Array<ArrayBuffer>): Uint8Array; subtle: { digest(algorithm: "SHA-256", data: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer>; }; }
export declare function newProof(given: SignInCrypto | undefined): Promise<{ verifier: string; state: string; challenge: string; }>;
