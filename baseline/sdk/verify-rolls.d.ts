import type { BamfClient } from "./client.ts";
export interface VerifyOptions { campaignId: string; savedCommitments?: readonly string[] | undefined; }
export interface RollTally { verified: number; sealed: number; entered: number; }
export interface Sighting { commitment: string; sequence: number; rolls?: number | null | undefined; }
export interface AuditOptions { campaignId: string; sightings?: readonly Sighting[] | undefined; }
export interface RollAudit extends RollTally { proved: number; problems: string[]; lost: Sighting[]; }
export declare class RollVerificationError extends Error { readonly problems: readonly string[]; readonly name = "RollVerificationError"; constructor(problems: readonly string[]); }
export declare function auditRolls(client: BamfClient, { campaignId, sightings }: AuditOptions): Promise<RollAudit>;
export declare function verifyRolls(client: BamfClient, { campaignId, savedCommitments }: VerifyOptions): Promise<RollTally>;
