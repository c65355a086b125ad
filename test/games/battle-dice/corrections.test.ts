import { byKey } from '../../support/actions';
import { roll } from '../../support/table';
import { newParty } from './party';

test('a game master sets exact wounds, dice and items, and what is left out stays', async () => {
  const { gm, pat, ann, say, sheet } = await newParty();
  for (const line of [
    'condition hp 12 body 9',
    'condition fatigue 7 difficult',
    'pool guns d12s 1 d10s 0 d4s 2',
    'pool guns penalty 3',
    'mark pistol shots 5',
    'mark pistol as broken',
  ])
    await say(gm, `Ann: ${line}`);
  const { skills, items, ...rest } = await sheet(ann);
  expect(rest).toMatchObject({
    hitPoints: { current: 12 },
    bodyPoints: { current: 9 },
    fatigue: 7,
    fatigueTier: 'DIFFICULT',
  });
  expect(skills.find(({ key }) => key === 'guns')).toMatchObject({ rank: 2, dice: [12, 4, 4], forgotten: 3 });
  expect(items.find(({ name }) => name === 'Pistol')).toMatchObject({ state: 'BROKEN', shots: 5 });
  await expect(say(gm, 'Ann: pool melee d12s 0')).rejects.toThrow('A skill has from 1 to 30 dice.');

  const hers = Object.keys(byKey(await pat.characterActions({ id: ann.id })));
  expect(hers.filter((key) => key.startsWith('set-'))).toEqual([]);
});

test('a draft’s attributes are rolled once, in the place of those that were chosen', async () => {
  const { gm, pat, say, sheet } = await newParty();
  const [bran, cora] = [(await say(pat, 'create Bran')).character, (await say(pat, 'create Cora')).character];
  const all = (face) => Array(10).fill(roll('ABILITY_SCORE', face, face, face));
  await say(pat, 'Bran: learn guns 2');
  await pat.rollBattleDiceAttributes({ characterId: bran.id });
  await expect(pat.rollBattleDiceAttributes({ characterId: bran.id })).rejects.toThrow('they stand');
  await expect(say(pat, 'Bran: set strength 9')).rejects.toThrow('they stand');
  await expect(pat.rollBattleDiceAttributes({ characterId: cora.id })).rejects.toThrow('You have rolled for Bran');

  await say(gm, 'Bran: roll attributes', ...all(5));
  const { attributes, skills } = await sheet(bran);
  expect(attributes.map(({ score }) => score)).toEqual(Array(10).fill(15));
  expect(skills.map(({ name, pool }) => `${name} ${pool}`)).toEqual(['Battle Dice 3d10', 'Guns 2d10']);
  await gm.approveCharacter({ characterId: bran.id });
  await expect(gm.rollBattleDiceAttributes({ characterId: bran.id })).rejects.toThrow('in play already');
});
