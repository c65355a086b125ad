import { randomBytes } from 'node:crypto';
import { refuse } from '../rules/refusal';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const GLOBAL_LENGTH = 16;

const randomId = (length: number): string =>
  Array.from(randomBytes(length), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');

/** For campaigns, principals and tokens. */
export const newGlobalId = (): string => randomId(GLOBAL_LENGTH);
/** For whatever a campaign owns. Stored data holds only these, so that an import rewrites nothing. */
export const newLocalId = (): string => randomId(12);

interface Address {
  /** The campaign, or the user or token itself. */
  owner: string;
  local: string;
}

/** Such as `character_<campaign><local>`. Clients are told that it is opaque. */
export const encodeId = (kind: string, owner: string, local: string | number = ''): string =>
  `${kind}_${owner}${local}`;

// An id that was read in the past, or as another member, has a suffix after "~". It names the same thing.
const ID = new RegExp(`^([a-z]+)_([0-9a-z]{${GLOBAL_LENGTH}})([0-9a-z]{0,40})(?:~[0-9a-z~]{1,100})?$`);
const GLOBAL_KINDS = ['campaign', 'user', 'token', 'integration', 'app', 'passkey'];

/** Null for an id that is malformed or of another kind. */
export function decodeId(kind: string, id: string): Address | null {
  const [, found, owner, local = ''] = ID.exec(id) ?? [];
  return found === kind && owner && GLOBAL_KINDS.includes(kind) === (local === '') ? { owner, local } : null;
}

/** Of an id of any kind that is a campaign's, or belongs to one. */
export function addressOf(id: string): (Address & { kind: string }) | undefined {
  const [, kind, owner, local = ''] = ID.exec(id) ?? [];
  return kind && owner && (kind === 'campaign' || local) ? { kind, owner, local } : undefined;
}

export const campaignOfId = (id: string): string | undefined => addressOf(id)?.owner;

/** As which member, and as of which entry, an id was read. */
export function viewpointOf(id: string): { memberId: string | null; asOf: number | null } {
  const [campaignId, seat, sequence] = [campaignOfId(id), /~as([0-9a-z]+)/.exec(id)?.[1], /~at(\d+)/.exec(id)?.[1]];
  return {
    memberId: campaignId && seat ? encodeId('member', campaignId, seat) : null,
    asOf: sequence ? sequenceOf(sequence) : null,
  };
}

/** The one answer for what does not exist and for what the caller may not know of. */
export function notFound(kind: string, field: string): never {
  refuse('NOT_FOUND', field, `There is no such ${kind}.`);
}

export const requireId = (kind: string, id: string, field: string): Address =>
  decodeId(kind, id) ?? notFound(kind, field);

/** The sequence in an entry's id; 0, which no entry has, if there is none. */
export const sequenceOf = (local: string): number => (/^[1-9]\d{0,8}$/.test(local) ? Number(local) : 0);
