import { newMelee, newSoldier, newSquad, shoot } from '../support/chaos-earth';
import { roll } from '../support/table';
import { button, card, dialog, doubleTap, field, main, PHONE, withBrowser } from './support/browser';
import { choose, expectUsable, step } from './support/stepwise';

const { seat } = withBrowser();

test('a newcomer builds a character on a phone, and what is typed last is saved too', async () => {
  const squad = await newSquad();
  const { gm, pat, campaignId, sheet } = squad;
  const { character } = await pat.createChaosEarthCharacter({ campaignId, name: 'Cy' });
  const phone = await seat(squad, pat, { character: character.id }, PHONE);
  await expect(card(phone, 'Attributes')).toShow(/they stand.*PE \d+ Endurance/);
  await expectUsable(phone);

  await step(phone, 'Skills');
  for (const name of ['Driving', 'Prowl', 'First Aid']) await field(phone, name).check();
  await field(phone, 'Prowl').uncheck();
  await expect(card(phone, 'Skills')).toShow('8 of 10 left');

  await step(phone, 'Training');
  await field(phone, 'WP Rifles').check();
  await field(phone, 'Sniper').check();
  await field(phone, 'WP Paired').click();
  await expect(card(phone, 'Training').getByRole('alert')).toShow('2 chosen, and 1 allowed');
  expect(await field(phone, 'WP Paired').isChecked()).toBe(false);
  await expectUsable(phone);

  await step(phone, 'Gear');
  await choose(phone, 'Rifle', '1');
  await field(phone, 'Body Armor').check();
  await choose(phone, 'Knife', '2');
  await expect(card(phone, 'Gear')).toShow('900 of 3,000 left');

  await step(phone, 'Affinities');
  await choose(phone, 'Guns', 'Major');
  await choose(phone, 'Luck', 'Minor');
  await field(phone, 'Something else').fill('Music');
  await expectUsable(phone);
  await step(phone, 'Review');
  await button(phone, 'Mark ready').click();
  await expect(card(phone, 'Training and gifts')).toShow('Affinity: Music Minor');
  await expect(main(phone)).toShow('Marked ready');
  await gm.approveCharacter({ characterId: character.id });
  expect(await sheet(character)).toMatchObject({
    skills: [{ name: 'Driving' }, { name: 'First Aid' }],
    proficiencies: ['rifles'],
    sniper: true,
    pairedWeapons: false,
    affinities: [{ tag: 'guns', grade: 'MAJOR' }, { tag: 'luck' }, { tag: 'music', grade: 'MINOR' }],
    weapons: [{ loaded: 20 }, { loaded: 0 }, { loaded: 0 }],
    armor: { points: 50 },
  });
});

test('the sheet rolls, reloads and gives gems, and a game master wounds and advances on it', async () => {
  const squad = await newSquad();
  const { gm, pat, ana, bo, sheet } = squad;
  const weaponChanges = [{ weaponId: ana.chaosEarth.weapons[0].id, loaded: 3 }];
  await gm.overrideChaosEarthSheet({ characterId: ana.id, weaponChanges, armor: 'Body Armor' });
  const phone = await seat(squad, pat, { character: ana.id }, PHONE);
  const desk = await seat(squad, gm, { character: ana.id });
  await expect(main(phone)).toShow(/Hit points 30 \/ 30.*Driving 55%.*Pistol 3d6.*Shots 3 \/ 20.*Aimed shot 2 \+5 8/);
  await expectUsable(phone);
  await button(phone, 'Reload Pistol').click();
  await expect(main(phone)).toShow('Shots 20 / 20');
  await phone.getByRole('button', { name: 'Driving 55%' }).click();
  await expect(dialog(phone)).toShow(/Driving.*55%/);
  await button(dialog(phone), 'Try a skill').click();
  await expect(desk.getByRole('complementary')).toShow(/Ana.*Driving/);

  await button(desk, 'Award gems').click();
  await field(dialog(desk), 'How many').fill('3');
  await button(dialog(desk), 'Award extra gems').click();
  await expect(card(phone, 'Gems')).toShow(/To spend or give 3/);
  await button(card(phone, 'Gems'), 'Give gems').click();
  await button(dialog(phone), 'Give gems').click();
  await expect(card(phone, 'Gems')).toShow(/To spend or give 2/);
  expect((await sheet(bo)).gems).toBe(1);

  await button(card(desk, 'Condition'), 'Deal damage').click();
  await field(dialog(desk), 'Points').fill('55');
  await button(dialog(desk), 'Deal damage').click();
  await expect(card(phone, 'Condition')).toShow('SDC 15 / 20 Armor 0 / 50');
  await button(desk, 'Dodge +0').click();
  await field(dialog(desk), 'Bonus').fill('2');
  await button(dialog(desk), 'Set a bonus to d20 rolls').click();
  await doubleTap(button(card(desk, 'Condition'), 'Gain a level'));
  await expect(main(phone)).toShow(/Dodge \+2.*Driving 60%/);
  expect((await sheet(ana)).level).toBe(7);
  await expect(desk.getByRole('complementary')).toShow(
    /level from 6 to 7.*bonus to dodge from 0 to 2.*SDC from 20 to 15/,
  );
  await expectUsable(desk);
});

