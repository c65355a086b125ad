import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { anonymous, sharedUrl } from './table';

const sha256 = (data) => createHash('sha256').update(data).digest();
const hex = (text) => Buffer.from(text, 'hex');
const [PRESENT, VERIFIED, HAS_KEY] = [1, 4, 64];

/** One passkey, for tests without a browser. Its counter stays 0, as those of password managers do. */
export class Authenticator {
  id = randomBytes(16);
  keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  verifies = true;

  constructor(url = sharedUrl()) {
    this.url = url;
    this.origin = `http://localhost:${new URL(url).port}`;
  }

  #data(rpId, flags = 0) {
    return Buffer.concat([sha256(rpId), Buffer.of(flags | PRESENT | (this.verifies ? VERIFIED : 0)), Buffer.alloc(4)]);
  }

  #json(parts) {
    const id = this.id.toString('base64url');
    const response = Object.fromEntries(
      Object.entries(parts).map(([name, bytes]) => [name, bytes.toString('base64url')]),
    );
    return JSON.stringify({ id, rawId: id, type: 'public-key', response, clientExtensionResults: {} });
  }

  /** The `response` of `addPasskey`. */
  async create(user) {
    const { challenge, rp } = JSON.parse(await user.passkeyCreationOptions());
    const { x, y } = this.keys.publicKey.export({ format: 'jwk' });
    // In CBOR: {kty: EC2, alg: ES256, crv: P-256, x, y}, and then {fmt: "none", attStmt: {}, authData}.
    const key = [hex('a5010203262001215820'), Buffer.from(x, 'base64url'), hex('225820'), Buffer.from(y, 'base64url')];
    const data = Buffer.concat([this.#data(rp.id, HAS_KEY), Buffer.alloc(16), Buffer.of(0, 16), this.id, ...key]);
    const head = hex('a363666d74646e6f6e656761747453746d74a068617574684461746158');
    return this.#json({
      clientDataJSON: Buffer.from(JSON.stringify({ type: 'webauthn.create', challenge, origin: this.origin })),
      attestationObject: Buffer.concat([head, Buffer.of(data.length), data]),
    });
  }

  /** The `response` of `signInWithPasskey`. */
  async prove(changes = {}) {
    const { challenge, rpId } = JSON.parse(await anonymous(this.url).passkeyRequestOptions());
    const clientDataJSON = Buffer.from(
      JSON.stringify({ type: 'webauthn.get', challenge, origin: this.origin, ...changes }),
    );
    const authenticatorData = this.#data(rpId);
    const signature = sign('sha256', Buffer.concat([authenticatorData, sha256(clientDataJSON)]), this.keys.privateKey);
    return this.#json({ clientDataJSON, authenticatorData, signature });
  }
}

/** It also knows its `passkeyId`. */
export async function addedPasskey(user, url = sharedUrl()) {
  const authenticator = new Authenticator(url);
  const { passkeyId } = await user.addPasskey({ name: 'Phone', response: await authenticator.create(user) });
  return Object.assign(authenticator, { passkeyId });
}
