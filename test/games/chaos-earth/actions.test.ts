import { ACTIONS } from '../../../api/games/chaos-earth/actions';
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
  return { ...game, id, due, suggested, planOf };
}

test('only set-up is no action', () => {
  expect(unreachedMutations('CHAOS_EARTH')).toEqual([
    // Figures, switches and catalogs.
    'configureChaosEarthCampaign',
    // A job's list of people; at the table, `award` does it.
    'awardAttendanceGems',
  ]);
});

test('every action is offered somewhere, and works there with its defaults and as its line', async () => {
  const game = await newGame();
  const { gm, pat, quinn, ana, bo, campaignId, say } = game;
  const performed = new Set();
  async function tryAll(client, listing) {
    const fresh = (await listing).filter(({ key }) => !performed.has(key));
    expect(await faultsOfOffers(game, client, fresh)).toEqual([]);
    for (const { key, refusal } of fresh) if (refusal === null) performed.add(key);
  }
  const asAna = () => tryAll(pat, pat.characterActions({ id: ana.id }));

  const { character: draft } = await say(quinn, 'create Cy with a knife');
  await tryAll(quinn, quinn.characterActions({ id: draft.id }));
  await say(gm, 'Cy: approve anyway');
  await say(gm, 'Cy: archive');
  await gm.configureChaosEarthCampaign({ campaignId, gemSpends: [{ name: 'Fire' }] });
  const weaponChanges = [{ weaponId: ana.chaosEarth.weapons[0].id, loaded: 10 }];
  await gm.overrideChaosEarthSheet({ characterId: ana.id, weaponChanges, armor: 'Body Armor', armorPoints: 5 });
  await say(gm, 'Bo: equip club');
  await say(gm, 'award 2 to ana');
  await say(pat, 'keep watch');
  await asAna();
  await tryAll(gm, gm.characterActions({ id: ana.id }));
  await newSoldier(game, 'Latecomer');
  await tryAll(gm, gm.campaignActions({ id: campaignId }));

  const { encounterId: id } = await newMelee(game, [ana, bo], { begin: false });
  const asGameMaster = () => tryAll(gm, gm.encounterActions({ id }));
  await asGameMaster();
  await say(gm, 'begin', roll('INITIATIVE', 20), roll('INITIATIVE', 1));
  await say(gm, 'set actions ana 9');
  await asAna();
  await say(pat, 'plan single shot then reload then move to the gate then flee');
  await asAna();
  await say(gm, 'pause');
  await asGameMaster();
  await say(gm, 'resume');
  await say(quinn, 'attack with club');
  await asGameMaster();
  await say(gm, 'close');
  await asAna();
  await say(pat, 'shoot', roll('ATTACK', 1));
  await asAna();
  await say(quinn, 'attack', roll('ATTACK', 15));
  await asAna();
  await say(gm, 'place ana exposed');
  await asAna();
  await say(pat, 'take it');
  for (const step of ['reload', 'move', 'flee']) {
    await asAna();
    await say(pat, step);
    await say(quinn, 'attack', roll('ATTACK', 1));
  }
  expect(ACTIONS.map(({ key }) => key).filter((key) => !performed.has(key))).toEqual([]);
}, 120_000);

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
  await say(gm, 'award everyone 2');
  await say(gm, 'award 4 gems to bo');
  await say(gm, 'deduct 2 from ana');
  expect([(await sheet(ana)).gems, (await sheet(bo)).gems]).toEqual([3, 9]);
  expect(textOf(await say(pat, 'roll 2d6+1 for the lock', roll('FREE', 3, 4)))).toMatch(/the lock.*8/);
  // 55% less 5 and 20.
  expect(textOf(await say(pat, 'roll driving -5 -20', roll('CHECK', 31)))).toMatch(/against 30.*failure/);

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

