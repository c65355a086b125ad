import type { Runtime } from '../../kernel/pipeline/runtime';
import { Objections } from '../../kernel/rules/refusal';
import { suggestion } from '../../kernel/rules/text/names';
import { AddressGuard, NOT_PUBLIC } from './address-guard';

/** Its messages leave the URL out, since it may hold a secret. */
export function faultOfUrl(text: string, { settings }: Runtime, field = 'url'): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
    return `${field} must be a URL like https://bot.example/hook.`;
  if (url.username || url.password)
    return `${field} cannot hold a user name or a password; check the signature instead.`;
  return new AddressGuard(settings.webhookNetworks).refusesOutright(url)
    ? `The host of ${field} ${NOT_PUBLIC}.`
    : undefined;
}

export function checkChoices(
  { url, eventTypes }: { url?: string; eventTypes?: string[] | null },
  runtime: Runtime,
): void {
  const objections = new Objections();
  const fault = url === undefined ? undefined : faultOfUrl(url, runtime);
  if (fault) objections.add('BAD_USER_INPUT', 'url', fault);
  const types = runtime.database.systems.eventTypes();
  const known = types.map((name) => ({ key: name, name }));
  for (const [index, type] of (eventTypes ?? []).entries()) {
    if (types.includes(type)) continue;
    const message = `There is no type of event "${type}".${suggestion(known, type)}`;
    objections.add('BAD_USER_INPUT', `eventTypes.${index}`, message);
  }
  objections.throwIfAny();
}
