/** All the pages of a list, for one that is short or is read only once. */
export async function every<Item>(pages: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of pages) all.push(item);
  return all;
}
