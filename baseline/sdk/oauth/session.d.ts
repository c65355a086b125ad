import type { TokenScope } from "../generated/types.ts";
import { type KeyValueStorage } from "../offline/storage.ts";
import type { TokenSource } from "../token-source.ts";
import { type SignInCrypto } from "./pkce.ts";
export interface SessionOptions { url: string; name: string; scopes: readonly TokenScope[]; storage?: KeyValueStorage | undefined; key?: string | undefined; clientId?: string | undefined; fetch?: typeof fetch | undefined; crypto?: SignInCrypto | undefined; }
export interface DevicePrompt { address: string; code: string; link: string; }
export declare class OAuthSession implements TokenSource { private readonly options; private kept; private readonly endpoints; private readonly storage; private readonly key; private constructor(); static open(options: SessionOptions): Promise<OAuthSession>; get signedIn(): boolean; get lastToken(): string | undefined; startSignIn(redirectUri: string): Promise<string>; finishSignIn(address: string): Promise<boolean>; signInOnDevice(show: (prompt: DevicePrompt) => unknown, { signal, pollMs }?: { signal?: AbortSignal | undefined; pollMs?: number | undefined; }): Promise<void>; signOut(): Promise<void>; token(refused?: string): Promise<string>; private signIn; private revoke; private refresh; private trade; private clientFor; private exclusively; private keep; }
