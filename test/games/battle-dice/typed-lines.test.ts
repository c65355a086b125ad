import { byKey } from '../../support/actions';
import { MIRELA, recruit } from '../../support/battle-dice';
import { roll, textOf } from '../../support/table';
import { newFight, newParty } from './party';

test('make a character step by step', async () => {
  const { gm, pat, say, sheet } = await newParty();
  const { character } = await say(pat, 'create Bran');
  const lines = [
    'set strength 14',
    'learn guns 3',
    'buy 2 grenades',
    'buy rifle',
    'buy club',
    'sell club',
    'learn mend',
  ];
  for (const line of [...lines, 'submit']) await say(pat, `Bran: ${line}`);
  await expect(say(pat, 'Bran: buy light gunner')).toBeRefused('RULE_VIOLATION', 'text', 'The gear costs 185');
  await say(gm, 'Bran: approve');
  expect((await sheet(character)).items.map(({ name }) => name)).toEqual(['Grenade', 'Grenade', 'Rifle']);
  const { gauges, text } = await pat.characterSummary({ id: character.id });
  expect(gauges[0]).toMatchObject({ key: 'hit-points', current: 30, max: 30 });
  expect(text).toMatch(/Strength 14.*\nSkills: Battle Dice 2d10, Guns 3d10\nSpells: Mend\nGear: .*Rifle \(20\/20\)/);
});

test('play between fights', async () => {
  const { gm, pat, ann, say, sheet } = await newParty();
  for (const [client, line, command, words] of [
    [pat, 'roll stealth difficult', 'checkBattleDiceSkill', /Stealth/],
    [pat, 'roll strength for the door', 'checkBattleDiceAttribute', /the door/],
    [pat, 'use mend on goblin 2', 'castBattleDiceSpell', /Mend/],
    [pat, 'train guns 2', 'trainBattleDiceSkill', /Guns/],
    [pat, 'put away my sword', 'handleBattleDiceItem', /Sword/],
    [gm, 'Ann: match stealth against goblin 2 using tracking', 'rollBattleDiceMatch', /Tracking/],
    [gm, 'give 3 grenades to ann', 'overrideBattleDiceSheet', /Grenade/],
    [gm, 'damage ann 8 slashing', 'applyBattleDiceDamage', /8/],
    [gm, 'rest a week', 'passBattleDiceTime', /week|7 days/],
  ]) {
    const done = await say(client, line);
    expect([done.entry.command, textOf(done)]).toEqual([command, expect.stringMatching(words)]);
  }
  expect(await sheet(ann)).toMatchObject({ hitPoints: { current: 30 }, items: { length: 5 } });
});

test('start a fight and run it', async () => {
  const { table, gm, say } = await newParty();
  for (const name of ['Goblin 1', 'Ogre']) await recruit(table, name);
  await say(gm, 'start fight ann against goblin 1 and goblin 2 40 feet');
  for (const line of ['add ogre', 'place ogre x 10 y 20', 'damage goblin 2 5 fire']) await say(gm, line);
  const { encounter } = await say(gm, 'remove goblin 1');
  expect((await gm.encounter({ id: encounter.id })).battleDice.fighters).toMatchObject([
    { name: 'Ann', position: { x: 0, y: 0 } },
    { name: 'Goblin 1', position: { x: 40, y: 0 }, withdrawn: true },
    { name: 'Goblin 2', withdrawn: false },
    { name: 'Ogre', position: { x: 10, y: 20 } },
  ]);
});

test('shoot with a gun, although a sword would do more harm', async () => {
  const { pat, say } = await newFight();
  expect(textOf(await say(pat, 'shoot goblin aim 2'))).toBe('Ann attacks Goblin 2 (Pistol).');
});

test('make a whole attack, bid and all', async () => {
  const { gm, pat, say } = await newFight();
  await say(pat, 'attack goblin 2 in the head with my sword aim 2 power 3');
  const { entry } = await say(gm, 'dodge 1 soak 2', roll('ATTACK', 5, 6));
  expect(textOf({ entry })).toMatch(/head/i);
  expect(entry.events.find(({ bids }) => bids)).toMatchObject({
    bids: { aim: 2, power: 3, evasion: 1, soak: 2 },
  });
});

test('hand things over, and cast a campaign’s own spells', async () => {
  const { table, gm, pat, ann, campaignId, say, sheet } = await newParty({ gear: Array(4).fill('Grenade') });
  const bran = await recruit(table, 'Bran');
  const spell = { actionPoints: 2, tier: 'EASY', speed: 'SLOW', diceCount: 1, sides: 6 };
  await gm.configureBattleDiceCampaign({
    campaignId,
    spells: [
      { ...spell, name: 'Cure Wounds', heals: true },
      { ...spell, name: 'Fireball', damageType: 'FIRE' },
    ],
  });
  for (const line of ['award cure wounds to ann', 'award ann fireball']) await say(gm, line);
  expect((await say(pat, 'give 3 grenades to bran')).entry.command).toBe('giveBattleDiceItems');
  expect([(await sheet(ann)).items.length, (await sheet(bran)).items.length]).toEqual([1, 3]);
  await expect(say(pat, 'give 2 grenades to bran')).toBeRefused('BAD_USER_INPUT', 'text', 'from 1 to 1');
  expect(textOf(await say(pat, 'use cure wounds on bran'))).toMatch(/Cure Wounds/);
  expect((await say(pat, 'roll 2d6+1 for the lock')).entry.command).toBe('rollDice');

  await say(gm, 'start fight ann against goblin 2');
  await say(pat, 'pass');
  await say(gm, 'Goblin 2: pass', roll('INITIATIVE', 10), roll('INITIATIVE', 1), roll('ACTION_POINTS', 7, 8));
  const cast = await say(gm, 'Ann: cast fireball at goblin 2', roll('CHECK', 1, 1, 1));
  expect(textOf(cast)).toMatch(/Fireball[^]*Goblin 2/);
});

