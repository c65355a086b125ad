// The two exchanges of WebAuthn: making a passkey, and proving that one holds it.
import { isIP } from 'node:net';
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import type { Runtime } from '../../../kernel/pipeline/runtime';
import { Refusal, refuse } from '../../../kernel/rules/refusal';
import type { Db } from '../../../kernel/store/connection/database';
import { isOutage } from '../../../kernel/store/connection/outage';
import type { Bearer } from '../../../kernel/store/queries/tokens';
import { PasskeyRow } from '../tables';
import { CHALLENGE_LIFETIME_MS, newChallenge, timeOfChallenge } from './challenges';

const SIGNING_IN = 'sign in';
/** WebAuthn's 1,023 bytes, in base64url. */
const CREDENTIAL_ID = /^[\w-]{1,1364}$/;
const addingFor = ({ tokenId }: Bearer) => `add by ${tokenId}`;

const library = () => import('@simplewebauthn/server');

/** The address at which passkeys work. Browsers allow them only at a name, by https or at localhost. */
export const passkeyAddress = ({ address }: Runtime): string | undefined =>
  address.all.find((each) => {
    const { protocol, hostname } = new URL(each);
    return protocol === 'https:' ? !isIP(hostname.replace(/[[\]]/g, '')) : /(^|\.)localhost$/.test(hostname);
  });

export const NO_PASSKEYS = 'Passkeys need the server’s public address to be a name that is reached by https.';

function siteOf(runtime: Runtime) {
  const { hostname, origin } = new URL(passkeyAddress(runtime) ?? refuse('FORBIDDEN', null, NO_PASSKEYS));
  return { expectedRPID: hostname, expectedOrigin: origin };
}

export const passkeysOf = ({ manager }: Db, principalId: string): Promise<PasskeyRow[]> =>
  manager.find(PasskeyRow, { where: { principalId }, order: { createdAt: 'ASC' } });

export async function creationOptions(runtime: Runtime, user: Bearer): Promise<object> {
  const rpID = siteOf(runtime).expectedRPID;
  return (await library()).generateRegistrationOptions({
    rpID,
    rpName: rpID,
    userID: new TextEncoder().encode(user.id),
    userName: user.name,
    userDisplayName: user.name,
    challenge: await newChallenge(runtime.database, addingFor(user)),
    timeout: CHALLENGE_LIFETIME_MS,
    excludeCredentials: (await passkeysOf(runtime.database, user.id)).map(({ credentialId }) => ({ id: credentialId })),
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
  });
}

export const requestOptions = async (runtime: Runtime): Promise<object> =>
  (await library()).generateAuthenticationOptions({
    rpID: siteOf(runtime).expectedRPID,
    challenge: await newChallenge(runtime.database, SIGNING_IN),
    timeout: CHALLENGE_LIFETIME_MS,
    userVerification: 'required',
  });

function unusable(why: string): never {
  refuse('BAD_USER_INPUT', 'response', `The passkey’s answer cannot be used: ${why}`);
}

/** The library throws a plain error for whatever is wrong with a response, its shape included. */
async function checking<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof Refusal || isOutage(error)) throw error;
    const malformed = error instanceof SyntaxError || error instanceof TypeError || !(error instanceof Error);
    return unusable(malformed ? 'it is not the JSON of a WebAuthn response.' : error.message.slice(0, 200));
  }
}

function stale(): never {
  refuse(
    'NOT_FOUND',
    'response',
    'The passkey’s answer is to no challenge of the last five minutes, or has been used. Try again.',
  );
}

/** An attestation's certificates name addresses, which the library would fetch. None is asked for, so none is read. */
async function unattested(response: RegistrationResponseJSON): Promise<RegistrationResponseJSON> {
  const { decodeAttestationObject, isoBase64URL, isoCBOR } = await import('@simplewebauthn/server/helpers');
  const authData = decodeAttestationObject(isoBase64URL.toBuffer(response.response.attestationObject)).get('authData');
  const parts = Object.entries({ fmt: 'none', attStmt: new Map<string, string>(), authData });
  const attestationObject = isoBase64URL.fromBuffer(isoCBOR.encode(new Map(parts)));
  return { ...response, response: { ...response.response, attestationObject } };
}

export async function checkCreation(runtime: Runtime, db: Db, user: Bearer, json: string) {
  const { verifyRegistrationResponse } = await library();
  const { registrationInfo } = await checking(async () =>
    verifyRegistrationResponse({
      ...siteOf(runtime),
      response: await unattested(JSON.parse(json) as RegistrationResponseJSON),
      expectedChallenge: async (given) => Boolean((await timeOfChallenge(db, addingFor(user), given)) ?? stale()),
    }),
  );
  const { id, publicKey, counter } = registrationInfo?.credential ?? unusable('it holds no key.');
  if (!CREDENTIAL_ID.test(id)) unusable('its id is too long.');
  return { credentialId: id, publicKey: Buffer.from(publicKey).toString('base64url'), counter };
}

export async function passkeyNamedIn({ manager }: Db, json: string): Promise<PasskeyRow> {
  const { id } = await checking(() => ({ id: (JSON.parse(json) as { id: unknown }).id }));
  const known =
    typeof id === 'string' && CREDENTIAL_ID.test(id) && (await manager.findOneBy(PasskeyRow, { credentialId: id }));
  return known || refuse('NOT_FOUND', 'response', 'This passkey is not known here, or has been removed.');
}

/** Returns what to store of its use. */
export async function checkProof(runtime: Runtime, db: Db, passkey: PasskeyRow, json: string) {
  const { verifyAuthenticationResponse } = await library();
  const { credentialId: id, counter } = passkey;
  let { lastUsedAt } = passkey;
  const { verified, authenticationInfo } = await checking(() =>
    verifyAuthenticationResponse({
      ...siteOf(runtime),
      response: JSON.parse(json) as AuthenticationResponseJSON,
      credential: { id, counter, publicKey: new Uint8Array(Buffer.from(passkey.publicKey, 'base64url')) },
      async expectedChallenge(given) {
        const time = await timeOfChallenge(db, SIGNING_IN, given);
        if (!time || (lastUsedAt && time <= lastUsedAt)) stale();
        lastUsedAt = time;
        return true;
      },
    }),
  );
  return verified ? { lastUsedAt, counter: authenticationInfo.newCounter } : unusable('its signature is wrong.');
}
