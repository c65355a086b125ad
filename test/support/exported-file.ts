import { createHash } from 'node:crypto';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

const canonical = (value) =>
  Array.isArray(value)
    ? `[${value.map(canonical).join()}]`
    : typeof value === 'object' && value !== null
      ? `{${Object.keys(value)
          .sort()
          .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
          .join()}}`
      : JSON.stringify(value);

/** The text of a file with a checksum that fits, worked out from docs/portable-data.md and not by the server's code. */
export function sealed({ checksum, ...content }) {
  const summed = Object.entries(content).map(([key, value]) => [
    key,
    Array.isArray(value) ? sha256(value.map((row) => `${canonical(row)}\n`).join('')) : value,
  ]);
  return JSON.stringify({ ...content, checksum: sha256(canonical(Object.fromEntries(summed))) });
}

/** A file as someone might edit it who knows how to mend the checksum. */
export function forged(text, change) {
  const file = JSON.parse(text);
  change(file);
  return sealed(file);
}

export const downloaded = async (client, id) => (await client.download({ id })).text();
