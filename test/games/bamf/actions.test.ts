import { argumentsOf, byKey, faultsOfOffers, unreachedMutations } from '../../support/actions';
import { mutate, roll } from '../../support/table';
import { MAGE, SCORES, seated, SWORDSMAN } from './seated';

const suggestedIn = (actions) => actions.find(({ suggested }) => suggested);

test('only set-up is left to the typed mutations', () => {
  const reasons = {
    'set-up': [
      'configureBamfCampaign',
      'awardPlusPointsFromCsv',
      'awardPlusPointsToPeople',
      'removeBamfHomebrew',
      ...['Armor', 'Monster', 'Profession', 'Shield', 'Skill', 'SpecialAbility', 'Weapon'].map(
        (kind) => `saveBamfHomebrew${kind}`,
      ),
    ],
    'the shared `run-fight-on` runs it': ['advanceEncounter'],
    'the same as `setOrders` and `setDeadline`, which shared actions run': ['setBamfOrders', 'setBamfDeadline'],
    'the same as `approveCharacter`, which `approve` runs': ['approveBamfCharacter'],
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

  test('an ability’s options say what they do', async () => {
    const { id } = byKey(await pat.characterActions({ id: mirela.id }))['use-ability'];
    const { parameters } = await pat.action({ id, arguments: [{ key: 'ability', values: ['invoke-harmful-energy'] }] });
    expect(byKey(parameters)['option-more-damage'].hint).toBe('Another 1d10.');
  });

  test('a trade is for one who plays both sides, and shows nobody else the other’s things', async () => {
    await say(gm, 'grant 9 money to bran called Silver');
    const { trade } = byKey(await pat.characterActions({ id: mirela.id }));
    expect(trade.refusal).toContain('Ask the game master');
    expect(JSON.stringify(trade)).not.toContain('Silver');
    await say(gm, 'Mirela: trade dagger with bran for silver times 4');
    expect((await table.sheet(mirela)).items.at(-1)).toMatchObject({ name: 'Silver', quantity: 4 });
    expect((await table.sheet(bran)).items.at(-1)).toMatchObject({ name: 'Dagger', quantity: 1 });
  });

  test('one works while the others sleep, and does not mend', async () => {
    for (const line of ['heal mirela', 'heal bran', 'damage everyone 6 surface']) await say(gm, line);
    await say(gm, 'sleep 2 hours except bran working hard');
    const wounds = async (who) => (({ max, current }) => max - current)((await table.sheet(who)).surfaceHitPoints);
    expect([await wounds(mirela), await wounds(bran)]).toEqual([6 - 2 * 2, 6]);
  });

  test('a snack brings 1 TAL', async () => {
    await mutate(gm, 'overrideBamfSheet', { characterId: bran.id, tal: 3 });
    await say(gm, 'wait 1 minute snacks 1');
    expect((await table.sheet(bran)).tal.current).toBe(3 + 1);
  });

  test('a game master gives the scores of another body', async () => {
    await say(gm, 'Bran: embody in another body strength 83 wisdom 12 called an ogre');
    const { strength, wisdom } = byKey((await table.sheet(bran)).abilityScores);
    expect([strength.score, wisdom.score]).toEqual([83, 12]);
    await say(gm, 'Bran: embody in own body');
  });

  test('a game master sets a traveller’s trips, and what a side effect weakens', async () => {
    await say(gm, 'Bran: set trips 4');
    expect((await table.sheet(bran)).travels).toMatchObject({ trips: 4, callChance: 4 * 3 });
    await say(gm, 'Mirela: side effect cure wounds severe weakens agility seconds 30 as a limp');
    const { sideEffect } = byKey((await table.sheet(mirela)).specialAbilities)['cure-wounds'];
    expect(sideEffect).toMatchObject({ level: 'SEVERE', description: 'a limp', seconds: 30 });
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

  test('one who holds is asked as soon as a foe declares, and can wait on', async () => {
    const table = await seated({ Bran: SWORDSMAN });
    const { gm, pat, say } = table;
    const id = await table.fight([{ characterId: table.people[0].id }], [{ monster: 'Zombie' }]);
    const standing = async () => {
      const { bamf, awaiting } = await pat.encounter({ id });
      return [bamf.segment, ...awaiting.map(({ name }) => name)];
    };
    await say(pat, 'hold');
    await say(gm, 'attack bran', { rolls: [roll('ATTACK', 100)] });
    expect(await standing()).toEqual([10, 'Bran']);
    const due = (await pat.encounterActions({ id })).filter((action) => action.due).map(({ key }) => key);
    expect(due).toEqual(expect.arrayContaining(['attack', 'snap-defend', 'carry-on']));
    expect(due).not.toContain('hold');
    expect((await say(pat, 'pass')).told).toMatch(/Bran carries on/);
    expect(await standing()).toEqual([10 + 4, 'Bran']);
  });

  test('a Hydra whose prey falls to the first bite is asked whether to turn on another', async () => {
    const table = await seated();
    const { gm, say, people } = table;
    const id = await table.fight([{ monster: 'Hydra' }, 3], ...people.map((each) => [{ characterId: each.id }]));
    await say(gm, 'attack mirela', { rolls: [roll('ATTACK', 1)] });
    const actions = await gm.encounterActions({ id });
    expect(byKey(actions).attack).toBeUndefined();
    expect(suggestedIn(actions)).toMatchObject({ key: 'switch-target', due: true });
    const { entry } = await gm.performAction({ actionId: suggestedIn(actions).id });
    expect(entry.events[0].text).toMatch(/Hydra gives up an attack to turn on Bran/);
  });

  test('no secret of a fight shows in what a player is offered', async () => {
    const armed = [{ weapon: 'Long Sword' }, { weapon: 'Fragmentation Grenade' }];
    const table = await seated({ Mirela: { ...MAGE, weapons: armed } });
    const { gm, pat, campaignId } = table;
    const [{ id }] = table.people;
    const thug = await table.character('Thug', SWORDSMAN);
    const now = { side: 'Foes', rolls: [roll('INITIATIVE', 1)] };
    const encounterId = await table.fight(
      [{ characterId: id, position: { x: 0, y: 0 } }],
      [{ characterId: thug.id, position: { x: 50, y: 0 }, ...now }],
      [{ monster: 'Zombie', position: { x: 300, y: 0 }, visibility: 'GAME_MASTER', ...now }],
    );
    const [own, foe, lurker] = (await gm.encounter({ id: encounterId })).combatants.map((each) => ({
      encounterId,
      combatantId: each.id,
    }));

    async function offeredAfter(...commands) {
      const entries = [];
      for (const [mutation, input] of commands)
        entries.unshift((await mutate(gm, mutation, input, 'entry { id }')).entry);
      const actions = [...(await pat.characterActions({ id })), ...(await pat.campaignActions({ id: campaignId }))];
      const attack = await pat.action({
        id: byKey(actions).attack.id,
        arguments: argumentsOf({ weapon: 'bare-hands' }),
      });
      for (const entry of entries) await mutate(gm, 'undoEntry', { entryId: entry.id });
      return [...actions, attack];
    }
    const walk = (x) => ['declareBamfAction', { ...foe, action: { moveTo: { x, y: 0 } } }];
    const usual = await offeredAfter(walk(70));
    expect(usual.at(-1).quote).toMatch(/^46 feet/);
    const secretly = await offeredAfter(
      walk(30),
      ['updateBamfCombatant', { ...lurker, position: { x: 2, y: 0 } }],
      ['declareBamfAction', { ...lurker, action: { attack: { targetId: own.combatantId } } }],
      ['applyBamfDamage', { characterIds: [thug.id], damage: 20, only: 'DEEP' }],
      ['grantBamfItems', { characterId: thug.id, items: [{ item: 'Leather', equipped: true }] }],
      ['overrideBamfSheet', { characterId: id, specialAbilities: [{ specialAbility: 'Armor', hidden: true }] }],
    );
    expect(secretly).toEqual(usual);
  });

  test('a martial artist trades blows for power', async () => {
    const table = await seated({ Bran: { skills: { 'Martial Arts': 90 } } });
    const { pat, say } = table;
    for (const move of ['martial attack', 'trick attack', 'martial attack II', 'power attack'])
      await say(pat, `learn ${move}`);
    const id = await table.fight([{ characterId: table.people[0].id }], [{ monster: 'Zombie' }]);
    const { attack } = byKey(await pat.encounterActions({ id }));
    const quoteOf = async (power) =>
      (await pat.action({ id: attack.id, arguments: argumentsOf({ power, technique: 'none' }) })).quote;
    expect([await quoteOf(0), await quoteOf(1), attack.quote]).toEqual([
      '3 attacks, 90% to hit at best',
      '2 attacks, 4 more damage, 90% to hit at best',
      'Trick Attack, 8 more damage',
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

test('a game master sets a monster’s own figures', async () => {
  const { gm, say, campaignId } = await seated();
  await say(gm, 'start fight everyone against hydra');
  for (const line of ['set combat speed 3', 'set soak 11', 'set attacks 7']) await say(gm, `Hydra: ${line}`);
  const [{ id }] = (await gm.characters({ campaignId, extras: true })).nodes;
  expect((await gm.character({ id })).bamf).toMatchObject({ combatSpeed: 3, soak: 11 });
  const action = byKey(await gm.characterActions({ id }))['set-figure'];
  const { parameters } = await gm.action({ id: action.id, arguments: [{ key: 'figure', values: ['attacks'] }] });
  expect(byKey(parameters).to.default).toEqual(['7']);
});
