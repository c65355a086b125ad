import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, name } from '../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Character } from '../../kernel/graphql/types/character';
import { Encounter } from '../../kernel/graphql/types/encounter';
import { type EnteredRollInput, EnteredRolls, InCampaignInput, KeyedInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload, madeBy } from '../../kernel/graphql/types/payloads';
import { notFound } from '../../kernel/identity/ids';
import { PLAYERS } from '../../kernel/identity/permission';
import { bySelfOrCharacter } from '../../kernel/pipeline/characters';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { tidyIfEnded } from '../../kernel/pipeline/encounters';
import type { CommandInput } from '../../kernel/pipeline/play';
import { requireLock } from '../../kernel/pipeline/unlocked';
import { findCharacter } from '../../kernel/reading/records/characters';
import { findEncounter } from '../../kernel/reading/records/encounters';
import { battlefieldOf } from '../../kernel/rules/fights/encounters';
import type { EncounterRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { ActionArgumentInput, answersIn, Arguments } from './arguments';
import { type ActionAddress, decodeActionId, noteTaken, optionAt } from './ids';
import { blaming, isFilled, type Offer, offerOf } from './offers';
import { actorOf, Situations } from './situations';
import { meaningOf } from './text/meaning';
import { LineScope } from './text/scope';

/** The records that a client most likely wants to read next. */
interface Performed {
  character: string | null;
  encounter: string | null;
}

@Output('With what the action was about.')
class PerformedPayload extends EntryPayload<Performed> {
  @Maybe(Character, 'The character who acted or was made, as it now is.')
  character(): Promise<Character | null> {
    const { view, result } = this.outcome;
    return oneOf(Character, result.character === null ? null : findCharacter(view, result.character));
  }

  @Maybe(Encounter, 'The fight that it was in or began, as it now is.')
  encounter(): Promise<Encounter | null> {
    const { view, result } = this.outcome;
    return oneOf(Encounter, result.encounter === null ? null : findEncounter(view, result.encounter));
  }
}

/** A fight never stands with nobody named. */
function runOn(context: CommandContext, encounter: EncounterRecord): void {
  const { scene, system } = context;
  context.runOn(encounter);
  const field = battlefieldOf(scene, encounter);
  if (encounter.ended || system.awaiting(field).length > 0 || system.awaitsGameMaster?.(field)) return;
  system.advance(scene, encounter);
  tidyIfEnded(context, encounter);
}

async function perform(
  context: CommandContext,
  offer: Offer,
  rolls: CommandInput['rolls'],
  field: string,
): Promise<Performed> {
  const { scene } = context;
  const { order, refusal, situation } = offer;
  if (refusal) throw blaming(field, refusal);
  const missing = offer.parameters.find((parameter) => !isFilled(parameter));
  if (missing) refuse('BAD_USER_INPUT', field, `${missing.label}: this must be given.`);
  if (!order) throw new Error(`The action ${offer.definition.key} has neither an input nor a refusal.`);
  if (offer.definition.command.permanent) await requireLock(context.db);

  const actor = actorOf(situation);
  const performed = {
    character: actor?.id ?? null,
    encounter: 'encounter' in situation ? situation.encounter.id : (actor?.encounter ?? null),
  };
  await order.send(context, rolls, (result) => {
    noteTaken(offer);
    const madeId = madeBy(result);
    const made = madeId === undefined ? undefined : scene.lookUp(madeId);
    if (made?.kind === 'character' || made?.kind === 'encounter') performed[made.kind] = made.id;
    // What a fight does is no part of a secret roll.
    if (performed.encounter !== null && !order.secret) runOn(context, scene.get('encounter', performed.encounter));
  });
  return performed;
}

const forwarding = { payload: PerformedPayload, allow: PLAYERS, forwards: true, nonNull: true };

@Input('An action to take.')
class ActionInput extends KeyedInput {
  @Required(id, 'The `id` of an `Action`.') actionId!: string;
  @Arguments() arguments?: ActionArgumentInput[] | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

const addressOf = ({ actionId }: ActionInput): ActionAddress =>
  decodeActionId(actionId) ?? notFound('action', 'actionId');

export const performAction = command({
  name: 'performAction',
  description:
    'Runs the command behind an action, for whoever may send that command. A parameter without an argument takes its default. If that leaves a fight waiting for nobody, it runs on.',
  input: ActionInput,
  ...forwarding,
  loads(input) {
    const { campaignId, subject } = addressOf(input);
    return { campaignId, via: { kind: 'action', field: 'actionId' }, targets: [], alongside: [subject] };
  },
  async run(context, input) {
    const option = optionAt(new Situations(context), addressOf(input), 'actionId');
    return perform(context, await offerOf(context, option, answersIn(input.arguments)), input.rolls, 'arguments');
  },
});

@Input('A typed line.')
class TextInput extends InCampaignInput {
  @Optional(id, 'Who acts. By default, the caller’s active character or their only one.') characterId?: string | null;
  @Required(name, 'Such as `attack goblin 2 with my sword`. It may begin with who acts, as in `Bran: pass`.')
  text!: string;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const performText = command({
  name: 'performText',
  description:
    'Reads a line as a person types it in chat, and performs the one action that it means. A line with two meanings or none is refused with lines that would work.',
  input: TextInput,
  ...forwarding,
  alwaysLocks: true,
  loads: bySelfOrCharacter.loads,
  async run(context, { characterId, text, rolls }) {
    const named = characterId == null ? undefined : context.character({ characterId });
    if (named) context.requireControl(named, 'characterId');
    const offer = await meaningOf(new LineScope(new Situations(context), named), text);
    return perform(context, offer, rolls, 'text');
  },
});
