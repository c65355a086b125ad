import { downloaded } from '../support/exported-file';
import { GAMES, newMatchup } from '../support/matchups';
import { awardTo, takeStep } from '../support/stored-bytes';
import { newTable } from '../support/table';

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

describe('a history of several chains', () => {
  const AWARDS = 40;
  let gm, campaignId, id, made;
  beforeAll(async () => {
    const table = await newTable();
    ({ gm, campaignId } = table);
    ({ id } = await table.character());
    made = (await awardTo(gm, id)).entry.sequence - 1;
    for (let count = 1; count < AWARDS; count++) await awardTo(gm, id);
  });
  const read = async (fields) => (await gm.request(`{ character(id: "${id}") { ${fields} } }`)).character;

  test('is exported as the balance that each award left, and now and then as a whole sheet', async () => {
    const revisions = JSON.parse(await downloaded(gm, id)).revisions.slice(1);
    expect(
      revisions.map(({ patch, document }) => patch ?? { balances: { plusPoints: [document.balances.plusPoints] } }),
    ).toEqual(upTo(AWARDS).map((points) => ({ balances: { plusPoints: [points] } })));
    const whole = revisions.filter(({ document }) => document).length;
    expect([whole >= 2, whole <= AWARDS / 5]).toEqual([true, true]);
  });

  test('gives the sheet as of every entry', async () => {
    const sheets = await read(
      upTo(AWARDS)
        .map((n) => `n${n}: asOf(sequence: ${made + n}) { bamf { plusPoints } }`)
        .join(' '),
    );
    expect(Object.values(sheets).map(({ bamf }) => bamf.plusPoints)).toEqual(upTo(AWARDS));
  });

  test.each([
    ['first', 'after', 'endCursor', 'hasNextPage', 'push'],
    ['last', 'before', 'startCursor', 'hasPreviousPage', 'unshift'],
  ])('is paged through by `%s`', async (size, from, cursor, more, add) => {
    const balances = [];
    for (let pageInfo = { [more]: true }; pageInfo[more];) {
      const place = pageInfo[cursor] ? `${from}: "${pageInfo[cursor]}"` : '';
      const { history } = await read(
        `history(${size}: 3 ${place}) { nodes { changes { to } } pageInfo { ${cursor} ${more} } }`,
      );
      balances[add](...history.nodes.map(({ changes }) => Number(changes[0]?.to ?? 0)));
      ({ pageInfo } = history);
    }
    expect(balances).toEqual([0, ...upTo(AWARDS)]);
  });

  test('is rewound to any entry, after an import too', async () => {
    const copy = (await gm.uploadCampaign({ file: await downloaded(gm, campaignId) })).campaignId;
    for (const points of [31, 2, 17]) {
      await gm.rewindCampaign({ campaignId: copy, toSequence: made + points });
      const { campaign } = await gm.request(
        `{ campaign(id: "${copy}") { characters { nodes { bamf { plusPoints } } } } }`,
      );
      expect(campaign.characters.nodes).toEqual([{ bamf: { plusPoints: points } }]);
    }
  });
});

test.each(GAMES)('in %s, the usual step changes a small part of a fight, and only that is exported', async (system) => {
  const matchup = await newMatchup(system, 10, 10);
  const { gm, campaignId } = matchup;
  const { encounterId } = await matchup.start();
  for (let step = 0; step < 11; step++) await takeStep(matchup, encounterId);

  const file = await downloaded(gm, campaignId);
  const { revisions } = JSON.parse(file);
  const { id } = revisions.find(({ document }) => document?.kind === 'encounter');
  const [whole, ...steps] = revisions.filter((row) => row.id === id).map((row) => JSON.stringify(row).length);
  expect(steps).toHaveLength(11);
  expect(steps.sort((one, other) => one - other)[5]).toBeLessThan(whole / 5);
  expect(await downloaded(gm, (await gm.uploadCampaign({ file })).campaignId)).toBe(file);
});
