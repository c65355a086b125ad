import { Int, Resolver, Root } from 'type-graphql';
import { AddedField, MaybeAddedField, OnRequest } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Character } from '../../kernel/graphql/types/character';
import { Member } from '../../kernel/graphql/types/member';
import { Token } from '../../kernel/graphql/types/user';
import { Viewer } from '../../kernel/graphql/types/viewer';
import { budgetLeft } from './budget';
import { activeCharacterOf, externalIdsOf, integrationTokens, ownIntegrations } from './reading';
import { ExternalId, Integration } from './types';

@Resolver(() => Member)
export class MemberIntegrationFields {
  @MaybeAddedField(Int, 'The most that an integration may award in a day (UTC), in its game’s currency.')
  dailyBudget(@Root() { row }: Member): number | null | undefined {
    return row.daily_budget;
  }

  @AddedField(Boolean, 'Whether an integration’s awards wait for a game master.')
  needsApproval(@Root() { row }: Member): boolean {
    return row.needs_approval ?? false;
  }

  @AddedField(Boolean, 'Whether an integration’s link codes let strangers join as players.')
  seatsNewcomers(@Root() { row }: Member): boolean {
    return row.seats_newcomers ?? false;
  }

  @MaybeAddedField(Int, 'What is left of `dailyBudget` today.')
  budgetLeft(@Root() { row }: Member): number | null {
    return budgetLeft(row, Date.now());
  }

  @MaybeAddedField(Character, 'The one that they chose, or else their only one.')
  @OnRequest()
  activeCharacter(@Root() { view, row }: Member): Promise<Character | null> {
    return oneOf(Character, activeCharacterOf(view, row));
  }

  @AddedField([ExternalId], 'For the member and game masters, and for an integration its own.')
  @OnRequest()
  externalIds(@Root() { view, row }: Member): Promise<ExternalId[]> {
    return externalIdsOf(view, row.id);
  }

  @MaybeAddedField([Token], 'An integration’s tokens, for the game masters who added it.')
  @OnRequest()
  async tokens(@Root() { view, row }: Member): Promise<Token[] | undefined> {
    return (await integrationTokens(view, row))?.map((row) => new Token(row));
  }
}

@Resolver(() => Viewer)
export class ViewerIntegrationFields {
  @AddedField([Integration], 'Those that the caller has registered, oldest first.')
  @OnRequest()
  async integrations(@Root() viewer: Viewer): Promise<Integration[]> {
    return (await ownIntegrations(viewer.inPrivate('integrations'))).map((row) => new Integration(viewer.reader, row));
  }
}
