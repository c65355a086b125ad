import { armed, awaited, blowOf, blowsOf, fightAt } from '../../support/fight';
import { newTable, roll, textOf } from '../../support/table';

let table, gm, pat;
beforeAll(async () => {
  table = await newTable({ playersEnterRolls: true });
  ({ gm } = table);
  pat = await table.join();
});

const newFight = (cast) => fightAt(table, pat, cast);
const fighter = ({ encounter }, { id }) => encounter.bamf.fighters.find(({ combatantId }) => combatantId === id);
const refit = ({ characterId, weaponId }, figures) => gm.updateBamfItem({ characterId, itemId: weaponId, figures });
const QUICK = roll('INITIATIVE', 1);

test('a player breaks a move off midway, and dodges as a snap action', async () => {
  const { Ana, encounterId, advance } = await newFight({ Ana: { at: 0, player: pat }, Bo: { at: 99, ready: 10 } });
  await Ana.declare({ moveTo: { x: 40, y: 0 }, run: true });
  await pat.advanceEncounter({ encounterId, untilSegment: 3 });
  expect(fighter(await pat.abortBamfAction(Ana.ids), Ana)).toMatchObject({ position: { x: 15 }, nextSegment: 4 });
  expect(awaited(await advance())).toEqual([4, 'Ana']);
  const snapped = await pat.snapBamfAction({
    ...Ana.ids,
    action: { stance: { kind: 'FULL_DEFENSE' } },
    rolls: [roll('CHECK', 40), roll('INITIATIVE', 2)],
  });
  expect(fighter(snapped, Ana)).toMatchObject({ stance: 'FULL_DEFENSE', nextSegment: 4 + 2 });
  await expect(pat.advanceEncounter({ encounterId, untilSegment: 3 })).toBeRefused('RULE_VIOLATION', 'untilSegment');
});

test('a move goes on without initiative, and ends in flight', async () => {
  const { Ana, advance } = await newFight({ Ana: { player: pat }, Bo: { ready: 10 } });
  await Ana.declare({ moveFeet: 5, keepMoving: true });
  expect(awaited(await advance())).toEqual([2, 'Ana']);
  await Ana.declare({ flee: true });
  expect((await advance()).encounter).toMatchObject({ ended: true, winningSide: 'Bo', bamf: { segment: 2 + 6 } });
});

test('the encounter shows its timeline, who must decide, and what they can do', async () => {
  const { Ana, Bo, encounterId, advance } = await newFight({
    Bo: armed('Longbow', { at: 30 }),
    Ana: armed('Rapier', { at: 0, ready: 2, player: pat }),
  });
  await Bo.attack(Ana);
  await advance();
  const { timeline, decisions } = (await pat.encounter({ id: encounterId })).bamf;
  expect(timeline).toMatchObject([
    { segment: 2, kind: 'DECISION', combatantId: Ana.id },
    { segment: 4 + 1, kind: 'ATTACK', combatantId: Bo.id, targetId: Ana.id },
  ]);
  expect(decisions).toMatchObject([{ combatantId: Ana.id }]);
  const options = await pat.bamfActionOptions(Ana.ids);
  expect(options).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ itemId: Ana.weaponId, allowed: false, barred: expect.stringMatching(/30 feet away/) }),
      expect.objectContaining({ kind: 'MOVE', run: true, allowed: true, segments: 2 }),
    ]),
  );
  expect(await pat.bamfActionOptions(Bo.ids)).toBeNull();
  expect((await gm.bamfActionOptions(Bo.ids)).filter(({ allowed }) => allowed)).toMatchObject([{ kind: 'ABORT' }]);
});

test('one event tells a blow through parry, shield, armor and stun, with every number', async () => {
  const { Ana, Bo, advance } = await newFight({
    Bo: armed('Rapier', { player: pat, armor: 'Leather' }),
    Ana: armed('Long Sword', { ready: 1 }),
  });
  await gm.grantBamfItems({ characterId: Bo.characterId, items: [{ item: 'Medium Shield', equipped: true }] });
  const stance = { kind: 'FULL_DEFENSE', way: 'BLOCK', weaponId: Bo.weaponId };
  await Bo.declare({ stance }, roll('DEFENSE', 50), roll('INITIATIVE', 10));
  await advance();
  await Ana.declare({ attack: Ana.at(Bo, { stun: true, pullTo: 5 }) }, roll('ATTACK', 2), roll('CHECK', 50), QUICK);
  const blow = blowOf(await advance(roll('SHIELD', 30)));
  expect(blow).toMatchObject({
    defense: 'BLOCK',
    shifts: [{ name: 'pulled', amount: -1 }],
    category: 5 - 1 - 1,
    damage: 12,
    soaked: 3 + 3,
    surfaceDamage: 6,
    deepDamage: 0,
  });
  expect(blow.rolls.map(({ purpose }) => purpose)).toEqual(['ATTACK', 'DEFENSE', 'CHECK', 'SHIELD']);
  expect(blow.text).toContain('4 × 3 = 12 damage: 3 stopped by the medium shield, 3 soaked, 6 surface, 0 deep');
});

