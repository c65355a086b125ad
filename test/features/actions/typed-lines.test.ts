import { newTable, roll, textOf } from '../../support/table';

let table, gm, pat, campaignId, mirela, bran;

beforeAll(async () => {
  table = await newTable({ playersEnterRolls: true });
  ({ gm, campaignId } = table);
  pat = await table.join('Pat');
  mirela = await table.character('Mirela', { player: pat, skills: { Stealth: 50 } });
  bran = await table.character('Bran', { player: await table.join('Olive') });
  for (const name of ['Goblin 1', 'Goblin 2', 'Rene', 'René']) await table.character(name);
  await table.character('Xyzzy', { visibility: 'GAME_MASTER' });
  await gm.grantBamfItems({ characterId: mirela.id, items: [{ item: 'Arrow', type: 'GEAR', quantity: 99 }] });
});

const say = (client, text, more = {}) => client.performText({ campaignId, text, ...more });
const told = async (client, text, more = {}) => textOf(await say(client, text, more));
const pointsOf = async (...characters) =>
  Promise.all(characters.map(async (character) => (await table.sheet(character)).plusPoints));

test.each([
  'roll stealth difficult',
  'Roll STEALTH, difficult!',
  'difficult stealth check',
  '!roll stéalth  difficult',
  'please roll a difficult steal',
  'Mirela: roll stealth difficult',
  'mirela, roll stealth difficult',
])('"%s" is one and the same check', async (text) => {
  const rolls = [roll('CHECK', 15)];
  const typed = await pat.checkBamfSkill({ characterId: mirela.id, skill: 'Stealth', difficulty: 'DIFFICULT', rolls });
  const { entry, character } = await say(pat, text, { rolls });
  expect([entry.command, textOf({ entry }), character.id]).toEqual(['checkBamfSkill', textOf(typed), mirela.id]);
});

test('one verb serves several actions', async () => {
  expect((await say(pat, 'roll strength')).entry.command).toBe('checkBamfAbilityScore');
  const rolls = [roll('FREE', 3, 4)];
  const typed = await pat.rollDice({
    campaignId,
    characterId: mirela.id,
    notation: '2d6+1',
    reason: 'the lock',
    rolls,
  });
  expect(await told(pat, 'roll 2d6+1 for the lock', { rolls })).toBe(textOf(typed));
  expect(await told(pat, 'roll 2d6 + 1 for "the lock"', { rolls })).toBe(textOf(typed));
  expect((await say(gm, 'roll 2d6')).character).toBeNull();
});

test.each(['roll 2d6 in secret', 'secretly roll 2d6 for the lock', 'roll 2d6 for the lock in secret'])(
  '"%s" is kept from the table',
  async (text) => {
    const { entry } = await say(gm, text);
    expect(textOf({ entry })).not.toContain('secret');
    expect(await pat.journalEntry({ id: entry.id })).toBeNull();
  },
);

test('a reason keeps its words, even those that name something', async () => {
  const before = await pointsOf(mirela, bran);
  expect(await told(gm, 'award 3 to mirela for helping Bran to 2 secret doors')).toContain(
    'helping Bran to 2 secret doors',
  );
  await say(gm, 'award everyone 2');
  await say(gm, 'bran and mir award 1');
  expect(await pointsOf(mirela, bran)).toEqual([before[0] + 6, before[1] + 3]);
});

test('a number in a name is not taken for an amount', async () => {
  expect(await told(pat, 'give 3 arrows to goblin 2')).toMatch(/3.*Arrow.*Goblin 2|Goblin 2.*3.*Arrow/);
  expect(await told(pat, 'give gob 1 an arrow')).toContain('Goblin 1');
});

test('an exact name wins over one that differs in an accent', async () => {
  expect(await told(gm, 'award rené 1')).toContain('René');
  expect(await told(gm, 'award rene 1')).toContain('Rene');
});

