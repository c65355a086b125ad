import { groupBy } from '../../../kernel/rules/grouping';
import { refuse } from '../../../kernel/rules/refusal';
import { listed } from '../../../kernel/rules/text/wording';
import type { Parameter } from '../form';
import { blaming, fillIn, isDue, type Offer, type Option, optionsIn, plainOfferOf } from '../offers';
import { actorOf } from '../situations';
import { lineOf } from './lines';
import { LineReader, type Reading } from './readings';
import { type Addressed, LineScope } from './scope';
import { COST, Line } from './words';

const MOST_OFFERED = 8;
export const MOST_COMPLETIONS = 25;
/** How many sets of arguments are put to the rules, for each line that is wanted. */
const TRIES_A_LINE = 3;
const NOT_UNDERSTOOD = 'Not all of that was understood.';

/** Decisions first, and then the closest readings. */
const byLikelihood = (a: Reading, b: Reading): number =>
  a.cost - b.cost || Number(isDue(b.option)) - Number(isDue(a.option));

const argumentsOf = ({ given }: Reading): string =>
  Array.from(given, ([key, values]) => JSON.stringify([key, values.toSorted()]))
    .sort()
    .join();

/** The closest first, and each only once. */
async function readingsOf(reader: LineReader, options: readonly Option[]): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const option of options) {
    const found = (await reader.readingsOf(option)).sort(byLikelihood);
    for (const [first] of groupBy(found, argumentsOf).values()) if (first) readings.push(first);
  }
  return readings.sort(byLikelihood);
}

const unstatedIn = ({ parameters }: Offer, { given }: Reading): Parameter | undefined =>
  parameters.find(({ key, stated }) => stated && !given.has(key));

/** A reading once for each choice of the first parameter that it leaves unsaid, or of the one whose word it ends on. */
async function widened(reading: Reading, lastWord?: string): Promise<Reading[]> {
  const filled = await fillIn(reading.option, reading.given);
  const next =
    unstatedIn(filled, reading) ??
    filled.parameters.find(({ key, word }) => word !== undefined && word === lastWord && !reading.given.has(key));
  if (!next?.choices) return [reading];
  return next.choices.map(({ value }) => ({ ...reading, given: new Map([...reading.given, [next.key, [value]]]) }));
}

/** Up to `most` lines that the rules allow, and the first offer that they barred. */
async function linesFor(scope: LineScope, readings: readonly Reading[], most: number) {
  const lines = new Set<string>();
  let barred: Offer | undefined;
  for (const { option, given } of readings.slice(0, most * TRIES_A_LINE)) {
    if (lines.size === most) break;
    const offer = await plainOfferOf(scope.context, option, given);
    if (offer.refusal) barred ??= offer;
    else lines.add(await lineOf(scope, offer));
  }
  return { lines: [...lines], barred };
}

async function widenedAll(readings: readonly Reading[], most: number, lastWord?: string): Promise<Reading[]> {
  const all: Reading[] = [];
  for (const reading of readings) if (all.length < most * TRIES_A_LINE) all.push(...(await widened(reading, lastWord)));
  return all;
}

const bare = (options: readonly Option[]): Reading[] =>
  options.map((option) => ({ option, given: new Map(), cost: 0 })).sort(byLikelihood);

async function refuseWithLines(scope: LineScope, why: string, readings: readonly Reading[]): Promise<never> {
  const { lines, barred } = await linesFor(scope, readings, MOST_OFFERED);
  if (lines.length === 0 && barred?.refusal) {
    const { refusal, order, definition } = barred;
    // The rules' answer to what was not asked for would mislead, if it stood alone.
    if (why === NOT_UNDERSTOOD && order)
      refuse('BAD_USER_INPUT', 'text', `${why} The nearest action (${definition.label}) is barred: ${refusal.message}`);
    throw blaming('text', refusal);
  }
  const quoted = lines.map((line) => `"${line}"`);
  refuse('BAD_USER_INPUT', 'text', lines.length > 0 ? `${why} Try ${listed(quoted, 'or')}.` : why);
}

async function read(scope: LineScope, { rest, situations }: Addressed, stillTyping: boolean) {
  const options = situations.flatMap((situation) => optionsIn(scope.context, situation));
  const line = new Line(rest, stillTyping);
  const reader = new LineReader(scope.context.campaignId, line);
  return { line, reader, options, readings: await readingsOf(reader, options) };
}