test('a cautious boxer gives up one of two attacks to turn on another target', async () => {
  const { Ana, Bo, Cy, advance } = await newFight({
    Ana: { player: pat, skills: { 'Martial Arts': 50 } },
    Bo: { ready: 10 },
    Cy: { ready: 10 },
  });
  await pat.chooseMartialArtsMove({ characterId: Ana.characterId, art: 'Martial Arts', move: 'Martial Attack' });
  const action = { stance: { kind: 'CAUTIOUS' }, attack: Ana.at(Bo), moreAttacks: [Ana.at(Bo)] };
  expect(fighter(await Ana.declare(action, roll('ATTACK', 30), QUICK), Ana).defensesLeft).toBe(2);
  await pat.switchBamfTarget({ ...Ana.ids, targetId: Cy.id });
  expect(blowsOf(await advance())).toMatchObject([{ target: { name: 'Cy' }, segment: 4, rolls: [{ total: 60 }] }]);
});

test('a rifle is drawn, fires a burst, is reloaded on the move, and sprays', async () => {
  const { Ana, Bo, Cy, advance } = await newFight({
    Ana: armed('Small caliber rifle', { player: pat }),
    Bo: { ready: 10 },
    Cy: { ready: 10 },
  });
  await refit(Ana, { traits: ['BURST', 'AUTOMATIC'], magazine: 12 });
  await gm.unequipBamfItem({ characterId: Ana.characterId, itemId: Ana.weaponId });
  await Ana.declare(
    { drawId: Ana.weaponId, attack: Ana.at(Bo, { burst: true }) },
    roll('ATTACK', 50),
    roll('ATTACK', 99),
  );
  expect(blowsOf(await advance())).toMatchObject([
    { segment: 1 + 3, damage: 4 },
    { segment: 1 + 3, damage: 0 },
  ]);

  const spray = { weaponId: Ana.weaponId, degrees: 90, targetIds: [Bo.id, Cy.id] };
  await expect(Ana.declare({ spray })).toBeRefused('RULE_VIOLATION', 'action.spray.weaponId', /holds 9/);
  for (const { ids } of [Bo, Cy]) await gm.updateBamfCombatant({ ...ids, nextSegment: 50 });
  const action = { moveFeet: 20, whileMoving: true, reloadId: Ana.weaponId, spray };
  await Ana.declare(action, QUICK, roll('ATTACK', 10), roll('ATTACK', 31));
  expect(blowsOf(await advance())).toMatchObject([
    { segment: 4 + 1 + 3 + 3, shifts: [{ name: 'walking' }], category: 3 - 1 },
    { rolls: [{ total: 31 + 20 }], category: 0 },
  ]);
});

test('an axe is thrown at the range and into the cover that the game master names, and no player may', async () => {
  const { Ana, Bo, advance } = await newFight({ Ana: armed('Hand Axe', { player: pat }), Bo: { ready: 10 } });
  const circumstances = { range: 'MEDIUM', cover: 'HALF', conditions: 1 };
  await expect(Ana.declare({ attack: Ana.at(Bo, { circumstances }) })).toBeRefused('FORBIDDEN');
  await gm.setBamfCircumstances({ ...Ana.ids, targetId: Bo.id, circumstances });
  await Ana.declare({ attack: Ana.at(Bo, { thrown: true }) }, roll('ATTACK', 10), QUICK);
  expect(blowOf(await advance())).toMatchObject({ segment: 4 + 1, category: 4 - 1 - 2 + 1 });
});

test('a grenade scatters, and cover takes from its blast', async () => {
  const { Ana, Bo, advance } = await newFight({
    Ana: armed('Fragmentation Grenade', { at: 0, player: pat }),
    Bo: { at: 21, ready: 10 },
  });
  await gm.updateBamfCombatant({ ...Bo.ids, situation: { softCover: 1 } });
  const grenade = { weaponId: Ana.weaponId, at: { x: 21, y: 0 } };
  await Ana.declare({ grenade }, roll('ATTACK', 30), roll('SCATTER', 10), QUICK);
  const text = textOf(await advance());
  expect(text).toContain('It lands 15 feet from its mark');
  expect(text).toContain('Bo is 15 feet from a blast: category 3, -1 soft cover, so category 2. 13 damage');
});

test('one who is spent faints in setting out to run, and is then attacked where they lie', async () => {
  const { Ana, Bo, Cy, advance } = await newFight({
    Ana: { at: 0, player: pat },
    Bo: armed('Mace', { at: 5, ready: 1 }),
    Cy: { at: 99, ready: 10 },
  });
  await gm.updateBamfCombatant({ ...Cy.ids, side: 'Ana' });
  await gm.overrideBamfSheet({ characterId: Ana.characterId, tal: -3 });
  await Ana.declare({ moveTo: { x: 300, y: 0 }, run: true }, roll('CHECK', 100));
  const fainted = await advance();
  expect([textOf(fainted), fighter(fainted, Ana)]).toMatchObject([
    expect.stringContaining('Ana falls unconscious'),
    { phase: 'OUT', position: { x: 0 } },
  ]);
  await Bo.attack(Ana, roll('ATTACK', 30), QUICK);
  expect(blowOf(await advance())).toMatchObject({ category: 3, damage: 9 });
});

test('with lethality on, the blow that fells may kill', async () => {
  const deadly = await newTable();
  await deadly.gm.configureBamfCampaign({ campaignId: deadly.campaignId, houseRules: { lethality: true } });
  const { Ana, Bo, advance } = await fightAt(deadly, null, { Ana: armed('Long Sword'), Bo: { ready: 10 } });
  await Ana.attack(Bo, roll('ATTACK', 1));
  expect(blowOf(await advance(roll('SURVIVAL', 50))).rolls[1]).toMatchObject({ target: 50, result: 'the blow kills' });
  expect((await deadly.sheet(Bo.character)).condition.state).toBe('DEAD');
});
