import { ID, Int } from 'type-graphql';
import { enumOf, Field, Maybe, Output, Repeatable } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { newCharacter } from '../../kernel/rules/characters';
import { readOnlyScene } from '../../kernel/rules/scene';
import { ALL_SEEING } from '../../kernel/rules/secrets/sight';
import { type AnyTemplate, savedTemplate } from './templates';

interface SeenTemplate {
  view: CampaignView;
  template: AnyTemplate;
}

/** Of a saved template that the view has loaded. */
export function seeTemplate(view: CampaignView, id: string): SeenTemplate | null {
  const record = view.known('template', id);
  return record && { view, template: savedTemplate(view.system, record) };
}

export async function findTemplate(view: CampaignView, id: string): Promise<SeenTemplate | null> {
  await view.load([id]);
  return seeTemplate(view, id);
}

const TemplateOrigin = enumOf<AnyTemplate['origin']>('TemplateOrigin', 'Where a template comes from.', {
  RULEBOOK: 'The game’s own text.',
  STAND_IN: 'A model-made stand-in: it comes with the server, and its figures are invented.',
  HOMEBREW: 'The campaign’s own catalog of creatures, in a game that has one.',
  SAVED: 'A character that a game master saved.',
});

@Output('An entry of a campaign’s bestiary, of which `bringIn` makes copies. Only game masters know of it.')
export class Template {
  constructor(private readonly seen: SeenTemplate) {}

  private readonly record = this.seen.template.record;

  @Maybe(ID, 'Of a saved template; the others have only their key.')
  readonly id = this.record ? this.seen.view.globalId('template', this.record.id) : null;
  @Field(String, 'Names it for good in its campaign.') readonly key = this.seen.template.key;
  @Field(String, 'What its copies are called.') readonly name = this.seen.template.name;
  @Field(String, 'Plain text.') readonly description = this.seen.template.description;
  @Field(TemplateOrigin, 'Where it comes from.') readonly origin = this.seen.template.origin;
  @Field(Boolean, 'An archived template is off the usual list.') readonly archived = this.record?.archived ?? false;
  @Maybe(Int, 'Of a saved template: rises with every change.')
  readonly version = this.record ? this.seen.view.versionOf(this.record.id) : null;

  @Field(String, 'A copy’s sheet in a few lines.')
  @Repeatable()
  summary(): string {
    const { system, campaign } = this.seen.view;
    const { template } = this.seen;
    const scene = readOnlyScene([campaign], ALL_SEEING);
    const identity = { name: template.name, player: null, visibility: 'TABLE', alias: null } as const;
    const copy = template.record?.model ?? newCharacter(scene, identity, template.sheet(scene));
    const { gauges = [], lines = [] } = system.summarize?.(system.viewSheet(copy, campaign, ALL_SEEING)) ?? {};
    return [gauges.map(({ label, current }) => `${label} ${current}`).join(', '), ...lines].filter(Boolean).join('\n');
  }

  @Field(Campaign, 'The campaign that it belongs to.')
  @Repeatable()
  campaign(): Campaign {
    return new Campaign(this.seen.view);
  }
}
