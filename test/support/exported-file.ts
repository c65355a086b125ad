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

/** What a change leaves of a part: nothing, or one value. This too follows the docs, and not the server's code. */
function changed(part, change) {
  if (change === undefined) return [part];
  if (Array.isArray(change)) return change;
  if (Array.isArray(part)) {
    const items = part.flatMap((item, place) => [...(change[`+${place}`] ?? []), ...changed(item, change[place])]);
    return [[...items, ...(change[`+${part.length}`] ?? [])]];
  }
  const fields = Object.keys({ ...part, ...change });
  return [Object.fromEntries(fields.flatMap((key) => changed(part[key], change[key]).map((value) => [key, value])))];
}

/** The content of a file, with every revision whole. */
export function expanded(text) {
  const file = JSON.parse(text);
  file.revisions?.forEach((row, index) => {
    if (row.patch) [row.document] = structuredClone(changed(file.revisions[index - 1].document, row.patch));
    delete row.patch;
  });
  return file;
}

/** A file as someone might edit it who knows how to mend the checksum. */
export function forged(text, change) {
  const file = expanded(text);
  change(file);
  return sealed(file);
}

export const downloaded = async (client, id) => (await client.download({ id })).text();
