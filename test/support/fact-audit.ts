import { getNullableType, isLeafType, isListType, isNonNullType } from 'graphql';
import { factsOf } from '../../api/kernel/graphql/declare/event';
import { keyed, outcomeOf } from '../../api/kernel/rules/facts/roll-keys';
import { tellEvent } from '../../api/kernel/rules/tell';
import { clockText, durationText, WEEK } from '../../api/kernel/rules/time/units';
import { alterations } from './closed-sheets';
import { hasOwnId, schema } from './schema';

const nameFor = (id) => `Name${id.replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;

const readerWho = (knows, gameMaster = false) => ({
  gameMaster,
  knows,
  author: 'Gwen',
  nameOf: (id) => (knows({ kind: 'record', id }) ? nameFor(id) : 'someone'),
  memberName: nameFor,
  idOf: (_kind, id) => id,
});

const GAME_MASTER = readerWho(() => true, true);

/** Players who read no sheet, or one party's alone, or do not know of one party. */
const playersFor = ({ actor, target }) => [
  readerWho(({ kind }) => kind === 'record'),
  ...[actor, target]
    .filter(Boolean)
    .flatMap((party) => [
      readerWho(({ kind, id }) => kind === 'record' || id === party),
      readerWho(({ id }) => id !== party),
    ]),
];

const keyedRoll = ({ result, modifiers, targetModifiers, ...roll }) => ({
  ...roll,
  outcome: outcomeOf(result),
  modifiers: keyed(modifiers),
  targetModifiers: keyed(targetModifiers),
});

/** An event's text, and its fields as a client gets them. */
export function served(system, event, reader = GAME_MASTER) {
  const { text, rolls = [], detail } = tellEvent(system, event, reader);
  const { kind, ...facts } = detail ? factsOf(detail) : { kind: 'Plain' };
  return { text, kind, facts, rolls: rolls.map(keyedRoll) };
}

/** The numbers and words in a value, with the length of each list. The English of a phrase does not count. */
function leavesOf(value) {
  if (Array.isArray(value)) return [value.length, ...value.flatMap(leavesOf)];
  if (value === null || typeof value !== 'object') return [value];
  const isFilledIn = 'text' in value && (value.subject !== null || value.number !== null);
  return Object.entries(value).flatMap(([name, part]) => (name === 'text' && isFilledIn ? [] : leavesOf(part)));
}

const numbersIn = (text) => String(text).match(/\d+(?:\.\d+)?/g) ?? [];

/** The ways in which a text may spell out seconds. */
const timesOf = (seconds) => [
  clockText(seconds),
  durationText(seconds),
  `${Math.floor(seconds / WEEK)} weeks ${durationText(seconds % WEEK)}`,
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
];

/** The numbers and names of the text that are in no field. */
function onlyInText(event, { text, facts, rolls }) {
  const leaves = leavesOf([facts, rolls]);
  const spans = rolls.filter(({ outcome }) => /-(for|in)$/.test(outcome.key)).map(({ outcome }) => outcome.number);
  const times = [facts.seconds, facts.clock, ...spans].filter((each) => typeof each === 'number').flatMap(timesOf);
  const numbers = new Set([...leaves, ...times].flatMap(numbersIn));
  const words = leaves.join('\n').toLowerCase();
  const parties = [event.actor, event.target].filter(Boolean);
  const names = leavesOf({ ...event, type: null, secrets: null })
    .filter((each) => typeof each === 'string' && /^\p{Lu}\p{Ll}[^\d]*$/u.test(each) && !parties.includes(each))
    .filter((name) => text.includes(name) && !words.includes(name.toLowerCase()))
    .filter((name) => !rolls.some(({ outcome }) => outcome.key === outcomeOf(name).key));
  return [...numbersIn(text).filter((number) => !numbers.has(number)), ...names];
}

/** What the schema could not serve of a value, or has no field for. */
function misfits(type, value, path) {
  if (value === null || value === undefined) return isNonNullType(type) || value === undefined ? [path] : [];
  const bare = getNullableType(type);
  if (isListType(bare)) return value.flatMap((each) => misfits(bare.ofType, each, path));
  if (!isLeafType(bare)) {
    // A part's id is its place, and no fact.
    const { id: _, ...facts } = bare.getFields();
    return misfitFields(hasOwnId(bare) ? bare.getFields() : facts, value, path);
  }
  if (bare.name === 'Int') return Number.isInteger(value) ? [] : [path];
  return (bare.getValue ? bare.getValue(value) : typeof value === typeof bare.serialize(value)) ? [] : [path];
}

const misfitFields = (fields, value, path) =>
  Object.keys({ ...fields, ...value }).flatMap((name) =>
    name in fields ? misfits(fields[name].type, value[name], `${path}.${name}`) : [`${path}.${name}`],
  );

/** Who is in an event, and the words of rules, which are held to the fields by their numbers. */
const UNALTERED = /^(type|actor|target|secrets)\b|\b(result|reckoning)$/;
const COMMON = schema.getType('GameEvent').getFields();
const fieldsOf = ({ facts, rolls }) => JSON.stringify([facts, rolls]);

/** Each way in which an event's fields and its text disagree, for a game master or for any player. */
export function faultsOf(system, event) {
  const faults = [];
  const whole = served(system, event);
  const altered = [...alterations(event)].filter(([path]) => !UNALTERED.test(path));
  for (const reader of [GAME_MASTER, ...playersFor(event)]) {
    const usual = served(system, event, reader);
    const own = Object.entries(schema.getType(`${usual.kind}Event`).getFields()).filter(([name]) => !(name in COMMON));
    for (const path of misfitFields(Object.fromEntries(own), usual.facts, usual.kind)) faults.push(`${path} misfits`);
    if (onlyInText(event, usual).length > 0) faults.push('its text has a number or a name that is in no field');
    const fields = fieldsOf(usual);
    for (const [path, other] of altered) {
      const changed = served(system, other, reader);
      // No such constant exists.
      if (changed.text.includes('undefined')) continue;
      const [inText, inFields] = [changed.text !== usual.text, fieldsOf(changed) !== fields];
      if (inText && !inFields) faults.push(`${path} is in the text alone`);
      if (inFields && !inText && served(system, other).text !== whole.text)
        faults.push(`${path} is withheld from the text alone`);
    }
  }
  return faults.map((fault) => `${event.type}: ${fault}`);
}
