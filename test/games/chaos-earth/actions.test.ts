import { argumentsOf, byKey, faultsOfOffers, unreachedMutations } from '../../support/actions';
import { newMelee, newSoldier, newSquad } from '../../support/chaos-earth';
import { roll, textOf } from '../../support/table';

/** Ana and Bo, who can be typed for. */
async function newGame() {
  const squad = await newSquad();
  const { campaignId } = squad;
  const say = (client, text, ...rolls) => client.performText({ campaignId, text, rolls });
  const offers = async (client, { id }) => byKey(await client.characterActions({ id }));
  return { ...squad, say, offers };
}

/** With declarations open. Ana goes first. */
async function newFight(...others) {
  const game = await newGame();
  const more = await Promise.all(others.map(([name, making]) => newSoldier(game, name, making)));
  const { encounterId: id } = await newMelee(game, [game.ana, game.bo, ...more]);
  const due = async (client) => (await client.encounterActions({ id })).filter((action) => action.due);
  const suggested = async (client) => (await due(client)).find((action) => action.suggested);
  const planOf = async (place) =>
    (await game.gm.encounter({ id })).chaosEarth.fighters[place].plan.map(({ kind, mode }) => mode ?? kind);
  const faults = async (client) => faultsOfOffers(game, client, await client.encounterActions({ id }));
  return { ...game, id, due, suggested, planOf, faults };
}

test('only set-up is no action', () => {
  expect(unreachedMutations('CHAOS_EARTH')).toEqual([
    // Figures, switches and catalogs.
    'configureChaosEarthCampaign',
  ]);
});

test('what is offered out of a fight works', async () => {
  const game = await newGame();
  const { gm, pat, ana, campaignId, say } = game;
  await gm.configureChaosEarthCampaign({ campaignId, gemSpends: [{ name: 'Fire' }] });
  const weaponChanges = [{ weaponId: ana.chaosEarth.weapons[0].id, loaded: 0 }];
  await gm.overrideChaosEarthSheet({ characterId: ana.id, weaponChanges });
  await say(gm, 'award 2 to ana');
  await say(pat, 'keep watch');
  for (const client of [pat, gm]) {
    const actions = [
      ...(await client.characterActions({ id: ana.id })),
      ...(await client.campaignActions({ id: campaignId })),
    ];
    expect(actions.filter(({ refusal }) => refusal !== null)).toEqual([]);
    expect(await faultsOfOffers(game, client, actions)).toEqual([]);
  }
});

test('a character is made line by line', async () => {
  const game = await newGame();
  const { gm, say, sheet } = game;
  const rae = await game.join('Rae');
  const { character } = await say(rae, 'create Cy Young with a knife');
  for (const line of [
    'learn driving, first aid and rifles',
    'learn sniper',
    'forget driving',
    'major affinity for guns',
    'buy rifle',
    'buy body armor',
    'sell knife',
  ])
    await say(rae, line);
  await expect(say(rae, 'buy laser rifle')).rejects.toThrow('4000 chosen, and 3000 allowed');
  expect(await faultsOfOffers(game, rae, await rae.characterActions({ id: character.id }))).toEqual([]);
  await say(gm, 'Cy Young: approve');
  expect(await sheet(character)).toMatchObject({
    skills: [{ name: 'First Aid' }],
    proficiencies: ['rifles'],
    sniper: true,
    affinities: [{ grade: 'MAJOR' }],
    weapons: [{ definition: { name: 'Rifle' } }],
    armor: { name: 'Body Armor' },
  });
});

test('typed lines roll, award, give, wound and rest', async () => {
  const { gm, pat, ana, bo, say, sheet, offers } = await newGame();
  expect((await offers(pat, ana))['check-skill'].quote).toBe('55%');
  expect(textOf(await say(pat, 'roll driving -10', roll('CHECK', 46)))).toMatch(/Driving.*failure/);
  expect(textOf(await say(pat, 'roll swimming', roll('CHECK', 2)))).toMatch(/Swimming.*success/);
  expect(textOf(await say(gm, 'Ana: roll perception hard', roll('PERCEPTION', 14)))).toMatch(/14/);

  await say(gm, 'award everyone for attending');
  await say(gm, 'award ana for food');
  await expect(say(gm, 'award ana for attending')).rejects.toThrow('has had the gem');
  await say(gm, 'award 3 to ana for the bluff');
  await say(pat, 'give 2 gems to bo for the rescue');
  expect([(await sheet(ana)).gems, (await sheet(bo)).gems]).toEqual([3, 3]);

  // 20 SDC go first, and a week gives back 14 hit points and all of the SDC.
  await say(gm, 'damage ana 45');
  await say(gm, 'heal ana 5');
  await say(gm, 'rest a week');
  expect((await pat.characterSummary({ id: ana.id })).text.split('\n')).toEqual([
    'Ana',
    'Hit points 24/30, SDC 20/20, Gems 3',
    'Level 6, 4 actions a melee',
    'Driving 55%',
    'Pistol (20/20)',
  ]);
});

