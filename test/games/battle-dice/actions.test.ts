import { argumentsOf, byKey, faultsOfOffers, unreachedMutations } from '../../support/actions';
import { MIRELA, newDuel, recruit } from '../../support/battle-dice';
import { mutate, newTable, roll, textOf } from '../../support/table';

const ARSENAL = { ...MIRELA, strength: 16, gear: ['Sword', 'Pistol', 'Flamer', 'Screamer', 'Jet Pack', 'Cloak'] };

async function newParty(figures = MIRELA, goblinFigures = {}) {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const { gm, campaignId } = table;
  const pat = await table.join();
  const ann = await recruit(table, 'Ann', { player: pat, ...figures });
  const goblin = await recruit(table, 'Goblin 2', { gear: ['Club'], health: 100, body: 100, ...goblinFigures });
  const say = (client, text, ...rolls) => client.performText({ campaignId, text, rolls });
  const sheet = async ({ id }) => (await gm.character({ id })).battleDice;
  return { ...table, table, pat, ann, goblin, say, sheet };
}

/** At Ann's turn, with 15 action points each. */
async function newFight({ figures = MIRELA, goblin = {}, ...options } = {}) {
  const party = await newParty(figures, goblin);
  const duel = await newDuel(party.table, party.ann, party.goblin, options);
  return { ...party, ...duel, offers: (client) => client.encounterActions({ id: duel.encounterId }) };
}

const suggestedIn = (actions) => actions.filter(({ suggested }) => suggested).map(({ text }) => text);

test('only set-up has no action', () => {
  const reasons = { configureBattleDiceCampaign: 'The campaign’s figures and catalog' };
  expect(unreachedMutations('BATTLE_DICE')).toEqual(Object.keys(reasons));
});

describe('what is offered works', () => {
  test('outside a fight', async () => {
    const { table, gm, pat, ann, campaignId, say } = await newParty(ARSENAL);
    await say(gm, 'damage ann 3');
    for (const client of [pat, gm]) {
      const actions = [
        ...(await client.characterActions({ id: ann.id })),
        ...(await client.campaignActions({ id: campaignId })),
      ];
      expect(await faultsOfOffers(table, client, actions)).toEqual([]);
    }
  });

  test('for a draft', async () => {
    const { table, pat, say } = await newParty();
    const { character } = await say(pat, 'create Bran');
    for (const line of ['buy knife', 'learn bolt']) await say(pat, `Bran: ${line}`);
    expect(await faultsOfOffers(table, pat, await pat.characterActions({ id: character.id }))).toEqual([]);
  });

  test.each([
    ['declaring', { until: 'DECLARING' }, [], 'pat', 'declare Attack'],
    ['choosing a place', { until: 'ORDERING' }, [], 'pat', 'go'],
    ['a turn', { figures: ARSENAL }, [], 'pat', 'attack Goblin 2 with Sword power 3'],
    ['a held turn', {}, ['Ann: hold', 'Goblin 2: pass'], 'pat', 'step in'],
    ['watching', { watch: true }, ['Ann: retreat'], 'gm', 'pass'],
    ['an answer', {}, ['Ann: attack'], 'gm', 'evade 2'],
    ['a bid', {}, ['Ann: attack bid later', 'take it'], 'pat', 'bid power 3'],
    ['a hit', {}, ['Ann: attack aim 9 follow through', 'take it'], 'pat', 'follow through'],
  ])('at %s', async (_, options, lines, who, suggestion) => {
    const fight = await newFight(options);
    const { table, gm, say, offers } = fight;
    for (const line of lines) await say(gm, line, ...(line === 'take it' ? [roll('ATTACK', 5, 6)] : []));
    const actions = await offers(fight[who]);
    expect(suggestedIn(actions)).toEqual([suggestion]);
    expect(await faultsOfOffers(table, fight[who], actions)).toEqual([]);
  });

  test('for one who changes their mind, or steps in', async () => {
    const { table, gm, pat, ann, goblin, say } = await newFight({ watch: true });
    await say(pat, 'retreat');
    const actions = (await pat.characterActions({ id: ann.id })).filter(({ key }) => key.startsWith('instead'));
    expect(byKey(actions)['instead-attack']).toMatchObject({ due: false, refusal: null });
    expect(await faultsOfOffers(table, pat, actions)).toEqual([]);
    for (const line of ['pass', 'Ann: pass', 'hold']) await say(gm, line);
    expect(byKey(await gm.characterActions({ id: goblin.id }))['take-held-turn'].due).toBe(true);
  });
});

