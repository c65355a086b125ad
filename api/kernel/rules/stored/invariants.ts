import { brokenGear } from '../gear';
import { LIMITS } from '../limits';
import type { EncounterRecord, GameRecord } from '../records';
import type { RuleSystem } from '../system';
import { isName } from '../text/wording';
import { isFeatureRecord, rulesOf } from './record-kinds';

/** In the year 5138. */
const LAST_DEADLINE = 1e14;

export const brokenDeadline = (at: number): string[] =>
  at >= 0 && at < LAST_DEADLINE ? [] : [`its deadline is ${at}`];

const brokenTimes = (...times: (number | null | undefined)[]): string[] =>
  times.flatMap((time) =>
    time == null || (Number.isSafeInteger(time) && time >= 0) ? [] : `it has the game time ${time}`,
  );

function brokenTactics({ secondsToDecide: seconds = 1, combatants }: EncounterRecord): string[] {
  const orders = combatants.flatMap((combatant) => combatant.orders?.list ?? []);
  const figures = orders.flatMap(({ below, foeWithin }) => [foeWithin ?? 0, ...below.map(({ value }) => value)]);
  return [
    ...(seconds >= 1 && seconds <= LIMITS.secondsToDecide ? [] : [`it allows ${seconds} seconds for a decision`]),
    ...figures
      .filter((figure) => Math.abs(figure) > LIMITS.amount)
      .map((figure) => `an order has the figure ${figure}`),
  ];
}

/** What is wrong with one record, by the shared rules and by its system's. */
export function brokenInvariants(system: RuleSystem, record: GameRecord): string[] {
  const broken = system.brokenInvariants(record);
  if ('name' in record && !isName(record.name)) broken.push('its name is blank or holds a control character');
  if (record.kind === 'world') broken.push(...brokenTimes(record.time, record.unstamped?.fights));
  if (record.kind === 'character') {
    broken.push(...brokenTimes(record.lived?.until, record.lived?.nextDue), ...brokenGear(record.gear));
    if (record.alias !== null && !isName(record.alias)) broken.push('its alias is blank or holds a control character');
    for (const [currency, balance] of Object.entries(record.balances)) {
      if (!Number.isInteger(balance) || balance < 0) broken.push(`its balance of ${currency} is ${balance}`);
    }
  }
  if ('model' in record) broken.push(...brokenInvariants(system, record.model));
  if (isFeatureRecord(record)) broken.push(...(rulesOf(record).brokenInvariants?.(record) ?? []));
  if (record.kind === 'encounter') {
    for (const at of [record.dueAt, record.deadline?.at, record.resumeAt])
      if (at !== undefined) broken.push(...brokenDeadline(at));
    broken.push(...brokenTactics(record));
    broken.push(...brokenTimes(record.time, ...record.combatants.map(({ behind }) => behind)));
    const characters = new Set(record.combatants.map(({ character }) => character));
    if (characters.size < record.combatants.length) broken.push('a character fights in it twice');
  }
  return broken;
}
