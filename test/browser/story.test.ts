import { mutate, newTable, roll } from '../support/table';
import { barriers, button, card, dialog, field, main, overflow, PHONE, settled, withBrowser } from './support/browser';

const { seat } = withBrowser();
const STORY = { view: 'story' };
const lastPost = (page) => page.getByRole('log', { name: 'Posts' }).getByRole('article').last();

test('posts are written, whispered, edited, revealed, removed and made into a digest', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const [pat, sam] = [await table.join('Pat'), await table.join('Sam', 'SPECTATOR')];
  const { id: characterId } = await table.character('Mirela', { player: pat, skills: { Stealth: 55 } });
  for (let count = 0; count < 21; count++) await mutate(gm, 'createPost', { campaignId, text: `Scene ${count}.` });
  await pat.checkBamfSkill({ characterId, skill: 'Stealth' });
  for (let count = 0; count < 10; count++) await mutate(pat, 'rollDice', { campaignId, notation: 'd4' });
  const phone = await seat(table, pat, STORY, PHONE);

  const text = 'I kneel <b>low</b>. "Keep watch." ::I kick it in.:: [Is there a light?]';
  await field(phone, 'Your post').fill(text);
  await button(phone, 'Add a roll').click();
  await field(phone, 'Dice').fill('2d6+');
  await field(phone, 'What for').fill('the lock');
  await field(phone, 'Show rolls already made').check();
  await button(phone, 'Earlier rolls').click();
  await phone.getByLabel(/Mirela checks Stealth/).check();
  await phone.reload();
  expect(await field(phone, 'Your post').inputValue()).toBe(text);
  await button(phone, 'Post').click();
  await expect(card(phone, 'Write a post').getByRole('alert')).toNumber(1);
  expect(await barriers(phone)).toEqual([]);
  expect(await overflow(phone)).toBe(0);
  await field(phone, 'Dice').fill('2d6');
  await button(phone, 'Post').click();
  await expect(lastPost(phone)).toShow(/^Mirela Pat.*I kneel <b>low<\/b>\..*checks Stealth.*the lock/);
  await expect(lastPost(phone).locator('.speech')).toShow('Keep watch.');
  await settled(phone);
  expect(await field(phone, 'Your post').inputValue()).toBe('');

  await button(lastPost(phone), /^Edit/).click();
  await field(dialog(phone), 'Text').fill('I wait.');
  await button(dialog(phone), 'Save').click();
  await expect(lastPost(phone)).toShow(/edited.*I wait\..*the lock/);
  await expect(dialog(phone)).toNumber(0);

  await field(phone, 'Your post').fill('I pocket the key.');
  await field(phone, 'Make it a whisper').check();
  await button(phone, 'Whisper').click();
  await expect(lastPost(phone)).toShow('Whispered to the game master I pocket the key.');
  expect((await sam.posts({ campaignId, last: 1 })).nodes).toMatchObject([{ text: 'I wait.' }]);

  const { entry } = await gm.rollDice({
    campaignId,
    notation: 'd8',
    reason: 'the guard',
    secret: true,
    rolls: [roll('FREE', 8)],
  });
  const { post } = await gm.createPost({ campaignId, text: 'Steps.', entryIds: [entry.id] });
  await gm.updatePost({ postId: post.id, text: 'Footsteps.' });
  await expect(lastPost(phone)).toShow(/Footsteps\.$/);
  const desk = await seat(table, gm, STORY);
  await button(lastPost(desk), `Reveal entry ${entry.sequence}`).click();
  await button(dialog(desk), 'Reveal').click();
  await expect(lastPost(phone)).toShow('the guard');
  await button(lastPost(desk), /^Remove/).click();
  await button(dialog(desk), 'Remove').click();
  await expect(lastPost(phone)).toShow('I pocket the key.');

  await button(desk, 'Digest').click();
  await field(dialog(desk), 'For').selectOption({ label: 'Sam' });
  await button(desk, 'Write the digest').click();
  const digest = await field(desk, 'The digest').inputValue();
  expect([digest.includes('I wait.'), digest.includes('pocket')]).toEqual([true, false]);
  expect(await barriers(desk)).toEqual([]);
  await desk.getByLabel(/Only what is new/).check();
  await button(desk, 'Write the digest').click();
  await expect(dialog(desk)).toShow('There is nothing new.');

  await button(phone, 'Earlier posts').click();
  await expect(main(phone)).toShow('Scene 0.');
  await gm.changeMemberRole({ memberId: pat.memberId, role: 'SPECTATOR' });
  await expect(card(phone, 'Write a post')).toNumber(0);
});
