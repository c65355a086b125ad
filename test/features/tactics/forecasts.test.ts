import { deviationsOf, GAMES, newMatchup, newOpenMatchup, playRepeatedly } from '../../support/matchups';

describe.each(GAMES)('in %s', (system) => {
  // `npm run bench -- agreement` plays 500, and holds them to a narrower bound.
  test('a forecast agrees with fights that are played through the API', async () => {
    const matchup = await newOpenMatchup(system);
    const { encounterId, combatantIds } = await matchup.start();
    const before = await matchup.gm.encounter({ id: encounterId });
    const forecast = await matchup.gm.forecast({ encounterId, seed: 1 });
    expect(await matchup.gm.encounter({ id: encounterId })).toEqual(before);
    expect(forecast).toMatchObject({ fights: 250, sides: [{ side: 'Party' }, { side: 'Bandits' }] });
    expect(forecast.combatants.map(({ combatantId }) => combatantId)).toEqual(combatantIds);
    const deviations = deviationsOf(forecast, await playRepeatedly(matchup, encounterId, 40));
    expect(Object.entries(deviations).filter(([, errors]) => !(errors < 6))).toEqual([]);
  });

  test('a forecast follows orders but asks nobody, and is for game masters', async () => {
    const { gm, pat, party, start } = await newMatchup(system, 1, 1);
    const { encounterId, combatantIds } = await start();
    const [{ key, current }] = (await gm.characterSummary({ id: party[0] })).gauges;
    const ask = { kind: 'ASK', below: [{ gauge: key, value: current + 1 }] };
    // A hero who attacked could fell the foe before it surrenders.
    await gm.setOrders({ encounterId, combatantId: combatantIds[0], orders: [{ kind: 'DEFEND' }, ask] });
    await gm.setOrders({ encounterId, combatantId: combatantIds[1], orders: [{ kind: 'SURRENDER' }] });
    const { sides, combatants, undecided } = await gm.forecast({ encounterId, fights: 30, seed: 1 });
    expect([sides[0].wins.probability, undecided.probability]).toEqual([1, 0]);
    expect(combatants[1].withdraws.probability).toBe(1);
    await expect(pat.forecast({ encounterId })).toBeRefused('FORBIDDEN', 'encounterId');
  });
});

test('another campaign’s forecast is answered beside a long one, and comes out as it does alone', async () => {
  const [long, short] = [await newMatchup('BAMF', 4, 8), await newOpenMatchup('BAMF')];
  const endless = { encounterId: (await long.start()).encounterId, fights: 10_000 };
  const asked = { encounterId: (await short.start()).encounterId, fights: 40, seed: 7 };
  const alone = await short.gm.forecast(asked);
  const cancelling = new AbortController();
  const outcomes = [1, 2, 3].map(() =>
    long.gm.forecast(endless, { signal: cancelling.signal }).catch((error) => error),
  );
  // The third is refused once the other two are under way.
  const refusal = await Promise.race(outcomes);
  const beside = await short.gm.forecast(asked);
  cancelling.abort();
  expect(refusal.code).toBe('RATE_LIMITED');
  expect(beside).toEqual(alone);
  expect((await Promise.all(outcomes)).filter(({ fights }) => fights)).toEqual([]);
});