describe('among names that are nearly alike', () => {
  let alike;
  beforeAll(async () => {
    alike = await newTable();
    for (const name of [
      'Hà',
      'Unit 1-2',
      'Grade A-',
      'US$',
      'Ann Marie',
      'Annmarie',
      'Colt .45',
      'Colt 45',
      "Ten 10'",
      'Ten 10"',
    ])
      await alike.character(name);
  });
  const award = (text) => alike.gm.performText({ campaignId: alike.campaignId, text: `award ${text} for wit` });

  test.each([
    'Hà',
    'Unit 1-2',
    'Grade A-',
    'US$',
    'Ann Marie',
    'Annmarie',
    'Colt .45',
    'Colt 45',
    "Ten 10'",
    'Ten 10"',
  ])('%s is found by its own', async (name) => expect(textOf(await award(`1 to ${name}`))).toContain(name));

  test.each(['1 to Hạ', '1 to Unit 12', '1 to Grade A', '1 to US', '.5 to Hà', '1,5 to Hà', '0.5 to Hà', '-1 to Hà'])(
    '"award %s" is refused',
    (text) => expect(award(text)).toBeRefused('BAD_USER_INPUT', 'text'),
  );
});

test('time is given in any unit', async () => {
  const typed = textOf(await gm.passBamfTime({ campaignId, days: 7, activity: 'RESTING' }));
  expect((await told(gm, 'rest a week')).split(/[.;]/)[0]).toBe(typed.split(/[.;]/)[0]);
});

test('a small number can be a word', async () => {
  expect(await told(gm, 'rest two days')).toContain('2 days');
  expect(await told(pat, 'give three arrows to bran')).toMatch(/3.*Arrow/);
});

test('a name needs no colon, if the line is then about a character of the caller’s', async () => {
  expect((await say(gm, 'goblin 2 roll strength')).character.name).toBe('Goblin 2');
  await expect(say(pat, 'bran roll strength')).toBeRefused('BAD_USER_INPUT', 'text');
  await expect(say(gm, 'bran rest a week')).toBeRefused('BAD_USER_INPUT', 'text');
});

test('a list of long names that share their words is read', async () => {
  const own = await newTable();
  const line = (text) => own.gm.performText({ campaignId: own.campaignId, text });
  await own.character('Ann');
  await line('bring in 3 dog man senior');
  const { encounter } = await line('start fight ann against Dog Man Senior 1, dog man senior 2 and dog man 3');
  expect(encounter.combatants.map(({ name }) => name)).toEqual(['Ann', ...[1, 2, 3].map((n) => `Dog Man Senior ${n}`)]);
});

test('a name that ends in a number is not a count, and the line for a count puts it first', async () => {
  const own = await newTable();
  const { gm, campaignId } = own;
  const line = (text) => gm.performText({ campaignId, text });
  await own.character('Ann');
  await own.character('Bran');
  await line('bring in 2 dog man senior');
  const [counted] = await gm.completions({ campaignId, text: 'start fight bran against 2 dog man senior' });
  expect(counted).toBe('start fight Bran against 2 Dog Man Senior');
  expect((await line(counted)).encounter.combatants).toHaveLength(3);
  const { encounter } = await line('start fight ann against dog man senior 2');
  expect(encounter.combatants.map(({ name }) => name)).toEqual(['Ann', 'Dog Man Senior 2']);
});

test('a line that is not understood says so, though the nearest action is barred', async () => {
  await expect(say(pat, 'buy stealth')).toBeRefused('BAD_USER_INPUT', 'text', /^Not all of that.*is barred: Mirela/);
});

