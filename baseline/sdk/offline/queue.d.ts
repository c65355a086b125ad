import type { Connection } from "../connection.ts";
import { BamfError, ConnectionError, type Violation } from "../errors.ts";
import * as operations from "../generated/operations.ts";
import type { ErrorCode } from "../generated/types.ts";
import type { KeyValueStorage } from "./storage.ts";
type Operations = typeof operations;
export type MutationName = { [Name in keyof Operations]: Operations[Name]["kind"] extends "mutation" ? Name : never; }[keyof Operations];
export type InputOf<Name extends MutationName> = Parameters<NonNullable<Operations[Name]["types"]>>[0];
export type PayloadOf<Name extends MutationName> = ReturnType<NonNullable<Operations[Name]["types"]>>;
export type Edit = { [Name in MutationName]: { id: string; mutation: Name; input: InputOf<Name>; }; }[MutationName];
export interface AppliedEdit { edit: Edit; payload: PayloadOf<MutationName>; }
export interface RejectedEdit { edit: Edit; code: ErrorCode; message: string; violations: readonly Violation[]; }
export interface FlushReport { applied: AppliedEdit[]; appliedWithoutPayload: Edit[]; rejected: RejectedEdit[]; stoppedBy: BamfError | ConnectionError | null; }
export interface QueueOptions { storage: KeyValueStorage; key?: string | undefined; manual?: boolean | undefined; onFlush?: ((report: FlushReport) => void) | undefined; onError?: ((error: unknown) => void) | undefined; }
export declare class OfflineQueue { private readonly connection; private readonly options; private state; private readonly flushing; private timer; private failures; private closed; private constructor(); static open(connection: Connection, given: QueueOptions): Promise<OfflineQueue>; get pending(): readonly Edit[]; get rejected(): readonly RejectedEdit[]; add<Name extends MutationName>(mutation: Name, input: InputOf<Name>): Promise<Edit>; resend(id: string, changes?: object): Promise<void>; dismiss(id: string): Promise<void>; flush(): Promise<FlushReport>; close(): Promise<void>; private send; private rebase; private advance; private save; private saving; private schedule; }
export {};