describe('typed lines', () => {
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
});

test('a pool with too many falls to count has no quote, and is still offered', async () => {
  const { gm, ann } = await newParty();
  const dice = [20, 12, 10, 8].flatMap((sides) => [sides, sides]);
  await gm.overrideBattleDiceSheet({ characterId: ann.id, skills: [{ skill: 'Melee', dice }] });
  const { id } = (await gm.request('query ($id: ID!) { character(id: $id) { actions { id } } }', { id: ann.id }))
    .character.actions[0];
  expect(await gm.action({ id })).toMatchObject({ text: 'Ann: roll Melee', refusal: null, quote: null });
});

test('an offer is for one decision, whatever the others do', async () => {
  const { gm, pat, say, offers } = await newFight({ until: 'DECLARING' });
  const { id: actionId } = byKey(await offers(pat)).declare;
  await say(gm, 'declare move last');
  await pat.performAction({ actionId });
  await expect(pat.performAction({ actionId })).toBeRefused('VERSION_CONFLICT', 'actionId');
});

describe('secrets', () => {
  const withoutIds = (actions) => JSON.stringify(actions).replace(/[a-z]+_[0-9a-z]{16}[\w~]*/gi, 'ID');

  test('nothing that is offered or told depends on a sealed bid', async () => {
    const { gm, pat, ann, goblin, campaignId, say, offers } = await newFight();
    async function seenAfter(...lines) {
      const entries = [];
      for (const line of lines) entries.unshift((await say(gm, line)).entry);
      const seen = [
        entries.map((entry) => textOf({ entry })),
        await offers(pat),
        await gm.characterActions({ id: ann.id }),
        await gm.characterActions({ id: goblin.id }),
        await gm.completions({ campaignId, text: '' }),
      ];
      for (const { id } of entries) await mutate(gm, 'undoEntry', { entryId: id });
      return seen;
    }
    expect(await seenAfter('Ann: attack aim 9 power 5 follow through')).toEqual(await seenAfter('Ann: attack'));
    const attack = 'Ann: attack bid later';
    expect(await seenAfter(attack, 'evade 5 soak 9')).toEqual(await seenAfter(attack, 'evade 0'));
  });

  test('a player’s list tells nothing of a closed sheet or a hidden combatant', async () => {
    const plain = await newFight();
    const other = await newFight({ goblin: { dexterity: 18, gear: ['Light Gunner'] } });
    await recruit(other.table, 'Lurker', { visibility: 'GAME_MASTER' });
    await other.say(other.gm, 'add lurker');
    const listOf = async ({ pat, ann }) => withoutIds(await pat.characterActions({ id: ann.id }));
    expect(await listOf(other)).toBe(await listOf(plain));

    const quote = async (client) => {
      const { id } = byKey(await client.characterActions({ id: other.ann.id })).attack;
      return (await client.action({ id, arguments: argumentsOf({ aim: 1, power: 0 }) })).quote;
    };
    // Of 144 falls of 2d12, 108 are over 9, and 28 are over 17.
    expect(await quote(other.pat)).toBe('2 of 15 action points, normal speed, 75% to hit an average person at best');
    expect(await quote(other.gm)).toBe('2 of 15 action points, normal speed, 19% to hit at best');
  });
});
