import type { MergeInput, RecordVersion } from "../generated/types.ts";
declare const TARGET_FIELDS: readonly [ "encounterId", "noteId", "postId", "recruitmentId", "tableId", "templateId", "preparedEncounterId", "characterId", "campaignId" ];
export type EditInput = Partial<Record<(typeof TARGET_FIELDS)[number], string | null>> & { expectedVersion?: number | null | undefined; merge?: MergeInput | null | undefined; };
export type OwnChanges = readonly string[];
export declare function rebased(own: OwnChanges, input: EditInput): EditInput;
export declare const withWritten: (own: OwnChanges, written: readonly RecordVersion[]) => OwnChanges;
export {};
