import { refuse } from '../../kernel/rules/refusal';
import { type Html, html } from '../../kernel/web/html';
import { personalPage, type PersonalVisit } from '../../kernel/web/page';
import { askedIn, consentIn, consentView } from './consent';
import { addGrant } from './grants';
import { loadLibrary } from './library';
import { providerFor } from './provider';
import { PATHS } from './terms';

/** The library's cookie ties it to the browser that began it. Otherwise a stranger could have a user answer theirs. */
async function requestOf(visit: PersonalVisit) {
  const provider = await providerFor(visit);
  const interaction = await provider
    .interactionDetails(visit.request.raw, visit.reply.raw)
    .catch(async (error: unknown) => {
      if (error instanceof (await loadLibrary()).errors.OIDCProviderError) return null;
      throw error;
    });
  if (!interaction || interaction.uid !== visit.params.uid || interaction.result)
    refuse(
      'NOT_FOUND',
      null,
      'This request is answered, has expired, or began in another browser. Start again from the app.',
    );
  return { provider, params: interaction.params };
}

function whither(redirectUri: string): Html {
  const { protocol, hostname } = new URL(redirectUri);
  if (protocol === 'https:') return html`Its access goes to <b>${hostname}</b>.`;
  if (protocol === 'http:') return html`Its access goes to <b>a program on this device</b>.`;
  return html`Its access goes to the app on this device that opens <b>${protocol}</b> links.`;
}

export const CONSENT_PAGE = personalPage({
  path: `${PATHS.consent}/:uid`,
  signedOut: {
    show: () => ({ title: 'An app asks to be let in', body: html`<p>Sign in to see what it asks for.</p>` }),
  },
  async show(visit) {
    const { params } = await requestOf(visit);
    return consentView(visit, askedIn(params), whither(String(params.redirect_uri)));
  },
  async submit(visit) {
    const { runtime, user, request, reply } = visit;
    const { provider, params } = await requestOf(visit);
    const consent = await consentIn(runtime.database, visit, askedIn(params));
    const grantId = consent && (await runtime.database.transaction((db) => addGrant(db, user, consent)));
    const result =
      grantId === null
        ? { error: 'access_denied', error_description: 'the user said no' }
        : { login: { accountId: user.id, remember: false }, consent: { grantId } };
    return {
      title: 'Back to the app',
      body: null,
      goTo: await provider.interactionResult(request.raw, reply.raw, result),
    };
  },
});
