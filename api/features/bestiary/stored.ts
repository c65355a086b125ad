import { told } from '../../kernel/rules/events';
import { LIMITS } from '../../kernel/rules/limits';
import type { BaseRecord, CharacterRecord, SystemTypes } from '../../kernel/rules/records';
import { declareRecordKind } from '../../kernel/rules/stored/record-kinds';
import { aboutRecord, declareTellers } from '../../kernel/rules/tell';

export interface TemplateRecord<T extends SystemTypes = SystemTypes> extends BaseRecord {
  kind: 'template';
  name: string;
  description: string;
  archived: boolean;
  /** Only its sheet is copied. It is a whole character so that the game's upgrades and invariants apply to it. */
  model: Readonly<CharacterRecord<T>>;
}

export type TemplateDeed = 'saves' | 'replaces' | 'edits' | 'archives' | 'restores';

interface TemplateEvent {
  type: 'TEMPLATE_CHANGED';
  template: string;
  deed: TemplateDeed;
}

declare module '../../kernel/rules/records' {
  interface FeatureRecords<T extends SystemTypes = SystemTypes> {
    template: TemplateRecord<T>;
  }
  interface PackedRecords<T extends SystemTypes = SystemTypes> {
    template: TemplateRecord<T>;
  }
}

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    bestiary: TemplateEvent;
  }
}

declareRecordKind('template', {
  isKnownTo: () => false,
  synced: true,
  packed: { noun: 'template', most: LIMITS.templates },
});

declareTellers<TemplateEvent>({
  TEMPLATE_CHANGED: ({ template, deed }, to) =>
    told(`${to.author} ${deed} the template "${to.nameOf(template)}".`, aboutRecord('template', template, deed, to)),
});