/** `Mirela roll stealth` is `Mirela: roll stealth`, if it means nothing as it stands. */
async function readWhole(scope: LineScope, text: string) {
  const plain = await read(scope, await scope.address(text), false);
  const addressed = plain.readings.length === 0 ? await scope.addressWithoutColon(text) : undefined;
  const named = addressed && (await read(scope, addressed, false));
  return named?.readings.some(({ option }) => actorOf(option.situation)) ? named : plain;
}

/** What can be done as a character or as nobody, as rolling dice can, is done as the character if there is just one. */
function closestOf(readings: readonly Reading[]): Reading[] {
  const tied = readings.filter(({ cost }) => cost - (readings[0]?.cost ?? 0) < COST.wordOfText / 100);
  const asNobody = tied.filter(({ option }) => option.situation.of === 'campaign');
  const asSomeone = tied.filter(({ option }) => option.situation.of !== 'campaign');
  const commands = new Set(tied.map(({ option }) => option.definition.command));
  if (commands.size > 1 || asNobody.length !== 1) return tied;
  return asSomeone.length === 1 ? asSomeone : asNobody;
}

/** Why a line has no one meaning. What to say instead takes the rules to find, so it is worked out only if it is wanted. */
interface Unclear {
  why: string;
  near(): Reading[] | Promise<Reading[]>;
}

/** The one action that a line means, if there is one. It never guesses. */
export async function meaningIfAny(scope: LineScope, text: string): Promise<Offer | null> {
  const meant = await interpret(scope, text);
  return 'why' in meant ? null : meant;
}

/** Likewise, or a refusal with lines that would work. */
export async function meaningOf(scope: LineScope, text: string): Promise<Offer> {
  const meant = await interpret(scope, text);
  return 'why' in meant ? refuseWithLines(scope, meant.why, await meant.near()) : meant;
}

async function interpret(scope: LineScope, text: string): Promise<Offer | Unclear> {
  const { line, reader, options, readings } = await readWhole(scope, text);
  if (options.length === 0) refuse('FORBIDDEN', null, 'There is nothing that you can do in this campaign.');
  const closest = closestOf(readings);
  if (closest.length === 0) {
    const verbs = options.filter((option) => reader.verbsOf(option).length > 0);
    if (verbs.length === 0) return { why: 'That names nothing that you can do now.', near: () => bare(options) };
    const near = async () => widenedAll(await nearestReadings(scope, line, verbs), MOST_OFFERED);
    return { why: NOT_UNDERSTOOD, near };
  }

  const offers: { offer: Offer; unstated: Parameter | undefined }[] = [];
  for (const reading of closest.slice(0, MOST_OFFERED * TRIES_A_LINE)) {
    const offer = await plainOfferOf(scope.context, reading.option, reading.given);
    offers.push({ offer, unstated: unstatedIn(offer, reading) });
  }
  // What the rules bar is no rival meaning.
  const allowed = offers.filter(({ offer }) => !offer.refusal);
  const [first = offers[0], another] = allowed;
  if (first && !another && offers.length === closest.length && !first.unstated) return first.offer;
  const why =
    !another && first?.unstated ? `${first.unstated.label}: say which.` : 'That could mean more than one thing.';
  return { why, near: () => widenedAll(closest, MOST_OFFERED) };
}

/** The readings of the longest beginning of a line that has any. */
async function nearestReadings({ context }: LineScope, line: Line, options: readonly Option[]): Promise<Reading[]> {
  for (let length = Math.min(line.words.length - 1, MOST_OFFERED); length > 0; length--) {
    const readings = await readingsOf(new LineReader(context.campaignId, new Line(line.slice(0, length))), options);
    if (readings.length > 0) return readings;
  }
  return bare(options);
}

/** Whole lines that a text could become and that the rules allow, likeliest first. */
export async function completionsOf(scope: LineScope, text: string): Promise<string[]> {
  const { line, reader, options, readings: all } = await read(scope, await scope.address(text), true);
  // Once a line has its verb, the word that is being typed is not the beginning of another.
  const begun = all.filter(({ option }) => reader.verbsOf(option).some(({ from }) => from < line.words.length - 1));
  const readings = begun.length > 0 ? begun : all;
  const likely =
    line.words.length === 0 ? bare(options) : await widenedAll(readings, MOST_COMPLETIONS, line.words.at(-1)?.folded);
  return (await linesFor(scope, likely, MOST_COMPLETIONS)).lines;
}
