import { z } from 'zod';
import { refuse } from '../../../kernel/rules/refusal';
import type { Exchange } from '../../../kernel/web/route';
import { operation, tool } from '../tool';
import { ENTRY, entry, entryLines, FIGHT, fight, fightLines, inBrackets, lowered, mention, named } from './parts';

const chosen = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.string().array()]))
  .optional()
  .describe('Values for an action’s parameters, by key. Those left out take their defaults.');

const argumentsOf = (given: z.infer<typeof chosen>) =>
  given && Object.entries(given).map(([key, value]) => ({ key, values: [value].flat().map(String) }));

const OFFER = 'id text quote refusal due suggested label';
const offer = z.object({
  id: z.string(),
  text: z.string(),
  quote: z.string().nullable(),
  refusal: z.string().nullable(),
  due: z.boolean(),
  suggested: z.boolean(),
  label: z.string(),
});
type Offer = z.infer<typeof offer>;

const offerLine = ({ id, text, quote, due, suggested }: Offer): string =>
  `- ${text}${inBrackets(suggested ? 'suggested' : due && 'due', quote)} [${id}]`;

const isAllowed = ({ refusal }: Offer) => refusal === null;

function offerLines(offers: readonly Offer[]): string[] {
  const allowed = offers.filter(isAllowed).sort((a, b) => Number(b.due) - Number(a.due));
  return [
    ...(allowed.length > 0 ? allowed.map(offerLine) : ['There is nothing for you to do here now.']),
    ...new Set(offers.flatMap(({ label, refusal }) => (refusal === null ? [] : `Not now: ${label}. ${refusal}`))),
  ];
}

const readOffers = operation(
  `query ($id: ID!) { node(id: $id) {
    ... on Campaign { actions { ${OFFER} } }
    ... on Character { actions { ${OFFER} } }
    ... on Encounter { ${FIGHT} actions { ${OFFER} } }
  } }`,
  z.object({
    node: z
      .union([fight.extend({ actions: offer.array() }), z.object({ actions: offer.array().optional() })])
      .nullable(),
  }),
);

const parameter = z.object({
  key: z.string(),
  label: z.string(),
  kind: z.string(),
  default: z.string().array(),
  required: z.boolean(),
  min: z.number().nullable(),
  max: z.number().nullable(),
  choices: z.object({ value: z.string(), label: z.string() }).array().nullable(),
});

const readAction = operation(
  `query ($id: ID!, $arguments: [ActionArgumentInput!]) { action(id: $id, arguments: $arguments) {
    ${OFFER} parameters { key label kind default required min max choices { value label } }
  } }`,
  z.object({ action: offer.extend({ parameters: parameter.array() }).nullable() }),
);

function parameterLine({ key, label, kind, default: values, required, min, max, choices }: z.infer<typeof parameter>) {
  const notes = inBrackets(
    lowered(kind),
    min !== null && max !== null && `${min} to ${max}`,
    values.length > 0 ? `now ${values.join(', ')}` : required && 'required',
  );
  const options = choices?.map((choice) =>
    choice.value === choice.label ? choice.value : `${choice.value} = ${choice.label}`,
  );
  return `  ${key}: ${label}${notes}${options ? `: ${options.join('; ')}` : ''}`;
}

async function actionLines(exchange: Exchange, id: string, given: z.infer<typeof chosen>): Promise<string[]> {
  const { action } = await readAction(exchange, { id, arguments: argumentsOf(given) });
  if (!action) refuse('NOT_FOUND', 'id', 'That action is not on offer. List the actions again.');
  const refusal = action.refusal === null ? [] : [`Not like this: ${action.refusal}`];
  return [offerLine({ ...action, id }), ...refusal, ...action.parameters.map(parameterLine)];
}

export const actions = tool({
  name: 'actions',
  description:
    'Lists what you can do with a fight, a character or a campaign, each as a line that "perform" takes. A fight waits for one of those marked due or suggested. With an action’s id, shows its parameters and what it would cost, and does nothing.',
  input: z.object({ id: z.string().describe('Of a fight, a character, a campaign or an action.'), arguments: chosen }),
  async run(exchange, { id, arguments: given }) {
    if (id.startsWith('action_')) return actionLines(exchange, id, given);
    const { node } = await readOffers(exchange, { id });
    if (!node?.actions) refuse('NOT_FOUND', 'id', 'There is no such fight, character or campaign.');
    return [...('combatants' in node ? fightLines(node) : []), ...offerLines(node.actions)];
  },
});

const performing = (mutation: string, input: string) =>
  operation(
    `mutation ($input: ${input}!) { performed: ${mutation}(input: $input) {
      replayed entry { ${ENTRY} } character { id name } encounter { ${FIGHT} actions { ${OFFER} } }
    } }`,
    z.object({
      performed: z.object({
        replayed: z.boolean(),
        entry: entry.nullable(),
        character: named.nullable(),
        encounter: fight.extend({ actions: offer.array() }).nullable(),
      }),
    }),
  );
const performAction = performing('performAction', 'PerformActionInput');
const performText = performing('performText', 'PerformTextInput');

const request = z.object({
  campaignId: z.string().optional().describe('Needed with text.'),
  text: z.string().optional().describe('Such as "roll 2d6 for the lock", or "Bran: attack goblin 2".'),
  characterId: z.string().optional().describe('With text: who acts, if the line does not say.'),
  actionId: z.string().optional().describe('In place of text: an id from "actions".'),
  arguments: chosen,
  idempotencyKey: z.string().optional().describe('Any new text. Repeat it if you retry, and nothing happens twice.'),
});

function send(exchange: Exchange, given: z.infer<typeof request>) {
  const { campaignId, text, characterId = null, actionId, idempotencyKey = null } = given;
  if (actionId !== undefined && text === undefined)
    return performAction(exchange, {
      input: { actionId, arguments: argumentsOf(given.arguments) ?? null, idempotencyKey },
    });
  if (actionId !== undefined || text === undefined || campaignId === undefined || given.arguments)
    refuse('BAD_USER_INPUT', null, 'Give either a campaignId and a text, or an actionId and its arguments.');
  return performText(exchange, { input: { campaignId, text, characterId, idempotencyKey } });
}

export const perform = tool({
  name: 'perform',
  description:
    'Does one thing in the game, given as a line of text or as an action’s id. The server applies the rules and rolls the dice. Tells what happened and, in a fight, what you must decide next.',
  input: request,
  writes: true,
  async run(exchange, given) {
    const { replayed, entry: written, character, encounter } = (await send(exchange, given)).performed;
    const told = written ? entryLines(written) : [];
    const due = encounter?.actions.filter((each) => each.due && isAllowed(each)) ?? [];
    return [
      ...(replayed ? ['Nothing new was done.'] : []),
      ...(told.length > 0 ? told : ['It is done, and the outcome is hidden from you.']),
      ...(encounter ? fightLines(encounter) : character ? [`Character: ${mention(character)}`] : []),
      ...(due.length > 0 ? ['Your turn:', ...due.map(offerLine)] : []),
    ];
  },
});
