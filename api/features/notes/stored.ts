import { told } from '../../kernel/rules/events';
import type { BaseRecord, Visibility } from '../../kernel/rules/records';
import { declareRecordKind } from '../../kernel/rules/stored/record-kinds';
import { aboutRecord, declareTellers } from '../../kernel/rules/tell';

export interface NoteRecord extends BaseRecord {
  kind: 'note';
  name: string;
  text: string;
  visibility: Visibility;
  archived: boolean;
}

interface NoteEvent {
  type: 'NOTE_CHANGED';
  note: string;
  deed: string;
}

declare module '../../kernel/rules/records' {
  interface FeatureRecords {
    note: NoteRecord;
  }
}

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    notes: NoteEvent;
  }
}

declareRecordKind('note', {
  isKnownTo: ({ visibility }) => visibility === 'TABLE',
  synced: true,
});

declareTellers<NoteEvent>({
  NOTE_CHANGED: ({ note, deed }, to) =>
    told(`${to.author} ${deed} the note "${to.nameOf(note)}".`, aboutRecord('note', note, deed, to)),
});
