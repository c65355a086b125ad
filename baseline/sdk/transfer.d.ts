import { Methods } from "./generated/methods.ts";
import type { PackClashChoice, PackPreview } from "./generated/types.ts";
import { type RequestOptions } from "./options.ts";
export type TransferOptions = Omit<RequestOptions, "timeoutMs">;
export type ExportedFile = string | Blob | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array>;
export interface UploadCampaignInput { file: ExportedFile; idempotencyKey?: string | undefined; }
export interface UploadCharacterInput extends UploadCampaignInput { campaignId: string; playerId?: string | undefined; }
export interface UploadPackInput extends UploadCampaignInput { campaignId: string; onClash?: PackClashChoice | undefined; except?: readonly string[] | undefined; }
export declare class Transfers extends Methods { download({ id }: { id: string; }, options?: TransferOptions): Promise<Response>; downloadPack({ campaignId }: { campaignId: string; }, options?: TransferOptions): Promise<Response>; uploadCampaign({ file, ...query }: UploadCampaignInput, options?: TransferOptions): Promise<{ campaignId: string; replayed: boolean; }>; uploadCharacter({ file, ...query }: UploadCharacterInput, options?: TransferOptions): Promise<{ characterId: string; replayed: boolean; }>; previewPackFile({ file, ...query }: Pick<UploadPackInput, "campaignId" | "file">, options?: TransferOptions): Promise<PackPreview>; uploadPack({ file, ...query }: UploadPackInput, options?: TransferOptions): Promise<{ added: number; replaced: number; kept: number; replayed: boolean; }>; private fetchFile; private upload; private addressOf; private transfer; }
