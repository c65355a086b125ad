import { button, field, PHONE, tab } from './browser';

/** From the link that an empty server prints to a game master and two players, each in a browser of their own. Olive's is a phone's. */
export async function gather(open, link, game) {
  const gm = await open(link);
  await field(gm, 'Name').fill('The Glass Coast');
  await field(gm, 'Rules').selectOption({ label: game });
  await button(gm, 'Create campaign').click();
  async function invite(name, device) {
    await tab(gm, 'Characters');
    await button(gm, 'Invite someone').click();
    await button(gm, 'Make an invite link').click();
    const page = await open(await field(gm, 'Invite link').inputValue(), device);
    await button(gm, 'Close').click();
    await field(page, 'Your name').fill(name);
    await button(page, 'Join').click();
    await page.getByRole('navigation', { name: 'Campaign' }).waitFor();
    return page;
  }
  return { gm, pat: await invite('Pat'), olive: await invite('Olive', PHONE) };
}
