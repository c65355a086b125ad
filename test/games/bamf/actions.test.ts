import { argumentsOf, byKey, faultsOfOffers, unreachedMutations } from '../../support/actions';
import { mutate, newTable, roll } from '../../support/table';

const SCORES = { control: 70, power: 50, wisdom: 50, resistance: 50, willpower: 100 };
const MAGE = { scores: SCORES, abilities: { 'Invoke Harmful Energy': 80, 'Cure Wounds': 80, Smite: 50 } };
const SWORDSMAN = { scores: SCORES, skills: { Stealth: 50 }, weapons: [{ weapon: 'Long Sword' }] };

async function seated(cast = { Mirela: MAGE, Bran: SWORDSMAN }) {
  const table = await newTable({ playersEnterRolls: true });
  const [pat, olive] = [await table.join('Pat'), await table.join('Olive')];
  const people = [];
  for (const [name, sheet] of Object.entries(cast))
    people.push(await table.character(name, { player: [pat, olive][people.length], ...sheet }));

  async function say(client, text, more = {}) {
    const input = { campaignId: table.campaignId, text, ...more };
    const selection = 'entry { command events { text } } character { id } encounter { id }';
    const { entry, ...rest } = await mutate(client, 'performText', input, selection);
    return { ...rest, command: entry.command, told: entry.events.map((event) => event.text).join('\n') };
  }

  /** The first decides on segment 1, and the others on segment 10. Each is `[entrant, initiative dice]`. */
  async function fight(...entrants) {
    const combatants = entrants.map(([entrant, dice = 1], index) => ({
      side: entrant.monster ? 'Foes' : 'Party',
      rolls: [roll('INITIATIVE', ...Array(dice).fill(index === 0 ? 1 : 10))],
      ...entrant,
    }));
    const input = { campaignId: table.campaignId, name: 'Ambush', combatants };
    const { id } = (await mutate(table.gm, 'startBamfEncounter', input, 'encounter { id }')).encounter;
    await mutate(table.gm, 'advanceEncounter', { encounterId: id });
    return id;
  }
  return { ...table, pat, olive, people, say, fight };
}

const suggestedIn = (actions) => actions.find(({ suggested }) => suggested);

test('only set-up is left to the typed mutations', () => {
  const reasons = {
    'set-up': [
      'configureBamfCampaign',
      'awardPlusPointsFromCsv',
      'removeBamfHomebrew',
      ...['Armor', 'Monster', 'Profession', 'Shield', 'Skill', 'SpecialAbility', 'Weapon'].map(
        (kind) => `saveBamfHomebrew${kind}`,
      ),
    ],
    'the shared `run-fight-on` runs it': ['advanceEncounter'],
    'the same as `setOrders` and `setDeadline`, which shared actions run': ['setBamfOrders', 'setBamfDeadline'],
    'the same as `approveCharacter`, which `approve` runs': ['approveBamfCharacter'],
    'it names a journal entry, as an undo does; `deduct` takes the same points': ['takeBackPlusPoints'],
  };
  expect(unreachedMutations('BAMF').sort()).toEqual(Object.values(reasons).flat().sort());
});

