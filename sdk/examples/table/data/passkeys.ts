import {
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser';
import type { BamfClient } from 'bamf-sdk';
import { anonymous, DEVICE_NAME, playAs, remember } from './accounts';

function explain(error: unknown): never {
  const declined = error instanceof Error && error.name === 'NotAllowedError';
  throw declined ? new Error('The browser gave no passkey. Try again, or choose another way.') : error;
}

export async function addPasskey(client: BamfClient, name: string): Promise<void> {
  const optionsJSON = JSON.parse(await client.passkeyCreationOptions()) as PublicKeyCredentialCreationOptionsJSON;
  await client.addPasskey({ name, response: JSON.stringify(await startRegistration({ optionsJSON }).catch(explain)) });
}

export async function signInWithPasskey(): Promise<void> {
  const optionsJSON = JSON.parse(await anonymous.passkeyRequestOptions()) as PublicKeyCredentialRequestOptionsJSON;
  if (optionsJSON.rpId !== location.hostname)
    throw new Error(`Passkeys work only where this server is opened as ${optionsJSON.rpId ?? ''}.`);
  const response = JSON.stringify(await startAuthentication({ optionsJSON }).catch(explain));
  const { token, user } = await anonymous.signInWithPasskey({ response, deviceName: DEVICE_NAME });
  remember(token, user.name);
  playAs(token);
}
