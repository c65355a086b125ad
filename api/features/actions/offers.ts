import type { ActionDefinition, Order, Situation, Suggestion } from '../../kernel/graphql/declare/action';
import { giveWay } from '../../kernel/host/turns';
import { barTo } from '../../kernel/identity/permission';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { Refusal } from '../../kernel/rules/refusal';
import { repertoireOf } from './catalog';
import { type Answers, Form, type Parameter } from './form';
import { actorOf } from './situations';

/** An action in one situation. */
export interface Option {
  definition: ActionDefinition;
  situation: Situation;
}

/** An option with a value for each parameter, and what the rules say to that. */
export interface Offer extends Option {
  parameters: readonly Parameter[];
  /** Null if it is refused before there is an input. */
  order: Order | null;
  refusal: Refusal | null;
  suggested: boolean;
  /** These two are worked out when they are first read. */
  quote?: string | null | undefined;
  line?: string;
}

/** How many sets of choices are put to the rules, in search of defaults that they allow. */
const MOST_TRIES = 24;
/** A refusal that stays the same through so many choices of a parameter is not about that parameter. */
const MOST_REPEATS = 2;
const NO_ANSWERS: Answers = new Map();

export const isDue = ({ definition: { decides }, situation }: Option): boolean =>
  decides === 'IF_AWAITED' ? 'awaited' in situation && situation.awaited : decides === true;

/** The actions that are listed in a situation, barred or not. */
export function optionsIn({ system, seat }: CommandContext, situation: Situation): Option[] {
  if ('encounter' in situation && situation.encounter.ended) return [];
  const { bySubject, own } = repertoireOf(system);
  const awaited = 'awaited' in situation && situation.awaited;
  const draft = actorOf(situation)?.draft;
  return (bySubject.get(situation.of) ?? [])
    .filter((each) => awaited || each.decides !== true)
    .filter((each) => !draft || !own.has(each) || each.command.evenIfDraft)
    .filter((each) => barTo(seat, each.command) === null && each.offered(situation))
    .map((definition) => ({ definition, situation }));
}

/** Asks an action's questions, without asking the rules. */
export async function fillIn(option: Option, given: Answers, preferred = NO_ANSWERS): Promise<Offer> {
  const form = new Form(given, preferred);
  const filled = { ...option, parameters: form.parameters, suggested: false };
  try {
    const order = await option.definition.order(option.situation, form);
    form.objectToTheRest();
    return { ...filled, order, refusal: form.objection ?? null };
  } catch (error) {
    if (error instanceof Refusal) return { ...filled, order: null, refusal: form.objection ?? error };
    throw error;
  }
}

/** Finds choices that the rules allow for the parameters that are still open. If there are none, gives the first refusal. */
async function search(context: CommandContext, option: Option, given: Answers, preferred: Answers): Promise<Offer> {
  let tries = 0;

  async function tryFrom(answers: Answers, firstOpen: number): Promise<Offer> {
    tries++;
    await giveWay(context.campaignId);
    const offer = await fillIn(option, given, answers);
    offer.refusal ??= (await offer.order?.tryOut(context)) ?? null;
    if (!offer.refusal) return offer;
    for (const [index, { key, choices = [], usual, meant, values }] of offer.parameters.entries()) {
      if (index < firstOpen || usual || meant || given.has(key) || preferred.has(key)) continue;
      let repeats = 0;
      for (const { value } of choices.filter((choice) => choice.value !== values[0])) {
        if (tries >= MOST_TRIES || repeats >= MOST_REPEATS) break;
        const other = await tryFrom(new Map([...answers, [key, [value]]]), index + 1);
        if (!other.refusal) return other;
        if (other.refusal.message === offer.refusal.message) repeats++;
      }
    }
    return offer;
  }
  return tryFrom(preferred, 0);
}

const answersOf = (values: Suggestion['values'] = {}): Answers =>
  new Map(Object.entries(values).map(([key, value]) => [key, [value].flat().map(String)]));

/** What the server would do at a decision: the game's first suggestion that is allowed, or else the first such action. */
async function suggestionIn(context: CommandContext, situation: Situation): Promise<Offer | undefined> {
  const due = optionsIn(context, situation).filter(isDue);
  function* candidates(): Iterable<Suggestion> {
    yield* repertoireOf(context.system).suggest?.(situation) ?? [];
    yield* due.map(({ definition }) => ({ action: definition }));
  }
  for (const { action, values } of due.length > 0 ? candidates() : []) {
    const option = due.find(({ definition }) => definition === action);
    const offer = option && (await search(context, option, NO_ANSWERS, answersOf(values)));
    if (offer && !offer.refusal && offer.parameters.every(isFilled)) return { ...offer, suggested: true };
  }
  return undefined;
}

export const isFilled = ({ required, values }: Parameter): boolean => !required || values.length > 0;

/** An option with these arguments. What they leave open takes the default that `offersIn` shows, if the rules still allow that. */
export async function offerOf(context: CommandContext, option: Option, given: Answers): Promise<Offer> {
  const suggestion = isDue(option) ? await suggestionIn(context, option.situation) : undefined;
  if (suggestion?.definition !== option.definition) return search(context, option, given, NO_ANSWERS);
  if (given.size === 0) return suggestion;
  const near = await search(
    context,
    option,
    given,
    new Map(suggestion.parameters.map(({ key, values }) => [key, values])),
  );
  return near.refusal ? search(context, option, given, NO_ANSWERS) : near;
}

/** As `offerOf`, for a typed line: what it leaves out is as usual, whatever the server would suggest. */
export const plainOfferOf = (context: CommandContext, option: Option, given: Answers): Promise<Offer> =>
  search(context, option, given, NO_ANSWERS);

/** Every action of these situations, with its defaults. */
export async function offersIn(context: CommandContext, situations: readonly Situation[]): Promise<Offer[]> {
  const offers: Offer[] = [];
  for (const situation of situations) {
    const suggestion = await suggestionIn(context, situation);
    for (const option of optionsIn(context, situation))
      offers.push(
        option.definition === suggestion?.definition ? suggestion : await plainOfferOf(context, option, NO_ANSWERS),
      );
  }
  return offers.filter(({ refusal }) => refusal?.code !== 'FORBIDDEN');
}

/** The command's own fields mean nothing to one who sent an action, so a refusal names this one in their place. */
export const blaming = (field: string, { code, violations }: Refusal): Refusal =>
  new Refusal(
    code,
    violations.map((each) => ({ ...each, field: each.field && field })),
  );
