import { OPERATOR_TOKEN } from './server';

/** A server's metrics, as `{ 'name{label="value"}': number }`. */
export async function metricsOf({ origin }, token = OPERATOR_TOKEN) {
  const response = await fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  const text = await response.text();
  if (!response.ok) throw new Error(`/metrics answered ${response.status}: ${text}`);
  return Object.fromEntries(
    [...text.matchAll(/^(\w\S*(?:{.*})?) (\S+)$/gm)].map(([, series, value]) => [series, Number(value)]),
  );
}
