import { encodeId } from '../../../kernel/identity/ids';
import { type Html, html } from '../../../kernel/web/html';
import type { PersonalVisit } from '../../../kernel/web/page';
import { NO_PASSKEYS, passkeyAddress, passkeysOf } from './ceremonies';

function offerToAdd({ runtime, baseUrl }: PersonalVisit): Html {
  const address = passkeyAddress(runtime);
  if (address === undefined) return html`<p class="notice">${NO_PASSKEYS}</p>`;
  if (address !== baseUrl)
    return html`<form method="post" class="card">
      <p>Browsers allow passkeys only at a name, which for this server is <b>${new URL(address).host}</b>.</p>
      <button name="move" value="yes">Sign in there</button>
    </form>`;
  // The page's script answers this one, since the browser must make the key.
  return html`<form id="add-passkey" class="card">
    <label>Where it will be kept <input name="name" required placeholder="My phone" autocomplete="off" /></label>
    <button class="primary">Add a passkey</button>
  </form>`;
}

export async function passkeysSection(visit: PersonalVisit): Promise<Html> {
  const passkeys = await passkeysOf(visit.runtime.database, visit.user.id);
  return html`<h2>Passkeys</h2>
    <p class="muted">A passkey signs you in on a new device, with your fingerprint, face or PIN.</p>
    ${passkeys.map(
      ({ id, name, createdAt }) =>
        html`<form method="post" class="card" aria-label="${name}">
          <h3>${name}</h3>
          <p class="hint">Added on ${createdAt.toISOString().slice(0, 10)}.</p>
          <button name="remove" value="${encodeId('passkey', id)}">Remove</button>
        </form>`,
    )}
    ${offerToAdd(visit)}`;
}
