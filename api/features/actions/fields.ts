import { ArgsType, Ctx, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import type { Situation } from '../../kernel/graphql/declare/action';
import { CheckedArgs, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, searchText, whole } from '../../kernel/graphql/declare/kinds';
import { AddedField, Costs, MaybeAddedField, MaybeQueryField, OnRequest } from '../../kernel/graphql/declare/output';
import { CostsEach } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character } from '../../kernel/graphql/types/character';
import { Encounter } from '../../kernel/graphql/types/encounter';
import { notFound, requireId } from '../../kernel/identity/ids';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { CampaignView } from '../../kernel/reading/campaign-view';
import type { Reader } from '../../kernel/reading/reader';
import { LIMITS } from '../../kernel/rules/limits';
import { CAMPAIGN_RECORD, WORLD_RECORD } from '../../kernel/rules/records';
import { Objections, Refusal } from '../../kernel/rules/refusal';
import { ActionArgumentInput, answersIn, Arguments } from './arguments';
import { decodeActionId, optionAt, suffixFor } from './ids';
import { type Offer, offerOf, offersIn } from './offers';
import { RecentAnswers } from './recent-answers';
import { Situations } from './situations';
import { loadInPlay } from './text/look-ups';
import { completionsOf, meaningIfAny, MOST_COMPLETIONS } from './text/meaning';
import { LineScope } from './text/scope';
import { Action } from './types';

export const LISTING_COST = 2_000;

/** Sized by the records that they hold on to. */
const listings = new RecentAnswers<{ scope: LineScope; offers: Offer[] }>(
  500,
  ({ scope }) => scope.context.stored.size,
);
/** So that only the first letter of a line loads anything. */
const typing = new RecentAnswers<LineScope>(2_000, ({ context }) => context.stored.size);

/** The campaign as a command of this member's would find it, with one more record and all that is in play for them. */
async function scopeOf(view: CampaignView, subject: string, characterId?: string | null): Promise<LineScope> {
  const { db } = view.reader;
  const found = await loadInPlay(db, view.id, view.seat.id, [CAMPAIGN_RECORD, WORLD_RECORD, subject]);
  const { loaded, inPlay } = found ?? notFound('campaign', 'id');
  const context = new CommandContext(db, view.id, view.seat, { ...loaded, spared: () => true });
  const named = characterId == null ? undefined : context.character({ characterId });
  return new LineScope(new Situations(context), named, inPlay);
}

async function actionsIn(
  view: CampaignView,
  subject: string,
  find: (all: Situations) => readonly Situation[],
  question = subject,
): Promise<Action[]> {
  const { scope, offers } = await listings.to(question, view, async () => {
    const scope = await scopeOf(view, subject);
    return { scope, offers: await offersIn(scope.context, find(scope.situations)) };
  });
  // Quotes and actors are read through the view.
  for (const record of scope.context.stored.values()) view.keep(record);
  return offers.map((offer) => new Action(view, scope, offer));
}

export async function findAction(
  reader: Reader,
  actionId: string,
  asMemberId: string | null,
  chosen?: ActionArgumentInput[] | null,
): Promise<Action | null> {
  const given = answersIn(chosen);
  const address = decodeActionId(actionId);
  const view = await reader.campaign(address?.campaignId, asMemberId);
  if (!view || !address) return null;
  const scope = await scopeOf(view, address.subject);
  const option = new Objections().attempt(() => optionAt(scope.situations, address, 'id'));
  if (!option) return null;
  const offer = await offerOf(scope.context, option, given);
  return new Action(view, scope, offer, suffixFor(chosen ?? []));
}

@ArgsType()
class ActionArgs {
  @Required(id, 'The `id` of an `Action`.') id!: string;
  @Arguments() arguments?: ActionArgumentInput[] | null;
}

@ArgsType()
class CompletionArgs {
  @Required(searchText, 'What has been typed so far.') text!: string;
  @Optional(id, 'Who acts, as for `performText`.') characterId?: string | null;
}

function typingScope(view: CampaignView, { characterId }: CompletionArgs): Promise<LineScope> {
  const local = characterId == null ? CAMPAIGN_RECORD : requireId('character', characterId, 'characterId').local;
  return typing.to(characterId ?? '', view, () => scopeOf(view, local, characterId));
}

@ArgsType()
class EncounterActionsArgs {
  @Optional(whole(0, LIMITS.combatants), 'Lists the decisions of only so many combatants, the first that are awaited.')
  deciders?: number | null;
}

@Resolver(() => Campaign)
export class CampaignActions {
  @Costs(LISTING_COST)
  @MaybeQueryField(
    Action,
    'An offered action, looked at again with these arguments: its refusal, its quote, and the choices that remain. Null if it is not on offer.',
  )
  action(@CheckedArgs(ActionArgs) args: ActionArgs, @Ctx() { reader }: RequestContext): Promise<Action | null> {
    return findAction(reader, args.id, null, args.arguments);
  }

  @OnRequest()
  @Costs(LISTING_COST)
  @AddedField([Action], 'What the caller can do that belongs to no character or fight, such as passing time.')
  @CostsEach(200)
  actions(@Root() { view }: Campaign): Promise<Action[]> {
    return actionsIn(view, CAMPAIGN_RECORD, ({ campaign }) => [campaign]);
  }

  @Costs(LISTING_COST)
  @AddedField([String], `Whole lines that this text could become, likeliest first; ${MOST_COMPLETIONS} at most.`)
  async completions(@Root() { view }: Campaign, @CheckedArgs(CompletionArgs) args: CompletionArgs): Promise<string[]> {
    return completionsOf(await typingScope(view, args), args.text);
  }

  @Costs(LISTING_COST)
  @MaybeAddedField(
    Action,
    'What `performText` would do with this line, with its arguments as the defaults. Null if it has no one meaning.',
  )
  async meaning(@Root() { view }: Campaign, @CheckedArgs(CompletionArgs) args: CompletionArgs): Promise<Action | null> {
    const scope = await typingScope(view, args);
    const offer = await meaningIfAny(scope, args.text).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (!offer) return null;
    for (const record of scope.context.stored.values()) view.keep(record);
    return new Action(view, scope, offer, suffixFor([args]));
  }
}

@Resolver(() => Character)
export class CharacterActions {
  @OnRequest()
  @Costs(LISTING_COST)
  @AddedField([Action], 'What the caller can do with this character now, in a fight or out of one.')
  @CostsEach(200)
  async actions(@Root() { seen }: Character): Promise<Action[]> {
    const { view, local, asOf, player } = seen;
    if (asOf !== null || !(view.sight.gameMaster || player === view.seat.id)) return [];
    return actionsIn(view, local, (all) => {
      const character = all.context.scene.find('character', local);
      return character ? all.ofCharacter(character) : [];
    });
  }
}

@Resolver(() => Encounter)
export class EncounterActions {
  @OnRequest()
  @Costs(LISTING_COST)
  @AddedField([Action], 'The decisions that the fight awaits from the caller, and what else the caller can do to it.')
  @CostsEach(200)
  async actions(
    @Root() { seen }: Encounter,
    @CheckedArgs(EncounterActionsArgs) args: EncounterActionsArgs,
  ): Promise<Action[]> {
    if (seen.ended) return [];
    const deciders = args.deciders ?? LIMITS.combatants;
    const find = (all: Situations) => {
      const encounter = all.context.scene.find('encounter', seen.local);
      return encounter ? [...all.awaitedIn(encounter).slice(0, deciders), all.ofEncounter(encounter)] : [];
    };
    return actionsIn(seen.view, seen.local, find, `${seen.local} ${deciders}`);
  }
}
