import { newTable } from '../support/table';
import { barriers, button, card, dialog, field, main, overflow, PHONE, tab, withBrowser } from './support/browser';

const { seat } = withBrowser();

const DEALT = {
  Strength: 70,
  Agility: 60,
  Endurance: 60,
  Comeliness: 60,
  Intelligence: 50,
  Wisdom: 50,
  Willpower: 50,
  Charisma: 50,
  Power: 50,
  Control: 40,
  Resistance: 40,
  Purity: 30,
};
const pick = (within, label, choice) => field(within, label).selectOption({ label: String(choice) });
const shown = (within, label) => field(within, label).locator('option:checked');
const method = (page, name) => main(page).getByRole('button', { name: new RegExp(`^${name}.`) });
const ratingsOf = ({ skills }) => Object.fromEntries(skills.map(({ name, rating }) => [name, rating]));

async function take(page, name, search = name) {
  await field(dialog(page), 'Search').fill(search);
  await button(dialog(page), `Add ${name}`).click();
  await button(dialog(page), `Remove ${name}`).waitFor();
}

async function withDraft(choices = {}) {
  const table = await newTable();
  const pat = await table.join();
  const { character } = await pat.createBamfCharacter({ campaignId: table.campaignId, name: 'Tam', ...choices });
  return {
    table,
    pat,
    gm: table.gm,
    characterId: character.id,
    place: { character: character.id },
    sheet: () => table.sheet(character),
  };
}

test('a newcomer on a phone is told what things mean, and nothing that she chose is lost or rewritten', async () => {
  const { table, pat, gm, characterId, place, sheet } = await withDraft();
  const page = await seat(table, pat, place, PHONE);
  const scores = card(page, 'Ability scores');
  await expect(scores).toShow(/50 ordinary.*you choose where they go.*Muscle and force/);
  await method(page, 'Deal out numbers').click();
  await expect(scores).toShow('Left to deal: 70, 60');
  for (const [name, score] of Object.entries(DEALT)) await pick(scores, name, score);

  await method(page, 'Rate yourself').click();
  await expect(scores.locator('[aria-pressed=true]')).toShow('Rate yourself');
  await method(page, 'Let the others rate').click();
  await expect(dialog(page)).toShow('The 12 scores that you have so far will be lost');
  await button(dialog(page), 'Close').click();
  expect((await sheet()).abilityScores.map(({ score }) => score)).toEqual(Object.values(DEALT));

  await button(page, 'Add skills').click();
  for (const [name, rating] of [
    ['Swimming', '60'],
    ['Climbing', '70'],
    ['Running', ''],
  ]) {
    await field(page, 'Rating').fill(rating);
    await take(page, name);
  }
  await field(page, 'Rating').fill('40.5');
  await field(page, 'Search').fill('acting performance');
  await button(dialog(page), 'Add Acting').click();
  await expect(dialog(page).getByRole('alert')).toShow('A rating must be a whole number');
  await field(page, 'Rating').fill('40');
  await take(page, 'Acting', 'acting performance');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await button(page, 'Done').click();
  expect(ratingsOf(await sheet())).toEqual({ Swimming: 60, Climbing: 70, Running: 60 / 2, Acting: 40 });

  const skills = card(page, 'Skills');
  await field(skills, 'Running').fill('95');
  await field(skills, 'Running').blur();
  await expect(skills.getByRole('alert')).toShow('at most 80');
  await field(skills, 'Running').fill('45');
  await field(skills, 'Running').blur();
  await expect(skills).toShow(`${350 - 60 - 70 - 45 - 40} points left`);
  await button(page, 'Make up a skill').click();
  await field(page, 'Skill').fill('Sword');
  await button(dialog(page), 'Add skill').click();

  await button(page, 'Choose abilities').click();
  await take(page, 'Flight');
  await expect(dialog(page)).toShow(/Flight Major · 12 TAL.*Flies.*0 major and 2 minor left/);
  await button(page, 'Done').click();
  await expect(card(page, 'Special abilities')).toShow(`Yours holds ${(60 + 50) / 5}`);
  await button(page, 'Add weapons').click();
  await take(page, 'Long Sword');
  await button(page, 'Done').click();
  await expect(card(page, 'Equipment')).toShow('Hits on 40 or less, with Sword');

  await method(page, 'Name your best 5').click();
  await button(dialog(page), 'Name your best 5').click();
  await button(page, 'Move up Climbing').click();
  await expect(skills).toShow(`Climbing ${30 + 50} Agility Remove Swimming ${30 + 45}`);

  await field(page, 'Biography').fill('Half a tale');
  await page.reload();
  await expect(card(page, 'Story')).toShow('All saved');
  expect((await sheet()).profile.biography).toBe('Half a tale');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);

  await field(page, 'Biography').fill('Half a tale, and the rest');
  await gm.approveCharacter({ characterId });
  await expect(card(page, 'Story')).toShow('Half a tale, and the rest');
});

