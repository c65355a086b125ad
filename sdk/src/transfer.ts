import { Methods } from './generated/methods.ts';
import type { PackClashChoice, PackPreview } from './generated/types.ts';
import { newKey } from './idempotency.ts';
import { overlay, type RequestOptions } from './options.ts';
import { withRetries } from './retry.ts';
import { withToken } from './token-source.ts';
import { failureOf, headersOf, parseReply, read, unanswered } from './transport.ts';

/** A transfer takes as long as its file needs; give it a `signal` to end it sooner. */
export type TransferOptions = Omit<RequestOptions, 'timeoutMs'>;

/** An exported file. A stream is sent as it is read, and so cannot be retried. */
export type ExportedFile = string | Blob | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array>;

export interface UploadCampaignInput {
  file: ExportedFile;
  idempotencyKey?: string | undefined;
}

export interface UploadCharacterInput extends UploadCampaignInput {
  campaignId: string;
  /** The user who will play it. */
  playerId?: string | undefined;
}

export interface UploadPackInput extends UploadCampaignInput {
  campaignId: string;
  /** Without it, a pack that clashes is refused. */
  onClash?: PackClashChoice | undefined;
  /** The keys of clashing items with which to do the opposite. */
  except?: readonly string[] | undefined;
}

type Query = Record<string, string | readonly string[] | undefined>;

/** Exports and imports of any size, through the routes beside the GraphQL API. */
export class Transfers extends Methods {
  /** A campaign's or a character's file, not yet read: take its `body`, `blob()` or `text()`. `content-length` gives its size. */
  download({ id }: { id: string }, options?: TransferOptions): Promise<Response> {
    return this.fetchFile(`export/${encodeURIComponent(id)}`, options);
  }

  /** Likewise the pack of a campaign's homebrew, saved templates and roll tables. */
  downloadPack({ campaignId }: { campaignId: string }, options?: TransferOptions): Promise<Response> {
    return this.fetchFile(`export/${encodeURIComponent(campaignId)}/pack`, options);
  }

  /** Makes a new campaign of an export, with the caller in the exporter's seat. */
  uploadCampaign(
    { file, ...query }: UploadCampaignInput,
    options?: TransferOptions,
  ): Promise<{ campaignId: string; replayed: boolean }> {
    return this.upload('import/campaign', query, file, options);
  }

  /** Adds an exported character to a campaign of which the caller is a game master. */
  uploadCharacter(
    { file, ...query }: UploadCharacterInput,
    options?: TransferOptions,
  ): Promise<{ characterId: string; replayed: boolean }> {
    return this.upload('import/character', query, file, options);
  }

  /** As `packPreview`, of a file. */
  previewPackFile(
    { file, ...query }: Pick<UploadPackInput, 'campaignId' | 'file'>,
    options?: TransferOptions,
  ): Promise<PackPreview> {
    return this.upload('import/pack/preview', query, file, options);
  }

  /** As `importPack`, of a file. */
  uploadPack(
    { file, ...query }: UploadPackInput,
    options?: TransferOptions,
  ): Promise<{ added: number; replaced: number; kept: number; replayed: boolean }> {
    return this.upload('import/pack', query, file, options);
  }

  private fetchFile(path: string, options?: TransferOptions): Promise<Response> {
    return withRetries(overlay(this.options, options), { repeatable: true, idempotencyKey: null }, () =>
      this.transfer(this.addressOf(path), { signal: options?.signal }),
    );
  }

  private upload<Result>(
    path: string,
    given: Query & { idempotencyKey?: string | undefined },
    body: ExportedFile,
    options?: TransferOptions,
  ): Promise<Result> {
    const idempotencyKey = given.idempotencyKey ?? newKey();
    const query = Object.entries<Query[string]>({ ...given, idempotencyKey }).flatMap(([name, values = []]) =>
      [values].flat().map((value) => `${name}=${encodeURIComponent(value)}`),
    );
    const url = `${this.addressOf(path)}?${query.join('&')}`;
    const streamed = typeof body === 'object' && (Symbol.asyncIterator in body || 'getReader' in body);
    const settings = { ...overlay(this.options, options), ...(streamed && { maxRetries: 0 }) };
    const request = { method: 'POST', body, duplex: 'half', signal: options?.signal } as const;
    return withRetries(settings, { repeatable: true, idempotencyKey }, async () => {
      const response = await this.transfer(url, request, { 'content-type': 'application/json' });
      const answer = await read(response).catch(unanswered(url));
      const reply = parseReply(answer.text);
      if (!reply) throw failureOf(url, answer, reply);
      return reply as Result;
    });
  }

  /** By text, since in a browser the API's address may be a relative one. */
  private addressOf(path: string): string {
    return this.options.url.replace(/[^/]*\/?(\?.*)?$/, '') + path;
  }

  private transfer(url: string, request: RequestInit, more: Record<string, string> = {}): Promise<Response> {
    const { fetch: send = fetch } = this.options;
    return withToken(this.options, async (token) => {
      const headers = { ...headersOf({ ...this.options, token }), ...more };
      const response = await send(url, { ...request, headers }).catch(unanswered(url));
      if (response.ok) return response;
      const answer = await read(response).catch(unanswered(url));
      throw failureOf(url, answer, parseReply(answer.text));
    });
  }
}
