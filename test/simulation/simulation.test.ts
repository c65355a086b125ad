import { MUTATIONS } from '../support/schema';
import { newStore } from '../support/server';
import { Deployment } from './deployment';
import { Report } from './report';
import { Simulation } from './simulation';

const report = new Report();
const deployment = new Deployment((what, details) => report.fault(what, details));
let store;
beforeAll(async () => {
  store = await newStore();
  await deployment.start(store, 1);
});
afterAll(async () => {
  await deployment.stop();
  await store.remove();
});

test('every specimen, and random, repeated and stale commands, leave each campaign sound and portable', async () => {
  const simulation = new Simulation(deployment, report, '1');

  await simulation.tour();
  await simulation.batch(report.sent + 600);

  expect([...report.faults.values()]).toEqual([]);
  expect(MUTATIONS.filter((name) => !report.mutations[name]?.accepted)).toEqual([]);
  expect(report.accepted / report.sent).toBeGreaterThan(1 / 2);
  expect(Object.keys(report.counts)).toEqual(
    expect.arrayContaining([
      'replies lost',
      'decisions in fights',
      'rolls verified',
      'campaigns exported and imported',
    ]),
  );
}, 600_000);
