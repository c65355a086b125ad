import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { auditRolls, BamfClient, facesFromSeed, verifyRolls } from 'bamf-sdk';
import { facesOf } from '../../api/kernel/pipeline/seeded-dice';
import { ROOT } from '../support/server';
import { newWorld } from '../support/specimens/world';
import { roll } from '../support/table';

let world, published;

beforeAll(async () => {
  world = await newWorld();
  const { gm, owner, campaignId, characterId } = world;
  published = await owner.livePlaySession({ campaignId });
  await gm.openPlaySession({ campaignId, name: 'The first night' });
  await owner.rollDice({ campaignId, notation: '20d6' });
  await gm.undoEntry({ entryId: (await owner.checkBamfSkill({ characterId, skill: 'Stealth' })).entry.id });
  await owner.rollDice({ campaignId, notation: 'd20+d4' });
  await gm.rollDice({ campaignId, notation: 'd6', rolls: [roll('FREE', 6)] });
  await gm.rollDice({ campaignId, notation: 'd100', secret: true });
  await gm.revealEntry({ entryId: (await gm.rollDice({ campaignId, notation: 'd100', secret: true })).entry.id });
  await gm.closePlaySession({ campaignId });
  await owner.rollDice({ campaignId, notation: 'd8' });
});

/** The player's client, with a server that lies: `change` alters each page of one list. */
function deceived(list, change, { url, owner, campaignId } = world) {
  const lying = async (url, init) => {
    const reply = await (await fetch(url, init)).json();
    const page = reply.data.campaign[list];
    if (page) page.nodes = change(page.nodes) ?? page.nodes;
    return Response.json(reply);
  };
  return verifyRolls(new BamfClient({ url, token: owner.token, fetch: lying }), { campaignId });
}
const withRolls = (entries) => entries.filter(({ rolls }) => rolls.length > 0);

test('hashes are published before any roll, and closing reveals the seeds and commits to the next', async () => {
  const { gm, owner, campaignId } = world;
  expect(published).toMatchObject({
    number: 1,
    openedAt: null,
    openDice: { seed: null, rolls: 0 },
    secretDice: { seed: null, rolls: null },
  });
  const hex = expect.stringMatching(/^[0-9a-f]{64}$/);
  const live = { number: 2, closedAt: null, openDice: { commitment: hex, seed: null }, secretDice: { seed: null } };
  expect((await owner.playSessions({ campaignId })).nodes).toMatchObject([
    {
      name: 'The first night',
      openDice: { commitment: published.openDice.commitment, seed: hex, rolls: 4 },
      secretDice: { seed: null, rolls: null },
    },
    live,
  ]);
  expect((await gm.playSessions({ campaignId })).nodes).toMatchObject([{ secretDice: { seed: hex, rolls: 2 } }, live]);
});

test('a session is opened once', async () => {
  const { gm, campaignId } = await newWorld();
  await gm.openPlaySession({ campaignId });
  await expect(gm.openPlaySession({ campaignId })).toBeRefused('RULE_VIOLATION', 'campaignId', /close it first/);
});

test('honest dice pass, undone ones too; secret ones are the game master’s to check', async () => {
  const { gm, owner, campaignId } = world;
  expect(await verifyRolls(owner, { campaignId, savedCommitments: [published.openDice.commitment] })).toEqual({
    verified: 4,
    sealed: 2,
    entered: 1,
  });
  expect(await verifyRolls(gm, { campaignId })).toEqual({ verified: 6, sealed: 1, entered: 1 });
});

test('a changed face fails', async () => {
  const changeFace = (entries) => {
    const [{ rolls, events }] = withRolls(entries);
    for (const { faces } of [rolls[0], events[0].rolls[0]]) faces[0] = (faces[0] % 6) + 1;
  };
  await expect(deceived('journal', changeFace)).rejects.toThrow(/but the open seed of play session 1 gives/);
});

test('an event that tells of other faces than were thrown fails', async () => {
  await expect(
    deceived('journal', (entries) => void withRolls(entries)[0].events[0].rolls[0].faces.pop()),
  ).rejects.toThrow(/which was not thrown/);
});

test.each([
  [1, /has roll 2 of the open seed of play session 1, where roll 1 was due/],
  [2, /lacks roll 2 of the open seed of play session 1/],
  [-1, /lacks roll 0 of the open seed of play session 2/],
])('a skipped open roll fails (%i)', async (index, problem) => {
  await expect(
    deceived('journal', (entries) => entries.filter((entry) => entry !== withRolls(entries).at(index))),
  ).rejects.toThrow(problem);
});

test('a seed other than the one committed to fails', async () => {
  await expect(deceived('playSessions', ([first]) => void (first.openDice.seed = '00'.repeat(32)))).rejects.toThrow(
    /not the one that was published/,
  );
  await expect(
    verifyRolls(world.owner, { campaignId: world.campaignId, savedCommitments: ['ab'.repeat(32)] }),
  ).rejects.toThrow(/no longer published/);
});

