import { signedInApp } from '../apps';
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
  redeemSignInCode: {
    allowed: ANYONE,
    input: async ({ owner }) => ({ code: (await owner.createSignInCode({})).code, deviceName: 'Tablet' }),
  },
  redeemRecoveryCode: {
    allowed: ANYONE,
    input: async ({ owner }) => ({ code: (await owner.createRecoveryCodes({})).codes[0], deviceName: 'New phone' }),
  },
};
