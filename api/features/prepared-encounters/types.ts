import { ID, Int } from 'type-graphql';
import { Node } from '../../kernel/graphql/declare/node';
import { Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Visibility } from '../../kernel/graphql/types/character';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import type * as records from '../../kernel/rules/records';
import type { PreparationRecord, StoredGroup } from './stored';

export interface SeenPreparation {
  view: CampaignView;
  prepared: PreparationRecord;
}

/** Of one that the view has loaded. */
export function seePreparation(view: CampaignView, id: string): SeenPreparation | null {
  const prepared = view.known('preparation', id);
  return prepared && { view, prepared };
}

export async function findPreparation(view: CampaignView, id: string): Promise<SeenPreparation | null> {
  await view.load([id]);
  return seePreparation(view, id);
}

@Output('A point on the ground, in feet.')
class GroundPoint {
  @Field(Int, 'In feet.') x!: number;
  @Field(Int, 'In feet.') y!: number;
}

@Output('On which side some combatants will be, and where.')
class PreparedPlace {
  @Field(String, 'Its name.') side!: string;
  @Maybe(GroundPoint, 'Of the first of them.') position!: GroundPoint | null;
  @Maybe(String, 'In a game with zones.') zone!: string | null;
}

@Output('Copies of a template, or one character. Its fields are those of a `GroupInput`, and `label`.')
class PreparedGroup extends PreparedPlace {
  @Field(String, 'What they will be called, without their numbers.') label!: string;
  @Maybe(String, 'The key of their template.') template!: string | null;
  @Maybe(ID, 'Or the character.') characterId!: string | null;
  @Field(Int, 'How many.') count!: number;
  @Maybe(String, 'What the copies are called, if not as their template.') name!: string | null;
  @Maybe(Visibility, 'Who will know of them, if that was said.') visibility!: records.Visibility | null;
}

@Output('The players’ side of a prepared encounter.')
class PreparedParty extends PreparedPlace {
  @Maybe([ID], 'Null for whoever is in the party on the day.') characterIds!: string[] | null;
}

function groupIn(view: CampaignView, { source, ...group }: StoredGroup): PreparedGroup {
  if (source.kind === 'game')
    return { ...group, label: group.name ?? source.name, template: source.key, characterId: null };
  return {
    ...group,
    label: group.name ?? view.loaded(source.kind, source.id).name,
    template: source.kind === 'template' ? source.id : null,
    characterId: source.kind === 'character' ? view.globalId('character', source.id) : null,
  };
}

@Output('A fight that a game master has written down for later. Only game masters know of it.', { implements: Node })
export class PreparedEncounter {
  constructor(private readonly seen: SeenPreparation) {}

  @Field(ID, 'Opaque, and unique on this server.')
  readonly id = this.seen.view.globalId('preparation', this.seen.prepared.id);
  @Field(String, 'What the fight will be called.') readonly name = this.seen.prepared.name;
  @Field(String, 'Plain text.') readonly notes = this.seen.prepared.notes;
  @Field(Boolean, 'It is off the usual list, as it is once started.') readonly archived = this.seen.prepared.archived;
  @Field(Int, 'Rises with every change.') readonly version = this.seen.view.versionOf(this.seen.prepared.id);

  @Field([PreparedGroup], 'Everyone but the party.')
  groups(): PreparedGroup[] {
    return this.seen.prepared.groups.map((group) => groupIn(this.seen.view, group));
  }

  @Field(PreparedParty, 'Who meets them, and where.')
  party(): PreparedParty {
    const { characters, ...place } = this.seen.prepared.party;
    return { ...place, characterIds: characters?.map((id) => this.seen.view.globalId('character', id)) ?? null };
  }

  @Field(Campaign, 'The campaign that it belongs to.')
  campaign(): Campaign {
    return new Campaign(this.seen.view);
  }
}