test('a melee is played line by line', async () => {
  const { gm, pat, quinn, ana, say, due, id } = await newFight(['Cy', {}]);
  const keys = async (client) => (await due(client)).map(({ key }) => key);
  await say(pat, 'plan aimed shot at bo then reload then move');
  await say(quinn, 'attack ana keeping 1');
  await say(gm, 'pass');
  expect(await keys(gm)).toEqual(['close-declarations']);
  await gm.closeChaosEarthDeclarations({ encounterId: id, rolls: [] });
  expect(await keys(pat)).toEqual([
    'attack',
    'pass',
    'replan-attack',
    'replan-steps',
    'replan-flight',
    'replan-nothing',
  ]);
  await say(pat, 'aim');
  await say(quinn, 'shoot ana with my pistol', roll('ATTACK', 15));
  // 15 and a WP bonus of 2 are met on 17 to 20.
  expect(byKey(await due(pat))).toMatchObject({
    dodge: { quote: '1 action, 20%' },
    parry: { refusal: 'Gunfire cannot be parried.' },
  });
  await say(pat, 'dodge', roll('DEFENSE', 17));
  await say(gm, 'place ana exposed');
  expect(await pat.characterSummary({ id: ana.id })).toMatchObject({
    gauges: expect.arrayContaining([expect.objectContaining({ key: 'actions', current: 2 })]),
    statuses: [{ key: 'exposed' }],
  });
  await say(gm, 'remove cy');
  await say(quinn, 'surrender');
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

test('each step of a plan has its own target, weapon and place, and the plan’s line says them all', async () => {
  const { gm, pat, ana, id, say, due } = await newFight(['Cy', {}]);
  await gm.overrideChaosEarthSheet({ characterId: ana.id, weapons: ['Rifle', 'Knife'] });
  await say(gm, 'set actions ana 9');
  const [pistol, rifle, knife] = (await gm.character({ id: ana.id })).chaosEarth.weapons.map((each) => each.id);
  const [, bo, cy] = (await gm.encounter({ id })).combatants.map((each) => each.id);
  const plan = async () => (await pat.encounter({ id })).chaosEarth.fighters[0].plan;
  const choices = { 'step-1': 'BURST', 'target-1': cy, 'gun-1': rifle, 'step-2': 'move', 'place-2': 'the roof' };
  const { text } = await pat.action({
    id: byKey(await due(pat))['declare-steps'].id,
    arguments: argumentsOf({ ...choices, 'step-3': knife, 'target-3': bo }),
  });
  expect(text).toBe('plan Burst at Cy with Rifle then Move to the roof then Knife at Bo');

  await say(
    pat,
    'plan called shot at bo in the head then burst with rifle at cy then reload, then two weapons with pistol and rifle then move to the roof then try to bar the door then knife at bo',
  );
  expect(await plan()).toMatchObject([
    { mode: 'CALLED', weaponId: pistol, targetId: bo, location: 'head' },
    { mode: 'BURST', weaponId: rifle, targetId: cy },
    { kind: 'RELOAD', weaponId: rifle },
    { mode: 'TWO_WEAPONS', weaponId: pistol, offHandWeaponId: rifle, targetId: cy },
    { kind: 'OTHER', zone: 'the roof' },
    { kind: 'OTHER', description: 'bar the door' },
    { kind: 'STRIKE', weaponId: knife, targetId: bo },
  ]);
  await say(pat, 'attack cy called shot with my pistol in the leg');
  expect(await plan()).toMatchObject(Array(4).fill({ mode: 'CALLED', targetId: cy, location: 'leg' }));
  await expect(say(pat, 'plan burst then then reload')).rejects.toThrow('Not all of that was understood.');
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

test('a game master enters figures from their own book, line by line', async () => {
  const { gm, ana, say, sheet } = await newGame();
  const lines = ['set pp 20', 'bonus 2 to dodge', 'bonus 10 to driving', 'set actions a melee 5', 'set full sdc 35'];
  for (const line of [...lines, 'minor affinity for luck', 'forget handguns']) await say(gm, `Ana: ${line}`);
  expect(await sheet(ana)).toMatchObject({
    attributes: { pp: 20 },
    bonuses: { dodge: 2 },
    skills: [{ percent: 65 }],
    attacksPerMelee: 5,
    sdc: { max: 35 },
    luck: 'MINOR',
    proficiencies: [],
  });
  expect(textOf(await say(gm, 'damage ana 7'))).toBe('Gwen updates Ana: SDC from 35 to 28.');
  for (const line of ['set shots 7', 'set experience 250', 'set sdc 3', 'damage ana 99', 'set hit points 1'])
    await say(gm, line.startsWith('set') ? `Ana: ${line}` : line);
  expect(await sheet(ana)).toMatchObject({ weapons: [{ loaded: 7 }], experience: 250, hitPoints: { current: 1 } });
  await expect(say(gm, 'Ana: set shots 21')).rejects.toThrow('20');
});

test('a plan names the passes of each step, and none for one that no longer fits', async () => {
  const { gm, pat, id, say } = await newFight();
  const passes = async () => (await pat.encounter({ id })).chaosEarth.fighters[0].plan.map((step) => step.passes);
  await say(pat, 'plan single shot then aimed shot then single shot');
  expect(await passes()).toEqual([[1], [2, 3], [4]]);
  await say(gm, 'set actions ana 2');
  expect(await passes()).toEqual([[1], [], [2]]);
});