test('approving a draft at once keeps the scores just picked and the biography just typed', async () => {
  const { table, gm, place, sheet } = await withDraft({
    abilityScores: Object.keys(DEALT).map((ability) => ({ ability, score: 30 })),
  });
  const page = await seat(table, gm, place);
  for (const [name, score] of Object.entries(DEALT)) await pick(card(page, 'Ability scores'), name, score);
  await field(page, 'Biography').fill('Born at sea.\nRaised by gulls.');
  await button(card(page, 'Approval'), 'Approve').click();
  await expect(card(page, 'Vitals')).toShow('Surface 30 / 30');
  const { status, abilityScores, profile } = await sheet();
  expect([status, profile.biography]).toEqual(['IN_PLAY', 'Born at sea.\nRaised by gulls.']);
  expect(abilityScores.map(({ score }) => score)).toEqual(Object.values(DEALT));
});

test('a peer’s ratings outlast a reload, and only those that she gave are sent', async () => {
  const { table, place, sheet } = await withDraft({ scoreMethod: 'PEER_RATING' });
  const page = await seat(table, await table.join('Olive'), place);
  const rating = card(page, 'Your rating');
  await pick(rating, 'Strength', 'Exceptional');
  await expect(card(page, 'Ability scores')).toShow('Strength 70');
  await page.reload();
  await expect(shown(rating, 'Strength')).toShow('Exceptional');
  await expect(shown(rating, 'Wisdom')).toShow('Not rated');
  await pick(rating, 'Agility', 'Poor');
  await expect(card(page, 'Ability scores')).toShow('Agility 30');
  expect((await sheet()).abilityScores).toMatchObject([
    { key: 'strength', score: 70 },
    { key: 'agility', score: 30 },
  ]);
  expect(await barriers(page)).toEqual([]);
});

test('a player rolls her scores, wins an auction, and claims a ready-made character in another world', async () => {
  const { table, pat, gm, characterId, place, sheet } = await withDraft();
  const [page, desk] = await Promise.all([seat(table, pat, place), seat(table, gm)]);
  await method(page, 'Roll the dice').click();
  await expect(dialog(page)).toShow('What you roll stands');
  await button(dialog(page), 'Roll the dice').click();
  await expect(card(page, 'Ability scores')).toShow('All set');
  await expect(method(page, 'Rate yourself')).toNumber(0);

  await gm.openBamfAuction({ specialAbilities: ['Flight'], characterIds: [characterId] });
  await button(page, 'Bid for Flight').click();
  await field(dialog(page), 'Bid').fill('3');
  await dialog(page).locator('form > button').click();
  await expect(card(desk, 'Auction')).toShow(/Highest bid 3.*Flight.*Tam/);
  expect(await barriers(desk)).toEqual([]);
  await button(card(desk, 'Auction'), 'Close the lot').click();
  await expect(card(page, 'Special abilities')).toShow('Flight');
  expect((await sheet()).specialAbilities).toMatchObject([{ name: 'Flight' }]);

  const voss = await table.character('Voss', { abilities: { Clairvoyance: 95 } });
  await gm.offerBamfCharacter({ characterId: voss.id });
  await tab(page, 'Characters');
  await button(page, 'Claim Voss').click();
  await expect(card(page, 'Ready-made characters')).toNumber(0);
  await gm.travelToBamfWorld({ characterIds: [voss.id], world: 'Barsoom' });
  await pat.activateSpecialAbility({ characterId: voss.id, specialAbility: 'Clairvoyance' });
  await expect(main(desk)).toShow(/Last arrived in Barsoom.*Voss.*Awaits an answer/);
});
