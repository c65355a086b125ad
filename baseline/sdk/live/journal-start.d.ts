import type { Connection } from "../connection.ts";
export declare function journalStart(connection: Connection, { campaignId, afterSequence }: Record<string, unknown>, signal: AbortSignal): Promise<{ afterSequence?: number; afterAt?: string; }>;