describe('a line that does not mean exactly one thing', () => {
  const linesIn = ({ message }) => Array.from(message.matchAll(/"([^"]+)"/g), ([, line]) => line);

  test.each([
    ['give an arrow to goblin', /more than one/, ['give Arrow to Goblin 1', 'give Arrow to Goblin 2']],
    ['give an arrow', /Recipient: say which/, expect.arrayContaining(['give Arrow to Bran'])],
    ['roll stealth not difficult', /Not all/, ['roll Stealth']],
    ['frobnicate', /nothing that you can do/, expect.arrayContaining(['roll Stealth'])],
  ])('such as "%s" is refused with lines that work', async (text, why, lines) => {
    const { sequence } = await gm.campaign({ id: campaignId });
    const refusal = await say(pat, text).catch((error) => error);
    expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringMatching(why) });
    expect(linesIn(refusal)).toEqual(lines);
    expect((await gm.campaign({ id: campaignId })).sequence).toBe(sequence);
    await say(pat, linesIn(refusal)[0]);
  });

  test('says nothing of what is hidden', async () => {
    const refusal = (name) => say(pat, `give an arrow to ${name}`).catch(({ message }) => message);
    expect(await refusal('xyzzy')).toBe(await refusal('plugh'));
    expect(await refusal('xyzzy')).not.toMatch(/xyzzy/i);
  });

  test('is not completed by a guess at an amount', () =>
    expect(say(gm, 'award bran')).toBeRefused('BAD_USER_INPUT', 'text', /Plus points/));
});

test('a line is held to the same permissions and ranges as its command', async () => {
  await expect(say(pat, 'Bran: roll strength')).toBeRefused('FORBIDDEN', 'text', 'You do not play Bran.');
  await expect(say(pat, 'award mirela 5')).toBeRefused('BAD_USER_INPUT', 'text', /nothing that you can do/);
  await expect(say(pat, 'give 500 arrows to bran')).toBeRefused(
    'BAD_USER_INPUT',
    'text',
    /How many: give a whole number from 1 to/,
  );
  const bot = await table.bot('AWARD_PLUS_POINTS');
  expect((await say(bot, 'award bran 1')).entry.command).toBe('awardPlusPoints');
  await expect(say(bot, 'rest a week')).toBeRefused('BAD_USER_INPUT', 'text');
});

test('a refusal that the table may not hear says whose sheet is closed to it', async () => {
  const quinn = await table.join('Quinn');
  const { id: characterId } = await table.character('Vesna', { player: quinn });
  const fly = () => say(quinn.asTable(), 'fly');
  await expect(fly()).toBeRefused('BAD_USER_INPUT', 'text', /nothing that you can do/);
  await gm.setSheetVisibility({ characterId, visibility: 'GAME_MASTER' });
  await expect(fly()).toBeRefused('BAD_USER_INPUT', null, 'since the sheet of Vesna is closed to it');
  await gm.hideCharacter({ characterId });
  await expect(fly()).rejects.not.toThrow('Vesna');
});

test('a game master reveals a hidden combatant by a line', async () => {
  const own = await newTable();
  const player = await own.join();
  await own.character('Ann', { player });
  await own.character('Lurker', { visibility: 'GAME_MASTER' });
  const line = (text) => own.gm.performText({ campaignId: own.campaignId, text });
  const { id } = (await line('start fight ann against lurker')).encounter;
  await line('reveal lurker');
  expect((await player.encounter({ id })).combatants.map(({ name }) => name)).toEqual(['Ann', 'Lurker']);
});

test('completions are whole lines that work', async () => {
  const complete = (text) => pat.completions({ campaignId, text });
  expect((await complete('roll stea'))[0]).toBe('roll Stealth');
  expect(await complete('give arrow to g')).toEqual(['give Arrow to Goblin 1', 'give Arrow to Goblin 2']);
  expect(await complete('give arrow to x')).toEqual([]);
  const lines = await complete('ro');
  expect(lines).toHaveLength(25);
  for (const line of lines.slice(0, 3)) await say(pat, line);
});

test('completions follow what is in play as it changes', async () => {
  const quinn = await table.join('Quentin');
  const complete = () => quinn.completions({ campaignId, text: 'roll strength' });
  expect(await complete()).toEqual([]);
  const { id: characterId } = await table.character('Wren', { player: quinn });
  expect(await complete()).toEqual(['roll Strength']);
  await gm.archiveCharacter({ characterId });
  expect(await complete()).toEqual([]);
});
