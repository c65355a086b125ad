import type { ClientOptions } from "../options.ts";
interface WebSocketLike { addEventListener(type: "open" | "error", listener: (event: unknown) => void): void; addEventListener(type: "message", listener: (event: { data: unknown; }) => void): void; addEventListener(type: "close", listener: (event: { code: number; reason: string; }) => void): void; send(data: string): void; close(code: number): void; terminate?(): void; }
export type WebSocketClass = new (url: string, protocol: string) => WebSocketLike;
export interface Listener { payload: { query: string; variables: object; }; sent(): void; next(data: unknown): void; end(error?: Error): void; }
export declare class Socket { private readonly options; closed: boolean; private acknowledged; private lastId; private token; private silence; private readonly listeners; private readonly socket; constructor(options: ClientOptions); listen(listener: Listener): () => void; private begin; private end; private subscribe; private receive; private watchSilence; private send; private forget; private close; }
export {};
