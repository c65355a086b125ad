// For the builders that go step by step.
import { barriers, field, main, overflow } from './browser';

export const step = (page, name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('link', { name }).click();
export const choose = (page, name, label) => field(main(page), name).selectOption({ label });

export async function expectUsable(page) {
  expect(await barriers(page)).toEqual([]);
  expect(await overflow(page)).toBe(0);
}
