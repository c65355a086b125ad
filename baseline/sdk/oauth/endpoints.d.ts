export declare class OAuthError extends Error { readonly code: string; readonly name = "OAuthError"; constructor(code: string, description?: string); }
export declare const encodeForm: (form: Record<string, string>) => string;
export declare function parameterOf(address: string, name: string): string | undefined;
export declare class Endpoints { private readonly options; readonly base: string; constructor(options: { url: string; fetch?: typeof fetch | undefined; }); form<Result>(endpoint: "token" | "device" | "revoke", form: Record<string, string>): Promise<Result>; register(metadata: object): Promise<string>; private post; }
