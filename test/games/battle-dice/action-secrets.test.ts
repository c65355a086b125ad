import { argumentsOf, byKey } from '../../support/actions';
import { recruit } from '../../support/battle-dice';
import { mutate, textOf } from '../../support/table';
import { newFight } from './party';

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
    return withoutIds(seen);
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
  expect(await quote(other.pat)).toBe('2 of 15 action points, normal speed, 75% to hit an average person who takes it');
  expect(await quote(other.gm)).toBe('2 of 15 action points, normal speed, 19% to hit at best');
});
