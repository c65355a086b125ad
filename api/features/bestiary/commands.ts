import { command } from '../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, id, name, prose } from '../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { CharacterInput, ExpectedVersion, KeyedInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload, subjectOf } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { theCharacter, theRecord } from '../../kernel/pipeline/load-plan';
import { setArchived } from '../../kernel/rules/archiving';
import { stemOf } from '../../kernel/rules/labels';
import { LIMITS } from '../../kernel/rules/limits';
import { refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import { sameName } from '../../kernel/rules/text/names';
import type { TemplateDeed, TemplateRecord } from './stored';
import { type AnyTemplate, loadBestiary, modelOf } from './templates';
import { findTemplate, Template } from './types';

@Output('With the template.')
class TemplatePayload extends EntryPayload {
  @Maybe(Template, 'The template as it now is; null if its saving has been undone.')
  template(): Promise<Template | null> {
    return oneOf(Template, findTemplate(this.outcome.view, subjectOf(this.outcome)));
  }
}

const byGameMaster = { payload: TemplatePayload, allow: GAME_MASTERS, alwaysLocks: true };

function tell(scene: Scene, { id }: TemplateRecord, deed: TemplateDeed): void {
  scene.emit({ type: 'TEMPLATE_CHANGED', template: id, deed, secrets: [{ kind: 'record', id }] });
}

function requireFreeName(bestiary: readonly AnyTemplate[], name: string, field: string, remedy: string): void {
  const namesake = bestiary.find((each) => sameName(each.name, name));
  if (namesake) refuse('RULE_VIOLATION', field, `The bestiary has "${namesake.name}" already. ${remedy}`);
}

function requireRoom(bestiary: readonly AnyTemplate[]): void {
  if (bestiary.filter(({ record }) => record).length >= LIMITS.templates)
    refuse('LIMIT_EXCEEDED', null, `A campaign has at most ${LIMITS.templates} saved templates; archive some first.`);
}

@Input('A character to keep in the bestiary.')
class SavingInput extends CharacterInput {
  @Optional(name, 'What its copies are called. Unless given: its alias, or its name without a number.')
  name?: string | null;
  @Optional(prose, 'For game masters.') description?: string | null;
  @Optional(flag, 'Overwrites a saved template of that name.') replace?: boolean | null;
}

export const saveTemplate = command({
  name: 'saveTemplate',
  description: 'Puts a character’s sheet in the bestiary: unhurt, with whole gear, and without its balances.',
  input: SavingInput,
  ...byGameMaster,
  loads: theCharacter,
  async run(context, input) {
    const { scene } = context;
    const original = context.character(input);
    if (original.draft) refuse('RULE_VIOLATION', 'characterId', `${original.name} is a draft; approve it first.`);
    const name = input.name ?? original.alias ?? (stemOf(original.name).trim() || original.name);
    const bestiary = await loadBestiary(context);
    const former = bestiary.find((each) => each.record && sameName(each.name, name))?.record;
    const model = modelOf(context, original);
    if (former && input.replace) {
      Object.assign(former, { model, description: input.description ?? former.description });
      tell(scene, former, 'replaces');
      return { made: former.id };
    }
    requireFreeName(bestiary, name, 'name', former ? 'Give another name, or replace it.' : 'Give another name.');
    requireRoom(bestiary);
    const description = input.description ?? '';
    const template = scene.add<TemplateRecord>({
      kind: 'template',
      id: scene.newId(),
      name,
      description,
      archived: false,
      model,
    });
    tell(scene, template, 'saves');
    return { made: template.id };
  },
});

@Input('A saved template.')
class TemplateInput extends KeyedInput {
  @Required(id, 'The template.') templateId!: string;
  @ExpectedVersion('template') expectedVersion?: number | null;
}

const theTemplate = ({ templateId }: TemplateInput) => theRecord('template', templateId, 'templateId');

@Input('Changes to a saved template.')
class TemplateChangesInput extends TemplateInput {
  @Omissible(name, 'What its copies are called.') name?: string;
  @Omissible(prose, 'For game masters.') description?: string;
}

export const updateTemplate = command({
  name: 'updateTemplate',
  description: 'Renames or describes a saved template. To change its sheet, save a character in its place.',
  input: TemplateChangesInput,
  ...byGameMaster,
  loads: theTemplate,
  async run(context, { templateId, name, description }) {
    const template = context.find('template', templateId, 'templateId');
    if (name === undefined && description === undefined)
      refuse('BAD_USER_INPUT', null, 'Give at least one field to change.');
    if (name !== undefined && !sameName(name, template.name))
      requireFreeName(await loadBestiary(context), name, 'name', 'Give another name.');
    template.name = name ?? template.name;
    template.description = description ?? template.description;
    tell(context.scene, template, 'edits');
  },
});

export const archiveTemplate = command({
  name: 'archiveTemplate',
  description:
    'Takes a saved template out of the bestiary. Its copies stay, and so do prepared encounters that use it.',
  input: TemplateInput,
  ...byGameMaster,
  loads: theTemplate,
  run(context, { templateId }) {
    const template = context.find('template', templateId, 'templateId');
    setArchived(template, true, `The template "${template.name}"`, 'templateId');
    tell(context.scene, template, 'archives');
  },
});

export const restoreTemplate = command({
  name: 'restoreTemplate',
  description: 'Brings an archived template back into the bestiary.',
  input: TemplateInput,
  ...byGameMaster,
  loads: theTemplate,
  async run(context, { templateId }) {
    const template = context.find('template', templateId, 'templateId');
    const bestiary = await loadBestiary(context);
    setArchived(template, false, `The template "${template.name}"`, 'templateId');
    requireFreeName(bestiary, template.name, 'templateId', 'Rename one of the two first.');
    requireRoom(bestiary);
    tell(context.scene, template, 'restores');
  },
});