test('the melee shows the timer, the order, her own plan by pass, and the hit that waits', async () => {
  const squad = await newSquad();
  const { gm, pat, quinn, ana, bo } = squad;
  const hound = await newSoldier(squad, 'Rift Hound Junior 2');
  const { encounterId, fighters } = await newMelee(squad, [ana, bo, hound]);
  const [hers, his] = fighters;
  await gm.setChaosEarthTimer({ encounterId, state: 'PAUSED' });
  const phone = await seat(squad, pat, { view: 'fight' }, PHONE);
  await expect(card(phone, 'Melee 1')).toShow(/\d:\d\d Paused.*before 3:00 earns up to \+6.*Ana To plan/);

  await quinn.declareChaosEarthActions({ ...his, actions: [shoot(bo, hers, { mode: 'BURST' })] });
  await pat.declareChaosEarthActions({
    ...hers,
    actions: [shoot(ana, his), shoot(ana, fighters[2], { mode: 'AIMED' })],
  });
  const plan = phone.getByRole('list', { name: 'The plan of Ana' });
  await expect(plan).toShow('Pass 1 Single shot Pistol · at Bo Passes 2–3 Aimed shot Pistol · at Rift Hound Junior 2');
  await expect(card(phone, 'Melee 1')).toShow(/✓ Bo/);
  await expect(phone.getByRole('list', { name: 'The plan of Bo' })).toNumber(0);
  await expectUsable(phone);

  await gm.closeChaosEarthDeclarations({ encounterId });
  await expect(card(phone, 'Melee 1 · pass 1')).toShow(/1 Ana To act.*4 actions left.*2 Bo.*3 Rift Hound Junior 2/);
  await gm.takeChaosEarthAction({ ...hers, rolls: [roll('ATTACK', 1)] });
  await gm.takeChaosEarthAction({ ...his, rolls: [roll('ATTACK', 15)] });
  await expect(card(phone, 'Melee 1')).toShow(/Bo shoots Ana.*Dodge: 1 action.*Ana To defend/);
  await expectUsable(phone);
  await gm.answerChaosEarthAttack({ ...hers, defense: 'DODGE', rolls: [roll('DEFENSE', 20)] });
  await expect(plan).toShow('Passes 3–4 Aimed shot');
  await gm.overrideChaosEarthSheet({ characterId: bo.id, hitPoints: 0 });
  await expect(phone.getByRole('list', { name: 'Order of initiative' })).toShow(/Rift Hound Junior 2.*× Bo Down$/);
});

test('the timers keep the server’s time on a device whose clock is an hour fast', async () => {
  const squad = await newSquad();
  const phone = await seat(squad, squad.pat, { view: 'fight' }, PHONE);
  await phone.clock.setSystemTime(Date.now() + 3_600_000);
  await newMelee(squad, [squad.ana, squad.bo]);
  await expect(card(phone, 'Melee 1').getByRole('timer')).toShow(/^[0-4]:\d\d/);
  await expect(card(phone, 'Turn').getByRole('timer')).toShow(/^[0-5]:\d\d to decide/);
});