test('in a fight, an item is handed to a friend within reach, for a point', async () => {
  const { table, gm, pat, ann, say, sheet, offers } = await newFight();
  const bran = await recruit(table, 'Bran');
  const [encounter] = (await gm.encounters({ campaignId: table.campaignId })).nodes;
  const encounterId = encounter.id;
  const [own, goblin] = encounter.combatants;
  const [{ id: itemId, name }] = (await sheet(ann)).items;
  await gm.addBattleDiceCombatants({
    encounterId,
    combatants: [{ characterId: bran.id, side: own.side, position: { x: 0, y: 20 } }],
  });
  await expect(say(pat, `give ${name} to bran`)).rejects.toThrow('Bran is 20 ft away; an arm reaches 5.');
  await expect(
    pat.takeBattleDiceAction({ encounterId, combatantId: own.id, action: { give: { itemId, targetId: goblin.id } } }),
  ).toBeRefused('RULE_VIOLATION', 'action.give.targetId', /another side/);

  await say(gm, 'place bran x 0 y 5');
  expect(byKey(await offers(pat))['hand-over'].refusal).toBeNull();
  expect(textOf(await say(pat, `give ${name} to bran`))).toBe(`Ann gives the ${name} to Bran.`);
  expect((await sheet(bran)).items).toMatchObject([{ name }]);
  expect((await sheet(ann)).items.map(({ id }) => id)).not.toContain(itemId);
  expect((await pat.characterSummary({ id: ann.id })).gauges.at(-1).current).toBe(14);
});

describe('an attack on one who is 30 feet off', () => {
  async function apart(gear) {
    const fight = await newFight({ figures: { ...MIRELA, gear } });
    await fight.say(fight.gm, 'place goblin x 30');
    return fight;
  }

  test('closes in and strikes, as one action with one price', async () => {
    const { pat, ann, say, offers } = await apart(['Sword']);
    const pointsLeft = async () => (await pat.characterSummary({ id: ann.id })).gauges.at(-1);
    // A charge takes its 3 points of movement off the roll, and 3 of aim make up for them: 99 of the 144 falls of 2d12 beat 10.
    const { id, suggested, text } = byKey(await offers(pat)).attack;
    expect([suggested, text, (await pat.action({ id })).quote]).toEqual([
      true,
      'attack Goblin 2 with Sword Charge aim 3 power 2',
      '9 of 15 action points, slow speed, 25 ft, 69% to hit an average person who takes it',
    ]);
    expect(textOf(await say(pat, 'attack goblin'))).toMatch(/^Ann moves 25 ft.*\sAnn attacks Goblin 2 \(Sword\)\.$/);
    expect(await pointsLeft()).toEqual({ key: 'action-points', label: 'Action points', current: 11, max: null });
  });

  test('is made with a weapon that reaches, unless another is named', async () => {
    const { gm, pat, say } = await apart(['Sword', 'Pistol']);
    expect(textOf(await say(pat, 'attack goblin'))).toBe('Ann attacks Goblin 2 (Pistol).');
    await say(gm, 'take it', roll('ATTACK', 1, 2));
    expect(textOf(await say(pat, 'attack goblin with sword'))).toMatch(/^Ann moves 25 ft/);
  });

  test('says how far off they are, if a turn’s movement will not do it', async () => {
    const { gm, pat, say } = await apart(['Sword']);
    await say(gm, 'place goblin x 60');
    await expect(say(pat, 'attack goblin')).toBeRefused('RULE_VIOLATION', 'text', 'Goblin 2 is 60 ft away');
  });
});

test('flee and surrender', async () => {
  const { gm, pat, ann, goblin, say } = await newFight();
  await say(pat, 'flee');
  expect((await gm.characterSummary({ id: ann.id })).statuses).toEqual([{ key: 'fleeing', label: 'Fleeing' }]);
  expect((await pat.characterSummary({ id: goblin.id })).gauges).toEqual([]);
  const { encounter } = await say(pat, 'surrender');
  expect(await gm.encounter({ id: encounter.id })).toMatchObject({ winningSide: 'them' });
});

test('a game master makes an item new, and a character a machine', async () => {
  const { gm, ann, say } = await newParty();
  const pistol = ann.battleDice.items.find(({ name }) => name === 'Pistol');
  await gm.overrideBattleDiceSheet({ characterId: ann.id, items: [{ itemId: pistol.id, state: 'BROKEN', shots: 0 }] });
  const { entry } = await say(gm, 'Ann: restore pistol');
  expect(entry.events[0].text).toContain('Pistol from broken to working; Pistol shots from 0 to 12');
  const { character } = await say(gm, 'Ann: reshape large machine sensing thermal');
  expect(character.battleDice).toMatchObject({ size: 'LARGE', living: false, trainedSenses: ['THERMAL'] });
});
