import 'reflect-metadata';
import { readFileSync } from 'node:fs';
import { told } from '../../api/kernel/rules/events';
import { keyed, outcomeOf, RESULTS } from '../../api/kernel/rules/facts/roll-keys';
import { coreEventTypes, isCoreEvent, tellEvent } from '../../api/kernel/rules/tell';
import { MODULES } from '../../api/server/modules';
import { exportOf } from '../support/backups';
import { shapeOf } from '../support/event-audit';
import { faultsOf } from '../support/fact-audit';
import { randomJournal } from '../support/random-journals';
import { sampleEvents } from '../support/sample-events';

const FIGHTS = 8;
const SYSTEMS = MODULES.games.map(({ rules }) => [rules.key, rules]);

const eventsIn = ({ entries }) => entries.flatMap(({ events }) => events);
const released = (key) => eventsIn(JSON.parse(readFileSync(exportOf('0.1.0', key, 'campaign'), 'utf8')));
const fought = (key) =>
  Array.from({ length: FIGHTS }, (_, seed) => eventsIn(randomJournal(key, seed, 'GAME_MASTER'))).flat();

function faultsIn(system, events) {
  const unlike = new Map(events.map((event) => [shapeOf(event), event]));
  return [...new Set([...unlike.values()].flatMap((event) => faultsOf(system, event)))];
}

describe.each(SYSTEMS)('in %s', (key, system) => {
  test('every type of event has in its fields all that its text says, and nothing that its text withholds', () => {
    const samples = [...sampleEvents(key)];
    expect(new Set(samples.map(({ type }) => type))).toEqual(new Set([...coreEventTypes(), ...system.eventTypes]));
    expect(faultsIn(system, key === 'BAMF' ? samples : samples.filter((event) => !isCoreEvent(event)))).toEqual([]);
  });

  describe.each([
    ['0.1.0 stored', released],
    ['random fights store', fought],
  ])('what %s', (_, eventsOf) => {
    let events;
    beforeAll(() => void (events = eventsOf(key)));

    test('has those fields too', () => {
      expect(events.length).toBeGreaterThan(10);
      expect(faultsIn(system, events)).toEqual([]);
    });

    // The key of a result that is not listed would change with its wording.
    test('has a listed key for each result', () => {
      const reader = { knows: () => true, nameOf: String, memberName: String, idOf: String, gameMaster: true };
      const rolls = events.flatMap((event) => tellEvent(system, event, reader).rolls ?? []);
      const isListed = (result) =>
        RESULTS.find(result) ?? (outcomeOf(result).notes.length > 0 && RESULTS.find(result.split(', ')[0]));
      const unlisted = rolls.filter(({ purpose, result }) => purpose !== 'ABILITY_SCORE' && !isListed(result));
      expect(rolls.length).toBeGreaterThan(0);
      expect([...new Set(unlisted.map(({ result }) => result))]).toEqual([]);
    });
  });
});

describe('the audit finds', () => {
  const event = { type: 'LEAPT', actor: 'a', feet: 12, over: 'Moat' };
  const reads = (to) => to.knows({ kind: 'sheet', id: 'a' });

  test.each([
    ['a number that is in no field', ({ feet }) => ({ text: `${feet} feet` }), 'feet is in the text alone'],
    [
      'a name that is in no field',
      ({ over }) => ({ text: over }),
      'its text has a number or a name that is in no field',
    ],
    [
      'a field that is not filtered like the text',
      ({ feet }, to) => told(reads(to) ? `${feet} feet` : 'far', { kind: 'Movement', feet }),
      'feet is withheld from the text alone',
    ],
    ['a field that the type lacks', () => told('', { kind: 'Movement', over: 'Moat' }), 'Movement.over misfits'],
  ])('%s', (_, tell, fault) => {
    expect(faultsOf({ tell }, event)).toContain(`LEAPT: ${fault}`);
  });
});

// Clients hold on to these keys, so a rule that is reworded must go on giving them.
test.each([
  ['success, as a natural 1 always is', { key: 'success', notes: ['natural'] }],
  ['category 3, past any armor', { key: 'hit', number: 3, notes: ['past-armor'] }],
  ['a hit', { key: 'hit', number: null }],
  ['hit, critical', { key: 'hit', notes: ['critical'] }],
  ['notices nothing', { key: 'failure' }],
  ['out for 1 hour, 2 minutes and 3 seconds', { key: 'out-for', number: 3723, notes: [] }],
  ['the shield loses a point of soak', { key: 'worn', subject: 'shield' }],
  ['Strength 45', { key: 'score', subject: 'Strength', number: 45 }],
  ['level 2', { key: 'level', number: 2 }],
  ['12 MD', { key: 'mega-damage', number: 12 }],
])('the result "%s" has its key', (result, outcome) => {
  expect(outcomeOf(result)).toMatchObject(outcome);
});

test.each([
  ['fatigue', 'fatigue', null],
  ['target’s speed', 'targets-speed', null],
  ['related Lock/Unlock', 'related', 'Lock/Unlock'],
  ['aim ×3', 'aim', '3'],
  ['ice (-10, halved)', 'halved-penalty', 'ice'],
])('the modifier "%s" has its key', (name, key, subject) => {
  expect(keyed([{ name, amount: 1 }])).toEqual([{ name, amount: 1, key, subject }]);
});
