import { ArgsType, Resolver, Root } from 'type-graphql';
import { CheckedArgs, Optional } from '../../kernel/graphql/declare/input';
import { searchText } from '../../kernel/graphql/declare/kinds';
import { AddedField, connectionOf, enumOf, MaybeAddedField, Repeatable } from '../../kernel/graphql/declare/output';
import { ArchiveArgs, pageOf } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import type { Page } from '../../kernel/reading/paging/pages';
import { everyKnown, pageOfRecords } from '../../kernel/reading/paging/record-lists';
import { searchable, searchTerm } from '../../kernel/rules/text/spelling';
import { ChangeSet } from '../live/changes';
import { bestiaryOf } from './templates';
import { seeTemplate, Template } from './types';

@ArgsType()
class BestiaryArgs {
  @Optional(searchText, 'Only those whose name holds this, whatever its case, spacing or accents.')
  search?: string | null;
}

const Placement = enumOf('Placement', 'How a game says where a combatant stands.', {
  POSITION: 'By a `position`, in feet.',
  ZONE: 'By the name of a `zone`.',
});
const PLACEMENTS = { position: 'POSITION', zone: 'ZONE' } as const;

@Resolver(() => Campaign)
export class BestiaryFields {
  @MaybeAddedField(Placement, 'What places a group or a party in its game. Null where nobody stands anywhere.')
  @Repeatable()
  placedBy(@Root() { view }: Campaign): 'POSITION' | 'ZONE' | undefined {
    const part = view.system.joining?.placedBy;
    return part && PLACEMENTS[part];
  }

  @AddedField(
    [Template],
    'All that can be brought in: the game’s templates, then the saved. Empty but for game masters.',
  )
  @Repeatable()
  async bestiary(@Root() { view }: Campaign, @CheckedArgs(BestiaryArgs) { search }: BestiaryArgs): Promise<Template[]> {
    if (!view.sight.gameMaster) return [];
    const wanted = searchTerm(search ?? '');
    return bestiaryOf(view.system, view.campaign, await everyKnown(view, 'template'))
      .filter(({ name }) => searchable([name]).includes(wanted))
      .map((template) => new Template({ view, template }));
  }

  @AddedField(
    connectionOf('Template', Template),
    'The saved templates alone, oldest first. Empty but for game masters.',
  )
  @Repeatable()
  savedTemplates(@Root() { view }: Campaign, @CheckedArgs(ArchiveArgs) args: ArchiveArgs): Promise<Page<Template>> {
    return pageOf(
      Template,
      pageOfRecords(view, 'template', args, args, (local) => seeTemplate(view, local)),
    );
  }
}

@Resolver(() => ChangeSet)
export class ChangedTemplates {
  @AddedField([Template], 'Saved ones as they now are, archived ones too.')
  templates(@Root() changes: ChangeSet): Template[] {
    return changes.all(Template, seeTemplate);
  }
}
