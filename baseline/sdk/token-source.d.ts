export interface TokenSource { token(refused?: string): Promise<string>; readonly lastToken: string | undefined; }
interface Credentials { token?: string | undefined; session?: TokenSource | undefined; }
export declare const sessionOf: ({ token, session }: Credentials) => TokenSource | undefined;
export declare function withToken<Result>(credentials: Credentials, send: (token: string | undefined) => Promise<Result>): Promise<Result>;
export {};