describe('out of a fight', () => {
  let table, gm, pat, olive, mirela, bran, say;
  beforeAll(async () => {
    table = await seated();
    ({ gm, pat, olive, say } = table);
    [mirela, bran] = table.people;
    await say(gm, 'award everyone 30');
    await say(gm, 'grant 3 daggers to mirela');
  });

  test('all that a player is offered works', async () => {
    const actions = [
      ...(await pat.characterActions({ id: mirela.id })),
      ...(await pat.campaignActions({ id: table.campaignId })),
    ];
    expect(await faultsOfOffers(table, pat, actions)).toEqual([]);
  });

  test('all that a game master is offered works', async () => {
    const own = byKey(await pat.characterActions({ id: mirela.id }));
    const actions = [
      ...(await gm.characterActions({ id: mirela.id })).filter(({ key }) => !own[key]),
      ...(await gm.campaignActions({ id: table.campaignId })),
    ];
    expect(await faultsOfOffers(table, gm, actions)).toEqual([]);
  });

  test('a purchase is quoted with its price and its chance', async () => {
    const { quote } = byKey(await olive.characterActions({ id: bran.id }))['improve-skill'];
    expect(quote).toBe('1 plus point, 50% to gain');
    expect((await say(olive, 'improve stealth')).command).toBe('improveBamfSkill');
  });

  test('wounds are dealt and cured by a line each, and show in the summary', async () => {
    const gauges = async () => byKey((await olive.characterSummary({ id: bran.id })).gauges);
    await say(gm, 'damage bran 4 surface from a fall');
    expect((await gauges())['surface-hit-points']).toMatchObject({ current: 21, max: 25 });
    await say(pat, 'use cure wounds on bran');
    expect((await gauges())['surface-hit-points'].current).toBeGreaterThan(21);
  });

  test('an ability’s options can be saved as a spell, which is then cast by its name', async () => {
    const rolls = [roll('CHECK', 1), roll('CHECK', 99)];
    await say(pat, 'cast invoke harmful energy with more damage 2 at bran named Fireball', { rolls });
    const { spells } = byKey((await table.sheet(mirela)).specialAbilities)['invoke-harmful-energy'];
    expect(spells).toMatchObject([{ name: 'Fireball', scaling: [{ option: 'more-damage', times: 2 }] }]);
    await say(gm, 'rest a week');
    expect((await say(pat, 'cast fireball at bran', { rolls: [roll('CHECK', 99)] })).told).toContain('Invoke Harmful');
  });

  test('a game master answers what an ability asks', async () => {
    const specialAbilities = [{ specialAbility: 'Minor Divination', rating: 100 }];
    await mutate(gm, 'overrideBamfSheet', { characterId: mirela.id, specialAbilities });
    await say(pat, 'use minor divination', { rolls: [roll('CHECK', 1)] });
    expect((await say(gm, 'Mirela: answer with a red door')).told).toContain('a red door');
  });

  test('a summons is quoted', async () => {
    const { id } = await table.character('Wanda', { scores: SCORES, abilities: { 'Create Wisps': 90 } });
    expect(byKey(await gm.characterActions({ id }))['use-ability'].quote).toMatch(/^\d+ TAL/);
  });

  test('a hidden ability leaves its player’s list as it was', async () => {
    const list = () => olive.characterActions({ id: bran.id });
    const before = await list();
    const specialAbilities = [{ specialAbility: 'Armor', rating: 80, hidden: true }];
    await mutate(gm, 'overrideBamfSheet', { characterId: bran.id, specialAbilities });
    await say(gm, 'Bran: use armor');
    expect(await list()).toEqual(before);
    expect((await olive.characterSummary({ id: bran.id })).text).not.toContain('Armor');
  });
});

test('a character is made line by line', async () => {
  const table = await seated({});
  const { gm, pat, say } = table;
  const { character } = await say(pat, 'create Tam Lin');
  expect(await faultsOfOffers(table, pat, await pat.characterActions(character))).toEqual([]);
  const lines = [
    'set strength to 70',
    'roll scores',
    'learn stealth 60',
    'take long sword',
    'choose cure wounds',
    'submit',
  ];
  for (const line of lines) await say(pat, line);
  await say(gm, 'Tam Lin: approve');
  expect(await table.sheet(character)).toMatchObject({
    draft: null,
    skills: [{ name: 'Stealth', rating: 60 }],
    weapons: [{ name: 'Long Sword' }],
    specialAbilities: [{ name: 'Cure Wounds' }],
  });
});

