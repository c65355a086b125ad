import { told } from '../../kernel/rules/events';
import type { BaseRecord, Visibility } from '../../kernel/rules/records';
import { declareRecordKind } from '../../kernel/rules/stored/record-kinds';
import { aboutRecord, declareTellers } from '../../kernel/rules/tell';
import { isName } from '../../kernel/rules/text/wording';

export const MOST_TAGS = 20;
/** Of each kind. */
export const MOST_LINKS = 50;

export interface NoteLink {
  kind: 'character' | 'note';
  id: string;
}

export interface NoteRecord extends BaseRecord {
  kind: 'note';
  name: string;
  text: string;
  visibility: Visibility;
  archived: boolean;
  /** The member who wrote it as a player. A game master's note has none, so one who steps down does not keep it. */
  author?: string;
  /** The members who read it although the table does not. */
  revealedTo?: string[];
  tags?: string[];
  links?: NoteLink[];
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
  isKnownTo: ({ visibility, author, revealedTo = [] }, member) =>
    visibility === 'TABLE' || author === member || revealedTo.includes(member),
  mentionsOf: ({ links = [] }) => links,
  brokenInvariants: ({ tags = [] }) =>
    tags.length <= MOST_TAGS && tags.every(isName) ? [] : ['its tags are too many, or malformed'],
  synced: true,
});

declareTellers<NoteEvent>({
  NOTE_CHANGED: ({ note, deed }, to) =>
    told(`${to.author} ${deed} the note "${to.nameOf(note)}".`, aboutRecord('note', note, deed, to)),
});
