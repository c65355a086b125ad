import { ArgsType, Int, Resolver, Root } from 'type-graphql';
import { CheckedArgs, Optional } from '../../kernel/graphql/declare/input';
import { id, listOf, name, searchText, whole } from '../../kernel/graphql/declare/kinds';
import { AddedField, Costs, Field, Maybe, OnRequest, Output } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { LIMITS } from '../../kernel/rules/limits';
import { WORLD_RECORD } from '../../kernel/rules/records';
import { ledgerCsv } from './ledger-csv';
import { externalIdsOf } from './reading';
import { suggest } from './suggestions';
import { ExternalId } from './types';

const USUAL_SUGGESTIONS = 25;

@ArgsType()
class SuggestionArgs {
  @Optional(searchText, 'What has been typed, in any case, spacing or accents.') prefix?: string | null;
  @Optional(listOf(name), 'Only these kinds.') kinds?: string[] | null;
  @Optional(id, 'Suggests what is on this character’s sheet instead.') characterId?: string | null;
  @Optional(whole(1, LIMITS.pageSize), `How many: ${USUAL_SUGGESTIONS} unless given.`) first?: number | null;
}

@ArgsType()
class LedgerArgs {
  @Optional(whole(0, 2 ** 31 - 1), 'The `nextAfterSequence` of the page before.') afterSequence?: number | null;
}

@Output('Something that can be named in a command.')
class Suggestion {
  @Field(
    String,
    'Such as `character`, `member`, `encounter`, `note`, or one of the game’s own, like `skill`. Expect new values.',
  )
  kind!: string;
  @Field(String, 'What to show.') name!: string;
  @Field(String, 'What to send: an id, or a key.') value!: string;
}

@Output('Part of a CSV file. The parts join end to end.')
class CsvPage {
  @Field(String, 'Whole rows; the first page begins with a byte-order mark and the header.') text!: string;
  @Maybe(Int, 'Null on the last page.') nextAfterSequence!: number | null;
}

@Resolver(() => Campaign)
export class IntegrationFields {
  @AddedField([Suggestion], 'For autocomplete: names that the caller may know, of which a word begins with the prefix.')
  async suggestions(
    @Root() { view }: Campaign,
    @CheckedArgs(SuggestionArgs) { prefix, kinds, characterId, first }: SuggestionArgs,
  ): Promise<Suggestion[]> {
    const terms = await suggest(view, { prefix, kinds, characterId, most: first ?? USUAL_SUGGESTIONS });
    return terms.map(({ kind, name: shown, id: of }) => ({
      kind,
      name: shown,
      value: typeof of === 'string' ? of : view.globalId(of.kind, of.local),
    }));
  }

  @AddedField([ExternalId], 'For game masters, and for an integration its own.')
  @OnRequest()
  externalIds(@Root() { view }: Campaign): Promise<ExternalId[]> {
    return externalIdsOf(view, null);
  }

  @AddedField(Int, 'How many awards of integrations wait for a game master; 0 for anyone else.')
  @OnRequest()
  async pendingAwardCount(@Root() { view }: Campaign): Promise<number> {
    if (!view.sight.gameMaster || !view.system.pendingAwardCount) return 0;
    await view.load([WORLD_RECORD]);
    return view.system.pendingAwardCount(view.loaded('world', WORLD_RECORD).world);
  }

  @AddedField(
    CsvPage,
    'The ledgers of every sheet that the caller reads, oldest first, as CSV in which no text is a formula.',
  )
  @Costs(20_000)
  ledgerCsv(@Root() { view }: Campaign, @CheckedArgs(LedgerArgs) { afterSequence }: LedgerArgs): Promise<CsvPage> {
    return ledgerCsv(view, afterSequence ?? 0);
  }
}
