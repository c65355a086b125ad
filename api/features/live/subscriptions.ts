import { Arg, Int, Resolver, Root, type SubscribeResolverData, Subscription } from 'type-graphql';
import { streamOf, Subscriber } from '../../kernel/delivery/subscriber';
import type { RequestContext } from '../../kernel/graphql/context';
import { Field, IdArg, Maybe, Output } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character } from '../../kernel/graphql/types/character';
import { Encounter } from '../../kernel/graphql/types/encounter';
import { JournalEntry } from '../../kernel/graphql/types/entry';
import { requireBearerOrLimited } from '../../kernel/identity/caller';
import type { SeenEntry } from '../../kernel/reading/journal/entries';
import type { SeenCharacter } from '../../kernel/reading/records/characters';
import type { SeenEncounter } from '../../kernel/reading/records/encounters';
import { type Decision, decisionsOf, gameMasterStepsOf, type Wait } from './awaited';
import { GameMasterStep, PendingDecision } from './decision';
import * as entries from './entries';
import { CHARACTER, ENCOUNTER, statesOf, turnsOf } from './states';

@Output(
  'One entry of one of the caller’s campaigns. An item has only a cursor when it is the first, and when `changes` has news that no entry tells of, such as that something was hidden or a campaign left.',
)
class FeedItem {
  constructor(private readonly item: entries.FeedItem) {}

  @Maybe(Campaign, 'Whose entry it is.') readonly campaign = this.item.view && new Campaign(this.item.view);
  @Maybe(JournalEntry, 'What happened.') readonly entry = this.item.entry && new JournalEntry(this.item.entry);

  @Field(String, 'Send it as `after` to go on from here.')
  cursor(): string {
    return this.item.cursor();
  }
}

const from =
  <Args extends object>(source: (subscriber: Subscriber, args: Args) => AsyncGenerator) =>
  ({ args, context: { hub, caller } }: SubscribeResolverData<unknown, Args, RequestContext>) => {
    const subscriber = new Subscriber(hub, requireBearerOrLimited(caller));
    return streamOf(subscriber, source(subscriber, args));
  };

const state = (noun: string) => ({
  nullable: true,
  description: `The ${noun} as it is, and again after each change; null while it is hidden. A reader who lags gets only the latest.`,
});

/* oxlint-disable no-unused-vars -- The arguments are declared here, and read by `subscribe`. */
@Resolver()
export class Subscriptions {
  @Subscription(() => JournalEntry, {
    description:
      'Every entry after `afterSequence` that the caller may see, in order and once; without it, from now on.',
    subscribe: from<entries.JournalStart & { campaignId: string }>((subscriber, { campaignId, ...start }) =>
      entries.journalOf(subscriber, campaignId, start),
    ),
  })
  journal(
    @Root() entry: SeenEntry,
    @IdArg('campaignId', 'The campaign.') _campaignId: string,
    @Arg('afterSequence', () => Int, { nullable: true, description: 'The last entry that the caller has.' })
    _after: unknown,
    @Arg('afterAt', () => Date, {
      nullable: true,
      description:
        'That entry’s `at`. An entry that a restore has since replaced is BAD_USER_INPUT. So is one without this, if it may be such an entry.',
    })
    _afterAt: unknown,
  ): JournalEntry {
    return new JournalEntry(entry);
  }

  @Subscription(() => FeedItem, {
    description:
      'The journals of all the caller’s campaigns, each in order and once. One that is joined later is heard from the joining on.',
    subscribe: from<{ after?: string | null }>((subscriber, { after }) => entries.feedOf(subscriber, after)),
  })
  feed(
    @Root() item: entries.FeedItem,
    @Arg('after', () => String, {
      nullable: true,
      description: 'The cursor of the last item that the caller has; without it, from now on.',
    })
    _after: unknown,
  ): FeedItem {
    return new FeedItem(item);
  }

  @Subscription(() => Character, {
    ...state('character'),
    subscribe: from<{ id: string }>((subscriber, { id }) => statesOf(subscriber, CHARACTER, id)),
  })
  character(@Root() seen: SeenCharacter | null, @IdArg('id', 'Its id.') _id: string): Character | null {
    return seen && new Character(seen);
  }

  @Subscription(() => Encounter, {
    ...state('encounter'),
    subscribe: from<{ id: string }>((subscriber, { id }) => statesOf(subscriber, ENCOUNTER, id)),
  })
  encounter(@Root() seen: SeenEncounter | null, @IdArg('id', 'Its id.') _id: string): Encounter | null {
    return seen && new Encounter(seen);
  }

  @Subscription(() => PendingDecision, {
    description: 'The caller’s turn, in any campaign: first those that are pending, and then each as it comes.',
    subscribe: from((subscriber) => turnsOf(subscriber, decisionsOf)),
  })
  turn(@Root() decision: Decision): PendingDecision {
    return new PendingDecision(decision);
  }

  @Subscription(() => GameMasterStep, {
    description:
      'The steps that fights await from the caller as game master: first those that are pending, and then each as it comes.',
    subscribe: from((subscriber) => turnsOf(subscriber, gameMasterStepsOf)),
  })
  gameMasterStep(@Root() step: Wait): GameMasterStep {
    return new GameMasterStep(step);
  }
}
