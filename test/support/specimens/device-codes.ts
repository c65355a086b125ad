import { signedInApp } from '../apps';
import { addedPasskey, Authenticator } from '../authenticator';
import { PEOPLE } from './world';

const USERS = [...PEOPLE, 'outsider'];
/** The code is the credential. */
const ANYONE = ['anonymous', 'applicant', ...USERS, 'readingBot', 'awardingBot', 'outsideBot', 'operator'];

export const DEVICE_CODES = {
  createSignInCode: { allowed: USERS, input: () => ({}) },
  createRecoveryCodes: { allowed: USERS, input: () => ({}) },
  revokeApp: {
    allowed: ['owner'],
    async input({ owner, url }) {
      await signedInApp(owner, { url });
      return { appId: (await owner.apps()).at(-1).id };
    },
  },
  addPasskey: {
    // The challenge is good only for the token that asked for it.
    allowed: ['owner'],
    input: async ({ owner, url }) => ({ name: 'Phone', response: await new Authenticator(url).create(owner) }),
  },
  removePasskey: {
    allowed: ['owner'],
    input: async ({ owner, url }) => ({ passkeyId: (await addedPasskey(owner, url)).passkeyId }),
  },
  signInWithPasskey: {
    allowed: ANYONE,
    input: async ({ owner, url }) => ({
      response: await (await addedPasskey(owner, url)).prove(),
      deviceName: 'Tablet',
    }),
  },
  redeemSignInCode: {
    allowed: ANYONE,
    input: async ({ owner }) => ({ code: (await owner.createSignInCode({})).code, deviceName: 'Tablet' }),
  },
  redeemRecoveryCode: {
    allowed: ANYONE,
    input: async ({ owner }) => ({ code: (await owner.createRecoveryCodes({})).codes[0], deviceName: 'New phone' }),
  },
};
