/** The part of Web Crypto that signing in by a browser needs. */
export interface SignInCrypto {
  getRandomValues(bytes: Uint8Array<ArrayBuffer>): Uint8Array;
  subtle: { digest(algorithm: 'SHA-256', data: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> };
}

const base64url = (bytes: Uint8Array) =>
  btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, '-')
    .replace(/\//g, '_')
    .replace(/=/g, '');

/** RFC 7636, and a `state`. */
export async function newProof(given: SignInCrypto | undefined) {
  const crypto = given ?? (globalThis as { crypto?: Partial<SignInCrypto> }).crypto;
  if (!crypto?.getRandomValues || !crypto.subtle)
    throw new TypeError('There is no Web Crypto here. Give the session a `crypto`, or use `signInOnDevice`.');
  const verifier = base64url(crypto.getRandomValues(new Uint8Array(32)));
  const state = base64url(crypto.getRandomValues(new Uint8Array(16)));
  const digest = await crypto.subtle.digest(
    'SHA-256',
    Uint8Array.from(verifier, (sign) => sign.charCodeAt(0)),
  );
  return { verifier, state, challenge: base64url(new Uint8Array(digest)) };
}
