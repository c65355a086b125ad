import { armed, fightAt } from '../support/fight';
import { newTable, sharedUrl } from '../support/table';
import { button, card, field, main, overflow, PHONE, tab, withBrowser } from './support/browser';
import { proxyTo } from './support/proxy';

const { open, seat } = withBrowser();

test('markup in names stays text on every page, and a long one does not widen a phone’s', async () => {
  const hostile = (noun) => `<img src=x onerror=alert(1)><i>${noun}</i>${'W'.repeat(30)}`;
  const table = await newTable({ name: hostile('campaign') });
  const pat = await table.join(hostile('player'));
  const skills = [{ skill: hostile('skill'), ability: 'agility', rating: 40 }];
  await table.gm.createBamfCharacter({
    campaignId: table.campaignId,
    name: hostile('hero'),
    playerId: pat.userId,
    skills,
    profile: { biography: hostile('story') },
  });
  await fightAt(table, pat, {
    Mirela: armed('Rapier', { player: pat }),
    [hostile('foe')]: armed('Cutlass', { ready: 3 }),
  });
  const page = await seat(table, pat, {}, PHONE);

  async function expectAsText(noun) {
    await expect(main(page)).toShow(hostile(noun));
    expect(await page.locator('i, img[src="x"]').count()).toBe(0);
    expect(await overflow(page)).toBe(0);
  }
  await expectAsText('hero');
  expect(await page.title()).toBe(hostile('campaign'));
  await page.getByRole('link', { name: 'hero' }).click();
  await expectAsText('skill');
  await expectAsText('story');
  for (const [name, noun] of Object.entries({ Fight: 'foe', Journal: 'campaign', People: 'player' })) {
    await tab(page, name);
    await expect(page.locator('[aria-current=page]')).toShow(name);
    await expectAsText(noun);
  }
});

describe('behind a proxy, under a path', () => {
  let proxy;
  beforeEach(async () => (proxy = await proxyTo(sharedUrl())));
  afterEach(() => proxy.close());

  test('a lost connection shows, and mends with what was missed', async () => {
    const table = await newTable();
    const { id: characterId } = await table.character();
    const { code } = await table.gm.createSignInCode({});
    const fragment = new URLSearchParams({ code, campaign: table.campaignId, character: characterId });
    const page = await open(`${proxy.base}#${fragment}`, { tolerating: /net::ERR_|WebSocket connection/ });
    const notice = page.getByText('The connection is lost');
    await expect(card(page, 'Vitals')).toShow('Plus points 0');
    await expect(notice).toNumber(0);

    proxy.cut();
    await expect(notice).toNumber(1);
    await table.gm.awardPlusPoints({ characterIds: [characterId], amount: 3, reason: 'While the line was down' });
    proxy.mend();
    await expect(card(page, 'Vitals')).toShow('Plus points 3');
    await expect(page.getByRole('log')).toShow('While the line was down');
    await expect(notice).toNumber(0);

    await tab(page, 'People');
    await button(page, 'Invite someone').click();
    await button(page, 'Make an invite link').click();
    expect(await field(page, 'Invite link').inputValue()).toContain(`${proxy.base}table#invite=`);
    expect(proxy.paths.filter((path) => !path.startsWith('/games/bamf/') || path.includes('?'))).toEqual([]);
  });
});
