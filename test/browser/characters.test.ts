// The roster and the character's page, which know no game.
import { newSquad } from '../support/chaos-earth';
import { mutate } from '../support/table';
import { button, card, field, main, PHONE, tab, withBrowser } from './support/browser';
import { typeLine } from './support/evening';
import { expectUsable, step } from './support/stepwise';

const { seat } = withBrowser();
const link = (page, name) => main(page).getByRole('link', { name }).first().click();

test('a draft that waits is announced on every list, opens at its review, and is approved with what was half typed', async () => {
  const squad = await newSquad();
  const { gm, pat, campaignId, sheet } = squad;
  const { character } = await pat.createChaosEarthCharacter({ campaignId, name: 'Cy', skills: [{ skill: 'Prowl' }] });
  const page = await seat(squad, gm, { tab: 'archived' }, PHONE);
  await expect(main(page)).toShow('Nobody has been archived.');
  await pat.markCharacterReady({ characterId: character.id });
  await expect(main(page)).toShow('Waiting for your approval: Cy');
  await expectUsable(page);

  await link(page, 'Cy');
  await expect(card(page, 'Approval')).toShow('Marked ready Optional Skills: 9 of 10 left.');
  await expect(card(page, 'Skills')).toShow('Prowl 30%');
  await expectUsable(page);
  await step(page, 'Affinities');
  await field(page, 'Something else').fill('Music');
  await button(page, 'Approve').click();
  await expect(card(page, 'Approval')).toNumber(0);
  expect((await sheet(character)).affinities).toMatchObject([{ tag: 'music' }]);
});

test('a player chooses her active character, leaves one to the server, and pages through a history in words', async () => {
  const squad = await newSquad();
  const { gm, pat, campaignId, ana } = squad;
  const characterId = ana.id;
  await gm.createChaosEarthCharacter({ campaignId, name: 'Cy', playerId: pat.userId });
  for (let experience = 1; experience <= 40; experience++)
    await mutate(gm, 'overrideChaosEarthSheet', { characterId, experience });
  await gm.overrideChaosEarthSheet({ characterId, weapons: ['Knife'], armor: 'Body Armor', hitPoints: 20 });
  const page = await seat(squad, pat, { character: characterId, part: 'history' });
  const newest = card(page, 'History').getByRole('listitem').first();
  await expect(newest).toShow(/^Gwen.*Armor from none to Body Armor; gains Knife; hit points from 30 to 20 Sheet/);
  await button(page, 'Earlier changes').click();
  await expect(card(page, 'History')).toShow(/^History Gwen[^;]*Experience from 0 to 1 .*Made/);
  await page.reload();
  await expect(card(page, 'History').getByRole('listitem')).toNumber(2);
  await button(page, 'Back to the newest').click();
  await expect(newest).toShow('gains Knife');

  await link(page, 'Manage');
  await button(page, 'Leave to the server').click();
  await expect(card(page, 'Who plays it')).toShow('The server plays it in fights.');
  expect((await gm.character({ id: characterId })).autopilot).toBe(true);
  await card(page, 'Who plays it').getByRole('button', { name: /^Take/ }).click();
  await expect(card(page, 'Who plays it')).toShow('Pat plays it in fights.');
  await button(page, 'Make it my active character').click();
  await expect(card(page, 'Who plays it')).toShow('Ana is your active character');
  await tab(page, 'Characters');
  await expect(await typeLine(page, 'roll driving')).toShow(/Ana.*Driving/);
});