test('only what was rolled after its commitment was seen is proved, and what is gone is reported', async () => {
  const { owner, campaignId } = world;
  const { commitment } = published.openDice;
  const [first] = withRolls((await owner.journal({ campaignId })).nodes);
  const audit = (...sightings) => auditRolls(owner, { campaignId, sightings });
  expect(await audit()).toEqual({ verified: 4, proved: 0, sealed: 2, entered: 1, problems: [], lost: [] });
  expect(await audit({ commitment, sequence: first.sequence - 1, rolls: 4 })).toMatchObject({ proved: 4, lost: [] });
  expect(await audit({ commitment, sequence: first.sequence })).toMatchObject({ proved: 3 });
  const lost = [
    { commitment, sequence: 1, rolls: 5 },
    { commitment: 'ab'.repeat(32), sequence: 1 },
  ];
  expect(await audit(...lost)).toMatchObject({ verified: 4, problems: [], lost });
});

describe('arithmetic', () => {
  let sums;
  const FREE = { '4d6kh3': [5, 5, 2, 3], '(2d6+6)*5': [1, 2], '4d10>=8f1': [9, 1, 8, 5], '2d6!': [6, 3, 4] };

  beforeAll(async () => {
    sums = await newWorld();
    const { gm, campaignId, characterId } = sums;
    for (const [notation, faces] of Object.entries(FREE))
      await gm.rollDice({ campaignId, notation, rolls: [roll('FREE', ...faces)] });
    for (const face of [2, 99])
      await gm.checkBamfSkill({ characterId, skill: 'Stealth', difficulty: 'DIFFICULT', rolls: [roll('CHECK', face)] });
  });

  const eventsOf = (entries) => entries.flatMap(({ events }) => events);
  const lyingOf = (find, change) =>
    deceived('journal', (entries) => void change(eventsOf(entries).findLast(find)), sums);
  const isCheck = ({ type }) => type === 'SKILL_CHECKED';
  function succeed(event) {
    event.success = true;
    Object.assign(event.rolls[0], { result: 'success', outcome: { ...event.rolls[0].outcome, key: 'success' } });
  }
  /** As a careful liar would, with every sum that follows from it. */
  function claim(event, total) {
    event.total = total;
    for (const { outcome } of event.rolls) outcome.number = total;
  }

  test('honest sums pass, and each face says what it adds', async () => {
    const { gm, campaignId } = sums;
    const { entry } = await gm.rollDice({
      campaignId,
      notation: '3d6kh2-1d8',
      rolls: [roll('FREE', 5, 2, 3), roll('FREE', 7)],
    });
    expect(entry.events[0].rolls.map(({ values }) => values)).toEqual([[5, 0, 3], [-7]]);
    expect(entry.events[0]).toMatchObject({ formula: '$0 -$1', total: 1 });
    expect(await deceived('journal', () => {}, sums)).toMatchObject({ entered: 9 });
  });

  test('a changed total fails, with its result changed to suit', async () => {
    const lie = (event) => {
      succeed(event);
      event.rolls[0].total = 12;
    };
    await expect(lyingOf(isCheck, lie)).rejects.toThrow('makes 12 of [99] and its modifiers, which come to 129');
  });

  test.each([[-18], [0]])('a changed total fails, with the die said to count as %i', async (value) => {
    const lie = (event) => {
      succeed(event);
      Object.assign(event.rolls[0], { values: [value], total: value + 30 });
    };
    await expect(lyingOf(isCheck, lie)).rejects.toThrow(`counts [99] as [${value}]`);
  });

  test('a changed result fails, since other rolls show which way the target is met', async () => {
    await expect(lyingOf(isCheck, succeed)).rejects.toThrow(/calls 129 against \d+ a success, but entry/);
    await expect(lyingOf(isCheck, (event) => (event.success = true))).rejects.toThrow('both a success and a failure');
    await expect(lyingOf(isCheck, ({ rolls }) => (rolls[0].result = 'success'))).rejects.toThrow('both a success');
  });

  test.each([
    ['(2d6+6)*5', 'its total', (event) => claim(event, 50)],
    [
      '4d6kh3',
      'which die is dropped',
      (event) => {
        const [term] = event.terms;
        [term.dice[0].marks, term.dice[2].marks, term.total] = [['DROPPED'], [], 10];
        claim(event, 10);
      },
    ],
    [
      '4d10>=8f1',
      'its successes',
      (event) => {
        event.terms[0].dice[3].marks = ['SUCCESS'];
        event.terms[0].total = 2;
        claim(event, 2);
      },
    ],
    [
      '2d6!',
      'what a die is worth',
      (event) => {
        event.terms[0].dice[1].value = 5;
        event.terms[0].total = 15;
        claim(event, 15);
      },
    ],
    ['2d6!', 'a face among its terms', (event) => (event.terms[0].dice[1].face = 5)],
  ])('%s fails with a lie about %s', async (notation, _what, lie) => {
    await expect(lyingOf((event) => event.notation === notation, lie)).rejects.toThrow(/do not give|other dice/);
  });
});

test('the server and the SDK both give the test vectors of docs/dice.md', () => {
  const manual = readFileSync(join(ROOT, 'docs/dice.md'), 'utf8');
  const seed = /seed +([0-9a-f]{64})/.exec(manual)[1];
  const vectors = [...manual.matchAll(/^\| (\d+) +\| (\d+)d(\d+) +\| ([\d, ]+?) +\|/gm)];
  expect(vectors).toHaveLength(5);
  for (const [, index, count, sides, faces] of vectors) {
    for (const implementation of [facesOf, facesFromSeed])
      expect(implementation(seed, Number(index), Number(count), Number(sides)).join(', ')).toBe(faces);
  }
});
