// oidc-provider's models, on our tables.
import type { Adapter, AdapterPayload } from 'oidc-provider';
import { hashSecret } from '../../kernel/identity/secrets';
import type { Runtime } from '../../kernel/pipeline/runtime';
import { TOKEN_SCOPES, TokenRow } from '../../kernel/store/tables/accounts';
import { endGrant, grantOfToken } from './grants';
import { boundStrangers } from './sweeping';
import { AppClientRow, AppGrantRow, OAuthStateRow } from './tables';
import { inSeconds, resourcesAt } from './terms';

/** Spent ones are kept until they expire, so that their reuse is noticed. One an hour comes to 2,160. */
const MOST_REFRESH_TOKENS = 10_000;

interface Surroundings {
  runtime: Runtime;
  /** Of the request that is being answered, if it may be a stranger's. */
  network(): string | undefined;
  invalidGrant(detail: string): Error;
}

const nothing = () => Promise.resolve(undefined);
const UNSTORED: Adapter = {
  upsert: nothing,
  find: nothing,
  findByUid: nothing,
  findByUserCode: nothing,
  consume: nothing,
  destroy: nothing,
  revokeByGrantId: nothing,
};

export const payloadOf = ({ payload }: OAuthStateRow) => JSON.parse(payload) as AdapterPayload;

/** The library keys each by its secret, of which only a hash is stored. */
function states(kind: string, surroundings: Surroundings): Adapter {
  const { runtime } = surroundings;
  const { manager } = runtime.database;
  const keyOf = (secret: string) => ({ kind, hash: hashSecret(secret) });
  return {
    ...UNSTORED,
    async upsert(secret, { jti: _, userCode, ...payload }, seconds = 0) {
      const { grantId = null } = payload;
      const network = grantId === null ? surroundings.network() : undefined;
      const row = {
        ...keyOf(secret),
        payload: JSON.stringify(payload),
        grantId,
        userCodeHash: userCode === undefined ? null : hashSecret(userCode),
        network: network === undefined ? null : hashSecret(network),
        consumed: false,
        expiresAt: inSeconds(seconds),
      };
      await manager.upsert(OAuthStateRow, row, ['kind', 'hash']).catch(async (error: unknown) => {
        const ended = grantId !== null && !(await manager.existsBy(AppGrantRow, { id: grantId }));
        throw ended ? surroundings.invalidGrant('the grant has ended') : error;
      });
      if (row.network !== null) await boundStrangers(runtime.database, 'oauth_states', row.network);
    },
    async find(secret) {
      const row = await manager.findOneBy(OAuthStateRow, keyOf(secret));
      return row ? { ...payloadOf(row), jti: secret, consumed: row.consumed } : undefined;
    },
    /** The library has seen it unspent, but so may another request, on any replica. */
    async consume(secret) {
      const { affected } = await manager.update(
        OAuthStateRow,
        { ...keyOf(secret), consumed: false },
        { consumed: true },
      );
      const grantId = (await manager.findOneBy(OAuthStateRow, keyOf(secret)))?.grantId;
      if (affected && (!grantId || (await manager.countBy(OAuthStateRow, { grantId })) <= MOST_REFRESH_TOKENS)) return;
      if (grantId) await endGrant(runtime, grantId);
      throw surroundings.invalidGrant('already used, or refreshed too often');
    },
    async destroy(secret) {
      await manager.delete(OAuthStateRow, keyOf(secret));
    },
  };
}

export function storageOf(kind: string, surroundings: Surroundings): Adapter {
  const { runtime } = surroundings;
  const { manager } = runtime.database;
  switch (kind) {
    // Nobody stays signed in to the library: each request is put to the user, on a page that knows who they are.
    case 'Session':
      return UNSTORED;
    case 'Client':
      return {
        ...UNSTORED,
        async find(id) {
          const row = /^\w+$/.test(id) && (await manager.findOneBy(AppClientRow, { id }));
          return row ? { ...row.registration, client_id: id, client_secret: row.secretHash ?? undefined } : undefined;
        },
      };
    case 'Grant':
      return {
        ...UNSTORED,
        async find(id) {
          const row = await manager.findOneBy(AppGrantRow, { id });
          if (!row) return undefined;
          const resources = runtime.address.all.flatMap(resourcesAt);
          const atEach = (scopes: string[]) => Object.fromEntries(resources.map((each) => [each, scopes.join(' ')]));
          // The library would ask again for a scope that is neither granted nor rejected.
          const rejected = { resources: atEach(TOKEN_SCOPES.filter((scope) => !row.scopes.includes(scope))) };
          return {
            jti: id,
            accountId: row.principalId,
            clientId: row.clientId,
            resources: atEach(row.scopes),
            rejected,
          };
        },
        // Its codes and refresh tokens go with it.
        destroy: (id) => endGrant(runtime, id),
      };
    // The library's own are never sent; it looks one up only to revoke it.
    case 'AccessToken':
      return {
        ...UNSTORED,
        async find(secret) {
          const token = await manager.findOneBy(TokenRow, { hash: hashSecret(secret) });
          const grant = token && (await grantOfToken(runtime.database, token.id));
          return grant ? { jti: secret, grantId: grant.id, clientId: grant.clientId } : undefined;
        },
      };
    default:
      return states(kind, surroundings);
  }
}
