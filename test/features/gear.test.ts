import { faultsOfOffers } from '../support/actions';
import { newFight, newWorld } from '../support/specimens/world';
import { textOf } from '../support/table';

const SPECIAL = {
  BAMF: ['katana', 'Holy water (quart)'],
  BATTLE_DICE: ['RIFLE', 'Ceramic-Armor'],
  CHAOS_EARTH: ['Knife'],
};

describe.each(Object.keys(SPECIAL))('in %s', (system) => {
  let world;
  beforeEach(async () => (world = await newWorld(undefined, system, ['owner', 'spectator'])));

  test('a player adds gear for all to see, though the sheet is closed, and parts with it', async () => {
    const { gm, owner, spectator, characterId } = world;
    await gm.setSheetVisibility({ characterId, visibility: 'GAME_MASTER' });
    await owner.addGear({ characterId, name: 'Torch', quantity: 3 });
    const { character, entry } = await owner.addGear({ characterId, name: 'torch', quantity: 2 });
    expect(character.gear).toEqual([{ name: 'Torch', quantity: 5 }]);
    expect(textOf({ entry: await spectator.journalEntry({ id: entry.id }) })).toBe(
      "Olive adds 2 × torch to Mirela's gear.",
    );
    expect((await spectator.character({ id: characterId })).gear).toBeNull();
    expect(await spectator.journalEntry({ id: (await gm.addGear({ characterId, name: 'Map' })).entry.id })).toBeNull();

    await expect(owner.removeGear({ characterId, name: 'Torch', quantity: 6 })).toBeRefused(
      'RULE_VIOLATION',
      'quantity',
    );
    await expect(owner.removeGear({ characterId, name: 'Lamp' })).toBeRefused('BAD_USER_INPUT', 'name');
    const left = await owner.removeGear({ characterId, name: 'TORCH', quantity: 5 });
    expect(left.character.gear).toEqual([{ name: 'Map', quantity: 1 }]);
  });

  test('what has figures or a price is refused, and gear changes nothing else on the sheet', async () => {
    const { owner, characterId } = world;
    for (const name of SPECIAL[system])
      await expect(owner.addGear({ characterId, name })).toBeRefused('RULE_VIOLATION', 'name', /no ordinary gear/);
    await owner.addGear({ characterId, name: 'Sword of doom' });
    const { nodes } = await owner.characterHistory({ characterId, last: 1 });
    expect(nodes[0].changes.map(({ path }) => path.join('/'))).toEqual([
      `${system === 'BAMF' ? 'items' : 'gear'}/Sword of doom`,
    ]);
  });

  test('an article in a line is no part of the name', async () => {
    const { owner, campaignId, characterId } = world;
    for (const text of ['pack a rope', 'pack rope']) await owner.performText({ campaignId, text });
    expect((await owner.character({ id: characterId })).gear).toEqual([{ name: 'rope', quantity: 2 }]);
    await expect(owner.performText({ campaignId, text: `pack a ${SPECIAL[system][0]}` })).rejects.toThrow(
      /no ordinary gear/,
    );
  });

  test('it is an action and a line, unless the campaign says otherwise', async () => {
    const { gm, owner, campaignId, characterId } = world;
    const offered = async () =>
      (await owner.characterActions({ id: characterId })).filter(({ key }) => key.endsWith('-gear'));
    await owner.performText({ campaignId, text: 'pack 3 candles' });
    await owner.performText({ campaignId, text: 'use up 1 candles' });
    expect((await owner.character({ id: characterId })).gear).toEqual([{ name: 'candles', quantity: 2 }]);
    expect(await faultsOfOffers(world, owner, await offered())).toEqual([]);

    await gm.updateCampaign({ campaignId, playersAddGear: false });
    await expect(owner.addGear({ characterId, name: 'Rope' })).toBeRefused('FORBIDDEN');
    expect((await offered()).map(({ key }) => key)).not.toContain('add-gear');
    expect((await gm.addGear({ characterId, name: 'Rope' })).character.gear).toHaveLength(2);
  });
});

test('a player adds no money, and nothing to a draft or in a fight', async () => {
  const world = await newWorld(undefined, 'BAMF', ['owner']);
  const { gm, owner, campaignId, characterId } = world;
  await gm.grantBamfItems({ characterId, items: [{ item: 'Gold', type: 'MONEY', quantity: 5 }] });
  await expect(owner.addGear({ characterId, name: 'gold' })).toBeRefused('RULE_VIOLATION', 'name');
  const draft = (await owner.createBamfCharacter({ campaignId, name: 'Ana' })).character;
  await expect(owner.addGear({ characterId: draft.id, name: 'Rope' })).toBeRefused(
    'RULE_VIOLATION',
    'characterId',
    /draft/,
  );
  await newFight(world);
  await expect(owner.addGear({ characterId, name: 'Rope' })).toBeRefused('RULE_VIOLATION', 'characterId', /fight/);
});