describe('in a fight', () => {
  test('all that is offered works: at a turn, out of turn, while holding, and for the game master', async () => {
    const table = await seated();
    const { gm, pat, olive, say, people } = table;
    const [mirela, bran] = people;
    const id = await table.fight(
      [{ characterId: mirela.id, position: { x: 0, y: 0 } }],
      [{ characterId: bran.id, position: { x: 0, y: 5 } }],
      [{ monster: 'Zombie', position: { x: 20, y: 0 } }],
    );
    const inFight = async (client, character) =>
      (await client.characterActions({ id: character.id })).filter(({ key }) =>
        /^(snap|held|lightning|give-)/.test(key),
      );
    expect(await faultsOfOffers(table, pat, await pat.encounterActions({ id }))).toEqual([]);
    expect(await faultsOfOffers(table, olive, await inFight(olive, bran))).toEqual([]);
    expect(await faultsOfOffers(table, gm, await gm.encounterActions({ id }))).toEqual([]);
    await say(pat, 'hold');
    const holding = await inFight(pat, mirela);
    expect(byKey(holding)).toMatchObject({ 'held-attack': { refusal: null }, 'snap-attack': { refusal: null } });
    expect(await faultsOfOffers(table, pat, holding)).toEqual([]);
  });

  test('one who is held is told to struggle, and can still pass', async () => {
    const table = await seated({ Bran: SWORDSMAN });
    const { gm, pat } = table;
    const id = await table.fight([{ characterId: table.people[0].id }], [{ monster: 'Zombie' }]);
    const [bran, zombie] = (await gm.encounter({ id })).combatants;
    await mutate(gm, 'updateBamfCombatant', { encounterId: id, combatantId: bran.id, heldById: zombie.id });
    const actions = await pat.encounterActions({ id });
    expect([suggestedIn(actions).key, byKey(actions).pass.refusal]).toEqual(['struggle', null]);
    expect(await faultsOfOffers(table, pat, actions)).toEqual([]);
  });

  test('a Hydra closes in and bites five times in one action', async () => {
    const table = await seated();
    const { gm, people } = table;
    const id = await table.fight(
      [{ monster: 'Hydra', position: { x: 39, y: 0 } }, 3],
      ...people.map((each, x) => [{ characterId: each.id, position: { x: -x, y: 0 } }]),
    );
    expect(suggestedIn(await gm.encounterActions({ id }))).toMatchObject({
      key: 'attack',
      quote: expect.stringMatching(/^30 feet, 5 attacks/),
    });
    const { told } = await table.say(gm, 'attack mirela and bran');
    expect(told.match(/(?<=goes for )\w+/g)).toEqual(['Mirela', 'Mirela', 'Mirela', 'Bran', 'Bran']);
  });

  test('one who is acting can switch target or abort', async () => {
    const table = await seated({ Bran: SWORDSMAN, Mirela: MAGE });
    const { gm, say, people } = table;
    // Bran is awaited too, so the clock stays while the zombie's two blows are under way.
    await table.fight(
      [{ monster: 'Zombie' }],
      [{ characterId: people[0].id, rolls: [roll('INITIATIVE', 1)] }],
      [{ characterId: people[1].id }],
    );
    await say(gm, 'attack bran');
    expect((await say(gm, 'Zombie: switch to mirela')).command).toBe('switchBamfTarget');
    expect((await say(gm, 'Zombie: abort')).command).toBe('abortBamfAction');
  });

  test('a martial artist trades blows for power', async () => {
    const table = await seated({ Bran: { skills: { 'Martial Arts': 90 } } });
    const { pat, say } = table;
    for (const move of ['martial attack', 'trick attack', 'martial attack II', 'power attack'])
      await say(pat, `learn ${move}`);
    const id = await table.fight([{ characterId: table.people[0].id }], [{ monster: 'Zombie' }]);
    const { attack } = byKey(await pat.encounterActions({ id }));
    const powered = await pat.action({ id: attack.id, arguments: argumentsOf({ power: 1 }) });
    expect([attack.quote, powered.quote]).toEqual([
      '3 attacks, 90% to hit at best',
      expect.stringMatching(/^2 attacks/),
    ]);
    expect((await say(pat, 'attack zombie with power 2')).command).toBe('declareBamfAction');
  });

  test('a line names its foe and its weapon, and strikes no friend by accident', async () => {
    const table = await seated({ Bran: SWORDSMAN, Mirela: MAGE });
    const { gm, pat, say, people } = table;
    const goblin = (name, more = {}) => [{ monster: 'Zombie', name, ...more }];
    const id = await table.fight(
      ...people.map((each) => [{ characterId: each.id }]),
      goblin('Goblin 1'),
      goblin('Goblin 2'),
      goblin('Xyzzy', { visibility: 'GAME_MASTER' }),
    );
    expect(JSON.stringify(await pat.encounterActions({ id }))).not.toContain('Xyzzy');
    await expect(say(pat, 'attack goblin')).toBeRefused('BAD_USER_INPUT', 'text', /more than one/);
    await expect(say(pat, 'attack mirela')).toBeRefused('RULE_VIOLATION', null, /on purpose/);
    expect((await say(pat, 'attack goblin 2 with my sword')).told).toMatch(/Goblin 2.*Long Sword/);
    expect((await say(gm, 'add 2 wisps to foes')).told).toContain('Wisp 2');
  });

  test('running the clock while someone is awaited writes nothing, and shows no secret entry', async () => {
    const table = await seated({ Bran: SWORDSMAN });
    const { gm, pat, campaignId } = table;
    const encounterId = await table.fight([{ characterId: table.people[0].id }], [{ monster: 'Zombie' }]);
    const sequence = async () => (await gm.campaign({ id: campaignId })).sequence;
    const open = await sequence();
    await table.say(gm, 'table roll 1d6 in secret');
    expect(await pat.advanceEncounter({ encounterId })).toMatchObject({
      replayed: true,
      written: [],
      entry: { sequence: open },
      encounter: { awaiting: [{ name: 'Bran' }] },
    });
    expect(await sequence()).toBe(open + 1);
  });

  test('an offer is for one decision, which another’s play leaves open', async () => {
    const table = await seated();
    const { pat, olive, people } = table;
    const id = await table.fight(...people.map((each) => [{ characterId: each.id, rolls: [roll('INITIATIVE', 1)] }]), [
      { monster: 'Zombie' },
    ]);
    const passOf = async (client) => ({ actionId: byKey(await client.encounterActions({ id })).pass.id });
    const [first, second] = [await passOf(pat), await passOf(olive)];
    await mutate(pat, 'performAction', first);
    await mutate(olive, 'performAction', second);
    await expect(pat.performAction(first)).toBeRefused('VERSION_CONFLICT', 'actionId');
  });
});