test('what is offered at each kind of decision works', async () => {
  const { gm, pat, quinn, say, faults, due, id } = await newFight(['Cy', {}]);
  const keys = async (client) => (await due(client)).map(({ key }) => key);
  expect([await faults(pat), await faults(gm)]).toEqual([[], []]);
  await say(pat, 'plan first aimed shot second reload third move at bo');
  await say(quinn, 'attack ana keeping 1');
  await say(gm, 'pass');
  expect(await keys(gm)).toEqual(['close-declarations']);
  await gm.closeChaosEarthDeclarations({ encounterId: id, rolls: [] });
  expect(await keys(pat)).toEqual(['attack', 'pass', 'replan-attack', 'replan-steps']);
  expect(await faults(pat)).toEqual([]);
  await say(pat, 'aim');
  await say(quinn, 'shoot ana with my pistol', roll('ATTACK', 15));
  expect(await faults(pat)).toEqual([]);
  // 15 and a WP bonus of 2 are met on 17 to 20.
  expect(byKey(await due(pat))).toMatchObject({
    dodge: { quote: '1 action, 20%' },
    parry: { refusal: 'Gunfire cannot be parried.' },
  });
  await say(pat, 'dodge', roll('DEFENSE', 17));
  await say(gm, 'remove cy');
  await say(gm, 'remove bo');
  expect(await gm.encounter({ id })).toMatchObject({ ended: true, winningSide: 'Ana' });
});

test('one attack fills the melee, with a reload where the gun runs dry', async () => {
  const { gm, pat, ana, say, planOf, suggested } = await newFight();
  // A burst has +1 and the WP's +2, so it reaches 8 on 5 to 20.
  expect(await suggested(pat)).toMatchObject({
    text: 'attack Burst',
    quote: '4 attacks and an extra one, at best 80% to hit',
  });
  const weaponChanges = [{ weaponId: ana.chaosEarth.weapons[0].id, loaded: 4 }];
  await gm.overrideChaosEarthSheet({ characterId: ana.id, weaponChanges });
  await say(pat, 'attack bo with a burst');
  expect(await planOf(0)).toEqual(['BURST', 'RELOAD', 'BURST', 'BURST']);
  await say(pat, 'shoot bo aimed after running to the door');
  expect(await planOf(0)).toEqual(['OTHER', 'AIMED']);
});

test('an offer is for one decision, whatever others do meanwhile', async () => {
  const { gm, pat, quinn, say, suggested, due, planOf } = await newFight();
  const take = async (client, { id }) => client.performAction({ actionId: id });
  const declaring = await suggested(pat);
  await say(quinn, 'attack');
  await take(pat, declaring);
  await expect(take(pat, declaring)).toBeRefused('VERSION_CONFLICT', 'actionId');
  await take(gm, await suggested(gm));

  const { pass } = byKey(await due(pat));
  await say(quinn, 'switch to bare hands');
  await take(pat, pass);
  await expect(take(pat, pass)).toBeRefused('VERSION_CONFLICT', 'actionId');
  expect([await planOf(0), await planOf(1)]).toEqual([Array(3).fill('BURST'), Array(3).fill('STRIKE')]);
});

test('a player’s offers tell nothing of a sealed plan or a hidden foe', async () => {
  const { gm, pat, quinn, ana, bo, id, say, due } = await newFight(['Lurker', { visibility: 'GAME_MASTER' }]);
  const all = async () => [await pat.encounterActions({ id }), await pat.characterActions({ id: ana.id })];
  const words = async () => (await all()).flat().map(({ actor: _, ...action }) => action);
  const before = await words();
  const { entry } = await say(quinn, 'attack ana aimed after whistling');
  await say(gm, 'attack ana');
  expect(await words()).toEqual(before);
  expect(JSON.stringify([before, entry.events])).not.toMatch(/Lurker|whistling/);
  expect(await pat.characterActions({ id: bo.id })).toEqual([]);
  await expect(say(pat, 'attack lurker')).rejects.toThrow('Not all of that was understood.');

  await say(quinn, 'pass');
  await say(pat, 'pass');
  await say(gm, 'close');
  await say(gm, 'attack', roll('ATTACK', 15));
  expect(byKey(await due(pat)).dodge).toMatchObject({ suggested: true, quote: '1 action' });
});

test('beginning a melee is the game master’s due action, and a player’s roll does not begin it', async () => {
  const { gm, pat, say } = await newGame();
  const { encounter } = await say(gm, 'start fight ana against bo');
  await say(pat, 'roll driving');
  const { id } = encounter;
  expect(await pat.encounterActions({ id })).toEqual([]);
  const actions = await gm.encounterActions({ id });
  expect(actions.filter(({ due }) => due)).toMatchObject([{ key: 'begin-melee', suggested: true }]);
  const place = { actionId: byKey(actions)['place-combatant'].id, arguments: argumentsOf({ zone: 'the roof' }) };
  expect((await gm.performAction(place)).encounter.chaosEarth).toMatchObject({
    phase: 'POSITIONING',
    fighters: [{ zone: 'the roof' }, { zone: null }],
  });
});

test('the game master is told of each step of theirs, and no player is', async () => {
  const { gm, pat, quinn, say } = await newGame();
  await say(gm, 'start fight ana against bo');
  const steps = gm.watchGameMasterSteps()[Symbol.asyncIterator]();
  async function nextDue() {
    const { id } = (await steps.next()).value.encounter;
    return (await gm.encounterActions({ id })).find(({ due }) => due).key;
  }
  expect(await nextDue()).toBe('begin-melee');
  expect([await gm.gameMasterSteps(), await gm.pendingDecisions(), await pat.gameMasterSteps()]).toMatchObject([
    [{ encounter: { name: 'Fight' } }],
    [],
    [],
  ]);
  await say(gm, 'begin');
  await say(pat, 'pass');
  expect(await gm.gameMasterSteps()).toEqual([]);
  await say(quinn, 'pass');
  expect(await nextDue()).toBe('close-declarations');
  await steps.return();
});
