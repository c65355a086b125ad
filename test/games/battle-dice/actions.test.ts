import { byKey, faultsOfOffers, unreachedMutations } from '../../support/actions';
import { ACTIONS } from '../../../api/games/battle-dice/actions';
import { itemId, MIRELA, recruit } from '../../support/battle-dice';
import { roll } from '../../support/table';
import { newFight, newParty } from './party';

const ARSENAL = {
  ...MIRELA,
  strength: 16,
  gear: ['Sword', 'Pistol', 'Rifle', 'Flamer', 'Screamer', 'Jet Pack', 'Cloak'],
};

const performed = new Set();
const untried = (actions) => actions.filter(({ key }) => !performed.has(key));

function faultsOf(table, client, actions) {
  for (const { key, refusal } of actions) if (refusal === null) performed.add(key);
  return faultsOfOffers(table, client, actions);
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
      expect(await faultsOf(table, client, actions)).toEqual([]);
    }
  });

  test('for a draft', async () => {
    const { table, pat, say } = await newParty();
    const { character } = await say(pat, 'create Bran');
    for (const line of ['buy knife', 'learn bolt']) await say(pat, `Bran: ${line}`);
    expect(await faultsOf(table, pat, await pat.characterActions({ id: character.id }))).toEqual([]);
  });

  test.each([
    ['declaring', { until: 'DECLARING' }, [], 'pat', 'declare Attack'],
    ['choosing a place', { until: 'ORDERING' }, [], 'pat', 'go'],
    ['a turn', { figures: ARSENAL }, [], 'pat', 'attack Goblin 2 with Flamer'],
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
    expect(await faultsOf(table, fight[who], actions)).toEqual([]);
  });

  test('for one who changes their mind, or steps in', async () => {
    const { table, gm, pat, ann, goblin, say } = await newFight({ watch: true });
    await say(pat, 'retreat');
    const actions = (await pat.characterActions({ id: ann.id })).filter(({ key }) => key.startsWith('instead'));
    expect(byKey(actions)['instead-attack']).toMatchObject({ due: false, refusal: null });
    expect(await faultsOf(table, pat, actions)).toEqual([]);
    for (const line of ['pass', 'Ann: pass', 'hold']) await say(gm, line);
    expect(byKey(await gm.characterActions({ id: goblin.id }))['take-held-turn'].due).toBe(true);
  });

  test('for one who has things to repair and improve', async () => {
    const { table, gm, pat, ann, say } = await newParty();
    await gm.overrideBattleDiceSheet({
      characterId: ann.id,
      items: [{ itemId: itemId(ann, 'Pistol'), state: 'JAMMED', shots: 1 }],
    });
    await say(gm, 'Ann: cast mend', roll('CHECK', 3, 3, 4), roll('IMPROVEMENT', 1, 1, 1));
    expect(await faultsOf(table, pat, untried(await pat.characterActions({ id: ann.id })))).toEqual([]);
  });

  test.each([
    ['on her turn', 'move', []],
    ['as a change of mind', 'move', ['Ann: do wave']],
    ['to pre-empt, having declared a move', 'move', ['Ann: pass', 'Goblin 2: do dig extremely slow']],
    ['to pre-empt, having declared a spell', 'cast', ['Ann: pass', 'Goblin 2: do dig extremely slow']],
    ['with a turn in hand', 'move hold', []],
  ])('for a flier with every means, %s', async (_, declared, lines) => {
    const { table, gm, pat, ann, say } = await newFight({ figures: ARSENAL, until: 'DECLARING' });
    const pool = roll('ACTION_POINTS', 7, 8);
    await gm.overrideBattleDiceSheet({
      characterId: ann.id,
      items: [{ itemId: itemId(ann, 'Rifle'), state: 'JAMMED', shots: 1 }],
    });
    for (const line of ['place ann x -10 level 2', `Ann: declare ${declared} watching`]) await say(gm, line);
    await say(gm, 'Goblin 2: declare watching', roll('INITIATIVE', 10), roll('INITIATIVE', 1), pool, pool);
    const dive = declared.endsWith('hold') ? [] : ['Ann: dive', 'Goblin 2: pass'];
    for (const line of [...dive, ...lines]) await say(gm, line);
    expect(await faultsOf(table, pat, untried(await pat.characterActions({ id: ann.id })))).toEqual([]);
  });

  test.each([
    ['hand-over', []],
    ['instead-hand-over', ['Ann: do wave']],
    ['preempt-hand-over', ['Ann: do wave', 'Goblin 2: pass', 'Ann: pass', 'Goblin 2: do dig extremely slow']],
  ])('for one with a friend at hand: %s', async (key, lines) => {
    const { table, gm, pat, ann, say, encounterId } = await newFight({ until: 'DECLARING' });
    const pool = roll('ACTION_POINTS', 7, 8);
    await say(gm, 'Ann: declare other watching');
    await say(gm, 'Goblin 2: declare watching', roll('INITIATIVE', 10), roll('INITIATIVE', 1), pool, pool);
    const friend = { characterId: (await recruit(table, 'Bran')).id, side: 'us', position: { x: 0, y: 5 } };
    await gm.addBattleDiceCombatants({ encounterId, combatants: [friend] });
    for (const line of lines) await say(gm, line);
    const offer = byKey(await pat.characterActions({ id: ann.id }))[key];
    expect([offer.refusal, await faultsOf(table, pat, [offer])]).toEqual([null, []]);
  });

  test('for a game master who runs a fight', async () => {
    const { table, gm, say, offers, two } = await newFight();
    for (const name of ['Ogre', 'Troll']) await recruit(table, name);
    for (const line of ['add ogre', 'remove ogre', 'surprise goblin', 'Ann: retreat']) await say(gm, line);
    await gm.updateBattleDiceCombatant({ ...two, stressed: true });
    expect(await faultsOf(table, gm, untried(await offers(gm)))).toEqual([]);
  });

  test('and these tests have performed every action of the game', () => {
    expect(untried(ACTIONS).map(({ key }) => key)).toEqual([]);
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
