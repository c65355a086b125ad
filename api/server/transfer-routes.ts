import { finished, Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { exportPack, gameMastersView } from '../features/packs/export';
import { MOST_PACK_BYTES } from '../features/packs/format';
import { importPackFile, type PackChoices, previewPack } from '../features/packs/import';
import { exportFile, subjectOf } from '../features/transfer/export';
import { importCampaignFile } from '../features/transfer/import-campaign';
import { importCharacterFile } from '../features/transfer/import-character';
import { ReceivedFile, type Reception } from '../features/transfer/received-file';
import { Spool } from '../features/transfer/spool';
import { validate } from '../kernel/graphql/declare/input';
import { measured } from '../kernel/graphql/execution/command-metrics';
import { KeyedInput } from '../kernel/graphql/types/inputs';
import { type Caller, isLimited, requireBearerOrLimited, requireUser } from '../kernel/identity/caller';
import { encodeId } from '../kernel/identity/ids';
import { admitToCommand, GAME_MASTERS } from '../kernel/identity/permission';
import { commandingSeat } from '../kernel/identity/token-limits';
import { runAccountCommand } from '../kernel/pipeline/account-command';
import { runCommand } from '../kernel/pipeline/command';
import type { Keyed } from '../kernel/pipeline/idempotency';
import type { Runtime } from '../kernel/pipeline/runtime';
import { Reader } from '../kernel/reading/reader';
import { refuse } from '../kernel/rules/refusal';

const AN_EXPORT: Reception = { mostBytes: 2_000_000_000, remedy: 'the operator can use `bamf import`' };
const A_CAMPAIGN: Reception = { ...AN_EXPORT, mostExpanded: 20_000_000_000 };
const A_CHARACTER: Reception = { ...AN_EXPORT, mostExpanded: 1_000_000_000 };
/** An editor may have indented it, or saved it as UTF-16. */
const A_PACK: Reception = { mostBytes: 2 * MOST_PACK_BYTES };
/** Each holds a temporary file for as long as its client takes. */
const MOST_TRANSFERS_EACH = 4;

type Query = Partial<Record<'campaignId' | 'playerId' | 'idempotencyKey' | 'onClash' | 'except', string | string[]>>;
type Upload = FastifyRequest<{ Querystring: Query }>;

function parameter({ query }: Upload, name: keyof Query): string | undefined {
  const value = query[name];
  return Array.isArray(value) ? refuse('BAD_USER_INPUT', name, `Give ${name} only once.`) : value;
}

function keyOf(request: Upload): Keyed {
  const header = request.headers['idempotency-key'];
  const keyed = Object.assign(new KeyedInput(), {
    idempotencyKey: parameter(request, 'idempotencyKey') ?? header?.toString(),
  });
  validate(keyed);
  return keyed;
}

function choicesOf(request: Upload): PackChoices {
  const onClash = parameter(request, 'onClash');
  if (onClash !== undefined && onClash !== 'KEEP' && onClash !== 'REPLACE')
    refuse('BAD_USER_INPUT', 'onClash', 'onClash is KEEP or REPLACE.');
  return { onClash, except: [request.query.except ?? []].flat() };
}

/** Exports and imports of any size, beside the small ones of the GraphQL API. */
export function serveTransfers(
  app: FastifyInstance,
  runtime: Runtime,
  callerOf: (request: FastifyRequest) => Promise<Caller>,
): void {
  const underWay = new Map<string, number>();

  /** Counts a transfer against its user until the reply has gone or the client has. */
  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<Caller> {
    const caller = await callerOf(request);
    const user = isLimited(caller) ? requireBearerOrLimited(caller) : requireUser(caller);
    const count = (change: number) => {
      const now = (underWay.get(user.id) ?? 0) + change;
      if (now === 0) underWay.delete(user.id);
      else underWay.set(user.id, now);
      return now;
    };
    const now = count(1);
    finished(reply.raw, () => count(-1));
    if (now > MOST_TRANSFERS_EACH)
      refuse(
        'LIMIT_EXCEEDED',
        null,
        `A user has at most ${MOST_TRANSFERS_EACH} exports and imports under way; wait for one to end.`,
      );
    return user;
  }

  /** A command checks its caller too, but only once the whole file has come. */
  async function destinationOf(request: Upload, caller: Caller) {
    const campaignId =
      parameter(request, 'campaignId') ?? refuse('BAD_USER_INPUT', 'campaignId', 'Name the campaign, as ?campaignId=.');
    return { campaignId, view: await gameMastersView(new Reader(runtime.database, caller), campaignId) };
  }

  async function writableDestinationOf(request: Upload, caller: Caller): Promise<string> {
    const { campaignId, view } = await destinationOf(request, caller);
    admitToCommand(commandingSeat(view.seat), { allow: GAME_MASTERS });
    return campaignId;
  }

  void app.register((routes, _, done) => {
    // The body is read as it comes, whatever type its sender calls it.
    routes.removeAllContentTypeParsers();
    routes.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));

    routes.get<{ Params: { id: string } }>('/export/:id', { exposeHeadRoute: false }, async (request, reply) => {
      const caller = await admit(request, reply);
      const { id } = request.params;
      return download(reply, id, (append) => exportFile(runtime, caller, subjectOf(id), id, { append }));
    });

    routes.get<{ Params: { id: string } }>('/export/:id/pack', { exposeHeadRoute: false }, async (request, reply) => {
      const reader = new Reader(runtime.database, await admit(request, reply));
      const { id } = request.params;
      return download(reply, `pack-of-${id}`, (append) => exportPack(reader, id, { append }));
    });

    routes.post('/import/campaign', async (request: Upload, reply) => {
      const caller = requireUser(await admit(request, reply));
      const keyed = keyOf(request);
      const { result, replayed } = await receive(request, A_CAMPAIGN, (document) =>
        measured(importCampaignFile.name, () =>
          runAccountCommand(runtime, caller, importCampaignFile, { ...keyed, document }),
        ),
      );
      return { campaignId: encodeId('campaign', result.campaignId), replayed };
    });

    routes.post('/import/character', async (request: Upload, reply) => {
      const caller = await admit(request, reply);
      const campaignId = await writableDestinationOf(request, caller);
      const input = { ...keyOf(request), campaignId, playerId: parameter(request, 'playerId') };
      const outcome = await receive(request, A_CHARACTER, (document) =>
        measured(importCharacterFile.name, () =>
          runCommand(runtime, caller, importCharacterFile, { ...input, document }),
        ),
      );
      return { characterId: outcome.view.globalId('character', outcome.result.made), replayed: outcome.replayed };
    });

    routes.post('/import/pack/preview', async (request: Upload, reply) => {
      const { view } = await destinationOf(request, await admit(request, reply));
      return receive(request, A_PACK, (document) => previewPack(view, document));
    });

    routes.post('/import/pack', async (request: Upload, reply) => {
      const caller = await admit(request, reply);
      const campaignId = await writableDestinationOf(request, caller);
      const input = { ...keyOf(request), campaignId, ...choicesOf(request) };
      const run = (document: ReceivedFile) =>
        measured(importPackFile.name, () => runCommand(runtime, caller, importPackFile, { ...input, document }));
      const { result, replayed } = await receive(request, A_PACK, run);
      return { ...result, replayed };
    });
    done();
  });
}

async function download(reply: FastifyReply, name: string, write: Parameters<typeof Spool.filledBy>[0]) {
  const spool = await Spool.filledBy(write);
  finished(reply.raw, () => void spool.close());
  return reply
    .headers({
      'content-type': 'application/json; charset=utf-8',
      'content-length': spool.size,
      'content-disposition': `attachment; filename="${name}.json"`,
      'cache-control': 'no-store',
    })
    .send(Readable.from(spool.read(), { highWaterMark: 1 }));
}

async function receive<Result>(
  { raw }: FastifyRequest,
  reception: Reception,
  use: (file: ReceivedFile) => Promise<Result>,
): Promise<Result> {
  async function* body(): AsyncGenerator<Uint8Array> {
    try {
      yield* raw.iterator({ destroyOnReturn: false });
    } catch {
      refuse('BAD_USER_INPUT', 'document', 'The upload broke off. Nothing was imported.');
    } finally {
      // A client that is still sending reads the refusal only once it has finished.
      raw.resume();
    }
  }
  return ReceivedFile.from(body(), reception, use);
}
