import { itemId, making, newDuel, recruit } from '../support/battle-dice';
import { newTable, roll } from '../support/table';
import { button, card, dialog, doubleTap, field, main, PHONE, withBrowser } from './support/browser';
import { choose, expectUsable, step } from './support/stepwise';

const { seat } = withBrowser();

const line = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} \\S*\\d`) });

test('a newcomer builds a character on a phone, and every choice is saved', async () => {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  const { id } = (await pat.createBattleDiceCharacter({ campaignId, name: 'Ann', ...making() })).character;
  const phone = await seat(table, pat, { character: id }, PHONE);

  await expect(card(phone, 'Attributes')).toShow(/Attribute points: 5 of 105 left.*Strength How hard you hit/);
  await choose(phone, 'Strength', '16');
  await expect(card(phone, 'Attributes').getByRole('alert')).toShow('come to 106 points; there are 105 to share');
  await choose(phone, 'Luck', '8');
  await choose(phone, 'Strength', '16');
  await expect(card(phone, 'Attributes')).toShow('1 of 105 left');
  await expect(card(phone, 'Attributes').getByRole('alert')).toNumber(0);
  await expectUsable(phone);

  // One straight after another: each starts from the answer to the last.
  await phone.getByRole('link', { name: 'Next: Skills' }).click();
  await choose(phone, 'Guns', 'Rank 3');
  await choose(phone, 'Climbing', 'Rank 2');
  await choose(phone, 'Stealth', 'Rank 1');
  await choose(phone, 'Climbing', 'None');
  await expect(card(phone, 'Skills')).toShow(`Learning points: ${30 - (1 + 2 + 3) * 3 - 2} of 30 left`);
  await phone.reload();
  await expect(card(phone, 'Skills')).toShow('Rolls 3d10');
  await step(phone, 'Spells');
  await field(phone, 'Mend').check();
  await expect(card(phone, 'Spells')).toShow('1 of 2 left');

  await step(phone, 'Gear');
  await choose(phone, 'Grenade', '2');
  await choose(phone, 'Rifle', '1');
  await expect(card(phone, 'Gear')).toShow('Funds: 65 of 100 left');
  await expect(field(phone, 'Light Gunner')).toNumber(0);
  await expectUsable(phone);
  await choose(phone, 'Ceramic Armor', '1');
  await button(phone, 'Mark ready').click();
  await expect(main(phone)).toShow('Marked ready');
  await step(phone, 'Review');
  await expect(card(phone, 'Armor')).toShow('Ceramic Armor 6 / 6');

  await gm.approveCharacter({ characterId: id });
  await expect(line(phone, 'Guns')).toNumber(1);
  const { attributes, skills, spells, items } = (await gm.character({ id })).battleDice;
  expect(attributes.map(({ score }) => score)).toEqual([16, 10, 10, 10, 10, 10, 10, 10, 8, 10]);
  expect(skills.map(({ name, rank }) => `${name} ${rank}`)).toEqual(['Battle Dice 2', 'Guns 3', 'Stealth 1']);
  expect([...spells, ...items].map(({ name }) => name)).toEqual([
    'Mend',
    'Grenade',
    'Grenade',
    'Rifle',
    'Ceramic Armor',
  ]);
});

test('a player rolls her attributes instead, after being asked, and only once', async () => {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const pat = await table.join('Pat');
  const { campaignId } = table;
  const { id } = (await pat.createBattleDiceCharacter({ campaignId, name: 'Ann', ...making() })).character;
  const phone = await seat(table, pat, { character: id }, PHONE);
  await button(phone, 'Roll them instead').click();
  await expect(dialog(phone)).toShow('The rolls stand');
  await button(dialog(phone), 'Roll the attributes').click();
  await expect(card(phone, 'Attributes')).toShow('These were rolled, and they stand.');
  await expect(phone.getByRole('button', { name: /^Roll them/ })).toNumber(0);
  const [strength] = (await pat.character({ id })).battleDice.attributes;
  await expect(field(phone, 'Strength')).toShow(new RegExp(`^${strength.score}$`));
});

test('the sheet rolls, reloads, trains and heals, and a spectator only reads it', async () => {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const { gm } = table;
  const [pat, sam] = [await table.join('Pat'), await table.join('Sam', 'SPECTATOR')];
  const ann = await recruit(table, 'Ann', { player: pat, skills: { guns: 2 }, gear: ['Rifle'], spells: ['Mend'] });
  const place = { character: ann.id };
  const items = [{ itemId: itemId(ann, 'Rifle'), shots: 4 }];
  await gm.overrideBattleDiceSheet({ characterId: ann.id, hitPoints: 19, items });
  const sheet = async () => (await gm.character({ id: ann.id })).battleDice;

  const phone = await seat(table, pat, place, PHONE);
  await expect(main(phone)).toShow(/Hit points 19 \/ 30.*2d10.*Strength 10.*Shots 4 \/ 20/);
  await expectUsable(phone);
  for (const [name, verb] of [
    ['Wit', 'Test an attribute'],
    ['Guns', 'Try a skill'],
  ]) {
    await line(phone, name).click();
    await expect(dialog(phone)).toShow(name);
    await button(dialog(phone), verb).click();
    await expect(dialog(phone)).toNumber(0);
  }
  await button(phone, 'Reload Rifle').click();
  await expect(card(phone, 'Weapons')).toShow('Shots 20 / 20');
  await button(phone, 'Train Guns').click();
  await field(dialog(phone), 'Learning points').fill('2');
  await doubleTap(button(dialog(phone), 'Train a skill'));
  await expect(card(phone, 'Skills')).toShow('2 of 9 toward rank 3');
  await expect(button(phone, 'Heal')).toNumber(0);

  const desk = await seat(table, gm, place);
  await button(desk, 'Heal').click();
  await field(dialog(desk), 'Hit points').fill('6');
  await button(dialog(desk), 'Restore hit points').click();
  await expect(card(phone, 'Condition')).toShow('Hit points 25 / 30');
  await expect(desk.getByRole('complementary')).toShow('hit points from 19 to 25');
  await expect(desk.getByRole('complementary')).toShow(/Ann.*Guns.*Ann.*Wit/);
  expect(await sheet()).toMatchObject({ learningPoints: { current: 3 }, items: [{ shots: 20 }] });
  await expectUsable(desk);
  await button(desk, 'Set dice of Guns').click();
  await field(dialog(desk), 'Penalty for disuse').fill('3');
  await button(dialog(desk), 'Set a skill’s dice').click();
  await expect(card(phone, 'Skills')).toShow(/Guns 2d10.*rusty, .3/);
  await desk.emulateMedia({ media: 'print' });
  await expect(main(desk)).toShow(/Strength 10.*Guns 2d10.*Mend heals 1d6.*Rifle 3d6 piercing.*Shots 20 \/ 20/);
  await expect(button(desk, 'Heal')).toNumber(0);

  const watcher = await seat(table, sam, place);
  await expect(card(watcher, 'Skills')).toShow('Guns 2d10');
  await expect(card(watcher, 'Skills').getByRole('button')).toNumber(0);
});

test('the round shows intents, order, points and the exchange, and no bid', async () => {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const { gm } = table;
  const pat = await table.join('Pat');
  const ann = await recruit(table, 'Ann', { player: pat, skills: { melee: 2 }, gear: ['Sword'] });
  const foe = await recruit(table, 'Sentry Drone Mark Two 2');
  const { encounterId, one, two } = await newDuel(table, ann, foe, { until: 'DECLARING' });
  const phone = await seat(table, pat, { view: 'fight' }, PHONE);
  const round = card(phone, 'Round 1');
  const now = round.locator('[aria-current]');
  await expect(now).toShow('Declare');

  const declaration = { intent: 'ATTACK', slot: { place: 'FIRST' } };
  await gm.declareBattleDiceIntent({ ...two, ...declaration });
  await expect(round).toShow(/Ann To declare.*Sentry Drone Mark Two 2 means to attack · asks to go first/);
  const rolls = [roll('INITIATIVE', 10), roll('INITIATIVE', 1), roll('ACTION_POINTS', 7, 8)];
  await gm.declareBattleDiceIntent({ ...one, ...declaration, rolls });
  await expect(round).toShow(
    /Now Ann To act.*initiative 20 15 action points 2 Sentry Drone Mark Two 2 means to attack What/,
  );

  const sheet = await seat(table, pat, { character: ann.id });
  await line(sheet, 'Sword').click();
  await field(dialog(sheet), 'Points for aim').fill('3');
  await button(dialog(sheet), 'Attack').click();
  await expect(round).toShow(
    /Ann attacks Sentry Drone Mark Two 2 with Sword.*Ann has sealed a bid.*14 action points.*To answer/,
  );
  await expect(now).toShow('Act Answer');
  const desk = await seat(table, gm, { view: 'fight' });
  await expect(card(desk, 'Turn')).toShow('decides Ann attacks Sentry Drone Mark Two 2 with Sword.');
  await expectUsable(phone);

  await gm.answerBattleDiceAttack({ ...two, answer: 'TAKE', rolls: [roll('ATTACK', 1, 2)] });
  const thug = await recruit(table, 'Thug');
  await gm.addBattleDiceCombatants({ encounterId, combatants: [{ characterId: thug.id, side: 'them' }] });
  await gm.overrideBattleDiceSheet({ characterId: foe.id, hitPoints: 0 });
  await expect(round.getByRole('listitem').last()).toShow('× Sentry Drone Mark Two 2 Down');
});
